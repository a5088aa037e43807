### Hangman in Turkish. Model-translated from en.ftl.

## Why something cannot be played. Each is a clause, which follows a colon.

word-no-letters = içinde tahmin edilecek harf yok
word-too-long = 60 karakter sınırından uzun
word-no-alphabet = oyuna bir alfabe gerekli, ama { $script ->
        [Orya] Oriya yazısı
        [Sinh] Seylan yazısı
        [Tibt] Tibet yazısı
        [Mymr] Myanmar yazısı
        [Khmr] Kmer yazısı
        [Ethi] Etiyopya yazısı
        [Syrc] Süryani yazısı
        [Thaa] Thaana yazısı
        [Cher] Çeroki yazısı
        [Cans] Kanada hece yazısı
        [Mong] Moğol yazısı
        [Tfng] Tifinag yazısı
       *[other] bu yazı
    } için alfabesi yok (“{ $letter }”)
word-no-reading = Çince karakterlerin ve kanjinin alfabesi yok, bu yüzden “{ $character }” için pinyin ya da kana okunuşu gerekir
pinyin-not-downloaded = Bu karakterlerin pinyini indirilemedi.
answer-in-pinyin = Karakter ya da pinyin: ā ya da a1
reading-of-characters = Okunuş (pinyin ya da kana)
entry-long-clue = ipucu veya notu 300 karakter sınırından uzun
list-too-many = liste 20.000 madde sınırını aşıyor
list-long-name = ad 40 karakter sınırından uzun
list-bad-entry = “{ $word }” oynanamıyor: { $cause }
setup-no-words = oynanacak kelime yok
setup-bad-word = bir kelime oynanamıyor: { $cause }
setup-lives = bir turda 1 ile 20 arasında can olur
setup-boards = bir turda 1 ile 16 arasında tahta olur
setup-players = bir oyunda 1 ile 40 arasında oyuncu olur
setup-language = oyunda bu dilin alfabesi yok
setup-keys = kelimeler 96 farklı harf sınırını aşıyor
setup-unspellable = bir kelimede tuşu olmayan bir harf var
setup-no-randomness = sistemde rastgelelik kaynağı yok

## Picture words

picture-words = Resimli kelimeler
clues = İpuçları
clues-translation = Çeviri
clues-both = İkisi de
clue-language = İpucu dili
clue-picture = Resim: { $description }.
clue-picture-undescribed = Açıklaması olmayan bir resim.
topic-animals = Hayvanlar
topic-birds = Kuşlar
topic-bugs = Börtü böcek
topic-sea = Deniz
topic-nature = Bitkiler ve doğa
topic-sky = Gökyüzü ve hava
topic-fruit = Meyve ve sebzeler
topic-food = Yiyecekler
topic-body = İnsanlar ve vücut
topic-clothes = Giysiler
topic-home = Evde
topic-school = Okul ve ofis
topic-travel = Yolculuk ve yerler
topic-play = Spor ve oyun
topic-music = Müzik
topic-stories = Masallar

## Why the solver has no answer. Each is a clause, which follows a colon.

solver-error-language = koç bu dili bilmiyor
solver-error-asset = koçun dosyası bozuk
solver-error-sight = bu tahta hiçbir oyunda oluşamaz

## Loading. The build writes these into the pages.

title = Adam Asmaca
description = Klasik, Sınırsız ve Yarışma türlerinde adam asmaca; günün kelimesi ve kendi kelime listelerinle. Hesap, reklam ve izleme yok.
skip-to-content = İçeriğe geç
loading = Oyun yükleniyor…
loading-slow = Bu biraz uzun sürüyor.
needs-script = Adam Asmaca için JavaScript gerekli
needs-script-help = Bu sayfada JavaScript’i aç, sonra sayfayı yenile.
load-failed = Oyun yüklenemedi
load-failed-help = İnternetini kontrol et. Adam Asmaca için WebAssembly destekleyen bir tarayıcı da gerekli.
crashed = Bir şeyler ters gitti
crashed-help = Oyun durdu. Son hamlenden devam etmek için sayfayı yenile.
reload = Yenile

## Punctuation

list-separator = ,{ " " }
sentence = { $text }.
labelled = { $label }: { $text }
word-note = ({ $note })
dated = { $name } · { $date }

## Buttons anywhere

ok = Tamam
cancel = İptal
close = Kapat
dismiss = Gizle
try-again = Yeniden dene
undo = Geri al
start = Başla
share = Paylaş
link = Bağlantı
working = Hazırlanıyor…
more-options = Diğer seçenekler

## The header

new-game = Yeni oyun
daily-word = Günün kelimesi
word-lists = Kelime listeleri
statistics = İstatistikler
settings = Ayarlar
help = Yardım
full-screen = Tam ekran
interface-language = Arayüz dili
language-failed = Bu dil indirilemedi. İnternetini kontrol edip yeniden seç.

## Names of choices, players and games

rules-classic = Klasik
rules-unlimited = Sınırsız
rules-party = Yarışma
about-classic = Canların bitmeden kelimeyi bul.
about-unlimited = Can yok, tahminlerin sayılır. Aynı anda en çok 16 kelime.
about-party = Sırayla oynayın. Kelimeyi tamamlayan puanı alır.
view-board = Tahta
view-dialogs = Sayfa pencereleri
view-native = Tarayıcı pencereleri
picture-gallows = Darağacı
picture-balloons = Balonlar
picture-snowman = Kardan adam
picture-sunset = Gün batımı
theme-system = Sistemle aynı
theme-light = Açık: kâğıtta mürekkep
theme-dark = Koyu: kara tahtada tebeşir
layout-alphabetical = Alfabetik
layout-qwerty = QWERTY
layout-azerty = AZERTY
layout-qwertz = QWERTZ
level-easy = Kolay
level-medium = Orta
level-hard = Zor
computer = Bilgisayar
computer-easy = Bilgisayar (kolay)
computer-medium = Bilgisayar (orta)
computer-hard = Bilgisayar (zor)
player-number = Oyuncu { $number }
unnamed-list = Kelimelerim
daily-number = Günün kelimesi { $number }
archive-number = Arşiv kelimesi { $number }
practice-of = Bilinemeyen kelimeler: { $list }
challenge-heading = Meydan okuma
evil-game = { $game } · Kurnaz
board-number = Tahta { $number }

## The table

game = Oyun
letters = Harfler
words = Kelimeler
players = Oyuncular
standings = Son sıralama
to-play = sıra onda
solved = çözüldü
missed = bulunamadı
missed-hint = bulunamadı, { $hint }
secret-word = Gizli kelime
guess-field = Bir harf tahmin et
repeat = Durumu yeniden söyle
progress = { $done } / { $all }
lives-count = { $count ->
    [one] { $count } can
   *[other] { $count } can
}
guesses-noun = { $count ->
    [one] tahmin
   *[other] tahmin
}
boards-solved = Çözülen: { $solved } / { $all }
picture-stage = { $picture }: { $lives } candan { $misses } tanesi gitti
picture-won = { $picture }: mutlu son
key-hit = { $letter }, kelimede var
key-miss = { $letter }, kelimede yok
key-miss-hint = { $letter }, kelimede yok, { $hint }

## Tools

solve = Çöz
clue = İpucu
coach = Koç
give-up = Pes et
skip = Atla
reveal = Göster
end-game = Bitir
next-word = Sonraki kelime
play-again = Yeniden oyna
play-on = Oynamaya devam et
play-today = Bugünün kelimesini oyna
recap = Özet
lesson-recap = Ders özeti
review = Analiz
dodges = Nasıl kaçtı
keep-list = Bu listeyi sakla
say-it = Seslendir
continue-in = Şu görünümde sürdür:
next-in = Sonraki oyunun görünümü:
next-daily = Sonraki kelimeye kalan: { $time }
whole-word = Kelimenin tamamı
solve-cost = Bir tahmin sayılır; kelime tutmazsa bir yanlışın olur.
guess = Tahmin et

## Announcements

blank = kapalı
space = boşluk
hyphen = kısa çizgi
apostrophe = kesme işareti
round-letters = { $count ->
    [one] { $count } harf.
   *[other] { $count } harf.
}
round-words = { $count ->
    [one] { $count } kelime.
   *[other] { $count } kelime.
}
guesses-so-far = { $count ->
    [one] Şimdiye kadar { $count } tahmin.
   *[other] Şimdiye kadar { $count } tahmin.
}
guesses-made = { $count ->
    [one] { $count } tahmin.
   *[other] { $count } tahmin.
}
lives-left = { $count ->
    [one] { $count } can kaldı.
   *[other] { $count } can kaldı.
}
turn = Sıra sende, { $player }.
score = { $player } { $score }
scores = Puanlar: { $scores }.
no-misses = Yanlış yok.
misses = Yanlışlar: { $guesses }.
miss-with-hint = { $guess } ({ $hint })
hint-closer = { $letter } harfine daha yakın
hint-both-sides = iki yanda da
played-hit = { $guess }, { $count } tane var.
played-word = { $guess }, açılan harf: { $count }.
played-miss = { $guess }, kelimede yok.
played-miss-hint = { $guess }, kelimede yok, { $hint }.
played-miss-all = { $guess }, hiçbir kelimede yok.
played-wrong-word = { $guess }, aranan kelime değil.
board-hit = { $count } tane var; { $mask }.
board-solved = { $count } tane var; çözüldü, { $word }.
board-miss = yok.
board-miss-hint = yok; { $hint }.
clue-is = İpucu: { $clue }
undone = Geri alındı.
fetching = Kelimeler getiriliyor…
thinking = Koç düşünüyor…
computers-turn = Biraz bekle: sıra bilgisayarda.
advice-by-words = { $letter } harfini dene. { $count ->
    [1] Bildiğim kelimelerden yalnız biri uyuyor, onda da { $letter } var.
    [one] Uyan { $count } kelimede { $letter } bulunma oranı %{ $chance }.
   *[other] Uyan { $count } kelimede { $letter } bulunma oranı %{ $chance }.
}
advice-by-spelling = { $letter } harfini dene. Bildiğim hiçbir kelime uymuyor. Yazılışa bakılırsa { $letter } harfinin şansı yaklaşık %{ $chance }.
advice-by-word = { $letter } harfini dene. Bu ifadeyi bilmiyorum, o yüzden kelime kelime gidiyorum: { $letter } harfinin şansı yaklaşık %{ $chance }.
refused-not-a-letter = Geçersiz tahmin: { $first } ile { $last } arasında tek bir harf yaz.
refused-already-guessed = { $letter } harfini zaten denedin.
refused-foreign-word = Geçersiz kelime: içinde tuşlarda olmayan bir harf var.
refused-wrong-length = Geçersiz kelime: harf sayısı tutmuyor.
refused-already-tried = Bu kelimeyi zaten denedin.
refused-round-over = Bu tur bitti.
no-guesses = Hiç tahmin yapmadın, bu yüzden tur açık kalıyor.

## Results

result-won = Kazandın!
result-lost = Canların bitti: kaybettin.
result-round-won = Turun galibi { $player }!
result-computer-won = Bilgisayar buldu.
result-stumped = Bilgisayarı alt ettin!
result-revealed = Kelime gösterildi.
result-gave-up = { $count ->
    [one] { $count } tahminden sonra pes ettin.
   *[other] { $count } tahminden sonra pes ettin.
}
result-solved = { $word }: { $guesses ->
    [one] { $guesses } tahmin
   *[other] { $guesses } tahmin
}, { $misses ->
    [one] { $misses } yanlış
   *[other] { $misses } yanlış
}.
result-all-solved = { $count ->
    [one] Hepsi { $count } tahminde çözüldü.
   *[other] Hepsi { $count } tahminde çözüldü.
}
result-answer = { $count ->
    [one] Aranan kelime: { $words }.
   *[other] Aranan kelimeler: { $words }.
}
result-clue-used = İpucu kullanıldı.
result-no-clue = İpucu kullanılmadı.
result-coach-used = Koçtan yardım alındı.
result-champion = Oyun bitti: { $points ->
    [one] { $points } puanla
   *[other] { $points } puanla
} kazanan { $player }!
result-tie = Oyun bitti: { $count } oyuncu { $points ->
    [one] { $points } puanla
   *[other] { $points } puanla
} berabere.
share-solved = Adam Asmaca, günün kelimesi { $number }: çözüldü, 5 candan { $lives } tanesi kaldı.
share-unsolved = Adam Asmaca, günün kelimesi { $number }: çözülemedi.
share-streak = Üst üste { $count } gün oldu.
share-archive = Arşivden.
practise = Bilemediklerine çalış

## Reviews

