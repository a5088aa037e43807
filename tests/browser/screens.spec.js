// Every screen: accessible in both themes, fitting every size, and whole in other languages.
import { readdirSync } from "node:fs";

import AxeBuilder from "@axe-core/playwright";

import { complaints } from "./fit.js";
import { expect, test } from "./game.js";
import { PSEUDO, servePseudo, speak, strays } from "./languages.js";
import { LISTS, PANELS, SIZES, TABLES } from "./screens.js";

/** The languages with the longest words, and one that runs from right to left. */
const HARDEST = ["de", "ru", "ar"];

const EVERY_LANGUAGE = readdirSync("assets/locales").map((file) => file.replace(".ftl", ""));

/** The screens that have, between them, every tool and the fullest rows of them. These must fit in every language. */
const FULLEST = ["four", "a lesson with every tool", "a dictation", "team lesson", "lesson over", "daily"];

/** What the screens' steps type or link to without its being stored or marked as someone's own. */
const TYPED = "gallows balloons snowman lives";

async function expectFit(game, name, viewport, label) {
  const { page } = game;
  await page.setViewportSize(viewport);
  if (name in PANELS) {
    expect.soft(await game.dialog.evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth), label).toBeLessThanOrEqual(0);
  } else if (name in LISTS) {
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), label).toBeLessThanOrEqual(viewport.width);
  } else {
    await expect.configure({ soft: true, timeout: 3000 }).poll(() => page.evaluate(complaints, viewport.height > viewport.width), label).toEqual([]);
  }
}

async function expectAccessible(page, label) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] }).analyze();
  expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), label).toEqual([]);
}

for (const [name, reach] of Object.entries({ ...TABLES, ...PANELS, ...LISTS })) {
  test(`${name}: fits, has no axe violation, and is all translated`, async ({ game, page, site }) => {
    servePseudo(site);
    await page.setViewportSize(SIZES.phone);
    await reach(game);
    for (const [size, viewport] of Object.entries(SIZES)) await expectFit(game, name, viewport, size);
    for (const [colorScheme, viewport] of [["dark", SIZES.laptop], ["light", SIZES.phone]]) {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      await expectAccessible(page, colorScheme);
    }
    await speak(page, PSEUDO);
    expect.soft(await strays(page, TYPED), "untranslated").toEqual([]);
    for (const code of HARDEST) {
      await speak(page, code);
      await expectFit(game, name, SIZES.phone, code);
    }
  });
}

for (const name of FULLEST) {
  test(`${name}: fits a phone in every language`, async ({ game, page }) => {
    await page.setViewportSize(SIZES.phone);
    await TABLES[name](game);
    for (const code of EVERY_LANGUAGE) {
      await speak(page, code);
      await expectFit(game, name, SIZES.phone, code);
    }
  });
}
