import { useEffect, useState } from "react";

/** Returns the current time, updated at the given interval. Without an interval, the time is never updated. */
export function useNow(milliseconds?: number) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (!milliseconds) return;
    const timer = setInterval(() => setNow(Date.now()), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
  return now;
}
