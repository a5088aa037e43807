## Setting up a Party

answering = Way of playing
answering-turns = Take turns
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
against-picture = Class { $found }, picture { $lost }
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

### The lists page
