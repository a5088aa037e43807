### Everything that Hangman says, in English. docs/translating.md says how to translate it.

## Why something cannot be played. Each is a clause, which follows a colon.

word-no-letters = it has no letters to guess
word-too-long = it is longer than the limit of 60 characters
word-no-alphabet = the game needs an alphabet, and has none for { $script ->
        [Orya] the Odia script
        [Sinh] the Sinhala script
        [Tibt] the Tibetan script
        [Mymr] the Myanmar script
        [Khmr] the Khmer script
        [Ethi] the Ethiopic script
        [Syrc] the Syriac script
        [Thaa] the Thaana script
        [Cher] the Cherokee script
        [Cans] Canadian syllabics
        [Mong] the Mongolian script
        [Tfng] the Tifinagh script
       *[other] this script
    } (“{ $letter }”)
word-no-reading = Chinese characters and kanji have no alphabet, so “{ $character }” needs its reading, in pinyin or kana
pinyin-not-downloaded = The pinyin for these characters could not be downloaded.
answer-in-pinyin = Characters, or pinyin: ā or a1
reading-of-characters = Reading (pinyin or kana)
entry-long-clue = its clue or note is longer than the limit of 300 characters
list-too-many = the list has more than the limit of 20,000 entries
list-long-name = the name is longer than the limit of 40 characters
list-bad-entry = “{ $word }” cannot be played: { $cause }
setup-no-words = there are no words to play
setup-bad-word = a word cannot be played: { $cause }
setup-lives = a round has from 1 to 20 lives
setup-boards = a round has from 1 to 16 boards
setup-players = a game has from 1 to 40 players
setup-language = the game has no alphabet for that language
setup-keys = the words use more than the limit of 96 different letters
setup-unspellable = a word has a letter with no key
setup-no-randomness = the system has no source of randomness

## Picture words

picture-words = Picture words
clues = Clues
clues-translation = Translation
clues-both = Both
clue-language = Clue language
clue-picture = Picture: { $description }.
clue-picture-undescribed = A picture with no description.
topic-animals = Animals
topic-birds = Birds
topic-bugs = Creepy-crawlies
topic-sea = The sea
topic-nature = Plants and nature
topic-sky = Sky and weather
topic-fruit = Fruit and vegetables
topic-food = Food
topic-body = People and the body
topic-clothes = Clothes
topic-home = At home
topic-school = School and office
topic-travel = Travel and places
topic-play = Sport and play
topic-music = Music
topic-stories = Stories

## Why the solver has no answer. Each is a clause, which follows a colon.

solver-error-language = the coach does not know this language
solver-error-asset = the coach’s file is damaged
solver-error-sight = no game could have shown this board

## Loading. The build writes these into the pages.

title = Hangman
description = Classic, Unlimited and Party hangman, with a daily word and your own word lists. No account, advert or tracker.
skip-to-content = Skip to content
loading = Loading the game…
loading-slow = This is taking a long time.
needs-script = Hangman needs JavaScript
needs-script-help = Switch JavaScript on for this page, then reload it.
load-failed = The game could not be loaded
load-failed-help = Check the connection. Hangman also needs a browser with WebAssembly.
crashed = Something went wrong
crashed-help = The game has stopped. Reload to carry on from your last move.
reload = Reload

## Punctuation

list-separator = ,{ " " }
sentence = { $text }.
labelled = { $label }: { $text }
word-note = ({ $note })
dated = { $name } · { $date }

## Buttons anywhere

ok = OK
cancel = Cancel
close = Close
dismiss = Dismiss
try-again = Try again
undo = Undo
start = Start
share = Share
link = Link
working = Working…
more-options = More options

## The header

new-game = New game
daily-word = Daily word
word-lists = Word lists
statistics = Statistics
settings = Settings
help = Help
full-screen = Full screen
interface-language = Interface language
language-failed = That language could not be downloaded. Check the connection, and choose it again.

## Names of choices, players and games

rules-classic = Classic
rules-unlimited = Unlimited
rules-party = Party
about-classic = Find the word before your lives run out.
about-unlimited = No lives: count your guesses, on up to 16 words at once.
about-party = Take turns. Complete the word to score.
view-board = Board
view-dialogs = Page dialogs
view-native = Browser dialogs
picture-gallows = Gallows
picture-balloons = Balloons
picture-snowman = Snowman
picture-sunset = Sunset
theme-system = Follow the system
theme-light = Light: ink on paper
theme-dark = Dark: chalk on a blackboard
layout-alphabetical = Alphabetical
layout-qwerty = QWERTY
layout-azerty = AZERTY
layout-qwertz = QWERTZ
level-easy = Easy
level-medium = Medium
level-hard = Hard
computer = Computer
computer-easy = Computer (easy)
computer-medium = Computer (medium)
computer-hard = Computer (hard)
player-number = Player { $number }
unnamed-list = My words
daily-number = Daily word { $number }
archive-number = Archive word { $number }
practice-of = Missed words: { $list }
challenge-heading = Challenge
evil-game = { $game } · Evil
board-number = Board { $number }

## The table

game = Game
letters = Letters
words = Words
players = Players
standings = Final standings
to-play = to play
solved = solved
missed = missed
missed-hint = missed, { $hint }
secret-word = Secret word
guess-field = Guess a letter
repeat = Repeat the state of the game
progress = { $done } of { $all }
lives-count = { $count ->
    [one] { $count } life
   *[other] { $count } lives
}
# Under the number of guesses.
guesses-noun = { $count ->
    [one] guess
   *[other] guesses
}
boards-solved = { $solved } of { $all } solved
picture-stage = { $picture }: { $misses } of { $lives } lives lost
picture-won = { $picture }: a happy ending
key-hit = { $letter }, in the word
key-miss = { $letter }, not in the word
key-miss-hint = { $letter }, not in the word, { $hint }

## Tools

solve = Solve
clue = Clue
coach = Coach
give-up = Give up
skip = Skip
reveal = Reveal
end-game = End game
next-word = Next word
play-again = Play again
play-on = Play on
play-today = Play today’s word
recap = Recap
lesson-recap = Lesson recap
review = Review
dodges = How it dodged
keep-list = Keep this list
say-it = Say it
# These two stand before the buttons Board, Page dialogs and Browser dialogs.
continue-in = Continue in
next-in = Next game in
next-daily = Next word in { $time }
whole-word = Whole word
solve-cost = It counts as one guess, and a wrong word is a miss.
guess = Guess

## Announcements

blank = blank
space = space
hyphen = hyphen
apostrophe = apostrophe
round-letters = { $count ->
    [one] { $count } letter.
   *[other] { $count } letters.
}
round-words = { $count ->
    [one] { $count } word.
   *[other] { $count } words.
}
guesses-so-far = { $count ->
    [one] { $count } guess so far.
   *[other] { $count } guesses so far.
}
guesses-made = { $count ->
    [one] { $count } guess.
   *[other] { $count } guesses.
}
lives-left = { $count ->
    [one] { $count } life left.
   *[other] { $count } lives left.
}
turn = Your turn, { $player }.
score = { $player } { $score }
scores = Scores: { $scores }.
no-misses = No misses.
misses = Missed: { $guesses }.
miss-with-hint = { $guess } ({ $hint })
hint-closer = closer to { $letter }
hint-both-sides = both sides
played-hit = { $guess }, { $count } found.
# A right whole word, which uncovered so many letters.
played-word = { $guess }, { $count } found.
played-miss = { $guess }, not in the word.
played-miss-hint = { $guess }, not in the word, { $hint }.
played-miss-all = { $guess }, not in any word.
played-wrong-word = { $guess }, not the word.
board-hit = { $count } found; { $mask }.
board-solved = { $count } found; solved, { $word }.
board-miss = none.
board-miss-hint = none; { $hint }.
clue-is = Clue: { $clue }
undone = Taken back.
fetching = Fetching the words…
thinking = The coach is thinking…
computers-turn = Wait a moment: it is the computer’s turn.
advice-by-words = { $count ->
    [1] Try { $letter }. { $letter } is in the one word I know that fits.
   *[other] Try { $letter }. { $letter } is in { $chance }% of the { $count } words that fit.
}
advice-by-spelling = Try { $letter }. No word I know fits. By spelling, { $letter } has a chance of about { $chance }%.
advice-by-word = Try { $letter }. I do not know this phrase, so I go word by word: { $letter } has a chance of about { $chance }%.
refused-not-a-letter = Invalid guess: type one letter, from { $first } to { $last }.
refused-already-guessed = You already guessed { $letter }.
refused-foreign-word = Invalid word: it has a letter that is not on the keys.
refused-wrong-length = Invalid word: it has the wrong number of letters.
refused-already-tried = You already tried that word.
refused-round-over = This round is over.
no-guesses = You made 0 guesses, so the round stays open.

## Results

result-won = You won!
result-lost = Out of lives: you lost.
result-round-won = The round goes to { $player }!
result-computer-won = The computer got it.
result-stumped = You stumped the computer!
result-revealed = Revealed.
result-gave-up = { $count ->
    [one] You gave up after { $count } guess.
   *[other] You gave up after { $count } guesses.
}
result-solved = { $word } in { $guesses ->
    [one] { $guesses } guess
   *[other] { $guesses } guesses
}, with { $misses ->
    [one] { $misses } miss
   *[other] { $misses } misses
}.
result-all-solved = { $count ->
    [one] All solved in { $count } guess.
   *[other] All solved in { $count } guesses.
}
result-answer = { $count ->
    [one] The word was { $words }.
   *[other] The words were { $words }.
}
result-clue-used = Clue used.
result-no-clue = No clue used.
result-coach-used = Coach’s help used.
result-champion = { $points ->
    [one] Game over: victory for { $player }, with { $points } point!
   *[other] Game over: victory for { $player }, with { $points } points!
}
result-tie = { $points ->
    [one] Game over: { $count } players tie on { $points } point.
   *[other] Game over: { $count } players tie on { $points } points.
}
share-solved = Hangman daily word { $number }: solved with { $lives } of 5 lives left.
share-unsolved = Hangman daily word { $number }: not solved.
share-streak = That is { $count } days in a row.
share-archive = From the archive.
practise = Practise the missed words

