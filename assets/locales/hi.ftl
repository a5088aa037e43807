### Hangman in Hindi. Model-translated from en.ftl.

## Why something cannot be played. Each is a clause, which follows a colon.

word-no-letters = इसमें बूझने के लिए कोई अक्षर नहीं है
word-too-long = यह 60 अक्षरों की सीमा से लंबा है
word-no-alphabet = खेल को वर्णमाला चाहिए, पर उसमें { $script ->
        [Orya] ओड़िया लिपि
        [Sinh] सिंहली लिपि
        [Tibt] तिब्बती लिपि
        [Mymr] म्यांमार की लिपि
        [Khmr] खमेर लिपि
        [Ethi] इथियोपियाई लिपि
        [Syrc] सीरियाई लिपि
        [Thaa] थाना लिपि
        [Cher] चेरोकी लिपि
        [Cans] कनाडा की आदिवासी लिपि
        [Mong] मंगोलियाई लिपि
        [Tfng] तिफ़िनाग लिपि
       *[other] इस लिपि
    } (“{ $letter }”) की वर्णमाला नहीं है
word-no-reading = चीनी अक्षरों और कांजी की वर्णमाला नहीं होती, इसलिए “{ $character }” का उच्चारण पिनयिन या काना में चाहिए
pinyin-not-downloaded = इन अक्षरों का पिनयिन डाउनलोड नहीं हो सका।
answer-in-pinyin = चीनी अक्षर, या पिनयिन: ā या a1
reading-of-characters = उच्चारण (पिनयिन या काना)
entry-long-clue = इसका सुराग या नोट 300 अक्षरों की सीमा से लंबा है
list-too-many = सूची में 20,000 की सीमा से ज़्यादा शब्द हैं
list-long-name = नाम 40 अक्षरों की सीमा से लंबा है
list-bad-entry = “{ $word }” नहीं खेला जा सकता: { $cause }
setup-no-words = खेलने के लिए कोई शब्द नहीं है
setup-bad-word = एक शब्द नहीं खेला जा सकता: { $cause }
setup-lives = एक राउंड में 1 से 20 तक मौके होते हैं
setup-boards = एक राउंड में 1 से 16 तक बोर्ड होते हैं
setup-players = एक खेल में 1 से 40 तक खिलाड़ी होते हैं
setup-language = खेल में उस भाषा की वर्णमाला नहीं है
setup-keys = शब्दों में 96 की सीमा से ज़्यादा अलग-अलग अक्षर हैं
setup-unspellable = किसी शब्द में ऐसा अक्षर है जिसका बटन नहीं है
setup-no-randomness = यह सिस्टम रैंडम संख्याएँ नहीं बना सकता

## Picture words

picture-words = चित्र वाले शब्द
clues = सुराग
clues-translation = अनुवाद
clues-both = दोनों
clue-language = सुराग की भाषा
clue-picture = चित्र: { $description }।
clue-picture-undescribed = एक चित्र, जिसका वर्णन नहीं है।
topic-animals = जानवर
topic-birds = पक्षी
topic-bugs = कीड़े-मकोड़े
topic-sea = समुद्र
topic-nature = पेड़-पौधे और प्रकृति
topic-sky = आसमान और मौसम
topic-fruit = फल और सब्ज़ियाँ
topic-food = खाना
topic-body = लोग और शरीर
topic-clothes = कपड़े
topic-home = घर में
topic-school = स्कूल और दफ़्तर
topic-travel = सफ़र और जगहें
topic-play = खेल-कूद
topic-music = संगीत
topic-stories = कहानियाँ

## Why the solver has no answer. Each is a clause, which follows a colon.

solver-error-language = कोच को यह भाषा नहीं आती
solver-error-asset = कोच की फ़ाइल खराब है
solver-error-sight = ऐसा बोर्ड किसी खेल में नहीं बन सकता

## Loading. The build writes these into the pages.

title = हैंगमैन
description = क्लासिक, अनलिमिटेड और पार्टी हैंगमैन, साथ में रोज़ का शब्द और आपकी अपनी शब्द सूचियाँ। न खाता, न विज्ञापन, न ट्रैकर।
skip-to-content = सीधे सामग्री पर जाएँ
loading = खेल लोड हो रहा है…
loading-slow = इसमें काफ़ी देर लग रही है।
needs-script = हैंगमैन के लिए JavaScript चाहिए
needs-script-help = इस पेज के लिए JavaScript चालू करें, फिर इसे रीलोड करें।
load-failed = खेल लोड नहीं हो सका
load-failed-help = इंटरनेट जाँचें। हैंगमैन के लिए ब्राउज़र में WebAssembly भी होना चाहिए।
crashed = कुछ गड़बड़ हो गई
crashed-help = खेल रुक गया है। अपनी पिछली चाल से आगे खेलने के लिए रीलोड करें।
reload = रीलोड करें

## Punctuation

list-separator = ,{ " " }
sentence = { $text }।
labelled = { $label }: { $text }
word-note = ({ $note })
dated = { $name } · { $date }

## Buttons anywhere

ok = ठीक है
cancel = रद्द करें
close = बंद करें
dismiss = बंद करें
try-again = फिर कोशिश करें
undo = वापस लें
start = शुरू करें
share = शेयर करें
link = लिंक
working = काम चल रहा है…
more-options = और विकल्प

## The header

new-game = नया खेल
daily-word = रोज़ का शब्द
word-lists = शब्द सूचियाँ
statistics = आँकड़े
settings = सेटिंग
help = मदद
full-screen = पूरी स्क्रीन
interface-language = ऐप की भाषा
language-failed = वह भाषा डाउनलोड नहीं हो सकी। इंटरनेट जाँचें और उसे फिर से चुनें।

## Names of choices, players and games

rules-classic = क्लासिक
rules-unlimited = अनलिमिटेड
rules-party = पार्टी
about-classic = मौके खत्म होने से पहले शब्द बूझें।
about-unlimited = मौके खत्म नहीं होते, बस अंदाज़े गिने जाते हैं। एक साथ 16 शब्द तक।
about-party = बारी-बारी से खेलें। शब्द पूरा करें और पॉइंट पाएँ।
view-board = बोर्ड
view-dialogs = पेज के डायलॉग
view-native = ब्राउज़र के डायलॉग
picture-gallows = फाँसी का तख्ता
picture-balloons = गुब्बारे
picture-snowman = स्नोमैन
picture-sunset = ढलता सूरज
theme-system = डिवाइस के हिसाब से
theme-light = हल्की: कागज़ पर स्याही
theme-dark = गहरी: ब्लैकबोर्ड पर चॉक
layout-alphabetical = वर्णमाला का क्रम
layout-qwerty = QWERTY
layout-azerty = AZERTY
layout-qwertz = QWERTZ
level-easy = आसान
level-medium = मध्यम
level-hard = कठिन
computer = कंप्यूटर
computer-easy = कंप्यूटर (आसान)
computer-medium = कंप्यूटर (मध्यम)
computer-hard = कंप्यूटर (कठिन)
player-number = खिलाड़ी { $number }
unnamed-list = मेरे शब्द
daily-number = रोज़ का शब्द { $number }
archive-number = पुराना शब्द { $number }
practice-of = चूके शब्द: { $list }
challenge-heading = चुनौती
evil-game = { $game } · चालाक
board-number = बोर्ड { $number }

## The table

game = खेल
letters = अक्षर
words = शब्द
players = खिलाड़ी
standings = किसे कौन-सा स्थान मिला
to-play = की बारी
solved = हल हुआ
missed = चूक
missed-hint = चूक, { $hint }
secret-word = छिपा शब्द
guess-field = अक्षर का अंदाज़ा लगाएँ
repeat = फिर सुनें कि खेल कहाँ तक पहुँचा
progress = { $all } में से { $done }
lives-count = { $count ->
    [one] { $count } मौका
   *[other] { $count } मौके
}
guesses-noun = { $count ->
    [one] अंदाज़ा
   *[other] अंदाज़े
}
boards-solved = { $all } में से { $solved } हल
picture-stage = { $picture }: खोए मौके, { $lives } में से { $misses }
picture-won = { $picture }: खुशी भरा अंत
key-hit = { $letter }, शब्द में है
key-miss = { $letter }, शब्द में नहीं है
key-miss-hint = { $letter }, शब्द में नहीं है, { $hint }

## Tools

solve = हल करें
clue = सुराग
coach = कोच
give-up = हार मानें
skip = छोड़ें
reveal = दिखाएँ
end-game = खत्म करें
next-word = अगला शब्द
play-again = फिर खेलें
play-on = आगे खेलें
play-today = आज का शब्द खेलें
recap = सार
lesson-recap = पाठ का सार
review = समीक्षा
dodges = कैसे दिया चकमा
keep-list = यह सूची रखें
say-it = बोलकर सुनाएँ
continue-in = आगे इसमें खेलें:
next-in = अगला खेल इसमें:
next-daily = अगला शब्द { $time } में
whole-word = पूरा शब्द
solve-cost = यह एक अंदाज़ा गिना जाएगा। शब्द गलत हुआ तो एक चूक होगी।
guess = अंदाज़ा लगाएँ

## Announcements

blank = खाली
space = स्पेस
hyphen = हाइफ़न
apostrophe = अपॉस्ट्रफ़ी
round-letters = { $count ->
    [one] { $count } अक्षर।
   *[other] { $count } अक्षर।
}
round-words = { $count ->
    [one] { $count } शब्द।
   *[other] { $count } शब्द।
}
guesses-so-far = { $count ->
    [one] अब तक { $count } अंदाज़ा।
   *[other] अब तक { $count } अंदाज़े।
}
guesses-made = { $count ->
    [one] { $count } अंदाज़ा।
   *[other] { $count } अंदाज़े।
}
lives-left = { $count ->
    [one] { $count } मौका बाकी।
   *[other] { $count } मौके बाकी।
}
turn = { $player }, आपकी बारी।
score = { $player } { $score }
scores = स्कोर: { $scores }।
no-misses = कोई चूक नहीं।
misses = चूक: { $guesses }।
miss-with-hint = { $guess } ({ $hint })
hint-closer = { $letter } की तरफ़
hint-both-sides = दोनों तरफ़
played-hit = { $guess }, { $count } जगह मिला।
played-word = { $guess }, खुले अक्षर: { $count }।
played-miss = { $guess }, शब्द में नहीं है।
played-miss-hint = { $guess }, शब्द में नहीं है, { $hint }।
played-miss-all = { $guess }, किसी शब्द में नहीं है।
played-wrong-word = { $guess }, यह सही शब्द नहीं है।
board-hit = { $count } जगह मिला; { $mask }।
board-solved = { $count } जगह मिला; हल हुआ, { $word }।
board-miss = नहीं मिला।
board-miss-hint = नहीं मिला; { $hint }।
clue-is = सुराग: { $clue }
undone = वापस ले लिया।
fetching = शब्द आ रहे हैं…
thinking = कोच को सोचने दें…
computers-turn = ज़रा रुकें, कंप्यूटर की बारी है।
advice-by-words = { $count ->
    [1] { $letter } आज़माएँ। मुझे एक ही शब्द पता है जो यहाँ बैठता है, और उसमें { $letter } है।
   *[other] { $letter } आज़माएँ। यहाँ बैठने वाले { $count } शब्दों में से { $chance }% में { $letter } है।
}
advice-by-spelling = { $letter } आज़माएँ। मुझे ऐसा कोई शब्द नहीं पता जो यहाँ बैठे। स्पेलिंग के हिसाब से { $letter } की संभावना करीब { $chance }% है।
advice-by-word = { $letter } आज़माएँ। मुझे यह वाक्यांश नहीं पता, इसलिए मैंने एक-एक शब्द देखा: { $letter } की संभावना करीब { $chance }% है।
refused-not-a-letter = यह अंदाज़ा नहीं चलेगा: { $first } से { $last } तक का कोई एक अक्षर लिखें।
refused-already-guessed = { $letter } का अंदाज़ा पहले ही लग चुका है।
refused-foreign-word = यह शब्द नहीं चलेगा: इसका एक अक्षर बटनों में नहीं है।
refused-wrong-length = यह शब्द नहीं चलेगा: इसमें अक्षर कम या ज़्यादा हैं।
refused-already-tried = आपने यह शब्द पहले ही आज़मा लिया है।
refused-round-over = यह राउंड खत्म हो चुका है।
no-guesses = आपने कोई अंदाज़ा नहीं लगाया, इसलिए राउंड अभी जारी है।

## Results

result-won = आपकी जीत हुई!
result-lost = मौके खत्म: इस बार हार हुई।
result-round-won = यह राउंड { $player } के नाम!
result-computer-won = कंप्यूटर ने बूझ लिया।
result-stumped = आपने कंप्यूटर को छका दिया!
result-revealed = शब्द दिखा दिया गया।
result-gave-up = { $count ->
    [one] आपने { $count } अंदाज़े के बाद हार मान ली।
   *[other] आपने { $count } अंदाज़ों के बाद हार मान ली।
}
result-solved = { $word }: { $guesses ->
    [one] { $guesses } अंदाज़े
   *[other] { $guesses } अंदाज़ों
} में, { $misses ->
    [one] { $misses } चूक
   *[other] { $misses } चूकों
} के साथ।
result-all-solved = { $count ->
    [one] सभी शब्द { $count } अंदाज़े में हल हुए।
   *[other] सभी शब्द { $count } अंदाज़ों में हल हुए।
}
result-answer = { $count ->
    [one] शब्द था: { $words }।
   *[other] शब्द थे: { $words }।
}
result-clue-used = सुराग लिया।
result-no-clue = सुराग नहीं लिया।
result-coach-used = कोच की मदद ली।
result-champion = { $points ->
    [one] खेल खत्म: { $points } पॉइंट के साथ { $player } की जीत!
   *[other] खेल खत्म: { $points } पॉइंट के साथ { $player } की जीत!
}
result-tie = { $points ->
    [one] खेल खत्म: { $count } खिलाड़ी { $points } पॉइंट के साथ बराबरी पर।
   *[other] खेल खत्म: { $count } खिलाड़ी { $points } पॉइंट के साथ बराबरी पर।
}
share-solved = हैंगमैन, रोज़ का शब्द { $number }: हल हुआ। बचे मौके: 5 में से { $lives }।
share-unsolved = हैंगमैन, रोज़ का शब्द { $number }: हल नहीं हुआ।
share-streak = लगातार { $count } दिन जीत।
share-archive = पुरानी पहेलियों से।
practise = चूके शब्दों का अभ्यास करें

## Reviews

board = बोर्ड
verdict-skill = हुनर
verdict-luck = किस्मत
verdict-bad-luck = बदकिस्मती
verdict-long-shot = तुक्का
review-summary = सूझ-बूझ वाले अंदाज़े: { $all } में से { $sound }। किस्मत से { $lucky ->
    [one] { $lucky } सही निकला
   *[other] { $lucky } सही निकले
} और बदकिस्मती से { $unlucky ->
    [one] { $unlucky } चूक हुई
   *[other] { $unlucky } चूकें हुईं
}।
review-hit = { $guess } की संभावना { $chance }% थी, और यह सही निकला।
review-missed = { $guess } की संभावना { $chance }% थी, और यह गलत निकला।
review-none-fitted = कोच को यहाँ बैठने वाला कोई शब्द पता नहीं था, इसलिए वह आम स्पेलिंग के हिसाब से चला।
review-words = सॉल्वर के शब्द जो यहाँ बैठते हैं: पहले { $before }, बाद में { $after }।
review-agrees = कोच भी यही चुनता।
review-would-play = कोच { $letter } चुनता ({ $chance }%)।
dodge-summary = शुरू में इसके पास चुनने के लिए { $words ->
    [one] { $words } शब्द था
   *[other] { $words } शब्द थे
}, और इसने { $times ->
    [one] { $times } बार
   *[other] { $times } बार
} चकमा दिया।
dodge-dropped = आपसे चूक कराने के लिए इसने “{ $word }” छोड़ दिया। बचे शब्द: { $before } में से { $after }।
dodge-kept = इसके पास बचे शब्द: { $before } में से { $after }।
dodge-cornered = यह घिर गया: बस एक शब्द बचा था।

