import { applyChunk, newerVersion } from "thoughtline";
import { keepTrying, query, retryNow } from "../../api/client";
import { isTransient, type AppError } from "../../api/errors";
import { feed, feedOf, type FeedEvent, type FeedListener } from "../../api/feed";
import {
  ThreadContextDocument,
  ThreadMessageDocument,
  type AddedMessageFragment,
  type ReplyOptions,
  type ThreadHeadingFragment,
} from "../../api/generated/graphql";
import { Store } from "../../api/store";
import { fetchLeaves, fetchPage, fetchThread, isOffPathError, type Place } from "./fetchThread";
import * as paths from "./path";
import { RunningReplies } from "./runningReplies";
import * as views from "./view";

export interface ThreadState {
  /** The conversation is undefined until the first load finishes. */
  conversation?: ThreadHeadingFragment;
  path: paths.Path;
  view: views.View;
  /** The messages that the model will be given with the next message, once they are known. */
  context?: { id: string; pinned: boolean }[];
  /** This counter increases when the path is replaced by an unrelated one, which remounts the list. */
  generation: number;
  /** The message to scroll to, or the end of the list if there is no id. Each scroll request is a new object. */
  scrollTarget: { id?: string };
  error?: unknown;
}

interface LoadOptions extends Place {
  scroll?: boolean;
  /** Derives the view to load from the state at the time of loading. By default the view stays as it is. */
  view?: (state: ThreadState) => views.ViewRequest;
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
  readonly state = new Store<ThreadState>({
    path: paths.emptyPath,
    view: views.worldLineView,
    generation: 0,
    scrollTarget: {},
  });
  readonly running = new RunningReplies();
  /** The message that the user has scrolled to, or undefined at the end. A reload fetches the page around it. */
  anchorId: string | undefined;

  #viewerId: string;
  #replyOptions: ReplyOptions | undefined;
  /** For another user's conversation, the cursor that the thread's own subscription has reached. */
  #foreignCursor: string | undefined;
  #taskChain: Promise<unknown> = Promise.resolve();
  #queuedTaskKeys = new Set<string>();
  #stopListening: (() => void) | undefined;
  /** The highest conversation revision for which an event has called for a reload. */
  #requiredRevision = 0;
  #missedEvents = false;

  constructor(id: string, viewerId: string) {
    this.id = id;
    this.#viewerId = viewerId;
  }

  /** Starts listening for events, and returns a function that stops listening. */
  start() {
    this.#listen();
    return () => {
      this.#stopListening?.();
      this.#stopListening = this.#foreignCursor = undefined;
    };
  }

  /** Passes on the events of the conversation's owner, and returns a function that stops doing so. */
  listen(listener: FeedListener) {
    return this.#eventSource.listen(listener, this.#foreignCursor);
  }

  /** Loads a page, once the queries that were asked for earlier have ended. */
  show(options: LoadOptions) {
    return this.#enqueue(() => this.#runAndStoreError(() => this.#load(options)));
  }

