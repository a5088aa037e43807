qr-code = QR code of the link

### The lists page

## Fitting a lesson to a class

preset-legend = How pupils play
# A noun: homework to learn from.
preset-practice = Practice
preset-practice-about = Each pupil plays alone, with clues and every help.
# A noun: a spelling or vocabulary test.
preset-test = Test
preset-test-about = The whole word from its clue. Accents count, and there is no help.
preset-class-game = Class game
preset-class-game-about = Teams take turns on one screen.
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
let-look-first = Let pupils look through the words first
ask-whole-word = Ask for the whole word first
# Above the names of the buttons Reveal, Skip, Coach and Solve.
tools-legend = Pupils may use
no-voice-here = This device has no voice for { $language }.
voices-differ = A device with no voice for the language shows the written clue instead.
recall-without-clues = { $count ->
    [one] { $count } word has no clue, so pupils cannot know which word is asked for. Add a clue, or have the words said aloud.
   *[other] { $count } words have no clue, so pupils cannot know which word is asked for. Add clues, or have the words said aloud.
}
recall-by-voice-alone = { $count ->
    [one] { $count } word has no written clue, so a pupil whose device has no voice must guess it.
   *[other] { $count } words have no written clue, so a pupil whose device has no voice must guess them.
}
long-link = This link has { $length } characters. Google Classroom and others refuse more than 2,000, and it is too long for a QR code. Send the file instead.
results-can-be-forged = Pupils can hand in their results. A determined pupil can forge one, so use them for practice, not for exams.
