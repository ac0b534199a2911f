import { MessageSquareText } from "lucide-react";
import { lazy, Suspense, useEffect, useMemo, useRef, useState } from "react";
import { errorCode } from "../api/errors";
import { useStore } from "../api/store";
import { queue } from "../outbox/queue";
import { delivered } from "../outbox/sender";
import { ErrorBoundary } from "../shell/ErrorBoundary";
import { EmptyState } from "../ui/EmptyState";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Loading } from "../ui/Loading";
import { usePageTitle } from "../ui/usePageTitle";
import { Actions } from "./actions";
import styles from "./Chat.module.css";
import { Composer } from "./Composer";
import { ChatContext } from "./context";
import { Gone } from "./Gone";
import { Header } from "./Header";
import { MessageList } from "./MessageList";
import { isOpen } from "./thread/path";
import { Thread } from "./thread/thread";
import { useLinkedPlace } from "./useLinkedPlace";

const TreeMap = lazy(() => import("../map/TreeMap"));

export function Chat({ conversationId }: { conversationId: string }) {
  const composer = useRef<HTMLTextAreaElement>(null);
  const [chat] = useState(() => {
    const thread = new Thread(conversationId);
    return { thread, actions: new Actions(thread), focusComposer: () => composer.current?.focus() };
  });
  const { thread, actions } = chat;
  useEffect(() => thread.start(), [thread]);
  useEffect(() => delivered.subscribe(() => thread.add(delivered.get()!)), [thread]);
  const linkedId = useLinkedPlace(thread, actions);

  const state = useStore(thread.state);
  const { conversation, path, error } = state;
  const queued = useStore(queue);
  const outgoing = useMemo(() => queued.filter((message) => message.conversationId === conversationId), [queued, conversationId]);
  const [mapShown, setMapShown] = useState(false);
  const writing = path.messages.some(({ currentVersion }) => isOpen(currentVersion));
  usePageTitle(conversation?.title);

  if (error && ["NOT_FOUND", "FORBIDDEN", "BAD_INPUT"].includes(errorCode(error))) {
    return <Gone conversationId={conversationId} outgoing={outgoing} />;
  }
  const empty = path.messages.length === 0 && outgoing.length === 0;
  return (
    <ChatContext value={chat}>
      <Header conversation={conversation} contextSize={state.context.length} mapShown={mapShown} onShowMap={setMapShown} />
      <div className={styles.panes} data-map={mapShown}>
        <div className={styles.chat}>
          {!empty && <MessageList key={state.generation} state={state} outgoing={outgoing} linkedId={linkedId} />}
          {empty && conversation && (
            <EmptyState icon={MessageSquareText} title="Start the conversation">
              Write a message below. You can edit it later to try another branch, and nothing is overwritten.
            </EmptyState>
          )}
          {empty && !conversation && (error ? <div className={styles.filler} /> : <Loading />)}
          <div className={styles.bottom}>
            {error !== undefined && <ErrorNotice error={error} onRetry={() => thread.refresh()} />}
            <Composer ref={composer} writing={writing} />
            <Announcer writing={writing} />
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

/** Tells a screen reader when a reply starts and ends. Reading out each piece of it would be noise. */
function Announcer({ writing }: { writing: boolean }) {
  const [wrote, setWrote] = useState(false);
  if (writing && !wrote) setWrote(true);
  return (
    <span aria-live="polite" className="visually-hidden">
      {writing ? "A reply is being written." : wrote && "The reply has ended."}
    </span>
  );
}
