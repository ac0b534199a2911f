import { ArrowDown, Sparkles } from "lucide-react";
import { useMemo, useState, type KeyboardEvent } from "react";
import { Virtualizer } from "virtua";
import type { QueuedMessage } from "../outbox/queue";
import { Button, IconButton } from "../ui/Button";
import { PlainText } from "../ui/PlainText";
import { useChat } from "./context";
import { MessageView } from "./message/MessageView";
import { QueuedMessageView } from "./message/QueuedMessageView";
import { Separator } from "./message/Separator";
import styles from "./MessageList.module.css";
import { Collapsible } from "./parts/Collapsible";
import { useReplyOptions } from "./replyOptions";
import type { Message, Path } from "./thread/path";
import type { ThreadState } from "./thread/thread";
import { useScrolling } from "./useScrolling";

type Row = { key: string; message: Message } | { key: string; queuedMessage: QueuedMessage };

/** The number of messages in the context window. The app uses the server's default. */
const contextWindowSize = 20;

function buildRows({ messages, newer }: Path, queued: QueuedMessage[]): Row[] {
  const pending = queued.filter(({ id }) => !messages.some((message) => message.id === id));
  const [first] = pending;
  // A queued edit replaces the original message at once, and hides the rest of the original branch.
  const replacedIndex =
    first?.branch && !first.refusal ? messages.findIndex(({ parentId }) => parentId === first.parentId) : -1;
  return [
    // A row is keyed by the message above it, so that it stays mounted and keeps the focus when the user switches
    // branches. That is normally its parent, but after a deletion `parentId` is stale until the thread has reloaded.
    ...(replacedIndex < 0 ? messages : messages.slice(0, replacedIndex)).map((message, index) => ({
      key: `under ${messages[index - 1]?.id ?? message.parentId}`,
      message,
    })),
    ...(newer === null ? pending : []).map((message) => ({ key: message.id, queuedMessage: message })),
  ];
}

interface Props {
  state: ThreadState;
  pendingMessages: QueuedMessage[];
  /** The id of the message that the URL links to. */
  linkedId?: string;
}

/** The virtualized list of a conversation's stored messages, followed by those that are still queued. */
export function MessageList({ state, pendingMessages, linkedId }: Props) {
  const { thread, actions, focusComposer } = useChat();
  const { conversation, path, context } = state;
  const replyOptions = useReplyOptions();
  const rows = useMemo(() => buildRows(path, pendingMessages), [path, pendingMessages]);
  const { scroller, scrollerProps, list, atEnd, onScroll, onResize } = useScrolling(thread, state, rows.length);
  const prepended = useWasPrepended(rows);
  const [focusedKey, setFocusedKey] = useState<string>();
  const focusedIndex = rows.findIndex(({ key }) => key === focusedKey);

  const inContext = useMemo(() => new Set(context.map(({ id }) => id)), [context]);
  const bookmarks = useMemo(
    () => new Map(conversation?.bookmarks.map(({ node, label }) => [node.id, label ?? ""])),
    [conversation],
  );
  const windowStartId = context.length >= contextWindowSize ? context.find(({ pinned }) => !pinned)?.id : undefined;

  function renderMessage(message: Message, index: number) {
    if (message.kind === "SEPARATOR") return <Separator message={message} />;
    const startsWindow =
      message.id === windowStartId && message.parentId && path.messages[index - 1]?.kind !== "SEPARATOR";
    const unanswered = message.id === path.leafId && message.role === "USER" && pendingMessages.length === 0;
    return (
      <>
        {startsWindow && <p className={styles.windowStart}>The context window starts here</p>}
        <MessageView
          message={message}
          inContext={inContext.has(message.id)}
          bookmark={bookmarks.get(message.id)}
          isLinked={message.id === linkedId}
          isLast={index === rows.length - 1}
        />
        {unanswered && replyOptions && (
          <Button
            small
            icon={Sparkles}
            className={styles.reply}
            onClick={() => {
              actions.generateReply(message.id, replyOptions);
              focusComposer();
            }}
          >
            Generate a reply
          </Button>
        )}
      </>
    );
  }

  /** Moves the focus to the previous or next message when an arrow key is pressed on a message. */
  function onKeyDown(event: KeyboardEvent, index: number) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const next = step && rows[index + step];
    if (!next || (event.target as Element).tagName !== "ARTICLE") return;
    event.preventDefault();
    setFocusedKey(next.key);
    requestAnimationFrame(() =>
      scroller.current?.querySelector<HTMLElement>(`[data-row="${index + step}"] article`)?.focus(),
    );
  }

  return (
    <div className={styles.frame}>
      <div role="region" aria-label="Messages" tabIndex={0} data-virtual className={styles.scroller} {...scrollerProps}>
        <Virtualizer
          ref={list}
          data={rows}
          shift={prepended}
          bufferSize={400}
          keepMounted={focusedIndex < 0 ? undefined : [focusedIndex]}
          onScroll={onScroll}
          onResize={onResize}
        >
          {(row, index) => (
            <div
              key={row.key}
              data-row={index}
              className={styles.row}
              onFocus={() => setFocusedKey(row.key)}
              onKeyDown={(event) => onKeyDown(event, index)}
            >
              {index === 0 && path.older === null && (
                <div className={styles.start}>
                  {conversation?.systemPrompt && (
                    <Collapsible id={conversation.id} label="System prompt">
                      <PlainText text={conversation.systemPrompt} />
                    </Collapsible>
                  )}
                </div>
              )}
              {"message" in row ? (
                renderMessage(row.message, index)
              ) : (
                <QueuedMessageView message={row.queuedMessage} isFirst={row.queuedMessage === pendingMessages[0]} />
              )}
            </div>
          )}
        </Virtualizer>
      </div>
      {!atEnd && (
        <IconButton
          variant="default"
          icon={ArrowDown}
          label="Go to the end"
          className={styles.toEnd}
          onClick={() => {
            thread.showEnd();
            scroller.current?.focus();
          }}
        />
      )}
    </div>
  );
}

/** Returns whether the latest change to `rows` added older rows at the start. */
function useWasPrepended(rows: Row[]) {
  const [previous, setPrevious] = useState({ rows, prepended: false });
  if (previous.rows === rows) return previous.prepended;
  const prepended = rows.findIndex(({ key }) => key === previous.rows[0]?.key) > 0;
  setPrevious({ rows, prepended });
  return prepended;
}
