import { EmptyState } from "../ui/EmptyState";

/** `/thinking` and `/thinking/ID`, loaded on demand. It stays mounted from one to the other. */
export default function Thinking({ sessionId }: { sessionId?: string }) {
  return <EmptyState title="Thinking">{sessionId}</EmptyState>;
}
