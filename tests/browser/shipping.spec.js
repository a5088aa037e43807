// Hosting, failed downloads, crashes, offline play and updates.
import { createHash } from "node:crypto";

import { expect, test } from "./game.js";

const named = (site, pattern) => [...site.files.keys()].find((path) => pattern.test(path));

test("the policy lets no other inline script run", async ({ stranger: { page }, site }) => {
  page.removeAllListeners("console");
  await page.goto(`${site.url}index.html#words=cat`);
  await expect(page.locator("[data-mask]")).toBeVisible();
  await page.evaluate(() => document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })));
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test("on plain http, in a frame, a link is copied by hand", async ({ game, page, site }) => {
  site.files.set("frame.html", Buffer.from('<link rel="icon" href="icons/icon.svg"><iframe src="./#words=cat" width="700" height="600"></iframe>'));
  game.url = site.url.replace("127.0.0.1", "school.test");
  await page.goto(`${game.url}frame.html`);
  await page.frameLocator("iframe").getByRole("button", { name: "C", exact: true }).click();
  await game.open();
  await game.shows("C _ _");
  await game.addList("Pets", "hamster");
  await game.press("Share", "Copy link");
  await expect(page.getByLabel("copy it")).toHaveValue(/^http:\/\/school.test.*#s=1\./);
});

test("the shell paints first, without a mask, and says when loading is slow", async ({ page, site }) => {
  await page.clock.install();
  await page.route("**/*.wasm", () => {});
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.getByText("Loading the game")).toBeVisible();
  await expect(page.locator("[data-mask]")).toHaveCount(0);
  await page.clock.fastForward(11_000);
  await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("the page says what it needs", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.getByRole("heading", { name: "Hangman needs JavaScript" })).toBeVisible();
  });
});

test.describe("when a download fails", () => {
  test.use({ expected: /./ });

  /** Each file, what needs it, what the failure says, and what a retry brings. */
  const DOWNLOADS = {
    module: [/^hangman-.*wasm$/, (game) => game.page.goto(`${game.url}#words=cat`), "could not be loaded", "3 letters"],
    glue: [/^hangman-.*js$/, (game) => game.page.goto(`${game.url}#words=cat`), "could not be loaded", "3 letters"],
    pack: [/es\.txt$/, (game) => game.open("#lang=es&lives=7"), "word pack could not be loaded", "7 lives left"],
    desk: [/desk_bg/, async (game) => (await game.open()).press("Help"), "did not load", "Three games"],
    solver: [/solver_bg/, async (game) => (await game.open()).press("Coach"), "did not load", "words that fit"],
    dictionary: [/en\.bin$/, async (game) => (await game.open()).press("Coach"), /did not load|damaged/, "words that fit"],
  };

  for (const [name, [pattern, need, says, then]] of Object.entries(DOWNLOADS)) {
    for (const how of ["missing", "cut"]) {
      test(`a ${how} ${name} gets a message and a retry`, async ({ game, page, site }) => {
        const path = named(site, pattern);
        const whole = site.files.get(path);
        site.files.set(path, how === "cut" && whole.subarray(0, whole.indexOf(" ", whole.length >> 1)));
        await need(game);
        await expect(game.notice).toContainText(says);
        site.files.set(path, whole);
        await game.press("Try again");
        await expect(page.locator("body")).toContainText(then);
      });
    }
  }

  test("a panic shows a notice outside the game, and a reload resumes", async ({ game, page }) => {
    await game.open("#words=cat");
    await game.type("c");
    // Yew panics when it cannot make an element.
    await page.evaluate(() => (Document.prototype.createElement = Node.prototype.cloneNode = () => { throw new Error("forced"); }));
    await game.type("a");
    await expect(page.locator("body > [role=alert]:visible")).toContainText("Something went wrong");
    await game.press("Reload");
    await game.shows("C A _");
  });
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow", expected: /Failed to load resource|integrity|fetching the script/ });

  async function install(game) {
    await game.open("#words=cat");
    await game.type("c");
    await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  }

  /** The same site as another build, with another first daily word. */
  function rebuild(site) {
    const old = named(site, /^build-/).split("/")[0];
    const hash = (contents) => createHash("sha256").update(contents).digest("base64");
    const schedule = site.files.get(`${old}/daily.txt`);
    const changed = Buffer.from(schedule.toString().replace("snowflake", "icicle"));
    const rename = (text) => text.replaceAll(old, "build-next").replace(hash(schedule), hash(changed));
    const files = [...site.files].map(([path, body]) => [rename(path), /^(index|service)/.test(path) ? Buffer.from(rename(body.toString())) : body]);
    return new Map([...files, ["build-next/daily.txt", changed]]);
  }

  const build = (page) => page.locator("html").getAttribute("data-build");

  test("everything works offline after one visit", async ({ game, page, site }) => {
    await install(game);
    site.down = true;
    await game.reload();
    await game.press("Coach");
    await expect(game.status).toContainText("words that fit");
    await game.addList("Pets", "hamster");
    await page.goto(`${site.url}index.html#lang=de`);
    await game.press("Start the new game");
    await expect(game.key("ß")).toBeVisible();
  });

  test("an update arrives whole or not at all, and waits to be accepted", async ({ game, page, site }) => {
    await install(game);
    const [first, next] = [await build(page), rebuild(site)];
    const check = () => page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      while (installing?.state === "installing") await new Promise((resume) => setTimeout(resume, 20));
    });
    site.files = new Map([...next, ["build-next/daily.txt", Buffer.from("half-written")]]);
    await check();
    await game.reload();
    expect(await build(page)).toBe(first);
    await expect(game.notice).toHaveCount(0);

    site.files = next;
    await check();
    await expect(game.notice).toContainText("new version");
    await game.type("a");
    await game.press("Coach");
    await expect(game.status).toContainText("Try ");
    await Promise.all([page.waitForEvent("load"), game.press("Update")]);
    await game.shows("C A _");
    expect(await build(page)).toBe("build-next/");
  });
});
