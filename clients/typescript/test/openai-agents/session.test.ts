import { Agent, MemorySession, OpenAIProvider, Runner, RunState, setTracingDisabled, tool } from "@openai/agents";
import { randomBytes } from "node:crypto";
import OpenAI from "openai";
import { z } from "zod";
import { ThoughtlineSession } from "../../src/openai-agents/index.js";
import { expect, test } from "../support/index.js";

setTracingDisabled(true);

const stock = tool({
  name: "stock",
  description: "Counts",
  parameters: z.object({ item: z.string() }),
  execute: ({ item }) => ({ left: 3, item }),
});
const refund = tool({
  name: "refund",
  description: "Refunds",
  parameters: z.object({ euros: z.number() }),
  needsApproval: true,
  execute: () => "Refunded",
});
const billing = new Agent({ name: "Billing", instructions: "Settle bills.", tools: [refund] });
const triage = new Agent({ name: "Triage", instructions: "Route.", tools: [stock], handoffs: [billing] });
const picture = `data:image/png;base64,${randomBytes(250_000).toString("base64")}`;

const user = (content) => ({ type: "message", role: "user", content });
const assistant = (text) => ({
  type: "message",
  role: "assistant",
  status: "completed",
  content: [{ type: "output_text", text }],
});
const print = (items) => JSON.stringify(items, null, 1);

/** Holds a conversation with tools, reasoning, a file, a handoff and two approvals, and returns each request's bytes. */
async function converse(model, openSession) {
  const prompts = [];
  const openAIClient = new OpenAI({
    apiKey: "none",
    baseURL: model.url,
    fetch: (url, init) => (prompts.push(init.body), fetch(url, init)),
  });
  const runner = new Runner({
    model: "scripted-large",
    modelProvider: new OpenAIProvider({ openAIClient, useResponses: false }),
  });
  const script = [
    (reply) => reply.say("Checking.").callTool("stock", { item: "tea" }).callTool("stock", { item: "milk" }),
    (reply) => reply.say("Three of each."),
    (reply) => reply.callTool("transfer_to_Billing", {}),
    (reply) => reply.callTool("refund", { euros: 5 }).callTool("refund", { euros: 500 }),
    (reply) => reply.say("Five euros are back."),
    (reply) => reply.say("Goodbye."),
  ];
  model.answerAll((reply) => script.shift()(reply).finish());
  const run = async (input) => {
    const result = await runner.run(triage, input, { session: openSession(), stream: true });
    await result.completed;
    return result;
  };
  await run([
    user([
      { type: "input_text", text: "Are these in stock?" },
      { type: "input_image", image: picture },
    ]),
  ]);
  await openSession().addItems([
    {
      type: "reasoning",
      id: "rs_1",
      content: [],
      rawContent: [{ type: "reasoning_text", text: "They may complain." }],
    },
    assistant("Anything else?"),
  ]);
  const state = await RunState.fromString(triage, (await run("I want a refund")).state.toString());
  const [small, large] = state.getInterruptions();
  state.approve(small);
  state.reject(large);
  expect((await run(state)).finalOutput).toBe("Five euros are back.");
  await run("Thanks");
  return prompts;
}

test("the model gets the same bytes as from memory, and the items are real messages", async ({ client, model }) => {
  const memory = new MemorySession();
  const fromMemory = await converse(model, () => memory);
  // Each run has a session of its own, so that it can know only what the server has.
  const fromServer = await converse(model, () => new ThoughtlineSession(client, "shop"));
  expect(fromServer).toHaveLength(6);
  expect(fromServer).toEqual(fromMemory);
  expect(fromServer.at(-1)).toContain("They may complain.");
  expect(print(await new ThoughtlineSession(client, "shop").getItems())).toBe(print(await memory.getItems()));

  const messages = await (await client.conversations.find("shop")).messages();
  expect(messages.map(({ role, currentVersion }) => [role, ...currentVersion.parts])).toMatchObject([
    ["USER", { text: "Are these in stock?" }, { mediaType: "image/png", file: { size: 250_000 } }],
    [
      "ASSISTANT",
      { text: "Checking." },
      { name: "stock", step: 0, input: { item: "tea" }, status: "SUCCEEDED" },
      { step: 0 },
      { text: "Three of each." },
    ],
    ["ASSISTANT", { __typename: "ReasoningPart", text: "They may complain." }, { text: "Anything else?" }],
    ["USER", { text: "I want a refund" }],
    [
      "ASSISTANT",
      { name: "transfer_to_Billing", step: 0 },
      { name: "refund", step: 1, output: "Refunded" },
      { input: { euros: 500 }, status: "SUCCEEDED" },
    ],
    ["ASSISTANT", { text: "Five euros are back." }],
    ["USER", { text: "Thanks" }],
    ["ASSISTANT", { text: "Goodbye." }],
  ]);
  for (const text of ["Three of each.", "They may complain.", "I want a refund", "Refunded"])
    expect(JSON.stringify(messages).split(text)).toHaveLength(2);
});

