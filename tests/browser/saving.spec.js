// Storage, tabs, the clock and backups.
import { readFileSync } from "node:fs";

import { expect, file, test } from "./game.js";

async function openDaily(game) {
  await game.panel("Daily word");
  await game.press("Play today’s word");
  await expect(game.page.getByText(/^Daily word \d+$/)).toBeVisible();
}

test("a reload after every move gives the same game, and counts it once", async ({ game, page }) => {
  for (const link of ["#words=ox", "#rules=unlimited&words=ox,fox&boards=2", "#rules=party&words=ox&players=Red,Blue"]) {
    await game.open(link);
    const seen = async () => [await page.locator(".stage").ariaSnapshot(), await page.getByRole("group", { name: "Letters" }).ariaSnapshot()];
    for (const letter of "zfox") {
      await game.type(letter);
      const before = await seen();
      await game.reload();
      expect(await seen()).toEqual(before);
    }
  }
  expect([await game.figures("Classic"), await game.figures("Unlimited")]).toEqual([[1, 1, 1, 1], [1, 1, 1, 1]]);
});

const BROKEN = {
  throws: "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no', 'SecurityError') } })",
  "is null": "Object.defineProperty(window, 'localStorage', { value: null })",
  "is full": "Storage.prototype.setItem = () => { throw new DOMException('no', 'QuotaExceededError') }",
};

for (const [how, script] of Object.entries(BROKEN)) {
  test(`storage that ${how} leaves the game playable, and says so once`, async ({ game, page }) => {
    await page.addInitScript(script);
    await game.open("#words=cat");
    await expect(game.notice).toContainText("will not be saved");
    await game.press("Dismiss");
    await game.type("cat");
    expect(await game.figures("Classic")).toEqual([1, 1, 1, 1]);
    await game.addList("Pets", "hamster");
    await game.press("Play", "Start");
    await game.shows("_ _ _ _ _ _ _");
    await expect(game.notice).toHaveCount(0);
  });
}

test("a damaged record is put aside, and a newer one is left alone", async ({ game, page }) => {
  await game.open("#words=cat");
  await game.type("cat");
  await page.evaluate(() => Object.assign(localStorage, { "hangman:game": '{"version":1,"id', "hangman:lists": '{"version":9}', other: "kept" }));
  await game.reload();
  await expect(game.notice).toContainText(["newer version", "damaged"]);
  expect(await game.figures("Classic")).toEqual([1, 1, 1, 1]);
  await game.addList("Pets", "hamster");
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject({ "hangman:game:damaged": '{"version":1,"id', "hangman:lists": '{"version":9}', other: "kept" });
});

test("two tabs count both games and the daily once, and keep both lists", async ({ game, context, watch }) => {
  await context.clock.setFixedTime("2026-12-25T12:00");
  const tabs = [await game.open("#words=cat"), await watch(await context.newPage()).open("#words=act")];
  for (const tab of tabs) await tab.type("cat");
  for (const tab of tabs) await openDaily(tab);
  for (const [number, tab] of tabs.entries()) {
    await tab.type("snowflake");
    await tab.addList(`List ${number}`, "hamster");
    await tab.close();
  }
  expect([await game.figures("Classic"), await game.figures("Daily word")]).toEqual([[2, 2, 2, 2], [1, 1, 1, 1]]);
  await game.panel("Word lists");
  await expect(game.dialog.getByRole("group")).toHaveCount(2);
});

const DAYS = [
  ["America/New_York", "2027-03-15T00:30-04:00", "2027-03-15"],
  ["Pacific/Kiritimati", "2026-12-25T10:30Z", "2026-12-26"],
  ["Europe/Paris", "2028-02-29T12:00Z", "2028-02-29"],
  ["UTC", "1970-01-01T12:00Z", "1970-01-01"],
  ["UTC", "2100-01-01T12:00Z", "2100-01-01"],
];

for (const [timezoneId, time, date] of DAYS) {
  test.describe(() => {
    test.use({ timezoneId });
    test(`at ${time} in ${timezoneId} the word is that of ${date}`, async ({ game, page }) => {
      const pinned = readFileSync("tests/fixtures/v1/daily-words.txt", "utf8").split("\n").find((line) => line.startsWith(date));
      const [, , number, word] = pinned.split(" ");
      await page.clock.setFixedTime(time);
      await openDaily(await game.open());
      await expect(page.getByText(`Daily word ${number}`, { exact: true })).toBeVisible();
      await game.type(word);
      expect(await game.figures("Daily word")).toEqual([1, 1, 1, 1]);
    });
  });
}

test("a daily word keeps its day past midnight, shares without spoilers, and has an archive", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime("2026-12-25T23:59");
  await openDaily(await game.open());
  await expect(game.button("Clue").or(game.button("Coach"))).toHaveCount(0);
  await game.type("snow");
  await page.clock.setFixedTime("2026-12-26T00:01");
  await game.reload();
  await game.type("flake");
  await openDaily(game);
  await game.type("zmosque");
  await expect(page.getByRole("timer")).toHaveText("Next word in 23:59:00");
  await game.press("Share");
  await expect(game.notice).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`Hangman daily word 2: solved with 4 of 5 lives left. That is 2 days in a row.\n${game.url}`);
  await game.panel("Daily word");
  await game.press("1 · Won 25 Dec 2026");
  await expect(page.getByText("Archive word 1")).toBeVisible();
  await game.type("bcdgh");
  expect(await game.figures("Daily word")).toEqual([2, 2, 2, 2]);
});

test("a backup carries everything to a clean profile, and a damaged one changes nothing", async ({ game, page, stranger }) => {
  await page.clock.setFixedTime("2026-12-25T12:00");
  await openDaily(await game.open());
  await game.type("snowflake");
  await game.addList("Pets", "hamster");
  await game.close();
  await game.panel("Statistics");
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Export a backup")]);
  const backup = readFileSync(await download.path(), "utf8");

  await stranger.page.clock.setFixedTime("2026-12-26T12:00");
  await (await stranger.open()).panel("Settings");
  await stranger.field("Import a backup").setInputFiles(file("backup.json", backup.slice(0, -9)));
  await expect(stranger.notice).toContainText("Nothing was changed");
  await stranger.field("Import a backup").setInputFiles(file("backup.json", backup));
  await expect(stranger.dialog).toContainText("1 result and 1 list");
  expect(await stranger.record("stats")).toBeNull();
  await stranger.press("Replace everything");
  await stranger.shows("S N O W F L A K E");
  await openDaily(stranger);
  await stranger.type("mosque");
  expect(await stranger.figures("Daily word")).toEqual([2, 2, 2, 2]);
});

test("resetting the statistics asks first", async ({ game }) => {
  await game.open("#words=a");
  await game.type("a");
  for (const [answer, played] of [["Cancel", 1], ["Reset statistics", 0]]) {
    await game.panel("Statistics");
    await game.press("Reset statistics", answer);
    await game.reload();
    expect((await game.figures("Classic"))[0]).toBe(played);
  }
});
