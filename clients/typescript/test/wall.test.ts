import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";
import { launchOptions } from "../../../web/e2e/support/chromium.js";
import { expect, signToken, test } from "./support/index.js";

test("the wall shows another user's agent live, in a real browser", async ({ client, subject, serverUrl }) => {
  const env = {
    ...process.env,
    PORT: "0",
    THOUGHTLINE_URL: serverUrl,
    THOUGHTLINE_TOKEN: signToken("admin", { readOnly: true }),
  };
  const wall = spawn("node", ["../../examples/wall/serve.mjs"], { env, stdio: ["ignore", "pipe", "inherit"] });
  const browser = await chromium.launch(launchOptions);
  onTestFinished(() => browser.close().finally(() => wall.kill()));
  const page = await browser.newPage();
  await page.goto(String(await once(wall.stdout, "data")).trim());
  await page.getByRole("status").getByText("live").waitFor();

  const session = await client.sessions.create({ name: "<b>Plan</b>", agent: "planner" });
  const card = () => page.getByRole("article").filter({ hasText: subject }).allTextContents();
  await session.think("First");
  await expect.poll(card).toEqual([`<b>Plan</b>${subject} · planner · activeFirst`]);
});
