import { query } from "../api/client";
import type { FeedEvent, FeedListener } from "../api/feed";
import { MapTreeDocument, type Role } from "../api/generated/graphql";
import { Store } from "../api/store";

export interface TreeNode {
  id: string;
  parentId?: string | null;
  /** A separator has none. */
  role?: Role | null;
}

export interface Tree {
  /** Each after its parent. */
  nodes: TreeNode[];
  leafId?: string;
  /** Labels by node. */
  bookmarks: Map<string, string>;
}

/** Keeps a conversation's tree current. Nodes are listed as they were added, so a change costs only the new ones. */
export class TreeSource implements FeedListener {
  readonly state = new Store<{ tree?: Tree; error?: unknown }>({});
  #nodes: TreeNode[] = [];
  #after: string | undefined;
  #due: "nothing" | "news" | "all" = "nothing";
  #busy = false;

  constructor(readonly conversationId: string) {}

  onEvents(events: FeedEvent[]) {
    const own = events.filter((event) => conversationIdOf(event) === this.conversationId);
    // A deletion gives nodes other parents.
    if (own.some(({ __typename }) => __typename === "NodesDeleted")) this.#due = "all";
    if (own.length > 0) void this.refresh();
  }

  onReset() {
    this.#due = "all";
    void this.refresh();
  }

  async refresh() {
    if (this.#due === "nothing") this.#due = "news";
    if (this.#busy) return;
    this.#busy = true;
    try {
      while (this.#takeDue()) await this.#fetch();
    } catch (error) {
      this.state.set({ ...this.state.get(), error });
    }
    this.#busy = false;
  }

  #takeDue(): boolean {
    const due = this.#due;
    this.#due = "nothing";
    if (due === "all") [this.#nodes, this.#after] = [[], undefined];
    return due !== "nothing";
  }

  async #fetch(): Promise<void> {
    const { conversation } = await query(MapTreeDocument, { id: this.conversationId, after: this.#after });
    const { leaf, bookmarks, nodes: page } = conversation!;
    this.#nodes = this.#nodes.concat(page.nodes);
    this.#after = page.pageInfo.endCursor ?? this.#after;
    if (page.pageInfo.hasNextPage) return this.#fetch();
    const labels = new Map(bookmarks.map(({ node, label }) => [node.id, label || "Bookmark"]));
    this.state.set({ tree: { nodes: this.#nodes, leafId: leaf?.id, bookmarks: labels } });
  }
}

function conversationIdOf(event: FeedEvent): string | undefined {
  switch (event.__typename) {
    case "NodeAdded":
      return event.node.conversation.id;
    case "NodesDeleted":
    case "WorldLineSwitched":
    case "ConversationUpdated":
      return event.conversation.id;
  }
}