## Reviews

board = Board
verdict-skill = Skill
verdict-luck = Luck
verdict-bad-luck = Bad luck
verdict-long-shot = Long shot
review-summary = Sound choices: { $sound } of { $all }, with { $lucky ->
    [one] { $lucky } lucky hit
   *[other] { $lucky } lucky hits
} and { $unlucky ->
    [one] { $unlucky } unlucky miss
   *[other] { $unlucky } unlucky misses
}.
review-hit = { $guess } had a chance of { $chance }%, and hit.
review-missed = { $guess } had a chance of { $chance }%, and missed.
review-none-fitted = The coach knew no word that fitted, so it went by how words are usually spelt.
review-words = Known words that fit: { $before } before, { $after } after.
review-agrees = The coach agrees.
review-would-play = The coach would play { $letter } ({ $chance }%).
dodge-summary = It began with { $words ->
    [one] { $words } word
   *[other] { $words } words
} to choose from, and dodged { $times ->
    [one] { $times } time
   *[other] { $times } times
}.
dodge-dropped = It dropped “{ $word }” to make you miss, and kept { $after } of { $before } words.
dodge-kept = It kept { $after } of { $before } words.
dodge-cornered = It was cornered, with one word left.

## Dialogs. Programs read the English ones, so their spaces and line breaks must stay as they are.

your-answer = Your answer
talk-welcome-classic =
    Welcome to Hangman!
    Try to guess the secret word one letter at a time.
talk-secret-word = Secret Word: { $mask }
talk-letters-guessed = Letters Guessed: { $letters }
talk-next-guess =
    Guesses remaining: { $lives }
    Next guess:
talk-yes = Yes!
talk-nope = Nope!
talk-hint = Hint: { $hint }.
talk-you-win = CONGRATS! YOU WIN!
talk-you-lose = Sorry, you lose. The word was: { $word }
talk-welcome-unlimited = Welcome to Unlimited Hangman! Use as few guesses as you can.
talk-how-many-boards = How many games do you want to play at once? (1 to 16)
talk-bad-boards = That is not a whole number from 1 to 16.
talk-board = { $number }. { $mask }
talk-board-remark = { $number }. { $mask }   ({ $remark })
talk-found = { $count } found
talk-found-solved = { $count } found, solved
talk-none = none
talk-guessed = Guessed: { $letters }
talk-guess-a-letter = Guess a letter:
talk-uncovered = { $count ->
    [one] Yes! { $guess } uncovered { $count } character.
   *[other] Yes! { $guess } uncovered { $count } characters.
}
talk-not-in-word = { $boards ->
    [1] { $guess } is not in the word.
   *[other] { $guess } is not in any word.
}
talk-congratulations = { $count ->
    [one] Congratulations! It took you { $count } guess.
   *[other] Congratulations! It took you { $count } guesses.
}
talk-welcome-party = Welcome to Party Hangman! Complete the word to score a point.
talk-how-many-players = How many players today?{ " " }
talk-too-many-players = The limit is 40 players.
talk-name = Enter player { $number }'s name:{ " " }
talk-long-name = The limit for a name is 40 characters.
talk-bad-guesses = Bad Guesses: { $guesses }
talk-your-guess = { $player }, what is your guess?{ " " }
talk-go-again = YES!! { $guess } is in the word. Go again.
talk-next-turn = Nope... { $guess } is not in the word. { $player }'s turn.
talk-wins = { $player } WINS!!!!
talk-play-again = Do you want to play again (yes/no)?{ " " }
# The answers to that question which mean no, with spaces between them.
talk-no = no n
talk-score = Player: { $player }{ "\u0009" }{ $score }
talk-farewell = Game over. Play again soon.

## A new game

rules = Rules
category = Category
level = Level
any = Any
lives = Lives
boards = Boards
view = View
picture = Picture
language = Language
language-in-both = { $own } · { $known }
language-not-found = No language here has that name.
search = Search
search-in = Search: { $label }
hints = Direction hints after a miss
evil = Evil: the word dodges your guesses
evil-one-board = An evil word is played on one board, because all its dodging is about one word.
clues-shown = Always show clues
player-names = Players, one per line
challenge = Challenge a friend
stump = Stump the computer
stump-about = Type any word. The computer cannot see it, and has six lives to find it.
stump-foreign-letter = That word has a letter that is not in this language’s alphabet. Choose its language, or another word.
show-word = Show the word
optional-clue = Clue (optional)
automatic = Automatic
send-link = Send as a link
cannot-play = That cannot be played: { $cause }.
seats-long-name = a name is longer than the limit of 40 characters
seats-too-many = there are more than the limit of 40 players

## Other games

continue = Continue
no-other-games = You have no other games.
finished-games = Finished
remove = Remove
resume = Resume
open-game = Open
game-removed = “{ $game }” was removed.
games-crowded = You have more than 40 games under Continue. Please remove those that you no longer need.
see-games = See them
progress-lesson = Word { $done } of { $all }.
progress-round = { $guesses ->
    [one] { $guesses } guess
   *[other] { $guesses } guesses
} so far, and { $blanks ->
    [one] { $blanks } letter
   *[other] { $blanks } letters
} to find.
lesson-not-started = The game with that word list was not started.
lesson-resumed = You are back where you left this lesson.
start-afresh = Start afresh
list-edited = This lesson’s list has been edited.
use-new-words = Use the new words
list-gone = The words of this list are damaged or no longer in this browser. Open its link or file again.

## Statistics and the daily word

played = Played
won = Won
lost = Lost
streak = Streak
best-streak = Best streak
by-misses = Wins by number of misses
by-guesses = Wins by number of guesses
or-more = { $number }+
daily-about = One word a day, the same for everyone. Five lives and no help.
see-today = See today’s result
finish-earlier = Finish the earlier word
leave-daily = Back to my other game
archive = Archive
archive-about = Earlier words do not change your streak.
daily-uncounted = Does not count towards your streak
daily-too-late = This word can no longer count towards your streak. You can still play it.
# How one day's word went, in the archive.
day-won = Won
day-lost = Lost
day-played = Played
archive-day = { $number } · { $result }
earlier = Earlier
later = Later

## Settings and data

theme = Theme
layout = Key layout
shortcuts = Letter shortcuts: typing anywhere is a guess
your-data = Your data
data-about = Everything stays in this browser. A backup carries it to another device.
export-backup = Export a backup
import-backup = Import a backup
reading-backup = Reading the backup…
undo-import = Undo the last import
redo-import = Bring the undone import back
undo-this-import = Undo the import
import-dated = The backup was imported on { $date }.
# $things is a list of the four counts below.
these-go = This will go: { $things }.
nothing-goes = No result, list, class or game will go.
these-return = This will come back: { $things }.
can-be-undone = You can undo this.
replace-removes = Replacing everything would remove: { $things }.
replace-removes-nothing = Replacing everything would remove no result, list, class or game.
count-results = { $count ->
    [one] { $count } result
   *[other] { $count } results
}
count-lists = { $count ->
    [one] { $count } list
   *[other] { $count } lists
}
count-classes = { $count ->
    [one] { $count } class
   *[other] { $count } classes
}
count-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
reset-stats = Reset statistics
download-damaged = Download the damaged data
backup-file = hangman-backup.json
damaged-file = hangman-damaged.txt
restore-adds = The backup adds { $results ->
    [one] { $results } result
   *[other] { $results } results
} and { $lists ->
    [one] { $lists } list
   *[other] { $lists } lists
}, and brings { $games ->
    [one] { $games } game
   *[other] { $games } games
}. All that is here stays.
restore-adds-nothing = This browser already has every result, list and game in the backup.
restore-about = “Replace everything” keeps only what is in the backup, its settings included. You can undo either.
restore-add = Add to what is here
restore-replace = Replace everything
restored = The backup was imported.
nothing-restored = The backup was imported, and held nothing new.
restore-undone = The import was undone.
not-restored = This browser’s storage is blocked or too full for that. Nothing was changed.
backup-too-big = A backup can be no bigger than the limit of 256 MB. Nothing was changed.
backup-damaged = That file is damaged, or is not a Hangman backup. Nothing was changed.
backup-unreadable = No backup was made, because this browser’s storage cannot be read just now. Reload, and try again.
backup-newer = That backup is from a newer version of the game. Reload to update. Nothing was changed.
file-unreadable = The browser could not read that file. Nothing was changed.

## Questions

are-you-sure = Are you sure?
replace-round-warning = The round in play has guesses in it. Starting another gives it up, as a loss.
replace-round = Start the new game
give-up-day-warning = Giving up the daily word ends your streak, and cannot be undone.
reset-stats-warning = This erases every result and streak on this device. Your word lists stay.
leave-unsaved = Some of your work is not saved, and will be lost if you leave this page. Leave anyway?

## Notices

