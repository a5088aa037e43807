### Hangman in Polish. Model-translated from en.ftl.

## Why something cannot be played. Each is a clause, which follows a colon.

word-no-letters = nie ma w nim liter do odgadnięcia
word-too-long = przekracza limit 60 znaków
word-no-alphabet = gra potrzebuje alfabetu, a nie ma go dla { $script ->
        [Orya] pisma orija
        [Sinh] pisma syngaleskiego
        [Tibt] pisma tybetańskiego
        [Mymr] pisma birmańskiego
        [Khmr] pisma khmerskiego
        [Ethi] pisma etiopskiego
        [Syrc] pisma syryjskiego
        [Thaa] pisma thaana
        [Cher] pisma czirokeskiego
        [Cans] sylabariusza kanadyjskiego
        [Mong] pisma mongolskiego
        [Tfng] pisma tifinagh
       *[other] tego pisma
    } („{ $letter }”)
word-no-reading = znaki chińskie i kanji nie mają alfabetu, więc „{ $character }” wymaga czytania w pinyin lub kanie
pinyin-not-downloaded = Nie udało się pobrać pinyin dla tych znaków.
answer-in-pinyin = Znaki lub pinyin: ā lub a1
reading-of-characters = Czytanie (pinyin lub kana)
entry-long-clue = podpowiedź lub notatka przekracza limit 300 znaków
list-too-many = lista przekracza limit 20 000 pozycji
list-long-name = nazwa przekracza limit 40 znaków
list-bad-entry = słowo „{ $word }” nie nadaje się do gry: { $cause }
setup-no-words = brak słów do gry
setup-bad-word = jedno ze słów nie nadaje się do gry: { $cause }
setup-lives = w rundzie jest od 1 do 20 żyć
setup-boards = w rundzie jest od 1 do 16 plansz
setup-players = w grze jest od 1 do 40 graczy
setup-language = gra nie ma alfabetu tego języka
setup-keys = słowa przekraczają limit 96 różnych liter
setup-unspellable = w jednym ze słów jest litera bez klawisza
setup-no-randomness = system nie ma źródła losowości

## Picture words

picture-words = Słowa z obrazkami
clues = Podpowiedzi
clues-translation = Tłumaczenie
clues-both = Jedno i drugie
clue-language = Język podpowiedzi
clue-picture = Obrazek: { $description }.
clue-picture-undescribed = Obrazek bez opisu.
topic-animals = Zwierzęta
topic-birds = Ptaki
topic-bugs = Owady i robaczki
topic-sea = Morze
topic-nature = Rośliny i przyroda
topic-sky = Niebo i pogoda
topic-fruit = Owoce i warzywa
topic-food = Jedzenie
topic-body = Ludzie i ciało
topic-clothes = Ubrania
topic-home = W domu
topic-school = Szkoła i biuro
topic-travel = Podróże i miejsca
topic-play = Sport i zabawa
topic-music = Muzyka
topic-stories = Bajki

## Why the solver has no answer. Each is a clause, which follows a colon.

solver-error-language = trener nie zna tego języka
solver-error-asset = plik trenera jest uszkodzony
solver-error-sight = taka plansza nie mogła powstać w żadnej grze

## Loading. The build writes these into the pages.

title = Wisielec
description = Wisielec w trybach Klasyczny, Bez limitu i Turniej, ze słowem dnia i własnymi listami słów. Bez konta, reklam i śledzenia.
skip-to-content = Przejdź do treści
loading = Wczytywanie gry…
loading-slow = To trwa dłużej niż zwykle.
needs-script = Wisielec potrzebuje JavaScriptu
needs-script-help = Włącz JavaScript dla tej strony i odśwież ją.
load-failed = Nie udało się wczytać gry
load-failed-help = Sprawdź połączenie. Wisielec potrzebuje też przeglądarki z WebAssembly.
crashed = Coś poszło nie tak
crashed-help = Gra się zatrzymała. Odśwież stronę, aby wrócić do ostatniego ruchu.
reload = Odśwież

## Punctuation

list-separator = ,{ " " }
sentence = { $text }.
labelled = { $label }: { $text }
word-note = ({ $note })
dated = { $name } · { $date }

## Buttons anywhere

ok = OK
cancel = Anuluj
close = Zamknij
dismiss = Ukryj
try-again = Spróbuj ponownie
undo = Cofnij
start = Start
share = Udostępnij
link = Link
working = Chwileczkę…
more-options = Więcej opcji

## The header

new-game = Nowa gra
daily-word = Słowo dnia
word-lists = Listy słów
statistics = Statystyki
settings = Ustawienia
help = Pomoc
full-screen = Pełny ekran
interface-language = Język interfejsu
language-failed = Nie udało się pobrać tego języka. Sprawdź połączenie i wybierz go ponownie.

## Names of choices, players and games

rules-classic = Klasyczny
rules-unlimited = Bez limitu
rules-party = Turniej
about-classic = Odgadnij słowo, zanim stracisz wszystkie życia.
about-unlimited = Nie tracisz żyć, liczą się próby. Do 16 słów naraz.
about-party = Gracie po kolei. Kto dokończy słowo, zdobywa punkt.
view-board = Plansza
view-dialogs = Okienka strony
view-native = Okienka przeglądarki
picture-gallows = Szubienica
picture-balloons = Balony
picture-snowman = Bałwan
picture-sunset = Zachód słońca
theme-system = Jak w systemie
theme-light = Jasny: atrament na papierze
theme-dark = Ciemny: kreda na tablicy
layout-alphabetical = Alfabetyczny
layout-qwerty = QWERTY
layout-azerty = AZERTY
layout-qwertz = QWERTZ
level-easy = Łatwy
level-medium = Średni
level-hard = Trudny
computer = Komputer
computer-easy = Komputer (łatwy)
computer-medium = Komputer (średni)
computer-hard = Komputer (trudny)
player-number = Gracz { $number }
unnamed-list = Moje słowa
daily-number = Słowo dnia { $number }
archive-number = Słowo z archiwum { $number }
practice-of = Nieodgadnięte: { $list }
challenge-heading = Wyzwanie
evil-game = { $game } · Złośliwe słowo
board-number = Plansza { $number }

## The table

game = Gra
letters = Litery
words = Słowa
players = Gracze
standings = Klasyfikacja końcowa
to-play = teraz gra
solved = odgadnięte
missed = nietrafione
missed-hint = nietrafione, { $hint }
secret-word = Ukryte słowo
guess-field = Zgadnij literę
repeat = Powtórz stan gry
progress = { $done } z { $all }
lives-count = { $count ->
    [one] { $count } życie
    [few] { $count } życia
    [many] { $count } żyć
   *[other] { $count } żyć
}
guesses-noun = { $count ->
    [one] próba
    [few] próby
    [many] prób
   *[other] prób
}
boards-solved = Odgadnięte: { $solved } z { $all }
picture-stage = { $picture }: stracone życia, { $misses } z { $lives }
picture-won = { $picture }: szczęśliwe zakończenie
key-hit = { $letter }, jest w słowie
key-miss = { $letter }, nie ma w słowie
key-miss-hint = { $letter }, nie ma w słowie, { $hint }

## Tools

solve = Rozwiąż
clue = Podpowiedź
coach = Trener
give-up = Poddaj
skip = Pomiń
reveal = Odkryj
end-game = Zakończ
next-word = Następne słowo
play-again = Zagraj jeszcze raz
play-on = Graj dalej
play-today = Odgadnij dzisiejsze słowo
recap = Podsumowanie
lesson-recap = Podsumowanie lekcji
review = Analiza
dodges = Uniki słowa
keep-list = Zachowaj tę listę
say-it = Wymów
continue-in = Graj dalej w widoku
next-in = Następna gra w widoku
next-daily = Następne słowo za { $time }
whole-word = Całe słowo
solve-cost = Liczy się jako jedna próba, a błędne słowo to pudło.
guess = Zgaduję

## Announcements

blank = puste
space = spacja
hyphen = łącznik
apostrophe = apostrof
round-letters = { $count ->
    [one] { $count } litera.
    [few] { $count } litery.
    [many] { $count } liter.
   *[other] { $count } liter.
}
round-words = { $count ->
    [one] { $count } słowo.
    [few] { $count } słowa.
    [many] { $count } słów.
   *[other] { $count } słów.
}
guesses-so-far = Na razie { $count ->
    [one] { $count } próba
    [few] { $count } próby
    [many] { $count } prób
   *[other] { $count } prób
}.
guesses-made = { $count ->
    [one] { $count } próba.
    [few] { $count } próby.
    [many] { $count } prób.
   *[other] { $count } prób.
}
lives-left = { $count ->
    [one] Zostało { $count } życie.
    [few] Zostały { $count } życia.
    [many] Zostało { $count } żyć.
   *[other] Zostało { $count } żyć.
}
turn = { $player }, twoja kolej.
score = { $player } { $score }
scores = Punkty: { $scores }.
no-misses = Bez pudła.
misses = Pudła: { $guesses }.
miss-with-hint = { $guess } ({ $hint })
hint-closer = bliżej { $letter }
hint-both-sides = po obu stronach
played-hit = { $guess }, trafienia: { $count }.
played-word = { $guess }, odkryte litery: { $count }.
played-miss = { $guess }, nie ma w słowie.
played-miss-hint = { $guess }, nie ma w słowie, { $hint }.
played-miss-all = { $guess }, nie ma w żadnym słowie.
played-wrong-word = { $guess }, to nie to słowo.
board-hit = trafienia: { $count }; { $mask }.
board-solved = trafienia: { $count }; odgadnięte, { $word }.
board-miss = brak.
board-miss-hint = brak; { $hint }.
clue-is = Podpowiedź: { $clue }
undone = Cofnięto.
fetching = Pobieranie słów…
thinking = Trener myśli…
computers-turn = Chwileczkę: teraz gra komputer.
advice-by-words = Spróbuj { $letter }. { $count ->
    [1] { $letter } jest w jedynym pasującym słowie, jakie znam.
    [one] { $letter } jest w { $chance }% z { $count } pasującego słowa.
    [few] { $letter } jest w { $chance }% z { $count } pasujących słów.
    [many] { $letter } jest w { $chance }% z { $count } pasujących słów.
   *[other] { $letter } jest w { $chance }% z { $count } pasujących słów.
}
advice-by-spelling = Spróbuj { $letter }. Nie znam pasującego słowa. Sądząc po pisowni, { $letter } ma około { $chance }% szans.
advice-by-word = Spróbuj { $letter }. Nie znam tego wyrażenia, więc sprawdzam słowo po słowie: { $letter } ma około { $chance }% szans.
refused-not-a-letter = Nieprawidłowa próba: wpisz jedną literę, od { $first } do { $last }.
refused-already-guessed = Litera { $letter } już była.
refused-foreign-word = Nieprawidłowe słowo: zawiera literę, której nie ma na klawiszach.
refused-wrong-length = Nieprawidłowe słowo: liczba liter się nie zgadza.
refused-already-tried = To słowo już było.
refused-round-over = Ta runda już się skończyła.
no-guesses = Nie było żadnej próby, więc runda trwa dalej.

## Results

result-won = Wygrywasz!
result-lost = Koniec żyć. Przegrywasz.
result-round-won = Runda wygrana: { $player }!
result-computer-won = Komputer odgadł słowo.
result-stumped = Udało ci się zagiąć komputer!
result-revealed = Słowo odkryte.
result-gave-up = Poddajesz się po { $count ->
    [one] { $count } próbie
    [few] { $count } próbach
    [many] { $count } próbach
   *[other] { $count } próbach
}.
result-solved = { $word } w { $guesses ->
    [one] { $guesses } próbie
    [few] { $guesses } próbach
    [many] { $guesses } próbach
   *[other] { $guesses } próbach
}, { $misses ->
    [one] { $misses } pudło
    [few] { $misses } pudła
    [many] { $misses } pudeł
   *[other] { $misses } pudeł
}.
result-all-solved = Wszystko odgadnięte w { $count ->
    [one] { $count } próbie
    [few] { $count } próbach
    [many] { $count } próbach
   *[other] { $count } próbach
}.
result-answer = { $count ->
    [one] Ukryte słowo to { $words }.
    [few] Ukryte słowa to { $words }.
    [many] Ukryte słowa to { $words }.
   *[other] Ukryte słowa to { $words }.
}
result-clue-used = Z podpowiedzią.
result-no-clue = Bez podpowiedzi.
result-coach-used = Z pomocą trenera.
result-champion = Koniec gry! Pierwsze miejsce: { $player }, { $points ->
    [one] { $points } punkt
    [few] { $points } punkty
    [many] { $points } punktów
   *[other] { $points } punktów
}!
result-tie = Koniec gry: remis { $count ->
    [one] { $count } gracza
    [few] { $count } graczy
    [many] { $count } graczy
   *[other] { $count } graczy
}, po { $points ->
    [one] { $points } punkcie
    [few] { $points } punkty
    [many] { $points } punktów
   *[other] { $points } punktów
}.
share-solved = Wisielec, słowo dnia { $number }: odgadnięte, pozostałe życia: { $lives } z 5.
share-unsolved = Wisielec, słowo dnia { $number }: nieodgadnięte.
share-streak = To już { $count ->
    [one] { $count } dzień
    [few] { $count } dni
    [many] { $count } dni
   *[other] { $count } dni
} z rzędu.
share-archive = Z archiwum.
practise = Przećwicz nieodgadnięte

