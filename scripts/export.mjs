// Writes an export's template: one of a pupil's pages with every script inside it, from which the lists page makes a
// one-file lesson or a SCORM package. Each comment that is left in it is a slot for src/export/page.rs.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { buildSync } from "esbuild";

import { TARGET } from "./floor/browsers.mjs";
import { inEveryLanguage } from "./locales.mjs";
import { MODULE_SCRIPT, edit } from "./pages.mjs";

/**
 * A classic script, since a page that is opened from a disk can import nothing.
 * @param {import("esbuild").BuildOptions} source
 */
function script(source) {
  const define = { "import.meta.url": "location.href" };
  const { outputFiles } = buildSync({ ...source, bundle: true, minify: true, target: TARGET, define, write: false });
  return `<script>${outputFiles[0].text}</script>`;
}

/** What the page says where no script runs, in each language. */
function notices() {
  const messages = Object.entries(inEveryLanguage(["export-needs-script", "export-play-online"]));
  return Object.fromEntries(messages.map(([code, own]) => [code, { advice: own["export-needs-script"], online: own["export-play-online"] }]));
}

/**
 * Writes the file into a site.
 * @param {string} site
 * @param {string} name
 * @param {string} page
 * @param {import("./pages.mjs").Files} files Its code.
 */
export function writeExportTemplate(site, name, page, { script: glue, module, rest }) {
  const prelude = script({ entryPoints: ["assets/export/prelude.js"] });
  const contents = `import start from "./${glue}"; start({ module_or_path: hangmanExport.file("${module}") });`;
  const icon = encodeURIComponent(readFileSync("assets/icons/icon.svg", "utf8"));
  /** @type {[RegExp, string][]} */
  const edits = [
    [MODULE_SCRIPT, ""],
    [/<link [^>]*>/g, ""],
    [/<html/, `<html data-only-language="<!--language-->"`],
    [/<title[ >].*?<\/title>/s, `<title><!--title--></title><link rel="icon" href="data:image/svg+xml,${icon}">`],
    [/(?=<script>)/, `<script id="about" type="application/json"><!--about--></script>${prelude}`],
    // A preview that strips scripts, and does not switch them off, would hide a <noscript>.
    [/<noscript>.*?<\/noscript>/s, `<div id="no-script" class="failure"><!--no-script--></div><script>document.getElementById("no-script").remove()</script>`],
    [/(<\/body>\s*<\/html>\s*)?$/, `<pre id="licences" hidden><!--licences--></pre><script id="files" type="text/plain"><!--files--></script>`],
    [/$/, `${script({ stdin: { contents, resolveDir: site } })}</body></html>`],
  ];
  const template = edits.reduce((text, [pattern, replacement]) => edit(text, pattern, () => replacement), page);
  writeFileSync(join(site, name), JSON.stringify({ page: template, modules: [module, rest].filter(Boolean), notices: notices() }));
}
