### Hangman in German. Model-translated from en.ftl.

## Why something cannot be played. Each is a clause, which follows a colon.

word-no-letters = es hat keine Buchstaben zum Raten
word-too-long = es ist länger als die erlaubten 60 Zeichen
word-no-alphabet = das Spiel braucht ein Alphabet und hat keines für { $script ->
    [Orya] die Odia-Schrift
    [Sinh] die singhalesische Schrift
    [Tibt] die tibetische Schrift
    [Mymr] die birmanische Schrift
    [Khmr] die Khmer-Schrift
    [Ethi] die äthiopische Schrift
    [Syrc] die syrische Schrift
    [Thaa] die Thaana-Schrift
    [Cher] die Cherokee-Schrift
    [Cans] die kanadische Silbenschrift
    [Mong] die mongolische Schrift
    [Tfng] die Tifinagh-Schrift
   *[other] diese Schrift
} („{ $letter }“)
word-no-reading = chinesische Zeichen und Kanji haben kein Alphabet, daher braucht „{ $character }“ seine Lesung in Pinyin oder Kana
pinyin-not-downloaded = Das Pinyin für diese Zeichen konnte nicht geladen werden.
answer-in-pinyin = Zeichen oder Pinyin: ā oder a1
reading-of-characters = Lesung (Pinyin oder Kana)
entry-long-clue = der Hinweis oder die Notiz ist länger als die erlaubten 300 Zeichen
list-too-many = die Liste hat mehr als die erlaubten 20.000 Einträge
list-long-name = der Name ist länger als die erlaubten 40 Zeichen
list-bad-entry = „{ $word }“ ist nicht spielbar: { $cause }
setup-no-words = es gibt keine Wörter zum Spielen
setup-bad-word = ein Wort ist nicht spielbar: { $cause }
setup-lives = eine Runde hat 1 bis 20 Leben
setup-boards = eine Runde hat 1 bis 16 Tafeln
setup-players = ein Spiel hat 1 bis 40 Mitspielende
setup-language = das Spiel hat kein Alphabet für diese Sprache
setup-keys = die Wörter haben mehr als die erlaubten 96 verschiedenen Buchstaben
setup-unspellable = ein Wort hat einen Buchstaben ohne Taste
setup-no-randomness = das System kann keine Zufallszahlen erzeugen

## Picture words

picture-words = Bildwörter
clues = Hinweise
clues-translation = Übersetzung
clues-both = Beides
clue-language = Sprache der Hinweise
clue-picture = Bild: { $description }.
clue-picture-undescribed = Ein Bild ohne Beschreibung.
topic-animals = Tiere
topic-birds = Vögel
topic-bugs = Krabbeltiere
topic-sea = Das Meer
topic-nature = Pflanzen und Natur
topic-sky = Himmel und Wetter
topic-fruit = Obst und Gemüse
topic-food = Essen
topic-body = Mensch und Körper
topic-clothes = Kleidung
topic-home = Zu Hause
topic-school = Schule und Büro
topic-travel = Reisen und Orte
topic-play = Sport und Spiel
topic-music = Musik
topic-stories = Geschichten

## Why the solver has no answer. Each is a clause, which follows a colon.

solver-error-language = der Coach kennt diese Sprache nicht
solver-error-asset = die Datei des Coachs ist beschädigt
solver-error-sight = diese Tafel kann in keinem Spiel vorkommen

## Loading. The build writes these into the pages.

title = Galgenraten
description = Galgenmännchen spielen: Klassisch, Unbegrenzt oder als Party, mit Tageswort und eigenen Wortlisten. Ohne Konto, Werbung und Tracking.
skip-to-content = Zum Inhalt springen
loading = Das Spiel wird geladen…
loading-slow = Das dauert ziemlich lange.
needs-script = Galgenraten braucht JavaScript
needs-script-help = Schalte JavaScript für diese Seite ein und lade sie neu.
load-failed = Das Spiel konnte nicht geladen werden
load-failed-help = Prüfe die Verbindung. Galgenraten braucht außerdem einen Browser mit WebAssembly.
crashed = Etwas ist schiefgegangen
crashed-help = Das Spiel ist abgestürzt. Lade neu, dann geht es nach deinem letzten Zug weiter.
reload = Neu laden

## Punctuation

list-separator = ,{ " " }
sentence = { $text }.
labelled = { $label }: { $text }
word-note = ({ $note })
dated = { $name } · { $date }

## Buttons anywhere

ok = OK
cancel = Abbrechen
close = Schließen
dismiss = Ausblenden
try-again = Erneut versuchen
undo = Rückgängig
start = Starten
share = Teilen
link = Link
working = Einen Moment…
more-options = Weitere Optionen

## The header

new-game = Neues Spiel
daily-word = Tageswort
word-lists = Wortlisten
statistics = Statistik
settings = Einstellungen
help = Hilfe
full-screen = Vollbild
interface-language = Menüsprache
language-failed = Diese Sprache konnte nicht geladen werden. Prüfe die Verbindung und wähle sie noch einmal.

## Names of choices, players and games

rules-classic = Klassisch
rules-unlimited = Unbegrenzt
rules-party = Party
about-classic = Errate das Wort, bevor dir die Leben ausgehen.
about-unlimited = Ohne Leben: Errate 1 bis 16 Wörter mit wenigen Versuchen.
about-party = Ratet reihum. Wer das Wort löst, bekommt den Punkt.
view-board = Tafel
view-dialogs = Seitendialoge
view-native = Browserdialoge
picture-gallows = Galgen
picture-balloons = Ballons
picture-snowman = Schneemann
picture-sunset = Sonnenuntergang
theme-system = Wie das Gerät
theme-light = Hell: Tinte auf Papier
theme-dark = Dunkel: Kreide auf der Tafel
layout-alphabetical = ABC
layout-qwerty = QWERTY
layout-azerty = AZERTY
layout-qwertz = QWERTZ
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
computer = Computer
computer-easy = Computer (leicht)
computer-medium = Computer (mittel)
computer-hard = Computer (schwer)
player-number = Spieler { $number }
unnamed-list = Meine Wörter
daily-number = Tageswort { $number }
archive-number = Archivwort { $number }
practice-of = Nicht gelöste Wörter: { $list }
challenge-heading = Herausforderung
evil-game = { $game } · Fies
board-number = Tafel { $number }

## The table

game = Spiel
letters = Buchstaben
words = Wörter
players = Mitspielende
standings = Endstand
to-play = am Zug
solved = gelöst
missed = daneben
missed-hint = daneben, { $hint }
secret-word = Gesuchtes Wort
guess-field = Buchstaben raten
repeat = Spielstand ansagen
progress = { $done } von { $all }
lives-count = { $count ->
    [one] { $count } Leben
   *[other] { $count } Leben
}
guesses-noun = { $count ->
    [one] Versuch
   *[other] Versuche
}
boards-solved = { $solved } von { $all } gelöst
picture-stage = { $picture }: { $misses } von { $lives } Leben verloren
picture-won = { $picture }: Ende gut, alles gut
key-hit = { $letter }, im Wort
key-miss = { $letter }, nicht im Wort
key-miss-hint = { $letter }, nicht im Wort, { $hint }

## Tools

solve = Lösen
clue = Hinweis
coach = Coach
give-up = Aufgeben
skip = Passen
reveal = Zeigen
end-game = Ende
next-word = Nächstes Wort
play-again = Noch einmal
play-on = Weiterspielen
play-today = Heutiges Wort spielen
recap = Rückblick
lesson-recap = Rückblick auf die Lektion
review = Analyse
dodges = Ausweichtricks
keep-list = Liste behalten
say-it = Vorsprechen
continue-in = Ansicht wechseln:
next-in = Ansicht fürs nächste Spiel:
next-daily = Nächstes Wort in { $time }
whole-word = Ganzes Wort
solve-cost = Das zählt als ein Versuch, und ein falsches Wort ist ein Fehler.
guess = Raten

## Announcements

blank = Lücke
space = Leerzeichen
hyphen = Bindestrich
apostrophe = Apostroph
round-letters = { $count ->
    [one] { $count } Buchstabe.
   *[other] { $count } Buchstaben.
}
round-words = { $count ->
    [one] { $count } Wort.
   *[other] { $count } Wörter.
}
guesses-so-far = { $count ->
    [one] Bisher { $count } Versuch.
   *[other] Bisher { $count } Versuche.
}
guesses-made = { $count ->
    [one] { $count } Versuch.
   *[other] { $count } Versuche.
}
lives-left = { $count ->
    [one] Noch { $count } Leben.
   *[other] Noch { $count } Leben.
}
turn = Du bist dran, { $player }.
score = { $player } { $score }
scores = Punktestand: { $scores }.
no-misses = Keine Fehler.
misses = Daneben: { $guesses }.
miss-with-hint = { $guess } ({ $hint })
hint-closer = näher bei { $letter }
hint-both-sides = beide Seiten
played-hit = { $guess }, { $count }-mal gefunden.
played-word = { $guess }, aufgedeckte Buchstaben: { $count }.
played-miss = { $guess }, nicht im Wort.
played-miss-hint = { $guess }, nicht im Wort, { $hint }.
played-miss-all = { $guess }, in keinem Wort.
played-wrong-word = { $guess }, nicht das gesuchte Wort.
board-hit = { $count }-mal gefunden; { $mask }.
board-solved = { $count }-mal gefunden; gelöst, { $word }.
board-miss = nichts.
board-miss-hint = nichts; { $hint }.
clue-is = Hinweis: { $clue }
undone = Zurückgenommen.
fetching = Die Wörter werden geladen…
thinking = Der Coach überlegt…
computers-turn = Einen Moment: Der Computer ist dran.
advice-by-words = { $count ->
    [1] Versuch es mit { $letter }. { $letter } steckt im einzigen passenden Wort, das ich kenne.
   *[other] Versuch es mit { $letter }. { $letter } steckt in { $chance } % der { $count } passenden Wörter.
}
advice-by-spelling = Versuch es mit { $letter }. Ich kenne kein passendes Wort. Der Schreibweise nach hat { $letter } eine Chance von etwa { $chance } %.
advice-by-word = Versuch es mit { $letter }. Ich kenne diesen Ausdruck nicht und gehe Wort für Wort vor: { $letter } hat eine Chance von etwa { $chance } %.
refused-not-a-letter = Ungültiger Versuch: Tippe einen Buchstaben von { $first } bis { $last }.
refused-already-guessed = { $letter } hast du schon geraten.
refused-foreign-word = Ungültiges Wort: Einen der Buchstaben gibt es auf den Tasten nicht.
refused-wrong-length = Ungültiges Wort: Die Zahl der Buchstaben stimmt nicht.
refused-already-tried = Dieses Wort hast du schon versucht.
refused-round-over = Diese Runde ist vorbei.
no-guesses = Du hast noch nicht geraten, also bleibt die Runde offen.

## Results

result-won = Gewonnen!
result-lost = Keine Leben mehr: Du hast verloren.
result-round-won = Die Runde geht an { $player }!
result-computer-won = Der Computer hat es erraten.
result-stumped = Du hast den Computer ausgetrickst!
result-revealed = Aufgedeckt.
result-gave-up = Du hast nach { $count ->
    [one] { $count } Versuch
   *[other] { $count } Versuchen
} aufgegeben.
result-solved = { $word } in { $guesses ->
    [one] { $guesses } Versuch
   *[other] { $guesses } Versuchen
}, mit { $misses ->
    [one] { $misses } Fehler
   *[other] { $misses } Fehlern
}.
result-all-solved = Alles gelöst in { $count ->
    [one] { $count } Versuch
   *[other] { $count } Versuchen
}.
result-answer = { $count ->
    [one] Das Wort war { $words }.
   *[other] Die Wörter waren { $words }.
}
result-clue-used = Mit Hinweis.
result-no-clue = Ohne Hinweis.
result-coach-used = Mit Hilfe vom Coach.
result-champion = Spiel vorbei: Sieg für { $player } mit { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkten
}!
result-tie = Spiel vorbei: { $count } Mitspielende liegen mit { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkten
} gleichauf.
share-solved = Galgenraten, Tageswort { $number }: gelöst, { $lives } von 5 Leben übrig.
share-unsolved = Galgenraten, Tageswort { $number }: nicht gelöst.
share-streak = Das sind { $count } Tage in Folge.
share-archive = Aus dem Archiv.
practise = Nicht gelöste Wörter üben

## Reviews

board = Tafel
verdict-skill = Können
verdict-luck = Glück
verdict-bad-luck = Pech
verdict-long-shot = Gewagt
review-summary = Gut gewählt: { $sound } von { $all }. Du hattest { $lucky ->
    [one] einmal
   *[other] { $lucky }-mal
} Glück und { $unlucky ->
    [one] einmal
   *[other] { $unlucky }-mal
} Pech.
review-hit = { $guess } hatte eine Chance von { $chance } % und war ein Treffer.
review-missed = { $guess } hatte eine Chance von { $chance } % und ging daneben.
review-none-fitted = Der Coach kannte kein passendes Wort und ging nach der üblichen Schreibweise.
review-words = Bekannte Wörter, die passen: vorher { $before }, nachher { $after }.
review-agrees = Der Coach sieht es genauso.
review-would-play = Der Coach hätte { $letter } gewählt ({ $chance } %).
dodge-summary = Es hatte anfangs { $words ->
    [one] { $words } Wort
   *[other] { $words } Wörter
} zur Auswahl und wich { $times ->
    [one] { $times }-mal
   *[other] { $times }-mal
} aus.
dodge-dropped = Es verwarf „{ $word }“, damit du danebenliegst, und behielt { $after } von { $before } Wörtern.
dodge-kept = Es behielt { $after } von { $before } Wörtern.
dodge-cornered = Es saß in der Falle: Nur ein Wort war übrig.

