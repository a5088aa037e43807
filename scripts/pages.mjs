// Makes the pages from the one that Trunk built: their scripts, their wording and their modules.
// Trunk builds only one page.
import { readFileSync } from "node:fs";

import { buildSync, transformSync } from "esbuild";

import { shellScript, wordLanguages, wordShell } from "./locales.mjs";

/**
 * The files of a page's code. Only a split module has a rest.
 * @typedef {{ script: string, module: string, rest?: string }} Files
 */

/** The links that Trunk adds for the game's module. */
const PRELOAD = /<link[^>]*hangman-[^>]*>/g;

/** The script that starts a page's module. */
export const MODULE_SCRIPT = /<script type="?module"?>.*?<\/script>/s;

const MINIFIED = /** @type {const} */ ({ minify: true, charset: "utf8" });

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
 * A script with all that it imports, and with values for some of its names.
 * @param {string} path
 * @param {Record<string, unknown>} values
 */
function bundled(path, values) {
  const define = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]));
  return `<script>${buildSync({ ...MINIFIED, entryPoints: [path], bundle: true, write: false, define }).outputFiles[0].text}</script>`;
}

/**
 * A page with the scripts that every page has, and with its shell in words.
 * @param {string} page
 * @param {boolean} isHosted Whether it has the site's other files beside it.
 */
export function worded(page, isHosted = true) {
  const shell = `<script>${transformSync(shellScript(page, isHosted), { ...MINIFIED, target: "es5" }).code}</script>`;
  return edit(wordShell(page), /<script id="?page"?><\/script>/, () => shell + bundled("assets/page.js", { WORD_LANGUAGES: wordLanguages() }));
}

/**
 * A page that runs this code, after some markup that starts to download what it needs.
 * @param {string} page
 * @param {string} code
 * @param {string} preloading
 */
function running(page, code, preloading) {
  return edit(edit(page.replace(PRELOAD, ""), MODULE_SCRIPT, () => `<script type="module">${code}</script>`), /<title>/, (title) => preloading + title);
}

/**
 * A page that its scripts know by this name.
 * @param {string} page
 * @param {"pupil" | "learn" | "lists"} name
 */
export const marked = (page, name) => edit(page, /<html/, (tag) => `${tag} data-${name}`);

/**
 * The teacher's page: the same shell, with another title and more styles.
 * @param {string} page
 * @param {Files} files
 */
function listsPage(page, files) {
  const sheets = ["late/teams", "lists", "list-cards", "library", "editor", "sharing", "paper", "results"].map((name) => readFileSync(`styles/${name}.css`, "utf8"));
  const styles = transformSync(sheets.join(""), { loader: "css", minify: true }).code;
  let lists = edit(page, /<div class="keyboard shell".*?(<\/div>){2}/s, () => "");
  lists = edit(lists, /<\/style>(?!.*<\/style>)/s, (end) => styles + end);
  const start = `import start from "./${files.script}"; await start({ module_or_path: "${files.module}" });`;
  lists = running(lists, start, `${bundled("assets/backup-file.js", {})}${bundled("assets/camera.js", {})}${bundled("assets/inflate.js", {})}<link rel="modulepreload" href="${files.script}"><link rel="preload" href="${files.module}" as="fetch" crossorigin>`);
  return marked(edit(lists, /<title>.*?<\/title>/, () => "<title>{{lists-title}}</title>"), "lists");
}

/**
 * The pages, by the names of their files.
 * @param {string} page What Trunk built.
 * @param {{ game: Files, pupil: Files, learn: Files, lists: Files }} files
 * @param {string} folder The folder of the files that load late.
 * @returns {Record<string, string>}
 */
export function pages(page, { game, pupil, learn, lists }, folder) {
  const teacher = listsPage(page, { script: folder + lists.script, module: folder + lists.module });
  const playing = running(page, "await hangmanStart();", bundled("assets/start.js", { PAGE_FILES: { game, pupil, learn } }));
  const pupils = marked(playing, "pupil");
  return { "index.html": worded(playing), "pupil.html": worded(pupils), "learn.html": worded(marked(pupils, "learn")), "lists.html": worded(teacher) };
}
