// Other alphabets on the page: their keys, directions, syllables and keyboards.
import { readFileSync } from "node:fs";
import { crc32, deflateRawSync } from "node:zlib";

import { expect, test } from "./game.js";

const rowsOf = (path, bar) => readFileSync(path, "utf8").trim().split("\n").filter((line) => !line.startsWith("#")).map((line) => line.split(bar));
const keysOf = (game) => game.page.getByRole("group", { name: "Letters" }).getByRole("button");
const link = (code, word, more = "") => `#lang=${code}&words=${encodeURIComponent(word)}${more}`;
const left = async (locator) => (await locator.boundingBox()).x;

/** Opens a link in a fresh page, so that the board that is waited for is its own. */
async function visit(game, fragment) {
  await game.page.goto("about:blank");
  await game.open(fragment);
}

/** Runs in the page: how far from the left a character of an element's text is drawn. */
function drawnAt(element, character) {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode() && !texts.currentNode.data.includes(character));
  const range = new Range();
  range.setStart(texts.currentNode, texts.currentNode.data.indexOf(character));
  range.setEnd(texts.currentNode, range.startOffset + 1);
  return range.getBoundingClientRect().x;
}

test("every example of folding plays as it does in the engine", async ({ game }) => {
  test.slow();
  for (const [code, word, typed, ...rest] of rowsOf("tests/fixtures/letters.txt", " | ")) {
    await visit(game, link(code, word, "&rules=unlimited"));
    for (const guess of typed.split(" ")) await game.page.locator("#guess").fill(guess);
    await game.shows(rest[0]);
    await expect(game.boards.getByRole("listitem")).toHaveCount(Number(rest[1]));
  }
});

test("every alphabet's keys carry its language, and fit a 320 px screen with the word", async ({ game, page }) => {
  test.setTimeout(240_000);
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open();
  for (const [code, , spaced] of rowsOf("crates/hangman/alphabets.txt", "|")) {
    const keys = [...spaced.replaceAll(" ", "")];
    await page.evaluate((fragment) => (location.hash = fragment), link(code, keys.slice(0, 5).join("")));
    await expect(keysOf(game).first()).toHaveAttribute("lang", code);
    await expect(keysOf(game)).toHaveText(keys);
    const boxes = await keysOf(game).or(game.boards).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    expect(boxes.filter((box) => box.left < 0 || box.right > 320 || box.bottom > 568 || Math.min(box.width, box.height) < 24), code).toEqual([]);
  }
});

test("Hebrew tiles, keys, arrows and arrow keys run from right to left", async ({ game, page }) => {
  await game.open(link("he", "שלום", "&hints=on"));
  for (const letter of "שמא") await game.key(letter).click();
  await game.shows("ש _ _ ם");
  expect(await game.boards.evaluate(drawnAt, "ש")).toBeGreaterThan(await game.boards.evaluate(drawnAt, "ם"));
  expect(await left(game.key("א"))).toBeGreaterThan(await left(game.key("ב")));
  await expect(game.key("א")).toHaveAccessibleName("א, not in the word, closer to ת");
  for (const arrow of [game.key("א").locator("svg"), game.boards.getByRole("listitem").locator("svg")]) await expect(arrow).toHaveCSS("scale", "-1 1");
  await game.key("א").focus();
  await page.keyboard.press("ArrowLeft");
  await expect(game.key("ב")).toBeFocused();
  await expect(page.locator("html")).not.toHaveAttribute("dir", "rtl");
});

test("a letter in a sentence keeps its place and its language", async ({ game }) => {
  await game.open(link("he", "מים"));
  await game.key("מ").click();
  await expect(game.status).toContainText("מ, 2 found. מ, blank, ם");
  expect(await game.status.evaluate(drawnAt, "מ")).toBeLessThan(await game.status.evaluate(drawnAt, "2"));
  await expect(game.status.locator("[lang=he]")).toHaveText(["מ", "מ", "ם"]);
});

test("a dialog's mask runs from right to left", async ({ game, page }) => {
  await game.open(link("ar", "أسد", "&view=dialogs"));
  await game.field("Your answer").fill("ا");
  await page.keyboard.press("Enter");
  const speech = page.locator("#speech");
  await expect(speech).toContainText("Secret Word: \u2067أ _ _\u2069");
  expect(await speech.evaluate(drawnAt, "أ")).toBeGreaterThan(await speech.evaluate(drawnAt, "_"));
});

test("Korean jamo stand in syllables, which show whole once found or missed", async ({ game }) => {
  await game.open(link("ko", "사과", "&lives=1"));
  const [first, second, third] = await Promise.all([0, 1, 2].map((place) => left(game.boards.locator(".tile:not(.seam)").nth(place))));
  expect(third - second).toBeGreaterThan(1.3 * (second - first));
  for (const letter of "ㅅㅏ") await game.key(letter).click();
  await expect(game.boards.locator(".tile b")).toHaveText(["사", "ㅏ"]);
  await game.key("ㅎ").click();
  await expect(game.boards.locator(".tile b")).toHaveText(["사", "과"]);
});

for (const [code, word, composed, mask] of [["ja", "かがみ", ["ｋ", "か"], "か が _"], ["ko", "사과", ["ㅅ", "ㅏ"], "사 _ _ ㅏ"]]) {
  test(`an input method types ${code} one letter at a time`, async ({ game, page, context }) => {
    await game.open(link(code, word));
    await page.locator("#guess").focus();
    const session = await context.newCDPSession(page);
    for (const text of composed) {
      await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await expect(game.status).not.toContainText("Invalid");
    }
    await game.shows(mask);
    await expect(page.locator("#guess")).toHaveValue("");
  });
}

