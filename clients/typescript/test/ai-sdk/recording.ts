import {
  lastAssistantMessageIsCompleteWithApprovalResponses,
  lastAssistantMessageIsCompleteWithToolCalls,
  validateUIMessages,
} from "ai";
import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { expect, isVersion6, test } from "./app.js";

const kinds = (version) => version.parts.map((part) => part.__typename);
const dataUrl = (bytes) => `data:image/png;base64,${randomBytes(bytes).toString("base64")}`;

test("reasoning, tools, files and metadata are real parts and come back identical", async ({ app, model, path }) => {
  app.options = {
    messageMetadata: ({ part }) => (part.type === "finish" ? { z: part.finishReason, a: 1 } : undefined),
  };
  const page = await app.open();
  const [small, large] = [dataUrl(30), dataUrl(300_000)];
  const files = [small, large].map((url) => ({ type: "file", mediaType: "image/png", filename: "sky.png", url }));
  const sent = page.sendMessage({ text: "How is the sky?", files, metadata: { mood: "calm" } });
  (await model.next())
    .reason("I should ", "look.")
    .say("Looking. ")
    .callTool("weather", { city: "Oslo", b: 1, a: 2 }, "0")
    .callTool("broken", {}, "1")
    .finish();
  // Some models use the same ids in each step.
  (await model.next()).callTool("weather", { city: "Bergen" }, "0").callTool("weather", { town: 7 }, "1").finish();
  (await model.next()).say("Windy \ud83c", "\udf2c\0").finish();
  await sent;

  await app.expectIdentical(page);
  const [question, { currentVersion: answer }] = await path();
  expect(question.externalId).toBe(page.messages[0].id);
  expect(question.currentVersion.parts).toMatchObject([
    { url: small },
    { url: null, file: { size: 300_000 } },
    { text: "How is the sky?" },
  ]);
  expect(answer).toMatchObject({
    status: "COMPLETE",
    author: "scripted-large",
    usage: { inputTokens: 30, outputTokens: 15 },
  });
  expect(answer.parts).toMatchObject([
    { __typename: "ReasoningPart", text: "I should look." },
    { __typename: "TextPart", text: "Looking. " },
    { name: "weather", step: 0, input: { city: "Oslo" }, output: { wind: 3 } },
    { name: "broken", step: 0, status: "FAILED" },
    { name: "weather", step: 1, output: { city: "Bergen" } },
    { name: "weather", step: 1, status: "FAILED" },
    { __typename: "TextPart", text: "Windy 🌬\0" },
  ]);
  for (const text of ["I should look.", "Windy", "How is the sky?", small])
    expect(JSON.stringify(await path()).split(text)).toHaveLength(2);

  // A reloaded page goes on without storing anything again.
  const reloaded = await app.open();
  model.answerAll("Yes.");
  await reloaded.sendMessage({ text: "Go on" });
  await app.expectIdentical(reloaded);
  expect(JSON.parse(app.prompts.at(-1)).messages).toEqual(JSON.parse(await app.nextPrompt(page.messages)).messages);
  expect((await path()).map((node) => [node.versionCount, node.siblingIds.length])).toEqual(Array(4).fill([1, 1]));
});

test("an edit becomes a branch and a regeneration a version", async ({ app, model, client, path }) => {
  let count = 0;
  model.answerAll((reply) => reply.say(`Answer ${++count}`).finish());
  const page = await app.open();
  await page.sendMessage({ text: "First" });
  await page.sendMessage({ text: "Second" });
  await page.regenerate();
  await app.expectIdentical(page);
  expect((await path()).map((node) => node.versionCount)).toEqual([1, 1, 1, 2]);
  const before = structuredClone(page.messages);
  const leaf = (await path()).at(-1);

  await page.sendMessage({ text: "Second, edited", messageId: page.messages[2].id });
  await app.expectIdentical(page);
  expect((await path()).map((node) => node.siblingIds.length)).toEqual([1, 1, 2, 1]);

  // The later messages do not follow from an earlier answer's replacement.
  await page.regenerate({ messageId: page.messages[1].id });
  await app.expectIdentical(page);
  expect((await path()).map((node) => node.siblingIds.length)).toEqual([1, 2]);

  await page.sendMessage({ text: "First, edited", messageId: page.messages[0].id });
  await app.expectIdentical(page);
  expect((await path()).map((node) => node.siblingIds.length)).toEqual([2, 1]);

  // A tab that still shows the first branch goes on there.
  const stale = await app.open({ messages: before });
  await stale.sendMessage({ text: "Third" });
  await app.expectIdentical(stale);
  expect((await path())[3]).toMatchObject({ id: leaf.id, versionCount: 2 });
  expect(
    await client.request(`{ conversationByExternalId(externalId: "chat-1") { nodes { totalCount } } }`),
  ).toMatchObject({
    conversationByExternalId: { nodes: { totalCount: 11 } },
  });
});

