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
 * revision. With `branches`, the thoughts take turns on them. Returns the rate that was achieved.
 */
async function sendThoughts(api: Api, sessions: string[], branches?: string[]) {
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
      branch: branches?.[index % branches.length],
      confidence: branches && (index % 100) / 100,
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
 * Sends the thoughts while a key press moves the focus about five times a second. `done` describes what the page shows once
 * it has received them all.
 */
async function measure(
  page: Page,
  api: Api,
  sessions: string[],
  focus: Locator,
  done: Parameters<typeof startRenderTimer>[0],
  branches?: string[],
) {
  await expect(page.getByRole("status", { name: "Sync state" })).toHaveText("Live");
  await focus.focus();
  const queries: string[] = [];
  page.on("request", (request) => queries.push(/query (\w+)/.exec(request.postData() ?? "")?.[1] ?? ""));

  const stop = await startRecording(page);
  let rate: number | undefined;
  const thinking = sendThoughts(api, sessions, branches).then((reached) => (rate = reached));
  for (let presses = 0; rate === undefined; presses++) {
    await page.keyboard.press(presses % 2 === 0 ? "Tab" : "Shift+Tab");
    // An uneven pace keeps the keys from falling into step with the page's updates.
    await Promise.race([setTimeout(150 + ((presses * 37) % 100)), thinking]);
  }
  const lastResponseAt = await page.evaluate(() => performance.now());
  await page.evaluate(startRenderTimer, done);
  const lagMs = (await readRenderTimer(page)) - lastResponseAt;

  record("Thoughts a second, sending 4,000", formatInteger(rate));
  recordSmoothness(await stop());
  record("From the last write's answer until the page has counted all 4,000, ms", formatInteger(lagMs));
  record("Queries for the chart", formatInteger(queries.filter((name) => name === "DashboardActivity").length));
  expect(
    queries.filter((name) => ["SessionPage", "WholeSession"].includes(name)),
    "every thought came by the subscription",
  ).toEqual([]);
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

const timelines = {
  "One session's timeline, taking them all": undefined,
  "One session's timeline, taking them on two rival branches": ["index", "cache"],
};

for (const [title, branches] of Object.entries(timelines)) {
  test(title, async ({ page, open, api }) => {
    const session = await api.createSession();
    await open(`/thinking/${session}`);
    await expect(page.getByText("Waiting for the first thought")).toBeVisible();
    const done = { selector: "dl div:first-child dd", text: formatInteger(total) };
    await measure(page, api, [session], page.getByRole("link", { name: "All sessions" }), done, branches);
    await expect(page.locator(`article[data-step="${total}"]`)).toBeInViewport();
    await expect(page.locator('dt:text-is("Revisions") + dd')).toHaveText(formatInteger(total / 10));
  });
}
