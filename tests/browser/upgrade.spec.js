// From each earlier release, as it was built, to this one. `scripts/test` builds them from git's history.
import { readFileSync } from "node:fs";

import { expect, file, readRecords, test } from "./game.js";
import { readSite } from "./site.js";

/** The files of the release that an environment variable names. */
function release(name) {
  if (!process.env[name]) throw new Error(`${name} must name the folder of that release's site. scripts/test sets it.`);
  return readSite(process.env[name]);
}

/** Waits until nothing of an earlier release, and nothing unwritten, is left in `localStorage`. */
const settled = (page) => expect.poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => !/^hangman:(theme|language)$/.test(key)))).toEqual([]);

const allFigures = async (game) => [await game.figures("Classic"), await game.figures("Daily word")];

async function exported(game) {
  await game.panel("Settings");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.press("Export a backup")]);
  await game.close();
  return readFileSync(await download.path());
}

async function bringIn(game, backup, choice) {
  await game.panel("Settings");
  await game.field("Import a backup").setInputFiles(file("backup.json", backup));
  await game.press(choice);
  await expect(game.notice).toContainText("was imported");
  await game.press("Dismiss");
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  for (const name of ["FIRST_RELEASE", "SECOND_RELEASE"]) {
    test(`a browser that holds ${name} and a game in progress is offered this one, and carries on`, async ({ game, page, site }) => {
      const today = site.files;
      site.files = release(name);
      await page.clock.setFixedTime("2026-12-25T12:00");
      await game.open("#words=a");
      // More rounds than the second release kept apart from its totals, with a loss among them.
      for (let round = 0; round < 35; round++) {
        await game.type(round === 20 ? "vwxyz" : "a");
        await game.press("Next word");
      }
      await game.press("Daily word", "Play today’s word");
      await expect(page.getByText("Daily word 1", { exact: true })).toBeVisible();
      await game.type("snowflake");
      const figures = await allFigures(game);
      expect(figures).toEqual([[35, 34, 14, 20], [1, 1, 1, 1]]);

      await game.press("Word lists", "Add a list");
      await page.getByLabel("Type or paste").fill("ox - pulls\nax - chops");
      await game.field("List name").fill("Short");
      await game.press("Save list", "Play");
      await page.getByRole("radio", { name: "Party" }).check();
      await game.press("Start");
      await expect(page.getByText("1 of 2")).toBeVisible();
      await game.type("xao");
      await game.press("Next word");
      await game.type("xq");
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const seen = () => page.locator(".stage").ariaSnapshot();
      const before = await seen();

      site.files = today;
      await page.evaluate(async () => void (await (await navigator.serviceWorker.getRegistration()).update()));
      await expect(game.notice).toContainText("new version", { timeout: 30_000 });
      await Promise.all([page.waitForEvent("load"), game.press("Update")]);
      await expect(game.button("Undo")).toBeVisible();
      // The first release's stage did not go on to say whose turn it is.
      expect((await seen()).slice(0, before.length)).toBe(before);
      await game.type("ao");
      await game.press("Recap");
      await expect(game.dialog).toContainText("2 of 2 found");
      await game.close();
      expect(await allFigures(game)).toEqual(figures);
      await settled(page);
      expect(Object.keys(await game.records()).filter((key) => /^(newcomer|stats|result):/.test(key))).toEqual([]);
      await expect((await game.lists()).card("Short")).toContainText("2 words");
    });
  }
});

for (const [picture, isNewcomer] of [["balloons", true], ["gallows", false]]) {
  test(`a player of the second release who had the ${picture} unchosen keeps them`, async ({ game, page, site }) => {
    const today = site.files;
    site.files = release("SECOND_RELEASE");
    await game.open("#words=cat");
    await settled(page);
    if (!isNewcomer) {
      await page.evaluate(async () => {
        const [key, revision] = (await window.hangmanDatabase.read([], [])).find(([key]) => key === "newcomer:");
        await window.hangmanDatabase.write([[key, revision, undefined]], "test-1");
      });
    }
    site.files = today;
    await game.reload();
    await game.panel("Settings");
    await expect(game.field("Picture").locator(":checked")).toHaveText(new RegExp(picture, "i"));
    expect(await game.records()).not.toHaveProperty(["newcomer:"]);
  });
}

