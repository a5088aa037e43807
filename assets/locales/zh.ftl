### Hangman in simplified Chinese. Model-translated from en.ftl.

## Why something cannot be played. Each is a clause, which follows a colon.

word-no-letters = 里面没有可以猜的字母
word-too-long = 长度超过了 60 个字符的上限
word-no-alphabet = 游戏要靠字母表来玩，但没有适用于{ $script ->
        [Orya] 奥里亚文
        [Sinh] 僧伽罗文
        [Tibt] 藏文
        [Mymr] 缅甸文
        [Khmr] 高棉文
        [Ethi] 埃塞俄比亚文
        [Syrc] 叙利亚文
        [Thaa] 塔纳文
        [Cher] 切罗基文
        [Cans] 加拿大原住民音节文字
        [Mong] 蒙古文
        [Tfng] 提非纳文
       *[other] 这种文字
    }（“{ $letter }”）的字母表
word-no-reading = 汉字没有字母表，所以“{ $character }”需要注上拼音或假名
pinyin-not-downloaded = 没能下载这些汉字的拼音。
answer-in-pinyin = 汉字或拼音：ā 或 a1
reading-of-characters = 读音（拼音或假名）
entry-long-clue = 提示或备注超过了 300 个字符的上限
list-too-many = 单词表超过了 20,000 个词条的上限
list-long-name = 名称超过了 40 个字符的上限
list-bad-entry = “{ $word }”不能用来玩：{ $cause }
setup-no-words = 没有可以玩的单词
setup-bad-word = 有一个单词不能用来玩：{ $cause }
setup-lives = 每局只能有 1 到 20 条命
setup-boards = 每局只能有 1 到 16 块题板
setup-players = 一场游戏只能有 1 到 40 名玩家
setup-language = 游戏里没有这种语言的字母表
setup-keys = 这些单词用到的字母超过了 96 种的上限
setup-unspellable = 有个单词里的字母没有对应的按键
setup-no-randomness = 系统无法生成随机数

## Picture words

picture-words = 看图猜词
clues = 提示
clues-translation = 翻译
clues-both = 都要
clue-language = 提示语言
clue-picture = 图片：{ $description }。
clue-picture-undescribed = 一张没有描述的图片。
topic-animals = 动物
topic-birds = 鸟类
topic-bugs = 小虫子
topic-sea = 海洋
topic-nature = 植物和自然
topic-sky = 天空和天气
topic-fruit = 水果和蔬菜
topic-food = 食物
topic-body = 人和身体
topic-clothes = 衣物
topic-home = 在家里
topic-school = 学校和办公室
topic-travel = 出行和地点
topic-play = 运动和游戏
topic-music = 音乐
topic-stories = 故事

## Why the solver has no answer. Each is a clause, which follows a colon.

solver-error-language = 教练不懂这种语言
solver-error-asset = 教练的文件已损坏
solver-error-sight = 游戏里不可能出现这样的题板

## Loading. The build writes these into the pages.

title = 猜单词
description = 猜单词游戏，有经典、无限和多人三种模式，还有每日一词，也能用自己的单词表。不用注册，没有广告，不跟踪用户。
skip-to-content = 跳到主要内容
loading = 正在加载游戏……
loading-slow = 这次加载有点儿慢。
needs-script = “猜单词”需要 JavaScript
needs-script-help = 请为本页面开启 JavaScript，然后刷新。
load-failed = 游戏加载失败
load-failed-help = 请检查网络。“猜单词”还需要浏览器支持 WebAssembly。
crashed = 出错了
crashed-help = 游戏停止了。刷新后可以从刚才那一步接着玩。
reload = 刷新

## Punctuation

list-separator = 、
sentence = { $text }。
labelled = { $label }：{ $text }
word-note = （{ $note }）
dated = { $name } · { $date }

## Buttons anywhere

ok = 确定
cancel = 取消
close = 关闭
dismiss = 知道了
try-again = 重试
undo = 撤销
start = 开始
share = 分享
link = 链接
working = 请稍等……
more-options = 更多选项

## The header

new-game = 新游戏
daily-word = 每日一词
word-lists = 单词表
statistics = 统计
settings = 设置
help = 帮助
full-screen = 全屏
interface-language = 界面语言
language-failed = 这种语言下载失败。请检查网络，再选一次。

## Names of choices, players and games

rules-classic = 经典
rules-unlimited = 无限
rules-party = 多人
about-classic = 在生命用完之前猜出单词。
about-unlimited = 生命不限，只记猜的次数，最多同时猜 16 个单词。
about-party = 轮流猜，谁补全单词谁得分。
view-board = 题板
view-dialogs = 页面对话框
view-native = 浏览器对话框
picture-gallows = 绞刑架
picture-balloons = 气球
picture-snowman = 雪人
picture-sunset = 日落
theme-system = 跟随系统
theme-light = 浅色：白纸黑字
theme-dark = 深色：黑板粉笔
layout-alphabetical = 字母顺序
layout-qwerty = QWERTY
layout-azerty = AZERTY
layout-qwertz = QWERTZ
level-easy = 简单
level-medium = 中等
level-hard = 困难
computer = 电脑
computer-easy = 电脑（简单）
computer-medium = 电脑（中等）
computer-hard = 电脑（困难）
player-number = { $number } 号玩家
unnamed-list = 我的单词
daily-number = 每日一词第 { $number } 期
archive-number = 往期单词第 { $number } 期
practice-of = 没猜出的单词：{ $list }
challenge-heading = 挑战
evil-game = { $game } · 捣蛋
board-number = 题板 { $number }

## The table

game = 游戏
letters = 字母
words = 单词
players = 玩家
standings = 最终排名
to-play = 正在猜
solved = 已猜出
missed = 没猜中
missed-hint = 没猜中，{ $hint }
secret-word = 神秘单词
guess-field = 猜一个字母
repeat = 重播当前的游戏情况
progress = { $done }/{ $all }
lives-count = { $count } 条命
guesses-noun = 次猜测
boards-solved = 已猜出 { $solved }/{ $all }
picture-stage = { $picture }：共 { $lives } 条命，已失去 { $misses } 条
picture-won = { $picture }：圆满的结局
key-hit = { $letter }，在单词里
key-miss = { $letter }，不在单词里
key-miss-hint = { $letter }，不在单词里，{ $hint }

## Tools

solve = 猜整词
clue = 提示
coach = 教练
give-up = 放弃
skip = 跳过
reveal = 揭晓
end-game = 结束游戏
next-word = 下一个词
play-again = 再玩一次
play-on = 继续玩
play-today = 猜今天的单词
recap = 回顾
lesson-recap = 本课回顾
review = 复盘
dodges = 看它怎么躲
keep-list = 保存这份单词表
say-it = 朗读
continue-in = 继续玩，改用：
next-in = 下次游戏用：
next-daily = 距下一个单词还有 { $time }
whole-word = 整个单词
solve-cost = 这也算猜一次，单词不对就算猜错。
guess = 猜

## Announcements

blank = 空白
space = 空格
hyphen = 连字符
apostrophe = 撇号
round-letters = { $count } 个字母。
round-words = { $count } 个单词。
guesses-so-far = 已经猜了 { $count } 次。
guesses-made = 猜了 { $count } 次。
lives-left = 还剩 { $count } 条命。
turn = { $player }，轮到你了。
score = { $player } { $score } 分
scores = 得分：{ $scores }。
no-misses = 没有猜错过。
misses = 猜错的有：{ $guesses }。
miss-with-hint = { $guess }（{ $hint }）
hint-closer = 往 { $letter } 那边找
hint-both-sides = 两边一样近
played-hit = { $guess }，猜中 { $count } 个。
played-word = { $guess }，猜中 { $count } 个字母。
played-miss = { $guess }，不在单词里。
played-miss-hint = { $guess }，不在单词里，{ $hint }。
played-miss-all = { $guess }，哪个单词里都没有。
played-wrong-word = { $guess }，不是这个单词。
board-hit = 猜中 { $count } 个；{ $mask }。
board-solved = 猜中 { $count } 个；已猜出，{ $word }。
board-miss = 没有。
board-miss-hint = 没有；{ $hint }。
clue-is = 提示：{ $clue }
undone = 已撤销。
fetching = 正在获取单词……
thinking = 教练正在思考……
computers-turn = 等一下，现在轮到电脑。
advice-by-words = { $count ->
    [1] 试试 { $letter }。我认识的单词里只有一个对得上，里面就有 { $letter }。
   *[other] 试试 { $letter }。对得上的单词有 { $count } 个，其中 { $chance }% 含有 { $letter }。
}
advice-by-spelling = 试试 { $letter }。我认识的单词都对不上。按拼写规律，猜 { $letter } 大约有 { $chance }% 的把握。
advice-by-word = 试试 { $letter }。我不认识这个短语，只好一个词一个词地想：猜 { $letter } 大约有 { $chance }% 的把握。
refused-not-a-letter = 不能这样猜：请输入 { $first } 到 { $last } 中的一个字母。
refused-already-guessed = 你已经猜过 { $letter } 了。
refused-foreign-word = 不能猜这个词：里面有按键上没有的字母。
refused-wrong-length = 不能猜这个词：字母的个数不对。
refused-already-tried = 你已经试过这个单词了。
refused-round-over = 这一局已经结束了。
no-guesses = 你一次都还没猜，所以这一局不会结束。

## Results

result-won = 你赢了！
result-lost = 生命用完了，这局输了。
result-round-won = { $player }赢了这一局！
result-computer-won = 电脑猜出来了。
result-stumped = 你把电脑难住了！
result-revealed = 答案已揭晓。
result-gave-up = 你猜了 { $count } 次后放弃了。
result-solved = 猜出了 { $word }：共猜 { $guesses } 次，猜错 { $misses } 次。
result-all-solved = 全部猜出，共猜了 { $count } 次。
result-answer = 答案是 { $words }。
result-clue-used = 看了提示。
result-no-clue = 没看提示。
result-coach-used = 问了教练。
result-champion = 游戏结束：{ $player }以 { $points } 分获胜！
result-tie = 游戏结束：{ $count } 名玩家打成平局，都是 { $points } 分。
share-solved = “猜单词”每日一词第 { $number } 期：猜出来了，5 条命还剩 { $lives } 条。
share-unsolved = “猜单词”每日一词第 { $number } 期：没猜出来。
share-streak = 已经连胜 { $count } 天。
share-archive = 这是往期的题目。
practise = 练习没猜出的单词

## Reviews

