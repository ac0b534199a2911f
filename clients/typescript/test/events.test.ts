import { expect, signToken, take, test } from "./support/index.js";

const numbers = (events: { thought: { thoughtNumber: number } }[]) =>
  events.map((event) => event.thought.thoughtNumber);

/** Counts the times that the server has accepted a subscription. */
function connections() {
  const state = { count: 0, onConnectionChange: (connected: boolean) => void (state.count += Number(connected)) };
  return state;
}

test("a cut before the first event loses nothing, even without a cursor", async ({ client, proxied, proxy }) => {
  const session = await client.sessions.create();
  const accepted = connections();
  const events = proxied.events({ kinds: ["THOUGHT_ADDED"], onConnectionChange: accepted.onConnectionChange });
  const firstTwo = take(events, 2);
  await expect.poll(() => accepted.count).toBe(1);
  proxy.down();
  await session.thinkAll(["a", "b"]);
  proxy.up();
  expect(numbers(await firstTwo)).toEqual([1, 2]);

  proxy.cut();
  await session.think("c");
  expect(numbers(await take(events, 1))).toEqual([3]);
});

test("a connection that goes silent, and one that never opens, are replaced", async ({ client, connect, proxy }) => {
  const session = await client.sessions.create();
  const events = connect({ url: proxy.url, socketTimeoutMs: 500 }).events({
    kinds: ["THOUGHT_ADDED"],
    after: await client.cursor(),
  });
  await session.think("a");
  await take(events, 1);
  const before = proxy.socketCount;
  proxy.mode = "silent";
  proxy.freeze();
  await session.think("b");
  const next = take(events, 1);
  await expect.poll(() => proxy.socketCount).toBeGreaterThan(before + 1);
  proxy.up();
  expect(numbers(await next)).toEqual([2]);
});

test("a reader that falls far behind still gets every event once", async ({ client }) => {
  const after = await client.cursor();
  const sent = [];
  for (let n = 0; n < 3; n++) sent.push(...(await (await client.sessions.create()).thinkAll(Array(800).fill("x"))));
  const slow = client.events({ kinds: ["THOUGHT_ADDED"], after });
  const first = await take(slow, 1);
  // Both share a socket, so the slow reader's events have arrived too by the time that this one has them all.
  await take(client.events({ kinds: ["THOUGHT_ADDED"], after }), sent.length);
  const all = [...first, ...(await take(slow, sent.length - 1))];
  expect(all.map(({ thought }) => thought.id)).toEqual(sent.map(({ id }) => id));
});

test("a subscription outlives its token", async ({ client, connect, subject }) => {
  const session = await client.sessions.create();
  let calls = 0;
  const expiring = connect({ token: () => signToken(subject, { seconds: calls++ === 0 ? 1 : 3600 }) });
  const received = take(expiring.events({ kinds: ["THOUGHT_ADDED"], after: await client.cursor() }), 2);
  await session.think("a");
  await expect.poll(() => calls).toBe(2);
  await session.think("b");
  expect(numbers(await received)).toEqual([1, 2]);
});

test("an expired cursor is an error", async ({ client }) => {
  await client.sessions.create();
  const cursor = await client.cursor();
  const foreign = cursor.slice(0, -1) + (cursor.endsWith("0") ? "1" : "0");
  await expect(client.events({ after: foreign }).next()).rejects.toMatchObject({ code: "CURSOR_EXPIRED" });
});

test("kinds of event and of part from a later server are passed over", async ({ client, proxied, proxy }) => {
  proxy.rewriteFrames = (bytes) =>
    Buffer.from(
      bytes
        .toString("latin1")
        .replaceAll("CONVERSATION_CREATED", "SOMETHING_FROM_LATER")
        .replaceAll("DataPart", "HoloPart"),
      "latin1",
    );
  const after = await client.cursor();
  const chat = await client.conversations.create({ title: "T" });
  await chat.append("ASSISTANT", { parts: [{ data: { type: "x" } }, { text: { text: "Known" } }] });
  const [event] = await take(proxied.events({ after, kinds: ["CONVERSATION_CREATED", "NODE_ADDED"] }), 1);
  expect(event).toMatchObject({
    kind: "NODE_ADDED",
    node: { currentVersion: { parts: [{ index: 1, text: "Known" }] } },
  });
});

test("a signal or close ends the loop, also while the server is down", async ({ connect, proxy }) => {
  proxy.down();
  let retries = 0;
  const client = connect({ url: proxy.url, onRetry: () => retries++ });
  const controller = new AbortController();
  const loops = [client.events({ signal: controller.signal }).next(), client.events().next()];
  await expect.poll(() => retries).toBeGreaterThan(1);
  controller.abort();
  expect(await loops[0]).toEqual({ done: true, value: undefined });
  client.close();
  expect(await loops[1]).toEqual({ done: true, value: undefined });
  await expect(client.cursor()).rejects.toThrow("The client is closed");
});

test("a subscription that could not be resumed is refused", async ({ client }) => {
  await expect(client.subscribe("subscription { events { cursor } }").next()).rejects.toThrow("$after");
  const after = await client.cursor();
  await client.sessions.create();
  const withoutCursor = client.subscribe("subscription ($after: Cursor) { events(after: $after) { kind } }", { after });
  await expect(withoutCursor.next()).rejects.toThrow("select `cursor`");
});
