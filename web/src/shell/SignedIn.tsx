import { useEffect, useState, type ReactNode } from "react";
import { account } from "../api/account";
import { client, query } from "../api/client";
import { isTransient } from "../api/errors";
import { feed } from "../api/feed";
import { ViewerDocument, type ViewerQuery } from "../api/generated/graphql";
import { backOff } from "../api/socket";
import { useStore } from "../api/store";
import { ViewerContext } from "../api/viewer";
import { startSending } from "../outbox/sender";
import { EmptyState } from "../ui/EmptyState";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Loading } from "../ui/Loading";
import { SignIn } from "./SignIn";

/** Shows its children once the server has taken the token and the feed has a place to start from. */
export function SignedIn({ children }: { children: ReactNode }) {
  const { token } = useStore(account);
  if (!token) return <SignIn />;
  return (
    <Session key={token} token={token}>
      {children}
    </Session>
  );
}

function Session({ token, children }: { token: string; children: ReactNode }) {
  const [viewer, setViewer] = useState<ViewerQuery>();
  const [error, setError] = useState<unknown>();
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let ended = false;
    let stopFeed = () => {};
    async function start() {
      // What is cached may be another user's, and has missed events in any case.
      await client.clearStore();
      if (ended) return;
      const answer = await query(ViewerDocument, {});
      if (ended) return;
      stopFeed = feed.start(token, answer.cursor);
      setViewer(answer);
    }
    start().catch(async (failure: unknown) => {
      if (ended) return;
      setError(failure);
      if (!isTransient(failure)) return;
      await backOff(attempt + 2);
      if (!ended) setAttempt(attempt + 1);
    });
    return () => {
      ended = true;
      stopFeed();
    };
  }, [token, attempt]);

  useEffect(() => viewer && startSending(), [viewer]);

  if (viewer) return <ViewerContext value={viewer}>{children}</ViewerContext>;
  if (!error) return <Loading />;
  return (
    <EmptyState title="Thoughtline cannot start yet">
      <ErrorNotice error={error} onRetry={() => setAttempt(attempt + 1)} />
      <p>Drafts and unsent messages are kept in this browser.</p>
    </EmptyState>
  );
}
