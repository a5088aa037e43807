// Writes the text of licences.txt: our licence, and the notices of all that the site is made from.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * Something that ships, with the licence texts that it is used under.
 * @typedef {{ name: string, texts: string[] }} Work
 */

/**
 * What a crate or an npm package says of itself.
 * @typedef {{ name: string, version: string, license: string, authors: string[], folder: string }} Package
 */

/** Each data set, by the file of its notice. */
const DATA = {
  "assets/LICENSE-UNICODE.txt": "Unicode CLDR (alphabets, picture words, spelling and dictionaries)",
  "assets/pinyin/LICENSE.txt": "pinyin-pro (readings of Chinese characters)",
  "assets/library/NOTICE.txt": "England's statutory word lists, and Dolch's (ready lists)",
  "assets/dictionary/LICENSE-SCOWL.txt": "SCOWL (English words)",
  "assets/dictionary/LICENSE-TESSERACT.txt": "Tesseract's word lists (dictionaries)",
  "assets/dictionary/LICENSE-WORDFREQ.txt": "wordfreq, Simplemma and PyThaiNLP (dictionaries)",
  "assets/dictionary/LICENSE-IPADIC.txt": "IPAdic (the Japanese dictionary's readings)",
  "assets/dictionary/LICENSE-PYPINYIN.txt": "pypinyin (the Chinese dictionary's readings)",
};

/** The licences that we can ship under, each with words that mark its text. Of a choice, we take the first. */
const MARKS = {
  MIT: /Permission is hereby granted, free of charge, to any person obtaining a copy of this software and/i,
  "Apache-2.0": /TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION/,
  ISC: /Permission to use, copy, modify, and\/or distribute this software/,
  Zlib: /Altered source versions must be plainly marked/,
  "BSD-3-Clause": /Redistribution and use in source and binary forms/,
  "Unicode-3.0": /UNICODE LICENSE V3/,
};

/** Where the terms that many works share begin, after a title and the holders' names. */
const SHARED = /Permission\s+is\s+hereby\s+granted,\s+free|Apache License\s+Version 2\.0, January/;

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8").replaceAll("\r", "");

/** @param {string} text */
const oneLine = (text) => text.replace(/\s+/g, " ").trim();

/**
 * A text with each paragraph on one line, so that it wraps to fit a phone.
 * @param {string} text
 */
const unwrapped = (text) => text.trim().split(/\n\s*\n/).map(oneLine).join("\n\n");

/**
 * The crates that are compiled for the browser. Macros and build scripts run only on the builder's machine.
 * @returns {Package[]}
 */
function crates() {
  const options = ["metadata", "--locked", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"];
  const { packages, resolve } = JSON.parse(execFileSync("cargo", options, { encoding: "utf8", maxBuffer: Infinity }));
  /** @type {(list: any[], id: string) => any} */
  const find = (list, id) => list.find((item) => item.id === id);
  const linked = new Set([resolve.root]);
  for (const id of linked) {
    for (const { pkg, dep_kinds: uses } of find(resolve.nodes, id).deps) {
      const isMacro = find(packages, pkg).targets[0].kind.includes("proc-macro");
      if (!isMacro && uses.some((/** @type {{ kind: string | null }} */ { kind }) => !kind)) linked.add(pkg);
    }
  }
  const others = [...linked].filter((id) => find(packages, id).source);
  return others.map((id) => ({ ...find(packages, id), folder: dirname(find(packages, id).manifest_path) }));
}

/**
 * The npm packages that the pages bundle.
 * @returns {Package[]}
 */
function npmPackages() {
  const locked = Object.entries(JSON.parse(read("package-lock.json")).packages);
  return locked.filter(([folder, { dev }]) => folder && !dev).map(([folder]) => {
    const { name, version, license, author = [] } = JSON.parse(read(`${folder}/package.json`));
    return { name, version, license, authors: [author.name ?? author].flat(), folder };
  });
}

/**
 * The usual text of a licence, for a package that names it and has no copy.
 * @param {string} licence
 * @param {Pick<Package, "name" | "authors">} owner
 */
function usualText(licence, { name, authors }) {
  const path = { MIT: "LICENSE", "Apache-2.0": "assets/dictionary/LICENSE-TESSERACT.txt" }[licence];
  if (!path) throw new Error(`${name} has no copy of its ${licence} licence`);
  const holders = authors.map((author) => author.replace(/ *<.*/, "")).join(", ") || `the authors of ${name}`;
  return `Copyright (c) ${holders}\n\n${read(path).slice(read(path).search(SHARED))}`;
}

/**
 * A package, with the text of each licence that it must be used under, and any notice of its own.
 * @param {Package} shipped
 * @returns {Work}
 */
function work(shipped) {
  const { name, version, license, folder } = shipped;
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  /** @param {RegExp} pattern */
  const files = (pattern) => paths.filter((path) => pattern.test(path) && statSync(join(folder, path)).isFile()).map((path) => read(join(folder, path)));
  // A crate may name only a file, which then says which licence it is.
  const named = license ?? Object.entries(MARKS).find(([, mark]) => files(/^licen[cs]e/i).some((text) => mark.test(oneLine(text))))?.[0];
  const texts = (named ?? "").split(" AND ").map((choice) => {
    const [licence, mark] = Object.entries(MARKS).find(([id]) => choice.split(/[ ()/]/).includes(id)) ?? [];
    if (!licence || !mark) throw new Error(`${name} is under “${license}”, which scripts/licences.mjs does not know`);
    return files(/^(licen[cs]e|copying)/i).find((text) => mark.test(oneLine(text))) ?? usualText(licence, shipped);
  });
  return { name: `${name} ${version}`, texts: [...new Set([...texts, ...files(/^notice/i)])] };
}

/**
 * Some works' names and holders, each group of them above the terms that they share.
 * @param {Work[]} works
 */
function sections(works) {
  /** @type {Map<string, { terms: string, holders: string[] }>} */
  const groups = new Map();
  for (const { name, texts } of works) {
    for (const text of texts) {
      const start = Math.max(text.search(SHARED), 0);
      const [head, terms] = [text.slice(0, start).replace(/^.*MIT Licen[cs]e.*$/im, ""), text.slice(start)];
      const key = terms.replace(/\W/g, "");
      const group = groups.get(key) ?? { terms: unwrapped(terms), holders: [] };
      group.holders.push([name, oneLine(head)].filter(Boolean).join(": "));
      groups.set(key, group);
    }
  }
  return [...groups.values()].map(({ terms, holders }) => `${holders.join("\n")}\n\n${terms}\n`);
}

/** The whole file. */
export function licences() {
  const library = "The Rust standard library";
  const works = [
    { name: library, texts: [usualText("MIT", { name: library, authors: ["The Rust Project Contributors"] })] },
    ...[...crates(), ...npmPackages()].map(work).sort((a, b) => a.name.localeCompare(b.name, "en")),
    ...Object.entries(DATA).map(([path, name]) => ({ name, texts: [read(path)] })),
  ];
  const ours = `Hangman\n\n${unwrapped(read("LICENSE"))}\n\nHangman is made with the works below. Each is named above the terms that it is used under.\n`;
  return [ours, ...sections(works)].join(`\n${"=".repeat(30)}\n\n`);
}
