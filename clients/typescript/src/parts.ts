// Pure functions on a version's parts.
import type { Message, Part, Version } from "./types.js";

const knownParts: Record<Part["__typename"], true> = {
  TextPart: true,
  ReasoningPart: true,
  ToolCall: true,
  Attachment: true,
  DataPart: true,
};

/** A later server may have kinds of part that this client cannot show. */
export const isKnownPart = (part: Part) => Object.hasOwn(knownParts, part.__typename);

export const withKnownParts = <V extends Version>(version: V): V => ({
  ...version,
  parts: version.parts.filter(isKnownPart),
});

export const withKnownVersion = <M extends Message>(message: M): M => ({
  ...message,
  currentVersion: message.currentVersion && withKnownParts(message.currentVersion),
});

/** The text of a version's text parts, joined by blank lines, as in `MessageVersion.content`. */
export const textOf = (version: { parts: readonly { __typename?: string }[] } | null | undefined) =>
  (version?.parts ?? [])
    .flatMap((part) => (part.__typename === "TextPart" ? [(part as { text?: string }).text] : []))
    .join("\n\n");

interface StreamedPart {
  index: number;
  metadata?: unknown;
}

/** The fields of a ChunkAppended event that `applyChunk` reads. */
export interface Chunk<P> {
  sequence: number;
  partIndex: number;
  newPart?: P | null;
  text?: string | null;
  partMetadata?: unknown;
}

/**
 * Returns a version with a chunk added, or the same version if it already holds the chunk. The result is undefined if an
 * earlier chunk is missing, in which case the version must be fetched again.
 */
export function applyChunk<V extends { chunkCount: number; revision: number; parts: StreamedPart[] }>(
  version: V,
  { sequence, partIndex, newPart, text, partMetadata }: Chunk<V["parts"][number]>,
): V | undefined {
  if (sequence <= version.chunkCount) return version;
  if (sequence > version.chunkCount + 1) return undefined;
  const continued = (part: StreamedPart & { text?: string }) => ({
    ...part,
    text: (part.text ?? "") + (text ?? ""),
    ...(partMetadata ? { metadata: mergeMetadata(part.metadata, partMetadata) } : {}),
  });
  const parts = newPart
    ? [...version.parts, newPart]
    : version.parts.map((part) => (part.index === partIndex ? continued(part) : part));
  return { ...version, parts, chunkCount: sequence, revision: version.revision + 1 };
}

function mergeMetadata(stored: unknown, patch: object) {
  const removed = (key: string) => Object.hasOwn(patch, key) && (patch as Record<string, unknown>)[key] === null;
  return Object.fromEntries(Object.entries({ ...(stored as object), ...patch }).filter(([key]) => !removed(key)));
}

/** Chooses between two copies of a message's current version, since an event may carry an older one than a query did. */
export function newerVersion<V extends { id: string; revision: number; chunkCount: number }>(
  held: V | null | undefined,
  incoming: V,
): V {
  return held?.id === incoming.id && (held.revision > incoming.revision || held.chunkCount > incoming.chunkCount)
    ? held
    : incoming;
}