storage-unwritable = This browser’s storage is blocked or full. You can play, but progress will not be saved until it works again.
storage-damaged = Something that was saved here was damaged, and has been set aside. The rest is as it was.
storage-newer = Some saved data is from a newer version of the game. It is left alone, so changes to it will not be saved.
storage-not-upgraded = Your saved games and lists are safe, but have not been opened yet. Check the connection.
list-saved = “{ $list }” is in your word lists.
list-not-saved = The list could not be saved, because this browser’s storage is blocked or full. Export it to keep it.
pack-not-downloaded = The word pack could not be loaded. Check the connection.
pack-cut = The word pack could not be loaded: the file is cut short.
pack-damaged = The word pack could not be loaded: line { $line } is damaged.
worker-failed = Part of the game did not load or stopped. Check the connection, then try again or reload.
solver-failed = The coach has no answer: { $cause }.
solver-slow = The coach is taking a long time to load.
dialogs-blocked = The browser’s dialogs seem to be blocked. The round is still open, in any view.
update = Update
update-ready = A new version is ready. Your game will be kept.
update-ready-unsaved = A new version is ready, but your game is not saved and may be lost if you update now.
copied = Copied.
copy = Copy
copy-by-hand = This browser cannot copy for you. Select this text and copy it

## Links

link-too-long = This link is longer than the limit of 64 KB.
link-bad-value = This link’s “{ $key }” cannot be used: { $cause }.
link-damaged = Damaged link: part of it is missing or has changed. Ask for it again.
link-newer = Damaged link, or one from a newer version of the game. Reload to update, then try it again.
link-inflates = This link unpacks to more than the limit of 2 MB.
value-not-among = it must be one of { $values }
value-not-a-number = it must be a whole number from 1 to { $most }
value-encoding = its %-encoding is damaged
value-evil-boards = an evil word is played on one board
value-no-pack = that language has no built-in words, so add “words”
value-no-set = the daily set is only in English

## Help

help-guessing = Guessing
help-guessing-text = Tap a letter, or type it. If it is in the word, every place it has is uncovered. A letter that you have tried, or anything that is not a letter, costs nothing. Solve lets you try the whole word.
help-games = Three games
help-games-text = In Classic each miss costs a life. In Unlimited you cannot lose: use as few guesses as you can, on up to 16 words at once. In Party a hit keeps the turn, a miss passes it on, and whoever completes the word scores. A game that you leave waits under Continue.
help-hints = Direction hints
help-hints-text = After a miss, an arrow points along the alphabet to the word’s nearest letter: ← is closer to A, → is closer to Z, and ↔ is a tie, on both sides.
help-help = Help, and evil
help-help-text = Clue shows a clue and Coach suggests a letter; the result says if you used them. An evil word keeps changing to dodge you, but never contradicts what it has shown.
help-lists = Your own words
help-lists-text = Under Word lists, paste or open this week’s words. Play them as a lesson, or share them as homework. Pupils press Hand in, and their links fill your Results.
help-keyboard = Keyboard and screen readers
help-keyboard-text = The letter keys are one tab stop, with the arrow keys inside. You can also type into the field “Guess a letter”. The Repeat button says the whole state again. Enter starts the next word.
help-privacy = Privacy and credits
help-privacy-text = There is no account, advert or tracker, and the game works offline. The built-in clues and levels are model-written, and the interface’s other languages are model-translated. The picture words come from Unicode’s CLDR, and are model-reviewed. The dictionaries come from SCOWL, by Kevin Atkinson, wordfreq, by Robyn Speer, and others.

## Learning and homework

listen = Listen
look-through = See the words
say-word = Say “{ $word }”
first-words = These are the first { $shown } of { $all }.
no-voice = This device has no voice for { $language }, so the written clue is shown.
# Follows a list of letters that show from the start.
given-letters = Given: { $letters }.
key-given = { $letter }, given
recall-prompt = Type the whole word.
recall-check = Check
question-number = Question { $number } of { $all }
test-about = You have one try at each word, and see your mark at the end.
do-not-know = I don’t know
finish-test = Finish
look-and-cover = This device cannot say the word. Look at it, hide it, then write it.
cover-word = Hide it and write
your-mark = Your mark: { $score }
no-mistakes = Every word was right.
mistakes = Words to look at again
mistakes-about = Typing them again does not change your mark.
answers-put-away = Your answers are hidden until tomorrow, in case others use this device.
you-wrote = You wrote
right-spelling = It is
type-again = Type it again
retyped-right = That is right now.
retyped-wrong = Not yet. Look at each letter.
lesson-over = Finished: { $score }.
score-found = { $count } of { $size } found
score-unfinished = { $score } ({ $played } played)
who-is-playing = Who is playing?
someone-else = Someone else
next-pupil = Next pupil
device-pupils = Pupils on this device
correct-name = Correct my name
remove-a-name = Remove a name
remove-pupil = Remove { $name }
remove-pupil-warning = This erases “{ $name }” from this device, with all their work, even what has not been handed in. It cannot be undone.
name-taken = “{ $name }” is already on this device. If that is someone else, add your surname.
no-lesson = There is no lesson here. Open the link that your teacher sent you.
more-games = More hangman games
hand-in = Hand in
your-name = Your name
your-result = Your result
name-missing = Type your name, so that your teacher knows whose result it is.
hand-in-part = You have played { $done } of { $all }. You can go on afterwards, and hand in again.
hand-in-about = Now give your teacher the link, the file or the code.
hand-in-sealed = Only your teacher can read it.
hand-in-everyone = Hand in for everyone on this device ({ $count })
hand-in-attempts = Your other attempts are sent too.
hand-in-long = This link is too long for some apps. Send the file instead.
hand-in-too-much = This lesson has too many words to hand in.
download = Download
# The name of a file, without its ending.
homework-file = { $name } - { $list }
homework-file-text = Hangman: the result of { $name } for “{ $list }”. Open this link, or drop this file on Results.
what-is-sent = What is sent
sent-about = { $name }, “{ $list }”, attempt { $attempt }, the time on { $date }, a number that stands for you, and these words:
grade-lost = Lost
grade-right = Right
grade-found = Found
grade-coached = With the coach
mistake-accent = Wrong accent
mistake-article = Wrong article
mistake-misspelling = Misspelt
mistake-other-word = Another word
mistake-blank = No answer
# It was skipped, revealed or given up.
grade-passed = Skipped
make-revision-list = Make a revision list
# The name of a new list, of 40 characters at most.
revision-list-name = Revision: { $list }

## Learn, saved words and easy reading

preset-learn = Learn
preset-learn-about = Five minutes a day, until every word is known.
learn-due = Learn: { $count } due
learn-meet = A new word
learn-choose = Which word is it?
learn-match = What goes with it?
learn-article = Which article?
learn-find = Find the word
learn-build = Build it in order
learn-spell = Spell it
learn-look = Look at it carefully
learn-options = Choices
learn-yes = Yes!
learn-well-done = Well done!
learn-next = Next
learn-slip = Not that one yet. Try another.
learn-miss-accent = Right word, wrong accent
learn-miss-article = Right word, wrong article
learn-miss-spelling = Nearly! Check the spelling
learn-miss-other = That is another word
learn-miss-blank = Here it is
learn-you-chose = You chose
learn-copy = Type it once. It will come back.
learn-stars = Stars: { $count } of 3
score-known = { $count } of { $size } known
learn-nearly = { $count } nearly known!
learn-rule = A word is known when you spell it right at the first try on two different days.
learn-keep-going = Keep going
learn-early = Practise more
learn-back-tomorrow = Come back tomorrow.
learn-back-on = Come back on { $date }.
learn-all-known = You know every word!
learn-help = You meet each word, choose it, find it, build it and spell it. Open the same link each day. On a keyboard, 1 to 4 choose, letters find and build, and Enter goes on.
grade-known = Known
grade-learning = Still learning
hand-in-learn = So far: { $score }. The days that you practised are sent too. You can hand in again later.
sent-tries = Your first tries, as typed: { $count }. Misses: { $misses }.
sent-guesses = Your guesses, in order. Misses: { $misses }.
save-word = Save word
my-words = My words: { $language }
word-saved = Saved in “{ $list }”, to be learnt.
word-not-saved = The word was not saved: { $cause }.
spacing = Spacing
spacing-usual = Usual
spacing-wide = Wider
tint = Tint
tint-none = None
tint-yellow = Yellow
tint-blue = Blue
tint-green = Green
tint-pink = Pink

## Setting up a Party

answering = Way of playing
answering-turns = Take turns
answering-turns-about = One team guesses at a time. For the whole class at once, choose “Everyone writes”.
answering-everyone = Everyone writes
answering-everyone-about = Every team writes the word down. Uncover letters to help them, press Reveal, and tick those who had it.
scoring = Scoring
scoring-words = A point a word
scoring-letters = A point a letter
# The score that ends the game.
goal = Winning score
no-goal = None
team-lives = Shared lives
no-team-lives = No limit
timer = Timer
no-timer = Off
timer-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
# The school class whose pupils are dealt into teams.
class-to-deal = Pupils from
deal-teams = Deal into teams
deal-teams-again = Deal again
clear-teams = Clear pupils
dealt-teams = Who is in each team
# How the names of the team colours start, in this language and in English. Commas part the colours, whose order is fixed.
team-colours = red,blue,yellow gold,green,purple violet,orange,teal turquoise,pink,lime,brown

## Playing a Party. A $player is a person or a team, so no verb should have to agree with it.

# Stands over the name of the team that is to play.
your-turn = Your turn
# Stands over the name of the team that completed the word.
found-by = Found by
found-by-nobody = Nobody found it
banner-write = Everyone, write it down!
banner-pens-down = Pens down!
banner-tick = Who had it?
write-it-down = Every team writes the word down.
pens-down = Stop writing.
tick-teams = Tick each team that wrote the word.
# A button that ticks every team.
tick-all = All had it
all-ticked = Every team had it.
unticked = No tick for { $player }.
points-for = { $points ->
    [one] { $points } point for { $player }.
   *[other] { $points } points for { $player }.
}
# Points that have just been won.
points-gained = +{ $points }
# The score that wins, where there is little room.
first-to = First to { $points }
# The words that the class has found, and those on which it lost all its shared lives.
against-picture =
    Words found: { $found }
    Lost: { $lost }
