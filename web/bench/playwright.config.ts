import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

// The benchmark uses the tests' fixtures. It fails if a result is wrong or missing, but never because it is slow.
export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../test-results",
  globalSetup: "../e2e/support/postgres.ts",
  workers: 1,
  timeout: 300_000,
  globalTimeout: 900_000,
  reporter: [["./tableReporter.ts"]],
});
