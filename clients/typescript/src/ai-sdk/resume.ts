// Streams a stored answer to a browser, from its start and for as long as it grows.
import type { UIMessageChunk } from "ai";
import type { Thoughtline } from "../client.js";
import { PartTransfer } from "../frameworks/parts.js";
import type { Message, Version } from "../types.js";
import { decodeMessage, messageIdOf, overlayOf } from "./encoding.js";
import { Replay } from "./replay.js";
import type { UIChunk } from "./ui.js";

const pollMs = 100;
const maxPolls = 100;

export function resumeAnswer(client: Thoughtline, node: Message): ReadableStream<UIMessageChunk> {
  const stop = new AbortController();
  const chunks = answerChunks(client, node, stop.signal);
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (stop.signal.aborted) return;
      if (done) controller.close();
      else controller.enqueue(value as UIMessageChunk);
    },
    cancel: () => stop.abort(),
  });
}

async function* answerChunks(client: Thoughtline, node: Message, signal: AbortSignal): AsyncGenerator<UIChunk, void> {
  const transfer = new PartTransfer(client);
  const replay = new Replay();
  yield { type: "start", messageId: messageIdOf(node, node.currentVersion!) };
  for await (const followed of client.versions.follow(node.currentVersion!.id, { signal })) {
    const isFinal = followed.status !== "STREAMING";
    const version = isFinal ? await whole(client, followed) : followed;
    const chunks = replay.advance(decodeMessage(node, version, await transfer.read(version.parts)), isFinal);
    if (!chunks) return yield { type: "error", errorText: "The answer has been rewritten. Load the chat again." };
    yield* chunks;
    if (!isFinal) continue;
    if (version.status === "FAILED") yield { type: "error", errorText: version.error ?? "The answer failed." };
    else yield { type: version.status === "CANCELLED" ? "abort" : "finish" };
  }
}

/** Waits for the writer to replace the parts of a version that ended with an incomplete overlay. */
async function whole(client: Thoughtline, version: Version): Promise<Version> {
  for (let polls = 0; overlayOf(version).incomplete && polls < maxPolls; polls++) {
    await new Promise((resolve) => setTimeout(resolve, pollMs));
    version = await client.versions.get(version.id);
  }
  return version;
}