result-picture-won = The picture takes this round.
# $players is a list of names.
result-shared = { $points ->
    [one] Game over: a tie on { $points } point! First place is shared by { $players }.
   *[other] Game over: a tie on { $points } points! First place is shared by { $players }.
}
# Follows a score on the podium.
points-noun = { $count ->
    [one] point
   *[other] points
}
show-podium = Show the podium
time-up = Time is up.
seconds-left = { $count ->
    [one] { $count } second left
   *[other] { $count } seconds left
}
pause-timer = Pause timer
resume-timer = Resume timer

## Changing the teams during play

edit-teams = Edit teams
team-name = Name of team { $number }
team-score = Score of team { $number }
point-less = One point less for { $player }
point-more = One point more for { $player }
add-team = Add a team
teams-full = A game has at most 40 teams.
save-teams = Save changes
teams-long-name = Nothing was changed: a name is longer than the limit of 40 characters.
teams-bad-score = Nothing was changed: a score must be a whole number from 0 to 9999.
teams-changed = The teams have been changed.

## Sound

# A switch.
sound = Sound
offer-sound = Turn sound on

## Labels on the table

# The visible name of the button that says the state of the game again.
repeat-short = Repeat
# Before the row of letters that missed.
missed-label = Missed
# Before the word's category, such as Animals.
category-label = Category:

## The result card

result = Result
# The name of the row of a round's guesses, in order.
trail = Guesses in order
trail-hit = found
# Under the number of misses.
misses-noun = { $count ->
    [one] miss
   *[other] misses
}
# Under the number of rounds won in a row.
streak-noun = { $count ->
    [one] win streak
   *[other] win streak
}
# Under the number of days in a row whose word was won.
day-streak-noun = { $count ->
    [one] day streak
   *[other] day streak
}
review-as-good = The coach has nothing better.
advice-doubt = It may be a word that I do not know, so the chance is about { $chance }%.
verdict-informed = Insight
verdict-dodged = Dodged
verdict-elsewhere = Other board
all-boards = All boards
percent = { $number }%
review-about = Each bar is a guess’s chance of hitting, judged by the letters on show.
review-informed = { $guess } hit. The letters alone gave it { $chance }%, but you had more to go on.
review-dodged = { $guess } was a good choice, but an evil word can change to make you miss.
review-elsewhere = { $guess } hit another board, so it is not judged here.
review-by-word = The coach does not know this phrase, so it went word by word.

## Daily words

# $name is such as "Daily word 12", and $language is the name of its language.
daily-in = { $name } · { $language }
share-solved-in = Hangman daily word { $number } ({ $language }): solved with { $lives } of 5 lives left.
share-unsolved-in = Hangman daily word { $number } ({ $language }): not solved.

## Today, and the daily set: four English words with a theme. Par is as in golf, and counts guesses.

today = Today
today-waiting = Waiting for you
daily-set = Daily set
set-number = Daily set { $number }
set-about = Four English words with something in common, and five lives for them all. Par is the solver’s number of guesses, letter by letter: spot the link, and solve whole words to beat it. The sets are model-written, and grow harder from Monday to Sunday.
set-hint = What do these four have in common?
set-theme = In common
play-set = Play today’s set
finish-earlier-set = Finish the earlier set
next-set = Next set in { $time }
give-up-set-warning = Giving up the daily set ends its streak, and cannot be undone.
set-too-late = This set can no longer count towards your streak. You can still play it.
par-name = Par
par = Par { $par }
par-level = Level with par.
par-under = { $count } under par.
par-over = { $count } over par.
par-record = Par or better: { $made } of { $played }
by-par = Wins against par
share-set-solved = Hangman daily set { $number }: { $guesses } guesses, par { $par }.
share-set-unsolved = Hangman daily set { $number }: { $solved } of 4 words. Par was { $par }.
date-range = { $from } – { $to }

## A duel: two friends set each other words by link

duel = Duel
duel-with = Duel with { $friend }
# The two sides of a scoreboard. The second stands for a name that is not known.
duel-you = You
duel-friend = Friend
duel-score = You { $own }, { $friend } { $theirs }.
duel-brief = You { $own } – { $theirs } { $friend }
duel-about = Each word found is a point. Your link carries your guesses, the score and your word.
duel-to-play = A word is waiting for you.
duel-to-reply = It is your turn to set a word.
duel-to-wait = Your friend is next: send the link, then open the one that comes back.
duel-reply = Reply with a word
duel-see = See the duel
duel-play = Play the word
duel-make-link = Make the link
# Sent to the friend with the link. $own is the sender's points.
duel-invitation = Your turn in our Hangman duel! I have { $own }, and you have { $theirs }.
duel-words = Words so far
duel-found = Found
duel-not-found = Not found
duel-removed = The duel was removed.
duel-link-old = You have already played the word in that link, so the score stands.
duel-link-own = That is your own link. Send it to your friend.
duel-link-crossed = That link is a second answer to one of your words. The first answer stands.
duel-link-differs = This duel was also played on another device. It now follows this link, as your friend’s does.
challenge-repeated = You have opened this challenge before.
duel-change = See or change your word
duel-change-warning = This makes a new link. If your friend has already played the old one, that word stands.

## Licences

licences = Licences
licences-loading = Loading the licences…
licences-failed = The licences could not be loaded. Check the connection, then close this part and open it again.

## Inside another site's page

save-by-hand = Save the file
download-doubted = The game is inside another page, which may have stopped the download. If the file has arrived, you are done.
print-blocked = The game is inside another page, which does not let it print. Save this copy, then open it and print it.
# The words in quotation marks should be those of a browser's own menu.
save-link-help = To save it yourself, right-click the link below, or press and hold it, and choose “Save link as” or “Download link”.
save-text-help = Or copy this text into a file with that name
walled-in = The game cannot load inside this page
walled-in-help = Copy this address, and open it in a tab of its own.

## Old browsers

too-old = This browser cannot run Hangman
too-old-help = Hangman needs Safari 15.4 (iOS 15.4), Firefox 98, Chrome 99 or Edge 99, or anything newer, with WebAssembly switched on. Update the browser or the device, or open this page on another one.

## Playing with no network

offline = Offline
offline-preparing = Saving the game for offline play…
offline-ready = Ready offline. The game now opens in this browser without a connection.
offline-failed = Not ready offline: some of the game could not be downloaded or kept. Check the connection and the free space.
offline-unavailable = The game needs a connection here. To play offline, open it at an https address, in a tab of its own that is not private.
offline-retry = Check again
ios-install = Safari may clear a site that you have not opened for a week, but not a Home Screen app. The app starts empty: export a backup here, choose Share and then Add to Home Screen, and import the backup in the app’s Settings.
ios-installed = This app does not share Safari’s lists, results and games. To bring them over, export a backup from the game’s Settings in Safari, and import it here.

## A lesson inside a learning system, such as Moodle

course-recording = Your score is being recorded for { $name }.
course-not-recording = Nothing is being recorded: no learning system is taking your score. You can still play.
course-preview = This is a preview, which records nothing, so the test’s questions are not shown. Enter the activity to take the test.
course-recording-closed = This game is only practice. It does not change the score that was recorded.
course-refused = The learning system did not take your last result. Check the connection: it is sent again after the next word, and when you leave.

## Codes and classes

qr-code = QR code of the link
# Classes are groups of pupils.
restore-adds-classes = { $count ->
    [one] It also adds or updates { $count } class.
   *[other] It also adds or updates { $count } classes.
}

### The lists page. The build leaves everything from here on out of the playing page.

## Word lists

lists-title = Word lists · Hangman
back-to-game = Back to the game
back-to-lists = Back to the lists
lists-about = Play with your own words. They stay on this device unless you share them.
lists-empty = No lists yet. Add your own words, or take a ready list below.
add-list = Add a list
edit-list = Edit list
play = Play
play-list = Play “{ $list }”
share-list = Share “{ $list }”
edit = Edit
export = Export
delete = Delete
list-summary = { $count ->
    [one] { $count } word · { $language }
   *[other] { $count } words · { $language }
}
list-added = Added { $date }
list-unsaved = Not saved: the storage is blocked or full. Export this list to keep it.
list-saved-as-copy = This list was changed in another tab, so both versions are kept. Yours is the first “{ $list }”.
list-missing = That list is no longer here.
list-too-long-to-carry = This list could not be saved, and is too long to be played without that.
cannot-save = The list cannot be saved: { $cause }.
deleted-lists = Deleted in the last 30 days
list-deleted = “{ $list }” was deleted.
delete-for-good = Delete for good
delete-for-good-warning = “{ $list }” will be gone, and that cannot be undone.
draft-name = Draft: { $list }
draft-mark = This is a draft. It is not in your lists until you save it.
draft-waiting = Not yet saved as a list.
draft-of-changes = Changes that are not yet in the list.
open-draft = Open the draft
discard = Discard
draft-discarded = The draft was discarded.

## Copying picture words

picture-words-about = Copy a category into your lists, and then change it as you like. The words are Unicode’s, reviewed by a model and by no native speaker, so read them first.
picture-list-name = { $category } ({ $language })
copy-to-lists = Copy to my lists

## Patterns: the spelling that a list is about

pattern = Pattern
pattern-about = Letters that the words share: dge anywhere, -tion at the end, un- at the start, or a_e around one letter. Put commas between several.
pattern-found = It is marked in { $count } of { $all }.

