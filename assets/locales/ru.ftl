### Hangman in Russian. Model-translated from en.ftl.

## Why something cannot be played. Each is a clause, which follows a colon.

word-no-letters = в нём нет букв, которые можно отгадывать
word-too-long = оно длиннее допустимых 60 символов
word-no-alphabet = игре нужен алфавит, а для { $script ->
    [Orya] письма ория
    [Sinh] сингальского письма
    [Tibt] тибетского письма
    [Mymr] бирманского письма
    [Khmr] кхмерского письма
    [Ethi] эфиопского письма
    [Syrc] сирийского письма
    [Thaa] письма тана
    [Cher] письма чероки
    [Cans] канадского слогового письма
    [Mong] монгольского письма
    [Tfng] письма тифинаг
   *[other] этого письма
} («{ $letter }») его в игре нет
word-no-reading = у китайских иероглифов и кандзи нет алфавита, поэтому для «{ $character }» нужно чтение пиньинем или каной
pinyin-not-downloaded = Не удалось загрузить пиньинь для этих иероглифов.
answer-in-pinyin = Иероглифы или пиньинь: ā или a1
reading-of-characters = Чтение (пиньинь или кана)
entry-long-clue = подсказка или примечание длиннее допустимых 300 символов
list-too-many = в списке больше допустимых 20 000 записей
list-long-name = название длиннее допустимых 40 символов
list-bad-entry = слово «{ $word }» не подходит для игры: { $cause }
setup-no-words = нет слов для игры
setup-bad-word = одно из слов не подходит для игры: { $cause }
setup-lives = в раунде может быть от 1 до 20 жизней
setup-boards = в раунде может быть от 1 до 16 полей
setup-players = в игре может быть от 1 до 40 игроков
setup-language = в игре нет алфавита этого языка
setup-keys = в словах больше допустимых 96 разных букв
setup-unspellable = в слове есть буква, для которой нет клавиши
setup-no-randomness = в системе нет источника случайных чисел

## Picture words

picture-words = Слова в картинках
clues = Подсказки
clues-translation = Перевод
clues-both = И то и другое
clue-language = Язык подсказок
clue-picture = Картинка: { $description }.
clue-picture-undescribed = Картинка без описания.
topic-animals = Животные
topic-birds = Птицы
topic-bugs = Букашки
topic-sea = Море
topic-nature = Растения и природа
topic-sky = Небо и погода
topic-fruit = Фрукты и овощи
topic-food = Еда
topic-body = Человек и тело
topic-clothes = Одежда
topic-home = Дом
topic-school = Школа и офис
topic-travel = Транспорт и места
topic-play = Спорт и игры
topic-music = Музыка
topic-stories = Сказки

## Why the solver has no answer. Each is a clause, which follows a colon.

solver-error-language = тренер не знает этого языка
solver-error-asset = файл тренера повреждён
solver-error-sight = такое поле не могло получиться ни в одной игре

## Loading. The build writes these into the pages.

title = Виселица
description = «Виселица» в режимах «Классика», «Без лимита» и «Компания», со словом дня и своими списками слов. Без регистрации, рекламы и слежки.
skip-to-content = К содержимому
loading = Игра загружается…
loading-slow = Загрузка затянулась.
needs-script = «Виселице» нужен JavaScript
needs-script-help = Включи JavaScript для этой страницы и перезагрузи её.
load-failed = Не удалось загрузить игру
load-failed-help = Проверь подключение. Ещё «Виселице» нужен браузер с WebAssembly.
crashed = Что-то пошло не так
crashed-help = Игра остановилась. Перезагрузи страницу, чтобы продолжить с последнего хода.
reload = Перезагрузить

## Punctuation

list-separator = ,{ " " }
sentence = { $text }.
labelled = { $label }: { $text }
word-note = ({ $note })
dated = { $name } · { $date }

## Buttons anywhere

ok = ОК
cancel = Отмена
close = Закрыть
dismiss = Скрыть
try-again = Ещё раз
undo = Вернуть
start = Начать
share = Поделиться
link = Ссылка
working = Минутку…
more-options = Другие параметры

## The header

new-game = Новая игра
daily-word = Слово дня
word-lists = Списки слов
statistics = Статистика
settings = Настройки
help = Справка
full-screen = Во весь экран
interface-language = Язык интерфейса
language-failed = Не удалось загрузить этот язык. Проверь подключение и выбери его снова.

## Names of choices, players and games

rules-classic = Классика
rules-unlimited = Без лимита
rules-party = Компания
about-classic = Отгадай слово, пока не кончились жизни.
about-unlimited = Проиграть нельзя: считаем ходы. До 16 слов сразу.
about-party = Ходите по очереди. Очко — тому, кто закончит слово.
view-board = Игровое поле
view-dialogs = Диалоги на странице
view-native = Диалоги браузера
picture-gallows = Виселица
picture-balloons = Шарики
picture-snowman = Снеговик
picture-sunset = Закат
theme-system = Как в системе
theme-light = Светлая: чернила на бумаге
theme-dark = Тёмная: мел на доске
layout-alphabetical = Алфавит
layout-qwerty = QWERTY
layout-azerty = AZERTY
layout-qwertz = QWERTZ
level-easy = Лёгкий
level-medium = Средний
level-hard = Сложный
computer = Компьютер
computer-easy = Компьютер (лёгкий)
computer-medium = Компьютер (средний)
computer-hard = Компьютер (сложный)
player-number = Игрок { $number }
unnamed-list = Мои слова
daily-number = Слово дня № { $number }
archive-number = Слово из архива № { $number }
practice-of = Работа над ошибками: { $list }
challenge-heading = Вызов
evil-game = { $game } · Хитрое слово
board-number = Поле { $number }

## The table

game = Игра
letters = Буквы
words = Слова
players = Игроки
standings = Итоговая таблица
to-play = сейчас ход
solved = отгадано
missed = не угадано
missed-hint = промах, { $hint }
secret-word = Загаданное слово
guess-field = Назови букву
repeat = Напомни состояние игры
progress = { $done } из { $all }
lives-count = { $count ->
    [one] { $count } жизнь
    [few] { $count } жизни
    [many] { $count } жизней
   *[other] { $count } жизни
}
guesses-noun = { $count ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] хода
}
boards-solved = Отгадано { $solved } из { $all }
picture-stage = { $picture }: потеряно жизней — { $misses } из { $lives }
picture-won = { $picture }: счастливый конец
key-hit = { $letter }, есть в слове
key-miss = { $letter }, нет в слове
key-miss-hint = { $letter }, нет в слове, { $hint }

## Tools

solve = Знаю!
clue = Подсказка
coach = Тренер
give-up = Сдаюсь
skip = Пропуск
reveal = Ответ
end-game = Финиш
next-word = Следующее слово
play-again = Сыграть ещё
play-on = Играть дальше
play-today = Отгадать слово дня
recap = Итоги
lesson-recap = Итоги урока
review = Разбор
dodges = Как оно хитрило
keep-list = Оставить список себе
say-it = Произнести
continue-in = Продолжить в режиме
next-in = Следующая игра в режиме
next-daily = Новое слово через { $time }
whole-word = Слово целиком
solve-cost = Это один ход, а неверное слово — промах.
guess = Назвать

## Announcements

blank = пусто
space = пробел
hyphen = дефис
apostrophe = апостроф
round-letters = { $count ->
    [one] { $count } буква.
    [few] { $count } буквы.
    [many] { $count } букв.
   *[other] { $count } буквы.
}
round-words = { $count ->
    [one] { $count } слово.
    [few] { $count } слова.
    [many] { $count } слов.
   *[other] { $count } слова.
}
guesses-so-far = { $count ->
    [one] Сделан { $count } ход.
    [few] Сделано { $count } хода.
    [many] Сделано { $count } ходов.
   *[other] Сделано { $count } хода.
}
guesses-made = { $count ->
    [one] { $count } ход.
    [few] { $count } хода.
    [many] { $count } ходов.
   *[other] { $count } хода.
}
lives-left = { $count ->
    [one] Осталась { $count } жизнь.
    [few] Осталось { $count } жизни.
    [many] Осталось { $count } жизней.
   *[other] Осталось { $count } жизни.
}
turn = { $player }, твой ход.
score = { $player } { $score }
scores = Счёт: { $scores }.
no-misses = Промахов нет.
misses = Промахи: { $guesses }.
miss-with-hint = { $guess } ({ $hint })
hint-closer = ближе к { $letter }
hint-both-sides = с обеих сторон
played-hit = { $guess }, найдено: { $count }.
played-word = { $guess }, открыто букв: { $count }.
played-miss = { $guess }, нет в слове.
played-miss-hint = { $guess }, нет в слове, { $hint }.
played-miss-all = { $guess }, нет ни в одном слове.
played-wrong-word = { $guess }, не то слово.
board-hit = найдено: { $count }; { $mask }.
board-solved = найдено: { $count }; отгадано, { $word }.
board-miss = нет.
board-miss-hint = нет; { $hint }.
clue-is = Подсказка: { $clue }
undone = Ход отменён.
fetching = Слова загружаются…
thinking = Тренер думает…
computers-turn = Подожди немного: ходит компьютер.
advice-by-words = { $count ->
    [1] Попробуй { $letter }. Я знаю только одно подходящее слово, и { $letter } в нём есть.
    [one] Попробуй { $letter }. Подходит { $count } слово, и { $letter } есть в { $chance }% из них.
    [few] Попробуй { $letter }. Подходят { $count } слова, и { $letter } есть в { $chance }% из них.
    [many] Попробуй { $letter }. Подходят { $count } слов, и { $letter } есть в { $chance }% из них.
   *[other] Попробуй { $letter }. Подходят { $count } слова, и { $letter } есть в { $chance }% из них.
}
advice-by-spelling = Попробуй { $letter }. Подходящих слов я не знаю. Судя по написанию, шанс у { $letter } — около { $chance }%.
advice-by-word = Попробуй { $letter }. Этой фразы я не знаю, поэтому смотрю по словам: шанс у { $letter } — около { $chance }%.
refused-not-a-letter = Так не пойдёт: введи одну букву от { $first } до { $last }.
refused-already-guessed = Буква { $letter } уже была.
refused-foreign-word = Слово не подходит: в нём есть буква, которой нет на клавишах.
refused-wrong-length = Слово не подходит: в нём другое число букв.
refused-already-tried = Это слово уже было.
refused-round-over = Этот раунд окончен.
no-guesses = Ходов ещё не было, поэтому раунд продолжается.

## Results

result-won = Победа!
result-lost = Жизни кончились: раунд проигран.
result-round-won = Победа в раунде: { $player }!
result-computer-won = Компьютер отгадал.
result-stumped = Тебе удалось перехитрить компьютер!
result-revealed = Ответ показан.
result-gave-up = { $count ->
    [one] Раунд прерван после { $count } хода.
    [few] Раунд прерван после { $count } ходов.
    [many] Раунд прерван после { $count } ходов.
   *[other] Раунд прерван после { $count } ходов.
}
result-solved = { $word }: { $guesses ->
    [one] { $guesses } ход
    [few] { $guesses } хода
    [many] { $guesses } ходов
   *[other] { $guesses } хода
}, { $misses ->
    [one] { $misses } промах
    [few] { $misses } промаха
    [many] { $misses } промахов
   *[other] { $misses } промаха
}.
result-all-solved = Всё отгадано за { $count ->
    [one] { $count } ход
    [few] { $count } хода
    [many] { $count } ходов
   *[other] { $count } хода
}.
result-answer = { $count ->
    [1] Было загадано слово { $words }.
    [one] Были загаданы слова { $words }.
    [few] Были загаданы слова { $words }.
    [many] Были загаданы слова { $words }.
   *[other] Были загаданы слова { $words }.
}
result-clue-used = С подсказкой.
result-no-clue = Без подсказки.
result-coach-used = С помощью тренера.
result-champion = Игра окончена. Победа: { $player }, { $points ->
    [one] { $points } очко
    [few] { $points } очка
    [many] { $points } очков
   *[other] { $points } очка
}!
result-tie = Игра окончена: ничья, у { $count ->
    [one] { $count } игрока
    [few] { $count } игроков
    [many] { $count } игроков
   *[other] { $count } игроков
} по { $points ->
    [one] { $points } очку
    [few] { $points } очка
    [many] { $points } очков
   *[other] { $points } очка
}.
share-solved = Виселица, слово дня № { $number }: отгадано, осталось жизней — { $lives } из 5.
share-unsolved = Виселица, слово дня № { $number }: не отгадано.
share-streak = Уже { $count ->
    [one] { $count } день
    [few] { $count } дня
    [many] { $count } дней
   *[other] { $count } дня
} подряд.
share-archive = Из архива.
practise = Работа над ошибками

