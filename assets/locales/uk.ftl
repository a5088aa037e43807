### Hangman in Ukrainian. Model-translated from en.ftl.

## Why something cannot be played. Each is a clause, which follows a colon.

word-no-letters = у ньому немає літер, які можна відгадувати
word-too-long = воно довше за дозволені 60 символів
word-no-alphabet = грі потрібна абетка, а для { $script ->
    [Orya] письма орія
    [Sinh] сингальського письма
    [Tibt] тибетського письма
    [Mymr] бірманського письма
    [Khmr] кхмерського письма
    [Ethi] ефіопського письма
    [Syrc] сирійського письма
    [Thaa] письма тана
    [Cher] письма черокі
    [Cans] канадського складового письма
    [Mong] монгольського письма
    [Tfng] письма тифінаг
   *[other] цього письма
} («{ $letter }») її у грі немає
word-no-reading = китайські ієрогліфи й кандзі не мають абетки, тож для «{ $character }» потрібне читання піньїнем або каною
pinyin-not-downloaded = Не вдалося завантажити піньїнь для цих ієрогліфів.
answer-in-pinyin = Ієрогліфи або піньїнь: ā чи a1
reading-of-characters = Читання (піньїнь або кана)
entry-long-clue = підказка або примітка довша за дозволені 300 символів
list-too-many = у списку може бути щонайбільше 20 000 записів
list-long-name = назва довша за дозволені 40 символів
list-bad-entry = слово «{ $word }» не годиться для гри: { $cause }
setup-no-words = немає слів для гри
setup-bad-word = одне зі слів не годиться для гри: { $cause }
setup-lives = у раунді може бути від 1 до 20 життів
setup-boards = у раунді може бути від 1 до 16 полів
setup-players = у грі може бути від 1 до 40 гравців
setup-language = гра не має абетки цієї мови
setup-keys = у словах може бути щонайбільше 96 різних літер
setup-unspellable = у слові є літера, для якої немає клавіші
setup-no-randomness = система не має джерела випадкових чисел

## Picture words

picture-words = Слова в малюнках
clues = Підказки
clues-translation = Переклад
clues-both = І те, і те
clue-language = Мова підказок
clue-picture = Малюнок: { $description }.
clue-picture-undescribed = Малюнок без опису.
topic-animals = Тварини
topic-birds = Птахи
topic-bugs = Комашки
topic-sea = Море
topic-nature = Рослини й природа
topic-sky = Небо й погода
topic-fruit = Фрукти й овочі
topic-food = Їжа
topic-body = Людина й тіло
topic-clothes = Одяг
topic-home = Удома
topic-school = Школа й офіс
topic-travel = Подорожі й місця
topic-play = Спорт та ігри
topic-music = Музика
topic-stories = Казки

## Why the solver has no answer. Each is a clause, which follows a colon.

solver-error-language = тренер не знає цієї мови
solver-error-asset = файл тренера пошкоджено
solver-error-sight = таке поле не могло виникнути в жодній грі

## Loading. The build writes these into the pages.

title = Шибениця
description = «Шибениця» в режимах «Класика», «Без ліміту» й «Гуртом», зі словом дня та власними списками слів. Без реєстрації, реклами й стеження.
skip-to-content = До вмісту
loading = Гра завантажується…
loading-slow = Завантаження триває довше, ніж зазвичай.
needs-script = «Шибениці» потрібен JavaScript
needs-script-help = Увімкни JavaScript для цієї сторінки й перезавантаж її.
load-failed = Не вдалося завантажити гру
load-failed-help = Перевір з’єднання. А ще «Шибениці» потрібен браузер із WebAssembly.
crashed = Сталася помилка
crashed-help = Гра зупинилася. Перезавантаж сторінку, щоб продовжити з останнього ходу.
reload = Перезавантажити

## Punctuation

list-separator = ,{ " " }
sentence = { $text }.
labelled = { $label }: { $text }
word-note = ({ $note })
dated = { $name } · { $date }

## Buttons anywhere

ok = Гаразд
cancel = Скасувати
close = Закрити
dismiss = Сховати
try-again = Ще раз
undo = Вернути
start = Почати
share = Поділитися
link = Посилання
working = Хвилинку…
more-options = Більше параметрів

## The header

new-game = Нова гра
daily-word = Слово дня
word-lists = Списки слів
statistics = Статистика
settings = Налаштування
help = Довідка
full-screen = На весь екран
interface-language = Мова інтерфейсу
language-failed = Не вдалося завантажити цю мову. Перевір з’єднання й вибери її знову.

## Names of choices, players and games

rules-classic = Класика
rules-unlimited = Без ліміту
rules-party = Гуртом
about-classic = Відгадай слово, поки не скінчилися життя.
about-unlimited = Програти неможливо: рахуємо ходи. До 16 слів водночас.
about-party = Ходіть по черзі. Бал отримує той, хто завершить слово.
view-board = Ігрове поле
view-dialogs = Діалоги на сторінці
view-native = Діалоги браузера
picture-gallows = Шибениця
picture-balloons = Кульки
picture-snowman = Сніговик
picture-sunset = Захід сонця
theme-system = Як у системі
theme-light = Світла: чорнило на папері
theme-dark = Темна: крейда на дошці
layout-alphabetical = За абеткою
layout-qwerty = QWERTY
layout-azerty = AZERTY
layout-qwertz = QWERTZ
level-easy = Легкий
level-medium = Середній
level-hard = Складний
computer = Комп’ютер
computer-easy = Комп’ютер (легкий)
computer-medium = Комп’ютер (середній)
computer-hard = Комп’ютер (складний)
player-number = Гравець { $number }
unnamed-list = Мої слова
daily-number = Слово дня № { $number }
archive-number = Слово з архіву № { $number }
practice-of = Робота над помилками: { $list }
challenge-heading = Виклик
evil-game = { $game } · Хитре слово
board-number = Поле { $number }

## The table

game = Гра
letters = Літери
words = Слова
players = Гравці
standings = Підсумкова таблиця
to-play = зараз хід
solved = відгадано
missed = не вгадано
missed-hint = промах, { $hint }
secret-word = Загадане слово
guess-field = Назви літеру
repeat = Нагадай стан гри
progress = { $done } з { $all }
lives-count = { $count ->
    [one] { $count } життя
    [few] { $count } життя
    [many] { $count } життів
   *[other] { $count } життя
}
guesses-noun = { $count ->
    [one] хід
    [few] ходи
    [many] ходів
   *[other] ходи
}
boards-solved = Відгадано { $solved } з { $all }
picture-stage = { $picture }: втрачено життів — { $misses } з { $lives }
picture-won = { $picture }: щасливий кінець
key-hit = { $letter }, є в слові
key-miss = { $letter }, немає в слові
key-miss-hint = { $letter }, немає в слові, { $hint }

## Tools

solve = Знаю!
clue = Підказка
coach = Тренер
give-up = Здаюся
skip = Пропуск
reveal = Показати
end-game = Фініш
next-word = Наступне слово
play-again = Зіграти ще
play-on = Грати далі
play-today = Відгадати слово дня
recap = Підсумки
lesson-recap = Підсумки уроку
review = Розбір
dodges = Як воно хитрувало
keep-list = Залишити список собі
say-it = Вимовити
continue-in = Продовжити в режимі
next-in = Наступна гра в режимі
next-daily = Нове слово через { $time }
whole-word = Ціле слово
solve-cost = Це один хід, а неправильне слово — промах.
guess = Назвати

## Announcements

blank = порожньо
space = пробіл
hyphen = дефіс
apostrophe = апостроф
round-letters = { $count ->
    [one] { $count } літера.
    [few] { $count } літери.
    [many] { $count } літер.
   *[other] { $count } літери.
}
round-words = { $count ->
    [one] { $count } слово.
    [few] { $count } слова.
    [many] { $count } слів.
   *[other] { $count } слова.
}
guesses-so-far = Зроблено { $count ->
    [one] { $count } хід
    [few] { $count } ходи
    [many] { $count } ходів
   *[other] { $count } ходи
}.
guesses-made = { $count ->
    [one] { $count } хід.
    [few] { $count } ходи.
    [many] { $count } ходів.
   *[other] { $count } ходи.
}
lives-left = Залишилося { $count ->
    [one] { $count } життя
    [few] { $count } життя
    [many] { $count } життів
   *[other] { $count } життя
}.
turn = { $player }, твій хід.
score = { $player } { $score }
scores = Рахунок: { $scores }.
no-misses = Промахів немає.
misses = Промахи: { $guesses }.
miss-with-hint = { $guess } ({ $hint })
hint-closer = ближче до { $letter }
hint-both-sides = з обох боків
played-hit = { $guess }, знайдено: { $count }.
played-word = { $guess }, відкрито літер: { $count }.
played-miss = { $guess }, немає в слові.
played-miss-hint = { $guess }, немає в слові, { $hint }.
played-miss-all = { $guess }, немає в жодному слові.
played-wrong-word = { $guess }, не те слово.
board-hit = знайдено: { $count }; { $mask }.
board-solved = знайдено: { $count }; відгадано, { $word }.
board-miss = немає.
board-miss-hint = немає; { $hint }.
clue-is = Підказка: { $clue }
undone = Хід скасовано.
fetching = Слова завантажуються…
thinking = Тренер міркує…
computers-turn = Зачекай трохи: ходить комп’ютер.
advice-by-words = { $count ->
    [1] Спробуй { $letter }. Я знаю лише одне відповідне слово, і { $letter } у ньому є.
    [one] Спробуй { $letter }. Підходить { $count } слово, і { $letter } є в { $chance }% із них.
    [few] Спробуй { $letter }. Підходять { $count } слова, і { $letter } є в { $chance }% із них.
    [many] Спробуй { $letter }. Підходить { $count } слів, і { $letter } є в { $chance }% із них.
   *[other] Спробуй { $letter }. Підходять { $count } слова, і { $letter } є в { $chance }% із них.
}
advice-by-spelling = Спробуй { $letter }. Відповідних слів я не знаю. З огляду на написання, шанс для { $letter } — близько { $chance }%.
advice-by-word = Спробуй { $letter }. Цього вислову я не знаю, тож розглядаю кожне слово окремо: шанс для { $letter } — близько { $chance }%.
refused-not-a-letter = Так не вийде: введи одну літеру від { $first } до { $last }.
refused-already-guessed = Літера { $letter } вже була.
refused-foreign-word = Слово не годиться: у ньому є літера, якої немає на клавішах.
refused-wrong-length = Слово не годиться: у ньому інша кількість літер.
refused-already-tried = Це слово вже було.
refused-round-over = Цей раунд закінчено.
no-guesses = Ходів ще не було, тож раунд триває.

## Results

result-won = Перемога!
result-lost = Життя скінчилися: раунд програно.
result-round-won = Перемога в раунді: { $player }!
result-computer-won = Комп’ютер відгадав.
result-stumped = Тобі вдалося перехитрити комп’ютер!
result-revealed = Відповідь показано.
result-gave-up = Раунд припинено після { $count ->
    [one] { $count } ходу
    [few] { $count } ходів
    [many] { $count } ходів
   *[other] { $count } ходів
}.
result-solved = { $word }: { $guesses ->
    [one] { $guesses } хід
    [few] { $guesses } ходи
    [many] { $guesses } ходів
   *[other] { $guesses } ходи
}, { $misses ->
    [one] { $misses } промах
    [few] { $misses } промахи
    [many] { $misses } промахів
   *[other] { $misses } промахи
}.
result-all-solved = Усе відгадано за { $count ->
    [one] { $count } хід
    [few] { $count } ходи
    [many] { $count } ходів
   *[other] { $count } ходи
}.
result-answer = { $count ->
    [1] Було загадано слово { $words }.
    [one] Було загадано слова { $words }.
    [few] Було загадано слова { $words }.
    [many] Було загадано слова { $words }.
   *[other] Було загадано слова { $words }.
}
result-clue-used = З підказкою.
result-no-clue = Без підказки.
result-coach-used = З допомогою тренера.
result-champion = Гру закінчено. Перемога: { $player }, { $points ->
    [one] { $points } бал
    [few] { $points } бали
    [many] { $points } балів
   *[other] { $points } бали
}!
result-tie = Гру закінчено: нічия, { $count ->
    [one] { $count } гравець має
    [few] { $count } гравці мають
    [many] { $count } гравців мають
   *[other] { $count } гравці мають
} по { $points ->
    [one] { $points } балу
    [few] { $points } бали
    [many] { $points } балів
   *[other] { $points } бали
}.
share-solved = Шибениця, слово дня № { $number }: відгадано, залишилося життів — { $lives } з 5.
share-unsolved = Шибениця, слово дня № { $number }: не відгадано.
share-streak = Уже { $count ->
    [one] { $count } день
    [few] { $count } дні
    [many] { $count } днів
   *[other] { $count } дні
} поспіль.
share-archive = З архіву.
practise = Робота над помилками

