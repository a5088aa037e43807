// A player's, a teacher's and two pupils' visits, in the engine that is named. scripts/other-engines runs it.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { lessonLink } from "../browser/lesson-link.js";
import { host } from "../browser/site.js";
import { until, withBrowser } from "./driver.js";

// A second port is another origin, and so stands for a pupil's tablet: it has none of the teacher's records or keys.
const [site, tablet] = [await host(), await host()];
const disk = mkdtempSync(join(tmpdir(), "hangman-"));

const shows = (browser, mask) => until(`the mask ${mask}`, () => browser.run((wanted) => document.querySelector("[data-mask]").dataset.mask === wanted, mask));
const text = (browser) => browser.run(() => document.body.innerText);
const says = (browser, wanted) => until(`“${wanted}”`, async () => (await text(browser)).includes(wanted));

/** Waits for the table of results to have these rows, each a name and a mark. */
function marks(browser, ...wanted) {
  const rows = () => [...document.querySelectorAll("tbody tr")].map(({ cells }) => `${cells[0].textContent}: ${cells[1].textContent}`).join();
  return until(`the marks ${wanted}`, async () => (await browser.run(rows)) === wanted.join());
}

/** Runs in the page: whether the word is large and within its box, and the keys are on screen, as the lowered styles should have them. */
function isLaidOut() {
  const [word, box, keys] = [".run", ".mask", ".keyboard"].map((selector) => document.querySelector(selector).getBoundingClientRect());
  return word.height > 30 && word.width <= box.width && keys.height > 80 && keys.bottom <= innerHeight && keys.top > innerHeight / 3;
}

/** Runs in the page: whether what is only heard of a move is inline and takes no room, as Firefox needs to say it once. */
function isSaidOnce() {
  const heard = document.querySelector("[role=status] .unseen");
  return getComputedStyle(heard).display === "inline" && heard.getBoundingClientRect().width === 0;
}

/** Runs in the page: keeps the text of the next download, since WebDriver cannot answer a browser's question where to save it. */
function catchDownload() {
  const { createObjectURL } = URL;
  const blobs = new Map();
  URL.createObjectURL = (blob) => [...blobs.set(createObjectURL(blob), blob).keys()].pop();
  HTMLAnchorElement.prototype.click = function () {
    blobs.get(this.href).text().then((text) => (window.downloaded = text));
  };
}

async function loadLate(browser) {
  site.quirk = (path) => path.endsWith("-rest.wasm") && { status: 503 };
  await browser.open(site.url);
  await browser.press("Q");
  await says(browser, "Q, ");
  await browser.press("Settings");
  await says(browser, "Part of the game did not load");
  site.quirk = undefined;
  await browser.press("Try again");
  await says(browser, "Export a backup");
  await browser.press("Close", "Coach");
  await says(browser, "% of the");
}

async function play(browser) {
  await browser.open(`${site.url}#words=internationalisation`);
  await shows(browser, [..."_".repeat(20)].join(" "));
  await browser.press("N", "Z");
  await until("the layout", () => browser.run(isLaidOut));
  if (process.argv[2] === "firefox") assert.ok(await browser.run(isSaidOnce));
  await until("the link to be cleared", () => browser.run(() => !location.hash));
  await browser.reload();
  await shows(browser, "_ N _ _ _ N _ _ _ _ N _ _ _ _ _ _ _ _ N");
  await browser.press("Solve");
  await browser.type("Whole word", "internationalisation\n");
  await shows(browser, [..."INTERNATIONALISATION"].join(" "));
}

/** Saves a list and sets a Test on it. Gives its link's fragment, and the address of its file on the disk. */
async function setTest(browser) {
  await browser.press("Word lists", "Add a list");
  await browser.type("Type or paste", "ox - pulls a cart");
  await browser.press("Save list", "Share");
  await browser.tick("Test");
  await browser.run(catchDownload);
  await browser.press("One file");
  const path = join(disk, "test.html");
  writeFileSync(path, await until("the file", () => browser.run(() => window.downloaded)));
  const link = await browser.read("Link");
  assert.ok(link.startsWith(`${site.url}#s=`), link);
  return { fragment: new URL(link).hash, file: pathToFileURL(path).href };
}

/** Takes the Test, reloads, and gives the link that hands it in. */
async function takeTest(browser, url, name, answer) {
  await browser.open(url);
  await browser.type("Your name", `${name}\n`);
  await browser.type("Whole word", `${answer}\n`);
  await says(browser, "Your mark");
  await browser.reload();
  await browser.press("Hand in");
  await says(browser, "Only your teacher can read it.");
  return browser.read("Link");
}

async function handInSealed(browser, fragment) {
  const result = await takeTest(browser, tablet.url + fragment, "Ana", "ox");
  await browser.open(result);
  await says(browser, "It has not been handed in here.");
  assert.doesNotMatch(await text(browser), /Ana/);
  await browser.open(result.replace(tablet.url, site.url));
  await marks(browser, "Ana: 1 of 1");
}

async function playFromDisk(browser, file) {
  site.down = true;
  const result = await takeTest(browser, file, "Ben", "oks");
  site.down = false;
  await browser.open(result);
  await marks(browser, "Ana: 1 of 1", "Ben: 0 of 1");
}

async function learnOffline(browser) {
  await browser.open(tablet.url + lessonLink("", "learn"));
  await browser.press("Ana");
  await says(browser, "A new word");
  await until("the offline copy", () => browser.run(() => document.documentElement.dataset.offline === "ready"));
  tablet.down = true;
  await browser.reload();
  await browser.press("Help");
  await says(browser, "Licences");
}

async function journey(browser) {
  /** Takes a step and reports it, or else shows what is on the page. */
  async function step(name, take, ...more) {
    const outcome = await take(browser, ...more).catch(async (error) => {
      console.error(`  FAILED: ${name}. The page says:\n${(await text(browser)).replace(/\s+/g, " ")}`);
      throw error;
    });
    console.log(`  ${name}`);
    return outcome;
  }
  await step("a round goes on without the late part, which a retry then loads", loadLate);
  await step("a round is played, reloaded and solved", play);
  const { fragment, file } = await step("a list is saved, and a Test is set", setTest);
  await step("a sealed result opens only for the teacher", handInSealed, fragment);
  await step("one file plays from the disk with the site down, and is handed in", playFromDisk, file);
  await step("Learn reloads offline, with its late part", learnOffline);
}

try {
  await withBrowser(process.argv[2], (browser, version) => {
    console.log(`${process.argv[2]} ${version}`);
    return journey(browser);
  });
} finally {
  for (const each of [site, tablet]) each.close();
  rmSync(disk, { recursive: true });
}