## Reviews

board = Plansza
verdict-skill = Spryt
verdict-luck = Szczęście
verdict-bad-luck = Pech
verdict-long-shot = Ryzyko
review-summary = Rozsądne wybory: { $sound } z { $all }. Po drodze { $lucky ->
    [one] { $lucky } szczęśliwe trafienie
    [few] { $lucky } szczęśliwe trafienia
    [many] { $lucky } szczęśliwych trafień
   *[other] { $lucky } szczęśliwych trafień
} i { $unlucky ->
    [one] { $unlucky } pechowe pudło
    [few] { $unlucky } pechowe pudła
    [many] { $unlucky } pechowych pudeł
   *[other] { $unlucky } pechowych pudeł
}.
review-hit = { $guess }: { $chance }% szans i trafienie.
review-missed = { $guess }: { $chance }% szans i pudło.
review-none-fitted = Trener nie znał pasującego słowa, więc kierował się typową pisownią.
review-words = Znane pasujące słowa: przedtem { $before }, potem { $after }.
review-agrees = Trener zagrałby tak samo.
review-would-play = Trener wybrałby { $letter } ({ $chance }%).
dodge-summary = Na początku złośliwe słowo miało do wyboru { $words ->
    [one] { $words } słowo
    [few] { $words } słowa
    [many] { $words } słów
   *[other] { $words } słów
}, a unik zrobiło { $times ->
    [one] { $times } raz
    [few] { $times } razy
    [many] { $times } razy
   *[other] { $times } razy
}.
dodge-dropped = Porzuciło „{ $word }”, żeby wyszło pudło. Zachowane słowa: { $after } z { $before }.
dodge-kept = Zachowane słowa: { $after } z { $before }.
dodge-cornered = Nie miało dokąd uciec: zostało jedno słowo.

## Dialogs. Programs read the English ones, so their spaces and line breaks must stay as they are.

your-answer = Twoja odpowiedź
talk-welcome-classic =
    Witaj w Wisielcu!
    Odgadnij ukryte słowo, litera po literze.
talk-secret-word = Ukryte słowo: { $mask }
talk-letters-guessed = Podane litery: { $letters }
talk-next-guess =
    Pozostałe życia: { $lives }
    Następna litera:
talk-yes = Tak!
talk-nope = Nie!
talk-hint = Kierunek: { $hint }.
talk-you-win = BRAWO! WYGRYWASZ!
talk-you-lose = Niestety, przegrywasz. Ukryte słowo to: { $word }
talk-welcome-unlimited = Witaj w Wisielcu bez limitu! Zużyj jak najmniej prób.
talk-how-many-boards = Na ilu planszach chcesz grać naraz? (od 1 do 16)
talk-bad-boards = To nie jest liczba całkowita od 1 do 16.
talk-board = { $number }. { $mask }
talk-board-remark = { $number }. { $mask }   ({ $remark })
talk-found = trafienia: { $count }
talk-found-solved = trafienia: { $count }, odgadnięte
talk-none = brak
talk-guessed = Podane: { $letters }
talk-guess-a-letter = Zgadnij literę:
talk-uncovered = Tak! { $guess } odkrywa { $count ->
    [one] { $count } znak
    [few] { $count } znaki
    [many] { $count } znaków
   *[other] { $count } znaków
}.
talk-not-in-word = { $boards ->
    [1] W słowie nie ma { $guess }.
    [one] W żadnym słowie nie ma { $guess }.
    [few] W żadnym słowie nie ma { $guess }.
    [many] W żadnym słowie nie ma { $guess }.
   *[other] W żadnym słowie nie ma { $guess }.
}
talk-congratulations = Gratulacje! Udało się w { $count ->
    [one] { $count } próbie
    [few] { $count } próbach
    [many] { $count } próbach
   *[other] { $count } próbach
}.
talk-welcome-party = Witajcie w turnieju Wisielca! Kto dokończy słowo, zdobywa punkt.
talk-how-many-players = Ile osób dziś gra?{ " " }
talk-too-many-players = Limit to 40 graczy.
talk-name = Wpisz imię gracza { $number }:{ " " }
talk-long-name = Imię może mieć najwyżej 40 znaków.
talk-bad-guesses = Pudła: { $guesses }
talk-your-guess = { $player }, jaka litera?{ " " }
talk-go-again = TAK!! { $guess } jest w słowie. Zgaduj dalej.
talk-next-turn = Nie… W słowie nie ma { $guess }. Teraz { $player }.
talk-wins = WYGRANA: { $player }!!!!
talk-play-again = Chcesz zagrać jeszcze raz (tak/nie)?{ " " }
talk-no = nie n
talk-score = Gracz: { $player }{ "\u0009" }{ $score }
talk-farewell = Koniec gry. Do zobaczenia!

## A new game

rules = Zasady
category = Kategoria
level = Poziom
any = Wszystkie
lives = Życia
boards = Plansze
view = Widok
picture = Obrazek
language = Język
language-in-both = { $own } · { $known }
language-not-found = Nie ma tu języka o takiej nazwie.
search = Szukaj
search-in = Szukaj: { $label }
hints = Strzałki kierunku po pudle
evil = Złośliwe słowo: robi uniki, gdy zgadujesz
evil-one-board = Ze złośliwym słowem gra się na jednej planszy, bo wszystkie uniki dotyczą jednego słowa.
clues-shown = Zawsze pokazuj podpowiedzi
player-names = Gracze, każdy w osobnym wierszu
challenge = Rzuć komuś wyzwanie
stump = Zagnij komputer
stump-about = Wpisz dowolne słowo. Komputer go nie widzi i ma sześć żyć, żeby je odgadnąć.
stump-foreign-letter = W tym słowie jest litera spoza alfabetu tego języka. Wybierz właściwy język albo inne słowo.
show-word = Pokaż słowo
optional-clue = Podpowiedź (opcjonalnie)
automatic = Automatycznie
send-link = Wyślij jako link
cannot-play = Nie można w to zagrać: { $cause }.
seats-long-name = jedno z imion przekracza limit 40 znaków
seats-too-many = przekroczono limit 40 graczy

## Other games

continue = Inne gry
no-other-games = Nie masz innych gier.
finished-games = Zakończone
remove = Usuń
resume = Wznów
open-game = Otwórz
game-removed = Usunięto grę „{ $game }”.
games-crowded = Masz ponad 40 zapisanych gier. Usuń te, których już nie potrzebujesz.
see-games = Pokaż je
progress-lesson = Słowo { $done } z { $all }.
progress-round = Na razie { $guesses ->
    [one] { $guesses } próba
    [few] { $guesses } próby
    [many] { $guesses } prób
   *[other] { $guesses } prób
}, do odgadnięcia { $blanks ->
    [one] { $blanks } litera
    [few] { $blanks } litery
    [many] { $blanks } liter
   *[other] { $blanks } liter
}.
lesson-not-started = Gra z tą listą słów nie została rozpoczęta.
lesson-resumed = Wracasz do miejsca, w którym ta lekcja została przerwana.
start-afresh = Zacznij od nowa
list-edited = Lista tej lekcji została zmieniona.
use-new-words = Użyj nowych słów
list-gone = Słowa z tej listy są uszkodzone albo nie ma ich już w tej przeglądarce. Otwórz ponownie jej link lub plik.

## Statistics and the daily word

played = Rozegrane
won = Wygrane
lost = Przegrane
streak = Seria
best-streak = Rekord serii
by-misses = Wygrane według liczby pudeł
by-guesses = Wygrane według liczby prób
or-more = { $number }+
daily-about = Jedno słowo dziennie, to samo dla wszystkich. Pięć żyć i żadnej pomocy.
see-today = Zobacz dzisiejszy wynik
finish-earlier = Dokończ wcześniejsze słowo
leave-daily = Wróć do poprzedniej gry
archive = Archiwum
archive-about = Wcześniejsze słowa nie wpływają na twoją serię.
daily-uncounted = Nie liczy się do serii
daily-too-late = To słowo nie może się już liczyć do twojej serii. Nadal możesz w nie zagrać.
day-won = Wygrana
day-lost = Przegrana
day-played = Rozegrane
archive-day = { $number } · { $result }
earlier = Wcześniejsze
later = Późniejsze

## Settings and data

theme = Motyw
layout = Układ klawiszy
shortcuts = Skróty literowe: zgaduj z klawiatury bez klikania w pole
your-data = Twoje dane
data-about = Wszystko zostaje w tej przeglądarce. Kopia zapasowa pozwala przenieść dane na inne urządzenie.
export-backup = Eksportuj kopię zapasową
import-backup = Importuj kopię zapasową
reading-backup = Odczytywanie kopii zapasowej…
undo-import = Cofnij ostatni import
redo-import = Przywróć cofnięty import
undo-this-import = Cofnij import
import-dated = Kopię zaimportowano: { $date }.
these-go = To zniknie: { $things }.
nothing-goes = Nie zniknie żaden wynik, lista, klasa ani gra.
these-return = To wróci: { $things }.
can-be-undone = Można to cofnąć.
replace-removes = Po zastąpieniu wszystkiego zniknie: { $things }.
replace-removes-nothing = Po zastąpieniu wszystkiego nie zniknie żaden wynik, lista, klasa ani gra.
count-results = { $count ->
    [one] { $count } wynik
    [few] { $count } wyniki
    [many] { $count } wyników
   *[other] { $count } wyników
}
count-lists = { $count ->
    [one] { $count } lista
    [few] { $count } listy
    [many] { $count } list
   *[other] { $count } list
}
count-classes = { $count ->
    [one] { $count } klasa
    [few] { $count } klasy
    [many] { $count } klas
   *[other] { $count } klas
}
count-games = { $count ->
    [one] { $count } gra
    [few] { $count } gry
    [many] { $count } gier
   *[other] { $count } gier
}
reset-stats = Wyzeruj statystyki
download-damaged = Pobierz uszkodzone dane
backup-file = wisielec-kopia.json
damaged-file = wisielec-uszkodzone.txt
restore-adds = Kopia dodaje { $results ->
    [one] { $results } wynik
    [few] { $results } wyniki
    [many] { $results } wyników
   *[other] { $results } wyników
} i { $lists ->
    [one] { $lists } listę
    [few] { $lists } listy
    [many] { $lists } list
   *[other] { $lists } list
} oraz przenosi { $games ->
    [one] { $games } grę
    [few] { $games } gry
    [many] { $games } gier
   *[other] { $games } gier
}. Wszystko, co tu jest, zostaje.
restore-adds-nothing = W tej przeglądarce są już wszystkie wyniki, listy i gry z kopii.
restore-about = „Zastąp wszystko” zostawia tylko to, co jest w kopii, razem z jej ustawieniami. Każdy z tych wyborów można cofnąć.
restore-add = Dodaj do obecnych danych
restore-replace = Zastąp wszystko
restored = Zaimportowano kopię zapasową.
nothing-restored = Zaimportowano kopię zapasową, ale nie było w niej nic nowego.
restore-undone = Cofnięto import.
not-restored = Pamięć tej przeglądarki jest zablokowana albo brakuje w niej miejsca. Nic nie zmieniono.
backup-too-big = Kopia zapasowa nie może przekraczać limitu 256 MB. Nic nie zmieniono.
backup-damaged = Ten plik jest uszkodzony albo nie jest kopią zapasową Wisielca. Nic nie zmieniono.
backup-unreadable = Nie utworzono kopii, bo nie można teraz odczytać pamięci przeglądarki. Odśwież stronę i spróbuj ponownie.
backup-newer = Ta kopia pochodzi z nowszej wersji gry. Odśwież stronę, aby zaktualizować grę. Nic nie zmieniono.
file-unreadable = Przeglądarka nie mogła odczytać tego pliku. Nic nie zmieniono.

## Questions

are-you-sure = Na pewno?
replace-round-warning = W tej rundzie były już próby. Jeśli zaczniesz nową, ta będzie przegrana.
replace-round = Zacznij nową grę
give-up-day-warning = Jeśli poddasz się w słowie dnia, twoja seria się skończy. Nie da się tego cofnąć.
reset-stats-warning = To skasuje wszystkie wyniki i serie na tym urządzeniu. Listy słów zostaną.
leave-unsaved = Część twojej pracy nie jest zapisana i przepadnie, jeśli opuścisz tę stronę. Wyjść mimo to?

## Notices

