### Hangman in Spanish. Model-translated from en.ftl.

## Why something cannot be played. Each is a clause, which follows a colon.

word-no-letters = no tiene letras que adivinar
word-too-long = supera el límite de 60 caracteres
word-no-alphabet = el juego necesita un alfabeto y no tiene ninguno para { $script ->
        [Orya] la escritura oriya
        [Sinh] la escritura cingalesa
        [Tibt] la escritura tibetana
        [Mymr] la escritura birmana
        [Khmr] la escritura jemer
        [Ethi] la escritura etíope
        [Syrc] la escritura siríaca
        [Thaa] la escritura thaana
        [Cher] la escritura cheroqui
        [Cans] el silabario canadiense
        [Mong] la escritura mongola
        [Tfng] la escritura tifinag
       *[other] esta escritura
    } («{ $letter }»)
word-no-reading = los caracteres chinos y los kanji no tienen alfabeto, así que «{ $character }» necesita su lectura en pinyin o kana
pinyin-not-downloaded = No se pudo descargar el pinyin de estos caracteres.
answer-in-pinyin = Caracteres o pinyin: ā o a1
reading-of-characters = Lectura (pinyin o kana)
entry-long-clue = su pista o su nota supera el límite de 300 caracteres
list-too-many = la lista supera el límite de 20 000 entradas
list-long-name = el nombre supera el límite de 40 caracteres
list-bad-entry = no se puede jugar con «{ $word }»: { $cause }
setup-no-words = no hay palabras para jugar
setup-bad-word = no se puede jugar con una de las palabras: { $cause }
setup-lives = una ronda tiene de 1 a 20 vidas
setup-boards = una ronda tiene de 1 a 16 tableros
setup-players = una partida tiene de 1 a 40 jugadores
setup-language = el juego no tiene alfabeto para ese idioma
setup-keys = las palabras superan el límite de 96 letras distintas
setup-unspellable = una palabra tiene una letra sin tecla
setup-no-randomness = el sistema no puede generar números al azar

## Picture words

picture-words = Palabras ilustradas
clues = Pistas
clues-translation = Traducción
clues-both = Ambas
clue-language = Idioma de las pistas
clue-picture = Dibujo: { $description }.
clue-picture-undescribed = Un dibujo sin descripción.
topic-animals = Animales
topic-birds = Aves
topic-bugs = Bichos
topic-sea = El mar
topic-nature = Plantas y naturaleza
topic-sky = El cielo y el tiempo
topic-fruit = Frutas y verduras
topic-food = Comida
topic-body = Las personas y el cuerpo
topic-clothes = Ropa
topic-home = En casa
topic-school = Escuela y oficina
topic-travel = Viajes y lugares
topic-play = Deportes y juegos
topic-music = Música
topic-stories = Cuentos

## Why the solver has no answer. Each is a clause, which follows a colon.

solver-error-language = el tutor no conoce este idioma
solver-error-asset = el archivo del tutor está dañado
solver-error-sight = este tablero no puede salir en ninguna partida

## Loading. The build writes these into the pages.

title = Ahorcado
description = El ahorcado en modo Clásico, Ilimitado y Fiesta, con una palabra del día y tus propias listas de palabras. Sin cuentas, anuncios ni rastreadores.
skip-to-content = Saltar al contenido
loading = Cargando el juego…
loading-slow = Está tardando mucho.
needs-script = El Ahorcado necesita JavaScript
needs-script-help = Activa JavaScript en esta página y recárgala.
load-failed = No se pudo cargar el juego
load-failed-help = Comprueba la conexión. El Ahorcado también necesita un navegador con WebAssembly.
crashed = Algo salió mal
crashed-help = El juego se ha detenido. Recarga para seguir desde tu última jugada.
reload = Recargar

## Punctuation

list-separator = ,{ " " }
sentence = { $text }.
labelled = { $label }: { $text }
word-note = ({ $note })
dated = { $name } · { $date }

## Buttons anywhere

ok = Aceptar
cancel = Cancelar
close = Cerrar
dismiss = Ocultar
try-again = Reintentar
undo = Deshacer
start = Empezar
share = Compartir
link = Enlace
working = Un momento…
more-options = Más opciones

## The header

new-game = Nueva partida
daily-word = Palabra del día
word-lists = Listas de palabras
statistics = Estadísticas
settings = Ajustes
help = Ayuda
full-screen = Pantalla completa
interface-language = Idioma de la interfaz
language-failed = No se pudo descargar ese idioma. Comprueba la conexión y vuelve a elegirlo.

## Names of choices, players and games

rules-classic = Clásico
rules-unlimited = Ilimitado
rules-party = Fiesta
about-classic = Adivina la palabra antes de quedarte sin vidas.
about-unlimited = No puedes perder: cuentan tus jugadas. Hasta 16 palabras a la vez.
about-party = Por turnos. Completa la palabra para sumar puntos.
view-board = Tablero
view-dialogs = Diálogos de la página
view-native = Diálogos del navegador
picture-gallows = Horca
picture-balloons = Globos
picture-snowman = Muñeco de nieve
picture-sunset = Atardecer
theme-system = El del sistema
theme-light = Claro: tinta y papel
theme-dark = Oscuro: tiza y pizarra
layout-alphabetical = Alfabético
layout-qwerty = QWERTY
layout-azerty = AZERTY
layout-qwertz = QWERTZ
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
computer = Máquina
computer-easy = Máquina (fácil)
computer-medium = Máquina (medio)
computer-hard = Máquina (difícil)
player-number = Jugador { $number }
unnamed-list = Mis palabras
daily-number = Palabra del día n.º { $number }
archive-number = Palabra n.º { $number } del historial
practice-of = Palabras falladas: { $list }
challenge-heading = Reto
evil-game = { $game } · Palabra traviesa
board-number = Tablero { $number }

## The table

game = Partida
letters = Letras
words = Palabras
players = Jugadores
standings = Clasificación final
to-play = le toca
solved = resuelta
missed = fallada
missed-hint = fallada, { $hint }
secret-word = Palabra secreta
guess-field = Escribe una letra
repeat = Releer el estado de la partida
progress = { $done } de { $all }
lives-count = { $count ->
    [one] { $count } vida
   *[other] { $count } vidas
}
guesses-noun = { $count ->
    [one] jugada
   *[other] jugadas
}
boards-solved = Resueltas: { $solved } de { $all }
picture-stage = { $picture }. Vidas perdidas: { $misses } de { $lives }
picture-won = { $picture }: final feliz
key-hit = { $letter }, está en la palabra
key-miss = { $letter }, no está en la palabra
key-miss-hint = { $letter }, no está en la palabra, { $hint }

## Tools

solve = Resolver
clue = Pista
coach = Tutor
give-up = Me rindo
skip = Saltar
reveal = Revelar
end-game = Fin
next-word = Otra palabra
play-again = Jugar otra vez
play-on = Seguir jugando
play-today = Jugar la palabra de hoy
recap = Resumen
lesson-recap = Resumen de la lección
review = Análisis
dodges = Cómo te esquivó
keep-list = Guardar esta lista
say-it = Pronunciar
continue-in = Seguir en
next-in = Próxima partida en
next-daily = Próxima palabra en { $time }
whole-word = Palabra entera
solve-cost = Cuenta como una jugada y, si no aciertas, es un fallo.
guess = Probar

## Announcements

blank = hueco
space = espacio
hyphen = guion
apostrophe = apóstrofo
round-letters = { $count ->
    [one] { $count } letra.
   *[other] { $count } letras.
}
round-words = { $count ->
    [one] { $count } palabra.
   *[other] { $count } palabras.
}
guesses-so-far = { $count ->
    [one] { $count } jugada hasta ahora.
   *[other] { $count } jugadas hasta ahora.
}
guesses-made = { $count ->
    [one] { $count } jugada.
   *[other] { $count } jugadas.
}
lives-left = { $count ->
    [one] Queda { $count } vida.
   *[other] Quedan { $count } vidas.
}
turn = Te toca, { $player }.
score = { $player } { $score }
scores = Puntos: { $scores }.
no-misses = Sin fallos.
misses = Fallos: { $guesses }.
miss-with-hint = { $guess } ({ $hint })
hint-closer = más cerca de la { $letter }
hint-both-sides = a ambos lados
played-hit = { $count ->
    [one] { $guess } destapa { $count } letra.
   *[other] { $guess } destapa { $count } letras.
}
played-word = { $guess }, letras destapadas: { $count }.
played-miss = { $guess } no está en la palabra.
played-miss-hint = { $guess } no está en la palabra; { $hint }.
played-miss-all = { $guess } no está en ninguna palabra.
played-wrong-word = { $guess } no es la palabra.
board-hit = { $count ->
    [one] destapa { $count } letra
   *[other] destapa { $count } letras
}; { $mask }.
board-solved = { $count ->
    [one] destapa { $count } letra
   *[other] destapa { $count } letras
}; resuelta, { $word }.
board-miss = no está.
board-miss-hint = no está; { $hint }.
clue-is = Pista: { $clue }
undone = Jugada deshecha.
fetching = Cargando las palabras…
thinking = El tutor está pensando…
computers-turn = Espera un momento: le toca a la máquina.
advice-by-words = { $count ->
    [1] Prueba la { $letter }. Solo conozco una palabra que encaje, y lleva la { $letter }.
   *[other] Prueba la { $letter }. La { $letter } está en el { $chance } % de las { $count } palabras que encajan.
}
advice-by-spelling = Prueba la { $letter }. No conozco ninguna palabra que encaje. Por la ortografía, la { $letter } tiene cerca de un { $chance } % de probabilidad.
advice-by-word = Prueba la { $letter }. No conozco esta frase, así que voy palabra por palabra: la { $letter } tiene cerca de un { $chance } % de probabilidad.
refused-not-a-letter = Jugada no válida: escribe una sola letra, de la { $first } a la { $last }.
refused-already-guessed = Ya probaste la { $letter }.
refused-foreign-word = Palabra no válida: tiene una letra que no está en las teclas.
refused-wrong-length = Palabra no válida: le sobran o le faltan letras.
refused-already-tried = Ya probaste esa palabra.
refused-round-over = Esta ronda ha terminado.
no-guesses = Hiciste 0 jugadas, así que la ronda sigue abierta.

## Results

result-won = ¡Ganaste!
result-lost = ¡Te quedaste sin vidas!
result-round-won = ¡La ronda es para { $player }!
result-computer-won = La máquina la adivinó.
result-stumped = ¡Le ganaste a la máquina!
result-revealed = Palabra revelada.
result-gave-up = Te rendiste después de { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}.
result-solved = { $word } en { $guesses ->
    [one] { $guesses } jugada
   *[other] { $guesses } jugadas
}, con { $misses ->
    [one] { $misses } fallo
   *[other] { $misses } fallos
}.
result-all-solved = Todas resueltas en { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}.
result-answer = { $count ->
    [one] La palabra era { $words }.
   *[other] Las palabras eran { $words }.
}
result-clue-used = Con pista.
result-no-clue = Sin pista.
result-coach-used = Con ayuda del tutor.
result-champion = Fin de la partida: ¡victoria para { $player }, con { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}!
result-tie = Fin de la partida: { $count } jugadores empatan con { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}.
share-solved = Ahorcado, palabra del día n.º { $number }: resuelta con { $lives } de 5 vidas.
share-unsolved = Ahorcado, palabra del día n.º { $number }: sin resolver.
share-streak = Ya van { $count } días seguidos.
share-archive = Del historial.
practise = Practicar las falladas