## Dialogs. Programs read the English ones, so their spaces and line breaks must stay as they are.

your-answer = Deine Antwort
talk-welcome-classic =
    Willkommen beim Galgenraten!
    Errate das gesuchte Wort, Buchstabe für Buchstabe.
talk-secret-word = Wort: { $mask }
talk-letters-guessed = Geratene Buchstaben: { $letters }
talk-next-guess =
    Übrige Leben: { $lives }
    Nächster Versuch:
talk-yes = Ja!
talk-nope = Leider nein!
talk-hint = Richtungstipp: { $hint }.
talk-you-win = GLÜCKWUNSCH! DU HAST GEWONNEN!
talk-you-lose = Leider verloren. Das Wort war: { $word }
talk-welcome-unlimited = Willkommen beim unbegrenzten Galgenraten! Schaff es mit möglichst wenigen Versuchen.
talk-how-many-boards = Auf wie vielen Tafeln willst du zugleich spielen? (1 bis 16)
talk-bad-boards = Das ist keine ganze Zahl von 1 bis 16.
talk-board = { $number }. { $mask }
talk-board-remark = { $number }. { $mask }   ({ $remark })
talk-found = { $count }-mal gefunden
talk-found-solved = { $count }-mal gefunden, gelöst
talk-none = nichts
talk-guessed = Geraten: { $letters }
talk-guess-a-letter = Rate einen Buchstaben:
talk-uncovered = Ja! { $guess } hat { $count ->
    [one] { $count } Zeichen
   *[other] { $count } Zeichen
} aufgedeckt.
talk-not-in-word = { $boards ->
    [1] { $guess } ist nicht im Wort.
   *[other] { $guess } ist in keinem Wort.
}
talk-congratulations = Glückwunsch! Du hast { $count ->
    [one] { $count } Versuch
   *[other] { $count } Versuche
} gebraucht.
talk-welcome-party = Willkommen zur Galgenraten-Party! Wer das Wort löst, bekommt einen Punkt.
talk-how-many-players = Wie viele spielen heute mit?{ " " }
talk-too-many-players = Es können höchstens 40 mitspielen.
talk-name = Name von Spieler { $number }:{ " " }
talk-long-name = Ein Name darf höchstens 40 Zeichen haben.
talk-bad-guesses = Daneben: { $guesses }
talk-your-guess = { $player }, was rätst du?{ " " }
talk-go-again = JA!! { $guess } ist im Wort. Gleich noch einmal.
talk-next-turn = Leider nein… { $guess } ist nicht im Wort. Jetzt dran: { $player }.
talk-wins = SIEG FÜR { $player }!!!!
talk-play-again = Noch einmal spielen (ja/nein)?{ " " }
talk-no = nein n nee ne nö
talk-score = Name: { $player }{ "\u0009" }{ $score }
talk-farewell = Das Spiel ist vorbei. Bis bald!

## A new game

rules = Regeln
category = Kategorie
level = Stufe
any = Beliebig
lives = Leben
boards = Tafeln
view = Ansicht
picture = Bild
language = Sprache
language-in-both = { $own } · { $known }
language-not-found = Keine Sprache hier heißt so.
search = Suchen
search-in = Suchen: { $label }
hints = Richtungstipps nach einem Fehler
evil = Fies: Das Wort weicht deinen Versuchen aus
evil-one-board = Ein fieses Wort wird auf nur einer Tafel gespielt, denn beim Ausweichen geht es um ein einziges Wort.
clues-shown = Hinweise immer zeigen
player-names = Mitspielende, ein Name pro Zeile
challenge = Jemanden herausfordern
stump = Computer austricksen
stump-about = Tippe irgendein Wort. Der Computer sieht es nicht und hat sechs Leben, um es zu erraten.
stump-foreign-letter = Ein Buchstabe dieses Wortes fehlt im Alphabet dieser Sprache. Wähle die passende Sprache oder ein anderes Wort.
show-word = Wort anzeigen
optional-clue = Hinweis (optional)
automatic = Automatisch
send-link = Als Link senden
cannot-play = Das ist nicht spielbar: { $cause }.
seats-long-name = ein Name ist länger als die erlaubten 40 Zeichen
seats-too-many = es sind mehr als die erlaubten 40 Mitspielenden

## Other games

continue = Spiele
no-other-games = Du hast keine anderen Spiele.
finished-games = Beendet
remove = Entfernen
resume = Fortsetzen
open-game = Öffnen
game-removed = „{ $game }“ wurde entfernt.
games-crowded = Du hast mehr als 40 gespeicherte Spiele. Bitte entferne die, die du nicht mehr brauchst.
see-games = Ansehen
progress-lesson = Wort { $done } von { $all }.
progress-round = Bisher { $guesses ->
    [one] { $guesses } Versuch
   *[other] { $guesses } Versuche
}, noch { $blanks ->
    [one] { $blanks } Buchstabe
   *[other] { $blanks } Buchstaben
} zu finden.
lesson-not-started = Das Spiel mit dieser Wortliste wurde nicht gestartet.
lesson-resumed = Die Lektion geht dort weiter, wo du aufgehört hast.
start-afresh = Von vorn beginnen
list-edited = Die Liste dieser Lektion wurde bearbeitet.
use-new-words = Neue Wörter verwenden
list-gone = Die Wörter dieser Liste sind beschädigt oder nicht mehr in diesem Browser. Öffne ihren Link oder ihre Datei noch einmal.

## Statistics and the daily word

played = Gespielt
won = Gewonnen
lost = Verloren
streak = Serie
best-streak = Beste Serie
by-misses = Siege nach Zahl der Fehler
by-guesses = Siege nach Zahl der Versuche
or-more = { $number }+
daily-about = Jeden Tag ein Wort, für alle dasselbe. Fünf Leben und keine Hilfe.
see-today = Heutiges Ergebnis ansehen
finish-earlier = Früheres Wort zu Ende spielen
leave-daily = Zurück zu meinem anderen Spiel
archive = Archiv
archive-about = Frühere Wörter ändern deine Serie nicht.
daily-uncounted = Zählt nicht für deine Serie
daily-too-late = Dieses Wort kann nicht mehr für deine Serie zählen. Spielen kannst du es trotzdem.
day-won = Gewonnen
day-lost = Verloren
day-played = Gespielt
archive-day = { $number } · { $result }
earlier = Früher
later = Später

## Settings and data

theme = Design
layout = Tastenanordnung
shortcuts = Direkt tippen: Jeder Buchstabe ist ein Versuch
your-data = Deine Daten
data-about = Alles bleibt in diesem Browser. Mit einer Sicherung bringst du es auf ein anderes Gerät.
export-backup = Sicherung exportieren
import-backup = Sicherung importieren
reading-backup = Die Sicherung wird gelesen…
undo-import = Letzten Import zurücknehmen
redo-import = Zurückgenommenen Import wiederherstellen
undo-this-import = Import zurücknehmen
import-dated = Die Sicherung wurde am { $date } importiert.
these-go = Das wird entfernt: { $things }.
nothing-goes = Kein Ergebnis, keine Liste, keine Klasse und kein Spiel wird entfernt.
these-return = Das kommt zurück: { $things }.
can-be-undone = Das lässt sich zurücknehmen.
replace-removes = Beim Ersetzen würde entfernt: { $things }.
replace-removes-nothing = Beim Ersetzen ginge kein Ergebnis, keine Liste, keine Klasse und kein Spiel verloren.
count-results = { $count ->
    [one] { $count } Ergebnis
   *[other] { $count } Ergebnisse
}
count-lists = { $count ->
    [one] { $count } Liste
   *[other] { $count } Listen
}
count-classes = { $count ->
    [one] { $count } Klasse
   *[other] { $count } Klassen
}
count-games = { $count ->
    [one] { $count } Spiel
   *[other] { $count } Spiele
}
reset-stats = Statistik zurücksetzen
download-damaged = Beschädigte Daten herunterladen
backup-file = galgenraten-sicherung.json
damaged-file = galgenraten-beschaedigt.txt
restore-adds = Die Sicherung ergänzt { $results ->
    [one] { $results } Ergebnis
   *[other] { $results } Ergebnisse
} und { $lists ->
    [one] { $lists } Liste
   *[other] { $lists } Listen
} und bringt { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spiele
} mit. Alles Vorhandene bleibt.
restore-adds-nothing = Dieser Browser hat schon alle Ergebnisse, Listen und Spiele aus der Sicherung.
restore-about = „Alles ersetzen“ behält nur, was in der Sicherung steht, samt ihren Einstellungen. Beides lässt sich zurücknehmen.
restore-add = Zum Vorhandenen hinzufügen
restore-replace = Alles ersetzen
restored = Die Sicherung wurde importiert.
nothing-restored = Die Sicherung wurde importiert und enthielt nichts Neues.
restore-undone = Der Import wurde zurückgenommen.
not-restored = Der Speicher dieses Browsers ist gesperrt oder dafür zu voll. Nichts wurde geändert.
backup-too-big = Eine Sicherung darf höchstens 256 MB groß sein. Nichts wurde geändert.
backup-damaged = Diese Datei ist beschädigt oder keine Galgenraten-Sicherung. Nichts wurde geändert.
backup-unreadable = Es wurde keine Sicherung erstellt, weil der Speicher dieses Browsers gerade nicht lesbar ist. Bitte neu laden und erneut versuchen.
backup-newer = Diese Sicherung stammt aus einer neueren Version des Spiels. Zum Aktualisieren bitte neu laden. Nichts wurde geändert.
file-unreadable = Der Browser konnte diese Datei nicht lesen. Nichts wurde geändert.

## Questions

are-you-sure = Ganz sicher?
replace-round-warning = In der laufenden Runde wurde schon geraten. Wenn du eine neue startest, gibst du sie auf, und sie zählt als verloren.
replace-round = Neues Spiel starten
give-up-day-warning = Wenn du das Tageswort aufgibst, endet deine Serie. Das lässt sich nicht zurücknehmen.
reset-stats-warning = Das löscht alle Ergebnisse und Serien auf diesem Gerät. Deine Wortlisten bleiben.
leave-unsaved = Ein Teil der Arbeit ist nicht gespeichert und geht beim Verlassen der Seite verloren. Trotzdem verlassen?

## Notices

storage-unwritable = Der Speicher dieses Browsers ist gesperrt oder voll. Spielen geht, aber der Fortschritt wird vorerst nicht gespeichert.
storage-damaged = Etwas hier Gespeichertes war beschädigt und wurde beiseitegelegt. Der Rest ist unverändert.
storage-newer = Einige gespeicherte Daten stammen aus einer neueren Version des Spiels. Sie bleiben unberührt, Änderungen daran werden also nicht gespeichert.
storage-not-upgraded = Die gespeicherten Spiele und Listen sind sicher, wurden aber noch nicht geöffnet. Bitte die Verbindung prüfen.
list-saved = „{ $list }“ steht jetzt in den Wortlisten.
list-not-saved = Die Liste konnte nicht gespeichert werden, weil der Speicher dieses Browsers gesperrt oder voll ist. Zum Behalten bitte exportieren.
pack-not-downloaded = Das Wortpaket konnte nicht geladen werden. Bitte die Verbindung prüfen.
pack-cut = Das Wortpaket konnte nicht geladen werden: Die Datei ist unvollständig.
pack-damaged = Das Wortpaket konnte nicht geladen werden: Zeile { $line } ist beschädigt.
worker-failed = Ein Teil des Spiels wurde nicht geladen oder hat angehalten. Bitte die Verbindung prüfen, dann erneut versuchen oder neu laden.
solver-failed = Der Coach hat keine Antwort: { $cause }.
solver-slow = Der Coach braucht lange zum Laden.
dialogs-blocked = Die Dialoge des Browsers sind wohl gesperrt. Die Runde ist noch offen, in jeder Ansicht.
update = Aktualisieren
update-ready = Eine neue Version ist bereit. Dein Spiel bleibt erhalten.
update-ready-unsaved = Eine neue Version ist bereit, aber dein Spiel ist nicht gespeichert und kann verloren gehen, wenn du jetzt aktualisierst.
copied = Kopiert.
copy = Kopieren
copy-by-hand = Dieser Browser kann nicht selbst kopieren. Bitte diesen Text markieren und kopieren

## Links

link-too-long = Dieser Link ist länger als die erlaubten 64 KB.
link-bad-value = „{ $key }“ in diesem Link ist nicht verwendbar: { $cause }.
link-damaged = Beschädigter Link: Ein Teil fehlt oder wurde verändert. Lass ihn dir noch einmal schicken.
link-newer = Der Link ist beschädigt oder stammt aus einer neueren Version des Spiels. Lade zum Aktualisieren neu und versuche es noch einmal.
link-inflates = Dieser Link ist entpackt größer als die erlaubten 2 MB.
value-not-among = erlaubt sind nur { $values }
value-not-a-number = es muss eine ganze Zahl von 1 bis { $most } sein
value-encoding = die %-Kodierung ist beschädigt
value-evil-boards = ein fieses Wort wird auf nur einer Tafel gespielt
value-no-pack = diese Sprache hat keine eingebauten Wörter, ergänze also „words“
value-no-set = das Tagesquartett gibt es nur auf Englisch

