import { MessageSquareText } from "lucide-react";
import { lazy, Suspense, useEffect, useMemo, useRef, useState } from "react";
import { errorCode } from "../api/errors";
import { useStore } from "../api/store";
import { queuedMessages } from "../outbox/queue";
import { lastStoredNode } from "../outbox/sender";
import { ErrorBoundary } from "../shell/ErrorBoundary";
import { EmptyState } from "../ui/EmptyState";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Loading } from "../ui/Loading";
import { usePageTitle } from "../ui/usePageTitle";
import { ChatActions } from "./actions";
import styles from "./Chat.module.css";
import { Composer } from "./Composer";
import { ChatContext } from "./context";
import { ConversationNotFound } from "./ConversationNotFound";
import { Header } from "./Header";
import { MessageList } from "./MessageList";
import { isInProgress } from "./thread/path";
import { Thread } from "./thread/thread";
import { useLinkedMessage } from "./useLinkedMessage";

const TreeMap = lazy(() => import("../map/TreeMap"));

/** The page of one conversation: its header, messages, composer and optional tree map. */
export function Chat({ conversationId }: { conversationId: string }) {
  const composer = useRef<HTMLTextAreaElement>(null);
  const [chat] = useState(() => {
    const thread = new Thread(conversationId);
    return { thread, actions: new ChatActions(thread), focusComposer: () => composer.current?.focus() };
  });
  const { thread, actions } = chat;
  useEffect(() => thread.start(), [thread]);
  useEffect(() => lastStoredNode.subscribe(() => thread.addNode(lastStoredNode.get()!)), [thread]);
  const linkedId = useLinkedMessage(thread, actions);

  const state = useStore(thread.state);
  const { conversation, path, error } = state;
  const queued = useStore(queuedMessages);
  const pendingMessages = useMemo(
    () => queued.filter((message) => message.conversationId === conversationId),
    [queued, conversationId],
  );
  const [mapShown, setMapShown] = useState(false);
  const isReplying = path.messages.some(({ currentVersion }) => isInProgress(currentVersion));
  usePageTitle(conversation?.title);

  if (error && ["NOT_FOUND", "FORBIDDEN", "BAD_INPUT"].includes(errorCode(error))) {
    return <ConversationNotFound conversationId={conversationId} pendingMessages={pendingMessages} />;
  }
  const empty = path.messages.length === 0 && pendingMessages.length === 0;
  return (
    <ChatContext value={chat}>
      <Header
        conversation={conversation}
        contextSize={state.context.length}
        mapShown={mapShown}
        onShowMap={setMapShown}
      />
      <div className={styles.panes} data-map={mapShown}>
        <div className={styles.chat}>
          {!empty && (
            <MessageList key={state.generation} state={state} pendingMessages={pendingMessages} linkedId={linkedId} />
          )}
          {empty && conversation && (
            <EmptyState icon={MessageSquareText} title="Start the conversation">
              Write a message below. You can edit it later to try another branch, and nothing is overwritten.
            </EmptyState>
          )}
          {empty && !conversation && (error ? <div className={styles.filler} /> : <Loading />)}
          <div className={styles.bottom}>
            {error !== undefined && <ErrorNotice error={error} onRetry={() => thread.refresh()} />}
            <Composer ref={composer} isReplying={isReplying} />
            <ReplyAnnouncer isReplying={isReplying} />
          </div>
        </div>
        {mapShown && (
          <section className={styles.map} aria-label="Map">
            <ErrorBoundary>
              <Suspense fallback={<Loading />}>
                <TreeMap conversationId={conversationId} />
              </Suspense>
            </ErrorBoundary>
          </section>
        )}
      </div>
    </ChatContext>
  );
}

/** Tells screen readers when a reply starts and ends. Announcing every chunk would be too noisy. */
function ReplyAnnouncer({ isReplying }: { isReplying: boolean }) {
  const [hasReplied, setHasReplied] = useState(false);
  if (isReplying && !hasReplied) setHasReplied(true);
  return (
    <span aria-live="polite" className="visually-hidden">
      {isReplying ? "A reply is being written." : hasReplied && "The reply has ended."}
    </span>
  );
}
