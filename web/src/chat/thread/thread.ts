import { query } from "../../api/client";
import { isTransient, type Problem } from "../../api/errors";
import { feed, type FeedEvent, type FeedListener } from "../../api/feed";
import {
  ThreadContextDocument,
  ThreadMessageDocument,
  type AddedMessageFragment,
  type ContextMarksFragment,
  type ThreadHeadingFragment,
} from "../../api/generated/graphql";
import { backOff } from "../../api/socket";
import { Store } from "../../api/store";
import * as paths from "./path";
import { leftThePath, readPage, readThread } from "./read";

export interface ThreadState {
  /** Missing until the first read. */
  conversation?: ThreadHeadingFragment;
  path: paths.Path;
  context: ContextMarksFragment["nodes"];
  /** Grows when the path is replaced by one that has no start in common with it. */
  generation: number;
  /** The message to scroll to, or without an id the end. Each request is a new object. */
  target: { id?: string };
  error?: unknown;
}

const deleted: Problem = { code: "NOT_FOUND", message: "The conversation has been deleted.", extensions: {} };

/**
 * An open conversation, kept current. Small changes are applied from the feed; a change of the tree's shape is read
 * again. Reads run one at a time, and each is followed by the events that came while it was under way.
 */
export class Thread {
  readonly id: string;
  readonly state = new Store<ThreadState>({ path: paths.emptyPath, context: [], generation: 0, target: {} });
  /** The message that the reader is at; none at the end. A new read keeps to it. */
  anchor: string | undefined;
  /** Set to read a branch that could not be switched to. */
  through: string | undefined;

  #queue: Promise<unknown> = Promise.resolve();
  #queued = new Set<string>();
  #stopListening: (() => void) | undefined;
  #failures = 0;
  /** The highest revision at which the feed has told of a change that needs a new read. */
  #wantedRevision = 0;
  #missedEvents = false;

  constructor(id: string) {
    this.id = id;
  }

  /** Follows the feed until the returned function is called. */
  start() {
    this.#listen();
    return () => {
      this.#stopListening?.();
      this.#stopListening = undefined;
    };
  }

