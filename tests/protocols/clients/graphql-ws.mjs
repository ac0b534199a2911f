// Prints thoughts and switches after the cursor given. It asks for a token on each connect.
import { createInterface } from "node:readline";
import { createClient } from "graphql-ws";
import WebSocket from "ws";

const tokens = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

const client = createClient({
  url: `${process.env.THOUGHTLINE_URL.replace("http", "ws")}/graphql`,
  webSocketImpl: WebSocket,
  async connectionParams() {
    console.log("token?");
    return { authorization: `Bearer ${(await tokens.next()).value}` };
  },
  retryAttempts: Infinity,
  retryWait: () => new Promise((resolve) => setTimeout(resolve, 50)),
  // A close is retried by the client's own rule; a failed connect is not, unless asked.
  shouldRetry: () => true,
  on: { closed: ({ code, reason }) => code !== 1006 && console.log(`closed ${code} ${reason}`) },
});

async function follow(field, selection, describe) {
  const variables = { after: process.argv[2] };
  const query = `subscription($after: Cursor) { event: ${field}(after: $after) { cursor ${selection} } }`;
  for await (const { data } of client.iterate({ query, variables })) {
    variables.after = data.event.cursor;
    console.log(describe(data.event));
  }
  console.log("complete");
}

await Promise.all([
  follow("thoughtAdded", "thought { content }", (event) => `thought ${event.thought.content}`),
  follow("worldLineSwitched", "worldLine", (event) => `switch ${event.worldLine.join(" ")}`),
]);
