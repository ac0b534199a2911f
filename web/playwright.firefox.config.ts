import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";
import base from "./playwright.config";

const executablePath = execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"]).toString().trim();

// The channel drives an ordinary Firefox through WebDriver BiDi, where Playwright's default needs a build of its own.
// Playwright 1.65 and later send a command that Firefox 153 lacks, so package.json stays at 1.64. Screenshots are off
// because they add a style that the app's policy refuses.
export default defineConfig({
  ...base,
  // Many other tests read requests or emulate a dark theme, which Playwright cannot do in this Firefox.
  grep: /@main/,
  use: {
    ...base.use,
    browserName: "firefox",
    channel: "moz-firefox",
    launchOptions: { executablePath },
    screenshot: "off",
  },
});
