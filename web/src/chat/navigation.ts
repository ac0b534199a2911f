import { Store } from "../api/store";
import type { Action } from "../outbox/items";
import { enqueueAction, getQueuedItems, queuedItems } from "../outbox/queue";
import { rescueEdit } from "../outbox/unsent";
import { toast } from "../ui/toasts";
import type { Thread, ThreadState } from "./thread/thread";
import * as views from "./thread/view";

/** What the address points to. */
export interface MessageLink {
  nodeId: string;
  versionId?: string;
  inReasoning: boolean;
}

const isSwitch = (action?: Action) => action?.kind === "switchBranch" || action?.kind === "switchVersion";

/**
 * Decides which branch and versions the tab shows, and when that choice is stored. A link only looks. A step with a
 * picker or the map is shown at once and then stored through the outbox, unless the user is looking or cannot write.
 */
export class Navigation {
  readonly link = new Store<MessageLink | undefined>(undefined);
  /** Whether the thread's view is on its way to becoming the worldLine. */
  readonly isSwitching = new Store(false);

  #thread: Thread;
  #canWrite: () => boolean;
  /** This stays true while a user who is looking steps across the worldLine, so that no step is stored by surprise. */
  #isLooking = false;

  constructor(thread: Thread, canWrite: () => boolean) {
    this.#thread = thread;
    this.#canWrite = canWrite;
  }

  /** Starts watching for the end of queued switches, and returns a function that stops. */
  start() {
    const isWaiting = () => getQueuedItems(this.#thread.id).some(({ action }) => isSwitch(action));
    return queuedItems.subscribe(() => {
      if (!this.isSwitching.get() || isWaiting()) return;
      void this.#thread.followWorldLine().then(() => isWaiting() || this.isSwitching.set(false));
    });
  }

  async openLink(link: MessageLink) {
    const { nodeId, versionId } = link;
    this.#isLooking = false;
    this.isSwitching.set(false);
    this.link.set(link);
    const view = () => ({ through: nodeId, versionIds: new Map(versionId ? [[nodeId, versionId]] : []) });
    await this.#thread.show({ around: nodeId, scroll: true, view });
    const { path, error } = this.#thread.state.get();
    if (error || this.link.get() !== link) return;
    const message = path.messages.find(({ id }) => id === nodeId);
    if (!message) {
      toast("That message no longer exists.");
      rescueEdit(this.#thread.id, nodeId);
    } else if (versionId && !message.versions.some(({ id }) => id === versionId)) {
      toast("That version no longer exists. This is the message as it is now.");
      this.link.set({ ...link, versionId: undefined });
    }
  }

  /** Shows the end of the worldLine. */
  openWorldLine() {
    this.#isLooking = false;
    this.#leaveLink();
    void this.#thread.show({ scroll: true, view: () => views.requestOf(views.worldLineView) });
  }

  stepToBranch(nodeId: string, { scroll = false } = {}) {
    const view = ({ view, path }: ThreadState) => views.withBranch(view, path.messages, nodeId);
    this.#step({ kind: "switchBranch", nodeId }, () => this.#thread.show({ around: nodeId, scroll, view }));
  }

  stepToVersion(nodeId: string, versionId: string) {
    const view = (state: ThreadState) => views.withVersionId(state.view, nodeId, versionId);
    this.#step({ kind: "switchVersion", versionId }, () => this.#thread.show({ around: nodeId, view }));
  }

  /** Queues the switches that make what is shown the worldLine, so that what is queued next goes on from it. */
  continueHere() {
    const { view, path } = this.#thread.state.get();
    this.#isLooking = false;
    this.#leaveLink();
    if (this.isSwitching.get()) return;
    if (view.through) {
      // An item that is still queued may make the branch longer.
      const leafId = getQueuedItems(this.#thread.id).length === 0 ? path.leafId : undefined;
      this.#store({ kind: "switchBranch", nodeId: path.leafId ?? view.through, leafId });
    }
    for (const { id } of view.versions.values()) this.#store({ kind: "switchVersion", versionId: id });
  }

  #step(action: Action, show: () => Promise<void>) {
    this.#isLooking ||= views.leavesWorldLine(this.#thread.state.get().view) && !this.isSwitching.get();
    this.#leaveLink();
    void show();
    if (!this.#isLooking && this.#canWrite()) this.#store(action);
  }

  #store(action: Action) {
    enqueueAction(this.#thread.id, action);
    this.isSwitching.set(true);
  }

  /** Removes the link from the address, so that a reload does not go back to it. */
  #leaveLink() {
    if (!this.link.get()) return;
    this.link.set(undefined);
    history.replaceState(null, "", location.origin + location.pathname);
  }
}