## Dialogs. Programs read the English ones, so their spaces and line breaks must stay as they are.

your-answer = आपका जवाब
talk-welcome-classic =
    हैंगमैन में आपका स्वागत है!
    एक-एक अक्षर करके छिपा शब्द बूझें।
talk-secret-word = छिपा शब्द: { $mask }
talk-letters-guessed = आज़माए गए अक्षर: { $letters }
talk-next-guess =
    बचे मौके: { $lives }
    अगला अंदाज़ा:
talk-yes = सही!
talk-nope = नहीं!
talk-hint = इशारा: { $hint }।
talk-you-win = बधाई हो! आपकी जीत हुई!
talk-you-lose = अरे, इस बार हार हुई। शब्द था: { $word }
talk-welcome-unlimited = अनलिमिटेड हैंगमैन में आपका स्वागत है! कम से कम अंदाज़ों में बूझें।
talk-how-many-boards = एक साथ कितने बोर्ड पर खेलना है? (1 से 16)
talk-bad-boards = यह 1 से 16 तक की पूर्ण संख्या नहीं है।
talk-board = { $number }. { $mask }
talk-board-remark = { $number }. { $mask }   ({ $remark })
talk-found = { $count } जगह मिला
talk-found-solved = { $count } जगह मिला, हल हुआ
talk-none = नहीं मिला
talk-guessed = अंदाज़े: { $letters }
talk-guess-a-letter = अक्षर का अंदाज़ा लगाएँ:
talk-uncovered = { $count ->
    [one] सही! { $guess } से { $count } अक्षर खुला।
   *[other] सही! { $guess } से { $count } अक्षर खुले।
}
talk-not-in-word = { $boards ->
    [1] { $guess } शब्द में नहीं है।
   *[other] { $guess } किसी शब्द में नहीं है।
}
talk-congratulations = { $count ->
    [one] बधाई हो! आपने { $count } अंदाज़े में बूझ लिया।
   *[other] बधाई हो! आपने { $count } अंदाज़ों में बूझ लिया।
}
talk-welcome-party = पार्टी हैंगमैन में आपका स्वागत है! शब्द पूरा करें और एक पॉइंट पाएँ।
talk-how-many-players = आज कितने खिलाड़ी हैं?{ " " }
talk-too-many-players = ज़्यादा से ज़्यादा 40 खिलाड़ी हो सकते हैं।
talk-name = खिलाड़ी { $number } का नाम लिखें:{ " " }
talk-long-name = नाम में ज़्यादा से ज़्यादा 40 अक्षर हो सकते हैं।
talk-bad-guesses = गलत अंदाज़े: { $guesses }
talk-your-guess = { $player }, आपका अंदाज़ा क्या है?{ " " }
talk-go-again = सही!! { $guess } शब्द में है। फिर से आपकी बारी।
talk-next-turn = नहीं… { $guess } शब्द में नहीं है। अब { $player } की बारी।
talk-wins = { $player } की जीत!!!!
talk-play-again = फिर से खेलना है (हाँ/नहीं)?{ " " }
talk-no = नहीं नही ना न nahi nahin nhi na
talk-score = खिलाड़ी: { $player }{ "\u0009" }{ $score }
talk-farewell = खेल खत्म। जल्दी ही फिर खेलें।

## A new game

rules = नियम
category = श्रेणी
level = स्तर
any = कोई भी
lives = मौके
boards = बोर्ड
view = व्यू
picture = चित्र
language = भाषा
language-in-both = { $own } · { $known }
language-not-found = यहाँ इस नाम की कोई भाषा नहीं है।
search = खोजें
search-in = खोजें: { $label }
hints = चूक के बाद दिशा का इशारा
evil = चालाक: शब्द आपके अंदाज़ों को चकमा देता है
evil-one-board = चालाक शब्द एक ही बोर्ड पर खेला जाता है, क्योंकि सारा चकमा एक ही शब्द का होता है।
clues-shown = सुराग हमेशा दिखाएँ
player-names = खिलाड़ी, हर लाइन में एक
challenge = दोस्त को चुनौती दें
stump = कंप्यूटर को छकाएँ
stump-about = कोई भी शब्द लिखें। कंप्यूटर उसे देख नहीं सकता, और बूझने के लिए उसके पास 6 मौके हैं।
stump-foreign-letter = इस शब्द का एक अक्षर इस भाषा की वर्णमाला में नहीं है। शब्द की भाषा चुनें, या दूसरा शब्द लिखें।
show-word = शब्द दिखाएँ
optional-clue = सुराग (ज़रूरी नहीं)
automatic = अपने-आप
send-link = लिंक से भेजें
cannot-play = यह नहीं खेला जा सकता: { $cause }।
seats-long-name = कोई नाम 40 अक्षरों की सीमा से लंबा है
seats-too-many = खिलाड़ी 40 की सीमा से ज़्यादा हैं

## Other games

continue = जारी रखें
no-other-games = आपका कोई और खेल नहीं है।
finished-games = पूरे हो चुके
remove = हटाएँ
resume = आगे खेलें
open-game = खोलें
game-removed = “{ $game }” को हटा दिया गया।
games-crowded = “जारी रखें” में आपके 40 से ज़्यादा खेल हैं। जिनकी अब ज़रूरत नहीं, उन्हें हटा दें।
see-games = उन्हें देखें
progress-lesson = शब्द { $done }, कुल { $all }।
progress-round = अब तक { $guesses ->
    [one] { $guesses } अंदाज़ा
   *[other] { $guesses } अंदाज़े
}, और { $blanks ->
    [one] { $blanks } अक्षर बाकी है
   *[other] { $blanks } अक्षर बाकी हैं
}।
lesson-not-started = उस शब्द सूची वाला खेल शुरू नहीं हुआ।
lesson-resumed = यह पाठ वहीं से खुला है जहाँ आपने छोड़ा था।
start-afresh = शुरू से खेलें
list-edited = इस पाठ की सूची में बदलाव हुआ है।
use-new-words = नए शब्द लें
list-gone = इस सूची के शब्द खराब हो गए हैं या अब इस ब्राउज़र में नहीं हैं। इसका लिंक या फ़ाइल फिर से खोलें।

## Statistics and the daily word

played = खेले
won = जीते
lost = हारे
streak = सिलसिला
best-streak = सबसे लंबा सिलसिला
by-misses = कितनी चूकों के साथ कितनी जीत
by-guesses = कितने अंदाज़ों में कितनी जीत
or-more = { $number }+
daily-about = हर दिन एक शब्द, सबके लिए वही। 5 मौके, और कोई मदद नहीं।
see-today = आज का नतीजा देखें
finish-earlier = पिछला शब्द पूरा करें
leave-daily = मेरे दूसरे खेल पर लौटें
archive = पुरानी पहेलियाँ
archive-about = पुराने शब्दों से आपकी जीत का सिलसिला नहीं बदलता।
daily-uncounted = जीत के सिलसिले में नहीं गिना जाएगा
daily-too-late = यह शब्द अब आपकी जीत के सिलसिले में नहीं गिना जाएगा। फिर भी इसे खेला जा सकता है।
day-won = जीत
day-lost = हार
day-played = खेल लिया
archive-day = { $number } · { $result }
earlier = इससे पहले
later = इसके बाद

## Settings and data

theme = थीम
layout = बटनों का क्रम
shortcuts = अक्षरों के शॉर्टकट: कहीं भी टाइप करने से अंदाज़ा लगेगा
your-data = आपका डेटा
data-about = सब कुछ इसी ब्राउज़र में रहता है। बैकअप से इसे दूसरे डिवाइस पर ले जाया जा सकता है।
export-backup = बैकअप एक्सपोर्ट करें
import-backup = बैकअप इंपोर्ट करें
reading-backup = बैकअप पढ़ा जा रहा है…
undo-import = पिछला इंपोर्ट वापस लें
redo-import = वापस लिया इंपोर्ट फिर लागू करें
undo-this-import = इंपोर्ट वापस लें
import-dated = बैकअप { $date } को इंपोर्ट हुआ था।
these-go = यह सब हट जाएगा: { $things }।
nothing-goes = कोई नतीजा, सूची, कक्षा या खेल नहीं हटेगा।
these-return = यह सब लौट आएगा: { $things }।
can-be-undone = इसे वापस लिया जा सकता है।
replace-removes = सब कुछ बदलने पर यह सब हट जाएगा: { $things }।
replace-removes-nothing = सब कुछ बदलने पर कोई नतीजा, सूची, कक्षा या खेल नहीं हटेगा।
count-results = { $count ->
    [one] { $count } नतीजा
   *[other] { $count } नतीजे
}
count-lists = { $count ->
    [one] { $count } सूची
   *[other] { $count } सूचियाँ
}
count-classes = { $count ->
    [one] { $count } कक्षा
   *[other] { $count } कक्षाएँ
}
count-games = { $count ->
    [one] { $count } खेल
   *[other] { $count } खेल
}
reset-stats = आँकड़े मिटाएँ
download-damaged = खराब डेटा डाउनलोड करें
backup-file = hangman-backup.json
damaged-file = hangman-damaged.txt
restore-adds = बैकअप से यह सब जुड़ेगा: { $results ->
    [one] { $results } नतीजा
   *[other] { $results } नतीजे
}, { $lists ->
    [one] { $lists } सूची
   *[other] { $lists } सूचियाँ
} और { $games ->
    [one] { $games } खेल
   *[other] { $games } खेल
}। जो यहाँ है, वह सब बना रहेगा।
restore-adds-nothing = बैकअप के सभी नतीजे, सूचियाँ और खेल इस ब्राउज़र में पहले से हैं।
restore-about = “सब कुछ बदलें” से सिर्फ़ वही रहेगा जो बैकअप में है, उसकी सेटिंग समेत। जो भी चुनें, उसे वापस लिया जा सकता है।
restore-add = जो है उसमें जोड़ें
restore-replace = सब कुछ बदलें
restored = बैकअप इंपोर्ट हो गया।
nothing-restored = बैकअप इंपोर्ट हो गया, पर उसमें कुछ नया नहीं था।
restore-undone = इंपोर्ट वापस ले लिया गया।
not-restored = इस ब्राउज़र का स्टोरेज ब्लॉक है या उसमें इतनी जगह नहीं है। कुछ नहीं बदला गया।
backup-too-big = बैकअप 256 MB की सीमा से बड़ा नहीं हो सकता। कुछ नहीं बदला गया।
backup-damaged = यह फ़ाइल खराब है, या हैंगमैन का बैकअप नहीं है। कुछ नहीं बदला गया।
backup-unreadable = बैकअप नहीं बना, क्योंकि इस ब्राउज़र का स्टोरेज अभी पढ़ा नहीं जा सकता। रीलोड करके फिर कोशिश करें।
backup-newer = यह बैकअप खेल के नए वर्शन का है। अपडेट के लिए रीलोड करें। कुछ नहीं बदला गया।
file-unreadable = ब्राउज़र यह फ़ाइल नहीं पढ़ सका। कुछ नहीं बदला गया।

## Questions

are-you-sure = पक्का?
replace-round-warning = इस राउंड में अंदाज़े लग चुके हैं। दूसरा शुरू करने पर इसमें हार मानी जाएगी।
replace-round = नया खेल शुरू करें
give-up-day-warning = रोज़ के शब्द में हार मानने से आपकी जीत का सिलसिला टूट जाएगा। इसे वापस नहीं लिया जा सकता।
reset-stats-warning = इससे इस डिवाइस के सभी नतीजे और जीत के सिलसिले मिट जाएँगे। आपकी शब्द सूचियाँ बनी रहेंगी।
leave-unsaved = आपका कुछ काम सेव नहीं हुआ है और पेज छोड़ने पर खो जाएगा। फिर भी छोड़ें?

## Notices

storage-unwritable = इस ब्राउज़र का स्टोरेज ब्लॉक है या भर गया है। खेल चलेगा, पर स्टोरेज ठीक होने तक सेव नहीं होगा।
storage-damaged = यहाँ सेव की हुई कोई चीज़ खराब हो गई थी, उसे अलग रख दिया गया है। बाकी सब पहले जैसा है।
storage-newer = सेव किया हुआ कुछ डेटा खेल के नए वर्शन का है। उसे छेड़ा नहीं जाएगा, इसलिए उसमें किए बदलाव सेव नहीं होंगे।
storage-not-upgraded = आपके सेव किए खेल और सूचियाँ सुरक्षित हैं, पर अभी खुले नहीं हैं। इंटरनेट जाँचें।
list-saved = “{ $list }” अब आपकी शब्द सूचियों में है।
list-not-saved = सूची सेव नहीं हो सकी, क्योंकि इस ब्राउज़र का स्टोरेज ब्लॉक है या भर गया है। इसे रखने के लिए एक्सपोर्ट करें।
pack-not-downloaded = शब्दों का पैक लोड नहीं हो सका। इंटरनेट जाँचें।
pack-cut = शब्दों का पैक लोड नहीं हो सका: फ़ाइल अधूरी है।
pack-damaged = शब्दों का पैक लोड नहीं हो सका: लाइन { $line } खराब है।
worker-failed = खेल का एक हिस्सा लोड नहीं हुआ या रुक गया। इंटरनेट जाँचें, फिर दोबारा कोशिश करें या रीलोड करें।
solver-failed = कोच के पास जवाब नहीं है: { $cause }।
solver-slow = कोच को लोड होने में काफ़ी देर लग रही है।
dialogs-blocked = लगता है ब्राउज़र के डायलॉग ब्लॉक हैं। राउंड अभी जारी है, उसे किसी भी व्यू में खेलें।
update = अपडेट करें
update-ready = नया वर्शन तैयार है। आपका खेल बना रहेगा।
update-ready-unsaved = नया वर्शन तैयार है, पर आपका खेल सेव नहीं हुआ है और अभी अपडेट करने पर खो सकता है।
copied = कॉपी हो गया।
copy = कॉपी करें
copy-by-hand = यह ब्राउज़र अपने-आप कॉपी नहीं कर सकता। यह टेक्स्ट चुनकर कॉपी करें

## Links

link-too-long = यह लिंक 64 KB की सीमा से लंबा है।
link-bad-value = इस लिंक का “{ $key }” इस्तेमाल नहीं हो सकता: { $cause }।
link-damaged = लिंक खराब है: इसका कुछ हिस्सा गायब है या बदल गया है। इसे फिर से माँगें।
link-newer = लिंक खराब है, या खेल के नए वर्शन का है। अपडेट के लिए रीलोड करें, फिर इसे दोबारा खोलें।
link-inflates = खुलने पर यह लिंक 2 MB की सीमा से बड़ा हो जाता है।
value-not-among = यह इनमें से कोई एक होना चाहिए: { $values }
value-not-a-number = यह 1 से { $most } तक की पूर्ण संख्या होनी चाहिए
value-encoding = इसकी %-एन्कोडिंग खराब है
value-evil-boards = चालाक शब्द एक ही बोर्ड पर खेला जाता है
value-no-pack = खेल में उस भाषा के शब्द पहले से नहीं हैं, इसलिए “words” जोड़ें
value-no-set = रोज़ का सेट सिर्फ़ अंग्रेज़ी में है

