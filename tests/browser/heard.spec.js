// What a screen reader needs of the page. scripts/screen-reader checks with Orca what it then says.
import { expect, test } from "./game.js";
import { heading, learnLink, playTo, step } from "./learner.js";
import { lessonLink } from "./lesson-link.js";

/** Runs in the page: a live region's visible parts that are boxes of their own, which Orca says a second time. */
const boxes = (region) => [...region.querySelectorAll("*")].filter((part) => getComputedStyle(part).display !== "inline" && !part.matches(".unseen")).map((part) => part.outerHTML);

/** Notes the tag of each element that takes the focus from now on, and gives the way to read them. */
async function followFocus(page) {
  const path = await page.evaluateHandle(() => {
    const tags = [];
    addEventListener("focusin", ({ target }) => tags.push(target.localName));
    return tags;
  });
  return () => path.jsonValue();
}

/** Checks that an action gives a live region new text, in a new element. */
async function saysAgain(region, action) {
  const [text, content] = [await region.textContent(), await region.evaluateHandle((shown) => shown.firstElementChild)];
  await action();
  await expect.poll(() => region.textContent()).not.toBe(text);
  expect(await content.evaluate((old) => old.isConnected)).toBe(false);
}

test("a move is one run of text, with its spaces", async ({ game }) => {
  await game.open("#words=cat");
  await game.type("t");
  await expect(game.status).toContainText("1 found");
  expect(await game.status.evaluate(boxes)).toEqual([]);
  expect(await game.status.locator(".unseen").evaluate((heard) => heard.innerText)).toBe("blank, blank, T. ");
});

test("the first Tab skips to the field, leaves the address alone, and is there before the game", async ({ game, page, context }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route("**/*_bg.wasm", (route) => held.then(() => route.continue()));
  await page.goto(game.url, { waitUntil: "domcontentloaded" });
  const link = page.getByRole("link", { name: "Skip to content" });
  await link.waitFor();
  await page.keyboard.press("Tab");
  release();
  await game.boards.waitFor();
  await expect(link).toBeFocused();
  await expect(link).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Enter");
  await expect(game.field("Guess a letter")).toBeFocused();
  expect(page.url()).toBe(game.url);
});

test("the keys are a toolbar, which keeps the focus while letters are typed", async ({ game, page }) => {
  await game.open("#words=beak");
  await page.getByRole("toolbar", { name: "Letters" }).getByRole("button").first().focus();
  await game.type("ae\n");
  await expect(game.status).toContainText("E, 1 found");
  await expect(game.key("A")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.status).toContainText("already");
});

test("a field that replaces a button is entered by its heading from a keyboard, and at once by a pointer", async ({ game, page }) => {
  await page.goto(`${game.url}lists.html`);
  await game.button("Add a list").focus();
  const [path, field] = [await followFocus(page), page.getByLabel("Type or paste")];
  await page.keyboard.press("Enter");
  await expect(field).toBeFocused();
  expect(await path()).toEqual(["h2", "textarea"]);
  await game.press("Back to the lists", "Add a list");
  await expect(field).toBeFocused();
  expect((await path()).slice(-2)).toEqual(["button", "textarea"]);
});

test("a key that is pressed at the heading goes into the field", async ({ game, page }) => {
  await page.goto(`${game.url}lists.html`);
  await game.button("Add a list").focus();
  // Yew needs its timers, so only the long one is held.
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (action, delay) => (delay === 500 ? 0 : setTimeout(action, delay));
  });
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Add a list" })).toBeFocused();
  await game.type("owl");
  await expect(page.getByLabel("Type or paste")).toHaveValue("owl");
});

test("on a slow device the focus is on Next word as soon as the result is drawn", async ({ game, page }) => {
  await game.open("#words=a");
  await game.field("Guess a letter").focus();
  const focused = await page.evaluateHandle(() => {
    // Yew yields before it moves the focus if drawing seems to have taken long.
    let now = Date.now();
    Date.now = () => (now += 20);
    const ids = [];
    new MutationObserver(() => document.querySelector("#next") && ids.push(document.activeElement.id)).observe(document, { childList: true, subtree: true });
    return ids;
  });
  await game.type("a");
  await expect(game.button("Next word")).toBeFocused();
  expect((await focused.jsonValue())[0]).toBe("next");
});

test("a modal that opens at a button is entered by its heading, in a later frame", async ({ game, page }) => {
  await game.open(learnLink());
  await playTo(game);
  await game.button("Hand in").focus();
  await page.evaluate(() => {
    window.stops = {};
    addEventListener("focusin", ({ target }) => (window.stops[target.id] = performance.now()));
  });
  await page.keyboard.press("Enter");
  await expect(game.button("Send as a link")).toBeFocused();
  expect(await page.evaluate(() => window.stops.first - window.stops["sheet-title"])).toBeGreaterThan(100);
});

test("Solve's warning is said again", async ({ game, page }) => {
  await game.open("#words=cat");
  await game.solve("cats");
  const warning = game.dialog.locator("[aria-live]");
  await expect(warning).not.toBeEmpty();
  await saysAgain(warning, () => page.keyboard.press("Enter"));
});

test("Learn names spaces and gaps, and returns to the field in which letters were typed", async ({ game, page }) => {
  await game.open(learnLink());
  await step(game);
  await expect(game.status).toContainText("le chat. l, e, space, c, h, a, t.");
  await playTo(game, "What goes with it?");
  await expect(game.button("Il fait chaud en (blank).")).toBeVisible();
  await playTo(game, "Find the word");
  await game.field("Guess a letter").focus();
  await saysAgain(game.status, () => game.type("z"));
  expect(await game.status.evaluate(boxes)).toEqual([]);
  await step(game);
  await expect(game.button("Next")).toBeFocused();
  await page.keyboard.press("Space");
  await expect(heading(game)).toHaveText("Find the word");
  await expect(game.field("Guess a letter")).toBeFocused();
});

test("a Test spells out its mistakes, answers every try, and says nothing twice as a panel closes", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await game.open(lessonLink("recall=on"));
  await game.answer("l'été", "lechat", "le loup");
  const mistake = page.getByRole("group", { name: "You wrote: l, e, c, h, a, t. It is: le chat. l, e, space, c, h, a, t" });
  await mistake.getByRole("textbox").fill("le");
  await page.keyboard.press("Enter");
  const verdict = page.locator(".corrections [aria-live]");
  await expect(verdict).toContainText("Not yet");
  await saysAgain(verdict, () => page.keyboard.press("Enter"));

  await game.press("Hand in", "Send as a link");
  await expect(game.notice).toContainText("Copied");
  await game.close();
  await expect(game.notice).toHaveCount(0);
  await game.press("Next pupil");
  await expect(game.who).toBeFocused();
});
