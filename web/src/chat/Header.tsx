import { Bookmark, Network } from "lucide-react";
import type { ThreadHeadingFragment } from "../api/generated/graphql";
import { ConversationMenu } from "../conversations/ConversationMenu";
import { IconButton } from "../ui/Button";
import { Menu, MenuItem } from "../ui/Menu";
import { RelativeTime } from "../ui/RelativeTime";
import { useChat } from "./context";
import styles from "./Header.module.css";

interface Props {
  conversation?: ThreadHeadingFragment;
  contextSize: number;
  mapShown: boolean;
  onShowMap: (shown: boolean) => void;
}

export function Header({ conversation, contextSize, mapShown, onShowMap }: Props) {
  const { thread, actions } = useChat();
  if (!conversation) return <div className={styles.header} />;
  return (
    <div className={styles.header}>
      <h1 dir="auto" title={conversation.title}>
        {conversation.title}
      </h1>
      {contextSize > 0 && (
        <span className={styles.context} title="The messages with a line beside them are what the model will be given.">
          {contextSize} in context
        </span>
      )}
      {conversation.bookmarks.length > 0 && (
        <Menu label="Bookmarks" icon={Bookmark}>
          {conversation.bookmarks.map(({ node, label, createdAt }) => (
            <MenuItem key={node.id} icon={Bookmark} onSelect={() => void actions.openMessage(node.id)}>
              {label ?? (
                <>
                  Bookmarked <RelativeTime time={createdAt} />
                </>
              )}
            </MenuItem>
          ))}
        </Menu>
      )}
      <IconButton icon={Network} label="Tree map" aria-pressed={mapShown} onClick={() => onShowMap(!mapShown)} />
      <ConversationMenu conversationId={thread.id} />
    </div>
  );
}
