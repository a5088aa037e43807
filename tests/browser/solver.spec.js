// What the solver is behind: opponents, evil, the coach, the review, and being stumped.
import { expect, test } from "./game.js";

test("a computer takes its turn in Party, and people must wait for it", async ({ game, page }) => {
  await game.open();
  await game.panel("New game");
  await page.getByRole("radio", { name: "Party" }).check();
  await page.getByLabel("Players, one per line").fill("Owls");
  await page.getByLabel("Computer (hard)").check();
  await game.press("Start");
  await expect(game.status).toContainText("Your turn, Owls");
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
  await expect(game.dialog.getByRole("listitem").first()).toContainText(/Long shot.*Z had a chance of \d%, and missed/);
});

for (const accents of ["strict", "loose"]) {
  test(`the coach follows a Spanish word whose accents are ${accents}`, async ({ game }) => {
    await game.open(`#lang=es&words=pequeño&accents=${accents}`);
    await game.type("pequ");
    await game.press("Coach");
    await expect(game.status).toContainText(/Try .*(words that fit|one word I know)/);
  });
}

for (const [code, word] of [["pl", "żółw"], ["he", "שלום"], ["ko", "사과"], ["ja", "さくら"], ["sr-Latn", "šuma"]]) {
  test(`the coach and the review speak ${code}, from that language's file alone`, async ({ game, page }) => {
    const files = [];
    page.on("request", (request) => files.push(...(request.url().match(/dictionary\/.*/) ?? [])));
    await game.open(`#lang=${code}&words=${word}`);
    await game.press("Coach");
    await expect(game.status).toContainText("words that fit");
    await game.key((await game.status.textContent()).match(/Try (.)/)[1]).click();
    await game.solve(word);
    await game.press("Review");
    await expect(game.dialog.getByRole("listitem")).toHaveCount(2);
    await expect(game.dialog.getByRole("listitem").first()).toContainText("The coach agrees");
    expect([...new Set(files)]).toEqual([`dictionary/${code}.bin`]);
  });
}

for (const code of ["es", "uk", "ko"]) {
  test(`an evil word in ${code} is drawn from its pack, also after a reload`, async ({ game }) => {
    const keys = game.page.getByRole("group", { name: "Letters" }).getByRole("button");
    await game.open(`#lang=${code}&evil=on`);
    await expect(keys.last()).toHaveAttribute("lang", code);
    await keys.last().click();
    await expect(keys.last()).toHaveAttribute("aria-disabled", "true");
    await expect(game.boards.getByRole("img")).toHaveCount(1);
    await game.reload();
    await keys.first().click();
    await expect(keys.first()).toHaveAttribute("aria-disabled", "true");
  });
}

test("the computer can be stumped in Greek", async ({ game }) => {
  await (await game.open()).panel("New game");
  await game.press("Stump the computer");
  await game.field("Secret word").fill("θάλασσα");
  await game.field("Language").selectOption({ label: await game.page.getByRole("option", { name: /Greek|Ελληνικά/ }).textContent() });
  await game.press("Start");
  await expect(game.status).toContainText(/The computer got it|You stumped the computer/, { timeout: 40_000 });
  await expect(game.page.getByRole("list", { name: "Guesses in order" })).toContainText("Αfound");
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
