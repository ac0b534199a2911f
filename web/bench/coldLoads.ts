import type { Browser } from "@playwright/test";
import { readRenderTimer, startRenderTimer } from "./probe";

export const runs = 5;

/** Measures the time from the start of navigation until a text is visible, with an empty cache on each run. */
export async function timeColdLoads(browser: Browser, url: string, shown: Parameters<typeof startRenderTimer>[0]) {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const page = await browser.newPage();
    await page.addInitScript(startRenderTimer, shown);
    await page.goto(url);
    times.push(await readRenderTimer(page));
    await page.close();
  }
  return times;
}
