// A teacher's list, from a spreadsheet to the recap.
import { readFileSync } from "node:fs";

import { unzipSync, zipSync } from "fflate";
import jsQR from "jsqr";
import { PNG } from "pngjs";

import { dice, expect, file, test } from "./game.js";

async function openEditor(game) {
  await (await game.open()).lists();
  await game.press("Add a list");
}

/** Lines of made-up words that do not compress. */
function nonsense(count) {
  const roll = dice(count);
  return Array.from({ length: count }, () => String.fromCharCode(...Array.from({ length: 12 }, () => 97 + roll(26))));
}

test("a workbook is corrected, saved, shared, played through by a pupil, and practised", async ({ game, page, stranger: pupil }) => {
  await openEditor(game);
  await game.field("Choose a file").setInputFiles("tests/fixtures/lists/spanish-week.xlsx");
  await game.choose({ "Column “Español”": "Word" });
  await expect(page.getByRole("row", { name: "mañana" })).toBeVisible();
  await expect(game.field("Language").locator(":checked")).toHaveText("español · Spanish");
  await game.press("Save list", "Share");
  await game.preset("Practice");
  await expect(game.field("Link")).toHaveValue(/#s=1\./);
  const before = await game.field("Link").inputValue();
  await page.getByText("More options").click();
  await game.choose({ Lives: "8", Picture: "Snowman" });
  await expect(page.getByLabel("Always show clues")).toBeChecked();
  await expect(game.field("Link")).not.toHaveValue(before);
  await page.waitForTimeout(300);
  const link = await game.field("Link").inputValue();
  const picture = PNG.sync.read(await page.getByRole("img", { name: "QR code" }).screenshot());
  expect(jsQR(picture.data, picture.width, picture.height).data).toBe(link);

  await pupil.open(new URL(link).hash);
  await expect(pupil.page.getByRole("img", { name: "Snowman: 0 of 8" })).toBeVisible();
  await expect(pupil.button("Clue")).toHaveCount(0);
  const skipped = await pupil.secret();
  await pupil.press("Skip");
  for (const number of [2, 3, 4]) {
    await expect(pupil.page.getByText(`${number} of 4`)).toBeVisible();
    await pupil.solve(await pupil.secret());
    await pupil.press(...(number < 4 ? ["Next word"] : ["Keep this list", "Recap"]));
  }
  await expect(pupil.dialog).toContainText("3 of 4 found");
  await pupil.press("Practise the missed words");
  await expect(pupil.page.getByText("1 of 1")).toBeVisible();
  expect(await pupil.secret()).toBe(skipped);
  await pupil.press("Help");
  await pupil.dialog.getByRole("link").click();
  await pupil.lists();
  await expect(pupil.card("Spanish week 5")).toContainText("4 words · Spanish");
});

test("twenty words come once each, with a reload halfway", async ({ game }) => {
  const words = nonsense(20);
  await (await game.open()).addList("Twenty", words.join("\n"));
  await game.toGame("Play", "Start");
  const dealt = [];
  for (let round = 1; round <= 20; round++) {
    await expect(game.page.getByText(`${round} of 20`)).toBeVisible();
    dealt.push(await game.secret());
    if (round === 10) await game.reload();
    await game.press("Reveal", round < 20 ? "Next word" : "Recap");
  }
  expect(dealt.sort()).toEqual(words.sort());
});

test("a table with merged cells is pasted with each word beside its clue", async ({ game, page }) => {
  await page.goto(`${game.url}lists.html#add`);
  await page.getByLabel("Type or paste").evaluate((box) => {
    const clipboardData = new DataTransfer();
    // As a browser copies it: the plain text has no cell where one is merged.
    clipboardData.setData("text/plain", "Topic\tFrench\tEnglish\nFruit\tla pomme\tapple\nla poire\tpear");
    clipboardData.setData("text/html", "<table><tr><th>Topic<th>French<th>English<tr><td rowspan=2>Fruit<td>la pomme<td>apple<tr><td>la poire<td>pear</table>");
    box.focus();
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(game.field("Word 2")).toHaveValue("la poire");
  await expect(game.field("Clue 2")).toHaveValue("pear");
});

test("a list is edited, exported, deleted and brought back", async ({ game, page }) => {
  await (await game.open()).addList("Sums", "plus - =1+1 <b>");
  await game.press("More", "Edit");
  await expect(game.field("Word 1")).toHaveValue("plus");
  await game.field("Word 1").evaluate((cell) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "minus\ttake away\n");
    cell.focus();
    cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(game.field("Clue 2")).toHaveValue("take away");
  await game.press("Save list", "More", "Delete", "Undo");
  await expect(game.main.getByRole("group")).toContainText("2 words");
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("More", "Export")]);
  expect(download.suggestedFilename()).toMatch(/\.xlsx$/);
  const [csv] = await Promise.all([page.waitForEvent("download"), game.press("Export CSV")]);
  expect(readFileSync(await csv.path(), "utf8")).not.toMatch(/,"?=/);
  await game.press("Add a list");
  await game.field("Choose a file").setInputFiles(await download.path());
  await expect(page.getByRole("cell", { name: "=1+1 <b>", exact: true })).toBeVisible();
});

test("a dropped file is read, and refused files name the cause and leave it standing", async ({ game, page }) => {
  await openEditor(game);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array([0x4b, 0xe4, 0x73, 0x65])], "Woche 3.txt"));
    return transfer;
  });
  await game.main.dispatchEvent("drop", { dataTransfer });
  await expect(game.field("List name")).toHaveValue("Woche 3");
  const refused = [["", /empty/], [readFileSync("assets/icons/icon-192.png"), /picture|image/], [Buffer.alloc(11 << 20), /10 MB/], [nonsense(20_001).join("\n"), /20,000/]];
  for (const [contents, cause] of refused) {
    await game.field("Choose a file").setInputFiles(file("list", contents));
    await expect(game.main).toContainText(cause);
    await expect(page.getByRole("cell", { name: "Käse" })).toBeVisible();
  }
  await page.getByLabel("Type or paste").fill("ድመት\nውሻ");
  await expect(game.main).toContainText("needs an alphabet");
});

