### Hangman in Dutch. Model-translated from en.ftl.

## Why something cannot be played. Each is a clause, which follows a colon.

word-no-letters = het heeft geen letters om te raden
word-too-long = het is langer dan het maximum van 60 tekens
word-no-alphabet = het spel heeft een alfabet nodig, en heeft er geen voor { $script ->
    [Orya] het Odia-schrift
    [Sinh] het Singalese schrift
    [Tibt] het Tibetaanse schrift
    [Mymr] het Birmaanse schrift
    [Khmr] het Khmer-schrift
    [Ethi] het Ethiopische schrift
    [Syrc] het Syrische schrift
    [Thaa] het Thaana-schrift
    [Cher] het Cherokee-schrift
    [Cans] het Canadese lettergreepschrift
    [Mong] het Mongoolse schrift
    [Tfng] het Tifinagh-schrift
   *[other] dit schrift
} (‘{ $letter }’)
word-no-reading = Chinese karakters en kanji hebben geen alfabet, dus ‘{ $character }’ heeft een uitspraak in pinyin of kana nodig
pinyin-not-downloaded = Het pinyin van deze karakters kon niet worden gedownload.
answer-in-pinyin = Karakters of pinyin: ā of a1
reading-of-characters = Uitspraak (pinyin of kana)
entry-long-clue = de hint of notitie is langer dan het maximum van 300 tekens
list-too-many = de lijst heeft meer dan het maximum van 20.000 woorden
list-long-name = de naam is langer dan het maximum van 40 tekens
list-bad-entry = ‘{ $word }’ is niet speelbaar: { $cause }
setup-no-words = er zijn geen woorden om te spelen
setup-bad-word = een woord is niet speelbaar: { $cause }
setup-lives = een ronde heeft 1 tot 20 levens
setup-boards = een ronde heeft 1 tot 16 borden
setup-players = een spel heeft 1 tot 40 spelers
setup-language = het spel heeft geen alfabet voor die taal
setup-keys = de woorden hebben meer dan het maximum van 96 verschillende letters
setup-unspellable = een woord heeft een letter zonder toets
setup-no-randomness = het systeem kan geen willekeurige getallen maken

## Picture words

picture-words = Plaatjeswoorden
clues = Hints
clues-translation = Vertaling
clues-both = Allebei
clue-language = Taal van de hints
clue-picture = Plaatje: { $description }.
clue-picture-undescribed = Een plaatje zonder beschrijving.
topic-animals = Dieren
topic-birds = Vogels
topic-bugs = Kriebelbeestjes
topic-sea = De zee
topic-nature = Planten en natuur
topic-sky = Lucht en weer
topic-fruit = Groente en fruit
topic-food = Eten
topic-body = Mens en lichaam
topic-clothes = Kleding
topic-home = In huis
topic-school = School en kantoor
topic-travel = Reizen en plekken
topic-play = Sport en spel
topic-music = Muziek
topic-stories = Verhalen

## Why the solver has no answer. Each is a clause, which follows a colon.

solver-error-language = de coach kent deze taal niet
solver-error-asset = het bestand van de coach is beschadigd
solver-error-sight = dit bord kan in geen enkel spel voorkomen

## Loading. The build writes these into the pages.

title = Galgje
description = Galgje spelen: Klassiek, Onbeperkt of Party, met een dagwoord en je eigen woordenlijsten. Zonder account, reclame of trackers.
skip-to-content = Naar de inhoud
loading = Het spel wordt geladen…
loading-slow = Dit duurt wel lang.
needs-script = Galgje heeft JavaScript nodig
needs-script-help = Zet JavaScript aan voor deze pagina en laad hem opnieuw.
load-failed = Het spel kon niet worden geladen
load-failed-help = Controleer de verbinding. Galgje heeft ook een browser met WebAssembly nodig.
crashed = Er ging iets mis
crashed-help = Het spel is gestopt. Laad het opnieuw om verder te gaan vanaf je laatste zet.
reload = Opnieuw laden

## Punctuation

list-separator = ,{ " " }
sentence = { $text }.
labelled = { $label }: { $text }
word-note = ({ $note })
dated = { $name } · { $date }

## Buttons anywhere

ok = OK
cancel = Annuleren
close = Sluiten
dismiss = Verbergen
try-again = Opnieuw proberen
undo = Herstel
start = Start
share = Delen
link = Link
working = Bezig…
more-options = Meer opties

## The header

new-game = Nieuw spel
daily-word = Dagwoord
word-lists = Woordenlijsten
statistics = Statistieken
settings = Instellingen
help = Uitleg
full-screen = Volledig scherm
interface-language = Menutaal
language-failed = Die taal kon niet worden gedownload. Controleer de verbinding en kies hem opnieuw.

## Names of choices, players and games

rules-classic = Klassiek
rules-unlimited = Onbeperkt
rules-party = Party
about-classic = Raad het woord voordat je levens op zijn.
about-unlimited = Geen levens: raad 1 tot 16 woorden in weinig pogingen.
about-party = Om de beurt. Maak het woord af om te scoren.
view-board = Bord
view-dialogs = Paginavensters
view-native = Browservensters
picture-gallows = Galg
picture-balloons = Ballonnen
picture-snowman = Sneeuwpop
picture-sunset = Zonsondergang
theme-system = Zoals het systeem
theme-light = Licht: inkt op papier
theme-dark = Donker: krijt op een schoolbord
layout-alphabetical = Alfabetisch
layout-qwerty = QWERTY
layout-azerty = AZERTY
layout-qwertz = QWERTZ
level-easy = Makkelijk
level-medium = Gemiddeld
level-hard = Moeilijk
computer = Computer
computer-easy = Computer (makkelijk)
computer-medium = Computer (gemiddeld)
computer-hard = Computer (moeilijk)
player-number = Speler { $number }
unnamed-list = Mijn woorden
daily-number = Dagwoord { $number }
archive-number = Archiefwoord { $number }
practice-of = Foute woorden: { $list }
challenge-heading = Uitdaging
evil-game = { $game } · Gemeen
board-number = Bord { $number }

## The table

game = Spel
letters = Letters
words = Woorden
players = Spelers
standings = Eindstand
to-play = aan de beurt
solved = opgelost
missed = fout
missed-hint = fout, { $hint }
secret-word = Geheim woord
guess-field = Raad een letter
repeat = Lees voor hoe het spel ervoor staat
progress = { $done } van { $all }
lives-count = { $count ->
    [one] { $count } leven
   *[other] { $count } levens
}
guesses-noun = { $count ->
    [one] poging
   *[other] pogingen
}
boards-solved = { $solved } van { $all } opgelost
picture-stage = { $picture }: { $misses } van { $lives } levens kwijt
picture-won = { $picture }: eind goed, al goed
key-hit = { $letter }, zit in het woord
key-miss = { $letter }, zit niet in het woord
key-miss-hint = { $letter }, zit niet in het woord, { $hint }

## Tools

solve = Los op
clue = Hint
coach = Coach
give-up = Geef op
skip = Passen
reveal = Onthul
end-game = Stop
next-word = Volgend woord
play-again = Nog een keer
play-on = Doorspelen
play-today = Speel het dagwoord
recap = Terugblik
lesson-recap = Terugblik op de les
review = Analyse
dodges = Zo ontweek het je
keep-list = Lijst bewaren
say-it = Spreek uit
continue-in = Andere weergave:
next-in = Weergave voor het volgende spel:
next-daily = Volgend woord over { $time }
whole-word = Hele woord
solve-cost = Dit telt als één poging, en een verkeerd woord is een fout.
guess = Raad

## Announcements

blank = leeg
space = spatie
hyphen = streepje
apostrophe = apostrof
round-letters = { $count ->
    [one] { $count } letter.
   *[other] { $count } letters.
}
round-words = { $count ->
    [one] { $count } woord.
   *[other] { $count } woorden.
}
guesses-so-far = Tot nu toe { $count ->
    [one] { $count } poging
   *[other] { $count } pogingen
}.
guesses-made = { $count ->
    [one] { $count } poging.
   *[other] { $count } pogingen.
}
lives-left = Nog { $count ->
    [one] { $count } leven
   *[other] { $count } levens
}.
turn = Jouw beurt, { $player }.
score = { $player } { $score }
scores = Stand: { $scores }.
no-misses = Geen fouten.
misses = Fout: { $guesses }.
miss-with-hint = { $guess } ({ $hint })
hint-closer = dichter bij { $letter }
hint-both-sides = beide kanten
played-hit = { $guess }, { $count } keer gevonden.
played-word = { $guess }, gevonden letters: { $count }.
played-miss = { $guess }, zit niet in het woord.
played-miss-hint = { $guess }, zit niet in het woord, { $hint }.
played-miss-all = { $guess }, zit in geen enkel woord.
played-wrong-word = { $guess }, dat is het woord niet.
board-hit = { $count } keer gevonden; { $mask }.
board-solved = { $count } keer gevonden; opgelost, { $word }.
board-miss = niets.
board-miss-hint = niets; { $hint }.
clue-is = Hint: { $clue }
undone = Teruggedraaid.
fetching = De woorden worden opgehaald…
thinking = De coach denkt na…
computers-turn = Wacht even: de computer is aan de beurt.
advice-by-words = { $count ->
    [1] Probeer { $letter }. { $letter } zit in het enige passende woord dat ik ken.
   *[other] Probeer { $letter }. { $letter } zit in { $chance }% van de { $count } woorden die passen.
}
advice-by-spelling = Probeer { $letter }. Ik ken geen woord dat past. Op basis van de spelling heeft { $letter } ongeveer { $chance }% kans.
advice-by-word = Probeer { $letter }. Ik ken deze uitdrukking niet, dus ik kijk per woord: { $letter } heeft ongeveer { $chance }% kans.
refused-not-a-letter = Ongeldige poging: typ één letter, van { $first } tot en met { $last }.
refused-already-guessed = Je hebt { $letter } al geprobeerd.
refused-foreign-word = Ongeldig woord: er zit een letter in die niet op de toetsen staat.
refused-wrong-length = Ongeldig woord: het aantal letters klopt niet.
refused-already-tried = Dat woord heb je al geprobeerd.
refused-round-over = Deze ronde is voorbij.
no-guesses = Je hebt nog niets geprobeerd, dus de ronde blijft open.

## Results

result-won = Gewonnen!
result-lost = Je levens zijn op: verloren.
result-round-won = De ronde gaat naar { $player }!
result-computer-won = De computer heeft het geraden.
result-stumped = Je was de computer te slim af!
result-revealed = Onthuld.
result-gave-up = Je gaf het op na { $count ->
    [one] { $count } poging
   *[other] { $count } pogingen
}.
result-solved = { $word } in { $guesses ->
    [one] { $guesses } poging
   *[other] { $guesses } pogingen
}, met { $misses ->
    [one] { $misses } fout
   *[other] { $misses } fouten
}.
result-all-solved = Alles opgelost in { $count ->
    [one] { $count } poging
   *[other] { $count } pogingen
}.
result-answer = { $count ->
    [one] Het woord was { $words }.
   *[other] De woorden waren { $words }.
}
result-clue-used = Hint gebruikt.
result-no-clue = Geen hint gebruikt.
result-coach-used = Met hulp van de coach.
result-champion = Einde spel: winst voor { $player } met { $points ->
    [one] { $points } punt
   *[other] { $points } punten
}!
result-tie = Einde spel: { $count } spelers eindigen gelijk, met { $points ->
    [one] { $points } punt
   *[other] { $points } punten
}.
share-solved = Galgje, dagwoord { $number }: opgelost met { $lives } van de 5 levens over.
share-unsolved = Galgje, dagwoord { $number }: niet opgelost.
share-streak = Dat zijn { $count } dagen op rij.
share-archive = Uit het archief.
practise = Oefen de foute woorden

## Reviews

