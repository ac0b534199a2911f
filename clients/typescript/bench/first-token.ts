// Measures what recording adds to the time from a route's start until its response yields the first token.
// Requests with and without recording alternate. The server is real, and the model is a script in another thread.
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import {
  convertToModelMessages,
  createUIMessageStreamResponse,
  streamText,
  toUIMessageStream,
  type UIMessage,
} from "ai";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { onTestFinished } from "vitest";
import { ChatStore } from "../src/ai-sdk/index.js";
import { expect, test } from "../test/support/index.js";

const earlier = 40;
const warmUpPairs = 20;
const measuredPairs = 100;

const modelScript = `
  const { parentPort, workerData: delayMs } = require("node:worker_threads");
  const event = (delta, finish_reason) => "data: " + JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] }) + "\\n\\n";
  const server = require("node:http").createServer((request, response) => {
    const answer = () => {
      response.writeHead(200, { "Content-Type": "text/event-stream" }).write(event({ content: "First" }));
      setTimeout(() => response.end(event({ content: " and last." }, "stop") + "data: [DONE]\\n\\n"), 5);
    };
    request.resume().on("end", () => (delayMs > 0 ? setTimeout(answer, delayMs) : answer()));
  });
  server.listen(0, "127.0.0.1", () => parentPort.postMessage(server.address().port));
`;

const message = (index: number): UIMessage => ({
  id: `m${index}`,
  role: index % 2 ? "assistant" : "user",
  parts: [{ type: "text", text: "word ".repeat(100) }],
});
const percentile = (times: number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1]!;

async function timeToFirstToken(route: () => Promise<Response>) {
  const start = performance.now();
  let time: number | undefined;
  for await (const bytes of (await route()).body!)
    if (Buffer.from(bytes).includes("text-delta")) time ??= performance.now() - start;
  expect(time).toBeDefined();
  return time!;
}

// The first token comes before, while and after the recorder stores the request's messages.
test.for([0, 25, 200])("a model that takes %i ms", async (delayMs, { client }) => {
  const worker = new Worker(modelScript, { eval: true, workerData: delayMs });
  onTestFinished(async () => void (await worker.terminate()));
  const model = createOpenAICompatible({
    name: "scripted",
    baseURL: `http://127.0.0.1:${await once(worker, "message")}/v1`,
  })("scripted");
  const errors: unknown[] = [];
  const chats = new ChatStore(client, { onError: (error) => errors.push(error) });
  const messages = Array.from({ length: earlier + 1 }, (_, index) => message(index));
  await chats.save({ id: "chat", messages: messages.slice(0, -1) });
  const conversation = (await client.conversations.find("chat"))!;

  async function plain() {
    return timeToFirstToken(async () => {
      const result = streamText({ model, messages: await convertToModelMessages(messages) });
      return createUIMessageStreamResponse({ stream: toUIMessageStream({ stream: result.stream }) });
    });
  }
  async function recorded() {
    let done: Promise<void> | undefined;
    const time = await timeToFirstToken(async () => {
      const recording = chats.record({ id: "chat", messages });
      done = recording.done;
      return recording.respond(
        streamText({ model, messages: await convertToModelMessages(messages), abortSignal: recording.signal }),
      );
    });
    await done;
    // The turn is deleted again, so that each request finds the same history.
    const [question, answer] = await conversation.messages({ last: 2 });
    expect([errors, answer?.currentVersion?.parts]).toMatchObject([[], [{ text: "First and last." }]]);
    await client.request("mutation($id: ID!) { deleteNode(id: $id, subtree: true) { deletedNodeIds } }", {
      id: question!.id,
    });
    return time;
  }

  const times = { plain: [] as number[], recorded: [] as number[] };
  for (let pair = -warmUpPairs; pair < measuredPairs; pair++) {
    // The order within a pair alternates too, so that both kinds follow the server's work equally often.
    for (const route of pair % 2 ? [plain, recorded] : [recorded, plain]) {
      const time = await route();
      if (pair >= 0) times[route === plain ? "plain" : "recorded"].push(time);
    }
  }
  const row = (share: number) => {
    const [without, withRecording] = [percentile(times.plain, share), percentile(times.recorded, share)];
    return `${without.toFixed(1)} -> ${withRecording.toFixed(1)} ms (adds ${(withRecording - without).toFixed(1)})`;
  };
  console.log(`Model ${delayMs} ms, ${earlier} earlier messages: median ${row(0.5)}, p95 ${row(0.95)}`);
});
