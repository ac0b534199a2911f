import type { Page } from "@playwright/test";
import { expect, expectAccessible, test, type Api } from "./support";

const rows = (page: Page) => page.getByRole("region", { name: "Sessions" }).getByRole("listitem");
const thought = (page: Page, number: number) => page.getByRole("article", { name: `Thought ${number}`, exact: true });
const statistic = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);
const complete = (api: Api, id: string, answer = "Done.") =>
  api.run("mutation ($id: ID!, $answer: String!) { completeSession(id: $id, finalAnswer: $answer) { id } }", {
    id,
    answer,
  });
const revise = (api: Api, sessionId: string, revisesThoughtNumber: number, content: string) =>
  api.mutate("reviseThought", { sessionId, revisesThoughtNumber, content });
const remove = (api: Api, id: string) => api.run("mutation ($id: ID!) { deleteSession(id: $id) }", { id });

test("sessions appear, grow, close and disappear without a reload @main", async ({ page, open, api, server }) => {
  await open("/thinking");
  await expect(page.getByRole("heading", { name: "No thinking sessions yet" })).toBeVisible();

  await server.newUser().api.createSession({ name: "Another user's" });
  const id = await api.createSession({ name: "The slow report", agent: "planner", jobId: "job-7" });
  await expect(rows(page)).toHaveText([/The slow report.*Active.*No thoughts.*planner.*job-7/]);
  await api.addThought(id, "Read the plan.", { estimatedTotalThoughts: 4 });
  await api.addThought(id, "An index is missing.");
  await expect(rows(page)).toHaveText([/An index is missing.*2 of 4 thoughts/]);
  await expect(page.getByRole("figure")).toContainText("2 thoughts in the last 30 minutes");

  await api.createSession({ problemStatement: "A problem without a name" });
  await complete(api, id);
  await expect(rows(page)).toHaveText([/A problem without a name.*Active/, /The slow report.*Completed/]);
  await expectAccessible(page);

  await remove(api, id);
  await expect(rows(page)).toHaveText([/A problem without a name/]);
  await expect(page.getByRole("figure")).toContainText("0 thoughts in");
});