## Reviews

board = Tablero
verdict-skill = Habilidad
verdict-luck = Suerte
verdict-bad-luck = Mala suerte
verdict-long-shot = Arriesgada
review-summary = Buenas decisiones: { $sound } de { $all }, con { $lucky ->
    [one] { $lucky } acierto
   *[other] { $lucky } aciertos
} por suerte y { $unlucky ->
    [one] { $unlucky } fallo
   *[other] { $unlucky } fallos
} por mala suerte.
review-hit = «{ $guess }» tenía un { $chance } % de probabilidad y fue un acierto.
review-missed = «{ $guess }» tenía un { $chance } % de probabilidad y fue un fallo.
review-none-fitted = El tutor no conocía ninguna palabra que encajara, así que se guio por la ortografía habitual.
review-words = Palabras conocidas que encajan: { $before } antes, { $after } después.
review-agrees = El tutor está de acuerdo.
review-would-play = El tutor jugaría la { $letter } ({ $chance } %).
dodge-summary = Empezó con { $words ->
    [one] { $words } palabra
   *[other] { $words } palabras
} para elegir y te esquivó { $times ->
    [one] { $times } vez
   *[other] { $times } veces
}.
dodge-dropped = Descartó «{ $word }» para hacerte fallar y se quedó con { $after } de { $before } palabras.
dodge-kept = Se quedó con { $after } de { $before } palabras.
dodge-cornered = Ya no tenía salida: solo le quedaba una palabra.

## Dialogs. Programs read the English ones, so their spaces and line breaks must stay as they are.

your-answer = Tu respuesta
talk-welcome-classic =
    ¡Te damos la bienvenida al Ahorcado!
    Intenta adivinar la palabra secreta letra a letra.
talk-secret-word = Palabra: { $mask }
talk-letters-guessed = Letras probadas: { $letters }
talk-next-guess =
    Vidas restantes: { $lives }
    Siguiente letra:
talk-yes = ¡Sí!
talk-nope = ¡No!
talk-hint = Dirección: { $hint }.
talk-you-win = ¡FELICIDADES! ¡GANASTE!
talk-you-lose = Lo siento, perdiste. La palabra era: { $word }
talk-welcome-unlimited = ¡Te damos la bienvenida al Ahorcado Ilimitado! Intenta acertar con el mínimo de jugadas.
talk-how-many-boards = ¿Con cuántos tableros quieres jugar a la vez? (de 1 a 16)
talk-bad-boards = Eso no es un número entero del 1 al 16.
talk-board = { $number }. { $mask }
talk-board-remark = { $number }. { $mask }   ({ $remark })
talk-found = { $count ->
    [one] destapa { $count } letra
   *[other] destapa { $count } letras
}
talk-found-solved = { $count ->
    [one] destapa { $count } letra
   *[other] destapa { $count } letras
}, resuelta
talk-none = no está
talk-guessed = Probadas: { $letters }
talk-guess-a-letter = Escribe una letra:
talk-uncovered = ¡Sí! { $guess } destapó { $count ->
    [one] { $count } letra
   *[other] { $count } letras
}.
talk-not-in-word = { $boards ->
    [1] { $guess } no está en la palabra.
   *[other] { $guess } no está en ninguna palabra.
}
talk-congratulations = ¡Felicidades! Lo lograste en { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}.
talk-welcome-party = ¡Te damos la bienvenida al Ahorcado en modo Fiesta! Completa la palabra para ganar un punto.
talk-how-many-players = ¿Cuántos jugadores hay hoy?{ " " }
talk-too-many-players = El límite es de 40 jugadores.
talk-name = Escribe el nombre del jugador { $number }:{ " " }
talk-long-name = El límite para un nombre es de 40 caracteres.
talk-bad-guesses = Fallos: { $guesses }
talk-your-guess = { $player }, ¿qué letra eliges?{ " " }
talk-go-again = ¡¡SÍ!! { $guess } está en la palabra. Te toca otra vez.
talk-next-turn = No… { $guess } no está en la palabra. Turno de { $player }.
talk-wins = ¡¡¡VICTORIA PARA { $player }!!!
talk-play-again = ¿Quieres jugar otra vez (sí/no)?{ " " }
talk-no = no n
talk-score = Jugador: { $player }{ "\u0009" }{ $score }
talk-farewell = Fin de la partida. ¡Vuelve pronto!

## A new game

rules = Reglas
category = Categoría
level = Nivel
any = Cualquiera
lives = Vidas
boards = Tableros
view = Vista
picture = Dibujo
language = Idioma
language-in-both = { $own } · { $known }
language-not-found = Aquí no hay ningún idioma con ese nombre.
search = Buscar
search-in = Buscar: { $label }
hints = Flechas de ayuda tras un fallo
evil = Palabra traviesa: esquiva tus jugadas
evil-one-board = La palabra traviesa se juega en un solo tablero, porque sus trucos solo funcionan con una palabra.
clues-shown = Mostrar siempre las pistas
player-names = Jugadores, uno por línea
challenge = Reta a un amigo
stump = Reta a la máquina
stump-about = Escribe cualquier palabra. La máquina no la ve y tiene seis vidas para adivinarla.
stump-foreign-letter = Esa palabra tiene una letra que no está en el alfabeto de este idioma. Elige su idioma u otra palabra.
show-word = Mostrar la palabra
optional-clue = Pista (opcional)
automatic = Automático
send-link = Enviar enlace
cannot-play = No se puede jugar: { $cause }.
seats-long-name = un nombre supera el límite de 40 caracteres
seats-too-many = se supera el límite de 40 jugadores

## Other games

continue = Partidas
no-other-games = No tienes otras partidas.
finished-games = Terminadas
remove = Quitar
resume = Retomar
open-game = Abrir
game-removed = Se quitó «{ $game }».
games-crowded = Tienes más de 40 partidas guardadas. Quita las que ya no necesites.
see-games = Verlas
progress-lesson = Palabra { $done } de { $all }.
progress-round = { $guesses ->
    [one] { $guesses } jugada
   *[other] { $guesses } jugadas
} hasta ahora y { $blanks ->
    [one] { $blanks } letra
   *[other] { $blanks } letras
} por descubrir.
lesson-not-started = No se inició la partida con esa lista de palabras.
lesson-resumed = Sigues la lección donde la dejaste.
start-afresh = Empezar de cero
list-edited = La lista de esta lección ha cambiado.
use-new-words = Usar las palabras nuevas
list-gone = Las palabras de esta lista están dañadas o ya no están en este navegador. Vuelve a abrir su enlace o su archivo.

## Statistics and the daily word

played = Rondas
won = Victorias
lost = Derrotas
streak = Racha
best-streak = Mejor racha
by-misses = Victorias por número de fallos
by-guesses = Victorias por número de jugadas
or-more = { $number }+
daily-about = Una palabra al día, la misma para todo el mundo. Cinco vidas y sin ayuda.
see-today = Ver el resultado de hoy
finish-earlier = Terminar la palabra anterior
leave-daily = Volver a mi otra partida
archive = Historial
archive-about = Las palabras de otros días no cambian tu racha.
daily-uncounted = No cuenta para tu racha
daily-too-late = Esta palabra ya no puede contar para tu racha. Puedes jugarla igualmente.
day-won = Acertada
day-lost = Fallada
day-played = Jugada
archive-day = { $number } · { $result }
earlier = Anteriores
later = Siguientes

## Settings and data

theme = Tema
layout = Orden de las teclas
shortcuts = Atajos: jugar una letra al pulsar su tecla, desde cualquier parte
your-data = Tus datos
data-about = Todo se queda en este navegador. Con una copia de seguridad puedes llevarlo a otro dispositivo.
export-backup = Exportar una copia
import-backup = Importar una copia
reading-backup = Leyendo la copia de seguridad…
undo-import = Deshacer la última importación
redo-import = Recuperar la importación deshecha
undo-this-import = Deshacer la importación
import-dated = La copia se importó el { $date }.
these-go = Se quitará: { $things }.
nothing-goes = No se quitará ningún resultado, lista, clase ni partida.
these-return = Volverá: { $things }.
can-be-undone = Esto se puede deshacer.
replace-removes = Reemplazar todo quitaría: { $things }.
replace-removes-nothing = Reemplazar todo no quitaría ningún resultado, lista, clase ni partida.
count-results = { $count ->
    [one] { $count } resultado
   *[other] { $count } resultados
}
count-lists = { $count ->
    [one] { $count } lista
   *[other] { $count } listas
}
count-classes = { $count ->
    [one] { $count } clase
   *[other] { $count } clases
}
count-games = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
reset-stats = Borrar estadísticas
download-damaged = Descargar los datos dañados
backup-file = ahorcado-copia.json
damaged-file = ahorcado-datos-con-errores.txt
restore-adds = La copia añade { $results ->
    [one] { $results } resultado
   *[other] { $results } resultados
} y { $lists ->
    [one] { $lists } lista
   *[other] { $lists } listas
}, y trae { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}. Se conserva todo lo que ya hay.
restore-adds-nothing = Este navegador ya tiene todos los resultados, listas y partidas de la copia.
restore-about = «Reemplazar todo» deja solo lo que hay en la copia, incluidos sus ajustes. Las dos opciones se pueden deshacer.
restore-add = Añadir a lo que hay
restore-replace = Reemplazar todo
restored = Se importó la copia de seguridad.
nothing-restored = Se importó la copia de seguridad, pero no tenía nada nuevo.
restore-undone = Se deshizo la importación.
not-restored = El almacenamiento de este navegador está bloqueado o demasiado lleno. No se cambió nada.
backup-too-big = Una copia de seguridad no puede superar el límite de 256 MB. No se cambió nada.
backup-damaged = Ese archivo está dañado o no es una copia de seguridad del Ahorcado. No se cambió nada.
backup-unreadable = No se hizo la copia, porque ahora no se puede leer el almacenamiento de este navegador. Recarga y vuelve a intentarlo.
backup-newer = Esa copia es de una versión más nueva del juego. Recarga para actualizarlo. No se cambió nada.
file-unreadable = El navegador no pudo leer ese archivo. No se cambió nada.

## Questions

are-you-sure = ¿Seguro?
replace-round-warning = Ya hay jugadas en esta ronda. Si empiezas otra, esta contará como derrota.
replace-round = Empezar la nueva partida
give-up-day-warning = Si te rindes en la palabra del día, pierdes tu racha, y no se puede deshacer.
reset-stats-warning = Se borrarán todos los resultados y las rachas de este dispositivo. Tus listas de palabras se conservan.
leave-unsaved = Parte de tu trabajo no está guardada y se perderá si sales de esta página. ¿Salir de todos modos?

## Notices

storage-unwritable = El almacenamiento de este navegador está bloqueado o lleno. Puedes jugar, pero tu progreso no se guardará hasta que vuelva a funcionar.
storage-damaged = Algo de lo guardado aquí estaba dañado y se ha apartado. Lo demás sigue igual.
storage-newer = Algunos datos guardados son de una versión más nueva del juego. Se dejan como están, así que sus cambios no se guardarán.
storage-not-upgraded = Tus partidas y listas guardadas están a salvo, pero aún no se han abierto. Comprueba la conexión.
list-saved = «{ $list }» ya está en tus listas de palabras.
list-not-saved = No se pudo guardar la lista, porque el almacenamiento de este navegador está bloqueado o lleno. Expórtala para conservarla.
pack-not-downloaded = No se pudo cargar el paquete de palabras. Comprueba la conexión.
pack-cut = No se pudo cargar el paquete de palabras: el archivo está incompleto.
pack-damaged = No se pudo cargar el paquete de palabras: la línea { $line } está dañada.
worker-failed = Una parte del juego no se cargó o se detuvo. Comprueba la conexión y vuelve a intentarlo, o recarga.
solver-failed = El tutor no tiene respuesta: { $cause }.
solver-slow = El tutor está tardando mucho en cargarse.
dialogs-blocked = Parece que los diálogos del navegador están bloqueados. La ronda sigue abierta, en cualquier vista.
update = Actualizar
update-ready = Hay una versión nueva. Tu partida se conservará.
update-ready-unsaved = Hay una versión nueva, pero tu partida no está guardada y puede perderse si actualizas ahora.
copied = Copiado.
copy = Copiar
copy-by-hand = Este navegador no puede copiar por ti. Selecciona este texto y cópialo

