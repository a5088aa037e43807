// Fails if a file of dist/ names a folder of the machine that built it, as a panic's location would.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const cargo = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
const sysroot = execFileSync("rustc", ["--print", "sysroot"], { encoding: "utf8" }).trim();
const folders = [join(cargo, "registry"), join(cargo, "git"), join(sysroot, "lib"), join(process.cwd(), "src"), join(process.cwd(), "target")];

for (const path of readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((name) => /\.(wasm|js|html|txt)$/.test(name))) {
  const contents = readFileSync(join("dist", path));
  for (const folder of folders.filter((name) => contents.includes(name))) {
    console.error(`hangman: dist/${path} names the builder's folder ${folder}`);
    process.exitCode = 1;
  }
}