const call = (callId, text) => ({
  type: "function_call",
  callId,
  name: "f",
  arguments: text,
  providerData: { function: { arguments: text } },
});
const result = (callId, output) => ({ type: "function_call_result", name: "f", callId, status: "completed", output });
const unusualItems = [
  { role: "system", content: "system" },
  {
    content: [
      { text: "", type: "input_text" },
      { type: "input_file", file: { id: "file-1" }, filename: "a.pdf" },
      { type: "input_text", text: "user" },
    ],
    role: "user",
  },
  { type: "reasoning", id: "rs_1", content: [], providerData: { encrypted_content: "e".repeat(300_000) } },
  {
    type: "reasoning",
    content: [
      { type: "input_text", text: "Same" },
      { type: "input_text", text: "Same" },
    ],
    providerData: { z: null, a: 1 },
  },
  call("1", '{"b": 1.0, "a": 2}'),
  call("2", '{"n":12345678901234567890}'),
  call("3", "not JSON"),
  result("3", [{ type: "input_image", image: "https://example.com/a.png" }]),
  result("1", { type: "image", image: { data: new Uint8Array([0, 255]), mediaType: "image/png" } }),
  result("2", ""),
  call("1", "null"),
  result("1", "completed"),
  result("unknown", "An orphan"),
  { type: "hosted_tool_call", id: "ws_1", name: "web_search_call", status: "completed", output: "Found" },
  { type: "shell_call", callId: "s", action: { commands: ["ls"] } },
  {
    type: "shell_call_output",
    callId: "s",
    output: [{ stdout: "a\0", stderr: "", outcome: { type: "exit", exitCode: 0 } }],
  },
  { type: "message", role: "assistant", status: "completed", content: [{ type: "refusal", refusal: "No" }] },
  { type: "message", role: "assistant", status: "incomplete", content: [] },
  { type: "compaction", encrypted_content: "abc" },
];

test.for([1, 3, unusualItems.length])(
  "unusual items that are added %i at a time come back identical, and pop in order",
  async (size, { client }) => {
    const session = new ThoughtlineSession(client, "odd");
    for (let start = 0; start < unusualItems.length; start += size)
      void session.addItems(unusualItems.slice(start, start + size));
    const items = await session.getItems();
    expect(items).toEqual(unusualItems);
    expect(print(items)).toBe(print(unusualItems));
    for (const limit of [0, 1, 7, 100])
      expect(await session.getItems(limit)).toEqual(limit ? unusualItems.slice(-limit) : []);
    for (const item of unusualItems.toReversed()) expect(await session.popItem()).toEqual(item);
    expect(await session.popItem()).toBeUndefined();
  },
);

test("clearSession deletes every branch, and leaves the conversation usable", async ({ client }) => {
  const session = new ThoughtlineSession(client, "s", { conversation: { title: "Support" } });
  await session.clearSession();
  await session.addItems([user("One"), assistant("Two")]);
  const conversation = await client.conversations.find("s");
  await conversation.branch(null, "USER", "Another root");
  await session.clearSession();
  expect(await session.getItems()).toEqual([]);
  await session.addItems([user("Three")]);
  expect(await session.getItems()).toEqual([user("Three")]);
  expect(await conversation.messages()).toMatchObject([{ siblingIds: [expect.any(String)] }]);
  expect((await client.conversations.list()).nodes).toMatchObject([{ id: conversation.id, title: "Support" }]);
});

test("another writer's edits and messages become items, and popping them loses no other branch", async ({ client }) => {
  const session = new ThoughtlineSession(client, "s");
  await session.addItems([user("One"), assistant("Two")]);
  const conversation = await client.conversations.find("s");
  const [question] = await conversation.messages();
  await conversation.addVersion(question.id, "Edited");
  const calls = [
    { callId: "1", name: "f", input: { a: 1 }, output: { b: 2 } },
    { callId: "2", name: "unanswered" },
  ].map((toolCall) => ({ toolCall }));
  await conversation.branch(question.id, "ASSISTANT", {
    parts: [{ reasoning: { text: "Hm" } }, ...calls, { text: { text: "Three" } }],
  });
  const expected = [
    user([{ type: "input_text", text: "Edited" }]),
    { callId: "1", arguments: '{"a":1}' },
    { output: { text: '{"b":2}' } },
    assistant("Three"),
  ];
  expect(await session.getItems()).toMatchObject(expected);

  for (const item of expected.slice(1).toReversed()) expect(await session.popItem()).toMatchObject(item);
  expect(await session.getItems()).toEqual([expected[0]]);
  expect((await conversation.messages())[1]).toMatchObject({
    hidden: true,
    versionCount: 2,
    siblingIds: { length: 2 },
  });
});

test("writes whose answers are lost happen once, and a server that is down is an error", async ({
  connect,
  proxied,
  proxy,
}) => {
  const session = new ThoughtlineSession(proxied, "s");
  for (const name of ["AppendMessages", "UpdateVersion", "DeleteMessage"])
    proxy.loseAnswer(new RegExp(`mutation ${name}\\(`));
  const items = [user("One"), call("1", "{}"), result("1", "Done"), user("Two")];
  await session.addItems(items.slice(0, 2));
  await session.addItems(items.slice(2));
  expect(await session.popItem()).toEqual(items[3]);
  expect(await session.getItems()).toEqual(items.slice(0, 3));

  proxy.down();
  const impatient = new ThoughtlineSession(connect({ url: proxy.url, retryForMs: 0 }), "s");
  for (const attempt of [
    () => impatient.getItems(),
    () => impatient.addItems(items),
    () => impatient.popItem(),
    () => impatient.clearSession(),
  ])
    await expect(attempt()).rejects.toMatchObject({ code: "NO_RESPONSE" });
  await expect(session.addItems(["text"])).rejects.toMatchObject({ code: "BAD_INPUT" });
  expect(() => new ThoughtlineSession(proxied, "")).toThrow("blank");
});
