import { useMemo } from "react";
import { useSearchParams } from "wouter";
import { parseFilter } from "./filter";
import { useLiveUpdates } from "./LiveStore";
import { Overview } from "./Overview";
import { SessionListStore } from "./SessionListStore";
import { SessionPage } from "./SessionPage";

/**
 * The pages at `/thinking` and `/thinking/ID`, loaded on demand. The session list keeps updating while a single session
 * is open.
 */
export default function Thinking({ sessionId }: { sessionId?: string }) {
  const [parameters] = useSearchParams();
  const { status, jobId, agent } = parseFilter(parameters);
  const list = useMemo(() => new SessionListStore({ status, jobId, agent }), [status, jobId, agent]);
  useLiveUpdates(list);
  if (!sessionId) return <Overview list={list} />;
  return (
    <SessionPage
      key={sessionId}
      id={sessionId}
      filter={list.filter}
      thoughtNumber={Number(parameters.get("thought")) || undefined}
    />
  );
}