## The library

ready-lists = Ready lists
shelf = Year or topics
# English spelling for a school year in England, and its pupils' ages.
shelf-year = Year { $year } spelling, ages { $youngest }–{ $oldest }
shelf-topics = Topics for language learners
school-year = Year { $year }
spelling = Spelling
spelling-british = British
spelling-american = American
search-library = Search by year, pattern or topic
origin-england = England’s statutory words
origin-dolch = Dolch words
add-ready-list = Add
in-your-lists = In your lists
library-credit = The sentences are model-written and the topics model-translated, so read a list before you use it. England’s statutory words are Crown copyright, under the Open Government Licence v3.0. The sight words are Edward Dolch’s.
find-words = Find words
fill-clues = Fill in clues
fill-clues-about = These are model-written. Untick any that is for another meaning. Your own clues stay.
clues-found = Clues found: { $count } of { $all }.
clues-not-found = There is none for: { $words }.
clues-none-lacking = Every word has a clue already.

## The editor

paste = Type or paste your words, one per line
paste-example =
    volcano - a mountain that erupts
    glacier - a river of ice
choose-file = Choose a file
remove-file = Remove the file
file-kinds = or drop one here: Word, Excel, CSV, text, JSON, Quizlet, Anki and more
file-and-text = The words in the box are added to those of the file.
reading = Reading the list…
stop-reading = Stop reading
list-name = List name
save-list = Save list
save-and-play = Save and play
sheet = Sheet
part-of-file = Part
column-number = Column { $column }
column-name = Column “{ $column }”
role-reading = Reading
role-note = Note
role-topic = Topic
role-ignore = Ignore
cell-in-row = Column { $column }, row { $row }
row-doubtful-reading = Check the pinyin: each character needs a syllable, with its tone.
played-as = Played as: { $words }
row-left-out = Left out: { $cause }.
added-to-list = What you type, paste or choose here is added to the list.
none = None
separator = Separator
other-separator = Other separator
separator-tab = Tab
separator-comma = Comma
separator-semicolon = Semicolon
separator-dash = Dash
separator-colon = Colon
list-shape = Layout
separator-space = Space
which-language = Which language are these words in? For now it is { $language }.
search-rows = Search the rows
rows-found = { $count ->
    [one] { $count } word found
   *[other] { $count } words found
}
show-more-rows = Show more ({ $count } left)
skip-table = Skip past the table
add-row = Add a row
swap-columns = Swap words and clues
word-in-row = Word { $row }
clue-in-row = Clue { $row }
reading-in-row = Reading { $row }
note-in-row = Note { $row }
remove-row = Remove word { $row }
restore-row = Bring back word { $row }
row-problem = This cannot be played: { $cause }.
row-repeated = This word is in the list twice. Only the first is kept.
mend-row = Mend row { $row }
parts-found = { $count ->
    [one] This has { $count } part: { $names }
   *[other] This has { $count } parts: { $names }
}
save-parts = { $count ->
    [one] Save as { $count } list
   *[other] Save as { $count } lists
}
lists-saved = { $count ->
    [one] { $count } list is in your word lists.
   *[other] { $count } lists are in your word lists.
}
word = Word
preview = Preview
found-words = { $count ->
    [one] { $count } word
   *[other] { $count } words
}
found-words-and-skipped = { $count ->
    [one] { $count } word
   *[other] { $count } words
}, { $skipped ->
    [one] { $skipped } row skipped
   *[other] { $skipped } rows skipped
}

## Sharing

copy-link = Copy link
share-about = The link holds the words themselves. Whoever opens it plays at once.
assignment-name = Assignment name
due-date = Due date (optional)
due-on = due { $date }
words-set = Words set: { $count } of { $all }.
first-word = From word
last-word = To word
another-sample = Draw other words
set-before = Already set from this list
collect-about = Each pupil hands in a link that only you can read. The easy way to collect them: make a form with one question, have pupils paste their link into it, and drop its CSV file on Results.
no-qr = This list is too long for a QR code. Send the link, or use One file.
no-link = This list is too long for a link, whose limit is 64 KB. Use One file instead.
download-list = Download the file
challenge-about = Type a word for someone else to guess, here or by link. A friend can answer your link with a word for you, which begins a duel.
play-here = Play on this device

## Reading a list

read-empty = This list is empty. Type or paste some words, one on each line, or pick another file.
read-too-big = This file is larger than the limit of 10 MB. Copy just the words and clues, and paste them here.
read-too-many = This list has more than the limit of 20,000 entries. Split it into shorter lists.
read-long-line = Line { $line } is longer than the limit of 500 KB. Put each word on a line of its own, in 60 characters or fewer.
read-inflates = This file unpacks to more than the limit of 32 MB or 400,000 cells. Copy just the words and clues, and paste them here.
read-too-many-letters = These words need more than the limit of 96 different letters. Make a list for each language.
read-damaged = This file is damaged, incomplete or locked. Open it and save it again, or copy the words and paste them here.
read-bad-json = This JSON has a mistake in line { $line }, such as a spare comma or a missing bracket. Correct it, or paste just the words.
read-picture = This is a picture, which the game cannot read. Most phones can copy the text in a photo: do that, and paste it here.
read-pdf = This is a PDF, which the game cannot read. Open it, select the words, copy them and paste them here.
read-old-or-locked = This is an older Office file (.doc or .ppt), or one with a password. Save it as .xlsx or .docx with no password, or copy the words and paste them here.
read-document = The game cannot read this kind of file ({ $format }). Open it, copy the words and paste them here.
read-media = This is a recording or a video, which the game cannot read. Type the words, or paste them here.
read-no-list = This web page or XML file has no table or list of words in it. If you can see the words when you open it, copy them and paste them here.
skip-prose = it looks like a remark beside the list
taken-no-clues = No column was taken for the clues.
offer-no-clues = Use no clues
taken-left-out = Rows that look like examples or remarks were left out. Rows to check: { $rows }.
taken-kept-in = Some rows are unlike the rest, and may be examples or remarks. Rows to check: { $rows }.
offer-left-out = Leave them out
offer-kept-in = Put them in the list
taken-block = The file has several parts, and the one that starts with “{ $text }” is shown.
offer-block = The part that starts with “{ $text }”
taken-every-block = All parts of the file were read as one list.
offer-every-block = All parts together
read-archive = This is a zip archive or another packed file. Unpack it, and pick the list inside.
read-unknown = This is an unknown kind of file, with no list that the game can read. Copy the words and paste them here.
skip-no-word = it has nothing in the column of words
skip-repeats = its word is already in row { $row }
skip-title = it looks like a title
skip-header = it names the columns
skip-heading = it looks like a heading
doubt-garbled = Some letters seem to have been garbled before the list came here, as in “{ $line }”. Correct them, or save the original again as “CSV UTF-8”.
doubt-encoding = The file does not say how its letters are encoded. If “{ $line }” looks wrong, save it again as “CSV UTF-8”, or paste the words.
doubt-sheet = The workbook has several sheets, and “{ $name }” is shown.
doubt-no-clue = { $count ->
    [one] A row with no clue was read as a word, though it may be a heading. Check row { $rows }.
   *[other] Rows with no clue were read as words, though they may be headings. Check rows { $rows }.
}
doubt-joined = { $count ->
    [one] Some loose text was added to the clue before it. Check row { $rows }.
   *[other] Some loose text was added to the clues before it. Check rows { $rows }.
}
doubt-not-a-list = Few of these lines look like a word, or a word and its clue. Put each word on a line of its own, with a dash before any clue.
doubt-slashes = A slash was read as parting two entries. If it only varies one word of a phrase, write each phrase in full. Rows to check: { $rows }.
doubt-commas = A word with a comma in it is played as one phrase. To play each part alone, put “;” between them. Rows to check: { $rows }.
doubt-truths = { $count ->
    [one] A spreadsheet may have turned a word such as “vrai” or “falsch” into TRUE or FALSE. Check row { $rows }.
   *[other] A spreadsheet may have turned words such as “vrai” or “falsch” into TRUE or FALSE. Check rows { $rows }.
}
doubt-hidden-rows = { $count ->
    [one] Row { $rows } is hidden, and was left out.
   *[other] { $count } hidden rows were left out: { $rows }.
}
doubt-hidden-columns = { $count ->
    [one] A hidden column was left out.
   *[other] { $count } hidden columns were left out.
}
doubt-hidden-sheets = { $count ->
    [one] A hidden sheet was left out.
   *[other] { $count } hidden sheets were left out.
}
taken-whole-lines = Each line was read as one phrase.
taken-separator = The lines were parted at “{ $sign }”.
taken-every-cell = Every item was read as a word.
taken-title = “{ $text }” was taken for the list’s title.
taken-header = “{ $text }” was taken for a header.
taken-listed = “{ $text }” was read as part of the list.
taken-words = The words were taken from the column “{ $column }”.
taken-clues = The clues were taken from the column “{ $column }”.
taken-tabs = The lines were parted at their tabs.
taken-spaces = The lines were parted at their spaces.
taken-after-word = Each line was parted where its word seems to end.
taken-rows = Each row was read as one entry.
taken-two-lines = Each word’s clue was taken from the line under it.
taken-columns = Each column was read as a list of words.
taken-side-by-side = The columns were read as tables that stand side by side.
offer-whole-lines = Read each line as one phrase
offer-separator = Part the lines at “{ $sign }”
offer-tabs = Part the lines at tabs
offer-spaces = Part the lines at spaces
offer-after-word = Part each line after its word
offer-rows = Read each row as one entry
offer-two-lines = Take each clue from the next line
offer-every-cell = Read every item as a word
offer-columns = Read each column as a list
offer-side-by-side = Read tables side by side
offer-title = Make it the title
offer-header = Make it the header
offer-listed = Put it in the list
offer-words = Take the words from “{ $column }”
offer-clues = Take the clues from “{ $column }”

