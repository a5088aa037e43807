// Which language the interface is in, how it arrives, and which way it runs.
import { expect, test } from "./game.js";
import { PSEUDO, servePseudo, speak, strays } from "./languages.js";

/** The language files that a page asks for, as it does. */
function downloads(page) {
  const files = [];
  page.on("request", (request) => files.push(...(request.url().match(/(?<=locales\/).*/) ?? [])));
  return files;
}

const left = async (locator) => (await locator.boundingBox()).x;

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-MX" });

  test("a first visit has one language and its words before the module, and never shows English", async ({ game, page }) => {
    const files = downloads(page);
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route(/hangman-.*\.wasm/, (route) => held.then(() => route.continue()));
    const early = Promise.all([page.waitForResponse(/locales\/es\.game\.txt/), page.waitForResponse(/packs\/es\.txt/)]);
    await page.goto(game.url, { waitUntil: "commit" });
    await early;
    await expect(page.locator("#shell")).toContainText("Ahorcado");
    expect(await page.locator("body").innerText()).not.toMatch(/Hangman|Loading/);
    release();
    await expect(page.getByRole("button", { name: "Ñ", exact: true })).toHaveAttribute("lang", "es");
    await expect(page).toHaveTitle("Ahorcado");
    expect(files).toEqual(["es.game.txt"]);
  });

  test("a link's language is for its game, and the globe's for both pages from then on", async ({ game, page }) => {
    const [html, files] = [page.locator("html"), downloads(page)];
    await game.open("#words=cat&ui=de");
    await game.type("c");
    await game.records();
    await game.reload();
    await expect(html).toHaveAttribute("lang", "de");
    expect(files).toEqual(["de.txt", "de.game.txt"]);
    await game.open("#words=dog");
    await expect(html).toHaveAttribute("lang", "es");
    await page.locator("#interface").focus();
    await page.locator("#interface").selectOption({ label: "English" });
    await expect(game.button("Give up")).toBeVisible();
    await expect(page.locator("#interface")).toBeFocused();
    await game.lists();
    await expect(page).toHaveTitle(/Word lists/);
  });

  test("a language that does not come leaves English, and says so when it is chosen", async ({ game, page, excuse }) => {
    excuse(/ERR_FAILED/);
    await page.route(/locales\/(es|fr)/, (route) => route.abort());
    await game.open("#words=cat");
    await page.locator("#interface").selectOption({ label: "français" });
    await expect(game.notice).toContainText("That language could not be downloaded");
    await expect(page.locator("#interface")).toHaveValue("en");
    await game.type("c");
    await game.shows("C _ _");
  });

  test("the app is installed under its name in the page's language", async ({ game, page }) => {
    const manifest = async () => JSON.parse((await (await page.context().newCDPSession(page)).send("Page.getAppManifest")).data);
    await game.open("#words=cat");
    expect(await manifest()).toMatchObject({ name: "Ahorcado", lang: "es", start_url: "./" });
    await page.locator("#interface").selectOption({ label: "English" });
    await expect.poll(manifest).toMatchObject({ name: "Hangman", lang: "en", start_url: "./" });
  });

  test("a browser that is too old is told so in the player's language", async ({ page, site }) => {
    await page.addInitScript(() => delete window.HTMLDialogElement);
    await page.goto(site.url);
    await expect(page.locator("#too-old")).toContainText("navegador");
  });

  test("a failure to load is told in the player's language", async ({ game, page, excuse }) => {
    excuse(/./);
    await page.route(/hangman-.*\.wasm|locales/, (route) => route.abort());
    await page.goto(game.url);
    await expect(game.notice).toContainText("cargar");
  });
});

test.describe("with a service worker", () => {
  test.use({ locale: "de", serviceWorkers: "allow" });

  test("both pages keep their language offline, though only one was opened", async ({ game, page, site, excuse }) => {
    // The library has never been opened, so it cannot come.
    excuse("^Failed to load resource: net::ERR_");
    await game.open();
    await expect.poll(() => page.evaluate(async () => {
      const path = `${document.documentElement.dataset.build}locales/de.lists.txt`;
      return Boolean(navigator.serviceWorker.controller && (await caches.match(path)));
    }), { timeout: 30_000 }).toBe(true);
    site.down = true;
    await page.goto(`${game.url}lists.html`);
    await expect(page.locator("main h2")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  });
});

test("in Arabic the page mirrors, and an English word and a name in it do not", async ({ game, page }) => {
  await game.open("#ui=ar&rules=party&words=cat&players=Year+7!,Owls");
  await game.type("ct");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  expect(await left(page.locator("h1"))).toBeGreaterThan(await left(page.locator("header nav")));
  expect(await left(game.boards.getByText("C", { exact: true }))).toBeLessThan(await left(game.boards.getByText("T", { exact: true })));
  expect(await left(page.locator(".key").first())).toBeLessThan(await left(page.locator(".key").nth(1)));
  expect(await game.status.textContent()).toContain("\u2068Year 7!\u2069");
});

test("the made-up language shows up a text that is in no Fluent file", async ({ game, page, site }) => {
  servePseudo(site);
  await game.open("#words=cat");
  await speak(page, PSEUDO);
  await page.locator("h1").evaluate((heading) => heading.append(" Stray"));
  expect(await strays(page)).toEqual([expect.stringContaining("Stray")]);
});
