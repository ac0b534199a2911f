import type { VersionStateFragment } from "../../api/generated/graphql";
import { Store } from "../../api/store";

export interface RunningReply {
  id: string;
  nodeId: string;
}

/** Tracks the versions of a conversation that are being written, on any branch and whether or not they are current. */
export class RunningReplies {
  readonly list = new Store<RunningReply[]>([]);
  /** Queries and events race each other, so a copy with a lower revision than this is ignored. */
  #revisions = new Map<string, number>();

  noteNodes(nodes: { id: string; versions: VersionStateFragment[] }[]) {
    for (const node of nodes) for (const version of node.versions) this.noteVersion(node.id, version);
  }

  noteVersion(nodeId: string, { id, revision, status }: VersionStateFragment) {
    if (revision < (this.#revisions.get(id) ?? 0)) return;
    this.#revisions.set(id, revision);
    if (status !== "STREAMING") this.forget((reply) => reply.id === id);
    else if (!this.list.get().some((reply) => reply.id === id)) this.list.set([...this.list.get(), { id, nodeId }]);
  }

  forget(matches: (reply: RunningReply) => boolean) {
    if (this.list.get().some(matches)) this.list.set(this.list.get().filter((reply) => !matches(reply)));
  }

  clear() {
    this.#revisions.clear();
    this.forget(() => true);
  }
}