board = Tahta
verdict-skill = Beceri
verdict-luck = Şans
verdict-bad-luck = Şanssızlık
verdict-long-shot = Zayıf ihtimal
review-summary = { $all } seçimden { $sound } tanesi yerindeydi; { $lucky ->
    [one] { $lucky } şanslı tahmin
   *[other] { $lucky } şanslı tahmin
} ve { $unlucky ->
    [one] { $unlucky } şanssız tahmin
   *[other] { $unlucky } şanssız tahmin
} var.
review-hit = { $guess } tahmininin şansı %{ $chance } idi, tuttu.
review-missed = { $guess } tahmininin şansı %{ $chance } idi, tutmadı.
review-none-fitted = Koç uyan bir kelime bilmiyordu, bu yüzden olağan yazıma göre karar verdi.
review-words = Uyan bilinen kelimeler: önce { $before }, sonra { $after }.
review-agrees = Koç da aynı fikirde.
review-would-play = Koç { $letter } harfini seçerdi (%{ $chance }).
dodge-summary = Başta seçebileceği { $words ->
    [one] { $words } kelime
   *[other] { $words } kelime
} vardı ve { $times ->
    [one] { $times } kez
   *[other] { $times } kez
} kaçtı.
dodge-dropped = Seni yanıltmak için “{ $word }” kelimesini bıraktı; elinde { $before } kelimeden { $after } tanesi kaldı.
dodge-kept = Elinde { $before } kelimeden { $after } tanesi kaldı.
dodge-cornered = Köşeye sıkıştı, tek kelimesi kaldı.

## Dialogs. Programs read the English ones, so their spaces and line breaks must stay as they are.

your-answer = Cevabın
talk-welcome-classic =
    Adam Asmaca’ya hoş geldin!
    Gizli kelimeyi harf harf bulmaya çalış.
talk-secret-word = Gizli kelime: { $mask }
talk-letters-guessed = Denenen harfler: { $letters }
talk-next-guess =
    Kalan can: { $lives }
    Sıradaki tahmin:
talk-yes = Evet!
talk-nope = Yok!
talk-hint = Yön: { $hint }.
talk-you-win = TEBRİKLER! KAZANDIN!
talk-you-lose = Üzgünüm, kaybettin. Aranan kelime: { $word }
talk-welcome-unlimited = Sınırsız Adam Asmaca’ya hoş geldin! Olabildiğince az tahmin kullan.
talk-how-many-boards = Aynı anda kaç tahtada oynamak istersin? (1 ile 16 arası)
talk-bad-boards = Bu, 1 ile 16 arasında bir tam sayı değil.
talk-board = { $number }. { $mask }
talk-board-remark = { $number }. { $mask }   ({ $remark })
talk-found = { $count } tane var
talk-found-solved = { $count } tane var, çözüldü
talk-none = yok
talk-guessed = Denenenler: { $letters }
talk-guess-a-letter = Bir harf tahmin et:
talk-uncovered = Evet! { $guess } ile { $count ->
    [one] { $count } karakter
   *[other] { $count } karakter
} açıldı.
talk-not-in-word = { $boards ->
    [1] { $guess } kelimede yok.
    [one] { $guess } hiçbir kelimede yok.
   *[other] { $guess } hiçbir kelimede yok.
}
talk-congratulations = Tebrikler! { $count ->
    [one] { $count } tahminde
   *[other] { $count } tahminde
} buldun.
talk-welcome-party = Adam Asmaca yarışmasına hoş geldiniz! Kelimeyi tamamlayan bir puan alır.
talk-how-many-players = Bugün kaç oyuncu var?{ " " }
talk-too-many-players = En çok 40 oyuncu olabilir.
talk-name = { $number } numaralı oyuncunun adını yaz:{ " " }
talk-long-name = Bir ad en çok 40 karakter olabilir.
talk-bad-guesses = Yanlışlar: { $guesses }
talk-your-guess = { $player }, tahminin ne?{ " " }
talk-go-again = EVET!! { $guess } kelimede var. Sıra yine sende.
talk-next-turn = Olmadı… { $guess } kelimede yok. Sıradaki: { $player }.
talk-wins = { $player } KAZANDI!!!!
talk-play-again = Yeniden oynamak ister misin (evet/hayır)?{ " " }
talk-no = hayır hayir h yok
talk-score = Oyuncu: { $player }{ "\u0009" }{ $score }
talk-farewell = Oyun bitti. Yine bekleriz.

## A new game

rules = Kurallar
category = Kategori
level = Seviye
any = Fark etmez
lives = Can sayısı
boards = Tahta sayısı
view = Görünüm
picture = Resim
language = Dil
language-in-both = { $own } · { $known }
language-not-found = Burada bu adda bir dil yok.
search = Ara
search-in = Ara: { $label }
hints = Yanlış harften sonra yön okları
evil = Kurnaz kelime: sen tahmin ettikçe kaçar
evil-one-board = Kurnaz kelime tek tahtada oynanır, çünkü bütün kaçışları tek bir kelime içindir.
clues-shown = İpuçlarını hep göster
player-names = Oyuncular, her satıra bir ad
challenge = Arkadaşına meydan oku
stump = Bilgisayarı alt et
stump-about = İstediğin kelimeyi yaz. Bilgisayar onu göremez ve bulmak için altı canı var.
stump-foreign-letter = Bu kelimede, seçili dilin alfabesinde olmayan bir harf var. Kelimenin dilini ya da başka bir kelime seç.
show-word = Kelimeyi göster
optional-clue = İpucu (isteğe bağlı)
automatic = Otomatik
send-link = Bağlantı gönder
cannot-play = Bu oynanamıyor: { $cause }.
seats-long-name = bir ad 40 karakter sınırından uzun
seats-too-many = 40 oyuncu sınırı aşıldı

## Other games

continue = Devam et
no-other-games = Başka bir oyunun yok.
finished-games = Bitenler
remove = Kaldır
resume = Sürdür
open-game = Aç
game-removed = “{ $game }” kaldırıldı.
games-crowded = Kayıtlı oyunlarının sayısı kırkı geçti. Lütfen artık gerekmeyenleri kaldır.
see-games = Oyunları gör
progress-lesson = Kelime { $done } / { $all }.
progress-round = Şimdiye kadar { $guesses ->
    [one] { $guesses } tahmin
   *[other] { $guesses } tahmin
}; bulunacak { $blanks ->
    [one] { $blanks } harf
   *[other] { $blanks } harf
} var.
lesson-not-started = Bu kelime listesiyle oyun başlatılmadı.
lesson-resumed = Bu derste kaldığın yere döndün.
start-afresh = Baştan başla
list-edited = Bu dersin listesi düzenlendi.
use-new-words = Yeni kelimeleri kullan
list-gone = Bu listenin kelimeleri bozulmuş ya da artık bu tarayıcıda değil. Bağlantısını veya dosyasını yeniden aç.

## Statistics and the daily word

played = Oynanan
won = Kazanılan
lost = Kaybedilen
streak = Seri
best-streak = En iyi seri
by-misses = Yanlış sayısına göre galibiyetler
by-guesses = Tahmin sayısına göre galibiyetler
or-more = { $number }+
daily-about = Günde bir kelime, herkes için aynı. Beş can var, yardım yok.
see-today = Bugünün sonucunu gör
finish-earlier = Önceki kelimeyi bitir
leave-daily = Diğer oyunuma dön
archive = Arşiv
archive-about = Eski kelimeler günlük serini etkilemez.
daily-uncounted = Serine sayılmaz
daily-too-late = Bu kelime artık serine sayılamaz. Yine de oynayabilirsin.
day-won = Kazandın
day-lost = Kaybettin
day-played = Oynadın
archive-day = { $number } · { $result }
earlier = Daha eski
later = Daha yeni

## Settings and data

theme = Tema
layout = Tuş düzeni
shortcuts = Harf kısayolları: nerede yazarsan yaz, tahmin sayılır
your-data = Verilerin
data-about = Her şey bu tarayıcıda kalır. Bir yedekle başka bir cihaza taşıyabilirsin.
export-backup = Yedeği dışa aktar
import-backup = Yedeği içe aktar
reading-backup = Yedek okunuyor…
undo-import = Son içe aktarmayı geri al
redo-import = Geri alınan içe aktarmayı geri getir
undo-this-import = İçe aktarmayı geri al
import-dated = Yedek şu tarihte içe aktarıldı: { $date }.
these-go = Şunlar gidecek: { $things }.
nothing-goes = Hiçbir sonuç, liste, sınıf veya oyun gitmeyecek.
these-return = Şunlar geri gelecek: { $things }.
can-be-undone = Bunu geri alabilirsin.
replace-removes = Hepsini değiştirmek şunları kaldırır: { $things }.
replace-removes-nothing = Hepsini değiştirmek hiçbir sonucu, listeyi, sınıfı veya oyunu kaldırmaz.
count-results = { $count ->
    [one] { $count } sonuç
   *[other] { $count } sonuç
}
count-lists = { $count ->
    [one] { $count } liste
   *[other] { $count } liste
}
count-classes = { $count ->
    [one] { $count } sınıf
   *[other] { $count } sınıf
}
count-games = { $count ->
    [one] { $count } oyun
   *[other] { $count } oyun
}
reset-stats = İstatistikleri sıfırla
download-damaged = Bozuk verileri indir
backup-file = adam-asmaca-yedek.json
damaged-file = adam-asmaca-bozuk.txt
restore-adds = Yedek { $results ->
    [one] { $results } sonuç
   *[other] { $results } sonuç
} ve { $lists ->
    [one] { $lists } liste
   *[other] { $lists } liste
} ekliyor, { $games ->
    [one] { $games } oyun
   *[other] { $games } oyun
} getiriyor. Buradaki her şey kalır.
restore-adds-nothing = Yedekteki bütün sonuçlar, listeler ve oyunlar bu tarayıcıda zaten var.
restore-about = “Hepsini değiştir”, ayarlarıyla birlikte yalnızca yedektekileri bırakır. İkisini de geri alabilirsin.
restore-add = Buradakilere ekle
restore-replace = Hepsini değiştir
restored = Yedek içe aktarıldı.
nothing-restored = Yedek içe aktarıldı, içinde yeni bir şey yoktu.
restore-undone = İçe aktarma geri alındı.
not-restored = Bu tarayıcının depolama alanı engellenmiş ya da bunun için fazla dolu. Hiçbir şey değişmedi.
backup-too-big = Bir yedek 256 MB sınırından büyük olamaz. Hiçbir şey değişmedi.
backup-damaged = Bu dosya bozuk ya da bir Adam Asmaca yedeği değil. Hiçbir şey değişmedi.
backup-unreadable = Tarayıcının depolama alanı şu an okunamadığı için yedek alınmadı. Sayfayı yenileyip yeniden dene.
backup-newer = Bu yedek oyunun daha yeni bir sürümünden. Güncellemek için sayfayı yenile. Hiçbir şey değişmedi.
file-unreadable = Tarayıcı bu dosyayı okuyamadı. Hiçbir şey değişmedi.

## Questions

are-you-sure = Emin misin?
replace-round-warning = Bu turda tahmin yapıldı. Yenisini başlatırsan bu turu kaybetmiş sayılırsın.
replace-round = Yeni oyunu başlat
give-up-day-warning = Günün kelimesinde pes edersen günlük serin bozulur ve bu geri alınamaz.
reset-stats-warning = Bu cihazdaki bütün sonuçlar ve seriler silinir. Kelime listelerin kalır.
leave-unsaved = Çalışmanın bir kısmı kaydedilmedi ve bu sayfadan çıkılırsa kaybolacak. Yine de çıkılsın mı?

## Notices

storage-unwritable = Bu tarayıcının depolama alanı engellenmiş ya da dolu. Oynayabilirsin, ama düzelene kadar ilerlemen kaydedilmez.
storage-damaged = Burada kayıtlı bir şey bozulmuştu ve kenara ayrıldı. Gerisi olduğu gibi duruyor.
storage-newer = Kayıtlı verilerin bir kısmı oyunun daha yeni bir sürümünden. Onlara dokunulmuyor, bu yüzden onlardaki değişiklikler kaydedilmez.
storage-not-upgraded = Kayıtlı oyunların ve listelerin güvende, ama henüz açılmadı. İnternetini kontrol et.
list-saved = “{ $list }” kelime listelerine eklendi.
list-not-saved = Tarayıcının depolama alanı engellenmiş ya da dolu olduğu için liste kaydedilemedi. Saklamak için dışa aktar.
pack-not-downloaded = Kelime paketi yüklenemedi. İnternetini kontrol et.
pack-cut = Kelime paketi yüklenemedi: dosya yarım kalmış.
pack-damaged = Kelime paketi yüklenemedi: { $line } numaralı satır bozuk.
worker-failed = Oyunun bir parçası yüklenmedi ya da durdu. İnternetini kontrol et, sonra yeniden dene ya da sayfayı yenile.
solver-failed = Koçun cevabı yok: { $cause }.
solver-slow = Koçun yüklenmesi uzun sürüyor.
dialogs-blocked = Tarayıcı pencereleri engellenmiş görünüyor. Tur hâlâ açık, istediğin görünümde sürdürebilirsin.
update = Güncelle
update-ready = Yeni sürüm hazır. Oyunun korunacak.
update-ready-unsaved = Yeni sürüm hazır, ama oyunun kayıtlı değil; şimdi güncellersen kaybolabilir.
copied = Kopyalandı.
copy = Kopyala
copy-by-hand = Bu tarayıcı senin yerine kopyalayamıyor. Bu metni seçip kopyala

