import { MessageSquareText } from "lucide-react";
import { useEffect, useMemo, useRef, useState } from "react";
import { errorCode } from "../api/errors";
import { useStore } from "../api/store";
import { useViewer } from "../api/viewer";
import { EmptyState } from "../ui/EmptyState";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Loading } from "../ui/Loading";
import { OwnerNotice } from "../ui/OwnerNotice";
import { Notice } from "../ui/Notice";
import { usePageTitle } from "../ui/usePageTitle";
import { ChatActions } from "./actions";
import styles from "./Chat.module.css";
import { Composer } from "./Composer";
import { ChatContext } from "./context";
import { ConversationNotFound } from "./ConversationNotFound";
import { FileDropArea } from "./files/FileDropArea";
import { Header } from "./Header";
import { LookingNotice } from "./LookingNotice";
import { MapPane } from "./MapPane";
import { QueuedItemView } from "./message/QueuedItemView";
import { MessageList } from "./MessageList";
import { Navigation } from "./navigation";
import { useReplyOptions } from "./replyOptions";
import { isInProgress } from "./thread/path";
import { Thread } from "./thread/thread";
import { leavesWorldLine, shownVersion } from "./thread/view";
import { useLinkedMessage } from "./useLinkedMessage";
import { useQueuedItems } from "./useQueuedItems";

/** The page of one conversation: its header, messages, composer and optional tree map. */
export function Chat({ conversationId }: { conversationId: string }) {
  const { chat, composer, state } = useOpenConversation(conversationId);
  const { thread, canWrite } = chat;
  const { conversation, path, view, error } = state;
  const queued = useQueuedItems(conversationId, path, view);
  const isReplying = useStore(thread.running.list).length > 0;
  const canStop = isReplying || path.messages.some((message) => isInProgress(shownVersion(view, message)));
  const [mapShown, setMapShown] = useState(false);
  usePageTitle(conversation?.title);

  if (error && ["NOT_FOUND", "FORBIDDEN", "BAD_INPUT"].includes(errorCode(error)))
    return <ConversationNotFound conversationId={conversationId} />;
  // The context belongs to the worldLine, so it says nothing about another branch or version.
  const context = leavesWorldLine(view) ? undefined : state.context;
  const empty = path.messages.length === 0 && queued.inList.length === 0;
  return (
    <ChatContext value={chat}>
      <Header conversation={conversation} contextSize={context?.length} mapShown={mapShown} onShowMap={setMapShown} />
      <div className={styles.panes} data-map={mapShown}>
        <FileDropArea className={styles.chat}>
          {!empty && <MessageList key={state.generation} state={state} context={context} queued={queued.inList} />}
          {empty && conversation && (
            <EmptyState icon={MessageSquareText} title={canWrite ? "Start the conversation" : "No messages yet"}>
              {canWrite &&
                "Write a message below. You can edit it later to try another branch, and nothing is overwritten."}
            </EmptyState>
          )}
          {empty && !conversation && (error ? <div className={styles.filler} /> : <Loading />)}
          <div className={styles.bottom}>
            {queued.apart.length > 0 && (
              <section aria-label="Waiting to be sent" className={styles.waiting}>
                {queued.apart.map((row) => (
                  <QueuedItemView key={row.item.id} {...row} />
                ))}
              </section>
            )}
            {error !== undefined && <ErrorNotice error={error} onRetry={() => thread.refresh()} />}
            <LookingNotice view={view} />
            {conversation && <OwnerNotice owner={conversation.user} noun="conversation" />}
            {conversation && chat.isOwn && !canWrite && (
              <Notice>Your token is read-only, so you can read this conversation but not change it.</Notice>
            )}
            {canWrite && <Composer ref={composer} canStop={canStop} />}
            <ReplyAnnouncer isReplying={isReplying} />
          </div>
        </FileDropArea>
        {mapShown && (
          <section className={styles.map} aria-label="Map">
            <MapPane />
          </section>
        )}
      </div>
    </ChatContext>
  );
}

/** Loads a conversation and keeps it live while the component is mounted. */
function useOpenConversation(conversationId: string) {
  const { viewer, canWrite: hasWritingToken } = useViewer();
  const composer = useRef<HTMLTextAreaElement>(null);
  const [{ thread, navigation, actions }] = useState(() => {
    const thread = new Thread(conversationId, viewer.id);
    const ownsIt = () => thread.state.get().conversation?.user.id === viewer.id;
    const navigation = new Navigation(thread, () => hasWritingToken && ownsIt());
    return { thread, navigation, actions: new ChatActions(thread, navigation) };
  });
  useEffect(() => thread.start(), [thread]);
  useEffect(() => navigation.start(), [navigation]);
  useEffect(() => actions.start(), [actions]);
  const replyOptions = useReplyOptions();
  useEffect(() => thread.setReplyOptions(replyOptions), [thread, replyOptions]);
  useLinkedMessage(thread, navigation);

  const state = useStore(thread.state);
  // A member can open only their own conversations. Anyone may start typing while the server is out of reach.
  const isOwn = state.conversation
    ? state.conversation.user.id === viewer.id
    : viewer.role === "MEMBER" || state.error !== undefined;
  const canWrite = hasWritingToken && isOwn;
  const chat = useMemo(
    () => ({ thread, navigation, actions, isOwn, canWrite, focusComposer: () => composer.current?.focus() }),
    [thread, navigation, actions, isOwn, canWrite],
  );
  return { chat, composer, state };
}

/** Tells screen readers when a reply starts and ends. Announcing every chunk would be too noisy. */
function ReplyAnnouncer({ isReplying }: { isReplying: boolean }) {
  const [hasReplied, setHasReplied] = useState(false);
  if (isReplying && !hasReplied) setHasReplied(true);
  return (
    <span aria-live="polite" className="visually-hidden">
      {isReplying ? "A reply is being written." : hasReplied && "No reply is being written now."}
    </span>
  );
}
