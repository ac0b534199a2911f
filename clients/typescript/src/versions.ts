import {
  FinishVersionDocument,
  ReopenVersionDocument,
  SetFeedbackDocument,
  SetToolResultDocument,
} from "./generated/graphql.js";
import { loadVersion, versionView } from "./live/version.js";
import { withKnownParts } from "./parts.js";
import type { Transport } from "./transport.js";
import type { Rating, Version } from "./types.js";
import { MessageWriter, toResultInput, type ToolResult, type WriterOptions } from "./writer.js";

/** The calls on the versions of messages, which are `client.versions`. */
export class Versions {
  #transport: Transport;

  /** @internal */
  constructor(transport: Transport) {
    this.#transport = transport;
  }

  async get(id: string): Promise<Version> {
    return (await loadVersion(this.#transport, id)).data;
  }

  /** Yields a version as it is now and again as it grows, until it is no longer STREAMING. A slow reader skips to the latest state. */
  async *follow(id: string, { signal }: { signal?: AbortSignal } = {}): AsyncGenerator<Version, void> {
    for await (const version of versionView(this.#transport, id).values({ signal })) {
      yield version;
      if (version.status !== "STREAMING") return;
    }
  }

  /** Stops a version that is being written, and keeps its text so far. */
  async stop(id: string): Promise<Version> {
    // With the revision, a repeat cannot stop the version again after it has been reopened.
    const input = { versionId: id, status: "CANCELLED" as const, expectedRevision: (await this.get(id)).revision };
    return withKnownParts((await this.#transport.write(FinishVersionDocument, { input })).finishVersion);
  }

  /** Continues a version that was paused or has ended. It fails with INVALID_STATE if the version has changed since you read it. */
  async reopen({ id, revision }: Pick<Version, "id" | "revision">, options?: WriterOptions): Promise<MessageWriter> {
    const { reopenVersion } = await this.#transport.write(ReopenVersionDocument, { id, expectedRevision: revision });
    return new MessageWriter(this.#transport, reopenVersion.node.id, reopenVersion, options);
  }

  /** Answers a pending tool call. A reply by the server's model continues once all its calls are answered. */
  async setToolResult(id: string, callId: string, result: ToolResult): Promise<void> {
    await this.#transport.write(SetToolResultDocument, { input: toResultInput(id, callId, result) });
  }

  /** Rates a version, or removes its rating for null. A late repeat could undo another rating, so a lost answer is an error. */
  async rate(id: string, rating: Rating | null, comment?: string): Promise<void> {
    await this.#transport.request(SetFeedbackDocument, { versionId: id, rating, comment });
  }
}
