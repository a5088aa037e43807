// Looks features up in MDN's browser compatibility data.
import { createRequire } from "node:module";

import { FLOOR } from "./browsers.mjs";

/** @type {any} The data: a tree of features, each with its support under `__compat`. */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * The entry at a path, such as `css.properties.gap`, if there is one.
 * @param {string} path
 */
export const entry = (path) => path.split(".").reduce((node, name) => (node && Object.hasOwn(node, name) ? node[name] : undefined), data);

/**
 * The oldest browsers that lack a feature. A name that the data does not have is none of the browser's.
 * @param {string} path
 */
export function lacking(path) {
  const support = entry(path)?.__compat?.support;
  /** @type {(version: unknown) => number} */
  const number = (version) => parseFloat(String(version).replace("≤", ""));
  /** @type {(statement: any, version: number) => boolean} */
  const covers = ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: alias }, version) =>
    !flags && !prefix && !alias && number(added) <= version && !(number(removed) <= version);
  const oldest = support ? Object.entries(FLOOR) : [];
  return oldest.filter(([name, version]) => ![support[name] ?? []].flat().some((statement) => covers(statement, version))).map((pair) => pair.join(" "));
}
