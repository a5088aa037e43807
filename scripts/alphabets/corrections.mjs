// Which languages have an alphabet, and where CLDR's letters are not the ones that schools teach.
// Model-written.

/**
 * @typedef {object} Correction
 * @property {string} [like] The CLDR locale to read, if not the language's own.
 * @property {string} [name] The language's name for itself.
 * @property {string} [keys] The keys in order. Spaces break them into rows.
 * @property {string} [accents] The language's own letters that have no key, and its vowel signs and the like.
 * @property {string} [aliases] Groups of a key and the letters that fold onto it.
 * @property {string} [ligatures] Groups of a character and the tiles that it becomes.
 * @property {string} [rows] Three rows of a typewriter; in Latin, what follows each row of A to Z.
 * @property {string} [habits] Any of `exact` (only keys can be typed), `listed` (only its accents fold) and `dotted` (Turkish İ).
 * @property {string} [signs] The letters that give the language away, the most telling first.
 * @property {string} [telltales] Spellings that settle it, with commas. A space starts a word.
 */

/** Every language. Where a list's letters suit several, the earliest is guessed. */
export const CODES = `
  en es fr de it pt sv pl cs tr ru el
  uk ar fa ur he ja ko hy ka nl ro hu da no fi hr sk sl lt lv et is vi az ca sq sr mk be bg kk ky mn
  af ak ast ba bew bgn blo br bs ceb ckb cv cy dsb eo eu ff fil fo frr fy ga gd gl ha haw hsb ia id ig
  jv kab kl ku la lb lij mi ms mt nb nn nso oc om pap pcm ps qu quc rm rw sc sd se so su sw tg tk tl tn
  to tt ug uz vec wo xh yi yo zu az-Cyrl bs-Cyrl hi-Latn kk-Arab pa-Arab sr-Latn uz-Cyrl
  hi mr ne bn pa gu ta te kn ml th lo zh
`.trim().split(/\s+/);

/**
 * What the languages of a script share, unless they say otherwise.
 * @type {Record<string, Correction>}
 */
export const SCRIPTS = {
  Cyrl: { rows: "ЙЦУКЕНГШЩЗХ ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮЪЁ", accents: "ЀЍ", habits: "listed" },
  Arab: { rows: "جحخهعغفقثصض طكکمنتالبيیسش ظزورذدپچگژ" },
  Hebr: { rows: "פוטארק לחיעכגדש תצמנהבסז", keys: "אבגדהוזחטיכלמנסעפצקרשת", accents: "ךםןףץ",
    aliases: "כך מם נן פף צץ", ligatures: "װוו ױוי ײיי" },
};

const LATIN_LIGATURES = { ligatures: "ŒOE ÆAE" };
const NORWEGIAN = { rows: "Å ØÆ" };
const GAJ = { keys: "ABCČĆDĐEFGHIJKLMNOPRSŠTUVZŽ", rows: "ŠĐ ČĆ Ž", ligatures: "ǄDŽ ǇLJ ǊNJ" };
const VUK = { rows: "ЉЊЕРТЗУИОПШ АСДФГХЈКЛЧЋ ЅЏЦВБНМЂЖЃЌ" };
const DEVANAGARI = "अआइईउऊऋएऐओऔ कखगघङचछजझञ टठडढणतथदधन पफबभमयरलव शषसह";
const MATRAS = "ािीुूृेैोौंँः्";
const SORBIAN = "ABCČĆDEĚFGHIJKŁLMNŃOÓPQRŔŘSŠŚTUVWXYZŽŹ";

