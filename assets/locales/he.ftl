### Hangman in Hebrew. Model-translated from en.ftl.

## Why something cannot be played. Each is a clause, which follows a colon.

word-no-letters = אין בה אותיות לנחש
word-too-long = היא ארוכה מהמגבלה של 60 תווים
word-no-alphabet = המשחק צריך אלפבית, ואין לו אלפבית { $script ->
    [Orya] לכתב אודיה
    [Sinh] לכתב הסינהלי
    [Tibt] לכתב הטיבטי
    [Mymr] לכתב הבורמזי
    [Khmr] לכתב החמרי
    [Ethi] לכתב האתיופי
    [Syrc] לכתב הסורי
    [Thaa] לכתב תאנה
    [Cher] לכתב צ׳רוקי
    [Cans] לכתב ההברות הקנדי
    [Mong] לכתב המונגולי
    [Tfng] לכתב טיפינאע׳
   *[other] לכתב הזה
} („{ $letter }”)
word-no-reading = לסימניות סיניות ולקאנג׳י אין אלפבית, ולכן ל־„{ $character }” דרושה קריאה בפיניין או בקאנה
pinyin-not-downloaded = לא ניתן היה להוריד את הפיניין של הסימניות האלה.
answer-in-pinyin = סימניות או פיניין: ā או a1
reading-of-characters = קריאה (פיניין או קאנה)
entry-long-clue = הרמז או ההערה שלה ארוכים מהמגבלה של 300 תווים
list-too-many = הרשימה חורגת מהמגבלה של 20,000 פריטים
list-long-name = השם ארוך מהמגבלה של 40 תווים
list-bad-entry = אי אפשר לשחק במילה „{ $word }”: { $cause }
setup-no-words = אין מילים למשחק
setup-bad-word = באחת המילים אי אפשר לשחק: { $cause }
setup-lives = בסיבוב יש בין 1 ל־20 פסילות
setup-boards = בסיבוב יש בין 1 ל־16 לוחות
setup-players = במשחק יש בין 1 ל־40 שחקנים
setup-language = אין למשחק אלפבית לשפה הזאת
setup-keys = המילים חורגות מהמגבלה של 96 אותיות שונות
setup-unspellable = באחת המילים יש אות שאין לה מקש
setup-no-randomness = אין למערכת מקור לאקראיות

## Picture words

picture-words = מילים בתמונות
clues = רמזים
clues-translation = תרגום
clues-both = גם וגם
clue-language = שפת הרמז
clue-picture = תמונה: { $description }.
clue-picture-undescribed = תמונה בלי תיאור.
topic-animals = חיות
topic-birds = ציפורים
topic-bugs = חרקים ורמשים
topic-sea = הים
topic-nature = צמחים וטבע
topic-sky = שמיים ומזג אוויר
topic-fruit = פירות וירקות
topic-food = אוכל
topic-body = אנשים והגוף
topic-clothes = בגדים
topic-home = בבית
topic-school = בית ספר ומשרד
topic-travel = נסיעות ומקומות
topic-play = ספורט ומשחק
topic-music = מוזיקה
topic-stories = סיפורים

## Why the solver has no answer. Each is a clause, which follows a colon.

solver-error-language = המאמן לא מכיר את השפה הזאת
solver-error-asset = הקובץ של המאמן פגום
solver-error-sight = שום משחק לא היה יכול להציג את הלוח הזה

## Loading. The build writes these into the pages.

title = איש תלוי
description = איש תלוי קלאסי, בלי הגבלה ובקבוצה, עם מילה יומית ורשימות מילים משלכם. בלי חשבון, בלי פרסומות ובלי מעקב.
skip-to-content = דילוג לתוכן
loading = המשחק נטען…
loading-slow = זה לוקח הרבה זמן.
needs-script = המשחק איש תלוי צריך JavaScript
needs-script-help = הפעילו JavaScript בדף הזה, ואז רעננו אותו.
load-failed = המשחק לא נטען
load-failed-help = בדקו את החיבור. המשחק צריך גם דפדפן עם WebAssembly.
crashed = משהו השתבש
crashed-help = המשחק נעצר. רעננו כדי להמשיך מהמהלך האחרון.
reload = רענון

## Punctuation

list-separator = ,{ " " }
sentence = { $text }.
labelled = { $label }: { $text }
word-note = ({ $note })
dated = { $name } · { $date }

## Buttons anywhere

ok = אישור
cancel = ביטול
close = סגירה
dismiss = הסתרה
try-again = לנסות שוב
undo = החזרה
start = התחלה
share = שיתוף
link = קישור
working = רק רגע…
more-options = עוד אפשרויות

## The header

new-game = משחק חדש
daily-word = המילה היומית
word-lists = רשימות מילים
statistics = סטטיסטיקה
settings = הגדרות
help = עזרה
full-screen = מסך מלא
interface-language = שפת הממשק
language-failed = הורדת השפה נכשלה. בדקו את החיבור ובחרו בה שוב.

## Names of choices, players and games

rules-classic = קלאסי
rules-unlimited = בלי הגבלה
rules-party = קבוצתי
about-classic = גלו את המילה לפני שייגמרו הפסילות.
about-unlimited = בלי פסילות: סופרים ניחושים, ופותרים עד 16 מילים בבת אחת.
about-party = משחקים לפי תור. משלימים את המילה ומקבלים נקודה.
view-board = לוח
view-dialogs = חלוניות בדף
view-native = חלוניות הדפדפן
picture-gallows = עמוד תלייה
picture-balloons = בלונים
picture-snowman = איש שלג
picture-sunset = שקיעה
theme-system = לפי המערכת
theme-light = בהיר: דיו על נייר
theme-dark = כהה: גיר על לוח
layout-alphabetical = לפי האלפבית
layout-qwerty = QWERTY
layout-azerty = AZERTY
layout-qwertz = QWERTZ
level-easy = קל
level-medium = בינוני
level-hard = קשה
computer = מחשב
computer-easy = מחשב (קל)
computer-medium = מחשב (בינוני)
computer-hard = מחשב (קשה)
player-number = שחקן { $number }
unnamed-list = המילים שלי
daily-number = מילה יומית { $number }
archive-number = מילת ארכיון { $number }
practice-of = מילים שלא נפתרו: { $list }
challenge-heading = אתגר
evil-game = { $game } · ערמומי
board-number = לוח { $number }

## The table

game = משחק
letters = אותיות
words = מילים
players = שחקנים
standings = דירוג סופי
to-play = התור עכשיו
solved = נפתרה
missed = טעות
missed-hint = טעות, { $hint }
secret-word = המילה הסודית
guess-field = ניחוש אות
repeat = להשמיע שוב את המצב במשחק
progress = { $done } מתוך { $all }
lives-count = { $count ->
    [one] פסילה { $count }
    [two] { $count } פסילות
    [many] { $count } פסילות
   *[other] { $count } פסילות
}
guesses-noun = { $count ->
    [one] ניחוש
    [two] ניחושים
    [many] ניחושים
   *[other] ניחושים
}
boards-solved = { $solved ->
    [one] נפתרה
    [two] נפתרו
    [many] נפתרו
   *[other] נפתרו
} { $solved } מתוך { $all }
picture-stage = { $picture }: { $misses } מתוך { $lives } פסילות נוצלו
picture-won = { $picture }: סוף טוב
key-hit = { $letter }, במילה
key-miss = { $letter }, לא במילה
key-miss-hint = { $letter }, לא במילה, { $hint }

## Tools

solve = פתרון
clue = רמז
coach = מאמן
give-up = ויתור
skip = דילוג
reveal = חשיפה
end-game = סיום
next-word = המילה הבאה
play-again = לשחק שוב
play-on = להמשיך לשחק
play-today = לשחק במילה של היום
recap = סיכום
lesson-recap = סיכום השיעור
review = ניתוח
dodges = איך המילה התחמקה
keep-list = לשמור את הרשימה
say-it = הקראה
continue-in = להמשיך בתצוגה
next-in = המשחק הבא בתצוגה
next-daily = המילה הבאה בעוד { $time }
whole-word = המילה כולה
solve-cost = זה נחשב ניחוש אחד, ומילה לא נכונה היא טעות.
guess = ניחוש

## Announcements

blank = ריק
space = רווח
hyphen = מקף
apostrophe = גרש
round-letters = { $count ->
    [one] אות אחת
    [two] { $count } אותיות
    [many] { $count } אותיות
   *[other] { $count } אותיות
}.
round-words = { $count ->
    [one] מילה אחת
    [two] { $count } מילים
    [many] { $count } מילים
   *[other] { $count } מילים
}.
guesses-so-far = { $count ->
    [one] ניחוש אחד
    [two] { $count } ניחושים
    [many] { $count } ניחושים
   *[other] { $count } ניחושים
} עד עכשיו.
guesses-made = { $count ->
    [one] ניחוש אחד
    [two] { $count } ניחושים
    [many] { $count } ניחושים
   *[other] { $count } ניחושים
}.
lives-left = { $count ->
    [one] נשארה פסילה אחת
    [two] נשארו { $count } פסילות
    [many] נשארו { $count } פסילות
   *[other] נשארו { $count } פסילות
}.
turn = תורך, { $player }.
score = { $player }: { $score }
scores = ניקוד: { $scores }.
no-misses = אין טעויות.
misses = טעויות: { $guesses }.
miss-with-hint = { $guess } ({ $hint })
hint-closer = קרוב יותר לאות { $letter }
hint-both-sides = בשני הצדדים
played-hit = { $guess }, מופיעה { $count ->
    [one] פעם אחת
    [two] פעמיים
    [many] { $count } פעמים
   *[other] { $count } פעמים
}.
played-word = { $guess }, אותיות שנחשפו: { $count }.
played-miss = { $guess }, לא במילה.
played-miss-hint = { $guess }, לא במילה, { $hint }.
played-miss-all = { $guess }, לא באף מילה.
played-wrong-word = { $guess }, זאת לא המילה.
board-hit = { $count ->
    [one] נמצאה אחת
    [two] נמצאו { $count }
    [many] נמצאו { $count }
   *[other] נמצאו { $count }
}; { $mask }.
board-solved = { $count ->
    [one] נמצאה אחת
    [two] נמצאו { $count }
    [many] נמצאו { $count }
   *[other] נמצאו { $count }
}; נפתרה, { $word }.
board-miss = אין.
board-miss-hint = אין; { $hint }.
clue-is = רמז: { $clue }
undone = המהלך בוטל.
fetching = המילים נטענות…
thinking = המאמן חושב…
computers-turn = רק רגע: עכשיו תור המחשב.
advice-by-words = כדאי לנסות { $letter }. האות { $letter } נמצאת { $count ->
    [1] במילה המתאימה היחידה שאני מכיר
    [one] במילה המתאימה היחידה
    [two] ב־{ $chance }% מתוך { $count } המילים המתאימות
    [many] ב־{ $chance }% מתוך { $count } המילים המתאימות
   *[other] ב־{ $chance }% מתוך { $count } המילים המתאימות
}.
advice-by-spelling = כדאי לנסות { $letter }. אני לא מכיר מילה מתאימה. לפי דפוסי הכתיב, לאות { $letter } יש סיכוי של כ־{ $chance }%.
advice-by-word = כדאי לנסות { $letter }. אני לא מכיר את הביטוי, ולכן בודק מילה אחר מילה: לאות { $letter } יש סיכוי של כ־{ $chance }%.
refused-not-a-letter = ניחוש לא תקין: הקלידו אות אחת, מהאות { $first } עד { $last }.
refused-already-guessed = כבר ניחשת { $letter }.
refused-foreign-word = מילה לא תקינה: יש בה אות שאינה על המקשים.
refused-wrong-length = מילה לא תקינה: מספר האותיות לא מתאים.
refused-already-tried = כבר ניסית את המילה הזאת.
refused-round-over = הסיבוב הזה נגמר.
no-guesses = היו לך 0 ניחושים, ולכן הסיבוב נשאר פתוח.

## Results

result-won = ניצחת!
result-lost = נגמרו הפסילות: הפסדת.
result-round-won = הניצחון בסיבוב: { $player }!
result-computer-won = המחשב הצליח.
result-stumped = הכשלת את המחשב!
result-revealed = המילה נחשפה.
result-gave-up = ויתרת אחרי { $count ->
    [one] ניחוש אחד
    [two] { $count } ניחושים
    [many] { $count } ניחושים
   *[other] { $count } ניחושים
}.
result-solved = המילה { $word } נפתרה אחרי { $guesses ->
    [one] ניחוש אחד
    [two] { $guesses } ניחושים
    [many] { $guesses } ניחושים
   *[other] { $guesses } ניחושים
}, עם { $misses ->
    [one] טעות אחת
    [two] { $misses } טעויות
    [many] { $misses } טעויות
   *[other] { $misses } טעויות
}.
result-all-solved = הכול נפתר אחרי { $count ->
    [one] ניחוש אחד
    [two] { $count } ניחושים
    [many] { $count } ניחושים
   *[other] { $count } ניחושים
}.
result-answer = { $count ->
    [one] המילה הייתה
    [two] המילים היו
    [many] המילים היו
   *[other] המילים היו
} { $words }.
result-clue-used = בעזרת רמז.
result-no-clue = בלי רמז.
result-coach-used = בעזרת המאמן.
result-champion = המשחק נגמר: ניצחון של { $player }, עם { $points ->
    [one] נקודה אחת
    [two] { $points } נקודות
    [many] { $points } נקודות
   *[other] { $points } נקודות
}!
result-tie = המשחק נגמר: תיקו בין { $count } שחקנים, עם { $points ->
    [one] נקודה אחת
    [two] { $points } נקודות
    [many] { $points } נקודות
   *[other] { $points } נקודות
}.
share-solved = איש תלוי, מילה יומית { $number }: פתרתי, ונשארו לי { $lives } מתוך 5 פסילות.
share-unsolved = איש תלוי, מילה יומית { $number }: לא פתרתי.
share-streak = כבר { $count ->
    [one] יום אחד
    [two] יומיים
    [many] { $count } ימים
   *[other] { $count } ימים
} ברצף.
share-archive = מהארכיון.
practise = לתרגל את המילים שלא נפתרו

