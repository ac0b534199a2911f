// Runs examples/ai-sdk-chat, and opens it in Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";
import { launchOptions } from "../../../../web/e2e/support/chromium.js";
import { plainEnvironment } from "../support/binary.js";

export async function openExample(settings: Record<string, string>) {
  const env = { ...plainEnvironment, PORT: "0", ...settings };
  const example = spawn(process.execPath, ["../../examples/ai-sdk-chat/serve.mjs"], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void example.kill());
  const exited = once(example, "exit").then(([code]) =>
    Promise.reject(new Error(`The example ended with the code ${code}.`)),
  );
  const listening = Promise.race([once(example.stdout, "data"), exited]);
  const launching = chromium.launch(launchOptions);
  onTestFinished(async () => (await launching).close());
  const [browser, address] = await Promise.all([launching, listening]);

  const page = await browser.newPage({ viewport: { width: 800, height: 700 } });
  page.setDefaultTimeout(120_000);
  await page.goto(`${String(address).trim()}?chat=example`);
  const press = (name: string) => page.getByRole("button", { name }).click();
  return {
    page,
    press,
    answers: () => page.getByRole("article", { name: "assistant" }).allTextContents(),
    isIdle: () => page.getByRole("button", { name: "Send" }).isEnabled(),
    async send(text: string) {
      await page.getByLabel("Message").fill(text);
      await press("Send");
    },
  };
}
