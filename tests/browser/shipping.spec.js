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

test("the policy's allowance for Safari 15 is taken back from a later browser", async ({ game, page, excuse }) => {
  excuse("unsafe-eval");
  await game.open();
  // Playwright's own scripts are exempt, but a timer's are not.
  await page.evaluate(() => new Promise((done) => (setTimeout("window.ran = true"), setTimeout(done, 50))));
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test("Help has our licence, and the notices of crates, packages and data", async ({ game, page }) => {
  await (await game.open()).panel("Help");
  await page.getByText("Licences", { exact: true }).click();
  for (const notice of ["The Hangman contributors", /^yew [\d.]+: Copyright/m, /^idb [\d.]+$/m, "Kevin Atkinson as well", "UNICODE LICENSE", "Robyn Speer"]) {
    await expect.poll(() => game.dialog.innerText()).toMatch(notice);
  }
});

test("a browser that is too old is told what the game needs, and nothing else", async ({ page, site }) => {
  await page.addInitScript(() => delete window.HTMLDialogElement);
  await page.goto(site.url);
  await page.locator("[data-mask]").waitFor({ state: "attached" });
  await expect(page.locator("body")).toHaveText(/^\s*This browser cannot run Hangman\s*Hangman needs Safari 15\.4[^]*another one\.\s*$/, { useInnerText: true });
  await expect(page.getByRole("alert")).toBeVisible();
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
  const MISSING = "^Failed to load resource: the server responded with a status of 404";
  const UNFETCHED = "^Failed to fetch|^TypeError: Failed to fetch|^failed to fetch Wasm: 404|integrity|Unexpected end of|SyntaxError";
  const CUT_MODULE = "^WebAssembly\\.instantiate\\w*\\(\\): |instantiateStreaming` failed";

  /** Each file, what needs it, what the failure says, what a retry brings, and what the browser itself may log. */
  const DOWNLOADS = {
    module: [/^hangman-.*wasm$/, (game) => game.page.goto(`${game.url}#words=cat`), "could not be loaded", "3 letters", [UNFETCHED, CUT_MODULE]],
    glue: [/^hangman-.*js$/, (game) => game.page.goto(`${game.url}#words=cat`), "could not be loaded", "3 letters", [UNFETCHED]],
    "late part": [/game-rest/, async (game) => (await game.open()).press("Settings"), "did not load", "Export a backup", []],
    "late wording": [/locales\/en\.txt$/, async (game) => (await game.open()).press("Settings"), "did not load", "Export a backup", []],
    pack: [/packs\/es\.txt$/, (game) => game.open("#lang=es&lives=7"), "word pack could not be loaded", "7 lives left", []],
    "lists module": [/lists_bg/, async (game) => (await game.open()).press("Word lists"), "could not be loaded", "Add a list", [UNFETCHED, CUT_MODULE]],
    solver: [/solver_bg/, async (game) => (await game.open()).press("Coach"), "did not load", "words that fit", []],
    dictionary: [/en\.bin$/, async (game) => (await game.open()).press("Coach"), /did not load|damaged/, "words that fit", []],
  };

  for (const [name, [pattern, need, says, then, logged]] of Object.entries(DOWNLOADS)) {
    for (const how of ["missing", "cut"]) {
      test(`a ${how} ${name} gets a message and a retry`, async ({ game, page, site, excuse }) => {
        excuse(...(how === "missing" ? [MISSING] : []), ...logged);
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

  test("a panic shows a notice outside the game, and a reload resumes", async ({ game, page, excuse }) => {
    excuse("^panicked at .*yew", "^unreachable$");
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

test.describe("when a download hangs", () => {
  /** Each file, what needs it, and what it brings. */
  const DOWNLOADS = {
    pack: ["**/packs/es.txt", (game) => game.page.goto(`${game.url}#lang=es&lives=7`), "7 lives left"],
    schedule: ["**/daily.txt", (game) => game.press("Daily word", "Play today’s word"), /Daily word \d/],
    dictionary: ["**/en.bin", (game) => game.press("Coach"), "words that fit"],
    solver: ["**/solver_bg.wasm", (game) => game.press("Coach"), "words that fit"],
    "backup reader": [
      "**/records_bg.wasm",
      (game) => game.panel("Settings").then(() => game.field("Import a backup").setInputFiles("tests/fixtures/v1/backup.json")),
      "The backup adds",
    ],
  };

  for (const [name, [path, need, then]] of Object.entries(DOWNLOADS)) {
    test(`the wait for the ${name} can be cancelled, and tried again`, async ({ game, page, context }) => {
      let hangs = true;
      await context.route(path, (route) => hangs || route.continue());
      await game.open("#words=cat");
      await need(game);
      await game.press("Cancel");
      await game.type("c");
      await game.shows("C _ _");
      await need(game);
      await game.button("Try again").waitFor();
      hangs = false;
      await game.press("Try again");
      await expect(page.locator("#app")).toContainText(then, { timeout: 30_000 });
    });
  }
});

test("New game opens with the network cut, once the first key has fetched the late part", async ({ game, page, site, excuse }) => {
  excuse("^Failed to load resource: net::ERR_");
  await game.open();
  const late = [/game-rest/, /locales\/en\.txt/].map(async (file) => (await page.waitForResponse(file)).finished());
  await Promise.all([...late, game.type("1")]);
  site.down = true;
  await game.start("Unlimited");
  await expect(game.status).toContainText("0 guesses");
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });
  test.beforeEach(({ excuse }) => excuse("^Failed to load resource", "integrity", "fetching the script"));

  async function install(game) {
    await game.open("#words=cat");
    await game.type("c");
    await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  }

  /** The same site as another build, with another first daily word. */
  function rebuild(site, name = "build-next") {
    const old = named(site, /^build-/).split("/")[0];
    const hash = (contents) => createHash("sha256").update(contents).digest("base64");
    const schedule = site.files.get(`${old}/daily.txt`);
    const changed = Buffer.from(schedule.toString().replace("snowflake", "icicle"));
    const rename = (text) => text.replaceAll(old, name).replace(hash(schedule), hash(changed));
    // A page's policy has the hash of each of its scripts, and the teacher's names the build.
    const rehash = (text) => [...text.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].reduce((page, [, code]) => page.replace(hash(code), hash(rename(code))), text);
    const files = [...site.files].map(([path, body]) => [rename(path), /^(index|pupil|learn|lists|service)/.test(path) ? Buffer.from(rename(rehash(body.toString()))) : body]);
    return new Map([...files, [`${name}/daily.txt`, changed]]);
  }

  const build = (page) => page.locator("html").getAttribute("data-build");

  /** Has the browser look for a new build, and waits until that has taken over or failed. */
  const check = (page) => page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    while (installing && !["activated", "redundant"].includes(installing.state)) await new Promise((resume) => setTimeout(resume, 20));
  });

  test("everything works offline after one visit", async ({ game, page, site }) => {
    await install(game);
    site.down = true;
    await game.reload();
    await game.press("Coach");
    await expect(game.status).toContainText("words that fit");
    await game.addList("Pets", "hamster");
    await page.goto(`${site.url}index.html#lang=de`);
    await expect(game.key("ß")).toBeVisible();
  });

  test("another language's dictionary is fetched on first use, and then kept", async ({ game, page, site }) => {
    await install(game);
    const kept = () => page.evaluate(async () => {
      const files = await (await caches.open((await caches.keys())[0])).keys();
      return files.flatMap(({ url }) => url.match(/[^/]*\.bin$/) ?? []).sort();
    });
    expect(await kept()).toEqual(["en.bin"]);
    await (await game.open("#lang=es&words=elefante")).press("Coach");
    await expect(game.status).toContainText("words that fit");
    site.down = true;
    await game.reload();
    await game.press("Coach");
    await expect(game.status).toContainText("words that fit");
    expect(await kept()).toEqual(["en.bin", "es.bin"]);
  });

  test("an update arrives whole or not at all, and waits to be accepted", async ({ game, page, site }) => {
    await install(game);
    const [first, next] = [await build(page), rebuild(site)];
    site.files = new Map([...next, ["build-next/daily.txt", Buffer.from("half-written")]]);
    await check(page);
    await game.reload();
    expect(await build(page)).toBe(first);
    await expect(game.notice).toHaveCount(0);

    site.files = next;
    await check(page);
    await expect(game.notice).toContainText("new version");
    await game.type("a");
    await game.press("Coach");
    await expect(game.status).toContainText("Try ");
    await Promise.all([page.waitForEvent("load"), game.press("Update")]);
    await game.shows("C A _");
    expect(await build(page)).toBe("build-next/");
  });

  test("the teacher's page offers an update too, and keeps what was typed", async ({ game, page, site }) => {
    await install(game);
    await (await game.lists()).press("Add a list");
    await page.getByLabel("Type or paste").fill("half typed");
    site.files = rebuild(site);
    await check(page);
    await expect(game.notice).toContainText("new version");
    await Promise.all([page.waitForEvent("load"), game.press("Update")]);
    await expect(page.getByLabel("Type or paste")).toHaveValue("half typed");
    expect(await build(page)).toBe("build-next/");
  });

  test("a reload gets the new build, while another tab is open", async ({ game, page, context, site }) => {
    await install(game);
    await (await context.newPage()).goto(site.url);
    site.files = rebuild(site);
    await check(page);
    await game.reload();
    expect(await build(page)).toBe("build-next/");
    await game.shows("C _ _");
  });

  test("a build that cannot start is replaced by trying again", async ({ game, page, site, excuse }) => {
    excuse("^forced$");
    await install(game);
    const [broken, mended] = [rebuild(site, "build-broken"), rebuild(site)];
    await page.addInitScript(() => {
      const start = WebAssembly.instantiateStreaming;
      WebAssembly.instantiateStreaming = async (...parts) => {
        const started = await start(...parts);
        if (document.documentElement.dataset.build === "build-broken/") throw new Error("forced");
        return started;
      };
    });
    site.files = broken;
    await check(page);
    await page.reload();
    await expect(game.notice).toContainText("could not be loaded");
    site.files = mended;
    await game.press("Try again");
    await game.shows("C _ _");
    expect(await build(page)).toBe("build-next/");
  });

  test("a tab keeps its build through quick releases, which go once it has closed", async ({ game, page, site }) => {
    await install(game);
    const releases = ["build-second", "build-third", "build-fourth"].map((name) => rebuild(site, name));
    for (site.files of releases) await check(page);
    await game.press("Coach");
    await expect(game.status).toContainText("words that fit");
    await game.reload();
    const kept = () => page.evaluate(async () => (await caches.keys()).map((name) => name.split(":").pop()));
    await expect.poll(kept).toEqual(["build-third", "build-fourth"]);
  });
});