test.for([true, false])(
  "an approval pauses the version, and another process goes on with it (approved: %s)",
  async (approved, { app, other, model, path }) => {
    const first = await app.open();
    const sent = first.sendMessage({ text: "Pay 5" });
    (await model.next()).say("One moment.").callTool("pay", { euros: 5 }).finish();
    await sent;
    await app.expectIdentical(first);
    const paused = (await path())[1].currentVersion;
    expect(paused).toMatchObject({
      status: "AWAITING_TOOLS",
      parts: [{ text: "One moment." }, { name: "pay", status: "PENDING" }],
    });
    expect((await app.chats.resume(app.id)).status).toBe(204);

    const page = await other.open({ sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses });
    await page.addToolApprovalResponse({
      id: page.lastMessage.parts.at(-1).approval.id,
      approved,
      reason: "My choice",
    });
    const reply = (await model.next()).say("Do");
    await expect.poll(async () => (await path())[1].currentVersion.status).toBe("STREAMING");
    const reloaded = await app.open();
    const resumed = reloaded.resumeStream();
    await reloaded.shows({ text: "Do" });
    reply.say("ne.").finish();
    await resumed;
    await expect.poll(() => page.status).toBe("ready");

    await other.expectIdentical(page, [page.messages[0], other.finished[0]]);
    const call = approved ? { output: "Paid 5" } : { error: "Denied: My choice" };
    const done = {
      id: paused.id,
      status: "COMPLETE",
      usage: { inputTokens: 20 },
      parts: [{}, call, { text: "Done." }],
    };
    expect((await path())[1]).toMatchObject({ versionCount: 1, currentVersion: done });
    await validateUIMessages({ messages: await app.stored() });

    // Version 6 has no chunk for an approval's answer. The stored one is kept all the same.
    const withoutApprovals = (messages) =>
      JSON.parse(JSON.stringify(messages, (key, value) => (isVersion6 && key === "approval" ? undefined : value)));
    expect(withoutApprovals(reloaded.messages)).toEqual(withoutApprovals(page.messages));
    model.answerAll("Bye.");
    await reloaded.sendMessage({ text: "Thanks" });
    expect((await app.stored()).slice(0, 2)).toEqual(page.messages);
  },
);

test("an approval that the user passes over ends its version", async ({ app, model, path }) => {
  const page = await app.open();
  const sent = page.sendMessage({ text: "Pay 5" });
  (await model.next()).callTool("pay", { euros: 5 }).finish();
  await sent;
  model.answerAll("Fine.");
  await page.sendMessage({ text: "Never mind" });
  await app.expectIdentical(page);
  expect((await path()).map((node) => node.currentVersion.status)).toEqual([
    "COMPLETE",
    "CANCELLED",
    "COMPLETE",
    "COMPLETE",
  ]);
});

test("a tool that runs in the browser continues the same message, and does not run again after a reload", async ({
  app,
  other,
  model,
  path,
}) => {
  const page = await app.open({
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithToolCalls,
    onToolCall: ({ toolCall: { toolCallId } }) =>
      void page.addToolOutput({ tool: "locate", toolCallId, output: { y: 60, x: 10 } }),
  });
  void page.sendMessage({ text: "Where am I?" });
  (await model.next()).callTool("locate", {}).finish();
  const reply = (await model.next()).say("In ");
  await expect.poll(async () => (await path())?.[1]?.currentVersion.parts[1]?.text).toBe("In ");
  const calls = [];
  const reloaded = await other.open({ onToolCall: (call) => calls.push(call) });
  const resumed = reloaded.resumeStream();
  reply.say("Oslo.").finish();
  await resumed;
  await expect.poll(() => page.status).toBe("ready");

  await app.expectIdentical(page, [page.messages[0], app.finished[1]]);
  expect(await path()).toMatchObject([
    {},
    { versionCount: 1, currentVersion: { status: "COMPLETE", parts: [{ output: { y: 60 } }, { text: "In Oslo." }] } },
  ]);
  expect(reloaded.messages).toEqual(page.messages);
  expect(calls).toEqual([]);
});

