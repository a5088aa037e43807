// Rewrites a built page for the oldest browsers. It runs after Trunk, whose minifier writes the newest CSS.
import { readFileSync } from "node:fs";

import { transformSync } from "esbuild";
import postcss from "postcss";

import { TARGET } from "./browsers.mjs";

/** Units that become custom properties, each with what stands in for it. assets/word-width.js sets a truer `--cqw`. */
const UNITS = { dvh: "1vh", cqw: "0.9vw" };

/** The properties that one `transform` can stand in for, in the order that they apply. */
const TRANSFORMS = ["translate", "rotate", "scale"];

/**
 * Gives a rule that moves something a twin which does so with `transform`. Animations only lose that motion.
 * @param {postcss.Rule} rule
 */
function addTransform(rule) {
  if (rule.parent instanceof postcss.AtRule && rule.parent.name === "keyframes") return;
  /** @type {string[]} */
  const steps = [];
  for (const name of TRANSFORMS) {
    rule.walkDecls(name, ({ value }) => void steps.push(value === "none" ? "scale(1)" : `${name}(${postcss.list.space(value).join(",")})`));
  }
  if (steps.length) rule.after(`@supports not (rotate:0deg){${rule.selector}{transform:${steps.join(" ")}}}`);
}

/**
 * Writes a media query's comparisons as `min-` and `max-`. esbuild would turn `<` into a `not (…)`, which is just as new.
 * @param {postcss.AtRule} rule
 */
function lowerQuery(rule) {
  const comparison = /\(([a-z-]+) *([<>])(=?) *([\d.]+)([a-z]*)(?: *\/ *([\d.]+))?\)/g;
  const interval = /\(([\d.a-z/ ]+?) *<(=?) *([a-z-]+) *(<[^)]+)\)/g;
  rule.params = rule.params.replace(interval, "($3>$2$1) and ($3$4)").replace(comparison, (_, feature, sign, orEqual, amount, unit, divisor = 1) => {
    const thousandths = Math.round(amount * 1000) + (orEqual ? 0 : sign === "<" ? -1 : 1);
    const limit = unit ? `${thousandths / 1000}${unit}` : `${thousandths}/${divisor * 1000}`;
    return `(${sign === "<" ? "max" : "min"}-${feature}:${limit})`;
  });
}

/**
 * A style sheet that means the same in the oldest browsers.
 * @param {string} css
 */
function lowerStyles(css) {
  const sheet = postcss.parse(css);
  sheet.walkRules(addTransform);
  sheet.walkAtRules("media", lowerQuery);
  for (const [unit, standIn] of Object.entries(UNITS)) {
    const amount = new RegExp(`(-?[\\d.]+)${unit}\\b`, "g");
    sheet.walkDecls((declaration) => void (declaration.value = declaration.value.replace(amount, `calc($1*var(--${unit}))`)));
    sheet.append(`:root{--${unit}:${standIn}}@supports (width:1${unit}){:root{--${unit}:1${unit}}}`);
  }
  return transformSync(sheet.toString(), { loader: "css", minify: true, charset: "utf8", target: TARGET }).code.trim();
}

/**
 * A page with its styles lowered, and with the script that turns still older browsers away.
 * @param {string} page
 */
export function lowered(page) {
  const { code } = transformSync(readFileSync("assets/old-browsers.js"), { minify: true, target: "es5" });
  const styled = page.replace(/(<script.*?<\/script>)|<style>(.*?)<\/style>/gs, (_, script, css) => script ?? `<style>${lowerStyles(css)}</style>`);
  return styled.replace("<script", () => `<script>${code.trim()}</script><script`);
}