## Reviews

board = Поле
verdict-skill = Мастерство
verdict-luck = Повезло
verdict-bad-luck = Не повезло
verdict-long-shot = Наугад
review-summary = Разумных ходов: { $sound } из { $all }. Повезло { $lucky ->
    [one] { $lucky } раз
    [few] { $lucky } раза
    [many] { $lucky } раз
   *[other] { $lucky } раза
}, не повезло { $unlucky ->
    [one] { $unlucky } раз
    [few] { $unlucky } раза
    [many] { $unlucky } раз
   *[other] { $unlucky } раза
}.
review-hit = { $guess }: шанс { $chance }%, попадание.
review-missed = { $guess }: шанс { $chance }%, промах.
review-none-fitted = Тренер не знал подходящих слов и судил по тому, как слова обычно пишутся.
review-words = Подходящих известных слов: было { $before }, стало { $after }.
review-agrees = Тренер согласен.
review-would-play = Тренер выбрал бы { $letter } ({ $chance }%).
dodge-summary = Сначала хитрое слово выбирало из { $words ->
    [one] { $words } слова
    [few] { $words } слов
    [many] { $words } слов
   *[other] { $words } слов
} и увернулось { $times ->
    [one] { $times } раз
    [few] { $times } раза
    [many] { $times } раз
   *[other] { $times } раза
}.
dodge-dropped = Оно отбросило «{ $word }», чтобы вышел промах. Осталось слов: { $after } из { $before }.
dodge-kept = Осталось слов: { $after } из { $before }.
dodge-cornered = Его загнали в угол: осталось одно слово.

## Dialogs. Programs read the English ones, so their spaces and line breaks must stay as they are.

your-answer = Твой ответ
talk-welcome-classic =
    Добро пожаловать в «Виселицу»!
    Попробуй отгадать слово по буквам.
talk-secret-word = Слово: { $mask }
talk-letters-guessed = Названные буквы: { $letters }
talk-next-guess =
    Осталось жизней: { $lives }
    Следующая буква:
talk-yes = Да!
talk-nope = Мимо!
talk-hint = Указатель: { $hint }.
talk-you-win = ПОЗДРАВЛЯЕМ! ПОБЕДА!
talk-you-lose = Увы, раунд проигран. Было загадано слово: { $word }
talk-welcome-unlimited = Добро пожаловать в «Виселицу» без лимита! Сделай как можно меньше ходов.
talk-how-many-boards = Сколько слов хочешь отгадывать сразу? (от 1 до 16)
talk-bad-boards = Нужно целое число от 1 до 16.
talk-board = { $number }. { $mask }
talk-board-remark = { $number }. { $mask }   ({ $remark })
talk-found = найдено: { $count }
talk-found-solved = найдено: { $count }, отгадано
talk-none = нет
talk-guessed = Уже были: { $letters }
talk-guess-a-letter = Назови букву:
talk-uncovered = Да! { $guess } открывает { $count ->
    [one] { $count } букву
    [few] { $count } буквы
    [many] { $count } букв
   *[other] { $count } буквы
}.
talk-not-in-word = { $boards ->
    [1] { $guess } нет в слове.
   *[other] { $guess } нет ни в одном слове.
}
talk-congratulations = Поздравляем! Отгадано за { $count ->
    [one] { $count } ход
    [few] { $count } хода
    [many] { $count } ходов
   *[other] { $count } хода
}.
talk-welcome-party = Добро пожаловать в «Виселицу» для компании! Закончи слово и получи очко.
talk-how-many-players = Сколько сегодня игроков?{ " " }
talk-too-many-players = Игроков может быть не больше 40.
talk-name = Введи имя игрока { $number }:{ " " }
talk-long-name = В имени может быть не больше 40 символов.
talk-bad-guesses = Промахи: { $guesses }
talk-your-guess = { $player }, какая буква?{ " " }
talk-go-again = ДА!! { $guess } есть в слове. Ходи ещё.
talk-next-turn = Мимо… { $guess } нет в слове. { $player }, твой ход.
talk-wins = { $player } — ПОБЕДА!!!!
talk-play-again = Сыграем ещё (да/нет)?{ " " }
talk-no = нет н не
talk-score = Игрок: { $player }{ "\u0009" }{ $score }
talk-farewell = Игра окончена. Приходи ещё!

## A new game

rules = Правила
category = Категория
level = Уровень
any = Все
lives = Жизни
boards = Поля
view = Вид
picture = Картинка
language = Язык
language-in-both = { $own } · { $known }
language-not-found = Языка с таким названием здесь нет.
search = Поиск
search-in = Поиск: { $label }
hints = Указатели после промаха
evil = Хитрое слово: уворачивается от твоих букв
evil-one-board = С хитрым словом играют на одном поле: все его увёртки касаются одного слова.
clues-shown = Всегда показывать подсказки
player-names = Игроки, по одному в строке
challenge = Бросить вызов другу
stump = Перехитрить компьютер
stump-about = Введи любое слово. Компьютер его не видит, и у него шесть жизней, чтобы отгадать.
stump-foreign-letter = В слове есть буква не из алфавита этого языка. Выбери нужный язык или другое слово.
show-word = Показать слово
optional-clue = Подсказка (необязательно)
automatic = Автоматически
send-link = Отправить ссылку
cannot-play = Сыграть не получится: { $cause }.
seats-long-name = имя длиннее допустимых 40 символов
seats-too-many = игроков больше допустимых 40

## Other games

continue = Мои игры
no-other-games = Других игр у тебя нет.
finished-games = Завершённые
remove = Убрать
resume = Продолжить
open-game = Открыть
game-removed = Игра «{ $game }» убрана.
games-crowded = У тебя больше 40 сохранённых игр. Убери те, что уже не нужны.
see-games = Посмотреть
progress-lesson = Слово { $done } из { $all }.
progress-round = { $guesses ->
    [one] Сделан { $guesses } ход
    [few] Сделано { $guesses } хода
    [many] Сделано { $guesses } ходов
   *[other] Сделано { $guesses } хода
}, осталось найти { $blanks ->
    [one] { $blanks } букву
    [few] { $blanks } буквы
    [many] { $blanks } букв
   *[other] { $blanks } буквы
}.
lesson-not-started = Игра с этим списком слов не началась.
lesson-resumed = Урок продолжается с того же места.
start-afresh = Начать заново
list-edited = Список этого урока изменился.
use-new-words = Взять новые слова
list-gone = Слова этого списка повреждены или их больше нет в браузере. Открой его ссылку или файл ещё раз.

## Statistics and the daily word

played = Сыграно
won = Победы
lost = Поражения
streak = Серия
best-streak = Лучшая серия
by-misses = Победы по числу промахов
by-guesses = Победы по числу ходов
or-more = { $number }+
daily-about = Одно слово в день, общее для всех. Пять жизней и никакой помощи.
see-today = Сегодняшний результат
finish-earlier = Доиграть прошлое слово
leave-daily = Вернуться к другой игре
archive = Архив
archive-about = Прошлые слова не влияют на серию.
daily-uncounted = Не идёт в счёт серии
daily-too-late = Это слово уже не пойдёт в счёт серии. Сыграть его всё равно можно.
day-won = Победа
day-lost = Поражение
day-played = Сыграно
archive-day = { $number } · { $result }
earlier = Раньше
later = Позже

## Settings and data

theme = Тема
layout = Раскладка
shortcuts = Быстрый ввод: нажатие буквы в любом месте — это ход
your-data = Твои данные
data-about = Всё хранится в этом браузере. Резервная копия перенесёт данные на другое устройство.
export-backup = Сохранить резервную копию
import-backup = Импортировать резервную копию
reading-backup = Чтение резервной копии…
undo-import = Отменить последний импорт
redo-import = Вернуть отменённый импорт
undo-this-import = Отменить импорт
import-dated = Копия импортирована: { $date }.
these-go = Исчезнет: { $things }.
nothing-goes = Ни один результат, список, класс или игра не исчезнет.
these-return = Вернётся: { $things }.
can-be-undone = Это можно отменить.
replace-removes = При замене всего исчезнет: { $things }.
replace-removes-nothing = При замене всего не исчезнет ни один результат, список, класс или игра.
count-results = { $count ->
    [one] { $count } результат
    [few] { $count } результата
    [many] { $count } результатов
   *[other] { $count } результата
}
count-lists = { $count ->
    [one] { $count } список
    [few] { $count } списка
    [many] { $count } списков
   *[other] { $count } списка
}
count-classes = { $count ->
    [one] { $count } класс
    [few] { $count } класса
    [many] { $count } классов
   *[other] { $count } класса
}
count-games = { $count ->
    [one] { $count } игра
    [few] { $count } игры
    [many] { $count } игр
   *[other] { $count } игры
}
reset-stats = Сбросить статистику
download-damaged = Скачать повреждённые данные
backup-file = виселица-копия.json
damaged-file = виселица-повреждённые-данные.txt
restore-adds = Резервная копия добавит { $results ->
    [one] { $results } результат
    [few] { $results } результата
    [many] { $results } результатов
   *[other] { $results } результата
}, { $lists ->
    [one] { $lists } список
    [few] { $lists } списка
    [many] { $lists } списков
   *[other] { $lists } списка
} и { $games ->
    [one] { $games } игру
    [few] { $games } игры
    [many] { $games } игр
   *[other] { $games } игры
}. Всё, что уже есть, останется.
restore-adds-nothing = Все результаты, списки и игры из этой копии уже есть в браузере.
restore-about = «Заменить всё» оставит только то, что есть в копии, включая её настройки. Оба действия можно отменить.
restore-add = Добавить к тому, что есть
restore-replace = Заменить всё
restored = Резервная копия импортирована.
nothing-restored = Резервная копия импортирована, но нового в ней не было.
restore-undone = Импорт отменён.
not-restored = Хранилище браузера заблокировано или в нём мало места. Ничего не изменилось.
backup-too-big = Резервная копия не может быть больше 256 МБ. Ничего не изменилось.
backup-damaged = Файл повреждён или это не резервная копия «Виселицы». Ничего не изменилось.
backup-unreadable = Резервная копия не создана: хранилище браузера сейчас не читается. Перезагрузи страницу и попробуй снова.
backup-newer = Эта копия из более новой версии игры. Перезагрузи страницу, чтобы обновить игру. Ничего не изменилось.
file-unreadable = Браузер не смог прочитать файл. Ничего не изменилось.

## Questions

are-you-sure = Точно?
replace-round-warning = В этом раунде уже есть ходы. Если начать новый, этот будет засчитан как поражение.
replace-round = Начать новую игру
give-up-day-warning = Если сдаться, серия отгаданных слов дня прервётся. Отменить это будет нельзя.
reset-stats-warning = Все результаты и серии на этом устройстве будут стёрты. Списки слов останутся.
leave-unsaved = Часть работы не сохранена и пропадёт, если уйти с этой страницы. Всё равно уйти?

## Notices

