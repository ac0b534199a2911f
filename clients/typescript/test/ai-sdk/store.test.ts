import { validateUIMessages } from "ai";
import { vi } from "vitest";
import { ChatStore } from "../../src/ai-sdk/index.js";
import { signToken } from "../support/index.js";
import { App, expect, test } from "./app.js";

const say = (id, role, text) => ({ id, role, parts: [{ type: "text", text }] });
const failure = (code, { id, messages }) => ({ error: expect.objectContaining({ code }), id, messages });

test("a server that is down delays no answer, and the next request stores what was missed", async ({
  connect,
  proxy,
  model,
}) => {
  const app = new App(connect({ url: proxy.url, retryForMs: 0 }), model);
  const page = await app.open();
  model.answerAll("Hello.");
  const held = new Promise((resolve) => proxy.intercept(/EnsureConversation/, resolve));
  // The server has not answered the recording's first request, and the page already has the whole answer.
  await page.sendMessage({ text: "Hi" });
  expect(page.text).toBe("Hello.");
  (await held).response.destroy();
  await app.recordings[0].done;
  expect(app.errors.splice(0)).toEqual([failure("NO_RESPONSE", page)]);

  await page.sendMessage({ text: "Again" });
  await app.expectIdentical(page);
});

test("a failure in mid-answer leaves the stream alone, and the next request completes the message", async ({
  connect,
  proxy,
  model,
  path,
}) => {
  const app = new App(connect({ url: proxy.url, retryForMs: 0 }), model);
  const page = await app.open();
  const sent = page.sendMessage({ text: "Count" });
  const reply = (await model.next()).say("One, ");
  await expect.poll(async () => (await path())?.[1]?.currentVersion.parts[0]?.text).toBe("One, ");
  proxy.intercept(/AppendChunk/, ({ response }) => response.writeHead(413).end());
  reply.say("two, ");
  await expect.poll(async () => (await path())[1].currentVersion.status).toBe("FAILED");
  reply.say("three.").finish();
  await sent;
  await app.recordings[0].done;
  expect(page.text).toBe("One, two, three.");
  expect(app.errors.splice(0)).toEqual([failure("LIMIT_EXCEEDED", page)]);

  model.answerAll("Welcome.");
  await page.sendMessage({ text: "Thanks" });
  await app.expectIdentical(page);
});

