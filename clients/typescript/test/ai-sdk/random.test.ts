// Random streams, stored at random moments. The adapter's parts are driven directly, so that no timer decides the moments.
import { readUIMessageStream } from "ai";
import { Draft } from "../../src/ai-sdk/draft.js";
import { decodeMessage, encodeMetadata } from "../../src/ai-sdk/encoding.js";
import { Replay } from "../../src/ai-sdk/replay.js";
import { PartTransfer } from "../../src/frameworks/parts.js";
import { expect, test } from "../support/index.js";

const asJson = (value) => JSON.parse(JSON.stringify(value));

async function build(chunks) {
  let message;
  const stream = ReadableStream.from([{ type: "start", messageId: "a" }, ...asJson(chunks)]);
  for await (message of readUIMessageStream({ stream, terminateOnError: true }));
  return asJson(message);
}

function* randomChunks(pick) {
  let count = 0;
  let open = [];
  function* text(type, id) {
    yield { type: `${type}-start`, id };
    for (let left = pick([0, 1, 3]); left > 0; left--)
      yield { type: `${type}-delta`, id, delta: pick(["a", "b ", "🌬"]) };
    yield { type: `${type}-end`, id, providerMetadata: pick([undefined, { acme: { z: 1, a: 2 } }]) };
  }
  function* tool(toolCallId) {
    const call = { toolCallId, toolName: "f", dynamic: pick([undefined, true]) };
    if (pick([true, false]))
      yield* [
        { type: "tool-input-start", ...call },
        { type: "tool-input-delta", toolCallId, inputTextDelta: '{"z":' },
      ];
    yield { type: "tool-input-available", ...call, input: { z: 1, a: null } };
    const approved = pick([undefined, undefined, true, false]);
    if (approved !== undefined) {
      yield { type: "tool-approval-request", toolCallId, approvalId: toolCallId };
      yield { type: "tool-approval-response", approvalId: toolCallId, approved };
    }
    if (approved === false) return yield { type: "tool-output-denied", toolCallId };
    if (pick([true, false])) yield { type: "tool-output-available", toolCallId, output: "early", preliminary: true };
    yield pick([
      { type: "tool-output-available", toolCallId, output: pick([null, { z: 1 }]) },
      { type: "tool-output-error", toolCallId, errorText: "No" },
    ]);
  }
  for (;;) {
    const action = pick([
      "go on",
      "go on",
      "go on",
      "go on",
      "go on",
      "go on",
      "text",
      "reasoning",
      "tool",
      "data",
      "step",
      "reset",
    ]);
    const id = String(count++);
    if (action === "go on" && open.length > 0) {
      const source = pick(open);
      const { done, value } = source.next();
      if (done) open = open.filter((other) => other !== source);
      else yield value;
    } else if (action === "text" || action === "reasoning") open.push(text(action, id));
    else if (action === "tool") open.push(tool(id));
    else if (action === "data") yield { type: "data-note", id: pick([undefined, "same"]), data: count };
    else if (action === "step" || (action === "reset" && pick([true, false]))) {
      open = [];
      // The AI SDK shows a step's marker only together with a later change.
      yield* [
        { type: action === "step" ? "start-step" : "reset-step" },
        { type: "message-metadata", messageMetadata: { count } },
      ];
    }
  }
}

// In seed 37, a reset replaces reasoning with other reasoning that begins alike.
const seeds = process.env.SEEDS
  ? Array.from({ length: Number(process.env.SEEDS) }, (_, index) => index + 1)
  : [1, 2, 3, 4, 37];

test.for(seeds)("the stored message is the streamed one at every moment (seed %i)", async (seed, { client }) => {
  const pick = (choices) =>
    choices[Math.floor(((seed = (seed * 1664525 + 1013904223) % 2 ** 32) / 2 ** 32) * choices.length)];
  const transfer = new PartTransfer(client);
  const metadata = encodeMetadata(await build([]));
  const writer = await (await client.conversations.create()).stream({ metadata });
  const draft = new Draft(client, transfer, writer, { metadata }, []);
  const source = randomChunks(pick);
  const [chunks, replayed, replay] = [[], [], new Replay()];

  for (let round = 12; round >= 0; round--) {
    for (let left = pick([1, 2, 6]); left > 0; left--) chunks.push(source.next().value);
    const message = await build(chunks);
    await (round > 0 ? draft.update(message) : draft.finish(message, { status: "COMPLETE" }));
    const version = await client.versions.get(writer.versionId);
    const stored = decodeMessage(
      { id: writer.messageId, role: "ASSISTANT" },
      version,
      await transfer.read(version.parts),
    );
    expect(JSON.stringify(stored, null, 1)).toBe(JSON.stringify(message, null, 1));

    const mark = { type: "message-metadata", messageMetadata: {} };
    const expected = await build([
      ...chunks.slice(0, chunks.findLastIndex(({ type }) => type !== "start-step") + 1),
      mark,
    ]);
    expect(await build([...new Replay().advance(stored, true), mark])).toEqual(expected);
    replayed.push(...replay.advance(stored, round === 0));
    if (round === 0) expect(await build([...replayed, mark])).toEqual(expected);
  }
});
