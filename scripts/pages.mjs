// Makes the two pages from the one that Trunk built: their script, their wording, and lists.html's module.
import { readFileSync } from "node:fs";

import { buildSync, transformSync } from "esbuild";

import { shellScript, wordLanguages, wordShell } from "./locales.mjs";

/** The links that Trunk adds for the playing page's module. */
const PRELOAD = /<link[^>]*hangman-[^>]*>/g;

/**
 * Replaces the first match of a pattern, which must be there.
 * @param {string} text
 * @param {RegExp} pattern
 * @param {(match: string) => string} replacement
 */
export function edit(text, pattern, replacement) {
  if (!pattern.test(text)) throw new Error(`the built site has no ${pattern}`);
  return text.replace(pattern, replacement);
}

/**
 * A page with its scripts, and with its shell in words.
 * @param {string} page
 */
function worded(page) {
  const define = { WORD_LANGUAGES: JSON.stringify(wordLanguages()) };
  const options = /** @type {const} */ ({ minify: true, charset: "utf8" });
  const { outputFiles } = buildSync({ ...options, entryPoints: ["assets/page.js"], bundle: true, write: false, define });
  const scripts = [transformSync(shellScript(page), { ...options, target: "es5" }).code, outputFiles[0].text];
  return edit(wordShell(page), /<script id="?page"?><\/script>/, () => scripts.map((code) => `<script>${code}</script>`).join(""));
}

/**
 * A page whose module starts to download before the rest of it has arrived, which saves a round trip.
 * @param {string} page
 * @param {string} preloads
 */
function preloading(page, preloads) {
  return edit(page.replace(PRELOAD, ""), /<title>/, (title) => preloads + title);
}

/**
 * The lists page: the playing page's shell, with another title, more styles, and its own module.
 * @param {string} page
 * @param {string} folder Where its module is.
 */
function listsPage(page, folder) {
  const sheets = ["lists", "list-cards", "editor", "sharing", "paper", "results"].map((name) => readFileSync(`styles/${name}.css`, "utf8"));
  const styles = transformSync(sheets.join(""), { loader: "css", minify: true }).code;
  const module = `<script type="module">import start from "./${folder}lists.js"; await start();</script>`;
  let lists = edit(page, /<div class="keyboard shell".*?(<\/div>){2}/s, () => "");
  lists = edit(lists, /<script type="?module"?>.*?<\/script>/s, () => module);
  lists = edit(lists, /<html/, (tag) => `${tag} data-lists`);
  lists = edit(lists, /<title>.*?<\/title>/, () => "<title>{{lists-title}}</title>");
  lists = edit(lists, /<\/style>(?!.*<\/style>)/s, (end) => styles + end);
  const preloads = [`rel="modulepreload" href="${folder}lists.js"`, `rel="preload" href="${folder}lists_bg.wasm" as="fetch" crossorigin`];
  return preloading(lists, preloads.map((attributes) => `<link ${attributes}>`).join(""));
}

/**
 * Both pages, by the names of their files.
 * @param {string} page What Trunk built.
 * @param {string} folder The folder of the files that load late.
 * @returns {Record<string, string>}
 */
export function pages(page, folder) {
  return {
    "index.html": worded(preloading(page, page.match(PRELOAD)?.join("") ?? "")),
    "lists.html": worded(listsPage(page, folder)),
  };
}