board = Bord
verdict-skill = Slim
verdict-luck = Geluk
verdict-bad-luck = Pech
verdict-long-shot = Gewaagd
review-summary = Goede keuzes: { $sound } van { $all }, met { $lucky ->
    [one] { $lucky } gelukstreffer
   *[other] { $lucky } gelukstreffers
} en { $unlucky ->
    [one] { $unlucky } fout
   *[other] { $unlucky } fouten
} door pech.
review-hit = { $guess } had { $chance }% kans en was goed.
review-missed = { $guess } had { $chance }% kans en was fout.
review-none-fitted = De coach kende geen passend woord en ging af op de gewone spelling.
review-words = Bekende woorden die passen: eerst { $before }, daarna { $after }.
review-agrees = De coach is het ermee eens.
review-would-play = De coach zou { $letter } kiezen ({ $chance }%).
dodge-summary = Het kon eerst kiezen uit { $words ->
    [one] { $words } woord
   *[other] { $words } woorden
} en ontweek je { $times ->
    [one] { $times } keer
   *[other] { $times } keer
}.
dodge-dropped = Het liet ‘{ $word }’ vallen zodat jij fout zat, en hield { $after } van de { $before } woorden over.
dodge-kept = Het hield { $after } van de { $before } woorden over.
dodge-cornered = Het zat klem, met nog maar één woord over.

## Dialogs. Programs read the English ones, so their spaces and line breaks must stay as they are.

your-answer = Je antwoord
talk-welcome-classic =
    Welkom bij Galgje!
    Raad het geheime woord, letter voor letter.
talk-secret-word = Geheim woord: { $mask }
talk-letters-guessed = Geprobeerde letters: { $letters }
talk-next-guess =
    Levens over: { $lives }
    Volgende poging:
talk-yes = Ja!
talk-nope = Helaas!
talk-hint = Richtingtip: { $hint }.
talk-you-win = GEFELICITEERD! JE HEBT GEWONNEN!
talk-you-lose = Jammer, je hebt verloren. Het woord was: { $word }
talk-welcome-unlimited = Welkom bij Galgje Onbeperkt! Gebruik zo weinig mogelijk pogingen.
talk-how-many-boards = Op hoeveel borden wil je tegelijk spelen? (1 tot 16)
talk-bad-boards = Dat is geen heel getal van 1 tot en met 16.
talk-board = { $number }. { $mask }
talk-board-remark = { $number }. { $mask }   ({ $remark })
talk-found = { $count } keer gevonden
talk-found-solved = { $count } keer gevonden, opgelost
talk-none = niets
talk-guessed = Geprobeerd: { $letters }
talk-guess-a-letter = Raad een letter:
talk-uncovered = Ja! { $guess } levert { $count ->
    [one] { $count } teken
   *[other] { $count } tekens
} op.
talk-not-in-word = { $boards ->
    [1] { $guess } zit niet in het woord.
   *[other] { $guess } zit in geen enkel woord.
}
talk-congratulations = Gefeliciteerd! Je had { $count ->
    [one] { $count } poging
   *[other] { $count } pogingen
} nodig.
talk-welcome-party = Welkom bij Galgje Party! Maak het woord af om een punt te scoren.
talk-how-many-players = Hoeveel spelers zijn er vandaag?{ " " }
talk-too-many-players = Het maximum is 40 spelers.
talk-name = Typ de naam van speler { $number }:{ " " }
talk-long-name = Een naam heeft maximaal 40 tekens.
talk-bad-guesses = Fout: { $guesses }
talk-your-guess = { $player }, welke letter kies je?{ " " }
talk-go-again = JA!! { $guess } zit in het woord. Je mag nog een keer.
talk-next-turn = Helaas… { $guess } zit niet in het woord. De beurt gaat naar { $player }.
talk-wins = WINST VOOR { $player }!!!!
talk-play-again = Wil je nog een keer spelen (ja/nee)?{ " " }
talk-no = nee neen n
talk-score = Speler: { $player }{ "\u0009" }{ $score }
talk-farewell = Einde spel. Tot snel!

## A new game

rules = Spelregels
category = Categorie
level = Niveau
any = Alles
lives = Levens
boards = Borden
view = Weergave
picture = Plaatje
language = Taal
language-in-both = { $own } · { $known }
language-not-found = Er is hier geen taal met die naam.
search = Zoeken
search-in = Zoeken: { $label }
hints = Richtingtips na een fout
evil = Gemeen: het woord ontwijkt je letters
evil-one-board = Een gemeen woord speel je op één bord, want al het ontwijken draait om één woord.
clues-shown = Hints altijd tonen
player-names = Spelers, één per regel
challenge = Daag iemand uit
stump = Versla de computer
stump-about = Typ een woord. De computer kan het niet zien en heeft zes levens om het te raden.
stump-foreign-letter = In dat woord zit een letter die niet in het alfabet van deze taal staat. Kies de juiste taal of een ander woord.
show-word = Woord tonen
optional-clue = Hint (optioneel)
automatic = Automatisch
send-link = Als link sturen
cannot-play = Dat is niet speelbaar: { $cause }.
seats-long-name = een naam is langer dan het maximum van 40 tekens
seats-too-many = er zijn meer dan het maximum van 40 spelers

## Other games

continue = Verder
no-other-games = Je hebt geen andere spellen.
finished-games = Afgelopen
remove = Weghalen
resume = Hervatten
open-game = Openen
game-removed = ‘{ $game }’ is weggehaald.
games-crowded = Je hebt meer dan 40 bewaarde spellen. Haal weg wat je niet meer nodig hebt.
see-games = Bekijken
progress-lesson = Woord { $done } van { $all }.
progress-round = Tot nu toe { $guesses ->
    [one] { $guesses } poging
   *[other] { $guesses } pogingen
}, en nog { $blanks ->
    [one] { $blanks } letter
   *[other] { $blanks } letters
} te vinden.
lesson-not-started = Het spel met die woordenlijst is niet gestart.
lesson-resumed = Je bent weer waar je in deze les gebleven was.
start-afresh = Opnieuw beginnen
list-edited = De lijst van deze les is bewerkt.
use-new-words = Gebruik de nieuwe woorden
list-gone = De woorden van deze lijst zijn beschadigd of staan niet meer in deze browser. Open de link of het bestand opnieuw.

## Statistics and the daily word

played = Gespeeld
won = Gewonnen
lost = Verloren
streak = Reeks
best-streak = Record
by-misses = Gewonnen, per aantal fouten
by-guesses = Gewonnen, per aantal pogingen
or-more = { $number }+
daily-about = Elke dag één woord, voor iedereen hetzelfde. Vijf levens en geen hulp.
see-today = Resultaat van vandaag
finish-earlier = Maak het eerdere woord af
leave-daily = Terug naar mijn andere spel
archive = Archief
archive-about = Eerdere woorden tellen niet mee voor je reeks.
daily-uncounted = Telt niet mee voor je reeks
daily-too-late = Dit woord kan niet meer meetellen voor je reeks. Je kunt het nog wel spelen.
day-won = Gewonnen
day-lost = Verloren
day-played = Gespeeld
archive-day = { $number } · { $result }
earlier = Eerder
later = Later

## Settings and data

theme = Thema
layout = Toetsindeling
shortcuts = Direct typen: elke letter is een poging
your-data = Je gegevens
data-about = Alles blijft in deze browser. Met een back-up neem je het mee naar een ander apparaat.
export-backup = Back-up exporteren
import-backup = Back-up importeren
reading-backup = De back-up wordt gelezen…
undo-import = Laatste import terugdraaien
redo-import = Teruggedraaide import terughalen
undo-this-import = Import terugdraaien
import-dated = De back-up is geïmporteerd op { $date }.
these-go = Dit verdwijnt: { $things }.
nothing-goes = Er verdwijnt geen resultaat, lijst, klas of spel.
these-return = Dit komt terug: { $things }.
can-be-undone = Je kunt dit terugdraaien.
replace-removes = Bij vervangen verdwijnt: { $things }.
replace-removes-nothing = Bij vervangen verdwijnt geen resultaat, lijst, klas of spel.
count-results = { $count ->
    [one] { $count } resultaat
   *[other] { $count } resultaten
}
count-lists = { $count ->
    [one] { $count } lijst
   *[other] { $count } lijsten
}
count-classes = { $count ->
    [one] { $count } klas
   *[other] { $count } klassen
}
count-games = { $count ->
    [one] { $count } spel
   *[other] { $count } spellen
}
reset-stats = Statistieken wissen
download-damaged = Beschadigde gegevens downloaden
backup-file = galgje-back-up.json
damaged-file = galgje-beschadigd.txt
restore-adds = De back-up voegt { $results ->
    [one] { $results } resultaat
   *[other] { $results } resultaten
} en { $lists ->
    [one] { $lists } lijst
   *[other] { $lists } lijsten
} toe, en brengt { $games ->
    [one] { $games } spel
   *[other] { $games } spellen
} mee. Alles wat hier staat, blijft.
restore-adds-nothing = Deze browser heeft alle resultaten, lijsten en spellen uit de back-up al.
restore-about = ‘Alles vervangen’ houdt alleen over wat in de back-up staat, ook de instellingen. Je kunt beide terugdraaien.
restore-add = Toevoegen aan wat er is
restore-replace = Alles vervangen
restored = De back-up is geïmporteerd.
nothing-restored = De back-up is geïmporteerd en bevatte niets nieuws.
restore-undone = De import is teruggedraaid.
not-restored = De opslag van deze browser is geblokkeerd of daarvoor te vol. Er is niets veranderd.
backup-too-big = Een back-up mag niet groter zijn dan het maximum van 256 MB. Er is niets veranderd.
backup-damaged = Dat bestand is beschadigd, of is geen back-up van Galgje. Er is niets veranderd.
backup-unreadable = Er is geen back-up gemaakt, want de opslag van deze browser is nu niet te lezen. Laad de pagina opnieuw en probeer het nog eens.
backup-newer = Die back-up komt uit een nieuwere versie van het spel. Laad opnieuw om bij te werken. Er is niets veranderd.
file-unreadable = De browser kon dat bestand niet lezen. Er is niets veranderd.

## Questions

are-you-sure = Weet je het zeker?
replace-round-warning = Je bent al aan deze ronde begonnen. Als je een nieuwe start, geef je deze op en telt hij als verloren.
replace-round = Start het nieuwe spel
give-up-day-warning = Als je het dagwoord opgeeft, stopt je reeks. Dat kun je niet terugdraaien.
reset-stats-warning = Dit wist alle resultaten en reeksen op dit apparaat. Je woordenlijsten blijven.
leave-unsaved = Een deel van je werk is niet opgeslagen en gaat verloren als je deze pagina verlaat. Toch verlaten?

## Notices

storage-unwritable = De opslag van deze browser is geblokkeerd of vol. Je kunt spelen, maar je voortgang wordt pas opgeslagen als de opslag weer werkt.
storage-damaged = Iets wat hier was opgeslagen, was beschadigd en is apart gezet. De rest is zoals het was.
storage-newer = Sommige opgeslagen gegevens komen uit een nieuwere versie van het spel. Ze blijven zoals ze zijn, dus wijzigingen eraan worden niet opgeslagen.
storage-not-upgraded = Je opgeslagen spellen en lijsten zijn veilig, maar nog niet geopend. Controleer de verbinding.
list-saved = ‘{ $list }’ staat bij je woordenlijsten.
list-not-saved = De lijst kon niet worden opgeslagen, want de opslag van deze browser is geblokkeerd of vol. Exporteer hem om hem te bewaren.
pack-not-downloaded = Het woordenpakket kon niet worden geladen. Controleer de verbinding.
pack-cut = Het woordenpakket kon niet worden geladen: het bestand is onvolledig.
pack-damaged = Het woordenpakket kon niet worden geladen: regel { $line } is beschadigd.
worker-failed = Een deel van het spel is niet geladen of is gestopt. Controleer de verbinding en probeer het nog eens, of laad opnieuw.
solver-failed = De coach heeft geen antwoord: { $cause }.
solver-slow = Het laden van de coach duurt lang.
dialogs-blocked = De vensters van de browser lijken geblokkeerd. De ronde staat nog open, in elke weergave.
update = Bijwerken
update-ready = Er staat een nieuwe versie klaar. Je spel blijft bewaard.
update-ready-unsaved = Er staat een nieuwe versie klaar, maar je spel is niet opgeslagen en kan verloren gaan als je nu bijwerkt.
copied = Gekopieerd.
copy = Kopiëren
copy-by-hand = Deze browser kan niet voor je kopiëren. Selecteer deze tekst en kopieer hem