storage-unwritable = Pamięć tej przeglądarki jest zablokowana lub pełna. Możesz grać, ale postępy nie będą zapisywane, dopóki znów nie zadziała.
storage-damaged = Część zapisanych danych była uszkodzona i została odłożona na bok. Reszta jest bez zmian.
storage-newer = Część zapisanych danych pochodzi z nowszej wersji gry. Pozostaną nietknięte, więc zmiany w nich się nie zapiszą.
storage-not-upgraded = Twoje zapisane gry i listy są bezpieczne, ale jeszcze ich nie otwarto. Sprawdź połączenie.
list-saved = Lista „{ $list }” jest w twoich listach słów.
list-not-saved = Nie udało się zapisać listy, bo pamięć przeglądarki jest zablokowana lub pełna. Wyeksportuj listę, aby ją zachować.
pack-not-downloaded = Nie udało się wczytać pakietu słów. Sprawdź połączenie.
pack-cut = Nie udało się wczytać pakietu słów: plik jest ucięty.
pack-damaged = Nie udało się wczytać pakietu słów: wiersz { $line } jest uszkodzony.
worker-failed = Część gry się nie wczytała lub przestała działać. Sprawdź połączenie, a potem spróbuj ponownie albo odśwież stronę.
solver-failed = Trener nie ma odpowiedzi: { $cause }.
solver-slow = Trener wczytuje się dłużej niż zwykle.
dialogs-blocked = Okienka przeglądarki są chyba zablokowane. Rundę można dokończyć w dowolnym widoku.
update = Aktualizuj
update-ready = Nowa wersja jest gotowa. Twoja gra zostanie zachowana.
update-ready-unsaved = Nowa wersja jest gotowa, ale twoja gra nie jest zapisana i może przepaść, jeśli zaktualizujesz teraz.
copied = Skopiowano.
copy = Kopiuj
copy-by-hand = Ta przeglądarka nie może kopiować za ciebie. Zaznacz ten tekst i skopiuj go

## Links

link-too-long = Ten link przekracza limit 64 KB.
link-bad-value = Nie można użyć wartości „{ $key }” z tego linku: { $cause }.
link-damaged = Uszkodzony link: jego część zginęła lub się zmieniła. Poproś o niego jeszcze raz.
link-newer = Link jest uszkodzony albo pochodzi z nowszej wersji gry. Odśwież stronę, aby zaktualizować grę, i spróbuj ponownie.
link-inflates = Ten link po rozpakowaniu przekracza limit 2 MB.
value-not-among = dozwolone są tylko { $values }
value-not-a-number = musi to być liczba całkowita od 1 do { $most }
value-encoding = jej kodowanie znakami % jest uszkodzone
value-evil-boards = ze złośliwym słowem gra się na jednej planszy
value-no-pack = ten język nie ma wbudowanych słów, więc dodaj „words”
value-no-set = czwórka dnia jest tylko po angielsku

## Help

help-guessing = Zgadywanie
help-guessing-text = Dotknij litery albo ją wpisz. Jeśli jest w słowie, odkryje się wszędzie, gdzie występuje. Litera, która już była, albo znak niebędący literą nic nie kosztuje. Przycisk „Rozwiąż” pozwala podać całe słowo.
help-games = Trzy gry
help-games-text = W trybie „Klasyczny” każde pudło kosztuje życie. W trybie „Bez limitu” nie da się przegrać: zużyj jak najmniej prób, nawet przy 16 słowach naraz. W trybie „Turniej” po trafieniu zgadujesz dalej, po pudle oddajesz kolejkę, a punkt zdobywa ten, kto dokończy słowo. Przerwana gra czeka pod przyciskiem „Inne gry”.
help-hints = Strzałki kierunku
help-hints-text = Po pudle strzałka pokazuje, w którą stronę alfabetu jest najbliższa litera słowa: ← to bliżej początku, → to bliżej końca, a ↔ to tak samo blisko po obu stronach.
help-help = Pomoc i złośliwe słowo
help-help-text = „Podpowiedź” naprowadza na słowo, a „Trener” proponuje literę; w wyniku widać, czy były użyte. Złośliwe słowo ciągle się zmienia, żeby ci uciec, ale nigdy nie przeczy temu, co już pokazało.
help-lists = Własne słowa
help-lists-text = Wybierz „Listy słów” i wklej lub otwórz słowa na ten tydzień. Zagraj w nie na lekcji albo udostępnij jako pracę domową. Uczniowie naciskają „Oddaj”, a ich linki trafiają na stronę „Wyniki”.
help-keyboard = Klawiatura i czytniki ekranu
help-keyboard-text = Do klawiszy liter przejdziesz tabulatorem, a między nimi – strzałkami. Możesz też pisać w polu „Zgadnij literę”. Przycisk „Stan gry” jeszcze raz opisuje całą sytuację. Enter zaczyna następne słowo.
help-privacy = Prywatność i źródła
help-privacy-text = Nie ma tu kont, reklam ani śledzenia, a gra działa offline. Wbudowane podpowiedzi i poziomy opracował model językowy, który przetłumaczył też interfejs z angielskiego. Słowa z obrazkami pochodzą z Unicode CLDR i zostały sprawdzone przez model. Słowniki pochodzą ze SCOWL (Kevin Atkinson), z wordfreq (Robyn Speer) i z innych źródeł.

## Learning and homework

listen = Słuchaj
look-through = Zobacz słowa
say-word = Wymów „{ $word }”
first-words = To początek listy: { $shown } z { $all }.
no-voice = To urządzenie nie umie czytać na głos w tym języku ({ $language }), więc widać podpowiedź.
given-letters = Odkryte na start: { $letters }.
key-given = { $letter }, odkryte na start
recall-prompt = Wpisz całe słowo.
recall-check = Sprawdź
question-number = Pytanie { $number } z { $all }
test-about = Na każde słowo masz jedną próbę, a wynik zobaczysz na końcu.
do-not-know = Nie wiem
finish-test = Zakończ
look-and-cover = To urządzenie nie może wymówić słowa. Przyjrzyj mu się, zakryj je i napisz.
cover-word = Zakryj i napisz
your-mark = Twój wynik: { $score }
no-mistakes = Wszystkie słowa były poprawne.
mistakes = Słowa do powtórki
mistakes-about = Ponowne wpisanie nie zmienia wyniku.
answers-put-away = Twoje odpowiedzi są ukryte do jutra, bo z tego urządzenia mogą korzystać inni.
you-wrote = Twoja odpowiedź
right-spelling = Poprawnie
type-again = Wpisz jeszcze raz
retyped-right = Teraz jest dobrze.
retyped-wrong = Jeszcze nie. Sprawdź każdą literę.
lesson-over = Koniec: { $score }.
score-found = odgadnięto { $count } z { $size }
score-unfinished = { $score } (rozegrano { $played })
who-is-playing = Kto gra?
someone-else = Ktoś inny
next-pupil = Następny uczeń
device-pupils = Uczniowie na tym urządzeniu
correct-name = Popraw moje imię
remove-a-name = Usuń imię
remove-pupil = Usuń: { $name }
remove-pupil-warning = To usunie „{ $name }” z tego urządzenia razem z całą pracą, także nieoddaną. Nie można tego cofnąć.
name-taken = „{ $name }” już jest na tym urządzeniu. Jeśli to ktoś inny, dopisz nazwisko.
no-lesson = Nie ma tu żadnej lekcji. Otwórz link od nauczyciela.
more-games = Więcej gier w wisielca
hand-in = Oddaj
your-name = Twoje imię i nazwisko
your-result = Twój wynik
name-missing = Podpisz się, żeby nauczyciel wiedział, czyj to wynik.
hand-in-part = Masz za sobą { $done } z { $all }. Potem możesz grać dalej i oddać pracę jeszcze raz.
hand-in-about = Teraz przekaż nauczycielowi link, plik albo kod.
hand-in-sealed = Tylko nauczyciel może to odczytać.
hand-in-everyone = Oddaj za wszystkich na tym urządzeniu ({ $count })
hand-in-attempts = Twoje pozostałe podejścia też zostaną wysłane.
hand-in-long = Ten link jest za długi dla niektórych aplikacji. Lepiej wyślij plik.
hand-in-too-much = Ta lekcja ma za dużo słów, żeby ją oddać.
download = Pobierz
homework-file = { $name } - { $list }
homework-file-text = Wisielec: { $name }, wynik z listy „{ $list }”. Otwórz ten link albo upuść ten plik na stronie „Wyniki”.
what-is-sent = Co jest wysyłane
sent-about = { $name }, „{ $list }”, próba { $attempt }, godzina w dniu { $date }, numer, który cię oznacza, i te słowa:
grade-lost = Przegrane
grade-right = Dobrze
grade-found = Odgadnięte
grade-coached = Z trenerem
mistake-accent = Zły znak diakrytyczny
mistake-article = Zły rodzajnik
mistake-misspelling = Błąd w pisowni
mistake-other-word = Inne słowo
mistake-blank = Brak odpowiedzi
grade-passed = Pominięte
make-revision-list = Utwórz listę do powtórki
revision-list-name = Powtórka: { $list }

## Learn, saved words and easy reading

preset-learn = Nauka
preset-learn-about = Pięć minut dziennie, aż wszystkie słowa będą opanowane.
learn-due = Nauka: { $count } do powtórki
learn-meet = Nowe słowo
learn-choose = Które to słowo?
learn-match = Co do niego pasuje?
learn-article = Który rodzajnik?
learn-find = Odgadnij słowo
learn-build = Ułóż po kolei
learn-spell = Napisz je
learn-look = Przyjrzyj się uważnie
learn-options = Do wyboru
learn-yes = Tak!
learn-well-done = Brawo!
learn-next = Dalej
learn-slip = Jeszcze nie to. Spróbuj inaczej.
learn-miss-accent = Dobre słowo, zły znak diakrytyczny
learn-miss-article = Dobre słowo, zły rodzajnik
learn-miss-spelling = Prawie! Sprawdź pisownię
learn-miss-other = To inne słowo
learn-miss-blank = Oto ono
learn-you-chose = Twój wybór
learn-copy = Przepisz je raz. Jeszcze wróci.
learn-stars = Gwiazdki: { $count } z 3
score-known = opanowano { $count } z { $size }
learn-nearly = Prawie opanowane: { $count }!
learn-rule = Słowo jest opanowane, gdy w dwa różne dni napiszesz je dobrze za pierwszym razem.
learn-keep-going = Ucz się dalej
learn-early = Poćwicz jeszcze
learn-back-tomorrow = Wróć jutro.
learn-back-on = Wróć { $date }.
learn-all-known = Znasz wszystkie słowa!
learn-help = Każde słowo poznajesz, wybierasz, odgadujesz, układasz i piszesz. Codziennie otwieraj ten sam link. Na klawiaturze 1–4 wybierają, litery odgadują i układają, a Enter prowadzi dalej.
grade-known = Opanowane
grade-learning = W trakcie nauki
hand-in-learn = Na razie { $score }. Wysyłane są też dni nauki. Później możesz oddać pracę jeszcze raz.
sent-tries = Twoje pierwsze próby, tak jak wpisane: { $count }. Błędy: { $misses }.
sent-guesses = Twoje próby, po kolei. Pudła: { $misses }.
save-word = Zapisz słowo
my-words = Moje słowa: { $language }
word-saved = Zapisano do nauki w „{ $list }”.
word-not-saved = Nie zapisano słowa: { $cause }.
spacing = Odstępy
spacing-usual = Zwykłe
spacing-wide = Szersze
tint = Odcień tła
tint-none = Brak
tint-yellow = Żółty
tint-blue = Niebieski
tint-green = Zielony
tint-pink = Różowy

## Setting up a Party

answering = Sposób gry
answering-turns = Po kolei
answering-turns-about = Zgaduje jedna drużyna naraz. Aby grała cała klasa, wybierz „Wszyscy piszą”.
answering-everyone = Wszyscy piszą
answering-everyone-about = Każda drużyna zapisuje słowo. Odsłaniaj litery, żeby pomóc, potem naciśnij „Odkryj” i zaznacz drużyny, które odgadły.
scoring = Punktacja
scoring-words = Punkt za słowo
scoring-letters = Punkt za literę
goal = Punkty do wygranej
no-goal = Brak
team-lives = Wspólne życia
no-team-lives = Bez ograniczeń
timer = Minutnik
no-timer = Wyłączony
timer-seconds = { $count ->
    [one] { $count } sekunda
    [few] { $count } sekundy
    [many] { $count } sekund
   *[other] { $count } sekund
}
class-to-deal = Uczniowie z klasy
deal-teams = Podziel na drużyny
deal-teams-again = Podziel jeszcze raz
clear-teams = Wyczyść składy
dealt-teams = Składy drużyn
# How the names of the team colours start, in this language and in English. Commas part the colours, whose order is fixed.
team-colours = czerwon red,niebies blue,żół yellow gold,zielon green,fiolet purple violet,pomarańcz orange,turkus teal turquoise,różow pink,lime,brąz brown

## Playing a Party. A $player is a person or a team, so no verb should have to agree with it.