## Help

help-guessing = अंदाज़ा लगाना
help-guessing-text = कोई अक्षर दबाएँ या टाइप करें। वह शब्द में जहाँ-जहाँ होगा, खुल जाएगा। पहले आज़माया हुआ अक्षर, या अक्षर के अलावा कुछ दबाने से कोई नुकसान नहीं होता। पूरा शब्द आज़माने के लिए “हल करें” दबाएँ।
help-games = तीन खेल
help-games-text = क्लासिक में हर चूक पर एक मौका कम होता है। अनलिमिटेड में हार नहीं होती: एक साथ 16 तक शब्द लें और कम से कम अंदाज़ों में बूझें। पार्टी में सही अंदाज़े पर बारी आपकी ही रहती है और चूक पर आगे चली जाती है। जो शब्द पूरा करे, पॉइंट उसी का। बीच में छोड़ा हुआ खेल “जारी रखें” में मिलेगा।
help-hints = दिशा के इशारे
help-hints-text = चूक के बाद एक तीर बताता है कि शब्द का सबसे पास वाला अक्षर वर्णमाला में किस तरफ़ है: ← यानी A की तरफ़, → यानी Z की तरफ़, और ↔ यानी दोनों तरफ़ बराबर दूरी पर।
help-help = मदद और चालाक शब्द
help-help-text = “सुराग” दबाने पर सुराग दिखता है और “कोच” दबाने पर एक अक्षर का सुझाव मिलता है। नतीजे में लिखा होता है कि आपने इनकी मदद ली या नहीं। चालाक शब्द आपको चकमा देने के लिए बदलता रहता है, पर जो दिखा चुका है उससे कभी नहीं मुकरता।
help-lists = आपके अपने शब्द
help-lists-text = “शब्द सूचियाँ” में इस हफ़्ते के शब्द पेस्ट करें या उनकी फ़ाइल खोलें। उन्हें पाठ की तरह खेलें, या होमवर्क के लिए शेयर करें। विद्यार्थी “जमा करें” दबाते हैं, और उनके लिंक से आपका “नतीजे” पेज भरता है।
help-keyboard = कीबोर्ड और स्क्रीन रीडर
help-keyboard-text = अक्षरों के बटनों तक Tab से पहुँचें, और उनके बीच तीर वाले बटनों से चलें। “अक्षर का अंदाज़ा लगाएँ” वाले बॉक्स में भी टाइप किया जा सकता है। “फिर सुनें” बटन खेल का पूरा हाल दोबारा बताता है। Enter से अगला शब्द शुरू होता है।
help-privacy = निजता और आभार
help-privacy-text = यहाँ कोई खाता, विज्ञापन या ट्रैकर नहीं है, और खेल ऑफ़लाइन भी चलता है। खेल के अपने सुराग और स्तर AI मॉडल ने लिखे हैं, और अंग्रेज़ी से ऐप की बाकी भाषाओं में अनुवाद भी AI मॉडल ने किया है। चित्र वाले शब्द Unicode के CLDR से हैं और उन्हें AI मॉडल ने जाँचा है। शब्दकोश Kevin Atkinson के SCOWL, Robyn Speer के wordfreq और अन्य स्रोतों से लिए गए हैं।

## Learning and homework

listen = सुनें
look-through = शब्द देखें
say-word = “{ $word }” बोलकर सुनाएँ
first-words = ये { $all } में से पहले { $shown } हैं।
no-voice = इस डिवाइस में { $language } की आवाज़ नहीं है, इसलिए सुराग लिखकर दिखाया गया है।
given-letters = पहले से दिए गए: { $letters }।
key-given = { $letter }, पहले से दिया गया
recall-prompt = पूरा शब्द लिखें।
recall-check = जाँचें
question-number = सवाल { $number } (कुल { $all })
test-about = हर शब्द के लिए एक ही कोशिश मिलेगी। आपके अंक आखिर में दिखेंगे।
do-not-know = पता नहीं
finish-test = पूरा करें
look-and-cover = यह डिवाइस शब्द बोल नहीं सकता। शब्द देखें, छिपाएँ, फिर लिखें।
cover-word = छिपाकर लिखें
your-mark = आपके अंक: { $score }
no-mistakes = सारे शब्द सही थे।
mistakes = इन शब्दों को फिर देखें
mistakes-about = इन्हें दोबारा लिखने से आपके अंक नहीं बदलेंगे।
answers-put-away = यह डिवाइस दूसरे भी इस्तेमाल कर सकते हैं, इसलिए आपके जवाब कल तक छिपे रहेंगे।
you-wrote = आपने लिखा
right-spelling = सही शब्द
type-again = फिर से लिखें
retyped-right = अब सही है।
retyped-wrong = अभी सही नहीं है। एक-एक अक्षर देखें।
lesson-over = पूरा हुआ: { $score }।
score-found = { $size } में से { $count } बूझे
score-unfinished = { $score } ({ $played } खेले)
who-is-playing = किसे खेलना है?
someone-else = कोई और
next-pupil = अगला विद्यार्थी
device-pupils = इस डिवाइस के विद्यार्थी
correct-name = मेरा नाम सुधारें
remove-a-name = कोई नाम हटाएँ
remove-pupil = { $name } को हटाएँ
remove-pupil-warning = इससे “{ $name }” का नाम और सारा काम इस डिवाइस से मिट जाएगा, वह भी जो अभी जमा नहीं हुआ। इसे वापस नहीं लिया जा सकता।
name-taken = “{ $name }” नाम इस डिवाइस पर पहले से है। अगर वह किसी और का है, तो अपना सरनेम भी लिखें।
no-lesson = यहाँ कोई पाठ नहीं है। टीचर का भेजा हुआ लिंक खोलें।
more-games = हैंगमैन के और खेल
hand-in = जमा करें
your-name = आपका नाम
your-result = आपका नतीजा
name-missing = अपना नाम लिखें, ताकि टीचर को पता चले कि यह नतीजा किसका है।
hand-in-part = अब तक खेले गए शब्द: { $all } में से { $done }। चाहें तो बाद में आगे खेलकर फिर से जमा करें।
hand-in-about = अब टीचर को लिंक, फ़ाइल या कोड दें।
hand-in-sealed = इसे टीचर के सिवा कोई नहीं पढ़ सकता।
hand-in-everyone = इस डिवाइस पर सबका काम जमा करें ({ $count })
hand-in-attempts = आपकी बाकी कोशिशें भी भेजी जाएँगी।
hand-in-long = यह लिंक कुछ ऐप के लिए बहुत लंबा है। इसकी जगह फ़ाइल भेजें।
hand-in-too-much = इस पाठ में इतने ज़्यादा शब्द हैं कि इसे जमा नहीं किया जा सकता।
download = डाउनलोड करें
homework-file = { $name } - { $list }
homework-file-text = हैंगमैन: “{ $list }” में { $name } का नतीजा। यह लिंक खोलें, या यह फ़ाइल खींचकर “नतीजे” पेज पर छोड़ें।
what-is-sent = क्या भेजा जाएगा
sent-about = { $name }, “{ $list }”, कोशिश { $attempt }, { $date } का समय, आपकी पहचान के लिए एक नंबर, और ये शब्द:
grade-lost = नहीं बूझा
grade-right = सही
grade-found = बूझा
grade-coached = कोच की मदद से
mistake-accent = गलत ऐक्सेंट
mistake-article = गलत आर्टिकल
mistake-misspelling = गलत स्पेलिंग
mistake-other-word = दूसरा शब्द
mistake-blank = जवाब नहीं दिया
grade-passed = छोड़ा
make-revision-list = रिवीज़न की सूची बनाएँ
revision-list-name = रिवीज़न: { $list }

## Learn, saved words and easy reading

preset-learn = सीखें
preset-learn-about = रोज़ 5 मिनट, जब तक हर शब्द याद न हो जाए।
learn-due = सीखें: { $count } बाकी
learn-meet = नया शब्द
learn-choose = यह कौन-सा शब्द है?
learn-match = इसकी जोड़ी किससे बनेगी?
learn-article = कौन-सा आर्टिकल?
learn-find = शब्द बूझें
learn-build = सही क्रम में जोड़ें
learn-spell = स्पेलिंग लिखें
learn-look = इसे ध्यान से देखें
learn-options = विकल्प
learn-yes = सही!
learn-well-done = शाबाश!
learn-next = आगे
learn-slip = अभी यह नहीं। कोई और चुनें।
learn-miss-accent = शब्द सही, ऐक्सेंट गलत
learn-miss-article = शब्द सही, आर्टिकल गलत
learn-miss-spelling = बस थोड़ी-सी कसर! स्पेलिंग जाँचें
learn-miss-other = यह तो दूसरा शब्द है
learn-miss-blank = यह रहा जवाब
learn-you-chose = आपने चुना
learn-copy = इसे एक बार लिखें। यह फिर आएगा।
learn-stars = सितारे: 3 में से { $count }
score-known = { $size } में से { $count } याद
learn-nearly = { $count } लगभग याद!
learn-rule = शब्द तब याद माना जाता है, जब आप दो अलग-अलग दिन पहली ही कोशिश में उसकी सही स्पेलिंग लिख दें।
learn-keep-going = आगे बढ़ें
learn-early = और अभ्यास करें
learn-back-tomorrow = कल फिर आएँ।
learn-back-on = { $date } को फिर आएँ।
learn-all-known = आपको सारे शब्द याद हैं!
learn-help = हर शब्द को पहले देखना है, फिर चुनना, बूझना, जोड़ना और लिखना है। रोज़ यही लिंक खोलें। कीबोर्ड पर 1 से 4 दबाकर चुनें, अक्षर दबाकर बूझें और जोड़ें, और Enter से आगे बढ़ें।
grade-known = याद है
grade-learning = सीखना जारी
hand-in-learn = अब तक: { $score }। आपने किस-किस दिन अभ्यास किया, यह भी भेजा जाएगा। बाद में फिर से जमा किया जा सकता है।
sent-tries = आपकी पहली कोशिशें, जैसी आपने लिखीं: { $count }। चूक: { $misses }।
sent-guesses = आपके अंदाज़े, क्रम से। चूक: { $misses }।
save-word = शब्द सेव करें
my-words = मेरे शब्द: { $language }
word-saved = सीखने के लिए “{ $list }” में सेव हो गया।
word-not-saved = शब्द सेव नहीं हुआ: { $cause }।
spacing = अक्षरों में दूरी
spacing-usual = सामान्य
spacing-wide = ज़्यादा
tint = पेज का रंग
tint-none = कोई नहीं
tint-yellow = पीला
tint-blue = नीला
tint-green = हरा
tint-pink = गुलाबी

## Setting up a Party

answering = खेलने का तरीका
answering-turns = बारी-बारी से
answering-turns-about = एक बार में एक टीम अंदाज़ा लगाती है। पूरी कक्षा एक साथ खेले, इसके लिए “सब लिखें” चुनें।
answering-everyone = सब लिखें
answering-everyone-about = हर टीम शब्द लिखती है। मदद के लिए अक्षर खोलें, फिर “दिखाएँ” दबाएँ और सही लिखने वाली टीमों पर टिक लगाएँ।
scoring = पॉइंट कैसे मिलें
scoring-words = हर शब्द पर 1 पॉइंट
scoring-letters = हर अक्षर पर 1 पॉइंट
goal = जीत का स्कोर
no-goal = कोई नहीं
team-lives = सबके साझे मौके
no-team-lives = कोई सीमा नहीं
timer = टाइमर
no-timer = बंद
timer-seconds = { $count ->
    [one] { $count } सेकंड
   *[other] { $count } सेकंड
}
class-to-deal = किस कक्षा के विद्यार्थी
deal-teams = टीमों में बाँटें
deal-teams-again = फिर से बाँटें
clear-teams = विद्यार्थी हटाएँ
dealt-teams = किस टीम में कौन है
team-colours = लाल red,नीला नीली नीले ब्लू blue,पीला पीली पीले सुनहर येलो yellow gold,हरा हरी हरे ग्रीन green,बैंगनी जामुनी पर्पल purple violet,नारंगी केसरिया ऑरेंज orange,फ़िरोज़ी फिरोजी teal turquoise,गुलाबी पिंक pink,धानी lime,भूरा भूरी भूरे ब्राउन brown

## Playing a Party. A $player is a person or a team, so no verb should have to agree with it.

your-turn = आपकी बारी
found-by = किसने बूझा
found-by-nobody = किसी ने नहीं बूझा
banner-write = सब लोग लिखें!
banner-pens-down = लिखना बंद!
banner-tick = किसने सही लिखा?
write-it-down = हर टीम शब्द लिखे।
pens-down = लिखना बंद करें।
tick-teams = सही शब्द लिखने वाली हर टीम पर टिक लगाएँ।
tick-all = सबका सही
all-ticked = हर टीम ने सही लिखा।
unticked = { $player } पर टिक नहीं है।
points-for = { $points ->
    [one] { $player } को { $points } पॉइंट।
   *[other] { $player } को { $points } पॉइंट।
}
points-gained = +{ $points }
first-to = { $points } पर जीत
against-picture =
    बूझे गए शब्द: { $found }
    नहीं बूझे: { $lost }
result-picture-won = यह राउंड चित्र ने जीता।
result-shared = { $points ->
    [one] खेल खत्म: { $points } पॉइंट पर बराबरी! पहले स्थान पर एक साथ: { $players }।
   *[other] खेल खत्म: { $points } पॉइंट पर बराबरी! पहले स्थान पर एक साथ: { $players }।
}
points-noun = { $count ->
    [one] पॉइंट
   *[other] पॉइंट
}
show-podium = विजेता दिखाएँ
time-up = समय खत्म।
seconds-left = { $count ->
    [one] { $count } सेकंड बाकी
   *[other] { $count } सेकंड बाकी
}
pause-timer = टाइमर रोकें
resume-timer = टाइमर चलाएँ

## Changing the teams during play

edit-teams = टीमें बदलें
team-name = टीम { $number } का नाम
team-score = टीम { $number } का स्कोर
point-less = { $player } का एक पॉइंट घटाएँ
point-more = { $player } का एक पॉइंट बढ़ाएँ
add-team = टीम जोड़ें
teams-full = एक खेल में ज़्यादा से ज़्यादा 40 टीमें हो सकती हैं।
save-teams = बदलाव सेव करें
teams-long-name = कुछ नहीं बदला गया: कोई नाम 40 अक्षरों की सीमा से लंबा है।
teams-bad-score = कुछ नहीं बदला गया: स्कोर 0 से 9999 तक की पूर्ण संख्या होना चाहिए।
teams-changed = टीमें बदल दी गई हैं।

## Sound

sound = आवाज़
offer-sound = आवाज़ चालू करें

## Labels on the table

repeat-short = फिर सुनें
missed-label = चूक
category-label = श्रेणी:

## The result card

