// Result links made as docs/links.md describes them, so that a class needs no forty pupils.
import { crc32, deflateRawSync } from "node:zlib";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** The fragment of a result with five lives. Each word is a line of its cells: word, help, given, tried, moves. */
export function resultLink({ name, words, device = crc32(name), lesson = "week12", list = "Week 12", attempt = 1, time = 1_800_000_000, size = words.length }) {
  const head = `id=${lesson}&of=${size}&by=${device}&try=${attempt}&at=${time}&accents=usual&lives=5\ten\t\t${list}\t${name}`;
  const deflated = deflateRawSync([head, ...words.map((cells) => cells.join("\t"))].join("\n"));
  const check = Buffer.alloc(4);
  check.writeUInt32BE(crc32(deflated));
  const data = Buffer.concat([check, deflated]).toString("base64url");
  return `#r=1.${[12, 6, 0].map((shift) => DIGITS[(data.length >> shift) % 64]).join("")}${data}`;
}

/** The cells of a word that went one of eight ways: recalled, won with some misses or a clue, lost, or skipped. */
export function played(word, way) {
  const letters = [...new Set(word.toUpperCase())].join("");
  const misses = (count) => [..."ZQXJVKWYFBGHMPDUCLOTNRAISE"].filter((letter) => !letters.includes(letter)).slice(0, count).join("");
  if (way === 0) return [word, "", "", word, `\t${word.toUpperCase()}\t`];
  const moves = [letters, letters, misses(1) + letters, misses(2) + letters, misses(4) + letters, misses(5), ""][way - 1];
  return [word, way === 5 ? "c" : "", "", "", moves];
}
