### Hangman in Italian. Model-translated from en.ftl.

## Why something cannot be played. Each is a clause, which follows a colon.

word-no-letters = non ha lettere da indovinare
word-too-long = supera il limite di 60 caratteri
word-no-alphabet = al gioco serve un alfabeto, e non ne ha uno per { $script ->
    [Orya] la scrittura odia
    [Sinh] la scrittura singalese
    [Tibt] la scrittura tibetana
    [Mymr] la scrittura birmana
    [Khmr] la scrittura khmer
    [Ethi] la scrittura etiope
    [Syrc] la scrittura siriaca
    [Thaa] la scrittura thaana
    [Cher] la scrittura cherokee
    [Cans] il sillabario aborigeno canadese
    [Mong] la scrittura mongola
    [Tfng] la scrittura tifinagh
   *[other] questa scrittura
} («{ $letter }»)
word-no-reading = i caratteri cinesi e i kanji non hanno un alfabeto, quindi a «{ $character }» serve la lettura in pinyin o kana
pinyin-not-downloaded = Non è stato possibile scaricare il pinyin di questi caratteri.
answer-in-pinyin = Caratteri o pinyin: ā o a1
reading-of-characters = Lettura (pinyin o kana)
entry-long-clue = il suo indizio o la sua nota supera il limite di 300 caratteri
list-too-many = la lista supera il limite di 20.000 voci
list-long-name = il nome supera il limite di 40 caratteri
list-bad-entry = «{ $word }» non si può giocare: { $cause }
setup-no-words = non ci sono parole da giocare
setup-bad-word = una parola non si può giocare: { $cause }
setup-lives = una manche ha da 1 a 20 vite
setup-boards = una manche ha da 1 a 16 schemi
setup-players = una partita ha da 1 a 40 giocatori
setup-language = il gioco non ha un alfabeto per questa lingua
setup-keys = le parole superano il limite di 96 lettere diverse
setup-unspellable = una parola ha una lettera senza tasto
setup-no-randomness = il sistema non può generare numeri casuali

## Picture words

picture-words = Parole illustrate
clues = Indizi
clues-translation = Traduzione
clues-both = Entrambe
clue-language = Lingua degli indizi
clue-picture = Figura: { $description }.
clue-picture-undescribed = Una figura senza descrizione.
topic-animals = Animali
topic-birds = Uccelli
topic-bugs = Insetti e bestioline
topic-sea = Il mare
topic-nature = Piante e natura
topic-sky = Cielo e meteo
topic-fruit = Frutta e verdura
topic-food = Cibo
topic-body = Persone e corpo
topic-clothes = Vestiti
topic-home = In casa
topic-school = Scuola e ufficio
topic-travel = Viaggi e luoghi
topic-play = Sport e giochi
topic-music = Musica
topic-stories = Fiabe

## Why the solver has no answer. Each is a clause, which follows a colon.

solver-error-language = il coach non conosce questa lingua
solver-error-asset = il file del coach è danneggiato
solver-error-sight = nessuna partita può aver mostrato questo schema

## Loading. The build writes these into the pages.

title = Impiccato
description = Il gioco dell’impiccato: Classico, Illimitato e Di gruppo, con la parola del giorno e le tue liste di parole. Senza account, pubblicità né tracciamento.
skip-to-content = Vai al contenuto
loading = Caricamento del gioco…
loading-slow = Ci sta mettendo molto.
needs-script = L’Impiccato ha bisogno di JavaScript
needs-script-help = Attiva JavaScript per questa pagina, poi ricaricala.
load-failed = Impossibile caricare il gioco
load-failed-help = Controlla la connessione. All’Impiccato serve anche un browser con WebAssembly.
crashed = Qualcosa è andato storto
crashed-help = Il gioco si è fermato. Ricarica per riprendere dalla tua ultima mossa.
reload = Ricarica

## Punctuation

list-separator = ,{ " " }
sentence = { $text }.
labelled = { $label }: { $text }
word-note = ({ $note })
dated = { $name } · { $date }

## Buttons anywhere

ok = OK
cancel = Lascia stare
close = Chiudi
dismiss = Nascondi
try-again = Riprova
undo = Annulla
start = Inizia
share = Condividi
link = Link
working = Un momento…
more-options = Altre opzioni

## The header

new-game = Nuova partita
daily-word = Parola del giorno
word-lists = Liste di parole
statistics = Statistiche
settings = Impostazioni
help = Guida
full-screen = Schermo intero
interface-language = Lingua dell’interfaccia
language-failed = Impossibile scaricare questa lingua. Controlla la connessione e sceglila di nuovo.

## Names of choices, players and games

rules-classic = Classico
rules-unlimited = Illimitato
rules-party = Di gruppo
about-classic = Trova la parola prima di finire le vite.
about-unlimited = Vite infinite: conta i tentativi, anche su 16 parole insieme.
about-party = Si gioca a turno. Completa la parola per fare punto.
view-board = Tabellone
view-dialogs = Finestre della pagina
view-native = Finestre del browser
picture-gallows = Forca
picture-balloons = Palloncini
picture-snowman = Pupazzo di neve
picture-sunset = Tramonto
theme-system = Come il sistema
theme-light = Chiaro: inchiostro su carta
theme-dark = Scuro: gesso su lavagna
layout-alphabetical = Alfabetica
layout-qwerty = QWERTY
layout-azerty = AZERTY
layout-qwertz = QWERTZ
level-easy = Facile
level-medium = Medio
level-hard = Difficile
computer = Computer
computer-easy = Computer (facile)
computer-medium = Computer (medio)
computer-hard = Computer (difficile)
player-number = Giocatore { $number }
unnamed-list = Le mie parole
daily-number = Parola del giorno n. { $number }
archive-number = Parola d’archivio n. { $number }
practice-of = Parole sbagliate: { $list }
challenge-heading = Sfida
evil-game = { $game } · Diabolico
board-number = Schema { $number }

## The table

game = Partita
letters = Lettere
words = Parole
players = Giocatori
standings = Classifica finale
to-play = di turno
solved = indovinata
missed = sbagliata
missed-hint = sbagliata, { $hint }
secret-word = Parola segreta
guess-field = Prova una lettera
repeat = Rileggi la situazione della partita
progress = { $done } di { $all }
lives-count = { $count ->
    [one] { $count } vita
   *[other] { $count } vite
}
guesses-noun = { $count ->
    [one] tentativo
   *[other] tentativi
}
boards-solved = Indovinate: { $solved } su { $all }
picture-stage = { $picture }: { $misses ->
    [one] { $misses } vita persa
   *[other] { $misses } vite perse
} su { $lives }
picture-won = { $picture }: lieto fine
key-hit = { $letter }, è nella parola
key-miss = { $letter }, non è nella parola
key-miss-hint = { $letter }, non è nella parola, { $hint }

## Tools

solve = Risolvi
clue = Indizio
coach = Coach
give-up = Rinuncia
skip = Salta
reveal = Svela
end-game = Termina
next-word = Prossima parola
play-again = Gioca ancora
play-on = Continua a giocare
play-today = Gioca la parola di oggi
recap = Riepilogo
lesson-recap = Riepilogo della lezione
review = Analisi
dodges = Le sue schivate
keep-list = Tieni questa lista
say-it = Pronuncia
continue-in = Continua con
next-in = Prossima partita con
next-daily = Prossima parola tra { $time }
whole-word = Parola intera
solve-cost = Vale un tentativo, e una parola sbagliata è un errore.
guess = Prova

## Announcements

blank = vuoto
space = spazio
hyphen = trattino
apostrophe = apostrofo
round-letters = { $count ->
    [one] { $count } lettera.
   *[other] { $count } lettere.
}
round-words = { $count ->
    [one] { $count } parola.
   *[other] { $count } parole.
}
guesses-so-far = Finora { $count ->
    [one] { $count } tentativo
   *[other] { $count } tentativi
}.
guesses-made = { $count ->
    [one] { $count } tentativo.
   *[other] { $count } tentativi.
}
lives-left = { $count ->
    [one] Resta { $count } vita.
   *[other] Restano { $count } vite.
}
turn = Tocca a te, { $player }.
score = { $player } { $score }
scores = Punteggi: { $scores }.
no-misses = Nessun errore.
misses = Errori: { $guesses }.
miss-with-hint = { $guess } ({ $hint })
hint-closer = più vicino alla { $letter }
hint-both-sides = da entrambi i lati
played-hit = { $guess }, { $count ->
    [one] { $count } volta
   *[other] { $count } volte
}.
played-word = { $guess }, lettere scoperte: { $count }.
played-miss = { $guess }, non è nella parola.
played-miss-hint = { $guess }, non è nella parola, { $hint }.
played-miss-all = { $guess }, non è in nessuna parola.
played-wrong-word = { $guess }, non è la parola giusta.
board-hit = { $count ->
    [one] { $count } volta
   *[other] { $count } volte
}; { $mask }.
board-solved = { $count ->
    [one] { $count } volta
   *[other] { $count } volte
}; indovinata, { $word }.
board-miss = niente.
board-miss-hint = niente; { $hint }.
clue-is = Indizio: { $clue }
undone = Mossa annullata.
fetching = Caricamento delle parole…
thinking = Il coach sta pensando…
computers-turn = Aspetta un attimo: tocca al computer.
advice-by-words = { $count ->
    [1] Prova la { $letter }. La { $letter } è nell’unica parola possibile che conosco.
   *[other] Prova la { $letter }. Le parole possibili sono { $count }, e la { $letter } ha { $chance } probabilità su 100.
}
advice-by-spelling = Prova la { $letter }. Nessuna parola che conosco va bene. In base all’ortografia, la { $letter } ha circa { $chance } probabilità su 100.
advice-by-word = Prova la { $letter }. Non conosco questa frase, quindi vado parola per parola: la { $letter } ha circa { $chance } probabilità su 100.
refused-not-a-letter = Tentativo non valido: scrivi una sola lettera, dalla { $first } alla { $last }.
refused-already-guessed = Hai già provato la { $letter }.
refused-foreign-word = Parola non valida: ha una lettera che non è sui tasti.
refused-wrong-length = Parola non valida: non ha il numero giusto di lettere.
refused-already-tried = Hai già provato questa parola.
refused-round-over = Questa manche è finita.
no-guesses = Non hai fatto tentativi, quindi la manche resta aperta.

## Results

result-won = Hai vinto!
result-lost = Vite finite: hai perso.
result-round-won = La manche va a { $player }!
result-computer-won = Il computer ha indovinato.
result-stumped = Hai battuto il computer!
result-revealed = Parola svelata.
result-gave-up = Hai rinunciato dopo { $count ->
    [one] { $count } tentativo
   *[other] { $count } tentativi
}.
result-solved = { $word } in { $guesses ->
    [one] { $guesses } tentativo
   *[other] { $guesses } tentativi
}, con { $misses ->
    [one] { $misses } errore
   *[other] { $misses } errori
}.
result-all-solved = Tutte indovinate in { $count ->
    [one] { $count } tentativo
   *[other] { $count } tentativi
}.
result-answer = { $count ->
    [one] La parola era { $words }.
   *[other] Le parole erano { $words }.
}
result-clue-used = Con l’indizio.
result-no-clue = Senza indizio.
result-coach-used = Con l’aiuto del coach.
result-champion = Fine della partita: vittoria per { $player }, con { $points ->
    [one] { $points } punto
   *[other] { $points } punti
}!
result-tie = Fine della partita: { $count } giocatori a pari merito con { $points ->
    [one] { $points } punto
   *[other] { $points } punti
}.
share-solved = Impiccato, parola del giorno n. { $number }: indovinata con { $lives ->
    [one] { $lives } vita rimasta
   *[other] { $lives } vite rimaste
} su 5.
share-unsolved = Impiccato, parola del giorno n. { $number }: non indovinata.
share-streak = Sono { $count } giorni di fila.
share-archive = Dall’archivio.
practise = Riprova le parole sbagliate

