### Hangman in Arabic. Model-translated from en.ftl.

## Why something cannot be played. Each is a clause, which follows a colon.

word-no-letters = ليس فيها حروف للتخمين
word-too-long = طولها يتجاوز الحد الأقصى وهو 60 حرفاً
word-no-alphabet = تحتاج اللعبة إلى أبجدية، وليست لديها أبجدية { $script ->
    [Orya] للكتابة الأودية
    [Sinh] للكتابة السنهالية
    [Tibt] للكتابة التبتية
    [Mymr] للكتابة البورمية
    [Khmr] للكتابة الخميرية
    [Ethi] للكتابة الإثيوبية
    [Syrc] للكتابة السريانية
    [Thaa] لكتابة التانا
    [Cher] لكتابة الشيروكي
    [Cans] للكتابة المقطعية الكندية
    [Mong] للكتابة المنغولية
    [Tfng] لكتابة تيفيناغ
   *[other] لهذه الكتابة
} («{ $letter }»)
word-no-reading = ليست للرموز الصينية والكانجي أبجدية، لذا يحتاج «{ $character }» إلى قراءته بالبينيين أو الكانا
pinyin-not-downloaded = تعذّر تنزيل البينيين لهذه الرموز.
answer-in-pinyin = الرموز أو البينيين: ā أو a1
reading-of-characters = القراءة (بينيين أو كانا)
entry-long-clue = تلميحها أو ملاحظتها أطول من الحد الأقصى وهو 300 حرف
list-too-many = القائمة تتجاوز الحد الأقصى وهو 20,000 عنصر
list-long-name = الاسم أطول من الحد الأقصى وهو 40 حرفاً
list-bad-entry = لا يمكن اللعب بكلمة «{ $word }»: { $cause }
setup-no-words = لا توجد كلمات للعب
setup-bad-word = إحدى الكلمات لا تصلح للعب: { $cause }
setup-lives = للجولة من 1 إلى 20 فرصة
setup-boards = للجولة من 1 إلى 16 لوحة
setup-players = للعبة من 1 إلى 40 لاعباً
setup-language = ليس في اللعبة أبجدية لهذه اللغة
setup-keys = الكلمات تتجاوز الحد الأقصى وهو 96 حرفاً مختلفاً
setup-unspellable = في إحدى الكلمات حرف ليس له مفتاح
setup-no-randomness = ليس في النظام مصدر للأرقام العشوائية

## Picture words

picture-words = كلمات مصورة
clues = التلميحات
clues-translation = ترجمة
clues-both = كلتاهما
clue-language = لغة التلميح
clue-picture = صورة: { $description }.
clue-picture-undescribed = صورة بلا وصف.
topic-animals = الحيوانات
topic-birds = الطيور
topic-bugs = حشرات وكائنات صغيرة
topic-sea = البحر
topic-nature = النباتات والطبيعة
topic-sky = السماء والطقس
topic-fruit = الفواكه والخضار
topic-food = الطعام
topic-body = الناس والجسم
topic-clothes = الملابس
topic-home = في البيت
topic-school = المدرسة والمكتب
topic-travel = السفر والأماكن
topic-play = الرياضة واللعب
topic-music = الموسيقى
topic-stories = الحكايات

## Why the solver has no answer. Each is a clause, which follows a colon.

solver-error-language = المدرب لا يعرف هذه اللغة
solver-error-asset = ملف المدرب تالف
solver-error-sight = لا يمكن أن تظهر هذه اللوحة في أي لعبة

## Loading. The build writes these into the pages.

title = الرجل المشنوق
description = لعبة الرجل المشنوق: كلاسيكية وبلا حدود وجماعية، مع كلمة كل يوم وقوائم كلماتك. بلا حساب ولا إعلانات ولا تتبع.
skip-to-content = انتقل إلى المحتوى
loading = جارٍ تحميل اللعبة…
loading-slow = هذا يستغرق وقتاً طويلاً.
needs-script = لعبة الرجل المشنوق تحتاج إلى JavaScript
needs-script-help = شغّل JavaScript لهذه الصفحة، ثم أعد تحميلها.
load-failed = تعذر تحميل اللعبة
load-failed-help = تحقق من الاتصال. تحتاج اللعبة أيضاً إلى متصفح يدعم WebAssembly.
crashed = حدث خطأ ما
crashed-help = توقفت اللعبة. أعد التحميل لتتابع من آخر خطوة.
reload = إعادة التحميل

## Punctuation

list-separator = ،{ " " }
sentence = { $text }.
labelled = { $label }: { $text }
word-note = ({ $note })
dated = { $name } · { $date }

## Buttons anywhere

ok = حسناً
cancel = إلغاء
close = إغلاق
dismiss = إخفاء
try-again = إعادة المحاولة
undo = تراجع
start = بدء
share = مشاركة
link = الرابط
working = جارٍ العمل…
more-options = خيارات أخرى

## The header

new-game = لعبة جديدة
daily-word = كلمة اليوم
word-lists = قوائم الكلمات
statistics = الإحصاءات
settings = الإعدادات
help = المساعدة
full-screen = ملء الشاشة
interface-language = لغة الواجهة
language-failed = تعذر تنزيل هذه اللغة. تحقق من الاتصال، ثم اخترها مرة أخرى.

## Names of choices, players and games

rules-classic = كلاسيكية
rules-unlimited = بلا حدود
rules-party = جماعية
about-classic = اعرف الكلمة قبل أن تنفد فرصك.
about-unlimited = الفرص لا تنفد: احسب تخميناتك، والعب حتى 16 كلمة معاً.
about-party = العبوا بالدور. النقطة لمن يكمل الكلمة.
view-board = لوحة
view-dialogs = نوافذ الصفحة
view-native = نوافذ المتصفح
picture-gallows = المشنقة
picture-balloons = البالونات
picture-snowman = رجل الثلج
picture-sunset = غروب الشمس
theme-system = حسب النظام
theme-light = فاتح: حبر على ورق
theme-dark = داكن: طباشير على سبورة
layout-alphabetical = هجائي
layout-qwerty = QWERTY
layout-azerty = AZERTY
layout-qwertz = QWERTZ
level-easy = سهل
level-medium = متوسط
level-hard = صعب
computer = الحاسوب
computer-easy = الحاسوب (سهل)
computer-medium = الحاسوب (متوسط)
computer-hard = الحاسوب (صعب)
player-number = اللاعب { $number }
unnamed-list = كلماتي
daily-number = كلمة اليوم { $number }
archive-number = كلمة الأرشيف { $number }
practice-of = الكلمات غير المحلولة: { $list }
challenge-heading = التحدي
evil-game = { $game } · ماكرة
board-number = اللوحة { $number }

## The table

game = اللعبة
letters = الحروف
words = الكلمات
players = اللاعبون
standings = الترتيب النهائي
to-play = الدور الآن
solved = محلولة
missed = خطأ
missed-hint = خطأ، { $hint }
secret-word = الكلمة السرية
guess-field = خمّن حرفاً
repeat = تكرار حالة اللعبة
progress = { $done } من { $all }
lives-count = { $count ->
    [zero] { $count } فرص
    [one] { $count } فرصة
    [two] فرصتان
    [few] { $count } فرص
    [many] { $count } فرصة
   *[other] { $count } فرصة
}
guesses-noun = { $count ->
    [zero] تخمين
    [one] تخمين
    [two] تخمين
    [few] تخمينات
    [many] تخميناً
   *[other] تخمين
}
boards-solved = تم حل { $solved } من { $all }
picture-stage = { $picture }: الفرص الضائعة { $misses } من { $lives }
picture-won = { $picture }: نهاية سعيدة
key-hit = { $letter }، في الكلمة
key-miss = { $letter }، ليس في الكلمة
key-miss-hint = { $letter }، ليس في الكلمة، { $hint }

## Tools

solve = حل
clue = تلميح
coach = المدرب
give-up = استسلام
skip = تخطي
reveal = كشف
end-game = إنهاء
next-word = الكلمة التالية
play-again = اللعب مجدداً
play-on = مواصلة اللعب
play-today = العب كلمة اليوم
recap = الملخص
lesson-recap = ملخص الدرس
review = التحليل
dodges = كيف راوغت الكلمة
keep-list = الاحتفاظ بالقائمة
say-it = نطق الكلمة
continue-in = المتابعة في
next-in = اللعبة التالية في
next-daily = الكلمة التالية بعد { $time }
whole-word = الكلمة كاملة
solve-cost = هذا تخمين واحد، والكلمة غير الصحيحة تحسب خطأ.
guess = تخمين

## Announcements

blank = فراغ
space = مسافة
hyphen = شرطة
apostrophe = فاصلة عليا
round-letters = { $count ->
    [zero] { $count } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $count } أحرف
    [many] { $count } حرفاً
   *[other] { $count } حرف
}.
round-words = { $count ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
}.
guesses-so-far = { $count ->
    [zero] لا تخمينات
    [one] تخمين واحد
    [two] تخمينان
    [few] { $count } تخمينات
    [many] { $count } تخميناً
   *[other] { $count } تخمين
} حتى الآن.
guesses-made = { $count ->
    [zero] { $count } تخمين
    [one] تخمين واحد
    [two] تخمينان
    [few] { $count } تخمينات
    [many] { $count } تخميناً
   *[other] { $count } تخمين
}.
lives-left = { $count ->
    [zero] لم تبق أي فرصة
    [one] بقيت فرصة واحدة
    [two] بقيت فرصتان
    [few] بقيت { $count } فرص
    [many] بقيت { $count } فرصة
   *[other] بقيت { $count } فرصة
}.
turn = الدور الآن: { $player }.
score = { $player }: { $score }
scores = النقاط: { $scores }.
no-misses = لا أخطاء.
misses = الأخطاء: { $guesses }.
miss-with-hint = { $guess } ({ $hint })
hint-closer = أقرب إلى { $letter }
hint-both-sides = في الجهتين
played-hit = { $guess }، موجود { $count ->
    [zero] { $count } مرة
    [one] مرة واحدة
    [two] مرتين
    [few] { $count } مرات
    [many] { $count } مرة
   *[other] { $count } مرة
}.
played-word = { $guess }، الحروف المكشوفة: { $count }.
played-miss = { $guess }، ليس في الكلمة.
played-miss-hint = { $guess }، ليس في الكلمة، { $hint }.
played-miss-all = { $guess }، ليس في أي كلمة.
played-wrong-word = { $guess }، ليست هي الكلمة.
board-hit = ظهر { $count }؛ { $mask }.
board-solved = ظهر { $count }؛ تم الحل، { $word }.
board-miss = لا شيء.
board-miss-hint = لا شيء؛ { $hint }.
clue-is = التلميح: { $clue }
undone = تم التراجع.
fetching = جارٍ جلب الكلمات…
thinking = المدرب يفكر…
computers-turn = انتظر قليلاً: إنه دور الحاسوب.
advice-by-words = جرب { $letter }. الحرف { $letter } موجود في { $count ->
    [1] الكلمة المناسبة الوحيدة التي أعرفها
    [zero] { $chance }% من { $count } كلمة مناسبة
    [one] الكلمة المناسبة الوحيدة
    [two] { $chance }% من كلمتين مناسبتين
    [few] { $chance }% من { $count } كلمات مناسبة
    [many] { $chance }% من { $count } كلمة مناسبة
   *[other] { $chance }% من { $count } كلمة مناسبة
}.
advice-by-spelling = جرب { $letter }. لا أعرف كلمة مناسبة. حسب أنماط الإملاء، احتمال { $letter } نحو { $chance }%.
advice-by-word = جرب { $letter }. لا أعرف هذه العبارة، فآخذها كلمة كلمة: احتمال { $letter } نحو { $chance }%.
refused-not-a-letter = تخمين غير صالح: اكتب حرفاً واحداً من { $first } إلى { $last }.
refused-already-guessed = سبق أن خمنت { $letter }.
refused-foreign-word = كلمة غير صالحة: فيها حرف ليس على المفاتيح.
refused-wrong-length = كلمة غير صالحة: عدد حروفها غير صحيح.
refused-already-tried = سبق أن جربت هذه الكلمة.
refused-round-over = انتهت هذه الجولة.
no-guesses = عدد تخميناتك 0، لذلك تبقى الجولة مفتوحة.

## Results

result-won = لقد فزت!
result-lost = نفدت الفرص: لقد خسرت.
result-round-won = الجولة من نصيب { $player }!
result-computer-won = عرفها الحاسوب.
result-stumped = لقد حيرت الحاسوب!
result-revealed = تم كشف الكلمة.
result-gave-up = استسلمت بعد { $count ->
    [zero] { $count } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $count } تخمينات
    [many] { $count } تخميناً
   *[other] { $count } تخمين
}.
result-solved = تم حل { $word } بعد { $guesses ->
    [zero] { $guesses } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $guesses } تخمينات
    [many] { $guesses } تخميناً
   *[other] { $guesses } تخمين
}، { $misses ->
    [zero] بلا أخطاء
    [one] مع خطأ واحد
    [two] مع خطأين
    [few] مع { $misses } أخطاء
    [many] مع { $misses } خطأ
   *[other] مع { $misses } خطأ
}.
result-all-solved = تم حل الكل بعد { $count ->
    [zero] { $count } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $count } تخمينات
    [many] { $count } تخميناً
   *[other] { $count } تخمين
}.
result-answer = { $count ->
    [zero] الكلمات هي
    [one] الكلمة هي
    [two] الكلمتان هما
    [few] الكلمات هي
    [many] الكلمات هي
   *[other] الكلمات هي
} { $words }.
result-clue-used = باستخدام التلميح.
result-no-clue = بلا تلميح.
result-coach-used = بمساعدة المدرب.
result-champion = انتهت اللعبة: الفوز من نصيب { $player }، برصيد { $points ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}!
result-tie = انتهت اللعبة: تعادل بين { $count ->
    [zero] { $count } لاعب
    [one] لاعب واحد
    [two] لاعبين اثنين
    [few] { $count } لاعبين
    [many] { $count } لاعباً
   *[other] { $count } لاعب
} برصيد { $points ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}.
share-solved = الرجل المشنوق، كلمة اليوم { $number }: حللتها وبقي لي { $lives } من 5 فرص.
share-unsolved = الرجل المشنوق، كلمة اليوم { $number }: لم أحلها.
share-streak = { $count ->
    [zero] { $count } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $count } أيام
    [many] { $count } يوماً
   *[other] { $count } يوم
} على التوالي.
share-archive = من الأرشيف.
practise = التدرب على الكلمات غير المحلولة

