import { ConversationMenu } from "../conversations/ConversationMenu";

export function Chat({ conversationId }: { conversationId: string }) {
  return <ConversationMenu conversationId={conversationId} />;
}
