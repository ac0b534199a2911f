// A View is how what this tab shows differs from the stored worldLine. Changing it stores nothing.
import type { Message, Version } from "./path";

export interface View {
  /** A node off the worldLine whose branch is shown. */
  through?: string;
  /** The versions that are shown in place of the current ones, by node id. */
  versions: ReadonlyMap<string, Version>;
}

/** A view that has yet to be loaded. */
export interface ViewRequest {
  through?: string;
  versionIds: ReadonlyMap<string, string>;
}

export const worldLineView: View = { versions: new Map() };

export const leavesWorldLine = ({ through, versions }: View) => through !== undefined || versions.size > 0;

export const shownVersion = (view: View, message: Message) => view.versions.get(message.id) ?? message.currentVersion;

export const requestOf = ({ through, versions }: View): ViewRequest => ({
  through,
  versionIds: new Map([...versions].map(([nodeId, { id }]) => [nodeId, id])),
});

/** Returns the request for a node's branch. The chosen versions are kept only above the node or its sibling. */
export function withBranch(view: View, messages: Message[], nodeId: string): ViewRequest {
  const forkIndex = messages.findIndex(({ siblingIds }) => siblingIds.includes(nodeId));
  const above = new Set(messages.slice(0, Math.max(forkIndex, 0)).map(({ id }) => id));
  return requestOf({ through: nodeId, versions: new Map([...view.versions].filter(([id]) => above.has(id))) });
}

export function withVersionId(view: View, nodeId: string, versionId: string): ViewRequest {
  const { through, versionIds } = requestOf(view);
  return { through, versionIds: new Map(versionIds).set(nodeId, versionId) };
}

export function withChangedVersion(view: View, id: string, change: (current: Version) => Version): View {
  const [nodeId, version] = [...view.versions].find(([, shown]) => shown.id === id) ?? [];
  return nodeId && version ? { ...view, versions: new Map(view.versions).set(nodeId, change(version)) } : view;
}

/** Forgets the version that was chosen for a node, once it has become the current one or has been deleted. */
export function withNode(view: View, { id, versions, currentVersion }: Message): View {
  const chosenId = view.versions.get(id)?.id;
  if (!chosenId || (chosenId !== currentVersion?.id && versions.some((version) => version.id === chosenId)))
    return view;
  return { ...view, versions: new Map([...view.versions].filter(([nodeId]) => nodeId !== id)) };
}
