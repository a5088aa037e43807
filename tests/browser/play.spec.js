// The three games on the board, and every way of making a guess.
import { readFileSync } from "node:fs";

import { expect, test } from "./game.js";

test("a first visit is a Classic round whose word is not in the page", async ({ game, page }) => {
  await game.open();
  await expect(game.status).toContainText("5 lives left");
  await expect(game.dialog).toHaveCount(0);
  expect((await page.locator("#app").innerHTML()).toLowerCase()).not.toContain((await game.secret()).toLowerCase());
});

test("Classic is won by click and key, and Enter starts the next word", async ({ game, page }) => {
  await game.open("#words=test");
  await game.key("T").click();
  await expect(game.status).toHaveText("T, 2 found. T, blank, blank, T. 5 lives left.");
  await expect(game.key("T")).toHaveAccessibleName("T, in the word");
  await game.type("xEs");
  await expect(page.getByRole("heading", { name: "You won!" })).toBeVisible();
  await expect(game.button("Next word")).toBeFocused();
  await page.keyboard.press("Enter");
  await game.shows("_ _ _ _");
});

test("Classic is lost once, whatever is typed after", async ({ game }) => {
  await game.open("#words=cat&lives=2");
  await game.key("Z").dblclick();
  await game.type("yxcat");
  await expect(game.status).toContainText("The word was CAT");
  expect(await game.figures("Classic")).toEqual([1, 0, 0, 0]);
});

test("Unlimited gives each board its hint, and Solve completes one", async ({ game }) => {
  await game.open("#rules=unlimited&words=cat,zoo&boards=2");
  await game.type("b");
  await expect(game.boards.filter({ hasText: "both sides" })).toHaveCount(1);
  await expect(game.boards.filter({ hasText: "closer to Z" })).toHaveCount(1);
  await game.solve("horse");
  await expect(game.dialog).toContainText("wrong number of letters");
  await game.field("Whole word").fill("Zoo!");
  await game.press("Guess");
  await game.type("cat");
  await expect(game.status).toContainText("All solved in 5 guesses");
});

test("Party passes the turn, scores, and ends with standings", async ({ game, page }) => {
  await game.open("#rules=party&words=ox&players=Red,Blue");
  await game.type("a");
  await expect(page.getByRole("listitem").and(page.locator("[aria-current]"))).toContainText("Blue");
  await game.type("ox");
  await game.press("Next word");
  await expect(game.status).toContainText("Your turn, Red");
  await game.press("End game");
  await expect(page.getByRole("region", { name: "Final standings" }).getByRole("listitem")).toHaveText(["1Blue1", "2Red0"]);
});

test("New game remembers its choices, and a link leaves them alone", async ({ game }) => {
  await game.open();
  await game.start("Classic", { Words: "Spanish", Category: "Animales", Level: "Easy", Lives: "9" });
  await expect(game.boards).toContainText("Animales");
  await expect(game.key("Ñ")).toHaveAttribute("lang", "es");
  await game.press("Clue");
  await game.solve(await game.secret());
  await expect(game.status).toContainText("Clue used");
  await game.open("#rules=unlimited");
  await game.panel("New game");
  await expect(game.field("Lives").locator(":checked")).toHaveText("9");
  await expect(game.field("Category").locator(":checked")).toHaveText("Animales");
});

test("too many players are refused, and the names are kept", async ({ game, page }) => {
  await game.open();
  await game.panel("New game");
  await page.getByRole("radio", { name: "Party" }).check();
  await page.getByLabel("Players, one per line").fill("Team\n".repeat(41));
  await game.press("Start");
  await expect(game.notice).toContainText("limit of 40 players");
  await expect(page.getByLabel("Players, one per line")).toHaveValue("Team\n".repeat(41));
  await expect(game.status).toContainText("5 lives left");
});

/** Sends key events within one task, and says which were prevented. */
function keys(page, events) {
  return page.evaluate((all) => all.map((init) => !document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...init }))), events);
}

test("shortcuts, modifiers, repeats and composition are no guess", async ({ game, page }) => {
  await game.open("#words=cat");
  const events = [
    { key: "R", ctrlKey: true, shiftKey: true }, { key: "l", metaKey: true }, { key: "d", altKey: true }, { key: "Shift" },
    { key: "CapsLock" }, { key: "Tab" }, { key: "F5" }, { key: "Dead" }, { key: "z", repeat: true }, { key: "z", isComposing: true },
  ];
  expect(await keys(page, events)).not.toContain(true);
  await page.evaluate(() => document.body.dispatchEvent(new Event("keydown", { bubbles: true })));
  await expect(game.status).toContainText("3 letters");
});

test("26 keys within one task are played in order until the round ends", async ({ game, page }) => {
  await game.open("#words=bed");
  await keys(page, [..."abcdefghijklmnopqrstuvwxyz"].map((key) => ({ key })));
  await expect(game.status).toContainText("BED in 5 guesses");
});

