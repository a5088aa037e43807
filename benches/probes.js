// What the benchmarks share: a clean visit, and ways to read time and memory.

/** A page in a clean profile, whose WebAssembly memories can be weighed. */
export async function blankPage(browser, viewport = { width: 1366, height: 768 }) {
  const page = await browser.newPage({ serviceWorkers: "block", viewport });
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    window.memories = [];
    WebAssembly.instantiateStreaming = async (...parts) => {
      const made = await instantiateStreaming(...parts);
      window.memories.push(made.instance.exports.memory);
      return made;
    };
  });
  return page;
}

/** The game at a link, once it can be played. */
export async function visit({ browser, url }, link = "") {
  const page = await blankPage(browser);
  await page.goto(url + link);
  await page.locator("[data-mask]").first().waitFor();
  return page;
}

/** The value that this share of the values do not exceed. */
export function percentile(values, share) {
  return round(values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]);
}

/** How many times there are, and how they spread. */
export function spread(times) {
  return { count: times.length, "median ms": percentile(times, 0.5), "95th ms": percentile(times, 0.95), "worst ms": percentile(times, 1) };
}

export const round = (number) => Math.round(number * 10) / 10;

/** What the page and its workers hold after a garbage collection. WebAssembly memory never shrinks, so it is a peak. */
export async function weigh(page) {
  const tools = await page.context().newCDPSession(page);
  await tools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await tools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await tools.send("Memory.getDOMCounters");
  const own = await page.evaluate(() => window.memories.map((memory) => memory.buffer.byteLength));
  const workers = await Promise.all(page.workers().map((worker) => worker.evaluate("wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)")));
  const megabytes = (sizes) => round(sizes.reduce((sum, size) => sum + size, 0) / 1e6);
  return { "script MB": megabytes([usedSize]), "modules MB": megabytes(own), "workers MB": megabytes(workers), nodes, listeners: jsEventListeners };
}

/** Whether the round on a page is over. */
export const isOver = (page) => page.evaluate(() => document.getElementById("next") !== null);

/** The letters, commonest first. */
export const LETTERS = "esiarntolcdugpmhbyfvkwzxjq";
