import { ReactFlowProvider } from "@xyflow/react";
import "@xyflow/react/base.css";
import { GitFork } from "lucide-react";
import { useEffect, useMemo } from "react";
import { feed } from "../api/feed";
import { useStore } from "../api/store";
import { useAutomaticRetry } from "../conversations/useAutomaticRetry";
import { EmptyState } from "../ui/EmptyState";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Loading } from "../ui/Loading";
import { Canvas } from "./Canvas";
import styles from "./TreeMap.module.css";
import { TreeSource } from "./treeSource";

/** Loaded on demand. Fills a flex column of fixed height beside the chat, or in its place on a phone. */
export default function TreeMap({ conversationId }: { conversationId: string }) {
  const source = useMemo(() => new TreeSource(conversationId), [conversationId]);
  const { tree, error } = useStore(source.state);
  useEffect(() => {
    void source.refresh();
    return feed.listen(source);
  }, [source]);
  useAutomaticRetry(error, () => source.refresh());

  return (
    <>
      {error !== undefined && (
        <div className={styles.error}>
          <ErrorNotice error={error} onRetry={() => void source.refresh()} />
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