## Links

link-too-long = Este enlace supera el límite de 64 KB.
link-bad-value = No se puede usar el valor de «{ $key }» de este enlace: { $cause }.
link-damaged = Enlace dañado: le falta una parte o ha cambiado. Pídelo de nuevo.
link-newer = El enlace está dañado o es de una versión más nueva del juego. Recarga para actualizarlo y prueba otra vez.
link-inflates = Al descomprimirse, este enlace supera el límite de 2 MB.
value-not-among = debe ser uno de estos: { $values }
value-not-a-number = debe ser un número entero del 1 al { $most }
value-encoding = su codificación con % está dañada
value-evil-boards = la palabra traviesa se juega en un solo tablero
value-no-pack = ese idioma no trae palabras, así que añade «words»
value-no-set = el cuarteto del día solo existe en inglés

## Help

help-guessing = Cómo adivinar
help-guessing-text = Toca una letra o escríbela. Si está en la palabra, aparece en todos sus lugares. Repetir una letra o escribir algo que no sea una letra no cuesta nada. Con «Resolver» puedes probar la palabra entera.
help-games = Tres juegos
help-games-text = En Clásico, cada fallo cuesta una vida. En Ilimitado no puedes perder: intenta acertar con el mínimo de jugadas, con hasta 16 palabras a la vez. En Fiesta, si aciertas sigues tú, si fallas pasa el turno, y puntúa quien completa la palabra. Si dejas una partida a medias, te espera en «Partidas».
help-hints = Flechas de ayuda
help-hints-text = Tras un fallo, una flecha señala hacia qué lado del alfabeto está la letra correcta más cercana: ← es más cerca de la A, → es más cerca de la Z y ↔ es un empate, a ambos lados.
help-help = Ayudas y palabras traviesas
help-help-text = «Pista» muestra una pista y «Tutor» sugiere una letra; el resultado dice si los usaste. Una palabra traviesa va cambiando para esquivarte, pero nunca contradice lo que ya mostró.
help-lists = Tus propias palabras
help-lists-text = En «Listas de palabras», pega o abre las palabras de esta semana. Úsalas en una lección o compártelas como tarea. Los alumnos pulsan «Entregar» y sus enlaces llenan tus «Resultados».
help-keyboard = Teclado y lectores de pantalla
help-keyboard-text = Llega a las letras con el tabulador y muévete entre ellas con las flechas del teclado. También puedes usar el campo «Escribe una letra». El botón «Releer» vuelve a decir el estado de la partida. La tecla Intro (Enter) pasa a la siguiente palabra.
help-privacy = Privacidad y créditos
help-privacy-text = No hay cuentas, anuncios ni rastreadores, y el juego funciona sin conexión. Un modelo de IA escribió las pistas y los niveles incluidos, y tradujo la interfaz del inglés. Las palabras ilustradas vienen del CLDR de Unicode y las revisó un modelo. Los diccionarios vienen de SCOWL, de Kevin Atkinson, de wordfreq, de Robyn Speer, y de otras fuentes.

## Learning and homework

listen = Escuchar
look-through = Ver las palabras
say-word = Pronunciar «{ $word }»
first-words = Estas son las primeras { $shown } de { $all }.
no-voice = Este dispositivo no tiene voz en { $language }, así que se muestra la pista escrita.
given-letters = Letras dadas: { $letters }.
key-given = { $letter }, dada
recall-prompt = Escribe la palabra entera.
recall-check = Comprobar
question-number = Pregunta { $number } de { $all }
test-about = Tienes un intento por palabra y verás tu nota al final.
do-not-know = No lo sé
finish-test = Terminar
look-and-cover = Este dispositivo no puede decir la palabra. Mírala, tápala y escríbela.
cover-word = Tapar y escribir
your-mark = Tu nota: { $score }
no-mistakes = Todas las palabras estaban bien.
mistakes = Palabras para repasar
mistakes-about = Escribirlas de nuevo no cambia tu nota.
answers-put-away = Tus respuestas quedan ocultas hasta mañana, por si otras personas usan este dispositivo.
you-wrote = Escribiste
right-spelling = Se escribe
type-again = Escríbela de nuevo
retyped-right = Ahora está bien.
retyped-wrong = Todavía no. Fíjate en cada letra.
lesson-over = Terminado: { $score }.
score-found = halladas: { $count } de { $size }
score-unfinished = { $score } (jugadas: { $played })
who-is-playing = ¿Quién juega?
someone-else = Otra persona
next-pupil = Siguiente alumno
device-pupils = Alumnos de este dispositivo
correct-name = Corregir mi nombre
remove-a-name = Quitar un nombre
remove-pupil = Quitar a { $name }
remove-pupil-warning = Esto borra a «{ $name }» de este dispositivo, con todo su trabajo, incluso el que no ha entregado. No se puede deshacer.
name-taken = «{ $name }» ya está en este dispositivo. Si es otra persona, añade tu apellido.
no-lesson = Aquí no hay ninguna lección. Abre el enlace que te envió tu profe.
more-games = Más juegos del ahorcado
hand-in = Entregar
your-name = Tu nombre
your-result = Tu resultado
name-missing = Escribe tu nombre para que tu profe sepa de quién es el resultado.
hand-in-part = Has jugado { $done } de { $all }. Después puedes seguir y volver a entregar.
hand-in-about = Ahora dale a tu profe el enlace, el archivo o el código.
hand-in-sealed = Solo tu profe puede leerlo.
hand-in-everyone = Entregar por todos los de este dispositivo ({ $count })
hand-in-attempts = También se envían tus otros intentos.
hand-in-long = Este enlace es demasiado largo para algunas aplicaciones. Mejor envía el archivo.
hand-in-too-much = Esta lección tiene demasiadas palabras para entregarla.
download = Descargar
homework-file = { $name } - { $list }
homework-file-text = Ahorcado: resultado de { $name } en «{ $list }». Abre este enlace o arrastra este archivo a «Resultados».
what-is-sent = Qué se envía
sent-about = { $name }, «{ $list }», intento { $attempt }, la hora del { $date }, un número que te representa y estas palabras:
grade-lost = Fallada
grade-right = Bien
grade-found = Hallada
grade-coached = Con el tutor
mistake-accent = Error de acento
mistake-article = Error de artículo
mistake-misspelling = Falta de ortografía
mistake-other-word = Otra palabra
mistake-blank = Sin respuesta
grade-passed = Saltada
make-revision-list = Crear lista de repaso
revision-list-name = Repaso: { $list }

## Learn, saved words and easy reading

preset-learn = Aprender
preset-learn-about = Cinco minutos al día, hasta saber todas las palabras.
learn-due = Aprender: quedan { $count }
learn-meet = Una palabra nueva
learn-choose = ¿Qué palabra es?
learn-match = ¿Qué va con ella?
learn-article = ¿Qué artículo lleva?
learn-find = Encuentra la palabra
learn-build = Ponla en orden
learn-spell = Escríbela
learn-look = Mírala bien
learn-options = Opciones
learn-yes = ¡Sí!
learn-well-done = ¡Muy bien!
learn-next = Siguiente
learn-slip = Esa todavía no. Prueba otra.
learn-miss-accent = Palabra correcta, pero mira el acento
learn-miss-article = Palabra correcta, pero mira el artículo
learn-miss-spelling = ¡Casi! Mira cómo se escribe
learn-miss-other = Esa es otra palabra
learn-miss-blank = Aquí la tienes
learn-you-chose = Elegiste
learn-copy = Escríbela una vez. Volverá a salir.
learn-stars = Estrellas: { $count } de 3
score-known = sabidas: { $count } de { $size }
learn-nearly = ¡Casi sabidas: { $count }!
learn-rule = Sabes una palabra cuando la escribes bien a la primera en dos días distintos.
learn-keep-going = Seguir
learn-early = Practicar más
learn-back-tomorrow = Vuelve mañana.
learn-back-on = Vuelve el { $date }.
learn-all-known = ¡Te sabes todas las palabras!
learn-help = Conoces cada palabra, la eliges, la encuentras, la ordenas y la escribes. Abre el mismo enlace cada día. Con teclado, del 1 al 4 eligen, las letras buscan y ordenan, e Intro continúa.
grade-known = Sabida
grade-learning = Aprendiéndola
hand-in-learn = Hasta ahora, { $score }. También se envían los días en que practicaste. Puedes volver a entregar más tarde.
sent-tries = Tus primeros intentos, tal como los escribiste: { $count }. Fallos: { $misses }.
sent-guesses = Tus jugadas, en orden. Fallos: { $misses }.
save-word = Guardar palabra
my-words = Mis palabras: { $language }
word-saved = Guardada en «{ $list }», para aprenderla.
word-not-saved = La palabra no se ha guardado: { $cause }.
spacing = Espaciado
spacing-usual = Normal
spacing-wide = Más amplio
tint = Color de fondo
tint-none = Ninguno
tint-yellow = Amarillo
tint-blue = Azul
tint-green = Verde
tint-pink = Rosa

## Setting up a Party

answering = Forma de jugar
answering-turns = Por turnos
answering-turns-about = Juega un equipo cada vez. Para toda la clase a la vez, elige «Todos escriben».
answering-everyone = Todos escriben
answering-everyone-about = Cada equipo escribe la palabra. Destapa letras para ayudarlos, pulsa «Revelar» y marca a los que acertaron.
scoring = Puntuación
scoring-words = Un punto por palabra
scoring-letters = Un punto por letra
goal = Puntos para ganar
no-goal = Sin meta
team-lives = Vidas compartidas
no-team-lives = Sin límite
timer = Reloj
no-timer = Sin reloj
timer-seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
class-to-deal = Alumnos de
deal-teams = Repartir en equipos
deal-teams-again = Repartir de nuevo
clear-teams = Quitar alumnos
dealt-teams = Quién está en cada equipo
# How the names of the team colours start, in this language and in English. Commas part the colours, whose order is fixed.
team-colours = roj red,azul blue,amarill yellow gold,verde green,morad purple violet,naranja orange,turquesa teal turquoise,rosa pink,lima lime,marrón marrones brown

## Playing a Party. A $player is a person or a team, so no verb should have to agree with it.

your-turn = Turno de
found-by = Acierto de
found-by-nobody = Nadie la adivinó
banner-write = ¡Todos a escribir!
banner-pens-down = ¡Lápices abajo!
banner-tick = ¿Quién acertó?
write-it-down = Cada equipo escribe la palabra.
pens-down = Hay que dejar de escribir.
tick-teams = Marca los equipos que acertaron.
tick-all = Todos bien
all-ticked = Todos los equipos acertaron.
unticked = Sin marca para { $player }.
points-for = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
} para { $player }.
points-gained = +{ $points }
first-to = Meta: { $points }
against-picture =
    Palabras halladas: { $found }
    Perdidas: { $lost }
