// What the solver is behind: opponents, evil, the coach, the review, and being stumped.
import { expect, test } from "./game.js";

test("a computer takes its turn in Party, and people must wait for it", async ({ game, page }) => {
  await game.open();
  await game.panel("New game");
  await page.getByRole("radio", { name: "Party" }).check();
  await page.getByLabel("Players, one per line").fill("Owls");
  await page.getByLabel("Computer (hard)").check();
  await game.press("Start");
  await expect(game.status).toContainText("Owls’s turn");
  const secret = (await game.secret()).toLowerCase();
  await game.type([..."qzxjvkw"].filter((letter) => !secret.includes(letter)).slice(0, 2).join(""));
  await expect(game.status).toContainText("computer’s turn");
  await expect(game.status).toContainText(/Computer \(hard\): [A-Z], /);
});

test("an evil word from the dictionary dodges, survives a reload, and tells its story", async ({ game }) => {
  await game.open("#evil=on&lives=3");
  await expect(game.button("Clue")).toHaveCount(0);
  await game.type("z");
  await expect(game.status).toContainText("Z, not in the word");
  await game.reload();
  await game.type("qx");
  await game.press("How it dodged");
  await expect(game.dialog).toContainText(/began with \d{4} words to choose from, and dodged 3 times/);
});

test("the coach gives a letter and a reason, and the result says so", async ({ game }) => {
  await game.open("#words=planet");
  await game.press("Coach");
  await expect(game.status).toContainText(/Try (.)\. \1 is in \d+% of the \d{4} words that fit/);
  await game.type("zplanet");
  await expect(game.status).toContainText("Coach’s help used");
  await game.press("Review");
  await expect(game.dialog.getByRole("listitem")).toHaveCount(7);
  await expect(game.dialog.getByRole("listitem").first()).toContainText(/Long shot.*Z had a \d% chance, and missed/);
});

test("the solver is offered in Spanish, and not in Polish", async ({ game }) => {
  await game.open("#lang=es");
  await game.press("Coach");
  await expect(game.status).toContainText("Try ");
  await game.open("#words=żółw");
  await expect(game.key("Ż")).toBeVisible();
  await expect(game.button("Coach")).toHaveCount(0);
});

for (const [word, ending] of [["teeter", "The computer got it"], ["qzqx", "You stumped the computer"]]) {
  test(`the computer plays ${word} honestly`, async ({ game }) => {
    await (await game.open()).panel("New game");
    await game.press("Stump the computer");
    await game.field("Secret word").fill(word);
    await game.press("Start");
    await expect(game.status).toContainText(ending, { timeout: 40_000 });
  });
}
