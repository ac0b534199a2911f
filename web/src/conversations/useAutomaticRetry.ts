import { useEffect, useEffectEvent } from "react";
import { isTransient } from "../api/errors";
import { backOff } from "../api/socket";

/** Calls `retry` a few seconds after each transient error, or as soon as the browser is back online. */
export function useAutomaticRetry(error: unknown, retry: () => Promise<unknown>) {
  // If the retry fails, the caller passes its error back in as the next `error`.
  const runRetry = useEffectEvent(() => void retry().catch(() => {}));
  useEffect(() => {
    if (!error || !isTransient(error)) return;
    let active = true;
    void backOff(Infinity).then(() => active && runRetry());
    return () => void (active = false);
  }, [error]);
}
