// All that runs in a page before its module. The build bundles it into both pages.
import "./loader.js";
import "./double-click.js";
import "./word-width.js";
import "./database.js";
import "./speech.js";
import { sound } from "./sound.js";
import { languageNames, languageOrder, wording } from "./wording.js";

/** @type {string} The page's part of its Fluent file, which the build fills in. */
// @ts-expect-error The build defines it.
const source = MESSAGES;
const { lang } = document.documentElement;

Object.assign(globalThis, {
  hangmanWording: wording(lang, source),
  hangmanSound: sound,
  hangmanLanguageName: languageNames(lang),
  hangmanArrangeLanguages: languageOrder(lang),
});
