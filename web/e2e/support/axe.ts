import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** Fails on axe's serious and critical findings in the page as it is now. */
export async function expectAccessible(page: Page) {
  // Colours are judged wrongly in the middle of a fade.
  await page.waitForFunction(() =>
    document.getAnimations().every((animation) => animation.playState !== "running" || animation.effect?.getTiming().iterations === Infinity),
  );
  // The legacy mode only leaves out frames of other origins, and spares a second page for each check.
  const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ["violations"], preload: false }).setLegacyMode().analyze();
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}\n${node.failureSummary}`));
  expect(serious, "axe's serious findings").toEqual([]);
}
