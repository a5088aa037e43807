// Writes assets/pinyin from pinyin-pro and the corrections: `node scripts/pinyin/generate.mjs`.
import { readFileSync, writeFileSync } from "node:fs";
import { cldrPackage, installed } from "../cldr.mjs";

const VERSION = "3.29.5";
const source = installed("pinyin-pro", VERSION);
const transforms = cldrPackage("cldr-transforms", "48.2.0");
const { pinyin } = await import(`${source}/dist/index.mjs`);

/** @type {(text: string) => string} */
const readingOf = (text) => pinyin(text, { toneSandhi: false });

/** The corrections: each is a word or a character, and then its syllables. */
const corrections = readFileSync(new URL("corrections.txt", import.meta.url), "utf8")
  .replace(/^#.*/gm, "")
  .trim()
  .split(/,\s*|\n+/)
  .map((item) => /** @type {[string, string]} */ ([item.slice(0, item.indexOf(" ")), item.slice(item.indexOf(" ") + 1)]));

/** @type {Map<string, string>} */
const readings = new Map();
for (const code of [0x3007, ...Array.from({ length: 0x5200 }, (_, place) => 0x4e00 + place)]) {
  const character = String.fromCodePoint(code);
  if (readingOf(character) !== character) readings.set(character, readingOf(character));
}
for (const length of [2, 3, 4, 5]) {
  const { default: words } = await import(`${source}/dist/esm/data/dict${length}.mjs`);
  for (const word of Object.keys(words)) readings.set(word, readingOf(word));
}
for (const [word, reading] of corrections) readings.set(word, reading);

/**
 * The traditional forms of each simplified character.
 * @type {Map<string, string[]>}
 */
const traditional = new Map();
for (const [, simple, full] of (transforms("transforms/Simplified-Traditional.txt") ?? "").matchAll(/^(\p{sc=Han})\s*[↔←→]\s*(\p{sc=Han})\s*;/gmu)) {
  traditional.set(simple, [...(traditional.get(simple) ?? []), full]);
}

/**
 * Every way to write a word.
 * @param {string} word
 */
const spellings = (word) =>
  [...word].reduce((starts, c) => starts.flatMap((start) => (traditional.get(c) ?? [c]).map((form) => start + form)), [""]).concat(word);

/** @type {(word: string) => string} */
const byCharacter = (word) => [...word].map((c) => readings.get(c)).join(" ");

/** @type {Map<string, string>[]} */
const [characters, words] = [new Map(), new Map()];
for (const [written, reading] of readings) {
  if (written.length === 1) characters.set(reading, (characters.get(reading) ?? "") + written);
  else if (written.length === reading.split(" ").length) {
    for (const spelling of spellings(written)) if (byCharacter(spelling) !== reading) words.set(spelling, reading);
  }
}
// A correction stays although its characters say the same, where it keeps a shorter word from being found in it.
for (const [word, reading] of corrections) if (word.length > 1) words.set(word, reading);

const lines = [...[...characters].map((pair) => pair.join("\t")), ...[...words].map(([word, reading]) => `${reading}\t${word}`)];
const folder = new URL("../../assets/pinyin/", import.meta.url);
writeFileSync(new URL("readings.txt", folder), `${lines.sort().join("\n")}\nend\n`);
writeFileSync(new URL("LICENSE.txt", folder), readFileSync(`${source}/LICENSE`));