test("a reading can be stopped, and a separator chosen", async ({ game, page, context }) => {
  const stuck = new Promise((held) => context.route("**/importer_bg.wasm", () => held(), { times: 1 }));
  await Promise.all([openEditor(game), stuck]);
  await page.getByLabel("Type or paste").fill("stuck");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await game.press("Stop reading");
  await page.getByLabel("Type or paste").fill("cat ~~ purrs\ndog ~~ barks");
  await page.getByText("More options").click();
  await game.choose({ Separator: "None" });
  await expect(game.field("Word 2")).toHaveValue("dog ~~ barks");
  await game.choose({ Separator: "Other separator" });
  await game.field("Other separator").fill("~~");
  await expect(page.getByRole("cell", { name: "barks", exact: true })).toBeVisible();
});

test("a row is found, changed, removed, mended and added in the preview, and a reload keeps it all", async ({ game, page }) => {
  await openEditor(game);
  const words = nonsense(120);
  await page.getByLabel("Type or paste").fill([...words.map((word) => `${word} - a clue`), "otter - a huntr", "007 - a spy"].join("\n"));
  await game.press("Remove word 1", "Remove word 2", "Bring back word 2");
  await game.field("Search the rows").fill("HUNTR");
  await expect(page.getByRole("row")).toHaveCount(2);
  await game.field("Clue 121").fill("");
  await game.type("a river hunter\n");
  await game.field("Search the rows").fill("");
  await expect(game.field("Word 122")).toHaveAccessibleDescription(/no letters/);
  await game.field("Word 122").fill("Bond");
  await game.press("Add a row");
  await game.type("Otter");
  await game.field("Clue 123").fill("a river hunter");
  await expect(game.field("Word 123")).toHaveAccessibleDescription(/twice/);
  await game.field("Word 123").fill("Otters");
  await game.records();
  await game.reload();
  await expect(game.field("Word 123")).toHaveValue("Otters");
  await game.press("Save list", "More", "Edit");
  await expect(game.field("Word 1")).toHaveValue(words[1]);
  await game.press("Show more (72 left)", "Show more (22 left)");
  for (const [name, text] of [["Clue 120", "a river hunter"], ["Word 121", "Bond"], ["Word 122", "Otters"]]) await expect(game.field(name)).toHaveValue(text);
});

