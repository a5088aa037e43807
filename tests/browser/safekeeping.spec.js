// A teacher's year outside the browser: the backup file, downloads, frames and leaving.
import { expect, test } from "./game.js";
import { KEY_LINK, played, resultLink } from "./result-link.js";

/** Runs in the page: the picker, which a test cannot press, gives a file in the origin's own folder. */
function pickOwnFile() {
  window.showSaveFilePicker = async () => (await navigator.storage.getDirectory()).getFileHandle("year.json", { create: true });
  window.readFile = async () => (await (await window.showSaveFilePicker()).getFile()).text();
  FileSystemHandle.prototype.queryPermission = async () => sessionStorage.permission ?? "granted";
  FileSystemHandle.prototype.requestPermission = async () => (sessionStorage.permission = "granted");
}

const REFUSE_WRITES = "IDBObjectStore.prototype.put = () => { throw new DOMException('no', 'QuotaExceededError') }";

async function withList(game) {
  await game.page.goto(`${game.url}lists.html`);
  await game.addList("Pets", "hamster");
}

test.beforeEach(({ context }) => context.grantPermissions(["clipboard-read", "clipboard-write"]));

test("a backup file is offered after homework is set, and then follows the work from visit to visit", async ({ game, page }) => {
  await page.addInitScript(pickOwnFile);
  const holds = (text) => expect.poll(() => page.evaluate("readFile().catch(() => '')")).toContain(text);
  await withList(game);
  await game.press("Share", "Copy link", "Keep a backup file");
  await holds("hamster");
  await game.press("Back to the lists");
  await game.addList("Farm", "donkey");
  await holds("donkey");
  await expect(game.main).toContainText("were saved in a backup");

  await page.evaluate("sessionStorage.permission = 'prompt'");
  await game.reload();
  await game.addList("Zoo", "zebra");
  await expect(game.main).toContainText(/have changed.*needs your permission/);
  await game.press("Update the backup file");
  await holds("zebra");
  await game.press("Stop updating the file");
  await expect(game.button("Keep a backup file")).toBeVisible();
});

for (const isPromised of [false, true]) {
  test(`with no file to keep, a backup is ${isPromised ? "not " : ""}the main button if the browser answers ${isPromised}`, async ({ game, page }) => {
    await page.addInitScript(`delete window.showSaveFilePicker; navigator.storage.persist = async () => ${isPromised}`);
    const prompt = game.button("Back up now").and(page.locator(".primary"));
    await withList(game);
    await expect(game.main).toContainText(isPromised ? "has promised to keep them" : "may clear them");
    await game.press("Share", "Copy link");
    await expect(game.notice).toContainText("Copied");
    await (isPromised ? expect(prompt).toHaveCount(0) : expect(prompt).toBeFocused());
    // A screen reader would say its reason twice.
    await expect(page.locator("#backup-reason[aria-live]")).toHaveCount(0);
    if (!isPromised) expect(await page.evaluate("scrollY")).toBe(0);

    await page.goto(`${game.url}lists.html${KEY_LINK}`);
    await expect(game.notice).toContainText("can now read");
    await page.getByLabel("Paste links").fill(resultLink({ name: "Ana", words: [played("hamster", 0)] }));
    await game.press("Add results");
    await expect(game.notice).toContainText("added");
    await expect(prompt).toHaveCount(isPromised ? 0 : 1);
  });
}

test("a download that is cancelled is not called saved", async ({ game, page }) => {
  await withList(game);
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Back up now")]);
  await download.cancel();
  await expect(game.main).toContainText("was offered as a download");
  await expect(game.main).not.toContainText("were saved");
});

test("a typed register outlasts Back and a reload, as a draft", async ({ game, page }) => {
  await page.goto(`${game.url}lists.html#class`);
  await game.field("Class name").fill("7B");
  await page.getByLabel("Register").fill("Ana García\nBen Okafor");
  await game.press("Back to the lists");
  await game.reload();
  await game.press("Open the draft", "Save class");
  await expect(game.card("7B")).toContainText("2 pupils");
  await expect(game.button("Open the draft")).toHaveCount(0);
});

test("in another site's frame, the teacher's page opens in a tab of its own", async ({ page, site, context }) => {
  const embed = async (path) => {
    site.files.set("course.html", Buffer.from(`<!doctype html><link rel="icon" href="icons/icon.svg"><iframe src="${site.url}${path}" width="900" height="680"></iframe>`));
    await page.goto(`${site.url.replace("127.0.0.1", "localhost")}course.html`);
    return page.frameLocator("iframe");
  };
  for (const [path, role, name] of [["", "button", "Word lists"], ["lists.html", "link", "Open in its own tab"]]) {
    const [tab] = await Promise.all([context.waitForEvent("page"), (await embed(path)).getByRole(role, { name }).click()]);
    await expect(tab.getByRole("button", { name: "Add a list" })).toBeVisible();
    await expect(tab.getByRole("link", { name: "Open in its own tab" })).toHaveCount(0);
    await tab.close();
  }
});

test("the question before leaving sets what Chrome 99 goes by", async ({ game, page }) => {
  await page.addInitScript(REFUSE_WRITES);
  await withList(game);
  const answer = await page.evaluate(() => {
    const event = Object.defineProperty(new Event("beforeunload"), "returnValue", { value: "", writable: true });
    dispatchEvent(event);
    return event.returnValue;
  });
  expect(answer).not.toBe("");
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Mobile Safari/604.1" });

  test("work that could not be stored is asked about by the page itself, and can be downloaded", async ({ game, page }) => {
    await page.addInitScript(REFUSE_WRITES);
    await withList(game);
    const asked = [];
    page.on("dialog", (dialog) => (asked.push(dialog.message()), dialog.dismiss()));
    await game.press("Back to the game");
    await expect.poll(() => asked).toEqual([expect.stringContaining("will be lost")]);
    await expect(game.main).toContainText("could not be stored");
    await Promise.all([page.waitForEvent("download"), game.press("Back up now")]);
  });
});
