### Everything that Hangman says, in English.

## Why something cannot be played. Each is a clause, which follows a colon.

word-no-letters = it has no letters to guess
word-too-long = it is longer than the limit of 60 characters
word-no-alphabet = the game needs an alphabet, and has none for “{ $letter }” (only Latin, Greek and Cyrillic)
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

## The playing page

### The lists page. The build leaves everything from here on out of the playing page.

## Word lists

## Reading a list
