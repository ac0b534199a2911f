import { applyChunk } from "thoughtline";
import { keepTrying, query, retryNow } from "../../api/client";
import type { AppError } from "../../api/errors";
import { feed, type FeedEvent, type FeedListener } from "../../api/feed";
import {
  ThreadContextDocument,
  ThreadMessageDocument,
  type AddedMessageFragment,
  type ContextMarksFragment,
  type ThreadHeadingFragment,
} from "../../api/generated/graphql";
import { Store } from "../../api/store";
import * as paths from "./path";
import { isOffPathError, fetchPage, fetchThread } from "./fetchThread";

export interface ThreadState {
  /** The conversation is undefined until the first load finishes. */
  conversation?: ThreadHeadingFragment;
  path: paths.Path;
  context: ContextMarksFragment["nodes"];
  /** This counter increases when the path is replaced by an unrelated one, which remounts the list. */
  generation: number;
  /** The message to scroll to, or the end of the list if there is no id. Each scroll request is a new object. */
  scrollTarget: { id?: string };
  error?: unknown;
}

const conversationDeletedError: AppError = {
  code: "NOT_FOUND",
  message: "The conversation has been deleted.",
  extensions: {},
};

/**
 * Holds the open conversation and keeps it up to date. Small changes are applied directly from events, while a change
 * to the tree's shape causes a reload. Queries run one at a time, and after each one the events that arrived in the
 * meantime are replayed.
 */
export class Thread {
  readonly id: string;
  readonly state = new Store<ThreadState>({ path: paths.emptyPath, context: [], generation: 0, scrollTarget: {} });
  /** The message that the user has scrolled to, or undefined at the end. A reload fetches the page around it. */
  anchorId: string | undefined;
  /** When set, the thread shows the branch through this node without switching to it, as a read-only user needs. */
  viewThroughId: string | undefined;

  #taskChain: Promise<unknown> = Promise.resolve();
  #queuedTaskKeys = new Set<string>();
  #stopListening: (() => void) | undefined;
  /** The highest conversation revision for which an event has called for a reload. */
  #requiredRevision = 0;
  #missedEvents = false;

  constructor(id: string) {
    this.id = id;
  }

  /** Starts listening for events, and returns a function that stops listening. */
  start() {
    this.#listen();
    return () => {
      this.#stopListening?.();
      this.#stopListening = undefined;
    };
  }

