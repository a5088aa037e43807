// The files inside an exported page. A page that is opened from a disk can fetch nothing.
import { inflateSync, strFromU8, strToU8 } from "fflate";

/** @type {Map<string, string>} The address of each worker's script, once it has been put together. */
const workers = new Map();

/** @param {string} id */
const textOf = (id) => document.getElementById(id)?.textContent ?? "";

/**
 * The bytes of a file, if it is carried.
 * @param {string} path
 */
export function file(path) {
  if (path === "licences.txt") return strToU8(textOf("licences"));
  const line = textOf("files").split("\n").find((line) => line.startsWith(`${path} `));
  return line === undefined ? undefined : inflateSync(strToU8(atob(line.slice(path.length)), true));
}

/**
 * The address of one script that holds a whole worker, since a worker from a disk can import nothing.
 * @param {string} name
 */
export function worker(name) {
  if (!workers.has(name)) {
    const [bindings, module, host] = [`${name}.js`, `${name}_bg.wasm`, "worker.js"].map(file);
    if (!bindings || !module || !host) return undefined;
    const carried = `self.carriedModule = Uint8Array.from(atob("${btoa(strFromU8(module, true))}"), (byte) => byte.charCodeAt(0))`;
    const script = [strFromU8(bindings), carried, strFromU8(host)].join(";\n");
    workers.set(name, URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  }
  return workers.get(name);
}
