### Hangman in French. Model-translated from en.ftl.

## Why something cannot be played. Each is a clause, which follows a colon.

word-no-letters = il n’y a aucune lettre à deviner
word-too-long = il dépasse la limite de 60 caractères
word-no-alphabet = le jeu a besoin d’un alphabet, et n’en a pas pour { $script ->
    [Orya] l’écriture odia
    [Sinh] l’écriture cingalaise
    [Tibt] l’écriture tibétaine
    [Mymr] l’écriture birmane
    [Khmr] l’écriture khmère
    [Ethi] l’écriture éthiopienne
    [Syrc] l’écriture syriaque
    [Thaa] l’écriture thâna
    [Cher] l’écriture cherokee
    [Cans] le syllabaire autochtone canadien
    [Mong] l’écriture mongole
    [Tfng] l’écriture tifinagh
   *[other] cette écriture
} (« { $letter } »)
word-no-reading = les caractères chinois et les kanjis n’ont pas d’alphabet, il faut donc la lecture de « { $character } » en pinyin ou en kana
pinyin-not-downloaded = Le pinyin de ces caractères n’a pas pu être téléchargé.
answer-in-pinyin = Caractères ou pinyin : ā ou a1
reading-of-characters = Lecture (pinyin ou kana)
entry-long-clue = son indice ou sa note dépasse la limite de 300 caractères
list-too-many = la liste dépasse la limite de 20 000 entrées
list-long-name = le nom dépasse la limite de 40 caractères
list-bad-entry = le mot « { $word } » n’est pas jouable : { $cause }
setup-no-words = il n’y a aucun mot à jouer
setup-bad-word = un mot n’est pas jouable : { $cause }
setup-lives = une manche compte de 1 à 20 vies
setup-boards = une manche compte de 1 à 16 grilles
setup-players = une partie compte de 1 à 40 joueurs
setup-language = le jeu n’a pas d’alphabet pour cette langue
setup-keys = les mots dépassent la limite de 96 lettres différentes
setup-unspellable = un mot contient une lettre qui n’a pas de touche
setup-no-randomness = le système ne permet pas de tirer au hasard

## Picture words

picture-words = Imagier
clues = Indices
clues-translation = Traduction
clues-both = Les deux
clue-language = Langue des indices
clue-picture = Image : { $description }.
clue-picture-undescribed = Une image sans description.
topic-animals = Animaux
topic-birds = Oiseaux
topic-bugs = Petites bêtes
topic-sea = La mer
topic-nature = Plantes et nature
topic-sky = Ciel et météo
topic-fruit = Fruits et légumes
topic-food = Aliments
topic-body = Les gens et le corps
topic-clothes = Vêtements
topic-home = À la maison
topic-school = École et bureau
topic-travel = Voyages et lieux
topic-play = Sports et jeux
topic-music = Musique
topic-stories = Contes

## Why the solver has no answer. Each is a clause, which follows a colon.

solver-error-language = le coach ne connaît pas cette langue
solver-error-asset = le fichier du coach est endommagé
solver-error-sight = aucune partie n’a pu donner cette grille

## Loading. The build writes these into the pages.

title = Le Pendu
description = Le jeu du pendu en Classique, Illimité ou Multijoueur, avec un mot du jour et tes propres listes de mots. Sans compte, sans pub, sans traceur.
skip-to-content = Aller au contenu
loading = Chargement du jeu…
loading-slow = Cela prend beaucoup de temps.
needs-script = Le Pendu a besoin de JavaScript
needs-script-help = Active JavaScript pour cette page, puis recharge-la.
load-failed = Le jeu n’a pas pu être chargé
load-failed-help = Vérifie la connexion. Le Pendu a aussi besoin d’un navigateur avec WebAssembly.
crashed = Il y a eu un problème
crashed-help = Le jeu s’est arrêté. Recharge la page pour reprendre à ton dernier coup.
reload = Recharger

## Punctuation

list-separator = ,{ " " }
sentence = { $text }.
labelled = { $label } : { $text }
word-note = ({ $note })
dated = { $name } · { $date }

## Buttons anywhere

ok = OK
cancel = Annuler
close = Fermer
dismiss = Masquer
try-again = Réessayer
undo = Défaire
start = Commencer
share = Partager
link = Lien
working = Un instant…
more-options = Plus d’options

## The header

new-game = Nouvelle partie
daily-word = Mot du jour
word-lists = Listes de mots
statistics = Statistiques
settings = Réglages
help = Aide
full-screen = Plein écran
interface-language = Langue de l’interface
language-failed = Cette langue n’a pas pu être téléchargée. Vérifie la connexion, puis choisis-la de nouveau.

## Names of choices, players and games

rules-classic = Classique
rules-unlimited = Illimité
rules-party = Multijoueur
about-classic = Trouve le mot avant de perdre toutes tes vies.
about-unlimited = Sans limite de vies : compte tes essais, sur 1 à 16 mots à la fois.
about-party = Chacun son tour. Termine le mot pour marquer.
view-board = Plateau
view-dialogs = Dialogues de la page
view-native = Dialogues du navigateur
picture-gallows = Potence
picture-balloons = Ballons
picture-snowman = Bonhomme de neige
picture-sunset = Coucher de soleil
theme-system = Comme le système
theme-light = Clair : encre sur papier
theme-dark = Sombre : craie sur tableau noir
layout-alphabetical = Ordre ABC
layout-qwerty = QWERTY
layout-azerty = AZERTY
layout-qwertz = QWERTZ
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
computer = Ordinateur
computer-easy = Ordinateur (facile)
computer-medium = Ordinateur (moyen)
computer-hard = Ordinateur (difficile)
player-number = Joueur { $number }
unnamed-list = Mes mots
daily-number = Mot du jour n° { $number }
archive-number = Ancien mot n° { $number }
practice-of = Mots ratés : { $list }
challenge-heading = Défi
evil-game = { $game } · Diabolique
board-number = Grille { $number }

## The table

game = Partie
letters = Lettres
words = Mots
players = Joueurs
standings = Classement final
to-play = à jouer
solved = trouvé
missed = raté
missed-hint = raté, { $hint }
secret-word = Mot secret
guess-field = Propose une lettre
repeat = Répéter l’état de la partie
progress = { $done } sur { $all }
lives-count = { $count ->
    [one] { $count } vie
   *[other] { $count } vies
}
guesses-noun = { $count ->
    [one] essai
   *[other] essais
}
boards-solved = Mots trouvés : { $solved } sur { $all }
picture-stage = { $picture } : { $misses ->
    [one] { $misses } vie perdue
   *[other] { $misses } vies perdues
} sur { $lives }
picture-won = { $picture } : tout finit bien
key-hit = { $letter }, dans le mot
key-miss = { $letter }, pas dans le mot
key-miss-hint = { $letter }, pas dans le mot, { $hint }

## Tools

solve = Résoudre
clue = Indice
coach = Coach
give-up = Abandon
skip = Passer
reveal = Révéler
end-game = Terminer
next-word = Mot suivant
play-again = Rejouer
play-on = Continuer à jouer
play-today = Jouer le mot du jour
recap = Bilan
lesson-recap = Bilan de la leçon
review = Analyse
dodges = Ses esquives
keep-list = Garder cette liste
say-it = Prononcer
continue-in = Continuer en mode
next-in = Partie suivante en mode
next-daily = Prochain mot dans { $time }
whole-word = Mot entier
solve-cost = Cela compte pour un essai, et un mauvais mot est une erreur.
guess = Proposer

## Announcements

blank = vide
space = espace
hyphen = trait d’union
apostrophe = apostrophe
round-letters = { $count ->
    [one] { $count } lettre.
   *[other] { $count } lettres.
}
round-words = { $count ->
    [one] { $count } mot.
   *[other] { $count } mots.
}
guesses-so-far = { $count ->
    [one] { $count } essai
   *[other] { $count } essais
} pour l’instant.
guesses-made = { $count ->
    [one] { $count } essai.
   *[other] { $count } essais.
}
lives-left = Il reste { $count ->
    [one] { $count } vie
   *[other] { $count } vies
}.
turn = À ton tour, { $player }.
score = { $player } { $score }
scores = Scores : { $scores }.
no-misses = Aucune erreur.
misses = Erreurs : { $guesses }.
miss-with-hint = { $guess } ({ $hint })
hint-closer = plus près de { $letter }
hint-both-sides = des deux côtés
played-hit = { $guess }, { $count } fois.
played-word = { $guess }, lettres trouvées : { $count }.
played-miss = { $guess }, pas dans le mot.
played-miss-hint = { $guess }, pas dans le mot, { $hint }.
played-miss-all = { $guess }, dans aucun mot.
played-wrong-word = { $guess }, ce n’est pas le mot.
board-hit = { $count } fois ; { $mask }.
board-solved = { $count } fois ; mot trouvé, { $word }.
board-miss = rien.
board-miss-hint = rien ; { $hint }.
clue-is = Indice : { $clue }
undone = Coup annulé.
fetching = Chargement des mots…
thinking = Le coach réfléchit…
computers-turn = Attends un peu : c’est au tour de l’ordinateur.
advice-by-words = { $count ->
    [1] Essaie { $letter }. Il y a un { $letter } dans le seul mot possible que je connaisse.
   *[other] Essaie { $letter }. Il y a un { $letter } dans { $chance } % des { $count } mots possibles.
}
advice-by-spelling = Essaie { $letter }. Aucun mot que je connais ne convient. D’après l’orthographe, { $letter } a environ { $chance } % de chances.
advice-by-word = Essaie { $letter }. Je ne connais pas cette expression, alors j’y vais mot par mot : { $letter } a environ { $chance } % de chances.
refused-not-a-letter = Essai non valable : tape une seule lettre, de { $first } à { $last }.
refused-already-guessed = Tu as déjà proposé { $letter }.
refused-foreign-word = Mot non valable : une de ses lettres n’est pas sur les touches.
refused-wrong-length = Mot non valable : il n’a pas le bon nombre de lettres.
refused-already-tried = Tu as déjà essayé ce mot.
refused-round-over = Cette manche est terminée.
no-guesses = Tu n’as fait aucun essai : la manche reste ouverte.

## Results