## Reviews

board = Поле
verdict-skill = Майстерність
verdict-luck = Пощастило
verdict-bad-luck = Не пощастило
verdict-long-shot = Навмання
review-summary = Розумних ходів: { $sound } з { $all }. Пощастило { $lucky ->
    [one] { $lucky } раз
    [few] { $lucky } рази
    [many] { $lucky } разів
   *[other] { $lucky } рази
}, не пощастило { $unlucky ->
    [one] { $unlucky } раз
    [few] { $unlucky } рази
    [many] { $unlucky } разів
   *[other] { $unlucky } рази
}.
review-hit = { $guess }: шанс { $chance }%, влучання.
review-missed = { $guess }: шанс { $chance }%, промах.
review-none-fitted = Тренер не знав відповідних слів і судив з того, як слова зазвичай пишуться.
review-words = Відповідних відомих слів: було { $before }, стало { $after }.
review-agrees = Тренер згоден.
review-would-play = Тренер вибрав би { $letter } ({ $chance }%).
dodge-summary = Спершу хитре слово вибирало з { $words ->
    [one] { $words } слова
    [few] { $words } слів
    [many] { $words } слів
   *[other] { $words } слів
} і ухилилося { $times ->
    [one] { $times } раз
    [few] { $times } рази
    [many] { $times } разів
   *[other] { $times } рази
}.
dodge-dropped = Воно відкинуло «{ $word }», щоб вийшов промах. Залишилося слів: { $after } з { $before }.
dodge-kept = Залишилося слів: { $after } з { $before }.
dodge-cornered = Його загнали в глухий кут: залишилося одне слово.

## Dialogs. Programs read the English ones, so their spaces and line breaks must stay as they are.

your-answer = Твоя відповідь
talk-welcome-classic =
    Вітаємо у грі «Шибениця»!
    Спробуй відгадати слово літера за літерою.
talk-secret-word = Слово: { $mask }
talk-letters-guessed = Названі літери: { $letters }
talk-next-guess =
    Залишилося життів: { $lives }
    Наступна літера:
talk-yes = Так!
talk-nope = Ні!
talk-hint = Вказівник: { $hint }.
talk-you-win = ВІТАЄМО! ПЕРЕМОГА!
talk-you-lose = На жаль, раунд програно. Було загадано слово: { $word }
talk-welcome-unlimited = Вітаємо в «Шибениці» без ліміту! Зроби якомога менше ходів.
talk-how-many-boards = Скільки слів хочеш відгадувати водночас? (від 1 до 16)
talk-bad-boards = Потрібне ціле число від 1 до 16.
talk-board = { $number }. { $mask }
talk-board-remark = { $number }. { $mask }   ({ $remark })
talk-found = знайдено: { $count }
talk-found-solved = знайдено: { $count }, відгадано
talk-none = немає
talk-guessed = Уже були: { $letters }
talk-guess-a-letter = Назви літеру:
talk-uncovered = Так! { $guess } відкриває { $count ->
    [one] { $count } літеру
    [few] { $count } літери
    [many] { $count } літер
   *[other] { $count } літери
}.
talk-not-in-word = { $boards ->
    [1] { $guess } немає в слові.
   *[other] { $guess } немає в жодному слові.
}
talk-congratulations = Вітаємо! Відгадано за { $count ->
    [one] { $count } хід
    [few] { $count } ходи
    [many] { $count } ходів
   *[other] { $count } ходи
}.
talk-welcome-party = Вітаємо! Граємо в «Шибеницю» гуртом. Заверши слово й здобудь бал.
talk-how-many-players = Скільки сьогодні гравців?{ " " }
talk-too-many-players = Гравців може бути щонайбільше 40.
talk-name = Введи ім’я гравця { $number }:{ " " }
talk-long-name = В імені може бути щонайбільше 40 символів.
talk-bad-guesses = Промахи: { $guesses }
talk-your-guess = { $player }, яка літера?{ " " }
talk-go-again = ТАК!! { $guess } є в слові. Знову твій хід.
talk-next-turn = Ні… { $guess } немає в слові. { $player }, твій хід.
talk-wins = { $player } — ПЕРЕМОГА!!!!
talk-play-again = Зіграємо ще (так/ні)?{ " " }
talk-no = ні н
talk-score = Гравець: { $player }{ "\u0009" }{ $score }
talk-farewell = Гру закінчено. Приходь іще!

## A new game

rules = Правила
category = Категорія
level = Рівень
any = Усі
lives = Життя
boards = Поля
view = Вигляд
picture = Малюнок
language = Мова
language-in-both = { $own } · { $known }
language-not-found = Мови з такою назвою тут немає.
search = Пошук
search-in = Пошук: { $label }
hints = Вказівники після промаху
evil = Хитре слово: ухиляється від твоїх літер
evil-one-board = З хитрим словом грають на одному полі, бо всі його викрути стосуються одного слова.
clues-shown = Завжди показувати підказки
player-names = Гравці, по одному в рядку
challenge = Кинути виклик другові
stump = Перехитрити комп’ютер
stump-about = Введи будь-яке слово. Комп’ютер його не бачить і має шість життів, щоб відгадати.
stump-foreign-letter = У слові є літера не з абетки цієї мови. Вибери потрібну мову або інше слово.
show-word = Показати слово
optional-clue = Підказка (необов’язково)
automatic = Автоматично
send-link = Надіслати посилання
cannot-play = Зіграти не вийде: { $cause }.
seats-long-name = ім’я довше за дозволені 40 символів
seats-too-many = гравців може бути щонайбільше 40

## Other games

continue = Мої ігри
no-other-games = Інших ігор у тебе немає.
finished-games = Завершені
remove = Прибрати
resume = Продовжити
open-game = Відкрити
game-removed = Гру «{ $game }» прибрано.
games-crowded = У тебе понад 40 збережених ігор. Прибери ті, що вже не потрібні.
see-games = Переглянути
progress-lesson = Слово { $done } з { $all }.
progress-round = Зроблено { $guesses ->
    [one] { $guesses } хід
    [few] { $guesses } ходи
    [many] { $guesses } ходів
   *[other] { $guesses } ходи
}, залишилося знайти { $blanks ->
    [one] { $blanks } літеру
    [few] { $blanks } літери
    [many] { $blanks } літер
   *[other] { $blanks } літери
}.
lesson-not-started = Гру з цим списком слів не розпочато.
lesson-resumed = Урок триває з того самого місця.
start-afresh = Почати спочатку
list-edited = Список цього уроку змінився.
use-new-words = Узяти нові слова
list-gone = Слова цього списку пошкоджено або їх уже немає в браузері. Відкрий його посилання чи файл ще раз.

## Statistics and the daily word

played = Зіграно
won = Перемоги
lost = Поразки
streak = Серія
best-streak = Найкраща серія
by-misses = Перемоги за кількістю промахів
by-guesses = Перемоги за кількістю ходів
or-more = { $number }+
daily-about = Одне слово на день, спільне для всіх. П’ять життів і жодної допомоги.
see-today = Сьогоднішній результат
finish-earlier = Дограти попереднє слово
leave-daily = Повернутися до іншої гри
archive = Архів
archive-about = Минулі слова не впливають на серію.
daily-uncounted = Не зараховується до серії
daily-too-late = Це слово вже не зарахується до серії. Зіграти його все одно можна.
day-won = Перемога
day-lost = Поразка
day-played = Зіграно
archive-day = { $number } · { $result }
earlier = Раніше
later = Пізніше

## Settings and data

theme = Тема
layout = Розкладка
shortcuts = Швидке введення: натиснута будь-де літера — це хід
your-data = Твої дані
data-about = Усе зберігається в цьому браузері. Резервна копія перенесе дані на інший пристрій.
export-backup = Зберегти резервну копію
import-backup = Імпортувати резервну копію
reading-backup = Читання резервної копії…
undo-import = Скасувати останній імпорт
redo-import = Повернути скасований імпорт
undo-this-import = Скасувати імпорт
import-dated = Копію імпортовано: { $date }.
these-go = Зникне: { $things }.
nothing-goes = Жоден результат, список, клас чи гра не зникне.
these-return = Повернеться: { $things }.
can-be-undone = Це можна скасувати.
replace-removes = Після заміни всього зникне: { $things }.
replace-removes-nothing = Після заміни всього не зникне жоден результат, список, клас чи гра.
count-results = { $count ->
    [one] { $count } результат
    [few] { $count } результати
    [many] { $count } результатів
   *[other] { $count } результату
}
count-lists = { $count ->
    [one] { $count } список
    [few] { $count } списки
    [many] { $count } списків
   *[other] { $count } списку
}
count-classes = { $count ->
    [one] { $count } клас
    [few] { $count } класи
    [many] { $count } класів
   *[other] { $count } класу
}
count-games = { $count ->
    [one] { $count } гра
    [few] { $count } гри
    [many] { $count } ігор
   *[other] { $count } гри
}
reset-stats = Скинути статистику
download-damaged = Завантажити пошкоджені дані
backup-file = шибениця-копія.json
damaged-file = шибениця-пошкоджені-дані.txt
restore-adds = Резервна копія додасть { $results ->
    [one] { $results } результат
    [few] { $results } результати
    [many] { $results } результатів
   *[other] { $results } результати
}, { $lists ->
    [one] { $lists } список
    [few] { $lists } списки
    [many] { $lists } списків
   *[other] { $lists } списки
} і { $games ->
    [one] { $games } гру
    [few] { $games } гри
    [many] { $games } ігор
   *[other] { $games } гри
}. Усе, що вже є, залишиться.
restore-adds-nothing = Усі результати, списки й ігри з цієї копії вже є в браузері.
restore-about = «Замінити все» залишить тільки те, що є в копії, разом із її налаштуваннями. Обидві дії можна скасувати.
restore-add = Додати до наявного
restore-replace = Замінити все
restored = Резервну копію імпортовано.
nothing-restored = Резервну копію імпортовано, але нічого нового в ній не було.
restore-undone = Імпорт скасовано.
not-restored = Сховище браузера заблоковане або в ньому бракує місця. Нічого не змінено.
backup-too-big = Резервна копія не може перевищувати 256 МБ. Нічого не змінено.
backup-damaged = Файл пошкоджено або це не резервна копія «Шибениці». Нічого не змінено.
backup-unreadable = Резервну копію не створено: зараз не вдається прочитати сховище браузера. Перезавантаж сторінку й спробуй знову.
backup-newer = Ця копія з новішої версії гри. Перезавантаж сторінку, щоб оновити гру. Нічого не змінено.
file-unreadable = Браузер не зміг прочитати файл. Нічого не змінено.

## Questions

are-you-sure = Точно?
replace-round-warning = У цьому раунді вже є ходи. Якщо почати новий, цей буде зараховано як поразку.
replace-round = Почати нову гру
give-up-day-warning = Якщо здатися, серія відгаданих слів дня перерветься. Скасувати це буде неможливо.
reset-stats-warning = Усі результати й серії на цьому пристрої буде стерто. Списки слів залишаться.
leave-unsaved = Частину роботи не збережено, і вона зникне, якщо залишити цю сторінку. Усе одно вийти?

## Notices

