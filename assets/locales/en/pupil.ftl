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
recall-pass = Guess letters instead
tried-right = You knew it!
tried-wrong = Not “{ $typed }”.
tried-accents = Nearly! “{ $typed }” needs { $slips }.
# One wrong letter of a try, in a list.
accent-slip = { $right } instead of { $tried }
now-letters = Now guess its letters.
hand-in = Hand in
your-name = Your name
your-result = Your result
name-missing = Type your name, so that your teacher knows whose result it is.
hand-in-part = You have played { $done } of { $all }. You can go on afterwards, and hand in again.
hand-in-about = Now give your teacher the link, the file or the code.
hand-in-long = This link is too long for some apps. Send the file instead.
hand-in-too-much = This lesson has too many words to hand in.
download = Download
# The name of a file, without its ending.
homework-file = { $name } - { $list }
homework-file-text = Hangman: the result of { $name } for “{ $list }”. Open this link, or drop this file on Results.
what-is-sent = What is sent
sent-about = { $name }, “{ $list }”, attempt { $attempt }, the time on { $date }, a random number that stands for this browser, and these words:
sent-recalled = recalled
sent-passed = passed over
sent-tried = First try: { $typed }.
sent-guesses = { $misses ->
    [one] Guesses: { $guesses }, with { $misses } miss.
   *[other] Guesses: { $guesses }, with { $misses } misses.
}
make-revision-list = Make a revision list
# The name of a new list, of 40 characters at most.
revision-list-name = Revision: { $list }

### The lists page

revise = { $count ->
    [one] Revise { $count } word
   *[other] Revise { $count } words
}
nothing-due = No word of this list is due yet.