your-turn = Teraz gra
found-by = Odgadnięte!
found-by-nobody = Nikt nie odgadł
banner-write = Wszyscy zapisują słowo!
banner-pens-down = Odłóżcie długopisy!
banner-tick = Kto odgadł?
write-it-down = Każda drużyna zapisuje słowo.
pens-down = Koniec pisania.
tick-teams = Zaznacz każdą drużynę, która zapisała to słowo.
tick-all = Wszyscy dobrze
all-ticked = Wszystkie drużyny odgadły.
unticked = { $player }: bez zaznaczenia.
points-for = { $player }: { $points ->
    [one] { $points } punkt
    [few] { $points } punkty
    [many] { $points } punktów
   *[other] { $points } punktów
}.
points-gained = +{ $points }
first-to = Gra do { $points }
against-picture =
    Słowa odgadnięte: { $found }
    Stracone: { $lost }
result-picture-won = Tę rundę wygrywa obrazek.
result-shared = Koniec gry: remis, po { $points ->
    [one] { $points } punkcie
    [few] { $points } punkty
    [many] { $points } punktów
   *[other] { $points } punktów
}! Pierwsze miejsce dzielą: { $players }.
points-noun = { $count ->
    [one] punkt
    [few] punkty
    [many] punktów
   *[other] punktów
}
show-podium = Pokaż podium
time-up = Czas minął.
seconds-left = { $count ->
    [one] Została { $count } sekunda
    [few] Zostały { $count } sekundy
    [many] Zostało { $count } sekund
   *[other] Zostało { $count } sekund
}
pause-timer = Zatrzymaj minutnik
resume-timer = Wznów minutnik

## Changing the teams during play

edit-teams = Edytuj drużyny
team-name = Nazwa drużyny { $number }
team-score = Punkty drużyny { $number }
point-less = Odejmij punkt: { $player }
point-more = Dodaj punkt: { $player }
add-team = Dodaj drużynę
teams-full = W grze może być najwyżej 40 drużyn.
save-teams = Zapisz zmiany
teams-long-name = Nic nie zmieniono: jedna z nazw przekracza limit 40 znaków.
teams-bad-score = Nic nie zmieniono: punkty muszą być liczbą całkowitą od 0 do 9999.
teams-changed = Zmieniono drużyny.

## Sound

sound = Dźwięk
offer-sound = Włącz dźwięk

## Labels on the table

repeat-short = Stan gry
missed-label = Pudła
category-label = Kategoria:

## The result card

result = Wynik
trail = Próby po kolei
trail-hit = trafienie
misses-noun = { $count ->
    [one] pudło
    [few] pudła
    [many] pudeł
   *[other] pudeł
}
streak-noun = { $count ->
    [one] wygrana z rzędu
    [few] wygrane z rzędu
    [many] wygranych z rzędu
   *[other] wygranych z rzędu
}
day-streak-noun = { $count ->
    [one] dzień z rzędu
    [few] dni z rzędu
    [many] dni z rzędu
   *[other] dni z rzędu
}
review-as-good = Trener nie ma lepszego pomysłu.
advice-doubt = Mogę nie znać tego słowa, więc szansa to około { $chance }%.
verdict-informed = Wyczucie
verdict-dodged = Unik
verdict-elsewhere = Inna plansza
all-boards = Wszystkie plansze
percent = { $number }%
review-about = Każdy pasek to szansa trafienia, oceniona po widocznych literach.
review-informed = { $guess }: trafienie. Same litery dawały { $chance }%, ale były też inne wskazówki.
review-dodged = { $guess } to dobry wybór, ale to słowo potrafi się zmienić, żeby zrobić unik.
review-elsewhere = { $guess }: trafienie na innej planszy, więc tu bez oceny.
review-by-word = Trener nie zna tego wyrażenia, więc oceniał słowo po słowie.

## Daily words

daily-in = { $name } · { $language }
share-solved-in = Wisielec, słowo dnia { $number } ({ $language }): odgadnięte, pozostałe życia: { $lives } z 5.
share-unsolved-in = Wisielec, słowo dnia { $number } ({ $language }): nieodgadnięte.

## Today, and the daily set: four English words with a theme. Par is as in golf, and counts guesses.

today = Dziś
today-waiting = Czeka na ciebie
daily-set = Czwórka dnia
set-number = Czwórka dnia { $number }
set-about = Cztery angielskie słowa, które coś łączy, i pięć żyć na wszystkie. Par to liczba prób automatu, litera po literze: znajdź związek i zgaduj całe słowa, by go pobić. Napisał je model; od poniedziałku do niedzieli są coraz trudniejsze.
set-hint = Co łączy te cztery słowa?
set-theme = Łączy je
play-set = Zagraj w dzisiejszą czwórkę
finish-earlier-set = Dokończ wcześniejszą czwórkę
next-set = Następna czwórka za { $time }
give-up-set-warning = Poddanie czwórki dnia kończy jej serię. Nie da się tego cofnąć.
set-too-late = Ta czwórka nie liczy się już do serii. Nadal możesz w nią zagrać.
par-name = Par
par = Par { $par }
par-level = Dokładnie par.
par-under = { $count } poniżej par.
par-over = { $count } powyżej par.
par-record = Par lub lepiej: { $made } z { $played }
by-par = Wygrane względem par
share-set-solved = Wisielec, czwórka dnia { $number }: próby: { $guesses }, par { $par }.
share-set-unsolved = Wisielec, czwórka dnia { $number }: { $solved } z 4 słów. Par: { $par }.
date-range = { $from } – { $to }

## A duel: two friends set each other words by link

duel = Pojedynek
duel-with = Pojedynek: ty i { $friend }
duel-you = Ty
duel-friend = Rywal
duel-score = Ty { $own }, { $friend } { $theirs }.
duel-brief = Ty { $own } – { $theirs } { $friend }
duel-about = Każde odgadnięte słowo to punkt. Twój link zawiera twoje próby, wynik i twoje słowo.
duel-to-play = Czeka na ciebie słowo.
duel-to-reply = Teraz ty zadajesz słowo.
duel-to-wait = Teraz kolej rywala: wyślij link, a potem otwórz ten, który dostaniesz w odpowiedzi.
duel-reply = Odpowiedz słowem
duel-see = Zobacz pojedynek
duel-play = Odgadnij słowo
duel-make-link = Utwórz link
duel-invitation = Twoja kolej w naszym pojedynku w Wisielca! Ja mam { $own }, a ty { $theirs }.
duel-words = Dotychczasowe słowa
duel-found = Odgadnięte
duel-not-found = Nieodgadnięte
duel-removed = Usunięto pojedynek.
duel-link-old = Słowo z tego linku zostało już rozegrane, więc wynik się nie zmienia.
duel-link-own = To twój własny link. Wyślij go rywalowi.
duel-link-crossed = Ten link to druga odpowiedź na jedno z twoich słów. Liczy się pierwsza.
duel-link-differs = Ten pojedynek toczył się też na innym urządzeniu. Teraz jest zgodny z tym linkiem, tak jak u rywala.
challenge-repeated = To wyzwanie było już otwierane.
duel-change = Zobacz lub zmień swoje słowo
duel-change-warning = Powstanie nowy link. Jeśli stary został już rozegrany, liczy się tamto słowo.

## Licences

licences = Licencje
licences-loading = Wczytywanie licencji…
licences-failed = Nie udało się wczytać licencji. Sprawdź połączenie, a potem zamknij tę część i otwórz ją ponownie.

## Inside another site's page

save-by-hand = Zapisz plik
download-doubted = Gra działa wewnątrz innej strony, która mogła zatrzymać pobieranie. Jeśli plik się pobrał, wszystko gotowe.
print-blocked = Gra działa wewnątrz innej strony, która nie pozwala drukować. Zapisz tę kopię, otwórz ją i wydrukuj.
save-link-help = Aby zapisać plik samodzielnie, kliknij link poniżej prawym przyciskiem albo go przytrzymaj i wybierz „Zapisz link jako” lub „Pobierz link”.
save-text-help = Albo skopiuj ten tekst do pliku o takiej nazwie
walled-in = Gra nie może się wczytać wewnątrz tej strony
walled-in-help = Skopiuj ten adres i otwórz go w osobnej karcie.

## Old browsers

too-old = Wisielec nie działa w tej przeglądarce
too-old-help = Wisielec potrzebuje przeglądarki Safari 15.4 (iOS 15.4), Firefox 98, Chrome 99, Edge 99 lub nowszej, z włączonym WebAssembly. Zaktualizuj przeglądarkę lub urządzenie albo otwórz tę stronę na innym.

## Playing with no network

offline = Offline
offline-preparing = Zapisywanie gry do użytku offline…
offline-ready = Można grać offline. Gra otworzy się teraz w tej przeglądarce bez internetu.
offline-failed = Nie można jeszcze grać offline: nie udało się pobrać lub zapisać części gry. Sprawdź połączenie i wolne miejsce.
offline-unavailable = Tutaj gra potrzebuje połączenia. Aby grać offline, otwórz ją pod adresem https, w osobnej karcie, poza trybem prywatnym.
offline-retry = Sprawdź ponownie
ios-install = Safari może wyczyścić dane strony nieotwieranej przez tydzień, ale nie aplikacji na ekranie początkowym. Aplikacja na początku jest pusta: wyeksportuj tu kopię zapasową, wybierz „Udostępnij”, potem „Do ekranu początkowego”, i zaimportuj kopię w Ustawieniach aplikacji.
ios-installed = Ta aplikacja nie ma dostępu do list, wyników ani gier z Safari. Aby je przenieść, wyeksportuj kopię zapasową z Ustawień gry w Safari i zaimportuj ją tutaj.

## A lesson inside a learning system, such as Moodle

course-recording = Twój wynik jest zapisywany na koncie: { $name }.
course-not-recording = Nic nie jest zapisywane: żadna platforma edukacyjna nie odbiera twojego wyniku. Nadal możesz grać.
course-preview = To podgląd, który niczego nie zapisuje, więc pytania nie są pokazywane. Wejdź do aktywności, aby napisać kartkówkę.
course-recording-closed = Ta gra to tylko ćwiczenie. Nie zmienia zapisanego wyniku.
course-refused = Platforma edukacyjna nie przyjęła twojego ostatniego wyniku. Sprawdź połączenie. Wynik zostanie wysłany ponownie po następnym słowie i przy wyjściu.

## Codes and classes

qr-code = Kod QR linku
restore-adds-classes = Dodaje lub aktualizuje też { $count ->
    [one] { $count } klasę
    [few] { $count } klasy
    [many] { $count } klas
   *[other] { $count } klas
}.

### The lists page. The build leaves everything from here on out of the playing page.

## Word lists

lists-title = Listy słów · Wisielec
back-to-game = Wróć do gry
back-to-lists = Wróć do list
lists-about = Graj własnymi słowami. Zostają na tym urządzeniu, chyba że je udostępnisz.
lists-empty = Nie ma jeszcze list. Dodaj własne słowa lub wybierz poniżej gotową listę.
add-list = Dodaj listę
edit-list = Edytuj listę
play = Graj
play-list = Graj: „{ $list }”
share-list = Udostępnij „{ $list }”
edit = Edytuj
export = Eksportuj
delete = Usuń
list-summary = { $count ->
    [one] { $count } słowo
    [few] { $count } słowa
    [many] { $count } słów
   *[other] { $count } słów
} · { $language }
list-added = Dodano { $date }
list-unsaved = Nie zapisano: pamięć jest zablokowana lub pełna. Wyeksportuj tę listę, aby ją zachować.
list-saved-as-copy = Tę listę zmieniono w innej karcie, więc zachowano obie wersje. Twoja to pierwsza lista „{ $list }”.
list-missing = Tej listy już tu nie ma.
list-too-long-to-carry = Nie udało się zapisać tej listy, a jest za długa, by grać bez zapisania.
cannot-save = Nie można zapisać listy: { $cause }.
deleted-lists = Usunięte w ciągu ostatnich 30 dni
list-deleted = Usunięto listę „{ $list }”.
delete-for-good = Usuń na zawsze
delete-for-good-warning = „{ $list }” zniknie i nie da się tego cofnąć.
draft-name = Szkic: { $list }
draft-mark = To jest szkic. Trafi do twoich list dopiero po zapisaniu.
draft-waiting = Jeszcze nie zapisano jako listy.
draft-of-changes = Zmiany, których nie ma jeszcze na liście.
open-draft = Otwórz szkic
discard = Odrzuć
draft-discarded = Odrzucono szkic.

## Copying picture words

picture-words-about = Skopiuj kategorię do swoich list, a potem zmieniaj ją do woli. Słowa pochodzą z Unicode i sprawdził je model, a nie rodzimy użytkownik języka, więc najpierw je przeczytaj.
picture-list-name = { $category } ({ $language })
copy-to-lists = Kopiuj do moich list

## Patterns: the spelling that a list is about

pattern = Wzorzec
pattern-about = Litery wspólne dla słów: rz w dowolnym miejscu, -ów na końcu, nie- na początku lub a_e wokół jednej litery. Kilka oddziel przecinkami.
pattern-found = Zaznaczony w { $count } z { $all }.

## The library