storage-unwritable = Сховище браузера заблоковане або заповнене. Грати можна, але прогрес не зберігатиметься, доки воно не запрацює.
storage-damaged = Частину збережених даних пошкоджено, тож її відкладено. Решта на місці.
storage-newer = Частину даних зберегла новіша версія гри. Гра їх не чіпає, тому зміни в них не збережуться.
storage-not-upgraded = Твої ігри та списки цілі, але ще не відкрилися. Перевір з’єднання.
list-saved = Список «{ $list }» тепер серед твоїх списків слів.
list-not-saved = Список не збережено: сховище браузера заблоковане або заповнене. Щоб не втратити список, його треба експортувати.
pack-not-downloaded = Не вдалося завантажити набір слів. Перевір з’єднання.
pack-cut = Не вдалося завантажити набір слів: файл неповний.
pack-damaged = Не вдалося завантажити набір слів: рядок { $line } пошкоджено.
worker-failed = Частина гри не завантажилася або зупинилася. Перевір з’єднання, а тоді спробуй ще раз чи перезавантаж сторінку.
solver-failed = Тренер не має відповіді: { $cause }.
solver-slow = Тренер довго завантажується.
dialogs-blocked = Схоже, діалоги браузера заблоковано. Раунд можна дограти в будь-якому режимі.
update = Оновити
update-ready = Є нова версія. Твоя гра збережеться.
update-ready-unsaved = Є нова версія, але твою гру не збережено, і вона може зникнути, якщо оновити зараз.
copied = Скопійовано.
copy = Копіювати
copy-by-hand = Цей браузер не може скопіювати сам. Виділи текст і скопіюй його

## Links

link-too-long = Посилання довше за дозволені 64 КБ.
link-bad-value = Параметр «{ $key }» у цьому посиланні не годиться: { $cause }.
link-damaged = Посилання пошкоджено: його частина загубилася або змінилася. Попроси надіслати його знову.
link-newer = Посилання пошкоджено або створено в новішій версії гри. Перезавантаж сторінку, щоб оновити гру, і спробуй знову.
link-inflates = Після розпакування це посилання перевищує дозволені 2 МБ.
value-not-among = потрібне одне зі значень { $values }
value-not-a-number = потрібне ціле число від 1 до { $most }
value-encoding = його %-кодування пошкоджено
value-evil-boards = з хитрим словом грають на одному полі
value-no-pack = для цієї мови немає вбудованих слів, тому додай «words»
value-no-set = четвірка дня є лише англійською

## Help

help-guessing = Як відгадувати
help-guessing-text = Натисни літеру або введи її. Якщо вона є в слові, то відкриється скрізь, де стоїть. За вже названу літеру чи знак, що не є літерою, нічого не втрачаєш. Кнопка «Знаю!» дає змогу назвати ціле слово.
help-games = Три гри
help-games-text = У «Класиці» кожен промах коштує життя. У режимі «Без ліміту» програти неможливо: зроби якомога менше ходів, відгадуючи до 16 слів водночас. У режимі «Гуртом» після влучання ходиш знову, після промаху хід переходить далі, а бал отримує той, хто завершить слово. Недограна гра чекає в розділі «Мої ігри».
help-hints = Вказівники
help-hints-text = Після промаху стрілка показує, з якого боку в абетці найближча літера слова: ← — ближче до початку, → — ближче до кінця, ↔ — однаково близько з обох боків.
help-help = Допомога й хитре слово
help-help-text = «Підказка» натякає на слово, а «Тренер» радить літеру; у результаті буде видно, чи вони знадобилися. Хитре слово весь час змінюється, щоб ухилитися, але ніколи не суперечить тому, що вже показало.
help-lists = Власні слова
help-lists-text = У розділі «Списки слів» встав слова цього тижня або відкрий файл із ними. Їх можна зіграти на уроці чи дати як домашнє завдання. Учні натискають «Здати», і їхні посилання поповнюють «Результати».
help-keyboard = Клавіатура й читачі екрана
help-keyboard-text = Клавіша Tab переводить до літер, а стрілки — від літери до літери. Можна також писати в полі «Назви літеру». Кнопка «Нагадай» ще раз озвучує весь стан гри. Enter починає наступне слово.
help-privacy = Приватність і джерела
help-privacy-text = Тут немає реєстрації, реклами чи стеження, а гра працює без інтернету. Вбудовані підказки й рівні уклав штучний інтелект, він же переклав інтерфейс з англійської. Слова в малюнках узято з Unicode CLDR, їх перевірив штучний інтелект. Словники походять зі SCOWL (Kevin Atkinson), wordfreq (Robyn Speer) та інших джерел.

## Learning and homework

listen = Слухати
look-through = Переглянути слова
say-word = Вимовити «{ $word }»
first-words = Показано початок списку: { $shown } з { $all }.
no-voice = Цей пристрій не озвучує потрібної мови ({ $language }), тому підказку показано текстом.
given-letters = Дано літери: { $letters }.
key-given = { $letter }, дано відразу
recall-prompt = Напиши ціле слово.
recall-check = Перевірити
question-number = Запитання { $number } з { $all }
test-about = На кожне слово одна спроба, а результат буде наприкінці.
do-not-know = Не знаю
finish-test = Завершити
look-and-cover = Цей пристрій не може вимовити слово. Подивися на нього, сховай і напиши.
cover-word = Сховати й написати
your-mark = Твій результат: { $score }
no-mistakes = Усі слова написано правильно.
mistakes = Слова для повторення
mistakes-about = Якщо написати їх ще раз, результат не зміниться.
answers-put-away = Відповіді приховано до завтра: цим пристроєм можуть користуватися інші.
you-wrote = Твоя відповідь
right-spelling = Правильно
type-again = Напиши ще раз
retyped-right = Тепер правильно.
retyped-wrong = Ще ні. Перевір кожну літеру.
lesson-over = Готово: { $score }.
score-found = відгадано { $count } з { $size }
score-unfinished = { $score } (зіграно { $played })
who-is-playing = Хто грає?
someone-else = Хтось інший
next-pupil = Наступний учень
device-pupils = Учні на цьому пристрої
correct-name = Виправити моє ім’я
remove-a-name = Вилучити ім’я
remove-pupil = Вилучити: { $name }
remove-pupil-warning = Ім’я «{ $name }» буде стерто з цього пристрою разом з усіма роботами, навіть незданими. Скасувати це не можна.
name-taken = Ім’я «{ $name }» на цьому пристрої вже є. Якщо це не ти, додай прізвище.
no-lesson = Тут немає уроку. Відкрий посилання, яке надіслав учитель.
more-games = Інші ігри в шибеницю
hand-in = Здати
your-name = Твоє ім’я
your-result = Твій результат
name-missing = Напиши своє ім’я, щоб учитель знав, чий це результат.
hand-in-part = Зіграно { $done } з { $all }. Потім можна продовжити й здати ще раз.
hand-in-about = Тепер передай учителеві посилання, файл або код.
hand-in-sealed = Прочитати це зможе лише вчитель.
hand-in-everyone = Здати за всіх на цьому пристрої ({ $count })
hand-in-attempts = Інші спроби теж буде надіслано.
hand-in-long = Для деяких застосунків це посилання задовге. Краще надішли файл.
hand-in-too-much = У цьому уроці забагато слів, щоб його здати.
download = Завантажити
homework-file = { $name } - { $list }
homework-file-text = Шибениця: { $name }, результат за списком «{ $list }». Відкрийте це посилання або перетягніть файл у «Результати».
what-is-sent = Що надсилається
sent-about = { $name }, «{ $list }», спроба { $attempt }, час і дата ({ $date }), число, яке позначає тебе, і ці слова:
grade-lost = Не відгадано
grade-right = Правильно
grade-found = Відгадано
grade-coached = З тренером
mistake-accent = Помилка в діакритиці
mistake-article = Помилка в артиклі
mistake-misspelling = Помилка в написанні
mistake-other-word = Інше слово
mistake-blank = Немає відповіді
grade-passed = Пропущено
make-revision-list = Створити список для повторення
revision-list-name = Повторення: { $list }

## Learn, saved words and easy reading

preset-learn = Вчити
preset-learn-about = П’ять хвилин на день, доки не вивчено всі слова.
learn-due = Вчити: { $count } на сьогодні
learn-meet = Нове слово
learn-choose = Яке це слово?
learn-match = Що до нього пасує?
learn-article = Який артикль?
learn-find = Відгадай слово
learn-build = Склади по порядку
learn-spell = Напиши його
learn-look = Подивися уважно
learn-options = Варіанти
learn-yes = Так!
learn-well-done = Чудово!
learn-next = Далі
learn-slip = Поки не це. Спробуй ще.
learn-miss-accent = Слово правильне, а значок не той
learn-miss-article = Слово правильне, а артикль не той
learn-miss-spelling = Майже! Перевір написання
learn-miss-other = Це інше слово
learn-miss-blank = Ось воно
learn-you-chose = Твій вибір
learn-copy = Напиши його один раз. Воно ще повернеться.
learn-stars = Зірки: { $count } з 3
score-known = вивчено { $count } з { $size }
learn-nearly = Майже вивчено: { $count }!
learn-rule = Слово вивчено, якщо у два різні дні його написано правильно з першої спроби.
learn-keep-going = Вчити далі
learn-early = Повторити ще
learn-back-tomorrow = Повертайся завтра.
learn-back-on = Повертайся { $date }
learn-all-known = Ти знаєш усі слова!
learn-help = З кожним словом ти знайомишся, вибираєш, відгадуєш, складаєш і пишеш його. Щодня відкривай те саме посилання. На клавіатурі 1–4 вибирають, літери відгадують і складають, а Enter веде далі.
grade-known = Вивчено
grade-learning = Ще вивчається
hand-in-learn = Поки що { $score }. Дні занять теж надсилаються. Потім можна здати ще раз.
sent-tries = Твої перші спроби, як їх написано: { $count }. Помилок: { $misses }.
sent-guesses = Твої ходи по порядку. Промахів: { $misses }.
save-word = Зберегти слово
my-words = Мої слова: { $language }
word-saved = Збережено в «{ $list }», щоб вивчити.
word-not-saved = Слово не збережено: { $cause }.
spacing = Інтервали
spacing-usual = Звичайні
spacing-wide = Ширші
tint = Відтінок тла
tint-none = Немає
tint-yellow = Жовтий
tint-blue = Блакитний
tint-green = Зелений
tint-pink = Рожевий

## Setting up a Party

answering = Як граємо
answering-turns = По черзі
answering-turns-about = Команди вгадують по одній. Щоб грав увесь клас одразу, виберіть «Пишуть усі».
answering-everyone = Пишуть усі
answering-everyone-about = Кожна команда записує слово. Відкривайте літери, щоб допомогти, а тоді натисніть «Показати» й позначте тих, хто написав правильно.
scoring = Нарахування балів
scoring-words = Бал за слово
scoring-letters = Бал за літеру
goal = Балів для перемоги
no-goal = Не задано
team-lives = Спільні життя
no-team-lives = Без обмеження
timer = Таймер
no-timer = Вимкнено
timer-seconds = { $count ->
    [one] { $count } секунда
    [few] { $count } секунди
    [many] { $count } секунд
   *[other] { $count } секунди
}
class-to-deal = Учні з класу
deal-teams = Поділити на команди
deal-teams-again = Поділити знову
clear-teams = Прибрати учнів
dealt-teams = Хто в якій команді
# How the names of the team colours start, in this language and in English. Commas part the colours, whose order is fixed.
team-colours = червон red,сині синя блакит blue,жовт yellow gold,зелен green,фіолет purple violet,помаранч orange,бірюз teal turquoise,рожев pink,lime,коричн brown

## Playing a Party. A $player is a person or a team, so no verb should have to agree with it.

your-turn = Твій хід
found-by = Слово відгадано
found-by-nobody = Ніхто не відгадав
banner-write = Пишуть усі!
banner-pens-down = Відкладіть ручки!
banner-tick = У кого правильно?
write-it-down = Кожна команда записує слово.
pens-down = Більше не пишемо.
tick-teams = Позначте команди, які написали слово правильно.
tick-all = У всіх правильно
all-ticked = Усі команди написали правильно.
unticked = { $player }: без позначки.
points-for = { $player }: { $points ->
    [one] { $points } бал
    [few] { $points } бали
    [many] { $points } балів
   *[other] { $points } бали
}.
points-gained = +{ $points }
first-to = До { $points }
against-picture =
    Слів відгадано: { $found }
    Втрачено: { $lost }