## Help

help-guessing = Raten
help-guessing-text = Tippe einen Buchstaben an oder gib ihn ein. Steckt er im Wort, wird er an jeder Stelle aufgedeckt. Ein schon geratener Buchstabe oder etwas, das kein Buchstabe ist, kostet nichts. Mit „Lösen“ versuchst du das ganze Wort.
help-games = Drei Spielarten
help-games-text = Bei „Klassisch“ kostet jeder Fehler ein Leben. Bei „Unbegrenzt“ kannst du nicht verlieren: Schaffe bis zu 16 Wörter zugleich mit möglichst wenigen Versuchen. Bei „Party“ bleibst du nach einem Treffer dran, nach einem Fehler geht es reihum weiter, und wer das Wort löst, punktet. Ein Spiel, das du verlässt, wartet unter „Spiele“.
help-hints = Richtungstipps
help-hints-text = Nach einem Fehler zeigt ein Pfeil im Alphabet zum nächstgelegenen Buchstaben des Wortes: ← heißt näher bei A, → heißt näher bei Z, und ↔ heißt gleich weit auf beiden Seiten.
help-help = Hilfen und fiese Wörter
help-help-text = „Hinweis“ zeigt einen Hinweis, und „Coach“ schlägt einen Buchstaben vor. Im Ergebnis steht, ob du sie genutzt hast. Ein fieses Wort ändert sich ständig, um dir auszuweichen, widerspricht aber nie dem, was es schon gezeigt hat.
help-lists = Eigene Wörter
help-lists-text = Unter „Wortlisten“ kannst du die Wörter der Woche einfügen oder öffnen. Spiele sie als Lektion oder teile sie als Hausaufgabe. Die Lernenden drücken „Abgeben“ und schicken dir Links, die du unter „Ergebnisse“ sammelst.
help-keyboard = Tastatur und Screenreader
help-keyboard-text = Die Buchstabentasten sind ein einziger Tabstopp, darin geht es mit den Pfeiltasten weiter. Du kannst auch in das Feld „Buchstaben raten“ tippen. „Ansagen“ wiederholt den ganzen Spielstand. Die Eingabetaste startet das nächste Wort.
help-privacy = Datenschutz und Quellen
help-privacy-text = Es gibt kein Konto, keine Werbung und kein Tracking, und das Spiel läuft auch offline. Die eingebauten Hinweise und Stufen stammen von einem KI-Modell, und ein Modell hat die Oberfläche aus dem Englischen übersetzt. Die Bildwörter stammen aus dem CLDR von Unicode und wurden von einem Modell geprüft. Die Wörterbücher stammen aus SCOWL von Kevin Atkinson, wordfreq von Robyn Speer und weiteren Quellen.

## Learning and homework

listen = Anhören
look-through = Wörter ansehen
say-word = „{ $word }“ vorsprechen
first-words = Das sind die ersten { $shown } von { $all }.
no-voice = Dieses Gerät hat keine Stimme für { $language }, darum wird der geschriebene Hinweis gezeigt.
given-letters = Vorgegeben: { $letters }.
key-given = { $letter }, vorgegeben
recall-prompt = Tippe das ganze Wort.
recall-check = Prüfen
question-number = Frage { $number } von { $all }
test-about = Du hast pro Wort einen Versuch und siehst dein Ergebnis am Ende.
do-not-know = Weiß ich nicht
finish-test = Fertig
look-and-cover = Dieses Gerät kann das Wort nicht vorlesen. Sieh es dir an, verdecke es und schreib es dann.
cover-word = Verdecken und schreiben
your-mark = Dein Ergebnis: { $score }
no-mistakes = Alle Wörter waren richtig.
mistakes = Wörter zum Wiederholen
mistakes-about = Sie noch einmal zu schreiben ändert dein Ergebnis nicht.
answers-put-away = Deine Antworten bleiben bis morgen verborgen, falls andere dieses Gerät benutzen.
you-wrote = Deine Antwort
right-spelling = Richtig ist
type-again = Noch einmal schreiben
retyped-right = Jetzt stimmt es.
retyped-wrong = Noch nicht. Sieh dir jeden Buchstaben an.
lesson-over = Geschafft: { $score }.
score-found = { $count } von { $size } gefunden
score-unfinished = { $score } ({ $played } gespielt)
who-is-playing = Wer spielt?
someone-else = Jemand anderes
next-pupil = Nächste Person
device-pupils = Lernende auf diesem Gerät
correct-name = Meinen Namen korrigieren
remove-a-name = Namen entfernen
remove-pupil = { $name } entfernen
remove-pupil-warning = Das löscht „{ $name }“ mit allen Arbeiten von diesem Gerät, auch den nicht abgegebenen. Es lässt sich nicht rückgängig machen.
name-taken = „{ $name }“ gibt es auf diesem Gerät schon. Wenn das jemand anderes ist, ergänze deinen Nachnamen.
no-lesson = Hier ist keine Lektion. Öffne den Link, den deine Lehrkraft dir geschickt hat.
more-games = Mehr Galgenraten
hand-in = Abgeben
your-name = Dein Name
your-result = Dein Ergebnis
name-missing = Gib deinen Namen ein, damit deine Lehrkraft weiß, von wem das Ergebnis ist.
hand-in-part = Du hast { $done } von { $all } gespielt. Du kannst danach weitermachen und noch einmal abgeben.
hand-in-about = Gib deiner Lehrkraft jetzt den Link, die Datei oder den Code.
hand-in-sealed = Nur deine Lehrkraft kann es lesen.
hand-in-everyone = Für alle auf diesem Gerät abgeben ({ $count })
hand-in-attempts = Deine anderen Versuche werden mitgesendet.
hand-in-long = Dieser Link ist für manche Apps zu lang. Schick lieber die Datei.
hand-in-too-much = Diese Lektion hat zu viele Wörter zum Abgeben.
download = Herunterladen
homework-file = { $name } - { $list }
homework-file-text = Galgenraten: das Ergebnis von { $name } für „{ $list }“. Öffnen Sie diesen Link oder ziehen Sie diese Datei auf „Ergebnisse“.
what-is-sent = Das wird gesendet
sent-about = { $name }, „{ $list }“, Versuch { $attempt }, die Uhrzeit am { $date }, eine Zahl, die für dich steht, und diese Wörter:
grade-lost = Verloren
grade-right = Richtig
grade-found = Gefunden
grade-coached = Mit Coach
mistake-accent = Falscher Akzent
mistake-article = Falscher Artikel
mistake-misspelling = Falsch geschrieben
mistake-other-word = Anderes Wort
mistake-blank = Keine Antwort
grade-passed = Ausgelassen
make-revision-list = Wiederholungsliste erstellen
revision-list-name = Wiederholung: { $list }

## Learn, saved words and easy reading

preset-learn = Lernen
preset-learn-about = Fünf Minuten am Tag, bis jedes Wort sitzt.
learn-due = Lernen: { $count } fällig
learn-meet = Ein neues Wort
learn-choose = Welches Wort ist es?
learn-match = Was passt dazu?
learn-article = Welcher Artikel?
learn-find = Finde das Wort
learn-build = Setze es zusammen
learn-spell = Schreibe es
learn-look = Sieh es dir genau an
learn-options = Auswahl
learn-yes = Ja!
learn-well-done = Gut gemacht!
learn-next = Weiter
learn-slip = Noch nicht. Versuch etwas anderes.
learn-miss-accent = Richtiges Wort, falscher Akzent
learn-miss-article = Richtiges Wort, falscher Artikel
learn-miss-spelling = Fast! Achte auf die Schreibweise
learn-miss-other = Das ist ein anderes Wort
learn-miss-blank = So geht es
learn-you-chose = Deine Wahl
learn-copy = Schreibe es einmal. Es kommt wieder.
learn-stars = Sterne: { $count } von 3
score-known = { $count } von { $size } gelernt
learn-nearly = Fast gelernt: { $count }!
learn-rule = Ein Wort ist gelernt, wenn du es an zwei verschiedenen Tagen auf Anhieb richtig schreibst.
learn-keep-going = Weiterlernen
learn-early = Mehr üben
learn-back-tomorrow = Komm morgen wieder.
learn-back-on = Komm am { $date } wieder.
learn-all-known = Du kannst alle Wörter!
learn-help = Du lernst jedes Wort kennen, wählst, findest, baust und schreibst es. Öffne jeden Tag denselben Link. Auf der Tastatur wählen 1 bis 4, Buchstaben finden und bauen, und Enter geht weiter.
grade-known = Gelernt
grade-learning = Wird noch gelernt
hand-in-learn = Bisher: { $score }. Auch deine Übungstage werden gesendet. Du kannst später noch einmal abgeben.
sent-tries = Deine ersten Versuche, wie getippt: { $count }. Fehler: { $misses }.
sent-guesses = Deine Versuche, der Reihe nach. Fehler: { $misses }.
save-word = Wort merken
my-words = Meine Wörter: { $language }
word-saved = Zum Lernen in „{ $list }“ gespeichert.
word-not-saved = Das Wort wurde nicht gespeichert: { $cause }.
spacing = Abstände
spacing-usual = Normal
spacing-wide = Weiter
tint = Tönung
tint-none = Keine
tint-yellow = Gelb
tint-blue = Blau
tint-green = Grün
tint-pink = Rosa

## Setting up a Party

answering = Spielweise
answering-turns = Reihum
answering-turns-about = Es rät immer ein Team. Damit alle zugleich mitmachen, wähle „Alle schreiben“.
answering-everyone = Alle schreiben
answering-everyone-about = Jedes Team schreibt das Wort auf. Decke zur Hilfe Buchstaben auf, drücke „Zeigen“ und hake ab, wer es richtig hatte.
scoring = Wertung
scoring-words = Ein Punkt pro Wort
scoring-letters = Ein Punkt pro Buchstabe
goal = Punkte zum Sieg
no-goal = Kein Ziel
team-lives = Gemeinsame Leben
no-team-lives = Ohne Limit
timer = Zeitlimit
no-timer = Aus
timer-seconds = { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
}
class-to-deal = Aus der Klasse
deal-teams = Teams auslosen
deal-teams-again = Neu auslosen
clear-teams = Teams leeren
dealt-teams = Wer in welchem Team ist
# How the names of the team colours start, in this language and in English. Commas part the colours, whose order is fixed.
team-colours = rot red,blau blue,gelb yellow gold,grün green,lila purple violet,orange,türkis teal turquoise,rosa pink,lime,braun brown

## Playing a Party. A $player is a person or a team, so no verb should have to agree with it.

your-turn = Jetzt dran
found-by = Erraten von
found-by-nobody = Niemand hat es erraten
banner-write = Alle aufschreiben!
banner-pens-down = Stifte weg!
banner-tick = Wer hatte es?
write-it-down = Jedes Team schreibt das Wort auf.
pens-down = Hört auf zu schreiben.
tick-teams = Hake ab, wer das Wort richtig hat.
tick-all = Alle richtig
all-ticked = Alle Teams hatten es richtig.
unticked = Kein Haken für { $player }.
points-for = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
} für { $player }.
points-gained = +{ $points }
first-to = Ziel: { $points }
against-picture =
    Wörter gefunden: { $found }
    Verloren: { $lost }
result-picture-won = Diese Runde geht an das Bild.
result-shared = Spiel vorbei: Gleichstand mit { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkten
}! Den ersten Platz teilen sich { $players }.
points-noun = { $count ->
    [one] Punkt
   *[other] Punkte
}
show-podium = Siegerehrung zeigen
time-up = Die Zeit ist um.
seconds-left = Noch { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
}
pause-timer = Zeit anhalten
resume-timer = Zeit weiterlaufen lassen

## Changing the teams during play

edit-teams = Teams bearbeiten
team-name = Name von Team { $number }
team-score = Punkte von Team { $number }
point-less = Ein Punkt weniger für { $player }
point-more = Ein Punkt mehr für { $player }
add-team = Team hinzufügen
teams-full = Ein Spiel hat höchstens 40 Teams.
save-teams = Änderungen speichern
teams-long-name = Nichts wurde geändert: Ein Name ist länger als die erlaubten 40 Zeichen.
teams-bad-score = Nichts wurde geändert: Ein Punktestand muss eine ganze Zahl von 0 bis 9999 sein.
teams-changed = Die Teams wurden geändert.

## Sound

sound = Ton
offer-sound = Ton einschalten

## Labels on the table

repeat-short = Ansagen
missed-label = Daneben
category-label = Kategorie:

## The result card

