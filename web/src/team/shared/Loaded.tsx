import { useEffect, type ReactNode } from "react";
import { retryNow } from "../../api/client";
import { toAppError } from "../../api/errors";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { Loading } from "../../ui/Loading";
import { Notice } from "../../ui/Notice";
import { recheckAccess } from "./access";
import { refreshAll, type Load } from "./useLoad";

/** Shows a failure. A refusal is given in the server's words, because the team's rules have many reasons for one. */
export function Problem({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  const { code, message } = toAppError(error);
  useEffect(() => {
    if (code === "FORBIDDEN") recheckAccess();
  }, [code, error]);
  if (code === "FORBIDDEN") return <Notice tone="danger">The server refused: {message}.</Notice>;
  return <ErrorNotice error={error} onRetry={onRetry} />;
}

function retry() {
  retryNow();
  refreshAll();
}

/** Shows that something is loading, why it failed, or its data. During an outage it shows both of the last two. */
export function Loaded<Data>({ load, children }: { load: Load<Data>; children: (data: Data) => ReactNode }) {
  const { data, error } = load;
  if (data === undefined && error === undefined) return <Loading />;
  return (
    <>
      {error !== undefined && <Problem error={error} onRetry={retry} />}
      {data !== undefined && children(data)}
    </>
  );
}