result-picture-won = Цей раунд виграв малюнок.
result-shared = Гру закінчено: нічия, по { $points ->
    [one] { $points } балу
    [few] { $points } бали
    [many] { $points } балів
   *[other] { $points } бали
}! Перше місце поділяють { $players }.
points-noun = { $count ->
    [one] бал
    [few] бали
    [many] балів
   *[other] бали
}
show-podium = Показати п’єдестал
time-up = Час вичерпано.
seconds-left = { $count ->
    [one] Залишилася { $count } секунда
    [few] Залишилося { $count } секунди
    [many] Залишилося { $count } секунд
   *[other] Залишилося { $count } секунди
}
pause-timer = Призупинити таймер
resume-timer = Запустити таймер

## Changing the teams during play

edit-teams = Змінити команди
team-name = Назва команди { $number }
team-score = Бали команди { $number }
point-less = { $player }: зняти бал
point-more = { $player }: додати бал
add-team = Додати команду
teams-full = У грі може бути щонайбільше 40 команд.
save-teams = Зберегти зміни
teams-long-name = Нічого не змінено: назва довша за дозволені 40 символів.
teams-bad-score = Нічого не змінено: бали мають бути цілим числом від 0 до 9999.
teams-changed = Команди змінено.

## Sound

sound = Звук
offer-sound = Увімкнути звук

## Labels on the table

repeat-short = Нагадай
missed-label = Промахи
category-label = Категорія:

## The result card

result = Результат
trail = Ходи за порядком
trail-hit = є
misses-noun = { $count ->
    [one] промах
    [few] промахи
    [many] промахів
   *[other] промахи
}
streak-noun = { $count ->
    [one] перемога поспіль
    [few] перемоги поспіль
    [many] перемог поспіль
   *[other] перемоги поспіль
}
day-streak-noun = { $count ->
    [one] день поспіль
    [few] дні поспіль
    [many] днів поспіль
   *[other] дні поспіль
}
review-as-good = Тренер не має кращого ходу.
advice-doubt = Можливо, я не знаю цього слова, тому шанс — близько { $chance }%.
verdict-informed = Здогад
verdict-dodged = Виверт
verdict-elsewhere = Інше поле
all-boards = Усі поля
percent = { $number }%
review-about = Кожна смуга — шанс влучання, судячи з відкритих літер.
review-informed = { $guess }: влучання. За самими літерами шанс був { $chance }%, але були й інші підказки.
review-dodged = { $guess } — добрий вибір, але це слово вміє змінюватися, щоб ухилитися.
review-elsewhere = { $guess }: влучання на іншому полі, тут не оцінюється.
review-by-word = Тренер не знає цієї фрази й оцінював кожне слово окремо.

## Daily words

daily-in = { $name } · { $language }
share-solved-in = Шибениця, слово дня № { $number } ({ $language }): відгадано, залишилося життів — { $lives } з 5.
share-unsolved-in = Шибениця, слово дня № { $number } ({ $language }): не відгадано.

## Today, and the daily set: four English words with a theme. Par is as in golf, and counts guesses.

today = Сьогодні
today-waiting = Чекає на вас
daily-set = Четвірка дня
set-number = Четвірка дня № { $number }
set-about = Чотири англійські слова, що мають щось спільне, і п’ять життів на всі. Пар — кількість ходів робота, літера за літерою: знайдіть зв’язок і називайте слова цілком, щоб його обійти. Завдання написала модель, і від понеділка до неділі вони складнішають.
set-hint = Що в них спільного?
set-theme = Спільне
play-set = Відгадати четвірку дня
finish-earlier-set = Дограти попередню четвірку
next-set = Нова четвірка через { $time }
give-up-set-warning = Якщо здатися, серія четвірок дня перерветься. Скасувати це буде неможливо.
set-too-late = Ця четвірка вже не ввійде до серії, але зіграти її можна.
par-name = Пар
par = Пар: { $par }
par-level = Рівно в пар.
par-under = На { $count } краще за пар.
par-over = На { $count } гірше за пар.
par-record = У пар або краще: { $made } з { $played }
by-par = Перемоги відносно пару
share-set-solved = Шибениця, четвірка дня № { $number }: ходів — { $guesses }, пар — { $par }.
share-set-unsolved = Шибениця, четвірка дня № { $number }: { $solved } з 4 слів. Пар — { $par }.
date-range = { $from } – { $to }

## A duel: two friends set each other words by link

duel = Дуель
duel-with = Дуель: ти і { $friend }
duel-you = Ти
duel-friend = Друг
duel-score = Ти — { $own }, { $friend } — { $theirs }.
duel-brief = Ти { $own } : { $theirs } { $friend }
duel-about = Кожне відгадане слово — це бал. У твоєму посиланні будуть твої ходи, рахунок і твоє слово.
duel-to-play = На тебе чекає слово.
duel-to-reply = Твоя черга загадувати.
duel-to-wait = Тепер черга твого друга: надішли посилання, а тоді відкрий те, що надійде у відповідь.
duel-reply = Загадати у відповідь
duel-see = Відкрити дуель
duel-play = Відгадати слово
duel-make-link = Створити посилання
duel-invitation = Твій хід у нашій дуелі в «Шибеницю»! У мене { $own }, у тебе { $theirs }.
duel-words = Зіграні слова
duel-found = Відгадано
duel-not-found = Не відгадано
duel-removed = Дуель прибрано.
duel-link-old = Слово з цього посилання вже зіграно, тож рахунок не змінився.
duel-link-own = Це твоє власне посилання. Надішли його другові.
duel-link-crossed = Це посилання — друга відповідь на одне з твоїх слів. Зараховано першу.
duel-link-differs = У цю дуель грали й на іншому пристрої. Тепер вона триває за цим посиланням, як і в друга.
challenge-repeated = Цей виклик уже було відкрито раніше.
duel-change = Переглянути або змінити слово
duel-change-warning = З’явиться нове посилання. Якщо старе вже зіграно, чинним лишиться попереднє слово.

## Licences

licences = Ліцензії
licences-loading = Ліцензії завантажуються…
licences-failed = Не вдалося завантажити ліцензії. Перевір з’єднання, а тоді закрий цей розділ і відкрий знову.

## Inside another site's page

save-by-hand = Зберегти файл
download-doubted = Гру вбудовано в іншу сторінку, яка могла завадити завантаженню. Якщо файл з’явився, усе готово.
print-blocked = Гру вбудовано в іншу сторінку, яка не дозволяє друкувати. Цю копію можна зберегти, відкрити й надрукувати.
save-link-help = Щоб зберегти файл власноруч, клацни посилання нижче правою кнопкою або натисни й утримуй його, а тоді вибери «Зберегти посилання як» чи «Завантажити посилання».
save-text-help = Або скопіюй цей текст у файл із такою назвою
walled-in = Гра не може завантажитися всередині цієї сторінки
walled-in-help = Скопіюй цю адресу й відкрий її в окремій вкладці.

## Old browsers

too-old = У цьому браузері «Шибениця» не працює
too-old-help = «Шибениці» потрібен Safari 15.4 (iOS 15.4), Firefox 98, Chrome 99, Edge 99 або новіший, з увімкненим WebAssembly. Онови браузер чи пристрій або відкрий сторінку на іншому.

## Playing with no network

offline = Без інтернету
offline-preparing = Гра зберігається для роботи без інтернету…
offline-ready = Готово. Тепер гра відкривається в цьому браузері без інтернету.
offline-failed = Без інтернету поки не вийде: частину гри не вдалося завантажити або зберегти. Перевір з’єднання та вільне місце.
offline-unavailable = Тут грі потрібен інтернет. Щоб грати без нього, відкрий її за адресою з https в окремій, не приватній вкладці.
offline-retry = Перевірити знову
ios-install = Safari може стерти дані сайту, який не відкривали тиждень, але не застосунку на початковому екрані. Спершу застосунок порожній: збережи тут резервну копію, вибери «Поширити», далі «На Початковий екран» та імпортуй копію в «Налаштуваннях» застосунку.
ios-installed = Цей застосунок не бачить списків, результатів та ігор із Safari. Щоб перенести їх, збережи резервну копію в «Налаштуваннях» гри в Safari та імпортуй її тут.

## A lesson inside a learning system, such as Moodle

course-recording = Твої бали записуються на ім’я: { $name }.
course-not-recording = Нічого не записується: жодна навчальна платформа не приймає твоїх балів. Грати однаково можна.
course-preview = Це попередній перегляд: він нічого не записує, тому запитань не видно. Увійди в завдання, щоб пройти тест.
course-recording-closed = Ця гра — лише тренування. Записаних балів вона не змінить.
course-refused = Навчальна платформа не прийняла останнього результату. Перевір з’єднання: результат буде надіслано знову після наступного слова й коли ти вийдеш.

## Codes and classes

qr-code = QR-код посилання
restore-adds-classes = Вона також додасть або оновить { $count ->
    [one] { $count } клас
    [few] { $count } класи
    [many] { $count } класів
   *[other] { $count } класи
}.

### The lists page. The build leaves everything from here on out of the playing page.

## Word lists

lists-title = Списки слів · Шибениця
back-to-game = Назад до гри
back-to-lists = Назад до списків
lists-about = Грайте з власними словами. Вони залишаються на цьому пристрої, доки ви ними не поділитеся.
lists-empty = Списків поки немає. Додайте свої слова або виберіть готовий список нижче.
add-list = Додати список
edit-list = Редагувати список
play = Грати
play-list = Грати: «{ $list }»
share-list = Поділитися: «{ $list }»
edit = Редагувати
export = Експорт
delete = Видалити
list-summary = { $count ->
    [one] { $count } слово
    [few] { $count } слова
    [many] { $count } слів
   *[other] { $count } слова
} · { $language }
list-added = Додано { $date }
list-unsaved = Не збережено: сховище заблоковане або заповнене. Експортуйте список, щоб не втратити його.
list-saved-as-copy = Цей список змінили в іншій вкладці, тому збережено обидві версії. Ваша — перший список «{ $list }».
list-missing = Цього списку тут уже немає.
list-too-long-to-carry = Список не вдалося зберегти, а без цього він задовгий для гри.
cannot-save = Список неможливо зберегти: { $cause }.
deleted-lists = Видалені за останні 30 днів
list-deleted = Список «{ $list }» видалено.
delete-for-good = Видалити назавжди
delete-for-good-warning = «{ $list }» зникне назавжди, і скасувати це буде неможливо.
draft-name = Чернетка: { $list }
draft-mark = Це чернетка. Вона з’явиться серед ваших списків, коли ви її збережете.
draft-waiting = Ще не збережено як список.
draft-of-changes = Зміни, яких ще немає у списку.
open-draft = Відкрити чернетку
discard = Не зберігати
draft-discarded = Чернетку видалено.

## Copying picture words

picture-words-about = Скопіюйте категорію до своїх списків і змінюйте її як завгодно. Слова взято з Unicode, і перевіряв їх штучний інтелект, а не носії мови, тож спершу прочитайте їх.
picture-list-name = { $category } ({ $language })
copy-to-lists = Копіювати до моїх списків

## Patterns: the spelling that a list is about

pattern = Буквосполучення
pattern-about = Спільні літери слів: дж будь-де, -ння в кінці, при- на початку або о_о навколо однієї літери. Кілька пишіть через кому.
pattern-found = Виділено в { $count } з { $all }.

## The library

