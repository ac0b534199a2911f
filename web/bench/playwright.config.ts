import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

// The benchmark runs on the tests' fixtures. It fails on a wrong or missing result, never on a slow one.
export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../test-results",
  globalSetup: "../e2e/support/postgres.ts",
  workers: 1,
  timeout: 300_000,
  globalTimeout: 900_000,
  reporter: [["./table.ts"]],
});