result-picture-won = Esta ronda es para el dibujo.
result-shared = Fin de la partida: ¡empate a { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}! Comparten el primer puesto { $players }.
points-noun = { $count ->
    [one] punto
   *[other] puntos
}
show-podium = Ver el podio
time-up = Se acabó el tiempo.
seconds-left = { $count ->
    [one] Queda { $count } segundo
   *[other] Quedan { $count } segundos
}
pause-timer = Pausar el reloj
resume-timer = Reanudar el reloj

## Changing the teams during play

edit-teams = Editar equipos
team-name = Nombre del equipo { $number }
team-score = Puntos del equipo { $number }
point-less = Un punto menos para { $player }
point-more = Un punto más para { $player }
add-team = Añadir un equipo
teams-full = Una partida tiene como máximo 40 equipos.
save-teams = Guardar cambios
teams-long-name = No se cambió nada: un nombre supera el límite de 40 caracteres.
teams-bad-score = No se cambió nada: los puntos deben ser un número entero del 0 al 9999.
teams-changed = Se cambiaron los equipos.

## Sound

sound = Sonido
offer-sound = Activar el sonido

## Labels on the table

repeat-short = Releer
missed-label = Fallos
category-label = Categoría:

## The result card

result = Resultado
trail = Jugadas en orden
trail-hit = acierto
misses-noun = { $count ->
    [one] fallo
   *[other] fallos
}
streak-noun = { $count ->
    [one] victoria
   *[other] victorias seguidas
}
day-streak-noun = { $count ->
    [one] día de racha
   *[other] días de racha
}
review-as-good = El tutor no tiene nada mejor.
advice-doubt = Puede ser una palabra que no conozco, así que la probabilidad ronda el { $chance } %.
verdict-informed = Intuición
verdict-dodged = Esquivada
verdict-elsewhere = Otro tablero
all-boards = Todos los tableros
percent = { $number } %
review-about = Cada barra es la probabilidad de acierto de una jugada, según las letras visibles.
review-informed = «{ $guess }» fue un acierto. Solo por las letras tenía un { $chance } %, pero tú tenías más pistas.
review-dodged = «{ $guess }» era una buena jugada, pero esta palabra puede cambiar para que falles.
review-elsewhere = «{ $guess }» acertó en otro tablero, así que aquí no se juzga.
review-by-word = El tutor no conoce esta frase, así que fue palabra por palabra.

## Daily words

daily-in = { $name } · { $language }
share-solved-in = Ahorcado, palabra del día n.º { $number } ({ $language }): resuelta con { $lives } de 5 vidas.
share-unsolved-in = Ahorcado, palabra del día n.º { $number } ({ $language }): sin resolver.

## Today, and the daily set: four English words with a theme. Par is as in golf, and counts guesses.

today = Hoy
today-waiting = Te espera
daily-set = Cuarteto del día
set-number = Cuarteto n.º { $number }
set-about = Cuatro palabras inglesas con algo en común, y cinco vidas para todas. El par son las jugadas del analizador, letra a letra: descubre el vínculo y resuelve palabras enteras para superarlo. Los escribió un modelo, y se complican de lunes a domingo.
set-hint = ¿Qué tienen en común las cuatro?
set-theme = En común
play-set = Jugar el cuarteto de hoy
finish-earlier-set = Terminar el cuarteto anterior
next-set = Próximo cuarteto en { $time }
give-up-set-warning = Si te rindes en el cuarteto del día, pierdes su racha, y no se puede deshacer.
set-too-late = Este cuarteto ya no cuenta para tu racha. Aún puedes jugarlo.
par-name = Par
par = Par { $par }
par-level = Justo en el par.
par-under = { $count } bajo par.
par-over = { $count } sobre par.
par-record = En el par o mejor: { $made } de { $played }
by-par = Victorias respecto al par
share-set-solved = Ahorcado, cuarteto n.º { $number }: { $guesses } jugadas, par { $par }.
share-set-unsolved = Ahorcado, cuarteto n.º { $number }: { $solved } de 4 palabras. El par era { $par }.
date-range = { $from } – { $to }

## A duel: two friends set each other words by link

duel = Duelo
duel-with = Duelo con { $friend }
duel-you = Tú
duel-friend = Rival
duel-score = Tú { $own }, { $friend } { $theirs }.
duel-brief = Tú { $own } – { $theirs } { $friend }
duel-about = Cada palabra acertada es un punto. Tu enlace lleva tus jugadas, el marcador y tu palabra.
duel-to-play = Te espera una palabra.
duel-to-reply = Te toca poner una palabra.
duel-to-wait = Le toca a tu rival: envía el enlace y luego abre el que recibas.
duel-reply = Responder con una palabra
duel-see = Ver el duelo
duel-play = Jugar la palabra
duel-make-link = Crear el enlace
duel-invitation = ¡Te toca en nuestro duelo de Ahorcado! Yo llevo { $own } y tú, { $theirs }.
duel-words = Palabras hasta ahora
duel-found = Acertada
duel-not-found = Fallada
duel-removed = Se quitó el duelo.
duel-link-old = Ya jugaste la palabra de ese enlace, así que el marcador no cambia.
duel-link-own = Ese enlace es el tuyo. Envíaselo a tu rival.
duel-link-crossed = Ese enlace es una segunda respuesta a una de tus palabras. Vale la primera.
duel-link-differs = Este duelo también se jugó en otro dispositivo. Ahora continúa desde este enlace, igual que para tu rival.
challenge-repeated = Ya habías abierto este reto.
duel-change = Ver o cambiar tu palabra
duel-change-warning = Esto crea un enlace nuevo. Si ya han jugado el anterior, vale aquella palabra.

## Licences

licences = Licencias
licences-loading = Cargando las licencias…
licences-failed = No se pudieron cargar las licencias. Comprueba la conexión, cierra esta sección y vuelve a abrirla.

## Inside another site's page

save-by-hand = Guardar el archivo
download-doubted = El juego está dentro de otra página, que quizá impidió la descarga. Si ya tienes el archivo, no hace falta nada más.
print-blocked = El juego está dentro de otra página, que no le deja imprimir. Guarda esta copia, ábrela e imprímela.
save-link-help = Para guardarlo tú, haz clic derecho en el enlace de abajo, o mantenlo pulsado, y elige «Guardar enlace como» o «Descargar enlace».
save-text-help = O copia este texto en un archivo con ese nombre
walled-in = El juego no se puede cargar dentro de esta página
walled-in-help = Copia esta dirección y ábrela en otra pestaña.

## Old browsers

too-old = El Ahorcado no funciona en este navegador
too-old-help = El Ahorcado necesita Safari 15.4 (iOS 15.4), Firefox 98, Chrome 99, Edge 99 o una versión posterior, con WebAssembly activado. Actualiza el navegador o el dispositivo, o abre esta página en otro.

## Playing with no network

offline = Sin conexión
offline-preparing = Guardando el juego para jugar sin conexión…
offline-ready = Listo. El juego ya se abre en este navegador sin conexión.
offline-failed = Aún no funciona sin conexión: no se pudo descargar o guardar una parte del juego. Comprueba la conexión y el espacio libre.
offline-unavailable = Aquí el juego necesita conexión. Para jugar sin ella, ábrelo en una dirección https, en su propia pestaña y fuera del modo privado.
offline-retry = Volver a comprobar
ios-install = Safari puede borrar los datos de un sitio que lleves una semana sin abrir, pero no los de una app de la pantalla de inicio. La app empieza vacía: exporta aquí una copia, elige «Compartir» y luego «Añadir a pantalla de inicio» (o «Agregar a Inicio»), e importa la copia en los «Ajustes» de la app.
ios-installed = Esta app no comparte las listas, los resultados ni las partidas de Safari. Para traerlos, exporta una copia desde los «Ajustes» del juego en Safari e impórtala aquí.

## A lesson inside a learning system, such as Moodle

course-recording = Tu puntuación se está registrando a nombre de { $name }.
course-not-recording = No se está registrando nada: ninguna plataforma educativa recibe tu puntuación. Aun así, puedes jugar.
course-preview = Esto es una vista previa, que no registra nada, así que no se muestran las preguntas. Entra en la actividad para hacer la prueba.
course-recording-closed = Esta partida es solo de práctica. No cambia la puntuación registrada.
course-refused = La plataforma educativa no recibió tu último resultado. Comprueba la conexión: se enviará de nuevo tras la siguiente palabra y cuando salgas.

## Codes and classes

qr-code = Código QR del enlace
restore-adds-classes = También añade o actualiza { $count ->
    [one] { $count } clase
   *[other] { $count } clases
}.

### The lists page. The build leaves everything from here on out of the playing page.

## Word lists

lists-title = Listas de palabras · Ahorcado
back-to-game = Volver al juego
back-to-lists = Volver a las listas
lists-about = Juega con tus propias palabras. Se quedan en este dispositivo, salvo que las compartas.
lists-empty = Aún no hay listas. Añade tus palabras o elige abajo una lista preparada.
add-list = Añadir lista
edit-list = Editar lista
play = Jugar
play-list = Jugar con «{ $list }»
share-list = Compartir «{ $list }»
edit = Editar
export = Exportar
delete = Eliminar
list-summary = { $count ->
    [one] { $count } palabra
   *[other] { $count } palabras
} · { $language }
list-added = Añadida: { $date }
list-unsaved = Sin guardar: el almacenamiento está bloqueado o lleno. Exporta esta lista para conservarla.
list-saved-as-copy = Esta lista se cambió en otra pestaña, así que se conservan las dos versiones. La tuya es la primera «{ $list }».
list-missing = Esa lista ya no está aquí.
list-too-long-to-carry = No se pudo guardar esta lista, y es demasiado larga para jugar sin guardarla.
cannot-save = No se puede guardar la lista: { $cause }.
deleted-lists = Eliminadas en los últimos 30 días
list-deleted = Se eliminó «{ $list }».
delete-for-good = Eliminar para siempre
delete-for-good-warning = «{ $list }» desaparecerá, y no se puede deshacer.
draft-name = Borrador: { $list }
draft-mark = Esto es un borrador. No estará en tus listas hasta que lo guardes.
draft-waiting = Aún no se ha guardado como lista.
draft-of-changes = Cambios que aún no están en la lista.
open-draft = Abrir el borrador
discard = Descartar
draft-discarded = Se descartó el borrador.

## Copying picture words

picture-words-about = Copia una categoría a tus listas y cámbiala a tu gusto. Las palabras son de Unicode y las revisó un modelo de IA, pero ningún hablante nativo, así que léelas antes.
picture-list-name = { $category } ({ $language })
copy-to-lists = Copiar a mis listas

## Patterns: the spelling that a list is about

pattern = Patrón
pattern-about = Letras que comparten las palabras: gue en cualquier parte, -ción al final, des- al principio o a_e en torno a una letra. Separa varios con comas.
pattern-found = Se marca en { $count } de { $all }.

## The library

