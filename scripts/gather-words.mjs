// Gathers the words that each language's letter statistics are counted from, into
// target/words/CODE.txt as `word<TAB>weight`. It needs Debian or Ubuntu, with `tesseract-ocr` installed.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { CODES } from "./alphabets/corrections.mjs";
import { cldrPackage } from "./cldr.mjs";

const annotations = cldrPackage("cldr-annotations-full", "49.0.0");
const names = cldrPackage("cldr-localenames-full", "48.2.0");
const folder = fileURLToPath(new URL("../target/words", import.meta.url));

/** The Tesseract list for each language. Those of the last line have almost no text, and take a relative's. */
const TESSERACT = new Map(
  `af:afr ar:ara az:aze az-Cyrl:aze-cyrl be:bel bg:bul br:bre bs:bos bs-Cyrl:srp ca:cat ceb:ceb cs:ces cy:cym
  da:dan de:deu el:ell eo:epo es:spa et:est eu:eus fa:fas fi:fin fil:fil fo:fao fr:fra fy:fry ga:gle gd:gla
  gl:glg he:heb hr:hrv hu:hun hy:hye id:ind is:isl it:ita ja:jpn jv:jav ka:kat kk:kaz ko:kor ku:kmr ky:kir
  la:lat lb:ltz lt:lit lv:lav mi:mri mk:mkd mn:mon ms:msa mt:mlt nb:nor nl:nld nn:nor no:nor oc:oci pl:pol
  ps:pus pt:por qu:que ro:ron ru:rus sd:snd sk:slk sl:slv sq:sqi sr:srp sr-Latn:srp-latn su:sun sv:swe sw:swa
  tg:tgk tl:fil to:ton tr:tur tt:tat ug:uig uk:ukr ur:urd uz:uzb uz-Cyrl:uzb-cyrl vi:vie yi:yid yo:yor
  bew:ind frr:fry haw:ton lij:ita pap:spa vec:ita`
    .split(/\s+/)
    .map((pair) => /** @type {[string, string]} */ (pair.split(":"))),
);

/** The weight of a word that Tesseract has in one, two or all of lower, title and upper case. */
const BY_CASES = [0, 1, 1.7, 2.8];

/** The weight of a word that names or describes an emoji. These are the things that teachers list. */
const EMOJI_WORD = 2;

/** With fewer words than this, the names of countries and languages are better than nothing. */
const FEW = 1000;

/**
 * The lines of one of Tesseract's word lists, which is unpacked from its Debian package once.
 * @param {string} name
 */
function tesseractList(name) {
  const cwd = `${folder}/tesseract/${name}`;
  if (!existsSync(`${cwd}/words.txt`)) {
    mkdirSync(cwd, { recursive: true });
    const unpack = `apt-get download -qq tesseract-ocr-${name} && dpkg -x *.deb . &&
      combine_tessdata -u usr/share/tesseract-ocr/*/tessdata/*.traineddata part. &&
      dawg2wordlist part.lstm-unicharset part.lstm-word-dawg words.txt`;
    execFileSync("sh", ["-c", unpack], { cwd, stdio: "pipe" });
  }
  return readFileSync(`${cwd}/words.txt`, "utf8").split("\n");
}

/**
 * Tesseract's words of a language, with weights. It has no counts, but it lists common words in more
 * cases than rare ones. What it never has in lower case is a name, or else a German noun.
 * @param {string} code
 */
function tesseractWords(code) {
  const name = TESSERACT.get(code);
  const lines = new Set(name ? tesseractList(name) : []);
  /** @type {Map<string, number>} */
  const cases = new Map();
  for (const line of lines) {
    const word = line.toLocaleLowerCase(code);
    if (lines.has(word) || code === "de" || code === "lb") cases.set(word, (cases.get(word) ?? 0) + 1);
  }
  return new Map([...cases].map(([word, count]) => [word, BY_CASES[Math.min(count, 3)]]));
}

/**
 * The different words among the strings of a CLDR file, in lower case.
 * @param {string | undefined} file
 * @param {string} code
 */
function cldrWords(file, code) {
  /** @type {string[]} */
  const strings = [];
  JSON.parse(file ?? "{}", (key, value) => (typeof value === "string" && key !== "language" ? strings.push(value) : value));
  return new Set(strings.join(" ").toLocaleLowerCase(code).match(/[\p{L}\p{M}\u200C’]+/gu));
}

/** @param {string} code */
function gather(code) {
  const weights = tesseractWords(code);
  /** @param {string | undefined} file */
  const add = (file) => cldrWords(file, code).forEach((word) => weights.set(word, (weights.get(word) ?? 0) + EMOJI_WORD));
  add(annotations(`annotations/${{ nb: "no", tl: "fil" }[code] ?? code}/annotations.json`));
  if (weights.size < FEW) ["languages", "territories"].forEach((kind) => add(names(`main/${code}/${kind}.json`)));
  writeFileSync(`${folder}/${code}.txt`, [...weights].map(([word, weight]) => `${word}\t${weight}\n`).join(""));
}

mkdirSync(folder, { recursive: true });
CODES.filter((code) => code !== "en").forEach(gather);
