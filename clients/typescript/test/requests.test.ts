import { parse } from "graphql";
import { Thoughtline, ThoughtlineError } from "../src/index.js";
import { expect, signToken, test } from "./support/index.js";

test("a session keeps calls that were not awaited in order", async ({ client }) => {
  const session = await client.sessions.create({ name: "Design sign-in" });
  const writes = [
    session.think("Store the passwords"),
    session.revise(1, "Store their hashes"),
    session.thinkAll(["Salt", { content: "Pepper", branch: "b" }]),
  ];
  const [child] = await Promise.all([
    session.delegate({ agent: "critic" }),
    session.complete("Hash with bcrypt"),
    ...writes,
  ]);

  const stored = await client.sessions.get(session.id);
  expect(stored).toMatchObject({ name: "Design sign-in", status: "COMPLETED", finalAnswer: "Hash with bcrypt" });
  expect(stored.thoughts.map((t) => [t.content, t.revisesThoughtNumber, t.branch])).toEqual([
    ["Store the passwords", null, null],
    ["Store their hashes", 1, null],
    ["Salt", null, null],
    ["Pepper", null, "b"],
  ]);
  expect((await client.sessions.list({ agent: "critic" })).nodes).toMatchObject([
    { id: child.id, parent: { id: session.id } },
  ]);
});

test("each write whose answer is lost is stored once", async ({ client, proxied, proxy }) => {
  const names = [
    "CreateSession",
    "AddThought",
    "ReviseThought",
    "AddThoughts",
    "CompleteSession",
    "EnsureConversation",
    "CreateConversation",
  ];
  names.push("AppendMessage", "AppendMessages", "CreateBranch", "AddVersion", "UploadFile", "DeleteConversation");
  const patterns = names.map((name) => new RegExp(`mutation ${name}\\(`));
  for (const pattern of patterns) proxy.loseAnswer(pattern);

  const session = await proxied.sessions.create();
  await session.think("one");
  await session.revise(1, "two");
  await session.thinkAll(["three"]);
  await session.complete("done");
  const chat = await proxied.conversations.ensure("mine");
  const first = await chat.append("USER", "a", { expectedLeafId: null });
  await chat.appendAll([{ role: "ASSISTANT", message: { content: "b" } }]);
  const file = await proxied.files.upload(new File(["héllo"], 'a "b".txt', { type: "text/plain" }));
  const rival = await chat.branch(first.id, "ASSISTANT", "c");
  await chat.addVersion(rival.id, { parts: [{ attachment: { fileId: file.id } }] });
  await proxied.conversations.delete((await proxied.conversations.create()).id);

  expect(patterns.map((pattern) => proxy.count(pattern))).toEqual(names.map(() => 2));
  expect((await client.sessions.list()).nodes).toMatchObject([{ currentThought: { thoughtNumber: 3 } }]);
  expect((await client.conversations.list()).nodes).toMatchObject([{ externalId: "mine" }]);
  const [root, leaf] = await chat.messages();
  expect(root!.siblingIds).toHaveLength(1);
  expect(leaf).toMatchObject({ versionCount: 2, currentVersion: { parts: [{ filename: 'a "b".txt' }] } });
  expect(leaf!.siblingIds).toHaveLength(2);
  expect(await (await fetch(client.files.url(file))).text()).toBe("héllo");
});

test("a mutation that is unsafe to repeat is sent once", async ({ proxied, proxy }) => {
  const chat = await proxied.conversations.create();
  const { id } = await chat.append("USER", "a");
  const calls = [
    () => chat.update({ title: "Mine" }),
    () => chat.switchTo(id),
    () => proxied.sessions.completeJob("job", "done"),
    () => proxied.request("# A comment\n mutation { createSession(input: {}) { id } }"),
  ];
  for (const call of calls) {
    proxy.requests = [];
    proxy.loseAnswer(/mutation/);
    await expect(call()).rejects.toMatchObject({ code: "NO_RESPONSE", transient: true });
    expect(proxy.requests).toHaveLength(1);
  }
});

test("a request that was turned away waits for Retry-After, even if it is unsafe to repeat", async ({
  proxied,
  proxy,
}) => {
  let refusedAt = 0;
  proxy.intercept(/completeJob/, ({ response }) => {
    refusedAt = performance.now();
    response.writeHead(429, { "Retry-After": "1" }).end("Slow down");
  });
  const skipping = setInterval(() => proxied.retryNow(), 10);
  await proxied.sessions.completeJob("job", "done").finally(() => clearInterval(skipping));
  expect(performance.now() - refusedAt).toBeGreaterThanOrEqual(1000);
  expect(proxy.requests).toHaveLength(2);
});

test("a Retry-After beyond the time for retries is thrown at once", async ({ proxied, proxy }) => {
  proxy.intercept(/./, ({ response }) =>
    response.writeHead(503, { "Retry-After": new Date(Date.now() + 3_600_000).toUTCString() }).end(),
  );
  const error = await proxied.cursor().catch((thrown) => thrown);
  expect(error.extensions.retryAfterSeconds).toBeGreaterThan(3000);
  expect(proxy.requests).toHaveLength(1);
});

