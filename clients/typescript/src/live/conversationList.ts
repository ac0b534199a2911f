import type { ConversationFilter } from "../conversations.js";
import {
  ConversationListEventsDocument,
  ListConversationsDocument,
  type ConversationListEventsSubscription,
} from "../generated/graphql.js";
import type { Transport } from "../transport.js";
import type { ConversationData } from "../types.js";
import { LiveView, type LiveSource } from "./view.js";

export function conversationListView(transport: Transport, filter: Omit<ConversationFilter, "after">) {
  const { dataSourceId, userId, allUsers } = filter;
  const source: LiveSource<ConversationData[], ConversationListEventsSubscription> = {
    async load(options) {
      const { cursor, conversations } = await transport.request(ListConversationsDocument, filter, options);
      return { cursor, data: conversations.nodes };
    },
    events: (after, options) =>
      transport.subscribe(ConversationListEventsDocument, { after, dataSourceId, userId, allUsers }, options),
    apply(list, { events: event }) {
      const active =
        "node" in event ? event.node.conversation : "version" in event ? event.version.node.conversation : undefined;
      // A message in the first conversation changes neither the order nor which conversations match. The server decides the rest.
      if (!active || active.id !== list[0]?.id || filter.activeBefore) return undefined;
      return active.revision < list[0].revision ? list : list.with(0, active);
    },
  };
  return new LiveView(transport, source);
}