storage-unwritable = Хранилище браузера заблокировано или заполнено. Играть можно, но прогресс не сохранится, пока оно не заработает.
storage-damaged = Часть сохранённых данных повреждена и отложена в сторону. Остальное на месте.
storage-newer = Часть данных сохранена более новой версией игры. Игра их не трогает, поэтому изменения в них не сохранятся.
storage-not-upgraded = Твои игры и списки целы, но пока не открылись. Проверь подключение.
list-saved = Список «{ $list }» теперь в твоих списках слов.
list-not-saved = Список не сохранён: хранилище браузера заблокировано или заполнено. Чтобы не потерять его, нужен экспорт.
pack-not-downloaded = Не удалось загрузить набор слов. Проверь подключение.
pack-cut = Не удалось загрузить набор слов: файл обрывается.
pack-damaged = Не удалось загрузить набор слов: строка { $line } повреждена.
worker-failed = Часть игры не загрузилась или остановилась. Проверь подключение, потом попробуй ещё раз или перезагрузи страницу.
solver-failed = У тренера нет ответа: { $cause }.
solver-slow = Тренер долго загружается.
dialogs-blocked = Похоже, диалоги браузера заблокированы. Раунд можно доиграть в любом режиме.
update = Обновить
update-ready = Готова новая версия. Твоя игра сохранится.
update-ready-unsaved = Готова новая версия, но твоя игра не сохранена и может пропасть, если обновить сейчас.
copied = Скопировано.
copy = Копировать
copy-by-hand = Этот браузер не может скопировать сам. Выдели текст и скопируй его

## Links

link-too-long = Ссылка длиннее допустимых 64 КБ.
link-bad-value = Параметр «{ $key }» в этой ссылке не подходит: { $cause }.
link-damaged = Ссылка повреждена: часть её потерялась или изменилась. Попроси прислать её снова.
link-newer = Ссылка повреждена или создана в более новой версии игры. Перезагрузи страницу, чтобы обновить игру, и попробуй снова.
link-inflates = После распаковки эта ссылка больше допустимых 2 МБ.
value-not-among = нужно одно из значений { $values }
value-not-a-number = нужно целое число от 1 до { $most }
value-encoding = его %-кодировка повреждена
value-evil-boards = с хитрым словом играют на одном поле
value-no-pack = для этого языка нет встроенных слов, поэтому добавь «words»
value-no-set = четвёрка дня есть только на английском

## Help

help-guessing = Как отгадывать
help-guessing-text = Нажми на букву или введи её. Если она есть в слове, то откроется везде, где стоит. Если повторить букву или ввести не букву, ты ничего не потеряешь. Кнопка «Знаю!» позволяет назвать слово целиком.
help-games = Три игры
help-games-text = В «Классике» каждый промах стоит жизни. В режиме «Без лимита» проиграть нельзя: сделай как можно меньше ходов, отгадывая до 16 слов сразу. В «Компании» после попадания ходишь снова, после промаха ход переходит дальше, а очко получает тот, кто закончит слово. Недоигранная игра ждёт в разделе «Мои игры».
help-hints = Указатели
help-hints-text = После промаха стрелка показывает, в какой стороне алфавита ближайшая буква слова: ← — ближе к началу, → — ближе к концу, ↔ — одинаково близко с обеих сторон.
help-help = Помощь и хитрое слово
help-help-text = «Подсказка» намекает на слово, а «Тренер» советует букву; в результате будет видно, понадобились ли они. Хитрое слово всё время меняется, чтобы увернуться, но никогда не противоречит тому, что уже показало.
help-lists = Свои слова
help-lists-text = В разделе «Списки слов» вставь слова этой недели или открой файл с ними. Их можно сыграть на уроке или задать на дом. Ученики нажимают «Сдать», и их ссылки пополняют «Результаты».
help-keyboard = Клавиатура и чтение с экрана
help-keyboard-text = Клавиша Tab переводит к буквам, а стрелки — от буквы к букве. Можно также печатать в поле «Назови букву». Кнопка «Напомни» ещё раз озвучивает всё состояние игры. Enter начинает следующее слово.
help-privacy = Конфиденциальность и источники
help-privacy-text = Здесь нет регистрации, рекламы и слежки, а игра работает без интернета. Встроенные подсказки и уровни составила нейросеть, она же перевела интерфейс с английского. Слова в картинках взяты из Unicode CLDR и проверены нейросетью. Словари взяты из SCOWL (Kevin Atkinson), wordfreq (Robyn Speer) и других источников.

## Learning and homework

listen = Слушать
look-through = Посмотреть слова
say-word = Произнести «{ $word }»
first-words = Показано начало списка: { $shown } из { $all }.
no-voice = Это устройство не озвучивает нужный язык ({ $language }), поэтому подсказка показана текстом.
given-letters = Даны буквы: { $letters }.
key-given = { $letter }, дана сразу
recall-prompt = Напиши слово целиком.
recall-check = Проверить
question-number = Вопрос { $number } из { $all }
test-about = На каждое слово одна попытка, а результат будет в конце.
do-not-know = Не знаю
finish-test = Закончить
look-and-cover = Это устройство не может произнести слово. Посмотри на него, скрой и напиши.
cover-word = Скрыть и написать
your-mark = Твой результат: { $score }
no-mistakes = Все слова написаны верно.
mistakes = Слова для повторения
mistakes-about = Если написать их ещё раз, результат не изменится.
answers-put-away = Ответы скрыты до завтра: этим устройством могут пользоваться другие.
you-wrote = Твой ответ
right-spelling = Правильно
type-again = Напиши ещё раз
retyped-right = Теперь верно.
retyped-wrong = Пока нет. Проверь каждую букву.
lesson-over = Готово: { $score }.
score-found = отгадано { $count } из { $size }
score-unfinished = { $score } (сыграно { $played })
who-is-playing = Кто играет?
someone-else = Кто-то другой
next-pupil = Следующий ученик
device-pupils = Ученики на этом устройстве
correct-name = Исправить моё имя
remove-a-name = Удалить имя
remove-pupil = Удалить: { $name }
remove-pupil-warning = Имя «{ $name }» будет стёрто с этого устройства вместе со всеми работами, даже несданными. Отменить это нельзя.
name-taken = Имя «{ $name }» на этом устройстве уже есть. Если это не ты, добавь фамилию.
no-lesson = Здесь нет урока. Открой ссылку, которую прислал учитель.
more-games = Другие игры в виселицу
hand-in = Сдать
your-name = Твоё имя
your-result = Твой результат
name-missing = Напиши своё имя, чтобы учитель знал, чей это результат.
hand-in-part = Сыграно { $done } из { $all }. Потом можно продолжить и сдать ещё раз.
hand-in-about = Теперь передай учителю ссылку, файл или код.
hand-in-sealed = Прочитать это сможет только учитель.
hand-in-everyone = Сдать за всех на этом устройстве ({ $count })
hand-in-attempts = Остальные попытки тоже будут отправлены.
hand-in-long = Для некоторых приложений эта ссылка слишком длинная. Лучше отправь файл.
hand-in-too-much = В этом уроке слишком много слов, чтобы его сдать.
download = Скачать
homework-file = { $name } - { $list }
homework-file-text = Виселица: { $name }, результат по списку «{ $list }». Откройте эту ссылку или перетащите файл в «Результаты».
what-is-sent = Что отправляется
sent-about = { $name }, «{ $list }», попытка { $attempt }, время и дата ({ $date }), число, которое обозначает тебя, и эти слова:
grade-lost = Не отгадано
grade-right = Верно
grade-found = Отгадано
grade-coached = С тренером
mistake-accent = Ошибка в диакритике
mistake-article = Ошибка в артикле
mistake-misspelling = Ошибка в написании
mistake-other-word = Другое слово
mistake-blank = Нет ответа
grade-passed = Пропущено
make-revision-list = Создать список для повторения
revision-list-name = Повторение: { $list }

## Learn, saved words and easy reading

preset-learn = Учить
preset-learn-about = Пять минут в день, пока не выучены все слова.
learn-due = Учить: { $count } на сегодня
learn-meet = Новое слово
learn-choose = Какое это слово?
learn-match = Что к нему подходит?
learn-article = Какой артикль?
learn-find = Отгадай слово
learn-build = Собери по порядку
learn-spell = Напиши его
learn-look = Посмотри внимательно
learn-options = Варианты
learn-yes = Да!
learn-well-done = Молодец!
learn-next = Дальше
learn-slip = Пока не это. Попробуй ещё.
learn-miss-accent = Слово верное, а значок не тот
learn-miss-article = Слово верное, а артикль не тот
learn-miss-spelling = Почти! Проверь написание
learn-miss-other = Это другое слово
learn-miss-blank = Вот оно
learn-you-chose = Твой выбор
learn-copy = Напиши его один раз. Оно ещё вернётся.
learn-stars = Звёзды: { $count } из 3
score-known = выучено { $count } из { $size }
learn-nearly = Почти выучено: { $count }!
learn-rule = Слово выучено, если в два разных дня оно написано верно с первой попытки.
learn-keep-going = Учить дальше
learn-early = Повторить ещё
learn-back-tomorrow = Возвращайся завтра.
learn-back-on = Возвращайся { $date }
learn-all-known = Ты знаешь все слова!
learn-help = С каждым словом ты знакомишься, выбираешь, отгадываешь, собираешь и пишешь его. Каждый день открывай ту же ссылку. На клавиатуре 1–4 выбирают, буквы отгадывают и собирают, а Enter ведёт дальше.
grade-known = Выучено
grade-learning = Ещё учится
hand-in-learn = Пока { $score }. Дни занятий тоже отправляются. Потом можно сдать ещё раз.
sent-tries = Твои первые попытки, как они написаны: { $count }. Ошибок: { $misses }.
sent-guesses = Твои ходы по порядку. Промахов: { $misses }.
save-word = Сохранить слово
my-words = Мои слова: { $language }
word-saved = Сохранено в «{ $list }», чтобы выучить.
word-not-saved = Слово не сохранено: { $cause }.
spacing = Интервалы
spacing-usual = Обычные
spacing-wide = Шире
tint = Оттенок фона
tint-none = Нет
tint-yellow = Жёлтый
tint-blue = Голубой
tint-green = Зелёный
tint-pink = Розовый

## Setting up a Party

answering = Как играем
answering-turns = По очереди
answering-turns-about = Команды угадывают по одной. Чтобы играл весь класс сразу, выберите «Пишут все».
answering-everyone = Пишут все
answering-everyone-about = Каждая команда записывает слово. Открывайте буквы, чтобы помочь, потом нажмите «Ответ» и отметьте тех, кто написал верно.
scoring = Подсчёт очков
scoring-words = Очко за слово
scoring-letters = Очко за букву
goal = Очков для победы
no-goal = Не задано
team-lives = Общие жизни
no-team-lives = Без ограничения
timer = Таймер
no-timer = Выключен
timer-seconds = { $count ->
    [one] { $count } секунда
    [few] { $count } секунды
    [many] { $count } секунд
   *[other] { $count } секунды
}
class-to-deal = Ученики из класса
deal-teams = Разбить на команды
deal-teams-again = Разбить заново
clear-teams = Убрать учеников
dealt-teams = Кто в какой команде
# How the names of the team colours start, in this language and in English. Commas part the colours, whose order is fixed.
team-colours = красн red,сини синя голуб blue,жёлт желт yellow gold,зелён зелен green,фиолет purple violet,оранж orange,бирюз teal turquoise,розов pink,lime,коричн brown

## Playing a Party. A $player is a person or a team, so no verb should have to agree with it.

your-turn = Твой ход
found-by = Слово отгадано
found-by-nobody = Никто не отгадал
banner-write = Пишут все!
banner-pens-down = Отложите ручки!
banner-tick = У кого верно?
write-it-down = Каждая команда записывает слово.
pens-down = Больше не пишем.
tick-teams = Отметьте команды, которые написали слово верно.
tick-all = У всех верно
all-ticked = Все команды написали верно.
unticked = { $player }: без отметки.
points-for = { $player }: { $points ->
    [one] { $points } очко
    [few] { $points } очка
    [many] { $points } очков
   *[other] { $points } очка
}.
points-gained = +{ $points }
first-to = До { $points }
against-picture =
    Слов отгадано: { $found }
    Упущено: { $lost }
