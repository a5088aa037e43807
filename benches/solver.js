// The strongest player's decisions in its worker, as the coach makes them.
import { isOver, spread, visit, weigh } from "./probes.js";

const DECISIONS = 400;
const GAMES = {
  "pack words": "#lives=6",
  "unknown words": "#lives=6&words=flibberty,snorgle,quazzy,blorpish,zentrify,mimsical,crandle,thrumble,vorpalise,glintwick",
  // Picture words are taken for a person's, so each decision weighs the dictionary against the spelling model.
  ...Object.fromEntries(["hu", "ko", "ja", "hi", "th"].map((code) => [`${code} picture words`, `#lives=6&lang=${code}`])),
};

/** Runs in the worker: times each answer, from the request's text to the reply's. */
function watch() {
  const { answer } = self.bindings;
  self.times = [];
  self.bindings.answer = (...request) => {
    const asked = performance.now();
    const reply = answer(...request);
    self.times.push(performance.now() - asked);
    return reply;
  };
}

/** Asks the coach, and plays its letter. */
async function follow(page) {
  await page.getByRole("button", { name: "Coach" }).click();
  const advice = await page.getByRole("status").getByText(/^Try /).textContent();
  await page.getByRole("group", { name: "Letters" }).getByRole("button", { name: new RegExp(`^${advice[4]}(,|$)`) }).click();
  if (await isOver(page)) await page.keyboard.press("Enter");
}

async function play(bench, link) {
  const page = await visit(bench, link);
  await page.emulateMedia({ reducedMotion: "reduce" });
  // The first question loads the dictionary.
  await follow(page);
  const [worker] = page.workers();
  await worker.evaluate("self.bindings = wasm_bindgen");
  await worker.evaluate(watch);
  for (let decision = 0; decision < DECISIONS; decision++) await follow(page);
  const row = { ...spread(await worker.evaluate(() => self.times)), ...(await weigh(page)) };
  await page.close();
  return row;
}

export default async function (bench) {
  const rows = {};
  for (const [name, link] of Object.entries(GAMES)) rows[name] = await play(bench, link);
  return rows;
}