## Links

link-too-long = Bu bağlantı 64 KB sınırından uzun.
link-bad-value = Bu bağlantıdaki “{ $key }” değeri kullanılamıyor: { $cause }.
link-damaged = Bozuk bağlantı: bir kısmı eksik ya da değişmiş. Yeniden iste.
link-newer = Bağlantı bozuk ya da oyunun daha yeni bir sürümünden. Güncellemek için sayfayı yenile, sonra yeniden dene.
link-inflates = Bu bağlantının içeriği açılınca 2 MB sınırını aşıyor.
value-not-among = şunlardan biri olmalı: { $values }
value-not-a-number = 1 ile { $most } arasında bir tam sayı olmalı
value-encoding = % kodlaması bozuk
value-evil-boards = kurnaz kelime tek tahtada oynanır
value-no-pack = bu dilde hazır kelime yok, bu yüzden “words” ekle
value-no-set = günün dörtlüsü yalnızca İngilizcedir

## Help

help-guessing = Tahmin etmek
help-guessing-text = Bir harfe dokun ya da onu yaz. Kelimede varsa geçtiği her yer açılır. Daha önce denediğin bir harfi ya da harf olmayan bir işareti yazarsan hiçbir şey kaybetmezsin. “Çöz” ile kelimenin tamamını deneyebilirsin.
help-games = Üç oyun
help-games-text = Klasik oyunda her yanlış bir can götürür. Sınırsız oyunda kaybetmek yok: aynı anda en çok 16 kelimeyi olabildiğince az tahminle bul. Yarışmada bilen devam eder, bilemeyen sırasını kaybeder, kelimeyi tamamlayan puanı alır. Yarım bıraktığın oyun “Devam et” altında bekler.
help-hints = Yön okları
help-hints-text = Yanlış harften sonra bir ok, kelimedeki en yakın harfin alfabede hangi yönde olduğunu gösterir: ← A’ya daha yakın, → Z’ye daha yakın, ↔ ise iki yanda da eşit uzaklıkta demektir.
help-help = Yardımlar ve kurnaz kelime
help-help-text = “İpucu” bir ipucu gösterir, “Koç” bir harf önerir; kullandıysan sonuçta yazar. Kurnaz kelime senden kaçmak için durmadan değişir, ama gösterdikleriyle asla çelişmez.
help-lists = Kendi kelimelerin
help-lists-text = “Kelime listeleri” bölümünde bu haftanın kelimelerini yapıştır ya da aç. Derste oynat ya da ödev olarak paylaş. Öğrenciler “Teslim et” düğmesine basar, bağlantıları da “Sonuçlar” sayfanı doldurur.
help-keyboard = Klavye ve ekran okuyucular
help-keyboard-text = Harf tuşlarına Tab tuşuyla gelir, aralarında ok tuşlarıyla gezersin. “Bir harf tahmin et” alanına da yazabilirsin. “Durum” düğmesi oyunun bütün durumunu yeniden söyler. Enter sonraki kelimeyi başlatır.
help-privacy = Gizlilik ve kaynaklar
help-privacy-text = Hesap, reklam ve izleme yoktur; oyun çevrim dışı da çalışır. Hazır ipuçlarını ve seviyeleri bir dil modeli yazdı, arayüzü de İngilizceden bir model çevirdi. Resimli kelimeler Unicode CLDR’den alındı ve bir model tarafından gözden geçirildi. Sözlükler, Kevin Atkinson’ın SCOWL listesinden, Robyn Speer’in wordfreq listelerinden ve başka kaynaklardan gelir.

## Learning and homework

listen = Dinle
look-through = Kelimeleri gör
say-word = Seslendir: “{ $word }”
first-words = Bunlar { $all } kelimenin ilk { $shown } tanesi.
no-voice = Bu cihazda { $language } için ses yok, bu yüzden yazılı ipucu gösteriliyor.
given-letters = Verilenler: { $letters }.
key-given = { $letter }, verildi
recall-prompt = Kelimenin tamamını yaz.
recall-check = Kontrol et
question-number = Soru { $number } / { $all }
test-about = Her kelime için bir hakkın var; puanını sonunda görürsün.
do-not-know = Bilmiyorum
finish-test = Bitir
look-and-cover = Bu cihaz kelimeyi söyleyemiyor. Kelimeye bak, gizle, sonra yaz.
cover-word = Gizle ve yaz
your-mark = Puanın: { $score }
no-mistakes = Bütün kelimeler doğruydu.
mistakes = Yeniden bakılacak kelimeler
mistakes-about = Yeniden yazmak puanını değiştirmez.
answers-put-away = Bu cihazı başkaları da kullanabileceği için cevaplar yarına kadar gizli.
you-wrote = Senin yazdığın
right-spelling = Doğrusu
type-again = Yeniden yaz
retyped-right = Şimdi doğru.
retyped-wrong = Henüz değil. Her harfe bak.
lesson-over = Bitti: { $score }.
score-found = { $count } / { $size } bulundu
score-unfinished = { $score } ({ $played } oynandı)
who-is-playing = Kim oynuyor?
someone-else = Başka biri
next-pupil = Sıradaki öğrenci
device-pupils = Bu cihazdaki öğrenciler
correct-name = Adımı düzelt
remove-a-name = Bir adı kaldır
remove-pupil = Kaldır: { $name }
remove-pupil-warning = “{ $name }”, teslim edilmemiş olanlar dahil bütün çalışmalarıyla bu cihazdan silinir. Geri alınamaz.
name-taken = “{ $name }” bu cihazda zaten var. Başka biriyse soyadını ekle.
no-lesson = Burada ders yok. Öğretmeninin gönderdiği bağlantıyı aç.
more-games = Daha fazla adam asmaca oyunu
hand-in = Teslim et
your-name = Adın ve soyadın
your-result = Senin sonucun
name-missing = Adını yaz ki öğretmenin bu sonucun kimin olduğunu bilsin.
hand-in-part = { $all } kelimeden { $done } tanesini oynadın. Sonra devam edip yeniden teslim edebilirsin.
hand-in-about = Şimdi bağlantıyı, dosyayı ya da kodu öğretmenine ver.
hand-in-sealed = Bunu yalnızca öğretmenin okuyabilir.
hand-in-everyone = Bu cihazdaki herkes için teslim et ({ $count })
hand-in-attempts = Diğer denemelerin de gönderilir.
hand-in-long = Bu bağlantı bazı uygulamalar için fazla uzun. Onun yerine dosyayı gönder.
hand-in-too-much = Bu derste teslim edilemeyecek kadar çok kelime var.
download = İndir
homework-file = { $name } - { $list }
homework-file-text = Adam Asmaca: { $name } adlı öğrencinin “{ $list }” sonucu. Bu bağlantıyı açın ya da bu dosyayı Sonuçlar sayfasına bırakın.
what-is-sent = Neler gönderiliyor
sent-about = { $name }, “{ $list }”, deneme { $attempt }, { $date } günündeki saat, seni temsil eden bir sayı ve şu kelimeler:
grade-lost = Kaybedildi
grade-right = Doğru
grade-found = Bulundu
grade-coached = Koçla
mistake-accent = Yanlış işaret
mistake-article = Yanlış tanımlık
mistake-misspelling = Yazım yanlışı
mistake-other-word = Başka kelime
mistake-blank = Yanıt yok
grade-passed = Atlandı
make-revision-list = Tekrar listesi oluştur
revision-list-name = Tekrar: { $list }

## Learn, saved words and easy reading

preset-learn = Öğren
preset-learn-about = Her kelime öğrenilene kadar günde beş dakika.
learn-due = Öğren: { $count } bekliyor
learn-meet = Yeni bir kelime
learn-choose = Hangi kelime?
learn-match = Hangisi ona uyar?
learn-article = Hangi tanımlık?
learn-find = Kelimeyi bul
learn-build = Sırayla diz
learn-spell = Kelimeyi yaz
learn-look = Dikkatlice bak
learn-options = Seçenekler
learn-yes = Evet!
learn-well-done = Aferin!
learn-next = İleri
learn-slip = Henüz o değil. Başkasını dene.
learn-miss-accent = Kelime doğru, işaret yanlış
learn-miss-article = Kelime doğru, tanımlık yanlış
learn-miss-spelling = Az kaldı! Yazılışına bak
learn-miss-other = O başka bir kelime
learn-miss-blank = İşte doğrusu
learn-you-chose = Senin seçtiğin
learn-copy = Bir kez yaz. Yine gelecek.
learn-stars = Yıldız: { $count } / 3
score-known = { $count } / { $size } öğrenildi
learn-nearly = Öğrenilmek üzere: { $count }!
learn-rule = Bir kelimeyi iki ayrı günde ilk denemede doğru yazınca öğrenmiş olursun.
learn-keep-going = Devam et
learn-early = Biraz daha çalış
learn-back-tomorrow = Yarın yine gel.
learn-back-on = { $date } günü yine gel.
learn-all-known = Bütün kelimeleri biliyorsun!
learn-help = Her kelimeyle tanışır, onu seçer, bulur, dizer ve yazarsın. Her gün aynı bağlantıyı aç. Klavyede 1–4 seçer, harfler bulur ve dizer, Enter ilerletir.
grade-known = Öğrenildi
grade-learning = Öğreniliyor
hand-in-learn = Şimdiye kadar: { $score }. Çalıştığın günler de gönderilir. Sonra yeniden teslim edebilirsin.
sent-tries = Yazdığın haliyle ilk denemelerin: { $count }. Yanlış: { $misses }.
sent-guesses = Sırasıyla tahminlerin. Yanlış: { $misses }.
save-word = Kelimeyi kaydet
my-words = Kelimelerim: { $language }
word-saved = Öğrenmek için “{ $list }” listesine kaydedildi.
word-not-saved = Kelime kaydedilmedi: { $cause }.
spacing = Aralık
spacing-usual = Normal
spacing-wide = Daha geniş
tint = Zemin rengi
tint-none = Yok
tint-yellow = Sarı
tint-blue = Mavi
tint-green = Yeşil
tint-pink = Pembe

## Setting up a Party

answering = Oynama biçimi
answering-turns = Sırayla
answering-turns-about = Her seferinde bir takım tahmin eder. Bütün sınıfın birlikte oynaması için “Herkes yazar” seçeneğini seç.
answering-everyone = Herkes yazar
answering-everyone-about = Her takım kelimeyi yazar. Yardım için harf aç, “Göster” düğmesine bas ve bilenleri işaretle.
scoring = Puanlama
scoring-words = Her kelimeye bir puan
scoring-letters = Her harfe bir puan
goal = Hedef puan
no-goal = Yok
team-lives = Ortak canlar
no-team-lives = Sınır yok
timer = Süre
no-timer = Kapalı
timer-seconds = { $count ->
    [one] { $count } saniye
   *[other] { $count } saniye
}
class-to-deal = Öğrencilerin sınıfı
deal-teams = Takımlara dağıt
deal-teams-again = Yeniden dağıt
clear-teams = Öğrencileri çıkar
dealt-teams = Kim hangi takımda
# How the names of the team colours start, in this language and in English. Commas part the colours, whose order is fixed.
team-colours = kırmızı red,mavi blue,sarı yellow gold,yeşil green,mor purple violet,turuncu orange,turkuaz teal turquoise,pembe pink,lime,kahve brown

## Playing a Party. A $player is a person or a team, so no verb should have to agree with it.

your-turn = Sıra sende
found-by = Bulan
found-by-nobody = Kimse bulamadı
banner-write = Herkes yazsın!
banner-pens-down = Kalemleri bırakın!
banner-tick = Kimler bildi?
write-it-down = Her takım kelimeyi yazıyor.
pens-down = Yazmayı bırakın.
tick-teams = Kelimeyi yazan her takımı işaretle.
tick-all = Herkes bildi
all-ticked = Bütün takımlar bildi.
unticked = { $player } işaretli değil.
points-for = { $player } için { $points ->
    [one] { $points } puan
   *[other] { $points } puan
}.
points-gained = +{ $points }
first-to = Hedef { $points }
against-picture =
    Bulunan kelime: { $found }
    Kaçan: { $lost }
