// Turns each Fluent file in assets/locales into what the site serves, and words the pages' static shell.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { wording } from "../assets/wording.js";

const FOLDER = "assets/locales";

/** The headings that part a file: the playing page's messages come first. */
const PARTS = /^### (?:The lists page|Pictures).*$/m;

/** The shell's messages that few visitors ever see, and that do not come of a failed connection. */
const RARE = /^(too-old|walled-in|crashed|reload)/;

/** The scripts that run from right to left. */
const RIGHT_TO_LEFT = ["Arab", "Hebr"];

/** The code of each language, English first. */
function codes() {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith(".ftl")).map((name) => name.replace(".ftl", ""));
  return ["en", ...names.filter((code) => code !== "en").sort()];
}

/**
 * A language's Fluent text: the playing page's, the lists page's, and the pictures' descriptions.
 * @param {string} code
 */
function parts(code) {
  return readFileSync(join(FOLDER, `${code}.ftl`), "utf8").split(PARTS).map((part) => part.replace(/^(#.*)?\n/gm, ""));
}

/**
 * A function that words a language's messages.
 * @param {string} code
 */
const wordingOf = (code) => wording(code, parts(code).join(""), false);

/**
 * Each run of a module's bytes that could hold a message's id. These are far quicker to search than the module.
 * @param {string} path
 */
const namesIn = (path) => [...new Set(readFileSync(path, "latin1").match(/[a-z][\w-]*/g))].join(" ");

/**
 * The messages that a module can show: those whose ids it holds.
 * @param {string} text
 * @param {string} names
 */
function messagesOf(text, names) {
  return text.split(/^(?=[a-z][\w-]* =)/m).filter((message) => names.includes(message.split(" ", 1)[0])).join("");
}

/**
 * Writes each language's files into a site.
 * @param {string} site
 * @param {Record<string, string>} firstModules The path in it of each playing page's first module, by the page's name.
 */
export function writeLocales(site, firstModules) {
  const modules = Object.entries(firstModules).map(([name, path]) => ({ name, names: namesIn(join(site, path)) }));
  mkdirSync(join(site, "locales"), { recursive: true });
  for (const code of codes()) {
    const [playing, lists] = parts(code);
    const first = Object.fromEntries(modules.map(({ name, names }) => [`.${name}`, `${messagesOf(playing, names)}# end`]));
    const files = { ...first, "": `${playing}# end`, ".lists": `${playing}${lists}# end`, ".pictures": wordingOf(code)("picture-descriptions") };
    for (const [part, text] of Object.entries(files)) writeFileSync(join(site, "locales", `${code}${part}.txt`), `${text}\n`);
  }
}

/**
 * Writes the app's manifest in each language. They lie beside the pages, so that an installed app's address for one outlasts a build.
 * @param {string} site
 */
export function writeManifests(site) {
  const wordless = JSON.parse(readFileSync("assets/manifest.webmanifest", "utf8"));
  for (const code of codes()) {
    const word = wordingOf(code);
    const words = { name: word("title"), short_name: word("title"), description: word("description"), lang: code, dir: direction(code) };
    writeFileSync(join(site, code === "en" ? "manifest.webmanifest" : `manifest.${code}.webmanifest`), JSON.stringify({ ...words, ...wordless }));
  }
}

/**
 * Text as HTML.
 * @param {string} text
 */
const escaped = (text) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * Which way a language runs.
 * @param {string} code
 */
const direction = (code) => (RIGHT_TO_LEFT.includes(new Intl.Locale(code).maximize().script ?? "") ? "rtl" : "ltr");

/**
 * Some messages in every language, by its code, and then by their ids.
 * @param {string[]} ids
 * @returns {Record<string, Record<string, string>>}
 */
export function inEveryLanguage(ids) {
  return Object.fromEntries(codes().map((code) => {
    const word = wordingOf(code);
    return [code, Object.fromEntries(ids.map((id) => [id, word(id)]))];
  }));
}

/**
 * The ids of the messages that a page's shell shows.
 * @param {string} page
 */
const shellIds = (page) => [...page.replace(/<noscript>.*?<\/noscript>/s, "").matchAll(/\{\{([a-z-]+)\}\}(?=\s*<)/g)].map(([, id]) => id);

/**
 * The script that words a page's shell, with its messages in every language. A hosted page fetches the rare ones when it must.
 * @param {string} page
 * @param {boolean} isHosted
 */
export function shellScript(page, isHosted) {
  const messages = inEveryLanguage(shellIds(page).filter((id) => !(isHosted && RARE.test(id))));
  const shells = Object.entries(messages).map(([code, own]) => [code, { dir: direction(code), ...own }]);
  const json = JSON.stringify(Object.fromEntries(shells)).replaceAll("<", "\\u003c");
  return readFileSync("assets/shell-language.js", "utf8").replace("SHELLS", () => json);
}

/**
 * Writes the script that brings a hosted page those rare messages.
 * @param {string} site
 * @param {string} page
 */
export function writeNotices(site, page) {
  const json = JSON.stringify(inEveryLanguage(shellIds(page).filter((id) => RARE.test(id))));
  writeFileSync(join(site, "notices.js"), `hangmanShell.learn(${json});\n`);
}

/**
 * A page whose `{{messages}}` are in English, and named so that the shell's script can word them again.
 * With no script, nothing can choose a language, so that notice is in all of them.
 * @param {string} page
 */
export function wordShell(page) {
  const word = wordingOf("en");
  const others = codes().slice(1).map((code) => `<p lang="${code}" dir="${direction(code)}">${escaped(wordingOf(code)("needs-script"))}</p>`);
  /** @type {(text: string) => string} */
  const inEnglish = (text) => text.replace(/\{\{([a-z-]+)\}\}/g, (_, id) => escaped(word(id)));
  const named = page
    .replace(/<noscript>.*?<\/noscript>/s, (notice) => inEnglish(notice).replace(/<\/div>\s*<\/noscript>/, (end) => others.join("") + end))
    // The minifier takes the quotes off an attribute with no space in it.
    .replace(/=(\{\{[a-z-]+\}\})/g, '="$1"')
    .replace(/<title>\{\{([a-z-]+)\}\}|\{\{([a-z-]+)\}\}(?=\s*<)/g, (_, title, id) => {
      return title ? `<title data-say="${title}">{{${title}}}` : `<span data-say="${id}">{{${id}}}</span>`;
    });
  return inEnglish(named);
}

/** The languages that have a pack, and those that have picture words. */
export function wordLanguages() {
  /** @type {(folder: string) => string[]} */
  const within = (folder) => readdirSync(folder).flatMap((name) => /^([a-z]{2,3})\.txt$/.exec(name)?.[1] ?? []);
  return { packs: within("assets/packs"), pictures: within("assets/picture-words") };
}
