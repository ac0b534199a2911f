import { useMemo } from "react";
import { useSearchParams } from "wouter";
import { useViewer } from "../api/viewer";
import { parseFilter, parseStep } from "./filter";
import { KnownNames } from "./KnownNames";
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
  const { viewer } = useViewer();
  const { status, jobId, agent, userId: namedUser } = parseFilter(parameters);
  const userId = namedUser === viewer.id ? undefined : namedUser;
  const names = useMemo(() => new KnownNames(userId), [userId]);
  const list = useMemo(
    () => new SessionListStore({ status, jobId, agent, userId }, names),
    [status, jobId, agent, userId, names],
  );
  useLiveUpdates(list);
  if (!sessionId) return <Overview list={list} />;
  return <SessionPage key={sessionId} id={sessionId} filter={list.filter} step={parseStep(parameters)} />;
}