result-picture-won = Bu turu resim kazandı.
result-shared = Oyun bitti: { $points ->
    [one] { $points } puanla
   *[other] { $points } puanla
} beraberlik! Birinciliği paylaşanlar: { $players }.
points-noun = { $count ->
    [one] puan
   *[other] puan
}
show-podium = Kürsüyü göster
time-up = Süre doldu.
seconds-left = { $count ->
    [one] { $count } saniye kaldı
   *[other] { $count } saniye kaldı
}
pause-timer = Süreyi durdur
resume-timer = Süreyi devam ettir

## Changing the teams during play

edit-teams = Takımları düzenle
team-name = { $number } numaralı takımın adı
team-score = { $number } numaralı takımın puanı
point-less = { $player } için bir puan azalt
point-more = { $player } için bir puan artır
add-team = Takım ekle
teams-full = Bir oyunda en çok 40 takım olur.
save-teams = Değişiklikleri kaydet
teams-long-name = Hiçbir şey değişmedi: bir ad 40 karakter sınırından uzun.
teams-bad-score = Hiçbir şey değişmedi: puan 0 ile 9999 arasında bir tam sayı olmalı.
teams-changed = Takımlar değiştirildi.

## Sound

sound = Ses
offer-sound = Sesi aç

## Labels on the table

repeat-short = Durum
missed-label = Yanlışlar
category-label = Kategori:

## The result card

result = Sonuç
trail = Sırasıyla tahminler
trail-hit = bulundu
misses-noun = { $count ->
    [one] yanlış
   *[other] yanlış
}
streak-noun = { $count ->
    [one] galibiyetlik seri
   *[other] galibiyetlik seri
}
day-streak-noun = { $count ->
    [one] günlük seri
   *[other] günlük seri
}
review-as-good = Koçun daha iyi bir fikri yok.
advice-doubt = Bilmediğim bir kelime olabilir, bu yüzden şansı yaklaşık %{ $chance }.
verdict-informed = Sezgi
verdict-dodged = Kaçtı
verdict-elsewhere = Başka tahta
all-boards = Tüm tahtalar
percent = %{ $number }
review-about = Her çubuk, görünen harflere göre bir tahminin tutma şansıdır.
review-informed = { $guess } tuttu. Yalnızca harflere göre şansı %{ $chance } idi, ama elinde başka ipuçları vardı.
review-dodged = { $guess } iyi bir seçimdi, ama bu kelime ıskalaman için değişebilir.
review-elsewhere = { $guess } başka bir tahtada tuttu, burada değerlendirilmez.
review-by-word = Koç bu ifadeyi bilmiyor, bu yüzden kelime kelime baktı.

## Daily words

daily-in = { $name } · { $language }
share-solved-in = Adam Asmaca, günün kelimesi { $number } ({ $language }): çözüldü, 5 candan { $lives } tanesi kaldı.
share-unsolved-in = Adam Asmaca, günün kelimesi { $number } ({ $language }): çözülemedi.

## Today, and the daily set: four English words with a theme. Par is as in golf, and counts guesses.

today = Bugün
today-waiting = Seni bekliyor
daily-set = Günün dörtlüsü
set-number = Günün dörtlüsü { $number }
set-about = Ortak bir yanı olan dört İngilizce kelime ve hepsi için beş can. Par, çözücünün harf harf yaptığı tahmin sayısıdır: bağlantıyı bul ve onu geçmek için kelimeleri bütün olarak çöz. Bir model yazdı; pazartesiden pazara zorlaşır.
set-hint = Bu dördünün ortak yanı ne?
set-theme = Ortak yan
play-set = Bugünün dörtlüsünü oyna
finish-earlier-set = Önceki dörtlüyü bitir
next-set = Sonraki dörtlüye kalan: { $time }
give-up-set-warning = Günün dörtlüsünde pes edersen serisi bozulur ve bu geri alınamaz.
set-too-late = Bu dörtlü artık serine sayılmaz. Yine de oynayabilirsin.
par-name = Par
par = Par { $par }
par-level = Tam par.
par-under = Parın { $count } altında.
par-over = Parın { $count } üstünde.
par-record = Par veya daha iyi: { $made } / { $played }
by-par = Para göre galibiyetler
share-set-solved = Adam Asmaca, günün dörtlüsü { $number }: { $guesses } tahmin, par { $par }.
share-set-unsolved = Adam Asmaca, günün dörtlüsü { $number }: 4 kelimeden { $solved } tanesi. Par { $par } idi.
date-range = { $from } – { $to }

## A duel: two friends set each other words by link

duel = Düello
duel-with = { $friend } ile düello
duel-you = Sen
duel-friend = Arkadaşın
duel-score = Sen { $own }, { $friend } { $theirs }.
duel-brief = Sen { $own } – { $theirs } { $friend }
duel-about = Bulunan her kelime bir puan. Bağlantında tahminlerin, skor ve senin kelimen bulunur.
duel-to-play = Seni bekleyen bir kelime var.
duel-to-reply = Kelime sorma sırası sende.
duel-to-wait = Sıra arkadaşında: bağlantıyı gönder, sonra ondan gelen bağlantıyı aç.
duel-reply = Bir kelimeyle karşılık ver
duel-see = Düelloyu gör
duel-play = Kelimeyi oyna
duel-make-link = Bağlantıyı oluştur
duel-invitation = Adam Asmaca düellomuzda sıra sende! Benim puanım { $own }, seninki { $theirs }.
duel-words = Sorulan kelimeler
duel-found = Bulundu
duel-not-found = Bulunamadı
duel-removed = Düello kaldırıldı.
duel-link-old = Bu bağlantıdaki kelimeyi zaten oynadın, skor değişmiyor.
duel-link-own = Bu senin kendi bağlantın. Arkadaşına gönder.
duel-link-crossed = Bu bağlantı, kelimelerinden birine gelen ikinci cevap. İlk cevap geçerli.
duel-link-differs = Bu düello başka bir cihazda da oynandı. Artık arkadaşındaki gibi bu bağlantıdan devam ediyor.
challenge-repeated = Bu meydan okumayı daha önce açtın.
duel-change = Kelimeni gör veya değiştir
duel-change-warning = Yeni bir bağlantı oluşur. Eskisi oynandıysa o kelime geçerli kalır.

## Licences

licences = Lisanslar
licences-loading = Lisanslar yükleniyor…
licences-failed = Lisanslar yüklenemedi. İnternetini kontrol et, sonra bu bölümü kapatıp yeniden aç.

## Inside another site's page

save-by-hand = Dosyayı kaydet
download-doubted = Oyun başka bir sayfanın içinde ve o sayfa indirmeyi durdurmuş olabilir. Dosya geldiyse işlem tamam.
print-blocked = Oyun, yazdırmaya izin vermeyen başka bir sayfanın içinde. Bu kopyayı kaydet, sonra açıp yazdır.
save-link-help = Kendin kaydetmek için aşağıdaki bağlantıya sağ tıkla ya da basılı tut ve “Bağlantıyı farklı kaydet” veya “Bağlantıyı indir” seçeneğini seç.
save-text-help = Ya da bu metni o adı taşıyan bir dosyaya kopyala
walled-in = Oyun bu sayfanın içinde yüklenemiyor
walled-in-help = Bu adresi kopyala ve ayrı bir sekmede aç.

## Old browsers

too-old = Bu tarayıcı Adam Asmaca’yı çalıştıramıyor
too-old-help = Adam Asmaca için WebAssembly’si açık Safari 15.4 (iOS 15.4), Firefox 98, Chrome 99, Edge 99 ya da daha yenisi gerekli. Tarayıcıyı veya cihazı güncelle ya da bu sayfayı başka birinde aç.

## Playing with no network

offline = Çevrim dışı
offline-preparing = Oyun, çevrim dışı oynamak için kaydediliyor…
offline-ready = Oyun hazır: artık bu tarayıcıda internetsiz de açılır.
offline-failed = Henüz çevrim dışı oynanamıyor: oyunun bir kısmı indirilemedi ya da saklanamadı. İnternetini ve boş alanı kontrol et.
offline-unavailable = Oyun burada internet istiyor. Çevrim dışı oynamak için onu bir https adresinde, gizli olmayan ayrı bir sekmede aç.
offline-retry = Yeniden kontrol et
ios-install = Safari, bir hafta açmadığın sitenin verilerini silebilir, ama Ana Ekran uygulamasınınkileri silmez. Uygulama boş başlar: burada yedeği dışa aktar, “Paylaş” ve ardından “Ana Ekrana Ekle” seçeneğini seç, sonra yedeği uygulamanın Ayarlar bölümünden içe aktar.
ios-installed = Bu uygulama Safari’deki listeleri, sonuçları ve oyunları görmez. Onları getirmek için Safari’de oyunun Ayarlar bölümünden yedeği dışa aktar ve burada içe aktar.

## A lesson inside a learning system, such as Moodle

course-recording = Puanın { $name } adına kaydediliyor.
course-not-recording = Hiçbir şey kaydedilmiyor: puanını alan bir eğitim platformu yok. Yine de oynayabilirsin.
course-preview = Bu, hiçbir şey kaydetmeyen bir önizleme; bu yüzden sorular gösterilmiyor. Testi çözmek için etkinliğe gir.
course-recording-closed = Bu oyun yalnızca alıştırma. Kaydedilen puanı değiştirmez.
course-refused = Eğitim platformu son sonucunu almadı. İnternetini kontrol et: sonraki kelimeden sonra ve sen çıkarken yeniden gönderilecek.

## Codes and classes

qr-code = Bağlantının QR kodu
restore-adds-classes = Ayrıca { $count ->
    [one] { $count } sınıf
   *[other] { $count } sınıf
} ekliyor ya da güncelliyor.

### The lists page. The build leaves everything from here on out of the playing page.

## Word lists

lists-title = Kelime listeleri · Adam Asmaca
back-to-game = Oyuna dön
back-to-lists = Listelere dön
lists-about = Kendi kelimelerinizle oynayın. Siz paylaşmadıkça bu cihazda kalırlar.
lists-empty = Henüz liste yok. Kendi kelimelerini ekle ya da aşağıdan hazır bir liste seç.
add-list = Liste ekle
edit-list = Listeyi düzenle
play = Oyna
play-list = Oyna: “{ $list }”
share-list = Paylaş: “{ $list }”
edit = Düzenle
export = Dışa aktar
delete = Sil
list-summary = { $count ->
    [one] { $count } kelime
   *[other] { $count } kelime
} · { $language }
list-added = Eklendi: { $date }
list-unsaved = Kaydedilmedi: depolama alanı engellenmiş ya da dolu. Bu listeyi saklamak için dışa aktarın.
list-saved-as-copy = Bu liste başka bir sekmede değiştirildiği için iki sürüm de saklandı. Sizinki ilk sıradaki “{ $list }”.
list-missing = Bu liste artık burada değil.
list-too-long-to-carry = Bu liste kaydedilemedi ve kaydedilmeden oynanamayacak kadar uzun.
cannot-save = Liste kaydedilemiyor: { $cause }.
deleted-lists = Son 30 günde silinenler
list-deleted = “{ $list }” silindi.
delete-for-good = Kalıcı olarak sil
delete-for-good-warning = “{ $list }” tamamen silinecek ve bu geri alınamaz.
draft-name = Taslak: { $list }
draft-mark = Bu bir taslak. Siz kaydedene kadar listelerinizde yer almaz.
draft-waiting = Henüz liste olarak kaydedilmedi.
draft-of-changes = Henüz listeye işlenmemiş değişiklikler.
open-draft = Taslağı aç
discard = Taslağı sil
draft-discarded = Taslak silindi.

## Copying picture words

picture-words-about = Bir kategoriyi listelerinize kopyalayın, sonra dilediğiniz gibi değiştirin. Kelimeler Unicode’dan alındı; ana dili konuşan biri değil, bir model gözden geçirdi. Bu yüzden önce okuyun.
picture-list-name = { $category } ({ $language })
copy-to-lists = Listelerime kopyala

## Patterns: the spelling that a list is about

pattern = Kalıp
pattern-about = Kelimelerin ortak harfleri: herhangi bir yerde ğ, sonda -lik, başta bi- ya da bir harfin çevresinde a_e. Birden fazlasını virgülle ayır.
pattern-found = İşaretlenen: { $count } / { $all }.

## The library

ready-lists = Hazır listeler
shelf = Yıl ya da konular
shelf-year = İngilizce { $year }, { $youngest }–{ $oldest } yaş
shelf-topics = Dil öğrenenler için konular
school-year = Yıl { $year }
spelling = Yazım
spelling-british = İngiliz
spelling-american = Amerikan
search-library = Yıla, kalıba ya da konuya göre ara
origin-england = İngiltere müfredatının kelimeleri
origin-dolch = Dolch kelimeleri
add-ready-list = Ekle
in-your-lists = Listelerinde
library-credit = Cümleleri ve çevirileri bir model yazdı; kullanmadan önce listeyi oku. İngiltere müfredatının kelimeleri: Crown copyright, Open Government Licence v3.0. Sık kullanılan kelimeler Edward Dolch’a aittir.
find-words = Kelime bul
fill-clues = İpuçlarını doldur
fill-clues-about = Bunları bir model yazdı. Başka bir anlama ait olanların işaretini kaldır. Kendi ipuçların kalır.
clues-found = Bulunan ipucu: { $count } / { $all }.
clues-not-found = Şunlar için yok: { $words }.
clues-none-lacking = Her kelimenin zaten bir ipucu var.

