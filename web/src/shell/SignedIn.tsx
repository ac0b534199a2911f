import { useEffect, useState, type ReactNode } from "react";
import { account } from "../api/account";
import { client, keepTrying, query } from "../api/client";
import { connectionStatus } from "../api/connection";
import { feed } from "../api/feed";
import { ViewerDocument, type ViewerQuery } from "../api/generated/graphql";
import { useStore } from "../api/store";
import { ViewerContext } from "../api/viewer";
import { startSending } from "../outbox/sender";
import { EmptyState } from "../ui/EmptyState";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Loading } from "../ui/Loading";
import { toastError } from "../ui/toasts";
import { SignIn } from "./SignIn";

/**
 * Shows the sign-in form until there is a token. Renders its children once the server has accepted the token and the
 * event subscription has a cursor to start from.
 */
export function SignedIn({ children }: { children: ReactNode }) {
  const { token, checking, tokenRejected } = useStore(account);
  const ignoredLink = Boolean(token) && tokenRejected;
  useEffect(() => {
    if (ignoredLink)
      toastError({
        code: "BAD_INPUT",
        message: "That sign-in link has expired or is not valid, so you stay signed in as before.",
        extensions: {},
      });
  }, [ignoredLink]);
  if (!token) return checking ? <Loading /> : <SignIn />;
  return <AuthenticatedSession key={token}>{children}</AuthenticatedSession>;
}

function AuthenticatedSession({ children }: { children: ReactNode }) {
  const [viewer, setViewer] = useState<ViewerQuery>();
  const [error, setError] = useState<unknown>();
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    async function start() {
      // The cache may hold another user's data, and it has missed events in any case.
      await client.clearStore();
      const result = await keepTrying(() => query(ViewerDocument, {}, { signal }), { signal, onRetry: setError });
      signal.throwIfAborted();
      signal.addEventListener("abort", feed.start(result.cursor));
      setViewer(result);
    }
    start().catch((failure: unknown) => signal.aborted || setError(failure));
    return () => controller.abort();
  }, [attempt]);

  const isStarted = viewer !== undefined;
  useEffect(() => (isStarted ? startSending() : undefined), [isStarted]);
  useEffect(() => {
    // A change of role closes the socket, and so does a restart with other models or limits.
    let wasInterrupted = false;
    return connectionStatus.subscribe(() => {
      wasInterrupted ||= connectionStatus.get() === "offline";
      if (wasInterrupted && connectionStatus.get() === "live") query(ViewerDocument, {}).then(setViewer, () => {});
    });
  }, []);

  if (viewer) return <ViewerContext value={viewer}>{children}</ViewerContext>;
  if (!error) return <Loading />;
  return (
    <EmptyState title="Thoughtline cannot start yet">
      <ErrorNotice error={error} onRetry={() => setAttempt(attempt + 1)} />
      <p>Drafts and unsent messages are kept in this browser.</p>
    </EmptyState>
  );
}
