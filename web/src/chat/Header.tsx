import { Network } from "lucide-react";
import type { ThreadHeadingFragment } from "../api/generated/graphql";
import { ConversationMenu } from "../conversations/ConversationMenu";
import { IconButton } from "../ui/Button";
import { usePhoneWidth } from "../ui/usePhoneWidth";
import { useChat } from "./context";
import { GoToMenu } from "./GoToMenu";
import styles from "./Header.module.css";

interface Props {
  conversation?: ThreadHeadingFragment;
  contextSize?: number;
  mapShown: boolean;
  onShowMap: (shown: boolean) => void;
}

export function Header({ conversation, contextSize = 0, mapShown, onShowMap }: Props) {
  const { thread, isOwn } = useChat();
  // On a phone the map covers the messages.
  const isPhone = usePhoneWidth();
  if (!conversation) return <div className={styles.header} />;
  return (
    <div className={styles.header}>
      <div className={styles.heading}>
        <h1 dir="auto" title={conversation.title}>
          {conversation.title}
        </h1>
        {contextSize > 0 && (
          <span
            className={styles.context}
            title="The model will be given the messages with a line beside them, and the next message."
          >
            {contextSize} in context
          </span>
        )}
      </div>
      <GoToMenu conversation={conversation} onGo={() => isPhone && onShowMap(false)} />
      <IconButton icon={Network} label="Tree map" aria-pressed={mapShown} onClick={() => onShowMap(!mapShown)} />
      {isOwn && <ConversationMenu conversationId={thread.id} />}
    </div>
  );
}
