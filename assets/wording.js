// Words messages for src/message, from the Fluent text that the build puts into the page.
import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";

/**
 * A function that words the messages of a Fluent file.
 * @param {string} language
 * @param {string} source
 * @returns {(id: string, values?: Record<string, string | number>) => string}
 */
export function wording(language, source) {
  // Direction marks around each variable would change the dialogs' exact texts.
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  return (id, values = {}) => {
    const pattern = bundle.getMessage(id)?.value;
    const variables = Object.entries(values).map(([name, value]) => [name, typeof value === "number" ? new Plain(value) : value]);
    return pattern ? bundle.formatPattern(pattern, Object.fromEntries(variables), []) : id;
  };
}

/** A number that is written in bare digits, as the Rust library writes it: many are rows or days, not amounts. */
class Plain extends FluentNumber {
  toString() {
    return String(this.value);
  }
}

/**
 * A function that names languages, where the browser can.
 * @param {string} language The language to name them in.
 * @returns {(code: string) => string | undefined}
 */
export function languageNames(language) {
  /** @type {Intl.DisplayNames | undefined} */
  let names;
  return (code) => {
    try {
      return (names ??= new Intl.DisplayNames(language, { type: "language", fallback: "none" })).of(code);
    } catch {
      // A damaged record can hold a code that is none.
      return undefined;
    }
  };
}

/**
 * A function that orders a menu of languages, and leaves out those that do not match a search.
 * Those that the browser asks for come first, after a line with no code; the rest go by name.
 * @param {string} language The language whose order of names is used.
 * @returns {(lines: string, search: string) => Uint8Array} The places of some `code name` lines.
 */
export function languageOrder(language) {
  /** @type {(text: string) => string} */
  const plain = (text) => ` ${text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace(/\P{L}+/gu, " ").trim()}`;
  return (lines, search) => {
    const wanted = ["", ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])];
    const rows = [...lines.matchAll(/^(\S*) (.*)/gm)].map(([, code, name], place) => {
      return { place, code, name, rank: wanted.includes(code) ? wanted.indexOf(code) : wanted.length };
    });
    const found = rows.filter(({ code, name }) => plain(name).includes(plain(search)) || plain(code) === plain(search));
    const { compare } = new Intl.Collator(language);
    return Uint8Array.from(found.sort((a, b) => a.rank - b.rank || compare(a.name, b.name)), ({ place }) => place);
  };
}