test("lost answers and cut connections lose and repeat nothing", async ({ proxied, proxy, model, path }) => {
  const app = new App(proxied, model);
  const writes = [
    "EnsureConversation",
    "AppendMessage",
    "AppendMessage",
    "AppendChunk",
    "SetToolResult",
    "UpdateVersion",
    "FinishVersion",
  ];
  for (const name of writes) proxy.loseAnswer(new RegExp(`mutation ${name}\\(`));
  proxy.loseAnswer(/mutation UpdateVersion.*"input":\{"parts"/);
  const page = await app.open();
  const sent = page.sendMessage({ text: "Weather?" });
  (await model.next()).say("Looking.").callTool("weather", { city: "Oslo" }).finish();
  const reply = (await model.next()).say("Win");
  await expect.poll(path).toHaveLength(2);
  const watcher = await app.open();
  const resumed = watcher.resumeStream();
  await watcher.shows({ text: "Win" });
  proxy.down();
  reply.say("dy.").finish();
  await sent;
  proxy.up();
  await resumed;
  await app.expectIdentical(page);
  expect(watcher.messages).toEqual(page.messages);
  expect((await path()).map((node) => [node.versionCount, node.siblingIds.length])).toEqual([
    [1, 1],
    [1, 1],
  ]);
});

test("a recording that reaches the server after the next one leaves the chat as it is", async ({
  other,
  proxied,
  proxy,
  model,
  path,
}) => {
  const late = new App(proxied, model);
  const first = await late.open();
  const held = new Promise((resolve) => proxy.intercept(/EnsureConversation/, resolve));
  model.answerAll("Hello.");
  await first.sendMessage({ text: "Hi" });
  const page = await other.open({ messages: first.messages });
  await page.sendMessage({ text: "Again" });
  await other.stored();
  (await held).response.destroy();
  await late.expectIdentical(page);
  expect((await path()).map((node) => [node.versionCount, node.siblingIds.length])).toEqual(Array(4).fill([1, 1]));
});

test("a version that fails at the server does not stop the answer, and gets its whole text", async ({
  app,
  client,
  model,
  path,
}) => {
  const page = await app.open();
  const sent = page.sendMessage({ text: "Count" });
  const reply = (await model.next()).say("One, ");
  await expect.poll(path).toHaveLength(2);
  await client.request(`mutation($id: ID!) { finishVersion(input: { versionId: $id, status: FAILED }) { id } }`, {
    id: (await path())[1].currentVersion.id,
  });
  reply.say("two.").finish();
  await sent;
  expect(page.text).toBe("One, two.");
  await app.expectIdentical(page);
});

test("no more is held for a silent server than the limit allows", async ({ proxied, proxy, model }) => {
  const app = new App(proxied, model, { maxUnsavedBytes: 1000 });
  const [first, second] = [await app.open({ id: "first" }), await app.open({ id: "second" })];
  const held = new Promise((resolve) => proxy.intercept(/EnsureConversation/, resolve));
  model.answerAll("Hello.");
  await first.sendMessage({ text: "Hi" });
  const { response } = await held;
  await second.sendMessage({ text: "Hi" });
  await app.recordings[1].done;
  expect(second.text).toBe("Hello.");
  expect(app.errors.splice(0)).toEqual([failure("LIMIT_EXCEEDED", second)]);

  response.destroy();
  await app.recordings[0].done;
  await second.sendMessage({ text: "Again" });
  expect([await app.chats.load("first"), await app.stored().then(() => app.chats.load("second"))]).toEqual([
    first.messages,
    second.messages,
  ]);
});

test("by default, and if onError throws, a failure is logged without the user's text", async ({ connect, model }) => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  model.answerAll("Hello.");
  for (const onError of [undefined, () => Promise.reject(new Error("No disk"))]) {
    const app = new App(connect({ token: "wrong" }), model, { onError });
    await (await app.open()).sendMessage({ text: "A secret" });
    await app.recordings[0].done;
  }
  await expect
    .poll(() => log.mock.calls.map(String))
    .toEqual([expect.stringMatching(/could not store.*chat-1/), expect.stringMatching(/chat-1.*No disk/)]);
  expect(String(log.mock.calls)).not.toContain("secret");
  log.mockRestore();
});

test("a chunk that the AI SDK cannot apply fails the version, and keeps what came before", async ({ app, path }) => {
  const { write, end } = app.script();
  const response = await app.post({ id: app.id, messages: [say("q", "user", "Hi")] });
  write(
    { type: "text-start", id: "t" },
    { type: "text-delta", id: "t", delta: "Fine" },
    { type: "text-delta", id: "unknown", delta: "?" },
  );
  await app.stored();
  write({ type: "finish" });
  end();
  expect(await response.text()).toMatch(/Fine[^]*unknown[^]*finish/);
  expect((await path())[1].currentVersion).toMatchObject({
    status: "FAILED",
    error: expect.stringContaining("unknown"),
    parts: [{ text: "Fine" }],
  });
});

test("the error of a broken stream is masked, since a page may get it", async ({ app, path }) => {
  const { fail } = app.script();
  const response = await app.post({ id: app.id, messages: [say("q", "user", "Hi")] });
  fail(new Error("The key is 123"));
  await expect(response.text()).rejects.toThrow("123");
  await app.stored();
  expect((await path())[1].currentVersion).toMatchObject({ status: "FAILED", error: "An error occurred." });
});