  /** Shows the page around a message, or the last one. `prepare` runs first, and no read comes between the two. */
  show(id?: string, { scroll = true, prepare }: { scroll?: boolean; prepare?: () => Promise<unknown> } = {}) {
    return this.#enqueue(async () => {
      await prepare?.();
      if (scroll) this.anchor = id;
      await this.#reporting(() => this.#read(id, scroll));
    });
  }

  showEnd() {
    this.anchor = undefined;
    if (this.#path.newer === null) this.#set({ target: {} });
    else void this.show();
  }

  refresh() {
    this.#once("refresh", () => this.#read(this.anchor));
  }

  loadMore(side: "older" | "newer") {
    if (this.#path[side] === null || this.state.get().error) return;
    this.#once(side, async () => {
      const from = this.#path[side];
      if (from === null) return;
      try {
        const { cursor, conversation } = await readPage(this.id, side, from, this.through);
        if (from !== this.#path[side]) return;
        const page = paths.pathOf(conversation!.messages, this.#path.leafId);
        const held = this.#path;
        if (side === "older") this.#change({ ...held, older: page.older, messages: [...page.messages, ...held.messages] });
        else this.#change({ ...page, older: held.older, messages: [...held.messages, ...page.messages] });
        this.#listen(cursor);
      } catch (error) {
        if (!leftThePath(error)) throw error;
        this.#missedEvents = true;
        await this.#read(this.anchor);
      }
    });
  }

  /** Takes a new node, from the feed or from the mutation that made it, whichever comes first. */
  add(node: AddedMessageFragment) {
    const { conversation } = this.state.get();
    if (node.conversation.id !== conversation?.id) return;
    const path = paths.withSibling(this.#path, node);
    // What was read at that revision or later has the node already, if it belongs there.
    if (node.conversation.revision <= conversation.revision) return this.#change(path);
    this.#change(paths.endingAt(path, node));
    this.#refreshContext();
  }

  get #path() {
    return this.state.get().path;
  }

  #set(change: Partial<ThreadState>) {
    this.state.set({ ...this.state.get(), ...change });
  }

  #change(path: paths.Path) {
    if (path !== this.#path) this.#set({ path });
  }

  async #read(around?: string, scroll = false) {
    const afresh = this.#missedEvents;
    const answer = await readThread(this.id, around, this.through);
    const { messages, leaf, context, ...conversation } = answer.conversation!;
    const page = paths.pathOf(messages, leaf?.id ?? null);
    const held = this.state.get();
    const joined = held.conversation && !afresh ? paths.spliced(held.path, page) : null;
    const found = page.messages.some(({ id }) => id === around);
    if (afresh) this.#missedEvents = false;
    this.#failures = 0;
    this.state.set({
      conversation,
      path: joined ?? page,
      context: context.nodes,
      generation: held.generation + (joined ? 0 : 1),
      target: scroll || !joined || (around && !found) ? { id: found ? around : undefined } : held.target,
    });
    this.#listen(answer.cursor);
  }

  #listen(after?: string) {
    if (after !== undefined && !this.#stopListening) return;
    const listener: FeedListener = {
      onEvents: (events) => events.forEach((event) => this.#apply(event)),
      onReset: () => {
        this.#missedEvents = true;
        this.refresh();
      },
    };
    this.#stopListening?.();
    this.#stopListening = feed.listen(listener, after);
  }

  #apply(event: FeedEvent) {
    const path = this.#path;
    const id = this.state.get().conversation?.id;
    switch (event.__typename) {
      case "NodeAdded":
        return this.add(event.node);
      case "NodeUpdated":
        if (event.node.conversation.id !== id) return;
        this.#change(paths.withMessage(path, event.node));
        return this.#refreshContext();
      case "VersionUpdated":
        return this.#change(paths.withUpdatedVersion(path, event.version));
      case "ChunkAppended": {
        const message = path.messages.findLast(({ currentVersion }) => currentVersion?.id === event.versionId);
        const next = (message?.currentVersion?.chunkCount ?? Infinity) + 1;
        if (event.sequence === next) this.#change(paths.withVersion(path, event.versionId, (held) => paths.withChunk(held, event)));
        else if (message && event.sequence > next) this.refreshMessage(message.id);
        return;
      }
      case "SessionCreated":
        return this.#change(paths.withVersion(path, event.session.version?.id ?? "", (held) => paths.withSession(held, event.session.id)));
      case "SessionDeleted":
        return this.#refreshMessages(({ currentVersion }) => currentVersion?.thinkingSessions.some((session) => session.id === event.sessionId));
      case "NodesDeleted": {
        if (event.conversation.id !== id) return;
        const gone = new Set(event.nodeIds);
        if (gone.has(this.anchor ?? "")) this.anchor = path.messages.find((message) => message.id === this.anchor)?.parentId ?? undefined;
        this.#change(paths.withoutMessages(path, gone));
        this.#want(event.conversation.revision);
        return this.#refreshMessages(({ parentId, siblingIds }) => gone.has(parentId ?? "") || siblingIds.some((sibling) => gone.has(sibling)));
      }
      case "WorldLineSwitched":
      case "ConversationUpdated":
        return void (event.conversation.id === id && this.#want(event.conversation.revision));
      case "ConversationDeleted":
        return void (event.conversationId === id && this.#set({ conversation: undefined, path: paths.emptyPath, error: deleted }));
    }
  }

  #want(revision: number) {
    this.#wantedRevision = Math.max(this.#wantedRevision, revision);
    this.#once("catch up", async () => {
      if (this.#wantedRevision > (this.state.get().conversation?.revision ?? Infinity)) await this.#read(this.anchor);
    });
  }

  #refreshMessages(affected: (message: paths.Message) => boolean | undefined) {
    for (const { id } of this.#path.messages.filter(affected)) this.refreshMessage(id);
  }

  refreshMessage(id: string) {
    this.#once(id, async () => {
      try {
        const { cursor, node } = await query(ThreadMessageDocument, { id });
        if (node?.__typename === "ChatNode") this.#change(paths.withMessage(this.#path, node));
        this.#listen(cursor);
      } catch (error) {
        // The event of its deletion follows.
        if (!leftThePath(error)) throw error;
      }
    });
  }

  #refreshContext() {
    this.#once("context", async () => {
      const { conversation } = await query(ThreadContextDocument, { id: this.id });
      this.#set({ context: conversation!.context.nodes });
    });
  }

  /** Queues a read, unless the same one is waiting already. */
  #once(name: string, read: () => Promise<void>) {
    if (this.#queued.has(name)) return;
    this.#queued.add(name);
    void this.#enqueue(async () => {
      this.#queued.delete(name);
      if (this.#stopListening) await this.#reporting(read);
    });
  }

  #enqueue(task: () => Promise<void>) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #reporting(read: () => Promise<void>) {
    try {
      await read();
    } catch (error) {
      this.#set({ error });
      if (isTransient(error)) void backOff(++this.#failures).then(() => this.state.get().error === error && this.refresh());
    }
  }
}
