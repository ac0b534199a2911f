import { useEffect, useEffectEvent } from "react";
import { isTransient } from "../api/errors";
import { backOff } from "../api/socket";

/** Reads again a few seconds after each failure that may pass, or as soon as the network is back. */
export function useAutomaticRetry(error: unknown, retry: () => Promise<unknown>) {
  // Its failure comes back as the next `error`.
  const again = useEffectEvent(() => void retry().catch(() => {}));
  useEffect(() => {
    if (!error || !isTransient(error)) return;
    let wanted = true;
    void backOff(Infinity).then(() => wanted && again());
    return () => void (wanted = false);
  }, [error]);
}
