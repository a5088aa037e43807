// What a first visit and a homework link download, and what works with no more than that.
import { brotliDecompressSync, gzipSync } from "node:zlib";

import { expect, test } from "./game.js";
import { learnLink } from "./learner.js";
import { lessonLink } from "./lesson-link.js";

/** Notes the path and the gzipped size of each file that the site serves. */
function served(site) {
  const sizes = new Map();
  site.quirk = (path, { body }) => void sizes.set(path, (sizes.get(path) ?? 0) + gzipSync(body).length);
  return { paths: () => [...sizes.keys()], bytes: () => [...sizes.values()].reduce((sum, size) => sum + size) };
}

for (const [name, link, budget] of [["a plain visit", "", 300_000], ["a homework link", lessonLink(), 330_000], ["a link to Learn", learnLink(), 330_000]]) {
  test(`${name} is served at most ${budget / 1000} KB before its first guess`, async ({ game, page, site }) => {
    const { bytes } = served(site);
    // The offline copy is begun by a timer, which typing a name can outlast. No guess waits for it.
    await page.route("**/service-worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
    await game.open(link);
    await page.waitForLoadState("networkidle");
    expect(bytes()).toBeLessThanOrEqual(budget);
  });
}

test("the rest of homework is fetched at the first guess", async ({ game, site }) => {
  const { paths } = served(site);
  await game.open(lessonLink());
  await game.type("z");
  await expect.poll(paths).toContainEqual(expect.stringContaining("pupil-rest"));
});

test("homework has no menus but language, sound and help, and never fetches the game's module", async ({ game, page, site }) => {
  const { paths } = served(site);
  await game.open(`index.html${lessonLink()}`);
  await expect(page.getByRole("navigation").getByRole("button")).toHaveText(["Ana", "Sound", "Help"]);
  await expect(page.getByRole("navigation").getByRole("combobox")).toHaveCount(1);
  await game.type("let");
  await game.press("Next word");
  await game.type("c");
  await game.reload();
  await game.shows("_ _   C _ _ _");
  await game.panel("Hand in");
  expect(paths().filter((path) => /^hangman-|game-rest/.test(path))).toEqual([]);
});

test("homework that is opened over a game goes to the pupil's page, and the game is kept", async ({ game, page }) => {
  await game.open("#words=cat");
  await game.type("c");
  await page.goto(game.url + lessonLink());
  await expect(page).toHaveURL(/pupil\.html/);
  await game.playAs("Ana");
  await game.shows("_ ’ _ _ _");
  await game.press("Help");
  await game.dialog.getByRole("link").click();
  await game.shows("C _ _");
});

test("a damaged homework link is named so, beside a game that can be played", async ({ game }) => {
  await game.open(lessonLink().slice(0, -9));
  await expect(game.notice).toContainText("Damaged link");
  await expect(game.button("New game")).toBeVisible();
});

test("a round is played to its end, and the next begun, while the late part hangs", async ({ game, context }) => {
  await context.route("**/*-rest.wasm", () => {});
  await game.open();
  await game.type(await game.secret());
  await expect(game.status).toContainText("You won");
  await game.press("Next word");
  await expect(game.boards).toHaveAttribute("data-mask", /^_ _/);
});

test("the wait for the late part can be cancelled, and tried again", async ({ game, context }) => {
  let hangs = true;
  await context.route("**/game-rest.wasm", (route) => hangs || route.continue());
  await game.open();
  await game.press("Settings", "Cancel");
  await game.type(await game.secret());
  await expect(game.status).toContainText("You won");
  await game.press("Settings");
  await game.button("Try again").waitFor();
  hangs = false;
  await game.press("Try again");
  await expect(game.dialog).toContainText("Export a backup");
});

test("a list that a pupil keeps is one press away", async ({ game }) => {
  await game.open(lessonLink());
  await game.type("let");
  await game.press("Next word", "Skip", "Reveal", "Keep this list", "Word lists");
  await expect(game.card("Les mots")).toContainText("3 words");
});

test("a panel is worded in a language that was chosen while the late part was on its way", async ({ game, page, context }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route("**/game-rest.wasm", (route) => held.then(() => route.continue()));
  await game.open();
  await game.type("e");
  await page.locator("#interface").selectOption("de");
  release();
  await game.press("Einstellungen");
  await expect(game.dialog).toContainText("Sicherung");
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("homework is handed in offline, and the game is kept only once it has been opened", async ({ game, page, site, excuse }) => {
    excuse("^Failed to load resource", "fetching the script");
    const { paths } = served(site);
    await game.open(lessonLink());
    await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
    expect(paths().filter((path) => /^hangman-|lists_bg|scanner/.test(path))).toEqual([]);
    site.down = true;
    await game.open(`index.html${lessonLink()}`);
    await game.type("let");
    await game.panel("Hand in");

    site.down = false;
    await game.open();
    await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
    site.down = true;
    await game.reload();
    await game.panel("New game");
    await expect(game.button("Start")).toBeVisible();
  });
});

test("each page and module has a .br file with the same contents", ({ site }) => {
  const paths = [...site.files.keys()].filter((path) => /\.(html|wasm)$/.test(path));
  expect(paths.length).toBeGreaterThan(9);
  for (const path of paths) expect(brotliDecompressSync(site.files.get(`${path}.br`)).equals(site.files.get(path)), path).toBe(true);
});
