import { expect, test } from "../e2e/support";
import { record, recordRuns, recordSmoothness, formatInteger } from "./figures";
import { runs, timeColdLoads } from "./coldLoads";
import { scroll, startRecording, readRenderTimer, startRenderTimer } from "./probe";

test.use({ serverOptions: { direct: true } });

const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

const prose =
  "The report reads **every order** of the day and joins it to its customer, so an index on `created_at` should help. ";
const code = "```sql\nSELECT customer_id, sum(total)\nFROM orders\nWHERE created_at >= current_date\nGROUP BY 1;\n```";
const table = "| Step | Rows | ms |\n|---|--:|--:|\n| Scan | 90000 | 410 |\n| Join | 1200 | 35 |";

/**
 * Builds a short question or an answer of up to seven sentences. A fifth of the answers have code, and a fifth a table.
 */
function message(number: number) {
  if (number % 2 === 1)
    return { role: "USER", message: { content: `Why is the report slow on that day? Message #${number}.` } };
  const extra = { 2: code, 4: table }[number % 10] ?? "- Check the plan\n- Add the index";
  return {
    role: "ASSISTANT",
    message: { content: `${prose.repeat(1 + (number % 7))}\n\n${extra}\n\nMessage #${number}.` },
  };
}

test("A conversation of 5,000 messages", async ({ browser, page, open, api, user, server }) => {
  const conversationId = await api.createConversation({ title: "Long" });
  await api.mutateMany(
    "appendMessage",
    range(1, 5000).map((number) => ({ conversationId, ...message(number) })),
  );
  const other = await api.createConversation({ title: "Empty" });
  const end = { selector: "article p", text: "Message #5000." };

  const cold = await timeColdLoads(browser, `${server.url}/conversations/${conversationId}#token=${user.token}`, end);
  const clicks: number[] = [];
  for (let run = 0; run < runs; run++) {
    // Each run loads a new page, so that no message is already in memory.
    await page.goto("about:blank");
    await open(`/conversations/${other}`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Empty");
    await page.evaluate(startRenderTimer, end);
    await page.getByRole("navigation", { name: "Conversations" }).getByRole("link", { name: "Long" }).click();
    clicks.push(await readRenderTimer(page));
  }
  recordRuns("From a click in the sidebar to its last message", clicks, 500);
  recordRuns("From a first visit, with an empty cache, to its last message", cold);

  const messages = page.getByRole("region", { name: "Messages" });
  let stop = await startRecording(page);
  const seen = await scroll(messages, { pixels: -100, seconds: 10, rows: "article" });
  recordSmoothness(await stop(), " scrolling up at 100 px a frame for 10 s");
  expect(seen, "every message on the way").toEqual(range(seen[0]!, 5000));
  record("Messages passed", formatInteger(seen.length));

  stop = await startRecording(page);
  expect(await scroll(messages, { pixels: -5_000, seconds: 120, rows: "article", until: 1 })).toContain(1);
  record("Elements in the page, at most, on the way to the first message", formatInteger((await stop()).maxElements));
});

test("A sidebar of 1,000 conversations", async ({ browser, page, open, api, user, server }) => {
  await api.mutateMany(
    "createConversation",
    range(1, 1000).map((number) => ({ title: `Conversation #${number}` })),
  );
  const newest = { selector: "nav a", text: "Conversation #1000" };
  recordRuns(
    "From a first visit, with an empty cache, to its first rows",
    await timeColdLoads(browser, `${server.url}/#token=${user.token}`, newest),
  );

  await open("/");
  const list = page.getByRole("navigation", { name: "Conversations" });
  await expect(list.getByText(newest.text)).toBeVisible();
  const stop = await startRecording(page);
  const seen = await scroll(list, { pixels: 100, seconds: 120, rows: "a bdi", until: 1 });
  recordSmoothness(await stop(), " scrolling to its end at 100 px a frame");
  expect(seen, "every conversation").toEqual(range(1, 1000));

  const clicks: number[] = [];
  // The runs skip #1, because its title is a prefix of the title of #1000.
  for (const number of range(2, runs + 1)) {
    const title = `Conversation #${number}`;
    await page.evaluate(startRenderTimer, { selector: "h1", text: title });
    await list.getByText(title, { exact: true }).click();
    clicks.push(await readRenderTimer(page));
  }
  recordRuns("From a click on one of the last rows to its conversation", clicks);
});