## Links

link-too-long = Deze link is langer dan het maximum van 64 KB.
link-bad-value = ‘{ $key }’ in deze link is niet bruikbaar: { $cause }.
link-damaged = Beschadigde link: een deel ontbreekt of is veranderd. Vraag er opnieuw om.
link-newer = De link is beschadigd of komt uit een nieuwere versie van het spel. Laad opnieuw om bij te werken en probeer hem nog eens.
link-inflates = Deze link is uitgepakt groter dan het maximum van 2 MB.
value-not-among = het moet een van deze zijn: { $values }
value-not-a-number = het moet een heel getal van 1 tot en met { $most } zijn
value-encoding = de %-codering is beschadigd
value-evil-boards = een gemeen woord speel je op één bord
value-no-pack = die taal heeft geen ingebouwde woorden, dus voeg ‘words’ toe
value-no-set = het dagkwartet is er alleen in het Engels

## Help

help-guessing = Raden
help-guessing-text = Tik op een letter of typ hem. Zit hij in het woord, dan verschijnt hij op elke plek waar hij staat. Een letter die je al hebt geprobeerd, of iets wat geen letter is, kost niets. Met ‘Los op’ probeer je het hele woord.
help-games = Drie spelvormen
help-games-text = Bij Klassiek kost elke fout een leven. Bij Onbeperkt kun je niet verliezen: raad maximaal 16 woorden tegelijk, in zo weinig mogelijk pogingen. Bij Party houd je de beurt na een goede letter, is na een fout de volgende aan de beurt, en scoort wie het woord afmaakt. Een spel dat je verlaat, wacht onder ‘Verder’.
help-hints = Richtingtips
help-hints-text = Na een fout wijst een pijl in het alfabet naar de dichtstbijzijnde letter van het woord: ← is dichter bij A, → is dichter bij Z, en ↔ is even ver, aan beide kanten.
help-help = Hulp en gemene woorden
help-help-text = ‘Hint’ toont een hint en ‘Coach’ stelt een letter voor; bij het resultaat staat of je ze hebt gebruikt. Een gemeen woord verandert steeds om je te ontwijken, maar spreekt nooit tegen wat het al heeft laten zien.
help-lists = Je eigen woorden
help-lists-text = Plak of open de woorden van deze week onder ‘Woordenlijsten’. Speel ze als les of deel ze als huiswerk. Leerlingen drukken op ‘Lever in’ en sturen je een link, die je bij ‘Resultaten’ toevoegt.
help-keyboard = Toetsenbord en schermlezers
help-keyboard-text = De lettertoetsen zijn samen één tabstop; daarbinnen gebruik je de pijltoetsen. Je kunt ook typen in het veld ‘Raad een letter’. De knop ‘Lees voor’ vertelt opnieuw hoe het spel ervoor staat. Enter start het volgende woord.
help-privacy = Privacy en bronnen
help-privacy-text = Er is geen account, reclame of tracker, en het spel werkt offline. De ingebouwde hints en niveaus zijn door een AI-model geschreven, en een model heeft de interface uit het Engels vertaald. De plaatjeswoorden komen uit de CLDR van Unicode en zijn door een model nagekeken. De woordenboeken komen uit SCOWL, van Kevin Atkinson, wordfreq, van Robyn Speer, en andere bronnen.

## Learning and homework

listen = Luister
look-through = Bekijk de woorden
say-word = Spreek ‘{ $word }’ uit
first-words = Dit zijn de eerste { $shown } van { $all }.
no-voice = Dit apparaat heeft geen stem voor { $language }, dus je krijgt de geschreven hint.
given-letters = Gegeven: { $letters }.
key-given = { $letter }, gegeven
recall-prompt = Typ het hele woord.
recall-check = Controleer
question-number = Vraag { $number } van { $all }
test-about = Je hebt één poging per woord en ziet je score aan het eind.
do-not-know = Weet ik niet
finish-test = Klaar
look-and-cover = Dit apparaat kan het woord niet uitspreken. Bekijk het, verberg het en schrijf het dan op.
cover-word = Verberg en schrijf
your-mark = Je score: { $score }
no-mistakes = Alle woorden waren goed.
mistakes = Woorden om nog eens te bekijken
mistakes-about = Ze opnieuw typen verandert je score niet.
answers-put-away = Je antwoorden blijven tot morgen verborgen, voor het geval anderen dit apparaat gebruiken.
you-wrote = Jij schreef
right-spelling = Het is
type-again = Typ het opnieuw
retyped-right = Nu is het goed.
retyped-wrong = Nog niet. Kijk naar elke letter.
lesson-over = Klaar: { $score }.
score-found = { $count } van { $size } gevonden
score-unfinished = { $score } ({ $played } gespeeld)
who-is-playing = Wie speelt er?
someone-else = Iemand anders
next-pupil = Volgende leerling
device-pupils = Leerlingen op dit apparaat
correct-name = Verbeter mijn naam
remove-a-name = Naam verwijderen
remove-pupil = { $name } verwijderen
remove-pupil-warning = Dit wist ‘{ $name }’ van dit apparaat, met al het werk, ook wat niet is ingeleverd. Dat kan niet ongedaan worden gemaakt.
name-taken = ‘{ $name }’ staat al op dit apparaat. Is dat iemand anders, voeg dan je achternaam toe.
no-lesson = Hier staat geen les. Open de link die je leraar je heeft gestuurd.
more-games = Meer galgjespellen
hand-in = Lever in
your-name = Je naam
your-result = Je resultaat
name-missing = Typ je naam, zodat je leraar weet van wie het resultaat is.
hand-in-part = Je hebt er { $done } van de { $all } gespeeld. Je kunt straks verdergaan en opnieuw inleveren.
hand-in-about = Geef je leraar nu de link, het bestand of de code.
hand-in-sealed = Alleen je leraar kan het lezen.
hand-in-everyone = Inleveren voor iedereen op dit apparaat ({ $count })
hand-in-attempts = Je andere pogingen worden ook verstuurd.
hand-in-long = Deze link is te lang voor sommige apps. Stuur liever het bestand.
hand-in-too-much = Deze les heeft te veel woorden om in te leveren.
download = Downloaden
homework-file = { $name } - { $list }
homework-file-text = Galgje: het resultaat van { $name } voor ‘{ $list }’. Open deze link, of sleep dit bestand naar ‘Resultaten’.
what-is-sent = Dit wordt verstuurd
sent-about = { $name }, ‘{ $list }’, poging { $attempt }, de tijd op { $date }, een getal dat voor jou staat, en deze woorden:
grade-lost = Verloren
grade-right = Goed
grade-found = Gevonden
grade-coached = Met de coach
mistake-accent = Verkeerd accent
mistake-article = Verkeerd lidwoord
mistake-misspelling = Spelfout
mistake-other-word = Ander woord
mistake-blank = Geen antwoord
grade-passed = Overgeslagen
make-revision-list = Herhaallijst maken
revision-list-name = Herhaling: { $list }

## Learn, saved words and easy reading

preset-learn = Leren
preset-learn-about = Vijf minuten per dag, tot elk woord erin zit.
learn-due = Leren: { $count } te doen
learn-meet = Een nieuw woord
learn-choose = Welk woord is het?
learn-match = Wat hoort erbij?
learn-article = Welk lidwoord?
learn-find = Vind het woord
learn-build = Zet het op volgorde
learn-spell = Schrijf het
learn-look = Kijk er goed naar
learn-options = Keuzes
learn-yes = Ja!
learn-well-done = Goed zo!
learn-next = Verder
learn-slip = Die nog niet. Probeer een andere.
learn-miss-accent = Goed woord, verkeerd accent
learn-miss-article = Goed woord, verkeerd lidwoord
learn-miss-spelling = Bijna! Let op de spelling
learn-miss-other = Dat is een ander woord
learn-miss-blank = Hier is het
learn-you-chose = Jij koos
learn-copy = Typ het één keer. Het komt terug.
learn-stars = Sterren: { $count } van 3
score-known = { $count } van { $size } geleerd
learn-nearly = Bijna geleerd: { $count }!
learn-rule = Je kent een woord als je het op twee verschillende dagen in één keer goed schrijft.
learn-keep-going = Doorgaan
learn-early = Meer oefenen
learn-back-tomorrow = Kom morgen terug.
learn-back-on = Kom op { $date } terug.
learn-all-known = Je kent alle woorden!
learn-help = Je leert elk woord kennen, kiest het, vindt het, bouwt het en schrijft het. Open elke dag dezelfde link. Op een toetsenbord kies je met 1 tot 4, vind en bouw je met letters, en ga je verder met Enter.
grade-known = Geleerd
grade-learning = Nog aan het leren
hand-in-learn = Tot nu toe: { $score }. Ook je oefendagen worden verstuurd. Je kunt later opnieuw inleveren.
sent-tries = Je eerste pogingen, zoals getypt: { $count }. Fouten: { $misses }.
sent-guesses = Je pogingen, op volgorde. Fouten: { $misses }.
save-word = Bewaar woord
my-words = Mijn woorden: { $language }
word-saved = Bewaard in ‘{ $list }’, om te leren.
word-not-saved = Het woord is niet bewaard: { $cause }.
spacing = Letterafstand
spacing-usual = Gewoon
spacing-wide = Ruimer
tint = Tint
tint-none = Geen
tint-yellow = Geel
tint-blue = Blauw
tint-green = Groen
tint-pink = Roze

## Setting up a Party

answering = Speelwijze
answering-turns = Om de beurt
answering-turns-about = Eén team raadt tegelijk. Kies ‘Iedereen schrijft’ om de hele klas mee te laten doen.
answering-everyone = Iedereen schrijft
answering-everyone-about = Elk team schrijft het woord op. Laat letters zien om te helpen, druk op ‘Onthul’ en vink aan wie het goed had.
scoring = Puntentelling
scoring-words = Een punt per woord
scoring-letters = Een punt per letter
goal = Winnende score
no-goal = Geen
team-lives = Gedeelde levens
no-team-lives = Geen limiet
timer = Timer
no-timer = Uit
timer-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } seconden
}
class-to-deal = Leerlingen uit
deal-teams = In teams verdelen
deal-teams-again = Opnieuw verdelen
clear-teams = Teams leegmaken
dealt-teams = Wie in welk team zit
# How the names of the team colours start, in this language and in English. Commas part the colours, whose order is fixed.
team-colours = rood rode red,blauw blue,geel gele yellow gold,groen green,paars purple violet,oranje orange,teal turquoise,roze pink,lime,bruin brown

## Playing a Party. A $player is a person or a team, so no verb should have to agree with it.

your-turn = Aan de beurt
found-by = Geraden door
found-by-nobody = Niemand heeft het geraden
banner-write = Allemaal opschrijven!
banner-pens-down = Pennen neer!
banner-tick = Wie had het goed?
write-it-down = Elk team schrijft het woord op.
pens-down = Stop met schrijven.
tick-teams = Vink elk team aan dat het woord heeft opgeschreven.
tick-all = Allemaal goed
all-ticked = Alle teams hadden het goed.
unticked = Geen vinkje voor { $player }.
points-for = { $points ->
    [one] { $points } punt
   *[other] { $points } punten
} voor { $player }.
points-gained = +{ $points }
first-to = Doel: { $points }
against-picture =
    Woorden gevonden: { $found }
    Gemist: { $lost }
result-picture-won = Het plaatje wint deze ronde.
result-shared = Einde spel: gelijkspel met { $points ->
    [one] { $points } punt
   *[other] { $points } punten
}! De eerste plaats wordt gedeeld door { $players }.
points-noun = { $count ->
    [one] punt
   *[other] punten
}
show-podium = Toon het podium
time-up = De tijd is om.
seconds-left = Nog { $count ->
    [one] { $count } seconde
   *[other] { $count } seconden
}
pause-timer = Timer pauzeren
resume-timer = Timer hervatten

