// Makes the same calls to the reference server and to Thoughtline, over stdio and HTTP, and compares the answers.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

import { calls } from "./calls.mjs";

const name = "sequentialthinking";
const { THOUGHTLINE_URL, THOUGHTLINE_TOKEN } = process.env;
// A loaded machine must not time a call out.
const patience = { timeout: 170_000 };

async function run(transport) {
  const client = new Client({ name: "compare", version: "1" });
  const errors = [];
  client.onerror = (error) => errors.push(error);
  await client.connect(transport, patience);
  // Once it has listed the tools, the client checks each answer against the output schema.
  const tool = (await client.listTools({}, patience)).tools.find((each) => each.name === name);
  const answers = [];
  for (const call of calls) {
    answers.push(await client.callTool({ name, arguments: call }, undefined, patience));
  }
  assert.deepEqual(errors, []);
  await transport.terminateSession?.();
  await client.close();
  return { tool, answers };
}

function assertSameFields(ours, theirs, required) {
  assert.deepEqual(Object.keys(ours.properties).sort(), [...Object.keys(theirs.properties), "sessionId"].sort());
  assert.deepEqual(ours.required.toSorted(), [...theirs.required, ...required].sort());
}

function assertSameAnswer(ours, theirs, call) {
  const context = `for ${JSON.stringify(call)}, got ${JSON.stringify(ours)} and the reference ${JSON.stringify(theirs)}`;
  assert.equal(Boolean(ours.isError), Boolean(theirs.isError), context);
  if (theirs.isError) return;
  const { sessionId, ...structuredContent } = ours.structuredContent;
  assert.match(sessionId, /^[0-9a-f-]{36}$/);
  const content = ours.content.map((part) => ({ ...part, text: part.text.replace(`,\n  "sessionId": "${sessionId}"`, "") }));
  assert.deepEqual({ ...ours, content, structuredContent }, theirs, context);
}

const referenceServer = fileURLToPath(import.meta.resolve("@modelcontextprotocol/server-sequential-thinking/dist/index.js"));
const [reference, stdio, http] = await Promise.all([
  run(new StdioClientTransport({ command: process.execPath, args: [referenceServer], env: { DISABLE_THOUGHT_LOGGING: "true" } })),
  run(new StdioClientTransport({ command: process.argv[2], args: ["mcp"], env: { THOUGHTLINE_URL, THOUGHTLINE_TOKEN } })),
  run(
    new StreamableHTTPClientTransport(new URL("/mcp", THOUGHTLINE_URL), {
      requestInit: { headers: { Authorization: `Bearer ${THOUGHTLINE_TOKEN}` } },
    }),
  ),
]);

for (const [transport, ours] of Object.entries({ stdio, http })) {
  assertSameFields(ours.tool.inputSchema, reference.tool.inputSchema, []);
  assertSameFields(ours.tool.outputSchema, reference.tool.outputSchema, ["sessionId"]);
  calls.forEach((call, i) => assertSameAnswer(ours.answers[i], reference.answers[i], call));
  const refused = ours.answers.filter((answer) => answer.isError).length;
  console.log(`${transport}: ${calls.length - refused} alike, ${refused} refused alike`);
}
