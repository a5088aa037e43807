// Learn in a browser: over two days, by ear, offline, from a disk and in a learning system.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { Game, expect, test } from "./game.js";
import { heading, learnLink, playTo, step } from "./learner.js";
import { LearningSystem } from "./learning-system.js";
import { WORDS, lessonLink } from "./lesson-link.js";

/** Saves the French words, and opens their Share screen. */
async function share(game) {
  await game.page.goto(`${game.url}lists.html`);
  await game.addList("Les mots", WORDS.map((cells) => cells.join("\t")).join("\n"));
  await game.press("Share");
  await expect(game.page.getByRole("radio", { name: "Learn" })).toBeChecked();
  await game.page.getByText("More options").click();
  await game.choose({ Order: "As in the list" });
}

async function save(game, button) {
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.press(button)]);
  await download.saveAs(test.info().outputPath(download.suggestedFilename()));
  return test.info().outputPath(download.suggestedFilename());
}

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York" });

  test("words from the evening are due next morning, and the teacher sees the days and what was typed", async ({ game, page, stranger: teacher }) => {
    await share(teacher);
    const link = new URL(await teacher.field("Link").inputValue()).hash;
    await page.clock.setFixedTime("2027-03-15T21:00:00-04:00");
    await game.open(link);
    await playTo(game);
    await expect(game.main).toContainText(/0 of 3 known.*3 nearly known! Come back tomorrow/);
    await game.reload();
    await expect(page.getByRole("img", { name: "Stars: 3 of 3" })).toBeVisible();

    await page.clock.setFixedTime("2027-03-16T07:00:00-04:00");
    await game.open(link);
    await game.panel("Hand in");
    await expect(game.dialog).toContainText("So far");
    await expect(page.locator("body")).not.toContainText("été");
    await game.close();
    await step(game);
    await game.press("Next");
    await game.answer("la chat");
    await expect(heading(game)).toHaveText("Right word, wrong article");
    await expect(page.locator("del, ins")).toHaveText(["a", "e"]);
    await playTo(game);
    await expect(heading(game)).toHaveText("2 of 3 known");
    await game.press("Hand in");
    await teacher.page.goto(await game.field("Link").inputValue());
    await expect(teacher.page.locator("tbody tr")).toContainText(/Ana2 of 3 known2.*15 Mar, 16 Mar.*la chat/);
  });
});

test("each step is announced and takes the focus, and running out of lives is no loss", async ({ game, page }) => {
  await game.open(learnLink());
  await expect(game.status).toContainText("A new word. l’été. l, apostrophe, é, t, é. Il fait chaud en été.");
  await expect(game.button("Next")).toBeFocused();
  await playTo(game, "Which word");
  await expect(heading(game)).toBeFocused();
  await expect(game.status).toHaveText(/^\s*Il fait chaud en \(blank\)\.\s*$/);
  await playTo(game, "Find the word");
  await game.type("tz");
  await expect(game.status).toContainText("z, not in the word. blank, apostrophe, blank, T, blank. 4 lives.");
  await game.type("qxjk");
  await expect(heading(game)).toHaveText("Here it is");
  await expect(game.field("Whole word")).toBeFocused();
  await expect(game.field("Whole word")).toBeEmpty();
  await expect(page.locator("body")).not.toContainText(/lost|lose/i);
  await game.answer("lete");
  await expect(game.status).toContainText("It is: l’été. l, apostrophe, é, t, é. Type it once.");
  await game.press("Skip");
  await playTo(game, "Build it");
  for (const piece of "lt") await game.press(piece);
  await expect(game.status).toContainText("Not that one yet. Try another. l, apostrophe, blank, blank, blank.");
});

test("a clue that is chosen by mistake is shown with its own word", async ({ game, page }) => {
  await game.open(learnLink());
  await playTo(game, "What goes with it?");
  const isOfWolf = await page.locator(".shown").getByRole("img", { name: "le loup" }).isVisible();
  await page.getByRole("group", { name: "Choices" }).getByRole("button", { name: isOfWolf ? "cat" : "wolf" }).click();
  await expect(page.locator(".beside")).toContainText(isOfWolf ? /You chosele chat – .*cat/ : /You chosele loup – .*wolf/);
});

test("a list's own Play has Learn, and a finished round's word can be saved to be learnt", async ({ game }) => {
  await game.open("#words=cat");
  await game.type("cat");
  await game.press("Save word");
  await expect(game.notice).toContainText("My words: English");
  await game.reload();
  await game.press("Learn: 1 due");
  await expect(heading(game)).toHaveText("A new word");
  await game.page.goto(`${game.url}lists.html`);
  await expect(game.button("Learn: 1 due")).toBeVisible();
  await game.press("Play");
  await game.preset("Learn");
  await game.press("Start");
  await expect(heading(game)).toHaveText("A new word");
});

test("a link's spacing and tint hold until the pupil chooses, and small letters are small everywhere", async ({ game, page }) => {
  await game.open(lessonLink("case=written&spacing=wide&tint=blue"));
  await game.type("zz");
  await expect(page.locator(".misses [lang]")).toHaveText("z");
  await expect(game.status).not.toContainText("Z");
  await expect(page.locator(".about")).toHaveCSS("font-style", "normal");
  await expect(page.locator(".about")).not.toHaveCSS("letter-spacing", "normal");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(218, 237, 251)");
  await game.type("tel");
  await expect(page.getByRole("list", { name: "Guesses in order" })).toHaveCount(0);
  await game.panel("Help");
  await game.choose({ Tint: "Yellow" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(251, 245, 218)");
});

test("one file teaches from a disk with no network, and goes on where it was closed", async ({ game, browser }) => {
  await share(game);
  const [path, context] = [await save(game, "One file"), await browser.newContext({ offline: true })];
  const open = async () => new Game(await context.newPage(), pathToFileURL(path).href).open();
  const first = await open();
  await playTo(first, "Find the word");
  await first.page.close();
  const again = await open();
  await expect(heading(again)).toHaveText("Find the word");
  await playTo(again);
  await again.press("Hand in");
  await expect(again.field("Link")).toHaveValue(new RegExp(`^${game.url}lists.html#r=`));
  await context.close();
});

test("a learning system keeps the log, and has the share of words that are known", async ({ game, page, site }) => {
  await share(game);
  const system = new LearningSystem(page, site, readFileSync(await save(game, "SCORM package")));
  const core = { student_id: "s1", student_name: "García, Ana", lesson_mode: "normal" };
  let cmi = {};
  for (const [day, raw, status] of [[15, "0", "incomplete"], [16, "100", "completed"]]) {
    await page.clock.setFixedTime(`2027-03-${day}T12:00:00`);
    await playTo(await system.launch({ core, suspend_data: cmi.suspend_data ?? "" }));
    cmi = await system.leave();
    expect(cmi.core).toMatchObject({ score: { raw }, lesson_status: status });
  }
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the link opens offline, and is handed in", async ({ game, page, site, excuse }) => {
    excuse("^Failed to load resource", "fetching the script");
    await game.open(learnLink());
    await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
    site.down = true;
    await game.open(learnLink());
    await playTo(game, "Yes!");
    await game.press("Hand in");
    await expect(game.dialog).toContainText("0 of 3 known");
  });
});