## Reviews

board = לוח
verdict-skill = מיומנות
verdict-luck = מזל
verdict-bad-luck = חוסר מזל
verdict-long-shot = הימור
review-summary = בחירות טובות: { $sound } מתוך { $all }. { $lucky ->
    [one] פגיעה אחת
    [two] { $lucky } פגיעות
    [many] { $lucky } פגיעות
   *[other] { $lucky } פגיעות
} במזל, { $unlucky ->
    [one] טעות אחת
    [two] { $unlucky } טעויות
    [many] { $unlucky } טעויות
   *[other] { $unlucky } טעויות
} מחוסר מזל.
review-hit = לניחוש { $guess } היה סיכוי של { $chance }%, והוא הצליח.
review-missed = לניחוש { $guess } היה סיכוי של { $chance }%, והוא לא הצליח.
review-none-fitted = המאמן לא הכיר מילה מתאימה, ולכן הסתמך על הכתיב המקובל.
review-words = מילים מוכרות שמתאימות: { $before } לפני, { $after } אחרי.
review-agrees = המאמן מסכים.
review-would-play = המאמן היה בוחר { $letter }, בסיכוי של { $chance }%.
dodge-summary = המילה הערמומית התחילה עם { $words ->
    [one] מילה אחת
    [two] { $words } מילים
    [many] { $words } מילים
   *[other] { $words } מילים
} לבחירה, והתחמקה { $times ->
    [one] פעם אחת
    [two] פעמיים
    [many] { $times } פעמים
   *[other] { $times } פעמים
}.
dodge-dropped = היא ויתרה על „{ $word }” כדי להכשיל אותך, והשאירה { $after } מתוך { $before } מילים.
dodge-kept = היא השאירה { $after } מתוך { $before } מילים.
dodge-cornered = היא נדחקה לפינה, ונשארה רק מילה אחת.

## Dialogs. Programs read the English ones, so their spaces and line breaks must stay as they are.

your-answer = התשובה שלך
talk-welcome-classic =
    ברוכים הבאים לאיש תלוי!
    נסו לנחש את המילה הסודית, אות אחר אות.
talk-secret-word = המילה הסודית: { $mask }
talk-letters-guessed = אותיות שניחשת: { $letters }
talk-next-guess =
    פסילות שנשארו: { $lives }
    הניחוש הבא:
talk-yes = כן!
talk-nope = לא!
talk-hint = כיוון: { $hint }.
talk-you-win = כל הכבוד! ניצחת!
talk-you-lose = חבל, הפסדת. המילה הייתה: { $word }
talk-welcome-unlimited = ברוכים הבאים לאיש תלוי בלי הגבלה! נסו לפתור בכמה שפחות ניחושים.
talk-how-many-boards = בכמה לוחות לשחק בבת אחת? (1 עד 16)
talk-bad-boards = זה לא מספר שלם בין 1 ל־16.
talk-board = { $number }. { $mask }
talk-board-remark = { $number }. { $mask }   ({ $remark })
talk-found = { $count ->
    [one] נמצאה אחת
    [two] נמצאו { $count }
    [many] נמצאו { $count }
   *[other] נמצאו { $count }
}
talk-found-solved = { $count ->
    [one] נמצאה אחת
    [two] נמצאו { $count }
    [many] נמצאו { $count }
   *[other] נמצאו { $count }
}, נפתרה
talk-none = אין
talk-guessed = ניחושים: { $letters }
talk-guess-a-letter = נחשו אות:
talk-uncovered = כן! הניחוש { $guess } חשף { $count ->
    [one] אות אחת
    [two] { $count } אותיות
    [many] { $count } אותיות
   *[other] { $count } אותיות
}.
talk-not-in-word = { $boards ->
    [1] { $guess } לא במילה.
   *[other] { $guess } לא באף מילה.
}
talk-congratulations = כל הכבוד! הצלחת אחרי { $count ->
    [one] ניחוש אחד
    [two] { $count } ניחושים
    [many] { $count } ניחושים
   *[other] { $count } ניחושים
}.
talk-welcome-party = ברוכים הבאים לאיש תלוי קבוצתי! השלימו את המילה כדי לקבל נקודה.
talk-how-many-players = כמה שחקנים יש היום?{ " " }
talk-too-many-players = המגבלה היא 40 שחקנים.
talk-name = הקלידו את השם של שחקן { $number }:{ " " }
talk-long-name = המגבלה לשם היא 40 תווים.
talk-bad-guesses = ניחושים שגויים: { $guesses }
talk-your-guess = { $player }, מה הניחוש שלך?{ " " }
talk-go-again = כן!! { $guess } במילה. שוב תורך.
talk-next-turn = לא... { $guess } לא במילה. עכשיו התור של { $player }.
talk-wins = ניצחון של { $player }!!!!
talk-play-again = לשחק שוב (כן/לא)?{ " " }
talk-no = לא ל
talk-score = שחקן: { $player }{ "\u0009" }{ $score }
talk-farewell = המשחק נגמר. להתראות בקרוב.

## A new game

rules = כללים
category = קטגוריה
level = רמה
any = הכול
lives = פסילות
boards = לוחות
view = תצוגה
picture = תמונה
language = שפה
language-in-both = { $own } · { $known }
language-not-found = אין כאן שפה בשם הזה.
search = חיפוש
search-in = חיפוש: { $label }
hints = חיצי כיוון אחרי טעות
evil = ערמומי: המילה מתחמקת מהניחושים שלך
evil-one-board = במילה ערמומית משחקים על לוח אחד, כי כל ההתחמקות שלה נוגעת למילה אחת.
clues-shown = להציג רמזים תמיד
player-names = שחקנים, שם בכל שורה
challenge = לאתגר חברים
stump = להכשיל את המחשב
stump-about = הקלידו מילה כלשהי. המחשב לא רואה אותה, וינסה לגלות אותה לפני שייגמרו לו שש הפסילות.
stump-foreign-letter = יש במילה אות שאינה באלפבית של השפה הזאת. בחרו את השפה שלה, או מילה אחרת.
show-word = הצגת המילה
optional-clue = רמז (לא חובה)
automatic = אוטומטי
send-link = שליחה כקישור
cannot-play = אי אפשר לשחק בזה: { $cause }.
seats-long-name = אחד השמות ארוך מהמגבלה של 40 תווים
seats-too-many = יש חריגה מהמגבלה של 40 שחקנים

## Other games

continue = המשך
no-other-games = אין לך משחקים אחרים.
finished-games = הסתיימו
remove = הסרה
resume = להמשיך
open-game = פתיחה
game-removed = המשחק „{ $game }” הוסר.
games-crowded = יש לך יותר מ־40 משחקים שמורים. כדאי להסיר את אלה שכבר לא צריך.
see-games = להציג אותם
progress-lesson = מילה { $done } מתוך { $all }.
progress-round = { $guesses ->
    [one] ניחוש אחד
    [two] { $guesses } ניחושים
    [many] { $guesses } ניחושים
   *[other] { $guesses } ניחושים
} עד עכשיו, ועוד { $blanks ->
    [one] אות אחת
    [two] { $blanks } אותיות
    [many] { $blanks } אותיות
   *[other] { $blanks } אותיות
} לגלות.
lesson-not-started = המשחק עם רשימת המילים הזאת לא התחיל.
lesson-resumed = חזרת למקום שבו עצרת בשיעור הזה.
start-afresh = להתחיל מחדש
list-edited = הרשימה של השיעור הזה נערכה.
use-new-words = להשתמש במילים החדשות
list-gone = המילים של הרשימה פגומות או שכבר אינן בדפדפן הזה. פתחו שוב את הקישור או את הקובץ שלה.

## Statistics and the daily word

played = משחקים
won = ניצחונות
lost = הפסדים
streak = רצף
best-streak = רצף שיא
by-misses = ניצחונות לפי מספר הטעויות
by-guesses = ניצחונות לפי מספר הניחושים
or-more = { $number }+
daily-about = מילה אחת ביום, אותה מילה לכולם. חמש פסילות ובלי עזרה.
see-today = לתוצאה של היום
finish-earlier = לסיים את המילה הקודמת
leave-daily = חזרה למשחק האחר שלי
archive = ארכיון
archive-about = מילים קודמות לא משנות את הרצף שלך.
daily-uncounted = לא נספרת ברצף
daily-too-late = המילה הזאת כבר לא תיספר ברצף. עדיין אפשר לשחק בה.
day-won = ניצחון
day-lost = הפסד
day-played = שוחקה
archive-day = { $number } · { $result }
earlier = מוקדם יותר
later = מאוחר יותר

## Settings and data

theme = ערכת נושא
layout = סידור המקשים
shortcuts = קיצורי אותיות: הקלדה בכל מקום היא ניחוש
your-data = הנתונים שלך
data-about = הכול נשאר בדפדפן הזה. בעזרת גיבוי אפשר להעביר הכול למכשיר אחר.
export-backup = ייצוא גיבוי
import-backup = ייבוא גיבוי
reading-backup = הגיבוי נקרא…
undo-import = ביטול הייבוא האחרון
redo-import = החזרת הייבוא שבוטל
undo-this-import = ביטול הייבוא
import-dated = הגיבוי יובא בתאריך { $date }.
these-go = מה שיוסר: { $things }.
nothing-goes = לא יוסרו תוצאות, רשימות, כיתות או משחקים.
these-return = מה שיחזור: { $things }.
can-be-undone = אפשר לבטל את זה.
replace-removes = החלפת הכול תסיר: { $things }.
replace-removes-nothing = החלפת הכול לא תסיר תוצאות, רשימות, כיתות או משחקים.
count-results = { $count ->
    [one] תוצאה אחת
    [two] { $count } תוצאות
    [many] { $count } תוצאות
   *[other] { $count } תוצאות
}
count-lists = { $count ->
    [one] רשימה אחת
    [two] { $count } רשימות
    [many] { $count } רשימות
   *[other] { $count } רשימות
}
count-classes = { $count ->
    [one] כיתה אחת
    [two] { $count } כיתות
    [many] { $count } כיתות
   *[other] { $count } כיתות
}
count-games = { $count ->
    [one] משחק אחד
    [two] { $count } משחקים
    [many] { $count } משחקים
   *[other] { $count } משחקים
}
reset-stats = איפוס הסטטיסטיקה
download-damaged = הורדת הנתונים הפגומים
backup-file = hangman-backup.json
damaged-file = hangman-damaged.txt
restore-adds = הגיבוי מוסיף { $results ->
    [one] תוצאה אחת
    [two] { $results } תוצאות
    [many] { $results } תוצאות
   *[other] { $results } תוצאות
} וגם { $lists ->
    [one] רשימה אחת
    [two] { $lists } רשימות
    [many] { $lists } רשימות
   *[other] { $lists } רשימות
}, ומביא { $games ->
    [one] משחק אחד
    [two] { $games } משחקים
    [many] { $games } משחקים
   *[other] { $games } משחקים
}. כל מה שכאן נשאר.
restore-adds-nothing = כל התוצאות, הרשימות והמשחקים שבגיבוי כבר נמצאים בדפדפן הזה.
restore-about = „להחליף הכול” משאיר רק את מה שבגיבוי, כולל ההגדרות שלו. אפשר לבטל כל אחת מהפעולות.
restore-add = להוסיף למה שכאן
restore-replace = להחליף הכול
restored = הגיבוי יובא.
nothing-restored = הגיבוי יובא, ולא היה בו שום דבר חדש.
restore-undone = הייבוא בוטל.
not-restored = האחסון של הדפדפן חסום או שאין בו די מקום. שום דבר לא השתנה.
backup-too-big = גודל הגיבוי מוגבל ל־256 מגה־בייט. שום דבר לא השתנה.
backup-damaged = הקובץ פגום, או שאינו גיבוי של איש תלוי. שום דבר לא השתנה.
backup-unreadable = לא נוצר גיבוי, כי כרגע אי אפשר לקרוא את האחסון של הדפדפן. רעננו ונסו שוב.
backup-newer = הגיבוי הזה הוא מגרסה חדשה יותר של המשחק. רעננו כדי לעדכן. שום דבר לא השתנה.
file-unreadable = הדפדפן לא הצליח לקרוא את הקובץ. שום דבר לא השתנה.

## Questions

are-you-sure = בטוחים?
replace-round-warning = בסיבוב הנוכחי כבר יש ניחושים. התחלת סיבוב אחר היא ויתור עליו, ונחשבת הפסד.
replace-round = להתחיל את המשחק החדש
give-up-day-warning = ויתור על המילה היומית קוטע את הרצף שלך, ואי אפשר לבטל אותו.
reset-stats-warning = כל התוצאות והרצפים במכשיר הזה יימחקו. רשימות המילים שלך יישארו.
leave-unsaved = חלק מהעבודה לא נשמר, ויאבד ביציאה מהדף. לצאת בכל זאת?

## Notices