ready-lists = Gotowe listy
shelf = Rok lub tematy
shelf-year = Angielski { $year }, { $youngest }–{ $oldest } lat
shelf-topics = Tematy do nauki języków
school-year = Rok { $year }
spelling = Pisownia
spelling-british = Brytyjska
spelling-american = Amerykańska
search-library = Szukaj roku, wzorca lub tematu
origin-england = Słowa z programu w Anglii
origin-dolch = Słowa Dolcha
add-ready-list = Dodaj
in-your-lists = Na twoich listach
library-credit = Zdania i tłumaczenia przygotował model, więc przeczytaj listę przed użyciem. Słowa z programu w Anglii: Crown copyright, Open Government Licence v3.0. Częste słowa wybrał Edward Dolch.
find-words = Znajdź słowa
fill-clues = Uzupełnij podpowiedzi
fill-clues-about = Napisał je model. Odznacz te, które dotyczą innego znaczenia. Twoje podpowiedzi zostają.
clues-found = Znalezione podpowiedzi: { $count } z { $all }.
clues-not-found = Brak dla: { $words }.
clues-none-lacking = Każde słowo ma już podpowiedź.

## The editor

paste = Wpisz lub wklej słowa, każde w osobnym wierszu
paste-example =
    wulkan - góra, z której wypływa lawa
    lodowiec - rzeka lodu
choose-file = Wybierz plik
remove-file = Usuń plik
file-kinds = albo upuść go tutaj: Word, Excel, CSV, tekst, JSON, Quizlet, Anki i inne
file-and-text = Słowa z pola zostaną dodane do słów z pliku.
reading = Odczytywanie listy…
stop-reading = Przerwij odczyt
list-name = Nazwa listy
save-list = Zapisz listę
save-and-play = Zapisz i graj
sheet = Arkusz
part-of-file = Część
column-number = Kolumna { $column }
column-name = Kolumna „{ $column }”
role-reading = Czytanie
role-note = Uwaga
role-topic = Temat
role-ignore = Pomiń
cell-in-row = Kolumna { $column }, wiersz { $row }
row-doubtful-reading = Sprawdź pinyin: każdy znak wymaga sylaby z tonem.
played-as = Do odgadnięcia: { $words }
row-left-out = Pominięto: { $cause }.
added-to-list = To, co tu wpiszesz, wkleisz lub wybierzesz, zostanie dodane do listy.
none = Brak
separator = Separator
other-separator = Inny separator
separator-tab = Tabulator
separator-comma = Przecinek
separator-semicolon = Średnik
separator-dash = Myślnik
separator-colon = Dwukropek
list-shape = Układ
separator-space = Spacja
which-language = W jakim języku są te słowa? Na razie wybrano: { $language }.
search-rows = Szukaj w wierszach
rows-found = Znaleziono { $count ->
    [one] { $count } słowo
    [few] { $count } słowa
    [many] { $count } słów
   *[other] { $count } słów
}
show-more-rows = Pokaż więcej (jeszcze { $count })
skip-table = Przejdź za tabelę
add-row = Dodaj wiersz
swap-columns = Zamień miejscami słowa i podpowiedzi
word-in-row = Słowo { $row }
clue-in-row = Podpowiedź { $row }
reading-in-row = Czytanie { $row }
note-in-row = Notatka { $row }
remove-row = Usuń słowo { $row }
restore-row = Przywróć słowo { $row }
row-problem = To słowo nie nadaje się do gry: { $cause }.
row-repeated = To słowo jest na liście dwa razy. Zostanie tylko pierwsze.
mend-row = Popraw wiersz { $row }
parts-found = Ta lista ma { $count ->
    [one] { $count } część
    [few] { $count } części
    [many] { $count } części
   *[other] { $count } części
}: { $names }
save-parts = Zapisz jako { $count ->
    [one] { $count } listę
    [few] { $count } listy
    [many] { $count } list
   *[other] { $count } list
}
lists-saved = Do twoich list słów dodano { $count ->
    [one] { $count } listę
    [few] { $count } listy
    [many] { $count } list
   *[other] { $count } list
}.
word = Słowo
preview = Podgląd
found-words = { $count ->
    [one] { $count } słowo
    [few] { $count } słowa
    [many] { $count } słów
   *[other] { $count } słów
}
found-words-and-skipped = { $count ->
    [one] { $count } słowo
    [few] { $count } słowa
    [many] { $count } słów
   *[other] { $count } słów
}, pominięto { $skipped ->
    [one] { $skipped } wiersz
    [few] { $skipped } wiersze
    [many] { $skipped } wierszy
   *[other] { $skipped } wierszy
}

## Sharing

copy-link = Kopiuj link
share-about = Słowa są zapisane w samym linku. Kto go otworzy, od razu gra.
assignment-name = Nazwa zadania
due-date = Termin (opcjonalnie)
due-on = termin: { $date }
words-set = Zadane słowa: { $count } z { $all }.
first-word = Od słowa
last-word = Do słowa
another-sample = Wylosuj inne słowa
set-before = Już zadane z tej listy
collect-about = Każdy uczeń oddaje link, który tylko ty możesz odczytać. Najprościej: zrób formularz z jednym pytaniem, poproś o wklejenie linku i upuść jego plik CSV na Wyniki.
no-qr = Ta lista jest za długa na kod QR. Wyślij link albo wybierz „Jeden plik”.
no-link = Ta lista jest za długa na link, którego limit to 64 KB. Wybierz „Jeden plik”.
download-list = Pobierz plik
challenge-about = Wpisz słowo, które ktoś odgadnie tutaj albo przez link. Na twój link można odpowiedzieć słowem dla ciebie i tak zaczyna się pojedynek.
play-here = Graj na tym urządzeniu

## Reading a list

read-empty = Ta lista jest pusta. Wpisz lub wklej słowa, każde w osobnym wierszu, albo wybierz inny plik.
read-too-big = Ten plik przekracza limit 10 MB. Skopiuj same słowa i podpowiedzi i wklej je tutaj.
read-too-many = Ta lista przekracza limit 20 000 pozycji. Podziel ją na krótsze.
read-long-line = Wiersz { $line } przekracza limit 500 KB. Umieść każde słowo, do 60 znaków, w osobnym wierszu.
read-inflates = Ten plik po rozpakowaniu przekracza limit 32 MB lub 400 000 komórek. Skopiuj same słowa i podpowiedzi i wklej je tutaj.
read-too-many-letters = Te słowa przekraczają limit 96 różnych liter. Utwórz osobną listę dla każdego języka.
read-damaged = Ten plik jest uszkodzony, niekompletny lub zablokowany. Otwórz go i zapisz ponownie albo skopiuj słowa i wklej je tutaj.
read-bad-json = Ten JSON ma błąd w wierszu { $line }, na przykład zbędny przecinek lub brak nawiasu. Popraw go albo wklej same słowa.
read-picture = To obraz, którego gra nie umie odczytać. Większość telefonów potrafi skopiować tekst ze zdjęcia: zrób to i wklej go tutaj.
read-pdf = To plik PDF, którego gra nie umie odczytać. Otwórz go, zaznacz słowa, skopiuj je i wklej tutaj.
read-old-or-locked = To starszy plik Office (.doc lub .ppt) albo plik z hasłem. Zapisz go jako .xlsx lub .docx bez hasła albo skopiuj słowa i wklej je tutaj.
read-document = Gra nie umie odczytać pliku tego rodzaju ({ $format }). Otwórz go, skopiuj słowa i wklej je tutaj.
read-media = To nagranie lub film, którego gra nie umie odczytać. Wpisz słowa albo wklej je tutaj.
read-no-list = Ta strona lub plik XML nie zawiera tabeli ani listy słów. Jeśli po otwarciu widzisz słowa, skopiuj je i wklej tutaj.
skip-prose = wygląda na uwagę obok listy
taken-no-clues = Żadnej kolumny nie użyto jako podpowiedzi.
offer-no-clues = Nie używaj podpowiedzi
taken-left-out = Pominięto wiersze, które wyglądają na przykłady lub uwagi. Wiersze do sprawdzenia: { $rows }.
taken-kept-in = Niektóre wiersze różnią się od reszty i mogą być przykładami lub uwagami. Wiersze do sprawdzenia: { $rows }.
offer-left-out = Pomiń je
offer-kept-in = Umieść je na liście
taken-block = Plik ma kilka części; pokazano tę, która zaczyna się od „{ $text }”.
offer-block = Część zaczynająca się od „{ $text }”
taken-every-block = Wszystkie części pliku odczytano jako jedną listę.
offer-every-block = Wszystkie części razem
read-archive = To archiwum zip lub inny spakowany plik. Rozpakuj go i wybierz listę ze środka.
read-unknown = To plik nieznanego rodzaju, bez listy, którą gra umiałaby odczytać. Skopiuj słowa i wklej je tutaj.
skip-no-word = nie ma nic w kolumnie słów
skip-repeats = to słowo jest już w wierszu { $row }
skip-title = wygląda na tytuł
skip-header = zawiera nazwy kolumn
skip-heading = wygląda na śródtytuł
doubt-garbled = Niektóre litery chyba zniekształciły się, zanim lista tu trafiła, np. „{ $line }”. Popraw je albo zapisz oryginał ponownie jako „CSV UTF-8”.
doubt-encoding = Plik nie podaje kodowania liter. Jeśli „{ $line }” wygląda źle, zapisz go ponownie jako „CSV UTF-8” albo wklej słowa.
doubt-sheet = Skoroszyt ma kilka arkuszy; pokazano arkusz „{ $name }”.
doubt-no-clue = { $count ->
    [one] Wiersz bez podpowiedzi odczytano jako słowo, choć może to być śródtytuł. Sprawdź wiersz { $rows }.
    [few] Wiersze bez podpowiedzi odczytano jako słowa, choć mogą to być śródtytuły. Sprawdź wiersze { $rows }.
    [many] Wiersze bez podpowiedzi odczytano jako słowa, choć mogą to być śródtytuły. Sprawdź wiersze { $rows }.
   *[other] Wiersze bez podpowiedzi odczytano jako słowa, choć mogą to być śródtytuły. Sprawdź wiersze { $rows }.
}
doubt-joined = { $count ->
    [one] Luźny tekst dołączono do poprzedniej podpowiedzi. Sprawdź wiersz { $rows }.
    [few] Luźny tekst dołączono do poprzednich podpowiedzi. Sprawdź wiersze { $rows }.
    [many] Luźny tekst dołączono do poprzednich podpowiedzi. Sprawdź wiersze { $rows }.
   *[other] Luźny tekst dołączono do poprzednich podpowiedzi. Sprawdź wiersze { $rows }.
}
doubt-not-a-list = Niewiele z tych wierszy wygląda na słowo lub słowo z podpowiedzią. Umieść każde słowo w osobnym wierszu, a podpowiedź po myślniku.
doubt-slashes = Ukośnik odczytano jako granicę dwóch haseł. Jeśli zmienia tylko jedno słowo wyrażenia, wpisz każde wyrażenie w całości. Wiersze do sprawdzenia: { $rows }.
doubt-commas = Słowo z przecinkiem jest w grze jednym wyrażeniem. Aby grać każdą częścią osobno, rozdziel je znakiem „;”. Wiersze do sprawdzenia: { $rows }.
doubt-truths = Arkusz kalkulacyjny mógł zamienić { $count ->
    [one] słowo takie jak „prawda” lub „fałsz” na TRUE lub FALSE. Sprawdź wiersz
    [few] słowa takie jak „prawda” lub „fałsz” na TRUE lub FALSE. Sprawdź wiersze
    [many] słowa takie jak „prawda” lub „fałsz” na TRUE lub FALSE. Sprawdź wiersze
   *[other] słowa takie jak „prawda” lub „fałsz” na TRUE lub FALSE. Sprawdź wiersze
} { $rows }.
doubt-hidden-rows = { $count ->
    [one] Wiersz { $rows } jest ukryty i został pominięty.
    [few] Pominięto { $count } ukryte wiersze: { $rows }.
    [many] Pominięto { $count } ukrytych wierszy: { $rows }.
   *[other] Pominięto { $count } ukrytych wierszy: { $rows }.
}
doubt-hidden-columns = Pominięto { $count ->
    [one] ukrytą kolumnę
    [few] { $count } ukryte kolumny
    [many] { $count } ukrytych kolumn
   *[other] { $count } ukrytych kolumn
}.
doubt-hidden-sheets = Pominięto { $count ->
    [one] ukryty arkusz
    [few] { $count } ukryte arkusze
    [many] { $count } ukrytych arkuszy
   *[other] { $count } ukrytych arkuszy
}.
taken-whole-lines = Każdy wiersz odczytano jako jedno wyrażenie.
taken-separator = Wiersze podzielono na znaku „{ $sign }”.
taken-every-cell = Każdy element odczytano jako słowo.
taken-title = Tekst „{ $text }” uznano za tytuł listy.
taken-header = Tekst „{ $text }” uznano za nagłówek.
taken-listed = Tekst „{ $text }” odczytano jako część listy.
taken-words = Słowa wzięto z kolumny „{ $column }”.
taken-clues = Podpowiedzi wzięto z kolumny „{ $column }”.
taken-tabs = Wiersze podzielono na tabulatorach.
taken-spaces = Wiersze podzielono na spacjach.
taken-after-word = Każdy wiersz podzielono tam, gdzie zdaje się kończyć słowo.
taken-rows = Odczytano wiersz po wierszu: każdy to jedna pozycja.
taken-two-lines = Podpowiedź do każdego słowa wzięto z wiersza pod nim.
taken-columns = Każdą kolumnę odczytano jako listę słów.
taken-side-by-side = Kolumny odczytano jako tabele stojące obok siebie.
offer-whole-lines = Odczytaj każdy wiersz jako jedno wyrażenie
offer-separator = Podziel wiersze na znaku „{ $sign }”
offer-tabs = Podziel wiersze na tabulatorach
offer-spaces = Podziel wiersze na spacjach
offer-after-word = Podziel każdy wiersz po słowie
offer-rows = Odczytaj wiersz po wierszu
offer-two-lines = Weź podpowiedzi z następnych wierszy
offer-every-cell = Odczytaj każdy element jako słowo
offer-columns = Odczytaj każdą kolumnę jako listę
offer-side-by-side = Odczytaj tabele obok siebie
offer-title = Ustaw jako tytuł
offer-header = Ustaw jako nagłówek
offer-listed = Umieść na liście
offer-words = Weź słowa z kolumny „{ $column }”
offer-clues = Weź podpowiedzi z kolumny „{ $column }”