## Learn, for a teacher

column-days = Days practised

## Backups and embedding

backed-up-never = Your lists and results are only in this browser, which may clear them. A backup keeps them safe, and Settings in the game can import it.
backed-up-partly = Your lists or results have changed since a backup was last saved, on { $date }.
backed-up-promised = Your lists and results are only in this browser, which has promised to keep them. A backup also outlasts this device, and Settings in the game can import it.
backup-offered = A backup of all your work was offered as a download on { $date }. This page cannot tell whether it was saved, so look for it among your downloads.
backup-offered-earlier = Your lists or results have changed since a backup was offered as a download, on { $date }.
backup-saved = All your lists and results were saved in a backup on { $date }.
back-up-now = Back up now
work-at-risk = This browser may erase your lists and results without warning. Save a backup, and keep it somewhere safe.
work-unsaved = Some of your work could not be stored, and will be lost when you leave this page. A backup keeps it.
file-offer = This browser can keep a backup file up to date by itself, so that your lists and results outlast it.
keep-file = Keep a backup file
decline-file = No, thanks
stop-file = Stop updating the file
resume-file = Update the backup file
file-kept = “{ $file }” is brought up to date whenever this page is open.
file-paused = The browser needs your permission to update “{ $file }” again.
file-failed = “{ $file }” could not be written. It may have been moved, or the disk may be full.
in-frame = Inside another site’s page, the browser may throw away your lists and results. In a tab of its own this page has separate, safer storage: a backup carries your work there.
own-tab = Open in its own tab
new-version = A new version is ready.

# HTML that shows the game inside a page of another site.
embed-code = Embed code
embed-about = Paste this into the HTML of your own page or course, and the game plays inside it.
copy-embed-code = Copy embed code

## A lesson as a file

# A heading over One file, SCORM package and Worksheet.
exports = Without a link
# A button: the game and the lesson in a single HTML file.
one-file = One file
one-file-about = For a shared drive or a USB stick. It plays with no network.
scorm-package = SCORM package
scorm-package-about = For Moodle and other learning systems, which record each pupil's score.
pass-mark = Pass mark
file-language = Language of the files
scorm-package-without-teams = For Moodle and other learning systems. They score one pupil at a time, so it is played without teams.
worksheet = Worksheet
worksheet-about = Questions, puzzles and cards to print.
export-working = Making the file…
export-not-fetched = The file was not made, because a part of the game could not be downloaded. Check the connection, reload the page and try again.
export-too-long = The file was not made, because the words and clues come to more than the limit of 2 MB. Split the list.
export-too-many-words = The package was not made, because a learning system cannot keep a pupil's place in more than { $limit } words. Split the list.
export-not-saved = The browser would not save the file.
export-lacks-coach = The file has no coach, which could not be downloaded. To include it, make the file again when you are online.
export-lacks-descriptions = The file does not describe its pictures to screen readers, because the descriptions could not be downloaded. To include them, make the file again when you are online.
# Shown in the file by a viewer that runs no scripts, such as a phone's mail preview.
export-needs-script = This is a word game, which cannot be played in a preview. Save the file, then open it in a web browser with JavaScript switched on.
export-play-online = Play it online instead

## A lesson on paper

worksheet-of = Worksheet for “{ $list }”
worksheet-questions = Questions
# The answers in a box above the questions, for pupils to choose from.
worksheet-bank = Words to choose from
worksheet-answers = Answers
worksheet-cards = Word cards
print = Print
# A button that goes back to the lesson's settings.
worksheet-settings = Change the lesson
worksheet-cut-short = Only the first { $limit } words are printed.
worksheet-no-code = This lesson is too long for a QR code, so the worksheet has none.
# Before the line on which a pupil writes their name.
worksheet-name = Name:
worksheet-task = Write each word in its boxes.
# Under a QR code.
worksheet-scan = Scan to play
look-cover = Look, cover, write, check
look-cover-task = Look at the word and say it. Cover it, and write it. Then check.
word-search = Word search
word-search-task = Find each word. They go across, down and diagonally, and never backwards.
word-search-left-out = Left out, since they cannot be in the grid just once: { $words }.
crossword = Crossword
crossword-task = Solve the clues, and write one letter in each square.
crossword-task-bare = Fit every word into the grid. Count its letters first.
crossword-left-out = Left out, since they could not be joined to the others: { $words }.
across = Across
down = Down
dictation-script = Dictation script
dictation-task = Read each line aloud, and leave time to write the word.

## Fitting a lesson to a class

preset-legend = How pupils play
# A noun: homework to learn from.
preset-practice = Practice
preset-practice-about = Each pupil plays hangman alone, with the clues.
# A noun: a spelling or vocabulary test.
preset-test = Test
preset-test-about = Each word is typed once, from its clue. The spelling must be exact.
preset-class-game = Class game
preset-class-game-about = A Party on one screen: teams take turns, or all write at once.
team-count = Number of teams
team-count-ask = Ask at the start
word-count = Number of words
all-words = All ({ $count })
# The order in which the words are played.
order = Order
order-shuffled = Shuffled
order-listed = As in the list
# Marks on letters, as in é and ñ.
accents = Accents
accents-usual = As usual
accents-strict = Must be right
accents-loose = Do not matter
# Whether letters are shown as capitals.
letter-case = Letters
letter-case-upper = Capitals
letter-case-written = As written
given-legend = Shown from the start
give-first = First letter
give-vowels = Vowels
# The grammatical article before a noun.
give-article = Article (le, el, der)
speak-each-word = Say each word aloud, as a dictation
# Above the names of the buttons Reveal, Skip, Coach and Solve.
tools-legend = Pupils may use
no-voice-here = This device has no voice for { $language }.
voices-differ = A device with no voice for the language shows the written clue instead.
test-without-clues = Words with no clue: { $count }. They are said aloud. A device with no voice shows each first, and its result says so.
shared-clues = Words: { $words }. Questions: { $questions }. Words with the same clue are one question, and any of them is right. To ask each, give it a clue of its own.
long-link = This link has { $length } characters. Google Classroom and others refuse more than 2,000, and it is too long for a QR code. Send “One file”, below, instead.
results-can-be-forged = A determined pupil can forge a result, so use them for practice, not for exams.

## Finding, duplicating and combining lists

search-lists = Search lists
searching-words = Looking through the words…
lists-found = { $count ->
    [one] { $count } list found
   *[other] { $count } lists found
}
# Beside a list that a search found by one of its words.
list-has-word = Has “{ $word }”
# Unfolds a list's rarer actions, such as Edit and Delete.
more-for-list = More
# A verb.
duplicate = Duplicate
combine = Combine
combine-about = Tick the lists to put into a new one. They stay as they are.
combine-lists = { $count ->
    [one] Combine { $count } list
   *[other] Combine { $count } lists
}
too-few-to-combine = Tick two lists or more to combine them.
languages-differ = “{ $list }” is in { $language } and “{ $other }” is in { $otherlanguage }. Only lists in one language can be combined.

## Classes: groups of pupils

class = Class
classes = Classes
# Every class, under the label “Class”.
all-classes = All
no-class = No class
# Above the choice of the class that a list belongs to.
file-under = File under
add-class = Add a class
edit-class = Edit class
save-class = Save class
class-name = Class name
classes-about = File a list under a class from the list’s “More”. Each class remembers its own teams and choices, and Results shows who has not handed in.
# The list of a class's pupils.
register = Register (optional)
register-example =
    Ana García
    Okafor, Ben
register-about = Type a name on each line, or paste columns from a spreadsheet. The register stays on this device and in your backups, and never goes into a link.
role-name = Name
role-family-name = Family name
offer-pupil-a-cell = Read each cell as a pupil
offer-pupil-a-line = Read each line as one pupil
remove-register-row = Remove row { $row }
restore-register-row = Bring back row { $row }
register-size = { $count ->
    [one] { $count } pupil
   *[other] { $count } pupils
}
register-repeats = { $count ->
    [one] This name is there more than once, and counts once: { $names }. If two pupils share it, add something to tell them apart.
   *[other] These names are there more than once, and count once: { $names }. If two pupils share one, add something to tell them apart.
}
remembered-for-class = These choices are remembered for “{ $class }”.
class-unsaved = Not saved: the storage is blocked or full.
class-missing = That class is no longer here.
class-draft = A class that is not yet saved.
class-deleted = “{ $class }” was deleted. Its lists are still here.
class-takes-paper-marks = The marks of its paper tests go with it.
class-purged = “{ $class }” and its register were removed from this device.
class-needs-name = Give the class a name.
class-name-taken = Another class has this name. Give this one its own.
class-long-name = “{ $name }…” is longer than the limit of 40 characters.
class-too-big = The register has more than the limit of { $limit } pupils.

## Results: what pupils have handed in