storage-unwritable = האחסון של הדפדפן חסום או מלא. אפשר לשחק, אבל ההתקדמות לא תישמר עד שיחזור לפעול.
storage-damaged = משהו שנשמר כאן נפגם, והועבר הצידה. כל השאר נשאר כמו שהיה.
storage-newer = חלק מהנתונים השמורים הם מגרסה חדשה יותר של המשחק. הם נשארים כמו שהם, ושינויים בהם לא יישמרו.
storage-not-upgraded = המשחקים והרשימות ששמרת בטוחים, אבל עוד לא נפתחו. בדקו את החיבור.
list-saved = הרשימה „{ $list }” נמצאת ברשימות המילים שלך.
list-not-saved = הרשימה לא נשמרה, כי האחסון של הדפדפן חסום או מלא. כדי לשמור אותה צריך לייצא אותה.
pack-not-downloaded = חבילת המילים לא נטענה. בדקו את החיבור.
pack-cut = חבילת המילים לא נטענה: הקובץ קטוע.
pack-damaged = חבילת המילים לא נטענה: שורה { $line } פגומה.
worker-failed = חלק מהמשחק לא נטען או נעצר. בדקו את החיבור, ואז נסו שוב או רעננו.
solver-failed = למאמן אין תשובה: { $cause }.
solver-slow = טעינת המאמן לוקחת הרבה זמן.
dialogs-blocked = נראה שחלוניות הדפדפן חסומות. הסיבוב עדיין פתוח, בכל תצוגה.
update = עדכון
update-ready = גרסה חדשה מוכנה. המשחק שלך יישמר.
update-ready-unsaved = גרסה חדשה מוכנה, אבל המשחק שלך לא שמור ועלול ללכת לאיבוד בעדכון עכשיו.
copied = הועתק.
copy = העתקה
copy-by-hand = הדפדפן הזה לא יכול להעתיק בשבילכם. סמנו את הטקסט והעתיקו אותו

## Links

link-too-long = הקישור ארוך מהמגבלה של 64 קילו־בייט.
link-bad-value = אי אפשר להשתמש בערך של „{ $key }” בקישור: { $cause }.
link-damaged = קישור פגום: חלק ממנו חסר או השתנה. בקשו אותו שוב.
link-newer = הקישור פגום, או שהוא מגרסה חדשה יותר של המשחק. רעננו כדי לעדכן, ונסו אותו שוב.
link-inflates = אחרי חילוץ, הקישור חורג מהמגבלה של 2 מגה־בייט.
value-not-among = הוא חייב להיות אחד מאלה: { $values }
value-not-a-number = הוא חייב להיות מספר שלם בין 1 ל־{ $most }
value-encoding = קידוד ה־% שלו פגום
value-evil-boards = במילה ערמומית משחקים על לוח אחד
value-no-pack = לשפה הזאת אין מילים מובנות, ולכן צריך להוסיף „words”
value-no-set = הרביעייה היומית קיימת רק באנגלית

## Help

help-guessing = איך מנחשים
help-guessing-text = לוחצים על אות או מקלידים אותה. אם היא במילה, היא נחשפת בכל המקומות שלה. אות שכבר ניסיתם, או כל מה שאינו אות, לא עולים כלום. הכפתור „פתרון” מאפשר לנסות את המילה כולה.
help-games = שלושה משחקים
help-games-text = במשחק „קלאסי” כל טעות עולה פסילה. במשחק „בלי הגבלה” אי אפשר להפסיד: פותרים עד 16 מילים בבת אחת, בכמה שפחות ניחושים. במשחק „קבוצתי” פגיעה משאירה את התור, טעות מעבירה אותו, והשלמת המילה מזכה בנקודה. משחק שעזבתם מחכה תחת „המשך”.
help-hints = חיצי כיוון
help-hints-text = אחרי טעות, חץ מצביע לאורך המקשים אל האות של המילה שהכי קרובה בסדר האלפבית: לכיוון האות הראשונה באלפבית שלה, או לכיוון האחרונה. הסימן ↔ אומר שהמרחק שווה בשני הצדדים.
help-help = עזרה, ומילה ערמומית
help-help-text = „רמז” מציג רמז ו„מאמן” מציע אות; בתוצאה כתוב אם השתמשתם בהם. מילה ערמומית משתנה כל הזמן כדי להתחמק, אבל אף פעם לא סותרת את מה שכבר הראתה.
help-lists = מילים משלכם
help-lists-text = תחת „רשימות מילים” מדביקים או פותחים את מילות השבוע. משחקים בהן בשיעור, או משתפים אותן כשיעורי בית. התלמידים לוחצים על „הגשה”, והקישורים שלהם ממלאים את מסך „תוצאות” שלכם.
help-keyboard = מקלדת וקוראי מסך
help-keyboard-text = מקשי האותיות הם תחנת Tab אחת, ונעים ביניהם במקשי החיצים. אפשר גם להקליד בשדה „ניחוש אות”. הכפתור „המצב” משמיע שוב את כל מצב המשחק. מקש Enter מתחיל את המילה הבאה.
help-privacy = פרטיות וקרדיטים
help-privacy-text = אין חשבון, פרסומות או מעקב, והמשחק פועל גם בלי חיבור. את הרמזים והרמות המובנים כתב מודל בינה מלאכותית, ואת שפות הממשק שאינן אנגלית תרגם מודל. המילים בתמונות לקוחות מ־CLDR של Unicode, ונבדקו בידי מודל. המילונים לקוחים מ־SCOWL מאת Kevin Atkinson, מ־wordfreq מאת Robyn Speer וממקורות נוספים.

## Learning and homework

listen = האזנה
look-through = לראות את המילים
say-word = הקראת „{ $word }”
first-words = אלה { $shown } הראשונות מתוך { $all }.
no-voice = אין במכשיר קול לשפה הזאת ({ $language }), ולכן מוצג הרמז הכתוב.
given-letters = אותיות נתונות: { $letters }.
key-given = { $letter }, נתונה
recall-prompt = הקלידו את המילה כולה.
recall-check = בדיקה
question-number = שאלה { $number } מתוך { $all }
test-about = יש ניסיון אחד לכל מילה, והציון יופיע בסוף.
do-not-know = אין לי מושג
finish-test = סיום
look-and-cover = המכשיר הזה לא יכול להשמיע את המילה. הביטו בה, הסתירו אותה וכתבו אותה.
cover-word = הסתרה וכתיבה
your-mark = הציון שלכם: { $score }
no-mistakes = כל המילים היו נכונות.
mistakes = מילים שכדאי לחזור עליהן
mistakes-about = הקלדה חוזרת לא משנה את הציון.
answers-put-away = התשובות מוסתרות עד מחר, למקרה שגם אחרים משתמשים במכשיר הזה.
you-wrote = כתבתם
right-spelling = הכתיב הנכון
type-again = הקלידו שוב
retyped-right = עכשיו זה נכון.
retyped-wrong = עוד לא. בדקו כל אות.
lesson-over = סיימתם: { $score }.
score-found = נמצאו { $count } מתוך { $size }
score-unfinished = { $score } (שוחקו { $played })
who-is-playing = מי משחק?
someone-else = מישהו אחר
next-pupil = הבא בתור
device-pupils = התלמידים במכשיר הזה
correct-name = תיקון השם שלי
remove-a-name = הסרת שם
remove-pupil = הסרת { $name }
remove-pupil-warning = השם „{ $name }” יימחק מהמכשיר הזה עם כל העבודות, גם אלה שלא הוגשו. אי אפשר לבטל את זה.
name-taken = השם „{ $name }” כבר נמצא במכשיר הזה. אם זה מישהו אחר, הוסיפו שם משפחה.
no-lesson = אין כאן שיעור. פתחו את הקישור שקיבלתם מהמורה.
more-games = עוד משחקי איש תלוי
hand-in = הגשה
your-name = השם שלך
your-result = התוצאה שלך
name-missing = הקלידו את שמכם, כדי שיהיה ברור למורה של מי התוצאה.
hand-in-part = שיחקת { $done } מתוך { $all }. אפשר להמשיך אחר כך ולהגיש שוב.
hand-in-about = עכשיו תנו למורה את הקישור, את הקובץ או את הקוד.
hand-in-sealed = רק למורה יש אפשרות לקרוא את זה.
hand-in-everyone = הגשה בשם כולם במכשיר הזה ({ $count })
hand-in-attempts = גם הניסיונות האחרים שלך נשלחים.
hand-in-long = הקישור ארוך מדי לחלק מהאפליקציות. שלחו במקומו את הקובץ.
hand-in-too-much = בשיעור הזה יש יותר מדי מילים להגשה.
download = הורדה
homework-file = { $name } - { $list }
homework-file-text = איש תלוי: התוצאה של { $name } ברשימה „{ $list }”. פתחו את הקישור, או גררו את הקובץ אל „תוצאות”.
what-is-sent = מה נשלח
sent-about = { $name }, „{ $list }”, ניסיון { $attempt }, השעה בתאריך { $date }, מספר שמייצג אתכם, והמילים האלה:
grade-lost = הפסד
grade-right = נכון
grade-found = נמצאה
grade-coached = בעזרת המאמן
mistake-accent = טעות בניקוד או בסימן
mistake-article = טעות בתווית היידוע
mistake-misspelling = שגיאת כתיב
mistake-other-word = מילה אחרת
mistake-blank = אין תשובה
grade-passed = דילוג
make-revision-list = יצירת רשימת חזרה
revision-list-name = חזרה: { $list }

## Learn, saved words and easy reading

preset-learn = למידה
preset-learn-about = חמש דקות ביום, עד שיודעים את כל המילים.
learn-due = למידה: { $count } לחזרה
learn-meet = מילה חדשה
learn-choose = איזו מילה זו?
learn-match = מה מתאים לה?
learn-article = איזו תווית יידוע?
learn-find = מצאו את המילה
learn-build = הרכיבו לפי הסדר
learn-spell = כתבו אותה
learn-look = הביטו בה היטב
learn-options = אפשרויות
learn-yes = כן!
learn-well-done = כל הכבוד!
learn-next = הלאה
learn-slip = עוד לא זה. נסו אחר.
learn-miss-accent = המילה נכונה, הסימן לא
learn-miss-article = המילה נכונה, תווית היידוע לא
learn-miss-spelling = כמעט! בדקו את הכתיב
learn-miss-other = זו מילה אחרת
learn-miss-blank = הנה היא
learn-you-chose = בחרתם
learn-copy = כתבו אותה פעם אחת. היא עוד תחזור.
learn-stars = כוכבים: { $count } מתוך 3
score-known = נלמדו { $count } מתוך { $size }
learn-nearly = כמעט נלמדו: { $count }!
learn-rule = מילה נלמדה כשכותבים אותה נכון בניסיון הראשון בשני ימים שונים.
learn-keep-going = ממשיכים
learn-early = עוד תרגול
learn-back-tomorrow = חזרו מחר.
learn-back-on = חזרו בתאריך { $date }.
learn-all-known = אתם יודעים את כל המילים!
learn-help = מכירים כל מילה, בוחרים, מוצאים, מרכיבים וכותבים אותה. פתחו את אותו קישור בכל יום. במקלדת בוחרים עם 1 עד 4, מוצאים ומרכיבים עם האותיות, וממשיכים עם Enter.
grade-known = נלמדה
grade-learning = עדיין בלמידה
hand-in-learn = עד כה: { $score }. גם ימי התרגול נשלחים. אפשר להגיש שוב אחר כך.
sent-tries = הניסיונות הראשונים, כפי שנכתבו: { $count }. טעויות: { $misses }.
sent-guesses = הניחושים שלכם, לפי הסדר. טעויות: { $misses }.
save-word = שמירת המילה
my-words = המילים שלי: { $language }
word-saved = נשמרה ללמידה ברשימה „{ $list }”.
word-not-saved = המילה לא נשמרה: { $cause }.
spacing = ריווח
spacing-usual = רגיל
spacing-wide = רחב יותר
tint = גוון רקע
tint-none = ללא
tint-yellow = צהוב
tint-blue = כחול
tint-green = ירוק
tint-pink = ורוד

## Setting up a Party

answering = דרך המשחק
answering-turns = לפי תור
answering-turns-about = קבוצה אחת מנחשת בכל פעם. כדי שכל הכיתה תשתתף יחד, בחרו „כולם כותבים”.
answering-everyone = כולם כותבים
answering-everyone-about = כל קבוצה כותבת את המילה. גלו אותיות כדי לעזור, לחצו על „חשיפה”, וסמנו את הקבוצות שידעו.
scoring = ניקוד
scoring-words = נקודה לכל מילה
scoring-letters = נקודה לכל אות
goal = נקודות לניצחון
no-goal = ללא
team-lives = פסילות משותפות
no-team-lives = ללא הגבלה
timer = טיימר
no-timer = כבוי
timer-seconds = { $count ->
    [one] שנייה אחת
    [two] { $count } שניות
    [many] { $count } שניות
   *[other] { $count } שניות
}
class-to-deal = תלמידים מהכיתה
deal-teams = חלוקה לקבוצות
deal-teams-again = חלוקה מחדש
clear-teams = ניקוי השמות
dealt-teams = מי בכל קבוצה
# How the names of the team colours start, in this language and in English. Commas part the colours, whose order is fixed.
team-colours = אדו האדו red,כחול הכחול blue,צהוב הצהוב yellow gold,ירוק הירוק green,סגול הסגול purple violet,כתו הכתו orange,טורקיז teal turquoise,ורוד הוורוד pink,lime,brown

## Playing a Party. A $player is a person or a team, so no verb should have to agree with it.

your-turn = עכשיו התור של
found-by = הפתרון של
found-by-nobody = אף אחד לא גילה
banner-write = כתבו את המילה!
banner-pens-down = להניח עטים!
banner-tick = מי ידע?
write-it-down = כל קבוצה כותבת את המילה.
pens-down = מפסיקים לכתוב.
tick-teams = סמנו כל קבוצה שכתבה את המילה.
tick-all = כולם ידעו
all-ticked = כל הקבוצות ידעו.
unticked = { $player }: בלי סימון.
points-for = { $points ->
    [one] נקודה אחת
    [two] { $points } נקודות
    [many] { $points } נקודות
   *[other] { $points } נקודות
} לזכות { $player }.
points-gained = { "\u200E" }+{ $points }
first-to = יעד: { $points }
against-picture =
    מילים שנמצאו: { $found }
    שהוחמצו: { $lost }
