// An agent that works through a problem in numbered thoughts, and revises one of them.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { authorization, fail, unreachable, url } from "./settings.mjs";

/**
 * Sends an operation, and retries it if the failure may be temporary. Retrying is safe
 * because each write carries an id that the client chose, so a repeat has no further effect.
 * @param {string} query
 * @param {object} variables
 * @returns {Promise<any>} The value of the operation's only root field.
 */
async function call(query, variables, attempts = 8) {
  for (let attempt = 1; ; attempt++) {
    const answer = await fetch(`${url}/graphql`, {
      method: "POST",
      headers: { "Content-Type": "application/json", Authorization: authorization },
      body: JSON.stringify({ query, variables }),
      signal: AbortSignal.timeout(30_000),
    })
      .then((response) => response.json())
      .catch(() => undefined);
    const error = answer?.errors?.[0];
    if (answer?.data && !error) return Object.values(answer.data)[0];

    const { code, retryAfterSeconds } = error?.extensions ?? {};
    const isTemporary = !error || code === "UNAVAILABLE" || code === "RATE_LIMITED";
    if (!isTemporary || attempt === attempts) fail(error ? `${code}: ${error.message}` : unreachable);
    console.error(`${code ?? "No answer"}; trying again`);
    await sleep(retryAfterSeconds ? retryAfterSeconds * 1000 : 100 * 2 ** attempt);
  }
}

// A wrong address or token should be reported at once, so this call is not retried.
const { subject } = await call("{ viewer { subject } }", {}, 1);

const sessionId = randomUUID();
await call("mutation($input: CreateSessionInput!) { createSession(input: $input) { id } }", {
  input: { id: sessionId, name: "The slow report", problemStatement: "Why does the daily report take a minute?", agent: "think.mjs" },
});
console.log(`Session ${sessionId}, as ${subject}`);

/**
 * @param {string} content
 * @param {number} [revisesThoughtNumber]
 * @returns {Promise<number>} The number that the server gave the thought.
 */
async function think(content, revisesThoughtNumber) {
  const mutation = revisesThoughtNumber
    ? "mutation($input: ReviseThoughtInput!) { reviseThought(input: $input) { thoughtNumber } }"
    : "mutation($input: AddThoughtInput!) { addThought(input: $input) { thoughtNumber } }";
  const { thoughtNumber } = await call(mutation, { input: { id: randomUUID(), sessionId, content, revisesThoughtNumber } });
  console.log(`${thoughtNumber}. ${content}`);
  return thoughtNumber;
}

await think("The report joins orders to customers for one day.");
const guess = await think("The join is probably what is slow.");
await think("The plan shows a scan of every order, before the join.");
await think("The join is fine: the filter on the date has no index.", guess);

const { finalAnswer } = await call("mutation($id: ID!, $answer: String!) { completeSession(id: $id, finalAnswer: $answer) { finalAnswer } }", {
  id: sessionId,
  answer: "Add an index on orders.created_at.",
});
console.log(`Answer: ${finalAnswer}`);
