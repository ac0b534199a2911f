import type { Browser } from "@playwright/test";
import { takeTime, timeUntilShown } from "./probe";

export const runs = 5;

/** Times a page from the start of its navigation until that text is in view, each time with an empty cache. */
export async function timeColdLoads(browser: Browser, url: string, shown: Parameters<typeof timeUntilShown>[0]) {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const page = await browser.newPage();
    await page.addInitScript(timeUntilShown, shown);
    await page.goto(url);
    times.push(await takeTime(page));
    await page.close();
  }
  return times;
}