## Learn, for a teacher

column-days = Dni nauki

## Backups and embedding

backed-up-never = Twoje listy i wyniki są tylko w tej przeglądarce, która może je wyczyścić. Zabezpieczy je kopia zapasowa, którą można zaimportować w Ustawieniach gry.
backed-up-partly = Twoje listy lub wyniki zmieniły się od ostatniej kopii zapasowej ({ $date }).
backed-up-promised = Twoje listy i wyniki są tylko w tej przeglądarce, która obiecała je zachować. Kopia zapasowa przetrwa też to urządzenie, a zaimportujesz ją w ustawieniach gry.
backup-offered = Kopię całej twojej pracy zaproponowano do pobrania ({ $date }). Ta strona nie wie, czy ją zapisano: poszukaj jej w pobranych plikach.
backup-offered-earlier = Twoje listy lub wyniki zmieniły się, odkąd zaproponowano kopię do pobrania ({ $date }).
backup-saved = Wszystkie twoje listy i wyniki zapisano w kopii ({ $date }).
back-up-now = Utwórz kopię teraz
work-at-risk = Ta przeglądarka może bez ostrzeżenia usunąć twoje listy i wyniki. Zapisz kopię w bezpiecznym miejscu.
work-unsaved = Części twojej pracy nie udało się zapisać i przepadnie po opuszczeniu tej strony. Kopia ją zachowa.
file-offer = Ta przeglądarka może sama aktualizować plik kopii zapasowej, aby twoje listy i wyniki od niej nie zależały.
keep-file = Prowadź plik kopii
decline-file = Nie, dziękuję
stop-file = Przestań aktualizować plik
resume-file = Zaktualizuj plik kopii
file-kept = Plik „{ $file }” jest aktualizowany, gdy ta strona jest otwarta.
file-paused = Przeglądarka potrzebuje twojej zgody, aby znów aktualizować plik „{ $file }”.
file-failed = Nie udało się zapisać pliku „{ $file }”. Mógł zostać przeniesiony albo dysk jest pełny.
in-frame = Wewnątrz strony innej witryny przeglądarka może usunąć twoje listy i wyniki. We własnej karcie ta strona ma osobną, bezpieczniejszą pamięć: kopia przeniesie tam twoją pracę.
own-tab = Otwórz we własnej karcie
new-version = Nowa wersja jest gotowa.
embed-code = Kod do osadzenia
embed-about = Wklej to do kodu HTML swojej strony lub kursu, a gra będzie działać w środku.
copy-embed-code = Kopiuj kod do osadzenia

## A lesson as a file

exports = Bez linku
one-file = Jeden plik
one-file-about = Na dysk wspólny lub pendrive. Działa bez sieci.
scorm-package = Pakiet SCORM
scorm-package-about = Do Moodle i innych platform edukacyjnych, które zapisują wynik każdego ucznia.
pass-mark = Próg zaliczenia
file-language = Język plików
scorm-package-without-teams = Do Moodle i innych platform edukacyjnych. Oceniają one każdego ucznia osobno, więc gra się bez drużyn.
worksheet = Karta pracy
worksheet-about = Pytania, łamigłówki i fiszki do druku.
export-working = Tworzenie pliku…
export-not-fetched = Nie utworzono pliku, bo nie udało się pobrać części gry. Sprawdź połączenie, odśwież stronę i spróbuj ponownie.
export-too-long = Nie utworzono pliku, bo słowa i podpowiedzi przekraczają limit 2 MB. Podziel listę.
export-too-many-words = Nie utworzono pakietu, bo platforma edukacyjna nie zapamięta postępu ucznia, gdy słów jest więcej niż { $limit }. Podziel listę.
export-not-saved = Przeglądarka nie zapisała pliku.
export-lacks-coach = W pliku nie ma trenera, bo nie udało się go pobrać. Aby go dołączyć, utwórz plik ponownie, gdy będzie połączenie.
export-lacks-descriptions = Plik nie opisuje obrazków czytnikom ekranu, bo nie udało się pobrać opisów. Aby je dołączyć, utwórz plik ponownie, gdy będzie połączenie.
export-needs-script = To gra słowna, w którą nie da się grać w podglądzie. Zapisz plik i otwórz go w przeglądarce z włączonym JavaScriptem.
export-play-online = Zagraj online

## A lesson on paper

worksheet-of = Karta pracy: „{ $list }”
worksheet-questions = Pytania
worksheet-bank = Słowa do wyboru
worksheet-answers = Odpowiedzi
worksheet-cards = Fiszki
print = Drukuj
worksheet-settings = Zmień lekcję
worksheet-cut-short = Wydruk obejmuje tylko słowa od 1 do { $limit }.
worksheet-no-code = Ta lekcja jest za długa na kod QR, więc karta pracy go nie ma.
worksheet-name = Imię i nazwisko:
worksheet-task = Wpisz każde słowo w kratki.
worksheet-scan = Zeskanuj i graj
look-cover = Spójrz, zakryj, napisz, sprawdź
look-cover-task = Spójrz na słowo i powiedz je. Zakryj je i napisz. Potem sprawdź.
word-search = Wykreślanka
word-search-task = Znajdź każde słowo. Są zapisane poziomo, pionowo lub ukośnie, nigdy wspak.
word-search-left-out = Pominięte, bo nie mogą wystąpić w diagramie dokładnie raz: { $words }.
crossword = Krzyżówka
crossword-task = Odgadnij hasła i wpisz po jednej literze w każdą kratkę.
crossword-task-bare = Wpisz każde słowo do diagramu. Najpierw policz litery.
crossword-left-out = Pominięte, bo nie dało się ich połączyć z innymi: { $words }.
across = Poziomo
down = Pionowo
dictation-script = Tekst dyktanda
dictation-task = Przeczytaj na głos każdy wiersz i daj czas na zapisanie słowa.

## Fitting a lesson to a class

preset-legend = Jak grają uczniowie
preset-practice = Ćwiczenie
preset-practice-about = Każdy gra sam w wisielca, z podpowiedziami.
preset-test = Kartkówka
preset-test-about = Każde słowo wpisuje się raz, według podpowiedzi. Pisownia musi być dokładna.
preset-class-game = Gra klasowa
preset-class-game-about = Turniej na jednym ekranie: drużyny grają po kolei albo piszą jednocześnie.
team-count = Liczba drużyn
team-count-ask = Zapytaj na początku
word-count = Liczba słów
all-words = Wszystkie ({ $count })
order = Kolejność
order-shuffled = Losowa
order-listed = Jak na liście
accents = Ogonki i akcenty
accents-usual = Jak zwykle
accents-strict = Muszą się zgadzać
accents-loose = Bez znaczenia
letter-case = Litery
letter-case-upper = Wielkie
letter-case-written = Tak jak zapisano
given-legend = Odkryte na start
give-first = Pierwsza litera
give-vowels = Samogłoski
give-article = Rodzajnik (le, el, der)
speak-each-word = Czytaj każde słowo na głos, jak na dyktandzie
tools-legend = Dostępne dla uczniów
no-voice-here = To urządzenie nie umie czytać na głos w tym języku ({ $language }).
voices-differ = Urządzenia, które nie czytają w języku listy, pokażą zamiast tego podpowiedź.
test-without-clues = Słowa bez podpowiedzi: { $count }. Są dyktowane. Urządzenie bez głosu najpierw je pokazuje, co widać w wyniku.
shared-clues = Słowa: { $words }. Pytania: { $questions }. Słowa z tą samą podpowiedzią to jedno pytanie i każde z nich jest poprawne. Słowo z własną podpowiedzią ma osobne pytanie.
long-link = Ten link ma { $length ->
    [one] { $length } znak
    [few] { $length } znaki
    [many] { $length } znaków
   *[other] { $length } znaków
}. Google Classroom i inne serwisy nie przyjmują więcej niż 2000, jest też za długi na kod QR. Zamiast niego wyślij „Jeden plik” (poniżej).
results-can-be-forged = Kto się uprze, może podrobić wyniki, więc używaj ich do ćwiczeń, a nie do sprawdzianów.

## Finding, duplicating and combining lists

search-lists = Szukaj list
searching-words = Przeszukiwanie słów…
lists-found = Znaleziono { $count ->
    [one] { $count } listę
    [few] { $count } listy
    [many] { $count } list
   *[other] { $count } list
}
list-has-word = Zawiera „{ $word }”
more-for-list = Więcej
duplicate = Duplikuj
combine = Połącz
combine-about = Zaznacz listy, z których ma powstać nowa. One same się nie zmienią.
combine-lists = Połącz { $count ->
    [one] { $count } listę
    [few] { $count } listy
    [many] { $count } list
   *[other] { $count } list
}
too-few-to-combine = Zaznacz co najmniej dwie listy, aby je połączyć.
languages-differ = Język listy „{ $list }” to { $language }, a listy „{ $other }” – { $otherlanguage }. Łączyć można tylko listy w jednym języku.

## Classes: groups of pupils

class = Klasa
classes = Klasy
all-classes = Wszystkie
no-class = Bez klasy
file-under = Przypisz do klasy
add-class = Dodaj klasę
edit-class = Edytuj klasę
save-class = Zapisz klasę
class-name = Nazwa klasy
classes-about = Listę przypiszesz do klasy w jej menu „Więcej”. Każda klasa pamięta swoje drużyny i opcje, a „Wyniki” pokazują, kto nie oddał pracy.
register = Dziennik (opcjonalnie)
register-example =
    Anna Kowalska
    Nowak, Jakub
register-about = Wpisz każdego ucznia w osobnym wierszu albo wklej kolumny z arkusza. Dziennik zostaje na tym urządzeniu i w kopiach zapasowych, nigdy nie trafia do linku.
role-name = Imię
role-family-name = Nazwisko
offer-pupil-a-cell = Czytaj każdą komórkę jako ucznia
offer-pupil-a-line = Czytaj każdy wiersz jako jednego ucznia
remove-register-row = Usuń wiersz { $row }
restore-register-row = Przywróć wiersz { $row }
register-size = { $count ->
    [one] { $count } uczeń
    [few] { $count } uczniów
    [many] { $count } uczniów
   *[other] { $count } uczniów
}
register-repeats = { $count ->
    [one] Ta osoba występuje więcej niż raz, a liczy się raz
    [few] Te osoby występują więcej niż raz, a liczą się raz
    [many] Te osoby występują więcej niż raz, a liczą się raz
   *[other] Te osoby występują więcej niż raz, a liczą się raz
}: { $names }. Jeśli dwoje uczniów nazywa się tak samo, dopisz coś, co ich odróżni.
remembered-for-class = Te opcje są zapamiętane dla klasy „{ $class }”.
class-unsaved = Nie zapisano: pamięć jest zablokowana lub pełna.
class-missing = Tej klasy już tu nie ma.
class-draft = Klasa, której jeszcze nie zapisano.
class-deleted = Usunięto klasę „{ $class }”. Jej listy zostały.
class-takes-paper-marks = Razem z nią znikają wyniki jej testów na papierze.
class-purged = Klasę „{ $class }” i jej dziennik usunięto z tego urządzenia.
class-needs-name = Nadaj klasie nazwę.
class-name-taken = Inna klasa ma już tę nazwę. Wybierz inną.
class-long-name = „{ $name }…” przekracza limit 40 znaków.
class-too-big = Dziennik przekracza limit { $limit } uczniów.

## Results: what pupils have handed in