## Reviews

board = اللوحة
verdict-skill = مهارة
verdict-luck = حظ
verdict-bad-luck = سوء حظ
verdict-long-shot = مجازفة
review-summary = الاختيارات السليمة: { $sound } من { $all }. { $lucky ->
    [zero] لا إصابات
    [one] إصابة واحدة
    [two] إصابتان
    [few] { $lucky } إصابات
    [many] { $lucky } إصابة
   *[other] { $lucky } إصابة
} بالحظ، و{ $unlucky ->
    [zero] لا أخطاء
    [one] خطأ واحد
    [two] خطآن
    [few] { $unlucky } أخطاء
    [many] { $unlucky } خطأ
   *[other] { $unlucky } خطأ
} بسبب سوء الحظ.
review-hit = أصاب التخمين { $guess }، وكان احتماله { $chance }%.
review-missed = لم يصب التخمين { $guess }، وكان احتماله { $chance }%.
review-none-fitted = لم يعرف المدرب كلمة مناسبة، فاعتمد على التهجئة المعتادة.
review-words = الكلمات المعروفة المناسبة: { $before } قبله، و{ $after } بعده.
review-agrees = المدرب يوافقك.
review-would-play = كان المدرب سيختار { $letter } باحتمال { $chance }%.
dodge-summary = بدأت الكلمة الماكرة بالاختيار من { $words ->
    [zero] { $words } كلمة
    [one] كلمة واحدة
    [two] كلمتين
    [few] { $words } كلمات
    [many] { $words } كلمة
   *[other] { $words } كلمة
}، وراوغت { $times ->
    [zero] { $times } مرة
    [one] مرة واحدة
    [two] مرتين
    [few] { $times } مرات
    [many] { $times } مرة
   *[other] { $times } مرة
}.
dodge-dropped = تخلّت عن «{ $word }» لتوقعك في الخطأ، وأبقت من الكلمات { $after } من أصل { $before }.
dodge-kept = أبقت من الكلمات { $after } من أصل { $before }.
dodge-cornered = حوصرت الكلمة الماكرة، ولم يبق لها إلا خيار واحد.

## Dialogs. Programs read the English ones, so their spaces and line breaks must stay as they are.

your-answer = إجابتك
talk-welcome-classic =
    مرحباً بك في لعبة الرجل المشنوق!
    حاول تخمين الكلمة السرية حرفاً حرفاً.
talk-secret-word = الكلمة السرية: { $mask }
talk-letters-guessed = الحروف المخمنة: { $letters }
talk-next-guess =
    الفرص الباقية: { $lives }
    التخمين التالي:
talk-yes = نعم!
talk-nope = لا!
talk-hint = الاتجاه: { $hint }.
talk-you-win = مبروك! لقد فزت!
talk-you-lose = للأسف، لقد خسرت. الكلمة هي: { $word }
talk-welcome-unlimited = مرحباً بك في الرجل المشنوق بلا حدود! استخدم أقل عدد ممكن من التخمينات.
talk-how-many-boards = كم لوحة تريد أن تلعب معاً؟ (من 1 إلى 16)
talk-bad-boards = هذا ليس عدداً صحيحاً من 1 إلى 16.
talk-board = { $number }. { $mask }
talk-board-remark = { $number }. { $mask }   ({ $remark })
talk-found = ظهر { $count }
talk-found-solved = ظهر { $count }، تم الحل
talk-none = لا شيء
talk-guessed = التخمينات: { $letters }
talk-guess-a-letter = خمّن حرفاً:
talk-uncovered = نعم! مع { $guess } ظهر { $count ->
    [zero] { $count } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $count } أحرف
    [many] { $count } حرفاً
   *[other] { $count } حرف
}.
talk-not-in-word = { $boards ->
    [1] { $guess } ليس في الكلمة.
   *[other] { $guess } ليس في أي كلمة.
}
talk-congratulations = مبروك! نجحت بعد { $count ->
    [zero] { $count } تخمين
    [one] تخمين واحد
    [two] تخمينين
    [few] { $count } تخمينات
    [many] { $count } تخميناً
   *[other] { $count } تخمين
}.
talk-welcome-party = مرحباً بكم في لعبة الرجل المشنوق الجماعية! النقطة لمن يكمل الكلمة.
talk-how-many-players = كم عدد اللاعبين اليوم؟{ " " }
talk-too-many-players = الحد الأقصى 40 لاعباً.
talk-name = اكتب اسم اللاعب { $number }:{ " " }
talk-long-name = الحد الأقصى للاسم 40 حرفاً.
talk-bad-guesses = التخمينات الخاطئة: { $guesses }
talk-your-guess = { $player }، ما تخمينك؟{ " " }
talk-go-again = نعم!! { $guess } في الكلمة. لك دور آخر.
talk-next-turn = لا... { $guess } ليس في الكلمة. الدور الآن: { $player }.
talk-wins = الفوز من نصيب { $player }!!!!
talk-play-again = هل نلعب مرة أخرى (نعم/لا)؟{ " " }
talk-no = لا ل كلا لأ
talk-score = اللاعب: { $player }{ "\u0009" }{ $score }
talk-farewell = انتهت اللعبة. نراك قريباً.

## A new game

rules = القواعد
category = الفئة
level = المستوى
any = الكل
lives = الفرص
boards = اللوحات
view = العرض
picture = الصورة
language = اللغة
language-in-both = { $own } · { $known }
language-not-found = لا توجد هنا لغة بهذا الاسم.
search = بحث
search-in = بحث: { $label }
hints = أسهم الاتجاه بعد الخطأ
evil = ماكرة: الكلمة تراوغ تخميناتك
evil-one-board = للكلمة الماكرة لوحة واحدة، لأن مراوغتها كلها تدور حول كلمة واحدة.
clues-shown = إظهار التلميحات دائماً
player-names = اللاعبون، اسم في كل سطر
challenge = تحدي صديق
stump = حيّر الحاسوب
stump-about = اكتب أي كلمة. الحاسوب لا يراها، وله ست فرص ليعرفها.
stump-foreign-letter = في هذه الكلمة حرف ليس من أبجدية هذه اللغة. اختر لغتها، أو كلمة أخرى.
show-word = إظهار الكلمة
optional-clue = التلميح (اختياري)
automatic = تلقائي
send-link = إرسال الرابط
cannot-play = لا يمكن اللعب بهذا: { $cause }.
seats-long-name = أحد الأسماء أطول من الحد الأقصى وهو 40 حرفاً
seats-too-many = عدد اللاعبين يتجاوز الحد الأقصى وهو 40

## Other games

continue = متابعة
no-other-games = ليست لديك ألعاب أخرى.
finished-games = المنتهية
remove = إزالة
resume = استئناف
open-game = فتح
game-removed = تمت إزالة «{ $game }».
games-crowded = لديك أكثر من 40 لعبة محفوظة. يرجى إزالة ما لم تعد تحتاج إليه.
see-games = عرضها
progress-lesson = الكلمة { $done } من { $all }.
progress-round = { $guesses ->
    [zero] لا تخمينات
    [one] تخمين واحد
    [two] تخمينان
    [few] { $guesses } تخمينات
    [many] { $guesses } تخميناً
   *[other] { $guesses } تخمين
} حتى الآن، وبقي { $blanks ->
    [zero] { $blanks } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $blanks } أحرف
    [many] { $blanks } حرفاً
   *[other] { $blanks } حرف
}.
lesson-not-started = لم تبدأ اللعبة بقائمة الكلمات هذه.
lesson-resumed = عدت إلى حيث توقفت في هذا الدرس.
start-afresh = البدء من جديد
list-edited = تم تعديل قائمة هذا الدرس.
use-new-words = استخدام الكلمات الجديدة
list-gone = كلمات هذه القائمة تالفة أو لم تعد في هذا المتصفح. افتح رابطها أو ملفها مرة أخرى.

## Statistics and the daily word

played = مرات اللعب
won = مرات الفوز
lost = الخسائر
streak = سلسلة الفوز
best-streak = الأطول
by-misses = مرات الفوز حسب عدد الأخطاء
by-guesses = مرات الفوز حسب عدد التخمينات
or-more = { $number }+
daily-about = كلمة واحدة كل يوم، هي نفسها للجميع. خمس فرص وبلا مساعدة.
see-today = عرض نتيجة اليوم
finish-earlier = إكمال الكلمة السابقة
leave-daily = العودة إلى لعبتي الأخرى
archive = الأرشيف
archive-about = الكلمات السابقة لا تغير سلسلة فوزك.
daily-uncounted = لا تحتسب في سلسلة الفوز
daily-too-late = لم تعد هذه الكلمة تحتسب في سلسلة الفوز. ما زال بإمكانك لعبها.
day-won = فوز
day-lost = خسارة
day-played = تم لعبها
archive-day = { $number } · { $result }
earlier = الأقدم
later = الأحدث

## Settings and data

theme = المظهر
layout = ترتيب المفاتيح
shortcuts = اختصارات الحروف: الكتابة في أي مكان تخمين
your-data = بياناتك
data-about = كل شيء يبقى في هذا المتصفح. النسخة الاحتياطية تنقله إلى جهاز آخر.
export-backup = تصدير نسخة احتياطية
import-backup = استيراد نسخة احتياطية
reading-backup = جارٍ قراءة النسخة الاحتياطية…
undo-import = التراجع عن آخر استيراد
redo-import = إعادة الاستيراد المتراجع عنه
undo-this-import = التراجع عن الاستيراد
import-dated = تم استيراد النسخة الاحتياطية في { $date }.
these-go = ما سيزال: { $things }.
nothing-goes = لن تزال أي نتيجة أو قائمة أو فصل أو لعبة.
these-return = ما سيعود: { $things }.
can-be-undone = يمكنك التراجع عن هذا.
replace-removes = ما يزيله استبدال كل شيء: { $things }.
replace-removes-nothing = استبدال كل شيء لن يزيل أي نتيجة أو قائمة أو فصل أو لعبة.
count-results = { $count ->
    [zero] { $count } نتيجة
    [one] نتيجة واحدة
    [two] نتيجتان
    [few] { $count } نتائج
    [many] { $count } نتيجة
   *[other] { $count } نتيجة
}
count-lists = { $count ->
    [zero] { $count } قائمة
    [one] قائمة واحدة
    [two] قائمتان
    [few] { $count } قوائم
    [many] { $count } قائمة
   *[other] { $count } قائمة
}
count-classes = { $count ->
    [zero] { $count } فصل
    [one] فصل واحد
    [two] فصلان
    [few] { $count } فصول
    [many] { $count } فصلاً
   *[other] { $count } فصل
}
count-games = { $count ->
    [zero] { $count } لعبة
    [one] لعبة واحدة
    [two] لعبتان
    [few] { $count } ألعاب
    [many] { $count } لعبة
   *[other] { $count } لعبة
}
reset-stats = تصفير الإحصاءات
download-damaged = تنزيل البيانات التالفة
backup-file = hangman-backup.json
damaged-file = hangman-damaged.txt
restore-adds = ستتم إضافة { $results ->
    [zero] { $results } نتيجة
    [one] نتيجة واحدة
    [two] نتيجتين
    [few] { $results } نتائج
    [many] { $results } نتيجة
   *[other] { $results } نتيجة
} و{ $lists ->
    [zero] { $lists } قائمة
    [one] قائمة واحدة
    [two] قائمتين
    [few] { $lists } قوائم
    [many] { $lists } قائمة
   *[other] { $lists } قائمة
} وجلب { $games ->
    [zero] { $games } لعبة
    [one] لعبة واحدة
    [two] لعبتين
    [few] { $games } ألعاب
    [many] { $games } لعبة
   *[other] { $games } لعبة
} من النسخة الاحتياطية. كل ما هنا يبقى.
restore-adds-nothing = كل ما في النسخة الاحتياطية من نتائج وقوائم وألعاب موجود في هذا المتصفح.
restore-about = «استبدال كل شيء» يبقي ما في النسخة الاحتياطية فقط، ومعه إعداداتها. يمكنك التراجع في الحالتين.
restore-add = إضافة إلى الموجود
restore-replace = استبدال كل شيء
restored = تم استيراد النسخة الاحتياطية.
nothing-restored = تم استيراد النسخة الاحتياطية، ولم يكن فيها جديد.
restore-undone = تم التراجع عن الاستيراد.
not-restored = مساحة تخزين المتصفح محظورة أو لا تكفي لذلك. لم يتغير شيء.
backup-too-big = الحد الأقصى للنسخة الاحتياطية 256 ميغابايت. لم يتغير شيء.
backup-damaged = هذا الملف تالف، أو ليس نسخة احتياطية من لعبة الرجل المشنوق. لم يتغير شيء.
backup-unreadable = لم يتم إنشاء نسخة احتياطية، لتعذر قراءة مساحة تخزين المتصفح الآن. أعد التحميل وحاول مرة أخرى.
backup-newer = هذه النسخة الاحتياطية من إصدار أحدث للعبة. أعد التحميل للتحديث. لم يتغير شيء.
file-unreadable = لم يستطع المتصفح قراءة هذا الملف. لم يتغير شيء.

## Questions

are-you-sure = هل تريد ذلك حقاً؟
replace-round-warning = في الجولة الحالية تخمينات. بدء جولة أخرى استسلام فيها، ويحسب خسارة.
replace-round = بدء اللعبة الجديدة
give-up-day-warning = الاستسلام في كلمة اليوم ينهي سلسلة فوزك، ولا يمكن التراجع عنه.
reset-stats-warning = هذا يمحو كل النتائج وسلاسل الفوز على هذا الجهاز. قوائم كلماتك تبقى.
leave-unsaved = بعض عملك غير محفوظ، وسيضيع إذا غادرت هذه الصفحة. هل تريد المغادرة؟

