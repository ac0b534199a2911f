import { useEffect, useState } from "react";
import { keepTrying, query, retryNow } from "../api/client";
import { FeedPositionDocument } from "../api/generated/graphql";
import { ErrorBoundary } from "../shell/ErrorBoundary";
import { Button } from "../ui/Button";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Loading } from "../ui/Loading";
import styles from "./Chat.module.css";

let loadedModule: typeof import("../map/TreeMap") | undefined;

/**
 * Loads the map's code on demand. A browser remembers a failed import until the page is reloaded, so the import waits
 * until the server answers.
 */
export function MapPane() {
  const [module, setModule] = useState(loadedModule);
  const [failure, setFailure] = useState<{ error: unknown; isFinal?: boolean }>();
  useEffect(() => {
    if (module) return;
    const controller = new AbortController();
    const { signal } = controller;
    keepTrying(() => query(FeedPositionDocument, {}, { signal }), { signal, onRetry: (error) => setFailure({ error }) })
      .then(async () => setModule((loadedModule = await import("../map/TreeMap"))))
      .catch((error: unknown) => signal.aborted || setFailure({ error, isFinal: true }));
    return () => controller.abort();
  }, [module]);

  if (module)
    return (
      <ErrorBoundary>
        <module.default />
      </ErrorBoundary>
    );
  if (!failure) return <Loading />;
  return (
    <div className={styles.mapError}>
      <ErrorNotice
        error={failure.error}
        onRetry={failure.isFinal ? undefined : retryNow}
        actions={
          failure.isFinal && (
            <Button small onClick={() => location.reload()}>
              Reload
            </Button>
          )
        }
      />
    </div>
  );
}
