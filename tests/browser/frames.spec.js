// The game inside another site's page, with and without each thing that a sandbox can withhold.
import { Game, expect, test } from "./game.js";

const STRICT = "allow-scripts allow-same-origin";

/** Shows some HTML as a page of another site, and returns the game in its frame. */
async function embed(page, site, html) {
  site.files.set("course.html", Buffer.from(`<!doctype html><link rel="icon" href="icons/icon.svg">${html}`));
  await page.goto(`${site.url.replace("127.0.0.1", "localhost")}course.html`);
  const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
  return new Game(Object.assign(frame, { keyboard: page.keyboard }), site.url);
}

const sandboxed = (page, site, sandbox, link) => embed(page, site, `<iframe sandbox="${sandbox}" src="${site.url}${link}" width="900" height="680"></iframe>`);

/** What the link in the open sheet would save. The page's policy lets no script of ours fetch it. */
async function offered(game) {
  await expect(game.dialog).toContainText("Save link as");
  return game.page.evaluate((url) => window.blobs.get(url).text(), await game.dialog.getByRole("link").getAttribute("href"));
}

test.beforeEach(async ({ game, excuse }) => {
  excuse("sandbox", "permissions policy");
  await game.page.addInitScript(() => {
    const [blobs, { createObjectURL, revokeObjectURL }] = [(window.blobs = new Map()), URL];
    URL.createObjectURL = (blob) => [...blobs.set(createObjectURL(blob), blob).keys()].pop();
    URL.revokeObjectURL = (url) => (blobs.delete(url), revokeObjectURL(url));
  });
});

test("the embed code plays its lesson in another site's page, with full screen", async ({ game, page, site }) => {
  await (await game.open()).addList("Pets", "cat");
  await game.press("Share");
  await game.preset("Practice");
  await page.getByText("Embed code", { exact: true }).click();
  const framed = await embed(page, site, await game.field("Embed code").inputValue());
  await framed.playAs("Ana");
  await framed.key("C").click();
  await framed.shows("C _ _");
  expect(await framed.page.evaluate(() => document.fullscreenEnabled)).toBe(true);
});

test("without forms, Enter and submit buttons still work, once each", async ({ page, site }) => {
  const game = await sandboxed(page, site, STRICT, "#words=cat");
  await game.solve("cow");
  await expect(game.main).toContainText("4 lives left");
  await game.press("Solve");
  await game.field("Whole word").fill("cat");
  await game.press("Guess");
  await game.shows("C A T");
  await game.start("Unlimited");
  await expect(game.status).toContainText("0 guesses");
});

test("without downloads or the clipboard, a backup, a list and a link are offered by hand", async ({ page, site }) => {
  const game = await sandboxed(page, site, STRICT, "lists.html");
  await game.addList("Pets", "hamster");
  await game.press("More", "Export CSV");
  expect(await offered(game)).toContain("hamster");
  await expect(game.dialog.getByRole("textbox")).toHaveValue(/hamster/);
  await game.close();
  await game.press("Share", "Copy link");
  await expect(game.page.getByLabel("copy it")).toHaveValue(/#s=/);
  await game.close();
  await game.page.evaluate(() => history.back());
  await game.press("Back up now");
  expect(Object.keys(JSON.parse(await offered(game)).records).join()).toContain("list:");
});

test("a panel comes back after a download in doubt, and offers no full screen that would not work", async ({ page, site }) => {
  const game = await sandboxed(page, site, STRICT, "#words=cat");
  await game.press("Settings", "Export a backup");
  expect(JSON.parse(await offered(game)).version).toBe(3);
  await game.press("Close");
  await expect(game.dialog).toContainText("Your data");
  await expect(game.button("Full screen")).toHaveCount(0);
});

test("without modals, a worksheet is offered as a file that prints the same", async ({ page, site }) => {
  const game = await sandboxed(page, site, STRICT, "lists.html");
  await game.addList("Pets", "hamster - runs in a wheel");
  await game.press("Share", "Worksheet", "Print");
  await expect(game.dialog).toContainText("does not let it print");
  const copy = await offered(game);
  await page.goto("about:blank");
  await page.setContent(copy);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("region", { name: "Questions" })).toContainText("runs in a wheel");
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("with downloads and forms, the file arrives", async ({ page, site }) => {
  const game = await sandboxed(page, site, `${STRICT} allow-downloads allow-forms allow-modals allow-popups`, "#words=cat");
  await game.solve("cow");
  await expect(game.main).toContainText("4 lives left");
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Settings", "Export a backup")]);
  expect(download.suggestedFilename()).toBe("hangman-backup.json");
});

test("without modals, a game in the browser's dialogs goes on in the page's own", async ({ page, site }) => {
  const game = await sandboxed(page, site, STRICT, "#words=cat&view=native");
  await expect(game.dialog).toContainText("Welcome to Hangman!");
  await game.dialog.getByRole("textbox").fill("c");
  await page.keyboard.press("Enter");
  await expect(game.dialog).toContainText("Secret Word: C _ _");
});

test.describe("with no origin, and so no storage", () => {
  test("a host that sends no CORS header leaves an address to open", async ({ page, site, excuse }) => {
    excuse("CORS", "^Failed to load resource", "^Failed to fetch dynamically imported module");
    const game = await sandboxed(page, site, "allow-scripts", "#words=cat");
    await expect(game.notice).toContainText("cannot load inside this page");
    await expect(game.notice.getByRole("textbox")).toHaveValue(`${site.url}#words=cat`);
  });

  test("on a host that sends it, the game plays, coaches and reads a list", async ({ page, site, excuse }) => {
    excuse("^blob:null/");
    site.quirk = () => ({ headers: { "access-control-allow-origin": "*" } });
    const game = await sandboxed(page, site, "allow-scripts", "#words=cat");
    await game.key("C").click();
    await game.press("Coach");
    await expect(game.status).toContainText("words that fit");
    await game.press("Word lists", "Add a list");
    await game.page.getByLabel("Type or paste").fill("ox - pulls");
    await game.field("List name").fill("Farm");
    await game.press("Save list", "Play", "Start");
    await game.shows("_ _");
  });
});