result-won = Tu as gagné !
result-lost = Plus de vies : tu as perdu.
result-round-won = Manche gagnée par { $player } !
result-computer-won = L’ordinateur a trouvé.
result-stumped = Tu as piégé l’ordinateur !
result-revealed = Mot révélé.
result-gave-up = Tu as abandonné après { $count ->
    [one] { $count } essai
   *[other] { $count } essais
}.
result-solved = { $word } en { $guesses ->
    [one] { $guesses } essai
   *[other] { $guesses } essais
}, avec { $misses ->
    [one] { $misses } erreur
   *[other] { $misses } erreurs
}.
result-all-solved = Tout est trouvé en { $count ->
    [one] { $count } essai
   *[other] { $count } essais
}.
result-answer = { $count ->
    [one] Le mot était { $words }.
   *[other] Les mots étaient { $words }.
}
result-clue-used = Avec l’indice.
result-no-clue = Sans indice.
result-coach-used = Avec l’aide du coach.
result-champion = Fin de la partie : victoire pour { $player }, avec { $points ->
    [one] { $points } point
   *[other] { $points } points
} !
result-tie = Fin de la partie : { $count } joueurs à égalité avec { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
share-solved = Le Pendu, mot du jour n° { $number } : trouvé avec { $lives ->
    [one] { $lives } vie restante
   *[other] { $lives } vies restantes
} sur 5.
share-unsolved = Le Pendu, mot du jour n° { $number } : pas trouvé.
share-streak = Cela fait { $count } jours d’affilée.
share-archive = Tiré des archives.
practise = Revoir les mots ratés

## Reviews

board = Grille
verdict-skill = Bien joué
verdict-luck = Chance
verdict-bad-luck = Malchance
verdict-long-shot = Pari risqué
review-summary = Bons choix : { $sound } sur { $all }, avec { $lucky ->
    [one] { $lucky } coup de chance
   *[other] { $lucky } coups de chance
} et { $unlucky ->
    [one] { $unlucky } coup de malchance
   *[other] { $unlucky } coups de malchance
}.
review-hit = { $guess } avait { $chance } % de chances : réussi.
review-missed = { $guess } avait { $chance } % de chances : raté.
review-none-fitted = Le coach ne connaissait aucun mot possible : il a jugé d’après l’orthographe habituelle.
review-words = Mots connus possibles : { $before } avant, { $after } après.
review-agrees = Le coach est d’accord.
review-would-play = Le coach jouerait { $letter } ({ $chance } %).
dodge-summary = Au départ, le jeu avait { $words ->
    [one] { $words } mot
   *[other] { $words } mots
} au choix, et il a esquivé { $times ->
    [one] { $times } fois
   *[other] { $times } fois
}.
dodge-dropped = Il a lâché « { $word } » pour te faire rater, et a gardé { $after ->
    [one] { $after } mot
   *[other] { $after } mots
} sur { $before }.
dodge-kept = Il a gardé { $after ->
    [one] { $after } mot
   *[other] { $after } mots
} sur { $before }.
dodge-cornered = Il était coincé, avec un seul mot restant.

## Dialogs. Programs read the English ones, so their spaces and line breaks must stay as they are.

your-answer = Ta réponse
talk-welcome-classic =
    Bienvenue au jeu du Pendu !
    Essaie de deviner le mot secret, lettre par lettre.
talk-secret-word = Mot secret : { $mask }
talk-letters-guessed = Lettres proposées : { $letters }
talk-next-guess =
    Vies restantes : { $lives }
    Essai suivant :
talk-yes = Oui !
talk-nope = Raté !
talk-hint = Direction : { $hint }.
talk-you-win = BRAVO ! TU AS GAGNÉ !
talk-you-lose = Dommage, tu as perdu. Le mot était : { $word }
talk-welcome-unlimited = Bienvenue au Pendu Illimité ! Fais le moins d’essais possible.
talk-how-many-boards = Combien de grilles veux-tu jouer à la fois ? (de 1 à 16)
talk-bad-boards = Ce n’est pas un nombre entier de 1 à 16.
talk-board = { $number }. { $mask }
talk-board-remark = { $number }. { $mask }   ({ $remark })
talk-found = { $count } fois
talk-found-solved = { $count } fois, mot trouvé
talk-none = rien
talk-guessed = Déjà proposé : { $letters }
talk-guess-a-letter = Propose une lettre :
talk-uncovered = Oui ! { $guess } a dévoilé { $count ->
    [one] { $count } caractère
   *[other] { $count } caractères
}.
talk-not-in-word = { $boards ->
    [1] { $guess } n’est pas dans le mot.
   *[other] { $guess } n’est dans aucun mot.
}
talk-congratulations = Bravo ! Il t’a fallu { $count ->
    [one] { $count } essai
   *[other] { $count } essais
}.
talk-welcome-party = Bienvenue au Pendu Multijoueur ! Termine le mot pour marquer un point.
talk-how-many-players = Combien de joueurs aujourd’hui ?{ " " }
talk-too-many-players = La limite est de 40 joueurs.
talk-name = Nom du joueur { $number } :{ " " }
talk-long-name = Un nom est limité à 40 caractères.
talk-bad-guesses = Erreurs : { $guesses }
talk-your-guess = { $player }, que proposes-tu ?{ " " }
talk-go-again = OUI !! { $guess } est dans le mot. Rejoue.
talk-next-turn = Raté… { $guess } n’est pas dans le mot. À ton tour, { $player }.
talk-wins = VICTOIRE POUR { $player } !!!!
talk-play-again = Veux-tu rejouer (oui/non) ?{ " " }
talk-no = non n
talk-score = Joueur : { $player }{ "\u0009" }{ $score }
talk-farewell = Fin de la partie. À bientôt !

## A new game

rules = Règles
category = Catégorie
level = Niveau
any = Peu importe
lives = Vies
boards = Grilles
view = Affichage
picture = Image
language = Langue
language-in-both = { $own } · { $known }
language-not-found = Aucune langue ne porte ce nom ici.
search = Rechercher
search-in = Rechercher : { $label }
hints = Flèche de direction après une erreur
evil = Diabolique : le mot esquive tes essais
evil-one-board = Un mot diabolique se joue sur une seule grille, car toutes ses esquives portent sur un seul mot.
clues-shown = Toujours montrer les indices
player-names = Joueurs, un par ligne
challenge = Défier un ami
stump = Piéger l’ordinateur
stump-about = Tape le mot que tu veux. L’ordinateur ne le voit pas, et a six vies pour le trouver.
stump-foreign-letter = Ce mot contient une lettre qui n’est pas dans l’alphabet de cette langue. Choisis sa langue, ou un autre mot.
show-word = Montrer le mot
optional-clue = Indice (facultatif)
automatic = Automatique
send-link = Envoyer le lien
cannot-play = Impossible de jouer : { $cause }.
seats-long-name = un nom dépasse la limite de 40 caractères
seats-too-many = la limite de 40 joueurs est dépassée

## Other games

continue = En cours
no-other-games = Tu n’as pas d’autre partie.
finished-games = Terminées
remove = Retirer
resume = Reprendre
open-game = Ouvrir
game-removed = La partie « { $game } » a été retirée.
games-crowded = Tu as plus de 40 parties enregistrées. Retire celles qui ne te servent plus.
see-games = Voir les parties
progress-lesson = Mot { $done } sur { $all }.
progress-round = { $guesses ->
    [one] { $guesses } essai
   *[other] { $guesses } essais
} pour l’instant, et { $blanks ->
    [one] { $blanks } lettre
   *[other] { $blanks } lettres
} à trouver.
lesson-not-started = La partie avec cette liste de mots n’a pas été lancée.
lesson-resumed = Tu reprends cette leçon là où tu l’avais laissée.
start-afresh = Recommencer
list-edited = La liste de cette leçon a été modifiée.
use-new-words = Utiliser les nouveaux mots
list-gone = Les mots de cette liste sont endommagés ou ne sont plus dans ce navigateur. Rouvre son lien ou son fichier.

## Statistics and the daily word

played = Jouées
won = Gagnées
lost = Perdues
streak = Série
best-streak = Record
by-misses = Victoires par nombre d’erreurs
by-guesses = Victoires par nombre d’essais
or-more = { $number }+
daily-about = Un mot par jour, le même pour tout le monde. Cinq vies et aucune aide.
see-today = Voir le résultat du jour
finish-earlier = Finir le mot précédent
leave-daily = Retour à mon autre partie
archive = Archives
archive-about = Les anciens mots ne changent pas ta série.
daily-uncounted = Ne compte pas pour ta série
daily-too-late = Ce mot ne peut plus compter pour ta série. Tu peux quand même le jouer.
day-won = Gagné
day-lost = Perdu
day-played = Joué
archive-day = { $number } · { $result }
earlier = Plus anciens
later = Plus récents

## Settings and data

theme = Thème
layout = Clavier
shortcuts = Raccourcis : toute lettre tapée compte comme un essai
your-data = Tes données
data-about = Tout reste dans ce navigateur. Une sauvegarde permet de tout emporter sur un autre appareil.
export-backup = Exporter une sauvegarde
import-backup = Importer une sauvegarde
reading-backup = Lecture de la sauvegarde…
undo-import = Annuler le dernier import
redo-import = Rétablir l’import annulé
undo-this-import = Annuler l’import
import-dated = La sauvegarde a été importée le { $date }.
these-go = Ceci sera retiré : { $things }.
nothing-goes = Aucun résultat, aucune liste, classe ou partie ne sera retiré.
these-return = Ceci reviendra : { $things }.
can-be-undone = Tu pourras revenir en arrière.
replace-removes = Tout remplacer retirerait : { $things }.
replace-removes-nothing = Tout remplacer ne retirerait aucun résultat, aucune liste, classe ou partie.
count-results = { $count ->
    [one] { $count } résultat
   *[other] { $count } résultats
}
count-lists = { $count ->
    [one] { $count } liste
   *[other] { $count } listes
}
count-classes = { $count ->
    [one] { $count } classe
   *[other] { $count } classes
}
count-games = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
reset-stats = Effacer les statistiques
download-damaged = Télécharger les données endommagées
backup-file = pendu-sauvegarde.json
damaged-file = pendu-donnees-endommagees.txt
restore-adds = La sauvegarde ajoute { $results ->
    [one] { $results } résultat
   *[other] { $results } résultats
} et { $lists ->
    [one] { $lists } liste
   *[other] { $lists } listes
}, et apporte { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}. Tout ce qui est ici est conservé.
restore-adds-nothing = Ce navigateur a déjà tous les résultats, listes et parties de la sauvegarde.
restore-about = « Tout remplacer » ne garde que le contenu de la sauvegarde, réglages compris. Dans les deux cas, tu peux revenir en arrière.
restore-add = Ajouter à ce qui est ici
restore-replace = Tout remplacer
restored = La sauvegarde a été importée.
nothing-restored = La sauvegarde a été importée, mais ne contenait rien de nouveau.
restore-undone = L’import a été annulé.
not-restored = Le stockage de ce navigateur est bloqué ou trop plein. Rien n’a été modifié.
backup-too-big = Une sauvegarde ne peut pas dépasser la limite de 256 Mo. Rien n’a été modifié.
backup-damaged = Ce fichier est endommagé, ou n’est pas une sauvegarde du Pendu. Rien n’a été modifié.
backup-unreadable = Aucune sauvegarde n’a été faite, car le stockage de ce navigateur est illisible pour le moment. Recharge la page et réessaie.
backup-newer = Cette sauvegarde vient d’une version plus récente du jeu. Recharge la page pour le mettre à jour. Rien n’a été modifié.
file-unreadable = Le navigateur n’a pas pu lire ce fichier. Rien n’a été modifié.

## Questions

are-you-sure = Confirmer ?
replace-round-warning = Tu as déjà fait des essais dans cette manche. Si tu en commences une autre, elle comptera comme perdue.
replace-round = Commencer la nouvelle partie
give-up-day-warning = Abandonner le mot du jour met fin à ta série, et c’est définitif.
reset-stats-warning = Cela efface tous les résultats et toutes les séries de cet appareil. Tes listes de mots sont conservées.
leave-unsaved = Une partie du travail n’est pas enregistrée et sera perdue en quittant cette page. Quitter quand même ?

## Notices

storage-unwritable = Le stockage de ce navigateur est bloqué ou plein. Tu peux jouer, mais ta progression ne sera pas enregistrée tant qu’il ne fonctionne pas.
storage-damaged = Des données enregistrées ici étaient endommagées et ont été mises de côté. Le reste n’a pas changé.
storage-newer = Certaines données viennent d’une version plus récente du jeu. Elles restent intactes, donc leurs modifications ne seront pas enregistrées.
storage-not-upgraded = Tes parties et tes listes sont en sécurité, mais n’ont pas encore été ouvertes. Vérifie la connexion.
list-saved = « { $list } » est dans les listes de mots.
list-not-saved = La liste n’a pas pu être enregistrée, car le stockage de ce navigateur est bloqué ou plein. Il faut l’exporter pour la garder.
pack-not-downloaded = Le lot de mots n’a pas pu être chargé. Vérifie la connexion.
pack-cut = Le lot de mots n’a pas pu être chargé : le fichier est incomplet.
pack-damaged = Le lot de mots n’a pas pu être chargé : la ligne { $line } est endommagée.
worker-failed = Un élément du jeu ne s’est pas chargé ou s’est arrêté. Vérifie la connexion, puis réessaie ou recharge la page.
solver-failed = Le coach n’a pas de réponse : { $cause }.
solver-slow = Le coach met longtemps à se charger.
dialogs-blocked = Les dialogues du navigateur semblent bloqués. La manche reste ouverte, quel que soit l’affichage.
update = Mettre à jour
update-ready = Une nouvelle version est prête. Ta partie sera conservée.
update-ready-unsaved = Une nouvelle version est prête, mais ta partie n’est pas enregistrée : tu risques de la perdre en mettant à jour maintenant.
copied = Copié.
copy = Copier
copy-by-hand = Ce navigateur ne peut pas copier tout seul. Texte à sélectionner et à copier

## Links

link-too-long = Ce lien dépasse la limite de 64 Ko.
link-bad-value = Le paramètre « { $key } » de ce lien est inutilisable : { $cause }.
link-damaged = Lien endommagé : un morceau manque ou a changé. Redemande-le.
link-newer = Ce lien est endommagé, ou vient d’une version plus récente. Recharge la page pour mettre le jeu à jour, puis réessaie.
link-inflates = Une fois décompressé, ce lien dépasse la limite de 2 Mo.
value-not-among = il doit prendre l’une des valeurs { $values }
value-not-a-number = ce doit être un nombre entier de 1 à { $most }
value-encoding = son encodage en % est endommagé
value-evil-boards = un mot diabolique se joue sur une seule grille
value-no-pack = cette langue n’a pas de mots intégrés, il faut donc ajouter « words »
value-no-set = le quatuor du jour n’existe qu’en anglais

## Help

help-guessing = Deviner
help-guessing-text = Touche une lettre, ou tape-la. Si elle est dans le mot, elle apparaît partout où elle se trouve. Une lettre déjà essayée, ou autre chose qu’une lettre, ne coûte rien. « Résoudre » te permet de tenter le mot entier.
help-games = Trois jeux
help-games-text = En Classique, chaque erreur coûte une vie. En Illimité, tu ne peux pas perdre : fais le moins d’essais possible, sur 1 à 16 mots à la fois. En Multijoueur, une bonne lettre fait rejouer, une erreur fait passer le tour, et qui termine le mot marque. Une partie que tu quittes t’attend dans « En cours ».
help-hints = Flèches de direction
help-hints-text = Après une erreur, une flèche montre de quel côté de l’alphabet se trouve la lettre du mot la plus proche : ← plus près de A, → plus près de Z, et ↔ à égalité des deux côtés.
help-help = Aides et mot diabolique
help-help-text = « Indice » montre un indice et « Coach » conseille une lettre ; le résultat dit si tu les as utilisés. Un mot diabolique change sans cesse pour t’échapper, mais ne contredit jamais ce qu’il a montré.
help-lists = Tes propres mots
help-lists-text = Dans « Listes de mots », colle ou ouvre les mots de la semaine. Joue-les en leçon, ou partage-les comme devoir. Les élèves appuient sur « Rendre », et leurs liens remplissent la page « Résultats ».
help-keyboard = Clavier et lecteurs d’écran
help-keyboard-text = Les touches des lettres s’atteignent d’une seule tabulation, puis tu passes de l’une à l’autre avec les flèches. Tu peux aussi écrire dans le champ « Propose une lettre ». Le bouton « Répéter » redit tout l’état de la partie. Entrée lance le mot suivant.
help-privacy = Vie privée et crédits
help-privacy-text = Il n’y a ni compte, ni pub, ni traceur, et le jeu fonctionne hors ligne. Les indices et les niveaux intégrés sont écrits par un modèle d’IA, et les langues de l’interface autres que l’anglais sont traduites par un modèle. Les mots de l’imagier viennent du CLDR d’Unicode et sont relus par un modèle. Les dictionnaires viennent de SCOWL, de Kevin Atkinson, de wordfreq, de Robyn Speer, et d’autres sources.

## Learning and homework

listen = Écouter
look-through = Voir les mots
say-word = Prononcer « { $word } »
first-words = Voici les { $shown } premiers sur { $all }.
no-voice = Cet appareil n’a pas de voix pour cette langue ({ $language }) : l’indice écrit est donc affiché.
given-letters = Lettres données : { $letters }.
key-given = { $letter }, lettre donnée
recall-prompt = Écris le mot entier.
recall-check = Vérifier
question-number = Question { $number } sur { $all }
test-about = Tu as un seul essai par mot, et tu verras ta note à la fin.
do-not-know = Je ne sais pas
finish-test = Terminer
look-and-cover = Cet appareil ne peut pas dire le mot. Regarde-le, cache-le, puis écris-le.
cover-word = Cacher et écrire
your-mark = Ta note : { $score }
no-mistakes = Tous les mots étaient justes.
mistakes = Mots à revoir
mistakes-about = Les réécrire ne change pas ta note.
answers-put-away = Tes réponses restent cachées jusqu’à demain, au cas où d’autres utiliseraient cet appareil.
you-wrote = Tu as écrit
right-spelling = Il fallait
type-again = Réécris-le
retyped-right = C’est juste, maintenant.
retyped-wrong = Pas encore. Regarde chaque lettre.
lesson-over = Terminé : { $score }.
score-found = trouvés : { $count } sur { $size }
score-unfinished = { $score } (joués : { $played })
who-is-playing = Qui joue ?
someone-else = Quelqu’un d’autre
next-pupil = Élève suivant
device-pupils = Élèves de cet appareil
correct-name = Corriger mon nom
remove-a-name = Retirer un nom
remove-pupil = Retirer { $name }
remove-pupil-warning = Cela efface « { $name } » de cet appareil, avec tout son travail, même celui qui n’a pas été rendu. C’est définitif.
name-taken = « { $name } » est déjà sur cet appareil. Si c’est quelqu’un d’autre, ajoute ton nom de famille.
no-lesson = Il n’y a pas de leçon ici. Ouvre le lien envoyé par ton professeur.
more-games = Autres jeux du pendu
hand-in = Rendre
your-name = Ton nom
your-result = Ton résultat
name-missing = Écris ton nom, pour que ton prof sache à qui est ce résultat.
hand-in-part = Tu en as joué { $done } sur { $all }. Tu pourras continuer ensuite, et rendre de nouveau ton travail.
hand-in-about = Donne maintenant le lien, le fichier ou le code à ton prof.
hand-in-sealed = Seul ton prof peut le lire.
hand-in-everyone = Rendre pour tous les élèves de cet appareil ({ $count })
hand-in-attempts = Tes autres essais sont aussi envoyés.
hand-in-long = Ce lien est trop long pour certaines applis. Envoie plutôt le fichier.
hand-in-too-much = Cette leçon a trop de mots pour être rendue.
download = Télécharger
homework-file = { $name } - { $list }
homework-file-text = Le Pendu : résultat rendu par { $name } pour « { $list } ». Ouvrez ce lien, ou déposez ce fichier sur la page « Résultats ».
what-is-sent = Ce qui est envoyé
sent-about = { $name }, « { $list } », essai { $attempt }, l’heure du { $date }, un numéro qui te représente et ces mots :
grade-lost = Perdu
grade-right = Juste
grade-found = Trouvé
grade-coached = Avec le coach
mistake-accent = Erreur d’accent
mistake-article = Erreur d’article
mistake-misspelling = Faute d’orthographe
mistake-other-word = Autre mot
mistake-blank = Pas de réponse
grade-passed = Passé
make-revision-list = Créer une liste de révision
revision-list-name = Révision : { $list }

## Learn, saved words and easy reading

preset-learn = Apprendre
preset-learn-about = Cinq minutes par jour, jusqu’à savoir tous les mots.
learn-due = Apprendre : { $count } à revoir
learn-meet = Un nouveau mot
learn-choose = Quel est ce mot ?
learn-match = Qu’est-ce qui va avec ?
learn-article = Quel article ?
learn-find = Trouve le mot
learn-build = Remets dans l’ordre
learn-spell = Écris-le
learn-look = Regarde-le bien
learn-options = Choix
learn-yes = Oui !
learn-well-done = Bravo !
learn-next = Suivant
learn-slip = Pas encore. Essaie autre chose.
learn-miss-accent = Bon mot, mauvais accent
learn-miss-article = Bon mot, mauvais article
learn-miss-spelling = Presque ! Regarde l’orthographe
learn-miss-other = C’est un autre mot
learn-miss-blank = Le voici
learn-you-chose = Tu as choisi
learn-copy = Écris-le une fois. Il reviendra.
learn-stars = Étoiles : { $count } sur 3
score-known = sus : { $count } sur { $size }
learn-nearly = Presque sus : { $count } !
learn-rule = Un mot est su quand tu l’écris bien du premier coup, deux jours différents.
learn-keep-going = Continuer
learn-early = S’entraîner encore
learn-back-tomorrow = Reviens demain.
learn-back-on = Reviens le { $date }.
learn-all-known = Tu sais tous les mots !
learn-help = Tu découvres chaque mot, tu le choisis, le trouves, le remets dans l’ordre et l’écris. Ouvre le même lien chaque jour. Au clavier, 1 à 4 choisissent, les lettres trouvent et assemblent, et Entrée continue.
grade-known = Su
grade-learning = En cours
hand-in-learn = Jusqu’ici, { $score }. Tes jours d’entraînement sont aussi envoyés. Tu pourras rendre de nouveau ton travail.
sent-tries = Tes premiers essais, tels quels : { $count }. Erreurs : { $misses }.
sent-guesses = Tes essais, dans l’ordre. Erreurs : { $misses }.
save-word = Garder le mot
my-words = Mes mots : { $language }
word-saved = Gardé dans « { $list } », pour l’apprendre.
word-not-saved = Le mot n’a pas été gardé : { $cause }.
spacing = Espacement
spacing-usual = Normal
spacing-wide = Plus large
tint = Teinte
tint-none = Aucune
tint-yellow = Jaune
tint-blue = Bleue
tint-green = Verte
tint-pink = Rose

## Setting up a Party

answering = Façon de jouer
answering-turns = Chacun son tour
answering-turns-about = Une seule équipe joue à la fois. Pour toute la classe en même temps, choisis « Tout le monde écrit ».
answering-everyone = Tout le monde écrit
answering-everyone-about = Chaque équipe écrit le mot. Dévoile des lettres pour les aider, appuie sur « Révéler », puis coche celles qui l’ont trouvé.
scoring = Points
scoring-words = Un point par mot
scoring-letters = Un point par lettre
goal = Score à atteindre
no-goal = Aucun
team-lives = Vies communes
no-team-lives = Sans limite
timer = Chrono
no-timer = Désactivé
timer-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
class-to-deal = Élèves de la classe
deal-teams = Former les équipes
deal-teams-again = Refaire les équipes
clear-teams = Retirer les élèves
dealt-teams = Composition des équipes
# How the names of the team colours start, in this language and in English. Commas part the colours, whose order is fixed.
team-colours = rouge red,bleu blue,jaune yellow gold,vert green,mauve purple violet,orange,teal turquoise,rose pink,lime,marron brun brown

## Playing a Party. A $player is a person or a team, so no verb should have to agree with it.

your-turn = À ton tour
found-by = Trouvé par
found-by-nobody = Personne n’a trouvé
banner-write = Tout le monde écrit !
banner-pens-down = Posez les stylos !
banner-tick = Qui a trouvé ?
write-it-down = Chaque équipe écrit le mot.
pens-down = Arrêtez d’écrire.
tick-teams = Coche chaque équipe qui a écrit le mot.
tick-all = Tous ont bon
all-ticked = Toutes les équipes l’ont trouvé.
unticked = Case décochée pour { $player }.
points-for = { $points ->
    [one] { $points } point
   *[other] { $points } points
} pour { $player }.
points-gained = +{ $points }
first-to = But : { $points }
against-picture =
    Mots trouvés : { $found }
    Perdus : { $lost }
result-picture-won = L’image remporte cette manche.
result-shared = Fin de la partie : égalité à { $points ->
    [one] { $points } point
   *[other] { $points } points
} ! En tête ex æquo : { $players }.
points-noun = { $count ->
    [one] point
   *[other] points
}
show-podium = Voir le podium
time-up = Le temps est écoulé.
seconds-left = Encore { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
pause-timer = Mettre le chrono en pause
resume-timer = Relancer le chrono

## Changing the teams during play

edit-teams = Modifier les équipes
team-name = Nom de l’équipe { $number }
team-score = Score de l’équipe { $number }
point-less = Un point de moins pour { $player }
point-more = Un point de plus pour { $player }
add-team = Ajouter une équipe
teams-full = Une partie compte 40 équipes au maximum.
save-teams = Enregistrer
teams-long-name = Rien n’a été modifié : un nom dépasse la limite de 40 caractères.
teams-bad-score = Rien n’a été modifié : un score doit être un nombre entier de 0 à 9999.
teams-changed = Les équipes ont été modifiées.

## Sound

sound = Son
offer-sound = Activer le son

## Labels on the table

repeat-short = Répéter
missed-label = Erreurs
category-label = Catégorie :

## The result card

result = Résultat
trail = Essais dans l’ordre
trail-hit = trouvé
misses-noun = { $count ->
    [one] erreur
   *[other] erreurs
}
streak-noun = { $count ->
    [one] victoire de suite
   *[other] victoires de suite
}
day-streak-noun = { $count ->
    [one] jour de suite
   *[other] jours de suite
}
review-as-good = Le coach n’a pas mieux.
advice-doubt = C’est peut-être un mot que je ne connais pas : environ { $chance } % de chances.
verdict-informed = Flair
verdict-dodged = Esquivé
verdict-elsewhere = Autre grille
all-boards = Toutes les grilles
percent = { $number } %
review-about = Chaque barre montre les chances d’un essai, d’après les lettres visibles.
review-informed = { $guess } : réussi. Les lettres seules donnaient { $chance } %, mais tu en savais plus.
review-dodged = { $guess } était un bon choix, mais ce mot peut changer pour te faire rater.
review-elsewhere = { $guess } a réussi sur une autre grille, et n’est pas jugé ici.
review-by-word = Le coach ne connaît pas cette expression : il a jugé mot par mot.

## Daily words

daily-in = { $name } · { $language }
share-solved-in = Le Pendu, mot du jour n° { $number } ({ $language }) : trouvé avec { $lives ->
    [one] { $lives } vie restante
   *[other] { $lives } vies restantes
} sur 5.
share-unsolved-in = Le Pendu, mot du jour n° { $number } ({ $language }) : pas trouvé.

## Today, and the daily set: four English words with a theme. Par is as in golf, and counts guesses.

today = Aujourd’hui
today-waiting = T’attend
daily-set = Quatuor du jour
set-number = Quatuor n° { $number }
set-about = Quatre mots anglais qui ont un point commun, et cinq vies pour le tout. Le par est le nombre d’essais du solveur, lettre par lettre : trouve le lien et propose des mots entiers pour le battre. Écrits par un modèle, ils se corsent du lundi au dimanche.
set-hint = Qu’ont-ils en commun ?
set-theme = Point commun
play-set = Jouer le quatuor du jour
finish-earlier-set = Finir le quatuor précédent
next-set = Prochain quatuor dans { $time }
give-up-set-warning = Abandonner le quatuor du jour met fin à sa série, et c’est définitif.
set-too-late = Ce quatuor ne compte plus pour ta série. Tu peux encore le jouer.
par-name = Par
par = Par { $par }
par-level = Dans le par.
par-under = { $count } sous le par.
par-over = { $count } au-dessus du par.
par-record = Par ou mieux : { $made } sur { $played }
by-par = Victoires par rapport au par
share-set-solved = Le Pendu, quatuor n° { $number } : { $guesses } essais, par { $par }.
share-set-unsolved = Le Pendu, quatuor n° { $number } : { $solved } sur 4. Le par était de { $par }.
date-range = { $from } – { $to }

## A duel: two friends set each other words by link

duel = Duel
duel-with = Duel contre { $friend }
duel-you = Toi
duel-friend = Adversaire
duel-score = Toi { $own }, { $friend } { $theirs }.
duel-brief = Toi { $own } – { $theirs } { $friend }
duel-about = Chaque mot trouvé vaut un point. Ton lien contient tes essais, le score et ton mot.
duel-to-play = Un mot t’attend.
duel-to-reply = À toi de choisir un mot.
duel-to-wait = C’est à ton adversaire : envoie le lien, puis ouvre celui que tu recevras.
duel-reply = Répondre par un mot
duel-see = Voir le duel
duel-play = Jouer le mot
duel-make-link = Créer le lien
duel-invitation = À ton tour dans notre duel au Pendu ! Score : { $own } pour moi, { $theirs } pour toi.
duel-words = Mots déjà joués
duel-found = Trouvé
duel-not-found = Pas trouvé
duel-removed = Le duel a été retiré.
duel-link-old = Tu as déjà joué le mot de ce lien : le score ne change pas.
duel-link-own = C’est ton propre lien. Envoie-le à ton adversaire.
duel-link-crossed = Ce lien est une deuxième réponse à l’un de tes mots. C’est la première qui compte.
duel-link-differs = Ce duel a aussi été joué sur un autre appareil. Il suit maintenant ce lien, comme chez ton adversaire.
challenge-repeated = Tu as déjà ouvert ce défi.
duel-change = Voir ou modifier ton mot
duel-change-warning = Cela crée un nouveau lien. Si l’ancien a déjà été joué, c’est son mot qui compte.

## Licences

licences = Licences
licences-loading = Chargement des licences…
licences-failed = Les licences n’ont pas pu être chargées. Vérifie la connexion, puis ferme cette section et rouvre-la.

## Inside another site's page

save-by-hand = Enregistrer le fichier
download-doubted = Le jeu est dans une autre page, qui a peut-être bloqué le téléchargement. Si le fichier est arrivé, c’est terminé.
print-blocked = Le jeu est dans une autre page, qui l’empêche d’imprimer. Il faut enregistrer cette copie, puis l’ouvrir et l’imprimer.
save-link-help = Pour l’enregistrer à la main : clic droit ou appui long sur le lien ci-dessous, puis « Enregistrer le lien sous » ou « Télécharger le lien ».
save-text-help = Ou copier ce texte dans un fichier de ce nom
walled-in = Le jeu ne peut pas se charger dans cette page
walled-in-help = Copie cette adresse, et ouvre-la dans un nouvel onglet.

## Old browsers

too-old = Ce navigateur ne peut pas faire fonctionner le Pendu
too-old-help = Le Pendu demande Safari 15.4 (iOS 15.4), Firefox 98, Chrome 99, Edge 99 ou plus récent, avec WebAssembly activé. Mets à jour le navigateur ou l’appareil, ou ouvre cette page sur un autre.

## Playing with no network

offline = Hors ligne
offline-preparing = Enregistrement du jeu pour jouer hors ligne…
offline-ready = Disponible hors ligne. Le jeu s’ouvre maintenant sans connexion dans ce navigateur.
offline-failed = Indisponible hors ligne : certains éléments du jeu n’ont pas pu être téléchargés ou gardés. Vérifie la connexion et l’espace libre.
offline-unavailable = Ici, le jeu a besoin d’une connexion. Pour jouer hors ligne, ouvre-le à une adresse https, dans son propre onglet, hors navigation privée.
offline-retry = Revérifier
ios-install = Safari peut effacer un site que tu n’as pas ouvert depuis une semaine, mais pas une appli de l’écran d’accueil. L’appli est vide au départ : exporte une sauvegarde ici, choisis « Partager » puis « Sur l’écran d’accueil », et importe la sauvegarde dans les Réglages de l’appli.
ios-installed = Cette appli n’a pas les listes, les résultats et les parties de Safari. Pour les récupérer, exporte une sauvegarde depuis les Réglages du jeu dans Safari, et importe-la ici.

## A lesson inside a learning system, such as Moodle

course-recording = Ton score est enregistré pour { $name }.
course-not-recording = Rien n’est enregistré : aucune plateforme de cours ne reçoit ton score. Tu peux quand même jouer.
course-preview = Ceci est un aperçu, qui n’enregistre rien : les questions ne sont donc pas montrées. Entre dans l’activité pour faire le contrôle.
course-recording-closed = Cette partie n’est qu’un entraînement. Elle ne change pas le score enregistré.
course-refused = La plateforme de cours n’a pas pris ton dernier résultat. Vérifie la connexion : il sera renvoyé après le prochain mot, et quand tu partiras.

## Codes and classes

qr-code = Code QR du lien
restore-adds-classes = Elle ajoute ou met aussi à jour { $count ->
    [one] { $count } classe
   *[other] { $count } classes
}.

### The lists page. The build leaves everything from here on out of the playing page.

## Word lists

lists-title = Listes de mots · Le Pendu
back-to-game = Retour au jeu
back-to-lists = Retour aux listes
lists-about = Jouez avec vos propres mots. Ils restent sur cet appareil, sauf si vous les partagez.
lists-empty = Pas encore de liste. Ajoute tes mots, ou prends une liste toute prête ci-dessous.
add-list = Ajouter une liste
edit-list = Modifier la liste
play = Jouer
play-list = Jouer avec « { $list } »
share-list = Partager « { $list } »
edit = Modifier
export = Exporter
delete = Supprimer
list-summary = { $count ->
    [one] { $count } mot
   *[other] { $count } mots
} · { $language }
list-added = Ajoutée le { $date }
list-unsaved = Non enregistrée : le stockage est bloqué ou plein. Exportez cette liste pour la garder.
list-saved-as-copy = Cette liste a été modifiée dans un autre onglet : les deux versions sont conservées. La vôtre est la première « { $list } ».
list-missing = Cette liste n’est plus ici.
list-too-long-to-carry = Cette liste n’a pas pu être enregistrée, et elle est trop longue pour être jouée sans cela.
cannot-save = Impossible d’enregistrer la liste : { $cause }.
deleted-lists = Corbeille (30 derniers jours)
list-deleted = La liste « { $list } » a été supprimée.
delete-for-good = Supprimer définitivement
delete-for-good-warning = « { $list } » va disparaître, sans retour possible.
draft-name = Brouillon : { $list }
draft-mark = Ceci est un brouillon. Il ne sera dans vos listes qu’une fois enregistré.
draft-waiting = Pas encore enregistré comme liste.
draft-of-changes = Modifications qui ne sont pas encore dans la liste.
open-draft = Ouvrir le brouillon
discard = Effacer
draft-discarded = Le brouillon a été effacé.

## Copying picture words

picture-words-about = Copiez une catégorie dans vos listes, puis modifiez-la à votre guise. Les mots viennent d’Unicode et ont été relus par un modèle d’IA, mais par aucun locuteur natif : lisez-les d’abord.
picture-list-name = { $category } ({ $language })
copy-to-lists = Copier dans mes listes

## Patterns: the spelling that a list is about

pattern = Graphie
pattern-about = Les lettres communes aux mots : eau n’importe où, -tion à la fin, in- au début, ou a_e autour d’une lettre. Sépare-les par des virgules.
pattern-found = Marquée dans { $count } sur { $all }.

## The library

ready-lists = Listes prêtes
shelf = Année ou thèmes
shelf-year = Anglais { $year }, { $youngest }–{ $oldest } ans
shelf-topics = Thèmes pour apprendre une langue
school-year = Année { $year }
spelling = Orthographe
spelling-british = Britannique
spelling-american = Américaine
search-library = Chercher par année, graphie ou thème
origin-england = Mots du programme anglais
origin-dolch = Mots de Dolch
add-ready-list = Ajouter
in-your-lists = Dans tes listes
library-credit = Les phrases et les traductions viennent d’un modèle : relis une liste avant de l’utiliser. Mots du programme anglais : Crown copyright, Open Government Licence v3.0. Les mots fréquents sont ceux d’Edward Dolch.
find-words = Trouver des mots
fill-clues = Compléter les indices
fill-clues-about = Ils viennent d’un modèle. Décoche ceux qui visent un autre sens. Tes propres indices restent.
clues-found = Indices trouvés : { $count } sur { $all }.
clues-not-found = Il n’y en a pas pour : { $words }.
clues-none-lacking = Chaque mot a déjà un indice.

## The editor

paste = Saisissez ou collez vos mots, un par ligne
paste-example =
    volcan - une montagne qui crache de la lave
    glacier - un fleuve de glace
choose-file = Choisir un fichier
remove-file = Retirer le fichier
file-kinds = ou déposez-en un ici : Word, Excel, CSV, texte, JSON, Quizlet, Anki, etc.
file-and-text = Les mots de la zone de texte s’ajoutent à ceux du fichier.
reading = Lecture de la liste…
stop-reading = Arrêter la lecture
list-name = Nom de la liste
save-list = Enregistrer
save-and-play = Enregistrer et jouer
sheet = Feuille
part-of-file = Partie
column-number = Colonne { $column }
column-name = Colonne « { $column } »
role-reading = Lecture
role-note = Note
role-topic = Thème
role-ignore = Ignorer
cell-in-row = Colonne { $column }, ligne { $row }
row-doubtful-reading = Pinyin à vérifier : il faut une syllabe par caractère, avec son ton.
played-as = À deviner : { $words }
row-left-out = Ligne écartée : { $cause }.
added-to-list = Ce qui est saisi, collé ou choisi ici s’ajoute à la liste.
none = Aucun
separator = Séparateur
other-separator = Autre séparateur
separator-tab = Tabulation
separator-comma = Virgule
separator-semicolon = Point-virgule
separator-dash = Tiret
separator-colon = Deux-points
list-shape = Disposition
separator-space = Espace
which-language = Dans quelle langue sont ces mots ? Pour l’instant : { $language }.
search-rows = Rechercher dans les lignes
rows-found = { $count ->
    [one] { $count } mot trouvé
   *[other] { $count } mots trouvés
}
show-more-rows = Afficher plus (encore { $count })
skip-table = Passer le tableau
add-row = Ajouter une ligne
swap-columns = Inverser mots et indices
word-in-row = Mot { $row }
clue-in-row = Indice { $row }
reading-in-row = Lecture { $row }
note-in-row = Note { $row }
remove-row = Retirer le mot { $row }
restore-row = Rétablir le mot { $row }
row-problem = Ce mot n’est pas jouable : { $cause }.
row-repeated = Ce mot figure deux fois dans la liste. Seul le premier est gardé.
mend-row = Corriger la ligne { $row }
parts-found = Il y a { $count ->
    [one] { $count } section
   *[other] { $count } sections
} : { $names }
save-parts = Enregistrer en { $count ->
    [one] { $count } liste
   *[other] { $count } listes
}
lists-saved = { $count ->
    [one] { $count } liste est
   *[other] { $count } listes sont
} dans vos listes de mots.
word = Mot
preview = Aperçu
found-words = { $count ->
    [one] { $count } mot
   *[other] { $count } mots
}
found-words-and-skipped = { $count ->
    [one] { $count } mot
   *[other] { $count } mots
}, { $skipped ->
    [one] { $skipped } ligne ignorée
   *[other] { $skipped } lignes ignorées
}

## Sharing

copy-link = Copier le lien
share-about = Le lien contient les mots eux-mêmes. Il suffit de l’ouvrir pour jouer.
assignment-name = Nom du devoir
due-date = À rendre le (facultatif)
due-on = à rendre le { $date }
words-set = Mots donnés : { $count } sur { $all }.
first-word = Du mot
last-word = Au mot
another-sample = Tirer d’autres mots
set-before = Devoirs déjà donnés avec cette liste
collect-about = Chaque élève rend un lien que personne d’autre que vous ne peut lire. Le plus simple : créez un formulaire à une question, faites-y coller le lien, puis déposez son fichier CSV sur Résultats.
no-qr = Cette liste est trop longue pour un code QR. Envoyez le lien, ou utilisez « Fichier unique ».
no-link = Cette liste est trop longue pour un lien, limité à 64 Ko. Utilisez plutôt « Fichier unique ».
download-list = Télécharger le fichier
challenge-about = Tape un mot à faire deviner, ici ou par lien. On peut répondre à ton lien par un mot pour toi, et c’est le début d’un duel.
play-here = Jouer sur cet appareil

## Reading a list

read-empty = Cette liste est vide. Saisissez ou collez des mots, un par ligne, ou choisissez un autre fichier.
read-too-big = Ce fichier dépasse la limite de 10 Mo. Copiez seulement les mots et les indices, et collez-les ici.
read-too-many = Cette liste dépasse la limite de 20 000 entrées. Divisez-la en listes plus courtes.
read-long-line = La ligne { $line } dépasse la limite de 500 Ko. Mettez un seul mot par ligne, de 60 caractères au plus.
read-inflates = Une fois décompressé, ce fichier dépasse la limite de 32 Mo ou de 400 000 cellules. Copiez seulement les mots et les indices, et collez-les ici.
read-too-many-letters = Ces mots dépassent la limite de 96 lettres différentes. Faites une liste par langue.
read-damaged = Ce fichier est endommagé, incomplet ou verrouillé. Ouvrez-le et réenregistrez-le, ou copiez les mots et collez-les ici.
read-bad-json = Ce JSON contient une erreur à la ligne { $line }, comme une virgule en trop ou un crochet manquant. Corrigez-la, ou collez seulement les mots.
read-picture = C’est une image, que le jeu ne sait pas lire. La plupart des téléphones peuvent copier le texte d’une photo : faites-le, puis collez-le ici.
read-pdf = C’est un PDF, que le jeu ne sait pas lire. Ouvrez-le, sélectionnez les mots, copiez-les et collez-les ici.
read-old-or-locked = C’est un ancien fichier Office (.doc ou .ppt), ou un fichier protégé par mot de passe. Enregistrez-le en .xlsx ou .docx sans mot de passe, ou copiez les mots et collez-les ici.
read-document = Le jeu ne sait pas lire ce type de fichier ({ $format }). Ouvrez-le, copiez les mots et collez-les ici.
read-media = C’est un enregistrement ou une vidéo, que le jeu ne sait pas lire. Tapez les mots, ou collez-les ici.
read-no-list = Cette page web ou ce fichier XML ne contient ni tableau ni liste de mots. Si vous voyez les mots en l’ouvrant, copiez-les et collez-les ici.
skip-prose = elle ressemble à une remarque à côté de la liste
taken-no-clues = Aucune colonne n’a été prise pour les indices.
offer-no-clues = Ne pas utiliser d’indices
taken-left-out = Les lignes qui ressemblent à des exemples ou à des remarques ont été écartées. Lignes à vérifier : { $rows }.
taken-kept-in = Certaines lignes diffèrent des autres et sont peut-être des exemples ou des remarques. Lignes à vérifier : { $rows }.
offer-left-out = Les écarter
offer-kept-in = Les mettre dans la liste
taken-block = Le fichier a plusieurs parties, et c’est celle qui commence par « { $text } » qui est affichée.
offer-block = La partie qui commence par « { $text } »
taken-every-block = Toutes les parties du fichier ont été lues comme une seule liste.
offer-every-block = Toutes les parties ensemble
read-archive = C’est une archive zip ou un autre fichier compressé. Décompressez-le, et choisissez la liste qu’il contient.
read-unknown = Ce type de fichier est inconnu, et le jeu n’y trouve aucune liste lisible. Copiez les mots et collez-les ici.
skip-no-word = elle n’a rien dans la colonne des mots
skip-repeats = son mot est déjà à la ligne { $row }
skip-title = elle ressemble à un titre
skip-header = elle nomme les colonnes
skip-heading = elle ressemble à un intertitre
doubt-garbled = Des lettres semblent avoir été altérées avant l’arrivée de la liste, comme dans « { $line } ». Corrigez-les, ou réenregistrez l’original en « CSV UTF-8 ».
doubt-encoding = Le fichier n’indique pas l’encodage de ses lettres. Si « { $line } » semble incorrect, réenregistrez-le en « CSV UTF-8 », ou collez les mots.
doubt-sheet = Le classeur a plusieurs feuilles, et c’est « { $name } » qui est affichée.
doubt-no-clue = { $count ->
    [one] Une ligne sans indice a été lue comme un mot, mais c’est peut-être un intertitre. Vérifiez la ligne { $rows }.
   *[other] Des lignes sans indice ont été lues comme des mots, mais ce sont peut-être des intertitres. Vérifiez les lignes { $rows }.
}
doubt-joined = Du texte isolé a été ajouté à l’indice qui le précède. Vérifiez { $count ->
    [one] la ligne
   *[other] les lignes
} { $rows }.
doubt-not-a-list = Peu de ces lignes ressemblent à un mot, ou à un mot suivi de son indice. Mettez un seul mot par ligne, avec un tiret avant l’indice éventuel.
doubt-slashes = Une barre oblique a été lue comme séparant deux entrées. Si elle ne fait varier qu’un mot d’une expression, écrivez chaque expression en entier. Lignes à vérifier : { $rows }.
doubt-commas = Un mot qui contient une virgule se joue comme une seule expression. Pour jouer chaque partie à part, séparez-les par « ; ». Lignes à vérifier : { $rows }.
doubt-truths = { $count ->
    [one] Un tableur a peut-être changé un mot comme « vrai » ou « falsch » en TRUE ou FALSE. Vérifiez la ligne { $rows }.
   *[other] Un tableur a peut-être changé des mots comme « vrai » ou « falsch » en TRUE ou FALSE. Vérifiez les lignes { $rows }.
}
doubt-hidden-rows = { $count ->
    [one] La ligne { $rows } est masquée et a été ignorée.
   *[other] { $count } lignes masquées ont été ignorées : { $rows }.
}
doubt-hidden-columns = { $count ->
    [one] Une colonne masquée a été ignorée.
   *[other] { $count } colonnes masquées ont été ignorées.
}
doubt-hidden-sheets = { $count ->
    [one] Une feuille masquée a été ignorée.
   *[other] { $count } feuilles masquées ont été ignorées.
}
taken-whole-lines = Chaque ligne a été lue comme une seule expression.
taken-separator = Les lignes ont été coupées à « { $sign } ».
taken-every-cell = Chaque élément a été lu comme un mot.
taken-title = « { $text } » a été pris comme titre de la liste.
taken-header = « { $text } » a été pris comme en-tête.
taken-listed = « { $text } » a été lu comme un élément de la liste.
taken-words = Les mots ont été pris dans la colonne « { $column } ».
taken-clues = Les indices ont été pris dans la colonne « { $column } ».
taken-tabs = Les lignes ont été coupées aux tabulations.
taken-spaces = Les lignes ont été coupées aux espaces.
taken-after-word = Chaque ligne a été coupée là où son mot semble finir.
taken-rows = Chaque ligne a été lue comme une entrée.
taken-two-lines = L’indice de chaque mot a été pris à la ligne suivante.
taken-columns = Chaque colonne a été lue comme une liste de mots.
taken-side-by-side = Les colonnes ont été lues comme des tableaux côte à côte.
offer-whole-lines = Lire une expression par ligne
offer-separator = Couper les lignes à « { $sign } »
offer-tabs = Couper les lignes aux tabulations
offer-spaces = Couper les lignes aux espaces
offer-after-word = Couper chaque ligne après son mot
offer-rows = Lire une entrée par ligne
offer-two-lines = Prendre l’indice à la ligne suivante
offer-every-cell = Lire un mot par élément
offer-columns = Lire une liste par colonne
offer-side-by-side = Lire des tableaux côte à côte
offer-title = En faire le titre
offer-header = En faire l’en-tête
offer-listed = Le mettre dans la liste
offer-words = Prendre les mots dans « { $column } »
offer-clues = Prendre les indices dans « { $column } »

## Learn, for a teacher

column-days = Jours d’entraînement

## Backups and embedding

backed-up-never = Vos listes et résultats ne sont que dans ce navigateur, qui peut les effacer. Une sauvegarde les met à l’abri, et s’importe depuis les Réglages du jeu.
backed-up-partly = Vos listes ou résultats ont changé depuis votre dernière sauvegarde ({ $date }).
backed-up-promised = Vos listes et résultats ne sont que dans ce navigateur, qui s’est engagé à les garder. Une sauvegarde survit aussi à cet appareil, et s’importe dans les réglages du jeu.
backup-offered = Une sauvegarde de tout votre travail a été proposée au téléchargement le { $date }. Cette page ne peut pas savoir si elle a été enregistrée : cherchez-la dans vos téléchargements.
backup-offered-earlier = Vos listes ou résultats ont changé depuis qu’une sauvegarde a été proposée au téléchargement, le { $date }.
backup-saved = Toutes vos listes et tous vos résultats ont été sauvegardés le { $date }.
back-up-now = Sauvegarder maintenant
work-at-risk = Ce navigateur peut effacer vos listes et résultats sans prévenir. Enregistrez une sauvegarde et gardez-la en lieu sûr.
work-unsaved = Une partie de votre travail n’a pas pu être enregistrée et sera perdue en quittant cette page. Une sauvegarde la conserve.
file-offer = Ce navigateur peut tenir à jour un fichier de sauvegarde tout seul, pour que vos listes et résultats lui survivent.
keep-file = Tenir un fichier de sauvegarde
decline-file = Non merci
stop-file = Ne plus mettre le fichier à jour
resume-file = Mettre à jour la sauvegarde
file-kept = « { $file } » est mis à jour chaque fois que cette page est ouverte.
file-paused = Le navigateur a besoin de votre autorisation pour mettre de nouveau à jour « { $file } ».
file-failed = Impossible d’écrire « { $file } ». Le fichier a peut-être été déplacé, ou le disque est plein.
in-frame = Dans la page d’un autre site, le navigateur peut effacer vos listes et résultats. Dans son propre onglet, cette page a un stockage distinct et plus sûr : une sauvegarde y emporte votre travail.
own-tab = Ouvrir dans son propre onglet
new-version = Une nouvelle version est prête.
embed-code = Code d’intégration
embed-about = Collez ceci dans le HTML de votre page ou de votre cours, et le jeu s’y affichera.
copy-embed-code = Copier le code d’intégration

## A lesson as a file

exports = Sans lien
one-file = Fichier unique
one-file-about = Pour un dossier partagé ou une clé USB. Il se joue sans réseau.
scorm-package = Paquet SCORM
scorm-package-about = Pour Moodle et les autres plateformes de cours, qui enregistrent le score de chaque élève.
pass-mark = Seuil de réussite
file-language = Langue des fichiers
scorm-package-without-teams = Pour Moodle et les autres plateformes de cours. Elles notent un élève à la fois : on y joue donc sans équipes.
worksheet = Fiche d’exercices
worksheet-about = Des questions, des jeux et des étiquettes à imprimer.
export-working = Création du fichier…
export-not-fetched = Le fichier n’a pas été créé, car un élément du jeu n’a pas pu être téléchargé. Vérifiez la connexion, rechargez la page et réessayez.
export-too-long = Le fichier n’a pas été créé, car les mots et les indices dépassent la limite de 2 Mo. Divisez la liste.
export-too-many-words = Le paquet n’a pas été créé, car une plateforme de cours ne peut pas retenir la progression d’un élève au-delà de { $limit } mots. Divisez la liste.
export-not-saved = Le navigateur a refusé d’enregistrer le fichier.
export-lacks-coach = Le fichier ne contient pas le coach, qui n’a pas pu être téléchargé. Pour l’inclure, recréez le fichier une fois en ligne.
export-lacks-descriptions = Le fichier ne décrit pas ses images aux lecteurs d’écran, car les descriptions n’ont pas pu être téléchargées. Pour les inclure, recréez le fichier une fois en ligne.
export-needs-script = Ceci est un jeu de lettres, qui ne fonctionne pas dans un aperçu. Enregistre le fichier, puis ouvre-le dans un navigateur avec JavaScript activé.
export-play-online = Jouer plutôt en ligne

## A lesson on paper

worksheet-of = Fiche d’exercices : { $list }
worksheet-questions = Questions
worksheet-bank = Banque de mots
worksheet-answers = Corrigé
worksheet-cards = Étiquettes-mots
print = Imprimer
worksheet-settings = Modifier la leçon
worksheet-cut-short = Seuls les { $limit } premiers mots sont imprimés.
worksheet-no-code = Cette leçon est trop longue pour un code QR : la fiche n’en a donc pas.
worksheet-name = Prénom :
worksheet-task = Écris chaque mot dans ses cases.
worksheet-scan = Scanne pour jouer
look-cover = Regarde, cache, écris, vérifie
look-cover-task = Regarde le mot et dis-le. Cache-le et écris-le. Puis vérifie.
word-search = Mots mêlés
word-search-task = Trouve chaque mot. Ils sont écrits en ligne, en colonne ou en diagonale, jamais à l’envers.
word-search-left-out = Omis, car ils ne peuvent pas figurer une seule fois dans la grille : { $words }.
crossword = Mots croisés
crossword-task = Trouve les mots et écris une lettre par case.
crossword-task-bare = Place chaque mot dans la grille. Compte d’abord ses lettres.
crossword-left-out = Omis, car ils n’ont pas pu être croisés avec les autres : { $words }.
across = Horizontalement
down = Verticalement
dictation-script = Texte de dictée
dictation-task = Lis chaque ligne à voix haute et laisse le temps d’écrire le mot.

## Fitting a lesson to a class

preset-legend = Comment jouent les élèves
preset-practice = Entraînement
preset-practice-about = Chaque élève joue au pendu de son côté, avec les indices.
preset-test = Contrôle
preset-test-about = Chaque mot est tapé une seule fois, d’après son indice. L’orthographe doit être exacte.
preset-class-game = Jeu en classe
preset-class-game-about = Mode Multijoueur sur un seul écran : les équipes jouent à tour de rôle, ou toutes par écrit.
team-count = Nombre d’équipes
team-count-ask = Demander au début
word-count = Nombre de mots
all-words = Tous ({ $count })
order = Ordre
order-shuffled = Aléatoire
order-listed = Comme dans la liste
accents = Accents
accents-usual = Comme d’habitude
accents-strict = Exigés
accents-loose = Sans importance
letter-case = Lettres
letter-case-upper = Majuscules
letter-case-written = Telles qu’écrites
given-legend = Affiché dès le début
give-first = Première lettre
give-vowels = Voyelles
give-article = Article (le, el, der)
speak-each-word = Prononcer chaque mot, comme en dictée
tools-legend = Les élèves peuvent utiliser
no-voice-here = Cet appareil n’a pas de voix pour cette langue ({ $language }).
voices-differ = Un appareil sans voix pour cette langue affiche l’indice écrit à la place.
test-without-clues = Mots sans indice : { $count }. Ils sont dictés. Un appareil sans voix les montre d’abord, et le résultat l’indique.
shared-clues = Mots : { $words }. Questions : { $questions }. Les mots qui ont le même indice font une seule question, et chacun est juste. Avec son propre indice, chaque mot est demandé à part.
long-link = Ce lien compte { $length } caractères. Google Classroom et d’autres n’en acceptent pas plus de 2 000, et il est trop long pour un code QR. Envoyez plutôt le « Fichier unique », ci-dessous.
results-can-be-forged = Un élève déterminé peut falsifier ses résultats : utilisez-les pour l’entraînement, pas pour les examens.

## Finding, duplicating and combining lists

search-lists = Rechercher une liste
searching-words = Recherche dans les mots…
lists-found = { $count ->
    [one] { $count } liste trouvée
   *[other] { $count } listes trouvées
}
list-has-word = Contient « { $word } »
more-for-list = Plus
duplicate = Dupliquer
combine = Combiner
combine-about = Cochez les listes à réunir dans une nouvelle. Elles restent inchangées.
combine-lists = Combiner { $count ->
    [one] { $count } liste
   *[other] { $count } listes
}
too-few-to-combine = Cochez au moins deux listes pour les combiner.
languages-differ = « { $list } » ({ $language }) et « { $other } » ({ $otherlanguage }) ne sont pas dans la même langue. Seules des listes d’une même langue peuvent être combinées.

## Classes: groups of pupils

class = Classe
classes = Classes
all-classes = Toutes
no-class = Aucune classe
file-under = Ranger dans
add-class = Ajouter une classe
edit-class = Modifier la classe
save-class = Enregistrer la classe
class-name = Nom de la classe
classes-about = Rangez une liste dans une classe depuis son menu « Plus ». Chaque classe retient ses équipes et ses choix, et « Résultats » montre qui n’a pas rendu son travail.
register = Liste d’appel (facultative)
register-example =
    Léa Martin
    Diallo, Hugo
register-about = Saisissez un nom par ligne, ou collez des colonnes d’un tableur. La liste d’appel reste sur cet appareil et dans vos sauvegardes, et ne figure jamais dans un lien.
role-name = Prénom ou nom complet
role-family-name = Nom de famille
offer-pupil-a-cell = Lire chaque cellule comme un élève
offer-pupil-a-line = Lire chaque ligne comme un élève
remove-register-row = Retirer la ligne { $row }
restore-register-row = Rétablir la ligne { $row }
register-size = { $count ->
    [one] { $count } élève
   *[other] { $count } élèves
}
register-repeats = { $count ->
    [one] Ce nom figure plusieurs fois, et ne compte qu’une fois : { $names }. Si deux élèves le portent, ajoutez de quoi les distinguer.
   *[other] Ces noms figurent plusieurs fois, et ne comptent qu’une fois : { $names }. Si deux élèves portent le même, ajoutez de quoi les distinguer.
}
remembered-for-class = Ces choix sont retenus pour « { $class } ».
class-unsaved = Non enregistrée : le stockage est bloqué ou plein.
class-missing = Cette classe n’est plus ici.
class-draft = Une classe pas encore enregistrée.
class-deleted = La classe « { $class } » a été supprimée. Ses listes sont toujours là.
class-takes-paper-marks = Les notes de ses contrôles sur papier sont supprimées avec elle.
class-purged = La classe « { $class } » et sa liste d’appel ont été retirées de cet appareil.
class-needs-name = Donnez un nom à la classe.
class-name-taken = Une autre classe porte ce nom. Choisissez-en un autre.
class-long-name = « { $name }… » dépasse la limite de 40 caractères.
class-too-big = La liste d’appel dépasse la limite de { $limit } élèves.

## Results: what pupils have handed in

results = Résultats
see-results = Voir les résultats
all-results = Tous les résultats
results-of = Résultats : { $list }
results-empty = Aucun résultat pour l’instant. Partagez une liste : les élèves appuient sur « Rendre » et vous envoient un lien. Ouvrez-le ici, ou collez-le ci-dessus.
results-not-exams = Les résultats sont vérifiés en rejouant leurs coups, mais un élève déterminé peut en falsifier un. Ils servent à l’entraînement, pas aux examens. Ils restent dans ce navigateur et figurent dans sa sauvegarde.
results-without-list = La liste de cette leçon n’est pas sur cet appareil : ses mots n’ont donc pas d’indices ici.
pupils-handed-in = { $count ->
    [0] Personne n’a rendu son travail.
    [one] { $count } élève a rendu son travail.
   *[other] { $count } élèves ont rendu leur travail.
}
class-all-in = Toute la classe { $class } a rendu son travail.
class-absent = { $count ->
    [one] { $count } élève de la classe { $class } n’a pas rendu son travail : { $names }.
   *[other] { $count } élèves de la classe { $class } n’ont pas rendu leur travail : { $names }.
}
not-handed-in = Non rendu
across-weeks = Au fil des semaines
export-csv = Exporter en CSV
results-file = Résultats - { $list }
link-and-details = Lien et détails
late = en retard
other-device = Lire les résultats sur un autre appareil
key-about = Les résultats sont scellés, et seule votre clé les ouvre. Ouvrez ce lien sur votre autre appareil, ou scannez son code, pour lui donner la clé. Une sauvegarde la contient aussi, avec vos listes et vos résultats.
key-warning = Quiconque a ce lien peut lire les résultats de vos élèves. Ne le montrez pas à la classe.
key-added = Cet appareil peut maintenant lire les résultats de vos élèves.
key-not-saved = La clé qui ouvre les résultats n’est pas enregistrée, car le stockage de ce navigateur est bloqué ou plein. Faites une sauvegarde avant de quitter la page, sinon ils seront illisibles.
sealed-result = Un résultat pour le prof
sealed-about = Ce lien doit être ouvert dans le navigateur où le prof a donné le devoir. Il n’a pas été rendu ici. Copie-le et envoie-le au prof.
sealed-for-teacher = C’est vous qui enseignez ? Collez-le là-bas dans Résultats, choisissez-y « Lire les résultats sur un autre appareil », ou importez ici votre sauvegarde.

## Adding results

paste-results = Collez des liens, une discussion ou un e-mail
paste-results-example = Chaque lien de résultat présent dans le texte est ajouté.
add-results = Ajouter
choose-files = Choisir des fichiers
drop-results = Ou déposez des fichiers sur cette page.
scan-codes = Scanner des codes
camera-about = Présentez le code de chaque résultat à la caméra. Aucune image n’est gardée ni envoyée.
camera-failed = La caméra est inutilisable. Autorisez-la pour ce site, qui doit avoir une adresse https, ou collez les liens.
results-added = { $count ->
    [one] { $count } résultat a été ajouté.
   *[other] { $count } résultats ont été ajoutés.
}
results-fuller = { $count ->
    [one] { $count } résultat a été mis à jour : la tentative a été poursuivie.
   *[other] { $count } résultats ont été mis à jour : les tentatives ont été poursuivies.
}
results-known = { $count ->
    [one] { $count } résultat était
   *[other] { $count } résultats étaient
} déjà là.
results-not-saved = Ces résultats ne sont pas enregistrés, car le stockage de ce navigateur est bloqué ou plein. Gardez les liens.
results-renamed = Noms corrigés : { $count }.
results-stay-deleted = Résultats que vous aviez supprimés, et qui le restent : { $count }.
bring-back = Rétablir
results-refused = { $count ->
    [one] { $count } n’a pas pu être accepté, et figure ci-dessous.
   *[other] { $count } n’ont pas pu être acceptés, et figurent ci-dessous.
}
result-refused = Rien n’a été modifié : { $cause }.
result-refused-at = Écarté ({ $source }) : { $cause }.
result-line = ligne { $line }
result-sender = « { $sender } »
fault-cut = le lien est tronqué ; redemandez-le, ou demandez le fichier
fault-sealed = le résultat n’est lisible que dans le navigateur où le devoir a été donné, ou dans un autre qui a sa clé
fault-altered = le lien a été modifié ou endommagé en route ; redemandez-le
fault-newer = le lien vient d’une version plus récente du jeu ; rechargez la page pour le mettre à jour, puis réessayez
fault-impossible = le résultat contient des coups interdits par les règles ; il a donc été modifié
fault-too-long = le lien dépasse la limite de 64 Ko, ou de 2 Mo une fois décompressé
fault-no-link = aucun lien de résultat n’a été trouvé
fault-lesson-link = c’est le lien d’une leçon, pas celui que donne « Rendre »
fault-zipped = c’est un fichier zip ou Office ; décompressez-le ou collez son texte
fault-too-big = la limite de 10 Mo est dépassée
fault-unreadable = le navigateur n’a pas pu lire le fichier
fault-too-many = la limite est de 1 000 fichiers, 50 Mo, 2 000 liens ou 100 000 mots à la fois ; ajoutez le reste séparément

## Who is who

names-to-match = { $count ->
    [one] { $count } nom
   *[other] { $count } noms
} à associer à la liste d’appel
who-is = Qui est « { $name } » ?
not-on-register = Sur aucune liste d’appel
confirm-pupil = Confirmer
pupil-of-class = { $name } ({ $class })
pupil-namesake = { $name } ({ $number })

## The table of results

results-table = Résultats par élève et par mot
words-on-show = Mots affichés
words-from-to = { $first } à { $last }
column-pupil = Nom
column-attempt = Tentative
column-handed-in = Rendu le
column-played = Joués
column-size = Mots
column-misses = Erreurs
column-guesses = Essais
column-answer = Réponse
cell-misses = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
cell-clue = avec l’indice
cell-coach = avec le coach
cell-seen = vu d’abord
sign-wrong = Faux
sign-help = Indice ou coach
pupil-score-later = puis { $score }
attempt-number = Tentative { $number }
attempt-handed-in = { $score }. Rendu le { $time }.
pupil-given = Lettres données : { $letters }

## The hardest words

hardest-words = Mots les plus difficiles
no-hard-words = Aucun mot n’a posé de problème.
hard-not-found = pas trouvé sans aide : { $count } sur { $pupils }
hard-wrong = faux : { $count } sur { $pupils }
reteach = À retravailler
reteach-by-kind = Par type d’erreur
times-wrong = Réponses fausses : { $count }
habit-replaces = « { $wrote } » pour « { $right } »
habit-leaves-out = Oubli de « { $letters } »
habit-adds = « { $letters } » en trop
habit-singles = Lettre double écrite une fois
habit-doubles = Lettre doublée à tort

## The mark book

mark-book = Carnet de notes
mark-book-about = Le premier essai compte : vert dès 80 %, jaune dès 50 %. Le total exclut ce qui n’a pas été rendu.
mark-book-empty = Pas encore de notes. Donne un devoir à cette classe ou ajoute un contrôle sur papier.
mark-book-needs-register = Ajoute les noms des élèves à cette classe.
mark-book-doubts = Des notes de « { $name } » manquent tant que tu n’as pas dit qui est qui.
mark-book-from = À partir de
total-of = Total ({ $activity })
class-average = Moyenne de la classe
out-of = Noté sur
no-mark = Pas de note
paper-test = Contrôle sur papier
add-paper-test = Ajouter un contrôle sur papier
paper-test-name = Nom du contrôle
paper-test-about = Les notes sont enregistrées au fur et à mesure. Laisse vide celle d’un élève absent.
paper-test-unsaved = Non enregistré : le stockage est bloqué ou plein. Exporte le carnet de notes pour les garder.
paper-test-bad-mark = Non retenue : une note est un nombre entier de 0 à { $most }.
paper-test-bad-size = Non retenu : le barème est un nombre entier de { $least } à { $most }.
reports = Fiches pour les parents
report-latest = Seules les { $shown } dernières sur { $all } figurent ici. Les totaux les comptent toutes.
report-mistakes = Erreurs répétées
report-words = Mots à revoir

## Deleting results

delete-results = Supprimer ces résultats
delete-assignment = Supprimer ce devoir
assignment-deleted = Le devoir « { $name } » a été supprimé.
delete-attempt = Supprimer la tentative { $number }
results-deleted = { $count ->
    [one] { $count } résultat de « { $list } » a été supprimé.
   *[other] { $count } résultats de « { $list } » ont été supprimés.
}
deleted-results = Résultats supprimés, conservés 30 jours
purge-results-warning = Cela efface tous les résultats supprimés, sans retour possible.
purge-results = Les effacer

### Pictures. The build serves these apart, when a picture is first shown.

picture-descriptions =
    🐕 Un animal qui aboie et remue la queue
    🐈 Un animal qui ronronne et miaule
    🐎 Un grand animal à crinière, que l’on monte
    🐄 Un animal de la ferme qui fait meuh et donne du lait
    🐖 Un animal rose de la ferme, qui grogne
    🐑 Un animal de la ferme couvert de laine, qui bêle
    🐐 Un animal de la ferme à cornes et à barbichette
    🐇 Un animal aux longues oreilles, qui fait des bonds
    🐁 Un tout petit animal à longue queue fine, qui couine
    🐹 Un petit rongeur tout doux qui remplit ses joues
    🐿️ Un grimpeur à la queue en panache, qui tient une noisette
    🦔 Un petit animal à piquants qui se roule en boule
    🦇 Une bête poilue qui vole la nuit et dort la tête en bas
    🦊 Un animal roux et rusé aux oreilles pointues
    🐺 Un animal sauvage gris qui hurle et vit en meute
    🐻 Un gros animal brun et poilu qui adore le miel
    🦌 Un animal craintif de la forêt, avec des bois sur la tête
    🐗 Un animal sauvage à poils durs, avec un groin et des défenses
    🐒 Un farceur à longue queue qui grimpe aux arbres
    🦍 Le plus grand des primates, qui se frappe la poitrine
    🦁 Un fauve à crinière dorée, qui rugit
    🐅 Un grand fauve orange à rayures noires
    🐆 Un grand fauve jaune à taches noires
    🦓 Un animal d’Afrique rayé de noir et de blanc
    🦒 L’animal qui a le plus long cou
    🐘 Un énorme animal gris avec une trompe
    🦏 Un lourd animal gris avec une corne sur le museau
    🦛 Un énorme animal d’Afrique qui se prélasse dans les fleuves
    🐪 Un animal bossu du désert
    🦙 Un animal laineux des Andes, au long cou
    🐼 Un animal noir et blanc qui mange du bambou
    🐨 Un grimpeur gris d’Australie, qui dort beaucoup
    🦘 Un animal qui saute et qui a une poche
    🐸 Un animal vert de la mare, qui saute et coasse
    🐊 Un long reptile des fleuves, aux mâchoires qui claquent
    🐢 Un reptile lent qui porte une carapace
    🦎 Un petit reptile rapide à quatre pattes
    🐍 Un long reptile sans pattes, qui siffle
    🐦 Un petit chanteur à plumes qui fait son nid
    🐔 Elle caquette à la ferme et pond des œufs
    🐓 Il chante cocorico au lever du jour
    🐤 Tout doux, tout jaune, à peine sorti de l’œuf
    🦃 Il glougloute à la ferme, la queue en éventail
    🦆 Il fait coin-coin sur la mare
    🦢 Il glisse sur le lac, tout blanc, avec un long cou courbé
    🕊️ Elle est blanche, roucoule et représente la paix
    🦅 Un grand rapace au bec crochu, qui plane très haut
    🦉 Elle a de grands yeux ronds et hulule la nuit
    🦜 Il a des plumes colorées et répète ce que tu dis
    🦚 Il fait la roue avec son immense queue bleue et verte
    🐧 Un nageur noir et blanc qui se dandine sur la glace
    🦋 Un insecte aux grandes ailes colorées
    🐛 Longue et molle, elle mange des feuilles et aura des ailes
    🐜 Un tout petit insecte travailleur qui marche en file
    🐝 Un insecte rayé qui bourdonne et butine
    🐞 Un insecte rond et rouge à points noirs
    🦗 Un insecte sauteur qui chante la nuit
    🦟 Un insecte tout fin dont la piqûre démange
    🕷️ Elle a huit pattes et tisse une toile
    🦂 Il a des pinces et un dard au bout de sa queue recourbée
    🐌 Lent et baveux, il porte sa coquille sur le dos
    🐟 Il a des nageoires et respire avec des branchies
    🐋 Le plus gros animal de l’océan
    🐬 Un nageur malin et joueur, qui bondit et siffle
    🦈 Un chasseur des mers, avec un aileron et des dents pointues
    🐙 Une nageuse toute molle à huit bras
    🦑 Un nageur long et mou à dix bras
    🦀 Il a des pinces et marche de côté
    🦞 Un long crustacé rouge à deux grosses pinces
    🦐 Une petite nageuse rose et courbée, aux longues antennes
    🐚 Une spirale dure et vide, trouvée sur la plage
    🌊 De l’eau qui monte, s’enroule et se brise
    🏝️ Une terre entourée d’eau
    ⚓ Un lourd crochet qui retient un bateau
    🌳 Une grande plante avec un tronc et des branches
    🌴 Une grande plante tropicale, avec de longues feuilles au sommet
    🍁 Elle pousse sur une branche et tombe en automne
    🌼 La partie de la plante qui a des pétales
    🌹 Une fleur rouge et parfumée, avec des épines
    🌷 Une fleur de printemps en forme de coupe, née d’un bulbe
    🌻 Une très haute fleur jaune pleine de graines
    💐 Des fleurs attachées ensemble pour offrir
    🌵 Une plante piquante des pays secs
    🍄 Un pied et un chapeau à pois, dans les bois
    ⛰️ Un très haut sommet rocheux
    🌋 Un sommet qui crache de la lave
    🏜️ Une étendue de sable chaude et sèche
    🔥 Des flammes orange et brûlantes
    💧 Une toute petite perle d’eau
    ☀️ Il brille dans le ciel toute la journée
    🌙 Elle brille la nuit, parfois ronde, parfois toute fine
    ⭐ Elle scintille la nuit, et on la dessine avec cinq branches
    ☄️ Un bloc de glace à la queue lumineuse, loin dans l’espace
    ☁️ Une forme blanche et cotonneuse qui flotte là-haut
    🌧️ De l’eau qui tombe du ciel
    ⚡ Un zigzag de lumière pendant l’orage
    🌈 Une courbe de sept couleurs après l’averse
    🌪️ Un entonnoir de vent qui tourbillonne
    ❄️ Un minuscule cristal à six branches qui tombe en hiver
    ☃️ Un personnage blanc et froid, au nez en carotte
    🌡️ Il indique s’il fait chaud ou froid
    🚀 Elle décolle vers l’espace
    🛰️ Une machine qui tourne autour de la Terre
    🍎 Un fruit rond, rouge et croquant, avec un trognon
    🍐 Un fruit vert, étroit en haut et large en bas
    🍌 Un long fruit jaune et courbé
    🍋 Un fruit jaune et acide
    🍊 Un petit agrume sucré, facile à éplucher
    🍇 De petits grains violets en grappe
    🍓 Un fruit rouge d’été, avec ses graines à l’extérieur
    🍒 Deux petits fruits rouges à noyau, reliés par la queue
    🍉 Un énorme fruit vert, rouge dedans, à pépins noirs
    🍈 Un gros fruit d’été, rond et sucré, vert pâle dehors et orange dedans
    🍍 Un fruit tropical qui pique, couronné de feuilles
    🥭 Un fruit tropical juteux, au gros noyau plat
    🥝 Un fruit brun et poilu, vert vif dedans
    🥥 Un fruit brun, dur et poilu, blanc dedans
    🥑 Un fruit vert et crémeux, au gros noyau rond
    🍅 Un fruit rouge et tendre qui sert à faire le ketchup
    🥔 Un légume brun dont on fait les frites et la purée
    🥕 Une longue racine orange qui se mange
    🌽 Des rangées de grains jaunes sur un épi
    🥒 Un long légume vert et frais, mangé en salade
    🥦 Un légume vert qui ressemble à un petit arbre
    🥜 Des graines à grignoter qui poussent sous terre, deux par coque
    🌰 Un fruit brun et brillant, que l’on fait griller en hiver
    🍞 Il a une croûte et de la mie, et se coupe en tranches
    🥐 Une viennoiserie feuilletée et courbée
    🧀 Un morceau jaune à trous, fait avec du lait
    🥚 La poule le pond
    🥛 Une boisson blanche donnée par la vache
    🥩 Une tranche rouge et crue de chez le boucher
    🍚 De petits grains blancs dans un bol
    🍝 Des pâtes longues et fines
    🍕 Une part de pâte plate et garnie, venue d’Italie
    🍔 Un steak haché dans un petit pain rond
    🥪 Deux tranches de pain avec une garniture au milieu
    🥗 Un bol de feuilles vertes et de crudités
    🧂 Des grains blancs dont on saupoudre les plats
    🎂 Un dessert d’anniversaire avec des bougies
    🥧 Un fond de pâte rond, garni et cuit au four
    🍪 Une petite douceur plate et croquante du goûter
    🍩 Un anneau frit et sucré, avec un glaçage
    🍦 Un dessert très froid dans un cornet
    🍫 Une tablette brune et sucrée, faite de cacao
    🍬 Une sucrerie dans un papier entortillé
    🍭 Une friandise en spirale sur un bâton
    👁️ Il te sert à voir
    👂 Elle te sert à écouter
    👃 Il te sert à sentir les odeurs
    👄 Elle te sert à manger et à parler
    👅 Elle te sert à goûter et à lécher
    🦷 Dure et blanche, elle te sert à mordre
    ✋ Elle a cinq doigts, dont un pouce
    🦵 Un long membre avec un genou
    🦶 Il a un talon et cinq orteils
    🦴 Un morceau du squelette
    🧠 Il te sert à penser
    ❤️ Il bat dans ta poitrine et représente l’amour
    👶 Un enfant trop petit pour marcher ou parler
    👦 Un enfant qui deviendra un homme
    👧 Une enfant qui deviendra une femme
    👕 Un haut en coton à manches courtes
    👖 Un pantalon en grosse toile bleue
    👗 Un haut et une jupe en une seule pièce
    🧥 Tu le boutonnes par-dessus tes habits pour sortir
    🧣 Une longue bande de laine pour le cou
    🧤 Ils vont par deux et gardent tes doigts au chaud
    🧦 Elles vont par deux et gardent tes pieds au chaud
    👞 Elle a une semelle et des lacets
    👒 Il a un large bord et protège ta tête du soleil
    🧢 Elle se met sur la tête et a une visière
    👔 Une bande de tissu nouée sous un col
    👓 Deux verres dans une monture, pour mieux voir
    💍 Un anneau d’or pour le doigt
    ⌚ Elle donne l’heure à ton poignet
    👜 Il a deux anses, et on y met ses clés et son argent
    ☂️ Tu l’ouvres au-dessus de ta tête pour rester au sec
    🚪 Tu l’ouvres pour entrer dans une pièce
    🔑 Tu la tournes dans une serrure
    🛏️ Tu dors dedans
    🚿 Elle fait tomber de l’eau sur toi pour te laver
    🛁 Tu la remplis d’eau chaude et tu t’y allonges
    🚽 Un siège avec une chasse d’eau
    🧽 Un bloc mou plein de trous, pour la vaisselle
    🧹 Un long manche et une brosse, pour nettoyer le sol
    🧺 Il est en osier tressé, avec des anses
    🥄 Elle te sert à manger la soupe
    🕯️ Un bâton de cire avec une flamme
    💡 La partie en verre d’une lampe, qui s’allume
    🔦 Tu la tiens à la main pour éclairer dans le noir
    🔋 Elle stocke de l’énergie pour un jouet
    ⏰ Il sonne le matin pour te tirer du lit
    ☎️ Il sonne quand quelqu’un t’appelle
    📺 Un écran pour regarder des émissions
    📷 Il fait clic et garde tes souvenirs en images
    🔨 Un outil pour taper sur les clous
    🔧 Un outil pour serrer les écrous et les boulons
    🧵 Un brin très fin sur une bobine, pour coudre
    ✉️ Une pochette en papier pour poster une lettre
    📦 Un carton fermé qui arrive par la poste
    📰 De grandes pages imprimées qui racontent l’actualité
    🎒 Tu y mets tes affaires d’école, sur ton dos
    📖 Il a des pages à lire
    📓 Il a des pages vides pour écrire
    ✏️ Il te sert à écrire, et tu peux gommer
    🖊️ Il te sert à écrire à l’encre
    🖌️ On le trempe dans la peinture pour faire un tableau
    🖍️ Un bâton de cire colorée pour dessiner
    📏 Elle te sert à mesurer et à tracer des traits droits
    ✂️ Deux lames pour couper le papier
    📎 Un fil de fer plié qui tient des feuilles ensemble
    📅 Il montre les jours et les mois
    💼 Un sac plat à poignée, pour aller au bureau
    🗺️ Un dessin qui montre où sont les lieux
    🧭 Son aiguille indique le nord
    🧮 Un cadre avec des perles qui glissent, pour compter
    💻 Une machine à écran, pour travailler et jouer
    ⌨️ Des rangées de touches pour écrire
    🖨️ Une machine qui met ton travail sur papier
    🔬 Il fait paraître grandes les choses minuscules
    🔭 Il sert à observer les planètes
    🧲 Il attire le fer
    🚗 Elle emmène la famille sur ses quatre roues
    🚌 Il transporte beaucoup de gens, d’arrêt en arrêt
    🚚 Un gros véhicule qui transporte des marchandises par la route
    🚑 Elle emmène vite les malades à l’hôpital
    🚜 Un engin de la ferme aux énormes roues arrière
    🏍️ Elle a deux roues et vrombit très fort
    🚲 Il a deux roues et des pédales
    🚆 Il transporte des gens sur des rails
    ⛵ Le vent le pousse sur l’eau
    🛶 Un bateau étroit qui avance à la pagaie
    🚢 Un énorme bateau qui traverse l’océan
    ✈️ Il a des ailes et des réacteurs, et transporte des gens dans le ciel
    🚁 Il vole grâce aux pales qui tournent sur son toit
    🧳 Tu y ranges tes habits pour partir en voyage
    🏠 Un bâtiment où vit une famille
    🏫 Un bâtiment où les enfants apprennent
    🏥 Un bâtiment où travaillent médecins et infirmiers
    🏭 Un bâtiment à cheminées, où l’on fabrique des objets
    🏟️ Un terrain de sport entouré de gradins
    🌉 Il fait passer une route au-dessus de l’eau
    ⛲ Elle fait jaillir de l’eau dans un parc ou sur une place
    ⛺ Un abri en toile pour camper
    ⚽ Un objet rond dans lequel on tape du pied
    🏀 Un sport où l’on dribble et où l’on marque des paniers
    🏐 Un sport d’équipe joué à la main par-dessus un haut filet
    ⚾ Un sport américain avec une batte et un gros gant
    🎾 Un sport de raquette joué à Roland-Garros
    🏸 Un sport de raquette avec un volant
    🎳 Un jeu où l’on renverse dix quilles
    🎿 Un sport où l’on glisse sur la neige avec deux longues planches
    🛷 Tu t’assois dessus pour dévaler une pente enneigée
    🛹 On roule debout dessus pour faire des figures
    🏆 Une coupe dorée à deux anses
    🏅 Le gagnant la porte autour du cou
    🎲 Un cube à points, qu’on lance pour jouer
    🎈 On souffle dedans pour la fête, et il peut éclater
    🎁 Une surprise emballée, avec un nœud
    🎆 Des explosions de couleurs dans le ciel, la nuit
    🎸 On gratte ses six cordes
    🎻 On en joue avec un archet, sous le menton
    🎹 Un instrument à touches noires et blanches
    🎺 Un instrument en cuivre à trois pistons
    🎷 Un instrument doré et courbé, qu’on entend dans le jazz
    🥁 On tape dessus avec des baguettes
    🔔 Elle se balance et fait ding-dong
    🎤 On chante dedans pour être mieux entendu
    🎧 Tu le mets sur tes oreilles pour écouter
    📻 Un poste à antenne qui diffuse chansons et émissions
    🤴 Le fils d’un roi
    👸 La fille d’un roi
    👑 Le roi ou la reine la porte sur la tête
    🏰 La demeure en pierre d’un roi, avec des tours
    🛡️ Le chevalier le lève pour parer un coup
    🐉 Un monstre à écailles qui crache des flammes
    🦄 Un cheval magique avec une pointe sur le front
    🧚 Un petit être magique avec des ailes et une baguette
    👻 Une forme blanche qui hante une maison
    🤖 Une machine qui bouge comme une personne
    🤡 Un farceur du cirque au nez rouge
