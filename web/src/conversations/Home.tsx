import { MessagesSquare, SquarePen } from "lucide-react";
import { useLayoutEffect } from "react";
import { Link, Redirect } from "wouter";
import { useStore } from "../api/store";
import { useViewer } from "../api/viewer";
import { SampleButton } from "../sample/SampleButton";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Loading } from "../ui/Loading";
import { conversationPath, useConversations } from "./context";
import styles from "./Home.module.css";
import { ImportButton } from "./import/ImportButton";
import { compareByLatestActivity } from "./order";
import { useNewConversation } from "./useNewConversation";

/** Redirects to the selected data source's latest conversation, or explains how to create one. */
export function Home() {
  const { conversationStore } = useConversations();
  const { archived } = useStore(conversationStore.filter);
  const { loaded, pinned, others, error } = useStore(conversationStore.list);
  useLayoutEffect(() => conversationStore.setFilter(conversationStore.filter.get().source), [conversationStore]);

  const [latest] = [...pinned.slice(0, 1), ...others.slice(0, 1)].sort(compareByLatestActivity);
  if (latest && !archived) return <Redirect to={conversationPath(latest.id)} replace />;
  if (loaded) return <Welcome />;
  if (!error) return <Loading />;
  return (
    <EmptyState title="Your conversations could not be loaded">
      <ErrorNotice error={error} onRetry={() => void conversationStore.loadMore()} />
    </EmptyState>
  );
}

function Welcome() {
  const creation = useNewConversation();
  const { models } = useViewer();
  return (
    <div className={styles.home}>
      <EmptyState
        icon={MessagesSquare}
        title="No conversations yet"
        actions={
          <>
            <Button variant="primary" icon={SquarePen} aria-disabled={creation.busy} onClick={creation.run}>
              Start a conversation
            </Button>
            <SampleButton />
            <ImportButton>Import history</ImportButton>
          </>
        }
      >
        <p>
          Edit any message to branch from it, and go back to any branch later. To see how that looks, load the sample
          data.
        </p>
        <p>
          You can also drop an export from ChatGPT, Claude, DeepSeek, Open WebUI or LibreChat on this page, or{" "}
          <Link href="/thinking">watch your agents think</Link>.
        </p>
        {models.length === 0 && (
          <p>
            No model is configured, so messages are stored but not answered. For replies, start the server with{" "}
            <code>--llm-base-url</code> and <code>--llm-models</code>.
          </p>
        )}
        {creation.failed && <ErrorNotice error={creation.error} onRetry={creation.run} />}
      </EmptyState>
    </div>
  );
}