result-picture-won = Этот раунд за картинкой.
result-shared = Игра окончена: ничья, по { $points ->
    [one] { $points } очку
    [few] { $points } очка
    [many] { $points } очков
   *[other] { $points } очка
}! Первое место делят { $players }.
points-noun = { $count ->
    [one] очко
    [few] очка
    [many] очков
   *[other] очка
}
show-podium = Показать пьедестал
time-up = Время вышло.
seconds-left = { $count ->
    [one] Осталась { $count } секунда
    [few] Осталось { $count } секунды
    [many] Осталось { $count } секунд
   *[other] Осталось { $count } секунды
}
pause-timer = Остановить таймер
resume-timer = Запустить таймер

## Changing the teams during play

edit-teams = Изменить команды
team-name = Название команды { $number }
team-score = Очки команды { $number }
point-less = { $player }: снять очко
point-more = { $player }: добавить очко
add-team = Добавить команду
teams-full = В игре может быть не больше 40 команд.
save-teams = Сохранить изменения
teams-long-name = Ничего не изменилось: название длиннее допустимых 40 символов.
teams-bad-score = Ничего не изменилось: очки должны быть целым числом от 0 до 9999.
teams-changed = Команды изменены.

## Sound

sound = Звук
offer-sound = Включить звук

## Labels on the table

repeat-short = Напомни
missed-label = Промахи
category-label = Категория:

## The result card

result = Результат
trail = Ходы по порядку
trail-hit = есть
misses-noun = { $count ->
    [one] промах
    [few] промаха
    [many] промахов
   *[other] промаха
}
streak-noun = { $count ->
    [one] победа подряд
    [few] победы подряд
    [many] побед подряд
   *[other] победы подряд
}
day-streak-noun = { $count ->
    [one] день подряд
    [few] дня подряд
    [many] дней подряд
   *[other] дня подряд
}
review-as-good = У тренера нет хода лучше.
advice-doubt = Возможно, я не знаю этого слова, поэтому шанс — около { $chance }%.
verdict-informed = Догадка
verdict-dodged = Уловка
verdict-elsewhere = Другое поле
all-boards = Все поля
percent = { $number }%
review-about = Каждая полоса — шанс попадания, судя по открытым буквам.
review-informed = { $guess }: попадание. По одним буквам шанс был { $chance }%, но были и другие подсказки.
review-dodged = { $guess } — хороший выбор, но это слово умеет меняться, чтобы увернуться.
review-elsewhere = { $guess }: попадание на другом поле, здесь не оценивается.
review-by-word = Тренер не знает этой фразы и оценивал каждое слово отдельно.

## Daily words

daily-in = { $name } · { $language }
share-solved-in = Виселица, слово дня № { $number } ({ $language }): отгадано, осталось жизней — { $lives } из 5.
share-unsolved-in = Виселица, слово дня № { $number } ({ $language }): не отгадано.

## Today, and the daily set: four English words with a theme. Par is as in golf, and counts guesses.

today = Сегодня
today-waiting = Ждёт вас
daily-set = Четвёрка дня
set-number = Четвёрка дня № { $number }
set-about = Четыре английских слова, у которых есть что-то общее, и пять жизней на все. Пар — число ходов робота, буква за буквой: найдите связь и называйте слова целиком, чтобы его обойти. Задания написаны моделью и усложняются с понедельника по воскресенье.
set-hint = Что у них общего?
set-theme = Общее
play-set = Отгадать четвёрку дня
finish-earlier-set = Доиграть прошлую четвёрку
next-set = Новая четвёрка через { $time }
give-up-set-warning = Если сдаться, серия четвёрок дня прервётся. Отменить это будет нельзя.
set-too-late = Эта четвёрка уже не войдёт в серию, но сыграть её можно.
par-name = Пар
par = Пар: { $par }
par-level = Ровно в пар.
par-under = На { $count } лучше пара.
par-over = На { $count } хуже пара.
par-record = В пар или лучше: { $made } из { $played }
by-par = Победы относительно пара
share-set-solved = Виселица, четвёрка дня № { $number }: ходов — { $guesses }, пар — { $par }.
share-set-unsolved = Виселица, четвёрка дня № { $number }: { $solved } из 4 слов. Пар — { $par }.
date-range = { $from } – { $to }

## A duel: two friends set each other words by link

duel = Дуэль
duel-with = Дуэль: ты и { $friend }
duel-you = Ты
duel-friend = Друг
duel-score = Ты — { $own }, { $friend } — { $theirs }.
duel-brief = Ты { $own } : { $theirs } { $friend }
duel-about = За каждое отгаданное слово — очко. В твоей ссылке будут твои ходы, счёт и твоё слово.
duel-to-play = Тебя ждёт слово.
duel-to-reply = Твоя очередь загадывать.
duel-to-wait = Очередь друга: отправь ссылку, а потом открой ту, что придёт в ответ.
duel-reply = Загадать в ответ
duel-see = Открыть дуэль
duel-play = Отгадать слово
duel-make-link = Создать ссылку
duel-invitation = Твой ход в нашей дуэли в «Виселицу»! У меня { $own }, у тебя { $theirs }.
duel-words = Сыгранные слова
duel-found = Отгадано
duel-not-found = Не отгадано
duel-removed = Дуэль убрана.
duel-link-old = Слово из этой ссылки уже сыграно, так что счёт прежний.
duel-link-own = Это твоя собственная ссылка. Отправь её другу.
duel-link-crossed = Эта ссылка — второй ответ на одно из твоих слов. Засчитан первый.
duel-link-differs = В эту дуэль играли и на другом устройстве. Теперь она идёт по этой ссылке, как и у друга.
challenge-repeated = Этот вызов уже был открыт раньше.
duel-change = Посмотреть или изменить слово
duel-change-warning = Появится новая ссылка. Если старая уже сыграна, в силе останется прежнее слово.

## Licences

licences = Лицензии
licences-loading = Лицензии загружаются…
licences-failed = Не удалось загрузить лицензии. Проверь подключение, потом закрой этот раздел и открой снова.

## Inside another site's page

save-by-hand = Сохранить файл
download-doubted = Игра встроена в другую страницу, и та могла помешать скачиванию. Если файл появился, всё готово.
print-blocked = Игра встроена в другую страницу, которая не разрешает печать. Эту копию можно сохранить, открыть и распечатать.
save-link-help = Чтобы сохранить файл вручную, щёлкни ссылку ниже правой кнопкой или нажми и удерживай её, а потом выбери «Сохранить ссылку как» или «Скачать по ссылке».
save-text-help = Или скопируй этот текст в файл с таким именем
walled-in = Игра не может загрузиться внутри этой страницы
walled-in-help = Скопируй этот адрес и открой его в отдельной вкладке.

## Old browsers

too-old = В этом браузере «Виселица» не работает
too-old-help = «Виселице» нужен Safari 15.4 (iOS 15.4), Firefox 98, Chrome 99, Edge 99 или новее, с включённым WebAssembly. Обнови браузер или устройство либо открой страницу на другом.

## Playing with no network

offline = Без интернета
offline-preparing = Игра сохраняется для работы без интернета…
offline-ready = Готово. Теперь игра открывается в этом браузере без интернета.
offline-failed = Без интернета пока нельзя: часть игры не удалось скачать или сохранить. Проверь подключение и свободное место.
offline-unavailable = Здесь игре нужен интернет. Чтобы играть без него, открой её по адресу с https в отдельной, не приватной вкладке.
offline-retry = Проверить снова
ios-install = Safari может стереть данные сайта, который не открывали неделю, но не приложения на экране «Домой». Сначала приложение пустое: сохрани здесь резервную копию, выбери «Поделиться», затем «На экран „Домой“» и импортируй копию в «Настройках» приложения.
ios-installed = Это приложение не видит списки, результаты и игры из Safari. Чтобы перенести их, сохрани резервную копию в «Настройках» игры в Safari и импортируй её здесь.

## A lesson inside a learning system, such as Moodle

course-recording = Твои баллы записываются на имя: { $name }.
course-not-recording = Ничего не записывается: учебная платформа не принимает твои баллы. Играть всё равно можно.
course-preview = Это предпросмотр: он ничего не записывает, поэтому вопросы не показаны. Войди в задание, чтобы выполнить работу.
course-recording-closed = Эта игра — просто тренировка. Записанные баллы она не изменит.
course-refused = Учебная платформа не приняла последний результат. Проверь подключение: результат отправится снова после следующего слова и при выходе.

## Codes and classes

qr-code = QR-код ссылки
restore-adds-classes = Она также добавит или обновит { $count ->
    [one] { $count } класс
    [few] { $count } класса
    [many] { $count } классов
   *[other] { $count } класса
}.

### The lists page. The build leaves everything from here on out of the playing page.

## Word lists

lists-title = Списки слов · Виселица
back-to-game = Назад к игре
back-to-lists = Назад к спискам
lists-about = Играйте со своими словами. Они остаются на этом устройстве, пока вы ими не поделитесь.
lists-empty = Списков пока нет. Добавьте свои слова или выберите готовый список ниже.
add-list = Добавить список
edit-list = Изменить список
play = Играть
play-list = Играть: «{ $list }»
share-list = Поделиться: «{ $list }»
edit = Изменить
export = Экспорт
delete = Удалить
list-summary = { $count ->
    [one] { $count } слово
    [few] { $count } слова
    [many] { $count } слов
   *[other] { $count } слова
} · { $language }
list-added = Добавлен { $date }
list-unsaved = Не сохранено: хранилище заблокировано или заполнено. Экспортируйте список, чтобы не потерять его.
list-saved-as-copy = Этот список изменили в другой вкладке, поэтому сохранены обе версии. Ваша — первый список «{ $list }».
list-missing = Этого списка здесь больше нет.
list-too-long-to-carry = Список не удалось сохранить, а без этого он слишком длинный для игры.
cannot-save = Список нельзя сохранить: { $cause }.
deleted-lists = Удалённые за последние 30 дней
list-deleted = Список «{ $list }» удалён.
delete-for-good = Удалить навсегда
delete-for-good-warning = «{ $list }» исчезнет навсегда, отменить это будет нельзя.
draft-name = Черновик: { $list }
draft-mark = Это черновик. Он появится в ваших списках, когда вы его сохраните.
draft-waiting = Ещё не сохранён как список.
draft-of-changes = Изменения, ещё не внесённые в список.
open-draft = Открыть черновик
discard = Не сохранять
draft-discarded = Черновик удалён.

## Copying picture words

picture-words-about = Скопируйте категорию в свои списки и меняйте её как угодно. Слова взяты из Unicode и проверены нейросетью, а не носителями языка, поэтому сначала прочитайте их.
picture-list-name = { $category } ({ $language })
copy-to-lists = Копировать в мои списки

## Patterns: the spelling that a list is about

pattern = Сочетание букв
pattern-about = Общие буквы слов: жи в любом месте, -ция в конце, при- в начале или о_о вокруг одной буквы. Несколько пишите через запятую.
pattern-found = Выделено в { $count } из { $all }.

## The library

ready-lists = Готовые списки
shelf = Год или темы
shelf-year = Английский { $year }, { $youngest }–{ $oldest } лет
shelf-topics = Темы для изучающих язык
school-year = Год { $year }
spelling = Написание
spelling-british = Британское
spelling-american = Американское
search-library = Поиск по году, буквам или теме
origin-england = Слова из программы Англии
origin-dolch = Слова Dolch
add-ready-list = Добавить
in-your-lists = В ваших списках
library-credit = Предложения и переводы написаны моделью, поэтому сначала прочитайте список. Слова из программы Англии: Crown copyright, Open Government Licence v3.0. Частотные слова отобрал Edward Dolch.
find-words = Найти слова
fill-clues = Добавить подсказки
fill-clues-about = Их написала модель. Снимите отметку с тех, что относятся к другому значению. Ваши подсказки останутся.
clues-found = Найдено подсказок: { $count } из { $all }.
clues-not-found = Нет для слов: { $words }.
clues-none-lacking = У каждого слова уже есть подсказка.