test("every kind of chunk reaches a page that resumes, as it happens", async ({ app, other, path }) => {
  const { write, end } = app.script();
  app.options = {
    usage: Promise.resolve({
      inputTokens: 9,
      outputTokens: 4,
      inputTokenDetails: { cacheReadTokens: 2 },
      outputTokenDetails: { reasoningTokens: 1 },
    }),
  };
  const page = await app.open();
  const sent = page.sendMessage({ text: "Show everything" });
  await expect.poll(path).toHaveLength(2);
  const reloaded = await other.open();
  const resumed = reloaded.resumeStream();
  const step = async (...chunks) => {
    const before = JSON.stringify(page.messages);
    write(...chunks);
    await expect.poll(() => JSON.stringify(page.messages)).not.toBe(before);
    await expect
      .poll(() => [JSON.parse(JSON.stringify(reloaded.messages)), JSON.parse(JSON.stringify(page.messages))])
      .toSatisfy(([a, b]) => isDeepStrictEqual(a, b));
  };
  const providerMetadata = { acme: { signature: "c2ln", b: 1, a: 2 } };
  const call = { toolCallId: "c", toolName: "search", dynamic: true, title: "Search" };

  await step(
    { type: "data-status", id: "s", data: { done: 0 } },
    { type: "data-ping", data: 1, transient: true },
    { type: "start", messageId: "ignored", messageMetadata: { b: 1 } },
  );
  await step(
    { type: "start-step" },
    { type: "reasoning-start", id: "r" },
    { type: "reasoning-delta", id: "r", delta: "Hm" },
    { type: "text-start", id: "t" },
  );
  // Both parts grow, although the server can extend only the last.
  await step(
    { type: "text-delta", id: "t", delta: "So" },
    { type: "reasoning-delta", id: "r", delta: "m" },
    { type: "reasoning-end", id: "r", providerMetadata },
  );
  await step(
    { type: "tool-input-start", ...call },
    { type: "tool-input-delta", toolCallId: "c", inputTextDelta: '{"q":"te' },
  );
  await reloaded.shows({ state: "input-streaming", input: { q: "te" } });
  await step(
    { type: "tool-input-available", ...call, input: { q: "tea" }, providerMetadata },
    { type: "tool-output-available", toolCallId: "c", output: [1], preliminary: true },
  );
  expect((await path())[1].currentVersion.parts.at(-1)).toMatchObject({ name: "search", status: "PENDING" });
  await step(
    { type: "tool-output-available", toolCallId: "c", output: [1, 2] },
    { type: "text-end", id: "t", providerMetadata },
    { type: "source-url", sourceId: "1", url: "https://example.com/tea", title: "Tea" },
    { type: "source-document", sourceId: "2", mediaType: "text/plain", title: "Notes" },
    { type: "file", mediaType: "image/png", url: dataUrl(250_000), providerMetadata },
    { type: "data-status", id: "s", data: { done: 1 } },
    { type: "message-metadata", messageMetadata: { a: 2 } },
  );
  if (!isVersion6) {
    await step(
      { type: "start-step" },
      { type: "text-start", id: "u" },
      { type: "text-delta", id: "u", delta: "Wrong" },
      { type: "tool-input-available", ...call, toolCallId: "d", input: {} },
    );
    await step(
      { type: "reset-step" },
      { type: "text-start", id: "u" },
      { type: "text-delta", id: "u", delta: "Right" },
      { type: "text-end", id: "u" },
      { type: "custom", kind: "acme.mark" },
    );
  }
  write({ type: "finish" });
  end();
  await Promise.all([sent, resumed]);

  expect(reloaded.error).toBeUndefined();
  expect(reloaded.messages).toEqual(page.messages);
  expect(JSON.stringify(await app.stored())).toBe(JSON.stringify(page.messages));
  const answer = (await path())[1].currentVersion;
  expect(kinds(answer).join(" ")).toBe(
    `DataPart ReasoningPart TextPart ToolCall DataPart DataPart Attachment${isVersion6 ? "" : " TextPart DataPart"}`,
  );
  expect(answer.parts.slice(0, 4)).toMatchObject([
    { data: { done: 1 } },
    { text: "Hmm" },
    { text: "So" },
    { output: [1, 2] },
  ]);
  expect(Object.keys(answer.metadata)).toEqual(["aiSdk"]);
  expect(answer.usage).toMatchObject({ inputTokens: 9, outputTokens: 4, cachedInputTokens: 2, reasoningTokens: 1 });
});