## Notices

storage-unwritable = مساحة تخزين المتصفح محظورة أو ممتلئة. يمكنك اللعب، لكن لن يتم حفظ تقدمك حتى تعود إلى العمل.
storage-damaged = بعض ما كان محفوظاً هنا تالف، وقد وضع جانباً. الباقي كما هو.
storage-newer = بعض البيانات المحفوظة من إصدار أحدث للعبة. ستبقى كما هي، ولن يتم حفظ أي تغيير فيها.
storage-not-upgraded = ألعابك وقوائمك المحفوظة سليمة، لكن لم يتم فتحها بعد. تحقق من الاتصال.
list-saved = القائمة «{ $list }» الآن في قوائم كلماتك.
list-not-saved = تعذر حفظ القائمة، لأن مساحة تخزين المتصفح محظورة أو ممتلئة. صدّرها لتحتفظ بها.
pack-not-downloaded = تعذر تحميل حزمة الكلمات. تحقق من الاتصال.
pack-cut = تعذر تحميل حزمة الكلمات: الملف ناقص.
pack-damaged = تعذر تحميل حزمة الكلمات: السطر { $line } تالف.
worker-failed = جزء من اللعبة توقف أو لم يتم تحميله. تحقق من الاتصال، ثم أعد المحاولة أو التحميل.
solver-failed = لا جواب لدى المدرب: { $cause }.
solver-slow = تحميل المدرب يستغرق وقتاً طويلاً.
dialogs-blocked = يبدو أن نوافذ المتصفح محظورة. الجولة ما زالت مفتوحة، في أي عرض.
update = تحديث
update-ready = إصدار جديد جاهز. ستبقى لعبتك محفوظة.
update-ready-unsaved = إصدار جديد جاهز، لكن لعبتك غير محفوظة وقد تضيع عند التحديث الآن.
copied = تم النسخ.
copy = نسخ
copy-by-hand = لا يستطيع هذا المتصفح النسخ عنك. حدد هذا النص وانسخه

## Links

link-too-long = هذا الرابط أطول من الحد الأقصى وهو 64 كيلوبايت.
link-bad-value = لا يمكن استخدام قيمة «{ $key }» في هذا الرابط: { $cause }.
link-damaged = رابط تالف: جزء منه ناقص أو تغير. اطلبه مرة أخرى.
link-newer = الرابط تالف أو من إصدار أحدث للعبة. أعد التحميل للتحديث، ثم جربه مرة أخرى.
link-inflates = حجم هذا الرابط بعد فك ضغطه يتجاوز الحد الأقصى وهو 2 ميغابايت.
value-not-among = يجب أن تكون واحدة من { $values }
value-not-a-number = يجب أن تكون عدداً صحيحاً من 1 إلى { $most }
value-encoding = ترميزها بعلامة % تالف
value-evil-boards = للكلمة الماكرة لوحة واحدة
value-no-pack = ليس لهذه اللغة كلمات جاهزة، فأضف «words»
value-no-set = رباعية اليوم بالإنجليزية فقط

## Help

help-guessing = التخمين
help-guessing-text = اضغط على حرف أو اكتبه. إن كان في الكلمة ظهر في كل مواضعه. لا تخسر شيئا بحرف سبق أن جربته، ولا بما ليس حرفاً. زر «حل» يتيح لك تجربة الكلمة كاملة.
help-games = ثلاث ألعاب
help-games-text = في «كلاسيكية» كل خطأ يكلفك فرصة. في «بلا حدود» لا خسارة: استخدم أقل عدد من التخمينات، والعب حتى 16 كلمة معاً. في «جماعية» الإصابة تبقي الدور لك، والخطأ ينقله، والنقطة لمن يكمل الكلمة. اللعبة التي تتركها تنتظرك في «متابعة».
help-hints = أسهم الاتجاه
help-hints-text = بعد الخطأ يشير سهم على امتداد المفاتيح إلى أقرب حرف من حروف الكلمة في الترتيب الهجائي: نحو أول حرف في أبجديتها أو نحو آخر حرف. أما ↔ فمعناه أن القرب متساو في الجهتين.
help-help = المساعدة والكلمة الماكرة
help-help-text = زر «تلميح» يعرض تلميحاً، و«المدرب» يقترح حرفاً، وتبيّن النتيجة إن كنت استعنت بهما. الكلمة الماكرة تتغير باستمرار لتراوغك، لكنها لا تخالف أبداً ما أظهرته.
help-lists = كلماتك الخاصة
help-lists-text = في «قوائم الكلمات» الصق كلمات هذا الأسبوع أو افتح ملفها. العبها في درس، أو شاركها واجباً منزلياً. يضغط التلاميذ «تسليم»، فتملأ روابطهم «النتائج» عندك.
help-keyboard = لوحة المفاتيح وقارئات الشاشة
help-keyboard-text = تصل إلى مفاتيح الحروف بضغطة Tab واحدة، وتتنقل بينها بالأسهم. يمكنك أيضاً الكتابة في حقل «خمّن حرفاً». زر «تكرار» يعيد قراءة الحالة كلها. مفتاح Enter يبدأ الكلمة التالية.
help-privacy = الخصوصية والمصادر
help-privacy-text = لا حساب ولا إعلانات ولا تتبع، واللعبة تعمل بلا اتصال. التلميحات والمستويات الجاهزة كتبها نموذج ذكاء اصطناعي، ولغات الواجهة غير الإنجليزية ترجمها نموذج. الكلمات المصورة من CLDR التابع لـ Unicode، وراجعها نموذج. القواميس مأخوذة من SCOWL من إعداد Kevin Atkinson، ومن wordfreq من إعداد Robyn Speer، ومن مصادر أخرى.

## Learning and homework

listen = استماع
look-through = عرض الكلمات
say-word = نطق «{ $word }»
first-words = هذه أول { $shown } من { $all }.
no-voice = ليس في هذا الجهاز صوت لهذه اللغة ({ $language })، لذلك يظهر التلميح المكتوب.
given-letters = الحروف المعطاة: { $letters }.
key-given = { $letter }، معطى
recall-prompt = اكتب الكلمة كاملة.
recall-check = تحقق
question-number = السؤال { $number } من { $all }
test-about = لك محاولة واحدة لكل كلمة، وسترى درجتك في النهاية.
do-not-know = لا أعرف
finish-test = إنهاء
look-and-cover = لا يستطيع هذا الجهاز نطق الكلمة. انظر إليها ثم أخفها واكتبها.
cover-word = أخفها واكتب
your-mark = درجتك: { $score }
no-mistakes = كل الكلمات صحيحة.
mistakes = كلمات للمراجعة
mistakes-about = إعادة كتابتها لا تغير درجتك.
answers-put-away = تبقى الإجابات مخفية حتى الغد، فقد يستخدم آخرون هذا الجهاز.
you-wrote = كتبت
right-spelling = الصواب
type-again = اكتبها مرة أخرى
retyped-right = صحيحة الآن.
retyped-wrong = ليس بعد. انظر إلى كل حرف.
lesson-over = انتهيت: { $score }.
score-found = عُثر على { $count } من { $size }
score-unfinished = { $score } (لُعب { $played })
who-is-playing = من يلعب؟
someone-else = شخص آخر
next-pupil = التلميذ التالي
device-pupils = التلاميذ على هذا الجهاز
correct-name = تصحيح اسمي
remove-a-name = إزالة اسم
remove-pupil = إزالة { $name }
remove-pupil-warning = سيُمحى «{ $name }» من هذا الجهاز مع كل أعماله، حتى ما لم يُسلَّم منها. لا يمكن التراجع عن ذلك.
name-taken = الاسم «{ $name }» موجود على هذا الجهاز. إن كان لشخص آخر فأضف اسم عائلتك.
no-lesson = لا يوجد درس هنا. افتح الرابط الذي أرسله معلّمك.
more-games = المزيد من الألعاب
hand-in = تسليم
your-name = اسمك
your-result = نتيجتك
name-missing = اكتب اسمك ليعرف معلمك لمن هذه النتيجة.
hand-in-part = لعبت { $done } من { $all }. يمكنك المتابعة بعد ذلك والتسليم مرة أخرى.
hand-in-about = والآن أعط معلمك الرابط أو الملف أو الرمز.
hand-in-sealed = لا يستطيع قراءتها إلا معلمك.
hand-in-everyone = تسليم عن كل من على هذا الجهاز ({ $count })
hand-in-attempts = تُرسل محاولاتك الأخرى أيضًا.
hand-in-long = هذا الرابط أطول مما تقبله بعض التطبيقات. أرسل الملف بدلاً منه.
hand-in-too-much = كلمات هذا الدرس أكثر مما يمكن تسليمه.
download = تنزيل
homework-file = { $name } - { $list }
homework-file-text = الرجل المشنوق: نتيجة { $name } في «{ $list }». افتح هذا الرابط، أو أسقط هذا الملف في «النتائج».
what-is-sent = ما يتم إرساله
sent-about = { $name }، «{ $list }»، المحاولة { $attempt }، والوقت في { $date }، ورقم يرمز إليك، وهذه الكلمات:
grade-lost = خسارة
grade-right = صحيحة
grade-found = عُثر عليها
grade-coached = بمساعدة المدرب
mistake-accent = خطأ في التشكيل أو الهمزة
mistake-article = خطأ في أداة التعريف
mistake-misspelling = خطأ إملائي
mistake-other-word = كلمة أخرى
mistake-blank = لا إجابة
grade-passed = تخطي
make-revision-list = إنشاء قائمة مراجعة
revision-list-name = مراجعة: { $list }

## Learn, saved words and easy reading

preset-learn = تعلّم
preset-learn-about = خمس دقائق في اليوم، حتى تُتقَن كل الكلمات.
learn-due = تعلّم: { $count } للمراجعة
learn-meet = كلمة جديدة
learn-choose = أي كلمة هي؟
learn-match = ما الذي يناسبها؟
learn-article = أي أداة تعريف؟
learn-find = اعثر على الكلمة
learn-build = ركّبها بالترتيب
learn-spell = اكتبها
learn-look = انظر إليها جيدًا
learn-options = الخيارات
learn-yes = نعم!
learn-well-done = أحسنت!
learn-next = التالي
learn-slip = ليس هذا بعد. جرّب غيره.
learn-miss-accent = الكلمة صحيحة، والعلامة خاطئة
learn-miss-article = الكلمة صحيحة، وأداة التعريف خاطئة
learn-miss-spelling = اقتربت! انتبه إلى الإملاء
learn-miss-other = تلك كلمة أخرى
learn-miss-blank = ها هي
learn-you-chose = اخترت
learn-copy = اكتبها مرة واحدة. ستعود لاحقًا.
learn-stars = النجوم: { $count } من 3
score-known = أُتقن { $count } من { $size }
learn-nearly = على وشك الإتقان: { $count }!
learn-rule = تُتقن الكلمة حين تكتبها صحيحة من أول محاولة في يومين مختلفين.
learn-keep-going = واصل
learn-early = تدرّب أكثر
learn-back-tomorrow = عُد غدًا.
learn-back-on = عُد في { $date }.
learn-all-known = تعرف كل الكلمات!
learn-help = تتعرّف إلى كل كلمة، ثم تختارها وتعثر عليها وتركّبها وتكتبها. افتح الرابط نفسه كل يوم. على لوحة المفاتيح تختار بالأرقام من 1 إلى 4، وتبحث وتركّب بالحروف، وتتابع بمفتاح Enter.
grade-known = مُتقَنة
grade-learning = قيد التعلّم
hand-in-learn = حتى الآن: { $score }. تُرسَل أيضًا أيام تدريبك. يمكنك التسليم مرة أخرى لاحقًا.
sent-tries = محاولاتك الأولى كما كتبتها: { $count }. الأخطاء: { $misses }.
sent-guesses = تخميناتك بالترتيب. الأخطاء: { $misses }.
save-word = حفظ الكلمة
my-words = كلماتي: { $language }
word-saved = حُفظت في «{ $list }» لتعلّمها.
word-not-saved = لم تُحفظ الكلمة: { $cause }.
spacing = التباعد
spacing-usual = عادي
spacing-wide = أوسع
tint = لون الخلفية
tint-none = بلا
tint-yellow = أصفر
tint-blue = أزرق
tint-green = أخضر
tint-pink = وردي

## Setting up a Party

answering = طريقة اللعب
answering-turns = بالدور
answering-turns-about = يخمّن فريق واحد في كل مرة. ليشارك الفصل كله معاً، اختر «الكل يكتب».
answering-everyone = الكل يكتب
answering-everyone-about = كل فريق يكتب الكلمة. أظهر حروفاً لمساعدتهم، ثم اضغط «كشف»، وحدّد من عرفها.
scoring = حساب النقاط
scoring-words = نقطة لكل كلمة
scoring-letters = نقطة لكل حرف
goal = نقاط الفوز
no-goal = بلا تحديد
team-lives = الفرص المشتركة
no-team-lives = بلا حد
timer = المؤقت
no-timer = متوقف
timer-seconds = { $count ->
    [zero] { $count } ثانية
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $count } ثوان
    [many] { $count } ثانية
   *[other] { $count } ثانية
}
class-to-deal = التلاميذ من
deal-teams = توزيع على فرق
deal-teams-again = إعادة التوزيع
clear-teams = مسح التلاميذ
dealt-teams = أعضاء كل فريق
# How the names of the team colours start, in this language and in English. Commas part the colours, whose order is fixed.
team-colours = أحمر الأحمر red,أزرق الأزرق blue,أصفر الأصفر yellow gold,أخضر الأخضر green,بنفسج البنفسج purple violet,برتقال البرتقال orange,فيروز teal turquoise,وردي الوردي pink,lime,brown

## Playing a Party. A $player is a person or a team, so no verb should have to agree with it.

