// Prints each new thought and each worldLine switch, once and in order, even if the server restarts.
import { setTimeout as sleep } from "node:timers/promises";
import { CloseCode, createClient } from "graphql-ws";
import WebSocket from "ws";
import { authorization, fail, unreachable, url } from "./settings.mjs";

/**
 * @typedef {{ thoughtNumber: number, revisesThoughtNumber: number | null, content: string, session: { id: string, name: string | null } }} Thought
 * @typedef {{ kind: "THOUGHT_ADDED", cursor: string, thought: Thought }} ThoughtAdded
 * @typedef {{ kind: "WORLD_LINE_SWITCHED", cursor: string, conversation: { title: string }, worldLine: string[] }} WorldLineSwitched
 */

// One subscription for both kinds keeps them in order, and needs only one cursor.
const query = `
  subscription Watch($after: Cursor) {
    events(kinds: [THOUGHT_ADDED, WORLD_LINE_SWITCHED], after: $after) {
      kind
      cursor
      ... on ThoughtAdded { thought { thoughtNumber revisesThoughtNumber content session { id name } } }
      ... on WorldLineSwitched { conversation { title } worldLine }
    }
  }`;

/** @param {ThoughtAdded | WorldLineSwitched} event */
function describe(event) {
  if (event.kind === "WORLD_LINE_SWITCHED") return `[${event.conversation.title}] worldLine switched: ${event.worldLine.join(" > ")}`;
  const { session, thoughtNumber, revisesThoughtNumber, content } = event.thought;
  const revision = revisesThoughtNumber ? ` (revises ${revisesThoughtNumber})` : "";
  return `[${session.name ?? session.id}] thought ${thoughtNumber}${revision}: ${content}`;
}

let everConnected = false;
const client = createClient({
  url: `${url.replace(/^http/, "ws")}/graphql`,
  webSocketImpl: WebSocket,
  connectionParams: { Authorization: authorization },
  lazyCloseTimeout: 10_000,
  retryAttempts: Infinity,
  retryWait: (retries) => sleep(Math.min(250 * 2 ** retries, 5000)),
  // By default the client gives up when a connection is refused, as it is during a restart.
  shouldRetry: () => everConnected,
  on: {
    connected(_socket, _payload, wasRetry) {
      everConnected = true;
      if (wasRetry) console.error("Reconnected");
    },
    closed(event) {
      const { code, reason } = /** @type {WebSocket.CloseEvent} */ (event);
      // An app would get a fresh token in connectionParams instead, and let the client reconnect.
      if (code === CloseCode.Forbidden) fail(`${reason}. Put a new one in THOUGHTLINE_TOKEN.`);
      if (everConnected) console.error(`${reason || "No connection"}; trying again`);
    },
  },
});

try {
  // Fetching a cursor first means that nothing is missed, even if the client reconnects before the first event.
  const { value: start } = await client.iterate({ query: "{ cursor }" }).next();
  if (start.errors) throw start.errors;
  const variables = { after: start.data.cursor };
  console.log(`Watching ${url}`);

  for await (const { data, errors } of client.iterate({ query, variables })) {
    if (errors) throw errors;
    const event = /** @type {ThoughtAdded | WorldLineSwitched} */ (data?.events);
    console.log(describe(event));
    // The client sends this same object when it reconnects, so the subscription resumes after this event.
    variables.after = event.cursor;
  }
} catch (error) {
  if (Array.isArray(error)) fail(`${error[0].extensions.code}: ${error[0].message}`);
  if (!everConnected) fail(unreachable);
  throw error;
}
