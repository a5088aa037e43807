// Prints the gzipped size of dist/, and fails if too much comes before the first guess.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** Bytes, gzipped, that may be fetched before the first guess can be made. */
const BUDGET = 200_000;

/** The page, its module and glue, and the two small files that a browser fetches with them. */
const FIRST = /^(index\.html|hangman-[^/]*|manifest\.webmanifest|icons\/icon\.svg)$/;

const paths = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((path) => statSync(`dist/${path}`).isFile());
const files = paths.sort().map((path) => ({ path, size: gzipSync(readFileSync(`dist/${path}`)).length }));

/**
 * Prints some files, and returns their total.
 * @param {string} heading
 * @param {{ path: string, size: number }[]} group
 */
function report(heading, group) {
  const total = group.reduce((sum, { size }) => sum + size, 0);
  console.log(`${heading}: ${(total / 1000).toFixed(1)} KB gzipped`);
  for (const { path, size } of group) console.log(`${(size / 1000).toFixed(1).padStart(9)}  ${path}`);
  return total;
}

report("Loaded later", files.filter(({ path }) => !FIRST.test(path)));
if (report("Before the first guess", files.filter(({ path }) => FIRST.test(path))) > BUDGET) {
  console.error(`That is over the budget of ${BUDGET / 1000} KB.`);
  process.exit(1);
}