your-turn = الدور الآن
found-by = الكلمة من نصيب
found-by-nobody = لم يعرفها أحد
banner-write = اكتبوها جميعاً!
banner-pens-down = ضعوا الأقلام!
banner-tick = من عرفها؟
write-it-down = كل فريق يكتب الكلمة.
pens-down = توقفوا عن الكتابة.
tick-teams = ضع علامة لكل فريق كتب الكلمة.
tick-all = الكل عرفها
all-ticked = كل الفرق عرفتها.
unticked = { $player }: بلا علامة.
points-for = { $points ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
} لصالح { $player }.
points-gained = { "\u200E" }+{ $points }
first-to = الفوز عند { $points }
against-picture =
    كلمات وُجدت: { $found }
    ضاعت: { $lost }
result-picture-won = الصورة تفوز بهذه الجولة.
result-shared = انتهت اللعبة: تعادل برصيد { $points ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}! المركز الأول مشترك بين { $players }.
points-noun = { $count ->
    [zero] نقطة
    [one] نقطة
    [two] نقطة
    [few] نقاط
    [many] نقطة
   *[other] نقطة
}
show-podium = عرض منصة التتويج
time-up = انتهى الوقت.
seconds-left = بقيت { $count ->
    [zero] { $count } ثانية
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $count } ثوان
    [many] { $count } ثانية
   *[other] { $count } ثانية
}
pause-timer = إيقاف المؤقت
resume-timer = استئناف المؤقت

## Changing the teams during play

edit-teams = تعديل الفرق
team-name = اسم الفريق { $number }
team-score = نقاط الفريق { $number }
point-less = خصم نقطة من { $player }
point-more = إضافة نقطة إلى { $player }
add-team = إضافة فريق
teams-full = في اللعبة 40 فريقاً على الأكثر.
save-teams = حفظ التغييرات
teams-long-name = لم يتغير شيء: أحد الأسماء أطول من الحد الأقصى وهو 40 حرفاً.
teams-bad-score = لم يتغير شيء: يجب أن تكون النقاط عدداً صحيحاً من 0 إلى 9999.
teams-changed = تم تغيير الفرق.

## Sound

sound = الصوت
offer-sound = تشغيل الصوت

## Labels on the table

repeat-short = تكرار
missed-label = الأخطاء
category-label = الفئة:

## The result card

result = النتيجة
trail = التخمينات بالترتيب
trail-hit = موجود
misses-noun = { $count ->
    [zero] خطأ
    [one] خطأ
    [two] خطأ
    [few] أخطاء
    [many] خطأ
   *[other] خطأ
}
streak-noun = { $count ->
    [zero] فوز على التوالي
    [one] فوز على التوالي
    [two] فوز على التوالي
    [few] مرات فوز على التوالي
    [many] فوزاً على التوالي
   *[other] فوز على التوالي
}
day-streak-noun = { $count ->
    [zero] يوم على التوالي
    [one] يوم على التوالي
    [two] يوم على التوالي
    [few] أيام على التوالي
    [many] يوماً على التوالي
   *[other] يوم على التوالي
}
review-as-good = ليس لدى المدرب ما هو أفضل.
advice-doubt = قد تكون كلمة لا أعرفها، لذا فالاحتمال نحو { $chance }%.
verdict-informed = فطنة
verdict-dodged = مراوغة
verdict-elsewhere = لوحة أخرى
all-boards = كل اللوحات
percent = { $number }%
review-about = كل شريط هو احتمال إصابة التخمين، بحسب الحروف الظاهرة.
review-informed = أصاب التخمين { $guess }. احتماله بالحروف وحدها { $chance }%، لكن كانت لديك قرائن أخرى.
review-dodged = كان { $guess } اختيارًا جيدًا، لكن هذه الكلمة قد تتغير لتراوغك.
review-elsewhere = أصاب التخمين { $guess } في لوحة أخرى، فلا يُقيَّم هنا.
review-by-word = لا يعرف المدرب هذه العبارة، فقيّمها كلمة كلمة.

## Daily words

daily-in = { $name } · { $language }
share-solved-in = الرجل المشنوق، كلمة اليوم { $number } ({ $language }): حللتها وبقي لي { $lives } من 5 فرص.
share-unsolved-in = الرجل المشنوق، كلمة اليوم { $number } ({ $language }): لم أحلها.

## Today, and the daily set: four English words with a theme. Par is as in golf, and counts guesses.

today = اليوم
today-waiting = بانتظارك
daily-set = رباعية اليوم
set-number = رباعية اليوم { $number }
set-about = أربع كلمات إنجليزية يجمعها شيء، وخمس فرص لها كلها. المعيار هو عدد تخمينات برنامج الحل حرفًا حرفًا: اكتشف الرابط وخمّن كلمات كاملة لتتفوق عليه. كتبها نموذج، وتزداد صعوبة من الاثنين إلى الأحد.
set-hint = ما الذي يجمع هذه الأربع؟
set-theme = الرابط
play-set = العب رباعية اليوم
finish-earlier-set = إكمال الرباعية السابقة
next-set = الرباعية التالية بعد { $time }
give-up-set-warning = الاستسلام في رباعية اليوم ينهي سلسلتها، ولا يمكن التراجع عنه.
set-too-late = لم تعد هذه الرباعية تُحتسب في سلسلتك. ما زال بإمكانك لعبها.
par-name = المعيار
par = المعيار: { $par }
par-level = على المعيار تمامًا.
par-under = أقل من المعيار بـ{ $count }.
par-over = أكثر من المعيار بـ{ $count }.
par-record = على المعيار أو أفضل: { $made } من { $played }
by-par = مرات الفوز قياسًا بالمعيار
share-set-solved = الرجل المشنوق، رباعية اليوم { $number }: التخمينات { $guesses }، والمعيار { $par }.
share-set-unsolved = الرجل المشنوق، رباعية اليوم { $number }: { $solved } من 4 كلمات. المعيار { $par }.
date-range = { $from } – { $to }

## A duel: two friends set each other words by link

duel = مبارزة
duel-with = مبارزة مع { $friend }
duel-you = أنت
duel-friend = صديقك
duel-score = أنت { $own }، { $friend } { $theirs }.
duel-brief = أنت { $own } – { $theirs } { $friend }
duel-about = كل كلمة تعرفها بنقطة. رابطك يحمل تخميناتك والنقاط وكلمتك.
duel-to-play = هناك كلمة في انتظارك.
duel-to-reply = دورك لاختيار كلمة.
duel-to-wait = الدور لصديقك: أرسل الرابط، ثم افتح الرابط الذي يصلك.
duel-reply = الرد بكلمة
duel-see = عرض المبارزة
duel-play = العب الكلمة
duel-make-link = إنشاء الرابط
duel-invitation = دورك في مبارزتنا في الرجل المشنوق! نقاطي { $own }، ونقاطك { $theirs }.
duel-words = الكلمات حتى الآن
duel-found = محلولة
duel-not-found = غير محلولة
duel-removed = تمت إزالة المبارزة.
duel-link-old = سبق أن لعبت كلمة هذا الرابط، فتبقى النقاط كما هي.
duel-link-own = هذا رابطك أنت. أرسله إلى صديقك.
duel-link-crossed = هذا الرابط إجابة ثانية عن إحدى كلماتك. الإجابة الأولى هي المعتمدة.
duel-link-differs = جرت هذه المبارزة على جهاز آخر أيضاً. وهي تتبع الآن هذا الرابط، كما عند صديقك.
challenge-repeated = سبق أن فتحت هذا التحدي.
duel-change = عرض كلمتك أو تغييرها
duel-change-warning = سينشأ رابط جديد. إن كان الرابط القديم قد لُعب، فكلمته هي المعتمدة.

## Licences

licences = التراخيص
licences-loading = جارٍ تحميل التراخيص…
licences-failed = تعذر تحميل التراخيص. تحقق من الاتصال، ثم أغلق هذا القسم وافتحه مرة أخرى.

## Inside another site's page

save-by-hand = حفظ الملف
download-doubted = اللعبة داخل صفحة أخرى ربما منعت التنزيل. إن وصل الملف فقد تم الأمر.
print-blocked = اللعبة داخل صفحة أخرى لا تسمح لها بالطباعة. احفظ هذه النسخة، ثم افتحها واطبعها.
save-link-help = لتحفظه بنفسك، انقر الرابط أدناه بالزر الأيمن أو اضغط عليه مطولاً، واختر «حفظ الرابط باسم» أو «تنزيل الرابط».
save-text-help = أو انسخ هذا النص إلى ملف بذلك الاسم
walled-in = لا يمكن تحميل اللعبة داخل هذه الصفحة
walled-in-help = انسخ هذا العنوان، وافتحه في علامة تبويب مستقلة.

## Old browsers

too-old = هذا المتصفح لا يستطيع تشغيل لعبة الرجل المشنوق
too-old-help = تحتاج اللعبة إلى Safari 15.4 (iOS 15.4) أو Firefox 98 أو Chrome 99 أو Edge 99 أو ما هو أحدث، مع تشغيل WebAssembly. حدّث المتصفح أو الجهاز، أو افتح هذه الصفحة على غيره.

## Playing with no network

offline = بلا اتصال
offline-preparing = جارٍ حفظ اللعبة للعب بلا اتصال…
offline-ready = اللعبة جاهزة، وتفتح الآن في هذا المتصفح بلا اتصال.
offline-failed = اللعبة غير جاهزة للعمل بلا اتصال: تعذر تنزيل جزء منها أو حفظه. تحقق من الاتصال ومن المساحة الفارغة.
offline-unavailable = تحتاج اللعبة هنا إلى اتصال. للعب بلا اتصال، افتحها من عنوان https في علامة تبويب مستقلة خارج التصفح الخاص.
offline-retry = التحقق مجدداً
ios-install = قد يمسح Safari بيانات موقع لم تفتحه أسبوعاً، لكنه لا يمسح تطبيقاً على الشاشة الرئيسية. يبدأ التطبيق فارغاً: صدّر نسخة احتياطية من هنا، واختر «مشاركة» ثم «إضافة إلى الشاشة الرئيسية»، واستورد النسخة من «الإعدادات» في التطبيق.
ios-installed = هذا التطبيق لا يشارك Safari قوائمه ونتائجه وألعابه. لنقلها، صدّر نسخة احتياطية من «الإعدادات» في اللعبة على Safari، واستوردها هنا.

## A lesson inside a learning system, such as Moodle

course-recording = يجري تسجيل درجتك باسم { $name }.
course-not-recording = لا يجري تسجيل شيء: لا توجد منصة تعليمية تستقبل درجتك. ما زال بإمكانك اللعب.
course-preview = هذه معاينة لا تسجل شيئًا، لذلك لا تُعرض الأسئلة. ادخل إلى النشاط لأداء الاختبار.
course-recording-closed = هذه اللعبة للتدريب فقط، ولا تغير الدرجة المسجلة.
course-refused = لم تستلم المنصة التعليمية نتيجتك الأخيرة. تحقق من الاتصال: سيعاد إرسالها بعد الكلمة التالية، وعند مغادرتك.

## Codes and classes

qr-code = رمز QR للرابط
restore-adds-classes = وستتم أيضاً إضافة أو تحديث { $count ->
    [zero] { $count } فصل
    [one] فصل واحد
    [two] فصلين
    [few] { $count } فصول
    [many] { $count } فصلاً
   *[other] { $count } فصل
}.

### The lists page. The build leaves everything from here on out of the playing page.

## Word lists

lists-title = قوائم الكلمات · الرجل المشنوق
back-to-game = العودة إلى اللعبة
back-to-lists = العودة إلى القوائم
lists-about = العب بكلماتك الخاصة. تبقى على هذا الجهاز ما لم تشاركها.
lists-empty = لا قوائم بعد. أضف كلماتك، أو اختر قائمة جاهزة أدناه.
add-list = إضافة قائمة
edit-list = تعديل القائمة
play = لعب
play-list = لعب «{ $list }»
share-list = مشاركة «{ $list }»
edit = تعديل
export = تصدير
delete = حذف
list-summary = { $count ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
} · { $language }
list-added = أُضيفت في { $date }
list-unsaved = غير محفوظة: مساحة التخزين محظورة أو ممتلئة. صدّر هذه القائمة لتحتفظ بها.
list-saved-as-copy = تغيرت هذه القائمة في علامة تبويب أخرى، فتم حفظ النسختين. نسختك هي الأولى باسم «{ $list }».
list-missing = لم تعد هذه القائمة موجودة.
list-too-long-to-carry = تعذر حفظ هذه القائمة، وهي أطول من أن تلعب بها دون حفظ.
cannot-save = لا يمكن حفظ القائمة: { $cause }.
deleted-lists = المحذوف في آخر 30 يوماً
list-deleted = تم حذف «{ $list }».
delete-for-good = حذف نهائي
delete-for-good-warning = سيتم حذف «{ $list }» نهائياً، ولا يمكن التراجع عن ذلك.
draft-name = مسودة: { $list }
draft-mark = هذه مسودة. لن تكون في قوائمك حتى تحفظها.
draft-waiting = لم يتم حفظها في قائمة بعد.
draft-of-changes = تغييرات ليست في القائمة بعد.
open-draft = فتح المسودة
discard = حذف المسودة
draft-discarded = تم حذف المسودة.

## Copying picture words

picture-words-about = انسخ فئة إلى قوائمك، ثم عدلها كما تشاء. الكلمات من Unicode، وراجعها نموذج ذكاء اصطناعي ولم يراجعها أحد من أهل اللغة، فاقرأها أولاً.
picture-list-name = { $category } ({ $language })
copy-to-lists = نسخ إلى قوائمي

## Patterns: the spelling that a list is about

pattern = النمط
pattern-about = حروف تشترك فيها الكلمات. الشرطة قبلها تعني آخر الكلمة، وبعدها أولها، والعلامة _ تعني أي حرف. افصل بين الأنماط بفواصل.
pattern-found = مُعلَّم في { $count } من { $all }.

## The library

