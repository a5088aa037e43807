// Lighthouse's scores on mobile. It is fetched when it is wanted, so that the tests do not install it.
import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** The last release that runs on Node 20. */
const LIGHTHOUSE = "lighthouse@12.2.3";

export default async function ({ url }) {
  // Chromium will not start its sandbox as root.
  const flags = `--headless --disable-background-networking --disable-component-update ${process.getuid?.() === 0 ? "--no-sandbox" : ""}`;
  const options = ["--yes", LIGHTHOUSE, url, "--quiet", "--output=json", "--no-enable-error-reporting", `--chrome-flags=${flags}`];
  const { stdout } = await promisify(execFile)("npx", options, { env: { ...process.env, CHROME_PATH: process.env.CHROMIUM }, maxBuffer: 1e8 });
  const { categories, audits } = JSON.parse(stdout);
  const lost = ({ auditRefs }) => auditRefs.filter(({ id, weight }) => weight > 0 && audits[id].score < 1).map(({ id }) => id);
  return Object.fromEntries(Object.values(categories).map((category) => [category.title, { score: Math.round(category.score * 100), "points lost to": lost(category).join(", ") }]));
}
