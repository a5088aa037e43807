// Installs the npm packages, unless they are as new as the lock file. Trunk runs it before a build.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

/**
 * When a file was last changed, or 0 if it is missing.
 * @param {string} path
 */
const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  console.error("hangman: Installing the npm packages into node_modules");
  execSync("npm ci --silent", { stdio: "inherit" });
}
