// Makes the two pages from the one that Trunk built: their script, their wording, and lists.html's module.
import { readFileSync, readdirSync } from "node:fs";

import { buildSync, transformSync } from "esbuild";

import { wording } from "../assets/wording.js";

/** Where the messages that only the lists page needs begin. */
const LISTS_ONLY = "### The lists page";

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
 * A page with its script, and with the messages that its shell names in words.
 * @param {string} page
 * @param {string} messages Fluent text.
 */
function worded(page, messages) {
  const word = wording("en", messages);
  const define = { MESSAGES: JSON.stringify(messages.replace(/^(#.*)?\n/gm, "")) };
  const { outputFiles } = buildSync({
    entryPoints: ["assets/page.js"], bundle: true, minify: true, charset: "utf8", write: false, define,
  });
  /** @param {string} text */
  const escaped = (text) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
  // The minifier takes the quotes off an attribute with no space in it.
  const quoted = page.replace(/=(\{\{[a-z-]+\}\})/g, '="$1"');
  const shell = quoted.replace(/\{\{([a-z-]+)\}\}/g, (_, id) => escaped(word(id)));
  return edit(shell, /<script id="?page"?><\/script>/, () => `<script>${outputFiles[0].text}</script>`);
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
  const sheets = ["lists", "paper", "results"].map((name) => readFileSync(`styles/${name}.css`, "utf8"));
  const styles = transformSync(sheets.join(""), { loader: "css", minify: true }).code;
  const module = `<script type="module">import start from "./${folder}lists.js"; await start();</script>`;
  let lists = edit(page, /<div class="keyboard shell".*?(<\/div>){2}/s, () => "");
  lists = edit(lists, /<script type="?module"?>.*?<\/script>/s, () => module);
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
  const paths = ["en.ftl", ...readdirSync("assets/locales/en").map((name) => `en/${name}`)];
  const halves = paths.map((path) => readFileSync(`assets/locales/${path}`, "utf8").split(new RegExp(`^${LISTS_ONLY}.*`, "m")));
  const messages = [0, 1].map((half) => halves.map((file) => file[half]).join("\n")).join(`\n${LISTS_ONLY}\n`);
  return {
    "index.html": worded(preloading(page, page.match(PRELOAD)?.join("") ?? ""), messages.slice(0, messages.indexOf(LISTS_ONLY))),
    "lists.html": worded(listsPage(page, folder), messages),
  };
}
