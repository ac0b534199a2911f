import type { FetchPolicy } from "@apollo/client";
import { useQuery } from "@apollo/client/react";
import { useLocation } from "wouter";
import { client } from "../../api/client";
import { DataSourcesDocument, type DataSourcesQuery } from "../../api/generated/graphql";
import { useStore } from "../../api/store";
import { basePath } from "../../api/urls";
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

let lastRefresh: Promise<unknown> = Promise.resolve();

/**
 * Refetches the data sources. If the request fails, the old list stays until the next change. Refreshes run one at a
 * time, because the cache keeps whichever response arrives last, even if it is the older one.
 */
export async function refreshDataSources() {
  const fetchList = (fetchPolicy: FetchPolicy, queryDeduplication = true) =>
    client.query({ query: DataSourcesDocument, fetchPolicy, context: { queryDeduplication } }).catch(() => {});
  // The cache-first query sends nothing once the list is cached. Before that, it joins the first load and waits for it.
  lastRefresh = lastRefresh.then(() => fetchList("cache-first")).then(() => fetchList("network-only", false));
  await lastRefresh;
}

/**
 * Returns a function that selects a data source. If a conversation from another data source is open, it navigates to
 * the latest conversation of the selected one.
 */
export function useSwitchSource() {
  const { conversationStore } = useConversations();
  const [, navigate] = useLocation();
  return (source: string) => {
    const isDifferentSource = conversationStore.filter.get().source !== source;
    conversationStore.setFilter(source);
    // The path is read now, because callers await a request first and the home page may redirect in the meantime.
    if (isDifferentSource && location.pathname.startsWith(`${basePath}/conversations/`)) navigate("/");
  };
}