result-picture-won = התמונה מנצחת בסיבוב הזה.
result-shared = המשחק נגמר: תיקו עם { $points ->
    [one] נקודה אחת
    [two] { $points } נקודות
    [many] { $points } נקודות
   *[other] { $points } נקודות
}! במקום הראשון יחד: { $players }.
points-noun = { $count ->
    [one] נקודה
    [two] נקודות
    [many] נקודות
   *[other] נקודות
}
show-podium = הצגת דוכן המנצחים
time-up = נגמר הזמן.
seconds-left = { $count ->
    [one] נשארה שנייה אחת
    [two] נשארו { $count } שניות
    [many] נשארו { $count } שניות
   *[other] נשארו { $count } שניות
}
pause-timer = השהיית הטיימר
resume-timer = המשך הטיימר

## Changing the teams during play

edit-teams = עריכת קבוצות
team-name = השם של קבוצה { $number }
team-score = הניקוד של קבוצה { $number }
point-less = נקודה אחת פחות עבור { $player }
point-more = נקודה אחת יותר עבור { $player }
add-team = הוספת קבוצה
teams-full = במשחק יש 40 קבוצות לכל היותר.
save-teams = שמירת השינויים
teams-long-name = שום דבר לא השתנה: אחד השמות ארוך מהמגבלה של 40 תווים.
teams-bad-score = שום דבר לא השתנה: הניקוד חייב להיות מספר שלם בין 0 ל־9999.
teams-changed = הקבוצות עודכנו.

## Sound

sound = צלילים
offer-sound = הפעלת צלילים

## Labels on the table

repeat-short = המצב
missed-label = טעויות
category-label = קטגוריה:

## The result card

result = תוצאה
trail = הניחושים לפי הסדר
trail-hit = נמצאה
misses-noun = { $count ->
    [one] טעות
    [two] טעויות
    [many] טעויות
   *[other] טעויות
}
streak-noun = { $count ->
    [one] ניצחון ברצף
    [two] ניצחונות ברצף
    [many] ניצחונות ברצף
   *[other] ניצחונות ברצף
}
day-streak-noun = { $count ->
    [one] יום ברצף
    [two] ימים ברצף
    [many] ימים ברצף
   *[other] ימים ברצף
}
review-as-good = למאמן אין הצעה טובה יותר.
advice-doubt = ייתכן שזו מילה שאינה מוכרת לי, ולכן הסיכוי הוא בערך { $chance }%.
verdict-informed = תובנה
verdict-dodged = התחמקות
verdict-elsewhere = לוח אחר
all-boards = כל הלוחות
percent = { $number }%
review-about = כל פס הוא סיכוי ההצלחה של ניחוש, לפי האותיות הגלויות.
review-informed = הניחוש { $guess } הצליח. לפי האותיות בלבד הסיכוי היה { $chance }%, אבל היו לך רמזים נוספים.
review-dodged = { $guess } הייתה בחירה טובה, אבל המילה הזאת יכולה להשתנות כדי להתחמק.
review-elsewhere = הניחוש { $guess } הצליח בלוח אחר, ולכן אינו נשפט כאן.
review-by-word = המאמן לא מכיר את הצירוף, ולכן בדק מילה אחר מילה.

## Daily words

daily-in = { $name } · { $language }
share-solved-in = איש תלוי, מילה יומית { $number } ({ $language }): פתרתי, ונשארו לי { $lives } מתוך 5 פסילות.
share-unsolved-in = איש תלוי, מילה יומית { $number } ({ $language }): לא פתרתי.

## Today, and the daily set: four English words with a theme. Par is as in golf, and counts guesses.

today = היום
today-waiting = מחכה לך
daily-set = הרביעייה היומית
set-number = רביעייה יומית { $number }
set-about = ארבע מילים באנגלית שיש להן משהו משותף, וחמש פסילות לכולן. היעד הוא מספר הניחושים של הפותרן, אות אחר אות: כדי לנצח אותו כדאי לגלות את הקשר ולנחש מילים שלמות. הרביעיות נכתבו בידי מודל, והן נעשות קשות יותר מיום שני עד יום ראשון.
set-hint = מה משותף לארבע האלה?
set-theme = המשותף
play-set = לשחק ברביעייה של היום
finish-earlier-set = לסיים את הרביעייה הקודמת
next-set = הרביעייה הבאה בעוד { $time }
give-up-set-warning = ויתור על הרביעייה היומית קוטע את הרצף שלה, ואי אפשר לבטל אותו.
set-too-late = הרביעייה הזאת כבר לא נספרת ברצף. עדיין אפשר לשחק בה.
par-name = היעד
par = היעד: { $par }
par-level = בדיוק ביעד.
par-under = { $count } מתחת ליעד.
par-over = { $count } מעל היעד.
par-record = ביעד או טוב ממנו: { $made } מתוך { $played }
by-par = ניצחונות ביחס ליעד
share-set-solved = איש תלוי, רביעייה יומית { $number }: { $guesses } ניחושים, היעד { $par }.
share-set-unsolved = איש תלוי, רביעייה יומית { $number }: { $solved } מתוך 4 מילים. היעד היה { $par }.
date-range = { $from } – { $to }

## A duel: two friends set each other words by link

duel = דו־קרב
duel-with = דו־קרב עם { $friend }
duel-you = אני
duel-friend = הצד השני
duel-score = אני { $own }, { $friend } { $theirs }.
duel-brief = אני { $own } – { $theirs } { $friend }
duel-about = כל מילה שמגלים שווה נקודה. הקישור שלך מכיל את הניחושים שלך, את הניקוד ואת המילה שלך.
duel-to-play = מילה מחכה לך.
duel-to-reply = תורך לבחור מילה.
duel-to-wait = עכשיו תור הצד השני: שלחו את הקישור, ואז פתחו את הקישור שיחזור.
duel-reply = להשיב במילה
duel-see = הצגת הדו־קרב
duel-play = לשחק במילה
duel-make-link = יצירת הקישור
duel-invitation = תורך בדו־קרב שלנו באיש תלוי! לי יש { $own }, ולך יש { $theirs }.
duel-words = המילים עד עכשיו
duel-found = נמצאה
duel-not-found = לא נמצאה
duel-removed = הדו־קרב הוסר.
duel-link-old = כבר שיחקת במילה שבקישור הזה, ולכן הניקוד לא משתנה.
duel-link-own = זה הקישור שלך. צריך לשלוח אותו לצד השני.
duel-link-crossed = הקישור הזה הוא תשובה שנייה לאחת המילים שלך. התשובה הראשונה קובעת.
duel-link-differs = הדו־קרב הזה שוחק גם במכשיר אחר. עכשיו הוא ממשיך לפי הקישור הזה, כמו אצל הצד השני.
challenge-repeated = כבר פתחת את האתגר הזה.
duel-change = הצגה או שינוי של המילה שלך
duel-change-warning = ייווצר קישור חדש. אם כבר שיחקו בקישור הקודם, המילה הקודמת נשארת.

## Licences

licences = רישיונות
licences-loading = הרישיונות נטענים…
licences-failed = הרישיונות לא נטענו. בדקו את החיבור, ואז סגרו את החלק הזה ופתחו אותו שוב.

## Inside another site's page

save-by-hand = שמירת הקובץ
download-doubted = המשחק נמצא בתוך דף אחר, שאולי עצר את ההורדה. אם הקובץ הגיע, סיימתם.
print-blocked = המשחק נמצא בתוך דף אחר, שלא מאפשר לו להדפיס. שמרו את העותק הזה, ואז פתחו והדפיסו אותו.
save-link-help = כדי לשמור בעצמכם, לחצו על הקישור שלמטה לחיצה ימנית או לחיצה ארוכה, ובחרו „שמירת קישור בשם” או „הורדת הקישור”.
save-text-help = או העתיקו את הטקסט הזה לקובץ בשם הזה
walled-in = המשחק לא יכול להיטען בתוך הדף הזה
walled-in-help = העתיקו את הכתובת ופתחו אותה בכרטיסייה נפרדת.

## Old browsers

too-old = הדפדפן הזה לא יכול להפעיל את איש תלוי
too-old-help = המשחק צריך Safari 15.4 (iOS 15.4) או Firefox 98 או Chrome 99 או Edge 99 ומעלה, עם WebAssembly פעיל. עדכנו את הדפדפן או את המכשיר, או פתחו את הדף באחד אחר.

## Playing with no network

offline = בלי חיבור
offline-preparing = המשחק נשמר לשימוש בלי חיבור…
offline-ready = מוכן. עכשיו המשחק נפתח בדפדפן הזה גם בלי חיבור.
offline-failed = לא מוכן לשימוש בלי חיבור: חלק מהמשחק לא ירד או לא נשמר. בדקו את החיבור ואת המקום הפנוי.
offline-unavailable = כאן המשחק צריך חיבור. כדי לשחק בלי חיבור, פתחו אותו בכתובת https, בכרטיסייה נפרדת שאינה בגלישה פרטית.
offline-retry = לבדוק שוב
ios-install = הדפדפן Safari עלול למחוק נתונים של אתר שלא נפתח שבוע, אבל לא של אפליקציה במסך הבית. האפליקציה מתחילה ריקה: ייצאו כאן גיבוי, בחרו „שיתוף” ואז „הוספה למסך הבית”, וייבאו את הגיבוי דרך „הגדרות” באפליקציה.
ios-installed = הרשימות, התוצאות והמשחקים שב־Safari אינם משותפים לאפליקציה הזאת. כדי להעביר אותם, ייצאו גיבוי דרך „הגדרות” של המשחק ב־Safari, וייבאו אותו כאן.

## A lesson inside a learning system, such as Moodle

course-recording = הציון שלך נרשם על שם { $name }.
course-not-recording = שום דבר לא נרשם: אין מערכת למידה שמקבלת את הציון שלך. עדיין אפשר לשחק.
course-preview = זו תצוגה מקדימה שלא רושמת דבר, ולכן השאלות לא מוצגות. היכנסו לפעילות כדי לעשות את הבוחן.
course-recording-closed = המשחק הזה הוא רק תרגול. הוא לא משנה את הציון שנרשם.
course-refused = מערכת הלמידה לא קיבלה את התוצאה האחרונה שלך. בדקו את החיבור: היא תישלח שוב אחרי המילה הבאה, וגם ביציאה.

## Codes and classes

qr-code = קוד QR של הקישור
restore-adds-classes = הוא גם מוסיף או מעדכן { $count ->
    [one] כיתה אחת
    [two] { $count } כיתות
    [many] { $count } כיתות
   *[other] { $count } כיתות
}.

### The lists page. The build leaves everything from here on out of the playing page.

## Word lists

lists-title = רשימות מילים · איש תלוי
back-to-game = חזרה למשחק
back-to-lists = חזרה לרשימות
lists-about = שחקו במילים משלכם. הן נשארות במכשיר הזה, אלא אם תשתפו אותן.
lists-empty = אין רשימות עדיין. הוסיפו מילים משלכם, או בחרו רשימה מוכנה למטה.
add-list = הוספת רשימה
edit-list = עריכת רשימה
play = לשחק
play-list = לשחק ברשימה „{ $list }”
share-list = שיתוף „{ $list }”
edit = עריכה
export = ייצוא
delete = מחיקה
list-summary = { $count ->
    [one] מילה אחת
    [two] { $count } מילים
    [many] { $count } מילים
   *[other] { $count } מילים
} · { $language }
list-added = נוספה: { $date }
list-unsaved = לא נשמרה: האחסון חסום או מלא. כדי לשמור את הרשימה יש לייצא אותה.
list-saved-as-copy = הרשימה שונתה בכרטיסייה אחרת, ולכן שתי הגרסאות נשמרו. שלכם היא הראשונה בשם „{ $list }”.
list-missing = הרשימה הזאת כבר לא כאן.
list-too-long-to-carry = הרשימה לא נשמרה, והיא ארוכה מכדי לשחק בה בלי לשמור.
cannot-save = אי אפשר לשמור את הרשימה: { $cause }.
deleted-lists = נמחקו ב־30 הימים האחרונים
list-deleted = הרשימה „{ $list }” נמחקה.
delete-for-good = מחיקה לצמיתות
delete-for-good-warning = אחרי מחיקת „{ $list }” לצמיתות לא תהיה דרך חזרה.
draft-name = טיוטה: { $list }
draft-mark = זאת טיוטה. היא לא תהיה ברשימות שלכם עד שתשמרו אותה.
draft-waiting = עוד לא נשמרה כרשימה.
draft-of-changes = שינויים שעוד לא נכנסו לרשימה.
open-draft = פתיחת הטיוטה
discard = מחיקת הטיוטה
draft-discarded = הטיוטה נמחקה.

## Copying picture words

picture-words-about = העתיקו קטגוריה לרשימות שלכם, ושנו אותה כרצונכם. המילים הן של Unicode, ונבדקו בידי מודל בינה מלאכותית ולא בידי דוברי השפה, ולכן כדאי לקרוא אותן קודם.
picture-list-name = { $category } ({ $language })
copy-to-lists = העתקה לרשימות שלי

## Patterns: the spelling that a list is about

pattern = תבנית
pattern-about = אותיות משותפות למילים. מקף לפניהן מציין את סוף המילה, מקף אחריהן את תחילתה, והסימן _ הוא אות כלשהי. הפרידו בפסיקים.
pattern-found = מסומנת ב־{ $count } מתוך { $all }.

