import type { ThreadHeadingFragment } from "../api/generated/graphql";

export interface Bookmark {
  nodeId: string;
  /** The version that was marked, if the node's metadata names one that still exists. */
  versionId?: string;
  label: string | null;
  createdAt: string;
}

export function bookmarksOf(conversation?: ThreadHeadingFragment): Bookmark[] {
  return (conversation?.bookmarks ?? []).map(({ node, label, createdAt }) => {
    const markedId = (node.metadata as { bookmarked_version_id?: unknown }).bookmarked_version_id;
    const versionId = node.versions.find(({ id }) => id === markedId)?.id;
    return { nodeId: node.id, versionId, label: label || null, createdAt };
  });
}