ready-lists = قوائم جاهزة
shelf = السنة أو الموضوعات
shelf-year = إملاء إنجليزي { $year }، الأعمار { $youngest }–{ $oldest }
shelf-topics = موضوعات لمتعلمي اللغات
school-year = السنة { $year }
spelling = الإملاء
spelling-british = بريطاني
spelling-american = أمريكي
search-library = ابحث بالسنة أو النمط أو الموضوع
origin-england = كلمات المنهج في إنجلترا
origin-dolch = كلمات Dolch
add-ready-list = إضافة
in-your-lists = في قوائمك
library-credit = كتب نموذج لغوي الجمل وترجم الموضوعات، فاقرأ القائمة قبل استخدامها. كلمات منهج إنجلترا محفوظة الحقوق للتاج بموجب Open Government Licence v3.0. الكلمات البصرية من Edward Dolch.
find-words = إيجاد كلمات
fill-clues = إكمال التلميحات
fill-clues-about = كتبها نموذج لغوي. ألغِ تحديد ما يخص معنى آخر. تبقى تلميحاتك كما هي.
clues-found = التلميحات الموجودة: { $count } من { $all }.
clues-not-found = لا تلميح لما يلي: { $words }.
clues-none-lacking = لكل كلمة تلميح بالفعل.

## The editor

paste = اكتب كلماتك أو الصقها، كلمة في كل سطر
paste-example =
    بركان - جبل يقذف الحمم
    واحة - أرض خضراء في الصحراء
choose-file = اختيار ملف
remove-file = إزالة الملف
file-kinds = أو أسقط ملفاً هنا: Word أو Excel أو CSV أو نص أو JSON أو Quizlet أو Anki وغيرها
file-and-text = تضاف الكلمات التي في المربع إلى كلمات الملف.
reading = جارٍ قراءة القائمة…
stop-reading = إيقاف القراءة
list-name = اسم القائمة
save-list = حفظ القائمة
save-and-play = حفظ ولعب
sheet = ورقة الجدول
part-of-file = الجزء
column-number = العمود { $column }
column-name = العمود «{ $column }»
role-reading = القراءة
role-note = ملاحظة
role-topic = الموضوع
role-ignore = تجاهل
cell-in-row = العمود { $column }، الصف { $row }
row-doubtful-reading = راجع البينيين: يحتاج كل رمز إلى مقطع مع نغمته.
played-as = في اللعبة: { $words }
row-left-out = استُبعد: { $cause }.
added-to-list = ما تكتبه أو تلصقه أو تختاره هنا يُضاف إلى القائمة.
none = لا يوجد
separator = الفاصل
other-separator = فاصل آخر
separator-tab = علامة جدولة
separator-comma = فاصلة
separator-semicolon = فاصلة منقوطة
separator-dash = شرطة
separator-colon = نقطتان
list-shape = التخطيط
separator-space = مسافة
which-language = ما لغة هذه الكلمات؟ اللغة المختارة الآن: { $language }.
search-rows = البحث في الصفوف
rows-found = تم العثور على { $count ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتين
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
}
show-more-rows = عرض المزيد (بقي { $count })
skip-table = تخطي الجدول
add-row = إضافة صف
swap-columns = تبديل الكلمات والتلميحات
word-in-row = الكلمة { $row }
clue-in-row = التلميح { $row }
reading-in-row = القراءة { $row }
note-in-row = الملاحظة { $row }
remove-row = إزالة الكلمة { $row }
restore-row = استعادة الكلمة { $row }
row-problem = لا يمكن اللعب بهذه الكلمة: { $cause }.
row-repeated = هذه الكلمة مكررة في القائمة. تبقى الأولى فقط.
mend-row = إصلاح الصف { $row }
parts-found = يوجد هنا { $count ->
    [zero] { $count } قسم
    [one] قسم واحد
    [two] قسمان
    [few] { $count } أقسام
    [many] { $count } قسماً
   *[other] { $count } قسم
}: { $names }
save-parts = حفظ في { $count ->
    [zero] { $count } قائمة
    [one] قائمة واحدة
    [two] قائمتين
    [few] { $count } قوائم
    [many] { $count } قائمة
   *[other] { $count } قائمة
}
lists-saved = تمت إضافة { $count ->
    [zero] { $count } قائمة
    [one] قائمة واحدة
    [two] قائمتين
    [few] { $count } قوائم
    [many] { $count } قائمة
   *[other] { $count } قائمة
} إلى قوائم كلماتك.
word = الكلمة
preview = معاينة
found-words = { $count ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
}
found-words-and-skipped = { $count ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
}، وتم تخطي { $skipped ->
    [zero] { $skipped } صف
    [one] صف واحد
    [two] صفين
    [few] { $skipped } صفوف
    [many] { $skipped } صفاً
   *[other] { $skipped } صف
}

## Sharing

copy-link = نسخ الرابط
share-about = الرابط يحمل الكلمات نفسها. من يفتحه يلعب فوراً.
assignment-name = اسم الواجب
due-date = موعد التسليم (اختياري)
due-on = التسليم { $date }
words-set = الكلمات المطلوبة: { $count } من { $all }.
first-word = من الكلمة
last-word = إلى الكلمة
another-sample = سحب كلمات أخرى
set-before = واجبات سابقة من هذه القائمة
collect-about = يسلّم كل تلميذ رابطًا لا يقرؤه غيرك. أسهل طريقة لجمعها: أنشئ نموذجًا بسؤال واحد، واطلب لصق الرابط فيه، ثم أفلت ملف CSV الخاص به على «النتائج».
no-qr = هذه القائمة أطول من أن يسعها رمز QR. أرسل الرابط، أو استخدم «ملف واحد».
no-link = هذه القائمة أطول من أن يسعها رابط، فحده 64 كيلوبايت. استخدم «ملف واحد» بدلاً منه.
download-list = تنزيل الملف
challenge-about = اكتب كلمة ليخمنها غيرك، هنا أو برابط. يمكن لصديقك أن يرد على رابطك بكلمة لك، فتبدأ مبارزة.
play-here = اللعب على هذا الجهاز

## Reading a list

read-empty = هذه القائمة فارغة. اكتب كلمات أو الصقها، كلمة في كل سطر، أو اختر ملفاً آخر.
read-too-big = هذا الملف أكبر من الحد الأقصى وهو 10 ميغابايت. انسخ الكلمات والتلميحات فقط والصقها هنا.
read-too-many = هذه القائمة تتجاوز الحد الأقصى وهو 20,000 عنصر. قسّمها إلى قوائم أقصر.
read-long-line = السطر { $line } أطول من الحد الأقصى وهو 500 كيلوبايت. ضع كل كلمة في سطر مستقل، في 60 حرفاً أو أقل.
read-inflates = هذا الملف بعد فك ضغطه يتجاوز الحد الأقصى وهو 32 ميغابايت أو 400,000 خلية. انسخ الكلمات والتلميحات فقط والصقها هنا.
read-too-many-letters = هذه الكلمات تتجاوز الحد الأقصى وهو 96 حرفاً مختلفاً. أنشئ قائمة لكل لغة.
read-damaged = هذا الملف تالف أو ناقص أو مقفل. افتحه واحفظه مرة أخرى، أو انسخ الكلمات والصقها هنا.
read-bad-json = في نص JSON هذا خطأ في السطر { $line }، مثل فاصلة زائدة أو قوس ناقص. صححه، أو الصق الكلمات فقط.
read-picture = هذه صورة، واللعبة لا تستطيع قراءتها. معظم الهواتف تستطيع نسخ النص من الصور: انسخه والصقه هنا.
read-pdf = هذا ملف PDF، واللعبة لا تستطيع قراءته. افتحه، وحدد الكلمات، وانسخها والصقها هنا.
read-old-or-locked = هذا ملف Office قديم (doc أو ppt) أو محمي بكلمة مرور. احفظه بصيغة xlsx أو docx بلا كلمة مرور، أو انسخ الكلمات والصقها هنا.
read-document = لا تستطيع اللعبة قراءة هذا النوع من الملفات ({ $format }). افتحه، وانسخ الكلمات والصقها هنا.
read-media = هذا تسجيل صوتي أو فيديو، ولا تستطيع اللعبة قراءته. اكتب الكلمات أو الصقها هنا.
read-no-list = ليس في صفحة الويب أو ملف XML هذا جدول أو قائمة كلمات. إذا رأيت الكلمات عند فتحه فانسخها والصقها هنا.
skip-prose = يبدو ملاحظة بجانب القائمة
taken-no-clues = لم يُؤخذ أي عمود للتلميحات.
offer-no-clues = بلا تلميحات
taken-left-out = تُركت الصفوف التي تبدو أمثلة أو ملاحظات. الصفوف المطلوب مراجعتها: { $rows }.
taken-kept-in = بعض الصفوف تختلف عن البقية، وقد تكون أمثلة أو ملاحظات. الصفوف المطلوب مراجعتها: { $rows }.
offer-left-out = تركها خارج القائمة
offer-kept-in = وضعها في القائمة
taken-block = في الملف عدة أجزاء، والمعروض هو الذي يبدأ بـ«{ $text }».
offer-block = الجزء الذي يبدأ بـ«{ $text }»
taken-every-block = قُرئت كل أجزاء الملف قائمةً واحدة.
offer-every-block = كل الأجزاء معًا
read-archive = هذا ملف zip أو ملف مضغوط آخر. فك ضغطه، واختر القائمة التي فيه.
read-unknown = نوع هذا الملف غير معروف، وليس فيه قائمة تستطيع اللعبة قراءتها. انسخ الكلمات والصقها هنا.
skip-no-word = ليس فيه شيء في عمود الكلمات
skip-repeats = كلمته موجودة في الصف { $row }
skip-title = يبدو أنه عنوان
skip-header = فيه أسماء الأعمدة
skip-heading = يبدو أنه عنوان فرعي
doubt-garbled = يبدو أن بعض الحروف تشوهت قبل وصول القائمة إلى هنا، كما في «{ $line }». صححها، أو احفظ الأصل مرة أخرى بصيغة «CSV UTF-8».
doubt-encoding = الملف لا يذكر ترميز حروفه. إن بدا «{ $line }» غير صحيح، فاحفظه مرة أخرى بصيغة «CSV UTF-8»، أو الصق الكلمات.
doubt-sheet = في المصنف عدة أوراق، والمعروضة هي «{ $name }».
doubt-no-clue = { $count ->
    [zero] تمت قراءة صفوف بلا تلميح على أنها كلمات، وقد تكون عناوين فرعية. راجع الصفوف
    [one] تمت قراءة صف بلا تلميح على أنه كلمة، وقد يكون عنواناً فرعياً. راجع الصف
    [two] تمت قراءة صفين بلا تلميح على أنهما كلمتان، وقد يكونان عنوانين فرعيين. راجع الصفين
    [few] تمت قراءة صفوف بلا تلميح على أنها كلمات، وقد تكون عناوين فرعية. راجع الصفوف
    [many] تمت قراءة صفوف بلا تلميح على أنها كلمات، وقد تكون عناوين فرعية. راجع الصفوف
   *[other] تمت قراءة صفوف بلا تلميح على أنها كلمات، وقد تكون عناوين فرعية. راجع الصفوف
} { $rows }.
doubt-joined = أضيف نص منفصل إلى التلميح الذي قبله. راجع { $count ->
    [zero] الصفوف
    [one] الصف
    [two] الصفين
    [few] الصفوف
    [many] الصفوف
   *[other] الصفوف
} { $rows }.
doubt-not-a-list = قليل من هذه الأسطر يبدو كلمة، أو كلمة مع تلميحها. ضع كل كلمة في سطر مستقل، مع شرطة قبل التلميح.
doubt-slashes = اعتُبرت الشرطة المائلة فاصلاً بين مدخلين. إن كانت تبدّل كلمة واحدة في عبارة، فاكتب كل عبارة كاملة. الصفوف المطلوب مراجعتها: { $rows }.
doubt-commas = الكلمة التي فيها فاصلة تُلعب عبارةً واحدة. للعب كل جزء وحده، ضع بين الأجزاء العلامة «;». الصفوف المطلوب مراجعتها: { $rows }.
doubt-truths = ربما حول برنامج الجداول كلمة مثل «vrai» أو «falsch» إلى TRUE أو FALSE. راجع { $count ->
    [zero] الصفوف
    [one] الصف
    [two] الصفين
    [few] الصفوف
    [many] الصفوف
   *[other] الصفوف
} { $rows }.
doubt-hidden-rows = تم استبعاد { $count ->
    [zero] { $count } صف مخفي
    [one] صف مخفي
    [two] صفين مخفيين
    [few] { $count } صفوف مخفية
    [many] { $count } صفاً مخفياً
   *[other] { $count } صف مخفي
}: { $rows }.
doubt-hidden-columns = تم استبعاد { $count ->
    [zero] { $count } عمود مخفي
    [one] عمود مخفي
    [two] عمودين مخفيين
    [few] { $count } أعمدة مخفية
    [many] { $count } عموداً مخفياً
   *[other] { $count } عمود مخفي
}.
doubt-hidden-sheets = تم استبعاد { $count ->
    [zero] { $count } ورقة مخفية
    [one] ورقة مخفية
    [two] ورقتين مخفيتين
    [few] { $count } أوراق مخفية
    [many] { $count } ورقة مخفية
   *[other] { $count } ورقة مخفية
}.
taken-whole-lines = تمت قراءة كل سطر عبارة واحدة.
taken-separator = تم تقسيم الأسطر عند «{ $sign }».
taken-every-cell = تمت قراءة كل عنصر على أنه كلمة.
taken-title = تم اعتبار «{ $text }» عنوان القائمة.
taken-header = تم اعتبار «{ $text }» رؤوس أعمدة.
taken-listed = تم اعتبار «{ $text }» جزءاً من القائمة.
taken-words = الكلمات مأخوذة من العمود «{ $column }».
taken-clues = التلميحات مأخوذة من العمود «{ $column }».
taken-tabs = تم تقسيم الأسطر عند علامات الجدولة.
taken-spaces = تم تقسيم الأسطر عند المسافات.
taken-after-word = تم تقسيم كل سطر حيث يبدو أن كلمته تنتهي.
taken-rows = تمت قراءة كل صف عنصراً واحداً.
taken-two-lines = تلميح كل كلمة مأخوذ من السطر الذي تحتها.
taken-columns = تمت قراءة كل عمود على أنه قائمة كلمات.
taken-side-by-side = تمت قراءة الأعمدة على أنها جداول متجاورة.
offer-whole-lines = قراءة كل سطر عبارة واحدة
offer-separator = تقسيم الأسطر عند «{ $sign }»
offer-tabs = تقسيم الأسطر عند علامات الجدولة
offer-spaces = تقسيم الأسطر عند المسافات
offer-after-word = تقسيم كل سطر بعد كلمته
offer-rows = قراءة كل صف عنصراً واحداً
offer-two-lines = أخذ كل تلميح من السطر التالي
offer-every-cell = اعتبار كل عنصر كلمة
offer-columns = اعتبار كل عمود قائمة
offer-side-by-side = قراءة جداول متجاورة
offer-title = جعله العنوان
offer-header = جعله رؤوس الأعمدة
offer-listed = وضعه في القائمة
offer-words = أخذ الكلمات من «{ $column }»
offer-clues = أخذ التلميحات من «{ $column }»

