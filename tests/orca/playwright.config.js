// scripts/screen-reader runs these tests, on a desktop of their own.
import { defineConfig } from "@playwright/test";

export default defineConfig({ workers: 1, forbidOnly: true, timeout: 900_000, reporter: "list", outputDir: "../../test-results/orca" });
