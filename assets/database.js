// The IndexedDB transactions behind src/store. Revisions are kept apart from texts, so that a tab can
// find what has changed without reading it.
import { openDB } from "idb";

/** The one schema version. A later release raises it to keep this one away from its records. */
const VERSION = 2;
/** Milliseconds after which a database that has not opened is called blocked. */
const PATIENCE = 4000;
/** An exported lesson names a database of its own. */
const NAME = document.documentElement.dataset.database ?? "hangman";
const STORES = ["revisions", "texts"];

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opening;

/** Tells the other tabs of a write. */
const channel = typeof BroadcastChannel === "undefined" ? undefined : new BroadcastChannel(NAME);

/**
 * The first read, which is made while the module loads, until it is taken or out of date.
 * @type {ReturnType<typeof read> | undefined}
 */
let readAhead;

/** Has the page look at the records again. */
function notify() {
  readAhead = undefined;
  dispatchEvent(new Event("hangman-stored"));
}

/** Lets go of the database, so that a later release can upgrade it or the next use can open it again. */
function close() {
  opening?.then((database) => database.close(), () => undefined);
  opening = undefined;
}

/** The database, opened on first use and again after any failure. */
async function open() {
  opening ??= openDB(NAME, VERSION, {
    upgrade: (database) => STORES.forEach((name) => database.createObjectStore(name)),
    blocking: () => (close(), notify()),
    terminated: close,
  });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @type {Promise<never>} */
  const overdue = new Promise((_, reject) => (timer = setTimeout(reject, PATIENCE)));
  return Promise.race([opening, overdue]).finally(() => clearTimeout(timer));
}

/**
 * Does some work in a transaction, which is undone if any of it fails.
 * @template T
 * @param {"readonly" | "readwrite"} mode
 * @param {(transaction: import("idb").IDBPTransaction<unknown, string[], "readwrite">) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  try {
    const transaction = (await open()).transaction(STORES, /** @type {"readwrite"} */ (mode));
    const working = work(transaction).catch((error) => {
      transaction.abort();
      throw error;
    });
    return (await Promise.all([working, transaction.done]))[0];
  } catch (error) {
    close();
    throw error;
  }
}

/**
 * Every record's key and revision, with its text if that is wanted. Words and results are loaded only by name.
 * @param {[string, string][]} known Keys, each with the revision that the tab has.
 * @param {string[]} load
 * @returns {Promise<[IDBValidKey, string, string | undefined][]>}
 */
function read(known, load) {
  const has = new Map(known);
  /** @type {(key: string, revision: string) => boolean} */
  const isWanted = (key, revision) => load.includes(key) || (!/^(words|results):/.test(key) && has.get(key) !== revision);
  return transact("readonly", async (transaction) => {
    const [revisions, texts] = STORES.map((name) => transaction.objectStore(name));
    const [keys, values] = await Promise.all([revisions.getAllKeys(), revisions.getAll()]);
    const found = await Promise.all(keys.map((key, place) => (isWanted(String(key), values[place]) ? texts.get(key).then(String) : undefined)));
    return keys.map((key, place) => [key, values[place], found[place]]);
  });
}

/**
 * Makes every change or none, and says whether each record still had the revision that it was based on.
 * @param {[string, string | undefined, string | undefined][]} changes Keys, each with its base and its text.
 * @param {string} revision
 */
async function write(changes, revision) {
  const isWritten = await transact("readwrite", async (transaction) => {
    const [revisions, texts] = STORES.map((name) => transaction.objectStore(name));
    const current = await Promise.all(changes.map(([key]) => revisions.get(key)));
    if (changes.some(([, base], place) => base !== current[place])) return false;
    for (const [key, , text] of changes) {
      const requests = text === undefined ? [texts.delete(key), revisions.delete(key)] : [texts.put(text, key), revisions.put(revision, key)];
      // A request that fails aborts the transaction, and is reported by that.
      Promise.allSettled(requests);
    }
    // A closing tab is likelier to finish a transaction that has been committed.
    transaction.commit?.();
    return true;
  });
  if (isWritten) channel?.postMessage(revision);
  return isWritten;
}

/** Asks the browser not to evict the storage. Plain http has no such question. */
function persist() {
  navigator.storage?.persist?.().catch(() => undefined);
}

/** @type {typeof read} */
function readNext(known, load) {
  const reading = readAhead ?? read(known, load);
  readAhead = undefined;
  return reading;
}

// A SCORM package has brought its own, which leaves nothing on the computer.
if (!("hangmanDatabase" in globalThis)) {
  channel?.addEventListener("message", notify);
  readAhead = read([], []);
  readAhead.catch(() => undefined);
  Object.assign(globalThis, { hangmanDatabase: { read: readNext, write, persist } });
}
