// A teacher's term: presets, classes, and many lists.
import { expect, test } from "./game.js";

test("a class is made from a pasted register, and its lists are filed, found and combined", async ({ game, page }) => {
  await (await game.open()).addList("Pets", "hamster\ngoldfish");
  await game.press("More", "Add a class");
  await game.field("Class name").fill("7B");
  await game.field("Register (optional)").fill("1. García, Ana\n2. Okafor, Ben\n3. García, Ana");
  await expect(game.main.getByRole("listitem")).toHaveText(["Ana García", "Ben Okafor"]);
  await expect(game.main).toContainText("counts once: Ana García");
  await game.press("Save class");
  await expect(game.card("7B")).toContainText("2 pupils");
  await game.press("Back to the lists", "More");
  await game.choose({ "File under": "7B" });
  for (let copies = 0; copies < 5; copies++) await game.press("Duplicate");
  await game.addList("Farm", "donkey\ngoose");
  await game.reload();

  const titles = game.main.getByRole("heading", { level: 3 });
  await game.field("Search lists").fill("DONK");
  await expect(titles).toHaveText(["Farm"]);
  await game.press("More", "Combine");
  await expect(game.card("Farm").getByRole("checkbox")).toBeFocused();
  await game.field("Search lists").fill("");
  await game.card("Pets").getByRole("checkbox").check();
  await game.press("Combine 2 lists");
  await expect(game.card("Farm + Pets")).toContainText("4 words");
  await game.choose({ Class: "7B" });
  await expect(titles).toHaveCount(6);
  await game.card("Pets").getByRole("button", { name: "Share" }).click();
  await expect(game.field("Class").locator(":checked")).toHaveText("7B");
  await page.getByText("More options").click();
  await expect(page.getByText("remembered for “7B”")).toBeVisible();
});

test("Share shows no game's options but its presets, and warns of missing clues and of a voice until it comes", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.voices = [];
    speechSynthesis.getVoices = () => window.voices;
  });
  await (await game.open()).addList("Pets", "hamster\ngoldfish");
  await game.press("Share");
  await expect(page.getByRole("radio", { name: "Learn" })).toBeChecked();
  await expect(game.main.getByRole("checkbox").or(game.main.getByRole("combobox"))).toHaveAccessibleName("Language of the files");
  await page.getByRole("radio", { name: /^Test/ }).check();
  await expect(game.main).toContainText("Words with no clue: 2.");
  await page.getByText("More options").click();
  await expect(game.main.getByLabel(/^(Accents|Article|Rules|View|Evil|Direction hints)/)).toHaveCount(0);
  await page.getByLabel("Say each word aloud").check();
  await expect(game.main).toContainText("This device has no voice for English");
  await page.evaluate(() => {
    window.voices.push({ name: "Ada", voiceURI: "Ada", lang: "en-GB", localService: true });
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  });
  await expect(game.main).not.toContainText("This device has no voice");
  await expect(game.main).toContainText("shows the written clue");
});

test("from an empty browser, a pasted list is played by two teams in five presses", async ({ game, page }) => {
  await game.open();
  await game.press("Word lists", "Add a list");
  await expect(page.getByLabel("Type or paste")).toBeFocused();
  await page.keyboard.insertText("owl\nfox");
  await game.press("Save and play");
  await page.getByRole("radio", { name: "Party" }).check();
  await game.toGame("Start");
  expect((await game.record()).setup.seats).toHaveLength(2);
  await game.shows("_ _ _");
});