test("the other reading, a swap and the language are each one press", async ({ game, page }) => {
  await openEditor(game);
  await page.getByLabel("Type or paste").fill("otter\na hunter that lives in rivers\nheron\na tall bird that wades");
  await expect(game.main).toContainText("taken from the line under it");
  await game.press("Read each row as one entry");
  await expect(game.main).toContainText("4 words");
  await page.getByLabel("Type or paste").fill("");
  await page.getByLabel("Type or paste").fill("dog - hund\nfish - fisk\ntable - bord\nschool - skole\nsister - søster\nisland - øy");
  await game.press("Swap words and clues");
  await expect(game.field("Word 1")).toHaveValue("hund");
  const question = page.getByRole("group", { name: "Which language" });
  await question.getByRole("button", { name: "Danish" }).click();
  await expect(question).toHaveCount(0);
  await expect(game.field("Word 1")).toHaveAttribute("lang", "da");
});

test("a workbook's sheets are saved in one go", async ({ game }) => {
  await openEditor(game);
  await game.field("Choose a file").setInputFiles("tests/fixtures/lists/terms.xlsx");
  await expect(game.main).toContainText("A hidden sheet was left out");
  await game.choose({ Sheet: "All parts together" });
  await game.press("Save as 2 lists");
  await expect(game.notice).toContainText("2 lists");
  await expect(game.card("Autumn")).toContainText("4 words");
  await expect(game.card("Spring")).toContainText("2 words");
});

test("a table copied from a page is pasted by its rows, and nothing pasted waits for the unzipper", async ({ game, page, context }) => {
  await context.route("**/unzipper_bg.wasm", () => {});
  await openEditor(game);
  await page.evaluate(() => {
    const source = document.body.appendChild(document.createElement("div"));
    source.innerHTML = "<table><tr><td><p>owl</p><td><p>a bird</p><p>of the night</p><tr><td><p>yak</p><td><p>an ox</p>";
    document.activeElement.blur();
    getSelection().selectAllChildren(source);
  });
  await page.keyboard.press("ControlOrMeta+C");
  await page.getByLabel("Type or paste").fill("emu\ta runner");
  await page.keyboard.press("ControlOrMeta+V");
  await expect(page.getByLabel("Type or paste")).toHaveValue("emu\ta runner\nowl\ta bird of the night\nyak\tan ox");
  await expect(game.field("Clue 2")).toHaveValue("a bird of the night");
});

test("an example among the words is left out, and comes back in one press", async ({ game, page }) => {
  await openEditor(game);
  await page.getByLabel("Type or paste").fill("hurl - to throw\nwe hurled it over the wall\nmend - to repair\ndoze - to sleep\nsip - to drink");
  await expect(game.main).toContainText(/4 words.*Rows that look like examples or remarks were left out\. Rows to check: 2/);
  await game.press("Put them in the list");
  await expect(game.field("Word 2")).toHaveValue("we hurled it over the wall");
  await game.reload();
  await game.press("Leave them out");
  await expect(game.field("Word 2")).toHaveValue("mend");
});

test("a search for Hindi chooses its own script, and not its Latin spelling", async ({ game, page }) => {
  await openEditor(game);
  await page.getByLabel("Type or paste").fill("किताब\nपानी");
  await game.field("Search: Language").fill("hindi");
  await expect(game.field("Language").getByRole("option")).toHaveText(["हिन्दी · Hindi", "Hindi (Latin)"]);
});

test("an Anki package past the limit is read, and its draft keeps no sounds", async ({ game }) => {
  await openEditor(game);
  const parts = unzipSync(readFileSync("tests/fixtures/lists/animals.apkg"));
  await game.field("Choose a file").setInputFiles(file("Animals.apkg", zipSync({ ...parts, 0: new Uint8Array(11 << 20) }, { level: 0 })));
  await expect(game.field("Word 1")).toHaveValue("la nutria", { timeout: 30_000 });
  expect(JSON.stringify(await game.records()).length).toBeLessThan(20_000);
});

