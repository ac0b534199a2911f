/** The open conversation's menu, at the end of the chat's header. */
export function ConversationMenu({ conversationId }: { conversationId: string }) {
  return <span data-conversation={conversationId} />;
}