## The library

ready-lists = רשימות מוכנות
shelf = שנה או נושאים
shelf-year = איות אנגלי { $year }, גיל { $youngest }–{ $oldest }
shelf-topics = נושאים ללומדי שפה
school-year = שנה { $year }
spelling = כתיב
spelling-british = בריטי
spelling-american = אמריקאי
search-library = חיפוש לפי שנה, תבנית או נושא
origin-england = מילות החובה באנגליה
origin-dolch = מילות Dolch
add-ready-list = הוספה
in-your-lists = ברשימות שלך
library-credit = מודל כתב את המשפטים ותרגם את הנושאים, לכן קראו רשימה לפני השימוש. מילות החובה באנגליה: זכויות הכתר, לפי Open Government Licence v3.0. המילים השכיחות הן של Edward Dolch.
find-words = מציאת מילים
fill-clues = השלמת רמזים
fill-clues-about = מודל כתב אותם. בטלו את הסימון של רמז למשמעות אחרת. הרמזים שלכם נשארים.
clues-found = רמזים שנמצאו: { $count } מתוך { $all }.
clues-not-found = אין רמז עבור: { $words }.
clues-none-lacking = לכל מילה כבר יש רמז.

## The editor

paste = הקלידו או הדביקו את המילים, אחת בכל שורה
paste-example =
    מכתש - עמק עמוק מוקף צוקים
    קרחון - נהר של קרח
choose-file = בחירת קובץ
remove-file = הסרת הקובץ
file-kinds = או גררו לכאן קובץ: טקסט, Word,{ "\u200F" } Excel,{ "\u200F" } CSV,{ "\u200F" } JSON,{ "\u200F" } Quizlet,{ "\u200F" } Anki ועוד
file-and-text = המילים שבתיבה מתווספות למילים שבקובץ.
reading = הרשימה נקראת…
stop-reading = עצירת הקריאה
list-name = שם הרשימה
save-list = שמירת הרשימה
save-and-play = לשמור ולשחק
sheet = גיליון
part-of-file = חלק
column-number = עמודה { $column }
column-name = העמודה „{ $column }”
role-reading = קריאה
role-note = הערה
role-topic = נושא
role-ignore = התעלמות
cell-in-row = עמודה { $column }, שורה { $row }
row-doubtful-reading = יש לבדוק את הפיניין: לכל סימנית דרושה הברה עם הטון שלה.
played-as = במשחק: { $words }
row-left-out = הושמטה: { $cause }.
added-to-list = מה שמקלידים, מדביקים או בוחרים כאן מתווסף לרשימה.
none = ללא
separator = מפריד
other-separator = מפריד אחר
separator-tab = טאב
separator-comma = פסיק
separator-semicolon = נקודה ופסיק
separator-dash = קו מפריד
separator-colon = נקודתיים
list-shape = מבנה
separator-space = רווח
which-language = באיזו שפה המילים האלה? בינתיים נבחרה { $language }.
search-rows = חיפוש בשורות
rows-found = { $count ->
    [one] נמצאה מילה אחת
    [two] נמצאו { $count } מילים
    [many] נמצאו { $count } מילים
   *[other] נמצאו { $count } מילים
}
show-more-rows = להציג עוד (נותרו { $count })
skip-table = דילוג על הטבלה
add-row = הוספת שורה
swap-columns = החלפה בין מילים לרמזים
word-in-row = מילה { $row }
clue-in-row = רמז { $row }
reading-in-row = קריאה { $row }
note-in-row = הערה { $row }
remove-row = הסרת מילה { $row }
restore-row = שחזור מילה { $row }
row-problem = אי אפשר לשחק במילה הזאת: { $cause }.
row-repeated = המילה מופיעה ברשימה פעמיים. רק הראשונה נשמרת.
mend-row = תיקון שורה { $row }
parts-found = יש כאן { $count ->
    [one] חלק אחד
    [two] { $count } חלקים
    [many] { $count } חלקים
   *[other] { $count } חלקים
}: { $names }
save-parts = שמירה בתור { $count ->
    [one] רשימה אחת
    [two] { $count } רשימות
    [many] { $count } רשימות
   *[other] { $count } רשימות
}
lists-saved = { $count ->
    [one] רשימה אחת נוספה
    [two] { $count } רשימות נוספו
    [many] { $count } רשימות נוספו
   *[other] { $count } רשימות נוספו
} לרשימות המילים שלכם.
word = מילה
preview = תצוגה מקדימה
found-words = { $count ->
    [one] מילה אחת
    [two] { $count } מילים
    [many] { $count } מילים
   *[other] { $count } מילים
}
found-words-and-skipped = { $count ->
    [one] מילה אחת
    [two] { $count } מילים
    [many] { $count } מילים
   *[other] { $count } מילים
}, { $skipped ->
    [one] שורה אחת הושמטה
    [two] { $skipped } שורות הושמטו
    [many] { $skipped } שורות הושמטו
   *[other] { $skipped } שורות הושמטו
}

## Sharing

copy-link = העתקת הקישור
share-about = הקישור מכיל את המילים עצמן. פותחים אותו ומשחקים מיד.
assignment-name = שם המטלה
due-date = מועד הגשה (רשות)
due-on = להגשה עד { $date }
words-set = מילים במטלה: { $count } מתוך { $all }.
first-word = ממילה
last-word = עד מילה
another-sample = הגרלת מילים אחרות
set-before = מטלות שכבר ניתנו מהרשימה הזו
collect-about = כל תלמיד מגיש קישור שרק אתם יכולים לקרוא. הדרך הקלה לאסוף: צרו טופס עם שאלה אחת, בקשו להדביק בו את הקישור, וגררו את קובץ ה-CSV שלו אל „תוצאות”.
no-qr = הרשימה ארוכה מדי לקוד QR. שלחו את הקישור, או השתמשו באפשרות „קובץ אחד”.
no-link = הרשימה ארוכה מדי לקישור, שמוגבל ל־64 קילו־בייט. השתמשו במקומו באפשרות „קובץ אחד”.
download-list = הורדת הקובץ
challenge-about = הקלידו מילה שאחרים ינחשו, כאן או בקישור. חברים יכולים להשיב לקישור במילה בשבילכם, וכך מתחיל דו־קרב.
play-here = לשחק במכשיר הזה

## Reading a list

read-empty = הרשימה ריקה. הקלידו או הדביקו מילים, אחת בכל שורה, או בחרו קובץ אחר.
read-too-big = הקובץ גדול מהמגבלה של 10 מגה־בייט. העתיקו רק את המילים והרמזים, והדביקו אותם כאן.
read-too-many = הרשימה חורגת מהמגבלה של 20,000 פריטים. פצלו אותה לרשימות קצרות יותר.
read-long-line = שורה { $line } ארוכה מהמגבלה של 500 קילו־בייט. כתבו כל מילה בשורה משלה, ב־60 תווים לכל היותר.
read-inflates = אחרי חילוץ, הקובץ חורג מהמגבלה של 32 מגה־בייט או 400,000 תאים. העתיקו רק את המילים והרמזים, והדביקו אותם כאן.
read-too-many-letters = המילים חורגות מהמגבלה של 96 אותיות שונות. צרו רשימה לכל שפה.
read-damaged = הקובץ פגום, חלקי או נעול. פתחו ושמרו אותו שוב, או העתיקו את המילים והדביקו אותן כאן.
read-bad-json = יש ב־JSON הזה שגיאה בשורה { $line }, כמו פסיק מיותר או סוגר חסר. תקנו אותה, או הדביקו רק את המילים.
read-picture = זאת תמונה, והמשחק לא יכול לקרוא אותה. רוב הטלפונים יודעים להעתיק טקסט מתמונה: העתיקו אותו והדביקו כאן.
read-pdf = זה קובץ PDF, והמשחק לא יכול לקרוא אותו. פתחו אותו, סמנו את המילים, העתיקו והדביקו אותן כאן.
read-old-or-locked = זה קובץ Office ישן (doc או ppt), או קובץ עם סיסמה. שמרו אותו בפורמט xlsx או docx בלי סיסמה, או העתיקו את המילים והדביקו אותן כאן.
read-document = המשחק לא יכול לקרוא קובץ מהסוג הזה ({ $format }). פתחו אותו, העתיקו את המילים והדביקו אותן כאן.
read-media = זו הקלטה או סרטון, והמשחק לא יכול לקרוא אותם. הקלידו את המילים או הדביקו אותן כאן.
read-no-list = בדף האינטרנט או בקובץ ה־XML הזה אין טבלה או רשימה של מילים. אם רואים את המילים כשפותחים אותו, העתיקו והדביקו אותן כאן.
skip-prose = היא נראית כמו הערה לצד הרשימה
taken-no-clues = אף עמודה לא נלקחה לרמזים.
offer-no-clues = בלי רמזים
taken-left-out = שורות שנראות כמו דוגמאות או הערות הושמטו. שורות לבדיקה: { $rows }.
taken-kept-in = יש שורות ששונות מהשאר, ואולי הן דוגמאות או הערות. שורות לבדיקה: { $rows }.
offer-left-out = להשמיט אותן
offer-kept-in = להכניס אותן לרשימה
taken-block = בקובץ יש כמה חלקים, ומוצג החלק שמתחיל ב„{ $text }”.
offer-block = החלק שמתחיל ב„{ $text }”
taken-every-block = כל חלקי הקובץ נקראו כרשימה אחת.
offer-every-block = כל החלקים יחד
read-archive = זה קובץ zip או קובץ דחוס אחר. חלצו אותו, ובחרו את הרשימה שבתוכו.
read-unknown = סוג הקובץ לא מוכר, ואין בו רשימה שהמשחק יכול לקרוא. העתיקו את המילים והדביקו אותן כאן.
skip-no-word = אין בה כלום בעמודת המילים
skip-repeats = המילה שלה כבר מופיעה בשורה { $row }
skip-title = היא נראית כמו כותרת
skip-header = יש בה שמות העמודות
skip-heading = היא נראית כמו כותרת משנה
doubt-garbled = נראה שכמה אותיות השתבשו לפני שהרשימה הגיעה לכאן, למשל „{ $line }”. תקנו אותן, או שמרו שוב את המקור בפורמט „CSV UTF-8”.
doubt-encoding = הקובץ לא מציין את קידוד האותיות שלו. אם „{ $line }” נראה משובש, שמרו אותו שוב בפורמט „CSV UTF-8”, או הדביקו את המילים.
doubt-sheet = בחוברת העבודה יש כמה גיליונות, ומוצג הגיליון „{ $name }”.
doubt-no-clue = { $count ->
    [one] שורה בלי רמז נקראה כמילה, אבל אולי היא כותרת משנה. בדקו את שורה
    [two] שורות בלי רמז נקראו כמילים, אבל אולי הן כותרות משנה. בדקו את השורות
    [many] שורות בלי רמז נקראו כמילים, אבל אולי הן כותרות משנה. בדקו את השורות
   *[other] שורות בלי רמז נקראו כמילים, אבל אולי הן כותרות משנה. בדקו את השורות
} { $rows }.
doubt-joined = טקסט נפרד צורף לרמז שלפניו. בדקו את { $count ->
    [one] שורה
    [two] השורות
    [many] השורות
   *[other] השורות
} { $rows }.
doubt-not-a-list = רק מעט מהשורות נראות כמו מילה, או מילה והרמז שלה. כתבו כל מילה בשורה משלה, עם קו מפריד לפני הרמז.
doubt-slashes = לוכסן נקרא כמפריד בין שני ערכים. אם הוא רק מחליף מילה אחת בביטוי, כתבו כל ביטוי במלואו. שורות לבדיקה: { $rows }.
doubt-commas = מילה שיש בה פסיק משוחקת כביטוי אחד. כדי לשחק כל חלק בנפרד, שימו ביניהם נקודה ופסיק (;). שורות לבדיקה: { $rows }.
doubt-truths = ייתכן שגיליון אלקטרוני הפך מילה כמו „vrai” או „falsch” ל־TRUE או ל־FALSE. בדקו את { $count ->
    [one] שורה
    [two] השורות
    [many] השורות
   *[other] השורות
} { $rows }.
doubt-hidden-rows = { $count ->
    [one] שורה { $rows } מוסתרת, והושמטה.
    [two] { $count } שורות מוסתרות הושמטו: { $rows }.
    [many] { $count } שורות מוסתרות הושמטו: { $rows }.
   *[other] { $count } שורות מוסתרות הושמטו: { $rows }.
}
doubt-hidden-columns = { $count ->
    [one] עמודה מוסתרת הושמטה
    [two] { $count } עמודות מוסתרות הושמטו
    [many] { $count } עמודות מוסתרות הושמטו
   *[other] { $count } עמודות מוסתרות הושמטו
}.
doubt-hidden-sheets = { $count ->
    [one] גיליון מוסתר הושמט
    [two] { $count } גיליונות מוסתרים הושמטו
    [many] { $count } גיליונות מוסתרים הושמטו
   *[other] { $count } גיליונות מוסתרים הושמטו
}.
taken-whole-lines = כל שורה נקראה כביטוי אחד.
taken-separator = השורות פוצלו בסימן „{ $sign }”.
taken-every-cell = כל פריט נקרא כמילה.
taken-title = הטקסט „{ $text }” זוהה ככותרת הרשימה.
taken-header = הטקסט „{ $text }” זוהה כשמות העמודות.
taken-listed = הטקסט „{ $text }” נקרא כחלק מהרשימה.
taken-words = המילים נלקחו מהעמודה „{ $column }”.
taken-clues = הרמזים נלקחו מהעמודה „{ $column }”.
taken-tabs = השורות פוצלו בטאבים.
taken-spaces = השורות פוצלו ברווחים.
taken-after-word = כל שורה פוצלה במקום שבו נראה שהמילה שלה נגמרת.
taken-rows = כל שורה נקראה כפריט אחד.
taken-two-lines = הרמז של כל מילה נלקח מהשורה שמתחתיה.
taken-columns = כל עמודה נקראה כרשימת מילים.
taken-side-by-side = העמודות נקראו כטבלאות זו לצד זו.
offer-whole-lines = לקרוא כל שורה כביטוי אחד
offer-separator = לפצל את השורות בסימן „{ $sign }”
offer-tabs = לפצל את השורות בטאבים
offer-spaces = לפצל את השורות ברווחים
offer-after-word = לפצל כל שורה אחרי המילה שלה
offer-rows = לקרוא כל שורה כפריט אחד
offer-two-lines = לקחת כל רמז מהשורה הבאה
offer-every-cell = לקרוא כל פריט כמילה
offer-columns = לקרוא כל עמודה כרשימה
offer-side-by-side = לקרוא טבלאות זו לצד זו
offer-title = להפוך לכותרת
offer-header = להפוך לשמות העמודות
offer-listed = להכניס לרשימה
offer-words = לקחת את המילים מהעמודה „{ $column }”
offer-clues = לקחת את הרמזים מהעמודה „{ $column }”