## Changing the teams during play

edit-teams = Teams bewerken
team-name = Naam van team { $number }
team-score = Score van team { $number }
point-less = Eén punt eraf voor { $player }
point-more = Eén punt erbij voor { $player }
add-team = Team toevoegen
teams-full = Een spel heeft maximaal 40 teams.
save-teams = Wijzigingen opslaan
teams-long-name = Er is niets veranderd: een naam is langer dan het maximum van 40 tekens.
teams-bad-score = Er is niets veranderd: een score moet een heel getal van 0 tot en met 9999 zijn.
teams-changed = De teams zijn aangepast.

## Sound

sound = Geluid
offer-sound = Geluid aanzetten

## Labels on the table

repeat-short = Lees voor
missed-label = Fout
category-label = Categorie:

## The result card

result = Resultaat
trail = Pogingen op volgorde
trail-hit = gevonden
misses-noun = { $count ->
    [one] fout
   *[other] fouten
}
streak-noun = { $count ->
    [one] goed op rij
   *[other] goed op rij
}
day-streak-noun = { $count ->
    [one] dag op rij
   *[other] dagen op rij
}
review-as-good = De coach weet niets beters.
advice-doubt = Misschien ken ik het woord niet, dus de kans is ongeveer { $chance }%.
verdict-informed = Inzicht
verdict-dodged = Ontweken
verdict-elsewhere = Ander bord
all-boards = Alle borden
percent = { $number }%
review-about = Elke balk is de kans van een poging, op grond van de zichtbare letters.
review-informed = { $guess } was goed. De letters alleen gaven { $chance }%, maar jij wist meer.
review-dodged = { $guess } was een goede keuze, maar dit woord kan veranderen zodat je mist.
review-elsewhere = { $guess } was goed op een ander bord en telt hier niet mee.
review-by-word = De coach kent deze uitdrukking niet en ging woord voor woord.

## Daily words

daily-in = { $name } · { $language }
share-solved-in = Galgje, dagwoord { $number } ({ $language }): opgelost met { $lives } van de 5 levens over.
share-unsolved-in = Galgje, dagwoord { $number } ({ $language }): niet opgelost.

## Today, and the daily set: four English words with a theme. Par is as in golf, and counts guesses.

today = Vandaag
today-waiting = Wacht op je
daily-set = Dagkwartet
set-number = Dagkwartet { $number }
set-about = Vier Engelse woorden die iets gemeen hebben, en vijf levens voor allemaal. Par is het aantal pogingen van de woordkraker, letter voor letter: zie het verband en raad hele woorden om het te verslaan. Een model schreef ze; van maandag tot zondag worden ze moeilijker.
set-hint = Wat hebben deze vier gemeen?
set-theme = Het verband
play-set = Speel het dagkwartet
finish-earlier-set = Maak het eerdere kwartet af
next-set = Volgend kwartet over { $time }
give-up-set-warning = Als je het dagkwartet opgeeft, stopt die reeks. Dat kun je niet terugdraaien.
set-too-late = Dit kwartet telt niet meer mee voor je reeks. Je kunt het nog wel spelen.
par-name = Par
par = Par { $par }
par-level = Precies par.
par-under = { $count } onder par.
par-over = { $count } boven par.
par-record = Par of beter: { $made } van { $played }
by-par = Winst ten opzichte van par
share-set-solved = Galgje, dagkwartet { $number }: { $guesses } pogingen, par { $par }.
share-set-unsolved = Galgje, dagkwartet { $number }: { $solved } van de 4 woorden. Par was { $par }.
date-range = { $from } – { $to }

## A duel: two friends set each other words by link

duel = Duel
duel-with = Duel met { $friend }
duel-you = Jij
duel-friend = Tegenspeler
duel-score = Jij { $own }, { $friend } { $theirs }.
duel-brief = Jij { $own } – { $theirs } { $friend }
duel-about = Elk geraden woord is een punt. In je link zitten je pogingen, de stand en je woord.
duel-to-play = Er wacht een woord op je.
duel-to-reply = Nu mag jij een woord bedenken.
duel-to-wait = Je tegenspeler is aan de beurt: stuur de link, en open daarna de link die je terugkrijgt.
duel-reply = Antwoord met een woord
duel-see = Bekijk het duel
duel-play = Speel het woord
duel-make-link = Maak de link
duel-invitation = Jij bent aan de beurt in ons Galgje-duel! Ik heb er { $own } en jij { $theirs }.
duel-words = Woorden tot nu toe
duel-found = Geraden
duel-not-found = Niet geraden
duel-removed = Het duel is weggehaald.
duel-link-old = Het woord in die link heb je al gespeeld, dus de stand blijft zo.
duel-link-own = Dat is je eigen link. Stuur hem naar je tegenspeler.
duel-link-crossed = Die link is een tweede antwoord op een van je woorden. Het eerste antwoord telt.
duel-link-differs = Dit duel is ook op een ander apparaat gespeeld. Het volgt nu deze link, net als bij je tegenspeler.
challenge-repeated = Deze uitdaging heb je al eerder geopend.
duel-change = Bekijk of wijzig je woord
duel-change-warning = Dit maakt een nieuwe link. Is de oude al gespeeld, dan telt dat woord.

## Licences

licences = Licenties
licences-loading = De licenties worden geladen…
licences-failed = De licenties konden niet worden geladen. Controleer de verbinding, sluit dit onderdeel en open het opnieuw.

## Inside another site's page

save-by-hand = Bestand opslaan
download-doubted = Het spel staat in een andere pagina, die de download misschien heeft tegengehouden. Is het bestand binnen, dan ben je klaar.
print-blocked = Het spel staat in een andere pagina, die afdrukken niet toestaat. Sla deze kopie op, open hem en druk hem af.
save-link-help = Om het zelf op te slaan, klik je met rechts op de link hieronder of houd je hem ingedrukt, en kies je ‘Link opslaan als’ of ‘Link downloaden’.
save-text-help = Of kopieer deze tekst naar een bestand met die naam
walled-in = Het spel kan niet laden in deze pagina
walled-in-help = Kopieer dit adres en open het in een eigen tabblad.

## Old browsers

too-old = Galgje werkt niet in deze browser
too-old-help = Galgje heeft Safari 15.4 (iOS 15.4), Firefox 98, Chrome 99, Edge 99 of nieuwer nodig, met WebAssembly aan. Werk de browser of het apparaat bij, of open deze pagina ergens anders.

## Playing with no network

offline = Offline
offline-preparing = Het spel wordt opgeslagen om offline te spelen…
offline-ready = Offline beschikbaar. Het spel opent in deze browser nu ook zonder verbinding.
offline-failed = Niet offline beschikbaar: een deel van het spel kon niet worden gedownload of bewaard. Controleer de verbinding en de vrije ruimte.
offline-unavailable = Hier heeft het spel een verbinding nodig. Open het om offline te spelen op een https-adres, in een eigen tabblad dat niet privé is.
offline-retry = Opnieuw controleren
ios-install = Safari kan een site wissen die je een week niet hebt geopend, maar een app op het beginscherm niet. De app begint leeg: exporteer hier een back-up, kies ‘Deel’ en dan ‘Zet op beginscherm’, en importeer de back-up bij Instellingen in de app.
ios-installed = Deze app deelt geen lijsten, resultaten en spellen met Safari. Om ze over te zetten, exporteer je in Safari een back-up bij Instellingen in het spel, en importeer je die hier.

## A lesson inside a learning system, such as Moodle

course-recording = Je score wordt bijgehouden voor { $name }.
course-not-recording = Er wordt niets bijgehouden: geen leeromgeving ontvangt je score. Je kunt wel spelen.
course-preview = Dit is een voorbeeld dat niets vastlegt, dus de vragen worden niet getoond. Start de activiteit om de toets te maken.
course-recording-closed = Dit spel is alleen om te oefenen. Het verandert de vastgelegde score niet.
course-refused = De leeromgeving heeft je laatste resultaat niet aangenomen. Controleer de verbinding: het wordt opnieuw verstuurd na het volgende woord en als je weggaat.

## Codes and classes

qr-code = QR-code van de link
restore-adds-classes = Ook { $count ->
    [one] wordt { $count } klas
   *[other] worden { $count } klassen
} toegevoegd of bijgewerkt.

### The lists page. The build leaves everything from here on out of the playing page.

## Word lists

lists-title = Woordenlijsten · Galgje
back-to-game = Terug naar het spel
back-to-lists = Terug naar de lijsten
lists-about = Speel met je eigen woorden. Ze blijven op dit apparaat, tenzij je ze deelt.
lists-empty = Nog geen lijsten. Voeg je eigen woorden toe of kies hieronder een kant-en-klare lijst.
add-list = Lijst toevoegen
edit-list = Lijst bewerken
play = Spelen
play-list = ‘{ $list }’ spelen
share-list = ‘{ $list }’ delen
edit = Bewerken
export = Exporteren
delete = Verwijderen
list-summary = { $count ->
    [one] { $count } woord
   *[other] { $count } woorden
} · { $language }
list-added = Toegevoegd op { $date }
list-unsaved = Niet opgeslagen: de opslag is geblokkeerd of vol. Exporteer deze lijst om hem te bewaren.
list-saved-as-copy = Deze lijst is in een ander tabblad gewijzigd, dus beide versies zijn bewaard. De jouwe is de eerste ‘{ $list }’.
list-missing = Die lijst is er niet meer.
list-too-long-to-carry = Deze lijst kon niet worden opgeslagen, en is te lang om zonder opslaan te spelen.
cannot-save = De lijst kan niet worden opgeslagen: { $cause }.
deleted-lists = Verwijderd in de laatste 30 dagen
list-deleted = ‘{ $list }’ is verwijderd.
delete-for-good = Definitief verwijderen
delete-for-good-warning = ‘{ $list }’ is dan weg, en dat kun je niet terugdraaien.
draft-name = Concept: { $list }
draft-mark = Dit is een concept. Het staat pas bij je lijsten als je het opslaat.
draft-waiting = Nog niet als lijst opgeslagen.
draft-of-changes = Wijzigingen die nog niet in de lijst staan.
open-draft = Concept openen
discard = Weggooien
draft-discarded = Het concept is weggegooid.

## Copying picture words

picture-words-about = Kopieer een categorie naar je lijsten en pas hem aan zoals je wilt. De woorden zijn van Unicode en zijn nagekeken door een AI-model, niet door een moedertaalspreker. Lees ze dus eerst door.
picture-list-name = { $category } ({ $language })
copy-to-lists = Naar mijn lijsten kopiëren

## Patterns: the spelling that a list is about

pattern = Patroon
pattern-about = Letters die de woorden delen: sch overal, -lijk aan het eind, ver- aan het begin of a_e rond één letter. Zet komma’s tussen meerdere.
pattern-found = Gemarkeerd in { $count } van { $all }.

## The library

ready-lists = Kant-en-klare lijsten
shelf = Leerjaar of thema’s
shelf-year = Engels { $year }, { $youngest }–{ $oldest } jaar
shelf-topics = Thema’s om een taal te leren
school-year = Leerjaar { $year }
spelling = Spelling
spelling-british = Brits
spelling-american = Amerikaans
search-library = Zoek op jaar, patroon of thema
origin-england = Verplichte woorden in Engeland
origin-dolch = Dolch-woorden
add-ready-list = Toevoegen
in-your-lists = In je lijsten
library-credit = De zinnen en vertalingen komen van een model, dus lees een lijst eerst na. De verplichte woorden van Engeland: Crown copyright, Open Government Licence v3.0. De frequente woorden zijn van Edward Dolch.
find-words = Woorden vinden
fill-clues = Hints aanvullen
fill-clues-about = Ze komen van een model. Vink uit wat bij een andere betekenis hoort. Je eigen hints blijven staan.
clues-found = Hints gevonden: { $count } van { $all }.
clues-not-found = Er is er geen voor: { $words }.
clues-none-lacking = Elk woord heeft al een hint.

## The editor