result = Ergebnis
trail = Versuche der Reihe nach
trail-hit = gefunden
misses-noun = { $count ->
    [one] Fehler
   *[other] Fehler
}
streak-noun = { $count ->
    [one] Sieg in Folge
   *[other] Siege in Folge
}
day-streak-noun = { $count ->
    [one] Tag in Folge
   *[other] Tage in Folge
}
review-as-good = Der Coach weiß nichts Besseres.
advice-doubt = Vielleicht kenne ich das Wort nicht, daher liegt die Chance bei etwa { $chance } %.
verdict-informed = Gespür
verdict-dodged = Ausgewichen
verdict-elsewhere = Andere Tafel
all-boards = Alle Tafeln
percent = { $number } %
review-about = Jeder Balken zeigt die Trefferchance eines Versuchs, nach den sichtbaren Buchstaben.
review-informed = { $guess } war ein Treffer. Nach den Buchstaben allein waren es { $chance } %, aber du wusstest mehr.
review-dodged = { $guess } war eine gute Wahl, aber dieses Wort kann sich ändern, damit du danebenliegst.
review-elsewhere = { $guess } traf auf einer anderen Tafel und wird hier nicht bewertet.
review-by-word = Der Coach kennt diese Wendung nicht und ging Wort für Wort vor.

## Daily words

daily-in = { $name } · { $language }
share-solved-in = Galgenraten, Tageswort { $number } ({ $language }): gelöst, { $lives } von 5 Leben übrig.
share-unsolved-in = Galgenraten, Tageswort { $number } ({ $language }): nicht gelöst.

## Today, and the daily set: four English words with a theme. Par is as in golf, and counts guesses.

today = Heute
today-waiting = Wartet auf dich
daily-set = Tagesquartett
set-number = Tagesquartett { $number }
set-about = Vier englische Wörter mit einer Gemeinsamkeit, und fünf Leben für alle. Par sind die Versuche des Rateprofis, Buchstabe für Buchstabe: Erkenne die Verbindung und löse ganze Wörter, um es zu schlagen. Ein Modell hat sie geschrieben; von Montag bis Sonntag werden sie schwerer.
set-hint = Was haben die vier gemeinsam?
set-theme = Gemeinsam
play-set = Heutiges Quartett spielen
finish-earlier-set = Früheres Quartett zu Ende spielen
next-set = Nächstes Quartett in { $time }
give-up-set-warning = Wenn du das Tagesquartett aufgibst, endet seine Serie. Das lässt sich nicht zurücknehmen.
set-too-late = Dieses Quartett zählt nicht mehr für deine Serie. Spielen kannst du es trotzdem.
par-name = Par
par = Par { $par }
par-level = Genau Par.
par-under = { $count } unter Par.
par-over = { $count } über Par.
par-record = Par oder besser: { $made } von { $played }
by-par = Siege im Vergleich zu Par
share-set-solved = Galgenraten, Tagesquartett { $number }: { $guesses } Versuche, Par { $par }.
share-set-unsolved = Galgenraten, Tagesquartett { $number }: { $solved } von 4 Wörtern. Par war { $par }.
date-range = { $from } – { $to }

## A duel: two friends set each other words by link

duel = Duell
duel-with = Duell mit { $friend }
duel-you = Du
duel-friend = Gegenüber
duel-score = Du { $own }, { $friend } { $theirs }.
duel-brief = Du { $own } : { $theirs } { $friend }
duel-about = Jedes erratene Wort gibt einen Punkt. Dein Link enthält deine Versuche, den Punktestand und dein Wort.
duel-to-play = Ein Wort wartet auf dich.
duel-to-reply = Jetzt denkst du dir ein Wort aus.
duel-to-wait = Dein Gegenüber ist dran: Schick den Link und öffne dann den, der zurückkommt.
duel-reply = Mit einem Wort antworten
duel-see = Duell ansehen
duel-play = Wort spielen
duel-make-link = Link erstellen
duel-invitation = Du bist dran in unserem Galgenraten-Duell! Ich habe { $own }, du hast { $theirs }.
duel-words = Bisherige Wörter
duel-found = Erraten
duel-not-found = Nicht erraten
duel-removed = Das Duell wurde entfernt.
duel-link-old = Das Wort aus diesem Link hast du schon gespielt, der Punktestand bleibt also.
duel-link-own = Das ist dein eigener Link. Schick ihn deinem Gegenüber.
duel-link-crossed = Dieser Link ist eine zweite Antwort auf eines deiner Wörter. Es gilt die erste.
duel-link-differs = Dieses Duell wurde auch auf einem anderen Gerät gespielt. Es folgt jetzt diesem Link, wie bei deinem Gegenüber.
challenge-repeated = Diese Herausforderung hast du schon einmal geöffnet.
duel-change = Dein Wort ansehen oder ändern
duel-change-warning = Das ergibt einen neuen Link. Wurde der alte schon gespielt, gilt dessen Wort.

## Licences

licences = Lizenzen
licences-loading = Die Lizenzen werden geladen…
licences-failed = Die Lizenzen konnten nicht geladen werden. Prüfe die Verbindung, schließe diesen Abschnitt und öffne ihn wieder.

## Inside another site's page

save-by-hand = Datei speichern
download-doubted = Das Spiel läuft in einer anderen Seite, die den Download vielleicht verhindert hat. Ist die Datei angekommen, ist alles erledigt.
print-blocked = Das Spiel läuft in einer anderen Seite, die das Drucken nicht erlaubt. Bitte diese Kopie speichern, öffnen und dann drucken.
save-link-help = Zum Speichern den Link unten mit der rechten Maustaste anklicken oder gedrückt halten und „Link speichern unter“ oder „Link herunterladen“ wählen.
save-text-help = Oder diesen Text in eine Datei mit diesem Namen kopieren
walled-in = Das Spiel kann in dieser Seite nicht geladen werden
walled-in-help = Kopiere diese Adresse und öffne sie in einem eigenen Tab.

## Old browsers

too-old = Galgenraten läuft in diesem Browser nicht
too-old-help = Galgenraten braucht Safari 15.4 (iOS 15.4), Firefox 98, Chrome 99, Edge 99 oder neuer, mit eingeschaltetem WebAssembly. Aktualisiere den Browser oder das Gerät, oder öffne diese Seite auf einem anderen.

## Playing with no network

offline = Offline
offline-preparing = Das Spiel wird zum Offline-Spielen gespeichert…
offline-ready = Offline verfügbar. Das Spiel öffnet sich in diesem Browser jetzt auch ohne Verbindung.
offline-failed = Nicht offline verfügbar: Ein Teil des Spiels konnte nicht geladen oder gespeichert werden. Prüfe die Verbindung und den freien Speicherplatz.
offline-unavailable = Hier braucht das Spiel eine Verbindung. Um offline zu spielen, öffne es unter einer https-Adresse in einem eigenen, nicht privaten Tab.
offline-retry = Erneut prüfen
ios-install = Safari kann die Daten einer Website löschen, die eine Woche nicht geöffnet wurde, aber nicht die einer App auf dem Home-Bildschirm. Die App startet leer: hier eine Sicherung exportieren, „Teilen“ und dann „Zum Home-Bildschirm“ wählen und die Sicherung in den Einstellungen der App importieren.
ios-installed = Diese App hat nicht die Listen, Ergebnisse und Spiele aus Safari. Zum Übernehmen in Safari in den Einstellungen des Spiels eine Sicherung exportieren und sie hier importieren.

## A lesson inside a learning system, such as Moodle

course-recording = Deine Punkte werden für { $name } erfasst.
course-not-recording = Es wird nichts erfasst: Keine Lernplattform nimmt deine Punkte entgegen. Du kannst trotzdem spielen.
course-preview = Das ist eine Vorschau, die nichts aufzeichnet. Die Fragen werden daher nicht gezeigt. Starte die Aktivität, um den Test zu schreiben.
course-recording-closed = Dieses Spiel ist nur zum Üben. Es ändert die erfassten Punkte nicht.
course-refused = Die Lernplattform hat dein letztes Ergebnis nicht angenommen. Prüfe die Verbindung: Es wird nach dem nächsten Wort und beim Verlassen erneut gesendet.

## Codes and classes

qr-code = QR-Code des Links
restore-adds-classes = Außerdem ergänzt oder aktualisiert sie { $count ->
    [one] { $count } Klasse
   *[other] { $count } Klassen
}.

### The lists page. The build leaves everything from here on out of the playing page.

## Word lists

lists-title = Wortlisten · Galgenraten
back-to-game = Zurück zum Spiel
back-to-lists = Zurück zu den Listen
lists-about = Spielen Sie mit eigenen Wörtern. Was Sie nicht teilen, bleibt auf diesem Gerät.
lists-empty = Noch keine Listen. Füge eigene Wörter hinzu oder nimm unten eine fertige Liste.
add-list = Liste hinzufügen
edit-list = Liste bearbeiten
play = Spielen
play-list = „{ $list }“ spielen
share-list = „{ $list }“ teilen
edit = Bearbeiten
export = Exportieren
delete = Löschen
list-summary = { $count ->
    [one] { $count } Wort
   *[other] { $count } Wörter
} · { $language }
list-added = Hinzugefügt: { $date }
list-unsaved = Nicht gespeichert: Der Speicher ist gesperrt oder voll. Exportieren Sie die Liste, um sie zu behalten.
list-saved-as-copy = Diese Liste wurde in einem anderen Tab geändert, daher bleiben beide Fassungen erhalten. Ihre ist die erste namens „{ $list }“.
list-missing = Diese Liste gibt es hier nicht mehr.
list-too-long-to-carry = Diese Liste konnte nicht gespeichert werden und ist zu lang, um sie ungespeichert zu spielen.
cannot-save = Die Liste kann nicht gespeichert werden: { $cause }.
deleted-lists = In den letzten 30 Tagen gelöscht
list-deleted = „{ $list }“ wurde gelöscht.
delete-for-good = Endgültig löschen
delete-for-good-warning = „{ $list }“ wird endgültig gelöscht. Das lässt sich nicht zurücknehmen.
draft-name = Entwurf: { $list }
draft-mark = Dies ist ein Entwurf. Er steht erst nach dem Speichern in Ihren Listen.
draft-waiting = Noch nicht als Liste gespeichert.
draft-of-changes = Änderungen, die noch nicht in der Liste stehen.
open-draft = Entwurf öffnen
discard = Verwerfen
draft-discarded = Der Entwurf wurde verworfen.

## Copying picture words

picture-words-about = Kopieren Sie eine Kategorie in Ihre Listen und ändern Sie sie nach Belieben. Die Wörter stammen von Unicode und wurden von einem KI-Modell geprüft, nicht von Muttersprachlern. Lesen Sie sie daher zuerst durch.
picture-list-name = { $category } ({ $language })
copy-to-lists = In meine Listen kopieren

## Patterns: the spelling that a list is about

pattern = Muster
pattern-about = Buchstaben, die die Wörter gemeinsam haben: sch überall, -ung am Ende, ver- am Anfang, a_e um einen Buchstaben. Trenne mehrere mit Kommas.
pattern-found = In { $count } von { $all } markiert.

## The library

ready-lists = Fertige Listen
shelf = Schuljahr oder Themen
shelf-year = Englisch { $year }, { $youngest }–{ $oldest } Jahre
shelf-topics = Themen zum Sprachenlernen
school-year = Schuljahr { $year }
spelling = Schreibweise
spelling-british = Britisch
spelling-american = Amerikanisch
search-library = Nach Jahr, Muster oder Thema suchen
origin-england = Pflichtwörter in England
origin-dolch = Dolch-Wörter
add-ready-list = Hinzufügen
in-your-lists = In deinen Listen
library-credit = Sätze und Übersetzungen stammen von einem Sprachmodell, lies eine Liste also vorher. Englands Pflichtwörter: Crown Copyright, Open Government Licence v3.0. Die Sichtwörter sind von Edward Dolch.
find-words = Wörter finden
fill-clues = Hinweise ergänzen
fill-clues-about = Sie stammen von einem Sprachmodell. Wähle ab, was zu einer anderen Bedeutung gehört. Deine eigenen Hinweise bleiben.
clues-found = Hinweise gefunden: { $count } von { $all }.
clues-not-found = Keinen gibt es für: { $words }.
clues-none-lacking = Jedes Wort hat schon einen Hinweis.

## The editor

paste = Wörter eingeben oder einfügen, ein Wort pro Zeile
paste-example =
    Vulkan - ein Berg, der Feuer spuckt
    Gletscher - ein Fluss aus Eis
