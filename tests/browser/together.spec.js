// Games side by side, tabs that agree, and undo.
import { expect, test } from "./game.js";

const scores = (game) => game.page.getByRole("region", { name: /Players|standings/ }).getByRole("listitem");

test("a Party's scores outlast a tap in another tab, and a reload", async ({ game, context, watch }) => {
  await game.open();
  const other = await watch(await context.newPage()).open();
  await game.open("#rules=party&words=a&players=Owls");
  await game.type("a\na\na\n");
  await other.key("Q").click();
  await game.reload();
  await expect(scores(game)).toHaveText([/Owls.*3/]);
  await other.reload();
  await expect(other.status).toContainText("1 guess so far");
});

test("two tabs on one game show each other's moves, settings and lists", async ({ game, context, watch }) => {
  await game.open("#words=cat&picture=snowman");
  const other = await watch(await context.newPage()).open();
  await game.type("c");
  await other.shows("C _ _");
  await Promise.all([game.type("a"), other.type("t")]);
  for (const tab of [game, other]) await expect(tab.status).toContainText("CAT in 3 guesses");
  expect(await game.figures("Classic")).toEqual([1, 1, 1, 1]);

  await game.panel("Settings");
  await game.choose({ Picture: "Balloons" });
  await expect(other.page.getByRole("img", { name: "Balloons" })).toBeVisible();
  await game.close();
  await other.lists();
  await game.addList("Pets", "hamster");
  await expect(other.card("Pets")).toBeVisible();
});

test("Continue says what each game is and how far it got, and a removal can be undone", async ({ game }) => {
  await (await game.open()).addList("Pets", "cat\ndog\nhen");
  await game.toGame("Play", "Start");
  await game.press("Skip");
  await game.open("#rules=party&words=a&players=Owls,Foxes");
  await game.type("a");
  await game.start("Classic");
  await game.panel("Continue");
  await expect(game.dialog.getByRole("group")).toHaveText([/Party.*Scores: Owls 1, Foxes 0/, /Pets.*Word 2 of 3/]);
  await game.card("Party").getByRole("button", { name: "Remove" }).click();
  await expect(game.dialog.getByRole("group")).toHaveCount(1);
  await game.press("Undo");
  await game.card("Party").getByRole("button", { name: "Resume" }).click();
  await expect(scores(game)).toHaveText([/Owls.*1/, /Foxes.*0/]);
});

test("Undo goes back through End game, Next word and a point, and keeps the focus", async ({ game }) => {
  await game.open("#rules=party&words=ox&players=Owls,Foxes");
  await game.type("zox\n");
  await game.press("End game");
  await game.reload();
  const place = await game.button("Undo").boundingBox();
  await game.button("Undo").dblclick();
  await game.shows("O X");
  expect(await game.button("Undo").boundingBox()).toEqual(place);
  await game.page.keyboard.press("Enter");
  await expect(scores(game)).toHaveText([/Owls.*0/, /Foxes.*to play.*0/]);
  await expect(game.status).toContainText("Taken back. O, blank.");
});

test("nothing final appears under the finger", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await (await game.open()).addList("Pets", "cat\ndog\nhen");
  await game.press("Play");
  await page.getByRole("radio", { name: "Party" }).check();
  await game.toGame("Start");
  const { x, y, width, height } = await game.button("Reveal").boundingBox();
  await game.press("Reveal");
  const end = await game.button("End game").boundingBox();
  expect(end.y + end.height).toBeLessThan(y - 100);

  // In the same task as the press that brings it back, so that a slow machine cannot outlast the guard.
  const under = await game.button("Next word").evaluate(async (next, [left, top]) => {
    next.click();
    while (!document.querySelector(".final")) await new Promise((resume) => setTimeout(resume));
    return document.elementFromPoint(left, top).tagName;
  }, [x + width / 2, y + height / 2]);
  expect(under).not.toBe("BUTTON");
  await game.press("Reveal");
  await expect(page.getByRole("heading", { name: "Revealed." })).toBeVisible();
});

test("a Party's review names who guessed, and Evil says why it has one board", async ({ game, page }) => {
  await game.open("#rules=party&words=ox&players=Owls,Foxes");
  await game.type("zox");
  await game.press("Review");
  await expect(game.dialog.getByRole("listitem")).toHaveText([/Owls: Z/, /Foxes: O/, /Foxes: X/]);
  await game.close();
  await game.panel("New game");
  await page.getByRole("radio", { name: "Unlimited" }).check();
  await page.getByText("More options").click();
  await page.getByLabel("Evil").check();
  await expect(game.dialog).toContainText("played on one board");
});