paste = Typ of plak je woorden, één per regel
paste-example =
    vulkaan - een berg die vuur spuwt
    gletsjer - een rivier van ijs
choose-file = Bestand kiezen
remove-file = Bestand weghalen
file-kinds = of sleep het hierheen: Word, Excel, CSV, tekst, JSON, Quizlet, Anki en meer
file-and-text = De woorden in het vak komen bij die uit het bestand.
reading = De lijst wordt gelezen…
stop-reading = Stoppen met lezen
list-name = Naam van de lijst
save-list = Lijst opslaan
save-and-play = Opslaan en spelen
sheet = Blad
part-of-file = Deel
column-number = Kolom { $column }
column-name = Kolom ‘{ $column }’
role-reading = Uitspraak
role-note = Notitie
role-topic = Thema
role-ignore = Negeren
cell-in-row = Kolom { $column }, rij { $row }
row-doubtful-reading = Controleer het pinyin: elk karakter heeft een lettergreep met toon nodig.
played-as = Te raden: { $words }
row-left-out = Weggelaten: { $cause }.
added-to-list = Wat je hier typt, plakt of kiest, komt bij de lijst.
none = Geen
separator = Scheidingsteken
other-separator = Ander scheidingsteken
separator-tab = Tab
separator-comma = Komma
separator-semicolon = Puntkomma
separator-dash = Streepje
separator-colon = Dubbele punt
list-shape = Indeling
separator-space = Spatie
which-language = In welke taal zijn deze woorden? Voorlopig is het { $language }.
search-rows = Rijen doorzoeken
rows-found = { $count ->
    [one] { $count } woord
   *[other] { $count } woorden
} gevonden
show-more-rows = Meer tonen (nog { $count })
skip-table = Tabel overslaan
add-row = Rij toevoegen
swap-columns = Woorden en hints omwisselen
word-in-row = Woord { $row }
clue-in-row = Hint { $row }
reading-in-row = Uitspraak { $row }
note-in-row = Notitie { $row }
remove-row = Woord { $row } weghalen
restore-row = Woord { $row } terugzetten
row-problem = Dit is niet speelbaar: { $cause }.
row-repeated = Dit woord staat twee keer in de lijst. Alleen het eerste blijft.
mend-row = Rij { $row } verbeteren
parts-found = Deze lijst heeft { $count ->
    [one] { $count } deel
   *[other] { $count } delen
}: { $names }
save-parts = Opslaan als { $count ->
    [one] { $count } lijst
   *[other] { $count } lijsten
}
lists-saved = { $count ->
    [one] { $count } lijst staat
   *[other] { $count } lijsten staan
} bij je woordenlijsten.
word = Woord
preview = Voorbeeld
found-words = { $count ->
    [one] { $count } woord
   *[other] { $count } woorden
}
found-words-and-skipped = { $count ->
    [one] { $count } woord
   *[other] { $count } woorden
}, { $skipped ->
    [one] { $skipped } rij
   *[other] { $skipped } rijen
} overgeslagen

## Sharing

copy-link = Link kopiëren
share-about = De woorden zitten in de link zelf. Wie hem opent, speelt meteen.
assignment-name = Naam van de opdracht
due-date = Deadline (optioneel)
due-on = uiterlijk { $date }
words-set = Opgegeven woorden: { $count } van { $all }.
first-word = Vanaf woord
last-word = Tot en met woord
another-sample = Trek andere woorden
set-before = Al opgegeven uit deze lijst
collect-about = Elke leerling levert een link in die alleen jij kunt lezen. Het makkelijkst: maak een formulier met één vraag, laat de link daarin plakken en sleep het CSV-bestand naar Resultaten.
no-qr = Deze lijst is te lang voor een QR-code. Stuur de link, of gebruik ‘Eén bestand’.
no-link = Deze lijst is te lang voor een link, want die is maximaal 64 KB. Gebruik ‘Eén bestand’.
download-list = Bestand downloaden
challenge-about = Typ een woord dat iemand anders moet raden, hier of via een link. Wie je link beantwoordt met een woord voor jou, begint een duel.
play-here = Op dit apparaat spelen

## Reading a list

read-empty = Deze lijst is leeg. Typ of plak wat woorden, één per regel, of kies een ander bestand.
read-too-big = Dit bestand is groter dan het maximum van 10 MB. Kopieer alleen de woorden en hints en plak ze hier.
read-too-many = Deze lijst heeft meer dan het maximum van 20.000 woorden. Splits hem in kortere lijsten.
read-long-line = Regel { $line } is langer dan het maximum van 500 KB. Zet elk woord op een eigen regel, met hoogstens 60 tekens.
read-inflates = Dit bestand is uitgepakt groter dan het maximum van 32 MB of 400.000 cellen. Kopieer alleen de woorden en hints en plak ze hier.
read-too-many-letters = Deze woorden hebben meer dan het maximum van 96 verschillende letters nodig. Maak voor elke taal een lijst.
read-damaged = Dit bestand is beschadigd, onvolledig of vergrendeld. Open het en sla het opnieuw op, of kopieer de woorden en plak ze hier.
read-bad-json = Deze JSON heeft een fout in regel { $line }, zoals een komma te veel of een ontbrekend haakje. Verbeter die, of plak alleen de woorden.
read-picture = Dit is een afbeelding, en die kan het spel niet lezen. De meeste telefoons kunnen tekst uit een foto kopiëren: doe dat en plak hem hier.
read-pdf = Dit is een pdf, en die kan het spel niet lezen. Open hem, selecteer de woorden, kopieer ze en plak ze hier.
read-old-or-locked = Dit is een ouder Office-bestand (.doc of .ppt), of een met een wachtwoord. Sla het zonder wachtwoord op als .xlsx of .docx, of kopieer de woorden en plak ze hier.
read-document = Het spel kan dit soort bestand ({ $format }) niet lezen. Open het, kopieer de woorden en plak ze hier.
read-media = Dit is een opname of een video, en die kan het spel niet lezen. Typ de woorden, of plak ze hier.
read-no-list = Deze webpagina of dit XML-bestand bevat geen tabel of lijst met woorden. Zie je de woorden als je het opent, kopieer ze dan en plak ze hier.
skip-prose = het lijkt een opmerking bij de lijst
taken-no-clues = Er is geen kolom voor de hints gebruikt.
offer-no-clues = Geen hints gebruiken
taken-left-out = Rijen die op voorbeelden of opmerkingen lijken, zijn weggelaten. Te controleren rijen: { $rows }.
taken-kept-in = Sommige rijen wijken af van de rest en zijn misschien voorbeelden of opmerkingen. Te controleren rijen: { $rows }.
offer-left-out = Laat ze weg
offer-kept-in = Zet ze in de lijst
taken-block = Het bestand heeft meerdere delen, en je ziet nu het deel dat begint met ‘{ $text }’.
offer-block = Het deel dat begint met ‘{ $text }’
taken-every-block = Alle delen van het bestand zijn als één lijst gelezen.
offer-every-block = Alle delen samen
read-archive = Dit is een zipbestand of een ander ingepakt bestand. Pak het uit en kies de lijst die erin zit.
read-unknown = Dit is een onbekend soort bestand, zonder lijst die het spel kan lezen. Kopieer de woorden en plak ze hier.
skip-no-word = er staat niets in de kolom met woorden
skip-repeats = het woord staat al in rij { $row }
skip-title = dit lijkt een titel
skip-header = dit zijn de namen van de kolommen
skip-heading = dit lijkt een tussenkop
doubt-garbled = Sommige letters lijken al verminkt te zijn voordat de lijst hier kwam, zoals in ‘{ $line }’. Verbeter ze, of sla het origineel opnieuw op als ‘CSV UTF-8’.
doubt-encoding = Het bestand zegt niet hoe de letters zijn gecodeerd. Ziet ‘{ $line }’ er verkeerd uit, sla het dan opnieuw op als ‘CSV UTF-8’, of plak de woorden.
doubt-sheet = De werkmap heeft meerdere bladen, en je ziet nu ‘{ $name }’.
doubt-no-clue = { $count ->
    [one] Een rij zonder hint is als woord gelezen, maar kan een tussenkop zijn. Controleer rij { $rows }.
   *[other] Rijen zonder hint zijn als woorden gelezen, maar kunnen tussenkoppen zijn. Controleer de rijen { $rows }.
}
doubt-joined = { $count ->
    [one] Losse tekst is aan de hint ervoor toegevoegd. Controleer rij { $rows }.
   *[other] Losse tekst is aan de hints ervoor toegevoegd. Controleer de rijen { $rows }.
}
doubt-not-a-list = Weinig van deze regels lijken op een woord, of een woord met een hint. Zet elk woord op een eigen regel, met een streepje voor de hint.
doubt-slashes = Een schuine streep is gelezen als scheiding tussen twee items. Vervangt hij maar één woord van een uitdrukking, schrijf dan elke uitdrukking voluit. Te controleren rijen: { $rows }.
doubt-commas = Een woord met een komma wordt als één uitdrukking gespeeld. Zet “;” tussen de delen om ze apart te spelen. Te controleren rijen: { $rows }.
doubt-truths = { $count ->
    [one] Een spreadsheet heeft misschien een woord als ‘waar’ of ‘falsch’ veranderd in TRUE of FALSE. Controleer rij { $rows }.
   *[other] Een spreadsheet heeft misschien woorden als ‘waar’ of ‘falsch’ veranderd in TRUE of FALSE. Controleer de rijen { $rows }.
}
doubt-hidden-rows = { $count ->
    [one] Rij { $rows } is verborgen en is weggelaten.
   *[other] { $count } verborgen rijen zijn weggelaten: { $rows }.
}
doubt-hidden-columns = { $count ->
    [one] Een verborgen kolom is
   *[other] { $count } verborgen kolommen zijn
} weggelaten.
doubt-hidden-sheets = { $count ->
    [one] Een verborgen blad is
   *[other] { $count } verborgen bladen zijn
} weggelaten.
taken-whole-lines = Elke regel is als één uitdrukking gelezen.
taken-separator = De regels zijn gesplitst bij ‘{ $sign }’.
taken-every-cell = Elk item is als woord gelezen.
taken-title = ‘{ $text }’ is als titel van de lijst gelezen.
taken-header = ‘{ $text }’ is als koprij gelezen.
taken-listed = ‘{ $text }’ is als deel van de lijst gelezen.
taken-words = De woorden komen uit de kolom ‘{ $column }’.
taken-clues = De hints komen uit de kolom ‘{ $column }’.
taken-tabs = De regels zijn gesplitst bij de tabs.
taken-spaces = De regels zijn gesplitst bij de spaties.
taken-after-word = Elke regel is gesplitst waar het woord lijkt te eindigen.
taken-rows = Elke rij is als één item gelezen.
taken-two-lines = De hint van elk woord komt uit de regel eronder.
taken-columns = Elke kolom is als een lijst met woorden gelezen.
taken-side-by-side = De kolommen zijn gelezen als tabellen die naast elkaar staan.
offer-whole-lines = Lees elke regel als één uitdrukking
offer-separator = Splits de regels bij ‘{ $sign }’
offer-tabs = Splits de regels bij tabs
offer-spaces = Splits de regels bij spaties
offer-after-word = Splits elke regel na het woord
offer-rows = Lees elke rij als één item
offer-two-lines = Haal elke hint uit de volgende regel
offer-every-cell = Lees elk item als woord
offer-columns = Lees elke kolom als lijst
offer-side-by-side = Lees tabellen naast elkaar
offer-title = Maak er de titel van
offer-header = Maak er de koprij van
offer-listed = Zet het in de lijst
offer-words = Haal de woorden uit ‘{ $column }’
offer-clues = Haal de hints uit ‘{ $column }’

## Learn, for a teacher

column-days = Oefendagen

## Backups and embedding