results = Results
# On a list's card.
see-results = See results
all-results = All results
results-of = Results: { $list }
results-empty = No results yet. Share a list, and pupils press “Hand in” and send you a link. Open it here, or paste it above.
results-not-exams = Results are checked by replaying their moves, but a determined pupil can forge one. They are for practice, not for exams. They stay in this browser, and are in its backup.
results-without-list = This lesson’s list is not on this device, so its words have no clues here.
pupils-handed-in = { $count ->
    [0] Nobody has handed in.
    [one] { $count } pupil has handed in.
   *[other] { $count } pupils have handed in.
}
class-all-in = Everyone in { $class } has handed in.
class-absent = { $count ->
    [one] { $count } pupil in { $class } has not handed in: { $names }.
   *[other] { $count } pupils in { $class } have not handed in: { $names }.
}
not-handed-in = Not handed in
across-weeks = Across the weeks
export-csv = Export CSV
# The name of the CSV file, without its ending.
results-file = { $list } results
link-and-details = Link and details
late = late
other-device = Read results on another device
key-about = Results are sealed, and only your key opens them. Open this link on your other device, or scan its code, to give it the key. A backup has the key too, with your lists and results.
key-warning = Whoever has this link can read your pupils’ results. Do not show it to the class.
key-added = This device can now read your pupils’ results.
key-not-saved = The key that opens results is not saved, because this browser’s storage is blocked or full. Make a backup before you leave this page, or they cannot be read.
sealed-result = A result for the teacher
sealed-about = This link has to be opened in the browser where the teacher set the homework. It has not been handed in here. Copy it, and send it to the teacher.
sealed-for-teacher = Are you the teacher? Paste it into Results there, or choose “Read results on another device” there, or import your backup here.

## Adding results

paste-results = Paste links, a chat or an e-mail
paste-results-example = Every result link in the text is added.
add-results = Add results
choose-files = Choose files
drop-results = Or drop files on this page.
scan-codes = Scan codes
camera-about = Hold each result’s code up to the camera. No picture is kept or sent.
camera-failed = The camera cannot be used. Allow it for this site, which needs an https address, or paste the links instead.
results-added = { $count ->
    [one] { $count } result was added.
   *[other] { $count } results were added.
}
# The same attempt had been handed in before, unfinished.
results-fuller = { $count ->
    [one] { $count } result was updated with more of its attempt.
   *[other] { $count } results were updated with more of their attempts.
}
results-known = { $count ->
    [one] { $count } result was already here.
   *[other] { $count } results were already here.
}
results-not-saved = These results are not saved, because this browser’s storage is blocked or full. Keep the links.
results-renamed = Names corrected: { $count }.
results-stay-deleted = Results that you had deleted, and that stay deleted: { $count }.
bring-back = Bring back
results-refused = { $count ->
    [one] { $count } could not be taken, and is listed below.
   *[other] { $count } could not be taken, and are listed below.
}
# $cause is one of the clauses below. $source is a list of a file's name, a line and a sender.
result-refused = Nothing was changed: { $cause }.
result-refused-at = Left out ({ $source }): { $cause }.
result-line = line { $line }
# A pupil's name, or the text before a link in a chat.
result-sender = “{ $sender }”
fault-cut = the link is cut short, so ask for it again, or for the file
fault-sealed = the result can be read only in the browser where its homework was set, or in one that has its key
fault-altered = the link was altered or damaged on the way, so ask for it again
fault-newer = the link is from a newer version of the game, so reload to update and try it again
fault-impossible = the result holds moves that the rules do not allow, so it was altered
fault-too-long = the link is past the limit of 64 KB, or of 2 MB unpacked
fault-no-link = no result link was found
fault-lesson-link = that is the link to a lesson, not the one that “Hand in” gives
fault-zipped = it is a zip or Office file, so unpack it or paste its text
fault-too-big = it is bigger than the limit of 10 MB
fault-unreadable = the browser could not read the file
fault-too-many = the limit is 1,000 files, 50 MB, 2,000 links or 100,000 words at once, so add the rest separately

## Who is who

names-to-match = { $count ->
    [one] { $count } name to match to the register
   *[other] { $count } names to match to the register
}
who-is = Who is “{ $name }”?
not-on-register = Not on a register
confirm-pupil = Confirm
pupil-of-class = { $name } ({ $class })
# The second or later pupil of one name.
pupil-namesake = { $name } ({ $number })

## The table of results

results-table = Results by pupil and word
words-on-show = Words shown
words-from-to = { $first } to { $last }
column-pupil = Name
column-attempt = Attempt
column-handed-in = Handed in
# How many words were played, and how many the lesson has.
column-played = Played
column-size = Words
column-misses = Misses
column-guesses = Guesses
column-answer = Answer
# These follow how a word ended, in a list.
cell-misses = { $count ->
    [one] { $count } miss
   *[other] { $count } misses
}
cell-clue = with the clue
cell-coach = with the coach
cell-seen = seen first
sign-wrong = Wrong
sign-help = Clue or coach
# The score of a further attempt, under that of the first.
pupil-score-later = then { $score }
attempt-number = Attempt { $number }
attempt-handed-in = { $score }. Handed in { $time }.
pupil-given = Given { $letters }

## The hardest words

hardest-words = Hardest words
no-hard-words = No word gave anyone trouble.
hard-not-found = { $count } of { $pupils } did not find it alone
hard-wrong = { $count } of { $pupils } got it wrong
reteach = What to teach again
reteach-by-kind = By kind of mistake
times-wrong = Wrong answers: { $count }
# A pupil wrote some letters in place of others.
habit-replaces = “{ $wrote }” for “{ $right }”
habit-leaves-out = “{ $letters }” left out
habit-adds = “{ $letters }” added
habit-singles = A double letter written once
habit-doubles = A single letter doubled

## The mark book

mark-book = Mark book
mark-book-about = Marks are first attempts: green from 80%, yellow from 50%. A total leaves out what was not handed in.
mark-book-empty = No marks yet. Set this class some homework, or add a paper test.
mark-book-needs-register = Add the pupils’ names to this class.
mark-book-doubts = Some marks for “{ $name }” are missing until you say who is who.
# The first column that is shown and counted.
mark-book-from = From
total-of = { $activity } total
class-average = Class average
out-of = Out of
no-mark = No mark
paper-test = Paper test
add-paper-test = Add a paper test
paper-test-name = Test name
paper-test-about = Marks are kept as you type. Leave an absent pupil’s empty.
paper-test-unsaved = Not saved: the storage is blocked or full. Export the mark book to keep these marks.
paper-test-bad-mark = Not kept: a mark is a whole number from 0 to { $most }.
paper-test-bad-size = Not kept: this test can be out of a whole number from { $least } to { $most }.
reports = Sheets for parents
report-latest = The latest { $shown } of { $all } are shown. Totals count them all.
report-mistakes = Repeated mistakes
report-words = Words to practise

## Deleting results

delete-results = Delete these results
delete-assignment = Delete this assignment
assignment-deleted = The assignment “{ $name }” was deleted.
delete-attempt = Delete attempt { $number }
results-deleted = { $count ->
    [one] { $count } result of “{ $list }” was deleted.
   *[other] { $count } results of “{ $list }” were deleted.
}
deleted-results = Deleted results, kept for 30 days
purge-results-warning = This erases every deleted result, and cannot be undone.
purge-results = Erase them

### Pictures. The build serves these apart, when a picture is first shown.