result = नतीजा
trail = अंदाज़े, क्रम से
trail-hit = मिला
misses-noun = { $count ->
    [one] चूक
   *[other] चूकें
}
streak-noun = { $count ->
    [one] जीत का सिलसिला
   *[other] जीत का सिलसिला
}
day-streak-noun = { $count ->
    [one] दिन का सिलसिला
   *[other] दिनों का सिलसिला
}
review-as-good = कोच के पास इससे बेहतर कुछ नहीं है।
advice-doubt = हो सकता है यह शब्द मुझे पता न हो, इसलिए संभावना करीब { $chance }% है।
verdict-informed = समझदारी
verdict-dodged = चकमा
verdict-elsewhere = दूसरा बोर्ड
all-boards = सभी बोर्ड
percent = { $number }%
review-about = हर पट्टी बताती है कि खुले अक्षरों के हिसाब से उस अंदाज़े के सही होने की कितनी संभावना थी।
review-informed = { $guess } सही निकला। सिर्फ़ अक्षरों से इसकी संभावना { $chance }% थी, पर आपके पास और भी जानकारी थी।
review-dodged = { $guess } अच्छा अंदाज़ा था, पर चालाक शब्द आपसे चूक कराने के लिए बदल सकता है।
review-elsewhere = { $guess } दूसरे बोर्ड पर सही निकला, इसलिए इसे यहाँ नहीं परखा गया।
review-by-word = कोच को यह वाक्यांश नहीं पता, इसलिए उसने एक-एक शब्द देखा।

## Daily words

daily-in = { $name } · { $language }
share-solved-in = हैंगमैन, रोज़ का शब्द { $number } ({ $language }): हल हुआ। बचे मौके: 5 में से { $lives }।
share-unsolved-in = हैंगमैन, रोज़ का शब्द { $number } ({ $language }): हल नहीं हुआ।

## Today, and the daily set: four English words with a theme. Par is as in golf, and counts guesses.

today = आज
today-waiting = आपके इंतज़ार में
daily-set = रोज़ का सेट
set-number = रोज़ का सेट { $number }
set-about = अंग्रेज़ी के 4 शब्द, जिनमें कोई बात एक जैसी है, और सबके लिए कुल 5 मौके। एक-एक अक्षर करके सॉल्वर जितने अंदाज़े लगाता है, वही लक्ष्य है। उससे कम में जीतने के लिए शब्दों का रिश्ता पहचानें और पूरे शब्द हल करें। सेट AI मॉडल ने लिखे हैं, और सोमवार से रविवार तक कठिन होते जाते हैं।
set-hint = इन चारों में क्या एक जैसा है?
set-theme = इनका रिश्ता
play-set = आज का सेट खेलें
finish-earlier-set = पिछला सेट पूरा करें
next-set = अगला सेट { $time } में
give-up-set-warning = रोज़ के सेट में हार मानने से उसमें जीत का सिलसिला टूट जाएगा। इसे वापस नहीं लिया जा सकता।
set-too-late = यह सेट अब आपकी जीत के सिलसिले में नहीं गिना जाएगा। फिर भी इसे खेला जा सकता है।
par-name = लक्ष्य
par = लक्ष्य { $par }
par-level = लक्ष्य के बराबर।
par-under = लक्ष्य से { $count } कम में हल हुआ।
par-over = लक्ष्य से { $count } ज़्यादा में हल हुआ।
par-record = लक्ष्य के बराबर या बेहतर: { $played } में से { $made }
by-par = लक्ष्य के हिसाब से जीत
share-set-solved = हैंगमैन, रोज़ का सेट { $number }: { $guesses } अंदाज़े, लक्ष्य { $par }।
share-set-unsolved = हैंगमैन, रोज़ का सेट { $number }: 4 में से { $solved } शब्द। लक्ष्य { $par } था।
date-range = { $from } – { $to }

## A duel: two friends set each other words by link

duel = मुकाबला
duel-with = { $friend } से मुकाबला
duel-you = आप
duel-friend = दोस्त
duel-score = आप { $own }, { $friend } { $theirs }।
duel-brief = आप { $own } – { $theirs } { $friend }
duel-about = हर बूझे शब्द पर एक पॉइंट मिलता है। आपके लिंक में आपके अंदाज़े, स्कोर और आपका शब्द जाता है।
duel-to-play = एक शब्द आपका इंतज़ार कर रहा है।
duel-to-reply = अब शब्द देने की बारी आपकी है।
duel-to-wait = अब दोस्त की बारी है: लिंक भेजें, फिर जवाब में आया लिंक खोलें।
duel-reply = जवाब में शब्द दें
duel-see = मुकाबला देखें
duel-play = शब्द खेलें
duel-make-link = लिंक बनाएँ
duel-invitation = हमारे हैंगमैन मुकाबले में अब आपकी बारी! मेरा स्कोर { $own } है और आपका { $theirs }।
duel-words = अब तक के शब्द
duel-found = बूझा
duel-not-found = नहीं बूझा
duel-removed = मुकाबला हटा दिया गया।
duel-link-old = आपने इस लिंक का शब्द पहले ही खेल लिया है, इसलिए स्कोर वही रहेगा।
duel-link-own = यह आपका ही लिंक है। इसे अपने दोस्त को भेजें।
duel-link-crossed = यह लिंक आपके एक शब्द का दूसरा जवाब है। पहला जवाब ही माना जाएगा।
duel-link-differs = यह मुकाबला दूसरे डिवाइस पर भी खेला गया था। अब यह इसी लिंक से आगे चलेगा, जैसे आपके दोस्त के यहाँ चल रहा है।
challenge-repeated = आपने यह चुनौती पहले भी खोली है।
duel-change = अपना शब्द देखें या बदलें
duel-change-warning = इससे नया लिंक बनेगा। अगर आपके दोस्त ने पुराना लिंक खेल लिया है, तो वही शब्द माना जाएगा।

## Licences

licences = लाइसेंस
licences-loading = लाइसेंस लोड हो रहे हैं…
licences-failed = लाइसेंस लोड नहीं हो सके। इंटरनेट जाँचें, फिर यह हिस्सा बंद करके दोबारा खोलें।

## Inside another site's page

save-by-hand = फ़ाइल सेव करें
download-doubted = खेल किसी दूसरे पेज के अंदर है, और हो सकता है उसने डाउनलोड रोक दिया हो। अगर फ़ाइल आ गई है, तो और कुछ नहीं करना है।
print-blocked = खेल किसी दूसरे पेज के अंदर है, जो इसे प्रिंट नहीं करने देता। यह कॉपी सेव करें, फिर इसे खोलकर प्रिंट करें।
save-link-help = खुद सेव करने के लिए नीचे के लिंक पर राइट-क्लिक करें या उसे दबाए रखें, फिर “लिंक इस रूप में सेव करें” (Save link as) या “लिंक डाउनलोड करें” (Download link) चुनें।
save-text-help = या यह टेक्स्ट उसी नाम की फ़ाइल में कॉपी करें
walled-in = खेल इस पेज के अंदर लोड नहीं हो सकता
walled-in-help = यह पता कॉपी करें और अलग टैब में खोलें।

## Old browsers

too-old = इस ब्राउज़र में हैंगमैन नहीं चल सकता
too-old-help = हैंगमैन के लिए Safari 15.4 (iOS 15.4), Firefox 98, Chrome 99, Edge 99 या इनसे नया ब्राउज़र चाहिए, जिसमें WebAssembly चालू हो। ब्राउज़र या डिवाइस अपडेट करें, या यह पेज किसी दूसरे में खोलें।

## Playing with no network

offline = ऑफ़लाइन
offline-preparing = ऑफ़लाइन खेलने के लिए खेल सेव हो रहा है…
offline-ready = ऑफ़लाइन के लिए तैयार। अब खेल इस ब्राउज़र में बिना इंटरनेट के खुलेगा।
offline-failed = ऑफ़लाइन के लिए तैयार नहीं: खेल का कुछ हिस्सा डाउनलोड या सेव नहीं हो सका। इंटरनेट और खाली जगह जाँचें।
offline-unavailable = यहाँ खेल को इंटरनेट चाहिए। ऑफ़लाइन खेलने के लिए इसे https पते पर, ऐसे अलग टैब में खोलें जो प्राइवेट न हो।
offline-retry = फिर जाँचें
ios-install = कोई साइट हफ़्ते भर न खोली जाए तो Safari उसका डेटा मिटा सकता है, पर होम स्क्रीन के ऐप का नहीं। ऐप शुरू में खाली होगा: यहाँ बैकअप एक्सपोर्ट करें, Safari में “शेयर करें” (Share) और फिर “होम स्क्रीन में जोड़ें” (Add to Home Screen) चुनें, और ऐप की “सेटिंग” में बैकअप इंपोर्ट करें।
ios-installed = Safari की सूचियाँ, नतीजे और खेल इस ऐप में अपने-आप नहीं आते। उन्हें लाने के लिए Safari में खेल की “सेटिंग” से बैकअप एक्सपोर्ट करें और यहाँ इंपोर्ट करें।

## A lesson inside a learning system, such as Moodle

course-recording = आपका स्कोर { $name } के नाम से दर्ज हो रहा है।
course-not-recording = कुछ दर्ज नहीं हो रहा: कोई लर्निंग सिस्टम आपका स्कोर नहीं ले रहा है। फिर भी खेला जा सकता है।
course-preview = यह प्रीव्यू है, जिसमें कुछ दर्ज नहीं होता, इसलिए टेस्ट के सवाल नहीं दिखाए गए हैं। टेस्ट देने के लिए गतिविधि शुरू करें।
course-recording-closed = यह खेल सिर्फ़ अभ्यास है। इससे दर्ज हो चुका स्कोर नहीं बदलेगा।
course-refused = लर्निंग सिस्टम ने आपका पिछला नतीजा नहीं लिया। इंटरनेट जाँचें: नतीजा अगले शब्द के बाद और पेज छोड़ते समय फिर भेजा जाएगा।

## Codes and classes

qr-code = लिंक का QR कोड
restore-adds-classes = { $count ->
    [one] इससे { $count } कक्षा भी जुड़ेगी या अपडेट होगी।
   *[other] इससे { $count } कक्षाएँ भी जुड़ेंगी या अपडेट होंगी।
}

### The lists page. The build leaves everything from here on out of the playing page.

## Word lists

lists-title = शब्द सूचियाँ · हैंगमैन
back-to-game = खेल पर लौटें
back-to-lists = सूचियों पर लौटें
lists-about = अपने शब्दों से खेलें। जब तक आप शेयर न करें, वे इसी डिवाइस पर रहते हैं।
lists-empty = अभी कोई सूची नहीं है। अपने शब्द जोड़ें, या नीचे से कोई तैयार सूची लें।
add-list = सूची जोड़ें
edit-list = सूची बदलें
play = खेलें
play-list = “{ $list }” खेलें
share-list = “{ $list }” शेयर करें
edit = बदलें
export = एक्सपोर्ट करें
delete = मिटाएँ
list-summary = { $count ->
    [one] { $count } शब्द · { $language }
   *[other] { $count } शब्द · { $language }
}
list-added = { $date } को जोड़ी गई
list-unsaved = सेव नहीं हुई: स्टोरेज ब्लॉक है या भर गया है। यह सूची रखने के लिए इसे एक्सपोर्ट करें।
list-saved-as-copy = यह सूची दूसरे टैब में भी बदली गई थी, इसलिए दोनों वर्शन रखे गए हैं। पहली “{ $list }” आपकी है।
list-missing = वह सूची अब यहाँ नहीं है।
list-too-long-to-carry = यह सूची सेव नहीं हो सकी, और इतनी लंबी है कि बिना सेव किए खेली नहीं जा सकती।
cannot-save = सूची सेव नहीं हो सकती: { $cause }।
deleted-lists = पिछले 30 दिनों में मिटाई गईं
list-deleted = सूची “{ $list }” मिटा दी गई।
delete-for-good = हमेशा के लिए मिटाएँ
delete-for-good-warning = “{ $list }” को हमेशा के लिए मिटा दिया जाएगा। इसे वापस नहीं लिया जा सकता।
draft-name = ड्राफ़्ट: { $list }
draft-mark = यह ड्राफ़्ट है। सेव करने पर ही यह आपकी सूचियों में आएगा।
draft-waiting = अभी सूची के रूप में सेव नहीं हुआ।
draft-of-changes = ये बदलाव अभी सूची में नहीं आए हैं।
open-draft = ड्राफ़्ट खोलें
discard = हटाएँ
draft-discarded = ड्राफ़्ट हटा दिया गया।

## Copying picture words

picture-words-about = कोई श्रेणी अपनी सूचियों में कॉपी करें, फिर उसे जैसे चाहें बदलें। शब्द Unicode के हैं। इन्हें AI मॉडल ने जाँचा है, उस भाषा को बोलने वाले किसी व्यक्ति ने नहीं, इसलिए पहले खुद पढ़ लें।
picture-list-name = { $category } ({ $language })
copy-to-lists = मेरी सूचियों में कॉपी करें

## Patterns: the spelling that a list is about

pattern = पैटर्न
pattern-about = वे अक्षर जो इन शब्दों में एक जैसे हैं: dge कहीं भी, -tion आखिर में, un- शुरू में, या a_e किसी एक अक्षर के दोनों तरफ़। कई पैटर्न हों तो बीच में कॉमा लगाएँ।
pattern-found = { $all } में से { $count } में इस पर निशान लगा है।

## The library

ready-lists = तैयार सूचियाँ
shelf = साल या विषय
shelf-year = अंग्रेज़ी स्पेलिंग, साल { $year }, उम्र { $youngest }–{ $oldest }
shelf-topics = भाषा सीखने वालों के लिए विषय
school-year = स्कूल का साल { $year }
spelling = स्पेलिंग
spelling-british = ब्रिटिश
spelling-american = अमेरिकी
search-library = साल, पैटर्न या विषय से खोजें
origin-england = इंग्लैंड के पाठ्यक्रम के शब्द
origin-dolch = Dolch के शब्द
add-ready-list = जोड़ें
in-your-lists = आपकी सूचियों में है
library-credit = वाक्य AI मॉडल ने लिखे हैं और विषयों का अनुवाद भी AI मॉडल ने किया है, इसलिए इस्तेमाल से पहले सूची पढ़ लें। इंग्लैंड के पाठ्यक्रम के शब्दों पर Crown copyright है, और वे Open Government Licence v3.0 के तहत लिए गए हैं। देखते ही पहचाने जाने वाले शब्द (साइट वर्ड्स) Edward Dolch के हैं।
find-words = शब्द खोजें
fill-clues = सुराग भरें
fill-clues-about = ये AI मॉडल ने लिखे हैं। जो सुराग किसी और अर्थ का हो, उसका टिक हटा दें। आपके अपने सुराग बने रहेंगे।
clues-found = सुराग मिले: { $all } में से { $count }।
clues-not-found = इनका सुराग नहीं मिला: { $words }।
clues-none-lacking = हर शब्द का सुराग पहले से है।

## The editor

paste = अपने शब्द लिखें या पेस्ट करें, हर लाइन में एक
paste-example =
    ज्वालामुखी - लावा उगलने वाला पहाड़
    हिमनद - बर्फ़ की नदी
