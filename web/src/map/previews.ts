import { gql } from "@apollo/client";
import { print } from "graphql";
import { useEffect, useSyncExternalStore } from "react";
import { client } from "../api/client";
import { isTransient } from "../api/errors";
import type { FeedEvent, FeedListener } from "../api/feed";
import { MapPreviewFragmentDoc, type MapPreviewFragment } from "../api/generated/graphql";
import { backOff } from "../api/socket";
import { Store } from "../api/store";

export interface Preview {
  text: string;
  versionCount: number;
}

const batchSize = 30;
/** Cards that only pass by while the map is dragged are gone before they are asked for. */
const settlingTime = 60;
const previewLength = 120;

/** The API has no field for nodes by their ids, so each gets an alias, and unused ones are skipped. */
const slots = Array.from({ length: batchSize }, (_, slot) => `n${slot}`);
const previewsDocument = gql(
  [
    `query MapPreviews(${slots.map((slot) => `$${slot}: ID = "", $${slot}Used: Boolean = false`).join(", ")}) {`,
    ...slots.map((slot) => `${slot}: node(id: $${slot}) @include(if: $${slot}Used) { ...MapPreview }`),
    "}",
    print(MapPreviewFragmentDoc),
  ].join("\n"),
);

/** The first words of the messages whose cards are in sight. */
export class Previews implements FeedListener {
  readonly changes = new Store(0);
  readonly held = new Map<string, Preview>();
  #inSight = new Set<string>();
  #asked = new Set<string>();
  #busy = false;

  /** Keeps a node's preview current until the returned function is called. */
  watch(id: string) {
    this.#inSight.add(id);
    void this.#fetchMissing();
    return () => void this.#inSight.delete(id);
  }

  onEvents(events: FeedEvent[]) {
    const outdated = events.filter((event) => this.#asked.delete(changedNodeOf(event) ?? ""));
    if (outdated.length > 0) void this.#fetchMissing();
  }

  onReset() {
    this.#asked.clear();
    void this.#fetchMissing();
  }

  async #fetchMissing() {
    if (this.#busy) return;
    this.#busy = true;
    await new Promise((resolve) => setTimeout(resolve, settlingTime));
    const ids = [...this.#inSight].filter((id) => !this.#asked.has(id)).slice(0, batchSize);
    for (const id of ids) this.#asked.add(id);
    try {
      if (ids.length > 0) await this.#fetch(ids);
    } catch {
      // The map works without its text, and the shell shows that the server is away.
      for (const id of ids) this.#asked.delete(id);
      await backOff(Infinity);
    }
    this.#busy = false;
    if (ids.length > 0) void this.#fetchMissing();
  }

  async #fetch(ids: string[]) {
    const variables = Object.assign({}, ...ids.map((id, slot) => ({ [`n${slot}`]: id, [`n${slot}Used`]: true })));
    const { data, error } = await client.query<Record<string, MapPreviewFragment | null>>({
      query: previewsDocument,
      variables,
      fetchPolicy: "no-cache",
      // A node that has just been deleted must not cost the others their text.
      errorPolicy: "all",
    });
    if (error && (!data || isTransient(error))) throw error;
    for (const node of Object.values(data ?? {})) {
      if (node) this.held.set(node.id, { text: firstWords(node), versionCount: node.versionCount });
    }
    this.changes.set(this.changes.get() + 1);
  }
}

function firstWords({ currentVersion }: MapPreviewFragment): string {
  const start = (currentVersion?.content ?? "").slice(0, 4 * previewLength);
  const plain = start.replace(/```\w*|\*\*|`|^#+ /gm, "").replace(/\s+/g, " ").trim();
  return [...plain].slice(0, previewLength).join("") || (currentVersion?.status === "STREAMING" ? "Writing…" : "No text");
}

function changedNodeOf(event: FeedEvent): string | undefined {
  switch (event.__typename) {
    case "NodeUpdated":
      return event.node.id;
    case "VersionAdded":
    case "VersionUpdated":
      return event.version.node.id;
  }
}

export function usePreview(previews: Previews, id: string): Preview | undefined {
  useEffect(() => previews.watch(id), [previews, id]);
  return useSyncExternalStore(previews.changes.subscribe, () => previews.held.get(id));
}
