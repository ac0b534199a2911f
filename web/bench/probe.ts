// Takes measurements inside the page. Playwright sends these functions to the browser as text, so they cannot refer to
// anything outside themselves.
import type { Locator, Page } from "@playwright/test";

export interface Recording {
  frames: number[];
  longTasks: number[];
  keyDelays: number[];
  maxElements: number;
  /** The fraction of the time during which the page's main thread was running. */
  busyFraction: number;
}

/** Records frame times, long tasks and key delays until the returned function is called. */
export async function startRecording(page: Page): Promise<() => Promise<Recording>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  async function readClocks() {
    const { metrics } = await session.send("Performance.getMetrics");
    const read = (name: string) => metrics.find((metric) => metric.name === name)!.value;
    return { thread: read("ThreadTime"), wall: read("Timestamp") };
  }
  const before = await readClocks();
  const handle = await page.evaluateHandle(() => {
    const recording = { frames: [] as number[], longTasks: [] as number[], keyDelays: [] as number[], maxElements: 0 };
    const tasks = new PerformanceObserver((list) =>
      recording.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    );
    tasks.observe({ type: "longtask" });
    // A timer that is set in a frame's callback runs once that frame has been laid out and painted.
    const onKey = ({ timeStamp }: Event) =>
      requestAnimationFrame(() => setTimeout(() => recording.keyDelays.push(performance.now() - timeStamp)));
    addEventListener("keydown", onKey);
    const elements = document.getElementsByTagName("*");
    let last = 0;
    let frame = requestAnimationFrame(function tick(now) {
      if (last) recording.frames.push(now - last);
      last = now;
      recording.maxElements = Math.max(recording.maxElements, elements.length);
      frame = requestAnimationFrame(tick);
    });
    return () => {
      cancelAnimationFrame(frame);
      tasks.disconnect();
      removeEventListener("keydown", onKey);
      return recording;
    };
  });
  return async () => {
    const after = await readClocks();
    return {
      ...(await handle.evaluate((stop) => stop())),
      busyFraction: (after.thread - before.thread) / (after.wall - before.wall),
    };
  };
}

/**
 * Runs in the page, and measures the time until an element with the given text is painted in the viewport. The time
 * counts from the latest click, or from the start of navigation if there was none.
 */
export function startRenderTimer({ selector, text }: { selector: string; text: string }) {
  let start = 0;
  addEventListener("click", ({ timeStamp }) => (start = timeStamp), { capture: true });
  const inView = (element: Element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight && element.checkVisibility({ visibilityProperty: true });
  };
  requestAnimationFrame(function checkFrame() {
    const shown = [...document.querySelectorAll(selector)].some(
      (element) => element.textContent?.includes(text) && inView(element),
    );
    if (shown) setTimeout(() => Object.assign(window, { shownAfter: performance.now() - start }));
    else requestAnimationFrame(checkFrame);
  });
}

/** Waits for the measurement that `startRenderTimer` started, and returns and clears it. */
export async function readRenderTimer(page: Page): Promise<number> {
  const time = await page.waitForFunction(() => Reflect.get(window, "shownAfter"), undefined, { polling: 100 });
  await page.evaluate(() => Reflect.deleteProperty(window, "shownAfter"));
  return time.jsonValue();
}

interface ScrollPlan {
  /** The distance to scroll in each frame. A negative value scrolls up. */
  pixels: number;
  seconds: number;
  /** A selector for the rows. Each row's text must contain its number after a #. */
  rows: string;
  /** Scrolling stops early once the row with this number is rendered. */
  until?: number;
}

/** Scrolls on every frame, and returns the numbers of all rows that were rendered along the way. */
export const scroll = (scroller: Locator, options: ScrollPlan) =>
  scroller.evaluate(async (element, { pixels, seconds, rows, until = -1 }) => {
    const seen = new Set<number>();
    for (const end = performance.now() + seconds * 1000; performance.now() < end && !seen.has(until);) {
      await new Promise(requestAnimationFrame);
      for (const row of element.querySelectorAll(rows)) seen.add(Number(/#(\d+)/.exec(row.textContent ?? "")?.[1]));
      element.scrollTop += pixels;
    }
    return [...seen].filter(Number.isInteger).sort((a, b) => a - b);
  }, options);