choose-file = फ़ाइल चुनें
remove-file = फ़ाइल हटाएँ
file-kinds = या खींचकर यहाँ छोड़ें: Word, Excel, CSV, टेक्स्ट, JSON, Quizlet, Anki वगैरह
file-and-text = बॉक्स के शब्द फ़ाइल के शब्दों में जुड़ जाएँगे।
reading = सूची पढ़ी जा रही है…
stop-reading = पढ़ना रोकें
list-name = सूची का नाम
save-list = सूची सेव करें
save-and-play = सेव करके खेलें
sheet = शीट
part-of-file = हिस्सा
column-number = कॉलम { $column }
column-name = कॉलम “{ $column }”
role-reading = उच्चारण
role-note = नोट
role-topic = विषय
role-ignore = छोड़ दें
cell-in-row = कॉलम { $column }, पंक्ति { $row }
row-doubtful-reading = पिनयिन जाँचें: हर चीनी अक्षर का उच्चारण उसके टोन के साथ चाहिए।
played-as = खेल में ऐसे आएगा: { $words }
row-left-out = छोड़ी गई: { $cause }।
added-to-list = आप यहाँ जो भी लिखें, पेस्ट करें या चुनें, वह सूची में जुड़ जाएगा।
none = कोई नहीं
separator = बाँटने का चिह्न
other-separator = कोई और चिह्न
separator-tab = टैब
separator-comma = कॉमा
separator-semicolon = सेमीकोलन
separator-dash = डैश
separator-colon = कोलन
list-shape = बनावट
separator-space = स्पेस
which-language = ये शब्द किस भाषा के हैं? अभी { $language } चुनी गई है।
search-rows = पंक्तियों में खोजें
rows-found = { $count ->
    [one] { $count } शब्द मिला
   *[other] { $count } शब्द मिले
}
show-more-rows = और दिखाएँ ({ $count } बाकी)
skip-table = टेबल छोड़कर आगे जाएँ
add-row = पंक्ति जोड़ें
swap-columns = शब्द और सुराग आपस में बदलें
word-in-row = शब्द { $row }
clue-in-row = सुराग { $row }
reading-in-row = उच्चारण { $row }
note-in-row = नोट { $row }
remove-row = शब्द { $row } हटाएँ
restore-row = शब्द { $row } वापस लाएँ
row-problem = यह नहीं खेला जा सकता: { $cause }।
row-repeated = यह शब्द सूची में दो बार है। सिर्फ़ पहला रखा जाएगा।
mend-row = पंक्ति { $row } सुधारें
parts-found = { $count ->
    [one] इसमें { $count } हिस्सा है: { $names }
   *[other] इसमें { $count } हिस्से हैं: { $names }
}
save-parts = { $count ->
    [one] { $count } सूची बनाकर सेव करें
   *[other] { $count } सूचियाँ बनाकर सेव करें
}
lists-saved = { $count ->
    [one] { $count } सूची आपकी शब्द सूचियों में जुड़ गई।
   *[other] { $count } सूचियाँ आपकी शब्द सूचियों में जुड़ गईं।
}
word = शब्द
preview = प्रीव्यू
found-words = { $count ->
    [one] { $count } शब्द
   *[other] { $count } शब्द
}
found-words-and-skipped = { $count ->
    [one] { $count } शब्द
   *[other] { $count } शब्द
}, { $skipped ->
    [one] { $skipped } पंक्ति छोड़ी गई
   *[other] { $skipped } पंक्तियाँ छोड़ी गईं
}

## Sharing

copy-link = लिंक कॉपी करें
share-about = शब्द लिंक के अंदर ही हैं। इसे खोलते ही खेल शुरू हो जाता है।
assignment-name = असाइनमेंट का नाम
due-date = आखिरी तारीख (ज़रूरी नहीं)
due-on = आखिरी तारीख { $date }
words-set = दिए गए शब्द: { $all } में से { $count }।
first-word = इस शब्द से
last-word = इस शब्द तक
another-sample = दूसरे शब्द निकालें
set-before = इस सूची से पहले दिए गए असाइनमेंट
collect-about = हर विद्यार्थी से एक लिंक मिलता है, जिसे आपके सिवा कोई नहीं पढ़ सकता। लिंक इकट्ठे करने का आसान तरीका: एक सवाल वाला फ़ॉर्म बनाएँ, विद्यार्थियों से उसमें लिंक पेस्ट करवाएँ, और उसकी CSV फ़ाइल खींचकर “नतीजे” पेज पर छोड़ें।
no-qr = यह सूची QR कोड के लिए बहुत लंबी है। लिंक भेजें, या “एक फ़ाइल” चुनें।
no-link = यह सूची लिंक के लिए बहुत लंबी है, जिसकी सीमा 64 KB है। इसकी जगह “एक फ़ाइल” चुनें।
download-list = फ़ाइल डाउनलोड करें
challenge-about = एक शब्द लिखें, जिसे कोई और यहीं पर या लिंक से बूझे। आपके लिंक के जवाब में दोस्त भी आपको शब्द भेजे, तो मुकाबला शुरू हो जाएगा।
play-here = इसी डिवाइस पर खेलें

## Reading a list

read-empty = यह सूची खाली है। हर लाइन में एक शब्द लिखें या पेस्ट करें, या दूसरी फ़ाइल चुनें।
read-too-big = यह फ़ाइल 10 MB की सीमा से बड़ी है। सिर्फ़ शब्द और सुराग कॉपी करके यहाँ पेस्ट करें।
read-too-many = इस सूची में 20,000 की सीमा से ज़्यादा शब्द हैं। इसे छोटी सूचियों में बाँटें।
read-long-line = लाइन { $line } की लंबाई 500 KB की सीमा से ज़्यादा है। हर शब्द अलग लाइन में रखें, ज़्यादा से ज़्यादा 60 अक्षरों में।
read-inflates = खुलने पर यह फ़ाइल 32 MB या 4,00,000 सेल की सीमा से बड़ी हो जाती है। सिर्फ़ शब्द और सुराग कॉपी करके यहाँ पेस्ट करें।
read-too-many-letters = इन शब्दों में 96 की सीमा से ज़्यादा अलग-अलग अक्षर हैं। हर भाषा की अलग सूची बनाएँ।
read-damaged = यह फ़ाइल खराब, अधूरी या लॉक है। इसे खोलकर फिर से सेव करें, या शब्द कॉपी करके यहाँ पेस्ट करें।
read-bad-json = इस JSON की लाइन { $line } में गलती है, जैसे फ़ालतू कॉमा या छूटा हुआ ब्रैकेट। उसे सुधारें, या सिर्फ़ शब्द पेस्ट करें।
read-picture = यह चित्र है, जिसे खेल नहीं पढ़ सकता। ज़्यादातर फ़ोन फ़ोटो से टेक्स्ट कॉपी कर लेते हैं: ऐसा करके उसे यहाँ पेस्ट करें।
read-pdf = यह PDF है, जिसे खेल नहीं पढ़ सकता। इसे खोलें, शब्द चुनें और कॉपी करके यहाँ पेस्ट करें।
read-old-or-locked = यह Office की पुरानी फ़ाइल (.doc या .ppt) है, या इस पर पासवर्ड लगा है। इसे बिना पासवर्ड के .xlsx या .docx में सेव करें, या शब्द कॉपी करके यहाँ पेस्ट करें।
read-document = खेल इस तरह की फ़ाइल ({ $format }) नहीं पढ़ सकता। इसे खोलें और शब्द कॉपी करके यहाँ पेस्ट करें।
read-media = यह रिकॉर्डिंग या वीडियो है, जिसे खेल नहीं पढ़ सकता। शब्द यहाँ लिखें या पेस्ट करें।
read-no-list = इस वेब पेज या XML फ़ाइल में शब्दों की कोई टेबल या सूची नहीं है। अगर इसे खोलने पर शब्द दिखते हैं, तो उन्हें कॉपी करके यहाँ पेस्ट करें।
skip-prose = यह सूची के साथ लिखी कोई टिप्पणी लगती है
taken-no-clues = सुरागों के लिए कोई कॉलम नहीं लिया गया।
offer-no-clues = सुराग न लें
taken-left-out = उदाहरण या टिप्पणी जैसी दिखने वाली पंक्तियाँ छोड़ दी गईं। जाँचने की पंक्तियाँ: { $rows }।
taken-kept-in = कुछ पंक्तियाँ बाकी से अलग हैं, और उदाहरण या टिप्पणी हो सकती हैं। जाँचने की पंक्तियाँ: { $rows }।
offer-left-out = इन्हें छोड़ दें
offer-kept-in = इन्हें सूची में रखें
taken-block = फ़ाइल में कई हिस्से हैं। “{ $text }” से शुरू होने वाला हिस्सा दिखाया गया है।
offer-block = “{ $text }” से शुरू होने वाला हिस्सा
taken-every-block = फ़ाइल के सभी हिस्सों को एक सूची माना गया।
offer-every-block = सभी हिस्से एक साथ
read-archive = यह zip या ऐसी ही कोई पैक की हुई फ़ाइल है। इसे अनज़िप करें और अंदर की सूची चुनें।
read-unknown = यह अनजान किस्म की फ़ाइल है, और इसमें ऐसी कोई सूची नहीं है जिसे खेल पढ़ सके। शब्द कॉपी करके यहाँ पेस्ट करें।
skip-no-word = इसमें शब्दों वाला कॉलम खाली है
skip-repeats = इसका शब्द पंक्ति { $row } में पहले से है
skip-title = यह पंक्ति शीर्षक लगती है
skip-header = इसमें कॉलम के नाम हैं
skip-heading = यह पंक्ति उपशीर्षक लगती है
doubt-garbled = लगता है सूची के यहाँ आने से पहले ही कुछ अक्षर बिगड़ गए थे, जैसे “{ $line }” में। उन्हें सुधारें, या मूल फ़ाइल को फिर से “CSV UTF-8” में सेव करें।
doubt-encoding = फ़ाइल में यह नहीं बताया गया कि उसके अक्षरों की एन्कोडिंग क्या है। अगर “{ $line }” गलत दिखे, तो फ़ाइल को फिर से “CSV UTF-8” में सेव करें, या शब्द पेस्ट करें।
doubt-sheet = इस वर्कबुक में कई शीट हैं। “{ $name }” दिखाई गई है।
doubt-no-clue = { $count ->
    [one] बिना सुराग की एक पंक्ति को शब्द माना गया, पर वह उपशीर्षक भी हो सकती है। पंक्ति { $rows } जाँचें।
   *[other] बिना सुराग की पंक्तियों को शब्द माना गया, पर वे उपशीर्षक भी हो सकती हैं। पंक्तियाँ { $rows } जाँचें।
}
doubt-joined = { $count ->
    [one] कुछ अलग पड़ा टेक्स्ट उससे पहले वाले सुराग में जोड़ दिया गया। पंक्ति { $rows } जाँचें।
   *[other] कुछ अलग पड़ा टेक्स्ट उससे पहले वाले सुरागों में जोड़ दिया गया। पंक्तियाँ { $rows } जाँचें।
}
doubt-not-a-list = इनमें से बहुत कम लाइनें शब्द, या शब्द और उसके सुराग जैसी लगती हैं। हर शब्द अलग लाइन में रखें, और सुराग हो तो उससे पहले डैश लगाएँ।
doubt-slashes = तिरछी रेखा को दो प्रविष्टियों के बीच का विभाजक माना गया। अगर वह वाक्यांश का केवल एक शब्द बदलती है, तो हर वाक्यांश पूरा लिखें। जाँचने की पंक्तियाँ: { $rows }।
doubt-commas = अल्पविराम वाला शब्द एक ही वाक्यांश के रूप में खेला जाता है। हर भाग अलग खेलने के लिए उनके बीच “;” लगाएँ। जाँचने की पंक्तियाँ: { $rows }।
doubt-truths = { $count ->
    [one] हो सकता है स्प्रेडशीट ने “vrai” या “falsch” जैसे किसी शब्द को TRUE या FALSE बना दिया हो। पंक्ति { $rows } जाँचें।
   *[other] हो सकता है स्प्रेडशीट ने “vrai” या “falsch” जैसे शब्दों को TRUE या FALSE बना दिया हो। पंक्तियाँ { $rows } जाँचें।
}
doubt-hidden-rows = { $count ->
    [one] पंक्ति { $rows } छिपी हुई है, इसलिए छोड़ दी गई।
   *[other] { $count } छिपी पंक्तियाँ छोड़ दी गईं: { $rows }।
}
doubt-hidden-columns = { $count ->
    [one] { $count } छिपा कॉलम छोड़ दिया गया।
   *[other] { $count } छिपे कॉलम छोड़ दिए गए।
}
doubt-hidden-sheets = { $count ->
    [one] { $count } छिपी शीट छोड़ दी गई।
   *[other] { $count } छिपी शीट छोड़ दी गईं।
}
taken-whole-lines = हर लाइन को एक वाक्यांश माना गया।
taken-separator = लाइनों को “{ $sign }” पर बाँटा गया।
taken-every-cell = हर आइटम को एक शब्द माना गया।
taken-title = “{ $text }” को सूची का शीर्षक माना गया।
taken-header = “{ $text }” को कॉलम का नाम माना गया।
taken-listed = “{ $text }” को सूची का हिस्सा माना गया।
taken-words = शब्द “{ $column }” कॉलम से लिए गए।
taken-clues = सुराग “{ $column }” कॉलम से लिए गए।
taken-tabs = लाइनों को टैब पर बाँटा गया।
taken-spaces = लाइनों को स्पेस पर बाँटा गया।
taken-after-word = हर लाइन को वहाँ बाँटा गया जहाँ उसका शब्द खत्म होता लगा।
taken-rows = हर पंक्ति को एक एंट्री माना गया।
taken-two-lines = हर शब्द का सुराग उसके नीचे की लाइन से लिया गया।
taken-columns = हर कॉलम को शब्दों की एक सूची माना गया।
taken-side-by-side = कॉलमों को अगल-बगल रखी टेबलें माना गया।
offer-whole-lines = हर लाइन को एक वाक्यांश मानें
offer-separator = लाइनों को “{ $sign }” पर बाँटें
offer-tabs = लाइनों को टैब पर बाँटें
offer-spaces = लाइनों को स्पेस पर बाँटें
offer-after-word = हर लाइन को उसके शब्द के बाद बाँटें
offer-rows = हर पंक्ति को एक एंट्री मानें
offer-two-lines = हर सुराग अगली लाइन से लें
offer-every-cell = हर आइटम को एक शब्द मानें
offer-columns = हर कॉलम को एक सूची मानें
offer-side-by-side = अगल-बगल की टेबलें मानें
offer-title = इसे शीर्षक बनाएँ
offer-header = इसे कॉलम का नाम बनाएँ
offer-listed = इसे सूची में रखें
offer-words = शब्द “{ $column }” से लें
offer-clues = सुराग “{ $column }” से लें

## Learn, for a teacher

column-days = अभ्यास के दिन

## Backups and embedding

backed-up-never = आपकी सूचियाँ और नतीजे सिर्फ़ इस ब्राउज़र में हैं, जो उन्हें मिटा सकता है। बैकअप में वे सुरक्षित रहेंगे, और उसे खेल की “सेटिंग” से इंपोर्ट किया जा सकता है।
backed-up-partly = पिछला बैकअप { $date } को सेव हुआ था। उसके बाद आपकी सूचियों या नतीजों में बदलाव हुआ है।
backed-up-promised = आपकी सूचियाँ और नतीजे सिर्फ़ इस ब्राउज़र में हैं, जिसने उन्हें रखने का वादा किया है। बैकअप इस डिवाइस के न रहने पर भी काम आएगा, और उसे खेल की “सेटिंग” से इंपोर्ट किया जा सकता है।
backup-offered = आपके सारे काम का बैकअप { $date } को डाउनलोड के लिए दिया गया था। यह पेज नहीं जान सकता कि वह सेव हुआ या नहीं, इसलिए उसे अपने डाउनलोड में देख लें।
backup-offered-earlier = बैकअप { $date } को डाउनलोड के लिए दिया गया था। उसके बाद आपकी सूचियों या नतीजों में बदलाव हुआ है।
backup-saved = आपकी सभी सूचियाँ और नतीजे { $date } को बैकअप में सेव हुए।
back-up-now = अभी बैकअप लें
work-at-risk = यह ब्राउज़र बिना बताए आपकी सूचियाँ और नतीजे मिटा सकता है। बैकअप सेव करें और उसे सँभालकर रखें।
work-unsaved = आपका कुछ काम सेव नहीं हो सका और यह पेज छोड़ने पर खो जाएगा। बैकअप लेने से वह बचा रहेगा।
file-offer = यह ब्राउज़र एक बैकअप फ़ाइल को अपने-आप अपडेट रख सकता है, ताकि ब्राउज़र न रहे तब भी आपकी सूचियाँ और नतीजे बचे रहें।
keep-file = बैकअप फ़ाइल रखें
decline-file = नहीं, धन्यवाद
stop-file = फ़ाइल का अपडेट रोकें
resume-file = बैकअप फ़ाइल अपडेट करें
file-kept = जब भी यह पेज खुला होता है, “{ $file }” अपडेट होती रहती है।
file-paused = “{ $file }” को फिर से अपडेट करने के लिए ब्राउज़र को आपकी अनुमति चाहिए।
file-failed = “{ $file }” में सेव नहीं हो सका। हो सकता है उसकी जगह बदल गई हो, या डिस्क भर गई हो।
in-frame = किसी दूसरी साइट के पेज के अंदर ब्राउज़र आपकी सूचियाँ और नतीजे मिटा सकता है। अलग टैब में इस पेज का अपना, ज़्यादा सुरक्षित स्टोरेज होता है: बैकअप से अपना काम वहाँ ले जाएँ।
own-tab = अलग टैब में खोलें
new-version = नया वर्शन तैयार है।

