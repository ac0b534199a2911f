/** Loaded on demand. Fills a flex column of fixed height beside the chat, or in its place on a phone. */
export default function TreeMap({ conversationId }: { conversationId: string }) {
  return <div data-conversation={conversationId} />;
}