## Reviews

board = Schema
verdict-skill = Bravura
verdict-luck = Fortuna
verdict-bad-luck = Sfortuna
verdict-long-shot = Azzardo
review-summary = Buone scelte: { $sound } su { $all }, con { $lucky ->
    [one] { $lucky } colpo di fortuna
   *[other] { $lucky } colpi di fortuna
} e { $unlucky ->
    [one] { $unlucky } errore sfortunato
   *[other] { $unlucky } errori sfortunati
}.
review-hit = { $guess }: probabilità { $chance }%, e c’era.
review-missed = { $guess }: probabilità { $chance }%, e non c’era.
review-none-fitted = Il coach non conosceva parole adatte, quindi si è basato sull’ortografia abituale.
review-words = Parole note possibili: { $before } prima, { $after } dopo.
review-agrees = Il coach è d’accordo.
review-would-play = Il coach giocherebbe la { $letter } ({ $chance }%).
dodge-summary = All’inizio il gioco aveva { $words ->
    [one] { $words } parola
   *[other] { $words } parole
} tra cui scegliere, e ha schivato { $times ->
    [one] { $times } volta
   *[other] { $times } volte
}.
dodge-dropped = Ha scartato «{ $word }» per farti sbagliare, e ha tenuto { $after ->
    [one] { $after } parola
   *[other] { $after } parole
} su { $before }.
dodge-kept = Ha tenuto { $after ->
    [one] { $after } parola
   *[other] { $after } parole
} su { $before }.
dodge-cornered = Era alle strette, con una sola parola rimasta.

## Dialogs. Programs read the English ones, so their spaces and line breaks must stay as they are.

your-answer = La tua risposta
talk-welcome-classic =
    Ecco il gioco dell’Impiccato!
    Prova a indovinare la parola segreta, una lettera alla volta.
talk-secret-word = Parola: { $mask }
talk-letters-guessed = Lettere provate: { $letters }
talk-next-guess =
    Vite rimaste: { $lives }
    Prossimo tentativo:
talk-yes = Sì!
talk-nope = No!
talk-hint = Direzione: { $hint }.
talk-you-win = COMPLIMENTI! HAI VINTO!
talk-you-lose = Peccato, hai perso. La parola era: { $word }
talk-welcome-unlimited = Ecco l’Impiccato Illimitato! Fai meno tentativi che puoi.
talk-how-many-boards = Quanti schemi vuoi giocare insieme? (da 1 a 16)
talk-bad-boards = Non è un numero intero da 1 a 16.
talk-board = { $number }. { $mask }
talk-board-remark = { $number }. { $mask }   ({ $remark })
talk-found = { $count ->
    [one] { $count } volta
   *[other] { $count } volte
}
talk-found-solved = { $count ->
    [one] { $count } volta
   *[other] { $count } volte
}, indovinata
talk-none = niente
talk-guessed = Già provate: { $letters }
talk-guess-a-letter = Prova una lettera:
talk-uncovered = Sì! { $guess } ha scoperto { $count ->
    [one] { $count } carattere
   *[other] { $count } caratteri
}.
talk-not-in-word = { $boards ->
    [1] { $guess } non è nella parola.
   *[other] { $guess } non è in nessuna parola.
}
talk-congratulations = Complimenti! Ce l’hai fatta in { $count ->
    [one] { $count } tentativo
   *[other] { $count } tentativi
}.
talk-welcome-party = Ecco l’Impiccato di gruppo! Completa la parola per fare un punto.
talk-how-many-players = Quanti giocatori ci sono oggi?{ " " }
talk-too-many-players = Il limite è di 40 giocatori.
talk-name = Nome del giocatore { $number }:{ " " }
talk-long-name = Il limite per un nome è di 40 caratteri.
talk-bad-guesses = Errori: { $guesses }
talk-your-guess = { $player }, che lettera scegli?{ " " }
talk-go-again = SÌ!! { $guess } è nella parola. Tocca ancora a te.
talk-next-turn = No… { $guess } non è nella parola. Tocca a { $player }.
talk-wins = VITTORIA PER { $player }!!!!
talk-play-again = Vuoi giocare ancora (sì/no)?{ " " }
talk-no = no n
talk-score = Giocatore: { $player }{ "\u0009" }{ $score }
talk-farewell = Fine della partita. A presto!

## A new game

rules = Regole
category = Categoria
level = Livello
any = Qualsiasi
lives = Vite
boards = Schemi
view = Vista
picture = Figura
language = Lingua
language-in-both = { $own } · { $known }
language-not-found = Qui nessuna lingua ha questo nome.
search = Cerca
search-in = Cerca: { $label }
hints = Freccia di direzione dopo un errore
evil = Diabolico: la parola schiva i tuoi tentativi
evil-one-board = Una parola diabolica si gioca su un solo schema, perché tutte le sue schivate riguardano una sola parola.
clues-shown = Mostra sempre gli indizi
player-names = Giocatori, uno per riga
challenge = Sfida un amico
stump = Batti il computer
stump-about = Scrivi una parola qualsiasi. Il computer non la vede, e ha sei vite per trovarla.
stump-foreign-letter = Questa parola ha una lettera che non è nell’alfabeto di questa lingua. Scegli la sua lingua, o un’altra parola.
show-word = Mostra la parola
optional-clue = Indizio (facoltativo)
automatic = Automatica
send-link = Invia il link
cannot-play = Non si può giocare: { $cause }.
seats-long-name = un nome supera il limite di 40 caratteri
seats-too-many = è stato superato il limite di 40 giocatori

## Other games

continue = In corso
no-other-games = Non hai altre partite.
finished-games = Finite
remove = Rimuovi
resume = Riprendi
open-game = Apri
game-removed = La partita «{ $game }» è stata rimossa.
games-crowded = Hai più di 40 partite salvate. Rimuovi quelle che non ti servono più.
see-games = Vedi le partite
progress-lesson = Parola { $done } di { $all }.
progress-round = Finora { $guesses ->
    [one] { $guesses } tentativo
   *[other] { $guesses } tentativi
}, e { $blanks ->
    [one] { $blanks } lettera
   *[other] { $blanks } lettere
} da trovare.
lesson-not-started = La partita con quella lista di parole non è stata avviata.
lesson-resumed = Riprendi questa lezione da dove l’avevi lasciata.
start-afresh = Ricomincia
list-edited = La lista di questa lezione è stata modificata.
use-new-words = Usa le nuove parole
list-gone = Le parole di questa lista sono danneggiate o non sono più in questo browser. Riapri il suo link o il suo file.

## Statistics and the daily word

played = Giocate
won = Vinte
lost = Perse
streak = Serie
best-streak = Record
by-misses = Vittorie per numero di errori
by-guesses = Vittorie per numero di tentativi
or-more = { $number }+
daily-about = Una parola al giorno, uguale per tutti. Cinque vite e nessun aiuto.
see-today = Vedi il risultato di oggi
finish-earlier = Finisci la parola precedente
leave-daily = Torna all’altra partita
archive = Archivio
archive-about = Le parole passate non cambiano la tua serie.
daily-uncounted = Non conta per la tua serie
daily-too-late = Questa parola non può più contare per la tua serie. Puoi giocarla lo stesso.
day-won = Vinta
day-lost = Persa
day-played = Giocata
archive-day = { $number } · { $result }
earlier = Precedenti
later = Successive

## Settings and data

theme = Tema
layout = Tastiera
shortcuts = Scorciatoie: ogni lettera digitata vale come tentativo
your-data = I tuoi dati
data-about = Tutto resta in questo browser. Con un backup lo porti su un altro dispositivo.
export-backup = Esporta un backup
import-backup = Importa un backup
reading-backup = Lettura del backup…
undo-import = Annulla l’ultima importazione
redo-import = Ripristina l’importazione annullata
undo-this-import = Annulla l’importazione
import-dated = Data di importazione del backup: { $date }.
these-go = Sarà rimosso: { $things }.
nothing-goes = Non sarà rimosso nessun risultato, lista, classe o partita.
these-return = Tornerà: { $things }.
can-be-undone = Potrai annullare.
replace-removes = Sostituire tutto rimuoverebbe: { $things }.
replace-removes-nothing = Sostituire tutto non rimuoverebbe nessun risultato, lista, classe o partita.
count-results = { $count ->
    [one] { $count } risultato
   *[other] { $count } risultati
}
count-lists = { $count ->
    [one] { $count } lista
   *[other] { $count } liste
}
count-classes = { $count ->
    [one] { $count } classe
   *[other] { $count } classi
}
count-games = { $count ->
    [one] { $count } partita
   *[other] { $count } partite
}
reset-stats = Azzera le statistiche
download-damaged = Scarica i dati danneggiati
backup-file = impiccato-backup.json
damaged-file = impiccato-dati-danneggiati.txt
restore-adds = Il backup aggiunge { $results ->
    [one] { $results } risultato
   *[other] { $results } risultati
} e { $lists ->
    [one] { $lists } lista
   *[other] { $lists } liste
}, e porta { $games ->
    [one] { $games } partita
   *[other] { $games } partite
}. Tutto ciò che è qui resta.
restore-adds-nothing = Questo browser ha già tutti i risultati, le liste e le partite del backup.
restore-about = «Sostituisci tutto» tiene solo ciò che è nel backup, impostazioni comprese. In entrambi i casi puoi annullare.
restore-add = Aggiungi a ciò che c’è
restore-replace = Sostituisci tutto
restored = Il backup è stato importato.
nothing-restored = Il backup è stato importato, ma non conteneva niente di nuovo.
restore-undone = L’importazione è stata annullata.
not-restored = La memoria di questo browser è bloccata o troppo piena. Non è stato cambiato nulla.
backup-too-big = Un backup non può superare il limite di 256 MB. Non è stato cambiato nulla.
backup-damaged = Questo file è danneggiato, o non è un backup dell’Impiccato. Non è stato cambiato nulla.
backup-unreadable = Il backup non è stato fatto, perché ora la memoria di questo browser non è leggibile. Ricarica e riprova.
backup-newer = Questo backup viene da una versione più recente del gioco. Ricarica per aggiornare. Non è stato cambiato nulla.
file-unreadable = Il browser non è riuscito a leggere il file. Non è stato cambiato nulla.

## Questions

are-you-sure = Confermi?
replace-round-warning = In questa manche hai già fatto dei tentativi. Se ne inizi un’altra, conterà come persa.
replace-round = Inizia la nuova partita
give-up-day-warning = Rinunciare alla parola del giorno interrompe la tua serie, e non si può annullare.
reset-stats-warning = Così cancelli tutti i risultati e le serie su questo dispositivo. Le tue liste di parole restano.
leave-unsaved = Parte del tuo lavoro non è salvata e andrà persa se lasci questa pagina. Uscire comunque?

## Notices

storage-unwritable = La memoria di questo browser è bloccata o piena. Puoi giocare, ma i progressi non saranno salvati finché non tornerà a funzionare.
storage-damaged = Qualcosa di salvato qui era danneggiato ed è stato messo da parte. Il resto è come prima.
storage-newer = Alcuni dati salvati vengono da una versione più recente del gioco. Restano intatti, quindi le loro modifiche non saranno salvate.
storage-not-upgraded = Le tue partite e le tue liste sono al sicuro, ma non sono ancora state aperte. Controlla la connessione.
list-saved = «{ $list }» è tra le tue liste di parole.
list-not-saved = Impossibile salvare la lista, perché la memoria di questo browser è bloccata o piena. Esportala per conservarla.
pack-not-downloaded = Impossibile caricare il pacchetto di parole. Controlla la connessione.
pack-cut = Impossibile caricare il pacchetto di parole: il file è incompleto.
pack-damaged = Impossibile caricare il pacchetto di parole: la riga { $line } è danneggiata.
worker-failed = Una parte del gioco non si è caricata o si è fermata. Controlla la connessione, poi riprova o ricarica.
solver-failed = Il coach non ha una risposta: { $cause }.
solver-slow = Il coach ci sta mettendo molto a caricarsi.
dialogs-blocked = Le finestre del browser sembrano bloccate. La manche è ancora aperta, in qualsiasi vista.
update = Aggiorna
update-ready = È pronta una nuova versione. La tua partita sarà conservata.
update-ready-unsaved = È pronta una nuova versione, ma la tua partita non è salvata e potresti perderla se aggiorni ora.
copied = Copiato.
copy = Copia
copy-by-hand = Questo browser non può copiare al posto tuo. Seleziona questo testo e copialo

