import {
  button,
  chooseMenuItem,
  composer,
  expectMessages,
  createGate,
  holdNextResponse,
  message,
  seedConversation,
  send,
  storedWorldLine,
  syncState,
  unsentMessages,
  waitUntilLive,
} from "./chat-screen";
import { expect, expectAccessible, modelNames, test } from "./support";

test("actions wait behind a queued message, survive a reload, and happen in order", async ({
  page,
  open,
  api,
  model,
}) => {
  const { id, path } = await seedConversation(api, ["Old question"]);
  await api.mutate("createBranch", { conversationId: id, role: "USER", message: { content: "Question" } });
  const { versionId } = await api.appendMessage(id, "ASSISTANT", { content: "Slow answer", streaming: true });
  const queuedActions = page.getByRole("article", { name: "Queued action" });
  model.answerAll("Fine");
  await open(path);
  await waitUntilLive(page);
  await send(page, "First");
  await expect(unsentMessages(page)).toContainText("Queued until the reply ends");
  await button(page, "Start a new context").dblclick();
  await send(page, "Second");
  await chooseMenuItem(message(page, "Slow answer"), "Pin to context");
  await button(queuedActions.filter({ hasText: "Pin" }), "Cancel").click();
  await button(page, "Previous branch").click();
  await expectMessages(page, ["Old question"]);
  await expect(page.getByRole("region", { name: "Waiting to be sent" }).getByRole("article")).toHaveText([
    /First/,
    /Start a new context/,
    /Second/,
    /Switch to another branch/,
  ]);
  await expectAccessible(page);
  expect(await storedWorldLine(api, id)).toEqual(["Question", "Slow answer"]);

  await page.reload();
  await expect(syncState(page)).toHaveText("Live · 4 waiting");
  await api.mutate("finishVersion", { versionId });
  await expectMessages(page, ["Old question"]);
  await button(page, "Next branch").click();
  await expect
    .poll(() => storedWorldLine(api, id))
    .toEqual(["Question", "Slow answer", "First", "Fine", undefined, "Second", "Fine"]);
  expect(model.requests[1].messages).toEqual([{ role: "user", content: "Second" }]);

  // This message is written after a switch is stored, and before the screen shows the new branch.
  await expect(message(page, "First")).toBeAttached();
  await chooseMenuItem(page.getByRole("main"), "The start", "Go to");
  const loading = await holdNextResponse(page, "Thread");
  await button(page, "Previous branch").click();
  await expect.poll(() => storedWorldLine(api, id)).toEqual(["Old question"]);
  await send(page, "Third");
  await expect.poll(() => storedWorldLine(api, id)).toEqual(["Old question", "Third", "Fine"]);
  await loading.release();
  await expectMessages(page, ["Old question", "Third", "Fine"]);
});

test("Stop and Escape end every running reply, on any branch and in any version", async ({
  page,
  open,
  api,
  model,
}) => {
  await open((await seedConversation(api, ["Question", "Answer"])).path);
  const regenerate = () =>
    chooseMenuItem(page.getByRole("article", { name: "Assistant" }), modelNames[0], "Regenerate");
  const replies = [];
  for (const text of ["Second try", "Third try"]) {
    await regenerate();
    replies.push((await model.next()).say(text));
    await expect(message(page, text)).toBeVisible();
  }
  await button(message(page, "Question"), "Edit").click();
  await page.keyboard.press("Escape");
  await button(message(page, "Question"), "Edit").click();
  await page.getByLabel("Edited text").fill("Better question");
  await page.keyboard.press("Enter");
  (await model.next()).say("Done").finish();
  await expect(button(message(page, "Done"), "Good reply")).toBeVisible();
  await page.reload();
  await button(page, "Stop").click();
  await Promise.all(replies.map(({ closed }) => closed));
  await expect(button(page, "Stop")).toBeHidden();

  await regenerate();
  const running = (await model.next()).say("Once more");
  await expect(message(page, "Once more")).toBeVisible();
  await page.keyboard.press("Escape");
  await running.closed;
  await expect(message(page, "Once more")).toContainText("Stopped");

  // A reply that is stopped before the server has started it is stopped as soon as it exists.
  const start = createGate();
  await page.route("**/graphql", async (route) => {
    if (route.request().postDataJSON().operationName === "OutboxRegenerate") await start.opened;
    await route.fallback();
  });
  await regenerate();
  await page.keyboard.press("Escape");
  start.open();
  await expect(page.getByRole("article", { name: "Assistant" })).toContainText(/Stopped.*Version 3\/3/);
});