choose-file = Datei auswählen
remove-file = Datei entfernen
file-kinds = oder hierher ziehen: Word, Excel, CSV, Text, JSON, Quizlet, Anki und mehr
file-and-text = Die Wörter im Feld kommen zu denen aus der Datei hinzu.
reading = Die Liste wird gelesen…
stop-reading = Lesen abbrechen
list-name = Name der Liste
save-list = Liste speichern
save-and-play = Speichern und spielen
sheet = Tabellenblatt
part-of-file = Teil
column-number = Spalte { $column }
column-name = Spalte „{ $column }“
role-reading = Lesung
role-note = Zusatz
role-topic = Thema
role-ignore = Ignorieren
cell-in-row = Spalte { $column }, Zeile { $row }
row-doubtful-reading = Pinyin prüfen: Jedes Zeichen braucht eine Silbe mit ihrem Ton.
played-as = Zu raten: { $words }
row-left-out = Ausgelassen: { $cause }.
added-to-list = Was hier getippt, eingefügt oder gewählt wird, kommt zur Liste hinzu.
none = Keine
separator = Trennzeichen
other-separator = Anderes Trennzeichen
separator-tab = Tabulator
separator-comma = Komma
separator-semicolon = Semikolon
separator-dash = Strich
separator-colon = Doppelpunkt
list-shape = Aufbau
separator-space = Leerzeichen
which-language = In welcher Sprache sind diese Wörter? Vorerst gilt { $language }.
search-rows = Zeilen durchsuchen
rows-found = { $count ->
    [one] { $count } Wort
   *[other] { $count } Wörter
} gefunden
show-more-rows = Mehr anzeigen (noch { $count })
skip-table = Tabelle überspringen
add-row = Zeile hinzufügen
swap-columns = Wörter und Hinweise tauschen
word-in-row = Wort { $row }
clue-in-row = Hinweis { $row }
reading-in-row = Lesung { $row }
note-in-row = Notiz { $row }
remove-row = Wort { $row } entfernen
restore-row = Wort { $row } zurückholen
row-problem = Das ist nicht spielbar: { $cause }.
row-repeated = Dieses Wort steht zweimal in der Liste. Nur das erste bleibt.
mend-row = Zeile { $row } korrigieren
parts-found = Die Liste hat { $count ->
    [one] { $count } Teil
   *[other] { $count } Teile
}: { $names }
save-parts = Als { $count ->
    [one] { $count } Liste
   *[other] { $count } Listen
} speichern
lists-saved = { $count ->
    [one] { $count } Liste steht
   *[other] { $count } Listen stehen
} jetzt in Ihren Wortlisten.
word = Wort
preview = Vorschau
found-words = { $count ->
    [one] { $count } Wort
   *[other] { $count } Wörter
}
found-words-and-skipped = { $count ->
    [one] { $count } Wort
   *[other] { $count } Wörter
}, { $skipped ->
    [one] { $skipped } Zeile
   *[other] { $skipped } Zeilen
} übersprungen

## Sharing

copy-link = Link kopieren
share-about = Die Wörter stecken im Link selbst. Wer ihn öffnet, spielt sofort.
assignment-name = Name der Aufgabe
due-date = Abgabe bis (optional)
due-on = Abgabe bis { $date }
words-set = Aufgegebene Wörter: { $count } von { $all }.
first-word = Ab Wort
last-word = Bis Wort
another-sample = Andere Wörter ziehen
set-before = Aus dieser Liste schon aufgegeben
collect-about = Alle geben einen Link ab, den nur Sie lesen können. Am einfachsten sammeln Sie so: ein Formular mit einer Frage anlegen, den Link dort einfügen lassen und die CSV-Datei auf „Ergebnisse“ ziehen.
no-qr = Diese Liste ist zu lang für einen QR-Code. Senden Sie den Link oder nutzen Sie „Einzeldatei“.
no-link = Diese Liste ist zu lang für einen Link, der höchstens 64 KB fasst. Nutzen Sie stattdessen „Einzeldatei“.
download-list = Datei herunterladen
challenge-about = Tippe ein Wort, das jemand anderes erraten soll, hier oder per Link. Wer auf deinen Link mit einem Wort für dich antwortet, beginnt ein Duell.
play-here = Auf diesem Gerät spielen

## Reading a list

read-empty = Diese Liste ist leer. Geben oder fügen Sie Wörter ein, eines pro Zeile, oder wählen Sie eine andere Datei.
read-too-big = Diese Datei ist größer als die erlaubten 10 MB. Kopieren Sie nur die Wörter und Hinweise und fügen Sie sie hier ein.
read-too-many = Diese Liste hat mehr als die erlaubten 20.000 Einträge. Teilen Sie sie in kürzere Listen auf.
read-long-line = Zeile { $line } ist länger als die erlaubten 500 KB. Setzen Sie jedes Wort in eine eigene Zeile, mit höchstens 60 Zeichen.
read-inflates = Diese Datei hat entpackt mehr als die erlaubten 32 MB oder 400.000 Zellen. Kopieren Sie nur die Wörter und Hinweise und fügen Sie sie hier ein.
read-too-many-letters = Diese Wörter brauchen mehr als die erlaubten 96 verschiedenen Buchstaben. Legen Sie für jede Sprache eine Liste an.
read-damaged = Diese Datei ist beschädigt, unvollständig oder gesperrt. Öffnen und speichern Sie sie erneut, oder kopieren Sie die Wörter und fügen Sie sie hier ein.
read-bad-json = Dieses JSON hat in Zeile { $line } einen Fehler, etwa ein Komma zu viel oder eine fehlende Klammer. Korrigieren Sie ihn oder fügen Sie nur die Wörter ein.
read-picture = Das ist ein Bild, das das Spiel nicht lesen kann. Die meisten Handys können Text aus einem Foto kopieren: Tun Sie das und fügen Sie ihn hier ein.
read-pdf = Das ist ein PDF, das das Spiel nicht lesen kann. Öffnen Sie es, markieren und kopieren Sie die Wörter und fügen Sie sie hier ein.
read-old-or-locked = Das ist eine ältere Office-Datei (.doc oder .ppt) oder eine mit Passwort. Speichern Sie sie ohne Passwort als .xlsx oder .docx, oder kopieren Sie die Wörter und fügen Sie sie hier ein.
read-document = Diese Art von Datei ({ $format }) kann das Spiel nicht lesen. Öffnen Sie sie, kopieren Sie die Wörter und fügen Sie sie hier ein.
read-media = Das ist eine Aufnahme oder ein Video, und das kann das Spiel nicht lesen. Tippen Sie die Wörter oder fügen Sie sie hier ein.
read-no-list = Diese Webseite oder XML-Datei enthält keine Tabelle und keine Liste mit Wörtern. Wenn Sie die Wörter beim Öffnen sehen, kopieren Sie sie und fügen Sie sie hier ein.
skip-prose = sie sieht aus wie eine Bemerkung neben der Liste
taken-no-clues = Keine Spalte wurde für die Hinweise verwendet.
offer-no-clues = Keine Hinweise verwenden
taken-left-out = Zeilen, die wie Beispiele oder Bemerkungen aussehen, wurden ausgelassen. Zu prüfende Zeilen: { $rows }.
taken-kept-in = Einige Zeilen fallen aus dem Rahmen und sind vielleicht Beispiele oder Bemerkungen. Zu prüfende Zeilen: { $rows }.
offer-left-out = Diese Zeilen auslassen
offer-kept-in = Diese Zeilen aufnehmen
taken-block = Die Datei hat mehrere Teile. Angezeigt wird der Teil, der mit „{ $text }“ beginnt.
offer-block = Der Teil, der mit „{ $text }“ beginnt
taken-every-block = Alle Teile der Datei wurden als eine Liste gelesen.
offer-every-block = Alle Teile zusammen
read-archive = Das ist ein ZIP-Archiv oder eine andere gepackte Datei. Entpacken Sie sie und wählen Sie die Liste darin.
read-unknown = Dieser Dateityp ist unbekannt und enthält keine Liste, die das Spiel lesen kann. Kopieren Sie die Wörter und fügen Sie sie hier ein.
skip-no-word = in der Spalte der Wörter steht nichts
skip-repeats = das Wort steht schon in Zeile { $row }
skip-title = sie sieht wie ein Titel aus
skip-header = sie benennt die Spalten
skip-heading = sie sieht wie eine Überschrift aus
doubt-garbled = Einige Buchstaben waren wohl schon vor dem Einlesen verfälscht, etwa in „{ $line }“. Korrigieren Sie sie oder speichern Sie das Original erneut als „CSV UTF-8“.
doubt-encoding = Die Datei gibt ihre Zeichenkodierung nicht an. Wenn „{ $line }“ falsch aussieht, speichern Sie sie erneut als „CSV UTF-8“ oder fügen Sie die Wörter ein.
doubt-sheet = Die Arbeitsmappe hat mehrere Tabellenblätter. Angezeigt wird „{ $name }“.
doubt-no-clue = { $count ->
    [one] Eine Zeile ohne Hinweis wurde als Wort gelesen, könnte aber eine Überschrift sein. Prüfen Sie Zeile { $rows }.
   *[other] Zeilen ohne Hinweis wurden als Wörter gelesen, könnten aber Überschriften sein. Prüfen Sie die Zeilen { $rows }.
}
doubt-joined = { $count ->
    [one] Loser Text wurde an den Hinweis davor angehängt. Prüfen Sie Zeile { $rows }.
   *[other] Loser Text wurde an die Hinweise davor angehängt. Prüfen Sie die Zeilen { $rows }.
}
doubt-not-a-list = Nur wenige dieser Zeilen sehen wie ein Wort oder ein Wort mit Hinweis aus. Setzen Sie jedes Wort in eine eigene Zeile, mit einem Strich vor dem Hinweis.
doubt-slashes = Ein Schrägstrich wurde als Grenze zwischen zwei Einträgen gelesen. Ersetzt er nur ein Wort einer Wendung, schreiben Sie jede Wendung aus. Zu prüfende Zeilen: { $rows }.
doubt-commas = Ein Wort mit Komma wird als eine Wendung gespielt. Um jeden Teil einzeln zu spielen, setzen Sie „;“ dazwischen. Zu prüfende Zeilen: { $rows }.
doubt-truths = { $count ->
    [one] Eine Tabellenkalkulation hat womöglich ein Wort wie „vrai“ oder „falsch“ in TRUE oder FALSE verwandelt. Prüfen Sie Zeile { $rows }.
   *[other] Eine Tabellenkalkulation hat womöglich Wörter wie „vrai“ oder „falsch“ in TRUE oder FALSE verwandelt. Prüfen Sie die Zeilen { $rows }.
}
doubt-hidden-rows = { $count ->
    [one] Zeile { $rows } ist ausgeblendet und wurde weggelassen.
   *[other] { $count } ausgeblendete Zeilen wurden weggelassen: { $rows }.
}
doubt-hidden-columns = { $count ->
    [one] Eine ausgeblendete Spalte wurde
   *[other] { $count } ausgeblendete Spalten wurden
} weggelassen.
doubt-hidden-sheets = { $count ->
    [one] Ein ausgeblendetes Tabellenblatt wurde
   *[other] { $count } ausgeblendete Tabellenblätter wurden
} weggelassen.
taken-whole-lines = Jede Zeile wurde als ein Ausdruck gelesen.
taken-separator = Die Zeilen wurden bei „{ $sign }“ getrennt.
taken-every-cell = Jedes Element wurde als Wort gelesen.
taken-title = „{ $text }“ wurde als Titel der Liste gelesen.
taken-header = „{ $text }“ wurde als Kopfzeile gelesen.
taken-listed = „{ $text }“ wurde als Teil der Liste gelesen.
taken-words = Die Wörter stammen aus der Spalte „{ $column }“.
taken-clues = Die Hinweise stammen aus der Spalte „{ $column }“.
taken-tabs = Die Zeilen wurden an den Tabulatoren getrennt.
taken-spaces = Die Zeilen wurden an den Leerzeichen getrennt.
taken-after-word = Jede Zeile wurde dort getrennt, wo ihr Wort zu enden scheint.
taken-rows = Jede Zeile wurde als ein Eintrag gelesen.
taken-two-lines = Der Hinweis zu jedem Wort stammt aus der Zeile darunter.
taken-columns = Jede Spalte wurde als Wortliste gelesen.
taken-side-by-side = Die Spalten wurden als nebeneinanderstehende Tabellen gelesen.
offer-whole-lines = Jede Zeile als einen Ausdruck lesen
offer-separator = Zeilen bei „{ $sign }“ trennen
offer-tabs = Zeilen an Tabulatoren trennen
offer-spaces = Zeilen an Leerzeichen trennen
offer-after-word = Jede Zeile nach ihrem Wort trennen
offer-rows = Jede Zeile als einen Eintrag lesen
offer-two-lines = Hinweise aus der nächsten Zeile nehmen
offer-every-cell = Jedes Element als Wort lesen
offer-columns = Jede Spalte als Liste lesen
offer-side-by-side = Tabellen nebeneinander lesen
offer-title = Als Titel verwenden
offer-header = Als Kopfzeile verwenden
offer-listed = In die Liste aufnehmen
offer-words = Wörter aus „{ $column }“ nehmen
offer-clues = Hinweise aus „{ $column }“ nehmen

## Learn, for a teacher

column-days = Übungstage

## Backups and embedding

