import { useEffect, useEffectEvent, useRef } from "react";
import { keepTrying } from "../api/client";
import { isTransient } from "../api/errors";

/** After a transient error of an Apollo query, calls `refetch` until it succeeds or the component unmounts. */
export function useAutomaticRetry(error: unknown, refetch: () => Promise<unknown>) {
  const running = useRef<AbortController>(undefined);
  const runRefetch = useEffectEvent(() => refetch());
  useEffect(() => {
    if (!isTransient(error) || running.current) return;
    const { signal } = (running.current = new AbortController());
    // The query shows its own errors.
    void keepTrying(() => runRefetch(), { signal })
      .catch(() => {})
      .then(() => (running.current = undefined));
  }, [error]);
  useEffect(() => () => running.current?.abort(), []);
}
