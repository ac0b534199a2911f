import { useQuery } from "@apollo/client/react";
import { useLocation } from "wouter";
import { client } from "../../api/client";
import { DataSourcesDocument, type DataSourcesQuery } from "../../api/generated/graphql";
import { useStore } from "../../api/store";
import { useConversations } from "../context";

export type DataSource = DataSourcesQuery["dataSources"][number];

/** Returns the user's data sources and the selected one. */
export function useDataSources() {
  const { conversationStore } = useConversations();
  const { source } = useStore(conversationStore.filter);
  const { data, error, refetch } = useQuery(DataSourcesDocument);
  const sources = data?.dataSources ?? [];
  return { sources, current: sources.find(({ id }) => id === source), error, refetch };
}

/** Refetches the data sources. If the request fails, the old list stays until the next change. */
export async function refreshDataSources() {
  const context = { queryDeduplication: false };
  await client.query({ query: DataSourcesDocument, fetchPolicy: "network-only", context }).catch(() => {});
}

/**
 * Returns a function that selects a data source. If a conversation from another data source is open, it navigates to
 * the latest conversation of the selected one.
 */
export function useSwitchSource() {
  const { conversationStore } = useConversations();
  const [path, navigate] = useLocation();
  return (source: string) => {
    const isDifferentSource = conversationStore.filter.get().source !== source;
    conversationStore.setFilter(source);
    if (isDifferentSource && path.startsWith("/conversations/")) navigate("/");
  };
}