## Links

link-too-long = Questo link supera il limite di 64 KB.
link-bad-value = Il parametro «{ $key }» di questo link non si può usare: { $cause }.
link-damaged = Link danneggiato: ne manca una parte, o è cambiato. Chiedilo di nuovo.
link-newer = Link danneggiato, o di una versione più recente del gioco. Ricarica per aggiornare, poi riprova.
link-inflates = Una volta decompresso, questo link supera il limite di 2 MB.
value-not-among = deve essere uno tra { $values }
value-not-a-number = deve essere un numero intero da 1 a { $most }
value-encoding = la sua codifica con % è danneggiata
value-evil-boards = una parola diabolica si gioca su un solo schema
value-no-pack = questa lingua non ha parole incluse, quindi aggiungi «words»
value-no-set = il quartetto del giorno esiste solo in inglese

## Help

help-guessing = Indovinare
help-guessing-text = Tocca una lettera, o scrivila. Se è nella parola, compare in ogni posizione in cui si trova. Una lettera già provata, o qualcosa che non è una lettera, non costa nulla. Con «Risolvi» puoi provare la parola intera.
help-games = Tre giochi
help-games-text = In «Classico» ogni errore costa una vita. In «Illimitato» non puoi perdere: fai meno tentativi che puoi, anche su 16 parole insieme. In «Di gruppo» chi trova una lettera tiene il turno, chi sbaglia lo passa e chi completa la parola fa punto. Una partita che lasci ti aspetta nella sezione «In corso».
help-hints = Frecce di direzione
help-hints-text = Dopo un errore, una freccia indica da che parte dell’alfabeto si trova la lettera più vicina della parola: ← più vicino alla A, → più vicino alla Z, ↔ alla stessa distanza da entrambi i lati.
help-help = Aiuti e parola diabolica
help-help-text = «Indizio» mostra un indizio e «Coach» suggerisce una lettera; il risultato dice se li hai usati. Una parola diabolica continua a cambiare per sfuggirti, ma non contraddice mai ciò che ha mostrato.
help-lists = Le tue parole
help-lists-text = In «Liste di parole», incolla o apri le parole della settimana. Giocale come lezione, o condividile come compito. Gli alunni premono «Consegna», e i loro link riempiono i tuoi «Risultati».
help-keyboard = Tastiera e lettori di schermo
help-keyboard-text = I tasti delle lettere si raggiungono con un solo Tab, e tra loro ci si sposta con le frecce. Puoi anche scrivere nel campo «Prova una lettera». Il pulsante «Rileggi» ripete tutta la situazione. Con Invio passi alla parola successiva.
help-privacy = Privacy e riconoscimenti
help-privacy-text = Non ci sono account, pubblicità né tracciamento, e il gioco funziona offline. Gli indizi e i livelli inclusi sono scritti da un modello di IA, e le lingue dell’interfaccia diverse dall’inglese sono tradotte da un modello. Le parole illustrate vengono dal CLDR di Unicode e sono riviste da un modello. I dizionari vengono da SCOWL, di Kevin Atkinson, da wordfreq, di Robyn Speer, e da altre fonti.

## Learning and homework

listen = Ascolta
look-through = Guarda le parole
say-word = Pronuncia «{ $word }»
first-words = Queste sono le prime { $shown } su { $all }.
no-voice = Questo dispositivo non ha una voce per questa lingua ({ $language }), quindi mostra l’indizio scritto.
given-letters = Lettere date: { $letters }.
key-given = { $letter }, già data
recall-prompt = Scrivi la parola intera.
recall-check = Controlla
question-number = Domanda { $number } di { $all }
test-about = Hai un tentativo per parola e vedrai il voto alla fine.
do-not-know = Non lo so
finish-test = Fine
look-and-cover = Questo dispositivo non può pronunciare la parola. Guardala, coprila e poi scrivila.
cover-word = Copri e scrivi
your-mark = Il tuo voto: { $score }
no-mistakes = Tutte le parole erano giuste.
mistakes = Parole da rivedere
mistakes-about = Riscriverle non cambia il voto.
answers-put-away = Le tue risposte restano nascoste fino a domani, nel caso altri usino questo dispositivo.
you-wrote = Hai scritto
right-spelling = Si scrive
type-again = Riscrivila
retyped-right = Ora è giusta.
retyped-wrong = Non ancora. Guarda ogni lettera.
lesson-over = Finito: { $score }.
score-found = trovate: { $count } su { $size }
score-unfinished = { $score } (giocate: { $played })
who-is-playing = Chi gioca?
someone-else = Qualcun altro
next-pupil = Prossimo alunno
device-pupils = Alunni su questo dispositivo
correct-name = Correggi il mio nome
remove-a-name = Rimuovi un nome
remove-pupil = Rimuovi { $name }
remove-pupil-warning = Questo cancella «{ $name }» dal dispositivo, con tutto il suo lavoro, anche quello non consegnato. Non si può annullare.
name-taken = «{ $name }» c’è già su questo dispositivo. Se è un’altra persona, aggiungi il cognome.
no-lesson = Qui non c’è nessuna lezione. Apri il link che ti ha mandato l’insegnante.
more-games = Altri giochi dell’impiccato
hand-in = Consegna
your-name = Il tuo nome
your-result = Il tuo risultato
name-missing = Scrivi il tuo nome, così l’insegnante sa di chi è il risultato.
hand-in-part = Ne hai giocate { $done } su { $all }. Dopo puoi continuare e consegnare di nuovo.
hand-in-about = Ora dai all’insegnante il link, il file o il codice.
hand-in-sealed = Solo l’insegnante può leggerlo.
hand-in-everyone = Consegna per tutti su questo dispositivo ({ $count })
hand-in-attempts = Vengono inviati anche gli altri tuoi tentativi.
hand-in-long = Questo link è troppo lungo per alcune app. Invia invece il file.
hand-in-too-much = Questa lezione ha troppe parole per essere consegnata.
download = Scarica
homework-file = { $name } - { $list }
homework-file-text = Impiccato: il risultato di { $name } per «{ $list }». Apri questo link, o trascina questo file su «Risultati».
what-is-sent = Che cosa viene inviato
sent-about = { $name }, «{ $list }», tentativo { $attempt }, l’ora del { $date }, un numero che ti rappresenta e queste parole:
grade-lost = Persa
grade-right = Giusta
grade-found = Trovata
grade-coached = Con il coach
mistake-accent = Accento sbagliato
mistake-article = Articolo sbagliato
mistake-misspelling = Errore di ortografia
mistake-other-word = Un’altra parola
mistake-blank = Nessuna risposta
grade-passed = Saltata
make-revision-list = Crea una lista di ripasso
revision-list-name = Ripasso: { $list }

## Learn, saved words and easy reading

preset-learn = Impara
preset-learn-about = Cinque minuti al giorno, fino a sapere tutte le parole.
learn-due = Impara: { $count } da ripassare
learn-meet = Una parola nuova
learn-choose = Che parola è?
learn-match = Che cosa le corrisponde?
learn-article = Quale articolo?
learn-find = Trova la parola
learn-build = Mettila in ordine
learn-spell = Scrivila
learn-look = Guardala bene
learn-options = Scelte
learn-yes = Sì!
learn-well-done = Ben fatto!
learn-next = Avanti
learn-slip = Non ancora. Provane un’altra.
learn-miss-accent = Parola giusta, accento sbagliato
learn-miss-article = Parola giusta, articolo sbagliato
learn-miss-spelling = Quasi! Guarda come si scrive
learn-miss-other = Quella è un’altra parola
learn-miss-blank = Eccola
learn-you-chose = Hai scelto
learn-copy = Scrivila una volta. Tornerà.
learn-stars = Stelle: { $count } su 3
score-known = imparate: { $count } su { $size }
learn-nearly = Quasi imparate: { $count }!
learn-rule = Una parola è imparata quando la scrivi giusta al primo colpo in due giorni diversi.
learn-keep-going = Continua
learn-early = Esercitati ancora
learn-back-tomorrow = Torna domani.
learn-back-on = Torna il { $date }.
learn-all-known = Sai tutte le parole!
learn-help = Incontri ogni parola, la scegli, la trovi, la metti in ordine e la scrivi. Apri lo stesso link ogni giorno. Con la tastiera, da 1 a 4 scegli, con le lettere trovi e ordini, e con Invio vai avanti.
grade-known = Imparata
grade-learning = In corso
hand-in-learn = Finora, { $score }. Vengono inviati anche i giorni di esercizio. Puoi consegnare di nuovo più tardi.
sent-tries = I tuoi primi tentativi, così come scritti: { $count }. Errori: { $misses }.
sent-guesses = I tuoi tentativi, in ordine. Errori: { $misses }.
save-word = Salva parola
my-words = Le mie parole: { $language }
word-saved = Salvata in «{ $list }», da imparare.
word-not-saved = La parola non è stata salvata: { $cause }.
spacing = Spaziatura
spacing-usual = Normale
spacing-wide = Più ampia
tint = Tinta
tint-none = Nessuna
tint-yellow = Gialla
tint-blue = Azzurra
tint-green = Verde
tint-pink = Rosa

## Setting up a Party

answering = Modo di giocare
answering-turns = A turno
answering-turns-about = Gioca una squadra alla volta. Per tutta la classe insieme, scegli «Scrivono tutti».
answering-everyone = Scrivono tutti
answering-everyone-about = Ogni squadra scrive la parola. Scopri qualche lettera come aiuto, premi «Svela» e spunta chi l’ha indovinata.
scoring = Punteggio
scoring-words = Un punto a parola
scoring-letters = Un punto a lettera
goal = Punti per vincere
no-goal = Senza limite
team-lives = Vite in comune
no-team-lives = Senza limite
timer = Timer
no-timer = Spento
timer-seconds = { $count ->
    [one] { $count } secondo
   *[other] { $count } secondi
}
class-to-deal = Alunni della classe
deal-teams = Forma le squadre
deal-teams-again = Rifai le squadre
clear-teams = Togli gli alunni
dealt-teams = Chi c’è in ogni squadra
# How the names of the team colours start, in this language and in English. Commas part the colours, whose order is fixed.
team-colours = ross red,blu azzurr blue,giall yellow gold,verd green,viola purple violet,aranci orange,turches teal turquoise,rosa pink,lime,marron brown

## Playing a Party. A $player is a person or a team, so no verb should have to agree with it.

your-turn = Tocca a
found-by = Trovata da
found-by-nobody = Nessuno l’ha trovata
banner-write = Scrivetela tutti!
banner-pens-down = Giù le penne!
banner-tick = Chi l’ha indovinata?
write-it-down = Ogni squadra scrive la parola.
pens-down = Smettete di scrivere.
tick-teams = Spunta ogni squadra che ha scritto la parola.
tick-all = Tutti giusti
all-ticked = Tutte le squadre l’hanno indovinata.
unticked = Nessuna spunta per { $player }.
points-for = { $points ->
    [one] { $points } punto
   *[other] { $points } punti
} per { $player }.
points-gained = +{ $points }
first-to = Fino a { $points }
against-picture =
    Parole trovate: { $found }
    Perse: { $lost }