# A line for each picture. It is the clue for someone who cannot see it, so it must not name the thing.
picture-descriptions =
    🐕 A pet that barks and wags its tail
    🐈 A pet that purrs and miaows
    🐎 A tall animal with a mane, which people ride
    🐄 A farm animal that moos and gives milk
    🐖 A pink farm animal that oinks
    🐑 A woolly farm animal that says baa
    🐐 A farm animal with horns and a little beard
    🐇 A hopping animal with long ears
    🐁 A tiny squeaking animal with a long thin tail
    🐹 A small furry pet that stuffs its cheeks
    🐿️ A bushy-tailed climber holding a nut
    🦔 A small prickly animal that rolls into a ball
    🦇 A furry night flyer that sleeps upside down
    🦊 A sly red animal with pointed ears
    🐺 A grey wild animal that howls and lives in a pack
    🐻 A big brown furry animal that loves honey
    🦌 A shy forest animal with antlers
    🐗 A bristly wild animal with a snout and tusks
    🐒 A playful tree climber with a long curly tail
    🦍 The biggest ape, which beats its chest
    🦁 A roaring hunter with a golden mane
    🐅 A big orange hunter with black stripes
    🐆 A big yellow hunter with black spots
    🦓 An African animal with black and white stripes
    🦒 The animal with the longest neck
    🐘 A huge grey animal with a trunk
    🦏 A heavy grey animal with a spike on its snout
    🦛 A huge African animal that wallows in rivers
    🐪 A desert animal with a hump
    🦙 A woolly, long-necked animal of the Andes
    🐼 A black and white animal that eats bamboo
    🐨 A sleepy grey Australian tree climber
    🦘 A jumping animal with a pouch
    🐸 A green pond animal that hops, then croaks
    🐊 A long river reptile with snapping jaws
    🐢 A slow reptile that carries its shell
    🦎 A small quick reptile with four legs
    🐍 A long hissing reptile with no legs
    🐦 A small feathered singer that builds a nest
    🐔 She clucks on the farm and lays eggs
    🐓 He crows on the farm at dawn
    🐤 Fluffy, yellow and just out of its egg
    🦃 It gobbles on the farm, with a fan of tail feathers
    🦆 It quacks on the pond
    🦢 It glides on a lake, white with a long curved neck
    🕊️ A white flyer that coos, the sign of peace
    🦅 A great soaring hunter with a hooked beak
    🦉 It has big round eyes and hoots at night
    🦜 It has bright feathers and copies what you say
    🦚 It spreads a huge blue and green tail
    🐧 A black and white swimmer that waddles on ice
    🦋 An insect with big colourful wings
    🐛 A long, soft leaf eater that will grow wings
    🐜 A tiny, busy insect that marches in a line
    🐝 A striped, buzzing insect that visits flowers
    🐞 A round red insect with black spots
    🦗 A jumping insect that chirps at night
    🦟 A thin, whining insect with an itchy bite
    🕷️ It has eight legs and makes a web
    🦂 It has pincers and a sting on its curled tail
    🐌 A slow, slimy crawler with a shell on its back
    🐟 It swims with fins and breathes with gills
    🐋 The biggest animal in the ocean
    🐬 A clever, playful swimmer that leaps and clicks
    🦈 An ocean hunter with a pointed fin and sharp teeth
    🐙 A soft swimmer with eight arms
    🦑 A long, soft swimmer with ten arms
    🦀 It has pincers and walks sideways
    🦞 A long red creature with two big claws
    🦐 A small, curled pink swimmer with long feelers
    🐚 A hard, empty spiral found on the beach
    🌊 Water that rises, curls and crashes
    🏝️ Land with water all round it
    ⚓ A heavy hook that holds a boat in place
    🌳 A tall plant with a trunk and branches
    🌴 A tall tropical plant with fronds at the top
    🍁 It grows on a twig and drops in autumn
    🌼 The part of a plant that has petals
    🌹 A sweet-smelling red bloom with thorns
    🌷 A cup-shaped spring bloom that grows from a bulb
    🌻 A very tall yellow bloom full of seeds
    💐 Blooms tied together as a present
    🌵 A prickly plant of dry places
    🍄 A stalk with a spotted cap, growing in the woods
    ⛰️ A very high, rocky peak
    🌋 A peak that throws out lava
    🏜️ A hot, dry, sandy land
    🔥 Hot orange flames
    💧 One tiny bead of water
    ☀️ It shines in the sky all day
    🌙 It shines at night, sometimes round and sometimes thin
    ⭐ It twinkles at night, and is drawn with five points
    ☄️ A lump of ice with a glowing tail, far out in space
    ☁️ A fluffy white shape that floats overhead
    🌧️ Water falling from the sky
    ⚡ A zigzag flash in a storm
    🌈 An arch of seven colours in the sky
    🌪️ A spinning funnel of air
    ❄️ One tiny, six-armed crystal that falls in winter
    ☃️ A cold white figure with a carrot nose
    🌡️ It shows how hot or cold it is
    🚀 It blasts off into space
    🛰️ A machine that circles the Earth
    🍎 A round, crunchy red fruit with a core
    🍐 A green fruit, narrow at the top and wide below
    🍌 A long, curved yellow fruit
    🍋 A sour yellow fruit
    🍊 A small, sweet citrus fruit that is easy to peel
    🍇 Small purple fruits in a bunch
    🍓 A red summer fruit with seeds on the outside
    🍒 Two small red fruits with stones, on joined stalks
    🍉 A huge green fruit, red inside with black seeds
    🍈 A big, round, pale green fruit with netted skin
    🍍 A prickly tropical fruit with a crown of leaves
    🥭 A juicy tropical fruit with a big flat stone
    🥝 A furry brown fruit, bright green inside
    🥥 A hard, hairy brown fruit, white inside
    🥑 A creamy green fruit with one big round stone
    🍅 A soft red fruit that ketchup is made from
    🥔 A brown vegetable that is dug up and mashed
    🥕 A long orange root vegetable
    🌽 Rows of yellow grains on a cob
    🥒 A long, cool green salad vegetable
    🥦 A green vegetable like a tiny tree
    🥜 Small snacks that grow underground, two to a shell
    🌰 A shiny brown seed, roasted in winter
    🍞 A baked loaf, cut into slices
    🥐 A curved, flaky French pastry
    🧀 A yellow wedge with holes, made from milk
    🥚 A hen lays it
    🥛 A white drink from a cow
    🥩 A raw red slice from the butcher
    🍚 Small white grains in a bowl
    🍝 Long, thin strings of pasta
    🍕 A slice of flat Italian dough with toppings
    🍔 A grilled patty in a round bun
    🥪 Two slices with a filling between them
    🥗 A bowl of raw leaves and vegetables
    🧂 White grains that are shaken over food
    🎂 A birthday treat with candles on top
    🥧 A round pastry case baked with a filling
    🍪 A small, flat, crunchy baked treat
    🍩 A sweet fried ring with icing
    🍦 A cold, sweet swirl in a cone
    🍫 A sweet brown bar made from cocoa
    🍬 A sugary treat in a twisted wrapper
    🍭 A sugary swirl on a stick
    👁️ You see with it
    👂 You listen with it
    👃 You smell with it
    👄 You eat and speak with it
    👅 You taste and lick with it
    🦷 It is hard and white, and you bite with it
    ✋ It has four fingers and a thumb
    🦵 A long limb with a knee
    🦶 It has a heel and five toes
    🦴 One piece of a skeleton
    🧠 You think with it
    ❤️ It beats in your chest, and is the sign of love
    👶 A child too young to walk or talk
    👦 A child who will grow into a man
    👧 A child who will grow into a woman
    👕 A cotton top with short sleeves
    👖 Blue denim trousers
    👗 A top and a skirt in one piece
    🧥 You button it over your clothes to go out
    🧣 A long woolly strip for your neck
    🧤 A pair that keeps your fingers warm
    🧦 A soft pair for your feet
    👞 It has a sole and laces
    👒 It has a brim and shades your head
    🧢 Soft headwear with a peak at the front
    👔 A strip of cloth knotted under a collar
    👓 Two lenses in a frame, to help you see
    💍 A band of gold for a finger
    ⌚ It tells the time on your wrist
    👜 It has two straps, and carries keys and money
    ☂️ You open it over your head to stay dry
    🚪 You open it to go into a room
    🔑 You turn it in a lock
    🛏️ You sleep in it
    🚿 It sprays water for you to wash under
    🛁 You fill it with warm water and lie in it
    🚽 A seat that you flush
    🧽 A soft block full of holes, for washing up
    🧹 You sweep the floor with it
    🧺 A woven holder with handles
    🥄 You eat soup with it
    🕯️ A stick of wax with a flame
    💡 The glass part of a lamp, which glows
    🔦 You carry it to shine a beam in the dark
    🔋 It stores power for a toy
    ⏰ It rings to wake you up
    ☎️ It rings when someone calls you
    📺 A screen for watching programmes
    📷 You take pictures with it
    🔨 A tool for hitting nails
    🔧 A tool for turning nuts and bolts
    🧵 A thin strand on a reel, for sewing
    ✉️ A paper cover for posting a message
    📦 A taped-up box that comes in the post
    📰 Big printed pages that tell what happened today
    🎒 You carry your things in it, on your shoulders
    📖 It has pages to read
    📓 It has empty pages to write on
    ✏️ You write with it, and can rub it out
    🖊️ You write with it in ink
    🖌️ An artist dips its bristles in colour
    🖍️ A stick of coloured wax for drawing
    📏 You measure and draw straight lines with it
    ✂️ Two blades for cutting paper
    📎 A bent wire that holds sheets together
    📅 It shows the days and months
    💼 A flat bag with a handle, carried to the office
    🗺️ A drawing that shows where places are
    🧭 Its needle points north
    🧮 A frame of sliding beads for counting
    💻 A machine with a screen, for work and games
    ⌨️ Rows of buttons for typing
    🖨️ A machine that puts your work on paper
    🔬 It makes tiny things look big
    🔭 You look at the planets through it
    🧲 It pulls iron towards it
    🚗 A family drives it on four wheels
    🚌 It takes many people along the road, from stop to stop
    🚚 A big vehicle that carries goods by road
    🚑 It rushes sick people to the doctors
    🚜 A farm vehicle with huge back wheels
    🏍️ It has two wheels and a loud engine
    🚲 It has two wheels and pedals
    🚆 It carries people along rails
    ⛵ The wind pushes it over the water
    🛶 A narrow boat that you paddle
    🚢 A huge vessel that crosses the ocean
    ✈️ It has wings and engines, and carries people through the sky
    🚁 It flies with spinning blades on top
    🧳 You pack your clothes in it for a trip
    🏠 A building where a family lives
    🏫 A building where children learn
    🏥 A building where doctors and nurses work
    🏭 A building with chimneys, where things are made
    🏟️ A sports ground with seats all round
    🌉 It carries a road over water
    ⛲ It sprays water in a park or square
    ⛺ A cloth shelter for camping
    ⚽ A round thing that you kick
    🏀 A sport of bouncing and shooting through a hoop
    🏐 A team sport played by hand over a high net
    ⚾ An American sport with a bat and home runs
    🎾 A racket sport played at Wimbledon
    🏸 A racket sport with a shuttlecock
    🎳 A game of knocking down ten pins
    🎿 Two long runners for your feet, in the snow
    🛷 You sit on it to ride down a snowy hill
    🛹 A plank on four small wheels, for tricks
    🏆 A golden prize with two handles
    🏅 A winner wears it round the neck
    🎲 A cube with spots, thrown in games
    🎈 You blow it up for a party, and it may pop
    🎁 A wrapped surprise with a bow
    🎆 Bangs and bright colours in the night sky
    🎸 You strum its six strings
    🎻 You play it with a bow, under your chin
    🎹 An instrument with black and white keys
    🎺 A brass instrument with three valves
    🎷 A curved golden instrument, heard in jazz
    🥁 You beat it with sticks
    🔔 It swings and goes ding-dong
    🎤 A singer holds it to sound louder
    🎧 You wear them over your ears to listen
    📻 A box with an aerial that plays songs and talk
    🤴 The son of a king
    👸 The daughter of a king
    👑 A king or queen wears it
    🏰 A stone home with towers, for a king
    🛡️ A knight holds it up to stop a blow
    🐉 A scaly monster that breathes flames
    🦄 A magic horse with a spike on its head
    🧚 A tiny magic person with wings
    👻 A white shape that haunts a house
    🤖 A machine that moves like a person
    🤡 A circus joker with a red nose