board = 题板
verdict-skill = 有实力
verdict-luck = 运气好
verdict-bad-luck = 运气差
verdict-long-shot = 冒险
review-summary = { $all } 次里有 { $sound } 次选得合理；碰巧猜中 { $lucky } 次，不巧猜错 { $unlucky } 次。
review-hit = 猜 { $guess } 有 { $chance }% 的把握，结果猜中了。
review-missed = 猜 { $guess } 有 { $chance }% 的把握，结果没猜中。
review-none-fitted = 教练认识的单词都对不上，所以它是按常见的拼写规律判断的。
review-words = 对得上的已知单词：猜之前 { $before } 个，猜之后 { $after } 个。
review-agrees = 教练也会这样猜。
review-would-play = 教练会猜 { $letter }（{ $chance }%）。
dodge-summary = 它一开始有 { $words } 个单词可选，一共躲了 { $times } 次。
dodge-dropped = 为了让你猜错，它丢掉了“{ $word }”，{ $before } 个单词还留下 { $after } 个。
dodge-kept = { $before } 个单词，它留下了 { $after } 个。
dodge-cornered = 只剩一个单词，它没处躲了。

## Dialogs. Programs read the English ones, so their spaces and line breaks must stay as they are.

your-answer = 你的答案
talk-welcome-classic =
    欢迎来玩“猜单词”！
    每次猜一个字母，把神秘单词猜出来吧。
talk-secret-word = 神秘单词：{ $mask }
talk-letters-guessed = 猜过的字母：{ $letters }
talk-next-guess =
    剩余生命：{ $lives }
    接下来猜：
talk-yes = 猜对了！
talk-nope = 不对！
talk-hint = 方向指引：{ $hint }。
talk-you-win = 恭喜！你赢了！
talk-you-lose = 真可惜，你输了。答案是：{ $word }
talk-welcome-unlimited = 欢迎来玩“猜单词”无限模式！猜的次数越少越好。
talk-how-many-boards = 你想同时猜几个单词？（1 到 16）
talk-bad-boards = 请输入 1 到 16 的整数。
talk-board = { $number }. { $mask }
talk-board-remark = { $number }. { $mask }   （{ $remark }）
talk-found = 猜中 { $count } 个
talk-found-solved = 猜中 { $count } 个，已猜出
talk-none = 没有
talk-guessed = 已猜过：{ $letters }
talk-guess-a-letter = 猜一个字母：
talk-uncovered = 猜对了！{ $guess } 翻开了 { $count } 个字母。
talk-not-in-word = { $boards ->
    [1] 单词里没有 { $guess }。
   *[other] 哪个单词里都没有 { $guess }。
}
talk-congratulations = 恭喜！你一共猜了 { $count } 次。
talk-welcome-party = 欢迎来玩“猜单词”多人模式！补全单词就能得一分。
talk-how-many-players = 今天有几个人玩？{ " " }
talk-too-many-players = 最多只能有 40 名玩家。
talk-name = 请输入 { $number } 号玩家的名字：{ " " }
talk-long-name = 名字最多只能有 40 个字符。
talk-bad-guesses = 猜错的有：{ $guesses }
talk-your-guess = { $player }，你猜什么？{ " " }
talk-go-again = 猜对了！单词里有 { $guess }。接着猜吧。
talk-next-turn = 不对……单词里没有 { $guess }。轮到{ $player }了。
talk-wins = { $player }赢啦！
talk-play-again = 还要再玩吗（是/否）？{ " " }
talk-no = 否 不 不是 不要 不用 不了 不想 不玩 不玩了 fou bu no n
talk-score = 玩家：{ $player }{ "\u0009" }{ $score }
talk-farewell = 游戏结束，欢迎再来玩。

## A new game

rules = 规则
category = 类别
level = 难度
any = 不限
lives = 生命
boards = 题板数
view = 显示方式
picture = 图片
language = 语言
language-in-both = { $own } · { $known }
language-not-found = 没有找到这种语言。
search = 搜索
search-in = 搜索：{ $label }
hints = 猜错后显示方向指引
evil = 捣蛋：单词会躲开你猜的字母
evil-one-board = 捣蛋单词只能用一块题板玩，因为它躲来躲去，变的都是同一个单词。
clues-shown = 总是显示提示
player-names = 玩家（每行一个）
challenge = 挑战朋友
stump = 考考电脑
stump-about = 随便输入一个单词。电脑看不到它，要用 6 条命把它猜出来。
stump-foreign-letter = 这个单词里有的字母不属于所选的语言。请选对语言，或者换一个单词。
show-word = 显示单词
optional-clue = 提示（选填）
automatic = 自动
send-link = 用链接发送
cannot-play = 这样没法玩：{ $cause }。
seats-long-name = 有个名字超过了 40 个字符的上限
seats-too-many = 玩家超过了 40 名的上限

## Other games

continue = 继续游戏
no-other-games = 你没有其他游戏。
finished-games = 已结束
remove = 移除
resume = 接着玩
open-game = 打开
game-removed = 已移除“{ $game }”。
games-crowded = “继续游戏”里已经有 40 多场游戏了。请移除不再需要的。
see-games = 去看看
progress-lesson = 第 { $done } 个单词，共 { $all } 个。
progress-round = 已经猜了 { $guesses } 次，还差 { $blanks } 个字母。
lesson-not-started = 用那份单词表的游戏没有开始。
lesson-resumed = 已回到这一课上次停下的地方。
start-afresh = 从头开始
list-edited = 这一课的单词表改动过了。
use-new-words = 改用新单词
list-gone = 这份单词表的内容已损坏，或已不在这个浏览器里。请重新打开它的链接或文件。

## Statistics and the daily word

played = 已玩
won = 获胜
lost = 失败
streak = 连胜
best-streak = 最长连胜
by-misses = 获胜局数（按猜错次数）
by-guesses = 获胜局数（按猜的次数）
or-more = { $number }+
daily-about = 每天一个单词，大家猜的都一样。只有 5 条命，不能求助。
see-today = 查看今天的结果
finish-earlier = 猜完之前的单词
leave-daily = 回到刚才的游戏
archive = 往期
archive-about = 往期的单词不影响连胜。
daily-uncounted = 不计入连胜
daily-too-late = 这个单词已经不能计入连胜了，不过你还可以玩。
day-won = 获胜
day-lost = 失败
day-played = 已玩
archive-day = { $number } · { $result }
earlier = 往前
later = 往后

## Settings and data

theme = 外观
layout = 按键布局
shortcuts = 字母快捷键：在任何位置按字母键都算猜一次
your-data = 你的数据
data-about = 所有数据都只保存在这个浏览器里。用备份可以把它们带到别的设备上。
export-backup = 导出备份
import-backup = 导入备份
reading-backup = 正在读取备份……
undo-import = 撤销上次导入
redo-import = 恢复已撤销的导入
undo-this-import = 撤销导入
import-dated = 这份备份是{ $date }导入的。
these-go = 将会移除：{ $things }。
nothing-goes = 不会移除任何成绩、单词表、班级或游戏。
these-return = 将会恢复：{ $things }。
can-be-undone = 这一步可以撤销。
replace-removes = “全部替换”会移除：{ $things }。
replace-removes-nothing = “全部替换”不会移除任何成绩、单词表、班级或游戏。
count-results = { $count } 份成绩
count-lists = { $count } 份单词表
count-classes = { $count } 个班级
count-games = { $count } 场游戏
reset-stats = 清空统计
download-damaged = 下载损坏的数据
backup-file = 猜单词-备份.json
damaged-file = 猜单词-损坏的数据.txt
restore-adds = 这份备份会添加 { $results } 份成绩和 { $lists } 份单词表，并带来 { $games } 场游戏。现有的内容都会保留。
restore-adds-nothing = 备份里的成绩、单词表和游戏，这个浏览器里都已经有了。
restore-about = “全部替换”只保留备份里的内容，设置也以备份为准。两种方式都可以撤销。
restore-add = 添加到现有内容
restore-replace = 全部替换
restored = 备份已导入。
nothing-restored = 备份已导入，里面没有新内容。
restore-undone = 已撤销导入。
not-restored = 浏览器的存储被禁用或空间不足，无法完成。没有做任何改动。
backup-too-big = 备份不能超过 256 MB 的上限。没有做任何改动。
backup-damaged = 这个文件已损坏，或者不是“猜单词”的备份。没有做任何改动。
backup-unreadable = 暂时读不了浏览器的存储，所以没能备份。请刷新后重试。
backup-newer = 这份备份来自较新版本的游戏。请刷新页面来更新。没有做任何改动。
file-unreadable = 浏览器读不了这个文件。没有做任何改动。

## Questions

are-you-sure = 确定吗？
replace-round-warning = 这一局已经开始猜了。另开一局就等于放弃这一局，会算作失败。
replace-round = 开始新游戏
give-up-day-warning = 放弃每日一词会中断连胜，而且不能撤销。
reset-stats-warning = 这会清空本设备上统计的所有成绩和连胜记录。单词表会保留。
leave-unsaved = 有些内容还没保存，离开本页面就会丢失。还要离开吗？

## Notices

storage-unwritable = 浏览器的存储被禁用或已满。你可以玩，但存储恢复正常之前，进度不会保存。
storage-damaged = 保存在这里的部分数据损坏了，已单独存放。其余数据不受影响。
storage-newer = 有些已保存的数据来自较新版本的游戏。这些数据会保持原样，对它们的改动不会保存。
storage-not-upgraded = 你保存的游戏和单词表都还在，只是还没能打开。请检查网络。
list-saved = “{ $list }”已存入你的单词表。
list-not-saved = 浏览器的存储被禁用或已满，单词表没能保存。想留下它，请导出。
pack-not-downloaded = 词库加载失败。请检查网络。
pack-cut = 词库加载失败：文件不完整。
pack-damaged = 词库加载失败：第 { $line } 行已损坏。
worker-failed = 游戏有一部分没加载成功，或者停止了。请检查网络，然后重试或刷新。
solver-failed = 教练给不出答案：{ $cause }。
solver-slow = 教练加载得有点儿慢。
dialogs-blocked = 浏览器的对话框好像被拦截了。这一局还没结束，换哪种显示方式都能接着玩。
update = 更新
update-ready = 新版本准备好了。你的游戏会保留。
update-ready-unsaved = 新版本准备好了，但你的游戏还没保存，现在更新可能会丢失。
copied = 已复制。
copy = 复制
copy-by-hand = 这个浏览器不能自动复制。请选中这段文字，自己复制

