import type { Page } from "@playwright/test";
import { expect, test } from "../e2e/support";
import { record, formatInteger } from "./figures";

/** A string from inside each lazily loaded library. The benchmark validates it by finding it once the library loads. */
const libraryMarkers = {
  highlighter: "Could not find the language",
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

test("JavaScript, as the server compresses it", async ({ page, open, api }) => {
  const conversation = await api.createConversation();
  await api.appendMessage(conversation, "USER", "Hello **there**");
  await open(`/conversations/${conversation}`);
  await expect(page.getByRole("article")).toContainText("Hello");
  const first = await collectNewScripts(page);
  record("The first load, of a conversation, KB", formatInteger(first.kilobytes), {
    value: first.kilobytes,
    limit: 300,
  });

  async function recordOnDemand(part: keyof typeof libraryMarkers) {
    const later = await collectNewScripts(page);
    expect(first.text.includes(libraryMarkers[part]), `the first load holds the ${part}`).toBe(false);
    expect(later.text.includes(libraryMarkers[part]), `the ${part} came when it was asked for`).toBe(true);
    record(`The ${part}, which is not in it, KB`, formatInteger(later.kilobytes));
  }

  await api.appendMessage(conversation, "ASSISTANT", "```sql\nSELECT 1\n```");
  await expect(page.locator(".hljs-keyword")).toBeVisible();
  await recordOnDemand("highlighter");

  await page.getByRole("button", { name: "Tree map" }).click();
  await expect(page.locator(".react-flow__node").first()).toBeVisible();
  await recordOnDemand("map");

  await page.getByRole("link", { name: "Playground" }).click();
  await expect(page.getByRole("region", { name: "Operation Editor" })).toContainText("subscription");
  await recordOnDemand("playground");
});