test("values that are too large or too long for their fields come back identical", async ({ app, path }) => {
  const { write, end } = app.script();
  const page = await app.open();
  const file = { type: "file", mediaType: "text/plain", filename: "n".repeat(400), url: "data:text/plain,hi" };
  const sent = page.sendMessage({ id: "i".repeat(400), parts: [file] });
  write(
    { type: "text-start", id: "t" },
    { type: "text-delta", id: "t", delta: "Signed" },
    { type: "tool-input-available", toolCallId: " ", toolName: "locate", input: {} },
  );
  await expect.poll(async () => (await path())?.[1]?.currentVersion.parts).toHaveLength(2);
  write({ type: "text-end", id: "t", providerMetadata: { acme: { signature: "s".repeat(300_000) } } });
  end();
  await sent;
  expect(JSON.stringify(await app.stored())).toBe(JSON.stringify(page.messages));
  expect((await path())[1].currentVersion.status).toBe("AWAITING_TOOLS");
});

test("an answer goes on when its page leaves, and a page that loads too early for its end still gets it", async ({
  app,
  other,
  model,
  path,
}) => {
  expect((await other.chats.resume(app.id)).status).toBe(204);
  const response = await app.post({
    id: app.id,
    messages: [{ id: "q", role: "user", parts: [{ type: "text", text: "Count" }] }],
  });
  const reply = (await model.next()).say("One, ");
  await response.body.cancel();
  await expect.poll(path).toHaveLength(2);
  const late = await other.open();
  expect(late.messages).toHaveLength(1);
  reply.say("two.").finish();
  const stored = await app.stored();

  await late.resumeStream();
  expect(late.text).toBe("One, two.");
  expect(late.messages).toEqual(stored);
  expect((await other.chats.resume(app.id)).status).toBe(204);
  expect((await other.chats.resume(app.id, { lastMessageId: stored[1].id })).status).toBe(204);
});

test.for(["app", "other"])(
  "a stop through %s ends the model's request and keeps the text",
  async (stopper, { app, other, model, path }) => {
    const page = await app.open();
    const sent = page.sendMessage({ text: "Count" });
    const reply = (await model.next()).say("One, ");
    await expect.poll(path).toHaveLength(2);
    const watcher = await other.open();
    const resumed = watcher.resumeStream();
    await watcher.shows({ text: "One, " });
    await { app, other }[stopper].chats.stop(app.id);
    await Promise.all([reply.closed, sent, resumed]);

    await app.expectIdentical(page);
    expect(watcher.messages).toEqual(page.messages);
    expect((await path())[1].currentVersion).toMatchObject({ status: "CANCELLED", parts: [{ text: "One, " }] });
  },
);

test("a new request stops the answer that is still being written", async ({ app, model, path }) => {
  const page = await app.open();
  void page.sendMessage({ text: "Count" });
  const reply = (await model.next()).say("One, ");
  await page.shows({ text: "One, " });
  await page.stop();
  model.answerAll("Stopped.");
  await page.sendMessage({ text: "Enough" });
  await reply.closed;
  await app.expectIdentical(page);
  expect((await path()).map((node) => node.currentVersion.status)).toEqual([
    "COMPLETE",
    "CANCELLED",
    "COMPLETE",
    "COMPLETE",
  ]);
});

test("a model's error and a broken stream fail the version, and a retry adds one", async ({
  app,
  other,
  model,
  path,
}) => {
  app.options = { onError: (error) => error.message };
  const page = await app.open();
  model.refuseAll();
  await page.sendMessage({ text: "Hello" });
  expect(page.error.message).toBe("The script refuses.");
  await app.expectIdentical(page);
  expect((await path())[1].currentVersion).toMatchObject({ status: "FAILED", error: "The script refuses." });

  const { write, fail } = app.script();
  const retried = page.regenerate();
  write({ type: "text-start", id: "t" }, { type: "text-delta", id: "t", delta: "Hal" });
  await expect.poll(async () => (await path())[1].versionCount).toBe(2);
  const watcher = await other.open();
  const resumed = watcher.resumeStream();
  await watcher.shows({ text: "Hal" });
  fail(new Error("The pipe broke."));
  await Promise.all([retried, resumed]);
  await app.expectIdentical(page);
  expect(watcher.error.message).toBe("The pipe broke.");
  expect((await path())[1].currentVersion).toMatchObject({
    status: "FAILED",
    error: "The pipe broke.",
    parts: [{ text: "Hal" }],
  });
});
