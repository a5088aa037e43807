// Splits the module of each playing page into what comes first and the rest. The splitter has to run
// between cargo and wasm-bindgen, where Trunk has no hook, so what Trunk made of these modules is replaced.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

import { build } from "esbuild";

import { TARGET } from "./floor/browsers.mjs";

const run = promisify(execFile);

/** What Rust emits. */
const FEATURES = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-reference-types", "--enable-multivalue"];

/** These options trade a few raw bytes for code that gzips better. The lowest memory is the far end of Rust's stack. */
const OPTIMISE = [
  ...[...FEATURES, "--low-memory-unused", "--flatten", "--rereloop", "-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"],
  ...["--one-caller-inline-max-function-size=20", "--skip-pass=memory-packing", "--skip-pass=code-folding", "--skip-pass=local-cse"],
  ...["--skip-pass=merge-similar-functions", "--strip-producers", "--reorder-functions-by-name"],
];

/**
 * Numbers the functions that a module imports from its script. wasm-bindgen ends each name with a hash, which does not compress.
 * @param {string} moduleText The path of the module, as text.
 * @param {string} script
 */
function shortenImports(moduleText, script) {
  const NAME = /\b__wbg_\w+_[0-9a-f]{16}\b/g;
  const names = [...new Set(readFileSync(script, "utf8").match(NAME))];
  for (const path of [moduleText, script]) writeFileSync(path, readFileSync(path, "utf8").replace(NAME, (name) => `_${names.indexOf(name)}`));
}

/**
 * Writes a page's script, its first module and the rest into a site.
 * @param {string} binary The name of the page's binary.
 * @param {string} site
 * @param {{ script: string, module: string, rest: string }} files
 */
export async function split(binary, site, { script, module, rest }) {
  const scratch = mkdtempSync(join(tmpdir(), "hangman-split-"));
  const [parts, bound] = [join(scratch, "parts"), join(scratch, "bound")];
  const built = join(process.env.CARGO_TARGET_DIR ?? "target", "wasm32-unknown-unknown/web", `${binary}.wasm`);
  await run("wasm-split-cli", [built, parts, "--out-name", "page"], { maxBuffer: Infinity });
  // Without the linker's exports all of this builds, and the rest never loads.
  await run("wasm-bindgen", [join(parts, "page.wasm"), "--out-dir", bound, "--target", "web", "--keep-lld-exports", "--no-typescript"]);
  await run("wasm-opt", [join(bound, "page_bg.wasm"), ...OPTIMISE, "--emit-text", "-o", join(bound, "page.wat")]);
  shortenImports(join(bound, "page.wat"), join(bound, "page.js"));
  await run("wasm-opt", [join(bound, "page.wat"), ...FEATURES, "-o", join(site, module)]);
  await run("wasm-opt", [join(parts, "split_rest.wasm"), ...OPTIMISE, "-o", join(site, rest)]);

  // The splitter's own loader cannot be given bytes, or be stopped.
  const [, name] = /export const (\w+)/.exec(readFileSync(join(parts, "__wasm_split.js"), "utf8")) ?? [];
  const imports = `import { initSync } from "./page.js"; import { loader } from ${JSON.stringify(resolve("assets/rest.js"))};`;
  writeFileSync(join(bound, "__wasm_split.js"), `${imports} export const ${name} = loader(${JSON.stringify(rest)}, initSync);`);
  await build({ entryPoints: [join(bound, "page.js")], outfile: join(site, script), bundle: true, minify: true, format: "esm", target: TARGET, allowOverwrite: true });
  rmSync(scratch, { recursive: true });
}