## The editor

paste = Введите или вставьте слова, по одному в строке
paste-example =
    вулкан - гора, которая извергается
    ледник - река изо льда
choose-file = Выбрать файл
remove-file = Убрать файл
file-kinds = или перетащите его сюда: Word, Excel, CSV, текст, JSON, Quizlet, Anki и другие
file-and-text = Слова из поля ввода добавляются к словам из файла.
reading = Чтение списка…
stop-reading = Прервать чтение
list-name = Название списка
save-list = Сохранить список
save-and-play = Сохранить и играть
sheet = Лист
part-of-file = Часть
column-number = Столбец { $column }
column-name = Столбец «{ $column }»
role-reading = Чтение
role-note = Примечание
role-topic = Тема
role-ignore = Пропустить
cell-in-row = Столбец { $column }, строка { $row }
row-doubtful-reading = Проверьте пиньинь: каждому иероглифу нужен слог с тоном.
played-as = В игре: { $words }
row-left-out = Пропущено: { $cause }.
added-to-list = Всё, что вы здесь введёте, вставите или выберете, добавится в список.
none = Нет
separator = Разделитель
other-separator = Другой разделитель
separator-tab = Табуляция
separator-comma = Запятая
separator-semicolon = Точка с запятой
separator-dash = Тире
separator-colon = Двоеточие
list-shape = Структура
separator-space = Пробел
which-language = На каком языке эти слова? Пока выбран язык: { $language }.
search-rows = Поиск по строкам
rows-found = Найдено { $count ->
    [one] { $count } слово
    [few] { $count } слова
    [many] { $count } слов
   *[other] { $count } слова
}
show-more-rows = Показать ещё (осталось: { $count })
skip-table = Пропустить таблицу
add-row = Добавить строку
swap-columns = Поменять местами слова и подсказки
word-in-row = Слово { $row }
clue-in-row = Подсказка { $row }
reading-in-row = Чтение { $row }
note-in-row = Примечание { $row }
remove-row = Убрать слово { $row }
restore-row = Вернуть слово { $row }
row-problem = Слово не подходит для игры: { $cause }.
row-repeated = Это слово есть в списке дважды. Останется только первое.
mend-row = Исправить строку { $row }
parts-found = Здесь { $count ->
    [one] { $count } часть
    [few] { $count } части
    [many] { $count } частей
   *[other] { $count } части
}: { $names }
save-parts = Сохранить как { $count ->
    [one] { $count } список
    [few] { $count } списка
    [many] { $count } списков
   *[other] { $count } списка
}
lists-saved = { $count ->
    [one] Сохранён { $count } список слов.
    [few] Сохранено { $count } списка слов.
    [many] Сохранено { $count } списков слов.
   *[other] Сохранено { $count } списка слов.
}
word = Слово
preview = Предпросмотр
found-words = { $count ->
    [one] { $count } слово
    [few] { $count } слова
    [many] { $count } слов
   *[other] { $count } слова
}
found-words-and-skipped = { $count ->
    [one] { $count } слово
    [few] { $count } слова
    [many] { $count } слов
   *[other] { $count } слова
}, { $skipped ->
    [one] { $skipped } строка пропущена
    [few] { $skipped } строки пропущены
    [many] { $skipped } строк пропущено
   *[other] { $skipped } строки пропущены
}

## Sharing

copy-link = Копировать ссылку
share-about = Слова хранятся в самой ссылке. Кто её откроет, сразу начнёт играть.
assignment-name = Название задания
due-date = Срок (необязательно)
due-on = срок: { $date }
words-set = Задано слов: { $count } из { $all }.
first-word = Со слова
last-word = По слово
another-sample = Выбрать другие слова
set-before = Уже задано по этому списку
collect-about = Каждый ученик сдаёт ссылку, прочитать которую можете только вы. Проще всего создать форму с одним вопросом, попросить вставить туда ссылку и перетащить её CSV-файл в «Результаты».
no-qr = Список слишком длинный для QR-кода. Отправьте ссылку или выберите «Один файл».
no-link = Список слишком длинный для ссылки: её предел — 64 КБ. Выберите «Один файл».
download-list = Скачать файл
challenge-about = Загадайте кому-нибудь слово — здесь или по ссылке. Друг может загадать вам слово в ответ, и начнётся дуэль.
play-here = Играть на этом устройстве

## Reading a list

read-empty = Список пуст. Введите или вставьте слова, по одному в строке, или выберите другой файл.
read-too-big = Файл больше допустимых 10 МБ. Скопируйте только слова и подсказки и вставьте их сюда.
read-too-many = В списке больше допустимых 20 000 записей. Разделите его на списки покороче.
read-long-line = Строка { $line } длиннее допустимых 500 КБ. Запишите каждое слово в отдельной строке, не длиннее 60 символов.
read-inflates = После распаковки файл больше допустимых 32 МБ или 400 000 ячеек. Скопируйте только слова и подсказки и вставьте их сюда.
read-too-many-letters = В этих словах больше допустимых 96 разных букв. Создайте отдельный список для каждого языка.
read-damaged = Файл повреждён, неполон или защищён. Откройте и сохраните его заново либо скопируйте слова и вставьте их сюда.
read-bad-json = В строке { $line } этого JSON ошибка, например лишняя запятая или пропущенная скобка. Исправьте её или вставьте только слова.
read-picture = Это изображение, игра не может его прочитать. Большинство телефонов умеют копировать текст с фото: скопируйте его и вставьте сюда.
read-pdf = Это PDF, игра не может его прочитать. Откройте его, выделите слова, скопируйте и вставьте сюда.
read-old-or-locked = Это старый файл Office (.doc или .ppt) или файл с паролем. Сохраните его как .xlsx или .docx без пароля либо скопируйте слова и вставьте их сюда.
read-document = Игра не читает такие файлы ({ $format }). Откройте его, скопируйте слова и вставьте их сюда.
read-media = Это аудиозапись или видео, игра их не читает. Наберите слова или вставьте их сюда.
read-no-list = На этой веб-странице или в XML-файле нет таблицы или списка слов. Если при открытии слова видны, скопируйте их и вставьте сюда.
skip-prose = похоже на примечание к списку
taken-no-clues = Ни один столбец не взят для подсказок.
offer-no-clues = Без подсказок
taken-left-out = Строки, похожие на примеры или примечания, пропущены. Строки для проверки: { $rows }.
taken-kept-in = Некоторые строки не похожи на остальные и могут быть примерами или примечаниями. Строки для проверки: { $rows }.
offer-left-out = Пропустить их
offer-kept-in = Включить их в список
taken-block = В файле несколько частей, показана та, что начинается с «{ $text }».
offer-block = Часть, которая начинается с «{ $text }»
taken-every-block = Все части файла прочитаны как один список.
offer-every-block = Все части вместе
read-archive = Это zip или другой архив. Распакуйте его и выберите файл со списком.
read-unknown = Это файл неизвестного типа, и игра не нашла в нём списка. Скопируйте слова и вставьте их сюда.
skip-no-word = в столбце слов пусто
skip-repeats = это слово уже есть в строке { $row }
skip-title = похоже на название
skip-header = это названия столбцов
skip-heading = похоже на заголовок
doubt-garbled = Похоже, некоторые буквы исказились ещё до загрузки списка, например в «{ $line }». Исправьте их или заново сохраните исходный файл как «CSV UTF-8».
doubt-encoding = В файле не указана кодировка. Если «{ $line }» выглядит неправильно, сохраните его заново как «CSV UTF-8» или вставьте слова.
doubt-sheet = В книге несколько листов, показан лист «{ $name }».
doubt-no-clue = { $count ->
    [1] Строка без подсказки прочитана как слово, хотя это может быть заголовок. Проверьте строку { $rows }.
    [one] Строки без подсказок прочитаны как слова, хотя это могут быть заголовки. Проверьте строки { $rows }.
    [few] Строки без подсказок прочитаны как слова, хотя это могут быть заголовки. Проверьте строки { $rows }.
    [many] Строки без подсказок прочитаны как слова, хотя это могут быть заголовки. Проверьте строки { $rows }.
   *[other] Строки без подсказок прочитаны как слова, хотя это могут быть заголовки. Проверьте строки { $rows }.
}
doubt-joined = { $count ->
    [1] Отдельно стоящий текст добавлен к предыдущей подсказке. Проверьте строку { $rows }.
    [one] Отдельно стоящий текст добавлен к предыдущим подсказкам. Проверьте строки { $rows }.
    [few] Отдельно стоящий текст добавлен к предыдущим подсказкам. Проверьте строки { $rows }.
    [many] Отдельно стоящий текст добавлен к предыдущим подсказкам. Проверьте строки { $rows }.
   *[other] Отдельно стоящий текст добавлен к предыдущим подсказкам. Проверьте строки { $rows }.
}
doubt-not-a-list = Мало какие строки похожи на слово или слово с подсказкой. Запишите каждое слово в отдельной строке, а перед подсказкой поставьте тире.
doubt-slashes = Косая черта прочитана как граница двух записей. Если она лишь заменяет одно слово во фразе, напишите каждую фразу целиком. Строки для проверки: { $rows }.
doubt-commas = Слово с запятой загадывается как одна фраза. Чтобы загадывать каждую часть отдельно, поставьте между ними «;». Строки для проверки: { $rows }.
doubt-truths = { $count ->
    [1] Редактор таблиц мог превратить слово вроде «истина» или «ложь» в TRUE или FALSE. Проверьте строку { $rows }.
    [one] Редактор таблиц мог превратить слова вроде «истина» или «ложь» в TRUE или FALSE. Проверьте строки { $rows }.
    [few] Редактор таблиц мог превратить слова вроде «истина» или «ложь» в TRUE или FALSE. Проверьте строки { $rows }.
    [many] Редактор таблиц мог превратить слова вроде «истина» или «ложь» в TRUE или FALSE. Проверьте строки { $rows }.
   *[other] Редактор таблиц мог превратить слова вроде «истина» или «ложь» в TRUE или FALSE. Проверьте строки { $rows }.
}
doubt-hidden-rows = { $count ->
    [1] Строка { $rows } скрыта и пропущена.
    [one] Пропущена { $count } скрытая строка: { $rows }.
    [few] Пропущены { $count } скрытые строки: { $rows }.
    [many] Пропущено { $count } скрытых строк: { $rows }.
   *[other] Пропущены { $count } скрытые строки: { $rows }.
}
doubt-hidden-columns = { $count ->
    [one] Пропущен { $count } скрытый столбец.
    [few] Пропущено { $count } скрытых столбца.
    [many] Пропущено { $count } скрытых столбцов.
   *[other] Пропущено { $count } скрытых столбца.
}
doubt-hidden-sheets = { $count ->
    [one] Пропущен { $count } скрытый лист.
    [few] Пропущено { $count } скрытых листа.
    [many] Пропущено { $count } скрытых листов.
   *[other] Пропущено { $count } скрытых листа.
}
taken-whole-lines = Каждая строка прочитана как одна фраза.
taken-separator = Строки разделены по знаку «{ $sign }».
taken-every-cell = Каждый элемент прочитан как слово.
taken-title = Текст «{ $text }» принят за название списка.
taken-header = Текст «{ $text }» принят за шапку таблицы.
taken-listed = Текст «{ $text }» прочитан как часть списка.
taken-words = Слова взяты из столбца «{ $column }».
taken-clues = Подсказки взяты из столбца «{ $column }».
taken-tabs = Строки разделены по табуляции.
taken-spaces = Строки разделены по пробелам.
taken-after-word = Каждая строка разделена там, где, по-видимому, кончается слово.
taken-rows = Каждая строка прочитана как одна запись.
taken-two-lines = Подсказка к каждому слову взята из строки под ним.
taken-columns = Каждый столбец прочитан как список слов.
taken-side-by-side = Столбцы прочитаны как таблицы, стоящие рядом.
offer-whole-lines = Читать каждую строку как фразу
offer-separator = Делить строки по знаку «{ $sign }»
offer-tabs = Делить строки по табуляции
offer-spaces = Делить строки по пробелам
offer-after-word = Делить каждую строку после слова
offer-rows = Читать по строкам
offer-two-lines = Брать подсказку из следующей строки
offer-every-cell = Читать каждый элемент как слово
offer-columns = Читать каждый столбец как список
offer-side-by-side = Читать как соседние таблицы
offer-title = Сделать названием
offer-header = Сделать шапкой таблицы
offer-listed = Включить в список
offer-words = Взять слова из столбца «{ $column }»
offer-clues = Взять подсказки из столбца «{ $column }»

