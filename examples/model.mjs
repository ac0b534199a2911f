// The model of the framework examples: the OpenAI-compatible server at MODEL_URL, or else a script on loopback.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {{ stream?: boolean, messages: { role: string, content: unknown }[], tools?: { function: { name: string } }[] }} ChatRequest */
/** @typedef {{ text?: string, tool?: string, input?: object }} Reply */

const story =
  "This answer comes from a script, one word at a time, so that you can reload the page while it is being written. " +
  "The server that writes it goes on without you, and stores each piece in Thoughtline. The reloaded page gets what it " +
  "has missed from there, and then follows the rest as it arrives. Next, ask me to send an email.";

/** @type {(request: ChatRequest) => Reply} */
function replyTo({ messages, tools = [] }) {
  const names = tools.map((tool) => tool.function.name);
  const last = messages.at(-1);
  const content = JSON.stringify(last?.content);
  const handoff = names.find((name) => name.startsWith("transfer_to_"));
  if (handoff) return { tool: handoff, input: {} };
  if (!names.includes("send_email")) {
    const questions = messages.filter(({ role }) => role === "user").length;
    return { text: `I have refunded the second charge. Your messages in this session so far: ${questions}.` };
  }
  if (last?.role === "tool")
    return { text: content.includes("Sent to") ? "The email is on its way." : "I have not sent it." };
  if (/mail/i.test(content))
    return { tool: "send_email", input: { to: "team@example.com", text: "The release is ready." } };
  return { text: story };
}

/** @type {(request: ChatRequest, response: import("node:http").ServerResponse) => Promise<void>} */
async function answer(request, response) {
  const { text, tool, input } = replyTo(request);
  const id = `call-${request.messages.length}`;
  const calls = tool
    ? [{ index: 0, id, type: "function", function: { name: tool, arguments: JSON.stringify(input) } }]
    : undefined;
  const ending = { index: 0, finish_reason: tool ? "tool_calls" : "stop" };
  if (!request.stream) {
    const choices = [{ ...ending, message: { role: "assistant", content: text ?? null, tool_calls: calls } }];
    return void response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify({ id, choices }));
  }
  const send = (/** @type {object} */ choice) =>
    response.write(`data: ${JSON.stringify({ id, choices: [choice] })}\n\n`);
  response.writeHead(200, { "Content-Type": "text/event-stream" });
  for (const word of text?.match(/\S+\s*/g) ?? []) {
    if (response.destroyed) return;
    send({ index: 0, delta: { content: word } });
    await sleep(120);
  }
  send({ ...ending, delta: { tool_calls: calls } });
  response.end("data: [DONE]\n\n");
}

async function startScript() {
  const server = createServer((request, response) => {
    json(request)
      .then((body) => answer(/** @type {ChatRequest} */ (body), response))
      .catch(() => response.destroy());
  });
  await once(server.unref().listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/v1`;
}

const { MODEL_URL, MODEL_NAME, MODEL_KEY } = process.env;
if (!MODEL_URL !== !MODEL_NAME) {
  console.error("Set both MODEL_URL, such as http://127.0.0.1:11434/v1, and MODEL_NAME, or neither.");
  process.exit(1);
}

export const modelName = MODEL_NAME || "scripted";
export const modelServer = { baseURL: MODEL_URL || (await startScript()), apiKey: MODEL_KEY || "none" };
