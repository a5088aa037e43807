// Storage for an exported page. Every file on a disk shares one, and so do the pupils at one computer.
// It is replaced for the whole page, so that no part of the game can reach the shared one by mistake.

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">} Entries */

const KINDS = /** @type {const} */ (["localStorage", "sessionStorage"]);

/**
 * The part of a storage whose keys have a prefix, as if it were all of it.
 * @param {Storage} storage
 * @param {string} prefix
 * @returns {Entries}
 */
function within(storage, prefix) {
  const keys = () => Object.keys(storage).filter((key) => key.startsWith(prefix));
  return {
    getItem: (key) => storage.getItem(prefix + key),
    setItem: (key, text) => storage.setItem(prefix + key, text),
    removeItem: (key) => storage.removeItem(prefix + key),
    key: (place) => keys()[place]?.slice(prefix.length) ?? null,
    get length() {
      return keys().length;
    },
  };
}

/**
 * Gives the page a database and entries of its own.
 * @param {string} name
 */
export function keepApart(name) {
  document.documentElement.dataset.database = name;
  for (const kind of KINDS) {
    try {
      Object.defineProperty(window, kind, { value: within(window[kind], `${name}/`) });
    } catch {
      // The storage is blocked, which the game itself reports.
    }
  }
}

/** Gives the page a database that goes when it does, and entries that hold nothing. */
export function keepNothing() {
  /** @type {Entries} */
  const nothing = { getItem: () => null, setItem() {}, removeItem() {}, key: () => null, length: 0 };
  for (const kind of KINDS) Object.defineProperty(window, kind, { value: nothing });

  /** @type {Map<string, [revision: string, text: string]>} */
  const records = new Map();
  const hangmanDatabase = {
    read: async () => [...records].map(([key, record]) => [key, ...record]),
    /** @type {(changes: [string, unknown, string | undefined][], revision: string) => Promise<boolean>} */
    async write(changes, revision) {
      for (const [key, , text] of changes) {
        if (text === undefined) records.delete(key);
        else records.set(key, [revision, text]);
      }
      return true;
    },
    persist() {},
  };
  Object.assign(globalThis, { hangmanDatabase });
}
