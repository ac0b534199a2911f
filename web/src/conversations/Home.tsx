import { useQuery } from "@apollo/client/react";
import { Archive, MessagesSquare, SquarePen } from "lucide-react";
import { useLayoutEffect } from "react";
import { Link, Redirect } from "wouter";
import { useFeed } from "../api/feed";
import { ArchivedCountDocument } from "../api/generated/graphql";
import { useStore } from "../api/store";
import { useViewer } from "../api/viewer";
import { SampleButton } from "../sample/SampleButton";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Loading } from "../ui/Loading";
import { conversationPath, useConversations } from "./context";
import { formatCount } from "./format";
import styles from "./Home.module.css";
import { ImportButton } from "./import/ImportButton";
import { compareByLatestActivity } from "./order";
import { useDataSources } from "./sources/useDataSources";
import { useAutomaticRetry } from "./useAutomaticRetry";
import { useNewConversation } from "./useNewConversation";

/** Redirects to the selected data source's latest conversation, or explains how to create one. */
export function Home() {
  const { conversationStore } = useConversations();
  const { source, archived } = useStore(conversationStore.filter);
  const { loaded, pinned, others, error } = useStore(conversationStore.list);
  useLayoutEffect(() => conversationStore.setFilter(conversationStore.filter.get().source), [conversationStore]);

  const [latest] = [...pinned.slice(0, 1), ...others.slice(0, 1)].sort(compareByLatestActivity);
  if (latest && !archived) return <Redirect to={conversationPath(latest.id)} replace />;
  if (loaded) return <Welcome key={source} source={source} />;
  if (!error) return <Loading />;
  return (
    <EmptyState title="Your conversations could not be loaded">
      <ErrorNotice error={error} onRetry={() => void conversationStore.loadMore()} />
    </EmptyState>
  );
}

function Welcome({ source }: { source: string }) {
  const creation = useNewConversation();
  const { conversationStore } = useConversations();
  const { models, canWrite } = useViewer();
  const { sources } = useDataSources();
  const { data, error, refetch } = useQuery(ArchivedCountDocument, { variables: { source }, fetchPolicy: "no-cache" });
  useAutomaticRetry(error, refetch);
  useFeed({
    onEvents: (events) =>
      events.some(({ __typename }) => __typename.startsWith("Conversation")) && void refetch().catch(() => {}),
  });
  if (!data) return error ? <ErrorNotice error={error} /> : <Loading />;

  const archivedCount = data.conversations.totalCount;
  const startButton = canWrite && (
    <Button variant="primary" icon={SquarePen} aria-disabled={creation.busy} onClick={creation.run}>
      Start a conversation
    </Button>
  );
  if (archivedCount > 0) {
    const showArchive = (
      <Button icon={Archive} onClick={() => conversationStore.setFilter(source, true)}>
        List them in the sidebar
      </Button>
    );
    return (
      <EmptyState
        icon={Archive}
        title="Every conversation here is archived"
        actions={
          <>
            {startButton}
            {showArchive}
          </>
        }
      >
        <p>This data source holds {formatCount(archivedCount, "archived conversation")}.</p>
        {creation.failed && <ErrorNotice error={creation.error} onRetry={creation.run} />}
      </EmptyState>
    );
  }
  const hasOtherSources = sources.length > 1;
  const title = hasOtherSources ? "No conversations in this data source" : "No conversations yet";
  const otherSources = hasOtherSources && <p>The menu at the top of the sidebar opens your other data sources.</p>;
  if (!canWrite) {
    return (
      <EmptyState icon={MessagesSquare} title={title}>
        {otherSources}
      </EmptyState>
    );
  }
  return (
    <div className={styles.home}>
      <EmptyState
        icon={MessagesSquare}
        title={title}
        actions={
          <>
            {startButton}
            <SampleButton />
            <ImportButton>Import history</ImportButton>
          </>
        }
      >
        {otherSources}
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
