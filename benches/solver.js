// The strongest player's decisions, from the page's question to the worker's answer, as the coach makes them.
import { isOver, spread, visit, weigh } from "./probes.js";

const DECISIONS = 400;
const GAMES = {
  "pack words": "#lives=6",
  "unknown words": "#lives=6&words=flibberty,snorgle,quazzy,blorpish,zentrify,mimsical,crandle,thrumble,vorpalise,glintwick",
};

/** Runs in the page: times each question to a worker. */
function watch() {
  const { postMessage } = Worker.prototype;
  window.times = [];
  Worker.prototype.postMessage = function (message) {
    const asked = performance.now();
    this.addEventListener("message", () => window.times.push(performance.now() - asked), { once: true });
    postMessage.call(this, message);
  };
}

async function play(bench, link) {
  const page = await visit(bench, link);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.evaluate(watch);
  for (let decision = 0; decision <= DECISIONS; decision++) {
    await page.getByRole("button", { name: "Coach" }).click();
    const advice = await page.getByRole("status").getByText(/^Try /).textContent();
    await page.keyboard.press(advice[4]);
    if (await isOver(page)) await page.keyboard.press("Enter");
  }
  const [first, ...times] = await page.evaluate(() => window.times);
  const row = { "first, with loading, ms": Math.round(first), ...spread(times), ...(await weigh(page)) };
  await page.close();
  return row;
}

export default async function (bench) {
  const rows = {};
  for (const [name, link] of Object.entries(GAMES)) rows[name] = await play(bench, link);
  return rows;
}