backed-up-never = Je lijsten en resultaten staan alleen in deze browser, die ze kan wissen. Met een back-up zijn ze veilig; je importeert hem bij Instellingen in het spel.
backed-up-partly = Je lijsten of resultaten zijn veranderd sinds je laatste back-up, op { $date }.
backed-up-promised = Je lijsten en resultaten staan alleen in deze browser, die heeft beloofd ze te bewaren. Een back-up overleeft ook dit apparaat, en je importeert hem in de instellingen van het spel.
backup-offered = Op { $date } is een back-up van al je werk als download aangeboden. Deze pagina kan niet zien of hij is opgeslagen: zoek hem bij je downloads.
backup-offered-earlier = Je lijsten of resultaten zijn veranderd sinds er een back-up als download is aangeboden, op { $date }.
backup-saved = Al je lijsten en resultaten zijn op { $date } in een back-up opgeslagen.
back-up-now = Nu een back-up maken
work-at-risk = Deze browser kan je lijsten en resultaten zonder waarschuwing wissen. Bewaar een back-up op een veilige plek.
work-unsaved = Een deel van je werk kon niet worden opgeslagen en gaat verloren als je deze pagina verlaat. Een back-up bewaart het.
file-offer = Deze browser kan zelf een back-upbestand bijhouden, zodat je lijsten en resultaten hem overleven.
keep-file = Back-upbestand bijhouden
decline-file = Nee, bedankt
stop-file = Bestand niet meer bijwerken
resume-file = Back-upbestand bijwerken
file-kept = ‘{ $file }’ wordt bijgewerkt wanneer deze pagina open is.
file-paused = De browser heeft je toestemming nodig om ‘{ $file }’ weer bij te werken.
file-failed = ‘{ $file }’ kon niet worden geschreven. Misschien is het verplaatst, of is de schijf vol.
in-frame = Binnen de pagina van een andere site kan de browser je lijsten en resultaten weggooien. In een eigen tabblad heeft deze pagina een aparte, veiligere opslag: een back-up brengt je werk daarheen.
own-tab = In eigen tabblad openen
new-version = Er staat een nieuwe versie klaar.
embed-code = Insluitcode
embed-about = Plak dit in de HTML van je eigen pagina of cursus, dan speelt het spel daarin.
copy-embed-code = Insluitcode kopiëren

## A lesson as a file

exports = Zonder link
one-file = Eén bestand
one-file-about = Voor een gedeelde schijf of een USB-stick. Werkt zonder internet.
scorm-package = SCORM-pakket
scorm-package-about = Voor Moodle en andere leeromgevingen, die de score van elke leerling bijhouden.
pass-mark = Slaaggrens
file-language = Taal van de bestanden
scorm-package-without-teams = Voor Moodle en andere leeromgevingen. Die geven een score per leerling, dus er wordt zonder teams gespeeld.
worksheet = Werkblad
worksheet-about = Vragen, puzzels en kaartjes om af te drukken.
export-working = Het bestand wordt gemaakt…
export-not-fetched = Het bestand is niet gemaakt, want een deel van het spel kon niet worden gedownload. Controleer de verbinding, laad de pagina opnieuw en probeer het nog eens.
export-too-long = Het bestand is niet gemaakt, want de woorden en hints zijn samen groter dan het maximum van 2 MB. Splits de lijst.
export-too-many-words = Het pakket is niet gemaakt, want bij meer dan { $limit } woorden kan een leeromgeving niet onthouden waar een leerling is gebleven. Splits de lijst.
export-not-saved = De browser wilde het bestand niet opslaan.
export-lacks-coach = Het bestand heeft geen coach, want die kon niet worden gedownload. Wil je hem erbij, maak het bestand dan opnieuw als je online bent.
export-lacks-descriptions = Het bestand beschrijft de plaatjes niet voor schermlezers, want de beschrijvingen konden niet worden gedownload. Wil je ze erbij, maak het bestand dan opnieuw als je online bent.
export-needs-script = Dit is een woordspel, dat je niet in een voorbeeldweergave kunt spelen. Sla het bestand op en open het in een browser waarin JavaScript aanstaat.
export-play-online = Of speel het online

## A lesson on paper

worksheet-of = Werkblad bij ‘{ $list }’
worksheet-questions = Vragen
worksheet-bank = Keuzewoorden
worksheet-answers = Antwoorden
worksheet-cards = Woordkaartjes
print = Afdrukken
worksheet-settings = Les aanpassen
worksheet-cut-short = Alleen de eerste { $limit } woorden worden afgedrukt.
worksheet-no-code = Deze les is te lang voor een QR-code, dus het werkblad heeft er geen.
worksheet-name = Naam:
worksheet-task = Schrijf elk woord in de hokjes.
worksheet-scan = Scan en speel
look-cover = Kijk, dek af, schrijf, controleer
look-cover-task = Kijk naar het woord en zeg het. Dek het af en schrijf het op. Controleer dan.
word-search = Woordzoeker
word-search-task = Zoek alle woorden. Ze staan horizontaal, verticaal of schuin, nooit achterstevoren.
word-search-left-out = Weggelaten, omdat ze niet precies één keer in het rooster kunnen staan: { $words }.
crossword = Kruiswoordpuzzel
crossword-task = Los de hints op en schrijf in elk hokje één letter.
crossword-task-bare = Pas elk woord in het rooster. Tel eerst de letters.
crossword-left-out = Weggelaten, omdat ze niet met de andere te kruisen waren: { $words }.
across = Horizontaal
down = Verticaal
dictation-script = Dicteeblad
dictation-task = Lees elke regel voor en geef tijd om het woord op te schrijven.

## Fitting a lesson to a class

preset-legend = Hoe leerlingen spelen
preset-practice = Oefening
preset-practice-about = Elke leerling speelt alleen galgje, met de hints.
preset-test = Toets
preset-test-about = Elk woord wordt één keer getypt, bij de aanwijzing. De spelling moet precies kloppen.
preset-class-game = Klassikaal
preset-class-game-about = Party op één scherm: teams spelen om de beurt, of iedereen schrijft tegelijk.
team-count = Aantal teams
team-count-ask = Vragen bij de start
word-count = Aantal woorden
all-words = Alle ({ $count })
order = Volgorde
order-shuffled = Door elkaar
order-listed = Zoals in de lijst
accents = Accenten
accents-usual = Zoals gewoonlijk
accents-strict = Moeten kloppen
accents-loose = Maken niet uit
letter-case = Letters
letter-case-upper = Hoofdletters
letter-case-written = Zoals geschreven
given-legend = Meteen zichtbaar
give-first = Eerste letter
give-vowels = Klinkers
give-article = Lidwoord (de, le, der)
speak-each-word = Elk woord uitspreken, als dictee
tools-legend = Toegestane hulp
no-voice-here = Dit apparaat heeft geen stem voor { $language }.
voices-differ = Een apparaat zonder stem voor de taal toont de geschreven hint.
test-without-clues = Woorden zonder aanwijzing: { $count }. Ze worden voorgelezen. Een apparaat zonder stem toont ze eerst, en dat staat in het resultaat.
shared-clues = Woorden: { $words }. Vragen: { $questions }. Woorden met dezelfde aanwijzing zijn één vraag, en elk ervan is goed. Met een eigen aanwijzing wordt elk woord apart gevraagd.
long-link = Deze link heeft { $length } tekens. Google Classroom en andere diensten weigeren links van meer dan 2.000 tekens, en hij is te lang voor een QR-code. Stuur liever ‘Eén bestand’, hieronder.
results-can-be-forged = Wie het echt wil, kan resultaten vervalsen, dus gebruik ze om te oefenen, niet voor een cijfer.

## Finding, duplicating and combining lists

search-lists = Lijsten doorzoeken
searching-words = De woorden worden doorzocht…
lists-found = { $count ->
    [one] { $count } lijst
   *[other] { $count } lijsten
} gevonden
list-has-word = Bevat ‘{ $word }’
more-for-list = Meer
duplicate = Dupliceren
combine = Samenvoegen
combine-about = Vink de lijsten aan die in een nieuwe lijst moeten komen. Zelf blijven ze zoals ze zijn.
combine-lists = { $count ->
    [one] { $count } lijst
   *[other] { $count } lijsten
} samenvoegen
too-few-to-combine = Vink minstens twee lijsten aan om ze samen te voegen.
languages-differ = ‘{ $list }’ is in het { $language } en ‘{ $other }’ in het { $otherlanguage }. Je kunt alleen lijsten in dezelfde taal samenvoegen.

## Classes: groups of pupils

class = Klas
classes = Klassen
all-classes = Alle
no-class = Geen klas
file-under = Indelen bij
add-class = Klas toevoegen
edit-class = Klas bewerken
save-class = Klas opslaan
class-name = Naam van de klas
classes-about = Deel een lijst in bij een klas via ‘Meer’ bij die lijst. Elke klas onthoudt haar eigen teams en keuzes, en ‘Resultaten’ toont wie niet heeft ingeleverd.
register = Klassenlijst (optioneel)
register-example =
    Emma de Vries
    Bakker, Sem
register-about = Typ op elke regel een naam, of plak kolommen uit een spreadsheet. De klassenlijst blijft op dit apparaat en in je back-ups, en komt nooit in een link.
role-name = Naam
role-family-name = Achternaam
offer-pupil-a-cell = Elke cel als één leerling lezen
offer-pupil-a-line = Elke regel als één leerling lezen
remove-register-row = Rij { $row } verwijderen
restore-register-row = Rij { $row } terugzetten
register-size = { $count ->
    [one] { $count } leerling
   *[other] { $count } leerlingen
}
register-repeats = { $count ->
    [one] Deze naam staat er vaker in en telt één keer
   *[other] Deze namen staan er vaker in en tellen één keer
}: { $names }. Heten twee leerlingen hetzelfde, voeg dan iets toe om ze uit elkaar te houden.
remembered-for-class = Deze keuzes worden onthouden voor ‘{ $class }’.
class-unsaved = Niet opgeslagen: de opslag is geblokkeerd of vol.
class-missing = Die klas is er niet meer.
class-draft = Een klas die nog niet is opgeslagen.
class-deleted = ‘{ $class }’ is verwijderd. De woordenlijsten zijn er nog.
class-takes-paper-marks = De cijfers van de toetsen op papier worden mee verwijderd.
class-purged = ‘{ $class }’ en de klassenlijst zijn van dit apparaat gewist.
class-needs-name = Geef de klas een naam.
class-name-taken = Een andere klas heet al zo. Geef deze een eigen naam.
class-long-name = ‘{ $name }…’ is langer dan het maximum van 40 tekens.
class-too-big = De klassenlijst heeft meer dan het maximum van { $limit } leerlingen.

## Results: what pupils have handed in

results = Resultaten
see-results = Resultaten bekijken
all-results = Alle resultaten
results-of = Resultaten: { $list }
results-empty = Nog geen resultaten. Deel een lijst; leerlingen drukken op ‘Lever in’ en sturen je een link. Open die hier, of plak hem hierboven.
results-not-exams = Resultaten worden gecontroleerd door de zetten na te spelen, maar wie het echt wil, kan er een vervalsen. Ze zijn om te oefenen, niet voor een cijfer. Ze blijven in deze browser en staan in de back-up.
results-without-list = De lijst van deze les staat niet op dit apparaat, dus de woorden hebben hier geen hints.
pupils-handed-in = { $count ->
    [0] Nog niemand heeft iets ingeleverd.
    [one] { $count } leerling heeft ingeleverd.
   *[other] { $count } leerlingen hebben ingeleverd.
}
class-all-in = Iedereen in { $class } heeft ingeleverd.
class-absent = { $count ->
    [one] { $count } leerling in { $class } heeft
   *[other] { $count } leerlingen in { $class } hebben
} nog niets ingeleverd: { $names }.
not-handed-in = Niet ingeleverd
across-weeks = Voortgang
export-csv = CSV exporteren
results-file = { $list } resultaten
link-and-details = Link en gegevens
late = te laat
other-device = Resultaten lezen op een ander apparaat
key-about = Resultaten zijn verzegeld en alleen jouw sleutel opent ze. Open deze link op je andere apparaat, of scan de code, om de sleutel over te zetten. Een back-up bevat hem ook, met je lijsten en resultaten.
key-warning = Wie deze link heeft, kan de resultaten van je leerlingen lezen. Laat hem niet aan de klas zien.
key-added = Dit apparaat kan nu de resultaten van je leerlingen lezen.
key-not-saved = De sleutel voor de resultaten is niet opgeslagen, omdat de opslag van deze browser geblokkeerd of vol is. Maak een back-up voor je de pagina verlaat, anders zijn ze niet te lezen.
sealed-result = Een resultaat voor de leraar
sealed-about = Deze link moet worden geopend in de browser waarin de leraar het huiswerk heeft opgegeven. Hier is hij niet ingeleverd. Kopieer hem en stuur hem naar de leraar.
sealed-for-teacher = Ben jij de leraar? Plak hem daar in Resultaten, kies daar ‘Resultaten lezen op een ander apparaat’, of importeer hier je back-up.