## Learn, for a teacher

column-days = Дни занятий

## Backups and embedding

backed-up-never = Ваши списки и результаты есть только в этом браузере, а он может их стереть. Резервная копия сбережёт их; импортировать её можно в «Настройках» игры.
backed-up-partly = Ваши списки или результаты изменились после сохранения последней резервной копии ({ $date }).
backed-up-promised = Ваши списки и результаты есть только в этом браузере, и он обещал их хранить. Резервная копия переживёт и это устройство, а импортировать её можно в настройках игры.
backup-offered = Копия всей вашей работы была предложена для скачивания ({ $date }). Эта страница не знает, сохранена ли она: поищите её в загрузках.
backup-offered-earlier = Ваши списки или результаты изменились с тех пор, как копия была предложена для скачивания ({ $date }).
backup-saved = Все ваши списки и результаты сохранены в резервной копии ({ $date }).
back-up-now = Сохранить копию сейчас
work-at-risk = Этот браузер может без предупреждения стереть ваши списки и результаты. Сохраните копию в надёжном месте.
work-unsaved = Часть вашей работы не удалось сохранить, и она пропадёт, когда вы уйдёте с этой страницы. Копия её сбережёт.
file-offer = Этот браузер может сам обновлять файл резервной копии, чтобы ваши списки и результаты от него не зависели.
keep-file = Вести файл копии
decline-file = Нет, спасибо
stop-file = Больше не обновлять файл
resume-file = Обновить файл копии
file-kept = Файл «{ $file }» обновляется, пока открыта эта страница.
file-paused = Браузеру нужно ваше разрешение, чтобы снова обновлять файл «{ $file }».
file-failed = Не удалось записать файл «{ $file }». Возможно, он перемещён или диск заполнен.
in-frame = Внутри страницы другого сайта браузер может удалить ваши списки и результаты. В отдельной вкладке у этой страницы своё, более надёжное хранилище: работу туда перенесёт резервная копия.
own-tab = Открыть в отдельной вкладке
new-version = Готова новая версия.
embed-code = Код для вставки
embed-about = Вставьте это в HTML своей страницы или курса, и игра будет работать прямо там.
copy-embed-code = Копировать код для вставки

## A lesson as a file

exports = Без ссылки
one-file = Один файл
one-file-about = Для общего диска или флешки. Работает без интернета.
scorm-package = Пакет SCORM
scorm-package-about = Для Moodle и других учебных платформ, которые записывают баллы каждого ученика.
pass-mark = Проходной балл
file-language = Язык файлов
scorm-package-without-teams = Для Moodle и других учебных платформ. Они оценивают каждого ученика отдельно, поэтому игра идёт без команд.
worksheet = Рабочий лист
worksheet-about = Вопросы, головоломки и карточки для печати.
export-working = Файл создаётся…
export-not-fetched = Файл не создан: не удалось скачать часть игры. Проверьте подключение, перезагрузите страницу и попробуйте снова.
export-too-long = Файл не создан: слова и подсказки занимают больше допустимых 2 МБ. Разделите список.
export-too-many-words = Пакет не создан: учебная платформа не запомнит, где остановился ученик, если слов больше { $limit }. Разделите список.
export-not-saved = Браузер не стал сохранять файл.
export-lacks-coach = В файле нет тренера: его не удалось скачать. Чтобы добавить его, создайте файл заново, когда будет интернет.
export-lacks-descriptions = В файле нет описаний картинок для программ чтения с экрана: их не удалось скачать. Чтобы добавить их, создайте файл заново, когда будет интернет.
export-needs-script = Это игра в слова, и в предпросмотре она не работает. Сохрани файл и открой его в браузере с включённым JavaScript.
export-play-online = Играть онлайн

## A lesson on paper

worksheet-of = Рабочий лист «{ $list }»
worksheet-questions = Задания
worksheet-bank = Слова для справок
worksheet-answers = Ответы
worksheet-cards = Карточки слов
print = Печать
worksheet-settings = Изменить урок
worksheet-cut-short = Печатается только начало списка: { $limit ->
    [one] { $limit } слово
    [few] { $limit } слова
    [many] { $limit } слов
   *[other] { $limit } слова
}.
worksheet-no-code = Урок слишком длинный для QR-кода, поэтому на рабочем листе его нет.
worksheet-name = Фамилия, имя:
worksheet-task = Впиши каждое слово в клеточки.
worksheet-scan = Отсканируй и играй
look-cover = Посмотри, закрой, напиши, проверь
look-cover-task = Посмотри на слово и произнеси его. Закрой и напиши. Потом проверь.
word-search = Поиск слов
word-search-task = Найди все слова. Они идут по горизонтали, вертикали или диагонали, но не задом наперёд.
word-search-left-out = Пропущены, так как не могут встретиться в сетке ровно один раз: { $words }.
crossword = Кроссворд
crossword-task = Отгадай слова и впиши по одной букве в каждую клеточку.
crossword-task-bare = Впиши все слова в сетку. Сначала посчитай буквы.
crossword-left-out = Пропущены, так как не пересекаются с остальными: { $words }.
across = По горизонтали
down = По вертикали
dictation-script = Текст диктанта
dictation-task = Читайте каждую строку вслух и давайте время записать слово.

## Fitting a lesson to a class

preset-legend = Как играют ученики
preset-practice = Тренировка
preset-practice-about = Каждый сам играет в «Виселицу», с подсказками.
preset-test = Проверочная работа
preset-test-about = Каждое слово пишется один раз, по подсказке. Написание должно быть точным.
preset-class-game = Игра в классе
preset-class-game-about = Режим «Компания» на одном экране: команды ходят по очереди или пишут все сразу.
team-count = Число команд
team-count-ask = Спросить в начале
word-count = Количество слов
all-words = Все ({ $count })
order = Порядок
order-shuffled = Вразброс
order-listed = Как в списке
accents = Знаки над буквами
accents-usual = Как обычно
accents-strict = Учитывать
accents-loose = Не учитывать
letter-case = Буквы
letter-case-upper = Заглавные
letter-case-written = Как написано
given-legend = Открыто с самого начала
give-first = Первая буква
give-vowels = Гласные
give-article = Артикль (le, el, der)
speak-each-word = Произносить каждое слово, как на диктанте
tools-legend = Кнопки, доступные ученикам
no-voice-here = Это устройство не озвучивает нужный язык ({ $language }).
voices-differ = Если устройство ученика не озвучивает язык, оно покажет подсказку текстом.
test-without-clues = Слов без подсказки: { $count }. Они произносятся вслух. Устройство без голоса сначала показывает слово, и это видно в результате.
shared-clues = Слов: { $words }. Вопросов: { $questions }. Слова с одной подсказкой — это один вопрос, и верно любое из них. Чтобы спросить каждое, дайте ему свою подсказку.
long-link = В этой ссылке { $length ->
    [one] { $length } символ
    [few] { $length } символа
    [many] { $length } символов
   *[other] { $length } символа
}. Google Classroom и другие сервисы не принимают больше 2000, и для QR-кода она слишком длинная. Лучше отправьте «Один файл» (см. ниже).
results-can-be-forged = При желании результаты можно подделать, поэтому они годятся для тренировки, а не для экзаменов.

## Finding, duplicating and combining lists

search-lists = Поиск по спискам
searching-words = Поиск среди слов…
lists-found = { $count ->
    [one] Найден { $count } список
    [few] Найдено { $count } списка
    [many] Найдено { $count } списков
   *[other] Найдено { $count } списка
}
list-has-word = Есть «{ $word }»
more-for-list = Ещё
duplicate = Дублировать
combine = Объединить
combine-about = Отметьте списки, из которых нужно собрать новый. Сами они не изменятся.
combine-lists = Объединить { $count ->
    [one] { $count } список
    [few] { $count } списка
    [many] { $count } списков
   *[other] { $count } списка
}
too-few-to-combine = Чтобы объединить списки, отметьте хотя бы два.
languages-differ = Язык списка «{ $list }» — { $language }, а списка «{ $other }» — { $otherlanguage }. Объединять можно только списки на одном языке.

## Classes: groups of pupils

class = Класс
classes = Классы
all-classes = Все
no-class = Без класса
file-under = Отнести к классу
add-class = Добавить класс
edit-class = Изменить класс
save-class = Сохранить класс
class-name = Название класса
classes-about = Отнести список к классу можно в его меню «Ещё». Каждый класс помнит свои команды и параметры, а «Результаты» показывают, кто не сдал.
register = Состав класса (необязательно)
register-example =
    Анна Смирнова
    Кузнецов, Иван
register-about = Введите по одному имени в строке или вставьте столбцы из таблицы. Состав класса хранится на этом устройстве и в ваших резервных копиях и никогда не попадает в ссылки.
role-name = Имя
role-family-name = Фамилия
offer-pupil-a-cell = Считать каждую ячейку учеником
offer-pupil-a-line = Считать каждую строку одним учеником
remove-register-row = Убрать строку { $row }
restore-register-row = Вернуть строку { $row }
register-size = { $count ->
    [one] { $count } ученик
    [few] { $count } ученика
    [many] { $count } учеников
   *[other] { $count } ученика
}
register-repeats = { $count ->
    [1] Это имя повторяется и считается один раз: { $names }. Если так зовут двух учеников, добавьте что-нибудь, чтобы их различать.
    [one] Эти имена повторяются и считаются по одному разу: { $names }. Если двух учеников зовут одинаково, добавьте что-нибудь, чтобы их различать.
    [few] Эти имена повторяются и считаются по одному разу: { $names }. Если двух учеников зовут одинаково, добавьте что-нибудь, чтобы их различать.
    [many] Эти имена повторяются и считаются по одному разу: { $names }. Если двух учеников зовут одинаково, добавьте что-нибудь, чтобы их различать.
   *[other] Эти имена повторяются и считаются по одному разу: { $names }. Если двух учеников зовут одинаково, добавьте что-нибудь, чтобы их различать.
}
remembered-for-class = Эти параметры запоминаются для класса «{ $class }».
class-unsaved = Не сохранено: хранилище заблокировано или заполнено.
class-missing = Этого класса здесь больше нет.
class-draft = Класс, который ещё не сохранён.
class-deleted = Класс «{ $class }» удалён. Его списки остались.
class-takes-paper-marks = Вместе с ним удаляются оценки за тесты на бумаге.
class-purged = Класс «{ $class }» и его состав стёрты с этого устройства.
class-needs-name = Дайте классу название.
class-name-taken = Класс с таким названием уже есть. Выберите другое.
class-long-name = «{ $name }…» длиннее допустимых 40 символов.
class-too-big = В составе класса может быть не больше { $limit ->
    [one] { $limit } ученика
    [few] { $limit } учеников
    [many] { $limit } учеников
   *[other] { $limit } учеников
}.

## Results: what pupils have handed in