ready-lists = Listas preparadas
shelf = Curso o temas
shelf-year = Inglés { $year }, { $youngest }–{ $oldest } años
shelf-topics = Temas para aprender idiomas
school-year = Curso { $year }
spelling = Ortografía
spelling-british = Británica
spelling-american = Estadounidense
search-library = Buscar por curso, patrón o tema
origin-england = Palabras del currículo de Inglaterra
origin-dolch = Palabras de Dolch
add-ready-list = Añadir
in-your-lists = En tus listas
library-credit = Un modelo escribió las frases y tradujo los temas, así que lee cada lista antes de usarla. Palabras del currículo de Inglaterra: Crown copyright, Open Government Licence v3.0. Las palabras frecuentes son de Edward Dolch.
find-words = Buscar palabras
fill-clues = Completar pistas
fill-clues-about = Las escribió un modelo. Desmarca las que sean de otro significado. Tus pistas se conservan.
clues-found = Pistas encontradas: { $count } de { $all }.
clues-not-found = No hay para: { $words }.
clues-none-lacking = Todas las palabras ya tienen pista.

## The editor

paste = Escribe o pega tus palabras, una por línea
paste-example =
    volcán - montaña que expulsa lava
    glaciar - río de hielo
choose-file = Elegir un archivo
remove-file = Quitar el archivo
file-kinds = o arrastra uno aquí: Word, Excel, CSV, texto, JSON, Quizlet, Anki y más
file-and-text = Las palabras del cuadro se añaden a las del archivo.
reading = Leyendo la lista…
stop-reading = Detener la lectura
list-name = Nombre de la lista
save-list = Guardar lista
save-and-play = Guardar y jugar
sheet = Hoja
part-of-file = Parte
column-number = Columna { $column }
column-name = Columna «{ $column }»
role-reading = Lectura
role-note = Nota
role-topic = Tema
role-ignore = Ignorar
cell-in-row = Columna { $column }, fila { $row }
row-doubtful-reading = Revisa el pinyin: cada carácter necesita una sílaba con su tono.
played-as = Se juega como: { $words }
row-left-out = Se omite: { $cause }.
added-to-list = Lo que escribas, pegues o elijas aquí se añade a la lista.
none = Sin usar
separator = Separador
other-separator = Otro separador
separator-tab = Tabulación
separator-comma = Coma
separator-semicolon = Punto y coma
separator-dash = Guion
separator-colon = Dos puntos
list-shape = Disposición
separator-space = Espacio
which-language = ¿En qué idioma están estas palabras? Por ahora: { $language }.
search-rows = Buscar en las filas
rows-found = { $count ->
    [one] { $count } palabra encontrada
   *[other] { $count } palabras encontradas
}
show-more-rows = Mostrar más ({ $count ->
    [one] queda { $count }
   *[other] quedan { $count }
})
skip-table = Saltar la tabla
add-row = Añadir una fila
swap-columns = Intercambiar palabras y pistas
word-in-row = Palabra { $row }
clue-in-row = Pista { $row }
reading-in-row = Lectura { $row }
note-in-row = Nota { $row }
remove-row = Quitar la palabra { $row }
restore-row = Recuperar la palabra { $row }
row-problem = No se puede jugar con esta palabra: { $cause }.
row-repeated = Esta palabra está dos veces en la lista. Solo se conserva la primera.
mend-row = Corregir la fila { $row }
parts-found = Tiene { $count ->
    [one] { $count } parte
   *[other] { $count } partes
}: { $names }
save-parts = Guardar como { $count ->
    [one] { $count } lista
   *[other] { $count } listas
}
lists-saved = { $count ->
    [one] { $count } lista ya está
   *[other] { $count } listas ya están
} en tus listas de palabras.
word = Palabra
preview = Vista previa
found-words = { $count ->
    [one] { $count } palabra
   *[other] { $count } palabras
}
found-words-and-skipped = { $count ->
    [one] { $count } palabra
   *[other] { $count } palabras
}, { $skipped ->
    [one] { $skipped } fila omitida
   *[other] { $skipped } filas omitidas
}

## Sharing

copy-link = Copiar enlace
share-about = El enlace lleva las palabras dentro. Quien lo abre empieza a jugar enseguida.
assignment-name = Nombre de la tarea
due-date = Fecha límite (opcional)
due-on = para el { $date }
words-set = Palabras asignadas: { $count } de { $all }.
first-word = Desde la palabra
last-word = Hasta la palabra
another-sample = Sortear otras palabras
set-before = Tareas ya puestas con esta lista
collect-about = Cada alumno entrega un enlace que solo tú puedes leer. Lo más fácil: crea un formulario con una pregunta, pide que peguen ahí su enlace y suelta su archivo CSV en Resultados.
no-qr = Esta lista es demasiado larga para un código QR. Envía el enlace o usa «Archivo único».
no-link = Esta lista es demasiado larga para un enlace, cuyo límite es de 64 KB. Usa «Archivo único».
download-list = Descargar lista
challenge-about = Escribe una palabra para que otra persona la adivine, aquí o con un enlace. Si responde a tu enlace con una palabra para ti, empieza un duelo.
play-here = Jugar en este dispositivo

## Reading a list

read-empty = Esta lista está vacía. Escribe o pega algunas palabras, una por línea, o elige otro archivo.
read-too-big = Este archivo supera el límite de 10 MB. Copia solo las palabras y las pistas, y pégalas aquí.
read-too-many = Esta lista supera el límite de 20 000 entradas. Divídela en listas más cortas.
read-long-line = La línea { $line } supera el límite de 500 KB. Pon cada palabra en su propia línea, con 60 caracteres como máximo.
read-inflates = Al descomprimirse, este archivo supera el límite de 32 MB o de 400 000 celdas. Copia solo las palabras y las pistas, y pégalas aquí.
read-too-many-letters = Estas palabras superan el límite de 96 letras distintas. Haz una lista para cada idioma.
read-damaged = Este archivo está dañado, incompleto o protegido. Ábrelo y vuelve a guardarlo, o copia las palabras y pégalas aquí.
read-bad-json = Este JSON tiene un error en la línea { $line }, como una coma de más o un corchete de menos. Corrígelo o pega solo las palabras.
read-picture = Esto es una imagen, y el juego no puede leerla. Casi todos los teléfonos pueden copiar el texto de una foto: hazlo y pégalo aquí.
read-pdf = Esto es un PDF, y el juego no puede leerlo. Ábrelo, selecciona las palabras, cópialas y pégalas aquí.
read-old-or-locked = Es un archivo antiguo de Office (.doc o .ppt) o tiene contraseña. Guárdalo como .xlsx o .docx sin contraseña, o copia las palabras y pégalas aquí.
read-document = El juego no puede leer este tipo de archivo ({ $format }). Ábrelo, copia las palabras y pégalas aquí.
read-media = Es una grabación o un vídeo, y el juego no puede leerlo. Escribe las palabras o pégalas aquí.
read-no-list = Esta página web o archivo XML no tiene ninguna tabla ni lista de palabras. Si ves las palabras al abrirlo, cópialas y pégalas aquí.
skip-prose = parece un comentario junto a la lista
taken-no-clues = No se ha usado ninguna columna para las pistas.
offer-no-clues = No usar pistas
taken-left-out = Se omitieron las filas que parecen ejemplos o comentarios. Filas por revisar: { $rows }.
taken-kept-in = Algunas filas no se parecen a las demás y pueden ser ejemplos o comentarios. Filas por revisar: { $rows }.
offer-left-out = Omitirlas
offer-kept-in = Incluirlas en la lista
taken-block = El archivo tiene varias partes y se muestra la que empieza por «{ $text }».
offer-block = La parte que empieza por «{ $text }»
taken-every-block = Todas las partes del archivo se han leído como una sola lista.
offer-every-block = Todas las partes juntas
read-archive = Es un zip u otro archivo comprimido. Descomprímelo y elige la lista que contiene.
read-unknown = Es un tipo de archivo desconocido, sin ninguna lista que el juego pueda leer. Copia las palabras y pégalas aquí.
skip-no-word = no tiene nada en la columna de palabras
skip-repeats = su palabra ya está en la fila { $row }
skip-title = parece un título
skip-header = da nombre a las columnas
skip-heading = parece el título de un apartado
doubt-garbled = Parece que algunas letras se estropearon antes de que la lista llegara aquí, como en «{ $line }». Corrígelas o vuelve a guardar el original como «CSV UTF-8».
doubt-encoding = El archivo no indica cómo están codificadas sus letras. Si «{ $line }» se ve mal, vuelve a guardarlo como «CSV UTF-8» o pega las palabras.
doubt-sheet = El libro tiene varias hojas y se muestra «{ $name }».
doubt-no-clue = { $count ->
    [one] Una fila sin pista se leyó como palabra, aunque podría ser un título. Revisa la fila { $rows }.
   *[other] Varias filas sin pista se leyeron como palabras, aunque podrían ser títulos. Revisa las filas { $rows }.
}
doubt-joined = { $count ->
    [one] Se añadió un texto suelto a la pista anterior. Revisa la fila { $rows }.
   *[other] Se añadieron textos sueltos a las pistas anteriores. Revisa las filas { $rows }.
}
doubt-not-a-list = Pocas de estas líneas parecen una palabra, o una palabra con su pista. Pon cada palabra en su propia línea, con un guion antes de la pista.
doubt-slashes = Una barra se leyó como separación entre dos entradas. Si solo cambia una palabra de una frase, escribe cada frase completa. Filas por revisar: { $rows }.
doubt-commas = Una palabra con coma se juega como una sola frase. Para jugar cada parte por separado, pon «;» entre ellas. Filas por revisar: { $rows }.
doubt-truths = { $count ->
    [one] Puede que una hoja de cálculo haya convertido una palabra como «verdadero» o «falso» en TRUE o FALSE. Revisa la fila { $rows }.
   *[other] Puede que una hoja de cálculo haya convertido palabras como «verdadero» o «falso» en TRUE o FALSE. Revisa las filas { $rows }.
}
doubt-hidden-rows = { $count ->
    [one] La fila { $rows } está oculta y se omitió.
   *[other] Se omitieron { $count } filas ocultas: { $rows }.
}
doubt-hidden-columns = { $count ->
    [one] Se omitió una columna oculta.
   *[other] Se omitieron { $count } columnas ocultas.
}
doubt-hidden-sheets = { $count ->
    [one] Se omitió una hoja oculta.
   *[other] Se omitieron { $count } hojas ocultas.
}
taken-whole-lines = Cada línea se leyó como una frase.
taken-separator = Las líneas se dividieron por «{ $sign }».
taken-every-cell = Cada elemento se leyó como una palabra.
taken-title = «{ $text }» se tomó como título de la lista.
taken-header = «{ $text }» se tomó como encabezado.
taken-listed = «{ $text }» se leyó como parte de la lista.
taken-words = Las palabras se tomaron de la columna «{ $column }».
taken-clues = Las pistas se tomaron de la columna «{ $column }».
taken-tabs = Las líneas se dividieron por las tabulaciones.
taken-spaces = Las líneas se dividieron por los espacios.
taken-after-word = Cada línea se dividió donde parece terminar su palabra.
taken-rows = Cada fila se leyó como una entrada.
taken-two-lines = La pista de cada palabra se tomó de la línea siguiente.
taken-columns = Cada columna se leyó como una lista de palabras.
taken-side-by-side = Las columnas se leyeron como tablas puestas una junto a otra.
offer-whole-lines = Leer cada línea como una frase
offer-separator = Dividir las líneas por «{ $sign }»
offer-tabs = Dividir las líneas por tabulaciones
offer-spaces = Dividir las líneas por espacios
offer-after-word = Dividir cada línea tras su palabra
offer-rows = Leer cada fila como una entrada
offer-two-lines = Tomar cada pista de la línea siguiente
offer-every-cell = Leer cada elemento como una palabra
offer-columns = Leer cada columna como una lista
offer-side-by-side = Leer como tablas contiguas
offer-title = Usar como título
offer-header = Usar como encabezado
offer-listed = Incluir en la lista
offer-words = Tomar las palabras de «{ $column }»
offer-clues = Tomar las pistas de «{ $column }»

