## The table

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
review-as-good = The solver has nothing better.

## Daily words

# $name is such as "Daily word 12", and $language is the name of its language.
daily-in = { $name } · { $language }
share-solved-in = Hangman daily word { $number } ({ $language }): solved with { $lives } of 5 lives left.
share-unsolved-in = Hangman daily word { $number } ({ $language }): not solved.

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
duel-link = Link
duel-send = Send the link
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

### The lists page
