import { memo, useRef, useState, type KeyboardEvent } from "react";
import { flushSync } from "react-dom";
import { Link } from "wouter";
import { useCanWrite } from "../../api/viewer";
import { Menu } from "../../ui/Menu";
import { RelativeTime } from "../../ui/RelativeTime";
import { conversationPath, useConversations } from "../context";
import { ConversationMenuItems } from "../ConversationMenu";
import { DeleteDialog } from "../dialogs/conversationDialogs";
import type { ConversationSummary } from "../conversationStore";
import styles from "./ConversationList.module.css";
import { TitleEditor } from "./TitleEditor";

interface Props {
  conversation: ConversationSummary;
  isOpen: boolean;
  isTabStop: boolean;
  onFocus: (id: string) => void;
}

export const ConversationRow = memo(function ConversationRow({ conversation, isOpen, isTabStop, onFocus }: Props) {
  const { showDialog } = useConversations();
  const { id, title, lastActivityAt } = conversation;
  const [editing, setEditing] = useState(false);
  const canWrite = useCanWrite();
  const link = useRef<HTMLAnchorElement>(null);
  const tabIndex = isTabStop ? 0 : -1;

  function onKeyDown(event: KeyboardEvent) {
    if (!canWrite) return;
    if (event.key === "F2") setEditing(true);
    if (event.key === "Delete") showDialog(<DeleteDialog conversation={conversation} />);
  }

  function stopEditing(keepFocus: boolean) {
    if (!keepFocus) return setEditing(false);
    flushSync(() => setEditing(false));
    link.current?.focus();
  }

  return (
    <div className={styles.row} data-open={isOpen} onFocus={() => onFocus(id)}>
      {editing ? (
        <TitleEditor conversation={conversation} onDone={stopEditing} />
      ) : (
        <>
          <Link
            ref={link}
            href={conversationPath(id)}
            replace={isOpen}
            tabIndex={tabIndex}
            aria-current={isOpen ? "page" : undefined}
            aria-keyshortcuts={canWrite ? "F2 Delete" : undefined}
            onDoubleClick={() => setEditing(canWrite)}
            onKeyDown={onKeyDown}
          >
            <bdi className={styles.title} title={title}>
              {title}
            </bdi>
            <RelativeTime time={lastActivityAt} className={styles.time} />
          </Link>
          <Menu small label={`Options for ${title}`} title="Options" tabIndex={tabIndex} className={styles.options}>
            <ConversationMenuItems conversation={conversation} onRename={() => setEditing(true)} />
          </Menu>
        </>
      )}
    </div>
  );
});