## Learn, for a teacher

column-days = أيام التدريب

## Backups and embedding

backed-up-never = قوائمك ونتائجك في هذا المتصفح فقط، وقد يمسحها. النسخة الاحتياطية تحميها، ويمكن استيرادها من «الإعدادات» في اللعبة.
backed-up-partly = تغيرت قوائمك أو نتائجك منذ آخر نسخة احتياطية صدرتها، في { $date }.
backed-up-promised = قوائمك ونتائجك في هذا المتصفح فقط، وقد وعد بالاحتفاظ بها. النسخة الاحتياطية تبقى حتى بعد هذا الجهاز، ويمكن استيرادها من إعدادات اللعبة.
backup-offered = عرضت نسخة احتياطية من كل عملك للتنزيل في { $date }. لا تعرف هذه الصفحة هل تم حفظها، فابحث عنها في التنزيلات.
backup-offered-earlier = تغيرت قوائمك أو نتائجك منذ عرض نسخة احتياطية للتنزيل، في { $date }.
backup-saved = تم حفظ كل قوائمك ونتائجك في نسخة احتياطية في { $date }.
back-up-now = نسخ احتياطي الآن
work-at-risk = قد يمحو هذا المتصفح قوائمك ونتائجك دون تحذير. احفظ نسخة احتياطية في مكان آمن.
work-unsaved = تعذر حفظ بعض عملك، وسيضيع عند مغادرة هذه الصفحة. النسخة الاحتياطية تحفظه.
file-offer = يستطيع هذا المتصفح تحديث ملف نسخة احتياطية تلقائياً، حتى لا تعتمد قوائمك ونتائجك عليه.
keep-file = الاحتفاظ بملف احتياطي
decline-file = لا، شكراً
stop-file = إيقاف تحديث الملف
resume-file = تحديث الملف الاحتياطي
file-kept = يتم تحديث «{ $file }» ما دامت هذه الصفحة مفتوحة.
file-paused = يحتاج المتصفح إلى إذنك لتحديث «{ $file }» من جديد.
file-failed = تعذرت كتابة «{ $file }». ربما تم نقله، أو امتلأ القرص.
in-frame = داخل صفحة موقع آخر قد يحذف المتصفح قوائمك ونتائجك. في علامة تبويب مستقلة لهذه الصفحة تخزين منفصل وأكثر أماناً، والنسخة الاحتياطية تنقل عملك إليه.
own-tab = فتح في علامة تبويب مستقلة
new-version = إصدار جديد جاهز.
embed-code = كود التضمين
embed-about = الصق هذا في HTML صفحتك أو مقررك، فتعمل اللعبة داخله.
copy-embed-code = نسخ كود التضمين

## A lesson as a file

exports = بلا رابط
one-file = ملف واحد
one-file-about = لمجلد مشترك أو ذاكرة USB. يعمل بلا شبكة.
scorm-package = حزمة SCORM
scorm-package-about = لمنصة Moodle وغيرها من المنصات التعليمية التي تسجل درجة كل تلميذ.
pass-mark = درجة النجاح
file-language = لغة الملفات
scorm-package-without-teams = لمنصة Moodle وغيرها من المنصات التعليمية. تسجل درجة كل تلميذ وحده، لذلك يكون اللعب بلا فرق.
worksheet = ورقة عمل
worksheet-about = أسئلة وألغاز وبطاقات للطباعة.
export-working = جارٍ إنشاء الملف…
export-not-fetched = لم يتم إنشاء الملف، لتعذر تنزيل جزء من اللعبة. تحقق من الاتصال، وأعد تحميل الصفحة وحاول مرة أخرى.
export-too-long = لم يتم إنشاء الملف، لأن الكلمات والتلميحات تتجاوز الحد الأقصى وهو 2 ميغابايت. قسّم القائمة.
export-too-many-words = لم يتم إنشاء الحزمة، لأن المنصة التعليمية لا تستطيع حفظ تقدم التلميذ في أكثر من { $limit ->
    [zero] { $limit } كلمة
    [one] كلمة واحدة
    [two] كلمتين
    [few] { $limit } كلمات
    [many] { $limit } كلمة
   *[other] { $limit } كلمة
}. قسّم القائمة.
export-not-saved = رفض المتصفح حفظ الملف.
export-lacks-coach = الملف بلا المدرب، فقد تعذر تنزيله. لتضمينه، أنشئ الملف مرة أخرى عند توفر الاتصال.
export-lacks-descriptions = الملف لا يصف صوره لقارئات الشاشة، فقد تعذر تنزيل الأوصاف. لتضمينها، أنشئ الملف مرة أخرى عند توفر الاتصال.
export-needs-script = هذه لعبة كلمات لا تعمل في المعاينة. احفظ الملف، ثم افتحه في متصفح مع تشغيل JavaScript.
export-play-online = اللعب على الإنترنت بدلاً من ذلك

## A lesson on paper

worksheet-of = ورقة عمل «{ $list }»
worksheet-questions = الأسئلة
worksheet-bank = بنك الكلمات
worksheet-answers = الإجابات
worksheet-cards = بطاقات الكلمات
print = طباعة
worksheet-settings = تغيير الدرس
worksheet-cut-short = تتم طباعة أول { $limit ->
    [zero] { $limit } كلمة
    [one] كلمة واحدة
    [two] كلمتين
    [few] { $limit } كلمات
    [many] { $limit } كلمة
   *[other] { $limit } كلمة
} فقط.
worksheet-no-code = هذا الدرس أطول من أن يسعه رمز QR، لذلك تخلو منه ورقة العمل.
worksheet-name = الاسم:
worksheet-task = اكتب كل كلمة في مربعاتها.
worksheet-scan = امسح الرمز لتلعب
look-cover = انظر، غطِّ، اكتب، تحقّق
look-cover-task = انظر إلى الكلمة وانطقها. غطِّها واكتبها، ثم تحقّق.
word-search = البحث عن الكلمات
word-search-task = جد كل كلمة. الكلمات أفقية أو رأسية أو مائلة، وليست معكوسة.
word-search-left-out = استُبعدت لأنه لا يمكن وضعها في الشبكة مرة واحدة فقط: { $words }.
crossword = كلمات متقاطعة
crossword-task = حلّ التلميحات، واكتب حرفاً واحداً في كل مربع.
crossword-task-bare = ضع كل كلمة في الشبكة. عُدّ حروفها أولاً.
crossword-left-out = استُبعدت لتعذّر وصلها بالكلمات الأخرى: { $words }.
across = أفقي
down = رأسي
dictation-script = نص الإملاء
dictation-task = اقرأ كل سطر بصوت عالٍ، واترك وقتاً لكتابة الكلمة.

## Fitting a lesson to a class

preset-legend = كيف يلعب التلاميذ
preset-practice = تدريب
preset-practice-about = يلعب كل تلميذ لعبة تخمين الحروف وحده، مع التلميحات.
preset-test = اختبار
preset-test-about = تُكتب كل كلمة مرة واحدة من تلميحها. يجب أن يكون الإملاء صحيحاً تماماً.
preset-class-game = لعبة للفصل
preset-class-game-about = لعبة «جماعية» على شاشة واحدة: تلعب الفرق بالتناوب، أو تكتب معاً.
team-count = عدد الفرق
team-count-ask = السؤال عند البدء
word-count = عدد الكلمات
all-words = الكل ({ $count })
order = الترتيب
order-shuffled = عشوائي
order-listed = كما في القائمة
accents = علامات الحروف
accents-usual = كالمعتاد
accents-strict = يجب أن تكون صحيحة
accents-loose = لا تهم
letter-case = شكل الحروف
letter-case-upper = حروف كبيرة
letter-case-written = كما كتبت
given-legend = ما يظهر من البداية
give-first = الحرف الأول
give-vowels = حروف العلة
give-article = أداة التعريف (le, el, der)
speak-each-word = نطق كل كلمة، كما في الإملاء
tools-legend = يمكن للتلاميذ استخدام
no-voice-here = ليس في هذا الجهاز صوت لهذه اللغة ({ $language }).
voices-differ = الجهاز الذي ليس فيه صوت للغة يعرض التلميح المكتوب بدلاً منه.
test-without-clues = كلمات بلا تلميح: { $count }. تُنطق بصوت مسموع. الجهاز الذي لا صوت له يعرض الكلمة أولًا، وتذكر النتيجة ذلك.
shared-clues = الكلمات: { $words }. الأسئلة: { $questions }. الكلمات التي لها التلميح نفسه سؤال واحد، وأيٌّ منها صحيح. ليُسأل عن كل كلمة، اجعل لها تلميحًا خاصًا.
long-link = في هذا الرابط { $length ->
    [zero] { $length } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $length } أحرف
    [many] { $length } حرفاً
   *[other] { $length } حرف
}. يرفض Google Classroom وغيره ما يزيد على 2,000، وهو أطول من أن يسعه رمز QR. استخدم بدلاً منه «ملف واحد» أدناه.
results-can-be-forged = يستطيع التلميذ تزوير نتيجة إن أصر، فاستخدم النتائج للتدريب لا للامتحانات.

## Finding, duplicating and combining lists

search-lists = البحث في القوائم
searching-words = جارٍ البحث في الكلمات…
lists-found = تم العثور على { $count ->
    [zero] { $count } قائمة
    [one] قائمة واحدة
    [two] قائمتين
    [few] { $count } قوائم
    [many] { $count } قائمة
   *[other] { $count } قائمة
}
list-has-word = فيها «{ $word }»
more-for-list = المزيد
duplicate = إنشاء نسخة
combine = دمج
combine-about = حدد القوائم التي تريد جمعها في قائمة جديدة. ستبقى كما هي.
combine-lists = دمج { $count ->
    [zero] { $count } قائمة
    [one] قائمة واحدة
    [two] قائمتين
    [few] { $count } قوائم
    [many] { $count } قائمة
   *[other] { $count } قائمة
}
too-few-to-combine = حدد قائمتين أو أكثر للدمج.
languages-differ = لغة «{ $list }» هي { $language }، ولغة «{ $other }» هي { $otherlanguage }. لا يمكن دمج إلا قوائم بلغة واحدة.

## Classes: groups of pupils

class = الفصل
classes = الفصول
all-classes = الكل
no-class = بلا فصل
file-under = تصنيف ضمن
add-class = إضافة فصل
edit-class = تعديل الفصل
save-class = حفظ الفصل
class-name = اسم الفصل
classes-about = صنّف القائمة ضمن فصل من «المزيد» فيها. كل فصل يتذكر فرقه وخياراته، وتبين «النتائج» من لم يسلّم.
register = كشف الأسماء (اختياري)
register-example =
    مريم أحمد
    يوسف خالد الحسن
register-about = اكتب اسماً في كل سطر، أو الصق أعمدة من جدول بيانات. يبقى كشف الأسماء على هذا الجهاز وفي نسخك الاحتياطية، ولا يدخل في أي رابط.
role-name = الاسم
role-family-name = اسم العائلة
offer-pupil-a-cell = قراءة كل خلية على أنها تلميذ
offer-pupil-a-line = قراءة كل سطر على أنه تلميذ واحد
remove-register-row = إزالة الصف { $row }
restore-register-row = استعادة الصف { $row }
register-size = { $count ->
    [zero] { $count } تلميذ
    [one] تلميذ واحد
    [two] تلميذان
    [few] { $count } تلاميذ
    [many] { $count } تلميذاً
   *[other] { $count } تلميذ
}
register-repeats = { $count ->
    [zero] هذه الأسماء مكررة، ويحسب كل منها
    [one] هذا الاسم مكرر، ويحسب
    [two] هذان الاسمان مكرران، ويحسب كل منهما
    [few] هذه الأسماء مكررة، ويحسب كل منها
    [many] هذه الأسماء مكررة، ويحسب كل منها
   *[other] هذه الأسماء مكررة، ويحسب كل منها
} مرة واحدة: { $names }. إن اشترك تلميذان في اسم، فأضف ما يميز بينهما.
remembered-for-class = هذه الخيارات محفوظة للفصل «{ $class }».
class-unsaved = غير محفوظ: مساحة التخزين محظورة أو ممتلئة.
class-missing = لم يعد هذا الفصل موجوداً.
class-draft = فصل لم يتم حفظه بعد.
class-deleted = تم حذف «{ $class }». قوائمه ما زالت هنا.
class-takes-paper-marks = تُحذف معه درجات اختباراته الورقية.
class-purged = تمت إزالة «{ $class }» وكشف أسمائه من هذا الجهاز.
class-needs-name = اكتب اسماً للفصل.
class-name-taken = هناك فصل آخر بهذا الاسم. اختر اسماً مختلفاً.
class-long-name = الاسم «{ $name }…» أطول من الحد الأقصى وهو 40 حرفاً.
class-too-big = كشف الأسماء يتجاوز الحد الأقصى وهو { $limit ->
    [zero] { $limit } تلميذ
    [one] تلميذ واحد
    [two] تلميذان
    [few] { $limit } تلاميذ
    [many] { $limit } تلميذاً
   *[other] { $limit } تلميذ
}.

