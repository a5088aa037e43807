qr-code = QR code of the link
# Classes are groups of pupils.
restore-adds-classes = { $count ->
    [one] It also adds or updates { $count } class.
   *[other] It also adds or updates { $count } classes.
}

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
long-link = This link has { $length } characters. Google Classroom and others refuse more than 2,000, and it is too long for a QR code. Send “One file”, below, instead.
results-can-be-forged = Pupils can hand in their results. A determined pupil can forge one, so use them for practice, not for exams.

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
class-deleted = “{ $class }” was deleted. Its lists are still here.
class-purged = “{ $class }” and its register were removed from this device.
class-needs-name = Give the class a name.
class-name-taken = Another class has this name. Give this one its own.
class-long-name = “{ $name }…” is longer than the limit of 40 characters.
class-too-big = The register has more than the limit of { $limit } pupils.