## The editor

paste = Kelimelerinizi her satıra bir tane gelecek şekilde yazın veya yapıştırın
paste-example =
    yanardağ - lav püskürten dağ
    buzul - buzdan bir nehir
choose-file = Dosya seç
remove-file = Dosyayı kaldır
file-kinds = ya da buraya bırakın: Word, Excel, CSV, metin, JSON, Quizlet, Anki ve diğerleri
file-and-text = Kutudaki kelimeler dosyadakilere eklenir.
reading = Liste okunuyor…
stop-reading = Okumayı durdur
list-name = Liste adı
save-list = Listeyi kaydet
save-and-play = Kaydet ve oyna
sheet = Sayfa
part-of-file = Bölüm
column-number = Sütun { $column }
column-name = “{ $column }” sütunu
role-reading = Okunuş
role-note = Not
role-topic = Konu
role-ignore = Yok say
cell-in-row = Sütun { $column }, satır { $row }
row-doubtful-reading = Pinyini kontrol edin: her karakter için tonuyla birlikte bir hece gerekir.
played-as = Oyunda: { $words }
row-left-out = Alınmadı: { $cause }.
added-to-list = Buraya yazılan, yapıştırılan veya seçilen her şey listeye eklenir.
none = Yok
separator = Ayırıcı
other-separator = Başka ayırıcı
separator-tab = Sekme
separator-comma = Virgül
separator-semicolon = Noktalı virgül
separator-dash = Tire
separator-colon = İki nokta
list-shape = Düzen
separator-space = Boşluk
which-language = Bu kelimeler hangi dilde? Şimdilik seçili olan: { $language }.
search-rows = Satırlarda ara
rows-found = { $count ->
    [one] { $count } kelime bulundu
   *[other] { $count } kelime bulundu
}
show-more-rows = Daha fazla göster ({ $count } kaldı)
skip-table = Tabloyu atla
add-row = Satır ekle
swap-columns = Kelimelerle ipuçlarının yerini değiştir
word-in-row = Kelime { $row }
clue-in-row = İpucu { $row }
reading-in-row = Okunuş { $row }
note-in-row = Not { $row }
remove-row = { $row } numaralı kelimeyi kaldır
restore-row = { $row } numaralı kelimeyi geri getir
row-problem = Bu oynanamıyor: { $cause }.
row-repeated = Bu kelime listede iki kez var. Yalnızca ilki tutulur.
mend-row = Düzelt: satır { $row }
parts-found = Burada { $count ->
    [one] { $count } bölüm
   *[other] { $count } bölüm
} var: { $names }
save-parts = { $count ->
    [one] { $count } liste
   *[other] { $count } liste
} olarak kaydet
lists-saved = Kelime listelerinize { $count ->
    [one] { $count } liste
   *[other] { $count } liste
} eklendi.
word = Kelime
preview = Önizleme
found-words = { $count ->
    [one] { $count } kelime
   *[other] { $count } kelime
}
found-words-and-skipped = { $count ->
    [one] { $count } kelime
   *[other] { $count } kelime
}, { $skipped ->
    [one] { $skipped } satır atlandı
   *[other] { $skipped } satır atlandı
}

## Sharing

copy-link = Bağlantıyı kopyala
share-about = Kelimeler bağlantının içindedir. Açan herkes hemen oynar.
assignment-name = Ödevin adı
due-date = Son gün (isteğe bağlı)
due-on = son gün { $date }
words-set = Verilen kelimeler: { $count } / { $all }.
first-word = İlk kelime
last-word = Son kelime
another-sample = Başka kelimeler seç
set-before = Bu listeden verilmiş ödevler
collect-about = Her öğrenci yalnızca sizin okuyabileceğiniz bir bağlantı teslim eder. En kolayı: tek soruluk bir form hazırlayın, bağlantıyı oraya yapıştırmalarını isteyin ve CSV dosyasını Sonuçlar’a bırakın.
no-qr = Bu liste QR kodu için fazla uzun. Bağlantıyı gönderin ya da “Tek dosya” seçeneğini kullanın.
no-link = Bu liste, sınırı 64 KB olan bir bağlantı için fazla uzun. Onun yerine “Tek dosya” seçeneğini kullanın.
download-list = Dosya indir
challenge-about = Başkasının burada ya da bağlantıyla tahmin edeceği bir kelime yaz. Arkadaşın bağlantına bir kelimeyle karşılık verirse düello başlar.
play-here = Bu cihazda oyna

## Reading a list

read-empty = Bu liste boş. Her satıra bir kelime yazın veya yapıştırın ya da başka bir dosya seçin.
read-too-big = Bu dosya 10 MB sınırından büyük. Yalnızca kelimeleri ve ipuçlarını kopyalayıp buraya yapıştırın.
read-too-many = Bu liste 20.000 madde sınırını aşıyor. Daha kısa listelere bölün.
read-long-line = { $line } numaralı satır 500 KB sınırından uzun. Her kelimeyi, en çok 60 karakter olarak ayrı bir satıra yazın.
read-inflates = Bu dosya açılınca 32 MB ya da 400.000 hücre sınırını aşıyor. Yalnızca kelimeleri ve ipuçlarını kopyalayıp buraya yapıştırın.
read-too-many-letters = Bu kelimeler 96 farklı harf sınırını aşıyor. Her dil için ayrı bir liste yapın.
read-damaged = Bu dosya bozuk, eksik ya da kilitli. Açıp yeniden kaydedin ya da kelimeleri kopyalayıp buraya yapıştırın.
read-bad-json = Bu JSON’un { $line } numaralı satırında fazla virgül ya da eksik parantez gibi bir hata var. Düzeltin ya da yalnızca kelimeleri yapıştırın.
read-picture = Bu bir resim ve oyun onu okuyamaz. Çoğu telefon fotoğraftaki metni kopyalayabilir: öyle yapıp buraya yapıştırın.
read-pdf = Bu bir PDF ve oyun onu okuyamaz. Dosyayı açın, kelimeleri seçip kopyalayın ve buraya yapıştırın.
read-old-or-locked = Bu, eski (.doc veya .ppt) ya da parolalı bir Office dosyası. Parolasız .xlsx veya .docx olarak kaydedin ya da kelimeleri kopyalayıp buraya yapıştırın.
read-document = Oyun bu tür dosyaları ({ $format }) okuyamaz. Dosyayı açın, kelimeleri kopyalayıp buraya yapıştırın.
read-media = Bu bir ses kaydı ya da video; oyun bunu okuyamaz. Kelimeleri yazın ya da buraya yapıştırın.
read-no-list = Bu web sayfasında ya da XML dosyasında kelime tablosu veya listesi yok. Açtığınızda kelimeleri görüyorsanız kopyalayıp buraya yapıştırın.
skip-prose = listenin yanındaki bir açıklamaya benziyor
taken-no-clues = İpuçları için hiçbir sütun alınmadı.
offer-no-clues = İpucu kullanma
taken-left-out = Örneğe ya da açıklamaya benzeyen satırlar dışarıda bırakıldı. Bakılacak satırlar: { $rows }.
taken-kept-in = Bazı satırlar ötekilere benzemiyor; örnek ya da açıklama olabilirler. Bakılacak satırlar: { $rows }.
offer-left-out = Dışarıda bırak
offer-kept-in = Bunları listeye koy
taken-block = Dosyada birkaç bölüm var; “{ $text }” ile başlayan gösteriliyor.
offer-block = “{ $text }” ile başlayan bölüm
taken-every-block = Dosyanın tüm bölümleri tek liste olarak okundu.
offer-every-block = Tüm bölümler birlikte
read-archive = Bu bir zip arşivi ya da başka bir sıkıştırılmış dosya. Açın ve içindeki listeyi seçin.
read-unknown = Bu dosyanın türü bilinmiyor ve içinde oyunun okuyabileceği bir liste yok. Kelimeleri kopyalayıp buraya yapıştırın.
skip-no-word = kelime sütunu boş
skip-repeats = kelimesi { $row } numaralı satırda zaten var
skip-title = liste başlığına benziyor
skip-header = sütun adlarını içeriyor
skip-heading = ara başlığa benziyor
doubt-garbled = Bazı harfler liste buraya gelmeden önce bozulmuş görünüyor, örneğin “{ $line }”. Düzeltin ya da asıl dosyayı “CSV UTF-8” olarak yeniden kaydedin.
doubt-encoding = Dosya, harflerinin nasıl kodlandığını belirtmiyor. “{ $line }” yanlış görünüyorsa dosyayı “CSV UTF-8” olarak yeniden kaydedin ya da kelimeleri yapıştırın.
doubt-sheet = Çalışma kitabında birkaç sayfa var; “{ $name }” gösteriliyor.
doubt-no-clue = { $count ->
    [one] İpucu olmayan bir satır kelime olarak okundu, ama ara başlık olabilir. Şu satıra bakın
   *[other] İpucu olmayan satırlar kelime olarak okundu, ama ara başlık olabilirler. Şu satırlara bakın
}: { $rows }.
doubt-joined = { $count ->
    [one] Boşta kalan bir metin önceki ipucuna eklendi. Şu satıra bakın
   *[other] Boşta kalan metinler önceki ipuçlarına eklendi. Şu satırlara bakın
}: { $rows }.
doubt-not-a-list = Bu satırların pek azı kelimeye ya da kelime ve ipucuna benziyor. Her kelimeyi ayrı bir satıra yazın, ipucundan önce tire koyun.
doubt-slashes = Eğik çizgi, iki girdiyi ayırıyor diye okundu. Bir ifadenin yalnızca tek kelimesini değiştiriyorsa her ifadeyi tam yazın. Bakılacak satırlar: { $rows }.
doubt-commas = İçinde virgül olan bir kelime tek bir ifade olarak oynanır. Her parçayı ayrı oynamak için aralarına “;” koyun. Bakılacak satırlar: { $rows }.
doubt-truths = Bir tablo programı “doğru” ya da “yanlış” gibi { $count ->
    [one] bir kelimeyi TRUE veya FALSE yapmış olabilir. Şu satıra
   *[other] kelimeleri TRUE veya FALSE yapmış olabilir. Şu satırlara
} bakın: { $rows }.
doubt-hidden-rows = { $count ->
    [one] { $rows } numaralı satır gizli olduğu için alınmadı.
   *[other] { $count } gizli satır alınmadı: { $rows }.
}
doubt-hidden-columns = { $count ->
    [one] Gizli bir sütun
   *[other] { $count } gizli sütun
} alınmadı.
doubt-hidden-sheets = { $count ->
    [one] Gizli bir sayfa
   *[other] { $count } gizli sayfa
} alınmadı.
taken-whole-lines = Her satır tek bir ifade olarak okundu.
taken-separator = Satırlar “{ $sign }” işaretinden bölündü.
taken-every-cell = Her öğe bir kelime olarak okundu.
taken-title = “{ $text }” liste başlığı sayıldı.
taken-header = “{ $text }” sütun başlığı sayıldı.
taken-listed = “{ $text }” listenin parçası olarak okundu.
taken-words = Kelimeler “{ $column }” sütunundan alındı.
taken-clues = İpuçları “{ $column }” sütunundan alındı.
taken-tabs = Satırlar sekmelerden bölündü.
taken-spaces = Satırlar boşluklardan bölündü.
taken-after-word = Her satır, kelimenin bitmiş göründüğü yerden bölündü.
taken-rows = Her satır tek bir madde olarak okundu.
taken-two-lines = Her kelimenin ipucu altındaki satırdan alındı.
taken-columns = Her sütun bir kelime listesi olarak okundu.
taken-side-by-side = Sütunlar yan yana duran tablolar olarak okundu.
offer-whole-lines = Her satırı tek ifade olarak oku
offer-separator = Satırları “{ $sign }” işaretinden böl
offer-tabs = Satırları sekmelerden böl
offer-spaces = Satırları boşluklardan böl
offer-after-word = Her satırı kelimeden sonra böl
offer-rows = Her satırı tek madde olarak oku
offer-two-lines = İpuçlarını sonraki satırdan al
offer-every-cell = Her öğeyi kelime olarak oku
offer-columns = Her sütunu liste olarak oku
offer-side-by-side = Yan yana tablolar olarak oku
offer-title = Liste başlığı yap
offer-header = Sütun başlığı yap
offer-listed = Listeye koy
offer-words = Kelimeleri “{ $column }” sütunundan al
offer-clues = İpuçlarını “{ $column }” sütunundan al

## Learn, for a teacher