## Links

link-too-long = 这个链接超过了 64 KB 的上限。
link-bad-value = 链接里的“{ $key }”无法使用：{ $cause }。
link-damaged = 链接已损坏：有一部分丢失或被改动了。请让对方重发一次。
link-newer = 链接已损坏，或者来自较新版本的游戏。请刷新页面来更新，然后再试一次。
link-inflates = 这个链接解压后超过了 2 MB 的上限。
value-not-among = 只能是 { $values } 中的一个
value-not-a-number = 必须是 1 到 { $most } 的整数
value-encoding = 它的百分号（%）编码已损坏
value-evil-boards = 捣蛋单词只能用一块题板玩
value-no-pack = 这种语言没有内置单词，请加上“words”
value-no-set = 每日四词只有英语版

## Help

help-guessing = 怎么猜
help-guessing-text = 点一个字母，或者用键盘输入。如果单词里有这个字母，它所在的位置都会翻开。输入猜过的字母，或者输入的不是字母，都不算数。点“猜整词”可以直接猜整个单词。
help-games = 三种模式
help-games-text = 在“经典”模式里，每猜错一次就少一条命。在“无限”模式里，你不会输，猜的次数越少越好，最多可以同时猜 16 个单词。在“多人”模式里，猜中了就接着猜，猜错了就换下一位，谁补全单词谁得分。中途离开的游戏可以在“继续游戏”里找到。
help-hints = 方向指引
help-hints-text = 猜错以后，箭头会告诉你，按字母表的顺序，单词里离它最近的字母在哪一边：← 是往 A 那边找，→ 是往 Z 那边找，↔ 是两边一样近。
help-help = 求助和捣蛋
help-help-text = 想不出来可以点“提示”，也可以点“教练”，请它推荐一个字母；用没用过，结果里都会写明。捣蛋单词会变来变去躲着你，但绝不会和已经显示的内容矛盾。
help-lists = 用自己的单词
help-lists-text = 在“单词表”里粘贴或打开本周的单词。可以在课堂上玩，也可以分享出去当作业。学生点“交作业”，他们发来的链接会汇总到你的“成绩”里。
help-keyboard = 键盘和读屏软件
help-keyboard-text = 按一次 Tab 键进入字母按键区，再用方向键在里面移动。也可以在“猜一个字母”输入框里输入。“重播”按钮会把当前的情况完整地再说一遍。按回车键开始猜下一个单词。
help-privacy = 隐私和致谢
help-privacy-text = 不用注册，没有广告，不跟踪用户，离线也能玩。内置的提示和难度分级由 AI 模型编写，英语以外的界面由 AI 模型翻译。“看图猜词”的单词来自 Unicode 的 CLDR，由 AI 模型审核。词典来自 Kevin Atkinson 编制的 SCOWL、Robyn Speer 编制的 wordfreq 及其他来源。

## Learning and homework

listen = 听一听
look-through = 看看单词
say-word = 朗读“{ $word }”
first-words = 共 { $all } 个，这里是前 { $shown } 个。
no-voice = 这台设备没有{ $language }语音，所以改为显示文字提示。
given-letters = 已给出：{ $letters }。
key-given = { $letter }，已给出
recall-prompt = 请输入整个单词。
recall-check = 检查
question-number = 第 { $number } 题，共 { $all } 题
test-about = 每个单词只能答一次，做完后可以看到分数。
do-not-know = 我不会
finish-test = 完成
look-and-cover = 这台设备不能朗读这个单词。先看一看，再遮住，然后写出来。
cover-word = 遮住再写
your-mark = 你的分数：{ $score }
no-mistakes = 所有单词都写对了。
mistakes = 需要再看看的单词
mistakes-about = 重写一遍不会改变你的分数。
answers-put-away = 其他人可能也会用这台设备，所以你的答案要到明天才会显示。
you-wrote = 你写的是
right-spelling = 正确答案
type-again = 再写一遍
retyped-right = 这次写对了。
retyped-wrong = 还不对。仔细看看每个字母。
lesson-over = 完成了：{ $score }。
score-found = 猜出 { $count }/{ $size }
score-unfinished = { $score }（已做 { $played } 个）
who-is-playing = 是谁在玩？
someone-else = 其他同学
next-pupil = 下一位同学
device-pupils = 这台设备上的学生
correct-name = 改正我的名字
remove-a-name = 移除名字
remove-pupil = 移除{ $name }
remove-pupil-warning = 这会从本设备上清除“{ $name }”和这位同学的所有作业，包括还没交的，而且不能撤销。
name-taken = 这台设备上已经有“{ $name }”了。如果那不是你，请加上你的姓或学号。
no-lesson = 这里还没有单词可学。请打开老师发给你的链接。
more-games = 更多猜单词游戏
hand-in = 交作业
your-name = 你的名字
your-result = 你的成绩
name-missing = 请输入你的名字，这样老师才知道是谁的成绩。
hand-in-part = 一共 { $all } 个，你做了 { $done } 个。交完还可以接着做，然后再交一次。
hand-in-about = 现在把链接、文件或二维码交给老师吧。
hand-in-sealed = 只有你的老师能查看。
hand-in-everyone = 把这台设备上所有人的作业一起交（{ $count } 人）
hand-in-attempts = 你另外几次的作答也会一起发送。
hand-in-long = 这个链接太长，有些应用发不了。请改发文件。
hand-in-too-much = 这一课的单词太多，没法交作业。
download = 下载
homework-file = { $name } - { $list }
homework-file-text = 猜单词：{ $name }的“{ $list }”成绩。请打开这个链接，或把这个文件拖到“成绩”页面上。
what-is-sent = 会发送什么
sent-about = { $name }、“{ $list }”、第 { $attempt } 次作答、{ $date }的具体时间、一个代表你的编号，还有这些单词：
grade-lost = 没猜出
grade-right = 正确
grade-found = 猜出
grade-coached = 问了教练
mistake-accent = 变音符号错误
mistake-article = 冠词错误
mistake-misspelling = 拼写错误
mistake-other-word = 写成别的词
mistake-blank = 未作答
grade-passed = 跳过
make-revision-list = 生成复习单词表
revision-list-name = 复习：{ $list }

## Learn, saved words and easy reading

preset-learn = 学习
preset-learn-about = 每天五分钟，直到学会所有单词。
learn-due = 学习：{ $count } 个待学
learn-meet = 认识新单词
learn-choose = 是哪个单词？
learn-match = 哪个和它相配？
learn-article = 用哪个冠词？
learn-find = 猜出单词
learn-build = 按顺序排一排
learn-spell = 拼写单词
learn-look = 仔细看一看
learn-options = 选项
learn-yes = 对了！
learn-well-done = 真棒！
learn-next = 下一步
learn-slip = 还没轮到它，换一个试试。
learn-miss-accent = 单词对了，变音符号不对
learn-miss-article = 单词对了，冠词不对
learn-miss-spelling = 就差一点儿！检查一下拼写
learn-miss-other = 这是另一个单词
learn-miss-blank = 答案在这里
learn-you-chose = 你选的是
learn-copy = 照着写一遍。它还会再出现的。
learn-stars = 星星：得到 { $count } 颗，共 3 颗
score-known = 学会 { $count }/{ $size }
learn-nearly = 有 { $count } 个快学会了！
learn-rule = 在不同的两天里都是第一遍就拼对，这个单词就算学会了。
learn-keep-going = 继续学
learn-early = 再练一练
learn-back-tomorrow = 明天再来吧。
learn-back-on = { $date }再来吧。
learn-all-known = 所有单词你都学会了！
learn-help = 每个单词都要认一认、选一选、猜一猜、排一排、拼一拼。每天打开同一个链接就行。用键盘时，按 1 到 4 来选，按字母键来猜和排，按回车键继续。
grade-known = 已学会
grade-learning = 还在学
hand-in-learn = 目前进度：{ $score }。你在哪几天练过，也会一起发送。以后还可以再交。
sent-tries = 你第一遍写的答案（原样发送）：{ $count } 个。写错 { $misses } 个。
sent-guesses = 你每次猜的内容，按先后顺序。猜错 { $misses } 次。
save-word = 收藏单词
my-words = 我的单词：{ $language }
word-saved = 已收藏到“{ $list }”，留着以后学。
word-not-saved = 单词没能收藏：{ $cause }。
spacing = 间距
spacing-usual = 标准
spacing-wide = 加宽
tint = 底色
tint-none = 无
tint-yellow = 黄色
tint-blue = 蓝色
tint-green = 绿色
tint-pink = 粉色

## Setting up a Party

answering = 玩法
answering-turns = 轮流猜
answering-turns-about = 每次由一个小组来猜。想让全班同时参加，请选“一起写”。
answering-everyone = 一起写
answering-everyone-about = 每个小组都把单词写下来。可以翻开一些字母帮帮他们，然后点“揭晓”，给写对的小组打钩。
scoring = 计分方式
scoring-words = 每个单词一分
scoring-letters = 每个字母一分
goal = 获胜分数
no-goal = 不设
team-lives = 共用生命
no-team-lives = 不限
timer = 倒计时
no-timer = 关
timer-seconds = { $count } 秒
class-to-deal = 要分组的班级
deal-teams = 分组
deal-teams-again = 重新分组
clear-teams = 清空组员
dealt-teams = 各组成员
team-colours = 红 red,蓝 blue,黄 金 yellow gold,绿 green,紫 purple violet,橙 橘 orange,青 teal turquoise,粉 pink,草绿 嫩绿 浅绿 lime,棕 褐 咖啡 brown

## Playing a Party. A $player is a person or a team, so no verb should have to agree with it.

your-turn = 轮到
found-by = 猜出的是
found-by-nobody = 没有人猜出来
banner-write = 大家一起写！
banner-pens-down = 停笔！
banner-tick = 谁写对了？
write-it-down = 每个小组都把单词写下来。
pens-down = 请停笔。
tick-teams = 给写对的小组打钩。
tick-all = 都写对了
all-ticked = 每个小组都写对了。
unticked = 不给{ $player }打钩。
points-for = { $player }得 { $points } 分。
points-gained = +{ $points }
first-to = 先得 { $points } 分胜
against-picture =
    猜出：{ $found }
    没猜出：{ $lost }
result-picture-won = 这一局是图片赢了。
result-shared = 游戏结束：{ $points } 分打平！{ $players }并列第一。
points-noun = 分
show-podium = 显示领奖台
time-up = 时间到。
seconds-left = 还剩 { $count } 秒
pause-timer = 暂停计时
resume-timer = 继续计时

