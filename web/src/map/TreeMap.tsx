import { ReactFlowProvider } from "@xyflow/react";
import "@xyflow/react/base.css";
import { GitFork } from "lucide-react";
import { useEffect, useMemo, useSyncExternalStore } from "react";
import { useStore } from "../api/store";
import { useChat } from "../chat/context";
import type { Thread } from "../chat/thread/thread";
import { EmptyState } from "../ui/EmptyState";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Loading } from "../ui/Loading";
import { Canvas } from "./Canvas";
import styles from "./TreeMap.module.css";
import { TreeStore, type Tree } from "./treeStore";

/**
 * The map of a conversation's branches, loaded on demand. It fills a fixed-height flex column beside the chat, or
 * replaces the chat on a phone.
 */
export default function TreeMap() {
  const { thread } = useChat();
  const treeStore = useMemo(() => new TreeStore(thread.id), [thread]);
  const { tree: storedTree, error } = useStore(treeStore.state);
  const tree = useChatBranch(storedTree, thread);
  useEffect(() => {
    void treeStore.refresh();
    return thread.listen(treeStore);
  }, [thread, treeStore]);

  return (
    <>
      {error !== undefined && (
        <div className={styles.error}>
          <ErrorNotice error={error} onRetry={() => void treeStore.refresh()} />
        </div>
      )}
      {!tree && !error && <Loading />}
      {tree?.nodes.length === 0 && (
        <EmptyState icon={GitFork} title="Nothing to map yet">
          Messages appear here as they are written. Edit one, and the conversation branches.
        </EmptyState>
      )}
      {tree && tree.nodes.length > 0 && (
        <ReactFlowProvider>
          <Canvas tree={tree} />
        </ReactFlowProvider>
      )}
    </>
  );
}

/**
 * Makes the tree highlight the branch that the chat shows, if that is not the worldLine or if the chat has learned of a
 * switch first.
 */
function useChatBranch(tree: Tree | undefined, thread: Thread) {
  const nodeIds = useMemo(() => new Set(tree?.nodes.map(({ id }) => id)), [tree]);
  const leafId = useSyncExternalStore(thread.state.subscribe, () => {
    const { conversation, view, path } = thread.state.get();
    if (!tree || !conversation || (!view.through && conversation.revision <= tree.revision)) return;
    if (path.leafId && nodeIds.has(path.leafId)) return path.leafId;
    return path.messages.findLast(({ id }) => nodeIds.has(id))?.id;
  });
  return useMemo(() => (tree && leafId ? { ...tree, leafId } : tree), [tree, leafId]);
}
