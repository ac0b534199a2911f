import { EmptyState } from "../ui/EmptyState";

export function Home() {
  return <EmptyState title="No conversations yet" />;
}
