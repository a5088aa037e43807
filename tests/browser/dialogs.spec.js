// Each rule set as a conversation, in both kinds of dialog, and hand-written links.
import { expect, test } from "./game.js";

/** Each step is what the dialog says, and the answer: text, null for Cancel, or none for an OK-only message. */
const CONVERSATIONS = {
  "Classic, won": ["#words=ox", [["Welcome to Hangman!", "o"], ["Yes!\nSecret Word: O _", "x"], ["CONGRATS! YOU WIN!"]], "You won"],
  "Classic, cancelled": ["#words=ox", [["Next guess:", "z"], ["Nope!", null], ["The word was: OX"]], "You gave up"],
  "Classic, cancelled at once": ["#words=ox", [["Next guess:", null], ["0 guesses"]], "0 guesses"],
  "Classic, with bad answers": [
    "#words=ox",
    [["Next guess:", ""], ...[" ", "ab", "1", "é", "ß", "🙂", "x".repeat(100_000)].map((bad) => ["Invalid guess", bad]), ["Guesses remaining: 5", null], ["0 guesses"]],
    "0 guesses",
  ],
  "Unlimited, won": ["#rules=unlimited&words=ox", [["How many games", "2"], ["2. _ _", "a"], ["closer to Z", "o"], ["2 characters", "x"], ["Congratulations! It took you 3 guesses"]], "You won"],
  "Unlimited, left at its opening": ["#rules=unlimited", [["How many games", null]], "5 lives left"],
  "Party, played twice": [
    "#rules=party&words=a",
    [["How many players today?", "2"], ["player 1's name", "Red"], ["player 2's name", ""], ["Red, what is your guess?", "z"], ["Player 2's turn", "a"], ["Player 2 WINS!!!!", "yes"], ["Red, what is", null], ["Game over. Play again soon."]],
    "victory for Player 2, with 1 point",
  ],
  "Party, left at a name": ["#rules=party", [["How many players today?", "abc"], ["player 1's name", null]], "5 lives left"],
};

for (const [name, [link, steps, result]] of Object.entries(CONVERSATIONS)) {
  test(`${name}, in the page's dialogs`, async ({ game }) => {
    await game.open(`${link}&view=dialogs`);
    for (const [says, answer] of steps) {
      await expect(game.dialog).toContainText(says);
      await expect(game.button("Cancel")).toHaveCount(answer === undefined ? 0 : 1);
      if (typeof answer === "string") await game.field("Your answer").fill(answer);
      await game.press(answer === null ? "Cancel" : "OK");
    }
    await expect(game.dialog).toHaveCount(0);
    await expect(game.status).toContainText(result);
  });

  test(`${name}, in the browser's dialogs`, async ({ game, page }) => {
    const shown = [];
    page.on("dialog", (dialog) => {
      const answer = steps[shown.push([dialog.type(), dialog.message()]) - 1]?.[1];
      return typeof answer === "string" ? dialog.accept(answer) : dialog.dismiss();
    });
    await game.open(`${link}&view=native`);
    await expect.poll(() => shown).toEqual(steps.map(([says, answer]) => [answer === undefined ? "alert" : "prompt", expect.stringContaining(says)]));
    await expect(game.status).toContainText(result);
  });
}

test("Escape returns to the open round, a reload resumes it, and the next game can be in any view", async ({ game, page }) => {
  await game.open("#words=ox&view=dialogs");
  await game.type("o\n");
  await game.close();
  await game.shows("O _");
  await game.reload();
  await expect(game.dialog).toContainText("Letters Guessed: O");
  await game.type("x\n");
  await expect(game.button("OK")).toBeFocused();
  await page.keyboard.press("Enter");
  await game.press("Board");
  await game.shows("_ _");
  await expect(game.dialog).toHaveCount(0);
});

for (const [how, prompt] of Object.entries({ "returns null": "return null", throws: "throw new Error('blocked')" })) {
  test(`a prompt that ${how} at once loses nothing`, async ({ game, page }) => {
    await page.addInitScript(`window.asked = 0; window.alert = () => {}; window.prompt = () => { asked++; ${prompt} }`);
    await game.open("#words=cat&view=native");
    await expect.poll(() => page.evaluate("asked")).toBe(1);
    await page.waitForTimeout(300);
    await game.key("C").click();
    await game.reload();
    await expect(game.notice).toContainText("blocked");
    await expect(game.button("Page dialogs")).toBeVisible();
    expect([await page.evaluate("asked"), await game.figures("Classic")]).toEqual([1, [0, 0, 0, 0]]);
  });
}

test("Party on the board asks for its players", async ({ game }) => {
  await game.open("#rules=party&words=cat");
  await game.type("1\nGreen\n");
  await expect(game.status).toContainText("Your turn, Green");
  await game.shows("_ _ _");
});

const BAD_LINKS = { "#lives=99": "“lives”", "#words=%E0%A4%A": "“words”", "#words=123": "no letters", "#s=1.AAAA": "Damaged link", "#s=7.AAAA": "newer version", [`#words=${"a".repeat(1e6)}`]: "64 KB" };

test("a bad link says why, beside a round that can be played", async ({ game }) => {
  await game.open("#words=cat");
  for (const [link, cause] of Object.entries(BAD_LINKS)) {
    await game.open(link);
    await expect(game.notice).toContainText(cause);
  }
  await game.type("c");
  await game.shows("C _ _");
});

test("a link keeps the round that was open, and neither Back nor reload restarts its own", async ({ game, page }) => {
  await game.open("#words=cat");
  await game.type("c");
  await game.open("#words=horse");
  await game.shows("_ _ _ _ _");
  await game.type("h");
  await expect(page).toHaveURL(game.url);
  await page.goBack();
  await game.reload();
  await game.shows("H _ _ _ _");
  await game.press("Continue", "Resume");
  await game.shows("C _ _");
  expect(await game.figures("Classic")).toEqual([0, 0, 0, 0]);
});

test("a link is not cleared in place of the one before it", async ({ game, page }) => {
  // The address changes while the first link's game is being written, and the page hears of it afterwards.
  await page.addInitScript(() => addEventListener("hangman-ready", () => history.pushState(null, "", "#words=horse")));
  await game.open("#words=cat");
  await game.records();
  await page.evaluate(() => dispatchEvent(new Event("hashchange")));
  await game.shows("_ _ _ _ _");
  await expect(page).toHaveURL(game.url);
});

test("a reload that began before its link was cleared does not start the game again", async ({ game, page }) => {
  await game.open("#words=cat");
  await game.type("c");
  await expect(page).toHaveURL(game.url);
  await page.evaluate(() => history.replaceState(history.state, "", "#words=cat"));
  await game.reload();
  await game.shows("C _ _");
});

test("a bad link's notice shows in the panel that is open", async ({ game }) => {
  await (await game.open()).panel("Help");
  await game.open("#lives=99");
  await expect(game.dialog.getByRole("alert")).toContainText("“lives”");
});

test("New game asks before it replaces a lone round, which is then a loss", async ({ game }) => {
  await game.open("#words=cat");
  await game.type("c");
  await game.start("Classic");
  await game.press("Cancel");
  await game.reload();
  await game.shows("C _ _");
  await game.start("Classic");
  await game.press("Start the new game");
  expect(await game.figures("Classic")).toEqual([1, 0, 0, 0]);
});
