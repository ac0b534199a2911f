import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/chromium";

// The tests run bin/thoughtline as it is. `make test-app` builds it first.
export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/postgres.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Tests wait on signals, so these only bound one that fails.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions,
    actionTimeout: 30_000,
    viewport: { width: 1280, height: 800 },
    locale: "en-US",
    timezoneId: "UTC",
    screenshot: "only-on-failure",
  },
});