ready-lists = Готові списки
shelf = Рік або теми
shelf-year = Англійська { $year }, { $youngest }–{ $oldest } років
shelf-topics = Теми для вивчення мов
school-year = Рік { $year }
spelling = Правопис
spelling-british = Британський
spelling-american = Американський
search-library = Пошук за роком, літерами чи темою
origin-england = Слова з програми Англії
origin-dolch = Слова Dolch
add-ready-list = Додати
in-your-lists = У ваших списках
library-credit = Речення й переклади написала модель, тож спершу прочитайте список. Слова з програми Англії: Crown copyright, Open Government Licence v3.0. Частотні слова дібрав Edward Dolch.
find-words = Знайти слова
fill-clues = Додати підказки
fill-clues-about = Їх написала модель. Зніміть позначку з тих, що стосуються іншого значення. Ваші підказки залишаться.
clues-found = Знайдено підказок: { $count } з { $all }.
clues-not-found = Немає для слів: { $words }.
clues-none-lacking = Кожне слово вже має підказку.

## The editor

paste = Введіть або вставте слова, по одному в рядку
paste-example =
    вулкан - гора, що вивергається
    льодовик - річка з криги
choose-file = Вибрати файл
remove-file = Прибрати файл
file-kinds = або перетягніть його сюди: Word, Excel, CSV, текст, JSON, Quizlet, Anki тощо
file-and-text = Слова з поля введення додаються до слів із файлу.
reading = Читання списку…
stop-reading = Припинити читання
list-name = Назва списку
save-list = Зберегти список
save-and-play = Зберегти й грати
sheet = Аркуш
part-of-file = Частина
column-number = Стовпець { $column }
column-name = Стовпець «{ $column }»
role-reading = Читання
role-note = Примітка
role-topic = Тема
role-ignore = Пропустити
cell-in-row = Стовпець { $column }, рядок { $row }
row-doubtful-reading = Перевірте піньїнь: кожному ієрогліфу потрібен склад із тоном.
played-as = У грі: { $words }
row-left-out = Пропущено: { $cause }.
added-to-list = Усе, що ви тут введете, вставите чи виберете, буде додано до списку.
none = Немає
separator = Роздільник
other-separator = Інший роздільник
separator-tab = Табуляція
separator-comma = Кома
separator-semicolon = Крапка з комою
separator-dash = Тире
separator-colon = Двокрапка
list-shape = Структура
separator-space = Пробіл
which-language = Якою мовою ці слова? Поки що вибрано: { $language }.
search-rows = Пошук у рядках
rows-found = Знайдено { $count ->
    [one] { $count } слово
    [few] { $count } слова
    [many] { $count } слів
   *[other] { $count } слова
}
show-more-rows = Показати ще (залишилося: { $count })
skip-table = Пропустити таблицю
add-row = Додати рядок
swap-columns = Поміняти місцями слова й підказки
word-in-row = Слово { $row }
clue-in-row = Підказка { $row }
reading-in-row = Читання { $row }
note-in-row = Примітка { $row }
remove-row = Прибрати слово { $row }
restore-row = Повернути слово { $row }
row-problem = Слово не годиться для гри: { $cause }.
row-repeated = Це слово є у списку двічі. Залишиться тільки перше.
mend-row = Виправити рядок { $row }
parts-found = Тут { $count ->
    [one] { $count } частина
    [few] { $count } частини
    [many] { $count } частин
   *[other] { $count } частини
}: { $names }
save-parts = Зберегти як { $count ->
    [one] { $count } список
    [few] { $count } списки
    [many] { $count } списків
   *[other] { $count } списки
}
lists-saved = Збережено { $count ->
    [one] { $count } список
    [few] { $count } списки
    [many] { $count } списків
   *[other] { $count } списки
} слів.
word = Слово
preview = Попередній перегляд
found-words = { $count ->
    [one] { $count } слово
    [few] { $count } слова
    [many] { $count } слів
   *[other] { $count } слова
}
found-words-and-skipped = { $count ->
    [one] { $count } слово
    [few] { $count } слова
    [many] { $count } слів
   *[other] { $count } слова
}, пропущено { $skipped ->
    [one] { $skipped } рядок
    [few] { $skipped } рядки
    [many] { $skipped } рядків
   *[other] { $skipped } рядки
}

## Sharing

copy-link = Копіювати посилання
share-about = Слова містяться в самому посиланні. Хто його відкриє, одразу почне грати.
assignment-name = Назва завдання
due-date = Термін (необов’язково)
due-on = термін: { $date }
words-set = Задано слів: { $count } із { $all }.
first-word = Від слова
last-word = До слова
another-sample = Вибрати інші слова
set-before = Уже задано за цим списком
collect-about = Кожен учень здає посилання, прочитати яке можете лише ви. Найпростіше створити форму з одним запитанням, попросити вставити туди посилання й перетягнути її CSV-файл у «Результати».
no-qr = Список задовгий для QR-коду. Надішліть посилання або виберіть «Один файл».
no-link = Список задовгий для посилання, яке вміщує до 64 КБ. Виберіть «Один файл».
download-list = Завантажити файл
challenge-about = Загадайте комусь слово — тут або через посилання. Друг може загадати вам слово у відповідь, і почнеться дуель.
play-here = Грати на цьому пристрої

## Reading a list

read-empty = Список порожній. Введіть або вставте слова, по одному в рядку, чи виберіть інший файл.
read-too-big = Файл перевищує дозволені 10 МБ. Скопіюйте лише слова й підказки та вставте їх сюди.
read-too-many = У списку може бути щонайбільше 20 000 записів. Поділіть його на коротші списки.
read-long-line = Рядок { $line } довший за дозволені 500 КБ. Запишіть кожне слово в окремому рядку, до 60 символів.
read-inflates = Після розпакування файл перевищує дозволені 32 МБ або 400 000 клітинок. Скопіюйте лише слова й підказки та вставте їх сюди.
read-too-many-letters = У словах списку може бути щонайбільше 96 різних літер. Створіть окремий список для кожної мови.
read-damaged = Файл пошкоджений, неповний або захищений. Відкрийте й збережіть його знову або скопіюйте слова та вставте їх сюди.
read-bad-json = У рядку { $line } цього JSON є помилка, як-от зайва кома чи пропущена дужка. Виправте її або вставте лише слова.
read-picture = Це зображення, і гра не може його прочитати. Більшість телефонів уміє копіювати текст із фото: скопіюйте його та вставте сюди.
read-pdf = Це PDF, і гра не може його прочитати. Відкрийте його, виділіть слова, скопіюйте та вставте сюди.
read-old-or-locked = Це старий файл Office (.doc чи .ppt) або файл із паролем. Збережіть його як .xlsx чи .docx без пароля або скопіюйте слова та вставте їх сюди.
read-document = Гра не читає таких файлів ({ $format }). Відкрийте його, скопіюйте слова та вставте їх сюди.
read-media = Це аудіозапис або відео, гра їх не читає. Наберіть слова або вставте їх сюди.
read-no-list = На цій вебсторінці чи в XML-файлі немає таблиці або списку слів. Якщо після відкриття слова видно, скопіюйте їх і вставте сюди.
skip-prose = схоже на примітку до списку
taken-no-clues = Жоден стовпець не взято для підказок.
offer-no-clues = Без підказок
taken-left-out = Рядки, схожі на приклади чи примітки, пропущено. Рядки для перевірки: { $rows }.
taken-kept-in = Деякі рядки не схожі на решту й можуть бути прикладами чи примітками. Рядки для перевірки: { $rows }.
offer-left-out = Пропустити їх
offer-kept-in = Внести їх до списку
taken-block = У файлі кілька частин, показано ту, що починається з «{ $text }».
offer-block = Частина, що починається з «{ $text }»
taken-every-block = Усі частини файлу прочитано як один список.
offer-every-block = Усі частини разом
read-archive = Це zip або інший архів. Розпакуйте його й виберіть файл зі списком.
read-unknown = Це файл невідомого типу, і гра не знайшла в ньому списку. Скопіюйте слова та вставте їх сюди.
skip-no-word = у стовпці слів порожньо
skip-repeats = це слово вже є в рядку { $row }
skip-title = схоже на назву
skip-header = це назви стовпців
skip-heading = схоже на заголовок
doubt-garbled = Схоже, деякі літери спотворилися ще до того, як список потрапив сюди, як-от у «{ $line }». Виправте їх або знову збережіть оригінал як «CSV UTF-8».
doubt-encoding = У файлі не зазначено кодування. Якщо в «{ $line }» щось негаразд, збережіть файл знову як «CSV UTF-8» або вставте слова.
doubt-sheet = У книзі кілька аркушів, показано аркуш «{ $name }».
doubt-no-clue = { $count ->
    [1] Рядок без підказки прочитано як слово, хоча це може бути заголовок. Перевірте рядок { $rows }.
    [one] Рядки без підказок прочитано як слова, хоча це можуть бути заголовки. Перевірте рядки { $rows }.
    [few] Рядки без підказок прочитано як слова, хоча це можуть бути заголовки. Перевірте рядки { $rows }.
    [many] Рядки без підказок прочитано як слова, хоча це можуть бути заголовки. Перевірте рядки { $rows }.
   *[other] Рядки без підказок прочитано як слова, хоча це можуть бути заголовки. Перевірте рядки { $rows }.
}
doubt-joined = { $count ->
    [1] Окремий уривок тексту додано до попередньої підказки. Перевірте рядок { $rows }.
    [one] Окремі уривки тексту додано до попередніх підказок. Перевірте рядки { $rows }.
    [few] Окремі уривки тексту додано до попередніх підказок. Перевірте рядки { $rows }.
    [many] Окремі уривки тексту додано до попередніх підказок. Перевірте рядки { $rows }.
   *[other] Окремі уривки тексту додано до попередніх підказок. Перевірте рядки { $rows }.
}
doubt-not-a-list = Небагато рядків схожі на слово чи слово з підказкою. Запишіть кожне слово в окремому рядку, а перед підказкою поставте тире.
doubt-slashes = Скісну риску прочитано як межу двох записів. Якщо вона лише замінює одне слово у фразі, напишіть кожну фразу повністю. Рядки для перевірки: { $rows }.
doubt-commas = Слово з комою загадується як одна фраза. Щоб загадувати кожну частину окремо, поставте між ними «;». Рядки для перевірки: { $rows }.
doubt-truths = { $count ->
    [1] Редактор таблиць міг перетворити слово на зразок «vrai» чи «falsch» на TRUE або FALSE. Перевірте рядок { $rows }.
    [one] Редактор таблиць міг перетворити слова на зразок «vrai» чи «falsch» на TRUE або FALSE. Перевірте рядки { $rows }.
    [few] Редактор таблиць міг перетворити слова на зразок «vrai» чи «falsch» на TRUE або FALSE. Перевірте рядки { $rows }.
    [many] Редактор таблиць міг перетворити слова на зразок «vrai» чи «falsch» на TRUE або FALSE. Перевірте рядки { $rows }.
   *[other] Редактор таблиць міг перетворити слова на зразок «vrai» чи «falsch» на TRUE або FALSE. Перевірте рядки { $rows }.
}
doubt-hidden-rows = { $count ->
    [1] Рядок { $rows } приховано, тому його пропущено.
    [one] Пропущено { $count } прихований рядок: { $rows }.
    [few] Пропущено { $count } приховані рядки: { $rows }.
    [many] Пропущено { $count } прихованих рядків: { $rows }.
   *[other] Пропущено { $count } приховані рядки: { $rows }.
}
doubt-hidden-columns = Пропущено { $count ->
    [one] { $count } прихований стовпець
    [few] { $count } приховані стовпці
    [many] { $count } прихованих стовпців
   *[other] { $count } приховані стовпці
}.
doubt-hidden-sheets = Пропущено { $count ->
    [one] { $count } прихований аркуш
    [few] { $count } приховані аркуші
    [many] { $count } прихованих аркушів
   *[other] { $count } приховані аркуші
}.
taken-whole-lines = Кожен рядок прочитано як один вислів.
taken-separator = Рядки поділено за знаком «{ $sign }».
taken-every-cell = Кожен елемент прочитано як слово.
taken-title = «{ $text }» розпізнано як назву списку.
taken-header = «{ $text }» розпізнано як шапку таблиці.
taken-listed = «{ $text }» прочитано як частину списку.
taken-words = Слова взято зі стовпця «{ $column }».
taken-clues = Підказки взято зі стовпця «{ $column }».
taken-tabs = Рядки поділено за табуляцією.
taken-spaces = Рядки поділено за пробілами.
taken-after-word = Кожен рядок поділено там, де, ймовірно, закінчується слово.
taken-rows = Кожен рядок прочитано як один запис.
taken-two-lines = Підказку до кожного слова взято з рядка під ним.
taken-columns = Кожен стовпець прочитано як список слів.
taken-side-by-side = Стовпці прочитано як таблиці, що стоять поруч.
offer-whole-lines = Читати кожен рядок як вислів
offer-separator = Ділити рядки за знаком «{ $sign }»
offer-tabs = Ділити рядки за табуляцією
offer-spaces = Ділити рядки за пробілами
offer-after-word = Ділити кожен рядок після слова
offer-rows = Читати кожен рядок як запис
offer-two-lines = Брати підказку з наступного рядка
offer-every-cell = Читати кожен елемент як слово
offer-columns = Читати кожен стовпець як список
offer-side-by-side = Читати як сусідні таблиці
offer-title = Зробити назвою
offer-header = Зробити шапкою таблиці
offer-listed = Внести до списку
offer-words = Узяти слова зі стовпця «{ $column }»
offer-clues = Узяти підказки зі стовпця «{ $column }»

