// The IndexedDB transactions behind crates/store. Revisions are kept apart from texts, so that a tab can
// find what has changed without reading it.
import { openDB } from "idb";

/** @typedef {import("idb").IDBPTransaction<unknown, string[], "versionchange">} Upgrade */

/**
 * The steps that bring a database up to date, each under the version that it leads to. A new version
 * also makes open tabs of earlier releases let go of the database for good.
 * @type {[version: number, step: (upgrade: Upgrade) => unknown][]}
 */
const UPGRADES = [
  [2, ({ db }) => STORES.forEach((name) => db.createObjectStore(name))],
  [3, keepTheGallows],
];
/** The kinds of record whose texts are read only when they are asked for. A test holds it to `records::KINDS`. */
const ON_DEMAND = ["draft", "learnt", "marks", "register", "rounds", "wayback", "words"];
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

/**
 * Version 2 showed the gallows to anyone who had chosen no picture, unless it had marked them as new.
 * @param {Upgrade} upgrade
 */
async function keepTheGallows(upgrade) {
  const [revisions, texts] = STORES.map((name) => upgrade.objectStore(name));
  const keys = await revisions.getAllKeys();
  if (keys.length > 0 && !keys.includes("newcomer:") && !keys.includes("setting:picture")) {
    await Promise.all([texts.put('{"picture":"gallows"}', "setting:picture"), revisions.put("upgrade-1-3", "setting:picture")]);
  }
  await Promise.all([texts.delete("newcomer:"), revisions.delete("newcomer:")]);
}

/**
 * Takes the steps that a database lacks. If one fails, it stays as it was.
 * @param {Upgrade} upgrade
 * @param {number} from
 */
async function upgradeFrom(upgrade, from) {
  try {
    for (const [version, step] of UPGRADES) if (version > from) await step(upgrade);
  } catch {
    upgrade.abort();
  }
}

/** The database, opened on first use and again after any failure. */
async function open() {
  opening ??= openDB(NAME, UPGRADES[UPGRADES.length - 1][0], {
    upgrade: (_database, from, _to, upgrade) => upgradeFrom(upgrade, from),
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
    // WebKit freezes a page that is left with its transaction open, and the next page waits for that for ever.
    const giveUp = (/** @type {PageTransitionEvent} */ { persisted }) => {
      try {
        if (persisted) transaction.abort();
      } catch {
        // It has been committed, and ends by itself.
      }
    };
    const forget = () => removeEventListener("pagehide", giveUp);
    addEventListener("pagehide", giveUp);
    transaction.done.then(forget, forget);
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
 * Every record's key and revision, with its text if that is wanted.
 * @param {[string, string][]} known Keys, each with the revision that the tab has.
 * @param {string[]} load Keys whose text is wanted in any case.
 * @param {string[]} followed Kinds that are read on demand, and have been asked for.
 * @returns {Promise<[IDBValidKey, string, string | undefined][]>}
 */
function read(known, load, followed) {
  const [has, named] = [new Map(known), new Set(load)];
  const unwanted = ON_DEMAND.filter((kind) => !followed.includes(kind));
  /** @type {(key: string, revision: string) => boolean} */
  const isWanted = (key, revision) => named.has(key) || (!unwanted.includes(key.split(":")[0]) && has.get(key) !== revision);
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

/**
 * The browser's last answer to `persist`.
 * @type {Promise<boolean> | undefined}
 */
let promised;

/** Asks the browser not to evict the storage. Plain http has no such question. */
function persist() {
  promised = navigator.storage?.persist?.().catch(() => false);
}

/** Whether the browser has promised not to. */
async function isPromised() {
  return promised ?? navigator.storage?.persisted?.();
}

/** @type {typeof read} */
function readNext(known, load, followed) {
  const reading = readAhead ?? read(known, load, followed);
  readAhead = undefined;
  return reading;
}

// A SCORM package has brought its own, which leaves nothing on the computer.
if (!("hangmanDatabase" in globalThis)) {
  channel?.addEventListener("message", notify);
  readAhead = read([], [], []);
  readAhead.catch(() => undefined);
  Object.assign(globalThis, { hangmanDatabase: { read: readNext, write, persist, isPromised } });
}