## Learn, for a teacher

column-days = ימי תרגול

## Backups and embedding

backed-up-never = הרשימות והתוצאות שלכם נמצאות רק בדפדפן הזה, והוא עלול למחוק אותן. גיבוי שומר עליהן, ואפשר לייבא אותו דרך „הגדרות” במשחק.
backed-up-partly = הרשימות או התוצאות שלכם השתנו מאז ייצוא הגיבוי האחרון, בתאריך { $date }.
backed-up-promised = הרשימות והתוצאות שלכם נמצאות רק בדפדפן הזה, שהבטיח לשמור אותן. גיבוי נשאר גם אחרי המכשיר הזה, ואפשר לייבא אותו בהגדרות המשחק.
backup-offered = גיבוי של כל העבודה שלכם הוצע להורדה בתאריך { $date }. הדף לא יכול לדעת אם הוא נשמר, אז חפשו אותו בהורדות.
backup-offered-earlier = הרשימות או התוצאות שלכם השתנו מאז שהוצע גיבוי להורדה, בתאריך { $date }.
backup-saved = כל הרשימות והתוצאות שלכם נשמרו בגיבוי בתאריך { $date }.
back-up-now = לגבות עכשיו
work-at-risk = הדפדפן הזה עלול למחוק את הרשימות והתוצאות שלכם בלי אזהרה. שמרו גיבוי במקום בטוח.
work-unsaved = חלק מהעבודה שלכם לא נשמר, ויאבד ביציאה מהדף. גיבוי ישמור עליו.
file-offer = הדפדפן הזה יכול לעדכן קובץ גיבוי בעצמו, כדי שהרשימות והתוצאות שלכם לא יהיו תלויות בו.
keep-file = להחזיק קובץ גיבוי
decline-file = לא, תודה
stop-file = להפסיק לעדכן את הקובץ
resume-file = לעדכן את קובץ הגיבוי
file-kept = הקובץ „{ $file }” מתעדכן כל עוד הדף הזה פתוח.
file-paused = הדפדפן צריך את אישורכם כדי לעדכן שוב את „{ $file }”.
file-failed = לא ניתן לכתוב את „{ $file }”. אולי הוא הועבר, או שהדיסק מלא.
in-frame = בתוך דף של אתר אחר, הדפדפן עלול למחוק את הרשימות והתוצאות שלכם. בכרטיסייה משלו יש לדף הזה אחסון נפרד ובטוח יותר: גיבוי יעביר לשם את העבודה.
own-tab = פתיחה בכרטיסייה נפרדת
new-version = גרסה חדשה מוכנה.
embed-code = קוד הטמעה
embed-about = הדביקו את זה ב־HTML של הדף או הקורס שלכם, והמשחק יפעל בתוכו.
copy-embed-code = העתקת קוד ההטמעה

## A lesson as a file

exports = בלי קישור
one-file = קובץ אחד
one-file-about = לכונן משותף או לדיסק און קי. פועל בלי רשת.
scorm-package = חבילת SCORM
scorm-package-about = ל־Moodle ולמערכות למידה אחרות, שרושמות את ציוני התלמידים.
pass-mark = ציון עובר
file-language = שפת הקבצים
scorm-package-without-teams = ל־Moodle ולמערכות למידה אחרות. הציון בהן אישי, ולכן משחקים בלי קבוצות.
worksheet = דף עבודה
worksheet-about = שאלות, חידות וכרטיסיות להדפסה.
export-working = הקובץ בהכנה…
export-not-fetched = הקובץ לא נוצר, כי הורדת חלק מהמשחק נכשלה. בדקו את החיבור, רעננו את הדף ונסו שוב.
export-too-long = הקובץ לא נוצר, כי המילים והרמזים חורגים מהמגבלה של 2 מגה־בייט. פצלו את הרשימה.
export-too-many-words = החבילה לא נוצרה, כי מערכת למידה לא יכולה לשמור התקדמות ביותר מ־{ $limit } מילים. פצלו את הרשימה.
export-not-saved = הדפדפן סירב לשמור את הקובץ.
export-lacks-coach = בקובץ אין מאמן, כי הורדתו נכשלה. כדי לכלול אותו, צרו את הקובץ שוב כשיהיה חיבור.
export-lacks-descriptions = הקובץ לא מתאר את התמונות לקוראי מסך, כי הורדת התיאורים נכשלה. כדי לכלול אותם, צרו את הקובץ שוב כשיהיה חיבור.
export-needs-script = זה משחק מילים, ואי אפשר לשחק בו בתצוגה מקדימה. שמרו את הקובץ, ופתחו אותו בדפדפן עם JavaScript פעיל.
export-play-online = לשחק באינטרנט במקום זאת

## A lesson on paper

worksheet-of = דף עבודה: „{ $list }”
worksheet-questions = שאלות
worksheet-bank = מחסן מילים
worksheet-answers = תשובות
worksheet-cards = כרטיסיות מילים
print = הדפסה
worksheet-settings = שינוי השיעור
worksheet-cut-short = רק { $limit } המילים הראשונות מודפסות.
worksheet-no-code = השיעור ארוך מדי לקוד QR, ולכן אין קוד בדף העבודה.
worksheet-name = שם:
worksheet-task = כתבו כל מילה במשבצות שלה.
worksheet-scan = סורקים ומשחקים
look-cover = להביט, לכסות, לכתוב, לבדוק
look-cover-task = הביטו במילה ואמרו אותה. כסו אותה וכתבו. אחר כך בדקו.
word-search = תפזורת
word-search-task = מצאו כל מילה. המילים כתובות לרוחב, לאורך או באלכסון, ולא מהסוף להתחלה.
word-search-left-out = הושמטו, כי אינן יכולות להופיע בלוח פעם אחת בדיוק: { $words }.
crossword = תשבץ
crossword-task = פתרו את הרמזים וכתבו אות אחת בכל משבצת.
crossword-task-bare = שבצו כל מילה בלוח. ספרו קודם את האותיות.
crossword-left-out = הושמטו, כי לא היה אפשר לחבר אותן לאחרות: { $words }.
across = מאוזן
down = מאונך
dictation-script = דף הכתבה למורה
dictation-task = הקריאו כל שורה, והשאירו זמן לכתיבת המילה.

## Fitting a lesson to a class

preset-legend = איך התלמידים משחקים
preset-practice = תרגול
preset-practice-about = כל תלמיד משחק לבד באיש תלוי, עם הרמזים.
preset-test = בוחן
preset-test-about = כל מילה מוקלדת פעם אחת, לפי הרמז. הכתיב חייב להיות מדויק.
preset-class-game = משחק כיתתי
preset-class-game-about = משחק קבוצתי על מסך אחד: הקבוצות משחקות לפי תור, או שכולן כותבות יחד.
team-count = מספר הקבוצות
team-count-ask = לשאול בהתחלה
word-count = מספר המילים
all-words = כולן ({ $count })
order = סדר
order-shuffled = אקראי
order-listed = כמו ברשימה
accents = סימנים על אותיות
accents-usual = כרגיל
accents-strict = חייבים לדייק
accents-loose = לא חשובים
letter-case = צורת האותיות
letter-case-upper = אותיות גדולות
letter-case-written = כפי שנכתבו
given-legend = גלוי מההתחלה
give-first = אות ראשונה
give-vowels = אותיות תנועה
give-article = תווית היידוע (le, el, der)
speak-each-word = להקריא כל מילה, כמו בהכתבה
tools-legend = מותר לתלמידים
no-voice-here = אין במכשיר קול לשפה הזאת ({ $language }).
voices-differ = מכשיר שאין בו קול לשפה מציג במקומו את הרמז הכתוב.
test-without-clues = מילים בלי רמז: { $count }. הן מוקראות בקול. מכשיר בלי קול מציג כל אחת קודם, והדבר מצוין בתוצאה.
shared-clues = מילים: { $words }. שאלות: { $questions }. מילים עם אותו רמז הן שאלה אחת, וכל אחת מהן נכונה. מילה עם רמז משלה נשאלת בנפרד.
long-link = בקישור הזה יש { $length } תווים. Google Classroom ואחרים לא מקבלים יותר מ־2,000, והוא ארוך מדי לקוד QR. שלחו במקומו „קובץ אחד”, שלמטה.
results-can-be-forged = תלמידים נחושים יכולים לזייף תוצאות, ולכן הן מתאימות לתרגול ולא למבחנים.

## Finding, duplicating and combining lists

search-lists = חיפוש ברשימות
searching-words = מתבצע חיפוש במילים…
lists-found = { $count ->
    [one] נמצאה רשימה אחת
    [two] נמצאו { $count } רשימות
    [many] נמצאו { $count } רשימות
   *[other] נמצאו { $count } רשימות
}
list-has-word = כוללת את „{ $word }”
more-for-list = עוד
duplicate = שכפול
combine = מיזוג
combine-about = סמנו את הרשימות שייכנסו לרשימה חדשה. הן יישארו כמו שהן.
combine-lists = מיזוג { $count ->
    [one] רשימה אחת
    [two] { $count } רשימות
    [many] { $count } רשימות
   *[other] { $count } רשימות
}
too-few-to-combine = סמנו שתי רשימות או יותר כדי למזג אותן.
languages-differ = השפה של „{ $list }” היא { $language }, והשפה של „{ $other }” היא { $otherlanguage }. אפשר למזג רק רשימות באותה שפה.

## Classes: groups of pupils

class = כיתה
classes = כיתות
all-classes = הכול
no-class = ללא כיתה
file-under = שיוך לכיתה
add-class = הוספת כיתה
edit-class = עריכת כיתה
save-class = שמירת הכיתה
class-name = שם הכיתה
classes-about = משייכים רשימה לכיתה דרך „עוד” שברשימה. כל כיתה זוכרת את הקבוצות והבחירות שלה, ובמסך „תוצאות” רואים מי לא הגיש.
register = רשימה שמית (לא חובה)
register-example =
    נועה כהן
    לוי, איתי
register-about = הקלידו שם בכל שורה, או הדביקו עמודות מגיליון אלקטרוני. הרשימה השמית נשארת במכשיר הזה ובגיבויים שלכם, ואף פעם לא נכנסת לקישור.
role-name = שם
role-family-name = שם משפחה
offer-pupil-a-cell = לקרוא כל תא כתלמיד
offer-pupil-a-line = לקרוא כל שורה כתלמיד אחד
remove-register-row = הסרת שורה { $row }
restore-register-row = החזרת שורה { $row }
register-size = { $count ->
    [one] תלמיד אחד
    [two] { $count } תלמידים
    [many] { $count } תלמידים
   *[other] { $count } תלמידים
}
register-repeats = { $count ->
    [one] השם הזה מופיע יותר מפעם אחת, ונספר
    [two] השמות האלה מופיעים יותר מפעם אחת, ונספרים
    [many] השמות האלה מופיעים יותר מפעם אחת, ונספרים
   *[other] השמות האלה מופיעים יותר מפעם אחת, ונספרים
} פעם אחת: { $names }. אם לשני תלמידים אותו שם, הוסיפו משהו שיבדיל ביניהם.
remembered-for-class = הבחירות האלה נשמרות לכיתה „{ $class }”.
class-unsaved = לא נשמרה: האחסון חסום או מלא.
class-missing = הכיתה הזאת כבר לא כאן.
class-draft = כיתה שעוד לא נשמרה.
class-deleted = הכיתה „{ $class }” נמחקה. הרשימות שלה עדיין כאן.
class-takes-paper-marks = ציוני המבחנים על נייר נמחקים יחד איתה.
class-purged = הכיתה „{ $class }” והרשימה השמית שלה הוסרו מהמכשיר הזה.
class-needs-name = תנו לכיתה שם.
class-name-taken = כבר יש כיתה בשם הזה. תנו לזאת שם אחר.
class-long-name = השם „{ $name }…” ארוך מהמגבלה של 40 תווים.
class-too-big = הרשימה השמית חורגת מהמגבלה של { $limit } תלמידים.

## Results: what pupils have handed in