/** @type {Record<string, Correction>} */
export const LANGUAGES = {
  // Stored games replay on these twelve, so their keys and folds can never change.
  en: { ...LATIN_LIGATURES, habits: "exact" },
  es: { rows: " Ñ", habits: "listed", signs: "ÓÍÁÉÑÚÜ", telltales: "¿,¡,güe,güi, el , los , las " },
  fr: { ...LATIN_LIGATURES, signs: "ÉÈÇÊÀÂÎÔÛÙŒËÏ" },
  de: { keys: "AÄBCDEFGHIJKLMNOÖPQRSßTUÜVWXYZ", rows: "Ü ÖÄ ß", signs: "ÜÄÖß" },
  it: { accents: "ÀÈÉÌÒÓÙ", habits: "listed", signs: "ÀÈÙÒÌÉ" },
  pt: { accents: "ÁÀÂÃÇÉÊÍÓÔÕÚÜ", habits: "listed", signs: "ÃÕÁÇÉÍÓÊÚÂÔÀ" },
  sv: { accents: "ÀÉÜ", rows: "Å ÖÄ", habits: "listed", signs: "ÅÄÖØÆ" },
  pl: { keys: "AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ", habits: "listed", signs: "ŁĘĄÓŻŚĆŃŹ" },
  cs: { rows: "Š ČŘ Ž", habits: "listed", signs: "ĚŘÍÁÉŽČÝŠŮŇÚŤĎÓ" },
  tr: { keys: "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ", accents: "ÂÎÛ", rows: "ĞÜ Şİ ÖÇ",
    habits: "listed dotted", signs: "ıÜŞÇĞÖİÂ" },
  ru: {},
  el: { keys: "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", rows: "ΕΡΤΥΘΙΟΠ ΑΣΔΦΓΗΞΚΛ ΖΧΨΩΒΝΜ" },

  az: { keys: "ABCÇDEƏFGĞHXIİJKQLMNOÖPRSŞTUÜVYZ", rows: "ÜÖĞ İƏ ÇŞ", habits: "dotted" },
  bew: { name: "Betawi" },
  br: { keys: "ABCDEFGHIJKLMNOPRSTUVWXYZ" },
  bs: GAJ,
  ca: { ligatures: "ĿL·" },
  da: { rows: "Å ÆØ" },
  dsb: { keys: SORBIAN.replace("Ř", "") },
  eo: { keys: "ABCĈDEFGĜHĤIJĴKLMNOPRSŜTUŬVZ" },
  et: { rows: "ÜÕ ÖÄ ŠŽ" },
  fi: { rows: "Å ÖÄ" },
  fo: { keys: "AÁBDÐEFGHIÍJKLMNOÓPRSTUÚVYÝÆØ" },
  frr: { keys: "AÄÅBCDĐEFGHIJKLMNOÖPRSTUÜW" },
  fy: { keys: "ABCDEFGHIJKLMNOPQRSTUVWXYZ", ligatures: "ĲIJ" },
  hr: GAJ,
  hsb: { keys: SORBIAN.replace(/[ŔŚ]/g, "") },
  hu: { rows: "Ő ÉÁ ÍÖÜÓ" },
  is: { keys: "AÁBDÐEÉFGHIÍJKLMNOÓPRSTUÚVXYÝÞÆÖ", rows: "Ð ÆÖ Þ" },
  jv: { keys: "ABCDEFGHIJKLMNOPQRSTUVWXYZ" },
  la: { ...LATIN_LIGATURES, like: "en", name: "Latina", accents: "ĀĒĪŌŪȲË" },
  lij: LATIN_LIGATURES,
  lv: { keys: "AĀBCČDEĒFGĢHIĪJKĶLĻMNŅOPRSŠTUŪVZŽ" },
  mi: { keys: "AEGHIKMNOPRTUW" },
  mt: { keys: "ABĊDEFĠGHĦIJKLMNOPQRSTUVWXŻZ" },
  nb: NORWEGIAN,
  nl: { ligatures: "ĲIJ" },
  nn: NORWEGIAN,
  no: NORWEGIAN,
  qu: { keys: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ" },
  quc: { keys: "AÄBCEHIJKLMNOPQRSTUVWXYZ" },
  rm: { keys: "ABCDEFGHIJKLMNOPQRSTUVWXYZ" },
  // Older fonts and keyboards put a cedilla where Romanian has a comma.
  ro: { aliases: "ȘŞ ȚŢ", rows: "Ă ȘȚ ÎÂ" },
  sk: { keys: "AÄBCČDĎEFGHIJKLĽMNŇOÔPQRSŠTŤUVWXYZŽ" },
  sl: { keys: "ABCČDEFGHIJKLMNOPRSŠTUVZŽ", rows: "Š ČŽ" },
  // CLDR lists only the consonants.
  so: { keys: "BTJXDRSCGFQKLMNWHYAEIOU" },
  "sr-Latn": GAJ,
  tl: { like: "fil", name: "Tagalog" },
  uz: { keys: "ABCDEFGHIJKLMNOPQRSTUVXYZ" },
  vi: { keys: "AĂÂBCDĐEÊGHIKLMNOÔƠPQRSTUƯVXY" },
  yo: { keys: "ABDEẸFGHIJKLMNOỌPRSṢTUWY" },

  be: { accents: "", rows: "ЙЦУКЕНГШЎЗХ ФЫВАПРОЛДЖЭ ЯЧСМІТЬБЮЁ" },
  bg: { rows: "УЕИШЩКСДЗЦ ЬЯАОЖГТНВМЧ ЮЙЪФХПРЛБ" },
  "bs-Cyrl": VUK,
  ky: { keys: "АБВГДЕЁЖЗИЙКЛМНҢОӨПРСТУҮФХЦЧШЩЪЫЬЭЮЯ" },
  mk: VUK,
  mn: { rows: "ФЦУЖЭНГШҮЗК ЙЫБӨАХРОЛДП ЯЧЁСМИТЬВЮЕ" },
  sr: VUK,
  uk: { rows: "ЙЦУКЕНГШЩЗХ ФІВАПРОЛДЖЄ ЯЧСМИТЬБЮЇҐ" },

  ar: { keys: "ابتثجحخدذرزسشصضطظعغفقكلمنهوي", aliases: "اءٱ هة يىی كک" },
  fa: { keys: "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی", aliases: "اء هةۀ یيى کك" },
  ps: { keys: "ابپتټثجځچڅحخدډذرړزژږسشښصضطظعغفقکګلمنڼوهيېیۍئ", aliases: "اء هة کك ګگ یى" },
  sd: { keys: "ابٻڀتٿٽٺثپجڄڃچڇحخدڌڏڊڍذرڙزسشصضطظعغفڦقڪکگڳڱلمنڻوهھءي", aliases: "يیى هہ" },
  ug: { keys: "اەبپتجچخدرزژسشغفقكگڭلمنھوۇۆۈۋېىيئ", aliases: "ەه" },
  ur: { keys: "ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنوہھءیے", accents: "آؤئۂۓں", aliases: "نں ہهۃة یيى کك" },
  ckb: { aliases: "هھ یيى کك" },
  bgn: { keys: "ابپتٹثجچحخدڈرزڑژسشصضطظغفقکگلمنھوۆیێ", aliases: "یيى کك ھهہ" },
  "pa-Arab": { keys: "ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنوہھءیے", aliases: "نں ہهۃة یيى کك" },

  hy: { ligatures: "ևԵՎ", rows: "ՔՈԵՌՏԸՒԻՕՊԽ ԱՍԴՖԳՀՅԿԼԾՇ ԶՂՑՎԲՆՄԷԹՓՁ" },
  ka: { rows: "ქწერტყუიოპ ასდფგჰჯკლ ზხცვბნმ" },
  ja: {
    keys: "あいうえおかきくけこ さしすせそたちつてと なにぬねのはひふへほ まみむめもやゆよ らりるれろわをん",
    accents: "",
    aliases: `あアぁァ いイぃィゐヰ うウぅゥ えエぇェゑヱ おオぉォ かカゕヵ きキ くク けケゖヶ こコ さサ しシ すス せセ そソ
      たタ ちチ つツっッ てテ とト なナ にニ ぬヌ ねネ のノ はハ ひヒ ふフ へヘ ほホ まマ みミ むム めメ もモ
      やヤゃャ ゆユゅュ よヨょョ らラ りリ るル れレ ろロ わワゎヮ をヲ んン`.replace(/\s+/g, " "),
  },
  ko: {
    keys: "ㄱㄴㄷㄹㅁㅂㅅ ㅇㅈㅊㅋㅌㅍㅎ ㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣ",
    accents: "",
    rows: "ㅂㅈㄷㄱㅅㅛㅕㅑ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ",
    ligatures: `ㄲㄱㄱ ㄸㄷㄷ ㅃㅂㅂ ㅆㅅㅅ ㅉㅈㅈ ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ
      ㅐㅏㅣ ㅒㅑㅣ ㅔㅓㅣ ㅖㅕㅣ ㅘㅗㅏ ㅙㅗㅏㅣ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅓㅣ ㅟㅜㅣ ㅢㅡㅣ`.replace(/\s+/g, " "),
  },

  // The vowels of the school chart, and then two of its rows of five consonants to a row of keys.
  hi: { keys: DEVANAGARI, accents: `${MATRAS}़ॉ`, aliases: "अॲ आऑ ऋॠ एऍ नऩ रऱ लळ" },
  mr: { keys: `${DEVANAGARI}ळ`, accents: `${MATRAS}ॅॉ`, aliases: "अॲऍ आऑ ऋॠ रऱ", signs: "ळ" },
  ne: { keys: DEVANAGARI, accents: MATRAS, aliases: "आऑ ऋॠ रऱ" },
  bn: { keys: "অআইঈউঊঋএঐওঔ কখগঘঙচছজঝঞ টঠডঢণতথদধন পফবভমযরল শষসহৎ", accents: "ািীুূৃেৈোৌংঃঁ়্" },
  pa: { keys: "ਅਆਇਈਉਊਏਐਓਔ ਸਹਕਖਗਘਙ ਚਛਜਝਞਟਠਡਢਣ ਤਥਦਧਨਪਫਬਭਮ ਯਰਲਵੜ", accents: "ਾਿੀੁੂੇੈੋੌਂੰੱ਼੍", aliases: "ਇੲ ਉੳ" },
  gu: { keys: "અઆઇઈઉઊઋએઐઓઔ કખગઘઙચછજઝઞ ટઠડઢણતથદધન પફબભમયરલવ શષસહળ", accents: "ાિીુૂૃેૈોૌંઃ્ૅૉ", aliases: "આઑ એઍ" },
  ta: { keys: "அஆஇஈஉஊ எஏஐஒஓஔஃ கஙசஞடணதநப மயரலவழளறன ஜஶஷஸஹ", accents: "ாிீுூெேைொோௌ்" },
  te: { keys: "అఆఇఈఉఊఋ ఎఏఐఒఓఔ కఖగఘఙచఛజఝఞ టఠడఢణతథదధన పఫబభమయరలవ శషసహళఱ", accents: "ాిీుూృెేైొోౌంః్", aliases: "ఋౠ" },
  kn: { keys: "ಅಆಇಈಉಊಋ ಎಏಐಒಓಔ ಕಖಗಘಙಚಛಜಝಞ ಟಠಡಢಣತಥದಧನ ಪಫಬಭಮಯರಲವ ಶಷಸಹಳ", accents: "ಾಿೀುೂೃೆೇೈೊೋೌಂಃ್", aliases: "ಋೠ ರಱ" },
  ml: { keys: "അആഇഈഉഊഋ എഏഐഒഓഔ കഖഗഘങചഛജഝഞ ടഠഡഢണതഥദധന പഫബഭമയരലവ ശഷസഹളഴറ", accents: "ൺൻർൽൾാിീുൂൃെേൈൊോൗംഃ്",
    aliases: "കൿ ണൺ നൻ രർ ലൽ ളൾ" },
  th: { keys: "กขฃคฅฆงจฉชซ ฌญฎฏฐฑฒณดตถ ทธนบปผฝพฟภม ยรลวศษสหฬอฮ ฤฦะาำเแโใไ", accents: "ัิีึืุู็่้๊๋์", aliases: "าๅ" },
  lo: { keys: "ກຂຄງຈສຊຍດ ຕຖທນບປຜຝພ ຟມຢຣລວຫອຮ ະາຳຽເແໂໃໄ", accents: "ັິີຶືຸູົຼໍ່້໊໋໌", ligatures: "ໜຫນ ໝຫມ" },
  zh: { keys: "ABCDEFGHIJKLMNOPQRSTUVWXYZ", accents: "ĀÁǍÀĒÉĚÈĪÍǏÌŌÓǑÒŪÚǓÙÜǕǗǙǛ" },
};