## Changing the teams during play

edit-teams = 编辑小组
team-name = 第 { $number } 组的名称
team-score = 第 { $number } 组的得分
point-less = 给{ $player }减一分
point-more = 给{ $player }加一分
add-team = 添加小组
teams-full = 一场游戏最多有 40 个小组。
save-teams = 保存修改
teams-long-name = 没有做任何改动：有个名称超过了 40 个字符的上限。
teams-bad-score = 没有做任何改动：得分必须是 0 到 9999 的整数。
teams-changed = 小组已修改。

## Sound

sound = 声音
offer-sound = 打开声音

## Labels on the table

repeat-short = 重播
missed-label = 猜错
category-label = 类别：

## The result card

result = 结果
trail = 猜的顺序
trail-hit = 猜中
misses-noun = 次猜错
streak-noun = 局连胜
day-streak-noun = 天连胜
review-as-good = 教练也没有更好的猜法。
advice-doubt = 也可能是我不认识的单词，所以把握大约是 { $chance }%。
verdict-informed = 有眼力
verdict-dodged = 被躲开
verdict-elsewhere = 其他题板
all-boards = 全部题板
percent = { $number }%
review-about = 每个长条表示那一次有多大把握猜中，是按当时已翻开的字母算的。
review-informed = { $guess } 猜中了。只看字母的话有 { $chance }% 的把握，不过你还有别的线索。
review-dodged = { $guess } 选得不错，但捣蛋单词会变，故意让你猜错。
review-elsewhere = { $guess } 在别的题板上猜中了，这里不作评价。
review-by-word = 教练不认识这个短语，所以是一个词一个词地判断的。

## Daily words

daily-in = { $name } · { $language }
share-solved-in = “猜单词”每日一词第 { $number } 期（{ $language }）：猜出来了，5 条命还剩 { $lives } 条。
share-unsolved-in = “猜单词”每日一词第 { $number } 期（{ $language }）：没猜出来。

## Today, and the daily set: four English words with a theme. Par is as in golf, and counts guesses.

today = 今天
today-waiting = 等你来玩
daily-set = 每日四词
set-number = 每日四词第 { $number } 期
set-about = 四个有共同点的英语单词，共用 5 条命。标准次数是解题器一个字母一个字母地猜所用的次数：找出共同点，直接猜整词，就有机会赢过它。题目由 AI 模型编写，从星期一到星期日越来越难。
set-hint = 这四个单词有什么共同点？
set-theme = 共同点
play-set = 猜今天的四词
finish-earlier-set = 猜完之前的四词
next-set = 距下一期还有 { $time }
give-up-set-warning = 放弃每日四词会中断它的连胜，而且不能撤销。
set-too-late = 这一期已经不能计入连胜了，不过你还可以玩。
par-name = 标准
par = 标准 { $par } 次
par-level = 正好是标准次数。
par-under = 比标准少 { $count } 次。
par-over = 比标准多 { $count } 次。
par-record = 不超过标准次数：{ $made }/{ $played }
by-par = 获胜局数（与标准次数相比）
share-set-solved = “猜单词”每日四词第 { $number } 期：猜了 { $guesses } 次，标准 { $par } 次。
share-set-unsolved = “猜单词”每日四词第 { $number } 期：4 个单词猜出 { $solved } 个。标准 { $par } 次。
date-range = { $from }至{ $to }

## A duel: two friends set each other words by link

duel = 对战
duel-with = 和{ $friend }对战
duel-you = 你
duel-friend = 朋友
duel-score = 你 { $own } 分，{ $friend } { $theirs } 分。
duel-brief = 你 { $own } : { $theirs } { $friend }
duel-about = 每猜出一个单词得一分。你的链接里有你猜的过程、比分和你出的单词。
duel-to-play = 有一个单词等你来猜。
duel-to-reply = 轮到你出题了。
duel-to-wait = 轮到你的朋友了：把链接发过去，再打开对方发回的链接。
duel-reply = 我也出一题
duel-see = 查看对战
duel-play = 去猜单词
duel-make-link = 生成链接
duel-invitation = 我们的“猜单词”对战轮到你啦！我 { $own } 分，你 { $theirs } 分。
duel-words = 出过的单词
duel-found = 猜出
duel-not-found = 没猜出
duel-removed = 已移除这场对战。
duel-link-old = 这个链接里的单词你已经猜过了，比分不变。
duel-link-own = 这是你自己的链接，请发给你的朋友。
duel-link-crossed = 这个链接是对你同一个单词的第二次回答。以第一次为准。
duel-link-differs = 这场对战在另一台设备上也玩过。现在以这个链接为准，和你的朋友保持一致。
challenge-repeated = 你以前打开过这个挑战。
duel-change = 查看或更换你出的单词
duel-change-warning = 这会生成一个新链接。如果朋友已经猜过旧链接里的单词，就以那个单词为准。

## Licences

licences = 许可协议
licences-loading = 正在加载许可协议……
licences-failed = 许可协议加载失败。请检查网络，然后收起这一部分，再重新展开。

## Inside another site's page

save-by-hand = 保存文件
download-doubted = 游戏嵌在别的网页里，下载可能被那个网页拦住了。如果文件已经下载好，就不用再操作了。
print-blocked = 游戏嵌在别的网页里，那个网页不允许打印。请保存这份副本，打开后再打印。
save-link-help = 要手动保存，请右键点击或长按下面的链接，选择“链接另存为”或“下载链接”。
save-text-help = 也可以把这段文字复制到一个同名文件里
walled-in = 游戏无法在这个网页里加载
walled-in-help = 请复制这个网址，在新标签页里打开。

## Old browsers

too-old = 这个浏览器无法运行“猜单词”
too-old-help = “猜单词”需要 Safari 15.4（iOS 15.4）、Firefox 98、Chrome 99、Edge 99 或更新的版本，并开启 WebAssembly。请更新浏览器或设备系统，或者换个浏览器或设备打开本页面。

## Playing with no network

offline = 离线
offline-preparing = 正在保存游戏，方便离线玩……
offline-ready = 可以离线玩了。现在不联网也能在这个浏览器里打开游戏。
offline-failed = 还不能离线玩：游戏有一部分没能下载或保存。请检查网络和剩余空间。
offline-unavailable = 在这里玩需要联网。想离线玩，请在单独的标签页里用 https 网址打开游戏，不要用无痕模式。
offline-retry = 重新检查
ios-install = 网站一周没打开，Safari 就可能清除它的数据，但主屏幕上的应用不会被清除。应用一开始是空的：请先在这里导出备份，再点“共享”，选“添加到主屏幕”，然后在应用的“设置”里导入备份。
ios-installed = 这个应用和 Safari 里的单词表、成绩、游戏不互通。想把它们搬过来，请在 Safari 里打开游戏的“设置”导出备份，再到这里导入。

## A lesson inside a learning system, such as Moodle

course-recording = 正在为{ $name }记录分数。
course-not-recording = 现在没有记录分数：没有学习平台在接收你的分数。你还是可以玩。
course-preview = 这是预览，不会记录成绩，所以不显示测验题目。要做测验，请进入这项活动。
course-recording-closed = 这次只是练习，不会改变已记录的分数。
course-refused = 学习平台没有接收你刚才的成绩。请检查网络。做完下一个单词后和离开时，都会重新发送。

## Codes and classes

qr-code = 链接的二维码
restore-adds-classes = 还会添加或更新 { $count } 个班级。

### The lists page. The build leaves everything from here on out of the playing page.

## Word lists

lists-title = 单词表 · 猜单词
back-to-game = 返回游戏
back-to-lists = 返回单词表
lists-about = 用你自己的单词来玩。只要不分享，它们就只保存在这台设备上。
lists-empty = 还没有单词表。可以添加自己的单词，也可以从下面选一份现成的。
add-list = 添加单词表
edit-list = 编辑单词表
play = 开始玩
play-list = 开始玩“{ $list }”
share-list = 分享“{ $list }”
edit = 编辑
export = 导出
delete = 删除
list-summary = { $count } 个单词 · { $language }
list-added = { $date }添加
list-unsaved = 未保存：存储被禁用或已满。想留下这份单词表，请导出。
list-saved-as-copy = 这份单词表在另一个标签页里改动过，所以两个版本都保留了。排在前面的“{ $list }”是你这一份。
list-missing = 这份单词表已经不在了。
list-too-long-to-carry = 这份单词表没能保存，而且太长，不保存就没法玩。
cannot-save = 无法保存单词表：{ $cause }。
deleted-lists = 最近 30 天删除的
list-deleted = 已删除“{ $list }”。
delete-for-good = 永久删除
delete-for-good-warning = “{ $list }”将被永久删除，不能撤销。
draft-name = 草稿：{ $list }
draft-mark = 这是草稿，保存后才会出现在你的单词表里。
draft-waiting = 还没有保存为单词表。
draft-of-changes = 还没存入单词表的修改。
open-draft = 打开草稿
discard = 丢弃
draft-discarded = 草稿已丢弃。

## Copying picture words

picture-words-about = 把一个类别复制到你的单词表，之后可以随意修改。这些单词来自 Unicode，只经过 AI 模型审核，没有母语者看过，请先读一遍。
picture-list-name = { $category }（{ $language }）
copy-to-lists = 复制到我的单词表

## Patterns: the spelling that a list is about

pattern = 字母组合
pattern-about = 这些单词共有的字母：dge 表示在任意位置，-tion 表示在词尾，un- 表示在词首，a_e 表示中间隔一个字母。有多个时，用英文逗号隔开。
pattern-found = 共 { $all } 个单词，在其中 { $count } 个里标出了它。

## The library

ready-lists = 现成单词表
shelf = 年级或主题
shelf-year = 英格兰 { $year } 年级拼写（{ $youngest }～{ $oldest } 岁）
shelf-topics = 外语学习主题
school-year = { $year } 年级
spelling = 拼写
spelling-british = 英式
spelling-american = 美式
search-library = 按年级、字母组合或主题搜索
origin-england = 英格兰课标词汇
origin-dolch = Dolch 高频词
add-ready-list = 添加
in-your-lists = 已添加
library-credit = 例句由 AI 模型编写，主题词汇由 AI 模型翻译，使用前请先读一遍。英格兰课标词汇属英国王室版权（Crown copyright），按 Open Government Licence v3.0 授权使用。高频词由 Edward Dolch 编选。
find-words = 查找单词
fill-clues = 补全提示
fill-clues-about = 这些提示由 AI 模型编写。词义对不上的，请取消勾选。你自己写的提示会保留。
clues-found = 找到提示：{ $count }/{ $all }。
clues-not-found = 这些单词没找到提示：{ $words }。
clues-none-lacking = 每个单词都已经有提示了。