result-picture-won = Questa manche va alla figura.
result-shared = Fine della partita: pareggio a { $points ->
    [one] { $points } punto
   *[other] { $points } punti
}! Primo posto a pari merito per { $players }.
points-noun = { $count ->
    [one] punto
   *[other] punti
}
show-podium = Mostra il podio
time-up = Tempo scaduto.
seconds-left = { $count ->
    [one] Resta { $count } secondo
   *[other] Restano { $count } secondi
}
pause-timer = Metti in pausa il timer
resume-timer = Fai ripartire il timer

## Changing the teams during play

edit-teams = Modifica le squadre
team-name = Nome della squadra { $number }
team-score = Punteggio della squadra { $number }
point-less = Un punto in meno per { $player }
point-more = Un punto in più per { $player }
add-team = Aggiungi una squadra
teams-full = Una partita ha al massimo 40 squadre.
save-teams = Salva le modifiche
teams-long-name = Non è stato cambiato nulla: un nome supera il limite di 40 caratteri.
teams-bad-score = Non è stato cambiato nulla: un punteggio deve essere un numero intero da 0 a 9999.
teams-changed = Le squadre sono state modificate.

## Sound

sound = Suoni
offer-sound = Attiva i suoni

## Labels on the table

repeat-short = Rileggi
missed-label = Errori
category-label = Categoria:

## The result card

result = Risultato
trail = Tentativi in ordine
trail-hit = trovata
misses-noun = { $count ->
    [one] errore
   *[other] errori
}
streak-noun = { $count ->
    [one] vittoria di fila
   *[other] vittorie di fila
}
day-streak-noun = { $count ->
    [one] giorno di fila
   *[other] giorni di fila
}
review-as-good = Il coach non ha di meglio.
advice-doubt = Potrebbe essere una parola che non conosco: la probabilità è circa { $chance }%.
verdict-informed = Intuito
verdict-dodged = Schivata
verdict-elsewhere = Altro schema
all-boards = Tutti gli schemi
percent = { $number }%
review-about = Ogni barra è la probabilità di un tentativo, in base alle lettere visibili.
review-informed = { $guess } c’era. Le sole lettere davano { $chance }%, ma avevi altri indizi.
review-dodged = { $guess } era una buona scelta, ma questa parola può cambiare per farti sbagliare.
review-elsewhere = { $guess } c’era in un altro schema, quindi qui non si giudica.
review-by-word = Il coach non conosce questa frase, quindi è andato parola per parola.

## Daily words

daily-in = { $name } · { $language }
share-solved-in = Impiccato, parola del giorno n. { $number } ({ $language }): indovinata con { $lives ->
    [one] { $lives } vita rimasta
   *[other] { $lives } vite rimaste
} su 5.
share-unsolved-in = Impiccato, parola del giorno n. { $number } ({ $language }): non indovinata.

## Today, and the daily set: four English words with a theme. Par is as in golf, and counts guesses.

today = Oggi
today-waiting = Ti aspetta
daily-set = Quartetto del giorno
set-number = Quartetto n. { $number }
set-about = Quattro parole inglesi con qualcosa in comune, e cinque vite per tutte. Il par sono i tentativi del risolutore, lettera per lettera: scopri il legame e indovina parole intere per batterlo. Scritti da un modello, si fanno più difficili dal lunedì alla domenica.
set-hint = Che cosa hanno in comune?
set-theme = In comune
play-set = Gioca il quartetto di oggi
finish-earlier-set = Finisci il quartetto precedente
next-set = Prossimo quartetto tra { $time }
give-up-set-warning = Rinunciare al quartetto del giorno ne interrompe la serie, e non si può annullare.
set-too-late = Questo quartetto non conta più per la tua serie. Puoi ancora giocarlo.
par-name = Par
par = Par { $par }
par-level = Esattamente il par.
par-under = { $count } sotto il par.
par-over = { $count } sopra il par.
par-record = Par o meglio: { $made } su { $played }
by-par = Vittorie rispetto al par
share-set-solved = Impiccato, quartetto n. { $number }: { $guesses } tentativi, par { $par }.
share-set-unsolved = Impiccato, quartetto n. { $number }: { $solved } su 4. Il par era { $par }.
date-range = { $from } – { $to }

## A duel: two friends set each other words by link

duel = Duello
duel-with = Duello con { $friend }
duel-you = Tu
duel-friend = Rivale
duel-score = Tu { $own }, { $friend } { $theirs }.
duel-brief = Tu { $own } – { $theirs } { $friend }
duel-about = Ogni parola trovata vale un punto. Il tuo link contiene i tuoi tentativi, il punteggio e la tua parola.
duel-to-play = C’è una parola che ti aspetta.
duel-to-reply = Tocca a te scegliere una parola.
duel-to-wait = Ora tocca all’altra persona: invia il link, poi apri quello che ricevi.
duel-reply = Rispondi con una parola
duel-see = Vedi il duello
duel-play = Gioca la parola
duel-make-link = Crea il link
duel-invitation = Tocca a te nel nostro duello all’Impiccato! Io sono a { $own }, tu a { $theirs }.
duel-words = Parole giocate finora
duel-found = Trovata
duel-not-found = Non trovata
duel-removed = Il duello è stato rimosso.
duel-link-old = Hai già giocato la parola di questo link, quindi il punteggio non cambia.
duel-link-own = Questo è il tuo link. Invialo all’altra persona.
duel-link-crossed = Questo link è una seconda risposta a una delle tue parole. Vale la prima.
duel-link-differs = Questo duello è stato giocato anche su un altro dispositivo. Ora segue questo link, come per l’altra persona.
challenge-repeated = Hai già aperto questa sfida.
duel-change = Vedi o cambia la tua parola
duel-change-warning = Si crea un nuovo link. Se quello vecchio è già stato giocato, vale la sua parola.

## Licences

licences = Licenze
licences-loading = Caricamento delle licenze…
licences-failed = Impossibile caricare le licenze. Controlla la connessione, poi chiudi questa sezione e riaprila.

## Inside another site's page

save-by-hand = Salva il file
download-doubted = Il gioco è dentro un’altra pagina, che potrebbe aver bloccato il download. Se il file è arrivato, hai finito.
print-blocked = Il gioco è dentro un’altra pagina, che non gli permette di stampare. Salva questa copia, poi aprila e stampala.
save-link-help = Per salvarlo a mano, fai clic destro sul link qui sotto, o tienilo premuto, e scegli «Salva link con nome» o «Scarica link».
save-text-help = Oppure copia questo testo in un file con quel nome
walled-in = Il gioco non può caricarsi dentro questa pagina
walled-in-help = Copia questo indirizzo e aprilo in una nuova scheda.

## Old browsers

too-old = Questo browser non può far funzionare l’Impiccato
too-old-help = All’Impiccato serve Safari 15.4 (iOS 15.4), Firefox 98, Chrome 99, Edge 99 o una versione più recente, con WebAssembly attivo. Aggiorna il browser o il dispositivo, oppure apri questa pagina su un altro.

## Playing with no network

offline = Offline
offline-preparing = Salvataggio del gioco per giocare offline…
offline-ready = Disponibile offline. Ora il gioco si apre in questo browser anche senza connessione.
offline-failed = Non disponibile offline: non è stato possibile scaricare o conservare una parte del gioco. Controlla la connessione e lo spazio libero.
offline-unavailable = Qui il gioco ha bisogno di una connessione. Per giocare offline, aprilo a un indirizzo https, in una scheda tutta sua e non privata.
offline-retry = Ricontrolla
ios-install = Safari può cancellare un sito che non apri da una settimana, ma non un’app della schermata Home. L’app parte vuota: esporta qui un backup, scegli «Condividi» e poi «Aggiungi alla schermata Home», e importa il backup nelle Impostazioni dell’app.
ios-installed = Questa app non ha le liste, i risultati e le partite di Safari. Per trasferirli, esporta un backup dalle Impostazioni del gioco in Safari e importalo qui.

## A lesson inside a learning system, such as Moodle

course-recording = Il tuo punteggio viene registrato per { $name }.
course-not-recording = Non viene registrato nulla: nessuna piattaforma didattica riceve il tuo punteggio. Puoi giocare lo stesso.
course-preview = Questa è un’anteprima, che non registra nulla, quindi le domande non sono mostrate. Entra nell’attività per fare la verifica.
course-recording-closed = Questa partita è solo un esercizio. Non cambia il punteggio registrato.
course-refused = La piattaforma didattica non ha ricevuto il tuo ultimo risultato. Controlla la connessione: sarà inviato di nuovo dopo la prossima parola, e quando esci.

## Codes and classes

qr-code = Codice QR del link
restore-adds-classes = Aggiunge o aggiorna anche { $count ->
    [one] { $count } classe
   *[other] { $count } classi
}.

### The lists page. The build leaves everything from here on out of the playing page.

## Word lists

lists-title = Liste di parole · Impiccato
back-to-game = Torna al gioco
back-to-lists = Torna alle liste
lists-about = Gioca con le tue parole. Restano su questo dispositivo, a meno che tu non le condivida.
lists-empty = Ancora nessuna lista. Aggiungi le tue parole o scegli qui sotto una lista pronta.
add-list = Aggiungi una lista
edit-list = Modifica la lista
play = Gioca
play-list = Gioca con «{ $list }»
share-list = Condividi «{ $list }»
edit = Modifica
export = Esporta
delete = Elimina
list-summary = { $count ->
    [one] { $count } parola
   *[other] { $count } parole
} · { $language }
list-added = Aggiunta: { $date }
list-unsaved = Non salvata: la memoria è bloccata o piena. Esporta questa lista per conservarla.
list-saved-as-copy = Questa lista è stata modificata in un’altra scheda del browser, quindi restano entrambe le versioni. La tua è la prima «{ $list }».
list-missing = Questa lista non c’è più.
list-too-long-to-carry = Non è stato possibile salvare questa lista, ed è troppo lunga per giocarla senza salvarla.
cannot-save = Impossibile salvare la lista: { $cause }.
deleted-lists = Cestino (ultimi 30 giorni)
list-deleted = La lista «{ $list }» è stata eliminata.
delete-for-good = Elimina per sempre
delete-for-good-warning = «{ $list }» sparirà, e non si potrà annullare.
draft-name = Bozza: { $list }
draft-mark = Questa è una bozza. Non sarà tra le tue liste finché non la salvi.
draft-waiting = Non ancora salvata come lista.
draft-of-changes = Modifiche che non sono ancora nella lista.
open-draft = Apri la bozza
discard = Scarta
draft-discarded = La bozza è stata scartata.

## Copying picture words

picture-words-about = Copia una categoria nelle tue liste, poi modificala come vuoi. Le parole vengono da Unicode e sono state riviste da un modello di IA, ma da nessun madrelingua: prima leggile.
picture-list-name = { $category } ({ $language })
copy-to-lists = Copia nelle mie liste

## Patterns: the spelling that a list is about

pattern = Gruppo di lettere
pattern-about = Lettere comuni alle parole: gli ovunque, -zione alla fine, ri- all’inizio o a_e intorno a una lettera. Separa più gruppi con virgole.
pattern-found = Evidenziato in { $count } su { $all }.

## The library

