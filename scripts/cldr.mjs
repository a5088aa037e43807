// Installs packages of data under target/, so that the project's own `npm install` stays small.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/**
 * Installs one version of a package, unless it is there, and returns its folder.
 * @param {string} name
 * @param {string} version
 */
export function installed(name, version) {
  const prefix = fileURLToPath(new URL(`../target/cldr/${name}-${version}`, import.meta.url));
  const root = `${prefix}/node_modules/${name}`;
  if (!existsSync(root)) {
    const flags = ["--prefix", prefix, "--no-save", "--ignore-scripts", "--legacy-peer-deps"];
    execFileSync("npm", ["install", ...flags, `${name}@${version}`], { stdio: "inherit" });
  }
  return root;
}

/**
 * A reader of one of CLDR's packages.
 * @param {string} name
 * @param {string} version
 * @returns {(path: string) => string | undefined} A file's text, if the package has it.
 */
export function cldrPackage(name, version) {
  const root = installed(name, version);
  return (path) => (existsSync(`${root}/${path}`) ? readFileSync(`${root}/${path}`, "utf8") : undefined);
}
