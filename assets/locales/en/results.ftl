### The lists page

## Results: what pupils have handed in

results = Results
# On a list's card.
see-results = See results
all-results = All results
results-of = Results: { $list }
results-empty = No results yet. Share a list, and pupils press “Hand in” and send you a link. Open it here, or paste it above.
results-not-exams = Results are checked by replaying their moves, but a determined pupil can forge one. They are for practice, not for exams. They stay in this browser, and are in its backup.
results-without-list = This lesson’s list is not on this device, so its words have no clues here.
lesson-handed-in = { $count ->
    [one] { $count } pupil, from { $date }
   *[other] { $count } pupils, from { $date }
}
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
every-class = All classes
across-weeks = Across the weeks
class-across-weeks = { $class } across the weeks
export-csv = Export CSV
print-results = Print
# The name of the CSV file, without its ending.
results-file = { $list } results

## Adding results

paste-results = Paste links, a chat or an e-mail
paste-results-example = Every result link in the text is added.
add-results = Add results
choose-files = Choose files
drop-results = Or drop files on this page.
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
column-class = Class
column-attempt = Attempt
column-handed-in = Handed in
# How many words were recalled or won.
column-solved = Solved
# How many words were played, and how many the lesson has.
column-played = Played
column-size = Words
column-misses = Misses
column-outcome = Result
column-guesses = Guesses
# How one word ended. It was typed whole from its clue, before any letter.
cell-recalled = Recalled
cell-won = Won
cell-lost = Lost
# It was skipped, revealed or given up.
cell-passed = Skipped
# These follow how a word ended, in a list.
cell-misses = { $count ->
    [one] { $count } miss
   *[other] { $count } misses
}
cell-clue = with the clue
cell-coach = with the coach
sign-help = Clue or coach
pupil-score = { $solved } of { $size }
pupil-score-unfinished = { $solved } of { $size } ({ $played } played)
# The score of a further attempt, under that of the first.
pupil-score-later = then { $score }
attempt-number = Attempt { $number }
attempt-summary = Solved { $score }. Handed in { $time }.
pupil-tried = Tried “{ $word }” first
pupil-given = Given { $letters }

## The hardest words

hardest-words = Hardest words
no-hard-words = No word gave anyone trouble.
hard-unsolved = { $count } of { $pupils } did not solve it
# They solved it, but with help, many misses or a wrong try.
hard-struggled = { $count } of { $pupils } struggled

## Deleting results

delete-results = Delete these results
delete-attempt = Delete attempt { $number }
results-deleted = { $count ->
    [one] { $count } result of “{ $list }” was deleted.
   *[other] { $count } results of “{ $list }” were deleted.
}
deleted-results = Deleted results, kept for 30 days
purge-results-warning = This erases every deleted result, and cannot be undone.
purge-results = Erase them
