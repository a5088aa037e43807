// Writes a pack of picture words for each language of the corrections, from CLDR's names for emoji:
// `node scripts/picture-words/generate.mjs`.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { cldrPackage } from "../cldr.mjs";

const annotations = cldrPackage("cldr-annotations-full", "49.0.0");
const folder = new URL("../../assets/picture-words/", import.meta.url);

/**
 * Languages whose names CLDR files under another code.
 * @type {Record<string, string>}
 */
const LOCALES = { nb: "no" };

/**
 * What the review of one language found.
 * @typedef {object} Review
 * @property {boolean} hasCapitals Whether its nouns keep their capitals.
 * @property {string[]} dropped The pictures whose name is wrong.
 * @property {string[]} kept The pictures whose name is plain, although it has several words.
 * @property {Map<string, string>} fixes The words that replace CLDR's, by picture.
 */

/**
 * The lines under each `[heading]` of a file, split at their first space.
 * @param {URL} file
 * @returns {[string, [string, string][]][]}
 */
function sections(file) {
  return [...readFileSync(file, "utf8").matchAll(/^\[(.+)\]\n([^[]*)/gm)].map(([, heading, body]) => [
    heading,
    body.trim().split("\n").map(splitAtSpace),
  ]);
}

/**
 * @param {string} text
 * @returns {[string, string]}
 */
function splitAtSpace(text) {
  const [first, ...rest] = text.split(" ");
  return [first, rest.join(" ")];
}

/**
 * Reads a language's lines of the corrections.
 * @param {[string, string][]} lines
 * @param {string[]} pictures
 * @returns {Review}
 */
function reviewOf(lines, pictures) {
  /** @type {(kind: string, separator: string) => string[]} */
  const items = (kind, separator) => lines.flatMap(([first, rest]) => (first === kind ? rest.split(separator) : []));
  const [dropped, kept] = [items("drop", " "), items("keep", " ")];
  const fixes = new Map(items("fix", ", ").map(splitAtSpace));
  const stray = [...dropped, ...kept, ...fixes.keys()].find((picture) => !pictures.includes(picture));
  if (stray) throw new Error(`the corrections have ${stray}, which is not in pictures.txt`);
  return { hasCapitals: lines.some(([first]) => first === "capitals"), dropped, kept, fixes };
}

/**
 * A name as a board can show it. CLDR mixes its apostrophes, and vowels a few Arabic-script words.
 * The game drops Persian's half space, which would run two words together, so it becomes a whole one.
 * In India, Thailand and Laos such characters part no words.
 * @param {string} name
 */
function tidy(name) {
  return name
    .normalize("NFC")
    .replace(/(?<=[\u0900-\u0EFF])[\u200B-\u200D]/g, "")
    .replace(/[ʼ']/g, "’")
    .replace(/ʻ/g, "‘")
    .replace(/[\u064B-\u0652]/g, "")
    .replace(/\u200C/g, " ");
}

/**
 * Finds a language's word for a picture. A name of several words is mostly a caption, such as
 * "dog face", so it is left out unless the review kept it.
 * @param {string} code
 * @param {Review} review
 * @returns {(picture: string) => string | undefined}
 */
function namer(code, review) {
  const file = annotations(`annotations/${LOCALES[code] ?? code}/annotations.json`);
  if (!file) throw new Error(`CLDR names no emoji in ${code}`);
  const names = JSON.parse(file).annotations.annotations;
  return (picture) => {
    const fix = review.fixes.get(picture);
    if (fix) return tidy(fix);
    const name = names[picture.replace("\uFE0F", "")]?.tts?.[0];
    if (!name || review.dropped.includes(picture)) return undefined;
    if (name.includes(" ") && !review.kept.includes(picture)) return undefined;
    return tidy(review.hasCapitals ? name : name.toLocaleLowerCase(code));
  };
}

/**
 * Puts a language's article before a word, if it has a table of them.
 * @param {string} code
 * @returns {(word: string) => string}
 */
function articler(code) {
  const file = new URL(`../library/articles/${code}.txt`, folder);
  const lines = existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : [];
  const articles = Object.fromEntries(lines.map((line) => line.split("\t")));
  return (word) => (Object.hasOwn(articles, word) ? tidy(`${articles[word]} ${word}`.replace("' ", "'")) : word);
}

/** Each line of the pinyin's file, as its reading and its characters. */
const pinyin = readFileSync(new URL("../pinyin/readings.txt", folder), "utf8").split("\n").map((line) => line.split("\t"));

/**
 * A Chinese word with each character's reading after it, so that a pack needs no second download.
 * @param {string} word
 * @returns {string}
 */
function withPinyin(word) {
  if (!word) return "";
  const phrases = pinyin.filter(([reading, written]) => reading.includes(" ") && word.startsWith(written));
  const [longest] = phrases.sort(([, one], [, other]) => other.length - one.length);
  const syllables = (longest ?? pinyin.find(([reading, all]) => !reading.includes(" ") && all?.includes(word[0])))?.[0].split(" ");
  if (!syllables) return word[0] + withPinyin(word.slice(1));
  return syllables.map((syllable, place) => `${word[place]}[${syllable}]`).join("") + withPinyin(word.slice(syllables.length));
}

/**
 * The text of a pack. A word that names two pictures stays with the first.
 * @param {[string, [string, string][]][]} categories
 * @param {(picture: string) => string | undefined} nameOf
 * @param {(word: string) => string} withArticle
 */
function pack(categories, nameOf, withArticle) {
  const seen = new Set();
  /** @param {[string, string]} described */
  const line = ([picture]) => {
    const word = nameOf(picture);
    if (!word || seen.has(word)) return "";
    seen.add(word);
    return `${picture} ${withArticle(word)}\n`;
  };
  return categories.map(([category, lines]) => `[${category}]\n${lines.map(line).join("")}`).join("");
}

const categories = sections(new URL("pictures.txt", import.meta.url));
const pictures = categories.flatMap(([, lines]) => lines.map(([picture]) => picture));
const languages = sections(new URL("corrections.txt", import.meta.url));
for (const [code, lines] of languages) {
  writeFileSync(new URL(`${code}.txt`, folder), pack(categories, namer(code, reviewOf(lines, pictures)), code === "zh" ? withPinyin : articler(code)));
}
writeFileSync(new URL("languages.txt", folder), languages.map(([code]) => `${code}\n`).join(""));
