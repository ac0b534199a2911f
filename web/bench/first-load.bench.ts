import type { Page } from "@playwright/test";
import { expect, test } from "../e2e/support";
import { record, formatInteger } from "./figures";

/** A string from inside each lazily loaded part. The benchmark validates it by finding it once the part loads. */
const libraryMarkers = {
  highlighter: "Could not find the language",
  maths: "KaTeX parse error",
  dashboard: "Mark what revisions changed",
  "team's pages": "These pages are for viewers",
  "usage charts": "Has usage of unknown cost",
  map: "react-flow__viewport",
  playground: "graphiql-container",
};

/** Returns the text and transfer size of the scripts that the page has fetched since the previous call. */
async function collectNewScripts(page: Page) {
  await page.waitForLoadState("networkidle");
  return page.evaluate(async () => {
    const entries = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
    const scripts = entries.filter(({ name }) => name.endsWith(".js"));
    const texts = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
    performance.clearResourceTimings();
    return {
      kilobytes: scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0) / 1000,
      text: texts.join("\n"),
    };
  });
}

test.use({ serverOptions: { flags: ["--admins=admin"] } });

test("JavaScript, as the server compresses it", async ({ page, server }) => {
  const { api, token } = server.newUser("admin");
  const conversation = await api.createConversation();
  const usage = { inputTokens: 20, outputTokens: 10, cost: 0.01 };
  await api.appendMessage(conversation, "ASSISTANT", { content: "Hello **there**, that is $5 or $10", usage });
  await page.goto(`/conversations/${conversation}#token=${token}`);
  await expect(page.getByRole("article")).toContainText("Hello");
  const first = await collectNewScripts(page);
  record("The first load, of a conversation, KB", formatInteger(first.kilobytes), {
    value: first.kilobytes,
    limit: 300,
  });

  let loaded = first.text;
  async function recordOnDemand(part: keyof typeof libraryMarkers) {
    const later = await collectNewScripts(page);
    expect(loaded.includes(libraryMarkers[part]), `the ${part} came too early`).toBe(false);
    expect(later.text.includes(libraryMarkers[part]), `the ${part} came when it was asked for`).toBe(true);
    loaded += later.text;
    record(`Loaded on demand: the ${part}, KB`, formatInteger(later.kilobytes));
  }

  await api.appendMessage(conversation, "ASSISTANT", "```sql\nSELECT 1\n```");
  await expect(page.locator(".hljs-keyword")).toBeVisible();
  await recordOnDemand("highlighter");

  await api.appendMessage(conversation, "ASSISTANT", "$$x^2 + y^2$$");
  await expect(page.locator(".katex")).toBeVisible();
  await recordOnDemand("maths");

  await page.getByRole("button", { name: "Tree map" }).click();
  await expect(page.locator(".react-flow__node").first()).toBeVisible();
  await recordOnDemand("map");

  await page.getByRole("link", { name: "Thinking", exact: true }).click();
  await expect(page.getByRole("heading", { name: "No thinking sessions yet" })).toBeVisible();
  await recordOnDemand("dashboard");

  await page.getByRole("link", { name: "Team", exact: true }).click();
  const usagePage = page.getByRole("navigation", { name: "Team" }).getByRole("link", { name: "Usage" });
  await expect(usagePage).toBeVisible();
  await recordOnDemand("team's pages");
  await usagePage.click();
  await expect(page.getByRole("figure").first()).toBeVisible();
  await recordOnDemand("usage charts");

  await page.getByRole("link", { name: "Playground" }).click();
  await expect(page.getByRole("region", { name: "Operation Editor" })).toContainText("subscription");
  await recordOnDemand("playground");
});
