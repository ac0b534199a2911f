// The chat's routes. Each takes and returns what a route of Next.js or any other web framework would.
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { convertToModelMessages, stepCountIs, streamText, tool } from "ai";
import { Hono } from "hono";
import { csrf } from "hono/csrf";
import { ChatStore } from "thoughtline/ai-sdk";
import { z } from "zod";
import { modelName, modelServer } from "../model.mjs";
import { client } from "../settings.mjs";

const model = createOpenAICompatible({ name: "model", includeUsage: true, ...modelServer })(modelName);
const sendEmail = tool({
  description: "Sends an email",
  inputSchema: z.object({ to: z.string(), text: z.string() }),
  execute: ({ to }) => `Sent to ${to}`,
});

const chats = new ChatStore(client);

export const routes = new Hono().use(csrf());

routes.post("/chat", async ({ req }) => {
  const body = await req.json();
  const recording = chats.record(body, { author: modelName });
  const result = streamText({
    model,
    messages: await convertToModelMessages(body.messages, { ignoreIncompleteToolCalls: true }),
    tools: { send_email: sendEmail },
    toolApproval: { send_email: "user-approval" },
    stopWhen: stepCountIs(5),
    abortSignal: recording.signal,
  });
  return recording.respond(result);
});

routes.get("/chat/:id", async ({ req }) => Response.json(await chats.load(req.param("id"))));
routes.get("/chat/:id/stream", ({ req }) => chats.resume(req.param("id"), { lastMessageId: req.query("last") }));
routes.post("/chat/:id/stop", ({ req }) => chats.stop(req.param("id")).then(() => new Response()));
