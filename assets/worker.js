// Hosts the WebAssembly module that has this worker's name, and answers its messages in order.

/**
 * What wasm-bindgen's script defines: a loader, with the module's exports on it.
 * @typedef {((options: { module_or_path: string | Uint8Array }) => Promise<unknown>) & {
 *   answer(job: string, bytes: Uint8Array): string | Uint8Array | undefined
 * }} Bindings
 */

/**
 * Loads the module. In an export, it and its script come before this one (see export/files.js).
 * @returns {Promise<Bindings>}
 */
async function load() {
  // A worker that was started from a blob is told this script's address.
  const { carriedModule, address = location.href } = /** @type {{ carriedModule?: Uint8Array, address?: string }} */ (self);
  const beside = (/** @type {string} */ ending) => new URL(self.name + ending, address).href;
  if (!carriedModule) importScripts(beside(".js"));
  // @ts-expect-error The script just imported declares it.
  const bindings = wasm_bindgen;
  await bindings({ module_or_path: carriedModule ?? beside("_bg.wasm") });
  return bindings;
}

const loading = load().catch(() => undefined);

/**
 * Replies with an answer, or with nothing if the module failed.
 * @param {MessageEvent<[string, Uint8Array]>} message
 */
self.onmessage = async ({ data }) => {
  const bindings = await loading;
  try {
    self.postMessage(bindings?.answer(...data));
  } catch {
    self.postMessage(undefined);
  }
};
