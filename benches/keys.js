// From a real key press to the page updated, journalled and laid out, at full speed, with sound and motion on.
import { LETTERS, isOver, spread, visit } from "./probes.js";

const PRESSES = 300;
/** Milliseconds between keys, for a fast typist. */
const PAUSE = 100;
const teams = (length) => Array.from({ length }, (_, number) => `Team+${number}`);
const GAMES = {
  Classic: "#lives=20",
  "16 boards": "#rules=unlimited&boards=16",
  "4 teams": `#rules=party&players=${teams(4)}&scoring=letters&goal=9999&teamlives=20&timer=30`,
  "40 players": `#rules=party&players=${teams(40)}&scoring=letters`,
  evil: "#evil=on&lives=20",
};

/** Runs in the page. Yew renders in a microtask, or later if it is busy, so this waits for the status to change. */
function watch() {
  let pressed;
  window.times = [];
  window.notes = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.notes++;
    start.call(this, when);
  };
  addEventListener("keydown", ({ key, timeStamp }) => (pressed = key !== "Enter" && timeStamp), true);
  new MutationObserver(() => {
    document.body.getBoundingClientRect();
    if (pressed) window.times.push(performance.now() - pressed);
    pressed = undefined;
  }).observe(document.querySelector("[role=status]"), { childList: true });
}

/** Saves a list of so many entries, and starts a lesson on it. */
async function lesson(bench, count) {
  const page = await visit(bench);
  const word = (number) => [...String(number).padStart(5, "0")].map((digit) => "bdfghkmpvw"[digit]).join("");
  const lines = Array.from({ length: count }, (_, number) => `${word(number)}zq\tthe clue of word number ${number}`);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  for (const name of ["Word lists", "Add a list"]) await press(name);
  await page.getByLabel("Choose a file").setInputFiles({ name: "list.txt", mimeType: "text/plain", buffer: Buffer.from(lines.join("\n")) });
  await page.getByText(`${count} words`).first().waitFor();
  for (const name of ["Save list", "Play"]) await press(name);
  await page.getByLabel("Lives", { exact: true }).selectOption({ label: "20" });
  await press("Start");
  await page.getByText(`1 of ${count}`).waitFor();
  return page;
}

async function play(page) {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.getByRole("button", { name: "Sound", exact: true }).click();
  // Enter would otherwise press that button again.
  await page.getByRole("main").focus();
  await page.evaluate(watch);
  for (let pressed = 0; pressed < PRESSES; await page.keyboard.press("Enter")) {
    // An evil board fetches its words when it is dealt.
    await page.waitForTimeout(300);
    for (const letter of LETTERS) {
      await page.keyboard.press(letter, { delay: PAUSE });
      if (++pressed === PRESSES || (await isOver(page))) break;
    }
  }
  const [times, notes] = await page.evaluate(() => [window.times, window.notes]);
  await page.close();
  return { ...spread(times), "notes played": notes };
}

export default async function (bench) {
  const rows = {};
  for (const [name, link] of Object.entries(GAMES)) rows[name] = await play(await visit(bench, link));
  for (const count of [20, 20_000]) rows[`lesson of ${count}`] = await play(await lesson(bench, count));
  return rows;
}