embed-code = एम्बेड कोड
embed-about = इसे अपने पेज या कोर्स के HTML में पेस्ट करें, और खेल उसी के अंदर चलेगा।
copy-embed-code = एम्बेड कोड कॉपी करें

## A lesson as a file

exports = बिना लिंक के
one-file = एक फ़ाइल
one-file-about = शेयर की हुई ड्राइव या पेन ड्राइव के लिए। यह बिना इंटरनेट के चलती है।
scorm-package = SCORM पैकेज
scorm-package-about = Moodle और दूसरे लर्निंग सिस्टम के लिए, जो हर विद्यार्थी का स्कोर दर्ज करते हैं।
pass-mark = पास होने के अंक
file-language = फ़ाइलों की भाषा
scorm-package-without-teams = Moodle और दूसरे लर्निंग सिस्टम के लिए। वे हर विद्यार्थी का स्कोर अलग रखते हैं, इसलिए इसे बिना टीमों के खेला जाता है।
worksheet = वर्कशीट
worksheet-about = प्रिंट करने के लिए सवाल, पहेलियाँ और कार्ड।
export-working = फ़ाइल बन रही है…
export-not-fetched = फ़ाइल नहीं बनी, क्योंकि खेल का एक हिस्सा डाउनलोड नहीं हो सका। इंटरनेट जाँचें, पेज रीलोड करें और फिर कोशिश करें।
export-too-long = फ़ाइल नहीं बनी, क्योंकि शब्द और सुराग मिलाकर 2 MB की सीमा से ज़्यादा हैं। सूची को बाँट दें।
export-too-many-words = पैकेज नहीं बना, क्योंकि { $limit } से ज़्यादा शब्द होने पर लर्निंग सिस्टम यह याद नहीं रख सकता कि विद्यार्थी ने कहाँ तक खेला है। सूची को बाँट दें।
export-not-saved = ब्राउज़र ने फ़ाइल सेव नहीं की।
export-lacks-coach = फ़ाइल में कोच नहीं है, क्योंकि वह डाउनलोड नहीं हो सका। उसे शामिल करने के लिए, ऑनलाइन होने पर फ़ाइल फिर से बनाएँ।
export-lacks-descriptions = फ़ाइल में स्क्रीन रीडर के लिए चित्रों के वर्णन नहीं हैं, क्योंकि वे डाउनलोड नहीं हो सके। उन्हें शामिल करने के लिए, ऑनलाइन होने पर फ़ाइल फिर से बनाएँ।
export-needs-script = यह शब्दों का खेल है, जो प्रीव्यू में नहीं चलता। फ़ाइल सेव करें, फिर उसे ऐसे वेब ब्राउज़र में खोलें जिसमें JavaScript चालू हो।
export-play-online = या इसे ऑनलाइन खेलें

## A lesson on paper

worksheet-of = “{ $list }” की वर्कशीट
worksheet-questions = सवाल
worksheet-bank = चुनने के लिए शब्द
worksheet-answers = जवाब
worksheet-cards = शब्द कार्ड
print = प्रिंट करें
worksheet-settings = पाठ में बदलाव करें
worksheet-cut-short = सिर्फ़ पहले { $limit } शब्द प्रिंट होंगे।
worksheet-no-code = यह पाठ QR कोड के लिए बहुत लंबा है, इसलिए वर्कशीट पर कोड नहीं है।
worksheet-name = नाम:
worksheet-task = हर शब्द उसके खानों में लिखें।
worksheet-scan = स्कैन करके खेलें
look-cover = देखें, ढकें, लिखें, जाँचें
look-cover-task = शब्द देखें और बोलें। उसे ढककर लिखें। फिर जाँचें।
word-search = शब्द जाल
word-search-task = हर शब्द ढूँढ़ें। शब्द बाएँ से दाएँ, ऊपर से नीचे और तिरछे लिखे हैं, पर उलटे कभी नहीं।
word-search-left-out = ये छोड़ दिए गए, क्योंकि इन्हें ग्रिड में सिर्फ़ एक बार नहीं रखा जा सकता: { $words }।
crossword = वर्ग पहेली
crossword-task = सुरागों से शब्द बूझें, और हर खाने में एक अक्षर लिखें।
crossword-task-bare = हर शब्द को ग्रिड में बैठाएँ। पहले उसके अक्षर गिन लें।
crossword-left-out = ये छोड़ दिए गए, क्योंकि ये बाकी शब्दों से जुड़ नहीं सके: { $words }।
across = बाएँ से दाएँ
down = ऊपर से नीचे
dictation-script = डिक्टेशन की शीट
dictation-task = हर लाइन बोलकर पढ़ें, और शब्द लिखने का समय दें।

## Fitting a lesson to a class

preset-legend = विद्यार्थी कैसे खेलें
preset-practice = अभ्यास
preset-practice-about = हर विद्यार्थी को सुरागों के साथ अकेले हैंगमैन खेलना है।
preset-test = टेस्ट
preset-test-about = सुराग देखकर हर शब्द एक बार लिखना है। स्पेलिंग बिलकुल सही होनी चाहिए।
preset-class-game = कक्षा का खेल
preset-class-game-about = एक ही स्क्रीन पर पार्टी: टीमें बारी-बारी से खेलती हैं, या सब एक साथ लिखती हैं।
team-count = टीमों की संख्या
team-count-ask = शुरू में पूछें
word-count = शब्दों की संख्या
all-words = सभी ({ $count })
order = क्रम
order-shuffled = मिला-जुला
order-listed = जैसा सूची में है
accents = ऐक्सेंट (é, ñ)
accents-usual = सामान्य
accents-strict = सही होने चाहिए
accents-loose = फ़र्क नहीं पड़ता
letter-case = अक्षर
letter-case-upper = कैपिटल
letter-case-written = जैसे लिखे हैं
given-legend = शुरू से दिखाएँ
give-first = पहला अक्षर
give-vowels = स्वर
give-article = आर्टिकल (le, el, der)
speak-each-word = डिक्टेशन की तरह हर शब्द बोलकर सुनाएँ
tools-legend = विद्यार्थियों को ये बटन मिलें
no-voice-here = इस डिवाइस में { $language } की आवाज़ नहीं है।
voices-differ = जिस डिवाइस में उस भाषा की आवाज़ नहीं होगी, वह सुराग लिखकर दिखाएगा।
test-without-clues = बिना सुराग के शब्द: { $count }। ये बोलकर सुनाए जाएँगे। जिस डिवाइस में आवाज़ नहीं होगी, वह हर शब्द पहले दिखाएगा, और नतीजे में यह लिखा होगा।
shared-clues = शब्द: { $words }। सवाल: { $questions }। एक ही सुराग वाले शब्द एक सवाल हैं, और उनमें से कोई भी सही है। हर शब्द पूछने के लिए उसे अलग सुराग दें।
long-link = इस लिंक में { $length } अक्षर हैं। Google Classroom और कुछ दूसरे ऐप 2,000 से ज़्यादा नहीं लेते, और यह QR कोड के लिए भी बहुत लंबा है। इसकी जगह नीचे से “एक फ़ाइल” भेजें।
results-can-be-forged = कोई विद्यार्थी ठान ले तो नकली नतीजा बन सकता है, इसलिए नतीजों को अभ्यास के लिए इस्तेमाल करें, परीक्षा के लिए नहीं।

## Finding, duplicating and combining lists

search-lists = सूचियाँ खोजें
searching-words = शब्दों में खोजा जा रहा है…
lists-found = { $count ->
    [one] { $count } सूची मिली
   *[other] { $count } सूचियाँ मिलीं
}
list-has-word = इसमें “{ $word }” है
more-for-list = और
duplicate = कॉपी बनाएँ
combine = मिलाएँ
combine-about = जिन सूचियों को मिलाकर नई सूची बनानी है, उन पर टिक लगाएँ। वे खुद जैसी हैं वैसी ही रहेंगी।
combine-lists = { $count ->
    [one] { $count } सूची मिलाएँ
   *[other] { $count } सूचियाँ मिलाएँ
}
too-few-to-combine = मिलाने के लिए दो या ज़्यादा सूचियों पर टिक लगाएँ।
languages-differ = “{ $list }” { $language } में है और “{ $other }” { $otherlanguage } में। सिर्फ़ एक ही भाषा की सूचियाँ मिलाई जा सकती हैं।

## Classes: groups of pupils

class = कक्षा
classes = कक्षाएँ
all-classes = सभी
no-class = कोई कक्षा नहीं
file-under = इस कक्षा में रखें
add-class = कक्षा जोड़ें
edit-class = कक्षा में बदलाव करें
save-class = कक्षा सेव करें
class-name = कक्षा का नाम
classes-about = किसी सूची को कक्षा में रखने के लिए उसका “और” बटन दबाएँ। हर कक्षा की टीमें और विकल्प याद रखे जाते हैं, और “नतीजे” में दिखता है कि किसने जमा नहीं किया।
register = रजिस्टर (ज़रूरी नहीं)
register-example =
    अनन्या शर्मा
    खान, आरिफ़
register-about = हर लाइन में एक नाम लिखें, या स्प्रेडशीट से कॉलम पेस्ट करें। रजिस्टर इसी डिवाइस पर और आपके बैकअप में रहता है, किसी लिंक में कभी नहीं जाता।
role-name = नाम
role-family-name = सरनेम
offer-pupil-a-cell = हर सेल को एक विद्यार्थी मानें
offer-pupil-a-line = हर लाइन को एक विद्यार्थी मानें
remove-register-row = पंक्ति { $row } हटाएँ
restore-register-row = पंक्ति { $row } वापस लाएँ
register-size = { $count ->
    [one] { $count } विद्यार्थी
   *[other] { $count } विद्यार्थी
}
register-repeats = { $count ->
    [one] यह नाम एक से ज़्यादा बार है, पर एक ही बार गिना जाएगा: { $names }। अगर यह दो विद्यार्थियों का नाम है, तो पहचान के लिए कुछ और जोड़ें।
   *[other] ये नाम एक से ज़्यादा बार हैं, पर एक ही बार गिने जाएँगे: { $names }। अगर दो विद्यार्थियों का एक ही नाम है, तो पहचान के लिए कुछ और जोड़ें।
}
remembered-for-class = ये विकल्प “{ $class }” के लिए याद रखे जाते हैं।
class-unsaved = सेव नहीं हुई: स्टोरेज ब्लॉक है या भर गया है।
class-missing = वह कक्षा अब यहाँ नहीं है।
class-draft = यह कक्षा अभी सेव नहीं हुई है।
class-deleted = “{ $class }” को मिटा दिया गया। उसकी सूचियाँ अब भी यहाँ हैं।
class-takes-paper-marks = इसके लिखित टेस्ट के अंक भी इसके साथ हट जाएँगे।
class-purged = “{ $class }” और उसके रजिस्टर को इस डिवाइस से हटा दिया गया।
class-needs-name = कक्षा को कोई नाम दें।
class-name-taken = यह नाम दूसरी कक्षा का है। इसे अलग नाम दें।
class-long-name = “{ $name }…” 40 अक्षरों की सीमा से लंबा है।
class-too-big = रजिस्टर में { $limit } की सीमा से ज़्यादा विद्यार्थी हैं।

## Results: what pupils have handed in

results = नतीजे
see-results = नतीजे देखें
all-results = सभी नतीजे
results-of = नतीजे: { $list }
results-empty = अभी कोई नतीजा नहीं है। कोई सूची शेयर करें। विद्यार्थी “जमा करें” दबाकर आपको लिंक भेजेंगे। उसे यहाँ खोलें, या ऊपर पेस्ट करें।
results-not-exams = हर नतीजा उसकी चालें दोहराकर जाँचा जाता है, फिर भी कोई विद्यार्थी ठान ले तो नकली नतीजा बन सकता है। नतीजे अभ्यास के लिए हैं, परीक्षा के लिए नहीं। ये इसी ब्राउज़र में और इसके बैकअप में रहते हैं।
results-without-list = इस पाठ की सूची इस डिवाइस पर नहीं है, इसलिए यहाँ इसके शब्दों के सुराग नहीं हैं।
pupils-handed-in = { $count ->
    [0] किसी ने जमा नहीं किया है।
    [one] { $count } विद्यार्थी ने जमा किया है।
   *[other] { $count } विद्यार्थियों ने जमा किया है।
}
class-all-in = { $class } में सबने जमा कर दिया है।
class-absent = { $count ->
    [one] { $class } में { $count } विद्यार्थी ने जमा नहीं किया है: { $names }।
   *[other] { $class } में { $count } विद्यार्थियों ने जमा नहीं किया है: { $names }।
}
not-handed-in = जमा नहीं किया
across-weeks = हफ़्ते-दर-हफ़्ते
export-csv = CSV एक्सपोर्ट करें
results-file = { $list } के नतीजे
link-and-details = लिंक और जानकारी
late = देर से
other-device = दूसरे डिवाइस पर नतीजे पढ़ें
key-about = नतीजों पर ताला लगा होता है, जो सिर्फ़ आपकी चाबी से खुलता है। अपने दूसरे डिवाइस को चाबी देने के लिए उस पर यह लिंक खोलें, या इसका कोड स्कैन करें। बैकअप में भी सूचियों और नतीजों के साथ चाबी होती है।
key-warning = जिसके पास यह लिंक होगा, वह आपके विद्यार्थियों के नतीजे पढ़ सकेगा। इसे कक्षा को न दिखाएँ।
key-added = अब यह डिवाइस आपके विद्यार्थियों के नतीजे पढ़ सकता है।
key-not-saved = नतीजे खोलने वाली चाबी सेव नहीं हुई, क्योंकि इस ब्राउज़र का स्टोरेज ब्लॉक है या भर गया है। यह पेज छोड़ने से पहले बैकअप लें, वरना नतीजे पढ़े नहीं जा सकेंगे।
sealed-result = टीचर के लिए नतीजा
sealed-about = यह लिंक उसी ब्राउज़र में खोलना होगा जिससे टीचर ने होमवर्क दिया था। यहाँ यह जमा नहीं हुआ है। इसे कॉपी करके टीचर को भेजें।
sealed-for-teacher = क्या आप टीचर हैं? इसे उस ब्राउज़र के “नतीजे” पेज में पेस्ट करें, या वहाँ “दूसरे डिवाइस पर नतीजे पढ़ें” चुनें, या यहाँ अपना बैकअप इंपोर्ट करें।

