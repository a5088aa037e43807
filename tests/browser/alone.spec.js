// For the player alone: Today, the daily set, a review that is true, and presses that were not meant.
import { readFileSync } from "node:fs";

import { expect, test } from "./game.js";

test.use({ viewport: { width: 360, height: 640 } });

const today = (page) => page.getByRole("list", { name: "Today" }).getByRole("listitem");

test("Today leads to the set, which ends with its theme and par, and counts in a calendar of its own", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime("2026-12-25T12:00");
  await game.open();
  await expect(today(page)).toHaveText([/Daily word\s*Waiting/, /Daily set\s*Waiting/]);
  await game.press("Daily set", "Play today’s set");
  await expect(game.boards).toHaveCount(4);
  expect((await page.locator(".tile").first().boundingBox()).width).toBeGreaterThan(32);
  await game.type("zao");
  expect(await page.content()).not.toContain("They have keys");
  for (const word of ["piano", "laptop", "locksmith", "accordion"]) await game.solve(word);
  await expect(page.locator(".set-theme")).toHaveText("In common They have keys");
  await expect(game.status).toContainText(/In common: They have keys\. \d+ under par\./);
  await expect(today(page).last()).toContainText("Won");
  await game.press("Share");
  await expect(game.notice).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Hangman daily set 1: 7 guesses, par \d+\. .*\n❌🟩🟩🎯🎯🎯🎯🎉\n.*#daily=en&set=on&day=1$/u);

  await game.press("Review");
  await expect(game.dialog.getByRole("listitem")).toHaveCount(7);
  await expect(game.dialog.getByText("Long shot")).toHaveCount(1);
  await game.close();
  await game.press("Statistics");
  await expect(game.dialog).toContainText("Par or better: 1 of 1");
  await expect(game.button("1 · Won 25 Dec 2026")).toHaveCount(1);
});

test("a phrase that the solver does not know is never said to be certain", async ({ game }) => {
  await game.open("#words=school+bus");
  await game.press("Coach");
  await expect(game.status).toContainText("I do not know this phrase");
  await game.type("eschoolbu");
  await game.press("Review");
  await expect(game.dialog.getByRole("listitem").first()).toContainText(/E had a chance of [1-8]\d%, and missed\. The coach does not know this phrase/);
});

test("Enter after the last letter in the field leaves the result, and the next Enter goes on", async ({ game, page }) => {
  await game.open("#words=ox");
  await game.field("Guess a letter").focus();
  await game.type("o\nx\n");
  await expect(game.button("Next word")).toBeFocused();
  await game.shows("O X");
  await page.keyboard.press("Enter");
  await game.shows("_ _");
});

test("a second tap on the last key does not press what takes its place", async ({ game, page }) => {
  await game.open("#words=n");
  await game.key("N").click();
  const untouchable = await page.locator(".result-card .tools").evaluate((tools) => {
    const [guard] = tools.getAnimations();
    guard.currentTime = 550;
    return getComputedStyle(tools).pointerEvents;
  });
  expect(untouchable).toBe("none");
});

test("a letter and Enter do not press the button that was last clicked", async ({ game }) => {
  await game.open("#words=cat");
  await game.panel("Settings");
  await game.close();
  await game.type("c\na");
  await game.shows("C A _");
  await expect(game.dialog).toHaveCount(0);
});

test("a duel waits in Today, and its reply can be seen and corrected", async ({ game, page }) => {
  await game.open(readFileSync("tests/fixtures/v3/duel-link.txt", "utf8").trim());
  await game.page.getByText(/^You \d/).waitFor();
  await game.type("hen");
  await game.press("Play on", "Duel");
  await game.field("Secret word").fill("olw");
  await game.press("Make the link");
  const mistyped = await game.field("Link").inputValue();
  await game.press("See or change your word");
  await expect(game.field("Secret word")).toHaveValue("olw");
  await game.field("Secret word").fill("owl");
  await game.press("Make the link");
  await expect(game.field("Link")).not.toHaveValue(mistyped);
  await game.close();
  await expect(today(page)).toHaveCount(2);
});
