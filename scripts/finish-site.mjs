// Trunk's post-build hook. For a release it moves the files that load late into a folder named for
// the build, then adds the Content-Security-Policy and the service worker. It runs last because
// Trunk hashes file names before wasm-opt has changed their contents.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

/** What the page fetches after it has started. */
const LATE = /^(packs|dictionary|daily\.txt|worker\.js|offline\.js|desk|importer|solver)/;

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
    `script-src 'self' 'wasm-unsafe-eval' ${allowed.join(" ")}`,
    // Sizes and stages reach the styles as custom properties, in style attributes.
    "style-src 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/**
 * Replaces the first match of a pattern, which must be there.
 * @param {string} text
 * @param {RegExp} pattern
 * @param {(match: string) => string} replacement
 */
function edit(text, pattern, replacement) {
  if (!pattern.test(text)) throw new Error(`the built site has no ${pattern}`);
  return text.replace(pattern, replacement);
}

/**
 * Turns Trunk's output into a release.
 * @param {string} site
 */
function finish(site) {
  const worker = readFileSync("assets/service-worker.js", "utf8");
  const version = `build-${digest(JSON.stringify(hashes(site)) + worker, "hex").slice(0, 12)}`;
  const late = readdirSync(site).filter((name) => LATE.test(name));
  mkdirSync(join(site, version));
  for (const name of late) renameSync(join(site, name), join(site, version, name));

  let page = readFileSync(join(site, "index.html"), "utf8");
  page = edit(page, /<html/, (tag) => `${tag} data-build="${version}/"`);
  page = edit(page, /<meta charset[^>]*>/, (tag) => `${tag}<meta http-equiv="Content-Security-Policy" content="${policy(page)}">`);
  writeFileSync(join(site, "index.html"), page);

  const files = hashes(site);
  delete files["index.html"];
  const release = `const RELEASE = ${JSON.stringify({ version, files })};`;
  writeFileSync(join(site, "service-worker.js"), edit(worker, /^const RELEASE = .*$/m, () => release));
}

const { TRUNK_PROFILE, TRUNK_STAGING_DIR } = process.env;
if (TRUNK_PROFILE === "release" && TRUNK_STAGING_DIR) finish(TRUNK_STAGING_DIR);