## Adding results

paste-results = लिंक, चैट या ईमेल पेस्ट करें
paste-results-example = टेक्स्ट में नतीजों के जितने लिंक होंगे, सब जुड़ जाएँगे।
add-results = नतीजे जोड़ें
choose-files = फ़ाइलें चुनें
drop-results = या फ़ाइलें खींचकर इस पेज पर छोड़ें।
scan-codes = कोड स्कैन करें
camera-about = हर नतीजे का कोड कैमरे के सामने रखें। कोई फ़ोटो न रखी जाती है, न भेजी जाती है।
camera-failed = कैमरा इस्तेमाल नहीं हो सकता। इस साइट को कैमरे की अनुमति दें (इसके लिए https पता चाहिए), या लिंक पेस्ट करें।
results-added = { $count ->
    [one] { $count } नतीजा जोड़ा गया।
   *[other] { $count } नतीजे जोड़े गए।
}
results-fuller = { $count ->
    [one] { $count } नतीजे में उसी कोशिश का आगे का हिस्सा जोड़ा गया।
   *[other] { $count } नतीजों में उन्हीं कोशिशों का आगे का हिस्सा जोड़ा गया।
}
results-known = { $count ->
    [one] { $count } नतीजा यहाँ पहले से था।
   *[other] { $count } नतीजे यहाँ पहले से थे।
}
results-not-saved = ये नतीजे सेव नहीं हुए, क्योंकि इस ब्राउज़र का स्टोरेज ब्लॉक है या भर गया है। लिंक सँभालकर रखें।
results-renamed = सुधारे गए नाम: { $count }।
results-stay-deleted = नतीजे जो आपने मिटाए थे, और जो मिटे ही रहेंगे: { $count }।
bring-back = वापस लाएँ
results-refused = { $count ->
    [one] { $count } नहीं लिया जा सका। वह नीचे दिया गया है।
   *[other] { $count } नहीं लिए जा सके। वे नीचे दिए गए हैं।
}
result-refused = कुछ नहीं बदला गया: { $cause }।
result-refused-at = छोड़ा गया ({ $source }): { $cause }।
result-line = लाइन { $line }
result-sender = “{ $sender }”
fault-cut = लिंक अधूरा है, इसलिए उसे फिर से माँगें या फ़ाइल माँगें
fault-sealed = यह नतीजा सिर्फ़ उस ब्राउज़र में पढ़ा जा सकता है जिससे होमवर्क दिया गया था, या जिसके पास इसकी चाबी है
fault-altered = लिंक रास्ते में बदल गया या खराब हो गया, इसलिए उसे फिर से माँगें
fault-newer = लिंक खेल के नए वर्शन का है, इसलिए अपडेट के लिए रीलोड करें और फिर कोशिश करें
fault-impossible = नतीजे में ऐसी चालें हैं जो नियमों के खिलाफ़ हैं, यानी इसमें फेरबदल हुआ है
fault-too-long = लिंक 64 KB की, या खुलने पर 2 MB की सीमा से बड़ा है
fault-no-link = नतीजे का कोई लिंक नहीं मिला
fault-lesson-link = यह पाठ का लिंक है, “जमा करें” से मिलने वाला लिंक नहीं
fault-zipped = यह zip या Office फ़ाइल है, इसलिए इसे अनज़िप करें या इसका टेक्स्ट पेस्ट करें
fault-too-big = इसका आकार 10 MB की सीमा से ज़्यादा है
fault-unreadable = ब्राउज़र फ़ाइल नहीं पढ़ सका
fault-too-many = एक बार की सीमा 1,000 फ़ाइलें, 50 MB, 2,000 लिंक या 1,00,000 शब्द है, इसलिए बाकी अलग से जोड़ें

## Who is who

names-to-match = { $count ->
    [one] { $count } नाम रजिस्टर से मिलाना है
   *[other] { $count } नाम रजिस्टर से मिलाने हैं
}
who-is = “{ $name }” कौन है?
not-on-register = किसी रजिस्टर में नहीं
confirm-pupil = पक्का करें
pupil-of-class = { $name } ({ $class })
pupil-namesake = { $name } ({ $number })

## The table of results

results-table = हर विद्यार्थी और शब्द के नतीजे
words-on-show = दिखाए गए शब्द
words-from-to = { $first } से { $last }
column-pupil = नाम
column-attempt = कोशिश
column-handed-in = जमा किया
column-played = खेले
column-size = शब्द
column-misses = चूकें
column-guesses = अंदाज़े
column-answer = जवाब
cell-misses = { $count ->
    [one] { $count } चूक
   *[other] { $count } चूकें
}
cell-clue = सुराग की मदद से
cell-coach = कोच की मदद से
cell-seen = पहले देखा
sign-wrong = गलत
sign-help = सुराग या कोच
pupil-score-later = फिर { $score }
attempt-number = कोशिश { $number }
attempt-handed-in = { $score }। जमा किया: { $time }।
pupil-given = पहले से दिए गए: { $letters }

## The hardest words

hardest-words = सबसे कठिन शब्द
no-hard-words = किसी को किसी शब्द में दिक्कत नहीं हुई।
hard-not-found = { $pupils } में से { $count } ने बिना मदद के नहीं बूझा
hard-wrong = { $pupils } में से { $count } ने गलत लिखा
reteach = क्या दोबारा पढ़ाएँ
reteach-by-kind = गलती की किस्म के हिसाब से
times-wrong = गलत जवाब: { $count }
habit-replaces = “{ $right }” की जगह “{ $wrote }”
habit-leaves-out = “{ $letters }” छूट गया
habit-adds = “{ $letters }” जोड़ दिया
habit-singles = दो बार आने वाला अक्षर एक बार लिखा
habit-doubles = एक बार आने वाला अक्षर दो बार लिखा

## The mark book

mark-book = अंक तालिका
mark-book-about = अंक पहली कोशिश के हैं: 80% या ज़्यादा पर हरा, 50% या ज़्यादा पर पीला। जो जमा नहीं हुआ, वह कुल में नहीं गिना जाता।
mark-book-empty = अभी कोई अंक नहीं हैं। इस कक्षा को होमवर्क दें, या लिखित टेस्ट जोड़ें।
mark-book-needs-register = इस कक्षा में विद्यार्थियों के नाम जोड़ें।
mark-book-doubts = जब तक आप यह न बताएँ कि कौन-सा नाम किसका है, “{ $name }” के कुछ अंक नहीं दिखेंगे।
mark-book-from = यहाँ से
total-of = { $activity } (कुल)
class-average = कक्षा का औसत
out-of = पूर्णांक
no-mark = अंक नहीं
paper-test = लिखित टेस्ट
add-paper-test = लिखित टेस्ट जोड़ें
paper-test-name = टेस्ट का नाम
paper-test-about = अंक लिखते ही सेव हो जाते हैं। गैरहाज़िर विद्यार्थी का बॉक्स खाली छोड़ दें।
paper-test-unsaved = सेव नहीं हुआ: स्टोरेज ब्लॉक है या भर गया है। ये अंक रखने के लिए अंक तालिका एक्सपोर्ट करें।
paper-test-bad-mark = सेव नहीं हुआ: अंक 0 से { $most } तक की पूर्ण संख्या में लिखें।
paper-test-bad-size = सेव नहीं हुआ: इस टेस्ट का पूर्णांक { $least } से { $most } तक की पूर्ण संख्या में लिखें।
reports = अभिभावकों के लिए रिपोर्ट
report-latest = { $all } में से सबसे नए { $shown } दिखाए गए हैं। कुल में सभी गिने गए हैं।
report-mistakes = बार-बार होने वाली गलतियाँ
report-words = अभ्यास के लिए शब्द

## Deleting results

delete-results = ये नतीजे मिटाएँ
delete-assignment = यह असाइनमेंट मिटाएँ
assignment-deleted = असाइनमेंट “{ $name }” मिटा दिया गया।
delete-attempt = कोशिश { $number } मिटाएँ
results-deleted = { $count ->
    [one] “{ $list }” का { $count } नतीजा मिटा दिया गया।
   *[other] “{ $list }” के { $count } नतीजे मिटा दिए गए।
}
deleted-results = मिटाए गए नतीजे, जो 30 दिन तक रखे जाते हैं
purge-results-warning = इससे मिटाए गए सभी नतीजे हमेशा के लिए मिट जाएँगे। इसे वापस नहीं लिया जा सकता।
purge-results = हमेशा के लिए मिटाएँ

### Pictures. The build serves these apart, when a picture is first shown.