column-days = Çalışılan günler

## Backups and embedding

backed-up-never = Listeleriniz ve sonuçlarınız yalnızca bu tarayıcıda ve tarayıcı onları silebilir. Bir yedek onları korur; yedeği oyundaki Ayarlar bölümünden içe aktarabilirsiniz.
backed-up-partly = Listeleriniz veya sonuçlarınız, { $date } tarihli son yedekten beri değişti.
backed-up-promised = Listeleriniz ve sonuçlarınız yalnızca bu tarayıcıda; tarayıcı onları saklamaya söz verdi. Yedek bu cihazdan da uzun ömürlüdür ve oyunun ayarlarından içe aktarılır.
backup-offered = Tüm çalışmanızın yedeği { $date } tarihinde indirmeye sunuldu. Bu sayfa kaydedilip kaydedilmediğini bilemez; indirilenler arasında arayın.
backup-offered-earlier = Listeleriniz veya sonuçlarınız, { $date } tarihinde bir yedek indirmeye sunulduğundan beri değişti.
backup-saved = Tüm listeleriniz ve sonuçlarınız { $date } tarihinde yedeklendi.
back-up-now = Şimdi yedekle
work-at-risk = Bu tarayıcı listelerinizi ve sonuçlarınızı uyarmadan silebilir. Bir yedeği güvenli bir yere kaydedin.
work-unsaved = Çalışmanızın bir kısmı kaydedilemedi ve bu sayfadan çıktığınızda kaybolacak. Yedek onu korur.
file-offer = Bu tarayıcı bir yedek dosyasını kendiliğinden güncel tutabilir; böylece listeleriniz ve sonuçlarınız ona bağlı kalmaz.
keep-file = Yedek dosyası tut
decline-file = Hayır, teşekkürler
stop-file = Dosyayı güncellemeyi bırak
resume-file = Yedek dosyasını güncelle
file-kept = “{ $file }”, bu sayfa açık olduğu sürece güncellenir.
file-paused = Tarayıcı, “{ $file }” dosyasını yeniden güncellemek için izninizi istiyor.
file-failed = “{ $file }” yazılamadı. Taşınmış veya disk dolmuş olabilir.
in-frame = Başka bir sitenin sayfası içinde tarayıcı listelerinizi ve sonuçlarınızı silebilir. Kendi sekmesinde bu sayfanın ayrı ve daha güvenli bir depolaması vardır: çalışmanızı oraya bir yedek taşır.
own-tab = Kendi sekmesinde aç
new-version = Yeni sürüm hazır.
embed-code = Yerleştirme kodu
embed-about = Bunu kendi sayfanızın ya da kursunuzun HTML koduna yapıştırın, oyun onun içinde çalışsın.
copy-embed-code = Yerleştirme kodunu kopyala

## A lesson as a file

exports = Bağlantı olmadan
one-file = Tek dosya
one-file-about = Ortak sürücü ya da USB bellek için. İnternetsiz çalışır.
scorm-package = SCORM paketi
scorm-package-about = Her öğrencinin puanını kaydeden Moodle ve diğer eğitim platformları için.
pass-mark = Geçme notu
file-language = Dosyaların dili
scorm-package-without-teams = Moodle ve diğer eğitim platformları için. Öğrencileri tek tek puanladıkları için takımsız oynanır.
worksheet = Çalışma kâğıdı
worksheet-about = Yazdırılacak sorular, bulmacalar ve kartlar.
export-working = Dosya hazırlanıyor…
export-not-fetched = Oyunun bir parçası indirilemediği için dosya oluşturulmadı. İnternetinizi kontrol edin, sayfayı yenileyip yeniden deneyin.
export-too-long = Kelimeler ve ipuçları 2 MB sınırını aştığı için dosya oluşturulmadı. Listeyi bölün.
export-too-many-words = Eğitim platformu öğrencinin kaldığı yeri en çok { $limit } kelimede tutabildiği için paket oluşturulmadı. Listeyi bölün.
export-not-saved = Tarayıcı dosyayı kaydetmedi.
export-lacks-coach = Koç indirilemediği için dosyada yok. Eklemek için dosyayı çevrim içiyken yeniden oluşturun.
export-lacks-descriptions = Açıklamalar indirilemediği için dosya, resimleri ekran okuyuculara betimlemiyor. Eklemek için dosyayı çevrim içiyken yeniden oluşturun.
export-needs-script = Bu bir kelime oyunu ve önizlemede oynanamaz. Dosyayı kaydet, sonra JavaScript’i açık bir tarayıcıda aç.
export-play-online = Çevrim içi oyna

## A lesson on paper

worksheet-of = Çalışma kâğıdı: “{ $list }”
worksheet-questions = Sorular
worksheet-bank = Kelime havuzu
worksheet-answers = Cevap anahtarı
worksheet-cards = Kelime kartları
print = Yazdır
worksheet-settings = Dersi değiştir
worksheet-cut-short = Yalnızca ilk { $limit } kelime yazdırılır.
worksheet-no-code = Bu ders QR kodu için fazla uzun olduğundan çalışma kâğıdında kod yok.
worksheet-name = Adı soyadı:
worksheet-task = Her kelimeyi kutularına yaz.
worksheet-scan = Okut ve oyna
look-cover = Bak, kapat, yaz, kontrol et
look-cover-task = Kelimeye bak ve söyle. Üstünü kapat ve yaz. Sonra kontrol et.
word-search = Kelime avı
word-search-task = Her kelimeyi bul. Kelimeler yatay, dikey ya da çaprazdır; tersten yazılmaz.
word-search-left-out = Tabloda yalnızca bir kez yer alamadıkları için çıkarıldı: { $words }.
crossword = Bulmaca
crossword-task = İpuçlarını çöz ve her kutuya bir harf yaz.
crossword-task-bare = Her kelimeyi tabloya yerleştir. Önce harflerini say.
crossword-left-out = Diğerleriyle kesişemedikleri için çıkarıldı: { $words }.
across = Soldan sağa
down = Yukarıdan aşağıya
dictation-script = Dikte metni
dictation-task = Her satırı sesli oku ve kelimeyi yazmaları için süre tanı.

## Fitting a lesson to a class

preset-legend = Öğrenciler nasıl oynar
preset-practice = Alıştırma
preset-practice-about = Her öğrenci ipuçlarıyla tek başına adam asmaca oynar.
preset-test = Test
preset-test-about = Her kelime ipucuna göre bir kez yazılır. Yazım tam doğru olmalı.
preset-class-game = Sınıf oyunu
preset-class-game-about = Tek ekranda Yarışma: takımlar sırayla oynar ya da hep birlikte yazar.
team-count = Takım sayısı
team-count-ask = Başlarken sor
word-count = Kelime sayısı
all-words = Tümü ({ $count })
order = Sıra
order-shuffled = Karışık
order-listed = Listedeki gibi
accents = Harf işaretleri (â, é)
accents-usual = Her zamanki gibi
accents-strict = Doğru olmalı
accents-loose = Önemli değil
letter-case = Harfler
letter-case-upper = Büyük harf
letter-case-written = Yazıldığı gibi
given-legend = Baştan verilenler
give-first = İlk harf
give-vowels = Ünlüler
give-article = Artikel (le, el, der)
speak-each-word = Her kelimeyi dikte gibi seslendir
tools-legend = Öğrencilerin kullanabilecekleri
no-voice-here = Bu cihazda { $language } için ses yok.
voices-differ = O dil için sesi olmayan cihaz yazılı ipucunu gösterir.
test-without-clues = İpucu olmayan kelime: { $count }. Bunlar sesli okunur. Sesi olmayan cihaz kelimeyi önce gösterir ve bu, sonuçta belirtilir.
shared-clues = Kelime: { $words }. Soru: { $questions }. İpucu aynı olan kelimeler tek sorudur ve herhangi biri doğrudur. Kendi ipucu olan her kelime ayrı sorulur.
long-link = Bu bağlantı { $length } karakter. Google Classroom ve benzerleri en çok 2.000 karakter kabul eder; QR kodu için de fazla uzun. Onun yerine aşağıdaki “Tek dosya” ile gönderin.
results-can-be-forged = Kafasına koyan bir öğrenci sahte sonuç üretebilir; bu yüzden sonuçları sınav için değil, alıştırma için kullanın.

## Finding, duplicating and combining lists

search-lists = Listelerde ara
searching-words = Kelimeler taranıyor…
lists-found = { $count ->
    [one] { $count } liste bulundu
   *[other] { $count } liste bulundu
}
list-has-word = İçinde “{ $word }” var
more-for-list = Diğer
duplicate = Çoğalt
combine = Birleştir
combine-about = Yeni listeye konacak listeleri işaretleyin. Kendileri olduğu gibi kalır.
combine-lists = { $count ->
    [one] { $count } listeyi
   *[other] { $count } listeyi
} birleştir
too-few-to-combine = Birleştirmek için en az iki liste işaretleyin.
languages-differ = “{ $list }” listesinin dili { $language }, “{ $other }” listesinin dili ise { $otherlanguage }. Yalnızca aynı dildeki listeler birleştirilebilir.

## Classes: groups of pupils

class = Sınıf
classes = Sınıflar
all-classes = Tümü
no-class = Sınıf yok
file-under = Sınıfa ata
add-class = Sınıf ekle
edit-class = Sınıfı düzenle
save-class = Sınıfı kaydet
class-name = Sınıf adı
classes-about = Bir listeyi, “Diğer” menüsünden bir sınıfa atayın. Her sınıf kendi takımlarını ve seçimlerini hatırlar; “Sonuçlar” da kimin teslim etmediğini gösterir.
register = Sınıf listesi (isteğe bağlı)
register-example =
    Zeynep Yılmaz
    Demir, Emre
register-about = Her satıra bir ad yazın ya da bir tablodan sütunları yapıştırın. Sınıf listesi bu cihazda ve yedeklerinizde kalır, hiçbir bağlantıya girmez.
role-name = Ad
role-family-name = Soyadı
offer-pupil-a-cell = Her hücreyi bir öğrenci olarak oku
offer-pupil-a-line = Her satırı bir öğrenci olarak oku
remove-register-row = Satırı kaldır: { $row }
restore-register-row = Satırı geri getir: { $row }
register-size = { $count ->
    [one] { $count } öğrenci
   *[other] { $count } öğrenci
}
register-repeats = { $count ->
    [one] Bu ad
   *[other] Bu adlar
} birden çok kez yazılmış ve bir kez sayılıyor: { $names }. İki öğrencinin adı aynıysa onları ayıracak bir şey ekleyin.
remembered-for-class = Bu seçimler “{ $class }” için hatırlanır.
class-unsaved = Kaydedilmedi: depolama alanı engellenmiş ya da dolu.
class-missing = Bu sınıf artık burada değil.
class-draft = Henüz kaydedilmemiş bir sınıf.
class-deleted = “{ $class }” silindi. Kelime listeleri hâlâ burada.
class-takes-paper-marks = Kâğıt üzerindeki testlerinin notları da onunla birlikte silinir.
class-purged = “{ $class }” ve sınıf listesi bu cihazdan kaldırıldı.
class-needs-name = Sınıfa bir ad verin.
class-name-taken = Bu adda başka bir sınıf var. Buna farklı bir ad verin.
class-long-name = “{ $name }…” 40 karakter sınırından uzun.
class-too-big = Sınıf listesi { $limit } öğrenci sınırını aşıyor.

## Results: what pupils have handed in

results = Sonuçlar
see-results = Sonuçları gör
all-results = Tüm sonuçlar
results-of = Sonuçlar: { $list }
results-empty = Henüz sonuç yok. Bir liste paylaşın; öğrenciler “Teslim et” düğmesine basıp size bir bağlantı gönderir. Onu burada açın ya da yukarıya yapıştırın.
results-not-exams = Sonuçlar hamleler yeniden oynatılarak denetlenir, ama kafasına koyan bir öğrenci sahte sonuç üretebilir. Sınav için değil, alıştırma içindir. Bu tarayıcıda ve yedeğinde kalırlar.
results-without-list = Bu dersin listesi bu cihazda olmadığı için kelimelerin ipuçları burada yok.
pupils-handed-in = { $count ->
    [0] Kimse teslim etmedi.
    [one] { $count } öğrenci teslim etti.
   *[other] { $count } öğrenci teslim etti.
}
class-all-in = { $class } sınıfında herkes teslim etti.
class-absent = { $class } sınıfında { $count ->
    [one] { $count } öğrenci
   *[other] { $count } öğrenci
} teslim etmedi: { $names }.
not-handed-in = Teslim edilmedi
across-weeks = Haftalara göre
export-csv = CSV olarak dışa aktar
results-file = { $list } sonuçları
link-and-details = Bağlantı ve ayrıntılar
late = geç
other-device = Sonuçları başka bir cihazda oku
key-about = Sonuçlar mühürlüdür ve yalnızca sizin anahtarınız açar. Anahtarı taşımak için bu bağlantıyı diğer cihazınızda açın ya da kodu tarayın. Anahtar, listeleriniz ve sonuçlarınızla birlikte yedekte de bulunur.
key-warning = Bu bağlantıya sahip olan herkes öğrencilerinizin sonuçlarını okuyabilir. Sınıfa göstermeyin.
key-added = Bu cihaz artık öğrencilerinizin sonuçlarını okuyabilir.
key-not-saved = Bu tarayıcının depolaması engelli ya da dolu olduğundan sonuçları açan anahtar kaydedilmedi. Sayfadan ayrılmadan önce yedek alın, yoksa sonuçlar okunamaz.
sealed-result = Öğretmen için bir sonuç
sealed-about = Bu bağlantı, öğretmenin ödevi verdiği tarayıcıda açılmalı. Burada teslim edilmedi. Kopyala ve öğretmene gönder.
sealed-for-teacher = Öğretmen siz misiniz? Orada Sonuçlar’a yapıştırın, orada “Sonuçları başka bir cihazda oku”yu seçin ya da yedeğinizi buraya aktarın.

