// Finds the features that a script relies on, by their paths in the compatibility data.
// It goes by names, so a new method passes if an old interface has one of the same name.
import { transformSync } from "esbuild";
import ts from "typescript";

import { TARGET } from "./browsers.mjs";
import { entry, lacking } from "./data.mjs";

/** @type {Map<string, string[]>} The paths of every interface's standard members, by their names. */
const members = new Map();
for (const group of ["api", "javascript.builtins", "javascript.builtins.Intl"]) {
  for (const [owner, features] of Object.entries(entry(group))) {
    // Proposals and one browser's inventions have names, such as `build`, that any object may have.
    const standard = Object.entries(features).filter(([, { __compat: facts }]) => facts?.status?.standard_track && !facts.status.experimental);
    for (const [name] of standard) members.set(name, [...(members.get(name) ?? []), `${group}.${owner}.${name}`]);
  }
}

/**
 * The feature that `owner.name` is. Built code has no types, so unless the owner is a global, a name
 * counts only if no interface has it in every old browser.
 * @param {string} owner
 * @param {string} name
 */
function ofMember(owner, name) {
  const global = { navigator: "Navigator", document: "Document", window: "Window" }[owner];
  const paths = [`javascript.builtins.${owner}.${name}`, `api.${owner}.${name}_static`, `webassembly.api.${name}_static`, `api.${global}.${name}`];
  const exact = paths.filter(entry);
  const possible = exact.length ? exact : (members.get(name) ?? []);
  return possible.every((path) => lacking(path).length) ? possible.slice(0, 1) : [];
}

/**
 * The globals, members and patterns under one node.
 * @param {ts.Node} node
 * @param {string[]} found
 */
function gather(node, found) {
  if (ts.isPropertyAccessExpression(node)) {
    found.push(...ofMember(ts.isIdentifier(node.expression) ? node.expression.text : "", node.name.text));
  }
  if ((ts.isCallExpression(node) || ts.isNewExpression(node)) && ts.isIdentifier(node.expression)) {
    const name = node.expression.text;
    found.push(`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`);
  }
  if (ts.isLiteralExpression(node) && /\(\?<[=!]/.test(node.text)) found.push("javascript.regular_expressions.lookbehind_assertion");
  ts.forEachChild(node, (child) => void gather(child, found));
  return found;
}

/** @param {string} code */
export const scriptFeatures = (code) => gather(ts.createSourceFile("built.js", code, ts.ScriptTarget.Latest), []);

/**
 * Whether the oldest browsers can parse a script: esbuild then finds nothing to rewrite for them.
 * @param {string} code
 */
export function hasOldSyntax(code) {
  // esbuild counts `\p{L}` as new until a browser knows the very latest Unicode.
  const supported = { "regexp-unicode-property-escapes": true };
  try {
    return transformSync(code, { target: TARGET, supported }).code === transformSync(code).code;
  } catch {
    return false;
  }
}