## Results: what pupils have handed in

results = النتائج
see-results = عرض النتائج
all-results = كل النتائج
results-of = النتائج: { $list }
results-empty = لا نتائج بعد. شارك قائمة، فيضغط التلاميذ «تسليم» ويرسلون إليك رابطاً. افتحه هنا، أو الصقه أعلاه.
results-not-exams = يتم التحقق من النتائج بإعادة خطواتها، لكن التلميذ يستطيع تزوير نتيجة إن أصر. فهي للتدريب لا للامتحانات. تبقى في هذا المتصفح وفي نسخته الاحتياطية.
results-without-list = قائمة هذا الدرس ليست على هذا الجهاز، لذلك لا تلميحات لكلماته هنا.
pupils-handed-in = { $count ->
    [0] لم يسلّم أحد.
    [zero] سلّم { $count } تلميذ.
    [one] سلّم تلميذ واحد.
    [two] سلّم تلميذان.
    [few] سلّم { $count } تلاميذ.
    [many] سلّم { $count } تلميذاً.
   *[other] سلّم { $count } تلميذ.
}
class-all-in = سلّم الجميع في الفصل «{ $class }».
class-absent = لم يسلّم { $count ->
    [zero] { $count } تلميذ
    [one] تلميذ واحد
    [two] تلميذان
    [few] { $count } تلاميذ
    [many] { $count } تلميذاً
   *[other] { $count } تلميذ
} من الفصل «{ $class }»: { $names }.
not-handed-in = لم يتم التسليم
across-weeks = عبر الأسابيع
export-csv = تصدير CSV
results-file = نتائج { $list }
link-and-details = الرابط والتفاصيل
late = متأخر
other-device = قراءة النتائج على جهاز آخر
key-about = النتائج مختومة ولا يفتحها إلا مفتاحك. افتح هذا الرابط على جهازك الآخر أو امسح رمزه لنقل المفتاح إليه. والمفتاح موجود أيضًا في النسخة الاحتياطية مع قوائمك ونتائجك.
key-warning = كل من يملك هذا الرابط يستطيع قراءة نتائج تلاميذك. لا تعرضه على الفصل.
key-added = يستطيع هذا الجهاز الآن قراءة نتائج تلاميذك.
key-not-saved = لم يُحفظ المفتاح الذي يفتح النتائج، لأن مساحة تخزين المتصفح محظورة أو ممتلئة. أنشئ نسخة احتياطية قبل مغادرة الصفحة، وإلا تعذرت قراءتها.
sealed-result = نتيجة للمعلم
sealed-about = يجب فتح هذا الرابط في المتصفح الذي أعد فيه المعلم الواجب. لم يُسلَّم هنا. انسخه وأرسله إلى المعلم.
sealed-for-teacher = هل أنت المعلم؟ الصقه هناك في «النتائج»، أو اختر هناك «قراءة النتائج على جهاز آخر»، أو استورد نسختك الاحتياطية هنا.

## Adding results

paste-results = الصق روابط أو محادثة أو رسالة بريد
paste-results-example = يضاف كل رابط نتيجة في النص.
add-results = إضافة النتائج
choose-files = اختيار ملفات
drop-results = أو أسقط الملفات على هذه الصفحة.
scan-codes = مسح الرموز
camera-about = وجّه رمز كل نتيجة إلى الكاميرا. لا تُحفظ أي صورة ولا تُرسل.
camera-failed = تعذر استخدام الكاميرا. اسمح بها لهذا الموقع، ويلزم أن يكون عنوانه https، أو الصق الروابط.
results-added = تمت إضافة { $count ->
    [zero] { $count } نتيجة
    [one] نتيجة واحدة
    [two] نتيجتين
    [few] { $count } نتائج
    [many] { $count } نتيجة
   *[other] { $count } نتيجة
}.
results-fuller = تم تحديث { $count ->
    [zero] { $count } نتيجة
    [one] نتيجة واحدة
    [two] نتيجتين
    [few] { $count } نتائج
    [many] { $count } نتيجة
   *[other] { $count } نتيجة
} بما استجد في المحاولة.
results-known = سبقت إضافة { $count ->
    [zero] { $count } نتيجة
    [one] نتيجة واحدة
    [two] نتيجتين
    [few] { $count } نتائج
    [many] { $count } نتيجة
   *[other] { $count } نتيجة
}.
results-not-saved = هذه النتائج غير محفوظة، لأن مساحة تخزين المتصفح محظورة أو ممتلئة. احتفظ بالروابط.
results-renamed = الأسماء المصححة: { $count }.
results-stay-deleted = نتائج سبق أن حذفتها وتبقى محذوفة: { $count }.
bring-back = استعادة
results-refused = تعذر قبول { $count ->
    [zero] { $count } نتيجة
    [one] نتيجة واحدة
    [two] نتيجتين
    [few] { $count } نتائج
    [many] { $count } نتيجة
   *[other] { $count } نتيجة
}، والتفاصيل أدناه.
result-refused = لم يتغير شيء: { $cause }.
result-refused-at = تم الاستبعاد ({ $source }): { $cause }.
result-line = السطر { $line }
result-sender = «{ $sender }»
fault-cut = الرابط ناقص، فاطلبه مرة أخرى أو اطلب الملف
fault-sealed = لا تُقرأ النتيجة إلا في المتصفح الذي أُعد فيه الواجب، أو في متصفح لديه مفتاحه
fault-altered = الرابط تغير أو تلف في الطريق، فاطلبه مرة أخرى
fault-newer = الرابط من إصدار أحدث للعبة، فأعد التحميل للتحديث وجربه مرة أخرى
fault-impossible = في النتيجة خطوات لا تسمح بها القواعد، فقد جرى تعديلها
fault-too-long = الرابط يتجاوز الحد الأقصى وهو 64 كيلوبايت، أو 2 ميغابايت بعد فك الضغط
fault-no-link = لم يتم العثور على رابط نتيجة
fault-lesson-link = هذا رابط درس، لا الرابط الذي يعطيه زر «تسليم»
fault-zipped = هذا ملف zip أو Office، ففك ضغطه أو الصق نصه
fault-too-big = حجمه يتجاوز الحد الأقصى وهو 10 ميغابايت
fault-unreadable = لم يستطع المتصفح قراءة الملف
fault-too-many = الحد الأقصى في المرة الواحدة 1,000 ملف أو 50 ميغابايت أو 2,000 رابط أو 100,000 كلمة، فأضف الباقي على حدة

## Who is who

names-to-match = { $count ->
    [zero] { $count } اسم
    [one] اسم واحد
    [two] اسمان
    [few] { $count } أسماء
    [many] { $count } اسماً
   *[other] { $count } اسم
} للمطابقة مع كشف الأسماء
who-is = لمن الاسم «{ $name }»؟
not-on-register = ليس في أي كشف أسماء
confirm-pupil = تأكيد
pupil-of-class = { $name } ({ $class })
pupil-namesake = { $name } ({ $number })

## The table of results

results-table = النتائج حسب التلميذ والكلمة
words-on-show = الكلمات المعروضة
words-from-to = من { $first } إلى { $last }
column-pupil = الاسم
column-attempt = المحاولة
column-handed-in = وقت التسليم
column-played = تم لعبها
column-size = الكلمات
column-misses = الأخطاء
column-guesses = التخمينات
column-answer = الإجابة
cell-misses = { $count ->
    [zero] بلا أخطاء
    [one] خطأ واحد
    [two] خطآن
    [few] { $count } أخطاء
    [many] { $count } خطأ
   *[other] { $count } خطأ
}
cell-clue = مع التلميح
cell-coach = مع المدرب
cell-seen = عُرضت أولًا
sign-wrong = خاطئة
sign-help = التلميح أو المدرب
pupil-score-later = ثم { $score }
attempt-number = المحاولة { $number }
attempt-handed-in = { $score }. سُلّمت في { $time }.
pupil-given = الحروف المعطاة: { $letters }

## The hardest words

hardest-words = أصعب الكلمات
no-hard-words = لم تصعب أي كلمة على أحد.
hard-not-found = لم يجدها وحده: { $count } من { $pupils }
hard-wrong = أخطأ فيها: { $count } من { $pupils }
reteach = ما يحتاج إلى إعادة تدريس
reteach-by-kind = حسب نوع الخطأ
times-wrong = إجابات خاطئة: { $count }
habit-replaces = «{ $wrote }» بدل «{ $right }»
habit-leaves-out = حذف «{ $letters }»
habit-adds = زيادة «{ $letters }»
habit-singles = حرف مكرر كُتب مرة واحدة
habit-doubles = حرف مفرد كُتب مرتين

## The mark book

mark-book = سجل الدرجات
mark-book-about = الدرجات للمحاولة الأولى: الأخضر من 80% والأصفر من 50%. لا يشمل المجموع ما لم يُسلَّم.
mark-book-empty = لا درجات بعد. حدّد واجباً لهذا الفصل، أو أضف اختباراً ورقياً.
mark-book-needs-register = أضف أسماء التلاميذ إلى هذا الفصل.
mark-book-doubts = بعض درجات «{ $name }» ناقصة حتى تحدّد أصحابها.
mark-book-from = ابتداءً من
total-of = المجموع ({ $activity })
class-average = متوسط الفصل
out-of = الدرجة الكاملة
no-mark = بلا درجة
paper-test = اختبار ورقي
add-paper-test = إضافة اختبار ورقي
paper-test-name = اسم الاختبار
paper-test-about = تُحفظ الدرجات أثناء الكتابة. اترك خانة الغائب فارغة.
paper-test-unsaved = لم تُحفظ: التخزين محظور أو ممتلئ. صدّر سجل الدرجات للاحتفاظ بها.
paper-test-bad-mark = لم تُحفظ: الدرجة عدد صحيح من 0 إلى { $most }.
paper-test-bad-size = لم تُحفظ: الدرجة الكاملة عدد صحيح من { $least } إلى { $most }.
reports = أوراق لأولياء الأمور
report-latest = يظهر آخر { $shown } من { $all }. المجموع يشملها كلها.
report-mistakes = أخطاء متكررة
report-words = كلمات للتدرّب عليها

## Deleting results

delete-results = حذف هذه النتائج
delete-assignment = حذف هذا الواجب
assignment-deleted = حُذف الواجب «{ $name }».
delete-attempt = حذف المحاولة { $number }
results-deleted = تم حذف { $count ->
    [zero] { $count } نتيجة
    [one] نتيجة واحدة
    [two] نتيجتين
    [few] { $count } نتائج
    [many] { $count } نتيجة
   *[other] { $count } نتيجة
} من «{ $list }».
deleted-results = النتائج المحذوفة، تبقى 30 يوماً
purge-results-warning = هذا يمحو كل النتائج المحذوفة، ولا يمكن التراجع عنه.
purge-results = محوها

### Pictures. The build serves these apart, when a picture is first shown.