## Learn, for a teacher

column-days = Дні занять

## Backups and embedding

backed-up-never = Ваші списки й результати є лише в цьому браузері, а він може їх стерти. Резервна копія вбереже їх; імпортувати її можна в «Налаштуваннях» гри.
backed-up-partly = Ваші списки або результати змінилися, відколи ви востаннє зберегли резервну копію ({ $date }).
backed-up-promised = Ваші списки й результати є лише в цьому браузері, і він пообіцяв їх зберігати. Резервна копія переживе й цей пристрій, а імпортувати її можна в налаштуваннях гри.
backup-offered = Копію всієї вашої роботи було запропоновано завантажити ({ $date }). Ця сторінка не знає, чи її збережено: пошукайте її в завантаженнях.
backup-offered-earlier = Ваші списки або результати змінилися, відколи було запропоновано завантажити копію ({ $date }).
backup-saved = Усі ваші списки й результати збережено в резервній копії ({ $date }).
back-up-now = Зберегти копію зараз
work-at-risk = Цей браузер може без попередження стерти ваші списки й результати. Збережіть копію в надійному місці.
work-unsaved = Частину вашої роботи не вдалося зберегти, і вона зникне, коли ви залишите цю сторінку. Копія її вбереже.
file-offer = Цей браузер може сам оновлювати файл резервної копії, щоб ваші списки й результати від нього не залежали.
keep-file = Вести файл копії
decline-file = Ні, дякую
stop-file = Більше не оновлювати файл
resume-file = Оновити файл копії
file-kept = Файл «{ $file }» оновлюється, поки відкрита ця сторінка.
file-paused = Браузеру потрібен ваш дозвіл, щоб знову оновлювати файл «{ $file }».
file-failed = Не вдалося записати файл «{ $file }». Можливо, його переміщено або диск заповнений.
in-frame = Усередині сторінки іншого сайту браузер може видалити ваші списки й результати. В окремій вкладці ця сторінка має власне, надійніше сховище: роботу туди перенесе резервна копія.
own-tab = Відкрити в окремій вкладці
new-version = Є нова версія.
embed-code = Код для вбудовування
embed-about = Вставте це в HTML своєї сторінки чи курсу, і гра працюватиме просто там.
copy-embed-code = Копіювати код для вбудовування

## A lesson as a file

exports = Без посилання
one-file = Один файл
one-file-about = Для спільного диска чи флешки. Працює без інтернету.
scorm-package = Пакет SCORM
scorm-package-about = Для Moodle та інших навчальних платформ, які записують бали кожного учня.
pass-mark = Прохідний бал
file-language = Мова файлів
scorm-package-without-teams = Для Moodle та інших навчальних платформ. Вони оцінюють кожного учня окремо, тому гра відбувається без команд.
worksheet = Робочий аркуш
worksheet-about = Запитання, головоломки й картки для друку.
export-working = Створення файлу…
export-not-fetched = Файл не створено: не вдалося завантажити частину гри. Перевірте з’єднання, перезавантажте сторінку й спробуйте знову.
export-too-long = Файл не створено: слова й підказки перевищують дозволені 2 МБ. Поділіть список.
export-too-many-words = Пакет не створено: навчальна платформа не запам’ятає, де зупинився учень, якщо слів понад { $limit }. Поділіть список.
export-not-saved = Браузер відмовився зберегти файл.
export-lacks-coach = У файлі немає тренера: його не вдалося завантажити. Щоб додати його, створіть файл знову, коли буде інтернет.
export-lacks-descriptions = У файлі немає описів малюнків для читачів екрана: їх не вдалося завантажити. Щоб додати їх, створіть файл знову, коли буде інтернет.
export-needs-script = Це гра зі словами, і в попередньому перегляді вона не працює. Збережи файл і відкрий його в браузері з увімкненим JavaScript.
export-play-online = Грати онлайн

## A lesson on paper

worksheet-of = Робочий аркуш «{ $list }»
worksheet-questions = Завдання
worksheet-bank = Слова для довідки
worksheet-answers = Відповіді
worksheet-cards = Картки слів
print = Друк
worksheet-settings = Змінити урок
worksheet-cut-short = Друкується лише початок списку: { $limit ->
    [one] { $limit } слово
    [few] { $limit } слова
    [many] { $limit } слів
   *[other] { $limit } слова
}.
worksheet-no-code = Урок задовгий для QR-коду, тому на робочому аркуші коду немає.
worksheet-name = Прізвище, ім’я:
worksheet-task = Впиши кожне слово в клітинки.
worksheet-scan = Скануй і грай
look-cover = Подивись, закрий, напиши, перевір
look-cover-task = Подивись на слово й вимов його. Закрий і напиши. Потім перевір.
word-search = Пошук слів
word-search-task = Знайди всі слова. Вони йдуть по горизонталі, вертикалі чи діагоналі, але не задом наперед.
word-search-left-out = Пропущено, бо не можуть бути в сітці рівно один раз: { $words }.
crossword = Кросворд
crossword-task = Відгадай слова і впиши по одній літері в кожну клітинку.
crossword-task-bare = Впиши всі слова в сітку. Спочатку порахуй літери.
crossword-left-out = Пропущено, бо не перетинаються з іншими: { $words }.
across = По горизонталі
down = По вертикалі
dictation-script = Текст диктанту
dictation-task = Читайте кожен рядок уголос і давайте час записати слово.

## Fitting a lesson to a class

preset-legend = Як грають учні
preset-practice = Тренування
preset-practice-about = Кожен сам грає в «Шибеницю», з підказками.
preset-test = Тест
preset-test-about = Кожне слово пишуть один раз, за підказкою. Написання має бути точним.
preset-class-game = Гра в класі
preset-class-game-about = Режим «Гуртом» на одному екрані: команди ходять по черзі або пишуть усі разом.
team-count = Кількість команд
team-count-ask = Запитати на початку
word-count = Кількість слів
all-words = Усі ({ $count })
order = Порядок
order-shuffled = Випадковий
order-listed = Як у списку
accents = Надрядкові знаки
accents-usual = Як зазвичай
accents-strict = Враховувати
accents-loose = Не враховувати
letter-case = Літери
letter-case-upper = Великі
letter-case-written = Як написано
given-legend = Відкрито від початку
give-first = Перша літера
give-vowels = Голосні
give-article = Артикль (le, el, der)
speak-each-word = Вимовляти кожне слово, як на диктанті
tools-legend = Кнопки, доступні учням
no-voice-here = Цей пристрій не озвучує потрібної мови ({ $language }).
voices-differ = Якщо пристрій учня не озвучує мови, він покаже підказку текстом.
test-without-clues = Слів без підказки: { $count }. Їх вимовляють уголос. Пристрій без голосу спершу показує слово, і це видно в результаті.
shared-clues = Слів: { $words }. Запитань: { $questions }. Слова з однаковою підказкою — це одне запитання, і правильне будь-яке з них. Щоб запитати кожне, дайте йому власну підказку.
long-link = У цьому посиланні { $length ->
    [one] { $length } символ
    [few] { $length } символи
    [many] { $length } символів
   *[other] { $length } символи
}. Google Classroom та інші сервіси не приймають понад 2000, і для QR-коду воно задовге. Краще надішліть «Один файл» (див. нижче).
results-can-be-forged = За бажання результати можна підробити, тож вони годяться для тренування, а не для іспитів.

## Finding, duplicating and combining lists

search-lists = Пошук у списках
searching-words = Пошук серед слів…
lists-found = Знайдено { $count ->
    [one] { $count } список
    [few] { $count } списки
    [many] { $count } списків
   *[other] { $count } списки
}
list-has-word = Містить «{ $word }»
more-for-list = Більше
duplicate = Дублювати
combine = Об’єднати
combine-about = Позначте списки, з яких треба скласти новий. Самі вони не зміняться.
combine-lists = Об’єднати { $count ->
    [one] { $count } список
    [few] { $count } списки
    [many] { $count } списків
   *[other] { $count } списки
}
too-few-to-combine = Щоб об’єднати списки, позначте принаймні два.
languages-differ = Мова списку «{ $list }» — { $language }, а списку «{ $other }» — { $otherlanguage }. Об’єднувати можна лише списки однією мовою.

## Classes: groups of pupils

class = Клас
classes = Класи
all-classes = Усі
no-class = Без класу
file-under = Закріпити за класом
add-class = Додати клас
edit-class = Редагувати клас
save-class = Зберегти клас
class-name = Назва класу
classes-about = Закріпити список за класом можна в його меню «Більше». Кожен клас пам’ятає свої команди й параметри, а «Результати» показують, хто не здав.
register = Склад класу (необов’язково)
register-example =
    Олена Шевченко
    Коваль, Тарас
register-about = Введіть по одному імені в рядку або вставте стовпці з таблиці. Склад класу зберігається на цьому пристрої та у ваших резервних копіях і ніколи не потрапляє в посилання.
role-name = Ім’я
role-family-name = Прізвище
offer-pupil-a-cell = Вважати кожну клітинку учнем
offer-pupil-a-line = Вважати кожен рядок одним учнем
remove-register-row = Прибрати рядок { $row }
restore-register-row = Повернути рядок { $row }
register-size = { $count ->
    [one] { $count } учень
    [few] { $count } учні
    [many] { $count } учнів
   *[other] { $count } учні
}
register-repeats = { $count ->
    [1] Це ім’я повторюється, а рахується один раз: { $names }. Якщо так звати двох учнів, додайте щось, щоб їх розрізняти.
    [one] Ці імена повторюються, а рахуються один раз: { $names }. Якщо двох учнів звати однаково, додайте щось, щоб їх розрізняти.
    [few] Ці імена повторюються, а рахуються один раз: { $names }. Якщо двох учнів звати однаково, додайте щось, щоб їх розрізняти.
    [many] Ці імена повторюються, а рахуються один раз: { $names }. Якщо двох учнів звати однаково, додайте щось, щоб їх розрізняти.
   *[other] Ці імена повторюються, а рахуються один раз: { $names }. Якщо двох учнів звати однаково, додайте щось, щоб їх розрізняти.
}
remembered-for-class = Ці параметри запам’ятовуються для класу «{ $class }».
class-unsaved = Не збережено: сховище заблоковане або заповнене.
class-missing = Цього класу тут уже немає.
class-draft = Клас, який ще не збережено.
class-deleted = Клас «{ $class }» видалено. Його списки залишилися.
class-takes-paper-marks = Разом із ним видаляються оцінки за тести на папері.
class-purged = Клас «{ $class }» і його склад стерто з цього пристрою.
class-needs-name = Дайте класу назву.
class-name-taken = Клас із такою назвою вже є. Виберіть іншу.
class-long-name = «{ $name }…» перевищує дозволені 40 символів.
class-too-big = У складі класу може бути щонайбільше { $limit ->
    [one] { $limit } учень
    [few] { $limit } учні
    [many] { $limit } учнів
   *[other] { $limit } учні
}.

