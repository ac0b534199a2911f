import { ArrowDown, Sparkles } from "lucide-react";
import { useMemo, useState, type KeyboardEvent } from "react";
import { Virtualizer } from "virtua";
import type { Outgoing } from "../outbox/queue";
import { Button, IconButton } from "../ui/Button";
import { Markdown } from "../ui/Markdown";
import { useChat } from "./context";
import { MessageView } from "./message/MessageView";
import { OutgoingView } from "./message/OutgoingView";
import { Separator } from "./message/Separator";
import styles from "./MessageList.module.css";
import { Fold } from "./parts/Fold";
import { useReplyOptions } from "./replyOptions";
import type { Message, Path } from "./thread/path";
import type { ThreadState } from "./thread/thread";
import { useScrolling } from "./useScrolling";

type Row = { key: string; message: Message } | { key: string; outgoing: Outgoing };

/** The size of the context window that the app asks for, which is the server's default. */
const contextSize = 20;

function rowsOf({ messages, newer }: Path, queued: Outgoing[]): Row[] {
  const outgoing = queued.filter(({ id }) => !messages.some((message) => message.id === id));
  const [first] = outgoing;
  // An edit shows in its place at once, without the branch that it leaves.
  const replaced = first?.branch && !first.refusal ? messages.findIndex(({ parentId }) => parentId === first.parentId) : -1;
  return [
    // Keyed by place, so that a row stays, and keeps the focus, when its branch is switched.
    ...(replaced < 0 ? messages : messages.slice(0, replaced)).map((message) => ({ key: `under ${message.parentId}`, message })),
    ...(newer === null ? outgoing : []).map((message) => ({ key: message.id, outgoing: message })),
  ];
}

interface Props {
  state: ThreadState;
  outgoing: Outgoing[];
  /** The message that the address points to. */
  linkedId?: string;
}

export function MessageList({ state, outgoing, linkedId }: Props) {
  const { thread, actions, focusComposer } = useChat();
  const { conversation, path, context } = state;
  const replyOptions = useReplyOptions();
  const rows = useMemo(() => rowsOf(path, outgoing), [path, outgoing]);
  const { scroller, scrollerProps, list, atEnd, onScroll, onResize } = useScrolling(thread, state, rows.length);
  const prepended = usePrepended(rows);
  const [focusedKey, setFocusedKey] = useState<string>();
  const focused = rows.findIndex(({ key }) => key === focusedKey);

  const inContext = useMemo(() => new Set(context.map(({ id }) => id)), [context]);
  const bookmarks = useMemo(() => new Map(conversation?.bookmarks.map(({ node, label }) => [node.id, label ?? ""])), [conversation]);
  const windowStart = context.length >= contextSize ? context.find(({ pinned }) => !pinned)?.id : undefined;

  function renderMessage(message: Message, index: number) {
    if (message.kind === "SEPARATOR") return <Separator message={message} />;
    const startsWindow = message.id === windowStart && message.parentId && path.messages[index - 1]?.kind !== "SEPARATOR";
    const unanswered = message.id === path.leafId && message.role === "USER" && outgoing.length === 0;
    return (
      <>
        {startsWindow && <p className={styles.windowStart}>The context window starts here</p>}
        <MessageView
          message={message}
          inContext={inContext.has(message.id)}
          bookmark={bookmarks.get(message.id)}
          linked={message.id === linkedId}
          last={index === rows.length - 1}
        />
        {unanswered && replyOptions && (
          <Button
            small
            icon={Sparkles}
            className={styles.reply}
            onClick={() => {
              actions.reply(message.id, replyOptions);
              focusComposer();
            }}
          >
            Generate a reply
          </Button>
        )}
      </>
    );
  }

  /** The arrow keys go from one message to the next once one has the focus. */
  function onKeyDown(event: KeyboardEvent, index: number) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const next = step && rows[index + step];
    if (!next || (event.target as Element).tagName !== "ARTICLE") return;
    event.preventDefault();
    setFocusedKey(next.key);
    requestAnimationFrame(() => scroller.current?.querySelector<HTMLElement>(`[data-row="${index + step}"] article`)?.focus());
  }

  return (
    <div className={styles.frame}>
      <div role="region" aria-label="Messages" tabIndex={0} data-virtual className={styles.scroller} {...scrollerProps}>
        <Virtualizer
          ref={list}
          data={rows}
          shift={prepended}
          bufferSize={400}
          keepMounted={focused < 0 ? undefined : [focused]}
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
                    <Fold id={conversation.id} label="System prompt">
                      <Markdown text={conversation.systemPrompt} />
                    </Fold>
                  )}
                </div>
              )}
              {"message" in row ? renderMessage(row.message, index) : <OutgoingView message={row.outgoing} first={row.outgoing === outgoing[0]} />}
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

/** Whether the latest change of the rows put older ones before them. */
function usePrepended(rows: Row[]) {
  const [seen, setSeen] = useState({ rows, prepended: false });
  if (seen.rows === rows) return seen.prepended;
  const prepended = rows.findIndex(({ key }) => key === seen.rows[0]?.key) > 0;
  setSeen({ rows, prepended });
  return prepended;
}