test("dead keys, AltGr and other layouts guess the character typed", async ({ game, page }) => {
  await game.open("#words=óąa&lang=pl");
  await keys(page, [{ key: "Dead" }, { key: "ó" }, { key: "ą", ctrlKey: true, altKey: true }, { key: "a", code: "KeyQ" }]);
  await expect(game.status).toContainText("ÓĄA in 3 guesses");
});

test("the text field takes one guess from Android and from a dead key", async ({ game, page, context }) => {
  await game.open("#words=éte&lang=fr&lives=1");
  await expect(game.field("Guess a letter")).not.toBeFocused();
  await game.field("Guess a letter").focus();
  const input = await context.newCDPSession(page);
  await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Unidentified", windowsVirtualKeyCode: 229 });
  await input.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await expect(game.status).toContainText("3 letters");
  await input.send("Input.insertText", { text: "é" });
  await expect(game.status).toContainText("E, 2 found");
  await input.send("Input.imeSetComposition", { text: "t", selectionStart: 1, selectionEnd: 1 });
  await expect(game.status).toContainText("in 2 guesses");
  await game.press("Next word");
  await expect(game.field("Guess a letter")).toBeFocused();
});

test("letter shortcuts can be switched off, leaving the field", async ({ game, page }) => {
  await game.open("#words=cat");
  await game.panel("Settings");
  await page.getByLabel("Letter shortcuts").uncheck();
  await game.close();
  await game.type("c");
  await game.field("Guess a letter").pressSequentially("a");
  await game.shows("_ A _");
});

test("the same warning twice is announced twice", async ({ game }) => {
  await game.open("#words=cat");
  await game.type("cc");
  await expect(game.status).toContainText("already");
  const first = await game.status.textContent();
  await game.type("c");
  await expect.poll(() => game.status.textContent()).not.toBe(first);
  await expect(game.status).toHaveText(first.trim());
  await game.press("Repeat the state of the game");
  await expect(game.status).toContainText("C, blank, blank. No misses. 5 lives left.");
});

test("markup in words and names stays text", async ({ game, page }) => {
  const name = `<b>x</b>"%s{}`;
  await game.open(`#rules=party&words=${encodeURIComponent("<i>y</i>")}&players=${encodeURIComponent(name)}`);
  await game.shows("< _ > _ < / _ >");
  await expect(page.getByRole("region", { name: "Players" })).toContainText(name);
});

test("every language folds and cases in the browser as in the engine", async ({ game, page }) => {
  for (const row of readFileSync("tests/fixtures/letters.txt", "utf8").trim().split("\n").slice(1)) {
    const [lang, word, typed, mask, misses] = row.split(" | ");
    // A key press is one character. alphabets.spec.js types every row into the field.
    if (typed.split(" ").some((key) => key.length > 1)) continue;
    await game.open(`#lang=${lang}&words=${encodeURIComponent(word.normalize("NFD"))}`);
    await expect(page).toHaveURL(game.url);
    // Presentation forms, vowel marks, joiners and a letter typed in two parts are not kept as they were written.
    if (word === word.normalize("NFKC") && !/[\p{Cf}\p{Mn}]|เเ/u.test(word)) expect(await game.secret()).toBe(word);
    await keys(page, typed.split(" ").map((key) => ({ key })));
    await game.shows(mask);
    await expect(page.getByRole("img", { name: mask.includes("_") ? `Balloons: ${misses} of 5` : "happy ending" })).toBeAttached();
    await expect(page.getByText(`${5 - misses} lives`, { exact: true })).toBeVisible();
    await expect(game.boards.locator(`[lang|=${lang}]`).first()).toBeAttached();
  }
});

test("the word is said in its language, where there is a voice", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.SpeechSynthesisUtterance = function (text) { this.text = text; };
    speechSynthesis.getVoices = () => [{ lang: "es-ES", localService: true }];
    speechSynthesis.speak = ({ text, lang }) => (window.said = [text, lang]);
  });
  await game.open("#words=a");
  await game.type("a");
  await expect(game.button("Next word")).toBeVisible();
  await expect(game.button("Say it")).toHaveCount(0);
  await game.open("#words=año&lang=es");
  await game.solve("año");
  await game.press("Say it");
  await expect.poll(() => page.evaluate(() => window.said)).toEqual(["año", "es-ES"]);
});

test("the second half of a double click does not land on what takes a button's place", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await (await game.open()).addList("Pets", "cat - purrs\ndog - barks\nhen - clucks");
  await game.press("Play");
  await game.button("Start").dblclick();
  await game.button("Skip").dblclick();
  await expect(page.getByText("2 of 3")).toBeVisible();
  await game.press("Reveal");
  await game.button("Next word").dblclick();
  await expect(page.getByText("3 of 3")).toBeVisible();
  expect((await game.record()).deeds).toEqual([]);
  await expect(game.dialog).toHaveCount(0);
});

test("a game that is started from a panel takes the focus", async ({ game, page }) => {
  await (await game.open()).start("Unlimited");
  await expect(page.getByRole("region", { name: "Words" })).toBeFocused();
});
