import { EventsDocument, type EventsSubscription, type EventsSubscriptionVariables } from "./generated/graphql.js";
import type { SubscribeOptions } from "./options.js";
import { isKnownPart, withKnownParts, withKnownVersion } from "./parts.js";
import type { Transport } from "./transport.js";
import type { EventKind } from "./types.js";

type AnyEvent = EventsSubscription["events"];

const typeNames = {
  SESSION_CREATED: "SessionCreated",
  SESSION_UPDATED: "SessionUpdated",
  SESSION_CLOSED: "SessionClosed",
  SESSION_DELETED: "SessionDeleted",
  THOUGHT_ADDED: "ThoughtAdded",
  DATA_SOURCE_CHANGED: "DataSourceChanged",
  CONVERSATION_CREATED: "ConversationCreated",
  CONVERSATION_UPDATED: "ConversationUpdated",
  CONVERSATION_DELETED: "ConversationDeleted",
  NODE_ADDED: "NodeAdded",
  NODE_UPDATED: "NodeUpdated",
  NODES_DELETED: "NodesDeleted",
  WORLD_LINE_SWITCHED: "WorldLineSwitched",
  VERSION_ADDED: "VersionAdded",
  VERSION_UPDATED: "VersionUpdated",
  CHUNK_APPENDED: "ChunkAppended",
  USER_DELETED: "UserDeleted",
} as const satisfies Record<EventKind, AnyEvent["__typename"]>;

/** An event of one of the given kinds. Comparing its `kind` narrows its type. */
export type ThoughtlineEvent<Kind extends EventKind = EventKind> = {
  [K in Kind]: Omit<Extract<AnyEvent, { __typename: (typeof typeNames)[K] }>, "kind"> & { kind: K };
}[Kind];

export interface EventOptions<Kind extends EventKind = EventKind>
  extends Omit<EventsSubscriptionVariables, "kinds">, SubscribeOptions {
  kinds?: readonly Kind[];
}

export async function* events<Kind extends EventKind = EventKind>(
  transport: Transport,
  { signal, onConnectionChange, kinds, ...filter }: EventOptions<Kind>,
): AsyncGenerator<ThoughtlineEvent<Kind>, void> {
  const variables = { ...filter, kinds: kinds && [...kinds] };
  for await (const { events: event } of transport.subscribe(EventsDocument, variables, {
    signal,
    onConnectionChange,
  })) {
    if (Object.hasOwn(typeNames, event.kind)) yield withoutUnknownParts(event) as unknown as ThoughtlineEvent<Kind>;
  }
}

function withoutUnknownParts(event: AnyEvent) {
  if ("node" in event) return { ...event, node: withKnownVersion(event.node) };
  if ("version" in event) return { ...event, version: withKnownParts(event.version) };
  // The chunk itself stays, because its sequence number counts.
  if ("newPart" in event && event.newPart && !isKnownPart(event.newPart)) return { ...event, newPart: null };
  return event;
}