ready-lists = Liste pronte
shelf = Anno o argomenti
shelf-year = Inglese { $year }, { $youngest }–{ $oldest } anni
shelf-topics = Argomenti per chi studia lingue
school-year = Anno { $year }
spelling = Ortografia
spelling-british = Britannica
spelling-american = Americana
search-library = Cerca per anno, lettere o argomento
origin-england = Parole del programma inglese
origin-dolch = Parole di Dolch
add-ready-list = Aggiungi
in-your-lists = Nelle tue liste
library-credit = Frasi e traduzioni sono opera di un modello, quindi leggi una lista prima di usarla. Parole del programma inglese: Crown copyright, Open Government Licence v3.0. Le parole frequenti sono di Edward Dolch.
find-words = Trova parole
fill-clues = Completa gli indizi
fill-clues-about = Sono scritti da un modello. Togli la spunta a quelli di un altro significato. I tuoi indizi restano.
clues-found = Indizi trovati: { $count } su { $all }.
clues-not-found = Non ce ne sono per: { $words }.
clues-none-lacking = Ogni parola ha già un indizio.

## The editor

paste = Scrivi o incolla le tue parole, una per riga
paste-example =
    vulcano - una montagna che erutta
    ghiacciaio - un fiume gelato tra i monti
choose-file = Scegli un file
remove-file = Rimuovi il file
file-kinds = o trascinane uno qui: Word, Excel, CSV, testo, JSON, Quizlet, Anki e altri
file-and-text = Le parole nella casella si aggiungono a quelle del file.
reading = Lettura della lista…
stop-reading = Interrompi la lettura
list-name = Nome della lista
save-list = Salva la lista
save-and-play = Salva e gioca
sheet = Foglio
part-of-file = Parte
column-number = Colonna { $column }
column-name = Colonna «{ $column }»
role-reading = Lettura
role-note = Nota
role-topic = Argomento
role-ignore = Ignora
cell-in-row = Colonna { $column }, riga { $row }
row-doubtful-reading = Controlla il pinyin: a ogni carattere serve una sillaba con il suo tono.
played-as = Da indovinare: { $words }
row-left-out = Esclusa: { $cause }.
added-to-list = Ciò che scrivi, incolli o scegli qui si aggiunge alla lista.
none = Nessuno
separator = Separatore
other-separator = Altro separatore
separator-tab = Tabulazione
separator-comma = Virgola
separator-semicolon = Punto e virgola
separator-dash = Trattino
separator-colon = Due punti
list-shape = Disposizione
separator-space = Spazio
which-language = In che lingua sono queste parole? Per ora: { $language }.
search-rows = Cerca nelle righe
rows-found = { $count ->
    [one] { $count } parola trovata
   *[other] { $count } parole trovate
}
show-more-rows = Mostra altre (ancora { $count })
skip-table = Salta la tabella
add-row = Aggiungi una riga
swap-columns = Scambia parole e indizi
word-in-row = Parola { $row }
clue-in-row = Indizio { $row }
reading-in-row = Lettura { $row }
note-in-row = Nota { $row }
remove-row = Rimuovi la parola { $row }
restore-row = Ripristina la parola { $row }
row-problem = Non si può giocare: { $cause }.
row-repeated = Questa parola compare due volte nella lista. Resta solo la prima.
mend-row = Correggi la riga { $row }
parts-found = { $count ->
    [one] C’è { $count } parte
   *[other] Ci sono { $count } parti
}: { $names }
save-parts = Salva come { $count ->
    [one] { $count } lista
   *[other] { $count } liste
}
lists-saved = { $count ->
    [one] { $count } lista è
   *[other] { $count } liste sono
} tra le tue liste di parole.
word = Parola
preview = Anteprima
found-words = { $count ->
    [one] { $count } parola
   *[other] { $count } parole
}
found-words-and-skipped = { $count ->
    [one] { $count } parola
   *[other] { $count } parole
}, { $skipped ->
    [one] { $skipped } riga saltata
   *[other] { $skipped } righe saltate
}

## Sharing

copy-link = Copia il link
share-about = Le parole sono dentro il link. Chi lo apre gioca subito.
assignment-name = Nome del compito
due-date = Scadenza (facoltativa)
due-on = entro il { $date }
words-set = Parole assegnate: { $count } su { $all }.
first-word = Dalla parola
last-word = Alla parola
another-sample = Estrai altre parole
set-before = Compiti già dati con questa lista
collect-about = Ogni alunno consegna un link che solo tu puoi leggere. Il modo più semplice: crea un modulo con una domanda, fai incollare lì il link e trascina il suo file CSV su Risultati.
no-qr = Questa lista è troppo lunga per un codice QR. Invia il link, o usa «File unico».
no-link = Questa lista è troppo lunga per un link, il cui limite è 64 KB. Usa invece «File unico».
download-list = Scarica il file
challenge-about = Scrivi una parola da far indovinare, qui o con un link. Chi riceve il link può risponderti con una parola per te, e così inizia un duello.
play-here = Gioca su questo dispositivo

## Reading a list

read-empty = Questa lista è vuota. Scrivi o incolla delle parole, una per riga, o scegli un altro file.
read-too-big = Questo file supera il limite di 10 MB. Copia solo le parole e gli indizi, e incollali qui.
read-too-many = Questa lista supera il limite di 20.000 voci. Dividila in liste più corte.
read-long-line = La riga { $line } supera il limite di 500 KB. Metti una parola per riga, di 60 caratteri al massimo.
read-inflates = Una volta decompresso, questo file supera il limite di 32 MB o di 400.000 celle. Copia solo le parole e gli indizi, e incollali qui.
read-too-many-letters = Queste parole superano il limite di 96 lettere diverse. Fai una lista per ogni lingua.
read-damaged = Questo file è danneggiato, incompleto o protetto. Aprilo e salvalo di nuovo, oppure copia le parole e incollale qui.
read-bad-json = Questo JSON ha un errore alla riga { $line }, come una virgola di troppo o una parentesi mancante. Correggilo, o incolla solo le parole.
read-picture = Questa è un’immagine, che il gioco non sa leggere. Quasi tutti i telefoni possono copiare il testo di una foto: copialo e incollalo qui.
read-pdf = Questo è un PDF, che il gioco non sa leggere. Aprilo, seleziona le parole, copiale e incollale qui.
read-old-or-locked = Questo è un vecchio file di Office (.doc o .ppt), o uno con password. Salvalo come .xlsx o .docx senza password, oppure copia le parole e incollale qui.
read-document = Il gioco non sa leggere questo tipo di file ({ $format }). Aprilo, copia le parole e incollale qui.
read-media = Questa è una registrazione o un video, che il gioco non sa leggere. Scrivi le parole, oppure incollale qui.
read-no-list = Questa pagina web o file XML non contiene tabelle né elenchi di parole. Se aprendolo vedi le parole, copiale e incollale qui.
skip-prose = sembra un commento accanto alla lista
taken-no-clues = Nessuna colonna è stata usata per gli indizi.
offer-no-clues = Non usare indizi
taken-left-out = Le righe che sembrano esempi o commenti sono state escluse. Righe da controllare: { $rows }.
taken-kept-in = Alcune righe sono diverse dalle altre e potrebbero essere esempi o commenti. Righe da controllare: { $rows }.
offer-left-out = Escludile
offer-kept-in = Mettile nella lista
taken-block = Il file ha più parti, e viene mostrata quella che inizia con «{ $text }».
offer-block = La parte che inizia con «{ $text }»
taken-every-block = Tutte le parti del file sono state lette come una sola lista.
offer-every-block = Tutte le parti insieme
read-archive = Questo è un archivio zip o un altro file compresso. Estrailo e scegli la lista che contiene.
read-unknown = Questo è un tipo di file sconosciuto, senza liste che il gioco sappia leggere. Copia le parole e incollale qui.
skip-no-word = non ha nulla nella colonna delle parole
skip-repeats = la sua parola è già alla riga { $row }
skip-title = sembra un titolo
skip-header = contiene i nomi delle colonne
skip-heading = sembra un titolo di sezione
doubt-garbled = Alcune lettere sembrano essersi alterate prima che la lista arrivasse qui, come in «{ $line }». Correggile, o salva di nuovo l’originale come «CSV UTF-8».
doubt-encoding = Il file non indica come sono codificate le sue lettere. Se «{ $line }» sembra sbagliato, salvalo di nuovo come «CSV UTF-8», o incolla le parole.
doubt-sheet = La cartella di lavoro ha più fogli, e viene mostrato «{ $name }».
doubt-no-clue = { $count ->
    [one] Una riga senza indizio è stata letta come parola, ma potrebbe essere un titolo di sezione. Controlla la riga { $rows }.
   *[other] Alcune righe senza indizio sono state lette come parole, ma potrebbero essere titoli di sezione. Controlla le righe { $rows }.
}
doubt-joined = Del testo isolato è stato aggiunto all’indizio che lo precede. Controlla { $count ->
    [one] la riga
   *[other] le righe
} { $rows }.
doubt-not-a-list = Poche di queste righe sembrano una parola, o una parola con il suo indizio. Metti una parola per riga, con un trattino prima dell’eventuale indizio.
doubt-slashes = Una barra è stata letta come separatore tra due voci. Se cambia solo una parola di una frase, scrivi ogni frase per intero. Righe da controllare: { $rows }.
doubt-commas = Una parola con una virgola si gioca come un’unica frase. Per giocare ogni parte da sola, separale con «;». Righe da controllare: { $rows }.
doubt-truths = { $count ->
    [one] Un foglio di calcolo potrebbe aver trasformato una parola come «vero» o «falsch» in TRUE o FALSE. Controlla la riga { $rows }.
   *[other] Un foglio di calcolo potrebbe aver trasformato parole come «vero» o «falsch» in TRUE o FALSE. Controlla le righe { $rows }.
}
doubt-hidden-rows = { $count ->
    [one] La riga { $rows } è nascosta ed è stata esclusa.
   *[other] { $count } righe nascoste sono state escluse: { $rows }.
}
doubt-hidden-columns = { $count ->
    [one] Una colonna nascosta è stata esclusa.
   *[other] { $count } colonne nascoste sono state escluse.
}
doubt-hidden-sheets = { $count ->
    [one] Un foglio nascosto è stato escluso.
   *[other] { $count } fogli nascosti sono stati esclusi.
}
taken-whole-lines = Ogni riga è stata letta come un’unica frase.
taken-separator = Le righe sono state divise a ogni «{ $sign }».
taken-every-cell = Ogni elemento è stato letto come parola.
taken-title = «{ $text }» è stato preso come titolo della lista.
taken-header = «{ $text }» è stato preso come intestazione.
taken-listed = «{ $text }» è stato letto come parte della lista.
taken-words = Le parole sono state prese dalla colonna «{ $column }».
taken-clues = Gli indizi sono stati presi dalla colonna «{ $column }».
taken-tabs = Le righe sono state divise alle tabulazioni.
taken-spaces = Le righe sono state divise agli spazi.
taken-after-word = Ogni riga è stata divisa dove sembra finire la sua parola.
taken-rows = Ogni riga è stata letta come una voce.
taken-two-lines = L’indizio di ogni parola è stato preso dalla riga sotto.
taken-columns = Ogni colonna è stata letta come una lista di parole.
taken-side-by-side = Le colonne sono state lette come tabelle affiancate.
offer-whole-lines = Leggi ogni riga come un’unica frase
offer-separator = Dividi le righe a ogni «{ $sign }»
offer-tabs = Dividi le righe alle tabulazioni
offer-spaces = Dividi le righe agli spazi
offer-after-word = Dividi ogni riga dopo la parola
offer-rows = Leggi ogni riga come una voce
offer-two-lines = Prendi l’indizio dalla riga successiva
offer-every-cell = Leggi ogni elemento come parola
offer-columns = Leggi ogni colonna come una lista
offer-side-by-side = Leggi come tabelle affiancate
offer-title = Usalo come titolo
offer-header = Usalo come intestazione
offer-listed = Mettilo nella lista
offer-words = Prendi le parole da «{ $column }»
offer-clues = Prendi gli indizi da «{ $column }»

## Learn, for a teacher

column-days = Giorni di esercizio

## Backups and embedding