backed-up-never = Ihre Listen und Ergebnisse liegen nur in diesem Browser, der sie löschen kann. Eine Sicherung schützt sie und lässt sich in den Einstellungen des Spiels importieren.
backed-up-partly = Ihre Listen oder Ergebnisse haben sich seit der letzten Sicherung am { $date } geändert.
backed-up-promised = Ihre Listen und Ergebnisse sind nur in diesem Browser, der zugesagt hat, sie zu behalten. Eine Sicherung überdauert auch dieses Gerät und lässt sich in den Einstellungen des Spiels importieren.
backup-offered = Eine Sicherung Ihrer gesamten Arbeit wurde am { $date } zum Herunterladen angeboten. Diese Seite kann nicht erkennen, ob sie gespeichert wurde. Sehen Sie in Ihren Downloads nach.
backup-offered-earlier = Ihre Listen oder Ergebnisse haben sich geändert, seit am { $date } eine Sicherung zum Herunterladen angeboten wurde.
backup-saved = Alle Ihre Listen und Ergebnisse wurden am { $date } gesichert.
back-up-now = Jetzt sichern
work-at-risk = Dieser Browser kann Ihre Listen und Ergebnisse ohne Warnung löschen. Speichern Sie eine Sicherung an einem sicheren Ort.
work-unsaved = Ein Teil Ihrer Arbeit konnte nicht gespeichert werden und geht beim Verlassen der Seite verloren. Eine Sicherung bewahrt ihn.
file-offer = Dieser Browser kann eine Sicherungsdatei von selbst aktuell halten, damit Ihre Listen und Ergebnisse ihn überdauern.
keep-file = Sicherungsdatei anlegen
decline-file = Nein, danke
stop-file = Datei nicht mehr aktualisieren
resume-file = Sicherungsdatei aktualisieren
file-kept = „{ $file }“ wird aktualisiert, wann immer diese Seite geöffnet ist.
file-paused = Der Browser braucht Ihre Erlaubnis, um „{ $file }“ wieder zu aktualisieren.
file-failed = „{ $file }“ konnte nicht geschrieben werden. Vielleicht wurde die Datei verschoben, oder der Datenträger ist voll.
in-frame = Innerhalb einer fremden Website kann der Browser Ihre Listen und Ergebnisse verwerfen. In einem eigenen Tab hat diese Seite einen getrennten, sichereren Speicher: Eine Sicherung bringt Ihre Arbeit dorthin.
own-tab = In eigenem Tab öffnen
new-version = Eine neue Version ist bereit.
embed-code = Einbettungscode
embed-about = Fügen Sie dies in das HTML Ihrer Seite oder Ihres Kurses ein, dann läuft das Spiel darin.
copy-embed-code = Einbettungscode kopieren

## A lesson as a file

exports = Ohne Link
one-file = Einzeldatei
one-file-about = Für ein gemeinsames Laufwerk oder einen USB-Stick. Läuft ohne Internet.
scorm-package = SCORM-Paket
scorm-package-about = Für Moodle und andere Lernplattformen, die die Punkte aller Lernenden erfassen.
pass-mark = Bestehensgrenze
file-language = Sprache der Dateien
scorm-package-without-teams = Für Moodle und andere Lernplattformen. Sie werten Lernende einzeln, daher wird ohne Teams gespielt.
worksheet = Arbeitsblatt
worksheet-about = Fragen, Rätsel und Karten zum Ausdrucken.
export-working = Die Datei wird erstellt…
export-not-fetched = Die Datei wurde nicht erstellt, weil ein Teil des Spiels nicht geladen werden konnte. Prüfen Sie die Verbindung, laden Sie die Seite neu und versuchen Sie es erneut.
export-too-long = Die Datei wurde nicht erstellt, weil Wörter und Hinweise mehr als die erlaubten 2 MB ergeben. Teilen Sie die Liste auf.
export-too-many-words = Das Paket wurde nicht erstellt, weil eine Lernplattform den Fortschritt nur für höchstens { $limit } Wörter speichern kann. Teilen Sie die Liste auf.
export-not-saved = Der Browser hat die Datei nicht gespeichert.
export-lacks-coach = In der Datei fehlt der Coach, weil er nicht geladen werden konnte. Erstellen Sie die Datei erneut, wenn Sie online sind, um ihn aufzunehmen.
export-lacks-descriptions = Die Datei beschreibt ihre Bilder nicht für Screenreader, weil die Beschreibungen nicht geladen werden konnten. Erstellen Sie die Datei erneut, wenn Sie online sind, um sie aufzunehmen.
export-needs-script = Das ist ein Ratespiel, das in einer Vorschau nicht läuft. Speichere die Datei und öffne sie in einem Browser mit eingeschaltetem JavaScript.
export-play-online = Stattdessen online spielen

## A lesson on paper

worksheet-of = Arbeitsblatt: { $list }
worksheet-questions = Aufgaben
worksheet-bank = Wortspeicher
worksheet-answers = Lösungen
worksheet-cards = Wortkarten
print = Drucken
worksheet-settings = Lektion ändern
worksheet-cut-short = Nur die ersten { $limit } Wörter werden gedruckt.
worksheet-no-code = Diese Lektion ist zu lang für einen QR-Code, daher hat das Arbeitsblatt keinen.
worksheet-name = Name:
worksheet-task = Schreibe die Wörter in die Kästchen.
worksheet-scan = Scannen und spielen
look-cover = Ansehen, abdecken, schreiben, prüfen
look-cover-task = Sieh dir das Wort an und sprich es. Decke es ab und schreibe es. Prüfe dann.
word-search = Suchsel
word-search-task = Finde alle Wörter. Sie stehen waagerecht, senkrecht oder schräg, nie rückwärts.
word-search-left-out = Weggelassen, weil sie nicht genau einmal im Gitter stehen können: { $words }.
crossword = Kreuzworträtsel
crossword-task = Löse die Hinweise und schreibe in jedes Kästchen einen Buchstaben.
crossword-task-bare = Trage alle Wörter in das Gitter ein. Zähle zuerst die Buchstaben.
crossword-left-out = Weggelassen, weil sie sich nicht mit den anderen kreuzen ließen: { $words }.
across = Waagerecht
down = Senkrecht
dictation-script = Diktatvorlage
dictation-task = Lies jede Zeile vor und lass Zeit, das Wort zu schreiben.

## Fitting a lesson to a class

preset-legend = So wird gespielt
preset-practice = Übung
preset-practice-about = Alle spielen für sich Galgenmännchen, mit den Hinweisen.
preset-test = Test
preset-test-about = Jedes Wort wird einmal nach seinem Hinweis getippt. Die Schreibung muss genau stimmen.
preset-class-game = Klassenspiel
preset-class-game-about = Party an einem Bildschirm: Die Teams spielen reihum, oder alle schreiben zugleich.
team-count = Anzahl der Teams
team-count-ask = Zu Beginn fragen
word-count = Anzahl der Wörter
all-words = Alle ({ $count })
order = Reihenfolge
order-shuffled = Gemischt
order-listed = Wie in der Liste
accents = Akzente und Umlaute
accents-usual = Wie üblich
accents-strict = Müssen stimmen
accents-loose = Sind egal
letter-case = Buchstaben
letter-case-upper = Großbuchstaben
letter-case-written = Wie geschrieben
given-legend = Von Anfang an sichtbar
give-first = Anfangsbuchstabe
give-vowels = Vokale
give-article = Artikel (der, le, el)
speak-each-word = Jedes Wort vorsprechen, als Diktat
tools-legend = Erlaubte Hilfen
no-voice-here = Dieses Gerät hat keine Stimme für { $language }.
voices-differ = Ein Gerät ohne Stimme für die Sprache zeigt stattdessen den geschriebenen Hinweis.
test-without-clues = Wörter ohne Hinweis: { $count }. Sie werden vorgelesen. Ein Gerät ohne Stimme zeigt sie vorher, was im Ergebnis vermerkt wird.
shared-clues = Wörter: { $words }. Fragen: { $questions }. Wörter mit demselben Hinweis sind eine Frage, und jedes davon ist richtig. Mit einem eigenen Hinweis wird jedes einzeln gefragt.
long-link = Dieser Link hat { $length } Zeichen. Google Classroom und andere lehnen mehr als 2.000 ab, und für einen QR-Code ist er zu lang. Senden Sie stattdessen die „Einzeldatei“ unten.
results-can-be-forged = Wer es darauf anlegt, kann ein Ergebnis fälschen. Nutzen Sie Ergebnisse daher zum Üben, nicht für Prüfungen.

## Finding, duplicating and combining lists

search-lists = Listen durchsuchen
searching-words = Die Wörter werden durchsucht…
lists-found = { $count ->
    [one] { $count } Liste
   *[other] { $count } Listen
} gefunden
list-has-word = Enthält „{ $word }“
more-for-list = Mehr
duplicate = Duplizieren
combine = Kombinieren
combine-about = Wählen Sie die Listen aus, die in eine neue kommen sollen. Die Originale bleiben unverändert.
combine-lists = { $count ->
    [one] { $count } Liste
   *[other] { $count } Listen
} kombinieren
too-few-to-combine = Wählen Sie mindestens zwei Listen aus, um sie zu kombinieren.
languages-differ = „{ $list }“ ist auf { $language } und „{ $other }“ auf { $otherlanguage }. Nur Listen derselben Sprache lassen sich kombinieren.

## Classes: groups of pupils

class = Klasse
classes = Klassen
all-classes = Alle
no-class = Keine Klasse
file-under = Ablegen unter
add-class = Klasse hinzufügen
edit-class = Klasse bearbeiten
save-class = Klasse speichern
class-name = Name der Klasse
classes-about = Über „Mehr“ legen Sie eine Liste unter einer Klasse ab. Jede Klasse merkt sich ihre Teams und Optionen, und „Ergebnisse“ zeigt, wer nicht abgegeben hat.
register = Klassenliste (optional)
register-example =
    Emma Schneider
    Yilmaz, Ben
register-about = Geben Sie pro Zeile einen Namen ein oder fügen Sie Spalten aus einer Tabelle ein. Die Klassenliste bleibt auf diesem Gerät und in Ihren Sicherungen und kommt nie in einen Link.
role-name = Name
role-family-name = Nachname
offer-pupil-a-cell = Jede Zelle als eine Person lesen
offer-pupil-a-line = Jede Zeile als eine Person lesen
remove-register-row = Zeile { $row } entfernen
restore-register-row = Zeile { $row } zurückholen
register-size = { $count ->
    [one] { $count } Name
   *[other] { $count } Namen
}
register-repeats = { $count ->
    [one] Dieser Name kommt mehrmals vor und zählt einmal
   *[other] Diese Namen kommen mehrmals vor und zählen je einmal
}: { $names }. Heißen zwei Lernende gleich, ergänzen Sie etwas zur Unterscheidung.
remembered-for-class = Diese Optionen werden für „{ $class }“ gespeichert.
class-unsaved = Nicht gespeichert: Der Speicher ist gesperrt oder voll.
class-missing = Diese Klasse gibt es hier nicht mehr.
class-draft = Eine noch nicht gespeicherte Klasse.
class-deleted = „{ $class }“ wurde gelöscht. Die Wortlisten der Klasse sind noch da.
class-takes-paper-marks = Die Ergebnisse ihrer Tests auf Papier werden mit ihr gelöscht.
class-purged = „{ $class }“ wurde samt Klassenliste von diesem Gerät entfernt.
class-needs-name = Geben Sie der Klasse einen Namen.
class-name-taken = Eine andere Klasse heißt schon so. Geben Sie dieser einen eigenen Namen.
class-long-name = „{ $name }…“ ist länger als die erlaubten 40 Zeichen.
class-too-big = Die Klassenliste hat mehr als die erlaubten { $limit } Namen.

## Results: what pupils have handed in

results = Ergebnisse
see-results = Ergebnisse ansehen
all-results = Alle Ergebnisse
results-of = Ergebnisse: { $list }
results-empty = Noch keine Ergebnisse. Teilen Sie eine Liste. Die Lernenden drücken „Abgeben“ und schicken Ihnen einen Link. Öffnen Sie ihn hier oder fügen Sie ihn oben ein.
results-not-exams = Ergebnisse werden durch Nachspielen der Züge geprüft, doch wer es darauf anlegt, kann eines fälschen. Sie sind zum Üben da, nicht für Prüfungen. Sie bleiben in diesem Browser und stehen in seiner Sicherung.
results-without-list = Die Liste dieser Lektion ist nicht auf diesem Gerät, daher haben die Wörter hier keine Hinweise.
pupils-handed-in = { $count ->
    [0] Niemand hat abgegeben.
    [one] { $count } Person hat abgegeben.
   *[other] { $count } Lernende haben abgegeben.
}
class-all-in = Alle aus { $class } haben abgegeben.
class-absent = Aus { $class } { $count ->
    [one] fehlt { $count } Abgabe
   *[other] fehlen { $count } Abgaben
}: { $names }.
not-handed-in = Nicht abgegeben
across-weeks = Lernverlauf
export-csv = CSV exportieren
results-file = { $list } Ergebnisse
link-and-details = Link und Angaben
late = verspätet
other-device = Ergebnisse auf einem anderen Gerät lesen
key-about = Ergebnisse sind versiegelt, und nur Ihr Schlüssel öffnet sie. Öffnen Sie diesen Link auf Ihrem anderen Gerät oder scannen Sie den Code, um den Schlüssel zu übertragen. Auch eine Sicherung enthält ihn, samt Listen und Ergebnissen.
key-warning = Wer diesen Link hat, kann die Ergebnisse Ihrer Lernenden lesen. Zeigen Sie ihn nicht der Klasse.
key-added = Dieses Gerät kann jetzt die Ergebnisse Ihrer Lernenden lesen.
key-not-saved = Der Schlüssel für die Ergebnisse ist nicht gespeichert, weil der Speicher dieses Browsers gesperrt oder voll ist. Erstellen Sie eine Sicherung, bevor Sie die Seite verlassen, sonst sind sie nicht lesbar.
sealed-result = Ein Ergebnis für die Lehrkraft
sealed-about = Dieser Link muss in dem Browser geöffnet werden, in dem die Lehrkraft die Aufgabe gestellt hat. Hier wurde er nicht abgegeben. Kopiere ihn und schick ihn der Lehrkraft.
sealed-for-teacher = Sie sind die Lehrkraft? Fügen Sie ihn dort unter „Ergebnisse“ ein, wählen Sie dort „Ergebnisse auf einem anderen Gerät lesen“ oder importieren Sie hier Ihre Sicherung.

