import { ThoughtlineError } from "../errors.js";
import { events, type ThoughtlineEvent } from "../events.js";
import { GetVersionDocument } from "../generated/graphql.js";
import type { RequestOptions } from "../options.js";
import { applyChunk, newerVersion, withKnownParts } from "../parts.js";
import type { Transport } from "../transport.js";
import type { EventKind, Version } from "../types.js";
import { LiveView, type LiveSource } from "./view.js";

// The last four may mean that the version has been deleted.
const kinds: EventKind[] = [
  "VERSION_UPDATED",
  "CHUNK_APPENDED",
  "NODE_UPDATED",
  "NODES_DELETED",
  "CONVERSATION_DELETED",
  "USER_DELETED",
];

/** Drops the links that only an event's copy has, so that a version looks the same however it arrived. */
export function bareVersion(linked: Version): Version {
  return Object.fromEntries(
    Object.entries(linked).filter(([key]) => !["__typename", "node", "isCurrent"].includes(key)),
  ) as Version;
}

export async function loadVersion(transport: Transport, id: string, options?: RequestOptions) {
  const { cursor, node } = await transport.request(GetVersionDocument, { id }, options);
  if (node?.__typename !== "MessageVersion")
    throw new ThoughtlineError("NOT_FOUND", `The id ${id} is not that of a version.`);
  return { cursor, data: withKnownParts(bareVersion(node)), conversationId: node.node.conversation.id };
}

export function versionView(transport: Transport, id: string) {
  let conversationId: string;
  const source: LiveSource<Version, ThoughtlineEvent> = {
    async load(options) {
      const loaded = await loadVersion(transport, id, options);
      conversationId = loaded.conversationId;
      return loaded;
    },
    events: (after, options) => events(transport, { ...options, after, kinds, conversationId }),
    apply(version, event) {
      if (event.kind === "CHUNK_APPENDED") return event.versionId === version.id ? applyChunk(version, event) : version;
      if (event.kind === "VERSION_UPDATED")
        return event.version.id === version.id ? newerVersion(version, bareVersion(event.version)) : version;
      return undefined;
    },
  };
  return new LiveView(transport, source);
}