## Learn, for a teacher

column-days = Días de práctica

## Backups and embedding

backed-up-never = Tus listas y resultados solo están en este navegador, que podría borrarlos. Una copia de seguridad los protege, y se puede importar en los «Ajustes» del juego.
backed-up-partly = Tus listas o resultados han cambiado desde tu última copia de seguridad ({ $date }).
backed-up-promised = Tus listas y resultados solo están en este navegador, que se ha comprometido a conservarlos. Una copia de seguridad dura más que este dispositivo, y se importa en los ajustes del juego.
backup-offered = El { $date } se ofreció para descargar una copia de todo tu trabajo. Esta página no puede saber si se guardó: búscala en tus descargas.
backup-offered-earlier = Tus listas o resultados han cambiado desde que se ofreció una copia para descargar, el { $date }.
backup-saved = Todas tus listas y resultados se guardaron en una copia el { $date }.
back-up-now = Hacer una copia ahora
work-at-risk = Este navegador puede borrar tus listas y resultados sin avisar. Guarda una copia en un lugar seguro.
work-unsaved = Parte de tu trabajo no se pudo guardar y se perderá al salir de esta página. Una copia la conserva.
file-offer = Este navegador puede mantener al día un archivo de copia por sí solo, para que tus listas y resultados no dependan de él.
keep-file = Mantener un archivo de copia
decline-file = No, gracias
stop-file = Dejar de actualizar el archivo
resume-file = Actualizar el archivo de copia
file-kept = «{ $file }» se actualiza siempre que esta página está abierta.
file-paused = El navegador necesita tu permiso para volver a actualizar «{ $file }».
file-failed = No se pudo escribir «{ $file }». Puede que se haya movido o que el disco esté lleno.
in-frame = Dentro de la página de otro sitio, el navegador puede desechar tus listas y resultados. En su propia pestaña, esta página tiene un almacenamiento aparte y más seguro: una copia lleva allí tu trabajo.
own-tab = Abrir en su propia pestaña
new-version = Hay una versión nueva.
embed-code = Código para insertar
embed-about = Pégalo en el HTML de tu página o tu curso, y el juego funcionará dentro.
copy-embed-code = Copiar código para insertar

## A lesson as a file

exports = Sin enlace
one-file = Archivo único
one-file-about = Para una carpeta compartida o una memoria USB. Funciona sin conexión.
scorm-package = Paquete SCORM
scorm-package-about = Para Moodle y otras plataformas educativas, que registran la puntuación de cada alumno.
pass-mark = Nota para aprobar
file-language = Idioma de los archivos
scorm-package-without-teams = Para Moodle y otras plataformas educativas. Puntúan a cada alumno por separado, así que se juega sin equipos.
worksheet = Ficha
worksheet-about = Preguntas, pasatiempos y tarjetas para imprimir.
export-working = Creando el archivo…
export-not-fetched = No se creó el archivo, porque no se pudo descargar una parte del juego. Comprueba la conexión, recarga la página y vuelve a intentarlo.
export-too-long = No se creó el archivo, porque las palabras y las pistas superan el límite de 2 MB. Divide la lista.
export-too-many-words = No se creó el paquete, porque una plataforma educativa no puede guardar el progreso de un alumno en más de { $limit } palabras. Divide la lista.
export-not-saved = El navegador no permitió guardar el archivo.
export-lacks-coach = El archivo no lleva el tutor, que no se pudo descargar. Para incluirlo, vuelve a crear el archivo cuando tengas conexión.
export-lacks-descriptions = El archivo no describe sus dibujos a los lectores de pantalla, porque no se pudieron descargar las descripciones. Para incluirlas, vuelve a crear el archivo cuando tengas conexión.
export-needs-script = Esto es un juego de palabras y no funciona en una vista previa. Guarda el archivo y ábrelo en un navegador con JavaScript activado.
export-play-online = Jugar en línea

## A lesson on paper

worksheet-of = Ficha de «{ $list }»
worksheet-questions = Preguntas
worksheet-bank = Banco de palabras
worksheet-answers = Soluciones
worksheet-cards = Tarjetas de palabras
print = Imprimir
worksheet-settings = Cambiar la lección
worksheet-cut-short = Solo se imprimen las primeras { $limit } palabras.
worksheet-no-code = Esta lección es demasiado larga para un código QR, así que la ficha no lo lleva.
worksheet-name = Nombre:
worksheet-task = Escribe cada palabra en sus casillas.
worksheet-scan = Escanea para jugar
look-cover = Mira, tapa, escribe, comprueba
look-cover-task = Mira la palabra y dila. Tápala y escríbela. Luego comprueba.
word-search = Sopa de letras
word-search-task = Busca cada palabra. Están en horizontal, vertical o diagonal, nunca al revés.
word-search-left-out = Se omiten porque no pueden estar una sola vez en la cuadrícula: { $words }.
crossword = Crucigrama
crossword-task = Resuelve las pistas y escribe una letra en cada casilla.
crossword-task-bare = Coloca cada palabra en la cuadrícula. Cuenta antes sus letras.
crossword-left-out = Se omiten porque no se pudieron cruzar con las demás: { $words }.
across = Horizontales
down = Verticales
dictation-script = Guion de dictado
dictation-task = Lee cada línea en voz alta y deja tiempo para escribir la palabra.

## Fitting a lesson to a class

preset-legend = Cómo juegan los alumnos
preset-practice = Práctica
preset-practice-about = Cada alumno juega al ahorcado por su cuenta, con las pistas.
preset-test = Prueba
preset-test-about = Cada palabra se escribe una vez, a partir de su pista. La ortografía debe ser exacta.
preset-class-game = Juego en clase
preset-class-game-about = Modo Fiesta en una pantalla: los equipos juegan por turnos o escriben todos a la vez.
team-count = Número de equipos
team-count-ask = Preguntar al empezar
word-count = Número de palabras
all-words = Todas ({ $count })
order = Orden
order-shuffled = Al azar
order-listed = Como en la lista
accents = Acentos
accents-usual = Lo habitual
accents-strict = Obligatorios
accents-loose = No importan
letter-case = Letras
letter-case-upper = Mayúsculas
letter-case-written = Como están escritas
given-legend = Visible desde el principio
give-first = Primera letra
give-vowels = Vocales
give-article = Artículo (el, le, der)
speak-each-word = Decir cada palabra en voz alta, como un dictado
tools-legend = Los alumnos pueden usar
no-voice-here = Este dispositivo no tiene voz en { $language }.
voices-differ = Un dispositivo sin voz para el idioma muestra la pista escrita.
test-without-clues = Palabras sin pista: { $count }. Se dicen en voz alta. Un dispositivo sin voz las muestra antes, y el resultado lo indica.
shared-clues = Palabras: { $words }. Preguntas: { $questions }. Las palabras con la misma pista son una sola pregunta, y vale cualquiera. Con una pista propia, cada una se pregunta aparte.
long-link = Este enlace tiene { $length } caracteres. Google Classroom y otros no aceptan más de 2000, y es demasiado largo para un código QR. Mejor usa «Archivo único», más abajo.
results-can-be-forged = Quien se lo proponga puede falsificar los resultados, así que úsalos para practicar, no para exámenes.

## Finding, duplicating and combining lists

search-lists = Buscar listas
searching-words = Buscando entre las palabras…
lists-found = { $count ->
    [one] { $count } lista encontrada
   *[other] { $count } listas encontradas
}
list-has-word = Contiene «{ $word }»
more-for-list = Más
duplicate = Duplicar
combine = Combinar
combine-about = Marca las listas que quieras juntar en una nueva. Las originales no cambian.
combine-lists = Combinar { $count ->
    [one] { $count } lista
   *[other] { $count } listas
}
too-few-to-combine = Marca dos listas o más para combinarlas.
languages-differ = «{ $list }» está en { $language } y «{ $other }» está en { $otherlanguage }. Solo se pueden combinar listas del mismo idioma.

## Classes: groups of pupils

class = Clase
classes = Clases
all-classes = Todas
no-class = Sin clase
file-under = Asignar a
add-class = Añadir una clase
edit-class = Editar clase
save-class = Guardar clase
class-name = Nombre de la clase
classes-about = Asigna una lista a una clase desde el botón «Más» de la lista. Cada clase recuerda sus equipos y sus opciones, y «Resultados» muestra quién no ha entregado.
register = Lista de alumnos (opcional)
register-example =
    Ana García
    Rojas Pérez, Mateo
register-about = Escribe un nombre por línea o pega columnas de una hoja de cálculo. La lista de alumnos se queda en este dispositivo y en tus copias de seguridad, y nunca va en un enlace.
role-name = Nombre
role-family-name = Apellido
offer-pupil-a-cell = Leer cada celda como un alumno
offer-pupil-a-line = Leer cada línea como un alumno
remove-register-row = Quitar la fila { $row }
restore-register-row = Recuperar la fila { $row }
register-size = { $count ->
    [one] { $count } alumno
   *[other] { $count } alumnos
}
register-repeats = { $count ->
    [one] Este nombre está repetido y cuenta una sola vez
   *[other] Estos nombres están repetidos y cuentan una sola vez
}: { $names }. Si dos alumnos se llaman igual, añade algo para distinguirlos.
remembered-for-class = Estas opciones se recuerdan para «{ $class }».
class-unsaved = Sin guardar: el almacenamiento está bloqueado o lleno.
class-missing = Esa clase ya no está aquí.
class-draft = Una clase que aún no se ha guardado.
class-deleted = Se eliminó «{ $class }». Sus listas siguen aquí.
class-takes-paper-marks = Las notas de sus pruebas en papel se eliminan con ella.
class-purged = Se borraron de este dispositivo «{ $class }» y su lista de alumnos.
class-needs-name = Ponle un nombre a la clase.
class-name-taken = Ya hay otra clase con este nombre. Ponle uno distinto.
class-long-name = «{ $name }…» supera el límite de 40 caracteres.
class-too-big = La lista de alumnos supera el límite de { $limit } nombres.

## Results: what pupils have handed in

results = Resultados
see-results = Ver resultados
all-results = Todos los resultados
results-of = Resultados: { $list }
results-empty = Aún no hay resultados. Comparte una lista: los alumnos pulsan «Entregar» y te envían un enlace. Ábrelo aquí o pégalo arriba.
results-not-exams = Los resultados se comprueban repitiendo sus jugadas, pero quien se lo proponga puede falsificarlos. Sirven para practicar, no para exámenes. Se quedan en este navegador y van en su copia de seguridad.
results-without-list = La lista de esta lección no está en este dispositivo, así que aquí sus palabras no tienen pistas.
pupils-handed-in = { $count ->
    [0] Nadie ha entregado.
    [one] Ha entregado { $count } alumno.
   *[other] Han entregado { $count } alumnos.
}
class-all-in = En { $class } ya han entregado todos.
class-absent = { $count ->
    [one] { $count } alumno de { $class } no ha entregado
   *[other] { $count } alumnos de { $class } no han entregado
}: { $names }.
not-handed-in = Sin entregar
across-weeks = Semana a semana
export-csv = Exportar CSV
results-file = Resultados de { $list }
link-and-details = Enlace y datos
late = con retraso
other-device = Leer los resultados en otro dispositivo
key-about = Los resultados van sellados y solo tu clave los abre. Abre este enlace en tu otro dispositivo, o escanea su código, para darle la clave. Una copia de seguridad también la incluye, con tus listas y resultados.
key-warning = Quien tenga este enlace puede leer los resultados de tus alumnos. No lo muestres a la clase.
key-added = Este dispositivo ya puede leer los resultados de tus alumnos.
key-not-saved = La clave que abre los resultados no está guardada, porque el almacenamiento de este navegador está bloqueado o lleno. Haz una copia antes de salir de la página, o no podrán leerse.
sealed-result = Un resultado para el profe
sealed-about = Este enlace debe abrirse en el navegador donde el profe puso la tarea. Aquí no se ha entregado. Cópialo y envíaselo al profe.
sealed-for-teacher = ¿Eres el profe? Pégalo allí en Resultados, elige allí «Leer los resultados en otro dispositivo» o importa aquí tu copia.

