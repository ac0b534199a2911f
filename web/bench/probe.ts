// Measuring inside the page. What runs there is sent as text, so it can use nothing from outside itself.
import type { Locator, Page } from "@playwright/test";

export interface Recording {
  frames: number[];
  longTasks: number[];
  keyDelays: number[];
  mostElements: number;
  /** The share of the time for which the page's main thread had a core. */
  busy: number;
}

/** Records the page until the returned function is called. */
export async function startRecording(page: Page): Promise<() => Promise<Recording>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  async function clocks() {
    const { metrics } = await session.send("Performance.getMetrics");
    const read = (name: string) => metrics.find((metric) => metric.name === name)!.value;
    return { thread: read("ThreadTime"), wall: read("Timestamp") };
  }
  const before = await clocks();
  const handle = await page.evaluateHandle(() => {
    const recording = { frames: [] as number[], longTasks: [] as number[], keyDelays: [] as number[], mostElements: 0 };
    const tasks = new PerformanceObserver((list) => recording.longTasks.push(...list.getEntries().map(({ duration }) => duration)));
    tasks.observe({ type: "longtask" });
    // A timer that is set in a frame's callback runs once that frame has been laid out and painted.
    const onKey = ({ timeStamp }: Event) => requestAnimationFrame(() => setTimeout(() => recording.keyDelays.push(performance.now() - timeStamp)));
    addEventListener("keydown", onKey);
    const elements = document.getElementsByTagName("*");
    let last = 0;
    let frame = requestAnimationFrame(function tick(now) {
      if (last) recording.frames.push(now - last);
      last = now;
      recording.mostElements = Math.max(recording.mostElements, elements.length);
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
    const after = await clocks();
    return { ...(await handle.evaluate((stop) => stop())), busy: (after.thread - before.thread) / (after.wall - before.wall) };
  };
}

/** Notes the time from the latest click, or else from the start of the navigation, until an element with that text is painted in view. */
export function timeUntilShown({ selector, text }: { selector: string; text: string }) {
  let start = 0;
  addEventListener("click", ({ timeStamp }) => (start = timeStamp), { capture: true });
  const inView = (element: Element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight && element.checkVisibility({ visibilityProperty: true });
  };
  requestAnimationFrame(function look() {
    const shown = [...document.querySelectorAll(selector)].some((element) => element.textContent?.includes(text) && inView(element));
    if (shown) setTimeout(() => Object.assign(window, { shownAfter: performance.now() - start }));
    else requestAnimationFrame(look);
  });
}

/** Waits for what `timeUntilShown` notes, and takes it. */
export async function takeTime(page: Page): Promise<number> {
  const time = await page.waitForFunction(() => Reflect.get(window, "shownAfter"), undefined, { polling: 100 });
  await page.evaluate(() => Reflect.deleteProperty(window, "shownAfter"));
  return time.jsonValue();
}

interface Scroll {
  /** For each frame; negative is up. */
  pixels: number;
  seconds: number;
  /** The rows, whose texts each hold their number after a #. */
  rows: string;
  /** Stops early once this one is in the page. */
  until?: number;
}

/** Scrolls in each frame, and returns the numbers of the rows that were in the page at any time. */
export const scroll = (scroller: Locator, options: Scroll) =>
  scroller.evaluate(async (element, { pixels, seconds, rows, until = -1 }) => {
    const seen = new Set<number>();
    for (const end = performance.now() + seconds * 1000; performance.now() < end && !seen.has(until); ) {
      await new Promise(requestAnimationFrame);
      for (const row of element.querySelectorAll(rows)) seen.add(Number(/#(\d+)/.exec(row.textContent ?? "")?.[1]));
      element.scrollTop += pixels;
    }
    return [...seen].filter(Number.isInteger).sort((a, b) => a - b);
  }, options);
