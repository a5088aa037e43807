// What the page holds as rounds go by.
import { LETTERS, visit, weigh } from "./probes.js";

/** Runs in the page: plays Classic rounds to their ends. */
async function play({ rounds, letters }) {
  const next = () => document.getElementById("next");
  const settle = () => new Promise((resume) => setTimeout(resume));
  for (let round = 0; round < rounds; round++) {
    next()?.click();
    while (next() || !document.querySelector("[data-mask]")) await settle();
    for (const key of letters) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    while (!next()) await settle();
  }
  await new Promise((resume) => setTimeout(resume, 2000));
}

export default async function (bench) {
  const page = await visit(bench);
  const rows = {};
  for (const rounds of [100, 400, 500, 1000]) {
    await page.evaluate(play, { rounds, letters: LETTERS });
    await page.getByRole("button", { name: "Statistics" }).click();
    const played = await page.getByRole("heading", { name: "Classic" }).locator("xpath=following::dd[1]").textContent();
    await page.keyboard.press("Escape");
    rows[`${played} rounds`] = await weigh(page);
  }
  await page.close();
  return rows;
}
