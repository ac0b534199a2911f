import { textOf } from "../src/index.js";
import { expect, test } from "./support/index.js";

test("a writer batches pieces, and keeps characters that arrive in halves", async ({ proxied, proxy }) => {
  const writer = await (await proxied.conversations.create()).stream({ author: "model" });
  const text = "😀 a 𝒳 b\0 ".repeat(50);
  for (const unit of "Hmm 🤔".split("")) writer.reasoning(unit);
  for (const [index, unit] of text.split("").entries()) {
    writer.text(unit);
    if (index === 0) await writer.flush();
  }
  writer.part({ toolCall: { callId: "c", name: "look", input: { b: 1, a: 2 } } });
  writer.toolResult("c", { output: undefined });
  writer.text("One", { metadata: { n: 1 } });
  writer.text("Two", { startsPart: true });
  const version = await writer.finish({ usage: { outputTokens: 7 } });

  expect(version).toMatchObject({ status: "COMPLETE", author: "model", usage: { outputTokens: 7 } });
  expect(version.parts).toMatchObject([
    { text: "Hmm 🤔" },
    { text },
    { status: "SUCCEEDED" },
    { text: "One", metadata: { n: 1 } },
    { text: "Two" },
  ]);
  expect(proxy.count(/AppendChunk/)).toBeLessThan(10);
  expect(() => writer.text("late")).toThrow("already been finished");
});

test("chunks and endings whose answers are lost are stored once", async ({ proxied, proxy }) => {
  for (const pattern of [/AppendChunk/, /AppendChunk/, /SetToolResult/, /FinishVersion/, /ReopenVersion/])
    proxy.loseAnswer(pattern);
  const writer = await (await proxied.conversations.create()).stream();
  writer.text("Once");
  writer.part({ toolCall: { callId: "c", name: "ask" } });
  const paused = await writer.pause();
  expect(paused.status).toBe("AWAITING_TOOLS");
  const resumed = await proxied.versions.reopen(paused);
  resumed.toolResult("c", { error: "Denied" });
  resumed.text("Twice");
  expect((await resumed.finish()).parts).toMatchObject([{ text: "Once" }, { error: "Denied" }, { text: "Twice" }]);
});

test("a writer learns of a stop, whether it is writing or idle", async ({ client }) => {
  const chat = await client.conversations.create();
  const busy = await chat.stream({ keepAliveMs: 3_600_000 });
  busy.text("Kept");
  await busy.flush();
  await client.versions.stop(busy.versionId);
  busy.text(" and dropped");
  const stopped = await busy.finish();
  expect([stopped.status, textOf(stopped), busy.signal.aborted]).toEqual(["CANCELLED", "Kept", true]);

  const idle = await chat.stream({ keepAliveMs: 20 });
  await client.versions.stop(idle.versionId);
  await expect.poll(() => idle.signal.aborted).toBe(true);
});

test("content that the server refuses fails the version, and is thrown", async ({ client }) => {
  const writer = await (await client.conversations.create()).stream();
  writer.text("Fine");
  writer.toolResult("unknown", { output: 1 });
  await expect(writer.finish()).rejects.toThrow("unknown");
  expect(writer.signal.aborted).toBe(true);
  expect(await client.versions.get(writer.versionId)).toMatchObject({ status: "FAILED", parts: [{ text: "Fine" }] });
});

test("a stream can be a branch or another version", async ({ client }) => {
  const chat = await client.conversations.create();
  const first = await chat.append("ASSISTANT", "First");
  await (await chat.stream({ versionOf: first.id })).finish();
  expect(await chat.messages()).toMatchObject([{ id: first.id, versionCount: 2 }]);
  const rival = await chat.stream({ parentId: null });
  expect(await rival.finish({ error: "No luck" })).toMatchObject({ status: "FAILED", error: "No luck" });
  expect(await chat.messages()).toMatchObject([{ siblingIds: [first.id, rival.messageId] }]);
});

test("follow joins a stream midway, across a cut, and ends with it", async ({ client, proxied, proxy }) => {
  const writer = await (await client.conversations.create()).stream();
  writer.text("a");
  await writer.flush();
  const seen: string[] = [];
  for await (const version of proxied.versions.follow(writer.versionId)) {
    seen.push(`${version.status} ${textOf(version)}`);
    if (seen.length === 1) writer.text("b");
    if (seen.length === 2) {
      proxy.down();
      writer.text("c");
      await writer.finish();
      proxy.up();
    }
  }
  expect([...seen.slice(0, 2), seen.at(-1)]).toEqual(["STREAMING a", "STREAMING ab", "COMPLETE abc"]);
});