results = תוצאות
see-results = הצגת התוצאות
all-results = כל התוצאות
results-of = תוצאות: { $list }
results-empty = עוד אין תוצאות. שתפו רשימה, והתלמידים ילחצו על „הגשה” וישלחו לכם קישור. פתחו אותו כאן, או הדביקו אותו למעלה.
results-not-exams = התוצאות נבדקות בשחזור המהלכים, אבל תלמידים נחושים יכולים לזייף תוצאה. הן מתאימות לתרגול ולא למבחנים. הן נשארות בדפדפן הזה ונכללות בגיבוי שלו.
results-without-list = הרשימה של השיעור הזה אינה במכשיר, ולכן אין כאן רמזים למילים שלו.
pupils-handed-in = { $count ->
    [0] עוד אין הגשות.
    [one] התקבלה הגשה אחת.
    [two] { $count } תלמידים הגישו.
    [many] { $count } תלמידים הגישו.
   *[other] { $count } תלמידים הגישו.
}
class-all-in = כולם בכיתה „{ $class }” הגישו.
class-absent = { $count ->
    [one] חסרה הגשה אחת בכיתה „{ $class }”
    [two] { $count } תלמידים בכיתה „{ $class }” לא הגישו
    [many] { $count } תלמידים בכיתה „{ $class }” לא הגישו
   *[other] { $count } תלמידים בכיתה „{ $class }” לא הגישו
}: { $names }.
not-handed-in = לא הוגש
across-weeks = לאורך השבועות
export-csv = ייצוא CSV
results-file = תוצאות { $list }
link-and-details = קישור ופרטים
late = באיחור
other-device = קריאת תוצאות במכשיר אחר
key-about = התוצאות חתומות, ורק המפתח שלכם פותח אותן. פתחו את הקישור הזה במכשיר האחר, או סרקו את הקוד, כדי להעביר אליו את המפתח. המפתח נמצא גם בגיבוי, עם הרשימות והתוצאות.
key-warning = כל מי שמחזיק בקישור הזה יכול לקרוא את תוצאות התלמידים. אל תציגו אותו לכיתה.
key-added = המכשיר הזה יכול עכשיו לקרוא את תוצאות התלמידים.
key-not-saved = המפתח שפותח את התוצאות לא נשמר, כי האחסון של הדפדפן חסום או מלא. צרו גיבוי לפני שתצאו מהדף, אחרת לא יהיה אפשר לקרוא אותן.
sealed-result = תוצאה למורה
sealed-about = את הקישור הזה צריך לפתוח בדפדפן שבו ניתנה המטלה. הוא לא הוגש כאן. העתיקו אותו ושלחו למורה.
sealed-for-teacher = אתם המורים? הדביקו אותו שם ב„תוצאות”, בחרו שם „קריאת תוצאות במכשיר אחר”, או ייבאו לכאן את הגיבוי.

## Adding results

paste-results = הדביקו קישורים, צ׳אט או מייל
paste-results-example = כל קישור לתוצאה שבטקסט יתווסף.
add-results = הוספת תוצאות
choose-files = בחירת קבצים
drop-results = או גררו קבצים לדף הזה.
scan-codes = סריקת קודים
camera-about = הציגו למצלמה את הקוד של כל תוצאה. שום תמונה לא נשמרת ולא נשלחת.
camera-failed = אי אפשר להשתמש במצלמה. אשרו אותה לאתר הזה, שצריך כתובת https, או הדביקו את הקישורים.
results-added = { $count ->
    [one] נוספה תוצאה אחת
    [two] נוספו { $count } תוצאות
    [many] נוספו { $count } תוצאות
   *[other] נוספו { $count } תוצאות
}.
results-fuller = { $count ->
    [one] תוצאה אחת עודכנה, ונוסף לה המשך הניסיון
    [two] { $count } תוצאות עודכנו, ונוסף להן המשך הניסיון
    [many] { $count } תוצאות עודכנו, ונוסף להן המשך הניסיון
   *[other] { $count } תוצאות עודכנו, ונוסף להן המשך הניסיון
}.
results-known = { $count ->
    [one] תוצאה אחת כבר הייתה
    [two] { $count } תוצאות כבר היו
    [many] { $count } תוצאות כבר היו
   *[other] { $count } תוצאות כבר היו
} כאן.
results-not-saved = התוצאות האלה לא נשמרו, כי האחסון של הדפדפן חסום או מלא. שמרו את הקישורים.
results-renamed = שמות שתוקנו: { $count }.
results-stay-deleted = תוצאות שמחקתם ונשארות מחוקות: { $count }.
bring-back = שחזור
results-refused = { $count ->
    [one] אחת לא נקלטה, והיא מפורטת
    [two] { $count } לא נקלטו, והן מפורטות
    [many] { $count } לא נקלטו, והן מפורטות
   *[other] { $count } לא נקלטו, והן מפורטות
} למטה.
result-refused = שום דבר לא השתנה: { $cause }.
result-refused-at = הושמט ({ $source }): { $cause }.
result-line = שורה { $line }
result-sender = „{ $sender }”
fault-cut = הקישור קטוע, ולכן יש לבקש אותו שוב, או את הקובץ
fault-sealed = את התוצאה אפשר לקרוא רק בדפדפן שבו ניתנה המטלה, או בדפדפן שיש בו המפתח שלו
fault-altered = הקישור שונה או נפגם בדרך, ולכן יש לבקש אותו שוב
fault-newer = הקישור הוא מגרסה חדשה יותר של המשחק, ולכן יש לרענן כדי לעדכן ולנסות שוב
fault-impossible = יש בתוצאה מהלכים שהכללים לא מתירים, כלומר שינו אותה
fault-too-long = הקישור חורג מהמגבלה של 64 קילו־בייט, או של 2 מגה־בייט אחרי חילוץ
fault-no-link = לא נמצא קישור לתוצאה
fault-lesson-link = זה קישור לשיעור, ולא הקישור שמקבלים מהכפתור „הגשה”
fault-zipped = זה קובץ zip או Office, ולכן יש לחלץ אותו או להדביק את הטקסט שלו
fault-too-big = הוא גדול מהמגבלה של 10 מגה־בייט
fault-unreadable = הדפדפן לא הצליח לקרוא את הקובץ
fault-too-many = המגבלה היא 1,000 קבצים, 50 מגה־בייט, 2,000 קישורים או 100,000 מילים בבת אחת, ולכן יש להוסיף את השאר בנפרד

## Who is who

names-to-match = { $count ->
    [one] שם אחד
    [two] { $count } שמות
    [many] { $count } שמות
   *[other] { $count } שמות
} להתאמה לרשימה השמית
who-is = של מי השם „{ $name }”?
not-on-register = לא ברשימה שמית
confirm-pupil = אישור
pupil-of-class = { $name } ({ $class })
pupil-namesake = { $name } ({ $number })

## The table of results

results-table = תוצאות לפי תלמידים ומילים
words-on-show = המילים המוצגות
words-from-to = { $first } עד { $last }
column-pupil = שם
column-attempt = ניסיון
column-handed-in = מועד ההגשה
column-played = שוחקו
column-size = מילים
column-misses = טעויות
column-guesses = ניחושים
column-answer = תשובה
cell-misses = { $count ->
    [one] טעות אחת
    [two] { $count } טעויות
    [many] { $count } טעויות
   *[other] { $count } טעויות
}
cell-clue = בעזרת הרמז
cell-coach = בעזרת המאמן
cell-seen = הוצגה קודם
sign-wrong = שגוי
sign-help = רמז או מאמן
pupil-score-later = אחר כך { $score }
attempt-number = ניסיון { $number }
attempt-handed-in = { $score }. הוגש: { $time }.
pupil-given = אותיות נתונות: { $letters }

## The hardest words

hardest-words = המילים הקשות ביותר
no-hard-words = אף מילה לא הקשתה על התלמידים.
hard-not-found = לא מצאו לבד: { $count } מתוך { $pupils }
hard-wrong = טעו: { $count } מתוך { $pupils }
reteach = מה ללמד שוב
reteach-by-kind = לפי סוג הטעות
times-wrong = תשובות שגויות: { $count }
habit-replaces = „{ $wrote }” במקום „{ $right }”
habit-leaves-out = השמטת „{ $letters }”
habit-adds = תוספת „{ $letters }”
habit-singles = אות כפולה נכתבה פעם אחת
habit-doubles = אות יחידה הוכפלה

## The mark book

mark-book = יומן ציונים
mark-book-about = הציון הוא של הניסיון הראשון: ירוק מ־80%, צהוב מ־50%. מה שלא הוגש אינו נכלל בסכום.
mark-book-empty = אין ציונים עדיין. תנו לכיתה מטלה, או הוסיפו בוחן בכתב.
mark-book-needs-register = הוסיפו לכיתה את שמות התלמידים.
mark-book-doubts = חלק מהציונים של „{ $name }” חסרים עד שתציינו מי הוא מי.
mark-book-from = החל מ
total-of = סך הכול ({ $activity })
class-average = ממוצע כיתתי
out-of = מתוך
no-mark = אין ציון
paper-test = בוחן בכתב
add-paper-test = הוספת בוחן בכתב
paper-test-name = שם הבוחן
paper-test-about = הציונים נשמרים תוך כדי הקלדה. השאירו ריק למי שנעדר.
paper-test-unsaved = לא נשמר: האחסון חסום או מלא. ייצאו את יומן הציונים כדי לשמור אותם.
paper-test-bad-mark = לא נשמר: ציון הוא מספר שלם בין 0 ל־{ $most }.
paper-test-bad-size = לא נשמר: הציון המרבי הוא מספר שלם בין { $least } ל־{ $most }.
reports = דפים להורים
report-latest = מוצגים { $shown } האחרונים מתוך { $all }. הסכומים כוללים את כולם.
report-mistakes = טעויות חוזרות
report-words = מילים לתרגול

## Deleting results

delete-results = מחיקת התוצאות האלה
delete-assignment = מחיקת המטלה הזו
assignment-deleted = המטלה „{ $name }” נמחקה.
delete-attempt = מחיקת ניסיון { $number }
results-deleted = { $count ->
    [one] נמחקה תוצאה אחת
    [two] נמחקו { $count } תוצאות
    [many] נמחקו { $count } תוצאות
   *[other] נמחקו { $count } תוצאות
} של „{ $list }”.
deleted-results = תוצאות שנמחקו, נשמרות 30 יום
purge-results-warning = כל התוצאות שנמחקו יימחקו לצמיתות, ואי אפשר לבטל זאת.
purge-results = למחוק לצמיתות

### Pictures. The build serves these apart, when a picture is first shown.

