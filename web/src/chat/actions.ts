import { mutate } from "../api/client";
import { errorCode } from "../api/errors";
import { connectionStatus } from "../api/connection";
import { ChatStopDocument, type ReplyOptions } from "../api/generated/graphql";
import { readDraft, readDraftDetails, removeDraft } from "../outbox/drafts";
import { leafIdAfter, type Action, type QueuedItem } from "../outbox/items";
import { discardItem, enqueueAction, enqueueMessage, getQueuedItems } from "../outbox/queue";
import { onSent, sendDelays } from "../outbox/sender";
import { runWithErrorToast } from "../ui/toasts";
import type { Navigation } from "./navigation";
import { isInProgress, type Message } from "./thread/path";
import type { Thread } from "./thread/thread";
import { shownVersion } from "./thread/view";

const startsReply = ({ action }: QueuedItem) => action?.kind === "reply" || action?.kind === "regenerate";

/** The actions that a user can take in a conversation. All but Stop go through the outbox, once each and in order. */
export class ChatActions {
  #thread: Thread;
  #navigation: Navigation;
  /** The ids of the replies that were stopped while the request that starts them was under way. */
  #stoppedEarly = new Set<string>();
  #fork: { id: string; onForked: (conversationId: string) => void } | undefined;

  constructor(thread: Thread, navigation: Navigation) {
    this.#thread = thread;
    this.#navigation = navigation;
  }

  /** Starts following the results of the actions, and returns a function that stops. */
  start() {
    const running = this.#thread.running.list;
    const stops = [
      onSent((item, addedNode) => {
        if (item.conversationId !== this.#thread.id) return;
        if (addedNode) this.#thread.addNode(addedNode);
        else this.#refreshIfOffline();
        if (item.id === this.#fork?.id) this.#fork.onForked(item.id);
      }),
      running.subscribe(() => {
        for (const { id, nodeId } of running.get())
          if (this.#stoppedEarly.delete(id) || this.#stoppedEarly.delete(nodeId)) this.#stop(id);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** Sends the draft in the message box. */
  send(reply?: ReplyOptions) {
    const { text, attachments } = takeDraft(this.#thread.id);
    this.#navigation.continueHere();
    const { path } = this.#thread.state.get();
    const isEndUnknown = this.#queued.length > 0 || path.newer || this.#navigation.isSwitching.get();
    const mayBeReplying = isEndUnknown || isInProgress(path.messages.at(-1)?.currentVersion);
    const message = { conversationId: this.#thread.id, role: "USER" as const, text, attachments };
    enqueueMessage(
      { ...message, parentId: this.#expectedLeafId, mayFollowOpenReply: Boolean(reply && mayBeReplying) },
      reply,
    );
    this.#thread.showEnd();
  }

  /** Sends the open edit of a message, as a sibling branch. */
  sendEdit({ id, role, parentId }: Message, reply?: ReplyOptions) {
    const { text, attachments, keptVersionId } = takeDraft(id);
    this.#navigation.continueHere();
    const message = { conversationId: this.#thread.id, role: role ?? "USER", text, attachments, parentId };
    enqueueMessage(
      { ...message, branch: true, edit: { nodeId: id, keptVersionId } },
      role === "USER" ? reply : undefined,
    );
    this.#thread.showEnd();
  }

  generateReply(nodeId: string, options: ReplyOptions) {
    this.#navigation.continueHere();
    enqueueAction(this.#thread.id, { kind: "reply", nodeId, options }, nodeId);
  }

  regenerate(nodeId: string, options: ReplyOptions) {
    this.#navigation.continueHere();
    this.run({ kind: "regenerate", nodeId, options });
  }

  addSeparator() {
    this.#navigation.continueHere();
    const last = this.#thread.state.get().path.messages.at(-1);
    // A second separator in a row would mean nothing.
    if (last?.kind !== "SEPARATOR" || last.id !== this.#expectedLeafId)
      enqueueAction(this.#thread.id, { kind: "separate" }, this.#expectedLeafId);
    this.#thread.showEnd();
  }

  fork(nodeId: string, onForked: (conversationId: string) => void) {
    this.#fork = { id: enqueueAction(this.#thread.id, { kind: "fork", nodeId }), onForked };
  }

  run(action: Action) {
    enqueueAction(this.#thread.id, action);
  }

  /** Stops every reply that is running or about to start, and any paused one that is shown. Queued messages stay. */
  stopReplies() {
    const [first, ...waiting] = this.#queued;
    const isUnderWay = first && !first.refusal && !sendDelays.get()[this.#thread.id];
    const startingId = isUnderWay && (startsReply(first) ? first.id : !first.action && first.reply?.id);
    const running = this.#thread.running.list.get();
    // A message behind a running reply may not have noticed yet that it has to wait.
    const mustWait = first && !first.action && first.mayFollowOpenReply && running.length > 0;
    if (startingId && !mustWait) this.#stoppedEarly.add(startingId);
    (isUnderWay ? waiting : this.#queued).filter(startsReply).forEach(discardItem);

    const { path, view } = this.#thread.state.get();
    const shown = path.messages.flatMap((message) => shownVersion(view, message) ?? []).filter(isInProgress);
    for (const id of new Set([...running, ...shown].map((version) => version.id))) this.#stop(id);
  }

  #stop(versionId: string) {
    runWithErrorToast(async () => {
      try {
        await mutate(ChatStopDocument, { versionId });
      } catch (error) {
        if (errorCode(error) !== "NOT_FOUND") throw error;
      }
      this.#thread.running.forget(({ id }) => id === versionId);
      this.#refreshIfOffline();
    });
  }

  get #queued() {
    return getQueuedItems(this.#thread.id);
  }

  get #expectedLeafId() {
    const { conversation, path } = this.#thread.state.get();
    // A switch may be stored before its branch has loaded, and then the path still ends at the old leaf.
    const isKnown = conversation && !this.#navigation.isSwitching.get();
    return leafIdAfter(this.#queued, isKnown ? path.leafId : undefined);
  }

  /** The subscription normally delivers a mutation's result. While it is disconnected, this reloads the thread. */
  #refreshIfOffline() {
    if (connectionStatus.get() !== "live") this.#thread.refresh();
  }
}

/** The draft is removed before it is queued, so that local storage does not have to hold the text twice. */
function takeDraft(id: string) {
  const text = readDraft(id) ?? "";
  const details = readDraftDetails(id);
  removeDraft(id);
  return { ...details, text: text.trim() === "" ? "" : text };
}