results = Результаты
see-results = Смотреть результаты
all-results = Все результаты
results-of = Результаты: { $list }
results-empty = Результатов пока нет. Поделитесь списком: ученики нажмут «Сдать» и пришлют вам ссылку. Откройте её здесь или вставьте выше.
results-not-exams = Игра проверяет результаты, воспроизводя ходы, но при желании их можно подделать. Они годятся для тренировки, а не для экзаменов. Хранятся они в этом браузере и в его резервной копии.
results-without-list = Списка этого урока нет на устройстве, поэтому слова показаны без подсказок.
pupils-handed-in = { $count ->
    [0] Пока никто не сдал.
    [one] Сдал { $count } ученик.
    [few] Сдали { $count } ученика.
    [many] Сдали { $count } учеников.
   *[other] Сдали { $count } ученика.
}
class-all-in = В классе { $class } сдали все.
class-absent = В классе { $class } { $count ->
    [one] не сдал { $count } ученик
    [few] не сдали { $count } ученика
    [many] не сдали { $count } учеников
   *[other] не сдали { $count } ученика
}: { $names }.
not-handed-in = Не сдано
across-weeks = По неделям
export-csv = Экспорт в CSV
results-file = { $list } - результаты
link-and-details = Ссылка и сведения
late = с опозданием
other-device = Читать результаты на другом устройстве
key-about = Результаты зашифрованы, и открывает их только ваш ключ. Чтобы перенести ключ, откройте эту ссылку на другом устройстве или отсканируйте код. Он есть и в резервной копии, вместе со списками и результатами.
key-warning = Любой, у кого есть эта ссылка, может читать результаты ваших учеников. Не показывайте её классу.
key-added = Теперь это устройство может читать результаты ваших учеников.
key-not-saved = Ключ к результатам не сохранён: хранилище браузера заблокировано или заполнено. Сделайте резервную копию, прежде чем уйти со страницы, иначе их нельзя будет прочитать.
sealed-result = Результат для учителя
sealed-about = Эту ссылку нужно открыть в браузере, где учитель создал задание. Здесь работа не сдана. Скопируй ссылку и отправь учителю.
sealed-for-teacher = Вы учитель? Вставьте её там в «Результаты», выберите там «Читать результаты на другом устройстве» или загрузите сюда резервную копию.

## Adding results

paste-results = Вставьте ссылки, чат или письмо
paste-results-example = Добавятся все ссылки с результатами из текста.
add-results = Добавить результаты
choose-files = Выбрать файлы
drop-results = Или перетащите файлы на эту страницу.
scan-codes = Сканировать коды
camera-about = Поднесите к камере код каждого результата. Снимки не сохраняются и не отправляются.
camera-failed = Камера недоступна. Разрешите её для этого сайта (нужен адрес https) или вставьте ссылки.
results-added = { $count ->
    [one] Добавлен { $count } результат.
    [few] Добавлено { $count } результата.
    [many] Добавлено { $count } результатов.
   *[other] Добавлено { $count } результата.
}
results-fuller = { $count ->
    [one] { $count } результат дополнен
    [few] { $count } результата дополнены
    [many] { $count } результатов дополнено
   *[other] { $count } результата дополнены
} продолжением попытки.
results-known = { $count ->
    [one] { $count } результат уже был здесь.
    [few] { $count } результата уже были здесь.
    [many] { $count } результатов уже было здесь.
   *[other] { $count } результата уже были здесь.
}
results-not-saved = Эти результаты не сохранены: хранилище браузера заблокировано или заполнено. Не удаляйте ссылки.
results-renamed = Исправлено имён: { $count }.
results-stay-deleted = Результаты, которые вы удалили и которые остаются удалёнными: { $count }.
bring-back = Вернуть
results-refused = Не удалось принять { $count ->
    [one] { $count } результат
    [few] { $count } результата
    [many] { $count } результатов
   *[other] { $count } результата
}, подробности ниже.
result-refused = Ничего не изменилось: { $cause }.
result-refused-at = Пропущено ({ $source }): { $cause }.
result-line = строка { $line }
result-sender = «{ $sender }»
fault-cut = ссылка обрезана, попросите прислать её снова или прислать файл
fault-sealed = результат можно прочитать только в браузере, где создано задание, или там, где есть его ключ
fault-altered = ссылка изменена или повреждена при пересылке, попросите прислать её снова
fault-newer = ссылка из более новой версии игры, перезагрузите страницу для обновления и попробуйте снова
fault-impossible = в результате есть ходы не по правилам, значит, его изменили
fault-too-long = ссылка больше допустимых 64 КБ или 2 МБ после распаковки
fault-no-link = ссылка с результатом не найдена
fault-lesson-link = это ссылка на урок, а не та, которую даёт кнопка «Сдать»
fault-zipped = это zip или файл Office, распакуйте его или вставьте его текст
fault-too-big = файл больше допустимых 10 МБ
fault-unreadable = браузер не смог прочитать файл
fault-too-many = за раз можно добавить не больше 1000 файлов, 50 МБ, 2000 ссылок или 100 000 слов, остальное добавьте отдельно

## Who is who

names-to-match = Сверьте { $count ->
    [one] { $count } имя
    [few] { $count } имени
    [many] { $count } имён
   *[other] { $count } имени
} с составом класса
who-is = «{ $name }» — это кто?
not-on-register = Нет ни в одном классе
confirm-pupil = Подтвердить
pupil-of-class = { $name } ({ $class })
pupil-namesake = { $name } ({ $number })

## The table of results

results-table = Результаты по ученикам и словам
words-on-show = Показаны слова
words-from-to = { $first }–{ $last }
column-pupil = Имя
column-attempt = Попытка
column-handed-in = Сдано
column-played = Сыграно
column-size = Слов
column-misses = Промахи
column-guesses = Ходы
column-answer = Ответ
cell-misses = { $count ->
    [one] { $count } промах
    [few] { $count } промаха
    [many] { $count } промахов
   *[other] { $count } промаха
}
cell-clue = с подсказкой
cell-coach = с тренером
cell-seen = сначала показано
sign-wrong = Неверно
sign-help = Подсказка или тренер
pupil-score-later = затем { $score }
attempt-number = Попытка { $number }
attempt-handed-in = { $score }. Сдано: { $time }.
pupil-given = Даны буквы: { $letters }

## The hardest words

hardest-words = Самые трудные слова
no-hard-words = Ни одно слово не вызвало затруднений.
hard-not-found = не отгадали сами: { $count } из { $pupils }
hard-wrong = ошиблись: { $count } из { $pupils }
reteach = Что повторить
reteach-by-kind = По видам ошибок
times-wrong = Неверных ответов: { $count }
habit-replaces = «{ $wrote }» вместо «{ $right }»
habit-leaves-out = Пропуск «{ $letters }»
habit-adds = Лишнее «{ $letters }»
habit-singles = Одна буква вместо двойной
habit-doubles = Двойная буква вместо одной

## The mark book

mark-book = Журнал
mark-book-about = Считается первая попытка: зелёный от 80%, жёлтый от 50%. Несданное в итог не входит.
mark-book-empty = Оценок пока нет. Дайте классу задание или добавьте работу на бумаге.
mark-book-needs-register = Добавьте в класс имена учеников.
mark-book-doubts = В «{ $name }» не хватает оценок, пока вы не укажете, кто есть кто.
mark-book-from = Начиная с
total-of = Итог ({ $activity })
class-average = Среднее по классу
out-of = Всего баллов
no-mark = Нет оценки
paper-test = Работа на бумаге
add-paper-test = Добавить работу на бумаге
paper-test-name = Название работы
paper-test-about = Баллы сохраняются по мере ввода. У отсутствовавших оставьте поле пустым.
paper-test-unsaved = Не сохранено: хранилище заблокировано или заполнено. Экспортируйте журнал, чтобы не потерять баллы.
paper-test-bad-mark = Не сохранено: нужно целое число от 0 до { $most }.
paper-test-bad-size = Не сохранено: всего баллов может быть от { $least } до { $most }.
reports = Листы для родителей
report-latest = Показаны последние { $shown } из { $all }. В итогах учтены все.
report-mistakes = Повторяющиеся ошибки
report-words = Слова для тренировки

## Deleting results

delete-results = Удалить эти результаты
delete-assignment = Удалить это задание
assignment-deleted = Задание «{ $name }» удалено.
delete-attempt = Удалить попытку { $number }
results-deleted = { $count ->
    [one] Удалён { $count } результат
    [few] Удалено { $count } результата
    [many] Удалено { $count } результатов
   *[other] Удалено { $count } результата
} по списку «{ $list }».
deleted-results = Удалённые результаты, хранятся 30 дней
purge-results-warning = Все удалённые результаты будут стёрты, отменить это будет нельзя.
purge-results = Стереть их

### Pictures. The build serves these apart, when a picture is first shown.