## Results: what pupils have handed in

results = Результати
see-results = Переглянути результати
all-results = Усі результати
results-of = Результати: { $list }
results-empty = Результатів ще немає. Поділіться списком: учні натиснуть «Здати» й надішлють вам посилання. Відкрийте його тут або вставте вище.
results-not-exams = Гра перевіряє результати, відтворюючи ходи, але за бажання їх можна підробити. Вони годяться для тренування, а не для іспитів. Зберігаються вони в цьому браузері та в його резервній копії.
results-without-list = Списку цього уроку немає на пристрої, тому слова показано без підказок.
pupils-handed-in = { $count ->
    [0] Ще ніхто не здав.
    [one] Здав { $count } учень.
    [few] Здали { $count } учні.
    [many] Здали { $count } учнів.
   *[other] Здали { $count } учні.
}
class-all-in = У класі { $class } здали всі.
class-absent = У класі { $class } { $count ->
    [one] не здав { $count } учень
    [few] не здали { $count } учні
    [many] не здали { $count } учнів
   *[other] не здали { $count } учні
}: { $names }.
not-handed-in = Не здано
across-weeks = За тижнями
export-csv = Експорт у CSV
results-file = { $list } - результати
link-and-details = Посилання й відомості
late = із запізненням
other-device = Читати результати на іншому пристрої
key-about = Результати зашифровано, і відкриває їх лише ваш ключ. Щоб перенести ключ, відкрийте це посилання на іншому пристрої або відскануйте код. Він є й у резервній копії, разом зі списками та результатами.
key-warning = Кожен, хто має це посилання, може читати результати ваших учнів. Не показуйте його класу.
key-added = Тепер цей пристрій може читати результати ваших учнів.
key-not-saved = Ключ до результатів не збережено: сховище браузера заблоковане або заповнене. Зробіть резервну копію, перш ніж залишити сторінку, інакше їх не можна буде прочитати.
sealed-result = Результат для вчителя
sealed-about = Це посилання треба відкрити в браузері, де вчитель створив завдання. Тут роботу не здано. Скопіюй посилання й надішли вчителеві.
sealed-for-teacher = Ви вчитель? Вставте його там у «Результати», виберіть там «Читати результати на іншому пристрої» або завантажте сюди резервну копію.

## Adding results

paste-results = Вставте посилання, чат або лист
paste-results-example = Буде додано всі посилання з результатами, що є в тексті.
add-results = Додати результати
choose-files = Вибрати файли
drop-results = Або перетягніть файли на цю сторінку.
scan-codes = Сканувати коди
camera-about = Піднесіть до камери код кожного результату. Знімки не зберігаються й не надсилаються.
camera-failed = Камера недоступна. Дозвольте її для цього сайту (потрібна адреса https) або вставте посилання.
results-added = Додано { $count ->
    [one] { $count } результат
    [few] { $count } результати
    [many] { $count } результатів
   *[other] { $count } результати
}.
results-fuller = { $count ->
    [one] { $count } результат
    [few] { $count } результати
    [many] { $count } результатів
   *[other] { $count } результати
} доповнено продовженням спроби.
results-known = { $count ->
    [one] { $count } результат уже був тут.
    [few] { $count } результати вже були тут.
    [many] { $count } результатів уже було тут.
   *[other] { $count } результати вже були тут.
}
results-not-saved = Ці результати не збережено: сховище браузера заблоковане або заповнене. Не видаляйте посилань.
results-renamed = Виправлено імен: { $count }.
results-stay-deleted = Результати, які ви видалили і які залишаються видаленими: { $count }.
bring-back = Повернути
results-refused = Не вдалося прийняти { $count ->
    [one] { $count } результат
    [few] { $count } результати
    [many] { $count } результатів
   *[other] { $count } результати
}, подробиці нижче.
result-refused = Нічого не змінено: { $cause }.
result-refused-at = Пропущено ({ $source }): { $cause }.
result-line = рядок { $line }
result-sender = «{ $sender }»
fault-cut = посилання обрізане, тож попросіть надіслати його знову або надіслати файл
fault-sealed = результат можна прочитати лише в браузері, де створено завдання, або там, де є його ключ
fault-altered = посилання змінено або пошкоджено дорогою, тож попросіть надіслати його знову
fault-newer = посилання з новішої версії гри, тож перезавантажте сторінку, щоб оновити гру, і спробуйте знову
fault-impossible = у результаті є ходи, яких правила не дозволяють, отже, його змінили
fault-too-long = посилання перевищує дозволені 64 КБ або 2 МБ після розпакування
fault-no-link = посилання з результатом не знайдено
fault-lesson-link = це посилання на урок, а не те, яке дає кнопка «Здати»
fault-zipped = це zip або файл Office, тож розпакуйте його чи вставте його текст
fault-too-big = файл перевищує дозволені 10 МБ
fault-unreadable = браузер не зміг прочитати файл
fault-too-many = за раз можна додати щонайбільше 1000 файлів, 50 МБ, 2000 посилань або 100 000 слів, тож решту додайте окремо

## Who is who

names-to-match = Звірте { $count ->
    [one] { $count } ім’я
    [few] { $count } імені
    [many] { $count } імен
   *[other] { $count } імені
} зі складом класу
who-is = «{ $name }» — це хто?
not-on-register = Немає в жодному класі
confirm-pupil = Підтвердити
pupil-of-class = { $name } ({ $class })
pupil-namesake = { $name } ({ $number })

## The table of results

results-table = Результати за учнями та словами
words-on-show = Показані слова
words-from-to = { $first }–{ $last }
column-pupil = Ім’я
column-attempt = Спроба
column-handed-in = Здано
column-played = Зіграно
column-size = Слів
column-misses = Промахи
column-guesses = Ходи
column-answer = Відповідь
cell-misses = { $count ->
    [one] { $count } промах
    [few] { $count } промахи
    [many] { $count } промахів
   *[other] { $count } промахи
}
cell-clue = з підказкою
cell-coach = з тренером
cell-seen = спершу показано
sign-wrong = Неправильно
sign-help = Підказка або тренер
pupil-score-later = потім { $score }
attempt-number = Спроба { $number }
attempt-handed-in = { $score }. Здано: { $time }.
pupil-given = Дано літери: { $letters }

## The hardest words

hardest-words = Найважчі слова
no-hard-words = Жодне слово не викликало труднощів.
hard-not-found = не відгадали самі: { $count } з { $pupils }
hard-wrong = помилилися: { $count } з { $pupils }
reteach = Що повторити
reteach-by-kind = За видами помилок
times-wrong = Неправильних відповідей: { $count }
habit-replaces = «{ $wrote }» замість «{ $right }»
habit-leaves-out = Пропуск «{ $letters }»
habit-adds = Зайве «{ $letters }»
habit-singles = Одна літера замість подвоєної
habit-doubles = Подвоєна літера замість однієї

## The mark book

mark-book = Журнал
mark-book-about = Рахується перша спроба: зелений від 80%, жовтий від 50%. Нездане до підсумку не входить.
mark-book-empty = Оцінок поки немає. Дайте класу завдання або додайте тест на папері.
mark-book-needs-register = Додайте до класу імена учнів.
mark-book-doubts = У «{ $name }» бракує оцінок, доки ви не вкажете, хто є хто.
mark-book-from = Починаючи з
total-of = Підсумок ({ $activity })
class-average = Середнє в класі
out-of = Усього балів
no-mark = Немає оцінки
paper-test = Тест на папері
add-paper-test = Додати тест на папері
paper-test-name = Назва тесту
paper-test-about = Бали зберігаються під час введення. У відсутніх залиште поле порожнім.
paper-test-unsaved = Не збережено: сховище заблоковане або заповнене. Експортуйте журнал, щоб не втратити бали.
paper-test-bad-mark = Не збережено: потрібне ціле число від 0 до { $most }.
paper-test-bad-size = Не збережено: усього балів може бути від { $least } до { $most }.
reports = Аркуші для батьків
report-latest = Показано останні { $shown } з { $all }. У підсумках враховано всі.
report-mistakes = Повторювані помилки
report-words = Слова для тренування

## Deleting results

delete-results = Видалити ці результати
delete-assignment = Видалити це завдання
assignment-deleted = Завдання «{ $name }» видалено.
delete-attempt = Видалити спробу { $number }
results-deleted = Видалено { $count ->
    [one] { $count } результат
    [few] { $count } результати
    [many] { $count } результатів
   *[other] { $count } результати
} за списком «{ $list }».
deleted-results = Видалені результати, зберігаються 30 днів
purge-results-warning = Усі видалені результати буде стерто, і скасувати це буде неможливо.
purge-results = Стерти їх

### Pictures. The build serves these apart, when a picture is first shown.

