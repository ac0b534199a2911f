import { useQuery } from "@apollo/client/react";
import { useLocation } from "wouter";
import { client } from "../../api/client";
import { DataSourcesDocument, type DataSourcesQuery } from "../../api/generated/graphql";
import { useStore } from "../../api/store";
import { useConversations } from "../context";

export type DataSource = DataSourcesQuery["dataSources"][number];

/** The user's data sources, and the one whose list is shown. */
export function useDataSources() {
  const { directory } = useConversations();
  const { source } = useStore(directory.view);
  const { data, error, refetch } = useQuery(DataSourcesDocument);
  const sources = data?.dataSources ?? [];
  return { sources, current: sources.find(({ id }) => id === source), error, refetch };
}

/** A failure leaves the names as they were, until the next change. */
export async function refreshDataSources() {
  const context = { queryDeduplication: false };
  await client.query({ query: DataSourcesDocument, fetchPolicy: "network-only", context }).catch(() => {});
}

/** Shows a data source's list, and in place of another's conversation its latest one. */
export function useSwitchSource() {
  const { directory } = useConversations();
  const [path, navigate] = useLocation();
  return (source: string) => {
    const changes = directory.view.get().source !== source;
    directory.show(source);
    if (changes && path.startsWith("/conversations/")) navigate("/");
  };
}