## The editor

paste = 输入或粘贴单词，每行一个
paste-example =
    火山 - 会喷出岩浆的山
    冰川 - 缓缓流动的冰
choose-file = 选择文件
remove-file = 移除文件
file-kinds = 或把文件拖到这里：支持 Word、Excel、CSV、文本、JSON、Quizlet、Anki 等
file-and-text = 输入框里的单词会和文件里的单词合在一起。
reading = 正在读取单词表……
stop-reading = 停止读取
list-name = 单词表名称
save-list = 保存单词表
save-and-play = 保存并开始玩
sheet = 工作表
part-of-file = 部分
column-number = 第 { $column } 列
column-name = “{ $column }”列
role-reading = 读音
role-note = 备注
role-topic = 主题
role-ignore = 忽略
cell-in-row = 第 { $column } 列，第 { $row } 行
row-doubtful-reading = 请检查拼音：每个汉字都需要一个带声调的音节。
played-as = 游戏里用：{ $words }
row-left-out = 未收录：{ $cause }。
added-to-list = 在这里输入、粘贴或选择的内容会添加到单词表里。
none = 无
separator = 分隔符
other-separator = 其他分隔符
separator-tab = 制表符
separator-comma = 逗号
separator-semicolon = 分号
separator-dash = 短横线
separator-colon = 冒号
list-shape = 排列方式
separator-space = 空格
which-language = 这些单词是哪种语言的？目前选的是{ $language }。
search-rows = 在表格中搜索
rows-found = 找到 { $count } 个单词
show-more-rows = 显示更多（还有 { $count } 行）
skip-table = 跳过表格
add-row = 添加一行
swap-columns = 对调单词和提示
word-in-row = 第 { $row } 行的单词
clue-in-row = 第 { $row } 行的提示
reading-in-row = 第 { $row } 行的读音
note-in-row = 第 { $row } 行的备注
remove-row = 移除第 { $row } 行的单词
restore-row = 恢复第 { $row } 行的单词
row-problem = 这个词不能用来玩：{ $cause }。
row-repeated = 这个单词在表里出现了两次，只保留第一个。
mend-row = 修改第 { $row } 行
parts-found = 这里有 { $count } 个部分：{ $names }
save-parts = 保存为 { $count } 份单词表
lists-saved = 已保存 { $count } 份单词表。
word = 单词
preview = 预览
found-words = { $count } 个单词
found-words-and-skipped = { $count } 个单词，跳过了 { $skipped } 行

## Sharing

copy-link = 复制链接
share-about = 单词就在链接里，打开链接就能玩。
assignment-name = 作业名称
due-date = 截止日期（选填）
due-on = { $date }截止
words-set = 共 { $all } 个单词，布置了 { $count } 个。
first-word = 从第几个词
last-word = 到第几个词
another-sample = 换一批单词
set-before = 用这份单词表布置过的作业
collect-about = 每名学生会交来一个只有你能查看的链接。收作业的简便方法：做一份只有一道题的在线问卷，让学生把链接粘贴进去，再把导出的 CSV 文件拖到“成绩”页面上。
no-qr = 这份单词表太长，无法生成二维码。请发送链接，或使用“单个文件”。
no-link = 这份单词表太长，超过了链接 64 KB 的上限。请改用“单个文件”。
download-list = 下载文件
challenge-about = 输入一个单词让别人猜，可以就在这里猜，也可以发链接。朋友收到链接后还能给你出一题，对战就开始了。
play-here = 在这台设备上玩

## Reading a list

read-empty = 这份单词表是空的。请输入或粘贴单词，每行一个，或者换一个文件。
read-too-big = 这个文件超过了 10 MB 的上限。请只复制单词和提示，粘贴到这里。
read-too-many = 这份单词表超过了 20,000 个词条的上限。请拆成几份短一些的。
read-long-line = 第 { $line } 行超过了 500 KB 的上限。请每行只写一个单词，不超过 60 个字符。
read-inflates = 这个文件解压后超过了 32 MB 或 400,000 个单元格的上限。请只复制单词和提示，粘贴到这里。
read-too-many-letters = 这些单词用到的字母超过了 96 种的上限。请为每种语言各建一份单词表。
read-damaged = 这个文件已损坏、不完整或被锁定。请打开后重新保存，或者复制单词，粘贴到这里。
read-bad-json = 这个 JSON 的第 { $line } 行有错误，比如多了逗号或少了括号。请改正，或者只粘贴单词。
read-picture = 这是图片，游戏读不了。大多数手机都能提取照片里的文字，请提取后粘贴到这里。
read-pdf = 这是 PDF 文件，游戏读不了。请打开它，选中并复制单词，粘贴到这里。
read-old-or-locked = 这是旧版的 Office 文件（.doc 或 .ppt），或者设了密码。请另存为不带密码的 .xlsx 或 .docx 文件，或者复制单词，粘贴到这里。
read-document = 游戏读不了这类文件（{ $format }）。请打开它，复制单词，粘贴到这里。
read-media = 这是录音或视频，游戏读不了。请在这里输入或粘贴单词。
read-no-list = 这个网页或 XML 文件里没有单词表格或列表。如果打开后能看到单词，请复制下来，粘贴到这里。
skip-prose = 这一行像是单词表旁边的说明
taken-no-clues = 没有把任何一列当作提示。
offer-no-clues = 不用提示
taken-left-out = 像例句或说明的行已略去。请检查这些行：{ $rows }。
taken-kept-in = 有些行与其他行不同，可能是例句或说明。请检查这些行：{ $rows }。
offer-left-out = 略去这些行
offer-kept-in = 把这些行放进单词表
taken-block = 文件有好几个部分，现在显示的是以“{ $text }”开头的部分。
offer-block = 以“{ $text }”开头的部分
taken-every-block = 已把文件的所有部分合成一份单词表。
offer-every-block = 所有部分合在一起
read-archive = 这是 zip 或其他格式的压缩包。请先解压，再选择里面的单词表。
read-unknown = 无法识别这种文件，里面没有游戏能读取的单词表。请复制单词，粘贴到这里。
skip-no-word = 这一行的单词列是空的
skip-repeats = 第 { $row } 行已经有这个单词了
skip-title = 这一行像是标题
skip-header = 这一行是表头
skip-heading = 这一行像是小标题
doubt-garbled = 有些文字好像在导入之前就成了乱码，比如“{ $line }”。请改正，或把原文件另存为“CSV UTF-8”格式。
doubt-encoding = 文件没有注明文字编码。如果“{ $line }”看起来不对，请另存为“CSV UTF-8”格式，或直接粘贴单词。
doubt-sheet = 这个工作簿有好几张工作表，现在显示的是“{ $name }”。
doubt-no-clue = 没有提示的行已当作单词，但也可能是小标题。请检查第 { $rows } 行。
doubt-joined = 有些零散的文字已并入它前面的提示。请检查第 { $rows } 行。
doubt-not-a-list = 这些行大多不像单词，也不像单词加提示。请每行写一个单词，有提示的话，用短横线隔开写在后面。
doubt-slashes = 斜杠已被当作两个词条的分隔。如果它只是替换短语中的一个词，请把每个短语写完整。请检查这些行：{ $rows }。
doubt-commas = 带逗号的词会作为一个短语来猜。要分开猜各部分，请在中间加“;”。请检查这些行：{ $rows }。
doubt-truths = 电子表格可能把“vrai”“falsch”这类单词变成了 TRUE 或 FALSE。请检查第 { $rows } 行。
doubt-hidden-rows = 有 { $count } 行是隐藏的，没有收录：第 { $rows } 行。
doubt-hidden-columns = 有 { $count } 列是隐藏的，没有收录。
doubt-hidden-sheets = 有 { $count } 张工作表是隐藏的，没有收录。
taken-whole-lines = 已把每一行当作一个短语。
taken-separator = 已在“{ $sign }”处拆分每一行。
taken-every-cell = 已把每一项都当作单词。
taken-title = 已把“{ $text }”当作单词表的标题。
taken-header = 已把“{ $text }”当作表头。
taken-listed = 已把“{ $text }”当作单词表的内容。
taken-words = 单词取自“{ $column }”列。
taken-clues = 提示取自“{ $column }”列。
taken-tabs = 已在制表符处拆分每一行。
taken-spaces = 已在空格处拆分每一行。
taken-after-word = 已在看起来是单词结尾的地方拆分每一行。
taken-rows = 已把每一行当作一个词条。
taken-two-lines = 每个单词的提示取自它的下一行。
taken-columns = 已把每一列当作一份单词表。
taken-side-by-side = 已把这些列当作几张并排的表格。
offer-whole-lines = 把每一行当作一个短语
offer-separator = 在“{ $sign }”处拆分
offer-tabs = 在制表符处拆分
offer-spaces = 在空格处拆分
offer-after-word = 在每行的单词后面拆分
offer-rows = 把每一行当作一个词条
offer-two-lines = 把下一行当作提示
offer-every-cell = 把每一项都当作单词
offer-columns = 把每一列当作一份单词表
offer-side-by-side = 当作并排的表格
offer-title = 设为标题
offer-header = 设为表头
offer-listed = 放进单词表
offer-words = 把“{ $column }”列当作单词
offer-clues = 把“{ $column }”列当作提示

## Learn, for a teacher

column-days = 练习天数

## Backups and embedding