picture-descriptions =
    🐕 पालतू जानवर जो भौंकता है और पूँछ हिलाता है
    🐈 पालतू जानवर जो म्याऊँ-म्याऊँ करता है
    🐎 हिनहिनाने वाला ऊँचा जानवर, जिसकी लोग सवारी करते हैं
    🐄 रँभाने और दूध देने वाला पालतू जानवर
    🐖 चपटी थूथन वाला गुलाबी जानवर, जो कीचड़ में लोटता है
    🐑 मिमियाने वाला जानवर, जिससे ऊन मिलती है
    🐐 सींग और छोटी दाढ़ी वाला पालतू जानवर
    🐇 लंबे कानों वाला, फुदकने वाला जानवर
    🐁 लंबी पतली पूँछ वाला नन्हा जानवर, जो चूँ-चूँ करता है
    🐹 छोटा रोएँदार पालतू जानवर, जो गालों में खाना भर लेता है
    🐿️ इसकी पूँछ झबरी है, और यह पेड़ पर चढ़कर मेवे कुतरती है
    🦔 छोटा काँटेदार जानवर, जो सिमटकर गेंद बन जाता है
    🦇 रात में उड़ने वाला रोएँदार जीव, जो उलटा लटककर सोता है
    🦊 नुकीले कानों वाला लाल रंग का चालाक जानवर
    🐺 स्लेटी जंगली जानवर, जो झुंड में रहता है और रात में हूकता है
    🐻 घने बालों वाला बड़ा भूरा जानवर, जिसे शहद पसंद है
    🦌 जंगल का शर्मीला जानवर, जिसके सींग टहनियों जैसे होते हैं
    🐗 कड़े बालों, थूथन और बाहर निकले दाँतों वाला जानवर
    🐒 लंबी मुड़ी पूँछ वाला नटखट जानवर, जो पेड़ों पर कूदता है
    🦍 सबसे बड़ा वनमानुष, जो अपनी छाती पीटता है
    🦁 दहाड़ने वाला शिकारी, जिसकी गर्दन पर सुनहरे बाल होते हैं
    🐅 काली धारियों वाला बड़ा नारंगी शिकारी
    🐆 काले धब्बों वाला बड़ा पीला शिकारी
    🦓 काली-सफ़ेद धारियों वाला अफ़्रीकी जानवर
    🦒 सबसे लंबी गर्दन वाला जानवर
    🐘 सूँड़ वाला बहुत बड़ा स्लेटी जानवर
    🦏 भारी स्लेटी जानवर, जिसकी नाक पर सींग होता है
    🦛 अफ़्रीका का बहुत बड़ा जानवर, जो नदियों में पड़ा रहता है
    🐪 कूबड़ वाला रेगिस्तानी जानवर
    🦙 एंडीज़ पहाड़ों का लंबी गर्दन वाला ऊनी जानवर
    🐼 बाँस खाने वाला काला-सफ़ेद जानवर
    🐨 ऑस्ट्रेलिया का स्लेटी जानवर, जो पेड़ पर ऊँघता रहता है
    🦘 कूदने वाला जानवर, जिसके पेट पर थैली होती है
    🐸 तालाब का हरा जीव, जो फुदकता है और टर्र-टर्र करता है
    🐊 बड़े जबड़ों वाला, नदी का लंबा रेंगने वाला जीव
    🐢 पीठ पर कड़ा खोल लेकर धीरे-धीरे चलने वाला जीव
    🦎 चार पैरों वाला छोटा फुर्तीला जीव, जो दीवार पर रेंगता है
    🐍 बिना पैरों का लंबा जीव, जो फुफकारता है
    🐦 यह छोटी-सी है, चहचहाती है और घोंसला बनाती है
    🐔 यह दड़बे में कुड़-कुड़ करती है और अंडे देती है
    🐓 यह सुबह-सुबह बाँग देता है
    🐤 नरम, पीला और अभी-अभी अंडे से निकला हुआ
    🦃 बड़ा पालतू पक्षी, जिसकी पूँछ पंखे जैसी और गले की खाल लाल होती है
    🦆 यह तालाब में क्वैक-क्वैक करती है
    🦢 लंबी मुड़ी गर्दन वाला सफ़ेद पक्षी, जो झील पर तैरता है
    🕊️ गुटर-गूँ करने वाला सफ़ेद पक्षी, शांति की निशानी
    🦅 मुड़ी चोंच वाला बड़ा शिकारी, जो बहुत ऊँचा उड़ता है
    🦉 इसकी आँखें बड़ी और गोल हैं, और यह रात में बोलता है
    🦜 इसके पंख चटकीले हैं, और यह आपकी बोली की नकल करता है
    🦚 यह अपने बड़े नीले-हरे पंख फैलाकर नाचता है
    🐧 काला-सफ़ेद तैराक, जो बर्फ़ पर ठुमककर चलता है
    🦋 बड़े रंग-बिरंगे पंखों वाला कीट
    🐛 पत्ते खाने वाला लंबा नरम जीव, जिसके बाद में पंख निकलते हैं
    🐜 नन्हा मेहनती कीट, जो कतार में चलता है
    🐝 भिनभिनाने वाला धारीदार कीट, जो फूलों पर मँडराता है
    🐞 काली बिंदियों वाला गोल लाल कीट
    🦗 कूदने वाला कीट, जो रात में झीं-झीं करता है
    🦟 भिनभिनाने वाला पतला कीट, जिसके काटने से खुजली होती है
    🕷️ इसके आठ पैर हैं और यह जाला बुनती है
    🦂 इसके चिमटे जैसे पंजे हैं और मुड़ी पूँछ में डंक है
    🐌 पीठ पर खोल लेकर धीरे-धीरे रेंगने वाला चिपचिपा जीव
    🐟 यह पानी में तैरती है और गलफड़ों से साँस लेती है
    🐋 समुद्र का सबसे बड़ा जीव
    🐬 समझदार, चंचल तैराक, जो पानी से उछलती है और सीटी बजाती है
    🦈 नुकीले पंख और तेज़ दाँतों वाली समुद्री शिकारी
    🐙 आठ बाँहों वाला नरम तैराक
    🦑 दस बाँहों वाला लंबा, नरम तैराक
    🦀 इसके चिमटे जैसे पंजे हैं और यह टेढ़ा चलता है
    🦞 दो बड़े पंजों वाला लंबा लाल समुद्री जीव
    🦐 लंबी मूँछों वाला छोटा, मुड़ा हुआ गुलाबी तैराक
    🐚 समुद्र किनारे मिलने वाली कड़ी, खोखली, घुमावदार चीज़
    🌊 पानी जो उठता है, मुड़ता है और किनारे से टकराता है
    🏝️ ज़मीन जिसके चारों तरफ़ पानी है
    ⚓ भारी काँटा, जो नाव को एक जगह रोके रखता है
    🌳 तने और डालियों वाला ऊँचा पौधा
    🌴 गरम इलाकों का ऊँचा पौधा, जिसके सिर्फ़ ऊपर लंबे पत्ते होते हैं
    🍁 यह टहनी पर उगता है और पतझड़ में गिर जाता है
    🌼 पौधे का वह हिस्सा जिसमें पंखुड़ियाँ होती हैं
    🌹 काँटों के बीच खिलता है, लाल और खुशबूदार
    🌷 वसंत में गाँठ से उगकर प्याले की तरह खिलता है
    🌻 बहुत ऊँचे पौधे पर खिलता है, पीला और बीजों से भरा
    💐 तोहफ़े में देने के लिए एक साथ बाँधे गए फूल
    🌵 सूखी जगहों का काँटेदार पौधा
    🍄 जंगल में उगने वाली डंडी, जिस पर चित्तीदार टोपी होती है
    ⛰️ बहुत ऊँची, पथरीली चोटी
    🌋 लावा उगलने वाली चोटी
    🏜️ गरम, सूखा, रेतीला इलाका
    🔥 गरम नारंगी लपटें
    💧 पानी का एक नन्हा मोती
    ☀️ यह दिन भर आसमान में चमकता है
    🌙 यह रात में चमकता है, कभी गोल तो कभी पतला
    ⭐ यह रात में टिमटिमाता है, और इसे पाँच नोकों से बनाते हैं
    ☄️ दूर अंतरिक्ष में चमकती पूँछ वाला बर्फ़ का गोला
    ☁️ आसमान में तैरता रुई जैसा सफ़ेद ढेर
    🌧️ आसमान से गिरता पानी
    ⚡ तूफ़ान में टेढ़ी-मेढ़ी चमक
    🌈 आसमान में सात रंगों की मुड़ी हुई पट्टी
    🌪️ कीप के आकार में तेज़ी से घूमती हवा
    ❄️ सर्दियों में आसमान से गिरने वाला छह कोनों का नन्हा सफ़ेद कण
    ☃️ गाजर की नाक वाली ठंडी सफ़ेद मूरत
    🌡️ यह बताता है कि कितनी गर्मी या ठंड है
    🚀 यह आग छोड़ता हुआ अंतरिक्ष में जाता है
    🛰️ पृथ्वी का चक्कर लगाने वाली मशीन
    🍎 गोल, कुरकुरा लाल फल, जो कश्मीर में खूब होता है
    🍐 हरा फल, ऊपर से पतला और नीचे से चौड़ा
    🍌 लंबा, मुड़ा हुआ पीला फल
    🍋 खट्टा पीला फल
    🍊 फाँकों वाला छोटा मीठा फल, जो आसानी से छिल जाता है
    🍇 गुच्छे में लगे छोटे बैंगनी फल
    🍓 लाल फल, जिसके बीज बाहर होते हैं
    🍒 जुड़ी डंडियों पर लगे गुठली वाले दो छोटे लाल फल
    🍉 बहुत बड़ा हरा फल, अंदर से लाल और काले बीजों वाला
    🍈 जालीदार छिलके वाला बड़ा, गोल, हल्का हरा फल
    🍍 काँटेदार फल, जिसके सिर पर पत्तों का ताज होता है
    🥭 बड़ी चपटी गुठली वाला, गर्मियों का रसीला फल
    🥝 रोएँदार भूरा फल, अंदर से चटक हरा
    🥥 कड़ा, जटाओं वाला भूरा फल, अंदर से सफ़ेद
    🥑 मक्खन जैसे गूदे और बड़ी गोल गुठली वाला हरा फल
    🍅 नरम लाल फल, जिससे केचप बनता है
    🥔 ज़मीन से निकलने वाली भूरी सब्ज़ी, जो समोसे में भरी जाती है
    🥕 लंबी नारंगी जड़ वाली सब्ज़ी
    🌽 कतारों में लगे पीले दाने, जिन्हें भूनकर खाते हैं
    🥒 सलाद की लंबी, ठंडी, हरी सब्ज़ी
    🥦 नन्हे पेड़ जैसी हरी सब्ज़ी
    🥜 ज़मीन के नीचे उगने वाले दाने, एक छिलके में दो
    🌰 चमकीला भूरा बीज, जिसे सर्दियों में भूनते हैं
    🍞 बेकरी में बनती है, और इसके स्लाइस काटे जाते हैं
    🥐 फ़्रांस की मुड़ी हुई, परतदार पेस्ट्री
    🧀 दूध से बना, छेदों वाला पीला तिकोना टुकड़ा
    🥚 इसे मुर्गी देती है
    🥛 पीने की सफ़ेद चीज़, जो गाय से मिलती है
    🥩 कसाई के यहाँ मिलने वाला कच्चा लाल टुकड़ा
    🍚 कटोरे में छोटे-छोटे सफ़ेद दाने
    🍝 पास्ता की लंबी, पतली लड़ियाँ
    🍕 इटली की चपटी रोटी का टुकड़ा, जिस पर टॉपिंग होती है
    🍔 गोल बन के बीच सिकी हुई टिक्की
    🥪 दो स्लाइस, जिनके बीच कुछ भरा होता है
    🥗 कच्चे पत्तों और सब्ज़ियों का कटोरा
    🧂 सफ़ेद दाने, जो खाने पर छिड़के जाते हैं
    🎂 जन्मदिन की मिठाई, जिस पर मोमबत्तियाँ लगती हैं
    🥧 अंदर कुछ भरकर बेक की गई गोल पेस्ट्री
    🍪 बेक की हुई छोटी, चपटी, कुरकुरी मीठी चीज़
    🍩 तला हुआ मीठा छल्ला, जिस पर आइसिंग होती है
    🍦 कोन में भरी ठंडी, मीठी चीज़
    🍫 कोको से बनी मीठी भूरी पट्टी
    🍬 मरोड़े हुए कागज़ में लिपटी मीठी चीज़
    🍭 डंडी पर लगी चूसने की मीठी चीज़
    👁️ इससे हम देखते हैं
    👂 इससे हम सुनते हैं
    👃 इससे हम सूँघते हैं
    👄 इससे हम खाते और बोलते हैं
    👅 इससे हम चखते और चाटते हैं
    🦷 यह कड़ा और सफ़ेद है, और इससे हम चबाते हैं
    ✋ इसमें चार उँगलियाँ और एक अँगूठा होता है
    🦵 शरीर का लंबा अंग, जिसमें घुटना होता है
    🦶 इसमें एक एड़ी और पाँच उँगलियाँ होती हैं
    🦴 कंकाल का एक टुकड़ा
    🧠 इससे हम सोचते हैं
    ❤️ यह सीने में धड़कता है और प्यार की निशानी है
    👶 नन्हा-मुन्ना, जिसे अभी चलना या बोलना नहीं आता
    👦 बच्चा जो बड़ा होकर आदमी बनेगा
    👧 बच्ची जो बड़ी होकर औरत बनेगी
    👕 ऊपर पहनने का आधी बाँह वाला सूती कपड़ा
    👖 डेनिम की नीली पैंट
    👗 एक ही कपड़े में जुड़े टॉप और स्कर्ट
    🧥 बाहर जाते समय इसे कपड़ों के ऊपर पहनकर बटन लगाते हैं
    🧣 गले में लपेटने की लंबी ऊनी पट्टी
    🧤 उँगलियों को गरम रखने वाली जोड़ी
    🧦 पैरों में पहनने की नरम जोड़ी
    👞 इसमें तला और फ़ीते होते हैं
    👒 इसका चौड़ा किनारा सिर को धूप से बचाता है
    🧢 सिर पर पहनने की नरम चीज़, जिसमें आगे छज्जा होता है
    👔 कॉलर के नीचे बाँधी जाने वाली कपड़े की पट्टी
    👓 फ़्रेम में लगे दो लेंस, जिनसे साफ़ दिखता है
    💍 उँगली में पहनने का सोने का गहना
    ⌚ यह कलाई पर समय बताती है
    👜 इसमें दो पट्टे होते हैं, और इसमें चाबी और पैसे रखते हैं
    ☂️ भीगने से बचने के लिए इसे सिर के ऊपर खोलते हैं
    🚪 कमरे में जाने के लिए इसे खोलते हैं
    🔑 इसे ताले में घुमाते हैं
    🛏️ इस पर हम सोते हैं
    🚿 इससे नहाने के लिए पानी की फुहार गिरती है
    🛁 इसमें गुनगुना पानी भरकर लेटते हैं
    🚽 सीट जिसे फ़्लश करते हैं
    🧽 बर्तन धोने का छेदों वाला नरम टुकड़ा
    🧹 इससे फ़र्श बुहारते हैं
    🧺 सामान रखने की बुनी हुई चीज़, जिसमें हत्थे होते हैं
    🥄 इससे खीर खाते हैं
    🕯️ लौ वाली डंडी, जो जलते-जलते पिघलती है
    💡 लैंप का काँच वाला हिस्सा, जो चमकता है
    🔦 अँधेरे में रोशनी डालने के लिए इसे हाथ में रखते हैं
    🔋 इसमें खिलौना चलाने की बिजली भरी होती है
    ⏰ यह आपको जगाने के लिए बजती है
    ☎️ कोई कॉल करे तो यह बजता है
    📺 कार्यक्रम देखने की स्क्रीन
    📷 इससे फ़ोटो खींचते हैं
    🔨 कील ठोकने का औज़ार
    🔧 नट-बोल्ट कसने का औज़ार
    🧵 रील पर लिपटी पतली डोर, जिससे सिलाई करते हैं
    ✉️ चिट्ठी भेजने का कागज़ का खोल
    📦 टेप से बंद डिब्बा, जो डाक से आता है
    📰 छपे हुए बड़े पन्ने, जो बताते हैं कि आज क्या हुआ
    🎒 इसमें अपना सामान रखकर कंधों पर टाँगते हैं
    📖 इसमें पढ़ने के लिए पन्ने होते हैं
    📓 इसमें लिखने के लिए खाली पन्ने होते हैं
    ✏️ इससे लिखा हुआ रबर से मिट जाता है
    🖊️ यह स्याही से लिखता है
    🖌️ चित्रकार इसके बालों को रंग में डुबोते हैं
    🖍️ चित्र बनाने की रंगीन मोम की डंडी
    📏 इससे नापते हैं और सीधी लाइन खींचते हैं
    ✂️ कागज़ काटने के लिए जुड़ी हुई दो धारें
    📎 मुड़ा हुआ तार, जो पन्नों को साथ रखता है
    📅 यह दिन और महीने दिखाता है
    💼 हैंडल वाला चपटा बैग, जिसे दफ़्तर ले जाते हैं
    🗺️ चित्र जो बताता है कि कौन-सी जगह कहाँ है
    🧭 इसकी सुई उत्तर की तरफ़ रहती है
    🧮 गिनती के लिए खिसकने वाले मोतियों का फ़्रेम
    💻 काम करने और खेलने की स्क्रीन वाली मशीन
    ⌨️ टाइप करने के बटनों की कतारें
    🖨️ मशीन जो आपका काम कागज़ पर छापती है
    🔬 इससे बहुत छोटी चीज़ें बड़ी दिखती हैं
    🔭 इससे ग्रहों को देखते हैं
    🧲 यह लोहे को अपनी तरफ़ खींचता है
    🚗 चार पहियों की सवारी, जिसमें परिवार घूमने जाता है
    🚌 यह सड़क पर बहुत से लोगों को एक स्टॉप से दूसरे तक ले जाती है
    🚚 सड़क से माल ढोने वाला बड़ा वाहन
    🚑 यह बीमार लोगों को तेज़ी से डॉक्टर के पास पहुँचाती है
    🚜 खेत का वाहन, जिसके पिछले पहिए बहुत बड़े होते हैं
    🏍️ इसमें दो पहिए और शोर करने वाला इंजन होता है
    🚲 इसमें दो पहिए और पैडल होते हैं
    🚆 यह लोगों को पटरियों पर ले जाती है
    ⛵ हवा इसे पानी पर आगे धकेलती है
    🛶 पतली नाव, जिसे चप्पू से चलाते हैं
    🚢 समुद्र पार करने वाली बहुत बड़ी सवारी
    ✈️ इसमें पंख और इंजन होते हैं, और यह लोगों को आसमान में ले जाता है
    🚁 यह ऊपर घूमते पंखे से उड़ता है
    🧳 सफ़र के लिए इसमें कपड़े रखते हैं
    🏠 इमारत जिसमें परिवार रहता है
    🏫 इमारत जहाँ बच्चे पढ़ते हैं
    🏥 इमारत जहाँ डॉक्टर और नर्स काम करते हैं
    🏭 चिमनियों वाली इमारत, जहाँ चीज़ें बनती हैं
    🏟️ खेल का मैदान, जिसके चारों तरफ़ सीटें होती हैं
    🌉 यह सड़क को पानी के ऊपर से ले जाता है
    ⛲ यह पार्क या चौराहे पर पानी उछालता है
    ⛺ कैंप में रहने के लिए कपड़े का घर
    ⚽ गोल चीज़, जिसे पैर से मारते हैं
    🏀 गेंद को टप्पा खिलाकर ऊँचे छल्ले में डालने का खेल
    🏐 टीमों का खेल, जिसमें गेंद को हाथ से ऊँचे जाल के पार मारते हैं
    ⚾ बल्ले और होम रन वाला अमेरिकी खेल
    🎾 रैकेट का खेल, जो विंबलडन में खेला जाता है
    🏸 रैकेट और शटल का खेल
    🎳 गेंद लुढ़काकर दस पिन गिराने का खेल
    🎿 बर्फ़ पर फिसलने के लिए पैरों में बँधी दो लंबी पट्टियाँ
    🛷 इस पर बैठकर बर्फ़ीली ढलान से फिसलते हैं
    🛹 करतब दिखाने के लिए चार छोटे पहियों वाला पटरा
    🏆 दो हत्थों वाला सुनहरा इनाम
    🏅 जीतने वाले इसे गले में पहनते हैं
    🎲 बिंदियों वाली चौकोर चीज़, जिसे लूडो में फेंकते हैं
    🎈 इसे पार्टी के लिए फुलाते हैं, और यह फूट भी सकता है
    🎁 रंगीन कागज़ और रिबन में लिपटा सरप्राइज़
    🎆 रात के आसमान में धमाके और चमकीले रंग
    🎸 इसके छह तारों को उँगलियों से छेड़ते हैं
    🎻 इसे ठोड़ी के नीचे रखकर गज़ से बजाते हैं
    🎹 काले और सफ़ेद बटनों वाला बाजा
    🎺 तीन बटनों वाला पीतल का बाजा, जिसे फूँककर बजाते हैं
    🎷 मुड़ा हुआ सुनहरा बाजा, जो जैज़ संगीत में बजता है
    🥁 इसे डंडियों से पीटकर बजाते हैं
    🔔 यह हिलती है और टन-टन करती है
    🎤 आवाज़ तेज़ करने के लिए गाने वाले इसे हाथ में पकड़ते हैं
    🎧 सुनने के लिए इसे कानों पर पहनते हैं
    📻 एंटीना वाला डिब्बा, जो गाने और बातें सुनाता है
    🤴 राजा का बेटा
    👸 राजा की बेटी
    👑 इसे राजा या रानी सिर पर पहनते हैं
    🏰 राजा के रहने के लिए मीनारों वाली पत्थर की इमारत
    🛡️ योद्धा इससे वार रोकते हैं
    🐉 कहानियों का बड़ा जीव, जो मुँह से आग उगलता है
    🦄 जादुई घोड़ा, जिसके माथे पर एक सींग होता है
    🧚 पंखों वाली नन्ही जादुई लड़की
    👻 सफ़ेद साया, जो सुनसान घर में डराता है
    🤖 इंसान की तरह चलने वाली मशीन
    🤡 सर्कस में हँसाने वाला, जिसकी नाक लाल होती है
