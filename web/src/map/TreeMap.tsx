import { ReactFlowProvider } from "@xyflow/react";
import "@xyflow/react/base.css";
import { GitFork } from "lucide-react";
import { useEffect, useMemo } from "react";
import { feed } from "../api/feed";
import { useStore } from "../api/store";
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
export default function TreeMap({ conversationId }: { conversationId: string }) {
  const treeStore = useMemo(() => new TreeStore(conversationId), [conversationId]);
  const { tree, error } = useStore(treeStore.state);
  useEffect(() => {
    void treeStore.refresh();
    return feed.listen(treeStore);
  }, [treeStore]);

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
        <ReactFlowProvider key={conversationId}>
          <Canvas tree={tree} />
        </ReactFlowProvider>
      )}
    </>
  );
}