test("a tab of the second release that is left open harms nothing, and what is played in it is kept", async ({ game: old, context, site, watch }) => {
  const today = site.files;
  site.files = release("SECOND_RELEASE");
  await old.open("#words=cat");
  await old.type("c");
  await settled(old.page);

  site.files = today;
  const game = await watch(await context.newPage()).open("#words=ox");
  await game.type("ox");
  await game.addList("Pets", "hamster");
  await game.toGame();
  // What the old release cannot read, and would have set aside as damaged.
  await game.page.evaluate(() => window.hangmanDatabase.write([["duel:later", undefined, '{"duel":"of a later kind"}']], "test-1-4"));
  const before = await game.records();

  await old.type("at");
  await expect(old.notice).toContainText("newer version");
  await expect.poll(() => game.figures("Classic")).toEqual([2, 2, 2, 2]);
  await old.press("Next word");
  await old.shows("_ _ _");
  await old.type("vwxyz");
  await expect(old.button("Next word")).toBeVisible();
  await old.page.close();
  await game.reload();
  await settled(game.page);
  expect(await game.figures("Classic")).toEqual([3, 2, 0, 2]);
  const after = await game.page.evaluate(readRecords);
  const isOlds = ([key, record]) => key.startsWith("rounds:") || record.start?.hand.entries[0].word === "cat";
  expect(after).toMatchObject(Object.fromEntries(Object.entries(before).filter((entry) => !isOlds(entry))));
  expect(Object.keys(after).filter((key) => key.startsWith("damaged:"))).toEqual([]);
});

test("the backup that the second release wrote after a replacement, and then refused, opens", async ({ game, site, stranger }) => {
  const today = site.files;
  site.files = release("SECOND_RELEASE");
  await game.open("#words=a");
  await game.type("a");
  await bringIn(game, await exported(game), "Replace everything");
  const refused = await exported(game);
  expect(refused.toString().match(/"stats:\w+"/g)).toHaveLength(2);

  site.files = today;
  await bringIn(await stranger.open(), refused, "Add to what is here");
  await game.reload();
  await bringIn(game, refused, "Add to what is here");
  expect([await stranger.figures("Classic"), await game.figures("Classic")]).toEqual([[1, 1, 1, 1], [1, 1, 1, 1]]);
});

test("an import that the second release made can still be undone", async ({ game, site }) => {
  const today = site.files;
  site.files = release("SECOND_RELEASE");
  await game.open("#words=a");
  await game.type("a");
  await bringIn(game, readFileSync("tests/fixtures/v2/backup.json"), "Replace everything");
  expect((await game.figures("Classic"))[0]).toBe(2);

  site.files = today;
  await game.reload();
  await game.press("Settings", "Undo the last import", "Undo the import");
  await expect(game.notice).toContainText("was undone");
  expect(await game.figures("Classic")).toEqual([1, 1, 1, 1]);
});

test("a Test that the second release set, began and marked is marked by its tries, and goes on", async ({ game, page, site }) => {
  const today = site.files;
  site.files = release("SECOND_RELEASE");
  await (await game.open()).press("Word lists", "Add a list");
  await page.getByLabel("Type or paste").fill("cat - it purrs\ndog - it barks\nhen - it clucks");
  await game.field("List name").fill("Pets");
  await game.press("Save list", "Share");
  await page.getByRole("radio", { name: "Test" }).check();
  await page.getByText("More options").click();
  await game.choose({ Order: "As in the list" });
  const link = new URL(await game.field("Link").inputValue()).hash;
  await game.open(link);
  await game.answer("kat");
  await game.type("cat");
  await game.press("Next word");
  await game.answer("dog");
  await game.press("Hand in");
  await game.field("Your name").fill("Ana");
  await page.keyboard.press("Enter");
  await page.goto(await game.field("Link").inputValue());
  await expect(page.getByRole("row", { name: "Ana" })).toContainText("2 of 3");
  await settled(page);

  site.files = today;
  await game.reload();
  await page.goto(`${game.url}lists.html#results`);
  await page.getByRole("link", { name: "Pets" }).click();
  await expect(page.getByRole("row", { name: "Ana" })).toContainText("1 of 3 (2 played)");
  await page.goto(game.url + link);
  await game.press("Ana");
  await game.answer("hen");
  await game.press("Hand in");
  await page.goto(await game.field("Link").inputValue());
  await expect(game.notice).toContainText("1 result was updated");
  await expect(page.getByRole("row", { name: "Ana" })).toContainText("2 of 3");
});
