// Trunk's post-build hook, which finishes the pages. For a release it also splits their modules, moves the files that load
// late into a folder named for the build, and adds the Content-Security-Policy and the service worker.
// It runs last because Trunk hashes file names before wasm-opt has changed their contents.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

import { writeExportTemplate } from "./export.mjs";
import { lowered } from "./floor/lower.mjs";
import { licences } from "./licences.mjs";
import { writeLocales, writeManifests, writeNotices } from "./locales.mjs";
import { edit, marked, pages, worded } from "./pages.mjs";
import { split } from "./split.mjs";

/** What the page fetches after it has started. */
const LATE = /^(locales|notices|packs|sets|picture-words|pinyin|library|dictionary|daily\.txt|export|licences\.txt|worker\.js|game-rest|pupil|learn|lists|records|importer|unzipper|scanner|solver)/;

/**
 * A SHA-256 digest.
 * @param {string | Buffer} contents
 * @param {"hex" | "base64"} encoding
 */
function digest(contents, encoding) {
  return createHash("sha256").update(contents).digest(encoding);
}

/**
 * The integrity hash of every file under a folder, by its path in an address.
 * @param {string} site
 * @returns {Record<string, string>}
 */
function hashes(site) {
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" }).sort();
  const files = paths.filter((path) => statSync(join(site, path)).isFile());
  return Object.fromEntries(
    files.map((path) => [path.replaceAll(sep, "/"), `sha256-${digest(readFileSync(join(site, path)), "base64")}`]),
  );
}

/**
 * The policy for a page: nothing from another origin, and no inline script but its own.
 * @param {string} page
 */
function policy(page) {
  const scripts = [...page.matchAll(/<script[^>]*>([\s\S]*?)<\/script>/g)];
  const allowed = scripts.map(([, code]) => `'sha256-${digest(code, "base64")}'`);
  return [
    "default-src 'self'",
    // Safari 15 needs 'unsafe-eval' for WebAssembly. assets/old-browsers.js takes it back from later browsers.
    `script-src 'self' 'wasm-unsafe-eval' 'unsafe-eval' ${allowed.join(" ")}`,
    // A frame with no origin can start a worker only from a blob.
    "worker-src 'self' blob:",
    // Sizes and stages reach the styles as custom properties, in style attributes.
    "style-src 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** Whether the playing pages' modules were compiled to be split, as scripts/build has them. */
const IS_SPLIT = Boolean(process.env.HANGMAN_SPLIT);

/**
 * The files of each page's code.
 * @param {string} site
 */
function code(site) {
  const [script, module] = [".js", ".wasm"].map((ending) => readdirSync(site).filter((name) => name.startsWith("hangman-") && name.endsWith(ending))[0]);
  /** @type {(name: string) => { script: string, module: string }} */
  const late = (name) => ({ script: `${name}.js`, module: `${name}_bg.wasm` });
  /** @type {(name: string) => string} */
  const rest = (name) => (IS_SPLIT ? `${name}-rest.wasm` : "");
  return { game: { script, module, rest: rest("game") }, pupil: { ...late("pupil"), rest: rest("pupil") }, learn: { ...late("learn"), rest: rest("learn") }, lists: late("lists") };
}

/**
 * The pages, fit for the oldest browsers, by the names of their files.
 * @param {string} site
 * @param {string} built
 * @param {string} folder
 */
function finished(site, built, folder) {
  return Object.fromEntries(Object.entries(pages(built, code(site), folder)).map(([name, page]) => [name, lowered(page)]));
}

/**
 * Turns Trunk's output into a release.
 * @param {string} site
 */
function release(site) {
  const [worker, built] = ["assets/service-worker.js", join(site, "index.html")].map((path) => readFileSync(path, "utf8"));
  const version = `build-${digest(JSON.stringify([hashes(site), worker, finished(site, built, "")]), "hex").slice(0, 12)}`;
  const late = readdirSync(site).filter((name) => LATE.test(name));
  mkdirSync(join(site, version));
  for (const name of late) renameSync(join(site, name), join(site, version, name));

  const files = hashes(site);
  delete files["index.html"];
  for (const [name, page] of Object.entries(finished(site, built, `${version}/`))) {
    const guarded = edit(page, /<meta charset[^>]*>/, (tag) => `${tag}<meta http-equiv="Content-Security-Policy" content="${policy(page)}">`);
    writeFileSync(join(site, name), edit(guarded, /<html/, (tag) => `${tag} data-build="${version}/" data-page="${version}:${name}"`));
  }
  const line = `const RELEASE = ${JSON.stringify({ version, files })};`;
  writeFileSync(join(site, "service-worker.js"), edit(worker, /^const RELEASE = .*$/m, () => line));
}

/**
 * Turns Trunk's output into a site to develop with.
 * @param {string} site
 */
function develop(site) {
  for (const [name, page] of Object.entries(finished(site, readFileSync(join(site, "index.html"), "utf8"), ""))) writeFileSync(join(site, name), page);
}

const { TRUNK_PROFILE, TRUNK_STAGING_DIR } = process.env;
if (TRUNK_STAGING_DIR) {
  writeFileSync(join(TRUNK_STAGING_DIR, "licences.txt"), licences());
  const { game, pupil, learn } = code(TRUNK_STAGING_DIR);
  if (IS_SPLIT) await Promise.all([split("hangman", TRUNK_STAGING_DIR, game), split("pupil", TRUNK_STAGING_DIR, pupil), split("learn", TRUNK_STAGING_DIR, learn)]);
  writeLocales(TRUNK_STAGING_DIR, { game: game.module, pupil: pupil.module, learn: learn.module });
  writeManifests(TRUNK_STAGING_DIR);
  const pupils = marked(readFileSync(join(TRUNK_STAGING_DIR, "index.html"), "utf8"), "pupil");
  writeNotices(TRUNK_STAGING_DIR, pupils);
  writeExportTemplate(TRUNK_STAGING_DIR, "export.json", lowered(worded(pupils, false)), pupil);
  writeExportTemplate(TRUNK_STAGING_DIR, "export-learn.json", lowered(worded(marked(pupils, "learn"), false)), learn);
  (TRUNK_PROFILE === "release" ? release : develop)(TRUNK_STAGING_DIR);
}