picture-descriptions =
    🐕 חיית מחמד שנובחת ומכשכשת בזנב
    🐈 חיית מחמד שמגרגרת ומייללת
    🐎 חיה גבוהה עם רעמה, שרוכבים עליה
    🐄 חיית משק שגועה ונותנת חלב
    🐖 חיית משק ורודה שנוחרת
    🐑 חיית משק עם צמר, שפועה
    🐐 חיית משק עם קרניים וזקן קטן
    🐇 חיה מקפצת עם אוזניים ארוכות
    🐁 חיה זעירה ומצייצת עם זנב ארוך ודק
    🐹 חיית מחמד קטנה שממלאת את הלחיים באוכל
    🐿️ מטפס עם זנב שעיר שמחזיק אגוז
    🦔 חיה קטנה וקוצנית שמתכדרת
    🦇 עף בלילה וישן הפוך
    🦊 חיה אדמונית וערמומית עם אוזניים מחודדות
    🐺 חיית בר אפורה שמייללת וחיה בלהקה
    🐻 חיה גדולה, חומה ופרוותית שאוהבת דבש
    🦌 חיית יער ביישנית עם קרניים מסועפות
    🐗 חיית יער עם זיפים, חוטם וניבים
    🐒 מטפס עצים שובב עם זנב ארוך
    🦍 חיית ג׳ונגל שחורה וענקית שמכה על החזה
    🦁 טורף שואג עם רעמה זהובה
    🐅 טורף גדול וכתום עם פסים שחורים
    🐆 טורף גדול וצהוב עם כתמים שחורים
    🦓 חיה אפריקאית עם פסים בשחור ולבן
    🦒 החיה עם הצוואר הארוך ביותר
    🐘 חיה ענקית ואפורה עם חדק
    🦏 חיה כבדה ואפורה עם חוד על החוטם
    🦛 חיה אפריקאית ענקית שרובצת בנהרות
    🐪 חיית מדבר עם דבשת
    🦙 חיה מהרי האנדים עם צמר וצוואר ארוך
    🐼 חיה בשחור ולבן שאוכלת במבוק
    🐨 חיה אוסטרלית אפורה וישנונית שחיה על עצים
    🦘 חיה קופצת עם כיס בבטן
    🐸 ירוקה, קופצת ומקרקרת בשלולית
    🐊 זוחל ארוך בנהר עם לסתות חזקות
    🐢 זוחל איטי שנושא שריון
    🦎 זוחל קטן וזריז עם ארבע רגליים
    🐍 זוחל ארוך ומלחשש בלי רגליים
    🐦 זמרת קטנה עם נוצות שבונה קן
    🐔 היא מקרקרת בלול ומטילה ביצים
    🐓 הוא קורא קוקוריקו עם שחר
    🐤 צהוב, רך ורק עכשיו בקע מהביצה
    🦃 עוף משק גדול עם זנב מניפה וסנטר אדום
    🦆 הוא מגעגע באגם
    🦢 שט באגם, לבן ועם צוואר ארוך ומעוקל
    🕊️ לבנה והומה, סמל השלום
    🦅 עוף דורס גדול שדואה, עם מקור מעוקל
    🦉 יש לו עיניים גדולות ועגולות והוא ער בלילה
    🦜 יש לו נוצות צבעוניות והוא מחקה דיבור
    🦚 הוא פורש זנב ענק בכחול וירוק
    🐧 שחיין בשחור ולבן שמדדה על הקרח
    🦋 חרק עם כנפיים גדולות וצבעוניות
    🐛 ארוך ורך, אוכל עלים, ויום אחד יצמחו לו כנפיים
    🐜 חרק זעיר וחרוץ שהולך בטור
    🐝 חרק מפוספס שמזמזם ומבקר פרחים
    🐞 חיפושית אדומה ועגולה עם נקודות שחורות
    🦗 חרק קופץ שמשמיע קול בלילה
    🦟 חרק דק ומזמזם שהעקיצה שלו מגרדת
    🕷️ יש לו שמונה רגליים והוא טווה קורים
    🦂 יש לו צבתות ועוקץ בקצה הזנב
    🐌 איטי ורירי, עם בית על הגב
    🐟 שוחה בעזרת סנפירים ונושם בזימים
    🐋 החיה הגדולה ביותר באוקיינוס
    🐬 שחיין חכם ושובב שמזנק ושורק
    🦈 טורף ימי עם סנפיר מחודד ושיניים חדות
    🐙 שחיין רך עם שמונה זרועות
    🦑 שחיין ארוך ורך עם עשר זרועות
    🦀 יש לו צבתות והוא הולך הצידה
    🦞 יצור ימי ארוך ואדום עם שתי צבתות גדולות
    🦐 שחיין קטן, ורוד ומעוקל עם מחושים ארוכים
    🐚 בית קשה, מסולסל וריק שמוצאים בחוף
    🌊 מים שמתרוממים ונשברים אל החוף
    🏝️ יבשה שמוקפת מים מכל צד
    ⚓ וו כבד שמחזיק סירה במקום
    🌳 צמח גבוה עם גזע וענפים
    🌴 צמח גבוה עם כפות בצמרת
    🍁 צומח על ענף ונושר בסתיו
    🌼 החלק בצמח שיש לו עלי כותרת
    🌹 פרח אדום וריחני עם קוצים
    🌷 פרח אביב בצורת גביע שצומח מבצל
    🌻 פרח צהוב וגבוה מאוד, מלא גרעינים
    💐 פרחים שקשורים יחד למתנה
    🌵 צמח קוצני של מקומות יבשים
    🍄 רגל עם כובע מנוקד, שצומחת ביער
    ⛰️ פסגה סלעית וגבוהה מאוד
    🌋 פסגה שפולטת לבה
    🏜️ ארץ חמה, יבשה וחולית
    🔥 להבות כתומות וחמות
    💧 כדור זעיר אחד של מים
    ☀️ מאירה בשמיים כל היום
    🌙 מאיר בלילה, לפעמים עגול ולפעמים דק
    ⭐ מנצנץ בלילה, ומציירים אותו עם חמישה קודקודים
    ☄️ גוש קרח עם זנב זוהר, רחוק בחלל
    ☁️ לבן ורך כמו צמר גפן, ושט בשמיים
    🌧️ מים שיורדים מהשמיים
    ⚡ הבזק בצורת זיגזג בסערה
    🌈 שבעה צבעים בחצי עיגול בשמיים
    🌪️ משפך של אוויר שמסתחרר
    ❄️ גביש זעיר עם שש זרועות שנופל בחורף
    ☃️ דמות לבנה וקרה עם גזר במקום אף
    🌡️ מראה כמה חם או קר
    🚀 משגרים אותו לחלל
    🛰️ מכונה שמקיפה את כדור הארץ
    🍎 פרי אדום, עגול ופריך שטובלים בדבש
    🍐 פרי ירוק, צר למעלה ורחב למטה
    🍌 פרי צהוב, ארוך ומעוקל
    🍋 פרי צהוב וחמוץ
    🍊 פרי הדר קטן ומתוק שקל לקלף
    🍇 פירות סגולים קטנים באשכול
    🍓 פרי אדום עם זרעים מבחוץ
    🍒 שני פירות אדומים קטנים עם גלעין, על גבעולים מחוברים
    🍉 פרי ירוק ענק, אדום בפנים ועם גרעינים שחורים
    🍈 פרי גדול, עגול וירקרק עם קליפה מרושתת
    🍍 פרי טרופי דוקרני עם כתר של עלים
    🥭 פרי טרופי עסיסי עם גלעין גדול ושטוח
    🥝 פרי חום ושעיר, ירוק בפנים
    🥥 פרי חום, קשה ושעיר, לבן בפנים
    🥑 פרי ירוק שמורחים על לחם, עם גלעין גדול ועגול
    🍅 אדומה ורכה, ומכינים ממנה קטשופ
    🥔 ירק חום שמכינים ממנו פירה וצ׳יפס
    🥕 ירק שורש ארוך וכתום
    🌽 שורות של גרגרים צהובים על קלח
    🥒 ירק ארוך וירוק לסלט
    🥦 ירק ירוק שנראה כמו עץ קטן
    🥜 פיצוחים שגדלים באדמה, שניים בקליפה
    🌰 אגוז חום ומבריק שאוכלים קלוי בחורף
    🍞 כיכר אפויה שחותכים לפרוסות
    🥐 מאפה צרפתי פריך בצורת סהר
    🧀 משולש צהוב עם חורים, עשוי מחלב
    🥚 תרנגולת מטילה אותה
    🥛 משקה לבן שבא מהפרה
    🥩 נתח אדום ונא מהקצב
    🍚 גרגרים לבנים קטנים בקערה
    🍝 חוטי פסטה ארוכים ודקים
    🍕 משולש של בצק איטלקי שטוח עם תוספות
    🍔 קציצה צלויה בלחמנייה עגולה
    🥪 שתי פרוסות ומילוי ביניהן
    🥗 קערה של עלים וירקות טריים
    🧂 גרגרים לבנים שמפזרים על האוכל
    🎂 מאפה ליום הולדת עם נרות למעלה
    🥧 בצק עגול שאופים בתבנית עם מילוי
    🍪 מאפה קטן, שטוח, מתוק ופריך
    🍩 מאפה מטוגן ומתוק, כמו שאוכלים בחנוכה
    🍦 קינוח קר ומתוק בגביע
    🍫 חפיסה חומה ומתוקה מקקאו
    🍬 ממתק קטן בעטיפה מסובבת
    🍭 ממתק עגול על מקל
    👁️ רואים בעזרתה
    👂 שומעים בעזרתה
    👃 מריחים בעזרתו
    👄 אוכלים ומדברים בעזרתו
    👅 טועמים ומלקקים בעזרתה
    🦷 קשה ולבנה, ונוגסים בעזרתה
    ✋ יש לה ארבע אצבעות ואגודל
    🦵 איבר ארוך עם ברך
    🦶 יש לה עקב וחמש אצבעות
    🦴 חלק אחד מהשלד
    🧠 חושבים בעזרתו
    ❤️ פועם בחזה, והוא סמל האהבה
    👶 ילד קטן שעוד לא הולך ולא מדבר
    👦 כשיגדל הוא יהיה גבר
    👧 כשתגדל היא תהיה אישה
    👕 בגד כותנה עם שרוולים קצרים
    👖 מכנסיים כחולים מבד חזק
    👗 חולצה וחצאית בבגד אחד
    🧥 לובשים אותו מעל הבגדים כשיוצאים לקור
    🧣 פס צמר ארוך לצוואר
    🧤 זוג שמחמם את אצבעות הידיים
    🧦 זוג רך לכפות הרגליים
    👞 יש לה סוליה ושרוכים
    👒 יש לו שוליים והוא מצל על הראש
    🧢 חובשים אותו על הראש, ויש לו מצחייה
    👔 רצועת בד שקושרים מתחת לצווארון
    👓 שתי עדשות במסגרת, שעוזרות לראות
    💍 חישוק זהב לאצבע
    ⌚ מראה את הזמן על פרק היד
    👜 יש לו שתי ידיות, ונושאים בו מפתחות וכסף
    ☂️ פותחים אותה מעל הראש כדי לא להירטב
    🚪 פותחים אותה כדי להיכנס לחדר
    🔑 מסובבים אותו במנעול
    🛏️ ישנים בה
    🚿 מתיזה מים, ומתרחצים מתחתיה
    🛁 ממלאים אותה במים חמים ושוכבים בה
    🚽 מושב בשירותים שמורידים בו את המים
    🧽 רך ומלא חורים, לשטיפת כלים
    🧹 מקל עם זיפים לניקוי הרצפה
    🧺 כלי קלוע עם ידיות
    🥄 מערבבים בה את התה
    🕯️ מקל שעווה עם להבה
    💡 חלק הזכוכית שמאיר בחשמל
    🔦 מחזיקים אותו ביד כדי להאיר בחושך
    🔋 אוגרת חשמל בשביל צעצוע
    ⏰ מצלצל בבוקר כשצריך לקום
    ☎️ מצלצל כשמישהו מתקשר
    📺 מסך לצפייה בתוכניות
    📷 יוצרים בה תמונות בלחיצה
    🔨 כלי לדפיקת מסמרים
    🔧 כלי להידוק אומים
    🧵 דק ומלופף על סליל, לתפירה
    ✉️ כיס נייר ששולחים בו מכתב
    📦 קופסה סגורה שמגיעה בדואר
    📰 דפים גדולים ומודפסים עם חדשות היום
    🎒 נושאים בו ספרים על הגב
    📖 יש בו דפים לקריאה
    📓 יש בה דפים ריקים לכתיבה
    ✏️ כותבים בו, ואפשר למחוק
    🖊️ כותבים בו בדיו
    🖌️ ציירים טובלים את שערותיו בצבע
    🖍️ מקל שעווה צבעוני לציור
    📏 מודדים בו ומותחים קווים ישרים
    ✂️ שני להבים לגזירת נייר
    📎 תיל מכופף שמחזיק דפים יחד
    📅 מראה את הימים והחודשים
    💼 שטוח ועם ידית, ולוקחים אותו למשרד
    🗺️ ציור שמראה היכן נמצאים מקומות
    🧭 המחט שלו מראה את הכיוון
    🧮 מסגרת עם חרוזים זזים לספירה
    💻 מכונה עם מסך, לעבודה ולמשחקים
    ⌨️ שורות של מקשים לכתיבה
    🖨️ מכונה שמוציאה את העבודה על נייר
    🔬 דרכו דברים זעירים נראים גדולים
    🔭 מסתכלים דרכו על כוכבי הלכת
    🧲 מושך אליו ברזל
    🚗 משפחה נוסעת בה על ארבעה גלגלים
    🚌 מסיע הרבה אנשים בכביש, מתחנה לתחנה
    🚚 רכב גדול שמוביל סחורה
    🚑 ממהר להביא חולים אל הרופאים
    🚜 רכב חקלאי עם גלגלים אחוריים ענקיים
    🏍️ יש לו שני גלגלים ומנוע רועש
    🚲 יש להם שני גלגלים ודוושות
    🚆 מסיעה אנשים על פסים
    ⛵ הרוח דוחפת אותה על המים
    🛶 סירה צרה שחותרים בה
    🚢 כלי שיט ענק שחוצה את האוקיינוס
    ✈️ יש לו כנפיים ומנועים, והוא נושא אנשים בשמיים
    🚁 טס בעזרת להבים שמסתובבים מעליו
    🧳 אורזים בה בגדים לנסיעה
    🏠 מבנה שמשפחה גרה בו
    🏫 מבנה שילדים לומדים בו
    🏥 מבנה שעובדים בו רופאים ואחיות
    🏭 מבנה עם ארובות שמייצרים בו דברים
    🏟️ מגרש ספורט עם מושבים מסביב
    🌉 מעביר כביש מעל המים
    ⛲ מתיזה מים בפארק או בכיכר
    ⛺ מחסה מבד לקמפינג
    ⚽ דבר עגול שבועטים בו
    🏀 ספורט שבו מקפיצים וקולעים לטבעת
    🏐 ספורט קבוצתי בידיים מעל רשת גבוהה
    ⚾ ספורט אמריקאי עם מחבט עץ וכפפה
    🎾 ספורט עם מחבט, רשת וכדור צהוב
    🏸 ספורט עם מחבט וכדור נוצה
    🎳 משחק שמפילים בו עשרה פינים
    🎿 שני לוחות ארוכים לרגליים, בשלג
    🛷 יושבים עליה וגולשים במדרון מושלג
    🛹 קרש על ארבעה גלגלים קטנים, לפעלולים
    🏆 פרס זהוב עם שתי ידיות
    🏅 המנצחים עונדים אותה על הצוואר
    🎲 יש לה שש פאות עם נקודות, ומטילים אותה במשחק
    🎈 מנפחים אותו למסיבה, והוא עלול להתפוצץ
    🎁 הפתעה עטופה עם סרט
    🎆 פיצוצים וצבעים זוהרים בשמי הלילה
    🎸 פורטים על ששת המיתרים שלה
    🎻 מנגנים בו בקשת, מתחת לסנטר
    🎹 כלי נגינה עם קלידים שחורים ולבנים
    🎺 כלי נשיפה ממתכת עם שלושה שסתומים
    🎷 כלי נגינה זהוב ומעוקל ששומעים בג׳אז
    🥁 מכים בו במקלות
    🔔 מתנדנד ועושה דינג דונג
    🎤 זמרים מחזיקים אותו כדי להישמע חזק יותר
    🎧 שמים אותן על הראש כדי לשמוע מוזיקה
    📻 קופסה עם אנטנה שמשמיעה שירים וחדשות
    🤴 הבן של המלך
    👸 הבת של המלך
    👑 מלך או מלכה חובשים אותו
    🏰 בית אבן עם מגדלים, למלך
    🛡️ אביר מרים אותו כדי לעצור מכה
    🐉 מפלצת עם קשקשים שיורקת אש
    🦄 סוס קסום עם חוד על המצח
    🧚 יצור קסום וזעיר עם כנפיים ושרביט
    👻 דמות לבנה שמרחפת בבית נטוש
    🤖 מכונה שזזה כמו אדם
    🤡 מצחיק בקרקס, עם אף אדום
