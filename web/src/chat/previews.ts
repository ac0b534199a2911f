import { gql } from "@apollo/client";
import { print } from "graphql";
import { useEffect, useSyncExternalStore } from "react";
import { client, keepTrying } from "../api/client";
import { isTransient } from "../api/errors";
import type { FeedEvent, FeedListener } from "../api/feed";
import { PreviewedFragmentDoc, type PreviewedFragment, type PreviewedVersionFragment } from "../api/generated/graphql";
import { Store } from "../api/store";

export interface Preview {
  text: string;
  versionCount: number;
}

const batchSize = 30;
/** This delay avoids fetching text for cards that only pass through the view while the user drags the map. */
const fetchDelayMs = 60;
const previewLength = 120;

/** The API cannot fetch a list of nodes by id, so the query has one alias per node and skips the unused aliases. */
const aliases = Array.from({ length: batchSize }, (_, alias) => `n${alias}`);
const previewsDocument = gql(
  [
    `query Previews(${aliases.map((alias) => `$${alias}: ID = "", $${alias}Used: Boolean = false`).join(", ")}) {`,
    ...aliases.map((alias) => `${alias}: node(id: $${alias}) @include(if: $${alias}Used) { ...Previewed }`),
    "}",
    print(PreviewedFragmentDoc),
  ].join("\n"),
);

/** Fetches and caches the first words of the nodes and versions that the map or a menu shows. */
export class PreviewStore implements FeedListener {
  readonly changeCounter = new Store(0);
  readonly byId = new Map<string, Preview>();
  #visibleIds = new Set<string>();
  #requestedIds = new Set<string>();
  #fetching = false;

  /** Keeps a preview up to date until the returned function is called. */
  watch(id: string) {
    this.#visibleIds.add(id);
    void this.#fetchMissing();
    return () => void this.#visibleIds.delete(id);
  }

  onEvents(events: FeedEvent[]) {
    const outdated = events.filter((event) => this.#requestedIds.delete(getChangedNodeId(event) ?? ""));
    if (outdated.length > 0) void this.#fetchMissing();
  }

  onReset() {
    this.#requestedIds.clear();
    void this.#fetchMissing();
  }

  async #fetchMissing() {
    if (this.#fetching) return;
    this.#fetching = true;
    await new Promise((resolve) => setTimeout(resolve, fetchDelayMs));
    const ids = [...this.#visibleIds].filter((id) => !this.#requestedIds.has(id)).slice(0, batchSize);
    for (const id of ids) this.#requestedIds.add(id);
    // No error is shown, because the map works without text and the sidebar already shows that the app is offline.
    if (ids.length > 0) await keepTrying(() => this.#fetch(ids)).catch(() => {});
    this.#fetching = false;
    if (ids.length > 0) void this.#fetchMissing();
  }

  async #fetch(ids: string[]) {
    const variables = Object.assign({}, ...ids.map((id, alias) => ({ [`n${alias}`]: id, [`n${alias}Used`]: true })));
    const { data, error } = await client.query<Record<string, PreviewedFragment | null>>({
      query: previewsDocument,
      variables,
      fetchPolicy: "no-cache",
      // An error for a node that was just deleted must not discard the text of the other nodes.
      errorPolicy: "all",
    });
    if (error && (!data || isTransient(error))) throw error;
    for (const node of Object.values(data ?? {})) {
      if (node?.__typename === "MessageVersion") this.byId.set(node.id, { text: previewText(node), versionCount: 1 });
      if (node?.__typename === "ChatNode") {
        const text = node.currentVersion ? previewText(node.currentVersion) : "New context";
        this.byId.set(node.id, { text, versionCount: node.versionCount });
      }
    }
    this.changeCounter.set(this.changeCounter.get() + 1);
  }
}

function previewText({ content, parts, status }: PreviewedVersionFragment): string {
  const start = content.slice(0, 4 * previewLength);
  const plain = start
    .replace(/```\w*|\*\*|`|^#+ /gm, "")
    .replace(/\s+/g, " ")
    .trim();
  const text = plain || describeParts(parts) || (status === "STREAMING" ? "Writing…" : "Empty");
  return [...text].slice(0, previewLength).join("");
}

/** Says what a message without text holds. */
function describeParts(parts: PreviewedVersionFragment["parts"]) {
  const tools = new Set(parts.flatMap((part) => (part.__typename === "ToolCall" ? [part.name] : [])));
  const files = parts.flatMap((part) => (part.__typename === "Attachment" ? [part.filename || "A file"] : []));
  const named = [tools.size > 0 && `Calls ${[...tools].join(", ")}`, files.join(", ")].filter(Boolean).join(" · ");
  const has = (type: string) => parts.some(({ __typename }) => __typename === type);
  return named || (has("ReasoningPart") ? "Reasoning only" : has("DataPart") ? "Data only" : "");
}

function getChangedNodeId(event: FeedEvent): string | undefined {
  switch (event.__typename) {
    case "NodeUpdated":
      return event.node.id;
    case "VersionAdded":
    case "VersionUpdated":
      return event.version.node.id;
  }
}

export function usePreview(previews: PreviewStore, id: string): Preview | undefined {
  useEffect(() => previews.watch(id), [previews, id]);
  return useSyncExternalStore(previews.changeCounter.subscribe, () => previews.byId.get(id));
}
