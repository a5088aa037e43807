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
