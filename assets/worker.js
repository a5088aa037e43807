// Hosts the WebAssembly module that has this worker's name, and answers its messages in order.

/**
 * What wasm-bindgen's script defines: a loader, with the module's exports on it.
 * @typedef {((options: { module_or_path: string }) => Promise<unknown>) & {
 *   answer(job: string, request: string, bytes: Uint8Array): string
 * }} Bindings
 */

/**
 * Loads the module.
 * @returns {Promise<Bindings>}
 */
async function load() {
  importScripts(`${self.name}.js`);
  // @ts-expect-error The script just imported declares it.
  const bindings = wasm_bindgen;
  await bindings({ module_or_path: `${self.name}_bg.wasm` });
  return bindings;
}

const loading = load().catch(() => undefined);

/**
 * Replies with an answer, with a refusal for the user, or with neither if the module failed.
 * @param {MessageEvent<[string, string, Uint8Array]>} message
 */
self.onmessage = async ({ data }) => {
  const bindings = await loading;
  try {
    self.postMessage({ answer: bindings?.answer(...data) });
  } catch (error) {
    self.postMessage(typeof error === "string" ? { refusal: error } : {});
  }
};