  /** Scrolls to a message of the branch that is shown. */
  showMessage(id: string) {
    if (!this.#path.messages.some((message) => message.id === id)) return void this.show({ around: id, scroll: true });
    this.anchorId = id;
    this.#updateState({ scrollTarget: { id } });
  }

  showStart() {
    const [first] = this.#path.messages;
    if (first && this.#path.older === null) this.showMessage(first.id);
    else void this.show({ atStart: true, scroll: true });
  }

  showEnd() {
    this.anchorId = undefined;
    if (this.#path.newer === null) this.#updateState({ scrollTarget: {} });
    else void this.show({ scroll: true });
  }

  /** Shows the stored worldLine and versions again, at the same place if that is on the worldLine. */
  followWorldLine() {
    const view = () => views.requestOf(views.worldLineView);
    return this.#enqueue(async () => {
      if (views.leavesWorldLine(this.#view)) await this.#runAndStoreError(() => this.#reload(view));
    });
  }

  refresh() {
    retryNow();
    this.#enqueueOnce("refresh", () => this.#reload());
  }

  /** Sets the options of the next reply, on which its context depends. */
  setReplyOptions(options: ReplyOptions | undefined) {
    this.#replyOptions = options;
    if (this.state.get().conversation) this.#refreshContext();
  }

  loadMore(side: "older" | "newer") {
    if (this.#path[side] === null || this.state.get().error) return;
    this.#enqueueOnce(side, async () => {
      const pageCursor = this.#path[side];
      if (pageCursor === null) return;
      try {
        const { cursor, conversation } = await fetchPage(this.id, side, pageCursor, this.#view.through);
        if (pageCursor !== this.#path[side]) return;
        const page = paths.pathFromPage(conversation!.messages, this.#path.leafId);
        const current = this.#path;
        this.running.noteNodes(page.messages);
        if (side === "older")
          this.#setPath({ ...current, older: page.older, messages: [...page.messages, ...current.messages] });
        else this.#setPath({ ...page, older: current.older, messages: [...current.messages, ...page.messages] });
        this.#listen(cursor);
      } catch (error) {
        if (!isOffPathError(error)) throw error;
        this.#missedEvents = true;
        await this.#reload();
      }
    });
  }

  /** Adds a new node. It comes from an event or from the mutation that created it, whichever arrives first. */
  addNode(node: AddedMessageFragment) {
    const { conversation } = this.state.get();
    if (node.conversation.id !== conversation?.id) return;
    this.running.noteNodes([node]);
    const path = paths.withSibling(this.#path, node);
    // Data that was loaded at this revision or later already contains the node, if it belongs on the path.
    if (node.conversation.revision <= conversation.revision) return this.#setPath(path);
    if (this.#view.through === undefined) {
      this.#setPath(paths.withNewLeaf(path, node));
      return this.#refreshContext();
    }
    this.#setPath(node.parentId === path.leafId ? paths.withNewLeaf(path, { ...node, onWorldLine: true }) : path);
    this.#reloadIfBehind(node.conversation.revision);
  }

  get #path() {
    return this.state.get().path;
  }

  get #view() {
    return this.state.get().view;
  }

  get #eventSource() {
    const userId = this.state.get().conversation?.user.id ?? this.#viewerId;
    return userId === this.#viewerId ? feed : feedOf({ userId });
  }

  #updateState(change: Partial<ThreadState>) {
    this.state.set({ ...this.state.get(), ...change });
  }

  #setPath(path: paths.Path) {
    if (path !== this.#path) this.#updateState({ path });
  }

  #changeVersion(id: string, change: (current: paths.Version) => paths.Version) {
    const path = paths.withVersion(this.#path, id, change);
    const view = views.withChangedVersion(this.#view, id, change);
    if (path !== this.#path || view !== this.#view) this.#updateState({ path, view });
  }

  #reload(view?: LoadOptions["view"]) {
    return this.#load({ around: this.anchorId, view });
  }

  async #load({ scroll, view: chooseView, ...place }: LoadOptions) {
    const discardLoaded = this.#missedEvents;
    const request = chooseView?.(this.state.get()) ?? views.requestOf(this.#view);
    const { cursor, conversation, view, page } = await fetchThread(this.id, place, request);
    const current = this.state.get();
    const isStartingOver = !current.conversation || discardLoaded;
    const wantedId = place.atStart ? page.messages[0]?.id : place.around;
    const holds = (path: paths.Path, id?: string) => path.messages.some((message) => message.id === id);
    const targetId = holds(page, wantedId) ? wantedId : undefined;
    let merged = isStartingOver ? null : paths.mergePage(current.path, page);
    // Merging keeps the list's first message, so it drops a target that lies before that.
    if (merged && targetId && !holds(merged, targetId)) merged = null;
    const path = merged ?? page;
    const scrolls = scroll || !merged || targetId !== wantedId;
    if (scrolls || (this.anchorId ? !holds(path, this.anchorId) : path.newer !== null)) this.anchorId = targetId;
    if (discardLoaded) this.#missedEvents = false;
    if (isStartingOver) this.running.clear();
    this.running.noteNodes(page.messages);
    this.state.set({
      conversation,
      path,
      view,
      context: current.context,
      generation: current.generation + (merged ? 0 : 1),
      scrollTarget: scrolls ? { id: targetId } : current.scrollTarget,
    });
    this.#listen(cursor);
    this.#refreshContext();
    if (isStartingOver && conversation.user.id === this.#viewerId) this.#findRunningReplies();
  }

  #listen(after?: string) {
    if (after !== undefined && !this.#stopListening) return;
    // A subscription that has not passed the cursor yet will deliver all that follows it, and what precedes it too.
    if (after !== undefined && this.#foreignCursor !== undefined && this.#foreignCursor <= after) return;
    const source = this.#eventSource;
    if (source !== feed) this.#foreignCursor = after;
    const listener: FeedListener = {
      onEvents: (events) => {
        if (source !== feed) this.#foreignCursor = events.at(-1)?.cursor;
        events.forEach((event) => this.#applyEvent(event));
      },
      onReset: () => {
        this.#missedEvents = true;
        this.#foreignCursor = undefined;
        this.refresh();
      },
    };
    this.#stopListening?.();
    this.#stopListening = source.listen(listener, after);
  }

  #applyEvent(event: FeedEvent) {
    const { path, view, conversation } = this.state.get();
    const id = conversation?.id;
    switch (event.__typename) {
      case "NodeAdded":
        return this.addNode(event.node);
      case "NodeUpdated": {
        const { node } = event;
        if (node.conversation.id !== id) return;
        this.running.forget((reply) => reply.nodeId === node.id && !node.versions.some(({ id }) => id === reply.id));
        this.running.noteNodes([node]);
        this.#updateState({ path: paths.withMessage(path, node), view: views.withNode(view, node) });
        // The node's metadata says which version its bookmark marks.
        if (conversation?.bookmarks.some((bookmark) => bookmark.node.id === node.id)) this.refresh();
        return this.#refreshContext();
      }
      case "VersionUpdated": {
        const { version } = event;
        if (version.node.conversation.id !== id) return;
        this.running.noteVersion(version.node.id, version);
        this.#changeVersion(version.id, (current) => newerVersion<paths.Version>(current, version));
        return this.#refreshContext();
      }
      case "ChunkAppended": {
        const message = path.messages.findLast(({ currentVersion }) => currentVersion?.id === event.versionId);
        const version = message?.currentVersion ?? [...view.versions.values()].find(({ id }) => id === event.versionId);
        const grown = version && applyChunk(version, event);
        if (grown) return this.#changeVersion(grown.id, () => grown);
        if (message) return this.refreshMessage(message.id);
        return version && this.refresh();
      }
      case "SessionCreated":
      case "SessionUpdated":
        return this.#changeVersion(event.session.version?.id ?? "", (current) =>
          paths.withSession(current, event.session.id),
        );
      case "SessionDeleted":
        return this.#refreshMessages(({ currentVersion }) =>
          currentVersion?.thinkingSessions.some((session) => session.id === event.sessionId),
        );
      case "NodesDeleted": {
        if (event.conversation.id !== id) return;
        const deletedIds = new Set(event.nodeIds);
        this.running.forget(({ nodeId }) => deletedIds.has(nodeId));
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
        return void (event.conversationId === id && this.#showDeleted());
      case "UserDeleted":
        return this.#showDeleted();
    }
  }

  #showDeleted() {
    this.#updateState({ conversation: undefined, path: paths.emptyPath, error: conversationDeletedError });
  }

  #reloadIfBehind(revision: number) {
    this.#requiredRevision = Math.max(this.#requiredRevision, revision);
    this.#enqueueOnce("catch up", async () => {
      if (this.#requiredRevision > (this.state.get().conversation?.revision ?? Infinity)) await this.#reload();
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
      try {
        const { conversation } = await query(ThreadContextDocument, { id: this.id, options: this.#replyOptions });
        this.#updateState({ context: conversation!.replyContext.nodes });
      } catch (error) {
        // No marks are better than old ones. A refusal, such as for a model that is gone, must not hide the messages.
        if (isTransient(error)) throw error;
        this.#updateState({ context: undefined });
      }
    });
  }

  /** Looks for replies that were already being written at the ends of other branches when the thread was loaded. */
  #findRunningReplies(after?: string | null) {
    this.#enqueueOnce(`leaves after ${after}`, async () => {
      const { cursor, conversation } = await fetchLeaves(this.id, after);
      const { nodes, pageInfo } = conversation!.leaves;
      this.running.noteNodes(nodes);
      this.#listen(cursor);
      if (pageInfo.hasNextPage) this.#findRunningReplies(pageInfo.endCursor);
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