picture-descriptions =
    🐕 Домашній улюбленець, що гавкає й махає хвостом
    🐈 Домашній улюбленець, що муркоче й нявчить
    🐎 Висока тварина з гривою, на якій їздять верхи
    🐄 Мукає й дає молоко
    🐖 Рожева, живе на фермі й рохкає
    🐑 Кучерява, дає вовну й бекає
    🐐 Свійська тварина з рогами й борідкою
    🐇 Стрибуче звірятко з довгими вухами
    🐁 Крихітне звірятко з довгим тонким хвостом, що пищить
    🐹 Пухнастий улюбленець, що напихає щоки
    🐿️ Має пухнастий хвіст, стрибає по деревах і гризе горіхи
    🦔 Колюче звірятко, що згортається в клубок
    🦇 Нічне крилате звірятко, що спить догори ногами
    🦊 Хитра, руда, з гострими вушками
    🐺 Сірий звір, що виє й живе у зграї
    🐻 Великий, бурий, клишоногий, ласий до меду
    🦌 Полохлива лісова тварина з гіллястими рогами
    🐗 Дикий звір зі щетиною, рилом та іклами
    🐒 Пустунка з довгим хвостом, що лазить по деревах
    🦍 Найбільший примат, що б’є себе в груди
    🦁 Цар звірів із золотою гривою
    🐅 Великий рудий хижак із чорними смугами
    🐆 Великий жовтий хижак із чорними плямами
    🦓 Африканська тварина в чорно-білу смужку
    🦒 Тварина з найдовшою шиєю
    🐘 Величезна сіра тварина з хоботом
    🦏 Важкий сірий звір із гострим виростом на морді
    🦛 Величезний африканський звір, що ніжиться в річці
    🐪 Горбата тварина пустелі
    🦙 Пухнаста тварина з довгою шиєю, живе в Андах
    🐼 Чорно-білий звір, що їсть бамбук
    🐨 Сонне сіре звірятко з австралійських евкаліптів
    🦘 Стрибає й носить дитинча в сумці
    🐸 Зелена, живе у ставку, стрибає й кумкає
    🐊 Довгий річковий плазун із зубатою пащею
    🐢 Повільний плазун, що носить панцир
    🦎 Маленький прудкий плазун на чотирьох лапках
    🐍 Довгий плазун без ніг, що сичить
    🐦 Маленький співак у пір’ї, що в’є гніздо
    🐔 Кудкудаче й несе яйця
    🐓 Кукурікає на світанку
    🐤 Жовте, пухнасте, щойно вилупилося з яйця
    🦃 Великий свійський птах, що белькоче й розпускає хвіст віялом
    🦆 Кахкає на ставку
    🦢 Білий, із довгою вигнутою шиєю, пливе озером
    🕊️ Білий птах миру, що воркує
    🦅 Великий хижак із гачкуватим дзьобом, що ширяє в небі
    🦉 Має великі круглі очі й пугикає вночі
    🦜 Має яскраве пір’я й повторює слова
    🦚 Розпускає величезний синьо-зелений хвіст
    🐧 Чорно-білий плавець, що ходить кригою перевальцем
    🦋 Комаха з великими барвистими крилами
    🐛 Довга, м’яка, їсть листя, а згодом матиме крила
    🐜 Крихітна працьовита комаха, що ходить з іншими вервечкою
    🐝 Смугаста комаха, що дзижчить і збирає нектар
    🐞 Круглий червоний жучок у чорну цятку
    🦗 Стрибуча комаха, що сюрчить уночі
    🦟 Тоненько пищить, а його укус свербить
    🕷️ Має вісім ніг і плете тенета
    🦂 Має клешні й жало на загнутому хвості
    🐌 Повільно повзе з хаткою на спині
    🐟 Має плавці й дихає зябрами
    🐋 Найбільша тварина в океані
    🐬 Розумний грайливий плавець, що вистрибує з води й клацає
    🦈 Морська хижачка з трикутним плавцем і гострими зубами
    🐙 М’який мешканець моря, що має вісім щупалець
    🦑 Довгий м’який плавець, що має десять щупалець
    🦀 Має клешні й ходить боком
    🦞 Великий морський рак із двома міцними клешнями
    🦐 Маленький вигнутий рожевий рачок із довгими вусами
    🐚 Твердий порожній завиток, який знаходять на пляжі
    🌊 Вода, що здіймається й розбивається об берег
    🏝️ Суходіл, довкола якого вода
    ⚓ Важкий гак, що тримає судно на місці
    🌳 Висока рослина зі стовбуром і гілками
    🌴 Висока тропічна рослина з листям на верхівці
    🍁 Росте на гілці, а восени опадає
    🌼 Частина рослини з пелюстками
    🌹 Запашна червона квітка з колючками
    🌷 Весняна квітка-келишок, що росте з цибулини
    🌻 Дуже висока жовта квітка, повна насіння
    💐 Квіти, зібрані докупи в дарунок
    🌵 Колюча рослина посушливих країв
    🍄 Росте в лісі: ніжка й шапинка в цяточку
    ⛰️ Дуже висока скеляста вершина
    🌋 Вершина, з якої тече лава
    🏜️ Спекотний сухий край, де скрізь пісок
    🔥 Гаряче яскраве полум’я
    💧 Крихітна намистинка води
    ☀️ Увесь день світить у небі
    🌙 Світить уночі, то круглий, то тоненький
    ⭐ Мерехтить уночі, її малюють із п’ятьма променями
    ☄️ Крижана брила із сяйливим хвостом далеко в космосі
    ☁️ Біла, пухнаста, пливе над головою
    🌧️ Вода, що ллється з неба
    ⚡ Спалах зигзагом під час грози
    🌈 Семибарвна дуга в небі
    🌪️ Повітряний вихор, схожий на лійку
    ❄️ Крихітний кристал із шістьма променями, що падає взимку
    ☃️ Холодна біла постать із морквою замість носа
    🌡️ Показує, наскільки тепло чи холодно
    🚀 Злітає в космос
    🛰️ Апарат, що кружляє довкола Землі
    🍎 Круглий хрусткий червоний фрукт із зернятками всередині
    🍐 Зелений фрукт, вузький угорі й широкий унизу
    🍌 Довгий вигнутий жовтий фрукт
    🍋 Кислий жовтий фрукт
    🍊 Маленький солодкий цитрус, який легко чистити
    🍇 Фіолетові ягоди в гроні
    🍓 Червона літня ягода з насінинками зовні
    🍒 Дві червоні ягоди з кісточками на зрослих хвостиках
    🍉 Величезний, зелений, усередині червоний із чорним насінням
    🍈 Великий круглий солодкий плід із баштана, зі шкіркою в сіточку
    🍍 Колючий тропічний фрукт із чубчиком листя
    🥭 Соковитий тропічний фрукт із великою пласкою кісточкою
    🥝 Волохатий коричневий фрукт, усередині яскраво-зелений
    🥥 Твердий волохатий горіх, усередині білий
    🥑 Маслянистий зелений плід із великою круглою кісточкою
    🍅 М’який червоний овоч, із якого роблять кетчуп
    🥔 Овоч, який викопують і товчуть на пюре
    🥕 Довгий помаранчевий коренеплід
    🌽 Рядки жовтих зернят на качані
    🥒 Довгий зелений хрусткий овоч для салату
    🥦 Зелена капуста, схожа на деревце
    🥜 Горішки, що ростуть під землею, по два в шкаралупці
    🌰 Блискучий коричневий плід у колючій шкірці, його смажать
    🍞 Спечений буханець, який ріжуть на скибки
    🥐 Французький рогалик із листкового тіста
    🧀 Жовтий, із дірками, зроблений із молока
    🥚 Його несе курка
    🥛 Білий напій, який дає корова
    🥩 Червоний шматок, із якого готують котлети
    🍚 Дрібні білі зернятка, з яких готують плов
    🍝 Довгі тонкі макарони
    🍕 Круглий італійський корж із начинкою зверху
    🍔 Котлета в круглій булочці
    🥪 Дві скибки хліба з начинкою між ними
    🥗 Миска нарізаних свіжих овочів і зелені
    🧂 Білі крупинки, якими посипають їжу
    🎂 Ласощі зі свічками на день народження
    🥧 Кругла випічка з начинкою
    🍪 Маленькі пласкі хрусткі ласощі до чаю
    🍩 Солодке смажене кільце з глазур’ю
    🍦 Холодні солодкі ласощі в ріжку
    🍫 Солодка коричнева плитка з какао
    🍬 Маленькі ласощі в закрученій обгортці
    🍭 Солодка карамель на паличці
    👁️ Ним бачать
    👂 Ним слухають
    👃 Ним нюхають
    👄 Ним їдять і говорять
    👅 Ним лижуть і відчувають смак
    🦷 Твердий, білий, ним кусають
    ✋ Має долоню й п’ять пальців
    🦵 Довга частина тіла з коліном
    🦶 Має п’яту й п’ять пальців
    🦴 Одна з частин скелета
    🧠 Ним думають
    ❤️ Б’ється в грудях, а ще це знак любові
    👶 Дитина, яка ще не ходить і не говорить
    👦 Дитина, яка виросте й стане чоловіком
    👧 Дитина, яка виросте й стане жінкою
    👕 Бавовняний одяг із короткими рукавами
    👖 Сині штани з цупкої тканини, із заклепками
    👗 Верх і спідниця, зшиті в одне ціле
    🧥 Довгий верхній одяг на ґудзиках
    🧣 Довгий, плетений, гріє шию
    🧤 Пара, що гріє кожен палець
    🧦 М’яка пара, яку надягають на ноги
    👞 Має підошву й шнурівки
    👒 Головний убір із крисами
    🧢 М’який головний убір із козирком
    👔 Смужка тканини, яку зав’язують під коміром
    👓 Два скельця в оправі, щоб краще бачити
    💍 Золотий обідок на палець
    ⌚ Показує час на зап’ясті
    👜 Має дві ручки, у ній носять ключі й гаманець
    ☂️ Її розкривають над головою, щоб не змокнути
    🚪 Їх відчиняють, щоб увійти до кімнати
    🔑 Його повертають у замку
    🛏️ У ньому сплять
    🚿 Ллє воду згори, під ним миються
    🛁 У неї набирають теплої води й лягають
    🚽 Сидіння в туалеті, де змивають воду
    🧽 М’яка, у дірочках, нею миють посуд
    🧹 Нею прибирають подвір’я, а відьма на ній літає
    🧺 Плетений, із ручкою, з ним ходять по гриби
    🥄 Нею їдять борщ
    🕯️ Воскова паличка з вогником
    💡 Скляна груша, що світиться в люстрі
    🔦 Його носять із собою, щоб світити в темряві
    🔋 Зберігає енергію для іграшки
    ⏰ Дзвенить уранці, коли час уставати
    ☎️ Дзвонить, коли хтось хоче з тобою поговорити
    📺 Екран, на якому дивляться передачі
    📷 Ним роблять знімки
    🔨 Ним забивають цвяхи
    🔧 Інструмент, яким закручують болти
    🧵 Тоненька, намотана на котушку, нею шиють
    ✉️ У нього кладуть листа
    📦 Заклеєна коробка, що надходить поштою
    📰 Великі друковані сторінки з новинами
    🎒 У ньому носять речі за плечима
    📖 Має сторінки, які читають
    📓 Має чисті сторінки, на яких пишуть
    ✏️ Ним пишуть, а написане можна стерти
    🖊️ Нею пишуть, а всередині в неї чорнило
    🖌️ Художник умочає його у фарбу
    🖍️ Кольорова воскова крейда для малювання
    📏 Нею вимірюють довжину й рівно креслять
    ✂️ Два леза, щоб різати папір
    📎 Зігнутий шматочок дроту, що тримає аркуші разом
    📅 Показує дні й місяці
    💼 Пласка сумка з ручкою, з якою ходять на роботу
    🗺️ Малюнок, на якому видно, де які країни й міста
    🧭 Його стрілка показує на північ
    🧮 Рамка з намистинами на спицях, щоб лічити
    💻 Машина з екраном для роботи та ігор
    ⌨️ Ряди кнопок, щоб набирати текст
    🖨️ Пристрій, що друкує на папері
    🔬 Крізь нього крихітне здається великим
    🔭 Крізь нього дивляться на планети
    🧲 Притягує залізо
    🚗 Має чотири колеса, ним їздить уся родина
    🚌 Возить багато людей від зупинки до зупинки
    🚚 Велика машина з кузовом, що возить товари
    🚑 Мчить із хворими до лікарів
    🚜 Працює в полі й має величезні задні колеса
    🏍️ Має два колеса й гучний двигун
    🚲 Має два колеса й педалі
    🚆 Везе людей рейками
    ⛵ Судно зі щоглою, що пливе, коли дме вітер
    🛶 Вузький човен, у якому гребуть одним веслом
    🚢 Величезне судно, що перетинає океан
    ✈️ Має крила й двигуни та возить людей небом
    🚁 Літає завдяки гвинту, що крутиться вгорі
    🧳 У неї складають одяг для подорожі
    🏠 Споруда, де живе родина
    🏫 Будівля, де навчаються діти
    🏥 Будівля, де медики допомагають хворим
    🏭 Будівля з димарями, де виготовляють речі
    🏟️ Спортивне поле з трибунами довкола
    🌉 Ним дорога проходить над річкою
    ⛲ Б’є струменями води в парку чи на площі
    ⛺ Хатка з тканини для походу
    ⚽ Круглий, його б’ють ногою
    🏀 Гра, у якій м’яч закидають у кільце
    🏐 Командна гра, у якій м’яч б’ють руками через високу сітку
    ⚾ Американська гра з битою та м’ячем
    🎾 Гра з ракетками й м’ячем на корті
    🏸 Гра з ракетками й воланом
    🎳 Гра, у якій кулею збивають десять кеглів
    🎿 Дві довгі дощечки на ногах, щоб ковзати снігом
    🛷 На них сидячи з’їжджають зі снігової гірки
    🛹 Дошка на чотирьох коліщатках для трюків
    🏆 Золотий приз із двома ручками
    🏅 Переможець носить її на шиї
    🎲 Має шість граней із цятками, його кидають у грі
    🎈 Її надувають на свято, і вона може луснути
    🎁 Сюрприз в обгортці з бантом
    🎆 Гуркіт і яскраві вогні в нічному небі
    🎸 Має шість струн, які перебирають пальцями
    🎻 Її тримають під підборіддям і грають смичком
    🎹 Інструмент із чорними й білими клавішами
    🎺 Мідний духовий інструмент із трьома клапанами
    🎷 Вигнутий золотистий інструмент, що звучить у джазі
    🥁 У нього б’ють паличками
    🔔 Гойдається й співає: дзень-дзелень
    🎤 Співак тримає його, щоб звучати гучніше
    🎧 Їх надягають на голову, щоб слухати музику
    📻 Коробка з антеною, з якої лунають пісні й новини
    🤴 Син короля
    👸 Донька короля
    👑 Її носять на голові царі й цариці
    🏰 Кам’яний дім короля, з вежами
    🛡️ Лицар затуляється ним від удару
    🐉 Лускате чудовисько, що дихає вогнем
    🦄 Чарівний кінь із вістрям на лобі
    🧚 Крихітна чарівниця з крильцями
    👻 Біла постать, що блукає старим будинком і всіх лякає
    🤖 Машина, що рухається як людина
    🤡 Цирковий жартівник із червоним носом