## Adding results

paste-results = Links, einen Chat oder eine E-Mail einfügen
paste-results-example = Jeder Ergebnislink im Text wird übernommen.
add-results = Ergebnisse hinzufügen
choose-files = Dateien auswählen
drop-results = Oder ziehen Sie Dateien auf diese Seite.
scan-codes = Codes scannen
camera-about = Halten Sie den Code jedes Ergebnisses vor die Kamera. Kein Bild wird gespeichert oder gesendet.
camera-failed = Die Kamera lässt sich nicht nutzen. Erlauben Sie sie für diese Website, die dafür eine https-Adresse braucht, oder fügen Sie die Links ein.
results-added = { $count ->
    [one] { $count } Ergebnis wurde
   *[other] { $count } Ergebnisse wurden
} hinzugefügt.
results-fuller = { $count ->
    [one] { $count } Ergebnis wurde um den weiteren Verlauf seines Durchgangs
   *[other] { $count } Ergebnisse wurden um den weiteren Verlauf ihrer Durchgänge
} ergänzt.
results-known = { $count ->
    [one] { $count } Ergebnis war
   *[other] { $count } Ergebnisse waren
} schon da.
results-not-saved = Diese Ergebnisse sind nicht gespeichert, weil der Speicher dieses Browsers gesperrt oder voll ist. Bewahren Sie die Links auf.
results-renamed = Korrigierte Namen: { $count }.
results-stay-deleted = Ergebnisse, die Sie gelöscht hatten und die gelöscht bleiben: { $count }.
bring-back = Zurückholen
results-refused = { $count ->
    [one] { $count } konnte nicht übernommen werden und steht unten.
   *[other] { $count } konnten nicht übernommen werden und stehen unten.
}
result-refused = Nichts wurde geändert: { $cause }.
result-refused-at = Weggelassen ({ $source }): { $cause }.
result-line = Zeile { $line }
result-sender = „{ $sender }“
fault-cut = der Link ist abgeschnitten, lassen Sie sich also den Link noch einmal oder die Datei schicken
fault-sealed = das Ergebnis ist nur in dem Browser lesbar, in dem die Aufgabe gestellt wurde, oder in einem mit dessen Schlüssel
fault-altered = der Link wurde unterwegs verändert oder beschädigt, lassen Sie ihn sich also noch einmal schicken
fault-newer = der Link stammt aus einer neueren Version des Spiels, laden Sie also zum Aktualisieren neu und versuchen Sie es erneut
fault-impossible = das Ergebnis enthält Züge, die die Regeln nicht erlauben, es wurde also verändert
fault-too-long = der Link ist größer als die erlaubten 64 KB oder entpackt 2 MB
fault-no-link = es wurde kein Ergebnislink gefunden
fault-lesson-link = das ist der Link zu einer Lektion, nicht der von „Abgeben“
fault-zipped = das ist eine ZIP- oder Office-Datei, entpacken Sie sie also oder fügen Sie ihren Text ein
fault-too-big = die Datei ist größer als die erlaubten 10 MB
fault-unreadable = der Browser konnte die Datei nicht lesen
fault-too-many = auf einmal gehen höchstens 1.000 Dateien, 50 MB, 2.000 Links oder 100.000 Wörter, fügen Sie den Rest also getrennt hinzu

## Who is who

names-to-match = { $count ->
    [one] { $count } Namen
   *[other] { $count } Namen
} der Klassenliste zuordnen
who-is = Wer ist „{ $name }“?
not-on-register = Auf keiner Klassenliste
confirm-pupil = Bestätigen
pupil-of-class = { $name } ({ $class })
pupil-namesake = { $name } ({ $number })

## The table of results

results-table = Ergebnisse nach Name und Wort
words-on-show = Angezeigte Wörter
words-from-to = { $first } bis { $last }
column-pupil = Name
column-attempt = Durchgang
column-handed-in = Abgegeben
column-played = Gespielt
column-size = Wörter
column-misses = Fehler
column-guesses = Versuche
column-answer = Antwort
cell-misses = { $count ->
    [one] { $count } Fehler
   *[other] { $count } Fehler
}
cell-clue = mit Hinweis
cell-coach = mit Coach
cell-seen = vorher gesehen
sign-wrong = Falsch
sign-help = Hinweis oder Coach
pupil-score-later = dann { $score }
attempt-number = Durchgang { $number }
attempt-handed-in = { $score }. Abgegeben: { $time }.
pupil-given = Vorgegeben: { $letters }

## The hardest words

hardest-words = Schwierigste Wörter
no-hard-words = Kein Wort hat jemandem Mühe gemacht.
hard-not-found = nicht allein gefunden: { $count } von { $pupils }
hard-wrong = falsch: { $count } von { $pupils }
reteach = Was zu wiederholen ist
reteach-by-kind = Nach Fehlerart
times-wrong = Falsche Antworten: { $count }
habit-replaces = „{ $wrote }“ statt „{ $right }“
habit-leaves-out = „{ $letters }“ fehlt
habit-adds = „{ $letters }“ zu viel
habit-singles = Doppelbuchstabe einfach geschrieben
habit-doubles = Buchstabe fälschlich verdoppelt

## The mark book

mark-book = Notenbuch
mark-book-about = Es zählt der erste Versuch: grün ab 80 %, gelb ab 50 %. Nicht Abgegebenes fehlt in der Summe.
mark-book-empty = Noch keine Ergebnisse. Gib der Klasse eine Aufgabe oder füge einen Test auf Papier hinzu.
mark-book-needs-register = Trage die Namen der Kinder in diese Klasse ein.
mark-book-doubts = Bei „{ $name }“ fehlen Ergebnisse, bis du die Namen zuordnest.
mark-book-from = Ab
total-of = Summe ({ $activity })
class-average = Klassenschnitt
out-of = Höchstpunktzahl
no-mark = Kein Ergebnis
paper-test = Test auf Papier
add-paper-test = Test auf Papier eintragen
paper-test-name = Name des Tests
paper-test-about = Die Punkte werden beim Tippen gespeichert. Lass das Feld bei Abwesenden leer.
paper-test-unsaved = Nicht gespeichert: Der Speicher ist gesperrt oder voll. Exportiere das Notenbuch, um die Punkte zu behalten.
paper-test-bad-mark = Nicht übernommen: Erlaubt sind ganze Zahlen von 0 bis { $most }.
paper-test-bad-size = Nicht übernommen: Die Höchstpunktzahl ist eine ganze Zahl von { $least } bis { $most }.
reports = Blätter für Eltern
report-latest = Gezeigt sind die letzten { $shown } von { $all }. Die Summen enthalten alle.
report-mistakes = Wiederholte Fehler
report-words = Wörter zum Üben

## Deleting results

delete-results = Diese Ergebnisse löschen
delete-assignment = Diese Aufgabe löschen
assignment-deleted = Die Aufgabe „{ $name }“ wurde gelöscht.
delete-attempt = Durchgang { $number } löschen
results-deleted = { $count ->
    [one] { $count } Ergebnis zu „{ $list }“ wurde
   *[other] { $count } Ergebnisse zu „{ $list }“ wurden
} gelöscht.
deleted-results = Gelöschte Ergebnisse, 30 Tage aufbewahrt
purge-results-warning = Das entfernt alle gelöschten Ergebnisse endgültig und lässt sich nicht zurücknehmen.
purge-results = Endgültig entfernen

### Pictures. The build serves these apart, when a picture is first shown.

