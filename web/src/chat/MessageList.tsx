import { ArrowDown, Sparkles } from "lucide-react";
import { useMemo, useState, type KeyboardEvent } from "react";
import { Virtualizer } from "virtua";
import { useStore } from "../api/store";
import { addedLeafId } from "../outbox/items";
import { queuedItems } from "../outbox/queue";
import { Button, IconButton } from "../ui/Button";
import { oncePerDoubleClick } from "../ui/clicks";
import { PlainText } from "../ui/PlainText";
import { bookmarksOf } from "./bookmarks";
import { useChat } from "./context";
import { MessageView } from "./message/MessageView";
import { QueuedItemView } from "./message/QueuedItemView";
import { Separator } from "./message/Separator";
import styles from "./MessageList.module.css";
import { Collapsible } from "./parts/Collapsible";
import { useReplyOptions } from "./replyOptions";
import type { Message, Path } from "./thread/path";
import type { ThreadState } from "./thread/thread";
import { shownVersion } from "./thread/view";
import type { QueuedRow } from "./useQueuedItems";
import { useScrolling } from "./useScrolling";

type Row = { key: string; message: Message } | { key: string; queued: QueuedRow };

function buildRows({ messages }: Path, queued: QueuedRow[]): Row[] {
  const first = queued[0]?.isStored ? undefined : queued[0]?.item;
  // A queued edit replaces the original message at once, and hides the rest of the original branch.
  const replaces = first && !first.action && first.branch && !first.refusal;
  const replacedIndex = replaces ? messages.findIndex(({ parentId }) => parentId === first.parentId) : -1;
  return [
    // A row is keyed by the message above it, so that it stays mounted and keeps the focus when the user switches
    // branches. That is normally its parent, but after a deletion `parentId` is stale until the thread has reloaded.
    ...(replacedIndex < 0 ? messages : messages.slice(0, replacedIndex)).map((message, index) => ({
      key: `under ${messages[index - 1]?.id ?? message.parentId}`,
      message,
    })),
    ...queued.map((row) => ({ key: row.item.id, queued: row })),
  ];
}

/** Returns the id of the oldest message that is in the context for being recent, if older ones are left out for their age. */
function findWindowStart({ messages, older }: Path, context: ThreadState["context"]) {
  const startId = context?.find(({ pinned }) => !pinned)?.id;
  const before = messages.slice(
    0,
    Math.max(
      messages.findIndex(({ id }) => id === startId),
      0,
    ),
  );
  const previous = before.findLast(({ hidden, pinned }) => !hidden && !pinned);
  return (previous ? previous.kind !== "SEPARATOR" : older !== null) ? startId : undefined;
}

interface Props {
  state: ThreadState;
  context: ThreadState["context"];
  queued: QueuedRow[];
}

/** The virtualized list of a conversation's stored messages, followed by what is still queued. */
export function MessageList({ state, context, queued }: Props) {
  const { thread, navigation, actions, canWrite, focusComposer } = useChat();
  const { conversation, path, view } = state;
  const link = useStore(navigation.link);
  const isSending = useStore(queuedItems).some((item) => item.conversationId === thread.id && addedLeafId(item));
  const replyOptions = useReplyOptions();
  const rows = useMemo(() => buildRows(path, queued), [path, queued]);
  const { scroller, scrollerProps, list, atEnd, onScroll, onResize } = useScrolling(thread, state, rows.length);
  const prepended = useWasPrepended(rows);
  const [focusedKey, setFocusedKey] = useState<string>();
  const focusedIndex = rows.findIndex(({ key }) => key === focusedKey);

  const inContext = useMemo(() => context && new Set(context.map(({ id }) => id)), [context]);
  const bookmarks = useMemo(
    () => new Map(bookmarksOf(conversation).map((bookmark) => [bookmark.nodeId, bookmark])),
    [conversation],
  );
  const windowStartId = findWindowStart(path, context);

  function renderMessage(message: Message, index: number) {
    const version = shownVersion(view, message);
    if (!version) return <Separator message={message} />;
    const isLinked = message.id === link?.nodeId && (link.versionId ?? version.id) === version.id;
    const unanswered = message.id === path.leafId && message.role === "USER";
    return (
      <>
        {message.id === windowStartId && <p className={styles.windowStart}>The context window starts here</p>}
        <MessageView
          message={message}
          version={version}
          inContext={inContext?.has(message.id)}
          bookmark={bookmarks.get(message.id)}
          link={isLinked ? link : undefined}
          isLast={index === rows.length - 1}
        />
        {unanswered && canWrite && replyOptions && !isSending && (
          <Button
            small
            icon={Sparkles}
            className={styles.reply}
            onClick={oncePerDoubleClick(() => {
              actions.generateReply(message.id, replyOptions);
              focusComposer();
            })}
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
              {"message" in row ? renderMessage(row.message, index) : <QueuedItemView {...row.queued} />}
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
