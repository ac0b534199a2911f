import { setTimeout } from "node:timers/promises";
import type { Locator, Page } from "@playwright/test";
import { expect, test, type Api } from "../e2e/support";
import { record, recordSmoothness, formatInteger } from "./figures";
import { startRecording, readRenderTimer, startRenderTimer } from "./probe";

const perSecond = 200;
const total = 20 * perSecond;

test.use({ serverOptions: { direct: true, flags: [`--max-thoughts=${total}`, "--database-connections=20"] } });

const maxInFlight = 50;

/**
 * Sends each thought in its own request, on schedule unless the server falls far behind. Every tenth thought is a
 * revision. Returns the rate that was achieved.
 */
async function sendThoughts(api: Api, sessions: string[]) {
  const start = performance.now();
  const requests: Promise<unknown>[] = [];
  for (let index = 0; index < total; index++) {
    const wait = start + (index * 1000) / perSecond - performance.now();
    if (wait > 0) await setTimeout(wait);
    await requests[index - maxInFlight];
    const content = `Step ${index}: the plan shows a scan of every order before the join. `.repeat(1 + (index % 4));
    const input = {
      sessionId: sessions[index % sessions.length],
      content,
      estimatedTotalThoughts: total / sessions.length,
    };
    const revises = Math.floor(index / sessions.length) % 10 === 9;
    if (revises) await requests[index % sessions.length];
    requests.push(
      revises ? api.mutate("reviseThought", { ...input, revisesThoughtNumber: 1 }) : api.mutate("addThought", input),
    );
  }
  await Promise.all(requests);
  return total / ((performance.now() - start) / 1000);
}

/**
 * Sends the thoughts while a key press moves the focus five times a second. `done` describes what the page shows once
 * it has received them all.
 */
async function measure(
  page: Page,
  api: Api,
  sessions: string[],
  focus: Locator,
  done: Parameters<typeof startRenderTimer>[0],
) {
  await expect(page.getByRole("status", { name: "Sync state" })).toHaveText("Live");
  await focus.focus();
  const thinkingQueries: string[] = [];
  page.on(
    "request",
    (request) => request.postData()?.includes("ThinkingSession") && thinkingQueries.push(request.postData()!),
  );

  const stop = await startRecording(page);
  let rate: number | undefined;
  const thinking = sendThoughts(api, sessions).then((reached) => (rate = reached));
  for (let presses = 0; rate === undefined; presses++) {
    await page.keyboard.press(presses % 2 === 0 ? "Tab" : "Shift+Tab");
    await Promise.race([setTimeout(200), thinking]);
  }
  const lastResponseAt = await page.evaluate(() => performance.now());
  await page.evaluate(startRenderTimer, done);
  const lagMs = (await readRenderTimer(page)) - lastResponseAt;

  record("Thoughts a second, sending 4,000", formatInteger(rate));
  recordSmoothness(await stop());
  record("From the last write's answer until the page has counted all 4,000, ms", formatInteger(lagMs));
  expect(thinkingQueries, "everything came by the subscription").toEqual([]);
}

test("The dashboard, with 20 sessions thinking", async ({ page, open, api }) => {
  const sessions = await api.mutateMany(
    "createSession",
    Array.from({ length: 20 }, (_, index) => ({ name: `Session ${index}`, agent: "planner" })),
  );
  await open("/thinking");
  await expect(page.getByRole("heading", { name: "20 sessions" })).toBeVisible();
  await measure(page, api, sessions, page.getByRole("button", { name: "All", exact: true }), {
    selector: "figcaption",
    text: `${formatInteger(total)} thoughts`,
  });
  await expect(page.getByRole("progressbar", { name: "Progress" }).first()).toHaveAttribute(
    "aria-valuetext",
    "200 of 200 thoughts",
  );
});

test("One session's timeline, taking them all", async ({ page, open, api }) => {
  const session = await api.createSession();
  await open(`/thinking/${session}`);
  await expect(page.getByText("Waiting for the first thought")).toBeVisible();
  await measure(page, api, [session], page.getByRole("link", { name: "All sessions" }), {
    selector: "dl div:first-child dd",
    text: formatInteger(total),
  });
  await expect(page.getByRole("article", { name: `Thought ${total}`, exact: true })).toBeInViewport();
  await expect(page.locator('dt:text-is("Revisions") + dd')).toHaveText(formatInteger(total / 10));
});
