// Words messages for src/wording, from a language's Fluent text.
import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";

/** A letter that runs from right to left, and one that does not. */
const [RIGHT_TO_LEFT, LEFT_TO_RIGHT] = [/[\u05d0-\u08ff]/, /(?![\u0590-\u08ff])\p{L}/u];

/**
 * A function that words the messages of a Fluent file.
 * @param {string} language
 * @param {string} source
 * @param {boolean} isRightToLeft
 * @returns {(id: string, values?: Record<string, string | number>) => string}
 */
export function wording(language, source, isRightToLeft) {
  // Fluent's own direction marks go around every variable, which would change the dialogs' exact texts.
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  const [own, other] = isRightToLeft ? [RIGHT_TO_LEFT, LEFT_TO_RIGHT] : [LEFT_TO_RIGHT, RIGHT_TO_LEFT];
  /**
   * Keeps a name, word or clue whole if it runs the other way. One letter needs no help, and a key's name must start with it.
   * @param {string} text
   */
  const isolated = (text) => (text.length > 1 && other.test(text) && !own.test(text) ? `\u2068${text}\u2069` : text);
  return (id, values = {}) => {
    const pattern = bundle.getMessage(id)?.value;
    const isExact = language === "en" && id.startsWith("talk-");
    const variables = Object.entries(values).map(([name, value]) => [name, typeof value === "number" ? new Plain(value) : isExact ? value : isolated(value)]);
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
 * Those that the browser asks for come first, after a line with no code; then the interface's; the rest go by name.
 * @param {string} language The language whose order of names is used.
 * @returns {(lines: string, search: string) => Uint8Array} The places of some `code name` lines.
 */
export function languageOrder(language) {
  /** @type {(text: string) => string} */
  const plain = (text) => ` ${text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace(/\P{L}+/gu, " ").trim()}`;
  return (lines, search) => {
    const wanted = ["", ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]), language];
    const rows = [...lines.matchAll(/^(\S*) (.*)/gm)].map(([, code, name], place) => {
      return { place, code, name, rank: wanted.includes(code) ? wanted.indexOf(code) : wanted.length };
    });
    const found = rows.filter(({ code, name }) => plain(name).includes(plain(search)) || plain(code) === plain(search));
    const { compare } = new Intl.Collator(language);
    // A search for Hindi means the language in its own script, before its Latin spelling.
    const isVariant = (/** @type {{ code: string }} */ { code }) => +(search && code.includes("-"));
    return Uint8Array.from(found.sort((a, b) => a.rank - b.rank || isVariant(a) - isVariant(b) || compare(a.name, b.name)), ({ place }) => place);
  };
}
