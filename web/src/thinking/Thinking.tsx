import { useMemo } from "react";
import { useSearchParams } from "wouter";
import { readFilter } from "./filter";
import { useRunning } from "./live";
import { Overview } from "./Overview";
import { SessionList } from "./SessionList";
import { SessionPage } from "./SessionPage";

/** `/thinking` and `/thinking/ID`, loaded on demand. The list stays current behind an open session. */
export default function Thinking({ sessionId }: { sessionId?: string }) {
  const [parameters] = useSearchParams();
  const { status, jobId, agent } = readFilter(parameters);
  const list = useMemo(() => new SessionList({ status, jobId, agent }), [status, jobId, agent]);
  useRunning(list);
  if (!sessionId) return <Overview list={list} />;
  return <SessionPage key={sessionId} id={sessionId} filter={list.filter} thoughtNumber={Number(parameters.get("thought")) || undefined} />;
}