## Adding results

paste-results = Plak de links, een chat of een e-mail
paste-results-example = Elke resultaatlink in de tekst wordt toegevoegd.
add-results = Resultaten toevoegen
choose-files = Bestanden kiezen
drop-results = Of sleep bestanden naar deze pagina.
scan-codes = Codes scannen
camera-about = Houd de code van elk resultaat voor de camera. Er wordt geen beeld bewaard of verstuurd.
camera-failed = De camera is niet te gebruiken. Sta hem toe voor deze site, die een https-adres nodig heeft, of plak de links.
results-added = { $count ->
    [one] { $count } resultaat is
   *[other] { $count } resultaten zijn
} toegevoegd.
results-fuller = { $count ->
    [one] { $count } resultaat is
   *[other] { $count } resultaten zijn
} aangevuld met het vervolg van de speelbeurt.
results-known = { $count ->
    [one] { $count } resultaat was
   *[other] { $count } resultaten waren
} er al.
results-not-saved = Deze resultaten zijn niet opgeslagen, want de opslag van deze browser is geblokkeerd of vol. Bewaar de links.
results-renamed = Verbeterde namen: { $count }.
results-stay-deleted = Resultaten die je had verwijderd en die verwijderd blijven: { $count }.
bring-back = Terughalen
results-refused = { $count ->
    [one] { $count } kon niet worden toegevoegd en staat hieronder.
   *[other] { $count } konden niet worden toegevoegd en staan hieronder.
}
result-refused = Er is niets veranderd: { $cause }.
result-refused-at = Weggelaten ({ $source }): { $cause }.
result-line = regel { $line }
result-sender = ‘{ $sender }’
fault-cut = de link is afgekapt, dus vraag er opnieuw om, of om het bestand
fault-sealed = het resultaat is alleen te lezen in de browser waarin het huiswerk is opgegeven, of in een met die sleutel
fault-altered = de link is onderweg veranderd of beschadigd, dus vraag er opnieuw om
fault-newer = de link komt uit een nieuwere versie van het spel, dus laad opnieuw om bij te werken en probeer hem nog eens
fault-impossible = het resultaat bevat zetten die volgens de regels niet kunnen, dus het is veranderd
fault-too-long = de link is groter dan het maximum van 64 KB, of 2 MB uitgepakt
fault-no-link = er is geen resultaatlink gevonden
fault-lesson-link = dat is de link naar een les, niet de link die ‘Lever in’ geeft
fault-zipped = het is een zip- of Office-bestand, dus pak het uit of plak de tekst
fault-too-big = het is groter dan het maximum van 10 MB
fault-unreadable = de browser kon het bestand niet lezen
fault-too-many = het maximum is 1.000 bestanden, 50 MB, 2.000 links of 100.000 woorden tegelijk, dus voeg de rest apart toe

## Who is who

names-to-match = { $count ->
    [one] { $count } naam
   *[other] { $count } namen
} om aan de klassenlijst te koppelen
who-is = Wie is ‘{ $name }’?
not-on-register = Niet op een klassenlijst
confirm-pupil = Bevestigen
pupil-of-class = { $name } ({ $class })
pupil-namesake = { $name } ({ $number })

## The table of results

results-table = Resultaten per leerling en woord
words-on-show = Getoonde woorden
words-from-to = { $first } t/m { $last }
column-pupil = Naam
column-attempt = Speelbeurt
column-handed-in = Ingeleverd
column-played = Gespeeld
column-size = Woorden
column-misses = Fouten
column-guesses = Pogingen
column-answer = Antwoord
cell-misses = { $count ->
    [one] { $count } fout
   *[other] { $count } fouten
}
cell-clue = met de hint
cell-coach = met de coach
cell-seen = eerst gezien
sign-wrong = Fout
sign-help = Hint of coach
pupil-score-later = daarna { $score }
attempt-number = Speelbeurt { $number }
attempt-handed-in = { $score }. Ingeleverd op { $time }.
pupil-given = Gegeven: { $letters }

## The hardest words

hardest-words = Moeilijkste woorden
no-hard-words = Geen enkel woord gaf problemen.
hard-not-found = niet zelf gevonden: { $count } van { $pupils }
hard-wrong = fout: { $count } van { $pupils }
reteach = Wat opnieuw aan bod moet komen
reteach-by-kind = Per soort fout
times-wrong = Foute antwoorden: { $count }
habit-replaces = ‘{ $wrote }’ in plaats van ‘{ $right }’
habit-leaves-out = ‘{ $letters }’ weggelaten
habit-adds = ‘{ $letters }’ te veel
habit-singles = Dubbele letter enkel geschreven
habit-doubles = Enkele letter verdubbeld

## The mark book

mark-book = Cijferlijst
mark-book-about = De eerste poging telt: groen vanaf 80%, geel vanaf 50%. Wat niet is ingeleverd, telt niet mee in het totaal.
mark-book-empty = Nog geen cijfers. Geef deze klas een opdracht of voeg een toets op papier toe.
mark-book-needs-register = Voeg de namen van de leerlingen aan deze klas toe.
mark-book-doubts = Bij ‘{ $name }’ ontbreken cijfers tot je zegt wie wie is.
mark-book-from = Vanaf
total-of = Totaal ({ $activity })
class-average = Klasgemiddelde
out-of = Maximum
no-mark = Geen cijfer
paper-test = Toets op papier
add-paper-test = Toets op papier toevoegen
paper-test-name = Naam van de toets
paper-test-about = Cijfers worden bewaard terwijl je typt. Laat het veld leeg bij wie afwezig was.
paper-test-unsaved = Niet bewaard: de opslag is geblokkeerd of vol. Exporteer de cijferlijst om ze te houden.
paper-test-bad-mark = Niet bewaard: vul een heel getal van 0 tot { $most } in.
paper-test-bad-size = Niet bewaard: het maximum is een heel getal van { $least } tot { $most }.
reports = Bladen voor ouders
report-latest = De laatste { $shown } van { $all } staan hier. De totalen tellen ze allemaal.
report-mistakes = Terugkerende fouten
report-words = Woorden om te oefenen

## Deleting results

delete-results = Deze resultaten verwijderen
delete-assignment = Deze opdracht verwijderen
assignment-deleted = De opdracht ‘{ $name }’ is verwijderd.
delete-attempt = Speelbeurt { $number } verwijderen
results-deleted = { $count ->
    [one] { $count } resultaat van ‘{ $list }’ is
   *[other] { $count } resultaten van ‘{ $list }’ zijn
} verwijderd.
deleted-results = Verwijderde resultaten, 30 dagen bewaard
purge-results-warning = Dit wist alle verwijderde resultaten, en dat kun je niet terugdraaien.
purge-results = Definitief wissen

### Pictures. The build serves these apart, when a picture is first shown.

