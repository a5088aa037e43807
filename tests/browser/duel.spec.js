// A duel between two profiles, and the card that ends each round.
import { expect, test } from "./game.js";

/** Answers the word just played with another, and gives the link. */
async function reply(game, name, word) {
  await game.press("Reply with a word");
  await game.field("Secret word").fill(word);
  await game.field("Your name").fill(name);
  await game.press("Make the link");
  await expect(game.button("Send as a link")).toBeFocused();
  expect(await game.page.locator("#app").innerHTML()).not.toMatch(new RegExp(word, "i"));
  return game.field("Link").inputValue();
}

/** Opens a link, and plays its word, which the page must not hold until then. */
async function play(game, link, word, guesses) {
  await game.page.goto(link);
  await game.shows([...word].fill("_").join(" "));
  expect(await game.page.locator("#app").innerHTML()).not.toMatch(new RegExp(word, "i"));
  await game.type(guesses);
}

/** The points and each word's guesses, as the open duel shows them. */
async function shown({ dialog }) {
  const trails = await dialog.getByRole("list", { name: "Guesses in order" }).all();
  return {
    score: await dialog.getByRole("definition").allTextContents(),
    guesses: await Promise.all(trails.map(async (trail) => (await trail.locator("[lang]").allTextContents()).join(""))),
  };
}

test("a duel of three words has one score on both sides, which no old link changes", async ({ game: ana, stranger: ben }) => {
  await ana.open();
  await ana.press("New game", "Challenge a friend");
  await ana.field("Secret word").fill("otter");
  await ana.press("Send as a link");
  const first = await ana.field("Link").inputValue();

  await play(ben, first, "otter", "zoter");
  const second = await reply(ben, "Ben", "walrus");
  await play(ana, second, "walrus", "azqxjv");
  const third = await reply(ana, "Ana", "puffin");
  await play(ben, third, "puffin", "epufin");
  await expect(ben.main).toContainText("You 2 – 0 Ana");
  await ana.page.goto(await reply(ben, "Ben", "gannet"));
  await expect(ana.main).toContainText("You 0 – 2 Ben");

  await ana.page.goto(second);
  await expect(ana.notice).toContainText("already played");
  const guesses = ["EPUFIN", "AZQXJV", "ZOTER"];
  expect([await shown(ana), await shown(ben)]).toEqual([{ score: ["0", "2"], guesses }, { score: ["2", "0"], guesses }]);

  await ana.open("#words=cat");
  await ana.reload();
  await ana.panel("Continue");
  await ana.card("Duel with Ben").getByRole("button", { name: "Resume" }).click();
  await ana.shows("_ _ _ _ _ _");
});

test("the keys give way to a card with the word, its clue, the trail and the streak", async ({ game, page }) => {
  await page.clock.setFixedTime("2026-12-26T12:00");
  await game.open("#daily=fr");
  await game.shows("_ _ _ _ _ _ _");
  await game.type("zdevoirs");
  const card = page.getByRole("region", { name: "Result" });
  await expect(card).toContainText(/You won!\s*devoirs.+1 day streak/);
  await expect(card.locator(".clue")).toHaveAttribute("lang", "fr");
  await expect(card.getByRole("list", { name: "Guesses in order" }).getByRole("listitem").first()).toHaveText("Zmissed");
  await expect(game.key("A")).toHaveCount(0);
  await expect(game.button("Play on")).toBeFocused();
  await game.shows("D E V O I R S");
});

test("a picture is glad of a hit and fears the last life", async ({ game, page }) => {
  await game.open("#words=cat&lives=2");
  const showing = () => Promise.all([".glad", ".sweat"].map((part) => page.getByRole("img", { name: /^Balloons/ }).locator(part).isVisible()));
  for (const [letter, parts] of [["", [false, false]], ["c", [true, false]], ["z", [false, true]]]) {
    await game.type(letter);
    await expect.poll(showing).toEqual(parts);
  }
});

test("a small phone has its tools on one row, and four boards in view", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("#rules=unlimited&boards=4&words=strawberry,lighthouse,volleyball,chimpanzee");
  await game.type("aeqxjzk");
  expect(await page.locator(".boards").evaluate((boards) => boards.scrollHeight - boards.clientHeight)).toBe(0);
  await game.addList("Pets", "cat - purrs\ndog - barks");
  await game.press("Play");
  await page.getByText("More options").click();
  await game.field("Coach").check();
  await game.toGame("Start");
  const tops = await page.locator(".tools > *").evaluateAll((tools) => tools.map((tool) => tool.offsetTop));
  expect([tops.length > 5, new Set(tops).size]).toEqual([true, 1]);
});
