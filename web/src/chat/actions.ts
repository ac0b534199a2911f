import { v7 as uuid } from "uuid";
import { mutate } from "../api/client";
import { errorCode } from "../api/errors";
import { connectionStatus } from "../api/feed";
import * as api from "../api/generated/graphql";
import { leafIdAfterSending, enqueue, getQueuedMessages } from "../outbox/queue";
import { runWithErrorToast, toast, toastError } from "../ui/toasts";
import { isInProgress, type Message } from "./thread/path";
import type { Thread } from "./thread/thread";

/**
 * The actions that a user can take in a conversation. Typed text is sent through the outbox, so that it is never lost.
 * The other actions run at once and show a toast if they fail.
 */
export class ChatActions {
  #thread: Thread;

  constructor(thread: Thread) {
    this.#thread = thread;
  }

  send(text: string, reply?: api.ReplyOptions) {
    const { conversation, path } = this.#thread.state.get();
    const lastQueued = getQueuedMessages(this.#thread.id).at(-1);
    enqueue(
      {
        conversationId: this.#thread.id,
        role: "USER",
        text,
        parentId: lastQueued ? leafIdAfterSending(lastQueued) : conversation && path.leafId,
        mayFollowOpenReply: Boolean(
          reply && (lastQueued || path.newer || isInProgress(path.messages.at(-1)?.currentVersion)),
        ),
      },
      reply,
    );
    this.#thread.showEnd();
  }

  /** Starts a sibling branch with the new text and the original message's attachments. */
  edit({ role, parentId, currentVersion }: Message, text: string, reply?: api.ReplyOptions) {
    const attachments = currentVersion?.parts.flatMap((part) =>
      part.__typename === "Attachment"
        ? [{ filename: part.filename, mediaType: part.mediaType, url: part.url, text: part.fileText }]
        : [],
    );
    const message = {
      conversationId: this.#thread.id,
      role: role ?? "USER",
      text,
      attachments,
      parentId,
      branch: true,
    };
    enqueue(message, role === "USER" ? reply : undefined);
    this.#thread.showEnd();
  }

  /** Switches to the branch that contains a message, and optionally to one of its versions, and scrolls to it. */
  async openMessage(nodeId: string, versionId?: string) {
    const prepare = async () => {
      this.#thread.viewThroughId = undefined;
      try {
        await mutate(api.ChatSwitchBranchDocument, { nodeId });
        if (versionId) await mutate(api.ChatSwitchVersionDocument, { versionId });
      } catch (error) {
        // A read-only token cannot switch branches, but it can still view the branch.
        if (errorCode(error) === "FORBIDDEN") this.#thread.viewThroughId = nodeId;
        else if (["NOT_FOUND", "BAD_INPUT"].includes(errorCode(error))) toast("That message no longer exists.");
        else toastError(error, () => void this.openMessage(nodeId, versionId));
      }
    };
    await this.#thread.show(nodeId, { prepare });
  }

  switchBranch(nodeId: string) {
    runWithErrorToast(() =>
      this.#thread.show(nodeId, { scroll: false, prepare: () => mutate(api.ChatSwitchBranchDocument, { nodeId }) }),
    );
  }

  switchVersion(versionId: string) {
    this.#runMutation(() => mutate(api.ChatSwitchVersionDocument, { versionId }));
  }

  generateReply(parentId: string, options: api.ReplyOptions) {
    const input = { id: uuid(), parentId, options };
    this.#runMutation(async () =>
      this.#thread.addNode((await mutate(api.GenerateReplyDocument, { input })).generateReply!.node),
    );
  }

  regenerate(nodeId: string, options: api.ReplyOptions) {
    const input = { id: uuid(), nodeId, options };
    this.#runMutation(() => mutate(api.ChatRegenerateDocument, { input }));
  }

  stopReplies() {
    for (const { currentVersion } of this.#thread.state.get().path.messages) {
      if (isInProgress(currentVersion))
        this.#runMutation(() => mutate(api.ChatStopDocument, { versionId: currentVersion!.id }));
    }
  }

  addSeparator() {
    const input = { id: uuid(), conversationId: this.#thread.id };
    this.#runMutation(async () =>
      this.#thread.addNode((await mutate(api.ChatSeparateDocument, { input })).appendSeparator),
    );
    this.#thread.showEnd();
  }

  updateMessage(id: string, input: api.UpdateNodeInput) {
    this.#runMutation(() => mutate(api.ChatUpdateMessageDocument, { id, input }));
  }

  deleteMessage(id: string, subtree = false) {
    this.#runMutation(() => mutate(api.ChatDeleteMessageDocument, { id, subtree }));
  }

  deleteVersion(id: string) {
    this.#runMutation(() => mutate(api.ChatDeleteVersionDocument, { id }));
  }

  /** Sets a bookmark. The caller displays any error, because its dialog holds the label that the user typed. */
  async setBookmark(nodeId: string, label: string) {
    await mutate(api.ChatSetBookmarkDocument, { nodeId, label: label.trim() || null });
    this.#refreshIfOffline();
  }

  removeBookmark(nodeId: string) {
    this.#runMutation(() => mutate(api.ChatRemoveBookmarkDocument, { nodeId }));
  }

  fork(nodeId: string, onForked: (conversationId: string) => void) {
    const input = { id: uuid(), nodeId };
    runWithErrorToast(async () => onForked((await mutate(api.ChatForkDocument, { input })).forkConversation.id));
  }

  #runMutation(mutation: () => Promise<unknown>) {
    runWithErrorToast(() => mutation().then(() => this.#refreshIfOffline()));
  }

  /** The subscription normally delivers a mutation's result. While it is disconnected, this reloads the thread. */
  #refreshIfOffline() {
    if (connectionStatus.get() !== "live") this.#thread.refresh();
  }
}