backed-up-never = 你的单词表和成绩只保存在这个浏览器里，可能被浏览器清除。备份一下更保险，以后可以在游戏的“设置”里导入。
backed-up-partly = 上次保存备份是在{ $date }，之后你的单词表或成绩有了变动。
backed-up-promised = 你的单词表和成绩只保存在这个浏览器里，浏览器已承诺保留它们。有了备份，换设备也不怕丢，可以在游戏的“设置”里导入。
backup-offered = { $date }曾为你生成一份完整的备份供下载。本页面无法确认是否保存成功，请到下载的文件里找一找。
backup-offered-earlier = 上次生成备份供下载是在{ $date }，之后你的单词表或成绩有了变动。
backup-saved = 你所有的单词表和成绩已在{ $date }备份。
back-up-now = 立即备份
work-at-risk = 这个浏览器可能不经提醒就清除你的单词表和成绩。请保存一份备份，放在安全的地方。
work-unsaved = 有些内容没能保存，离开本页面就会丢失。备份可以把它们留住。
file-offer = 这个浏览器可以自动更新一个备份文件。这样，即使浏览器的数据没了，你的单词表和成绩也还在。
keep-file = 自动备份到文件
decline-file = 不用了
stop-file = 停止更新文件
resume-file = 更新备份文件
file-kept = 只要本页面开着，“{ $file }”就会自动更新。
file-paused = 浏览器需要你允许，才能继续更新“{ $file }”。
file-failed = 无法写入“{ $file }”。可能是文件被移走了，或者磁盘已满。
in-frame = 嵌在别的网站里时，浏览器可能会清除你的单词表和成绩。在单独的标签页里，本页面有独立的、更可靠的存储，可以用备份把内容带过去。
own-tab = 在新标签页打开
new-version = 新版本准备好了。

embed-code = 嵌入代码
embed-about = 把这段代码粘贴到你的网页或课程的 HTML 里，就能在里面玩这个游戏。
copy-embed-code = 复制嵌入代码

## A lesson as a file

exports = 不用链接
one-file = 单个文件
one-file-about = 适合放在共享盘或 U 盘里，不联网也能玩。
scorm-package = SCORM 课件包
scorm-package-about = 用于 Moodle 等学习平台，平台会记录每名学生的分数。
pass-mark = 及格线
file-language = 文件的界面语言
scorm-package-without-teams = 用于 Moodle 等学习平台。平台给每名学生单独计分，所以不分小组。
worksheet = 练习单
worksheet-about = 可以打印的题目、单词游戏和卡片。
export-working = 正在生成文件……
export-not-fetched = 游戏有一部分下载失败，文件没能生成。请检查网络，刷新页面后重试。
export-too-long = 单词和提示加起来超过了 2 MB 的上限，文件没能生成。请拆分单词表。
export-too-many-words = 单词超过 { $limit } 个时，学习平台记不住学生的进度，所以课件包没能生成。请拆分单词表。
export-not-saved = 浏览器不允许保存这个文件。
export-lacks-coach = “教练”下载失败，所以文件里没有这个功能。需要的话，请联网后重新生成文件。
export-lacks-descriptions = 图片描述下载失败，所以读屏软件读不出文件里的图片。需要的话，请联网后重新生成文件。
export-needs-script = 这是一个单词游戏，在预览里不能玩。请先保存文件，再用开启了 JavaScript 的浏览器打开。
export-play-online = 改为在线玩

## A lesson on paper

worksheet-of = “{ $list }”练习单
worksheet-questions = 题目
worksheet-bank = 备选单词
worksheet-answers = 答案
worksheet-cards = 单词卡
print = 打印
worksheet-settings = 修改本课设置
worksheet-cut-short = 只打印前 { $limit } 个单词。
worksheet-no-code = 这一课太长，无法生成二维码，所以练习单上没有二维码。
worksheet-name = 姓名：
worksheet-task = 把每个单词写在对应的格子里。
worksheet-scan = 扫码来玩
look-cover = 看、遮、写、查
look-cover-task = 先看一看，读一读；再遮住单词，写一写；最后查一查。
word-search = 找单词
word-search-task = 找出每个单词。它们有横着的、竖着的、斜着的，但没有倒着的。
word-search-left-out = 这些单词无法在方格里只出现一次，所以没有收录：{ $words }。
crossword = 填字游戏
crossword-task = 根据提示填单词，每格写一个字母。
crossword-task-bare = 把所有单词填进方格。先数数每个单词有几个字母。
crossword-left-out = 这些单词和其他单词连不上，所以没有收录：{ $words }。
across = 横向
down = 纵向
dictation-script = 听写稿
dictation-task = 逐行朗读，留出写单词的时间。

## Fitting a lesson to a class

preset-legend = 学生怎么玩
preset-practice = 练习
preset-practice-about = 每名学生看着提示自己猜单词。
preset-test = 测验
preset-test-about = 根据提示写单词，每个只能写一次。拼写必须完全正确。
preset-class-game = 课堂游戏
preset-class-game-about = 同一块屏幕上的多人模式：各小组轮流猜或一起写。
team-count = 小组数
team-count-ask = 开始时再问
word-count = 单词数
all-words = 全部（{ $count }）
order = 顺序
order-shuffled = 打乱
order-listed = 按单词表顺序
accents = 变音符号
accents-usual = 默认
accents-strict = 必须写对
accents-loose = 不作要求
letter-case = 大小写
letter-case-upper = 大写
letter-case-written = 保持原样
given-legend = 一开始就给出
give-first = 首字母
give-vowels = 元音字母
give-article = 冠词（le、el、der）
speak-each-word = 像听写一样朗读每个单词
tools-legend = 学生可以使用
no-voice-here = 这台设备没有{ $language }语音。
voices-differ = 如果设备没有这种语言的语音，会改为显示文字提示。
test-without-clues = 有 { $count } 个单词没有提示，会改为朗读。没有语音的设备会先把单词显示一下，并在成绩里注明。
shared-clues = 单词：{ $words }。题目：{ $questions }。提示相同的单词算一道题，答出任何一个都对。要逐个考，请给每个单词不同的提示。
long-link = 这个链接有 { $length } 个字符。Google Classroom 等平台不接受超过 2,000 个字符的链接，这么长也无法生成二维码。请改用下面的“单个文件”发送。
results-can-be-forged = 学生如果存心作假，是可以伪造成绩的，所以请只用于练习，不要用于考试。

## Finding, duplicating and combining lists

search-lists = 搜索单词表
searching-words = 正在单词里查找……
lists-found = 找到 { $count } 份单词表
list-has-word = 含有“{ $word }”
more-for-list = 更多
duplicate = 创建副本
combine = 合并
combine-about = 勾选要合并成新表的单词表。原来的单词表保持不变。
combine-lists = 合并 { $count } 份单词表
too-few-to-combine = 至少勾选两份单词表才能合并。
languages-differ = “{ $list }”的语言是{ $language }，“{ $other }”的语言是{ $otherlanguage }。只有同一种语言的单词表才能合并。

## Classes: groups of pupils

class = 班级
classes = 班级
all-classes = 全部
no-class = 不指定班级
file-under = 归入班级
add-class = 添加班级
edit-class = 编辑班级
save-class = 保存班级
class-name = 班级名称
classes-about = 在单词表的“更多”里，可以把它归入某个班级。每个班级会记住自己的分组和选项，“成绩”里会显示谁还没交作业。
register = 学生名单（选填）
register-example =
    王小明
    李思雨
register-about = 每行输入一个姓名，或从电子表格里整列粘贴。名单只保存在这台设备和你的备份里，绝不会放进链接。
role-name = 名字
role-family-name = 姓
offer-pupil-a-cell = 把每个单元格当作一名学生
offer-pupil-a-line = 把每一行当作一名学生
remove-register-row = 移除第 { $row } 行
restore-register-row = 恢复第 { $row } 行
register-size = { $count } 名学生
register-repeats = 以下姓名出现了不止一次，只按一人计算：{ $names }。如果有学生重名，请加上标记来区分。
remembered-for-class = 会为“{ $class }”记住这些选项。
class-unsaved = 未保存：存储被禁用或已满。
class-missing = 这个班级已经不在了。
class-draft = 还没保存的班级。
class-deleted = 已删除“{ $class }”。它的单词表还在。
class-takes-paper-marks = 该班纸笔测验的成绩会一起删除。
class-purged = 已从这台设备上移除“{ $class }”和它的学生名单。
class-needs-name = 请填写班级名称。
class-name-taken = 已经有班级用了这个名称，请换一个。
class-long-name = “{ $name }……”超过了 40 个字符的上限。
class-too-big = 名单超过了 { $limit } 名学生的上限。

## Results: what pupils have handed in

results = 成绩
see-results = 查看成绩
all-results = 全部成绩
results-of = 成绩：{ $list }
results-empty = 还没有成绩。分享一份单词表，学生点“交作业”后会发给你一个链接。在这个浏览器里打开链接，或把它粘贴到上面。
results-not-exams = 成绩会按作答过程逐步核对，但学生如果存心作假，还是可以伪造。请只用于练习，不要用于考试。成绩保存在这个浏览器和它的备份里。
results-without-list = 这一课的单词表不在这台设备上，所以这里看不到单词的提示。
pupils-handed-in = { $count ->
    [0] 还没有人交作业。
   *[other] { $count } 名学生已交作业。
}
class-all-in = { $class }的作业都交齐了。
class-absent = { $class }还有 { $count } 名学生没交作业：{ $names }。
not-handed-in = 未交
across-weeks = 各周情况
export-csv = 导出 CSV
results-file = { $list } 成绩
link-and-details = 链接和详情
late = 迟交
other-device = 在其他设备上查看成绩
key-about = 成绩是加密的，只有你的密钥才能打开。在你的另一台设备上打开这个链接或扫描二维码，就能把密钥传过去。备份里除了单词表和成绩，也有这个密钥。
key-warning = 拿到这个链接的人都能查看学生的成绩，请不要给班上的学生看。
key-added = 这台设备现在可以查看学生的成绩了。
key-not-saved = 浏览器的存储被禁用或已满，查看成绩用的密钥没能保存。离开本页面前请先备份，否则成绩将无法查看。
sealed-result = 要交给老师的成绩
sealed-about = 这个链接要在老师布置作业时用的浏览器里打开。在这里打开不算交作业。请复制链接，发给老师。
sealed-for-teacher = 你是老师吗？请把链接粘贴到那个浏览器的“成绩”里，或在那里选择“在其他设备上查看成绩”，也可以在这里导入你的备份。

## Adding results

