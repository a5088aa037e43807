// Takes the manual's pictures from dist/, or from the folder in SITE: `node tests/browser/manual-pictures.js`.
// It follows the teacher's guide with a made-up class, and so also fails if a step of that no longer works.
import { chromium } from "@playwright/test";

import { Game } from "./game.js";
import { host, launchOptions } from "./site.js";

const CLUES = {
  bridge: "We walked over the bridge.",
  hedge: "A bird nests in the hedge.",
  badge: "She wore a badge on her coat.",
  fridge: "Put the milk in the fridge.",
  judge: "The judge chose the best cake.",
};
/** Each pupil, with what they write in place of the words that they misspell. The last hands nothing in. */
const PUPILS = { "Ana García": {}, "Ben Okafor": { hedge: "hege", badge: "bage" }, "Cai Lin": { fridge: "frige" }, "Dev Rao": null };

const site = await host();
const browser = await chromium.launch(launchOptions);

/** The game on a new device. */
async function device(width, height, options = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ viewport: { width, height }, locale: "en-GB", reducedMotion: "reduce", serviceWorkers: "block", permissions, ...options });
  return new Game(await context.newPage(), site.url);
}

/** A picture of a game, with no pointer or focus in it. */
async function picture({ page }, name) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement.blur());
  await page.evaluate(() => scrollTo(0, 0));
  await page.waitForTimeout(1000);
  return page.screenshot({ path: name && `docs/${name}.png` });
}

async function projectorAndPhone() {
  const projector = await (await device(1024, 576, { colorScheme: "dark" })).open("#rules=party&words=butterfly&players=Otters,Badgers,Kites,Foxes&scoring=letters&goal=20");
  await projector.type("tzexrqb");
  const phone = await (await device(324, 576)).open("#words=snowflake&picture=sunset");
  await phone.type("eazons");
  const images = [await picture(projector), await picture(phone)].map((png) => `<img src="data:image/png;base64,${png.toString("base64")}">`);
  const both = await device(1364, 576);
  await both.page.setContent(`<body style="margin:0;display:flex;gap:16px">${images.join("")}`);
  await picture(both, "screenshot");
}

/** Takes the Test as a pupil, and gives the link that they hand in. */
async function takeTest(link, name, slips) {
  const pupil = await (await device(360, 640)).open(new URL(link).hash, name);
  for (let asked = 1; asked <= Object.keys(CLUES).length; asked++) {
    await pupil.page.getByText(`Question ${asked} of`).first().waitFor();
    const question = await pupil.main.innerText();
    const word = Object.keys(CLUES).find((word) => question.includes(CLUES[word].split(word)[0].trim()));
    await pupil.answer(slips[word] ?? word);
  }
  await pupil.page.getByText("Your mark").first().waitFor();
  await pupil.press("Hand in");
  return pupil.field("Link").inputValue();
}

async function week() {
  const teacher = await (await (await device(960, 800)).open()).lists();
  await teacher.press("Add a list");
  await teacher.page.getByLabel("Type or paste").fill(Object.entries(CLUES).map((entry) => entry.join(" - ")).join("\n"));
  await teacher.field("List name").fill("Week 12");
  await teacher.page.getByRole("region", { name: "Preview" }).waitFor();
  await picture(teacher, "list");
  await teacher.press("Save list", "More", "Add a class");
  await teacher.field("Class name").fill("Year 2");
  await teacher.page.getByLabel("Register").fill(Object.keys(PUPILS).join("\n"));
  await teacher.press("Save class", "Back to the lists", "Share");
  await teacher.preset("Test");
  await teacher.choose({ Class: "Year 2" });
  await picture(teacher, "share");
  await teacher.press("Copy link", "No, thanks");
  const [link, results] = [await teacher.field("Link").inputValue(), []];
  for (const [name, slips] of Object.entries(PUPILS)) if (slips) results.push(await takeTest(link, name, slips));
  await teacher.press("Back to the lists", "Results");
  await teacher.page.getByLabel("Paste links").fill(results.join("\n"));
  await teacher.press("Add results", "Dismiss", "Back up now");
  await picture(teacher, "results");
}

try {
  await projectorAndPhone();
  await week();
} finally {
  await browser.close();
  site.close();
}
