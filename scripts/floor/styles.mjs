// Finds the features that a style sheet relies on, by their paths in the compatibility data.
import postcss from "postcss";

/** Units whose entry is not under their own name. */
const UNITS = {
  "container_query_length_units": /^cq/,
  "viewport_percentage_units_dynamic": /^dv/,
  "viewport_percentage_units_large": /^lv/,
  "viewport_percentage_units_small": /^sv/,
};

/** The groups that a function may be in. */
const FUNCTIONS = ["", "color.", "gradient.", "image.", "easing-function.", "basic-shape.", "transform-function."];

/**
 * What a pattern's first group matches, everywhere in a text.
 * @param {string} text
 * @param {RegExp} pattern
 */
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/**
 * A declaration's property, keywords, functions and units.
 * @param {postcss.Declaration} declaration
 */
function ofDeclaration({ prop, value }) {
  const units = all(value, /(?<![\w#-])-?[\d.]+([a-z]+)\b/g).map((unit) => Object.entries(UNITS).find(([, start]) => start.test(unit))?.[0] ?? unit);
  return [
    `css.properties.${prop}`,
    ...all(value, /(?<![\w-])([a-z][a-z-]*)(?![\w(-])/g).map((keyword) => `css.properties.${prop}.${keyword}`),
    ...all(value, /([a-z-]+)\(/g).flatMap((name) => FUNCTIONS.map((group) => `css.types.${group}${name}`)),
    ...units.map((unit) => `css.types.length.${unit}`),
  ];
}

/**
 * An at-rule's name, and what it asks about.
 * @param {postcss.AtRule} rule
 */
function ofAtRule({ name, params }) {
  // The data has no entry for `not (…)`, which came with the ranges.
  const asked = [...all(params, /\(([a-z-]+)/g), ...(/[<>]|\b(not|or) *\(/.test(params) ? ["range_syntax"] : [])];
  return [`css.at-rules.${name}`, ...asked.map((feature) => `css.at-rules.${name}.${feature}`)];
}

/**
 * The features of some rules. What is under `@supports` is not relied on.
 * @param {postcss.Container} rules
 * @returns {string[]}
 */
function ofRules({ nodes = [], type }) {
  return nodes.flatMap((node) => {
    if (node.type === "decl") return ofDeclaration(node);
    if (node.type === "atrule") return node.name === "supports" && !node.params.startsWith("not") ? [] : [...ofAtRule(node), ...ofRules(node)];
    if (node.type !== "rule") return [];
    const selectors = [...all(node.selector, /:([a-z-]+)/g), ...(type === "rule" ? ["nesting"] : [])];
    return [...selectors.map((name) => `css.selectors.${name}`), ...ofRules(node)];
  });
}

/** @param {string} css */
export const styleFeatures = (css) => ofRules(postcss.parse(css));