paste-results = 粘贴链接、聊天记录或邮件
paste-results-example = 文字里的所有成绩链接都会被添加。
add-results = 添加成绩
choose-files = 选择文件
drop-results = 也可以把文件拖到本页面上。
scan-codes = 扫二维码
camera-about = 把每份成绩的二维码对准摄像头。不会保存或发送任何画面。
camera-failed = 无法使用摄像头。请允许本网站使用摄像头（网址须以 https 开头），或者改为粘贴链接。
results-added = 已添加 { $count } 份成绩。
results-fuller = 有 { $count } 份成绩补上了后续的作答。
results-known = 有 { $count } 份成绩之前已经添加过。
results-not-saved = 浏览器的存储被禁用或已满，这些成绩没能保存。请留好链接。
results-renamed = 已更正 { $count } 个姓名。
results-stay-deleted = 有 { $count } 份成绩你之前删除过，这次没有恢复。
bring-back = 恢复
results-refused = 有 { $count } 份无法添加，已列在下面。
result-refused = 没有做任何改动：{ $cause }。
result-refused-at = 未添加（{ $source }）：{ $cause }。
result-line = 第 { $line } 行
result-sender = “{ $sender }”
fault-cut = 链接不完整，请让学生重发链接，或改发文件
fault-sealed = 这份成绩只能在布置作业时用的浏览器里查看，或在有对应密钥的浏览器里查看
fault-altered = 链接在传送途中被改动或损坏了，请让学生重发
fault-newer = 链接来自较新版本的游戏，请刷新页面来更新，然后再试一次
fault-impossible = 成绩里有不符合规则的操作，说明它被改动过
fault-too-long = 链接超过了 64 KB 的上限，或解压后超过了 2 MB
fault-no-link = 没有找到成绩链接
fault-lesson-link = 这是做作业用的链接，不是点“交作业”后得到的链接
fault-zipped = 这是 zip 或 Office 文件，请先解压，或粘贴里面的文字
fault-too-big = 大小超过了 10 MB 的上限
fault-unreadable = 浏览器读不了这个文件
fault-too-many = 一次最多添加 1,000 个文件、50 MB、2,000 个链接或 100,000 个单词，其余的请分批添加

## Who is who

names-to-match = 有 { $count } 个名字需要和名单核对
who-is = “{ $name }”是谁？
not-on-register = 不在名单上
confirm-pupil = 确认
pupil-of-class = { $name }（{ $class }）
pupil-namesake = { $name }（{ $number }）

## The table of results

results-table = 每名学生每个单词的成绩
words-on-show = 显示的单词
words-from-to = 第 { $first }～{ $last } 个
column-pupil = 姓名
column-attempt = 第几次
column-handed-in = 交作业时间
column-played = 已做
column-size = 单词数
column-misses = 猜错次数
column-guesses = 猜的过程
column-answer = 学生答案
cell-misses = 错 { $count } 次
cell-clue = 看了提示
cell-coach = 问了教练
cell-seen = 先看过单词
sign-wrong = 错误
sign-help = 看了提示或问了教练
pupil-score-later = 重做：{ $score }
attempt-number = 第 { $number } 次作答
attempt-handed-in = { $score }。交作业时间：{ $time }。
pupil-given = 已给出 { $letters }

## The hardest words

hardest-words = 最难的单词
no-hard-words = 没有哪个单词难住学生。
hard-not-found = { $pupils } 人中有 { $count } 人没能独立猜出
hard-wrong = { $pupils } 人中有 { $count } 人写错
reteach = 需要再讲的内容
reteach-by-kind = 按错误类型
times-wrong = 答错 { $count } 次
habit-replaces = 把“{ $right }”写成“{ $wrote }”
habit-leaves-out = 漏写“{ $letters }”
habit-adds = 多写“{ $letters }”
habit-singles = 该双写的字母没双写
habit-doubles = 不该双写的字母双写了

## The mark book

mark-book = 记分册
mark-book-about = 分数按第一次作答计算：达到 80% 为绿色，达到 50% 为黄色。没交的作业不计入总分。
mark-book-empty = 还没有分数。给这个班布置作业，或者添加一次纸笔测验吧。
mark-book-needs-register = 请为这个班级添加学生名单。
mark-book-doubts = “{ $name }”还缺一些分数，核对完名字后才会显示。
mark-book-from = 起始列
total-of = { $activity }总分
class-average = 班级平均分
out-of = 满分
no-mark = 没有分数
paper-test = 纸笔测验
add-paper-test = 添加纸笔测验
paper-test-name = 测验名称
paper-test-about = 分数边输入边保存。缺考的学生请留空。
paper-test-unsaved = 未保存：存储被禁用或已满。想留下这些分数，请导出记分册。
paper-test-bad-mark = 未保存：分数必须是 0 到 { $most } 的整数。
paper-test-bad-size = 未保存：这次测验的满分必须是 { $least } 到 { $most } 的整数。
reports = 家长反馈单
report-latest = 共 { $all } 次，这里显示最近 { $shown } 次。总分按全部计算。
report-mistakes = 常犯的错误
report-words = 需要练习的单词

## Deleting results

delete-results = 删除这些成绩
delete-assignment = 删除这项作业
assignment-deleted = 已删除作业“{ $name }”。
delete-attempt = 删除第 { $number } 次作答
results-deleted = 已删除“{ $list }”的 { $count } 份成绩。
deleted-results = 已删除的成绩（保留 30 天）
purge-results-warning = 这会永久删除所有已删除的成绩，不能撤销。
purge-results = 永久删除

### Pictures. The build serves these apart, when a picture is first shown.

