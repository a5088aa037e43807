// A first visit: cold cache, gzip, 1.6 Mbit/s, 150 ms of latency, and a processor slowed four times.
import { blankPage, percentile } from "./probes.js";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const VISITS = 9;

/** Runs in the page: waits for the frame that shows the keys, and then for any late shift. */
function watch() {
  let shift = 0;
  new PerformanceObserver((shifts) => shifts.getEntries().forEach(({ value }) => (shift += value))).observe({ type: "layout-shift" });
  window.measured = (async () => {
    await new Promise((resume) => addEventListener("hangman-ready", resume));
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
    const playable = performance.now();
    await new Promise((resume) => setTimeout(resume, 800));
    return { playable, shift, painted: performance.getEntriesByName("first-contentful-paint")[0].startTime };
  })();
}

async function firstVisit({ browser, url }) {
  const page = await blankPage(browser, { width: 390, height: 664 });
  const tools = await page.context().newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", NETWORK);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(watch);
  await page.goto(url);
  const measured = await page.evaluate(() => window.measured);
  await page.close();
  return measured;
}

export default async function (bench) {
  const visits = [];
  while (visits.length < VISITS) visits.push(await firstVisit(bench));
  const row = (share) => ({
    "shell painted ms": percentile(visits.map(({ painted }) => painted), share),
    "playable ms": percentile(visits.map(({ playable }) => playable), share),
    "layout shift": Math.max(...visits.map(({ shift }) => shift)),
  });
  return { median: row(0.5), worst: row(1) };
}