## Adding results

paste-results = Pega enlaces, un chat o un correo
paste-results-example = Se añaden todos los enlaces de resultados que haya en el texto.
add-results = Añadir resultados
choose-files = Elegir archivos
drop-results = O arrastra archivos a esta página.
scan-codes = Escanear códigos
camera-about = Acerca a la cámara el código de cada resultado. No se guarda ni se envía ninguna imagen.
camera-failed = No se puede usar la cámara. Permítela en este sitio, que necesita una dirección https, o pega los enlaces.
results-added = { $count ->
    [one] Se añadió { $count } resultado.
   *[other] Se añadieron { $count } resultados.
}
results-fuller = { $count ->
    [one] Se actualizó { $count } resultado con más palabras del mismo intento.
   *[other] Se actualizaron { $count } resultados con más palabras de los mismos intentos.
}
results-known = { $count ->
    [one] { $count } resultado ya estaba aquí.
   *[other] { $count } resultados ya estaban aquí.
}
results-not-saved = Estos resultados no están guardados, porque el almacenamiento de este navegador está bloqueado o lleno. Conserva los enlaces.
results-renamed = Nombres corregidos: { $count }.
results-stay-deleted = Resultados que habías eliminado y siguen eliminados: { $count }.
bring-back = Recuperar
results-refused = { $count ->
    [one] No se pudo añadir { $count }, que aparece abajo.
   *[other] No se pudieron añadir { $count }, que aparecen abajo.
}
result-refused = No se cambió nada: { $cause }.
result-refused-at = Omitido ({ $source }): { $cause }.
result-line = línea { $line }
result-sender = «{ $sender }»
fault-cut = el enlace está cortado, así que pídelo de nuevo o pide el archivo
fault-sealed = el resultado solo puede leerse en el navegador donde se puso la tarea, o en otro que tenga su clave
fault-altered = el enlace se alteró o se dañó por el camino, así que pídelo de nuevo
fault-newer = el enlace es de una versión más nueva del juego, así que recarga para actualizarlo y prueba otra vez
fault-impossible = el resultado tiene jugadas que las reglas no permiten, así que fue alterado
fault-too-long = el enlace supera el límite de 64 KB, o de 2 MB descomprimido
fault-no-link = no se encontró ningún enlace de resultado
fault-lesson-link = ese es el enlace de una lección, no el que da «Entregar»
fault-zipped = es un archivo zip o de Office, así que descomprímelo o pega su texto
fault-too-big = supera el límite de 10 MB
fault-unreadable = el navegador no pudo leer el archivo
fault-too-many = el límite es de 1000 archivos, 50 MB, 2000 enlaces o 100 000 palabras a la vez, así que añade el resto por separado

## Who is who

names-to-match = { $count ->
    [one] { $count } nombre
   *[other] { $count } nombres
} por identificar en la lista de alumnos
who-is = ¿Quién es «{ $name }»?
not-on-register = No está en ninguna lista
confirm-pupil = Confirmar
pupil-of-class = { $name } ({ $class })
pupil-namesake = { $name } ({ $number })

## The table of results

results-table = Resultados por alumno y palabra
words-on-show = Palabras mostradas
words-from-to = De la { $first } a la { $last }
column-pupil = Nombre
column-attempt = Intento
column-handed-in = Entrega
column-played = Palabras jugadas
column-size = Palabras
column-misses = Fallos
column-guesses = Jugadas
column-answer = Respuesta
cell-misses = { $count ->
    [one] { $count } fallo
   *[other] { $count } fallos
}
cell-clue = con la pista
cell-coach = con el tutor
cell-seen = vista antes
sign-wrong = Mal
sign-help = Pista o tutor
pupil-score-later = luego { $score }
attempt-number = Intento { $number }
attempt-handed-in = { $score }. Entregado el { $time }.
pupil-given = Letras dadas: { $letters }

## The hardest words

hardest-words = Palabras más difíciles
no-hard-words = Nadie tuvo problemas con ninguna palabra.
hard-not-found = no hallada sin ayuda: { $count } de { $pupils }
hard-wrong = fallos: { $count } de { $pupils }
reteach = Qué repasar
reteach-by-kind = Por tipo de error
times-wrong = Respuestas erróneas: { $count }
habit-replaces = «{ $wrote }» por «{ $right }»
habit-leaves-out = Falta «{ $letters }»
habit-adds = Sobra «{ $letters }»
habit-singles = Letra doble escrita una vez
habit-doubles = Letra duplicada de más

## The mark book

mark-book = Cuaderno de notas
mark-book-about = Cuenta el primer intento: verde desde el 80 %, amarillo desde el 50 %. El total no incluye lo no entregado.
mark-book-empty = Aún no hay notas. Manda una tarea a esta clase o añade una prueba en papel.
mark-book-needs-register = Añade los nombres del alumnado a esta clase.
mark-book-doubts = Faltan notas de «{ $name }» hasta que digas quién es quién.
mark-book-from = Desde
total-of = Total ({ $activity })
class-average = Media de la clase
out-of = Puntuación máxima
no-mark = Sin nota
paper-test = Prueba en papel
add-paper-test = Añadir prueba en papel
paper-test-name = Nombre de la prueba
paper-test-about = Las notas se guardan al escribirlas. Deja vacía la de quien faltó.
paper-test-unsaved = Sin guardar: el almacenamiento está bloqueado o lleno. Exporta el cuaderno de notas para conservarlas.
paper-test-bad-mark = Sin guardar: la nota es un número entero de 0 a { $most }.
paper-test-bad-size = Sin guardar: la puntuación máxima es un número entero de { $least } a { $most }.
reports = Hojas para las familias
report-latest = Se muestran las últimas { $shown } de { $all }. Los totales las incluyen todas.
report-mistakes = Errores repetidos
report-words = Palabras para practicar

## Deleting results

delete-results = Eliminar estos resultados
delete-assignment = Eliminar esta tarea
assignment-deleted = Se eliminó la tarea «{ $name }».
delete-attempt = Eliminar el intento { $number }
results-deleted = { $count ->
    [one] Se eliminó { $count } resultado
   *[other] Se eliminaron { $count } resultados
} de «{ $list }».
deleted-results = Resultados eliminados, que se conservan 30 días
purge-results-warning = Se borrarán todos los resultados eliminados, y no se puede deshacer.
purge-results = Borrarlos

### Pictures. The build serves these apart, when a picture is first shown.

