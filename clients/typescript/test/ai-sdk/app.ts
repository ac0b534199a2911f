// An application as the AI SDK's manual describes it: two routes, and the engine of `useChat` in place of a page.
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import * as ai from "ai";
import { z } from "zod";
import { ChatStore } from "../../src/ai-sdk/index.js";
import { expect, test as base } from "../support/index.js";

export const isVersion6 = !("toUIMessageStream" in ai);

const tools = {
  weather: ai.tool({
    inputSchema: z.object({ city: z.string() }).loose(),
    execute: ({ city }) => ({ wind: 3, city, air: { z: 1, a: null } }),
  }),
  broken: ai.tool({
    inputSchema: z.object({}),
    execute: (): string => {
      throw new Error("Out of order");
    },
  }),
  pay: ai.tool({
    inputSchema: z.object({ euros: z.number() }),
    needsApproval: true,
    execute: ({ euros }) => `Paid ${euros}`,
  }),
  locate: ai.tool({ inputSchema: z.object({}) }),
};

class Page extends ai.AbstractChat<ai.UIMessage> {
  constructor({ messages, ...options }) {
    const state = {
      status: "ready",
      error: undefined,
      messages,
      pushMessage: (message) => (state.messages = [...state.messages, structuredClone(message)]),
      popMessage: () => (state.messages = state.messages.slice(0, -1)),
      replaceMessage: (index, message) => (state.messages = state.messages.with(index, structuredClone(message))),
      snapshot: structuredClone,
    };
    super({ ...options, state });
  }

  get text() {
    return this.lastMessage?.parts.map((part) => (part.type === "text" ? part.text : "")).join("");
  }

  /** Waits until the last message has a part like this one. */
  shows(part: object) {
    return expect.poll(() => this.lastMessage?.parts).toContainEqual(expect.objectContaining(part));
  }
}

export class App {
  id = "chat-1";
  chats: ChatStore;
  errors: { error: unknown; id: string; messages: ai.UIMessage[] }[] = [];
  recordings = [];
  /** The bytes of each request to the model. */
  prompts: string[] = [];
  /** Each answer as the AI SDK gives it to the server's `onFinish`. */
  finished: ai.UIMessage[] = [];
  /** Options for `respond`. */
  options = {};
  /** Replaces the model with a stream of chunks. */
  source?: () => ReadableStream;
  #model;

  constructor(client, model, options = {}) {
    this.chats = new ChatStore(client, {
      onError: (error, unsaved) => this.errors.push({ error, ...unsaved }),
      ...options,
    });
    const spy = (url, init) => (this.prompts.push(init.body), fetch(url, init));
    this.#model = createOpenAICompatible({ name: "scripted", baseURL: model.url, includeUsage: true, fetch: spy })(
      "scripted-large",
    );
  }

  async post(body) {
    const recording = this.chats.record(body, { author: "scripted-large" });
    this.recordings.push(recording);
    if (this.source) return recording.respond(this.source(), this.options);
    const messages = await ai.convertToModelMessages(body.messages, { ignoreIncompleteToolCalls: true });
    const result = ai.streamText({
      model: this.#model,
      tools,
      messages,
      stopWhen: ai.stepCountIs(5),
      abortSignal: recording.signal,
      maxRetries: 0,
      onError() {},
    });
    return recording.respond(result, {
      onFinish: ({ responseMessage }) => this.finished.push(responseMessage),
      ...this.options,
    });
  }

  /** Opens the chat as a browser does after a reload. */
  async open(options = {}) {
    const messages = JSON.parse(JSON.stringify(await this.chats.load(this.id).catch(() => [])));
    const route = (_, { method, body }) =>
      method === "POST"
        ? this.post(JSON.parse(body))
        : this.chats.resume(this.id, { lastMessageId: messages.at(-1)?.id });
    return new Page({ id: this.id, messages, transport: new ai.DefaultChatTransport({ fetch: route }), ...options });
  }

  /** Lets the test write the chunks of the next answer. */
  script() {
    let controller;
    const stream = new ReadableStream({ start: (given) => void (controller = given) });
    this.source = () => stream;
    return {
      write: (...chunks) => chunks.forEach((chunk) => controller.enqueue(chunk)),
      end: () => controller.close(),
      fail: (error) => controller.error(error),
    };
  }

  async stored() {
    await Promise.all(this.recordings.map(({ done }) => done));
    expect(this.errors).toEqual([]);
    return this.chats.load(this.id);
  }

  /** The body that the model would get if the user went on from these messages. */
  async nextPrompt(messages) {
    let body;
    const capture = async (_, init) => ((body = init.body), new Response("data: [DONE]\n\n"));
    const model = createOpenAICompatible({ name: "scripted", baseURL: "http://127.0.0.1/unused", fetch: capture })(
      "scripted-large",
    );
    const next = [
      ...JSON.parse(JSON.stringify(messages)),
      { id: "next", role: "user", parts: [{ type: "text", text: "Go on" }] },
    ];
    await ai
      .streamText({
        model,
        tools,
        messages: await ai.convertToModelMessages(next, { ignoreIncompleteToolCalls: true }),
        onError() {},
      })
      .consumeStream();
    expect(body).toContain("Go on");
    return body;
  }

  /** Expects the stored chat to be the page's, key for key, and to give the model the same bytes. */
  async expectIdentical(page, expected = page.messages) {
    const stored = await this.stored();
    expect(JSON.stringify(stored, null, 1)).toBe(JSON.stringify(expected, null, 1));
    expect(stored).toEqual(page.messages);
    expect(await this.nextPrompt(stored)).toBe(await this.nextPrompt(page.messages));
  }
}

export const test = base.extend<{ app: App; other: App; path: () => Promise<unknown> }>({
  app: ({ client, model }, provide) => provide(new App(client, model)),
  // It shares nothing with `app` but the server, as another process would.
  other: ({ connect, model }, provide) => provide(new App(connect(), model)),
  path: ({ client }, provide) => provide(async () => (await client.conversations.find("chat-1"))?.messages()),
});

export { expect };
