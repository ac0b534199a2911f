import { ReactFlowProvider } from "@xyflow/react";
import "@xyflow/react/base.css";
import { GitFork } from "lucide-react";
import { useEffect, useMemo, useSyncExternalStore } from "react";
import { useStore } from "../api/store";
import { useChat } from "../chat/context";
import { EmptyState } from "../ui/EmptyState";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Loading } from "../ui/Loading";
import { Canvas } from "./Canvas";
import styles from "./TreeMap.module.css";
import { TreeStore } from "./treeStore";

/**
 * The map of a conversation's branches, loaded on demand. It fills a fixed-height flex column beside the chat, or
 * replaces the chat on a phone.
 */
export default function TreeMap() {
  const { thread } = useChat();
  const treeStore = useMemo(() => new TreeStore(thread.id), [thread]);
  const { tree: storedTree, error } = useStore(treeStore.state);
  // The map highlights the branch that the chat shows, even if that is not the worldLine.
  const shownLeafId = useSyncExternalStore(thread.state.subscribe, () => {
    const { view, path } = thread.state.get();
    return view.through && path.leafId;
  });
  const tree = useMemo(
    () =>
      shownLeafId && storedTree?.nodes.some(({ id }) => id === shownLeafId)
        ? { ...storedTree, leafId: shownLeafId }
        : storedTree,
    [storedTree, shownLeafId],
  );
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
