import { defineConfig } from "@playwright/test";

import { launchOptions } from "./tests/browser/site.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: { launchOptions, serviceWorkers: "block", reducedMotion: "reduce", actionTimeout: 15_000 },
});