backed-up-never = Le tue liste e i tuoi risultati sono solo in questo browser, che potrebbe cancellarli. Un backup li tiene al sicuro, e si importa dalle Impostazioni del gioco.
backed-up-partly = Le tue liste o i tuoi risultati sono cambiati dall’ultimo backup esportato ({ $date }).
backed-up-promised = Le tue liste e i tuoi risultati sono solo in questo browser, che si è impegnato a conservarli. Un backup dura anche più di questo dispositivo, e si importa dalle impostazioni del gioco.
backup-offered = Un backup di tutto il tuo lavoro è stato proposto da scaricare ({ $date }). Questa pagina non può sapere se è stato salvato: cercalo tra i download.
backup-offered-earlier = Le tue liste o i tuoi risultati sono cambiati da quando è stato proposto un backup da scaricare ({ $date }).
backup-saved = Tutte le tue liste e i tuoi risultati sono stati salvati in un backup ({ $date }).
back-up-now = Fai il backup ora
work-at-risk = Questo browser può cancellare le tue liste e i tuoi risultati senza avviso. Salva un backup in un posto sicuro.
work-unsaved = Parte del tuo lavoro non è stata salvata e andrà persa quando lasci questa pagina. Un backup la conserva.
file-offer = Questo browser può tenere aggiornato da solo un file di backup, perché liste e risultati non dipendano da lui.
keep-file = Tieni un file di backup
decline-file = No, grazie
stop-file = Non aggiornare più il file
resume-file = Aggiorna il file di backup
file-kept = «{ $file }» viene aggiornato ogni volta che questa pagina è aperta.
file-paused = Il browser ha bisogno del tuo permesso per aggiornare di nuovo «{ $file }».
file-failed = Impossibile scrivere «{ $file }». Forse è stato spostato, o il disco è pieno.
in-frame = Dentro la pagina di un altro sito, il browser può eliminare le tue liste e i tuoi risultati. In una scheda propria questa pagina ha una memoria separata e più sicura: un backup porta lì il tuo lavoro.
own-tab = Apri in una scheda propria
new-version = È pronta una nuova versione.
embed-code = Codice da incorporare
embed-about = Incollalo nell’HTML della tua pagina o del tuo corso, e il gioco funzionerà lì dentro.
copy-embed-code = Copia il codice da incorporare

## A lesson as a file

exports = Senza link
one-file = File unico
one-file-about = Per una cartella condivisa o una chiavetta USB. Funziona senza rete.
scorm-package = Pacchetto SCORM
scorm-package-about = Per Moodle e altre piattaforme didattiche, che registrano il punteggio di ogni alunno.
pass-mark = Soglia di sufficienza
file-language = Lingua dei file
scorm-package-without-teams = Per Moodle e altre piattaforme didattiche. Valutano un alunno alla volta, quindi si gioca senza squadre.
worksheet = Scheda didattica
worksheet-about = Domande, giochi e cartellini da stampare.
export-working = Creazione del file…
export-not-fetched = Il file non è stato creato, perché non è stato possibile scaricare una parte del gioco. Controlla la connessione, ricarica la pagina e riprova.
export-too-long = Il file non è stato creato, perché parole e indizi superano il limite di 2 MB. Dividi la lista.
export-too-many-words = Il pacchetto non è stato creato, perché una piattaforma didattica non può ricordare i progressi di un alunno su più di { $limit } parole. Dividi la lista.
export-not-saved = Il browser non ha permesso di salvare il file.
export-lacks-coach = Nel file manca il coach, che non è stato possibile scaricare. Per includerlo, ricrea il file quando sei online.
export-lacks-descriptions = Il file non descrive le sue figure ai lettori di schermo, perché non è stato possibile scaricare le descrizioni. Per includerle, ricrea il file quando sei online.
export-needs-script = Questo è un gioco con le parole, e non funziona in un’anteprima. Salva il file, poi aprilo in un browser con JavaScript attivo.
export-play-online = Oppure gioca online

## A lesson on paper

worksheet-of = Scheda didattica: { $list }
worksheet-questions = Domande
worksheet-bank = Parole tra cui scegliere
worksheet-answers = Soluzioni
worksheet-cards = Cartellini delle parole
print = Stampa
worksheet-settings = Modifica la lezione
worksheet-cut-short = Vengono stampate solo le prime { $limit } parole.
worksheet-no-code = Questa lezione è troppo lunga per un codice QR, quindi la scheda non lo ha.
worksheet-name = Nome:
worksheet-task = Scrivi ogni parola nelle sue caselle.
worksheet-scan = Inquadra per giocare
look-cover = Guarda, copri, scrivi, controlla
look-cover-task = Guarda la parola e dilla. Coprila e scrivila. Poi controlla.
word-search = Crucipuzzle
word-search-task = Trova ogni parola. Sono in orizzontale, in verticale o in diagonale, mai al contrario.
word-search-left-out = Escluse, perché non possono comparire una sola volta nella griglia: { $words }.
crossword = Cruciverba
crossword-task = Risolvi gli indizi e scrivi una lettera in ogni casella.
crossword-task-bare = Inserisci ogni parola nella griglia. Prima conta le lettere.
crossword-left-out = Escluse, perché non si incrociano con le altre: { $words }.
across = Orizzontali
down = Verticali
dictation-script = Testo del dettato
dictation-task = Leggi ogni riga ad alta voce e lascia il tempo di scrivere la parola.

## Fitting a lesson to a class

preset-legend = Come giocano gli alunni
preset-practice = Esercizio
preset-practice-about = Ogni alunno gioca all’impiccato per conto suo, con gli indizi.
preset-test = Verifica
preset-test-about = Ogni parola si scrive una volta, dal suo indizio. L’ortografia deve essere esatta.
preset-class-game = Gioco in classe
preset-class-game-about = Modalità Di gruppo su un solo schermo: le squadre giocano a turno o scrivono tutte insieme.
team-count = Numero di squadre
team-count-ask = Chiedi all’inizio
word-count = Numero di parole
all-words = Tutte ({ $count })
order = Ordine
order-shuffled = Casuale
order-listed = Come nella lista
accents = Accenti
accents-usual = Come al solito
accents-strict = Obbligatori
accents-loose = Non contano
letter-case = Lettere
letter-case-upper = Maiuscole
letter-case-written = Come sono scritte
given-legend = Visibili dall’inizio
give-first = Prima lettera
give-vowels = Vocali
give-article = Articolo (il, le, der)
speak-each-word = Pronuncia ogni parola, come in un dettato
tools-legend = Gli alunni possono usare
no-voice-here = Questo dispositivo non ha una voce per questa lingua ({ $language }).
voices-differ = Un dispositivo senza una voce per la lingua mostra invece l’indizio scritto.
test-without-clues = Parole senza indizio: { $count }. Vengono dettate. Un dispositivo senza voce le mostra prima, e il risultato lo segnala.
shared-clues = Parole: { $words }. Domande: { $questions }. Le parole con lo stesso indizio sono una sola domanda, e una qualsiasi è giusta. Con un indizio proprio, ognuna viene chiesta a parte.
long-link = Questo link ha { $length } caratteri. Google Classroom e altri non ne accettano più di 2.000, ed è troppo lungo per un codice QR. Invia invece il «File unico», qui sotto.
results-can-be-forged = Un alunno determinato può falsificare i risultati, quindi usali per le esercitazioni, non per gli esami.

## Finding, duplicating and combining lists

search-lists = Cerca nelle liste
searching-words = Ricerca tra le parole…
lists-found = { $count ->
    [one] { $count } lista trovata
   *[other] { $count } liste trovate
}
list-has-word = Contiene «{ $word }»
more-for-list = Altro
duplicate = Duplica
combine = Unisci
combine-about = Spunta le liste da unire in una nuova. Le originali restano come sono.
combine-lists = Unisci { $count ->
    [one] { $count } lista
   *[other] { $count } liste
}
too-few-to-combine = Spunta almeno due liste per unirle.
languages-differ = «{ $list }» ({ $language }) e «{ $other }» ({ $otherlanguage }) sono in lingue diverse. Si possono unire solo liste nella stessa lingua.

## Classes: groups of pupils

class = Classe
classes = Classi
all-classes = Tutte
no-class = Nessuna classe
file-under = Associa a
add-class = Aggiungi una classe
edit-class = Modifica la classe
save-class = Salva la classe
class-name = Nome della classe
classes-about = Associa una lista a una classe dal suo menu «Altro». Ogni classe ricorda le proprie squadre e scelte, e «Risultati» mostra chi non ha consegnato.
register = Registro (facoltativo)
register-example =
    Giulia Rossi
    Esposito, Marco
register-about = Scrivi un nome per riga, o incolla le colonne di un foglio di calcolo. Il registro resta su questo dispositivo e nei tuoi backup, e non finisce mai in un link.
role-name = Nome
role-family-name = Cognome
offer-pupil-a-cell = Leggi ogni cella come un alunno
offer-pupil-a-line = Leggi ogni riga come un alunno
remove-register-row = Rimuovi la riga { $row }
restore-register-row = Ripristina la riga { $row }
register-size = { $count ->
    [one] { $count } alunno
   *[other] { $count } alunni
}
register-repeats = { $count ->
    [one] Questo nome compare più volte, e conta una volta sola: { $names }. Se è di due alunni, aggiungi qualcosa per distinguerli.
   *[other] Questi nomi compaiono più volte, e contano una volta sola: { $names }. Se due alunni hanno lo stesso nome, aggiungi qualcosa per distinguerli.
}
remembered-for-class = Queste scelte vengono ricordate per «{ $class }».
class-unsaved = Non salvata: la memoria è bloccata o piena.
class-missing = Questa classe non c’è più.
class-draft = Una classe non ancora salvata.
class-deleted = La classe «{ $class }» è stata eliminata. Le sue liste ci sono ancora.
class-takes-paper-marks = I voti delle sue verifiche su carta vengono eliminati con essa.
class-purged = La classe «{ $class }» e il suo registro sono stati rimossi da questo dispositivo.
class-needs-name = Dai un nome alla classe.
class-name-taken = Un’altra classe ha questo nome. Scegline uno diverso.
class-long-name = «{ $name }…» supera il limite di 40 caratteri.
class-too-big = Il registro supera il limite di { $limit } alunni.

## Results: what pupils have handed in

results = Risultati
see-results = Vedi i risultati
all-results = Tutti i risultati
results-of = Risultati: { $list }
results-empty = Ancora nessun risultato. Condividi una lista: gli alunni premono «Consegna» e ti inviano un link. Aprilo qui, o incollalo qui sopra.
results-not-exams = I risultati vengono controllati rigiocando le mosse, ma un alunno determinato può falsificarne uno. Servono per le esercitazioni, non per gli esami. Restano in questo browser e sono inclusi nel suo backup.
results-without-list = La lista di questa lezione non è su questo dispositivo, quindi qui le sue parole non hanno indizi.
pupils-handed-in = { $count ->
    [0] Nessuno ha consegnato.
    [one] { $count } alunno ha consegnato.
   *[other] { $count } alunni hanno consegnato.
}
class-all-in = Tutta la classe { $class } ha consegnato.
class-absent = { $count ->
    [one] { $count } alunno della classe { $class } non ha consegnato: { $names }.
   *[other] { $count } alunni della classe { $class } non hanno consegnato: { $names }.
}
not-handed-in = Non consegnato
across-weeks = Settimana per settimana
export-csv = Esporta CSV
results-file = Risultati - { $list }
link-and-details = Link e dettagli
late = in ritardo
other-device = Leggi i risultati su un altro dispositivo
key-about = I risultati sono sigillati e solo la tua chiave li apre. Apri questo link sull’altro dispositivo, o inquadra il codice, per dargli la chiave. Anche un backup la contiene, con liste e risultati.
key-warning = Chi ha questo link può leggere i risultati dei tuoi alunni. Non mostrarlo alla classe.
key-added = Ora questo dispositivo può leggere i risultati dei tuoi alunni.
key-not-saved = La chiave che apre i risultati non è salvata, perché la memoria del browser è bloccata o piena. Fai un backup prima di lasciare la pagina, o non si potranno leggere.
sealed-result = Un risultato per l’insegnante
sealed-about = Questo link va aperto nel browser in cui l’insegnante ha dato il compito. Qui non è stato consegnato. Copialo e mandalo all’insegnante.
sealed-for-teacher = Sei l’insegnante? Incollalo lì in Risultati, scegli lì «Leggi i risultati su un altro dispositivo», oppure importa qui il tuo backup.