## Adding results

paste-results = Bağlantıları, bir sohbeti ya da e-postayı yapıştırın
paste-results-example = Metindeki her sonuç bağlantısı eklenir.
add-results = Sonuç ekle
choose-files = Dosyaları seç
drop-results = Ya da dosyaları bu sayfaya bırakın.
scan-codes = Kodları tara
camera-about = Her sonucun kodunu kameraya tutun. Hiçbir görüntü saklanmaz ya da gönderilmez.
camera-failed = Kamera kullanılamıyor. Bu site için izin verin (https adresi gerekir) ya da bağlantıları yapıştırın.
results-added = { $count ->
    [one] { $count } sonuç eklendi.
   *[other] { $count } sonuç eklendi.
}
results-fuller = { $count ->
    [one] { $count } sonuç
   *[other] { $count } sonuç
}, aynı denemenin devamıyla güncellendi.
results-known = { $count ->
    [one] { $count } sonuç
   *[other] { $count } sonuç
} zaten buradaydı.
results-not-saved = Tarayıcının depolama alanı engellenmiş ya da dolu olduğu için bu sonuçlar kaydedilmedi. Bağlantıları saklayın.
results-renamed = Düzeltilen ad: { $count }.
results-stay-deleted = Daha önce sildiğiniz ve silinmiş kalan sonuç: { $count }.
bring-back = Geri getir
results-refused = { $count ->
    [one] { $count } tanesi
   *[other] { $count } tanesi
} alınamadı ve aşağıda listelendi.
result-refused = Hiçbir şey değişmedi: { $cause }.
result-refused-at = Alınmadı ({ $source }): { $cause }.
result-line = satır { $line }
result-sender = “{ $sender }”
fault-cut = bağlantı yarım kalmış; yeniden isteyin ya da dosyasını isteyin
fault-sealed = sonuç yalnızca ödevin verildiği tarayıcıda ya da onun anahtarına sahip bir tarayıcıda okunabilir
fault-altered = bağlantı yolda değişmiş ya da bozulmuş; yeniden isteyin
fault-newer = bağlantı oyunun daha yeni bir sürümünden; güncellemek için sayfayı yenileyip yeniden deneyin
fault-impossible = sonuçta kuralların izin vermediği hamleler var, yani değiştirilmiş
fault-too-long = bağlantı 64 KB sınırını ya da açılınca 2 MB sınırını aşıyor
fault-no-link = sonuç bağlantısı bulunamadı
fault-lesson-link = bu, “Teslim et” düğmesinin verdiği bağlantı değil, bir ders bağlantısı
fault-zipped = bu bir zip ya da Office dosyası; arşivi açın ya da metnini yapıştırın
fault-too-big = 10 MB sınırından büyük
fault-unreadable = tarayıcı dosyayı okuyamadı
fault-too-many = tek seferde sınır 1.000 dosya, 50 MB, 2.000 bağlantı ya da 100.000 kelime; kalanları ayrıca ekleyin

## Who is who

names-to-match = Sınıf listesiyle eşleştirilecek { $count ->
    [one] { $count } ad
   *[other] { $count } ad
}
who-is = “{ $name }” kim?
not-on-register = Sınıf listelerinde yok
confirm-pupil = Onayla
pupil-of-class = { $name } ({ $class })
pupil-namesake = { $name } ({ $number })

## The table of results

results-table = Öğrenciye ve kelimeye göre sonuçlar
words-on-show = Gösterilen kelimeler
words-from-to = { $first } ile { $last } arası
column-pupil = Ad
column-attempt = Deneme
column-handed-in = Teslim
column-played = Oynanan
column-size = Kelimeler
column-misses = Yanlışlar
column-guesses = Tahminler
column-answer = Yanıt
cell-misses = { $count ->
    [one] { $count } yanlış
   *[other] { $count } yanlış
}
cell-clue = ipucuyla
cell-coach = koçla
cell-seen = önce görüldü
sign-wrong = Yanlış
sign-help = İpucu veya koç
pupil-score-later = sonra { $score }
attempt-number = Deneme { $number }
attempt-handed-in = { $score }. Teslim: { $time }.
pupil-given = Verilenler: { $letters }

## The hardest words

hardest-words = En zor kelimeler
no-hard-words = Hiçbir kelime kimseyi zorlamadı.
hard-not-found = kendi başına bulamayan: { $count } / { $pupils }
hard-wrong = yanlış yapan: { $count } / { $pupils }
reteach = Yeniden öğretilecekler
reteach-by-kind = Hata türüne göre
times-wrong = Yanlış cevap: { $count }
habit-replaces = “{ $right }” yerine “{ $wrote }”
habit-leaves-out = “{ $letters }” eksik
habit-adds = “{ $letters }” fazla
habit-singles = Çift harf tek yazılmış
habit-doubles = Tek harf çift yazılmış

## The mark book

mark-book = Not defteri
mark-book-about = İlk deneme sayılır: %80’den itibaren yeşil, %50’den itibaren sarı. Teslim edilmeyenler toplama girmez.
mark-book-empty = Henüz not yok. Bu sınıfa ödev ver ya da kâğıt test ekle.
mark-book-needs-register = Bu sınıfa öğrencilerin adlarını ekle.
mark-book-doubts = Kimin kim olduğunu belirtene kadar “{ $name }” için bazı notlar eksik.
mark-book-from = Başlangıç
total-of = Toplam ({ $activity })
class-average = Sınıf ortalaması
out-of = Tam puan
no-mark = Not yok
paper-test = Kâğıt test
add-paper-test = Kâğıt test ekle
paper-test-name = Test adı
paper-test-about = Notlar sen yazarken kaydedilir. Gelmeyen öğrencininkini boş bırak.
paper-test-unsaved = Kaydedilmedi: depolama engelli ya da dolu. Notları saklamak için not defterini dışa aktar.
paper-test-bad-mark = Kaydedilmedi: not, 0 ile { $most } arasında bir tam sayı olmalı.
paper-test-bad-size = Kaydedilmedi: tam puan, { $least } ile { $most } arasında bir tam sayı olmalı.
reports = Veli sayfaları
report-latest = { $all } sonucun son { $shown } tanesi gösteriliyor. Toplamlar hepsini içerir.
report-mistakes = Tekrarlanan hatalar
report-words = Çalışılacak kelimeler

## Deleting results

delete-results = Bu sonuçları sil
delete-assignment = Bu ödevi sil
assignment-deleted = “{ $name }” ödevi silindi.
delete-attempt = { $number } numaralı denemeyi sil
results-deleted = “{ $list }” listesine ait { $count ->
    [one] { $count } sonuç
   *[other] { $count } sonuç
} silindi.
deleted-results = Silinen sonuçlar, 30 gün saklanır
purge-results-warning = Silinen bütün sonuçlar kalıcı olarak yok edilir ve bu geri alınamaz.
purge-results = Hepsini kalıcı sil

### Pictures. The build serves these apart, when a picture is first shown.