test("queries outlast a proxy's error page, a sign-in portal and a hung request", async ({ connect, proxy }) => {
  proxy.intercept(/./, ({ response }) => response.writeHead(502).end("<h1>Bad gateway</h1>"));
  proxy.intercept(/./, ({ response }) => response.end("<h1>Welcome to the hotel</h1>"));
  proxy.intercept(/./, () => {});
  const codes: string[] = [];
  await connect({ url: proxy.url, timeoutMs: 1000, onRetry: ({ code }) => codes.push(code) }).cursor();
  expect(codes.slice(0, 3)).toEqual(["NO_RESPONSE", "NO_RESPONSE", "NO_RESPONSE"]);
});

test("a server that stays down is named in the error", async ({ connect, proxy }) => {
  proxy.down();
  await expect(connect({ url: proxy.url, retryForMs: 100 }).cursor()).rejects.toThrow(
    `No Thoughtline server answers at ${proxy.url}`,
  );
});

test("errors carry the server's code and details, and are not retried", async ({ proxied, proxy }) => {
  const chat = await proxied.conversations.create();
  const { id } = await chat.append("USER", "a");
  const error = await chat.append("USER", "b", { expectedLeafId: null }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ThoughtlineError);
  expect(error).toMatchObject({ code: "STALE_LEAF", status: 409, transient: false, extensions: { leafId: id } });
  expect(proxy.count(/AppendMessage/)).toBe(2);
  await expect(proxied.sessions.get(id)).rejects.toMatchObject({ code: "NOT_FOUND" });
  await expect(proxied.request(parse("{ nonsense }") as object)).rejects.toMatchObject({ code: "BAD_INPUT" });
});

test("requests that are refused together ask for one fresh token", async ({ connect, subject }) => {
  let calls = 0;
  const client = connect({ token: async () => signToken(subject, { seconds: calls++ === 0 ? -3600 : 3600 }) });
  await Promise.all([client.cursor(), client.sessions.create(), client.sessions.completeJob("job", "done")]);
  expect(calls).toBe(2);
});

test("a token that stays bad is an error", async ({ connect }) => {
  let calls = 0;
  await expect(connect({ token: () => `bad${calls++}` }).cursor()).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
  expect(calls).toBe(2);
  await expect(connect({ token: "bad" }).events().next()).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
});

test("settings work as people paste them, or say what is wrong", async ({ connect, serverUrl, token }) => {
  for (const url of [`${serverUrl}/`, ` ${serverUrl}/graphql\n`, `${serverUrl}/#token=${token}`])
    expect(await connect({ url, token: `Bearer ${token}\r\n` }).cursor()).toBeTruthy();
  for (const url of ["127.0.0.1:8080", "", undefined])
    expect(() => new Thoughtline({ url: url!, token })).toThrow("The url must be");
  expect(() => connect({ token: undefined })).toThrow("The token is missing");
  expect(() => connect({ token: "a\nb" })).toThrow("characters");
  await expect(connect({ url: `${serverUrl}/nowhere` }).cursor()).rejects.toThrow("/nowhere/graphql");
});

test("values that JSON would lose are refused", async ({ client }) => {
  for (const value of [NaN, Infinity, 1n, new Map([[1, 2]]), new Set([1])])
    await expect(client.sessions.create({ metadata: { value } })).rejects.toMatchObject({
      code: "BAD_INPUT",
      extensions: { field: "value" },
    });
  expect((await client.sessions.list()).nodes).toEqual([]);
});

test("actingFor reads, writes and subscribes as that user", async ({ connect, subject }) => {
  const customer = `Zoë, 100% ${subject}`;
  const backend = connect({ token: signToken("admin") });
  const acting = backend.actingFor(customer);
  const after = await acting.cursor();
  await acting.sessions.create({ name: "Hers" });
  for await (const event of acting.events({ kinds: ["SESSION_CREATED"], after })) {
    expect(event.session).toMatchObject({ name: "Hers", user: { subject: customer } });
    break;
  }
  expect(() => backend.actingFor(undefined!)).toThrow("needs a user's subject");
  await expect(connect().actingFor(customer).events({ after }).next()).rejects.toMatchObject({ code: "FORBIDDEN" });
});

test("messages reads a worldLine of several pages", async ({ client }) => {
  const chat = await client.conversations.create();
  const stored = await chat.appendAll(
    Array.from({ length: 450 }, (_, n) => ({
      role: "USER" as const,
      externalId: `m${n}`,
      message: { content: `${n}` },
    })),
  );
  expect(await chat.messages()).toEqual(stored);
  expect(await chat.messages({ last: 201 })).toEqual(stored.slice(-201));
  expect(await chat.findMessage("m7")).toEqual(stored[7]);
  expect(await client.conversations.find("none")).toBeNull();
});