picture-descriptions =
    🐕 Een huisdier dat blaft en kwispelt
    🐈 Een huisdier dat spint en miauwt
    🐎 Een groot dier met manen, waarop je kunt rijden
    🐄 Een boerderijdier dat loeit en melk geeft
    🐖 Een roze boerderijdier dat knort
    🐑 Een wollig boerderijdier dat blaat
    🐐 Een boerderijdier met hoorns en een sikje
    🐇 Een huppelend dier met lange oren
    🐁 Een klein piepend diertje met een lange dunne staart
    🐹 Een klein harig huisdier dat zijn wangen volpropt
    🐿️ Een klimmer met een pluimstaart en een nootje
    🦔 Een stekelig diertje dat zich oprolt tot een bal
    🦇 Een harige nachtvlieger die ondersteboven slaapt
    🦊 Een sluw rood dier met spitse oren
    🐺 Een grijs wild dier dat huilt en in een roedel leeft
    🐻 Een groot bruin harig dier dat dol is op honing
    🦌 Een schuw bosdier met een gewei
    🐗 Een borstelig wild dier met een snuit en slagtanden
    🐒 Een speelse boomklimmer met een lange krulstaart
    🦍 De grootste mensaap, die op zijn borst trommelt
    🦁 Een brullende jager met gouden manen
    🐅 Een grote oranje jager met zwarte strepen
    🐆 Een grote gele jager met zwarte vlekken
    🦓 Een Afrikaans dier met zwarte en witte strepen
    🦒 Het dier met de langste nek
    🐘 Een enorm grijs dier met een slurf
    🦏 Een zwaar grijs dier met een punt op zijn snuit
    🦛 Een enorm Afrikaans dier dat in rivieren ligt
    🐪 Een woestijndier met een bult
    🦙 Een wollig dier uit de Andes met een lange nek
    🐼 Een zwart-wit dier dat bamboe eet
    🐨 Een slaperige grijze boomklimmer uit Australië
    🦘 Een springend dier met een buidel
    🐸 Een groen dier in de sloot dat springt en kwaakt
    🐊 Een lang reptiel in de rivier met happende kaken
    🐢 Een traag reptiel met een pantser op zijn rug
    🦎 Een klein, snel reptiel met vier poten
    🐍 Een lang, sissend reptiel zonder poten
    🐦 Een kleine zanger met veren die een nest bouwt
    🐔 Ze tokt op de boerderij en legt eieren
    🐓 Hij kraait op de boerderij als de zon opkomt
    🐤 Donzig, geel en net uit het ei
    🦃 Hij klokt op de boerderij en heeft een waaier van staartveren
    🦆 Ze kwaakt en waggelt bij de vijver
    🦢 Ze glijdt over het meer, wit met een lange gebogen hals
    🕊️ Een witte vogel die koert, het teken van vrede
    🦅 Een grote zwevende jager met een kromme snavel
    🦉 Hij heeft grote ronde ogen en roept ’s nachts oehoe
    🦜 Hij heeft bonte veren en praat je na
    🦚 Hij pronkt met een enorme blauwgroene staart
    🐧 Een zwart-witte zwemmer die over het ijs waggelt
    🦋 Een insect met grote kleurige vleugels
    🐛 Een lang, zacht beestje dat blaadjes eet en later vleugels krijgt
    🐜 Een piepklein, ijverig insect dat in een rij loopt
    🐝 Een gestreept, zoemend insect dat bloemen bezoekt
    🐞 Een rond rood insect met zwarte stippen
    🦗 Een springend insect dat ’s nachts tjirpt
    🦟 Een dun, zoemend insect met een prik die jeukt
    🕷️ Ze heeft acht poten en maakt een web
    🦂 Hij heeft scharen en een stekel aan zijn kromme staart
    🐌 Een trage, slijmerige kruiper met een huisje op zijn rug
    🐟 Hij zwemt met vinnen en ademt met kieuwen
    🐋 Het grootste dier in de oceaan
    🐬 Een slimme, speelse zwemmer die springt en klikt
    🦈 Een jager in zee met een puntige vin en scherpe tanden
    🐙 Een zachte zwemmer met acht armen
    🦑 Een lange, zachte zwemmer met tien armen
    🦀 Hij heeft scharen en loopt zijwaarts
    🦞 Een lang rood zeedier met twee grote scharen
    🦐 Een kleine, kromme roze zwemmer met lange voelsprieten
    🐚 Een hard, leeg huisje dat je op het strand vindt
    🌊 Water dat omhoogkomt, omkrult en breekt
    🏝️ Een stuk grond met overal water eromheen
    ⚓ Een zware haak die een boot op zijn plek houdt
    🌳 Een hoge plant met een stam en takken
    🌴 Een hoge tropische plant met lange bladeren bovenin
    🍁 Het groeit aan een takje en valt in de herfst
    🌼 Je plukt haar in de wei en zet haar in een vaas
    🌹 Een geurige rode bloem met doorns
    🌷 Een lentebloem als een kelk, die uit een bol groeit
    🌻 Een heel hoge plant met een gele kop vol pitten
    💐 Bloemen, samengebonden als cadeau
    🌵 Een stekelige plant van droge plekken
    🍄 Een steel met een gestippelde hoed, in het bos
    ⛰️ Een heel hoge, rotsige top
    🌋 Een berg die lava spuwt
    🏜️ Een heet, droog land vol zand
    🔥 Hete oranje vlammen
    💧 Eén klein bolletje water
    ☀️ Ze schijnt overdag aan de hemel
    🌙 Ze schijnt ’s nachts, soms rond en soms smal
    ⭐ Ze fonkelt ’s nachts, en je tekent haar met vijf punten
    ☄️ Een klomp ijs met een gloeiende staart, ver in de ruimte
    ☁️ Een donzige witte vorm die door de lucht drijft
    🌧️ Water dat uit de lucht valt
    ⚡ Een zigzagflits bij onweer
    🌈 Een halve cirkel van zeven kleuren in de lucht
    🌪️ Een razende, draaiende slurf van lucht
    ❄️ Een klein kristal met zes armen dat in de winter valt
    ☃️ Een koude witte figuur met een wortel als neus
    🌡️ Hij laat zien hoe warm of koud het is
    🚀 Ze wordt de ruimte in geschoten
    🛰️ Een apparaat dat om de aarde draait
    🍎 Een ronde, knapperige rode vrucht met een klokhuis
    🍐 Een groene vrucht, smal van boven en breed van onderen
    🍌 Een lange, kromme gele vrucht
    🍋 Een zure gele vrucht
    🍊 Een kleine, zoete citrusvrucht die je makkelijk pelt
    🍇 Kleine paarse vruchten in een tros
    🍓 Een rode zomervrucht met zaadjes aan de buitenkant
    🍒 Twee kleine rode vruchten met een pit, aan steeltjes
    🍉 Een enorme groene vrucht, rood vanbinnen met zwarte pitjes
    🍈 Een grote, ronde, lichtgroene vrucht met een netje op de schil
    🍍 Een stekelige tropische vrucht met een kroon van bladeren
    🥭 Een sappige tropische vrucht met een grote platte pit
    🥝 Een harige bruine vrucht, felgroen vanbinnen
    🥥 Een harde, harige bruine vrucht, wit vanbinnen
    🥑 Een romige groene vrucht met één grote ronde pit
    🍅 Een zachte rode vrucht waar ketchup van wordt gemaakt
    🥔 Een bruine knol waar je puree en friet van maakt
    🥕 Een lange oranje groente die in de grond groeit
    🌽 Rijen gele korrels aan een kolf
    🥒 Een lange, frisse groene groente voor in de salade
    🥦 Een groene groente die op een boompje lijkt
    🥜 Nootjes die onder de grond groeien, met twee in een dop
    🌰 Een glanzende bruine noot die je in de winter poft
    🍞 Het komt van de bakker, en je snijdt het in sneetjes
    🥐 Een krom Frans broodje van bladerdeeg
    🧀 Een gele punt met gaten, gemaakt van melk
    🥚 Een kip legt het
    🥛 Een witte drank van de koe
    🥩 Een rauwe rode lap van de slager
    🍚 Kleine witte korrels in een kom
    🍝 Lange, dunne slierten pasta
    🍕 Een punt plat Italiaans deeg met van alles erop
    🍔 Een gegrilde schijf gehakt op een rond broodje
    🥪 Twee sneetjes met beleg ertussen
    🥗 Een kom rauwe blaadjes en groenten
    🧂 Witte korreltjes die je over je eten strooit
    🎂 Iets lekkers voor je verjaardag, met kaarsjes erop
    🥧 Rond, plat gebak met vulling, bekend uit Limburg
    🍪 Iets kleins, plats en knapperigs voor bij de thee
    🍩 Een zoete gefrituurde ring met glazuur
    🍦 Een koude, zoete krul in een hoorntje
    🍫 Een zoete bruine reep van cacao
    🍬 Iets zoets in een gedraaid papiertje
    🍭 Iets zoets op een stokje om aan te likken
    👁️ Je ziet ermee
    👂 Je luistert ermee
    👃 Je ruikt ermee
    👄 Je eet en praat ermee
    👅 Je proeft en likt ermee
    🦷 Hij is hard en wit, en je bijt ermee
    ✋ Er zitten vier vingers en een duim aan
    🦵 Een lang lichaamsdeel met een knie
    🦶 Hij heeft een hiel en vijf tenen
    🦴 Eén stuk van een skelet
    🧠 Je denkt ermee
    ❤️ Het klopt in je borst en is het teken van liefde
    👶 Een kind dat nog niet kan lopen of praten
    👦 Een kind dat later een man wordt
    👧 Een kind dat later een vrouw wordt
    👕 Een katoenen truitje met korte mouwen
    👖 Stevige blauwe kleding van denim, met twee pijpen
    👗 Een bovenstuk en een rok in één
    🧥 Je trekt hem over je kleren aan als je naar buiten gaat
    🧣 Een lange wollen strook voor om je nek
    🧤 Een paar dat je vingers warm houdt
    🧦 Een zacht paar voor je voeten
    👞 Hij heeft een zool en veters
    👒 Hij heeft een rand en geeft je hoofd schaduw
    🧢 Een zacht hoofddeksel met een klep
    👔 Een strook stof die je onder een kraag knoopt
    👓 Twee glazen in een montuur, om beter te zien
    💍 Een gouden bandje voor om je vinger
    ⌚ Het wijst de tijd aan op je pols
    👜 Ze heeft twee hengsels, en er gaan sleutels en geld in
    ☂️ Je klapt hem boven je hoofd open om droog te blijven
    🚪 Je doet hem open om een kamer in te gaan
    🔑 Je draait hem om in een slot
    🛏️ Je slaapt erin
    🚿 Hij sproeit water waaronder je je wast
    🛁 Je vult hem met warm water en gaat erin liggen
    🚽 Je gaat erop zitten om te plassen en trekt daarna door
    🧽 Een zacht blok vol gaatjes, voor de afwas
    🧹 Je veegt er de vloer mee
    🧺 Een gevlochten bak met hengsels
    🥄 Je eet er soep mee
    🕯️ Een staaf van was met een vlammetje
    💡 Een glazen peertje dat licht geeft
    🔦 Je neemt hem mee om in het donker te schijnen
    🔋 Er zit stroom in voor je speelgoed
    ⏰ Hij rinkelt als je moet opstaan
    ☎️ Hij rinkelt als iemand je belt
    📺 Een scherm om programma’s op te kijken
    📷 Je maakt er foto’s mee
    🔨 Gereedschap om op spijkers te slaan
    🔧 Gereedschap om bouten vast te draaien
    🧵 Een dunne draad op een klosje, om mee te naaien
    ✉️ Een papieren hoes om een brief in te posten
    📦 Een dichtgeplakte doos die met de post komt
    📰 Grote bedrukte bladen met het nieuws van vandaag
    🎒 Je draagt er je boeken in op je rug, naar de klas
    📖 Het heeft bladzijden om te lezen
    📓 Het heeft lege bladzijden voor je sommen en zinnen
    ✏️ Je schrijft ermee, en je kunt het uitgummen
    🖊️ Je schrijft ermee met inkt
    🖌️ Een schilder doopt de haren ervan in de verf
    🖍️ Een staafje gekleurde was om mee te tekenen
    📏 Je meet ermee en trekt er rechte lijnen mee
    ✂️ Twee mesjes om papier mee te knippen
    📎 Een gebogen ijzerdraadje dat blaadjes bij elkaar houdt
    📅 Je ziet er de dagen en maanden op
    💼 Een plat koffertje met een handvat, voor naar kantoor
    🗺️ Een tekening die laat zien waar plaatsen liggen
    🧭 De naald wijst naar het noorden
    🧮 Een rekje met schuifkralen om mee te rekenen
    💻 Een apparaat met een scherm, voor werk en spelletjes
    ⌨️ Rijen knopjes om mee te typen
    🖨️ Een apparaat dat je werk op papier zet
    🔬 Hij laat piepkleine dingen groot lijken
    🔭 Je kijkt erdoor naar de planeten
    🧲 Hij trekt ijzer aan
    🚗 Een gezin rijdt erin op vier wielen
    🚌 Hij brengt veel mensen over de weg, van halte naar halte
    🚚 Een groot voertuig dat spullen over de weg vervoert
    🚑 Hij brengt zieke mensen met loeiende sirene naar het ziekenhuis
    🚜 Een boerderijvoertuig met enorme achterwielen
    🏍️ Hij heeft twee wielen, gaat hard en ronkt luid
    🚲 Hij heeft twee wielen en trappers
    🚆 Hij vervoert mensen over rails
    ⛵ De wind duwt hem over het water
    🛶 Een smal bootje waarin je peddelt
    🚢 Een enorm vaartuig dat de oceaan oversteekt
    ✈️ Het heeft vleugels en motoren en brengt mensen door de lucht
    🚁 Hij vliegt met draaiende wieken bovenop
    🧳 Je pakt er je kleren in als je op reis gaat
    🏠 Een gebouw waar een gezin woont
    🏫 Een gebouw waar kinderen leren
    🏥 Een gebouw waar dokters en verpleegkundigen werken
    🏭 Een gebouw met schoorstenen, waar dingen worden gemaakt
    🏟️ Een sportveld met tribunes eromheen
    🌉 Je loopt of rijdt erover naar de overkant van het water
    ⛲ Ze spuit water in een park of op een plein
    ⛺ Een huisje van doek om in te kamperen
    ⚽ Een rond ding waar je tegen schopt
    🏀 Een sport waarbij je dribbelt en door een ring gooit
    🏐 Een teamsport waarbij je met je handen over een hoog net smasht
    ⚾ Een Amerikaanse sport met een knuppel en homeruns
    🎾 Een racketsport die op Wimbledon wordt gespeeld
    🏸 Een racketsport met een shuttle
    🎳 Een spel waarbij je tien kegels omgooit
    🎿 Twee lange latten onder je voeten, in de sneeuw
    🛷 Je zit erop om van een besneeuwde heuvel te glijden
    🛹 Een plank op vier wieltjes, voor trucs
    🏆 Een gouden beker met twee oren
    🏅 Een winnaar draagt hem om de nek
    🎲 Een kubus met stippen, die je gooit bij spelletjes
    🎈 Je blaast hem op voor een feestje, en hij kan knappen
    🎁 Een ingepakte verrassing met een strik
    🎆 Knallen en felle kleuren in de nachtelijke lucht
    🎸 Je tokkelt op de zes snaren
    🎻 Je bespeelt haar met een strijkstok, onder je kin
    🎹 Een instrument met zwarte en witte toetsen
    🎺 Een koperen blaasinstrument met drie ventielen
    🎷 Een gebogen gouden instrument dat je in jazz hoort
    🥁 Je slaat erop met stokken
    🔔 Ze zwaait heen en weer en doet bim-bam
    🎤 Een zanger houdt hem vast om harder te klinken
    🎧 Je draagt hem over je oren om te luisteren
    📻 Een kastje met een antenne waar liedjes en gepraat uit komen
    🤴 De zoon van een koning
    👸 De dochter van een koning
    👑 Een koning of koningin draagt hem
    🏰 Een stenen huis met torens, voor een koning
    🛡️ Een ridder houdt het omhoog om een klap op te vangen
    🐉 Een monster met schubben dat vuur spuwt
    🦄 Een toverpaard met een punt op zijn hoofd
    🧚 Een klein toverwezen met vleugels
    👻 Een witte gedaante die door een huis zweeft en boe roept
    🤖 Een machine die beweegt als een mens
    🤡 Een grappenmaker in het circus met een rode neus