picture-descriptions =
    🐕 Ein Haustier, das bellt und mit dem Schwanz wedelt
    🐈 Ein Haustier, das schnurrt und miaut
    🐎 Ein großes Tier mit Mähne, auf dem man reitet
    🐄 Ein Tier vom Bauernhof, das muht und Milch gibt
    🐖 Ein rosa Tier vom Bauernhof, das grunzt
    🐑 Ein wolliges Tier, das mäh macht
    🐐 Ein meckerndes Tier mit Hörnern und Bärtchen
    🐇 Ein hoppelndes Tier mit langen Ohren
    🐁 Ein winziges, piepsendes Tier mit langem, dünnem Schwanz
    🐹 Ein kleines Haustier, das sich die Backen vollstopft
    🐿️ Ein Klettertier mit buschigem Schwanz und einer Nuss
    🦔 Ein kleines Stacheltier, das sich zur Kugel rollt
    🦇 Ein pelziges Tier, das nachts fliegt und kopfüber schläft
    🦊 Ein schlaues rotes Tier mit spitzen Ohren
    🐺 Ein graues wildes Tier, das heult und im Rudel lebt
    🐻 Ein großes braunes Zotteltier, das Honig liebt
    🦌 Ein scheues Waldtier mit Geweih
    🐗 Ein borstiges Waldtier mit Rüssel und Hauern
    🐒 Ein verspieltes Klettertier, das Bananen mag
    🦍 Der größte Menschenaffe, der sich auf die Brust trommelt
    🦁 Ein brüllender Jäger mit goldener Mähne
    🐅 Ein großer orangefarbener Jäger mit schwarzen Streifen
    🐆 Ein großer gelber Jäger mit schwarzen Flecken
    🦓 Ein Tier aus Afrika mit schwarzen und weißen Streifen
    🦒 Das Tier mit dem längsten Hals
    🐘 Ein riesiges graues Tier mit Rüssel
    🦏 Ein schweres graues Tier mit einem Spieß auf der Schnauze
    🦛 Ein riesiges Tier aus Afrika, das in Flüssen badet
    🐪 Ein Wüstentier mit Höcker
    🦙 Ein wolliges Tier aus den Anden mit langem Hals
    🐼 Ein schwarz-weißes Tier, das Bambus frisst
    🐨 Ein verschlafenes graues Klettertier aus Australien
    🦘 Ein hüpfendes Tier mit Beutel
    🐸 Ein grünes Tier am Teich, das hüpft und quakt
    🐊 Ein langes Reptil im Fluss mit großem Maul
    🐢 Ein langsames Reptil mit Panzer
    🦎 Ein kleines, flinkes Reptil mit vier Beinen
    🐍 Ein zischendes Reptil ohne Beine
    🐦 Ein kleiner Sänger mit Federn, der ein Nest baut
    🐔 Es gackert auf dem Bauernhof und legt Eier
    🐓 Er kräht frühmorgens auf dem Bauernhof
    🐤 Flauschig, gelb und gerade aus dem Ei geschlüpft
    🦃 Er kollert auf dem Bauernhof und fächert seine Schwanzfedern auf
    🦆 Sie watschelt und schnattert am Teich
    🦢 Er gleitet über den See, weiß und mit langem, gebogenem Hals
    🕊️ Sie ist weiß, gurrt und steht für den Frieden
    🦅 Ein großer Jäger der Lüfte mit krummem Schnabel
    🦉 Sie hat große runde Augen und ruft nachts huhu
    🦜 Er hat bunte Federn und plappert dir nach
    🦚 Er schlägt ein großes blau-grünes Rad
    🐧 Ein schwarz-weißer Schwimmer, der übers Eis watschelt
    🦋 Ein Insekt mit großen bunten Flügeln
    🐛 Sie ist lang und weich, frisst Blätter und bekommt später Flügel
    🐜 Ein winziges, fleißiges Insekt, das in einer Reihe marschiert
    🐝 Ein gestreiftes, summendes Insekt, das Blüten besucht
    🐞 Ein rundes rotes Insekt mit schwarzen Punkten
    🦗 Ein hüpfendes Insekt, das nachts zirpt
    🦟 Ein dünnes, sirrendes Insekt, dessen Stich juckt
    🕷️ Sie hat acht Beine und webt ein Netz
    🦂 Er hat Scheren und einen Stachel am gebogenen Schwanz
    🐌 Sie kriecht langsam und trägt ihr Haus auf dem Rücken
    🐟 Er schwimmt mit Flossen und atmet mit Kiemen
    🐋 Das größte Tier im Meer
    🐬 Ein kluger, verspielter Schwimmer, der springt und klickt
    🦈 Ein Jäger im Meer mit spitzer Flosse und scharfen Zähnen
    🐙 Ein weiches Meerestier mit acht Armen
    🦑 Ein langes, weiches Meerestier mit zehn Armen
    🦀 Er hat Scheren und läuft seitwärts
    🦞 Ein langes rotes Meerestier mit zwei großen Scheren
    🦐 Ein kleines, krummes rosa Meerestier mit langen Fühlern
    🐚 Eine harte, leere Schale, die man am Strand findet
    🌊 Wasser, das sich auftürmt und am Strand bricht
    🏝️ Land mit Wasser ringsherum
    ⚓ Ein schwerer Haken, der ein Boot festhält
    🌳 Eine hohe Pflanze mit Stamm und Ästen
    🌴 Eine hohe Pflanze aus den Tropen mit Wedeln an der Spitze
    🍁 Es wächst am Zweig und fällt im Herbst herab
    🌼 Sie blüht auf der Wiese, und man kann sie pflücken
    🌹 Eine duftende rote Blume mit Dornen
    🌷 Eine Frühlingsblume wie ein Kelch, die aus einer Zwiebel wächst
    🌻 Eine sehr hohe Pflanze mit gelber Blüte voller Kerne
    💐 Blüten, zu einem Geschenk zusammengebunden
    🌵 Eine stachlige Pflanze aus trockenen Gegenden
    🍄 Ein Stiel mit gepunktetem Hut, der im Wald wächst
    ⛰️ Er ist sehr hoch, felsig und hat einen Gipfel
    🌋 Ein Berg, der Lava spuckt
    🏜️ Ein heißes, trockenes Land voller Sand
    🔥 Heiße, lodernde Flammen
    💧 Eine winzige Perle aus Wasser
    ☀️ Sie scheint tagsüber am Himmel
    🌙 Er scheint nachts, mal rund und mal schmal
    ⭐ Er funkelt nachts, und man malt ihn mit fünf Zacken
    ☄️ Ein Eisbrocken mit leuchtendem Schweif, weit draußen im All
    ☁️ Sie schwebt weiß und flauschig am Himmel
    🌧️ Wasser, das vom Himmel fällt
    ⚡ Ein helles Zickzack beim Gewitter
    🌈 Ein Halbkreis aus sieben Farben am Himmel
    🌪️ Ein Trichter aus Luft, der sich rasend dreht
    ❄️ Ein winziger Kristall mit sechs Armen, der im Winter fällt
    ☃️ Eine kalte weiße Figur mit Karottennase
    🌡️ Es zeigt, wie warm oder kalt es ist
    🚀 Sie startet ins All
    🛰️ Ein Gerät, das um die Erde kreist
    🍎 Eine runde, knackige rote Frucht mit Kerngehäuse
    🍐 Eine grüne Frucht, oben schmal und unten breit
    🍌 Eine lange, krumme gelbe Frucht
    🍋 Eine saure gelbe Frucht
    🍊 Eine kleine, süße Zitrusfrucht, die sich leicht schälen lässt
    🍇 Kleine lila Früchte, die dicht an dicht an der Rebe hängen
    🍓 Eine rote Sommerfrucht mit Samen auf der Haut
    🍒 Zwei kleine rote Früchte mit Stein, am Stiel verbunden
    🍉 Eine riesige grüne Frucht, innen rot mit schwarzen Kernen
    🍈 Eine große, runde, sehr süße Frucht mit heller Schale
    🍍 Eine stachlige Tropenfrucht mit einer Krone aus Blättern
    🥭 Eine saftige Tropenfrucht mit großem, flachem Kern
    🥝 Eine pelzige braune Frucht, innen leuchtend grün
    🥥 Eine harte, haarige braune Frucht, innen weiß
    🥑 Eine cremige grüne Frucht mit einem großen runden Kern
    🍅 Eine weiche rote Frucht, aus der man Ketchup macht
    🥔 Eine braune Knolle, aus der man Brei und Pommes macht
    🥕 Ein langes, orangefarbenes Wurzelgemüse
    🌽 Reihen gelber Körner an einem Kolben
    🥒 Ein langes, saftiges grünes Gemüse für den Salat
    🥦 Ein grünes Gemüse wie ein kleiner Baum
    🥜 Knabberkerne, die im Boden wachsen, zwei in einer Schale
    🌰 Ein glänzender brauner Samen, den man im Winter röstet
    🍞 Ein gebackener Laib, den man in Scheiben schneidet
    🥐 Ein gebogenes Blätterteiggebäck aus Frankreich
    🧀 Ein gelbes Stück mit Löchern, aus Milch gemacht
    🥚 Das Huhn legt es
    🥛 Ein weißes Getränk von der Kuh
    🥩 Eine rohe rote Scheibe aus der Metzgerei
    🍚 Kleine weiße Körner in einer Schüssel
    🍝 Lange, dünne Nudeln
    🍕 Ein flacher, belegter Teig aus Italien
    🍔 Eine gegrillte Frikadelle im runden Brötchen
    🥪 Zwei Brotscheiben mit Belag dazwischen
    🥗 Eine Schüssel mit rohen Blättern und Gemüse
    🧂 Weiße Körnchen, die man übers Essen streut
    🎂 Eine sahnige Leckerei zum Geburtstag, mit Kerzen darauf
    🥧 Ein rundes, süßes Gebäck mit Füllung, aus der Form
    🍪 Ein kleines, flaches, knuspriges Gebäck
    🍩 Ein süßer, frittierter Kringel mit Glasur
    🍦 Etwas Kaltes und Süßes in der Waffel
    🍫 Eine süße braune Tafel aus Kakao
    🍬 Eine kleine Süßigkeit in gedrehtem Papier
    🍭 Eine runde Süßigkeit am Stiel
    👁️ Damit siehst du
    👂 Damit hörst du
    👃 Damit riechst du
    👄 Damit isst und sprichst du
    👅 Damit schmeckst und leckst du
    🦷 Er ist hart und weiß, und du beißt damit
    ✋ Sie hat fünf Finger
    🦵 Ein langer Körperteil mit Knie
    🦶 Er hat eine Ferse und fünf Zehen
    🦴 Ein Teil des Skeletts
    🧠 Damit denkst du
    ❤️ Es schlägt in deiner Brust und steht für die Liebe
    👶 Ein Kind, das noch nicht laufen und sprechen kann
    👦 Ein Kind, das einmal ein Mann wird
    👧 Ein Kind, das einmal eine Frau wird
    👕 Ein Oberteil aus Baumwolle mit kurzen Ärmeln
    👖 Eine feste blaue Hose mit Nieten
    👗 Oberteil und Rock in einem Stück
    🧥 Er ist lang und warm, und du knöpfst ihn zu, wenn du rausgehst
    🧣 Ein langer Streifen aus Wolle für den Hals
    🧤 Ein Paar, das deine Finger warm hält
    🧦 Ein weiches Paar für deine Füße
    👞 Er hat eine Sohle und Schnürsenkel
    👒 Er hat eine Krempe und spendet dem Kopf Schatten
    🧢 Eine weiche Kopfbedeckung mit Schirm
    👔 Ein Stoffstreifen, den man unter dem Kragen knotet
    👓 Zwei Gläser in einem Gestell, mit denen man besser sieht
    💍 Ein goldenes Schmuckstück für den Finger
    ⌚ Sie zeigt am Handgelenk die Zeit
    👜 Sie hat zwei Henkel, und darin sind Schlüssel und Geld
    ☂️ Du spannst ihn auf, um trocken zu bleiben
    🚪 Du öffnest sie, um in ein Zimmer zu gehen
    🔑 Du drehst ihn im Schloss
    🛏️ Darin schläfst du
    🚿 Sie sprüht Wasser, unter dem du dich wäschst
    🛁 Du füllst sie mit warmem Wasser und legst dich hinein
    🚽 Ein Sitz mit Spülung
    🧽 Ein weicher Block voller Löcher zum Abwaschen
    🧹 Damit fegst du den Boden
    🧺 Ein geflochtener Behälter mit Henkeln
    🥄 Damit isst du Suppe
    🕯️ Eine Stange aus Wachs mit einer Flamme
    💡 Der gläserne Teil einer Lampe, der leuchtet
    🔦 Du nimmst sie mit, um im Dunkeln zu leuchten
    🔋 Sie speichert Strom für ein Spielzeug
    ⏰ Er klingelt morgens, damit du aufstehst
    ☎️ Es klingelt, wenn dich jemand anruft
    📺 Ein Bildschirm, auf dem man Sendungen schaut
    📷 Damit knipst du Bilder
    🔨 Ein Werkzeug, mit dem man Nägel einschlägt
    🔧 Ein Werkzeug, mit dem man Muttern festdreht
    🧵 Er ist dünn, auf eine Rolle gewickelt und zum Nähen da
    ✉️ Eine Hülle aus Papier für die Post
    📦 Ein zugeklebter Karton, der mit der Post kommt
    📰 Große bedruckte Seiten mit den Nachrichten des Tages
    🎒 Darin trägst du deine Sachen auf den Schultern
    📖 Es hat Seiten zum Lesen
    📓 Es hat leere Seiten zum Hineinschreiben
    ✏️ Damit schreibst du und kannst es wieder wegradieren
    🖊️ Er hat eine Mine mit Tinte und macht klick
    🖌️ Beim Malen taucht man seine Borsten in Farbe
    🖍️ Er ist bunt, fühlt sich an wie eine Kerze, und Kinder zeichnen damit
    📏 Damit misst du und ziehst gerade Striche
    ✂️ Zwei Klingen zum Schneiden von Papier
    📎 Ein gebogener Draht, der Blätter zusammenhält
    📅 Er zeigt die Tage und Monate
    💼 Ein flacher Koffer mit Griff, den man ins Büro trägt
    🗺️ Eine Zeichnung, die zeigt, wo Orte liegen
    🧭 Seine Nadel zeigt nach Norden
    🧮 Ein Rahmen mit verschiebbaren Kugeln zum Rechnen
    💻 Ein Gerät mit Bildschirm zum Arbeiten und Spielen
    ⌨️ Reihen von Knöpfen zum Tippen
    🖨️ Ein Gerät, das deine Arbeit aufs Papier bringt
    🔬 Es lässt winzige Dinge groß aussehen
    🔭 Damit schaust du dir die Planeten an
    🧲 Er zieht Eisen an
    🚗 Eine Familie fährt damit auf vier Rädern
    🚌 Er bringt viele Leute auf der Straße von Haltestelle zu Haltestelle
    🚚 Ein großes Fahrzeug, das Waren über die Straße bringt
    🚑 Er bringt Verletzte mit Blaulicht in die Klinik
    🚜 Ein Fahrzeug vom Bauernhof mit riesigen Hinterrädern
    🏍️ Es hat zwei Reifen und knattert laut
    🚲 Es hat zwei Reifen und Pedale
    🚆 Er bringt Leute auf Schienen ans Ziel
    ⛵ Der Wind schiebt es übers Wasser
    🛶 Ein schmales Boot zum Paddeln
    🚢 Es ist riesig und fährt über den Ozean
    ✈️ Es hat Tragflächen und Triebwerke und bringt Leute durch die Luft
    🚁 Er fliegt mit kreisenden Rotorblättern
    🧳 In ihn packst du deine Kleidung für die Reise
    🏠 Ein Gebäude, in dem eine Familie wohnt
    🏫 Ein Gebäude, in dem Kinder lernen
    🏥 Ein Gebäude, in dem Ärztinnen und Pfleger arbeiten
    🏭 Ein Gebäude mit Schornsteinen, in dem Dinge hergestellt werden
    🏟️ Ein Sportplatz mit Sitzen ringsherum
    🌉 Auf ihr gehst oder fährst du über einen Fluss
    ⛲ Er sprüht im Park oder auf dem Platz Wasser in die Höhe
    ⛺ Ein Unterschlupf aus Stoff zum Campen
    ⚽ Etwas Rundes, das man kickt
    🏀 Ein Sport, bei dem man dribbelt und in einen Korb wirft
    🏐 Ein Teamsport, bei dem man über ein hohes Netz pritscht und baggert
    ⚾ Ein Sport aus Amerika mit Schläger und Homeruns
    🎾 Ein Sport mit Schläger und gelber Filzkugel
    🏸 Ein Sport mit Schläger und Federball
    🎳 Ein Spiel, bei dem man zehn Pins umwirft
    🎿 Zwei lange Bretter für die Füße im Schnee
    🛷 Darauf rodelst du den verschneiten Hügel hinunter
    🛹 Ein Brett auf vier kleinen Rollen für Tricks
    🏆 Ein goldener Preis mit zwei Henkeln
    🏅 Wer gewinnt, trägt sie um den Hals
    🎲 Er hat sechs Seiten mit Punkten und rollt beim Spielen
    🎈 Du bläst ihn für die Party auf, und er kann platzen
    🎁 Eine verpackte Überraschung mit Schleife
    🎆 Es knallt und leuchtet bunt am Nachthimmel
    🎸 Du zupfst ihre sechs Saiten
    🎻 Du hältst sie unterm Kinn und spielst sie mit einem Bogen
    🎹 Ein Instrument mit schwarzen und weißen Tasten
    🎺 Ein Blechblasinstrument mit drei Ventilen
    🎷 Ein gebogenes goldenes Instrument, das man im Jazz hört
    🥁 Du schlägst sie mit Stöcken
    🔔 Sie schwingt und macht bim-bam
    🎤 Wer hineinsingt, klingt lauter
    🎧 Du trägst sie auf den Ohren, um Musik zu lauschen
    📻 Ein Kasten mit Antenne, aus dem Lieder und Nachrichten kommen
    🤴 Der Sohn eines Königs
    👸 Die Tochter eines Königs
    👑 Ein König oder eine Königin trägt sie
    🏰 Ein prächtiges Haus mit Türmen für einen König
    🛡️ Ein Ritter hält ihn hoch, um einen Hieb abzuwehren
    🐉 Ein schuppiges Ungeheuer, das Feuer speit
    🦄 Ein Zauberpferd mit einer Spitze auf der Stirn
    🧚 Ein winziges Zauberwesen mit Flügeln
    👻 Eine weiße Gestalt, die in einem Haus spukt
    🤖 Eine Maschine, die sich wie ein Mensch bewegt
    🤡 Ein Spaßmacher im Zirkus mit roter Nase
