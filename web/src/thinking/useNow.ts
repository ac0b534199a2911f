import { useEffect, useState } from "react";

/** The time, renewed at that interval; never, without one. */
export function useNow(milliseconds?: number) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (!milliseconds) return;
    const timer = setInterval(() => setNow(Date.now()), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
  return now;
}