results = Wyniki
see-results = Zobacz wyniki
all-results = Wszystkie wyniki
results-of = Wyniki: { $list }
results-empty = Nie ma jeszcze wyników. Udostępnij listę, a uczniowie nacisną „Oddaj” i wyślą ci link. Otwórz go tutaj albo wklej powyżej.
results-not-exams = Wyniki są sprawdzane przez odtworzenie ruchów, ale kto się uprze, może wynik podrobić. Służą do ćwiczeń, a nie do sprawdzianów. Zostają w tej przeglądarce i w jej kopii zapasowej.
results-without-list = Listy tej lekcji nie ma na tym urządzeniu, więc słowa nie mają tu podpowiedzi.
pupils-handed-in = { $count ->
    [0] Nikt nie oddał pracy.
    [one] { $count } osoba oddała pracę.
    [few] { $count } osoby oddały pracę.
    [many] { $count } osób oddało pracę.
   *[other] { $count } osób oddało pracę.
}
class-all-in = Wszyscy z klasy { $class } oddali pracę.
class-absent = { $count ->
    [one] { $count } osoba z klasy { $class } nie oddała
    [few] { $count } osoby z klasy { $class } nie oddały
    [many] { $count } osób z klasy { $class } nie oddało
   *[other] { $count } osób z klasy { $class } nie oddało
} pracy: { $names }.
not-handed-in = Nie oddano
across-weeks = Tydzień po tygodniu
export-csv = Eksportuj CSV
results-file = { $list } - wyniki
link-and-details = Link i szczegóły
late = po terminie
other-device = Odczytuj wyniki na innym urządzeniu
key-about = Wyniki są zaszyfrowane i otwiera je tylko twój klucz. Otwórz ten link na drugim urządzeniu albo zeskanuj kod, aby przenieść klucz. Jest on też w kopii zapasowej, razem z listami i wynikami.
key-warning = Kto ma ten link, może czytać wyniki twoich uczniów. Nie pokazuj go klasie.
key-added = To urządzenie może teraz odczytywać wyniki twoich uczniów.
key-not-saved = Klucz do wyników nie został zapisany, bo pamięć przeglądarki jest zablokowana lub pełna. Zrób kopię zapasową przed opuszczeniem strony, inaczej nie da się ich odczytać.
sealed-result = Wynik dla nauczyciela
sealed-about = Ten link trzeba otworzyć w przeglądarce, w której nauczyciel zadał pracę. Tutaj nie został oddany. Skopiuj go i wyślij nauczycielowi.
sealed-for-teacher = Jesteś nauczycielem? Wklej go tam w Wynikach, wybierz tam „Odczytuj wyniki na innym urządzeniu” albo zaimportuj tu kopię zapasową.

## Adding results

paste-results = Wklej linki, czat lub e-mail
paste-results-example = Każdy link z wynikiem w tekście zostanie dodany.
add-results = Dodaj wyniki
choose-files = Wybierz pliki
drop-results = Albo upuść pliki na tej stronie.
scan-codes = Skanuj kody
camera-about = Pokaż kod każdego wyniku do kamery. Żaden obraz nie jest zapisywany ani wysyłany.
camera-failed = Nie można użyć kamery. Zezwól na nią w tej witrynie, która musi mieć adres https, albo wklej linki.
results-added = Dodano { $count ->
    [one] { $count } wynik
    [few] { $count } wyniki
    [many] { $count } wyników
   *[other] { $count } wyników
}.
results-fuller = Uzupełniono { $count ->
    [one] { $count } wynik
    [few] { $count } wyniki
    [many] { $count } wyników
   *[other] { $count } wyników
} o dalszą część podejścia.
results-known = { $count ->
    [one] { $count } wynik już tu był.
    [few] { $count } wyniki już tu były.
    [many] { $count } wyników już tu było.
   *[other] { $count } wyników już tu było.
}
results-not-saved = Te wyniki nie są zapisane, bo pamięć przeglądarki jest zablokowana lub pełna. Zachowaj linki.
results-renamed = Poprawione imiona: { $count }.
results-stay-deleted = Wyniki wcześniej usunięte, które pozostają usunięte: { $count }.
bring-back = Przywróć
results-refused = Nie udało się przyjąć { $count ->
    [one] { $count } pozycji. Opisano ją
    [few] { $count } pozycji. Wymieniono je
    [many] { $count } pozycji. Wymieniono je
   *[other] { $count } pozycji. Wymieniono je
} poniżej.
result-refused = Nic nie zmieniono: { $cause }.
result-refused-at = Pominięto ({ $source }): { $cause }.
result-line = wiersz { $line }
result-sender = „{ $sender }”
fault-cut = link jest ucięty, więc poproś o niego ponownie albo o plik
fault-sealed = wynik można odczytać tylko w przeglądarce, w której zadano pracę, albo w takiej, która ma jej klucz
fault-altered = link został po drodze zmieniony lub uszkodzony, więc poproś o niego ponownie
fault-newer = link pochodzi z nowszej wersji gry, więc odśwież stronę, aby ją zaktualizować, i spróbuj ponownie
fault-impossible = wynik zawiera ruchy niezgodne z zasadami, więc został zmieniony
fault-too-long = link przekracza limit 64 KB lub 2 MB po rozpakowaniu
fault-no-link = nie znaleziono linku z wynikiem
fault-lesson-link = to link do lekcji, a nie ten, który daje przycisk „Oddaj”
fault-zipped = to plik zip lub Office, więc rozpakuj go albo wklej jego tekst
fault-too-big = rozmiar przekracza limit 10 MB
fault-unreadable = przeglądarka nie mogła odczytać pliku
fault-too-many = limit to 1000 plików, 50 MB, 2000 linków lub 100 000 słów naraz, więc resztę dodaj osobno

## Who is who

names-to-match = { $count ->
    [one] { $count } osoba
    [few] { $count } osoby
    [many] { $count } osób
   *[other] { $count } osób
} do dopasowania do dziennika
who-is = Kto to „{ $name }”?
not-on-register = Spoza dziennika
confirm-pupil = Potwierdź
pupil-of-class = { $name } ({ $class })
pupil-namesake = { $name } ({ $number })

## The table of results

results-table = Wyniki według uczniów i słów
words-on-show = Widoczne słowa
words-from-to = od { $first } do { $last }
column-pupil = Uczeń
column-attempt = Podejście
column-handed-in = Oddano
column-played = Rozegrane
column-size = Słowa
column-misses = Pudła
column-guesses = Próby
column-answer = Odpowiedź
cell-misses = { $count ->
    [one] { $count } pudło
    [few] { $count } pudła
    [many] { $count } pudeł
   *[other] { $count } pudeł
}
cell-clue = z podpowiedzią
cell-coach = z trenerem
cell-seen = najpierw pokazane
sign-wrong = Źle
sign-help = Podpowiedź lub trener
pupil-score-later = potem { $score }
attempt-number = Podejście { $number }
attempt-handed-in = { $score }. Oddano { $time }.
pupil-given = Odkryte na start: { $letters }

## The hardest words

hardest-words = Najtrudniejsze słowa
no-hard-words = Żadne słowo nie sprawiło nikomu kłopotu.
hard-not-found = nieodgadnięte samodzielnie: { $count } z { $pupils }
hard-wrong = źle: { $count } z { $pupils }
reteach = Co powtórzyć
reteach-by-kind = Według rodzaju błędu
times-wrong = Błędne odpowiedzi: { $count }
habit-replaces = „{ $wrote }” zamiast „{ $right }”
habit-leaves-out = Brak „{ $letters }”
habit-adds = Zbędne „{ $letters }”
habit-singles = Podwójna litera zapisana raz
habit-doubles = Niepotrzebnie podwojona litera

## The mark book

mark-book = Dziennik ocen
mark-book-about = Liczy się pierwsza próba: zielony od 80%, żółty od 50%. Suma pomija prace nieoddane.
mark-book-empty = Nie ma jeszcze ocen. Zadaj tej klasie pracę lub dodaj kartkówkę na papierze.
mark-book-needs-register = Dodaj do tej klasy imiona uczniów.
mark-book-doubts = W „{ $name }” brakuje ocen, dopóki nie wskażesz, kto jest kim.
mark-book-from = Od
total-of = Suma ({ $activity })
class-average = Średnia klasy
out-of = Maks. punktów
no-mark = Brak oceny
paper-test = Kartkówka na papierze
add-paper-test = Dodaj kartkówkę na papierze
paper-test-name = Nazwa kartkówki
paper-test-about = Punkty zapisują się podczas pisania. Przy nieobecnych zostaw puste pole.
paper-test-unsaved = Nie zapisano: pamięć jest zablokowana lub pełna. Wyeksportuj dziennik ocen, aby je zachować.
paper-test-bad-mark = Nie zapisano: wpisz liczbę całkowitą od 0 do { $most }.
paper-test-bad-size = Nie zapisano: maksimum to liczba całkowita od { $least } do { $most }.
reports = Karty dla rodziców
report-latest = Pokazano ostatnie { $shown } z { $all }. Sumy obejmują wszystkie.
report-mistakes = Powtarzające się błędy
report-words = Słowa do poćwiczenia

## Deleting results

delete-results = Usuń te wyniki
delete-assignment = Usuń to zadanie
assignment-deleted = Zadanie „{ $name }” zostało usunięte.
delete-attempt = Usuń podejście { $number }
results-deleted = Usunięto { $count ->
    [one] { $count } wynik
    [few] { $count } wyniki
    [many] { $count } wyników
   *[other] { $count } wyników
} z listy „{ $list }”.
deleted-results = Usunięte wyniki, przechowywane przez 30 dni
purge-results-warning = To skasuje wszystkie usunięte wyniki i nie da się tego cofnąć.
purge-results = Skasuj je

### Pictures. The build serves these apart, when a picture is first shown.