picture-descriptions =
    🐕 会汪汪叫、爱摇尾巴的宠物
    🐈 会喵喵叫、爱打呼噜的宠物
    🐎 长着鬃毛、可以让人骑的高大动物
    🐄 农场里哞哞叫、能挤奶的动物
    🐖 农场里哼哼叫的粉红色动物
    🐑 农场里一身卷毛、咩咩叫的动物
    🐐 农场里长着角和一小撮胡子的动物
    🐇 耳朵长长、蹦蹦跳跳的动物
    🐁 尾巴又细又长、吱吱叫的小动物
    🐹 毛茸茸的小宠物，爱把腮帮子塞得鼓鼓的
    🐿️ 尾巴蓬蓬的，会爬树，抱着一颗坚果
    🦔 浑身是刺、能缩成一团的小动物
    🦇 身上有毛，夜里飞出来，倒挂着睡觉
    🦊 耳朵尖尖、很狡猾的红毛动物
    🐺 成群生活、会仰头嚎叫的灰色野兽
    🐻 一身棕毛、爱吃蜂蜜的大个子动物
    🦌 森林里胆小的动物，头上的角像树枝
    🐗 鬃毛硬、嘴巴长、露着獠牙的野兽
    🐒 爱爬树的调皮动物，长尾巴卷卷的
    🦍 个头最大的猿，会捶自己的胸口
    🦁 长着金色鬃毛、吼声很大的猛兽
    🐅 橙色皮毛上有黑色条纹的猛兽
    🐆 黄色皮毛上有黑色斑点的猛兽
    🦓 身上有黑白条纹的非洲动物
    🦒 脖子最长的动物
    🐘 鼻子长长的灰色巨兽
    🦏 鼻子上长着尖角、身体很重的灰色动物
    🦛 爱泡在水里的非洲巨兽，嘴巴特别大
    🐪 生活在沙漠里、背上鼓起一座小山的动物
    🦙 生活在安第斯山、毛厚脖子长的动物
    🐼 爱吃竹子的黑白色动物
    🐨 澳大利亚的灰色动物，爱抱着树睡觉
    🦘 跳着走路、肚子上有个兜的动物
    🐸 池塘里会跳、会呱呱叫的绿色动物
    🐊 住在河里的爬行动物，身子长，大嘴很会咬
    🐢 背着硬壳、慢吞吞的爬行动物
    🦎 有四条腿、跑得很快的小型爬行动物
    🐍 身子细长、没有脚、咝咝响的爬行动物
    🐦 长着羽毛、会唱歌、会搭窝的小动物
    🐔 它在农场里咯咯哒地叫，会下蛋
    🐓 天一亮，它就在农场里喔喔叫
    🐤 黄黄的，毛茸茸的，刚从蛋壳里钻出来
    🦃 农场里咯咯叫的大个子家禽，尾巴张开像扇子
    🦆 它在池塘里嘎嘎叫
    🦢 浑身雪白，脖子又长又弯，在湖面上游来游去
    🕊️ 白色的，会飞，咕咕叫，象征和平
    🦅 在高空盘旋的大猛禽，嘴像钩子
    🦉 眼睛又大又圆，在夜里咕咕叫
    🦜 羽毛鲜艳，会学人说话
    🦚 它会展开蓝绿色的大尾巴
    🐧 黑背白肚皮，会游泳，在冰上摇摇摆摆地走
    🦋 长着彩色大翅膀的昆虫
    🐛 身子又长又软，爱吃叶子，以后会长出翅膀
    🐜 排着队走路、忙个不停的小昆虫
    🐝 身上有条纹、嗡嗡叫着在花间飞的昆虫
    🐞 圆圆的红色昆虫，背上有黑点
    🦗 会跳的昆虫，夜里唧唧叫
    🦟 细细的、嗡嗡叫的昆虫，被它叮了会很痒
    🕷️ 它有八条腿，会织网
    🦂 它有一对钳子，翘起的尾巴上有毒刺
    🐌 背着壳慢慢爬，身上黏糊糊的
    🐟 它用鳍游泳，用鳃呼吸
    🐋 海洋里最大的动物
    🐬 聪明又爱玩的游泳高手，会跳出水面，还会咔嗒咔嗒地叫
    🦈 海里的猎手，背鳍尖尖的，牙齿很锋利
    🐙 身体软软的，有八条腕，会游泳
    🦑 身体又长又软，有十条腕，会游泳
    🦀 它有一对钳子，横着走路
    🦞 身子长长的红色动物，有两只大钳子
    🦐 在水里游的粉色小动物，弯着身子，长着长须
    🐚 沙滩上能捡到，硬硬的，里面是空的，一圈一圈地旋着
    🌊 水涌起来，卷过来，又哗地拍下去
    🏝️ 四面都是水的陆地
    ⚓ 能把船固定住的大铁钩
    🌳 有主干和枝条的高大植物
    🌴 高高的热带植物，大叶子都长在顶上
    🍁 它长在枝头，到了秋天就飘落下来
    🌼 植物上一瓣一瓣开放的部分
    🌹 带刺的红花，闻起来很香
    🌷 春天从球根里长出来的花，形状像杯子
    🌻 个子很高的黄花，结满了瓜子
    💐 好多朵扎在一起，当作礼物送人
    🌵 长在干旱地方、浑身是刺的植物
    🍄 长在树林里，像一把带斑点的小伞
    ⛰️ 很高很高，到处是岩石，顶上尖尖的
    🌋 会喷出岩浆的高峰
    🏜️ 又热又干、到处是沙子的地方
    🔥 东西燃烧时冒出来的，橙红色，很烫
    💧 小小的一颗，亮晶晶的，从没关紧的龙头上落下来
    ☀️ 白天，它在天上发光
    🌙 它在夜里发光，有时圆，有时弯
    ⭐ 夜里一闪一闪的，画出来有五个角
    ☄️ 遥远太空里的大冰块，拖着发光的尾巴
    ☁️ 飘在天上，白白的，像棉花
    🌧️ 从天上落下来的水
    ⚡ 暴风雨中划过天空的一道曲折亮光
    🌈 挂在天上的七色拱桥
    🌪️ 飞快旋转的气流，形状像漏斗
    ❄️ 冬天飘落的小冰晶，有六个瓣
    ☃️ 白白的、冰冰的胖娃娃，鼻子是胡萝卜做的
    🌡️ 它能告诉你有多热、有多冷
    🚀 它轰的一声冲向太空
    🛰️ 绕着地球转的机器
    🍎 又圆又脆、中间有果核的红色水果
    🍐 上面窄、下面宽的绿色水果
    🍌 又长又弯的黄色水果
    🍋 很酸的黄色水果
    🍊 小小的、甜甜的水果，皮很好剥，里面一瓣一瓣的
    🍇 一串一串的紫色小水果
    🍓 籽长在外面的红色水果
    🍒 两颗有核的小红果，果柄连在一起
    🍉 很大的水果，绿皮、红瓤、黑籽
    🍈 又大又圆的浅绿色水果，皮上有网纹
    🍍 外皮扎手的热带水果，头顶一簇叶子
    🥭 多汁的热带水果，核又大又扁
    🥝 棕色外皮毛茸茸、果肉碧绿的水果
    🥥 棕色的壳又硬又有毛、果肉雪白的水果
    🥑 口感像奶油的绿色水果，里面有一颗大圆核
    🍅 红红的、软软的果实，能做成蘸薯条的酱
    🥔 从地里挖出来的黄褐色蔬菜，能做薯条
    🥕 长长的橙色蔬菜，吃的是它的根
    🌽 一根棒上长满一排排黄色的颗粒
    🥒 长长的绿色蔬菜，凉拌吃很爽口
    🥦 长得像小树的绿色蔬菜
    🥜 长在地下的小零食，一个壳里有两颗
    🌰 油亮的棕色坚果，冬天常用糖炒着吃
    🍞 烤得松松软软，切成一片一片吃
    🥐 弯弯的法式点心，一层一层的，很酥
    🧀 黄色的三角块，上面有小洞，是用牛奶做的
    🥚 它是母鸡下的
    🥛 白色的饮品，来自哞哞叫的动物
    🥩 生的，红红的一块，有肥有瘦
    🍚 盛在碗里，白白的，一粒一粒的
    🍝 又细又长、拌着酱汁吃的西餐主食
    🍕 一角意大利烤饼，上面铺着配料
    🍔 圆面包里夹着一块烤肉饼
    🥪 两片面包，中间夹着馅料
    🥗 一碗拌好的生菜叶和其他蔬菜
    🧂 撒在菜里的白色小颗粒，味道是咸的
    🎂 过生日吃的甜点，上面插着蜡烛
    🥧 圆圆的酥皮点心，里面填满了料再烤熟
    🍪 小小的、扁扁的、烤得脆脆的点心
    🍩 油炸的环形点心，上面有糖霜
    🍦 又凉又甜，一圈圈地堆在蛋筒上
    🍫 用可可做的棕色甜食，一块一块的
    🍬 甜甜的小零食，包装纸的两头拧着
    🍭 插在小棍上的甜食，有一圈圈的花纹
    👁️ 你用它看东西
    👂 你用它听声音
    👃 你用它闻气味
    👄 你用它吃饭和说话
    👅 你用它尝味道、舔东西
    🦷 又白又硬，你用它咬东西
    ✋ 它有五根指头，能拿东西
    🦵 身体上长长的一部分，中间是膝盖
    🦶 它有后跟和五个趾头
    🦴 硬硬的，一根一根地撑起身体，小狗爱啃
    🧠 你用它思考
    ❤️ 它在胸口里跳动，也代表爱
    👶 还不会走路、不会说话的小娃娃
    👦 长大后会变成叔叔的小朋友
    👧 长大后会变成阿姨的小朋友
    👕 棉布做的上衣，袖子很短
    👖 用结实的蓝色粗布做的，穿在两条腿上
    👗 上衣和下摆连成一件，转起圈来会飘
    🧥 出门时穿在最外面，要扣上扣子
    🧣 绕在脖子上的一长条毛线织物
    🧤 成双成对，戴上它，十个指头就不冷了
    🧦 软软的一双，穿在脚上
    👞 穿在脚上，有底，还要系带子
    👒 戴在头上，有一圈宽边，可以遮太阳
    🧢 戴在头上，软软的，前面伸出一块遮阳的檐
    👔 在衬衫的脖子前面打结的一条布
    👓 框里装着两块透明的片，帮你看得更清楚
    💍 戴在手指上的小金环
    ⌚ 戴在腕上，告诉你时间
    👜 有两根提带，用来装钥匙和钱
    ☂️ 把它撑在头顶，就不会淋湿
    🚪 打开它，才能走进房间
    🔑 把它插进锁里转一转
    🛏️ 你躺在上面睡觉
    🚿 它从上面喷水，你站在下面洗澡
    🛁 放满热水，就可以躺在里面泡一泡
    🚽 坐着用，用完要冲水
    🧽 软软的一块，满是小孔，可以用来洗碗
    🧹 有一根长柄，用来清理地上的灰尘和纸屑
    🧺 编出来的，有提手，可以装东西
    🥄 你用它喝汤
    🕯️ 细长的一根，顶上点着小火苗
    💡 玻璃做的，圆圆的，一通电就发光
    🔦 拿在手里，能在黑暗中照出一道光
    🔋 它储存能量，装上它玩具就能动
    ⏰ 它丁零零地响，叫你起床
    ☎️ 有人打给你时，它就会响
    📺 用来看节目的屏幕
    📷 你用它拍照
    🔨 敲钉子的工具
    🔧 拧螺母和螺栓的工具
    🧵 绕在轴上，细细长长的，用来缝衣服
    ✉️ 纸做的套子，贴上邮票就能寄出去
    📦 用胶带封好、寄到家里的纸箱
    📰 印着当天新闻的几大张
    🎒 装上东西，背在肩上
    📖 它有很多页，可以读
    📓 里面一页页都是空白的，可以写字
    ✏️ 用它写的字，可以用橡皮擦掉
    🖊️ 灌上墨水，就能用它写字
    🖌️ 画家用它前端的毛蘸颜料
    🖍️ 彩色的小棒，摸着滑滑的，用来涂色
    📏 你用它量长度、画直线
    ✂️ 两片刃一开一合，能把纸裁开
    📎 弯弯的细铁丝，能把几张纸夹在一起
    📅 看看它，就知道今天是几月几号
    💼 扁扁的，有提手，上班时用来装文件
    🗺️ 上面画着各个地方的位置
    🧭 不管怎么转，它都能告诉你哪边是北
    🧮 框里有一串串珠子，拨一拨就能做加减法
    💻 有屏幕的机器，能办公，也能玩游戏
    ⌨️ 一排排用来打字的按钮
    🖨️ 能把电脑里的内容印到纸上的机器
    🔬 它能把很小很小的东西放大给你看
    🔭 透过它，能看到天上的行星
    🧲 它能把铁钉吸过来
    🚗 有四个轮子，一家人开着它出门
    🚌 载着很多人在马路上跑，一站一站地停
    🚚 在公路上运送货物的大家伙
    🚑 它飞快地把病人送到医院
    🚜 在田里干活儿，后轮特别大
    🏍️ 有两个轮子，发动机轰轰响
    🚲 有两个轮子和一对脚踏板
    🚆 它载着人在铁轨上跑
    ⛵ 风推着它在水上走
    🛶 用桨划的窄窄的小船
    🚢 载着人和货物漂洋过海的庞然大物
    ✈️ 有翅膀和引擎，载着人在天上飞
    🚁 靠头顶旋转的桨叶飞起来
    🧳 出门旅游时用它装衣服
    🏠 一家人居住的建筑
    🏫 孩子们上课的地方
    🏥 大夫和护士工作的地方
    🏭 有大烟囱、生产东西的地方
    🏟️ 举行比赛的地方，四周都是看台
    🌉 架在水上，让人和车通过
    ⛲ 在公园或广场上，水柱从这里冲向空中
    ⛺ 露营时住的布房子
    ⚽ 圆圆的，用脚踢着玩
    🏀 边拍边跑、往高处的圈里投的运动
    🏐 两队隔着高高的网、用手打的运动
    ⚾ 流行于美国、有本垒打的运动
    🎾 温布尔登大赛上用拍子打的运动
    🏸 用拍子打的运动，打来打去的东西很轻，像白色的毽子
    🎳 要撞倒十个瓶子的游戏
    🎿 绑在脚上的两根长条，能从白茫茫的山坡上冲下来
    🛷 冬天坐在上面，从白茫茫的山坡上滑下去
    🛹 下面有四个小轮子，踩在上面能玩出各种花样
    🏆 金灿灿的，有两个把手，冠军把它高高举起
    🏅 获胜的人把它挂在脖子上
    🎲 带点数的小方块，玩游戏时掷一掷
    🎈 开联欢会时把它吹得鼓鼓的，一扎就破
    🎁 包装好的惊喜，上面系着蝴蝶结
    🎆 砰的一声，在夜空中绽开五颜六色的光
    🎸 有六根弦，用手拨着弹
    🎻 夹在下巴下面，用弓来拉
    🎹 有黑键和白键的乐器
    🎺 有三个活塞的铜管乐器
    🎷 弯弯的金色乐器，爵士乐里常能听到
    🥁 用两根小棒敲它，咚咚响
    🔔 它摇来摇去，叮当叮当响
    🎤 歌手拿着它唱，声音就变大了
    🎧 戴在头上听音乐，别人听不见
    📻 带天线的盒子，能播放歌曲和节目
    🤴 国王的儿子
    👸 国王的女儿
    👑 国王或女王戴在头上的东西
    🏰 国王住的石头房子，有高高的塔楼
    🛡️ 骑士举起它来挡住攻击
    🐉 传说中浑身鳞片、会喷火的神兽
    🦄 有魔法的马，额头上长着一根尖尖的东西
    🧚 长着翅膀、会魔法的小人儿
    👻 白白的影子，夜里在屋子里飘来飘去吓人
    🤖 用金属做的，通上电就能像我们一样走动
    🤡 马戏团里逗人笑的红鼻子演员