test("another writer's conversation loads as valid messages, and goes on without a branch", async ({
  app,
  client,
  model,
}) => {
  const conversation = await client.conversations.create();
  const file = await client.files.upload(new File(["png"], "a.png", { type: "image/png" }));
  await conversation.append("USER", "Before the separator");
  await client.request(`mutation($id: ID!) { appendSeparator(input: { conversationId: $id }) { id } }`, {
    id: conversation.id,
  });
  const attachments = [{ fileId: file.id }, { text: "Pasted" }, { url: "file-service://1" }].map((attachment) => ({
    attachment,
  }));
  await conversation.append("USER", { parts: [{ text: { text: "Look" } }, ...attachments] }, { externalId: "mine" });
  const calls = [
    { callId: "1", name: "weather", input: { city: "Oslo" }, output: 3 },
    { callId: "2", name: "lost" },
  ].map((toolCall) => ({ toolCall }));
  await conversation.append("ASSISTANT", {
    parts: [
      { reasoning: { text: "Hm" } },
      ...calls,
      { text: { text: "Windy" } },
      { data: { type: "widget", data: 1 } },
    ],
  });
  const hidden = await conversation.append("USER", "Hidden");
  await client.request(`mutation($id: ID!) { updateNode(id: $id, input: { hidden: true }) { id } }`, { id: hidden.id });

  app.id = conversation.id;
  const page = await app.open();
  await validateUIMessages({ messages: page.messages });
  expect(page.messages).toMatchObject([
    {
      id: "mine",
      parts: [
        { text: "Look" },
        { type: "file", url: "data:image/png;base64,cG5n" },
        { text: "Pasted" },
        { type: "data-attachment" },
      ],
    },
    {
      parts: ["step-start", "reasoning", "dynamic-tool", "dynamic-tool", "step-start", "text", "data-widget"].map(
        (type) => ({ type }),
      ),
    },
  ]);
  model.answerAll("Yes.");
  await page.sendMessage({ text: "Really?" });
  await app.expectIdentical(page);
  expect(JSON.parse(app.prompts[0]).messages.map(({ role }) => role)).toEqual([
    "user",
    "assistant",
    "tool",
    "tool",
    "assistant",
    "user",
  ]);
  expect((await conversation.messages()).map((node) => [node.versionCount <= 1, node.siblingIds.length])).toEqual(
    Array(7).fill([true, 1]),
  );

  // Its live answers can be resumed too.
  const writer = await conversation.stream();
  const watcher = await app.open();
  const resumed = watcher.resumeStream();
  writer.reasoning("Hm");
  writer.text("More");
  await watcher.shows({ text: "More" });
  writer.text(" wind");
  await writer.finish();
  await resumed;
  expect(watcher.lastMessage).toMatchObject((await app.stored()).at(-1));
});

test("an administrator's token does not open another user's conversation by its id", async ({ client, connect }) => {
  const conversation = await client.conversations.create();
  await conversation.append("USER", "Private");
  expect(await new ChatStore(connect({ token: signToken("admin") })).load(conversation.id)).toEqual([]);
});

test("save stores a chat once, takes only its latest messages, and changes metadata in place", async ({
  app,
  client,
  path,
}) => {
  const messages = [say("s", "system", "Be brief"), say("q", "user", "Half \ud83c"), say("a", "assistant", "Hello")];
  await app.chats.save({ id: app.id, messages }, { conversation: { title: "Moved" } });
  await app.chats.save({ id: app.id, messages });
  const latest = [
    { ...messages[2], metadata: { liked: true } },
    { id: "empty", role: "assistant", parts: [] },
  ];
  await app.chats.save({ id: app.id, messages: latest });
  expect(await app.stored()).toEqual([messages[0], say("q", "user", "Half \ufffd"), ...latest]);
  expect((await path()).map((node) => [node.versionCount, node.siblingIds.length])).toEqual(Array(4).fill([1, 1]));
  expect((await client.conversations.list()).nodes).toMatchObject([{ title: "Moved" }]);
});

test("bad input is refused, and reading creates nothing", async ({ app, client }) => {
  const refusal = expect.objectContaining({ code: "BAD_INPUT" });
  for (const request of [
    { messages: [] },
    { id: " ", messages: [] },
    { id: "a" },
    { id: "a", messages: [{ role: "user", content: "Hi" }] },
  ])
    expect(() => app.chats.record(request)).toThrow(refusal);
  await expect(app.chats.load(undefined)).rejects.toEqual(refusal);
  expect(await app.chats.load("new")).toEqual([]);
  await app.chats.stop("new");
  expect((await client.conversations.list()).nodes).toEqual([]);
});