test("the empty dashboard loads the sample, marked as such, with the sessions attached to its replies", async ({
  page,
  open,
  api,
}) => {
  await open("/thinking");
  await page.getByRole("main").getByRole("button", { name: "Load sample data" }).click();
  await expect(rows(page).first()).toContainText("Sample");
  await expect(page.getByRole("navigation", { name: "Conversations" }).getByRole("link").first()).toBeVisible();
  const { sessions } = await api.run("{ sessions { nodes { name version { id content } } } }");
  await expect(page.getByRole("heading", { name: `${sessions.nodes.length} sessions` })).toBeVisible();

  const attachedSession = sessions.nodes.find((session: { version: unknown }) => session.version);
  await page.getByRole("link", { name: attachedSession.name }).press("Enter");
  await page.getByRole("link", { name: "Open the reply" }).click();
  await page.locator("article[aria-current]").getByRole("link", { name: "Thinking session" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(attachedSession.name);
});

test("filters are stored in the URL and apply to later events", async ({ page, open, api }) => {
  const plans = await api.createSession({ name: "Plans", agent: "planner", jobId: "a&b" });
  await api.createSession({ name: "Checks", agent: "critic", jobId: "a&b" });
  await api.createSession({ name: "Replans", agent: "planner", jobId: "other" });
  await api.addThought(plans, "A plan");
  await open("/thinking?agent=planner&status=nonsense");
  await expect(rows(page)).toHaveText([/^Replans/, /^Plans/]);

  await page.getByRole("link", { name: "Job a&b" }).click();
  await page.getByRole("button", { name: "Active" }).click();
  await expect(page).toHaveURL("/thinking?status=active&job=a%26b&agent=planner");
  await expect(rows(page)).toHaveText([/^Plans/]);
  await api.createSession({ name: "Of another agent", agent: "critic", jobId: "a&b" });
  await complete(api, plans);
  await expect(page.getByRole("heading", { name: "No session matches" })).toBeVisible();
  await expect(statistic(page, "Completed")).toHaveText("1");
  await expect(page.getByRole("figure")).toContainText("1 thought in the last 30 minutes, in sessions of any status");

  await page.getByRole("button", { name: "Completed" }).click();
  await page.getByLabel("Agent", { exact: true }).fill("");
  await expect(page).toHaveURL("/thinking?status=completed&job=a%26b");
  await api.run('mutation { completeJob(jobId: "a&b", finalAnswer: "Done.") { id } }');
  await expect(rows(page)).toHaveText([/^Of another agent/, /^Checks/, /^Plans/]);

  await page.getByRole("link", { name: "Checks" }).click();
  await page.getByRole("link", { name: "All sessions" }).click();
  await expect(page.getByLabel("Job", { exact: true })).toHaveValue("a&b");
  await expect(rows(page)).toHaveCount(3);
});

test("a session is a timeline of linked revisions, with statistics and an answer @main", async ({
  page,
  open,
  api,
}) => {
  const id = await api.createSession({ name: "Sign-in", problemStatement: "Design user authentication" });
  await api.addThought(id, "Store plain passwords in the database", { estimatedTotalThoughts: 3 });
  await api.addThought(id, "密码应该明文保存在数据库里");
  await open(`/thinking/${id}`);
  await expect(page.getByRole("article", { name: "Problem" })).toContainText("Design user authentication");
  await expect(page.getByRole("progressbar", { name: "Progress" })).toHaveAttribute(
    "aria-valuetext",
    "2 of 3 thoughts",
  );

  await revise(api, id, 1, "Store hashed passwords in the database");
  await revise(api, id, 2, "密码应该加密保存在数据库里");
  await revise(api, id, 1, "Use passkeys 🔑🔑🔑🔑🔑🔑");
  await expect(thought(page, 3).locator("del, ins")).toHaveText(["plain", "hashed"]);
  await expect(thought(page, 4).locator("del, ins")).toHaveText(["明文", "加密"]);
  await expect(thought(page, 5).locator("del, ins")).toHaveText([
    "Store plain passwords in the database",
    "Use passkeys 🔑🔑🔑🔑🔑🔑",
  ]);
  await expect(page.getByText("5 thoughts, 3 expected")).toBeVisible();

  await thought(page, 3).getByRole("link", { name: "Revises thought 1" }).click();
  await expect(thought(page, 1)).toBeFocused();
  await thought(page, 1).getByRole("link", { name: "Revised by thought 5" }).click();
  await expect(thought(page, 5)).toBeFocused();
  await expect(page).toHaveURL(`/thinking/${id}?thought=5`);
  await page.goBack();
  await expect(thought(page, 1)).toBeFocused();
  await page.goBack();
  await expect(thought(page, 3)).toBeFocused();

  const paste = page.locator("#paste");
  await page.evaluate(() => document.body.append(Object.assign(document.createElement("textarea"), { id: "paste" })));
  for (const [number, text] of [
    [3, "Store hashed passwords in the database"],
    [5, "Use passkeys 🔑🔑🔑🔑🔑🔑"],
  ] as const) {
    await paste.fill("");
    await thought(page, number).focus();
    await thought(page, number).locator("[data-superseded]").selectText();
    await page.keyboard.press("ControlOrMeta+c");
    await paste.press("ControlOrMeta+v");
    await expect(paste).toHaveValue(new RegExp(`^\\s*${text}\\s*$`));
  }
  await paste.evaluate((element) => element.remove());

  await complete(api, id, "Use **bcrypt**");
  await expect(page.getByRole("article", { name: "Final answer" }).locator("strong")).toHaveText("bcrypt");
  const { session } = await api.run(
    `{ session(id: "${id}") { statistics { totalThoughts revisionCount averageThoughtLength } } }`,
  );
  await expect(statistic(page, "Thoughts")).toHaveText(String(session.statistics.totalThoughts));
  await expect(statistic(page, "Revisions")).toHaveText(String(session.statistics.revisionCount));
  await expect(statistic(page, "Average characters")).toHaveText(
    String(Math.round(session.statistics.averageThoughtLength)),
  );
  await expectAccessible(page);

  await page.getByRole("button", { name: "Mark what revisions changed" }).click();
  await expect(thought(page, 3).locator("p")).toHaveText("Store hashed passwords in the database");
  await page.getByRole("button", { name: "Session actions" }).click();
  await page.getByRole("menuitem", { name: "Delete session" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("heading", { name: "No thinking sessions yet" })).toBeVisible();
  await page.goto(`/thinking/${id}`);
  await expect(page.getByRole("heading", { name: "There is no such session" })).toBeVisible();
});

test("a thousand thoughts keep the page small, and it follows the latest until the user scrolls away", async ({
  page,
  open,
  api,
}) => {
  const sessionId = await api.createSession();
  const add = (from: number, count: number) =>
    api.mutateMany(
      "addThought",
      Array.from({ length: count }, (_, i) => ({ sessionId, content: `Step ${from + i}. `.repeat(1 + (i % 30)) })),
    );
  await add(1, 500);
  await Promise.all([open(`/thinking/${sessionId}`), add(501, 498)]);
  await expect(thought(page, 998)).toBeInViewport();
  expect(await page.getByRole("article").count()).toBeLessThan(60);

  await page.getByRole("region", { name: "Timeline" }).hover();
  await page.mouse.wheel(0, -3000);
  await expect(thought(page, 998)).not.toBeInViewport();
  await add(999, 1);
  await revise(api, sessionId, 3, "Step 3, again.");
  await expect(statistic(page, "Thoughts")).toHaveText("1,000");
  await expect(thought(page, 1000)).not.toBeInViewport();

  await page.getByRole("button", { name: "Follow the latest" }).click();
  await thought(page, 1000).getByRole("link", { name: "Revises thought 3" }).click();
  await expect(thought(page, 3)).toBeInViewport();
  await expect(thought(page, 3)).toBeFocused();
  await page.goBack();
  await expect(thought(page, 1000)).toBeInViewport();
  await page.goto(`/thinking/${sessionId}?thought=600`);
  await expect(thought(page, 600)).toBeInViewport();
  await thought(page, 601).getByRole("link", { name: "Link to thought 601" }).click();
  await expect(page).toHaveURL(`/thinking/${sessionId}?thought=601`);

  await page.getByRole("button", { name: "Follow the latest" }).click();
  await expect(thought(page, 1000)).toBeInViewport();
  await complete(api, sessionId, `The first line.\n\n${"More.\n\n".repeat(100)}`);
  await expect(page.getByText("The first line.")).toBeInViewport();
  // A search hit navigates in this way when the address names its thought already.
  await page.evaluate(() => history.replaceState({ visit: "another" }, ""));
  await expect(thought(page, 601)).toBeInViewport();
  await page.getByRole("link", { name: "Go to the answer" }).click();
  await expect(page.getByRole("article", { name: "Final answer" })).toBeFocused();
  await expect(page.getByText("The first line.")).toBeInViewport();
});

test("a burst of thoughts never leaves the timeline blank for a frame", async ({ page, open, api }) => {
  const sessionId = await api.createSession();
  const burst = () =>
    Promise.all(Array.from({ length: 25 }, () => api.addThought(sessionId, "Read the plan again. ".repeat(5))));
  await burst();
  await open(`/thinking/${sessionId}`);
  await expect(page.getByText("Waiting for the next thought")).toBeInViewport();
  const framesWithContent = await page.evaluateHandle(() => {
    const frames: boolean[] = [];
    const coversMiddle = (row: Element) =>
      row.getBoundingClientRect().top <= 400 && row.getBoundingClientRect().bottom >= 400;
    requestAnimationFrame(function sampleFrame() {
      // The timer runs once the frame has been painted.
      setTimeout(() => frames.push([...document.querySelectorAll("article")].some(coversMiddle)));
      requestAnimationFrame(sampleFrame);
    });
    return frames;
  });
  for (let bursts = 2; bursts <= 5; bursts++) {
    await burst();
    await expect(thought(page, 25 * bursts)).toBeInViewport();
  }
  expect(new Set(await framesWithContent.jsonValue())).toEqual(new Set([true]));
});

test("figures and filters cover the sessions that are not loaded, and the list pages", async ({
  page,
  open,
  api,
  server,
}) => {
  const id = await api.createSession({ name: "The oldest", agent: "Code Reviewer", jobId: "Nightly 7" });
  for (const content of ["too old", "earlier", "earlier", "earlier", "recent"]) await api.addThought(id, content);
  await server.database.sql("UPDATE thinking_sessions SET created_at = now() - interval '2 hours' WHERE id = $1", [id]);
  await server.database.sql(
    `UPDATE thoughts SET created_at = now() - CASE thought_content WHEN 'earlier' THEN interval '10 minutes' ELSE interval '1 hour' END
     WHERE session_id = $1 AND thought_content <> 'recent'`,
    [id],
  );
  await api.mutateMany(
    "createSession",
    Array.from({ length: 110 }, (_, i) => ({ name: `Session ${i}` })),
  );
  await open("/thinking");
  await expect(page.getByRole("figure")).toContainText("4 thoughts in the last 30 minutes");
  await expect(page.getByRole("img", { name: "At most 3 a minute" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "111 sessions · 111 active" })).toBeVisible();
  await expect(statistic(page, "Started")).toHaveText("110");

  const agent = page.getByLabel("Agent", { exact: true });
  await agent.focus();
  await expect(page.locator('datalist option[value="Code Reviewer"]')).toBeAttached();
  await agent.fill(" codereviewer");
  await expect(page.getByRole("heading", { name: "1 session by Code Reviewer" })).toBeVisible();
  await page.getByLabel("Job", { exact: true }).fill("NIGHTLY  7 ");
  await expect(page.getByRole("heading", { name: "1 session by Code Reviewer in the job Nightly 7" })).toBeVisible();
  await agent.fill("new comer");
  await expect(page.getByRole("heading", { name: "No session matches" })).toBeVisible();
  const newcomer = await api.createSession({ agent: "Newcomer", jobId: "Nightly 7" });
  await expect(page.getByRole("heading", { name: "1 session by Newcomer" })).toBeVisible();
  await remove(api, newcomer);
  await page.getByRole("link", { name: "Clear the filters" }).click();
  await expect(page.getByRole("heading", { name: "111 sessions" })).toBeVisible();
  expect(await rows(page).count()).toBeLessThan(30);

  await expect(async () => {
    await page.getByRole("region", { name: "Sessions" }).evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await expect(page.getByRole("link", { name: "The oldest" })).toBeInViewport({ timeout: 200 });
  }).toPass();

  await api.mutateMany(
    "createSession",
    Array.from({ length: 8 }, () => ({ name: "A newcomer" })),
  );
  await expect(page.getByRole("heading", { name: "119 sessions" })).toBeVisible();
  await expect(page.getByRole("link", { name: "The oldest" })).toBeInViewport();
  await page.getByRole("link", { name: "The oldest" }).click();
  await expect(thought(page, 1)).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("link", { name: "The oldest" })).toBeInViewport();
});

test("on a phone with the dark theme, markup stays text and a session links to its reply", async ({
  page,
  open,
  api,
}) => {
  const markup = '<img src="x" onerror="alert(1)"><script>alert(1)</script>';
  const conversation = await api.createConversation();
  const reply = await api.appendMessage(conversation, "ASSISTANT", "The reply");
  const id = await api.createSession({ name: markup, agent: markup, jobId: "j".repeat(255) });
  await api.addThought(id, markup + "x".repeat(3000));
  await revise(api, id, 1, `${markup} shorter`);
  await api.addThought(id, "Aside", { branch: markup + "b".repeat(150) });
  await api.run("mutation ($id: ID!, $why: String) { abandonSession(id: $id, reason: $why) { id } }", {
    id,
    why: markup,
  });
  await page.setViewportSize({ width: 390, height: 800 });
  await page.emulateMedia({ colorScheme: "dark" });
  await open("/thinking");
  await rows(page).getByRole("link", { name: markup, exact: true }).click();

  await expect(page.getByRole("heading", { level: 1 })).toHaveText(markup);
  await expect(thought(page, 1)).toContainText(markup);
  await expect(page.locator("main img, main script")).toHaveCount(0);
  expect(await page.getByRole("region", { name: "Timeline" }).evaluate((list) => list.scrollWidth)).toBeLessThanOrEqual(
    390,
  );
  await page.getByRole("link", { name: "Go to the reason" }).click();
  await expect(page.getByRole("article", { name: "Abandoned" }).getByText(markup)).toBeInViewport();
  await api.mutate("addVersion", { nodeId: reply.id, message: { content: "A later version" } });
  await api.run(`mutation { attachSessions(versionId: "${reply.versionId}", sessionIds: ["${id}"]) { id } }`);
  await page.getByRole("button", { name: "Statistics" }).click();
  await expect(statistic(page, "Revisions")).toBeVisible();
  await expectAccessible(page);
  await expect(page.getByRole("link", { name: "Open the reply" })).toHaveAttribute(
    "href",
    `/conversations/${conversation}?node=${reply.id}&version=${reply.versionId}`,
  );
});

test("nothing is missed or duplicated after a restart, an expired cursor or a database outage", async ({
  page,
  context,
  open,
  api,
  server,
  browserErrors,
}) => {
  browserErrors.allowNetworkFailures();
  const id = await api.createSession({ name: "Survivor" });
  await api.addThought(id, "Before");
  await open("/thinking");
  await expect(rows(page)).toContainText("Before");

  await server.restart("SIGKILL");
  await api.addThought(id, "After");
  await expect(rows(page)).toContainText("After");
  await expect(page.getByRole("figure")).toContainText("2 thoughts in");

  await context.setOffline(true);
  await expect(page.getByRole("status", { name: "Sync state" })).toHaveText("Offline");
  await api.addThought(id, "Missed");
  await server.stop();
  // This simulates a restore from a backup: the tab's cursor no longer refers to any event.
  await server.database.sql("UPDATE event_log SET tag = tag # 1");
  await server.start();
  await context.setOffline(false);
  await expect(rows(page)).toContainText("Missed");
  await expect(page.getByRole("figure")).toContainText("3 thoughts in");

  server.disconnectDatabase();
  await page.getByRole("link", { name: "Survivor" }).click();
  await expect(page.getByRole("main").getByRole("button", { name: "Retry" })).toBeVisible();
  await server.reconnectDatabase();
  await expect(thought(page, 2)).toContainText("After");
  await remove(api, id);
  await expect(page.getByRole("heading", { name: "There is no such session" })).toBeVisible();
});
