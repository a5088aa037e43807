// Prints the gzipped size of dist/: what comes before the first guess, and the rest.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** The page, its module, glue and English wording, and the two small files that a browser fetches with them. */
const FIRST = /^(index\.html|.*locales\/en\.txt|hangman-[^/]*|manifest\.webmanifest|icons\/icon\.svg)$/;

const paths = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((path) => statSync(`dist/${path}`).isFile());
const files = paths.sort().map((path) => ({ path, size: gzipSync(readFileSync(`dist/${path}`)).length }));

/**
 * Prints some files, under their total.
 * @param {string} heading
 * @param {{ path: string, size: number }[]} group
 */
function report(heading, group) {
  const total = group.reduce((sum, { size }) => sum + size, 0);
  console.log(`${heading}: ${(total / 1000).toFixed(1)} KB gzipped`);
  for (const { path, size } of group) console.log(`${(size / 1000).toFixed(1).padStart(9)}  ${path}`);
}

report("Loaded later", files.filter(({ path }) => !FIRST.test(path)));
report("Before the first guess", files.filter(({ path }) => FIRST.test(path)));