picture-descriptions =
    🐕 Una mascota que ladra y mueve la cola
    🐈 Una mascota que ronronea y maúlla
    🐎 Un animal alto, con crin, que se puede montar
    🐄 Un animal de granja que muge y da leche
    🐖 Un animal de granja rosado que hace oinc
    🐑 Un animal de granja con lana que hace beee
    🐐 Un animal de granja con cuernos y barbita
    🐇 Un animal de orejas largas que da saltitos
    🐁 Un roedor diminuto de cola larga y fina
    🐹 Una mascota pequeña y peluda que guarda comida en las mejillas
    🐿️ Trepa a los árboles, come nueces y tiene la cola muy peluda
    🦔 Un animalito con púas que se hace una bola
    🦇 Es peludo, vuela de noche y duerme cabeza abajo
    🦊 Un animal astuto y rojizo, de orejas puntiagudas
    🐺 Un animal salvaje y gris que aúlla y vive en manada
    🐻 Un animal grande, pardo y peludo al que le encanta la miel
    🦌 Un animal tímido del bosque, con cuernos como ramas
    🐗 Un animal salvaje de pelo duro, con hocico y colmillos
    🐒 Un animal juguetón de cola larga que trepa a los árboles
    🦍 El simio más grande, que se golpea el pecho
    🦁 Un cazador de melena dorada que ruge
    🐅 Un gran felino naranja con rayas negras
    🐆 Un gran felino amarillo con manchas negras
    🦓 Un animal africano con rayas blancas y negras
    🦒 El animal con el cuello más largo
    🐘 Un animal gris y enorme, con trompa
    🦏 Un animal gris y pesado, con un cuerno sobre el hocico
    🦛 Un enorme animal africano que pasa el día en el río
    🐪 Un animal del desierto con joroba
    🦙 Un animal de los Andes, con lana y cuello largo
    🐼 Un animal blanco y negro que come bambú
    🐨 Un animal gris y dormilón que vive en los árboles de Australia
    🦘 Un animal que salta y lleva a su cría en una bolsa
    🐸 Un animal verde del estanque, que salta y croa
    🐊 Un largo reptil de río con grandes mandíbulas
    🐢 Un reptil lento con caparazón
    🦎 Un reptil pequeño y rápido de cuatro patas
    🐍 Un reptil largo y sin patas que sisea
    🐦 Es pequeño, tiene plumas, canta y hace nidos
    🐔 Cacarea en la granja y pone huevos
    🐓 Canta en la granja al amanecer
    🐤 Es suave y amarillo, y acaba de salir del huevo
    🦃 Un ave de granja que hace gluglú y abre la cola en abanico
    🦆 Hace cuac en el estanque
    🦢 Se desliza por el lago, blanco y de cuello largo y curvo
    🕊️ Un ave blanca, símbolo de la paz
    🦅 Una gran ave cazadora de pico curvo que vuela muy alto
    🦉 Tiene ojos grandes y redondos, y ulula de noche
    🦜 Tiene plumas de colores y repite lo que dices
    🦚 Un ave que despliega una enorme cola azul y verde
    🐧 Un ave blanca y negra que nada y camina por el hielo
    🦋 Un insecto con grandes alas de colores
    🐛 Es larga y blanda, come hojas y un día tendrá alas
    🐜 Un insecto diminuto y trabajador que marcha en fila
    🐝 Un insecto a rayas que zumba de flor en flor
    🐞 Un insecto redondo y rojo con puntos negros
    🦗 Un insecto que salta y canta de noche
    🦟 Un insecto delgado que zumba y pica
    🕷️ Tiene ocho patas y teje una tela
    🦂 Tiene pinzas y un aguijón en la cola
    🐌 Va despacio, deja baba y lleva su casa a cuestas
    🐟 Nada con aletas y respira por branquias
    🐋 El animal más grande del océano
    🐬 Un nadador listo y juguetón que salta y silba
    🦈 Un cazador del océano, de aleta puntiaguda y dientes afilados
    🐙 Un animal marino y blando con ocho brazos
    🦑 Un animal marino largo y blando con diez brazos
    🦀 Tiene pinzas y camina de lado
    🦞 Un animal marino largo y rojo, con dos grandes pinzas
    🦐 Un marisco pequeño, curvo y rosado, de antenas largas
    🐚 Una espiral dura y vacía que se encuentra en la playa
    🌊 Agua que sube, se curva y rompe en la orilla
    🏝️ Tierra rodeada de agua por todas partes
    ⚓ Un gancho pesado que sujeta un barco
    🌳 Una planta alta con tronco y ramas
    🌴 Una planta tropical alta, con grandes hojas en la punta
    🍁 Crece en una rama y se cae en otoño
    🌼 La parte de la planta que tiene pétalos
    🌹 Una flor roja y perfumada, con espinas
    🌷 Una flor de primavera en forma de copa, que nace de un bulbo
    🌻 Una flor amarilla muy alta y llena de semillas
    💐 Varias rosas o margaritas atadas para regalar
    🌵 Una planta con espinas, de lugares secos
    🍄 Crece en el bosque y tiene un pie y un sombrero con puntos
    ⛰️ Un pico muy alto y rocoso
    🌋 Un monte que echa lava
    🏜️ Un lugar caluroso, seco y lleno de arena
    🔥 Llamas naranjas que queman
    💧 Una bolita de agua muy pequeña
    ☀️ Brilla en el cielo todo el día
    🌙 Brilla de noche, a veces redonda y a veces fina
    ⭐ Titila de noche y se dibuja con cinco puntas
    ☄️ Una bola de hielo con cola brillante, que viaja por el espacio
    ☁️ Es blanca, parece de algodón y flota en el cielo
    🌧️ Agua que cae del cielo
    ⚡ Un destello en zigzag durante una tormenta
    🌈 Una curva de siete colores en el cielo
    🌪️ Un embudo de aire que gira
    ❄️ Un cristalito de seis puntas que cae en invierno
    ☃️ Una figura blanca y fría con nariz de zanahoria
    🌡️ Indica cuánto frío o calor hace
    🚀 Despega hacia el espacio
    🛰️ Una máquina que da vueltas alrededor de la Tierra
    🍎 Una fruta roja, redonda y crujiente
    🍐 Una fruta verde, estrecha por arriba y ancha por abajo
    🍌 Una fruta amarilla, larga y curva
    🍋 Una fruta amarilla y ácida
    🍊 Un cítrico pequeño y dulce, fácil de pelar
    🍇 Frutas pequeñas y moradas en un racimo
    🍓 Una fruta roja con las semillas por fuera
    🍒 Dos frutas pequeñas y rojas, unidas por el tallo
    🍉 Una fruta enorme y verde, roja por dentro y con semillas negras
    🍈 Una fruta grande, redonda y verde claro, de piel rugosa
    🍍 Una fruta tropical áspera, con una corona de hojas
    🥭 Una fruta tropical jugosa, con una semilla grande y plana
    🥝 Una fruta marrón y peluda, muy verde por dentro
    🥥 Una fruta dura, marrón y peluda, blanca por dentro
    🥑 Una fruta verde y cremosa con la que se hace el guacamole
    🍅 Un fruto rojo y blando con el que se hace el kétchup
    🥔 Crece bajo tierra y se come frita o en puré
    🥕 Una raíz larga y naranja que se come
    🌽 Filas de granos amarillos en una mazorca
    🥒 Una hortaliza verde, larga y fresca, para ensaladas
    🥦 Una verdura que parece un arbolito
    🥜 Frutos secos que crecen bajo tierra, dos en cada cáscara
    🌰 Un fruto marrón y brillante que se asa en invierno
    🍞 Se hace con harina en el horno y se corta en rebanadas
    🥐 Un bollo francés de hojaldre, en forma de media luna
    🧀 Un trozo amarillo con agujeros, hecho de leche
    🥚 Lo pone la gallina
    🥛 Una bebida blanca que da la vaca
    🥩 Un filete rojo y crudo, para asar
    🍚 Granitos blancos en un tazón
    🍝 Tiras de pasta largas y finas
    🍕 Una masa italiana plana, con tomate y queso
    🍔 Carne a la parrilla dentro de un pan redondo
    🥪 Dos rebanadas de pan con relleno en medio
    🥗 Un plato de hojas y verduras crudas
    🧂 Granitos blancos que se echan a la comida
    🎂 Un dulce de cumpleaños con velas encima
    🥧 Una masa redonda que se hornea con relleno
    🍪 Un dulce pequeño, plano y crujiente, hecho al horno
    🍩 Un aro dulce y frito, con glaseado
    🍦 Un dulce muy frío en un cono
    🍫 Una tableta dulce y marrón hecha de cacao
    🍬 Una golosina en un envoltorio retorcido
    🍭 Una espiral de azúcar en un palito
    👁️ Sirve para ver
    👂 Sirve para oír
    👃 Sirve para oler
    👄 Sirve para comer y hablar
    👅 Sirve para saborear y lamer
    🦷 Es duro y blanco, y sirve para morder
    ✋ Tiene cinco dedos, y uno es el pulgar
    🦵 Una extremidad larga con rodilla
    🦶 Tiene un talón y cinco dedos
    🦴 Una pieza del esqueleto
    🧠 Sirve para pensar
    ❤️ Late en tu pecho y es el símbolo del amor
    👶 Alguien tan pequeño que aún no camina ni habla
    👦 Cuando crezca será un hombre
    👧 Cuando crezca será una mujer
    👕 Una prenda de algodón de manga corta
    👖 Pantalones azules de tela resistente
    👗 Una blusa y una falda en una sola pieza
    🧥 Te lo pones sobre la ropa para salir cuando hace frío
    🧣 Una tira larga de lana para el cuello
    🧤 Un par que te calienta los dedos de las manos
    🧦 Un par de prendas suaves para los pies
    👞 Tiene suela y cordones
    👒 Tiene ala y te protege la cabeza del sol
    🧢 Se lleva en la cabeza y tiene visera
    👔 Una tira de tela que se anuda al cuello de la camisa
    👓 Dos cristales con montura, para ver mejor
    💍 Un aro de oro para el dedo
    ⌚ Da la hora en tu muñeca
    👜 Tiene dos asas y sirve para llevar las llaves y el dinero
    ☂️ Lo abres sobre la cabeza para no mojarte
    🚪 La abres para entrar en una habitación
    🔑 La giras en la cerradura
    🛏️ En ella duermes
    🚿 Echa agua desde arriba para que te laves
    🛁 La llenas de agua caliente y te metes dentro
    🚽 Un asiento del baño que tiene cisterna
    🧽 Es blanda, está llena de agujeros y sirve para lavar
    🧹 Sirve para barrer el suelo
    🧺 Es de mimbre, tiene asas y sirve para llevar cosas
    🥄 Sirve para tomar la sopa
    🕯️ Una barra de cera con una llama
    💡 La pieza de vidrio que se enciende en una lámpara
    🔦 La llevas en la mano para alumbrar en la oscuridad
    🔋 Guarda energía para un juguete
    ⏰ Suena por la mañana para sacarte de la cama
    ☎️ Suena cuando alguien te llama
    📺 Una pantalla para ver programas
    📷 Sirve para hacer fotos
    🔨 Una herramienta para golpear clavos
    🔧 Una herramienta para girar tuercas
    🧵 Una hebra fina en un carrete, para coser
    ✉️ Una funda de papel para enviar una carta
    📦 Una caja cerrada con cinta que llega por correo
    📰 Grandes páginas impresas con las noticias del día
    🎒 En ella llevas tus cosas a la espalda
    📖 Tiene páginas para leer
    📓 Tiene páginas en blanco para escribir
    ✏️ Con él escribes, y luego se puede borrar
    🖊️ Sirve para escribir con tinta
    🖌️ Tiene mango y pelos, y se moja en pintura
    🖍️ Una barrita blanda de color para dibujar
    📏 Sirve para medir y trazar líneas rectas
    ✂️ Dos cuchillas unidas para cortar papel
    📎 Un alambre doblado que sujeta papeles
    📅 Muestra los días y los meses
    💼 Es plano, tiene un asa y se lleva a la oficina con documentos
    🗺️ Un dibujo que muestra dónde están los lugares
    🧭 Su aguja señala el norte
    🧮 Un marco con bolitas que se deslizan para contar
    💻 Una máquina con pantalla, para trabajar y jugar
    ⌨️ Filas de botones para escribir
    🖨️ Una máquina que pasa tu trabajo al papel
    🔬 Hace que las cosas diminutas se vean grandes
    🔭 Sirve para mirar los planetas
    🧲 Atrae el hierro
    🚗 Tiene cuatro ruedas y en él viaja una familia
    🚌 Lleva a mucha gente por la calle, de parada en parada
    🚚 Un vehículo grande que lleva mercancías por carretera
    🚑 Lleva a los enfermos al hospital a toda prisa
    🚜 Un vehículo del campo con enormes ruedas traseras
    🏍️ Tiene dos ruedas, usa gasolina y hace mucho ruido
    🚲 Tiene dos ruedas y pedales
    🚆 Lleva a la gente por las vías
    ⛵ El viento lo empuja sobre el agua
    🛶 Un bote estrecho que se mueve a remo
    🚢 Una nave enorme que cruza el océano
    ✈️ Tiene alas y motores, y lleva a la gente por el cielo
    🚁 Vuela con unas aspas que giran encima
    🧳 En ella guardas la ropa para un viaje
    🏠 Un edificio donde vive una familia
    🏫 Un edificio donde aprenden los niños
    🏥 Un edificio donde trabajan médicos y enfermeros
    🏭 Un edificio con chimeneas donde se hacen cosas
    🏟️ Un campo de deportes rodeado de asientos
    🌉 Lleva un camino por encima del agua
    ⛲ Lanza chorros de agua en un parque o una plaza
    ⛺ Un refugio de tela para dormir al aire libre
    ⚽ Una cosa redonda que se patea
    🏀 Un deporte en el que se lanza la pelota a un aro
    🏐 Un deporte de equipo que se juega con las manos sobre una red alta
    ⚾ Un deporte con bate, guante y carreras
    🎾 Un deporte de raqueta con una pelota amarilla
    🏸 Un deporte de raqueta con un volante de plumas
    🎳 Un juego en el que una esfera pesada rueda y derriba diez piezas
    🎿 Dos tablas largas para los pies, para ir por la nieve
    🛷 Te sientas en él para bajar por la nieve
    🛹 Una tabla con cuatro ruedas pequeñas, para hacer trucos
    🏆 Un premio dorado con dos asas
    🏅 Quien gana la lleva al cuello
    🎲 Un cubo con puntos que se lanza en los juegos
    🎈 Lo inflas para una fiesta y puede explotar
    🎁 Una sorpresa envuelta, con un lazo
    🎆 Estallidos y luces de colores en el cielo de noche
    🎸 Se toca rasgueando sus seis cuerdas
    🎻 Se toca con un arco, bajo la barbilla
    🎹 Un instrumento con teclas blancas y negras
    🎺 Un instrumento de metal con tres pistones
    🎷 Un instrumento curvo y dorado que suena en el jazz
    🥁 Se toca golpeándolo con palillos
    🔔 Se balancea y hace din don
    🎤 Un cantante lo usa para sonar más fuerte
    🎧 Te los pones en las orejas para escuchar
    📻 Una caja con antena por la que suenan canciones y voces
    🤴 El hijo de un rey
    👸 La hija de un rey
    👑 La lleva un rey o una reina en la cabeza
    🏰 La casa de piedra de un rey, con torres
    🛡️ Un caballero lo levanta para parar un golpe
    🐉 Un monstruo con escamas que echa fuego por la boca
    🦄 Un caballo mágico con un cuerno en la frente
    🧚 Un ser mágico y diminuto, con alas y varita
    👻 Una figura blanca que asusta en las casas encantadas
    🤖 Una máquina que se mueve como una persona
    🤡 Hace reír en el circo y tiene la nariz roja