  /** Loads the page around a message, or the last page. `prepare` runs first, and no other query runs in between. */
  show(id?: string, { scroll = true, prepare }: { scroll?: boolean; prepare?: () => Promise<unknown> } = {}) {
    return this.#enqueue(async () => {
      await prepare?.();
      if (scroll) this.anchorId = id;
      await this.#runAndStoreError(() => this.#load(id, scroll));
    });
  }

  showEnd() {
    this.anchorId = undefined;
    if (this.#path.newer === null) this.#updateState({ scrollTarget: {} });
    else void this.show();
  }

  refresh() {
    retryNow();
    this.#enqueueOnce("refresh", () => this.#load(this.anchorId));
  }

  loadMore(side: "older" | "newer") {
    if (this.#path[side] === null || this.state.get().error) return;
    this.#enqueueOnce(side, async () => {
      const pageCursor = this.#path[side];
      if (pageCursor === null) return;
      try {
        const { cursor, conversation } = await fetchPage(this.id, side, pageCursor, this.viewThroughId);
        if (pageCursor !== this.#path[side]) return;
        const page = paths.pathFromPage(conversation!.messages, this.#path.leafId);
        const current = this.#path;
        if (side === "older")
          this.#setPath({ ...current, older: page.older, messages: [...page.messages, ...current.messages] });
        else this.#setPath({ ...page, older: current.older, messages: [...current.messages, ...page.messages] });
        this.#listen(cursor);
      } catch (error) {
        if (!isOffPathError(error)) throw error;
        this.#missedEvents = true;
        await this.#load(this.anchorId);
      }
    });
  }

  /** Adds a new node. It comes from an event or from the mutation that created it, whichever arrives first. */
  addNode(node: AddedMessageFragment) {
    const { conversation } = this.state.get();
    if (node.conversation.id !== conversation?.id) return;
    const path = paths.withSibling(this.#path, node);
    // Data that was loaded at this revision or later already contains the node, if it belongs on the path.
    if (node.conversation.revision <= conversation.revision) return this.#setPath(path);
    this.#setPath(paths.withNewLeaf(path, node));
    this.#refreshContext();
  }

  get #path() {
    return this.state.get().path;
  }

  #updateState(change: Partial<ThreadState>) {
    this.state.set({ ...this.state.get(), ...change });
  }

  #setPath(path: paths.Path) {
    if (path !== this.#path) this.#updateState({ path });
  }

  async #load(around?: string, scroll = false) {
    const discardLoaded = this.#missedEvents;
    const result = await fetchThread(this.id, around, this.viewThroughId);
    const { messages, leaf, context, ...conversation } = result.conversation!;
    const page = paths.pathFromPage(messages, leaf?.id ?? null);
    const current = this.state.get();
    const merged = current.conversation && !discardLoaded ? paths.mergePage(current.path, page) : null;
    const found = page.messages.some(({ id }) => id === around);
    if (discardLoaded) this.#missedEvents = false;
    this.state.set({
      conversation,
      path: merged ?? page,
      context: context.nodes,
      generation: current.generation + (merged ? 0 : 1),
      scrollTarget: scroll || !merged || (around && !found) ? { id: found ? around : undefined } : current.scrollTarget,
    });
    this.#listen(result.cursor);
  }

  #listen(after?: string) {
    if (after !== undefined && !this.#stopListening) return;
    const listener: FeedListener = {
      onEvents: (events) => events.forEach((event) => this.#applyEvent(event)),
      onReset: () => {
        this.#missedEvents = true;
        this.refresh();
      },
    };
    this.#stopListening?.();
    this.#stopListening = feed.listen(listener, after);
  }

  #applyEvent(event: FeedEvent) {
    const path = this.#path;
    const id = this.state.get().conversation?.id;
    switch (event.__typename) {
      case "NodeAdded":
        return this.addNode(event.node);
      case "NodeUpdated":
        if (event.node.conversation.id !== id) return;
        this.#setPath(paths.withMessage(path, event.node));
        return this.#refreshContext();
      case "VersionUpdated":
        return this.#setPath(paths.withUpdatedVersion(path, event.version));
      case "ChunkAppended": {
        const message = path.messages.findLast(({ currentVersion }) => currentVersion?.id === event.versionId);
        if (!message) return;
        const grown = applyChunk(message.currentVersion!, event);
        if (grown) return this.#setPath(paths.withVersion(path, event.versionId, () => grown));
        return this.refreshMessage(message.id);
      }
      case "SessionCreated":
        return this.#setPath(
          paths.withVersion(path, event.session.version?.id ?? "", (current) =>
            paths.withSession(current, event.session.id),
          ),
        );
      case "SessionDeleted":
        return this.#refreshMessages(({ currentVersion }) =>
          currentVersion?.thinkingSessions.some((session) => session.id === event.sessionId),
        );
      case "NodesDeleted": {
        if (event.conversation.id !== id) return;
        const deletedIds = new Set(event.nodeIds);
        if (deletedIds.has(this.anchorId ?? ""))
          this.anchorId = path.messages.find((message) => message.id === this.anchorId)?.parentId ?? undefined;
        this.#setPath(paths.withoutMessages(path, deletedIds));
        this.#reloadIfBehind(event.conversation.revision);
        return this.#refreshMessages(
          ({ parentId, siblingIds }) =>
            deletedIds.has(parentId ?? "") || siblingIds.some((sibling) => deletedIds.has(sibling)),
        );
      }
      case "WorldLineSwitched":
      case "ConversationUpdated":
        return void (event.conversation.id === id && this.#reloadIfBehind(event.conversation.revision));
      case "ConversationDeleted":
        return void (
          event.conversationId === id &&
          this.#updateState({ conversation: undefined, path: paths.emptyPath, error: conversationDeletedError })
        );
    }
  }

  #reloadIfBehind(revision: number) {
    this.#requiredRevision = Math.max(this.#requiredRevision, revision);
    this.#enqueueOnce("catch up", async () => {
      if (this.#requiredRevision > (this.state.get().conversation?.revision ?? Infinity))
        await this.#load(this.anchorId);
    });
  }

  #refreshMessages(affected: (message: paths.Message) => boolean | undefined) {
    for (const { id } of this.#path.messages.filter(affected)) this.refreshMessage(id);
  }

  refreshMessage(id: string) {
    this.#enqueueOnce(id, async () => {
      try {
        const { cursor, node } = await query(ThreadMessageDocument, { id });
        if (node?.__typename === "ChatNode") this.#setPath(paths.withMessage(this.#path, node));
        this.#listen(cursor);
      } catch (error) {
        // The message was deleted, and the event that says so will follow.
        if (!isOffPathError(error)) throw error;
      }
    });
  }

  #refreshContext() {
    this.#enqueueOnce("context", async () => {
      const { conversation } = await query(ThreadContextDocument, { id: this.id });
      this.#updateState({ context: conversation!.context.nodes });
    });
  }

  /** Queues a query, unless one with the same key is already waiting. */
  #enqueueOnce(key: string, runQuery: () => Promise<void>) {
    if (this.#queuedTaskKeys.has(key)) return;
    this.#queuedTaskKeys.add(key);
    void this.#enqueue(async () => {
      this.#queuedTaskKeys.delete(key);
      if (this.#stopListening) await this.#runAndStoreError(runQuery);
    });
  }

  #enqueue(task: () => Promise<void>) {
    const done = this.#taskChain.then(task);
    this.#taskChain = done.catch(() => {});
    return done;
  }

  /** Runs a query until the server answers or the thread closes. Meanwhile it stores the error for display. */
  async #runAndStoreError(runQuery: () => Promise<void>) {
    let shown: unknown;
    const showError = (error: unknown) => this.#updateState({ error: (shown = error) });
    try {
      await keepTrying(async () => (shown && !this.#stopListening ? undefined : runQuery()), { onRetry: showError });
      if (shown && this.state.get().error === shown) this.#updateState({ error: undefined });
    } catch (error) {
      showError(error);
    }
  }
}