test("an input method's क costs nothing on its way to ख", async ({ game, page, context }) => {
  await game.open(link("hi", "खाना"));
  await page.locator("#guess").focus();
  const session = await context.newCDPSession(page);
  for (const text of ["क", "ख"]) await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await session.send("Input.insertText", { text: "ख" });
  await game.shows("खा _ा");
  await expect(game.boards.getByRole("listitem")).toHaveCount(0);
  await expect(page.locator("#guess")).toHaveValue("");
});

test("a hidden letter's signs stand on a placeholder, and the finished word is joined", async ({ game }) => {
  await game.open(link("hi", "किताब"));
  await game.key("त").click();
  await expect(game.boards.locator(".tile")).toHaveText(["◌ि", "ता", ""]);
  await expect(game.status).toContainText("blank ि, ता, blank");
  for (const letter of "कब") await game.key(letter).click();
  await expect(game.boards.locator(".tile")).toHaveText(["किताब"]);
});

test("a link's characters get their pinyin, and each is on the page only once it is spelt", async ({ game, page }) => {
  await game.open(link("zh", "熊猫"));
  for (const letter of "MA") await game.key(letter).click();
  await game.shows("_ _ _ _ _ M Ā _");
  expect(await page.locator("#app").innerHTML()).not.toMatch(/[熊猫]/);
  await game.key("O").click();
  await expect(game.boards.locator(".tile i")).toHaveText(["", "猫"]);
  await expect(game.status.locator("[lang=zh]")).toHaveText(["猫"]);
  expect(await page.locator("#app").innerHTML()).not.toContain("熊");
});

test("a looked-up reading is corrected in the editor, and a pupil's link needs no pinyin of its own", async ({ game, page, context }) => {
  await game.open();
  await game.lists();
  await game.press("Add a list");
  await page.getByLabel("Type or paste").fill("长 - to grow");
  await expect(game.field("Reading 1")).toHaveValue("cháng");
  await game.field("Reading 1").fill("");
  await page.keyboard.type("zhang");
  await expect(game.main).toContainText("Check the pinyin");
  await page.keyboard.type("3");
  await game.press("Save list", "Share");
  await game.preset("Test");
  await expect(game.field("Link")).toHaveValue(/#s=/);
  const address = await game.field("Link").inputValue();
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  await visit(game, address.slice(address.indexOf("#")));
  await game.answer("zhǎng");
  await expect(game.main).toContainText("1 of 1");
  expect(asked.filter((url) => url.includes("pinyin"))).toEqual([]);
});

test("Chinese is never said in a Cantonese voice", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.SpeechSynthesisUtterance = function (text) { this.text = text; };
    speechSynthesis.getVoices = () => [{ lang: "zh-HK", default: true }, { lang: "zh-TW" }];
    speechSynthesis.speak = ({ text, lang }) => (window.said = [text, lang]);
  });
  await game.open(link("zh", "猫[māo]"));
  await game.solve("猫");
  await game.press("Say it");
  await expect.poll(() => page.evaluate(() => window.said)).toEqual(["猫", "zh-TW"]);
});

test("a secret word in characters is given its reading", async ({ game }) => {
  await (await game.open()).press("New game", "Challenge a friend");
  await game.field("Secret word").fill("银行");
  await expect(game.field("Reading (pinyin or kana)")).toHaveValue("yín háng");
  await game.page.keyboard.press("Enter");
  await game.shows("_ _ _ _ _ _ _");
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("the pinyin is kept once it has been fetched", async ({ game, page, site }) => {
    await game.open();
    await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
    await visit(game, link("zh", "猫"));
    site.down = true;
    await visit(game, link("zh", "银行"));
    await game.shows("_ _ _ _ _ _ _");
  });
});

test("a script that cannot be played is named", async ({ game }) => {
  await game.open("#words=පූසා");
  await expect(game.notice).toContainText("Sinhala");
});

test("a round that version 1 stored on borrowed keys is finished on them", async ({ game, page }) => {
  const entries = [{ word: "їжак", clue: "", note: "" }];
  const { setup, ...old } = JSON.parse(readFileSync("tests/fixtures/v1/game.json", "utf8"));
  const { id, starter, missed, clue_used, coach_used, ended, categories } = old;
  const record = {
    id,
    setup: { ...setup, language: "uk", list: { name: "", language: "uk", entries } },
    ...{ secrets: ["їжак"], entries, categories, starter, scores: [0, 0], moves: ["Ы", "Ж"], dealt: ["їжак"] },
    ...{ missed, clue_used, coach_used, ended },
  };
  const stored = JSON.stringify({ version: 1, check: crc32(JSON.stringify(record)), ...record });
  await page.addInitScript((text) => (localStorage["hangman:game"] ??= text), stored);
  await game.open();
  await game.shows("_ Ж _ _");
  await expect(game.key("Ы")).toHaveAccessibleName(/not in the word/);
  for (const letter of "ЇАК") await game.key(letter).click();
  await game.shows("Ї Ж А К");
  await game.press("Next word");
  await expect(keysOf(game)).toHaveText([..."АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ"]);
});

test("a version 1 share link with a borrowed alphabet is won on the language's own keys", async ({ game }) => {
  const packed = deflateRawSync("for=challenge&rules=classic&lives=5&boards=1&hints=off&evil=off&clues=off\thu\t\nszőlő");
  const check = Buffer.alloc(4);
  check.writeUInt32BE(crc32(packed));
  await game.open(`#s=1.${Buffer.concat([check, packed]).toString("base64url")}`);
  await expect(game.key("Ñ")).toHaveCount(0);
  for (const letter of "SZŐL") await game.key(letter).click();
  await game.shows("S Z Ő L Ő");
});
