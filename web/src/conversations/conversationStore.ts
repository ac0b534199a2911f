import { keepTrying, mutate, query, retryNow } from "../api/client";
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
import { compareByLatestActivity } from "./order";

export type ConversationSummary = SummaryFragment;

/** Selects the conversations that the sidebar lists. */
export interface ListFilter {
  source: string;
  archived: boolean;
}

export interface ListState {
  loaded: boolean;
  pinned: ConversationSummary[];
  others: ConversationSummary[];
  hasMore: boolean;
  error?: unknown;
}

interface Paging {
  busy: boolean;
  controller: AbortController;
  started?: boolean;
  next?: { after: string; lastLoaded: ConversationSummary };
}

const pageSize = 100;
const initialListState: ListState = { loaded: false, pinned: [], others: [], hasMore: false };

/**
 * Holds the conversations that this tab has loaded, for the sidebar and the menus. Pages, events and mutation results
 * are all merged into one map. The higher revision wins and a deletion is final, so the order in which they arrive does
 * not matter.
 */
export class ConversationStore implements FeedListener {
  readonly filter: Store<ListFilter>;
  readonly list = new Store(initialListState);
  /** The conversation that the URL names. It is undefined until it has been loaded. */
  readonly openConversation = new Store<ConversationSummary | "deleted" | undefined>(undefined);
  /** The conversation to return to from another part of the app. It is one that the sidebar's list holds. */
  readonly lastOpenId = new Store<string | undefined>(undefined);

  #conversationsById = new Map<string, ConversationSummary>();
  #deletedIds = new Set<string>();
  #openId: string | undefined;
  /** This object is replaced when the list reloads, so that responses to earlier requests can be ignored. */
  #paging: Paging = { busy: false, controller: new AbortController() };

  constructor(
    readonly userId: string,
    readonly defaultSource: string,
    source: string,
  ) {
    this.filter = new Store<ListFilter>({ source, archived: false });
  }

  setFilter(source: string, archived = false) {
    const current = this.filter.get();
    if (current.source === source && current.archived === archived) return;
    this.list.set(initialListState);
    this.filter.set({ source, archived });
    this.lastOpenId.set(undefined);
    this.#reloadList();
  }

  onReset() {
    this.#reloadList();
    void this.#fetchOpenConversation();
  }

  onEvents(events: FeedEvent[]) {
    for (const event of events) {
      if (event.__typename === "ConversationDeleted") this.#deletedIds.add(event.conversationId);
      if (event.__typename === "DataSourceChanged" && !event.dataSource) this.handleSourceDeleted(event.dataSourceId);
    }
    const changed = events.flatMap((event) => getEventConversation(event) ?? []);
    if (changed.length > 0 || events.some((event) => event.__typename === "ConversationDeleted")) this.#merge(changed);
  }

  /** Switches to the default data source if the deleted one is selected. */
  handleSourceDeleted(source: string) {
    if (this.filter.get().source === source) this.setFilter(this.defaultSource);
  }

  /** Records which conversation the URL names, and switches to the list that contains it. */
  async setOpenConversation(id: string | undefined) {
    this.#openId = id;
    this.openConversation.set(undefined);
    this.#publishOpenConversation();
    if (!this.openConversation.get()) await this.#fetchOpenConversation();
    const openConversation = this.openConversation.get();
    if (typeof openConversation !== "object" || openConversation.id !== id) return;
    this.setFilter(openConversation.dataSource.id, openConversation.archived);
    this.lastOpenId.set(id);
  }

