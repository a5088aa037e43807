## A lesson inside a learning system, such as Moodle

course-recording = Your score is being recorded for { $name }.
course-not-recording = Nothing is being recorded: no learning system is taking your score. You can still play.
course-recording-closed = This game is only practice. It does not change the score that was recorded.
course-refused = The learning system did not take your last result. Check the connection: it is sent again after the next word, and when you leave.

### The lists page

## A lesson as a file

# A heading over One file, SCORM package and Worksheet.
exports = Without a link
# A button: the game and the lesson in a single HTML file.
one-file = One file
one-file-about = For a shared drive or a USB stick. It plays with no network.
scorm-package = SCORM package
scorm-package-about = For Moodle and other learning systems, which record each pupil's score.
scorm-package-without-teams = For Moodle and other learning systems. They score one pupil at a time, so it is played without teams.
worksheet = Worksheet
worksheet-about = Pages to print, with answers and word cards.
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
worksheet-print = Print
# A button that goes back to the lesson's settings.
worksheet-settings = Change the lesson
worksheet-cut-short = Only the first { $limit } words are printed.
worksheet-no-code = This lesson is too long for a QR code, so the worksheet has none.
# Before the line on which a pupil writes their name.
worksheet-name = Name:
worksheet-task = Write each word in its boxes.
# Under a QR code.
worksheet-scan = Scan to play