picture-descriptions =
    🐕 Havlayan ve kuyruk sallayan evcil hayvan
    🐈 Mırlayan ve miyavlayan evcil hayvan
    🐎 Sırtına binilen, yeleli, kişneyen hayvan
    🐄 Möö diyen ve süt veren çiftlik hayvanı
    🐖 Kıvrık kuyruklu, pembe çiftlik hayvanı
    🐑 Meleyen, yünlü çiftlik hayvanı
    🐐 Boynuzlu, sakallı, inatçı çiftlik hayvanı
    🐇 Zıplayan, uzun kulaklı hayvan
    🐁 İnce uzun kuyruklu, peynir seven minik hayvan
    🐹 Yanaklarını dolduran küçük, tüylü evcil hayvan
    🐿️ Ağaca tırmanıp fındık toplayan, kabarık kuyruklu hayvan
    🦔 Korkunca top gibi kapanan küçük, dikenli hayvan
    🦇 Gece uçan, baş aşağı uyuyan hayvan
    🦊 Sivri kulaklı, kızıl, kurnaz hayvan
    🐺 Uluyan ve sürüyle yaşayan boz yabani hayvan
    🐻 Balı çok seven iri, kahverengi hayvan
    🦌 Çatal boynuzlu, ürkek orman hayvanı
    🐗 Sert kıllı, sivri dişli, toprağı eşeleyen orman hayvanı
    🐒 Daldan dala atlayan, uzun kuyruklu, oyuncu hayvan
    🦍 Göğsünü yumruklayan en iri maymun
    🦁 Altın yeleli, kükreyen avcı
    🐅 Siyah çizgili, turuncu, iri avcı
    🐆 Siyah benekli, sarı, iri avcı
    🦓 Siyah beyaz çizgili Afrika hayvanı
    🦒 En uzun boyunlu hayvan
    🐘 Hortumlu, kocaman, gri hayvan
    🦏 Burnunda boynuzu olan ağır, gri hayvan
    🦛 Nehirlerde yatan kocaman Afrika hayvanı
    🐪 Hörgüçlü çöl hayvanı
    🦙 And Dağları’nın uzun boyunlu, yünlü hayvanı
    🐼 Bambu yiyen siyah beyaz hayvan
    🐨 Avustralya’da ağaçta yaşayan uykucu, gri hayvan
    🦘 Zıplayan, keseli hayvan
    🐸 Gölde zıplayıp vıraklayan yeşil hayvan
    🐊 Nehirde yaşayan, güçlü çeneli, uzun sürüngen
    🐢 Kabuğunu sırtında taşıyan yavaş sürüngen
    🦎 Dört bacaklı, küçük, çevik sürüngen
    🐍 Tıslayan, bacaksız, uzun sürüngen
    🐦 Yuva yapan, cik cik öten küçük, kanatlı hayvan
    🐔 Kümeste gıdaklar ve yumurtlar
    🐓 Çiftlikte gün doğarken öter
    🐤 Yumurtadan yeni çıkmış, sarı ve yumuşacık
    🦃 Kuyruğunu yelpaze gibi açar, glu glu der
    🦆 Gölde vak vak der
    🦢 Gölde süzülür; beyazdır, boynu uzun ve kıvrıktır
    🕊️ Barışın simgesi olan beyaz kuş
    🦅 Yükseklerde süzülen, kanca gagalı büyük avcı
    🦉 Gözleri iri ve yuvarlaktır, geceleri öter
    🦜 Tüyleri rengârenktir, söylediklerini tekrarlar
    🦚 Mavi yeşil, kocaman kuyruğunu açar
    🐧 Buzda paytak paytak yürüyen, uçamayan siyah beyaz kuş
    🦋 Büyük, renkli kanatları olan böcek
    🐛 Yaprak yer, uzun ve yumuşaktır, ileride kanatlanır
    🐜 Sıra sıra yürüyen minik, çalışkan böcek
    🐝 Çiçekten çiçeğe konan, vızıldayan çizgili böcek
    🐞 Kırmızı, siyah benekli ve minicik; şans getirdiğine inanılır
    🦗 Yaz geceleri otların arasında durmadan öter, zıplar
    🦟 Vızıldar, ısırdığı yer kaşınır
    🕷️ Sekiz bacağı vardır, ağ örer
    🦂 Kıskaçları ve kıvrık kuyruğunda iğnesi vardır
    🐌 Kabuğu sırtında, ardında iz bırakarak yavaşça sürünür
    🐟 Yüzgeçleriyle yüzer, solungaçlarıyla soluk alır
    🐋 Okyanusun en büyük hayvanı
    🐬 Denizde sıçrayan akıllı, oyuncu memeli
    🦈 Sivri yüzgeçli, keskin dişli okyanus avcısı
    🐙 Denizde yaşayan, sekiz kollu, yumuşak hayvan
    🦑 Denizde yaşayan, on kollu, uzun ve yumuşak hayvan
    🦀 Kıskaçları vardır, yan yan yürür
    🦞 İki büyük kıskacı olan uzun, kırmızı canlı
    🦐 Uzun antenli, küçük, kıvrık, pembe deniz canlısı
    🐚 Kumsalda bulunan sert, içi boş sarmal
    🌊 Yükselen, kıvrılan ve kıyıya çarpan su
    🏝️ Dört yanı suyla çevrili kara
    ⚓ Tekneyi yerinde tutan ağır kanca
    🌳 Gövdesi ve dalları olan yüksek bitki
    🌴 Yaprakları tepesinde olan yüksek, tropik bitki
    🍁 Dalda büyür, sonbaharda dökülür
    🌼 Bitkinin renkli, güzel kokan kısmı
    🌹 Dikenli, mis kokulu kırmızı çiçek
    🌷 Soğandan yetişen, İstanbul’un simgesi bahar çiçeği
    🌻 İçi çekirdek dolu, upuzun sarı bitki
    💐 Hediye için bir araya bağlanmış çiçekler
    🌵 Kurak yerlerin dikenli bitkisi
    🍄 Ormanda biter, sapı ve benekli şapkası vardır
    ⛰️ Çok yüksek, kayalık zirve
    🌋 Lav püskürten zirve
    🏜️ Sıcak, kurak, kumlu yer
    🔥 Sıcak, turuncu alevler
    💧 Minicik bir su boncuğu
    ☀️ Bütün gün gökyüzünde parlar
    🌙 Gece parlar; bazen yuvarlak, bazen incecik olur
    ⭐ Gece ışıldar, beş köşeli çizilir
    ☄️ Uzayda ardında parlak bir iz bırakan buz topu
    ☁️ Gökte süzülen, pamuk gibi beyaz şekil
    🌧️ Gökten düşen su
    ⚡ Fırtınada çakan zikzak ışık
    🌈 Havada beliren yedi renkli kemer
    🌪️ Huni biçiminde dönen hava
    ❄️ Kışın yağan, altı kollu minik kristal
    ☃️ Havuç burunlu, soğuk, beyaz figür
    🌡️ Ne kadar sıcak ya da soğuk olduğunu gösterir
    🚀 Uzaya fırlatılır
    🛰️ Dünya’nın çevresinde dönen makine
    🍎 Kütür kütür, yuvarlak, kırmızı meyve
    🍐 Üstü dar, altı geniş, yeşil meyve
    🍌 Uzun, kıvrık, sarı meyve
    🍋 Ekşi, sarı meyve
    🍊 Kolay soyulan küçük, tatlı, turuncu meyve
    🍇 Salkımdaki küçük, mor meyveler
    🍓 Çekirdekleri dışında olan kırmızı yaz meyvesi
    🍒 Sapları bitişik, çekirdekli iki küçük kırmızı meyve
    🍉 Dışı yeşil, içi kırmızı, kara çekirdekli kocaman meyve
    🍈 Kabuğu ağ desenli, iri, mis kokulu yaz meyvesi
    🍍 Yapraktan tacı olan dikenli, tropik meyve
    🥭 İri, yassı çekirdekli, sulu tropik meyve
    🥝 Dışı tüylü ve kahverengi, içi yemyeşil meyve
    🥥 Dışı sert ve lifli, içi beyaz meyve
    🥑 Tek iri çekirdekli, krema gibi yeşil meyve
    🍅 Yumuşak ve kırmızıdır, ondan salça yapılır
    🥔 Topraktan çıkar, püresi ve kızartması yapılır
    🥕 Uzun, turuncu kök sebze
    🌽 Koçanda sıra sıra sarı taneler
    🥒 Cacığa konan uzun, yeşil sebze
    🥦 Minik bir ağaca benzeyen yeşil sebze
    🥜 Toprak altında yetişen, bir kabukta iki tane çıkan çerez
    🌰 Kışın közlenen parlak, kahverengi yemiş
    🍞 Fırında pişen, dilimlenen somun
    🥐 Kıvrık, kat kat Fransız çöreği
    🧀 Sütten yapılan sarı, delikli dilim
    🥚 Tavuktan gelir, kahvaltıda haşlanır
    🥛 İnekten gelen beyaz içecek
    🥩 Kasaptan alınan çiğ, kırmızı dilim
    🍚 Kâsede pişmiş pirinç
    🍝 Uzun, ince makarna
    🍕 Üstü malzemeli, yassı İtalyan hamuru
    🍔 Yuvarlak ekmek arasında ızgara köfte
    🥪 Arası doldurulmuş iki dilim ekmek
    🥗 Bir kâse çiğ yaprak ve sebze
    🧂 Yemeğe serpilen beyaz taneler
    🎂 Üstünde mumlar olan doğum günü tatlısı
    🥧 İçi meyveyle doldurulup pişirilen yuvarlak hamur işi
    🍪 Fırında pişen küçük, yassı, kıtır tatlı
    🍩 Üstü kremalı, kızarmış tatlı halka
    🍦 Külahta yenen soğuk tatlı
    🍫 Kakaodan yapılan kahverengi tatlı
    🍬 Bayramda çocuklara verilen, kâğıda sarılı tatlı
    🍭 Çubuğun ucunda yalanan şeker
    👁️ Onunla görürsün
    👂 Onunla duyarsın
    👃 Onunla koklarsın
    👄 Onunla yer ve konuşursun
    👅 Onunla tat alır ve yalarsın
    🦷 Sert ve beyazdır, onunla ısırırsın
    ✋ Beş parmağı ve avucu vardır
    🦵 Kalçadan ayağa uzanır, ortasında diz vardır
    🦶 Topuğu vardır, onunla yere basarsın
    🦴 İskeletin bir parçası
    🧠 Onunla düşünürsün
    ❤️ Göğsünde atar, sevginin simgesidir
    👶 Yürüyemeyecek ve konuşamayacak kadar küçük çocuk
    👦 Büyüyünce adam olacak çocuk
    👧 Büyüyünce kadın olacak çocuk
    👕 Kısa kollu, pamuklu üst giysi
    👖 Kalın, mavi kumaştan pantolon
    👗 Üstü ve eteği tek parça olan giysi
    🧥 Kışın dışarı çıkarken en üste giyip düğmelersin
    🧣 Boyna sarılan uzun, yün şerit
    🧤 Kışın parmakların üşümesin diye takarsın
    🧦 Ayakkabıdan önce ayağına giyersin
    👞 Tabanı ve bağcıkları vardır
    👒 Geniş kenarlıdır, başını güneşten korur
    🧢 Önü siperlikli yumuşak başlık
    👔 Yakanın altına bağlanan kumaş şerit
    👓 İyi görmeni sağlayan, çerçeveli iki cam
    💍 Parmağa takılan altın halka
    ⌚ Bileğinde zamanı gösterir
    👜 İki sapı vardır, içinde anahtar ve cüzdan taşınır
    ☂️ Islanmamak için başının üstünde açarsın
    🚪 Odaya girmek için onu açarsın
    🔑 Onu kilitte çevirirsin
    🛏️ İçinde uyursun
    🚿 Altında yıkanman için su püskürtür
    🛁 Ilık suyla doldurup içine uzanırsın
    🚽 Üstüne oturur, sonra sifonu çekersin
    🧽 Bulaşık yıkamaya yarayan yumuşak, delikli parça
    🧹 Uzun saplıdır, onunla yerdeki tozları toplarsın
    🧺 Hasırdan örülmüş, saplı kap
    🥄 Onunla çorba içersin
    🕯️ Fitili yanar, yandıkça erir
    💡 Lambanın ışık veren cam kısmı
    🔦 Karanlıkta ışık tutmak için yanında taşırsın
    🔋 Oyuncağa güç verir
    ⏰ Sabah seni zil sesiyle uyandırır
    ☎️ Biri seni arayınca çalar
    📺 Program izlenen ekran
    📷 Onunla resim çekersin
    🔨 Çivi çakmaya yarayan alet
    🔧 Somun ve cıvata sıkmaya yarayan alet
    🧵 Makaraya sarılıdır, onunla dikiş dikilir
    ✉️ Mektubun konduğu kâğıt kılıf
    📦 Kargoyla gelen bantlı kutu
    📰 Günün haberlerini anlatan büyük, basılı sayfalar
    🎒 Defterlerini içine koyup sırtında taşırsın
    📖 Okunacak sayfaları vardır
    📓 Yazılacak boş sayfaları vardır
    ✏️ Onunla yazar, yazdığını silgiyle silebilirsin
    🖊️ İçinde mürekkep vardır, onunla yazarsın
    🖌️ Ressam onun kıllarını boyaya batırır
    🖍️ Resim yapmaya yarayan renkli, yağlı çubuk
    📏 Onunla ölçer ve düz çizgi çizersin
    ✂️ Kâğıt kesen iki bıçak
    📎 Kâğıtları bir arada tutan bükülmüş tel
    📅 Günleri ve ayları gösterir
    💼 İşe giderken içinde evrak taşınır, yassı ve saplıdır
    🗺️ Yerlerin nerede olduğunu gösteren çizim
    🧭 İğnesi kuzeyi gösterir
    🧮 Saymaya yarayan boncuklu çerçeve
    💻 İş ve oyun için ekranlı makine
    ⌨️ Yazmak için sıra sıra tuşlar
    🖨️ Ekrandakini kâğıda basan makine
    🔬 Minicik şeyleri büyük gösterir
    🔭 Onunla gezegenlere bakarsın
    🧲 Demiri kendine çeker
    🚗 Dört tekerleklidir, aileyi gezdirir
    🚌 Birçok kişiyi duraktan durağa taşır
    🚚 Yük taşıyan büyük taşıt
    🚑 Hastaları hızla doktora yetiştirir
    🚜 Arka tekerlekleri kocaman çiftlik taşıtı
    🏍️ İki tekerleklidir, gürültüyle hızlı gider
    🚲 İki tekerleği ve pedalları vardır
    🚆 İnsanları raylar üstünde taşır
    ⛵ Rüzgâr onu suyun üstünde iter
    🛶 Kürekle giden dar tekne
    🚢 Okyanusu aşan kocaman taşıt
    ✈️ Kanatları ve motorları vardır, insanları gökte taşır
    🚁 Tepesindeki pervaneyle uçar
    🧳 Yolculuk için giysilerini içine koyarsın
    🏠 Bir ailenin yaşadığı bina
    🏫 Çocukların ders gördüğü bina
    🏥 Doktorların ve hemşirelerin çalıştığı bina
    🏭 İçinde eşya üretilen bacalı bina
    🏟️ Çevresi tribünlü spor sahası
    🌉 Yolu suyun üstünden geçirir
    ⛲ Parkta ya da meydanda havaya su püskürtür
    ⛺ Kampta kurulan kumaş barınak
    ⚽ Tekme attığın yuvarlak şey
    🏀 Top sektirip potaya atılan spor
    🏐 Yüksek bir file üstünden elle oynanan takım sporu
    ⚾ Sopa ve eldivenle oynanan Amerikan sporu
    🎾 Kortta raketle oynanan spor
    🏸 Raket ve tüy topla oynanan spor
    🎳 On lobutu devirme oyunu
    🎿 Karda ayaklarına taktığın iki uzun tahta
    🛷 Üstüne oturup karlı tepeden inersin
    🛹 Üstünde numaralar yapılan, dört küçük tekerlekli tahta
    🏆 İki kulplu altın ödül
    🏅 Kazanan onu boynuna takar
    🎲 Oyunlarda atılan noktalı küp
    🎈 Parti için şişirirsin, patlayabilir
    🎁 Kurdeleyle paketlenmiş sürpriz
    🎆 Gece gökyüzünde patlayan parlak renkler
    🎸 Altı teline vurarak çalarsın
    🎻 Çenenin altına koyup yayla çalarsın
    🎹 Siyah beyaz tuşlu çalgı
    🎺 Üç pistonlu, üflemeli bakır çalgı
    🎷 Cazda duyulan kıvrık, altın renkli çalgı
    🥁 Ona tokmakla ya da çubuklarla vurursun
    🔔 Sallanınca çın çın eder
    🎤 Şarkıcı sesi gür çıksın diye onu tutar
    🎧 Müzik dinlemek için başına takarsın
    📻 Şarkı çalan, haber veren antenli kutu
    🤴 Kralın oğlu
    👸 Kralın kızı
    👑 Kral ya da kraliçe onu başına takar
    🏰 Kralın kuleli, taştan evi
    🛡️ Şövalye darbeyi onunla durdurur
    🐉 Ağzından alev saçan pullu canavar
    🦄 Alnında sivri bir çıkıntısı olan sihirli at
    🧚 Masallardaki kanatlı, minik, sihirli kız
    👻 Eski evlerde dolaşıp korkutan beyaz şekil
    🤖 İnsan gibi hareket eden makine
    🤡 Kırmızı burunlu sirk şakacısı