picture-descriptions =
    🐕 Domowy pupil, który szczeka i merda ogonem
    🐈 Domowy pupil, który mruczy i miauczy
    🐎 Wysokie zwierzę z grzywą, na którym się jeździ
    🐄 Muczy w zagrodzie i daje mleko
    🐖 Różowe zwierzę, które chrumka w chlewie
    🐑 Beczy na łące i daje wełnę
    🐐 Meczy, ma rogi i bródkę
    🐇 Kica i ma długie uszy
    🐁 Malutkie piszczące zwierzę z długim, cienkim ogonem
    🐹 Mały futrzak, który wypycha sobie policzki
    🐿️ Ma rudą kitę i zbiera orzechy
    🦔 Ma kolce i zwija się w kulkę
    🦇 Lata nocą, a śpi głową w dół
    🦊 Rudy chytrus ze spiczastymi uszami
    🐺 Szary drapieżnik, który wyje i żyje w watasze
    🐻 Wielki brunatny futrzak, który lubi miód
    🦌 Płochliwe leśne zwierzę z porożem
    🐗 Leśne zwierzę ze szczeciną, ryjem i kłami
    🐒 Psotnica z długim ogonem, która skacze po drzewach
    🦍 Największa małpa, która bije się w pierś
    🦁 Ryczący drapieżnik ze złotą grzywą
    🐅 Wielki pomarańczowy drapieżnik w czarne pręgi
    🐆 Wielki żółty drapieżnik w czarne cętki
    🦓 Afrykańskie zwierzę w czarno-białe pasy
    🦒 Zwierzę z najdłuższą szyją
    🐘 Ogromne szare zwierzę z trąbą
    🦏 Ciężkie szare zwierzę z Afryki, z wielkim szpikulcem nad pyskiem
    🦛 Ogromne afrykańskie zwierzę, które pławi się w rzekach
    🐪 Pustynne zwierzę z garbem
    🦙 Wełniste zwierzę z Andów, z długą szyją
    🐼 Czarno-białe zwierzę, które je bambus
    🐨 Szary śpioch z australijskich drzew
    🦘 Skaczące zwierzę z torbą na brzuchu
    🐸 Jest zielona, skacze i kumka w stawie
    🐊 Długi rzeczny gad, który kłapie paszczą
    🐢 Powolny gad w skorupie
    🦎 Mały, zwinny gad na czterech łapkach
    🐍 Długi syczący gad bez nóg
    🐦 Mały pierzasty śpiewak, który wije gniazdo
    🐔 Gdacze na podwórku i znosi jajka
    🐓 Pieje na podwórku o świcie
    🐤 Żółte, puchate, dopiero wykluło się z jajka
    🦃 Gulgocze na podwórku i ma ogon jak wachlarz
    🦆 Kwacze na stawie
    🦢 Sunie po jeziorze, biały, z długą wygiętą szyją
    🕊️ Grucha, a biały jest symbolem pokoju
    🦅 Wielki skrzydlaty łowca z polskiego godła
    🦉 Ma wielkie okrągłe oczy i pohukuje nocą
    🦜 Ma kolorowe pióra i powtarza, co mówisz
    🦚 Rozkłada ogromny niebiesko-zielony ogon
    🐧 Czarno-biały pływak, który człapie po lodzie
    🦋 Owad z dużymi kolorowymi skrzydłami
    🐛 Jest długa i miękka, zjada liście, a kiedyś dostanie skrzydeł
    🐜 Maleńki pracowity owad, który maszeruje w rzędzie
    🐝 Bzyczący owad w paski, który robi miód
    🐞 Okrągły czerwony owad w czarne kropki
    🦗 Skaczący owad, który cyka nocą
    🦟 Chudy brzęczący owad, po którego ukąszeniu swędzi
    🕷️ Ma osiem nóg i tka sieć
    🦂 Ma szczypce i kolec jadowy na zagiętym ogonie
    🐌 Pełza powoli i nosi domek na grzbiecie
    🐟 Ma płetwy i oddycha skrzelami
    🐋 Największe zwierzę w oceanie
    🐬 Mądry, wesoły ssak morski, który wyskakuje z wody
    🦈 Morski drapieżnik z trójkątną płetwą i ostrymi zębami
    🐙 Miękkie morskie zwierzę z okrągłą głową i czterema parami macek
    🦑 Długie, miękkie morskie zwierzę z dziesięcioma ramionami
    🦀 Ma szczypce i chodzi bokiem
    🦞 Długi czerwony skorupiak z wielkimi szczypcami
    🦐 Mały, zwinięty różowy skorupiak z długimi czułkami
    🐚 Twarda, pusta spirala znaleziona na plaży
    🌊 Woda, która się wznosi, zawija i rozbija o brzeg
    🏝️ Ląd otoczony ze wszystkich stron wodą
    ⚓ Ciężki hak, który trzyma łódź w miejscu
    🌳 Wysoka roślina z pniem i gałęziami
    🌴 Wysoka tropikalna roślina z pióropuszem na czubku
    🍁 Rośnie na gałązce, a jesienią spada
    🌼 Część rośliny, która ma płatki
    🌹 Pachnący czerwony kwiat z kolcami
    🌷 Wiosenny kwiat jak kielich, wyrasta z cebulki
    🌻 Bardzo wysoki żółty kwiat pełen pestek
    💐 Kwiaty związane razem na prezent
    🌵 Kłująca roślina z suchych miejsc
    🍄 Rośnie w lesie, ma nóżkę i kapelusz w kropki
    ⛰️ Bardzo wysoki skalisty szczyt
    🌋 Szczyt, który wyrzuca lawę
    🏜️ Gorąca, sucha, piaszczysta kraina
    🔥 Gorące pomarańczowe płomienie
    💧 Jedna maleńka kulka wody
    ☀️ Świeci na niebie przez cały dzień
    🌙 Świeci nocą, raz okrągły, a raz jak rogal
    ⭐ Migocze nocą, a rysuje się ją z pięcioma ramionami
    ☄️ Bryła lodu ze świecącym warkoczem, daleko w kosmosie
    ☁️ Biała i puszysta, płynie po niebie
    🌧️ Woda padająca z nieba
    ⚡ Jasny zygzak na niebie podczas burzy
    🌈 Siedmiobarwny łuk na niebie
    🌪️ Wirujący lej powietrza
    ❄️ Maleńki sześcioramienny kryształek, który spada zimą
    ☃️ Zimna biała postać z marchewką zamiast nosa
    🌡️ Pokazuje, jak jest ciepło lub zimno
    🚀 Startuje w kosmos
    🛰️ Maszyna, która krąży wokół Ziemi
    🍎 Okrągły, chrupiący czerwony owoc na szarlotkę
    🍐 Zielony owoc, wąski u góry i szeroki u dołu
    🍌 Długi, wygięty żółty owoc
    🍋 Kwaśny żółty owoc
    🍊 Mały słodki cytrus, który łatwo obrać
    🍇 Małe fioletowe owoce w kiści
    🍓 Czerwony letni owoc z pesteczkami na wierzchu
    🍒 Dwa małe, kwaskowe czerwone owoce na złączonych ogonkach
    🍉 Ogromny zielony owoc, w środku czerwony, z czarnymi pestkami
    🍈 Duży, okrągły, jasnozielony owoc z siateczką na skórce
    🍍 Kłujący tropikalny owoc z koroną liści
    🥭 Soczysty tropikalny owoc z dużą płaską pestką
    🥝 Włochaty brązowy owoc, w środku zielony
    🥥 Twardy, włochaty brązowy orzech z palmy, w środku biały
    🥑 Kremowy zielony owoc z jedną dużą okrągłą pestką
    🍅 Jest miękki i czerwony, robi się z niego keczup
    🥔 Brązowa bulwa, z której robi się frytki
    🥕 Długie pomarańczowe warzywo
    🌽 Rzędy żółtych ziaren na kolbie
    🥒 Długie zielone warzywo na mizerię
    🥦 Zielone warzywo jak małe drzewko
    🥜 Małe przekąski, które rosną po dwie w łupince
    🌰 Brązowy i błyszczący, jesienią robi się z niego ludziki
    🍞 Upieczony bochenek, krojony na kromki
    🥐 Francuski wypiek wygięty jak półksiężyc
    🧀 Żółty, z dziurami, zrobiony z mleka
    🥚 Znosi je kura
    🥛 Biały napój od krowy
    🥩 Surowy czerwony płat od rzeźnika
    🍚 Małe białe ziarenka w miseczce
    🍝 Długie, cienkie nitki makaronu
    🍕 Włoski placek z serem i dodatkami
    🍔 Kotlet z grilla w okrągłej bułce
    🥪 Dwie kromki i coś między nimi
    🥗 Miska surowych liści i warzyw
    🧂 Białe ziarenka, którymi doprawia się jedzenie
    🎂 Urodzinowy przysmak ze świeczkami
    🥧 Słodki wypiek z nadzieniem, krojony na kawałki
    🍪 Mały, płaski, kruchy słodki wypiek
    🍩 Smażony przysmak z lukrem na tłusty czwartek
    🍦 Zimny słodki deser w rożku
    🍫 Słodka brązowa tabliczka z kakao
    🍬 Mały łakoć w zakręconym papierku
    🍭 Twardy cukierek na patyku
    👁️ Narząd, którym widzisz
    👂 Narząd, którym słyszysz
    👃 Jest na środku twarzy i czuje zapachy
    👄 Jesz nimi, mówisz i się uśmiechasz
    👅 Czujesz nim smak i liżesz lody
    🦷 Jest twardy i biały, gryziesz nim
    ✋ Ma kciuk i jeszcze cztery palce
    🦵 Długa kończyna z kolanem
    🦶 Ma piętę i pięć palców
    🦴 Jedna część szkieletu
    🧠 Jest w głowie i dzięki niemu myślisz
    ❤️ Bije w piersi i jest znakiem miłości
    👶 Dziecko za małe, żeby chodzić
    👦 Dziecko, które wyrośnie na mężczyznę
    👧 Dziecko, które wyrośnie na kobietę
    👕 Bawełniana bluzka z krótkimi rękawami
    👖 Niebieskie spodnie z grubej bawełny
    👗 Bluzka i spódnica w jednym kawałku
    🧥 Długie okrycie, które zapinasz przed wyjściem
    🧣 Długi wełniany pas na szyję
    🧤 Para, która grzeje dłonie
    🧦 Miękka para na stopy
    👞 Ma podeszwę i sznurowadła
    👒 Ma rondo i osłania głowę
    🧢 Miękka czapka z daszkiem
    👔 Pasek materiału wiązany pod kołnierzykiem
    👓 Dwa szkła w oprawce, żeby lepiej widzieć
    💍 Złota ozdoba na palec
    ⌚ Pokazuje godzinę na nadgarstku
    👜 Ma dwa uszka, nosi się w niej klucze i portfel
    ☂️ Otwierasz go nad głową, żeby nie zmoknąć
    🚪 Otwierasz je, żeby wejść do pokoju
    🔑 Przekręcasz go w zamku
    🛏️ Śpisz w nim
    🚿 Leje wodę z góry, kiedy się myjesz
    🛁 Napełniasz ją ciepłą wodą i się w niej kładziesz
    🚽 Siedzenie, w którym spuszcza się wodę
    🧽 Miękka, pełna dziurek, służy do zmywania
    🧹 Ma długi kij, służy do sprzątania, a czarownica na niej lata
    🧺 Wiklinowy pojemnik z uchwytami
    🥄 Jesz nią zupę
    🕯️ Wosk z knotem i płomykiem
    💡 Szklana część lampy, która świeci
    🔦 Nosisz ją, żeby świecić w ciemności
    🔋 Daje prąd zabawce
    ⏰ Dzwoni rano, kiedy trzeba wstać
    ☎️ Dzwoni, gdy ktoś chce z tobą porozmawiać
    📺 Ekran do oglądania programów
    📷 Robisz nim zdjęcia
    🔨 Narzędzie do wbijania gwoździ
    🔧 Narzędzie do dokręcania śrub i nakrętek
    🧵 Cienka, nawinięta na szpulkę, do szycia
    ✉️ Papierowe opakowanie na list
    📦 Zaklejone pudełko, które przynosi kurier
    📰 Duże zadrukowane strony z wiadomościami dnia
    🎒 Nosisz w nim swoje rzeczy, na ramionach
    📖 Ma strony do czytania
    📓 Ma puste kartki do pisania
    ✏️ Piszesz nim, a potem możesz to zetrzeć gumką
    🖊️ Ma wkład z tuszem i zostawia niebieskie litery
    🖌️ Malarz macza jego włosie w farbie
    🖍️ Kolorowa woskowa pałeczka do rysowania
    📏 Mierzysz nią i rysujesz proste kreski
    ✂️ Dwa ostrza do cięcia papieru
    📎 Wygięty drucik, który trzyma kartki razem
    📅 Pokazuje dni i miesiące
    💼 Płaska torba z rączką, noszona do biura
    🗺️ Rysunek, który pokazuje, gdzie co leży
    🧭 Jego igła wskazuje północ
    🧮 Ramka z przesuwanymi koralikami do rachunków
    💻 Maszyna z ekranem, do pracy i gier
    ⌨️ Rzędy przycisków do pisania
    🖨️ Maszyna, która przenosi twoją pracę na papier
    🔬 Sprawia, że maleńkie rzeczy wyglądają na duże
    🔭 Oglądasz przez niego planety
    🧲 Przyciąga żelazo
    🚗 Ma cztery koła i wozi rodzinę
    🚌 Wozi ulicami wielu ludzi, od przystanku do przystanku
    🚚 Duży pojazd, który wozi towary
    🚑 Pędzi na sygnale z chorym do lekarzy
    🚜 Pojazd rolnika z ogromnymi tylnymi kołami
    🏍️ Ma dwa koła i głośny silnik
    🚲 Ma dwa koła i pedały
    🚆 Wozi ludzi po torach
    ⛵ Wiatr pcha ją po wodzie
    🛶 Wąska łódka, w której się wiosłuje
    🚢 Jest ogromny i przepływa oceany
    ✈️ Ma skrzydła i silniki, wozi ludzi po niebie
    🚁 Lata dzięki wirującym łopatom na górze
    🧳 Pakujesz do niej ubrania na wyjazd
    🏠 Budynek, w którym mieszka rodzina
    🏫 Budynek, w którym uczą się dzieci
    🏥 Budynek, w którym pracują lekarze i pielęgniarki
    🏭 Budynek z kominami, w którym produkuje się rzeczy
    🏟️ Boisko z trybunami dookoła
    🌉 Prowadzi drogę nad wodą
    ⛲ Tryska wodą w parku lub na rynku
    ⛺ Schronienie z materiału na biwaku
    ⚽ Jest okrągła i się ją kopie
    🏀 Sport, w którym się kozłuje i rzuca do obręczy
    🏐 Sport drużynowy, w którym piłkę serwuje się i odbija rękami
    ⚾ Amerykański sport z kijem i rękawicą
    🎾 Sport z rakietą, na korcie
    🏸 Sport z rakietką i lotką
    🎳 Gra, w której toczy się kulę po torze, by przewrócić dziesięć figur
    🎿 Dwie długie deski do jazdy po śniegu
    🛷 Siadasz na nich i zjeżdżasz zimą z górki
    🛹 Stajesz na niej i robisz triki na czterech kółkach
    🏆 Złota nagroda z dwoma uchwytami
    🏅 Zwycięzca nosi go na szyi
    🎲 Sześcian z oczkami, rzucany w grach
    🎈 Nadmuchujesz go na przyjęcie i może pęknąć
    🎁 Zapakowana niespodzianka z kokardą
    🎆 Huk i jaskrawe kolory na nocnym niebie
    🎸 Szarpiesz jej sześć strun
    🎻 Trzymasz je pod brodą i grasz smyczkiem
    🎹 Instrument z czarnymi i białymi klawiszami
    🎺 Blaszany instrument, na którym gra się hejnał
    🎷 Wygięty złocisty instrument, słychać go w jazzie
    🥁 Uderzasz w niego pałkami
    🔔 Kołysze się i robi dzyń, dzyń
    🎤 Piosenkarz trzyma go, żeby brzmieć głośniej
    🎧 Zakładasz je na uszy i gra ci muzyka
    📻 Pudełko z anteną, które gra piosenki i audycje
    🤴 Syn króla
    👸 Córka króla
    👑 Nosi ją na głowie król lub królowa
    🏰 Kamienny dom króla, z wieżami
    🛡️ Rycerz zasłania się nią przed ciosem
    🐉 Potwór w łuskach, który zieje ogniem
    🦄 Magiczny koń ze szpikulcem na czole
    🧚 Maleńka czarodziejka ze skrzydełkami
    👻 Biała postać, która straszy w domu
    🤖 Maszyna, która rusza się jak człowiek
    🤡 Cyrkowy żartowniś z czerwonym nosem