picture-descriptions =
    🐕 حيوان أليف ينبح ويهز ذيله
    🐈 حيوان أليف يموء ويخرخر
    🐎 حيوان يصهل ويركبه الفارس
    🐄 حيوان في المزرعة يخور ويعطينا الحليب
    🐖 حيوان وردي في المزرعة أنفه مسطح
    🐑 حيوان في المزرعة يغطيه الصوف
    🐐 حيوان في المزرعة له قرنان ولحية صغيرة
    🐇 حيوان يقفز وله أذنان طويلتان
    🐁 حيوان صغير جداً ذيله طويل رفيع ويحب الجبن
    🐹 حيوان أليف صغير يملأ خديه بالطعام
    🐿️ متسلق كثيف الذيل يمسك بندقة
    🦔 حيوان صغير له أشواك ويتكور
    🦇 يطير في الليل وينام مقلوباً
    🦊 حيوان أحمر ماكر أذناه مدببتان
    🐺 حيوان بري رمادي يعوي ويعيش في قطيع
    🐻 حيوان بني ضخم كثيف الفرو يحب العسل
    🦌 حيوان رشيق خجول له قرون
    🐗 حيوان في الغابة خشن الشعر له خطم ونابان
    🐒 متسلق أشجار مرح له ذيل طويل
    🦍 أضخم القردة، يضرب صدره بيديه
    🦁 ملك الغابة، يزأر وله لبدة ذهبية
    🐅 مفترس برتقالي كبير بخطوط سوداء
    🐆 مفترس أصفر سريع ببقع سوداء
    🦓 حيوان أفريقي مخطط بالأبيض والأسود
    🦒 الحيوان صاحب أطول رقبة
    🐘 حيوان رمادي ضخم له خرطوم
    🦏 حيوان رمادي ثقيل على أنفه نتوء حاد
    🦛 حيوان أفريقي ضخم واسع الفم يقضي يومه في الماء
    🐪 حيوان في الصحراء له سنام
    🦙 حيوان من جبال الأنديز له صوف ورقبة طويلة
    🐼 حيوان أبيض وأسود يأكل الخيزران
    🐨 متسلق أشجار أسترالي رمادي كثير النوم
    🦘 حيوان يقفز وله جيب في بطنه
    🐸 حيوان أخضر يقفز وينق في البركة
    🐊 زاحف طويل في النهر له فكان قويان
    🐢 زاحف بطيء يحمل درعه على ظهره
    🦎 زاحف صغير سريع له أربع أرجل
    🐍 زاحف طويل بلا أرجل له فحيح
    🐦 صغير له ريش، يغرد ويبني عشاً
    🐔 تنقر الحب في المزرعة وتبيض
    🐓 يصيح في المزرعة عند الفجر
    🐤 أصفر ناعم خرج للتو من البيضة
    🦃 طائر مزرعة كبير ذيله كالمروحة وتحت منقاره زائدة حمراء
    🦆 تسبح في البركة ولها منقار عريض
    🦢 بيضاء تنساب على البحيرة بعنق طويل مقوس
    🕊️ بيضاء لها هديل، وهي رمز السلام
    🦅 جارح كبير يحلق عالياً بمنقار معقوف
    🦉 لها عينان كبيرتان مستديرتان وتسهر الليل
    🦜 ريشه زاهي الألوان ويقلد كلامك
    🦚 ينشر ذيلاً ضخماً أزرق وأخضر
    🐧 سباح أبيض وأسود يتمايل على الجليد
    🦋 حشرة لها أجنحة كبيرة ملونة
    🐛 طويلة لينة تأكل الأوراق وستنمو لها أجنحة
    🐜 حشرة صغيرة نشيطة تسير في طابور
    🐝 حشرة مخططة تطن وتزور الأزهار
    🐞 حشرة حمراء مستديرة بنقاط سوداء
    🦗 حشرة تقفز ولها صرير في الليل
    🦟 حشرة نحيلة تطن ولسعتها تسبب الحكة
    🕷️ له ثماني أرجل وينسج شبكة
    🦂 له كماشتان وإبرة في ذيله المعقوف
    🐌 بطيء لزج يحمل قوقعة على ظهره
    🐟 تسبح بالزعانف وتتنفس بالخياشيم
    🐋 أكبر حيوان في المحيط
    🐬 سباح ذكي مرح يقفز ويصفر
    🦈 مفترس في البحر له زعنفة مدببة وأسنان حادة
    🐙 سباح لين له ثماني أذرع
    🦑 سباح طويل لين له عشر أذرع
    🦀 له كماشتان ويمشي إلى الجانب
    🦞 كائن بحري أحمر طويل له كماشتان كبيرتان
    🦐 سباح وردي صغير مقوس له شوارب طويلة
    🐚 بيت حلزوني صلب فارغ تجده على الشاطئ
    🌊 ماء يرتفع ويلتف ثم يتكسر
    🏝️ أرض يحيط بها الماء من كل جانب
    ⚓ خطاف ثقيل يثبت السفينة في مكانها
    🌳 نبات طويل له جذع وأغصان
    🌴 نبات طويل في أعلاه سعف
    🍁 تنمو على الغصن وتسقط في الخريف
    🌼 جزء النبات الذي له بتلات
    🌹 زهرة حمراء عطرة لها أشواك
    🌷 زهرة ربيعية كالكأس تنمو من بصلة
    🌻 زهرة صفراء طويلة جداً مليئة بالبذور
    💐 أزهار مربوطة معاً تقدم هدية
    🌵 نبات شائك في الأماكن الجافة
    🍄 ساق فوقها قبعة منقطة تنمو في الغابة
    ⛰️ قمة صخرية عالية جداً
    🌋 جبل يقذف الحمم
    🏜️ أرض رملية حارة جافة
    🔥 لهب برتقالي حار
    💧 نقطة صغيرة من الماء
    ☀️ تضيء السماء طوال النهار
    🌙 يضيء في الليل، بدراً مرة وهلالاً مرة
    ⭐ تلمع في الليل ونرسمها بخمسة رؤوس
    ☄️ كتلة جليد لها ذيل مضيء بعيداً في الفضاء
    ☁️ بيضاء كالقطن تسبح في السماء
    🌧️ ماء ينزل من السماء
    ⚡ وميض متعرج في العاصفة
    🌈 سبعة ألوان منحنية في السماء
    🌪️ قمع من الهواء يدور بسرعة
    ❄️ بلورة صغيرة بست أذرع تسقط في الشتاء
    ☃️ تمثال أبيض بارد أنفه جزرة
    🌡️ يقيس الحرارة والبرودة
    🚀 ينطلق إلى الفضاء
    🛰️ آلة تدور حول الأرض
    🍎 فاكهة حمراء مستديرة مقرمشة
    🍐 فاكهة خضراء ضيقة من أعلى وعريضة من أسفل
    🍌 فاكهة صفراء طويلة مقوسة
    🍋 فاكهة صفراء حامضة
    🍊 من الحمضيات، صغير حلو سهل التقشير
    🍇 حبات بنفسجية صغيرة في عنقود
    🍓 فاكهة حمراء بذورها على سطحها
    🍒 حبتان حمراوان صغيرتان بنواة، على عودين متصلين
    🍉 فاكهة خضراء ضخمة داخلها أحمر ببذور سوداء
    🍈 فاكهة كبيرة مستديرة خضراء فاتحة قشرتها كالشبكة
    🍍 فاكهة استوائية شائكة لها تاج من الأوراق
    🥭 فاكهة استوائية كثيرة العصير نواتها كبيرة مسطحة
    🥝 فاكهة بنية لها زغب وداخلها أخضر
    🥥 ثمرة بنية صلبة عليها ألياف وداخلها أبيض
    🥑 ثمرة خضراء كالزبدة نواتها كبيرة مستديرة
    🍅 ثمرة حمراء لينة يصنع منها الكاتشب
    🥔 من الخضار، بنية تنمو تحت الأرض ونقليها أو نهرسها
    🥕 خضار برتقالي طويل يحبه الأرنب
    🌽 صفوف من الحبوب الصفراء على كوز
    🥒 خضار أخضر طويل منعش للسلطة
    🥦 خضار أخضر يشبه شجرة صغيرة
    🥜 من المكسرات، ينمو تحت الأرض وفي قشرته حبتان
    🌰 ثمرة بنية لامعة نشويها في الشتاء
    🍞 رغيف من الفرن يقطع إلى شرائح
    🥐 معجنات فرنسية هشة على شكل هلال
    🧀 قطعة صفراء فيها ثقوب تصنع من الحليب
    🥚 تضعها الدجاجة
    🥛 شراب أبيض من البقرة
    🥩 شريحة حمراء نيئة من عند الجزار
    🍚 حبوب بيضاء صغيرة في وعاء
    🍝 خيوط طويلة رفيعة من المعكرونة
    🍕 عجينة إيطالية مسطحة عليها جبن وطماطم
    🍔 قرص لحم مشوي في خبزة مستديرة
    🥪 شريحتا خبز بينهما حشوة
    🥗 طبق من الأوراق والخضار الطازجة
    🧂 حبيبات بيضاء نرشها على الطعام
    🎂 حلوى عيد الميلاد وعليها شموع
    🥧 عجينة مستديرة مخبوزة بحشوة
    🍪 قرص صغير حلو مقرمش من الفرن
    🍩 حلقة حلوة مقلية مغطاة بالسكر
    🍦 حلوى باردة في مخروط
    🍫 لوح بني حلو من الكاكاو
    🍬 قطعة من السكر في غلاف ملفوف الطرفين
    🍭 قرص ملون من السكر على عود
    👁️ ترى بها
    👂 تسمع بها
    👃 تشم به
    👄 تأكل وتتكلم به
    👅 تتذوق وتلعق به
    🦷 صلبة بيضاء وتعض بها
    ✋ فيها أربع أصابع وإبهام
    🦵 طرف طويل فيه ركبة
    🦶 لها كعب وخمس أصابع
    🦴 قطعة بيضاء صلبة من هيكل الجسم
    🧠 تفكر به
    ❤️ ينبض في صدرك، وهو رمز الحب
    👶 طفل صغير لا يمشي ولا يتكلم بعد
    👦 طفل سيكبر ويصير رجلاً
    👧 طفلة ستكبر وتصير امرأة
    👕 لباس قطني بكمين قصيرين
    👖 بنطال أزرق من قماش متين
    👗 ثوب للبنات من قطعة واحدة
    🧥 تلبسه فوق ثيابك لتخرج في البرد
    🧣 قطعة صوف طويلة تلفها حول رقبتك
    🧤 زوج يدفئ أصابع يديك
    🧦 لباس ناعم للقدم
    👞 له نعل ورباط
    👒 لها حافة وتظلل رأسك
    🧢 غطاء رأس لين له حافة من الأمام
    👔 شريط من القماش يعقد تحت الياقة
    👓 عدستان في إطار تساعدانك على الرؤية
    💍 حلقة من الذهب للإصبع
    ⌚ تخبرك بالوقت وهي على معصمك
    👜 لها مقبضان وتحمل فيها المرأة المفاتيح والنقود
    ☂️ تفتحها فوق رأسك كي لا تبتل
    🚪 تفتحه لتدخل الغرفة
    🔑 تديره في القفل
    🛏️ تنام عليه
    🚿 يرش الماء لتغتسل تحته
    🛁 تملؤه بالماء الدافئ وتستلقي فيه
    🚽 مقعد في الحمام له صندوق ماء
    🧽 قطعة لينة مليئة بالثقوب لغسل الأطباق
    🧹 تجمع بها الغبار من الأرض
    🧺 وعاء من القش له مقبض
    🥄 تأكل بها الحساء
    🕯️ عود له فتيل يضيء ويذوب
    💡 زجاجة تضيء بالكهرباء
    🔦 تحمله لينير طريقك في الظلام
    🔋 تخزن الطاقة للعبتك
    ⏰ يرن ليوقظك
    ☎️ يرن حين يتصل بك أحد
    📺 شاشة لمشاهدة البرامج
    📷 تلتقط بها الصور
    🔨 أداة لدق المسامير
    🔧 أداة لشد الصواميل والبراغي
    🧵 رفيع ملفوف على بكرة ويدخل في الإبرة
    ✉️ غلاف من الورق توضع فيه الرسالة
    📦 صندوق مغلق يصل بالبريد
    📰 صفحات كبيرة مطبوعة فيها أخبار اليوم
    🎒 تحمل فيها كتبك على ظهرك
    📖 له صفحات تقرؤها
    📓 له صفحات فارغة تكتب فيها
    ✏️ تكتب به ويمكنك محو ما كتبت
    🖊️ تكتب به بالحبر
    🖌️ يغمس الرسام شعرها في الألوان
    🖍️ عود من الشمع الملون للرسم
    📏 تقيس بها وترسم خطوطاً مستقيمة
    ✂️ نصلان لقطع الورق
    📎 سلك مثني يمسك الأوراق معاً
    📅 يبين الأيام والشهور
    💼 مسطحة لها مقبض ويحملها الموظف إلى المكتب
    🗺️ رسم يبين مواقع الأماكن
    🧭 إبرتها تشير إلى الشمال
    🧮 إطار فيه خرز يتحرك للحساب
    💻 جهاز له شاشة للعمل واللعب
    ⌨️ صفوف من الأزرار للكتابة
    🖨️ آلة تخرج عملك على الورق
    🔬 يجعل الأشياء الدقيقة تبدو كبيرة
    🔭 تنظر به إلى الكواكب
    🧲 يجذب الحديد
    🚗 تركبها العائلة ولها أربع عجلات
    🚌 تنقل ركاباً كثيرين على الطريق من محطة إلى محطة
    🚚 مركبة كبيرة تنقل البضائع
    🚑 تسرع بالمرضى إلى الأطباء
    🚜 مركبة في المزرعة عجلتاها الخلفيتان ضخمتان
    🏍️ لها عجلتان ومحرك صاخب
    🚲 لها عجلتان ودواستان
    🚆 ينقل الناس على سكة حديدية
    ⛵ تدفعه الريح فوق الماء
    🛶 قارب ضيق تحركه بالمجداف
    🚢 مركب ضخم يعبر المحيط
    ✈️ لها جناحان ومحركات وتنقل الناس في السماء
    🚁 تطير بشفرات تدور فوقها
    🧳 تضع فيها ثيابك للرحلة
    🏠 مبنى تعيش فيه العائلة
    🏫 مبنى يتعلم فيه الأطفال
    🏥 مبنى يعمل فيه الأطباء والممرضون
    🏭 مبنى له مداخن وفيه آلات تنتج الأشياء
    🏟️ ساحة للمباريات حولها مدرجات
    🌉 يحمل الطريق فوق الماء
    ⛲ ترش الماء في الحديقة أو الميدان
    ⛺ بيت من القماش في الرحلات
    ⚽ شيء مستدير تركله
    🏀 رياضة فيها تنطيط وتصويب في حلقة عالية
    🏐 رياضة جماعية باليدين فوق شبكة عالية
    ⚾ رياضة أمريكية بمضرب خشبي وقفاز
    🎾 رياضة بمضرب وشبكة وكرة صفراء صغيرة
    🏸 رياضة بمضرب خفيف وشبكة عالية
    🎳 لعبة تسقط فيها عشر قوارير
    🎿 لوحان طويلان لقدميك على الثلج
    🛷 تجلس عليها لتنزل تلة مغطاة بالثلج
    🛹 خشبة على أربع عجلات صغيرة للحركات البارعة
    🏆 جائزة ذهبية لها مقبضان
    🏅 يعلقها الفائز حول عنقه
    🎲 مكعب عليه نقاط يرمى في الألعاب
    🎈 تنفخه في الحفلة وقد ينفجر
    🎁 مفاجأة مغلفة عليها شريط
    🎆 فرقعات وألوان لامعة في سماء الليل
    🎸 تعزف بأصابعك على أوتاره الستة
    🎻 تعزف عليه بقوس وهو تحت ذقنك
    🎹 آلة موسيقية بمفاتيح بيضاء وسوداء
    🎺 آلة نفخ نحاسية لها ثلاثة صمامات
    🎷 آلة ذهبية مقوسة تسمعها في الجاز
    🥁 تقرعها بالعصي
    🔔 يتأرجح ويرن
    🎤 يمسكه المغني ليعلو صوته
    🎧 تضعها على أذنيك لتصغي إلى الموسيقى
    📻 صندوق له هوائي يذيع الأغاني والأخبار
    🤴 ابن الملك
    👸 ابنة الملك
    👑 يضعه الملك أو الملكة على الرأس
    🏰 حصن من الحجر له أبراج يسكنه ملك
    🛡️ يرفعه الفارس ليصد الضربات
    🐉 وحش له حراشف ينفث اللهب
    🦄 حصان سحري في جبينه نتوء مدبب
    🧚 مخلوقة سحرية صغيرة لها جناحان
    👻 شكل أبيض يسكن البيوت المهجورة
    🤖 آلة تتحرك مثل الإنسان
    🤡 يُضحك الناس في السيرك وأنفه أحمر
