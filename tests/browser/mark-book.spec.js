// A class's mark book, and the sheets for its parents.
import { readFileSync } from "node:fs";

import { strFromU8, unzipSync } from "fflate";

import { amongResults } from "./class-results.js";
import { expect, test } from "./game.js";
import { resultLink } from "./result-link.js";

const link = (game, name) => game.page.getByRole("link", { name, exact: true });
const pages = async (game, format) => (await game.page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;

test("a paper test's marks are typed down the register, join the totals, and are exported", async ({ game, page }) => {
  await amongResults("Mark book: 7B")(game);
  await expect(game.main).toContainText("are missing until you say who is who");
  await game.press("Add a paper test");
  await game.field("Test name").fill("Friday");
  await game.field("Ana García").focus();
  await game.type("9\n11\n\n4");
  await expect(game.main).toContainText("a mark is a whole number from 0 to 10");
  await game.field("Out of").fill("20");
  await game.records();
  await game.reload();
  await link(game, "Mark book").click();
  await expect(page.getByRole("row", { name: "Ben Okafor" }).getByRole("cell")).toHaveText(["11 of 20", "No mark", "No mark", "", "55%11 of 20"]);
  await expect(page.getByRole("row", { name: "Ben Smith" })).toContainText("No mark");
  const [file] = await Promise.all([page.waitForEvent("download"), game.press("Export")]);
  expect(file.suggestedFilename()).toBe("7B results.xlsx");
  expect(strFromU8(unzipSync(readFileSync(await file.path()))["xl/worksheets/sheet1.xml"])).toMatch(/Ben Okafor<\/t><\/is><\/c><c r="B6" s="3"><v>11</);
});

test("after twenty Tests, a pupil's page is one sheet with their repeated mistakes", async ({ game, page }) => {
  await amongResults()(game);
  const pairs = "station/stashun nation/nashun badge/bage hedge/hege running/runing hopping/hoping team/teem meat/meet knife/nife knee/nee graph/graf phone/fone until/untill always/allways island/iland autumn/autum";
  const words = pairs.split(" ").map((pair) => [pair.split("/")[0], "", "", pair.split("/")[1], ""]);
  const week = (number, attempt) => resultLink({ name: "Uma Patel", words, attempt, activity: "test", assignment: `test${number}`, title: `Words that end in -tion and more, ${number}`, time: 1_810_000_000 + number });
  await page.getByLabel("Paste links").fill(Array.from({ length: 20 }, (_, number) => [week(number, 1), week(number, 2)]).flat().join("\n"));
  await game.press("Add results");
  await link(game, "Words that end in -tion and more, 19").click();
  await expect(game.main).toContainText("What to teach again");
  await link(game, "Uma Patel").first().click();
  await expect(page.getByRole("list", { name: "Repeated mistakes" })).toContainText("“shun” for “tion”");
  expect([await pages(game, "A4"), await pages(game, "Letter")]).toEqual([1, 1]);
  await link(game, "Results: Words that end in -tion and more, 19").click();
  await link(game, "All results").click();
  await link(game, "Mark book: 7B").click();
  await link(game, "Sheets for parents").click();
  await expect(page.getByRole("heading", { name: "Uma Patel" })).toBeVisible();
  expect(await pages(game, "A4")).toBe(8);
});