## Adding results

paste-results = Incolla dei link, una chat o un’e-mail
paste-results-example = Viene aggiunto ogni link di risultato presente nel testo.
add-results = Aggiungi
choose-files = Scegli i file
drop-results = Oppure trascina i file su questa pagina.
scan-codes = Inquadra i codici
camera-about = Mostra alla fotocamera il codice di ogni risultato. Nessuna immagine è salvata o inviata.
camera-failed = Non si può usare la fotocamera. Consentila per questo sito, che deve avere un indirizzo https, oppure incolla i link.
results-added = { $count ->
    [one] È stato aggiunto { $count } risultato.
   *[other] Sono stati aggiunti { $count } risultati.
}
results-fuller = { $count ->
    [one] { $count } risultato è stato aggiornato con il seguito della sua prova.
   *[other] { $count } risultati sono stati aggiornati con il seguito delle loro prove.
}
results-known = { $count ->
    [one] { $count } risultato c’era già.
   *[other] { $count } risultati c’erano già.
}
results-not-saved = Questi risultati non sono salvati, perché la memoria di questo browser è bloccata o piena. Conserva i link.
results-renamed = Nomi corretti: { $count }.
results-stay-deleted = Risultati che avevi eliminato e che restano eliminati: { $count }.
bring-back = Ripristina
results-refused = { $count ->
    [one] { $count } non è stato accettato, ed è indicato qui sotto.
   *[other] { $count } non sono stati accettati, e sono elencati qui sotto.
}
result-refused = Non è stato cambiato nulla: { $cause }.
result-refused-at = Escluso ({ $source }): { $cause }.
result-line = riga { $line }
result-sender = «{ $sender }»
fault-cut = il link è incompleto, quindi chiedilo di nuovo, o chiedi il file
fault-sealed = il risultato si legge solo nel browser in cui è stato dato il compito, o in uno che ne ha la chiave
fault-altered = il link è stato alterato o danneggiato durante l’invio, quindi chiedilo di nuovo
fault-newer = il link viene da una versione più recente del gioco, quindi ricarica per aggiornare e riprova
fault-impossible = il risultato contiene mosse non ammesse dalle regole, quindi è stato alterato
fault-too-long = il link supera il limite di 64 KB, o di 2 MB una volta decompresso
fault-no-link = non è stato trovato nessun link di risultato
fault-lesson-link = questo è il link di una lezione, non quello che si ottiene con «Consegna»
fault-zipped = è un file zip o di Office, quindi estrailo o incollane il testo
fault-too-big = supera il limite di 10 MB
fault-unreadable = il browser non è riuscito a leggere il file
fault-too-many = il limite è di 1.000 file, 50 MB, 2.000 link o 100.000 parole alla volta, quindi aggiungi il resto a parte

## Who is who

names-to-match = { $count ->
    [one] { $count } nome
   *[other] { $count } nomi
} da abbinare al registro
who-is = Chi è «{ $name }»?
not-on-register = In nessun registro
confirm-pupil = Conferma
pupil-of-class = { $name } ({ $class })
pupil-namesake = { $name } ({ $number })

## The table of results

results-table = Risultati per alunno e per parola
words-on-show = Parole mostrate
words-from-to = Da { $first } a { $last }
column-pupil = Nome
column-attempt = Prova
column-handed-in = Consegnato
column-played = Giocate
column-size = Parole
column-misses = Errori
column-guesses = Tentativi
column-answer = Risposta
cell-misses = { $count ->
    [one] { $count } errore
   *[other] { $count } errori
}
cell-clue = con l’indizio
cell-coach = con il coach
cell-seen = vista prima
sign-wrong = Sbagliata
sign-help = Indizio o coach
pupil-score-later = poi { $score }
attempt-number = Prova { $number }
attempt-handed-in = { $score }. Consegnato il { $time }.
pupil-given = Lettere date: { $letters }

## The hardest words

hardest-words = Parole più difficili
no-hard-words = Nessuna parola ha dato problemi.
hard-not-found = non trovata senza aiuto: { $count } su { $pupils }
hard-wrong = sbagliata: { $count } su { $pupils }
reteach = Che cosa rispiegare
reteach-by-kind = Per tipo di errore
times-wrong = Risposte sbagliate: { $count }
habit-replaces = «{ $wrote }» al posto di «{ $right }»
habit-leaves-out = Manca «{ $letters }»
habit-adds = «{ $letters }» di troppo
habit-singles = Doppia mancante
habit-doubles = Doppia di troppo

## The mark book

mark-book = Registro dei voti
mark-book-about = Conta il primo tentativo: verde dall’80%, giallo dal 50%. Il totale esclude ciò che non è stato consegnato.
mark-book-empty = Ancora nessun voto. Assegna un compito a questa classe o aggiungi una verifica su carta.
mark-book-needs-register = Aggiungi i nomi degli alunni a questa classe.
mark-book-doubts = Mancano alcuni voti di «{ $name }» finché non indichi chi è chi.
mark-book-from = Da
total-of = Totale ({ $activity })
class-average = Media della classe
out-of = Punteggio massimo
no-mark = Nessun voto
paper-test = Verifica su carta
add-paper-test = Aggiungi verifica su carta
paper-test-name = Nome della verifica
paper-test-about = I voti si salvano mentre scrivi. Lascia vuoto quello degli assenti.
paper-test-unsaved = Non salvati: la memoria è bloccata o piena. Esporta il registro dei voti per conservarli.
paper-test-bad-mark = Non salvato: il voto è un numero intero da 0 a { $most }.
paper-test-bad-size = Non salvato: il punteggio massimo è un numero intero da { $least } a { $most }.
reports = Schede per i genitori
report-latest = Sono mostrati gli ultimi { $shown } su { $all }. I totali li contano tutti.
report-mistakes = Errori ricorrenti
report-words = Parole da ripassare

## Deleting results

delete-results = Elimina questi risultati
delete-assignment = Elimina questo compito
assignment-deleted = Il compito «{ $name }» è stato eliminato.
delete-attempt = Elimina la prova { $number }
results-deleted = { $count ->
    [one] { $count } risultato di «{ $list }» è stato eliminato.
   *[other] { $count } risultati di «{ $list }» sono stati eliminati.
}
deleted-results = Risultati eliminati, conservati per 30 giorni
purge-results-warning = Così cancelli tutti i risultati eliminati, e non si può annullare.
purge-results = Cancellali

### Pictures. The build serves these apart, when a picture is first shown.

