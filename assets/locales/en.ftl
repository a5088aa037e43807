### Everything that Hangman says, in English.

## Why something cannot be played. Each is a clause, which follows a colon.

word-no-letters = it has no letters to guess
word-too-long = it is longer than the limit of 60 characters
word-no-alphabet = the game needs an alphabet, and has none for { $script ->
        [Hani] Chinese characters or kanji
        [Deva] the Devanagari script
        [Beng] the Bengali script
        [Guru] the Gurmukhi script
        [Gujr] the Gujarati script
        [Orya] the Odia script
        [Taml] the Tamil script
        [Telu] the Telugu script
        [Knda] the Kannada script
        [Mlym] the Malayalam script
        [Sinh] the Sinhala script
        [Thai] the Thai script
        [Laoo] the Lao script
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

topic-animals = Animals
topic-birds = Birds
topic-bugs = Insects and creepy-crawlies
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

solver-error-language = the solver does not know this language
solver-error-asset = the solver’s file is damaged
solver-error-sight = no game could have shown this board

## The playing page

### The lists page. The build leaves everything from here on out of the playing page.

## Word lists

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
read-old-or-locked = This is an older Office file (.xls or .doc), or one with a password. Save it as .xlsx or .docx with no password, or copy the words and paste them here.
read-document = The game cannot read this kind of document. Open it, copy the words and paste them here.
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
