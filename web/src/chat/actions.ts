import { v7 as uuid } from "uuid";
import { mutate } from "../api/client";
import { errorCode } from "../api/errors";
import * as api from "../api/generated/graphql";
import { connection } from "../api/socket";
import { endOf, enqueue, queuedIn } from "../outbox/queue";
import { attempt, toast, toastError } from "../ui/toasts";
import { isOpen, type Message } from "./thread/path";
import type { Thread } from "./thread/thread";

/** What the user can do in a conversation. Typed text goes through the outbox; the rest reports its own failure. */
export class Actions {
  #thread: Thread;

  constructor(thread: Thread) {
    this.#thread = thread;
  }

  send(text: string, reply?: api.ReplyOptions) {
    const { conversation, path } = this.#thread.state.get();
    const before = queuedIn(this.#thread.id).at(-1);
    enqueue(
      {
        conversationId: this.#thread.id,
        role: "USER",
        text,
        parentId: before ? endOf(before) : conversation && path.leafId,
        mayFollowOpenReply: Boolean(reply && (before || path.newer || isOpen(path.messages.at(-1)?.currentVersion))),
      },
      reply,
    );
    this.#thread.showEnd();
  }

  /** Starts a branch beside the message, with its attachments and the new text. */
  edit({ role, parentId, currentVersion }: Message, text: string, reply?: api.ReplyOptions) {
    const attachments = currentVersion?.parts.flatMap((part) =>
      part.__typename === "Attachment" ? [{ filename: part.filename, mediaType: part.mediaType, url: part.url }] : [],
    );
    const message = { conversationId: this.#thread.id, role: role ?? "USER", text, attachments, parentId, branch: true };
    enqueue(message, role === "USER" ? reply : undefined);
    this.#thread.showEnd();
  }

  /** Goes to a message on any branch, and to one of its versions. */
  async open(nodeId: string, versionId?: string) {
    const prepare = async () => {
      this.#thread.through = undefined;
      try {
        await mutate(api.ChatSwitchBranchDocument, { nodeId });
        if (versionId) await mutate(api.ChatSwitchVersionDocument, { versionId });
      } catch (error) {
        // A read-only token may look at the branch all the same.
        if (errorCode(error) === "FORBIDDEN") this.#thread.through = nodeId;
        else if (["NOT_FOUND", "BAD_INPUT"].includes(errorCode(error))) toast("That message no longer exists.");
        else toastError(error, () => void this.open(nodeId, versionId));
      }
    };
    await this.#thread.show(nodeId, { prepare });
  }

  switchBranch(nodeId: string) {
    attempt(() => this.#thread.show(nodeId, { scroll: false, prepare: () => mutate(api.ChatSwitchBranchDocument, { nodeId }) }));
  }

  switchVersion(versionId: string) {
    this.#run(() => mutate(api.ChatSwitchVersionDocument, { versionId }));
  }

  reply(parentId: string, options: api.ReplyOptions) {
    const input = { id: uuid(), parentId, options };
    this.#run(async () => this.#thread.add((await mutate(api.GenerateReplyDocument, { input })).generateReply!.node));
  }

  regenerate(nodeId: string, options: api.ReplyOptions) {
    const input = { id: uuid(), nodeId, options };
    this.#run(() => mutate(api.ChatRegenerateDocument, { input }));
  }

  stop() {
    for (const { currentVersion } of this.#thread.state.get().path.messages) {
      if (isOpen(currentVersion)) this.#run(() => mutate(api.ChatStopDocument, { versionId: currentVersion!.id }));
    }
  }

  separate() {
    const input = { id: uuid(), conversationId: this.#thread.id };
    this.#run(async () => this.#thread.add((await mutate(api.ChatSeparateDocument, { input })).appendSeparator));
    this.#thread.showEnd();
  }

  update(id: string, input: api.UpdateNodeInput) {
    this.#run(() => mutate(api.ChatUpdateMessageDocument, { id, input }));
  }

  delete(id: string, subtree = false) {
    this.#run(() => mutate(api.ChatDeleteMessageDocument, { id, subtree }));
  }

  deleteVersion(id: string) {
    this.#run(() => mutate(api.ChatDeleteVersionDocument, { id }));
  }

  /** The caller reports a failure, as it holds the label that was typed. */
  async setBookmark(nodeId: string, label: string) {
    await mutate(api.ChatSetBookmarkDocument, { nodeId, label: label.trim() || null });
    this.#catchUp();
  }

  removeBookmark(nodeId: string) {
    this.#run(() => mutate(api.ChatRemoveBookmarkDocument, { nodeId }));
  }

  fork(nodeId: string, onForked: (conversationId: string) => void) {
    const input = { id: uuid(), nodeId };
    attempt(async () => onForked((await mutate(api.ChatForkDocument, { input })).forkConversation.id));
  }

  #run(change: () => Promise<unknown>) {
    attempt(() => change().then(() => this.#catchUp()));
  }

  /** The feed brings the result of a change, unless its socket is down. */
  #catchUp() {
    if (connection.get() !== "live") this.#thread.refresh();
  }
}