test("an edit keeps an answer's tool calls, stays an edit when taken back, and outlives a deletion", async ({
  page,
  context,
  open,
  api,
  browserErrors,
}) => {
  browserErrors.allowNetworkFailures();
  const { id, path } = await seedConversation(api, ["Question"]);
  const calls = [
    { callId: "1", name: "look_up", step: 0, input: { city: "Oslo" }, output: null },
    { callId: "2", name: "count", step: 1, input: null, error: "Too many" },
  ];
  const parts = [
    { reasoning: { text: "Hmm" } },
    ...calls.map((toolCall) => ({ toolCall })),
    { text: { text: "Rain" } },
  ];
  await api.appendMessage(id, "ASSISTANT", { parts });
  const editor = page.getByLabel("Edited text");
  await open(path);
  await waitUntilLive(page);
  await button(message(page, "Rain"), "Edit").click();
  await expect(page.getByText("The message keeps its tool calls")).toBeVisible();
  await editor.fill("Snow");
  await context.setOffline(true);
  await editor.press("Enter");
  await button(page, "Take back").click();
  await expect(editor).toHaveValue("Snow");
  await expect(composer(page)).toHaveValue("");
  await context.setOffline(false);
  await editor.press("Enter");
  await expectMessages(page, ["Question", "look_up.*count.*Snow.*Branch 2/2"]);
  const { conversation } = await api.run(
    "query ($id: ID!) { conversation(id: $id) { leaf { id currentVersion { parts { __typename } toolCalls { callId name step input output error status } } } } }",
    { id },
  );
  expect(conversation.leaf.currentVersion).toMatchObject({
    parts: ["ReasoningPart", "ToolCall", "ToolCall", "TextPart"].map((__typename) => ({ __typename })),
    toolCalls: [{ ...calls[0], status: "SUCCEEDED" }, calls[1]],
  });

  await button(message(page, "Snow"), "Edit").click();
  await editor.fill("Sleet");
  await api.run("mutation ($id: ID!) { deleteNode(id: $id) { deletedNodeIds } }", { id: conversation.leaf.id });
  await expect(composer(page)).toHaveValue("Sleet");
  await composer(page).clear();

  await button(message(page, "Question"), "Edit").click();
  await editor.fill("A better question");
  await api.run("mutation ($id: ID!) { deleteConversation(id: $id) }", { id });
  await expect(page.getByLabel("What you wrote")).toHaveValue("A better question");
  await button(page, "Discard").click();
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("draft")))).toEqual([]);
});

test("a reply shows its usage and what it waits for, and can be rated with a comment @main", async ({
  page,
  open,
  api,
}) => {
  const { id, path } = await seedConversation(api, ["Question"]);
  const usage = { inputTokens: 1200, cachedInputTokens: 1000, outputTokens: 80, cost: 0.00214 };
  await api.appendMessage(id, "ASSISTANT", { content: "Assam", usage });
  const paused = await api.appendMessage(id, "ASSISTANT", {
    streaming: true,
    parts: [{ toolCall: { callId: "1", name: "brew" } }],
  });
  await api.mutate("finishVersion", { versionId: paused.versionId, status: "AWAITING_TOOLS" });
  const stored = async () => (await api.run("{ feedback { nodes { rating comment } } }")).feedback.nodes;
  const answer = message(page, "Assam");
  await open(path);
  await expect(answer).toContainText("1,200 tokens in (1,000 cached) · 80 tokens out · cost 0.00214");
  await expect(message(page, "brew")).toContainText("Paused: brew is waiting for approval or its result");
  await api.mutate("setToolResult", { versionId: paused.versionId, callId: "1", output: "done" });
  await expect(message(page, "brew")).toContainText("Paused until its agent continues it");

  await button(answer, "Bad reply").dblclick();
  await button(answer, "Add a comment").click();
  const comment = "<b>2*3*4</b> is wrong";
  await page.getByRole("dialog").getByRole("textbox").fill(comment);
  await button(page, "Save").click();
  await expect(answer.getByRole("group", { name: "Feedback" })).toContainText(comment);
  await expect(button(answer, "Bad reply")).toHaveAttribute("aria-pressed", "true");
  expect(await stored()).toEqual([{ rating: "DOWN", comment }]);
  await expectAccessible(page);

  await button(answer, "Edit the comment").click();
  await page.getByRole("dialog").getByRole("textbox").fill("long ".repeat(2001));
  await button(page, "Save").click();
  const refused = page.getByRole("article", { name: "Queued action" });
  await expect(refused).toContainText(/Not sent.*long long.*10,?000/);
  await button(refused, "Cancel").click();

  await button(answer, "Good reply").click();
  await expect(answer).toContainText("Rated good");
  expect(await stored()).toEqual([{ rating: "UP", comment }]);
  await button(answer, "Good reply").click();
  await expect.poll(stored).toEqual([]);
});