for (const [count, shortfall] of [[300, "too long for a QR code"], [8000, "too long for a link"]]) {
  test(`${count} words are ${shortfall}, and the file is offered`, async ({ game }) => {
    await openEditor(game);
    await game.field("Choose a file").setInputFiles(file("long.txt", nonsense(count).join("\n")));
    await expect(game.main).toContainText(`${count} words`);
    await game.press("Save list", "Share");
    await expect(game.main).toContainText(shortfall);
    await expect(game.button("Download the file")).toBeVisible();
  });
}

test("a challenge is hidden as it is typed, and played here or sent", async ({ game, page, stranger: friend }) => {
  await game.open();
  for (const way of ["Send as a link", "Play on this device"]) {
    await game.press("New game", "Challenge a friend");
    await game.field("Secret word").fill("123");
    await game.press(way);
    await expect(game.notice).toContainText("no letters");
    await expect(game.field("Secret word")).toHaveAttribute("type", "password");
    await game.field("Secret word").fill("quokka");
    await page.getByLabel("Clue (optional)").fill("<b>It smiles</b>");
    await game.press(way);
    const player = way === "Send as a link" ? await friend.open(new URL(await game.field("Link").inputValue()).hash) : game;
    await expect(player.boards).toContainText("<b>It smiles</b>");
    await player.type("quoka");
    await expect(player.status).toContainText("You won");
    if (player === friend) await game.toGame();
  }
  expect(await game.figures("Classic")).toEqual([0, 0, 0, 0]);
});

test("Escape, Back and a reload lose nothing of a draft, and a saved list is not offered again", async ({ game, page }) => {
  await openEditor(game);
  await game.type("hen");
  await game.field("Choose a file").setInputFiles("tests/fixtures/lists/spanish-week.xlsx");
  await game.choose({ "Column “Español”": "Word" });
  await game.field("List name").fill("Half done");
  const leavings = [() => page.keyboard.press("Escape"), () => game.reload(), () => page.goBack().then(() => game.press("Add a list", "Open the draft"))];
  for (const leave of leavings) {
    await leave();
    await expect(page.getByLabel("Type or paste")).toHaveValue("hen");
    await expect(game.field("List name")).toHaveValue("Half done");
    await expect(game.field("Column “Español”").locator(":checked")).toHaveText("Word");
    await expect(game.main).toContainText("spanish-week.xlsx");
    await expect(game.button("Discard")).toBeVisible();
  }
  await game.press("Save list");
  await expect(game.card("Half done")).toContainText("5 words");
  await game.press("Add a list");
  await expect(page.getByLabel("Type or paste")).toHaveValue("");
});

test("each screen of the lists page has an address, and Back goes back through them", async ({ game, page }) => {
  await (await game.open("#words=cat")).addList("Pets", "hamster");
  await game.press("Share");
  await game.reload();
  await expect(game.field("Link")).toHaveValue(/#s=1\./);
  await page.goBack();
  await game.toGame("Play", "Start");
  await game.shows("_ _ _ _ _ _ _");
  await expect(page).toHaveURL(game.url);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Play “Pets”" })).toBeVisible();
  await page.goto(`${game.url}lists.html#edit=gone`);
  await expect(game.notice).toContainText("no longer here");
});

test("a list at the limits is saved, played, and resumed after a reload", async ({ game, page }) => {
  await openEditor(game);
  const lines = nonsense(20_000).map((word) => `${word}\t${"a clue ".repeat(43).slice(0, 300)}`);
  await game.field("Choose a file").setInputFiles(file("Limits.txt", lines.join("\n")));
  await expect(game.main).toContainText("20000 words", { timeout: 60_000 });
  await game.press("Save list");
  await expect(game.notice).toContainText("is in your word lists", { timeout: 60_000 });
  await game.toGame("Play", "Start");
  await expect(page.getByText("1 of 20000")).toBeVisible({ timeout: 30_000 });
  await game.press("Skip", "Clue");
  await game.type("e");
  const before = await page.locator(".stage").ariaSnapshot();
  await game.reload();
  expect(await page.locator(".stage").ariaSnapshot()).toBe(before);
  await game.press("Skip");
  await expect(page.getByText("3 of 20000")).toBeVisible();
});
