import { mutate, query } from "../api/client";
import { errorCode } from "../api/errors";
import type { FeedEvent, FeedListener } from "../api/feed";
import {
  ChangeConversationDocument,
  ConversationPageDocument,
  ConversationSummaryDocument,
  NewConversationDocument,
  RemoveConversationDocument,
  RetitleConversationDocument,
  type SummaryFragment,
  type UpdateConversationInput,
} from "../api/generated/graphql";
import { Store } from "../api/store";
import { latestFirst } from "./order";

export type Summary = SummaryFragment;

/** Which list the sidebar shows. */
export interface View {
  source: string;
  archived: boolean;
}

export interface Listing {
  loaded: boolean;
  pinned: Summary[];
  others: Summary[];
  hasMore: boolean;
  error?: unknown;
}

const pageSize = 100;
const unloaded: Listing = { loaded: false, pinned: [], others: [], hasMore: false };

/**
 * The conversations that this tab knows of. Pages, events and the answers of mutations all go into one map, where
 * the higher revision wins and a deletion is final, so the order in which they arrive does not matter.
 */
export class Directory implements FeedListener {
  readonly view: Store<View>;
  readonly listing = new Store(unloaded);
  /** The conversation that the address names, once it is known. */
  readonly open = new Store<Summary | "deleted" | undefined>(undefined);

  #known = new Map<string, Summary>();
  #deleted = new Set<string>();
  #openId: string | undefined;
  /** Replaced when the list starts again, which disowns the requests that are under way. */
  #paging: { busy: boolean; started?: boolean; next?: { after: string; below: Summary } } = { busy: false };

  constructor(
    readonly defaultSource: string,
    source: string,
  ) {
    this.view = new Store<View>({ source, archived: false });
  }

  show(source: string, archived = false) {
    const shown = this.view.get();
    if (shown.source === source && shown.archived === archived) return;
    this.listing.set(unloaded);
    this.view.set({ source, archived });
    this.#restart();
  }

  onReset() {
    this.#restart();
    void this.#fetchOpen();
  }

  onEvents(events: FeedEvent[]) {
    for (const event of events) {
      if (event.__typename === "ConversationDeleted") this.#deleted.add(event.conversationId);
      if (event.__typename === "DataSourceChanged" && !event.dataSource) this.leaveSource(event.dataSourceId);
    }
    const changed = events.flatMap((event) => conversationOf(event) ?? []);
    if (changed.length > 0 || events.some((event) => event.__typename === "ConversationDeleted")) this.#learn(changed);
  }

  /** Moves on from a data source that is gone. */
  leaveSource(source: string) {
    if (this.view.get().source === source) this.show(this.defaultSource);
  }

  /** Follows the address: opening a conversation shows the list that holds it. */
  async setOpen(id: string | undefined) {
    this.#openId = id;
    this.open.set(undefined);
    this.#publishOpen();
    if (!this.open.get()) await this.#fetchOpen();
    const open = this.open.get();
    if (typeof open === "object" && open.id === id) this.show(open.dataSource.id, open.archived);
  }

  async loadMore() {
    const paging = this.#paging;
    if (paging.busy || (paging.started && !paging.next)) return;
    paging.busy = true;
    const view = this.view.get();
    try {
      const [pinned, { conversations: page }] = await Promise.all([
        paging.started ? [] : allPinned(view),
        query(ConversationPageDocument, { ...view, pinned: false, first: pageSize, after: paging.next?.after }),
      ]);
      if (paging !== this.#paging) return;
      const { hasNextPage, endCursor } = page.pageInfo;
      paging.started = true;
      paging.next = hasNextPage ? { after: endCursor!, below: page.nodes.at(-1)! } : undefined;
      this.listing.set({ ...this.listing.get(), error: undefined });
      this.#learn([...pinned, ...page.nodes]);
    } catch (error) {
      if (paging !== this.#paging) return;
      if (errorCode(error) === "NOT_FOUND" && view.source !== this.defaultSource) this.leaveSource(view.source);
      else this.listing.set({ ...this.listing.get(), error });
    } finally {
      paging.busy = false;
    }
  }

  /** With the same `id` it is safe to repeat. */
  async create(id: string, source: string) {
    this.#learn([(await mutate(NewConversationDocument, { id, source })).createConversation]);
  }

  async change(id: string, input: UpdateConversationInput) {
    this.#learn([(await mutate(ChangeConversationDocument, { id, input })).updateConversation]);
  }

  async regenerateTitle(id: string) {
    this.#learn([(await mutate(RetitleConversationDocument, { id })).regenerateTitle]);
  }

  async delete(id: string) {
    await mutate(RemoveConversationDocument, { id });
    this.#deleted.add(id);
    this.#learn([]);
  }

  #restart() {
    this.#known.clear();
    this.#paging = { busy: false };
    void this.loadMore();
  }

  async #fetchOpen() {
    if (!this.#openId) return;
    // The chat asks for the same conversation, and shows the failure.
    const answer = await query(ConversationSummaryDocument, { id: this.#openId }).catch(() => undefined);
    if (answer?.conversation) this.#learn([answer.conversation]);
  }

  #learn(summaries: Summary[]) {
    for (const summary of summaries) {
      if (summary.revision > (this.#known.get(summary.id)?.revision ?? -1)) this.#known.set(summary.id, summary);
    }
    if (this.#paging.started) this.#publishListing();
    this.#publishOpen();
  }

  #publishListing() {
    const { source, archived } = this.view.get();
    const { next } = this.#paging;
    const listed = [...this.#known.values()]
      .filter((summary) => summary.dataSource.id === source && summary.archived === archived && !this.#deleted.has(summary.id))
      // One that is older than the last page waits for its own, or the list would have a gap.
      .filter((summary) => summary.pinned || !next || latestFirst(summary, next.below) <= 0)
      .sort(latestFirst);
    this.listing.set({
      loaded: true,
      pinned: listed.filter(({ pinned }) => pinned),
      others: listed.filter(({ pinned }) => !pinned),
      hasMore: next !== undefined,
      error: this.listing.get().error,
    });
  }

  #publishOpen() {
    if (!this.#openId) return;
    this.open.set(this.#deleted.has(this.#openId) ? "deleted" : (this.#known.get(this.#openId) ?? this.open.get()));
  }
}

async function allPinned(view: View, after?: string | null): Promise<Summary[]> {
  const { nodes, pageInfo } = (await query(ConversationPageDocument, { ...view, pinned: true, first: pageSize, after })).conversations;
  return pageInfo.hasNextPage ? [...nodes, ...(await allPinned(view, pageInfo.endCursor))] : nodes;
}

function conversationOf(event: FeedEvent): Summary | undefined {
  switch (event.__typename) {
    case "ConversationCreated":
    case "ConversationUpdated":
      return event.conversation;
    case "NodeAdded":
      return event.node.conversation;
    case "VersionAdded":
      return event.version.node.conversation;
  }
}