picture-descriptions =
    🐕 Питомец, который лает и виляет хвостом
    🐈 Питомец, который мурлычет и мяукает
    🐎 Высокое животное с гривой, на нём ездят верхом
    🐄 Мычит и даёт молоко
    🐖 Розовая, живёт на ферме и хрюкает
    🐑 Кудрявая, даёт шерсть и блеет
    🐐 Домашнее животное с рогами и бородкой
    🐇 Прыгучий зверёк с длинными ушами
    🐁 Крошечный зверёк с длинным тонким хвостом, пищит
    🐹 Пушистый питомец, который набивает щёки
    🐿️ Скачет по веткам с пушистым хвостом и грызёт орехи
    🦔 Колючий зверёк, который сворачивается в клубок
    🦇 Ночной зверёк с крыльями, спит вниз головой
    🦊 Хитрая, рыжая, с острыми ушками
    🐺 Серый зверь, который воет и живёт в стае
    🐻 Большой, бурый, косолапый, любит мёд
    🦌 Пугливое лесное животное с ветвистыми рогами
    🐗 Дикий зверь со щетиной, пятачком и клыками
    🐒 Озорная, с длинным хвостом, лазает по лианам
    🦍 Самый большой примат, бьёт себя в грудь
    🦁 Царь зверей с золотой гривой
    🐅 Большой рыжий хищник в чёрную полоску
    🐆 Большой жёлтый хищник в чёрных пятнах
    🦓 Африканское животное в чёрно-белую полоску
    🦒 Животное с самой длинной шеей
    🐘 Огромное серое животное с хоботом
    🦏 Тяжёлый серый зверь с острым выростом на морде
    🦛 Огромный африканский зверь, любит лежать в реке
    🐪 Горбатое животное пустыни
    🦙 Пушистое животное с длинной шеей, живёт в Андах
    🐼 Чёрно-белый зверь, который ест бамбук
    🐨 Сонный серый зверёк с австралийских эвкалиптов
    🦘 Прыгает и носит детёныша в сумке
    🐸 Зелёная, живёт в пруду, прыгает и квакает
    🐊 Длинный речной хищник с зубастой пастью
    🐢 Медленно ползает и носит панцирь
    🦎 Маленькая, юркая, умеет отбрасывать хвост
    🐍 Длинная, без ног, ползает и шипит
    🐦 Маленькая, в перьях, поёт и вьёт гнездо
    🐔 Кудахчет и несёт яйца
    🐓 Кукарекает на рассвете
    🐤 Жёлтый, пушистый, только что вылупился
    🦃 Большая домашняя птица с красной бородкой и хвостом-веером
    🦆 Крякает на пруду
    🦢 Белый, с длинной изогнутой шеей, плывёт по озеру
    🕊️ Белая птица мира, которая воркует
    🦅 Большой хищник с крючковатым клювом, парит в небе
    🦉 У неё большие круглые глаза, и она ухает по ночам
    🦜 Яркая птица, которая повторяет слова
    🦚 Распускает огромный сине-зелёный хвост
    🐧 Чёрно-белый пловец, ходит по льду вразвалку
    🦋 Насекомое с большими яркими крыльями
    🐛 Длинная, мягкая, ест листья, а потом у неё вырастут крылья
    🐜 Крошечный трудяга, ходит с собратьями цепочкой
    🐝 Полосатая, жужжит и собирает нектар
    🐞 Круглый красный жучок в чёрную точку
    🦗 Прыгучее насекомое, которое стрекочет по ночам
    🦟 Тонко пищит, а его укус чешется
    🕷️ У него восемь ног, и он плетёт сети
    🦂 У него клешни и жало на загнутом хвосте
    🐌 Медленно ползёт с домиком на спине
    🐟 У неё есть плавники, и она дышит жабрами
    🐋 Самое большое животное в океане
    🐬 Умный игривый пловец, выпрыгивает из воды и щёлкает
    🦈 Морская хищница с острым плавником и острыми зубами
    🐙 Мягкий морской житель с восемью щупальцами
    🦑 Длинный мягкий пловец с десятью щупальцами
    🦀 У него клешни, и он ходит боком
    🦞 Большой морской рак с двумя мощными клешнями
    🦐 Маленький изогнутый розовый рачок с длинными усами
    🐚 Твёрдый пустой завиток, который находят на пляже
    🌊 Вода, которая вздымается и обрушивается на берег
    🏝️ Суша, вокруг которой вода
    ⚓ Тяжёлый крюк, который держит судно на месте
    🌳 Высокое растение со стволом и ветками
    🌴 Высокое тропическое растение с листьями на макушке
    🍁 Растёт на ветке, а осенью опадает
    🌼 Часть растения с лепестками
    🌹 Душистый красный цветок с шипами
    🌷 Весенний цветок-бокальчик, растёт из луковицы
    🌻 Очень высокий жёлтый цветок, полный семечек
    💐 Цветы, собранные вместе для подарка
    🌵 Колючее растение засушливых мест
    🍄 Растёт в лесу: ножка и шляпка в крапинку
    ⛰️ Очень высокая каменная вершина
    🌋 Вершина, из которой течёт лава
    🏜️ Жаркая сухая земля, где кругом песок
    🔥 Жаркое оранжевое пламя
    💧 Крошечная бусинка воды
    ☀️ Весь день светит в небе
    🌙 Светит ночью, то круглая, то тонкая
    ⭐ Мерцает ночью, её рисуют с пятью лучами
    ☄️ Ледяная глыба со светящимся хвостом далеко в космосе
    ☁️ Белое, пушистое, плывёт над головой
    🌧️ Вода, которая льётся с неба
    ⚡ Вспышка зигзагом во время грозы
    🌈 Семицветный мост в небе
    🌪️ Крутящаяся воронка из воздуха
    ❄️ Крошечный кристалл с шестью лучами, падает зимой
    ☃️ Холодная белая фигура с носом-морковкой
    🌡️ Показывает, насколько тепло или холодно
    🚀 Взлетает в космос
    🛰️ Аппарат, который кружит вокруг Земли
    🍎 Круглый хрустящий красный фрукт, от него остаётся огрызок
    🍐 Зелёный фрукт, узкий сверху и широкий снизу
    🍌 Длинный изогнутый жёлтый фрукт
    🍋 Кислый жёлтый фрукт
    🍊 Маленький сладкий цитрус, который легко чистить
    🍇 Фиолетовые ягоды в грозди
    🍓 Красная садовая ягода с семечками снаружи
    🍒 Две красные ягоды с косточками на сросшихся черешках
    🍉 Огромный, зелёный, внутри красный с чёрными семечками
    🍈 Большой круглый сладкий плод с бахчи, с кожурой в сеточку
    🍍 Колючий тропический фрукт с хохолком из листьев
    🥭 Сочный тропический фрукт с большой плоской косточкой
    🥝 Мохнатый коричневый фрукт, внутри ярко-зелёный
    🥥 Твёрдый волосатый орех, внутри белый
    🥑 Маслянистый зелёный плод с большой круглой косточкой
    🍅 Мягкий красный овощ, из него делают кетчуп
    🥔 Овощ, который копают осенью, из него делают пюре
    🥕 Длинный оранжевый корнеплод
    🌽 Ряды жёлтых зёрен на початке
    🥒 Длинный зелёный хрустящий овощ для салата
    🥦 Зелёная капуста, похожая на деревце
    🥜 Орешки, которые растут под землёй, по два в скорлупке
    🌰 Блестящий коричневый плод в колючей кожуре, его жарят
    🍞 Буханка, которую режут на ломти
    🥐 Слоёный французский рогалик
    🧀 Жёлтый, с дырками, сделан из молока
    🥚 Его несёт курица
    🥛 Белый напиток, который даёт корова
    🥩 Сырой красный кусок, из него делают котлеты
    🍚 Мелкие белые зёрна, из них готовят плов
    🍝 Длинные тонкие макароны
    🍕 Круглая итальянская лепёшка с начинкой сверху
    🍔 Котлета в круглой булочке
    🥪 Два ломтика хлеба с начинкой между ними
    🥗 Миска нарезанных свежих овощей и зелени
    🧂 Белые крупинки, которыми посыпают еду
    🎂 Угощение со свечками на день рождения
    🥧 Круглая выпечка с начинкой
    🍪 Маленькое, плоское, хрустящее лакомство к чаю
    🍩 Сладкое жареное колечко с глазурью
    🍦 Холодное сладкое лакомство в рожке
    🍫 Сладкая коричневая плитка из какао
    🍬 Сладость в фантике
    🍭 Сладкая карамель на палочке
    👁️ Им видят
    👂 Им слушают
    👃 Им нюхают
    👄 Им едят и говорят
    👅 Им лижут и пробуют на вкус
    🦷 Твёрдый, белый, им кусают
    ✋ На ней ладонь и пять пальцев
    🦵 Длинная часть тела с коленом
    🦶 У неё есть пятка и пять пальцев
    🦴 Одна из частей скелета
    🧠 Им думают
    ❤️ Стучит в груди, а ещё это знак любви
    👶 Ребёнок, который ещё не ходит и не говорит
    👦 Ребёнок, который вырастет и станет мужчиной
    👧 Ребёнок, который вырастет и станет женщиной
    👕 Хлопковая одежда с короткими рукавами
    👖 Синие брюки из плотной ткани, с заклёпками
    👗 Верх и юбка, сшитые в одно целое
    🧥 Длинная верхняя одежда на пуговицах
    🧣 Длинный, вязаный, греет шею
    🧤 Пара, которая греет каждый палец
    🧦 Мягкая пара, которую надевают под обувь
    👞 У него есть подошва и шнурки
    👒 Головной убор с полями
    🧢 Мягкий головной убор с козырьком
    👔 Полоска ткани, которую завязывают под воротником
    👓 Два стекла в оправе, чтобы лучше видеть
    💍 Золотой ободок на палец
    ⌚ Показывают время на запястье
    👜 У неё две ручки, в ней носят ключи и кошелёк
    ☂️ Его раскрывают над головой, чтобы не промокнуть
    🚪 Её открывают, чтобы войти в комнату
    🔑 Его поворачивают в замке
    🛏️ На ней спят
    🚿 Льёт воду сверху, под ним моются
    🛁 В неё набирают тёплую воду и ложатся
    🚽 Сиденье в туалете, где спускают воду
    🧽 Мягкая, в дырочках, ею моют посуду
    🧹 Ею убирают двор, а ведьма на ней летает
    🧺 Плетёная, с ручкой, с ней ходят за грибами
    🥄 Ею едят суп
    🕯️ Восковая палочка с огоньком
    💡 Стеклянная груша, которая светится в люстре
    🔦 Его носят с собой, чтобы светить в темноте
    🔋 Хранит энергию для игрушки
    ⏰ Звенит утром, когда пора вставать
    ☎️ По нему звонят и говорят «алло»
    📺 Экран, на котором смотрят передачи
    📷 Им делают снимки
    🔨 Им забивают гвозди
    🔧 Инструмент, которым закручивают болты
    🧵 Намотаны на катушку, ими шьют
    ✉️ В него кладут письмо
    📦 Заклеенная коробка, которая приходит по почте
    📰 Большие печатные страницы с новостями
    🎒 В нём носят вещи за спиной
    📖 В ней страницы, которые читают
    📓 В ней чистые страницы, на которых пишут
    ✏️ Им пишут, а написанное можно стереть
    🖊️ Ею пишут, а внутри у неё чернила
    🖌️ Художник макает её в краску
    🖍️ Цветная восковая палочка для рисования
    📏 Ею измеряют длину и по ней ровно чертят
    ✂️ Два лезвия, чтобы резать бумагу
    📎 Изогнутая проволочка, которая держит листы вместе
    📅 Показывает дни и месяцы
    💼 Плоская сумка с ручкой, с ней ходят на работу
    🗺️ Рисунок, на котором видно, где какие страны и города
    🧭 Его стрелка показывает на север
    🧮 Рамка с костяшками на спицах, чтобы складывать числа
    💻 Машина с экраном для работы и игр
    ⌨️ Ряды кнопок, чтобы набирать текст
    🖨️ Устройство, которое печатает на бумаге
    🔬 Через него крошечное кажется большим
    🔭 В него смотрят на планеты
    🧲 Притягивает железо
    🚗 У него четыре колеса, на нём ездит вся семья
    🚌 Возит много людей от остановки к остановке
    🚚 Большая машина с кузовом, возит товары
    🚑 Мчит больных к врачам
    🚜 Работает в поле, у него огромные задние колёса
    🏍️ У него два колеса и громкий двигатель
    🚲 У него два колеса и педали
    🚆 Везёт людей по рельсам
    ⛵ Судно с мачтой, которое плывёт, когда дует ветер
    🛶 Узкая лодка, в которой гребут одним веслом
    🚢 Огромное судно, которое пересекает океан
    ✈️ У него крылья и двигатели, он возит людей по небу
    🚁 Поднимается в небо с помощью винта наверху
    🧳 В него складывают одежду для поездки
    🏠 Здание, где живёт семья
    🏫 Здание, где учатся дети
    🏥 Здание, где работают врачи и медсёстры
    🏭 Здание с трубами, где делают разные вещи
    🏟️ Спортивное поле с трибунами вокруг
    🌉 По нему дорога идёт над рекой
    ⛲ Бьёт струями воды в парке или на площади
    ⛺ Домик из ткани для похода
    ⚽ Круглый, его бьют ногой
    🏀 Игра, где мяч бросают в кольцо
    🏐 Командная игра, где мяч бьют руками через высокую сетку
    ⚾ Американская игра с битой, похожая на лапту
    🎾 Игра с ракетками и мячом на корте
    🏸 Игра с ракетками и воланом
    🎳 Игра, где шаром сбивают десять кеглей
    🎿 Две длинные дощечки на ногах, чтобы скользить по снегу
    🛷 На них катаются сидя со снежной горки
    🛹 Доска на четырёх колёсиках для трюков
    🏆 Золотой приз с двумя ручками
    🏅 Победитель носит её на шее
    🎲 У него шесть граней с точками, его бросают в игре
    🎈 Его надувают к празднику, и он может лопнуть
    🎁 Сюрприз в обёртке с бантом
    🎆 Грохот и яркие огни в ночном небе
    🎸 У неё шесть струн, их перебирают пальцами
    🎻 Её держат под подбородком и играют смычком
    🎹 Инструмент с чёрными и белыми клавишами
    🎺 Медный духовой инструмент с тремя клапанами
    🎷 Изогнутый золотистый инструмент, звучит в джазе
    🥁 По нему бьют палочками
    🔔 Качается и звенит: динь-дон
    🎤 Певец держит его, чтобы звучать громче
    🎧 Их надевают на голову, чтобы слушать музыку
    📻 Коробка с антенной, из неё звучат песни и новости
    🤴 Сын короля
    👸 Дочь короля
    👑 Её носят на голове цари и царицы
    🏰 Каменный дом короля, с башнями
    🛡️ Рыцарь закрывается им от удара
    🐉 Чешуйчатое чудовище, которое дышит огнём
    🦄 Волшебный конь с остриём на лбу
    🧚 Крошечная волшебница с крылышками
    👻 Белое, летает по старому дому и всех пугает
    🤖 Машина, которая двигается как человек
    🤡 Весельчак из цирка с красным носом