  async loadMore() {
    const paging = this.#paging;
    if (paging.busy) return retryNow();
    if (paging.started && !paging.next) return;
    paging.busy = true;
    const filter = this.filter.get();
    const showError = (error: unknown) => this.list.set({ ...this.list.get(), error });
    const fetchPage = () =>
      Promise.all([
        paging.started ? [] : fetchAllPinned(filter),
        query(ConversationPageDocument, { ...filter, pinned: false, first: pageSize, after: paging.next?.after }),
      ]);
    try {
      const { signal } = paging.controller;
      const [pinned, { conversations: page }] = await keepTrying(fetchPage, {
        signal,
        onRetry: (error) => signal.aborted || showError(error),
      });
      if (paging !== this.#paging) return;
      const { hasNextPage, endCursor } = page.pageInfo;
      paging.started = true;
      paging.next = hasNextPage ? { after: endCursor!, lastLoaded: page.nodes.at(-1)! } : undefined;
      this.list.set({ ...this.list.get(), error: undefined });
      this.#merge([...pinned, ...page.nodes]);
    } catch (error) {
      if (paging !== this.#paging) return;
      if (errorCode(error) === "NOT_FOUND" && filter.source !== this.defaultSource)
        this.handleSourceDeleted(filter.source);
      else showError(error);
    } finally {
      paging.busy = false;
    }
  }

  /** Creates a conversation. Repeating the call with the same `id` does not create a second one. */
  async create(id: string, source: string) {
    this.#merge([(await mutate(NewConversationDocument, { id, source })).createConversation]);
  }

  async update(id: string, input: UpdateConversationInput) {
    this.#merge([(await mutate(ChangeConversationDocument, { id, input })).updateConversation]);
  }

  async regenerateTitle(id: string) {
    this.#merge([(await mutate(RetitleConversationDocument, { id })).regenerateTitle]);
  }

  async delete(id: string) {
    await mutate(RemoveConversationDocument, { id });
    this.#deletedIds.add(id);
    this.#merge([]);
  }

  #reloadList() {
    this.#conversationsById.clear();
    this.#paging.controller.abort();
    this.#paging = { busy: false, controller: new AbortController() };
    void this.loadMore();
  }

  async #fetchOpenConversation() {
    if (!this.#openId) return;
    // An error is ignored here, because the chat loads the same conversation and displays the error.
    const id = this.#openId;
    const fetchSummary = async () => (id === this.#openId ? query(ConversationSummaryDocument, { id }) : undefined);
    const result = await keepTrying(fetchSummary).catch(() => undefined);
    // Another user's conversation is in none of this user's lists, and has no menu.
    if (result?.conversation?.user.id === this.userId) this.#merge([result.conversation]);
  }

  #merge(summaries: ConversationSummary[]) {
    for (const summary of summaries) {
      if (summary.revision > (this.#conversationsById.get(summary.id)?.revision ?? -1))
        this.#conversationsById.set(summary.id, summary);
    }
    if (this.#deletedIds.has(this.lastOpenId.get() ?? "")) this.lastOpenId.set(undefined);
    if (this.#paging.started) this.#publishList();
    this.#publishOpenConversation();
  }

  #publishList() {
    const { source, archived } = this.filter.get();
    const { next } = this.#paging;
    const listed = [...this.#conversationsById.values()]
      .filter(
        (summary) =>
          summary.dataSource.id === source && summary.archived === archived && !this.#deletedIds.has(summary.id),
      )
      // A conversation that is older than the last loaded page is left out until its page loads, so that the list has
      // no gap.
      .filter((summary) => summary.pinned || !next || compareByLatestActivity(summary, next.lastLoaded) <= 0)
      .sort(compareByLatestActivity);
    this.list.set({
      loaded: true,
      pinned: listed.filter(({ pinned }) => pinned),
      others: listed.filter(({ pinned }) => !pinned),
      hasMore: next !== undefined,
      error: this.list.get().error,
    });
  }

  #publishOpenConversation() {
    if (!this.#openId) return;
    this.openConversation.set(
      this.#deletedIds.has(this.#openId)
        ? "deleted"
        : (this.#conversationsById.get(this.#openId) ?? this.openConversation.get()),
    );
  }
}

async function fetchAllPinned(filter: ListFilter, after?: string | null): Promise<ConversationSummary[]> {
  const { nodes, pageInfo } = (
    await query(ConversationPageDocument, { ...filter, pinned: true, first: pageSize, after })
  ).conversations;
  return pageInfo.hasNextPage ? [...nodes, ...(await fetchAllPinned(filter, pageInfo.endCursor))] : nodes;
}

function getEventConversation(event: FeedEvent): ConversationSummary | undefined {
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