picture-descriptions =
    🐕 Un animale che abbaia e scodinzola
    🐈 Un animale che fa le fusa e miagola
    🐎 Un animale alto con la criniera, che si monta con la sella
    🐄 Un animale della fattoria che fa muu e dà il latte
    🐖 Un animale rosa della fattoria, che grugnisce
    🐑 Un animale della fattoria coperto di lana, che bela
    🐐 Un animale della fattoria con le corna e la barbetta
    🐇 Un animale che saltella, con le orecchie lunghe
    🐁 Un animaletto che squittisce, con la coda lunga e sottile
    🐹 Un piccolo roditore morbido che si riempie le guance
    🐿️ Ha la coda folta, sale sugli alberi e rosicchia le noci
    🦔 Un animaletto pieno di spine che si chiude a palla
    🦇 È peloso, vola di notte e dorme a testa in giù
    🦊 Un animale rosso e furbo con le orecchie a punta
    🐺 Un animale selvatico grigio che ulula e vive in branco
    🐻 Un grosso animale bruno e peloso che adora il miele
    🦌 Un timido animale del bosco con le corna ramificate
    🐗 Un animale selvatico con setole, grugno e zanne
    🐒 Una giocherellona dalla lunga coda che sale sugli alberi
    🦍 La scimmia più grande, che si batte il petto
    🦁 Un cacciatore dalla criniera dorata, che ruggisce
    🐅 Un grande felino arancione a strisce nere
    🐆 Un grande felino giallo a macchie nere
    🦓 Un animale africano a strisce bianche e nere
    🦒 L’animale con il collo più lungo
    🐘 Un enorme animale grigio con la proboscide
    🦏 Un pesante animale grigio con un corno sul muso
    🦛 Un enorme animale africano che sguazza nei fiumi
    🐪 Un animale gobbo del deserto
    🦙 Un animale lanoso delle Ande, dal collo lungo
    🐼 Un animale bianco e nero che mangia bambù
    🐨 Un dormiglione grigio che vive sugli alberi in Australia
    🦘 Un animale che salta e ha il marsupio
    🐸 Un animale verde dello stagno, che salta e gracida
    🐊 Un lungo rettile di fiume con grandi fauci
    🐢 Un rettile lento con il guscio sulla schiena
    🦎 Un piccolo rettile svelto a quattro zampe
    🐍 Un lungo rettile senza zampe, che sibila
    🐦 Un piccolo cantante con le piume, che fa il nido
    🐔 Fa coccodè e depone le uova
    🐓 Fa chicchirichì all’alba
    🐤 Soffice, giallo e appena uscito dall’uovo
    🦃 Fa glu glu nella fattoria, con la coda a ventaglio
    🦆 Fa qua qua nello stagno
    🦢 Scivola sul lago, bianco e con un lungo collo curvo
    🕊️ È bianca, vola e tuba, ed è il simbolo della pace
    🦅 Un grande rapace dal becco a uncino, che vola altissimo
    🦉 Ha grandi occhi tondi e di notte fa uh uh
    🦜 Ha piume colorate e ripete quello che dici
    🦚 Fa la ruota con un’enorme coda blu e verde
    🐧 Un nuotatore bianco e nero che cammina dondolando sul ghiaccio
    🦋 Un insetto con grandi ali colorate
    🐛 Lungo e molle, mangia foglie e un giorno avrà le ali
    🐜 Un insetto minuscolo e laborioso che marcia in fila
    🐝 Un insetto a strisce che ronza di fiore in fiore
    🐞 Un insetto tondo e rosso con i puntini neri
    🦗 Un insetto che salta e di notte fa cri cri
    🦟 Un insetto sottile che ronza, e la sua puntura prude
    🕷️ Ha otto zampe e tesse una tela
    🦂 Ha le chele e un pungiglione sulla coda ricurva
    🐌 Striscia lenta e bavosa, con il guscio sulla schiena
    🐟 Nuota con le pinne e respira con le branchie
    🐋 L’animale più grande dell’oceano
    🐬 Un nuotatore intelligente e giocherellone, che salta e fischia
    🦈 Un cacciatore dei mari con la pinna a punta e i denti affilati
    🐙 Un nuotatore molle con otto tentacoli
    🦑 Un nuotatore lungo e molle con dieci tentacoli
    🦀 Ha le chele e cammina di lato
    🦞 Un grosso crostaceo rosso, lungo e con la corazza
    🦐 Un piccolo nuotatore rosa e ricurvo, con lunghe antenne
    🐚 Una spirale dura e vuota che si trova sulla spiaggia
    🌊 Acqua che si alza, si arriccia e si infrange
    🏝️ Una terra con l’acqua tutto intorno
    ⚓ Un pesante gancio che tiene ferma una barca
    🌳 Una pianta alta con tronco e rami
    🌴 Un’alta pianta tropicale con un ciuffo di foglie in cima
    🍁 Cresce su un ramo e cade in autunno
    🌼 La parte della pianta che ha i petali
    🌹 Un fiore rosso e profumato, con le spine
    🌷 Un fiore di primavera a forma di calice, che nasce da un bulbo
    🌻 Un fiore giallo altissimo, pieno di semi
    💐 Rose e margherite legate insieme, da regalare
    🌵 Una pianta spinosa dei luoghi aridi
    🍄 Un gambo con un cappello a puntini, nel bosco
    ⛰️ Una cima rocciosa molto alta
    🌋 Un monte che sputa lava
    🏜️ Una terra calda, secca e sabbiosa
    🔥 Fiamme calde e arancioni
    💧 Una piccolissima perla d’acqua
    ☀️ Splende nel cielo tutto il giorno
    🌙 Splende di notte, a volte tonda e a volte sottile
    ⭐ Brilla di notte, e si disegna con cinque punte
    ☄️ Un blocco di ghiaccio con la coda luminosa, lontano nello spazio
    ☁️ Una forma bianca e soffice sospesa in cielo
    🌧️ Acqua che cade dal cielo
    ⚡ Uno zigzag di luce durante il temporale
    🌈 Una curva di sette colori nel cielo
    🌪️ Un imbuto d’aria che gira fortissimo
    ❄️ Un minuscolo cristallo a sei punte che cade in inverno
    ☃️ Un omino bianco e freddo con una carota per naso
    🌡️ Dice quanto fa caldo o freddo
    🚀 Parte a tutta velocità verso lo spazio
    🛰️ Una macchina che gira intorno alla Terra
    🍎 Un frutto rosso, tondo e croccante, con il torsolo
    🍐 Un frutto verde, stretto in alto e largo in basso
    🍌 Un frutto giallo, lungo e curvo
    🍋 Un frutto giallo e aspro
    🍊 Un piccolo agrume dolce, facile da sbucciare
    🍇 Piccoli acini viola in un grappolo
    🍓 Un frutto rosso con i semini all’esterno
    🍒 Due piccoli frutti rossi col nocciolo, uniti per il gambo
    🍉 Un enorme frutto verde, rosso dentro e con i semi neri
    🍈 Un grosso frutto tondo e verdino, con la buccia a rete
    🍍 Un frutto tropicale che punge, con una corona di foglie
    🥭 Un succoso frutto tropicale con un grosso nocciolo piatto
    🥝 Un frutto marrone e peloso, verde acceso dentro
    🥥 Un frutto marrone, duro e peloso, bianco dentro
    🥑 Un frutto verde e cremoso con un grosso nocciolo tondo
    🍅 È rosso e morbido, e ci si fa il sugo
    🥔 Un ortaggio marrone che cresce sotto terra e diventa purè
    🥕 Una lunga radice arancione da mangiare
    🌽 File di chicchi gialli su una pannocchia
    🥒 Un ortaggio lungo, verde e fresco, da insalata
    🥦 Una verdura che sembra un alberello
    🥜 Crescono sotto terra, due per guscio, e si sgranocchiano
    🌰 Un frutto marrone e lucido, che si arrostisce in autunno
    🍞 Ha crosta e mollica, e si taglia a fette
    🥐 Un dolce francese di sfoglia, a mezzaluna
    🧀 Uno spicchio giallo con i buchi, fatto con il latte
    🥚 Lo depone la gallina
    🥛 Una bevanda bianca che viene dalla mucca
    🥩 Una fetta rossa e cruda del macellaio
    🍚 Piccoli chicchi bianchi in una ciotola
    🍝 Pasta a fili lunghi e sottili
    🍕 Tonda e cotta al forno, con pomodoro e mozzarella
    🍔 Carne macinata alla griglia in un panino tondo
    🥪 Due fette di pane con un ripieno in mezzo
    🥗 Una ciotola di foglie e verdure crude
    🧂 Granelli bianchi che danno sapore al cibo
    🎂 Un dolce di compleanno con le candeline
    🥧 Un dolce tondo di pasta frolla con la marmellata
    🍪 Un dolcetto piatto e croccante da inzuppare
    🍩 Un anello dolce e fritto, con la glassa
    🍦 Un dolce freddo e cremoso in un cono
    🍫 Una tavoletta dolce e marrone, fatta con il cacao
    🍬 Un dolcetto di zucchero in una carta attorcigliata
    🍭 Una spirale di zucchero su un bastoncino
    👁️ Ti serve per vedere
    👂 Ti serve per ascoltare
    👃 Ti serve per sentire gli odori
    👄 Ti serve per mangiare e parlare
    👅 Ti serve per gustare e leccare
    🦷 È duro e bianco, e ti serve per mordere
    ✋ Ha cinque dita, tra cui il pollice
    🦵 Un lungo arto con il ginocchio
    🦶 Ha un tallone e cinque dita
    🦴 Un pezzo dello scheletro
    🧠 Ti serve per pensare
    ❤️ Ti batte nel petto, ed è il simbolo dell’amore
    👶 È troppo piccolo per camminare o parlare, e dorme in culla
    👦 Da grande sarà un uomo
    👧 Da grande sarà una donna
    👕 È di cotone e ha le maniche corte
    👖 Pantaloni di tela blu
    👗 Un corpetto e una gonna in un pezzo solo
    🧥 Lo abbottoni sopra gli abiti per uscire
    🧣 Una lunga striscia di lana per il collo
    🧤 Sono due e ti tengono calde le mani
    🧦 Sono due e li metti ai piedi, prima delle scarpe
    👞 Ha la suola e i lacci
    👒 Ha la tesa larga e fa ombra alla testa
    🧢 Un copricapo morbido con la visiera
    👔 Una striscia di stoffa annodata sotto il colletto
    👓 Due lenti in una montatura, per vedere meglio
    💍 Un gioiello tondo che si infila al dito
    ⌚ Lo porti al polso e ti dice l’ora
    👜 Ha due manici, e contiene chiavi e soldi
    ☂️ Lo apri sopra la testa per non bagnarti
    🚪 La apri per entrare in una stanza
    🔑 La giri nella serratura
    🛏️ Ci dormi dentro
    🚿 Ti spruzza l’acqua dall’alto per lavarti
    🛁 La riempi d’acqua calda e ti ci sdrai
    🚽 Un sedile con lo sciacquone
    🧽 È morbida e piena di buchi, per lavare i piatti
    🧹 La usi per spazzare il pavimento
    🧺 Un contenitore intrecciato con i manici
    🥄 Lo usi per mangiare la minestra
    🕯️ Un bastoncino di cera con una fiamma
    💡 È di vetro, si avvita e fa luce
    🔦 La tieni in mano per fare luce nel buio
    🔋 Conserva l’energia per un giocattolo
    ⏰ Suona al mattino per farti alzare
    ☎️ Squilla quando qualcuno ti chiama
    📺 Uno schermo per guardare i programmi
    📷 Fa clic e scatta immagini
    🔨 Un attrezzo per battere i chiodi
    🔧 Un attrezzo per stringere dadi e bulloni
    🧵 È lungo e sottile, sta su un rocchetto e serve per cucire
    ✉️ Una custodia di carta per spedire una lettera
    📦 Una scatola chiusa col nastro, che arriva per posta
    📰 Grandi pagine stampate con le notizie del giorno
    🎒 Ci porti le tue cose, sulle spalle
    📖 Ha pagine da leggere
    📓 Ha pagine vuote su cui scrivere
    ✏️ Ci scrivi, e poi puoi cancellare con la gomma
    🖊️ Ci scrivi con l’inchiostro
    🖌️ Chi dipinge ne intinge le setole nel colore
    🖍️ Un bastoncino di cera colorata per disegnare
    📏 Serve per misurare e tracciare linee dritte
    ✂️ Due lame per tagliare la carta
    📎 Un filo di ferro piegato che tiene insieme i fogli
    📅 Mostra i giorni e i mesi
    💼 Una borsa piatta con il manico, da portare in ufficio
    🗺️ Un disegno che mostra dove sono i luoghi
    🧭 Il suo ago indica il nord
    🧮 Un telaio con palline che scorrono, per contare
    💻 Una macchina con lo schermo, per lavorare e giocare
    ⌨️ File di pulsanti per scrivere
    🖨️ Una macchina che mette il tuo lavoro su carta
    🔬 Fa sembrare grandi le cose minuscole
    🔭 Lo usi per guardare i pianeti
    🧲 Attira il ferro
    🚗 Porta in giro la famiglia su quattro ruote
    🚌 Porta tante persone lungo la strada, di fermata in fermata
    🚚 Un grosso veicolo che trasporta merci su strada
    🚑 Porta di corsa i malati in ospedale
    🚜 Un veicolo della fattoria con enormi ruote posteriori
    🏍️ Ha due ruote e romba forte
    🚲 Ha due ruote e i pedali
    🚆 Trasporta le persone sui binari
    ⛵ Il vento la spinge sull’acqua
    🛶 Una barca stretta che si spinge con la pagaia
    🚢 Un’enorme imbarcazione che attraversa l’oceano
    ✈️ Ha ali e motori, e porta le persone nel cielo
    🚁 Vola con le pale che gli girano sopra
    🧳 Ci metti i vestiti per un viaggio
    🏠 Un edificio dove vive una famiglia
    🏫 Un edificio dove i bambini imparano
    🏥 Un edificio dove lavorano medici e infermieri
    🏭 Un edificio con le ciminiere, dove si producono le cose
    🏟️ Un campo sportivo con le tribune tutto intorno
    🌉 Fa passare una strada sopra l’acqua
    ⛲ Fa zampillare l’acqua in un parco o in una piazza
    ⛺ Un riparo di tela per il campeggio
    ⚽ È rotonda e si prende a calci
    🏀 Lo sport dei rimbalzi e dei tiri da tre punti
    🏐 Uno sport di squadra giocato con le mani sopra una rete alta
    ⚾ Uno sport americano con mazza e guantone
    🎾 Uno sport con la racchetta, che si gioca a Wimbledon
    🏸 Uno sport con la racchetta e il volano
    🎳 Un gioco in cui si buttano giù dieci birilli
    🎿 Due lunghe assi da mettere ai piedi, sulla neve
    🛷 Ti ci siedi per scendere da una collina innevata
    🛹 Una tavola su quattro rotelle, per fare acrobazie
    🏆 Un premio dorato con due manici
    🏅 Chi vince la porta al collo
    🎲 Un cubo con i puntini, che si lancia nei giochi
    🎈 Lo gonfi per una festa, e può scoppiare
    🎁 Una sorpresa incartata, con il fiocco
    🎆 Botti e colori luminosi nel cielo di notte
    🎸 Si suona pizzicando le sue sei corde
    🎻 Si suona con l’archetto, sotto il mento
    🎹 Uno strumento con tasti bianchi e neri
    🎺 Uno strumento di ottone con tre pistoni
    🎷 Uno strumento dorato e ricurvo, che si sente nel jazz
    🥁 Si batte con le bacchette
    🔔 Dondola e fa din don
    🎤 Chi canta lo tiene in mano per farsi sentire più forte
    🎧 Le metti sulle orecchie per ascoltare
    📻 Una scatola con l’antenna che trasmette canzoni e voci
    🤴 Il figlio di un re
    👸 La figlia di un re
    👑 La porta in testa un re o una regina
    🏰 La casa di pietra di un re, con le torri
    🛡️ Il cavaliere lo alza per parare un colpo
    🐉 Un mostro con le squame che sputa fiamme
    🦄 Un cavallo magico con una punta sulla fronte
    🧚 Una piccola creatura magica con le ali e la bacchetta
    👻 Una sagoma bianca che infesta una casa
    🤖 Una macchina che si muove come una persona
    🤡 Fa ridere al circo, con il suo naso rosso
