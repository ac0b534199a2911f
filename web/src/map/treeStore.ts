import { keepTrying, query, retryNow } from "../api/client";
import type { FeedEvent, FeedListener } from "../api/feed";
import { MapTreeDocument, type Role } from "../api/generated/graphql";
import { Store } from "../api/store";

export interface TreeNode {
  id: string;
  parentId?: string | null;
  /** A separator has no role. */
  role?: Role | null;
}

export interface Tree {
  /** The conversation's revision when the tree was last fetched. */
  revision: number;
  /** Each node comes after its parent. */
  nodes: TreeNode[];
  leafId?: string;
  /** Bookmark labels, by node id. */
  bookmarks: Map<string, string>;
}

/**
 * Loads a conversation's tree and keeps it up to date. The API lists nodes in the order in which they were added, so
 * most updates only fetch the new nodes.
 */
export class TreeStore implements FeedListener {
  readonly state = new Store<{ tree?: Tree; error?: unknown }>({});
  #nodes: TreeNode[] = [];
  #endCursor: string | undefined;
  #pendingFetch: "none" | "newNodes" | "wholeTree" = "none";
  #fetching = false;

  constructor(readonly conversationId: string) {}

  onEvents(events: FeedEvent[]) {
    const relevant = events.filter((event) => getEventConversationId(event) === this.conversationId);
    // A deletion can give the remaining nodes new parents, so the whole tree is fetched again.
    if (relevant.some(({ __typename }) => __typename === "NodesDeleted")) this.#pendingFetch = "wholeTree";
    if (relevant.length > 0) void this.refresh();
  }

  onReset() {
    this.#pendingFetch = "wholeTree";
    void this.refresh();
  }

  async refresh() {
    if (this.#pendingFetch === "none") this.#pendingFetch = "newNodes";
    if (this.#fetching) return retryNow();
    this.#fetching = true;
    const showError = (error: unknown) => this.state.set({ ...this.state.get(), error });
    try {
      while (this.#takePendingFetch()) await keepTrying(() => this.#fetch(), { onRetry: showError });
    } catch (error) {
      showError(error);
    }
    this.#fetching = false;
  }

  #takePendingFetch(): boolean {
    const pending = this.#pendingFetch;
    this.#pendingFetch = "none";
    if (pending === "wholeTree") [this.#nodes, this.#endCursor] = [[], undefined];
    return pending !== "none";
  }

  async #fetch(): Promise<void> {
    const { conversation } = await query(MapTreeDocument, { id: this.conversationId, after: this.#endCursor });
    const { revision, leaf, bookmarks, nodes: page } = conversation!;
    this.#nodes = this.#nodes.concat(page.nodes);
    this.#endCursor = page.pageInfo.endCursor ?? this.#endCursor;
    if (page.pageInfo.hasNextPage) return this.#fetch();
    const labels = new Map(bookmarks.map(({ node, label }) => [node.id, label || "Bookmark"]));
    this.state.set({ tree: { revision, nodes: this.#nodes, leafId: leaf?.id, bookmarks: labels } });
  }
}

function getEventConversationId(event: FeedEvent): string | undefined {
  switch (event.__typename) {
    case "NodeAdded":
      return event.node.conversation.id;
    case "NodesDeleted":
    case "WorldLineSwitched":
    case "ConversationUpdated":
      return event.conversation.id;
  }
}
