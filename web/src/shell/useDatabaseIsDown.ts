import { useEffect, useState } from "react";
import { retryNow } from "../api/client";
import { serverUrl } from "../api/urls";

const pollIntervalMs = { up: 5_000, down: 1_000 };

/** Asks the server whether it can reach its database. A subscription stays open through an outage, and shows nothing of it. */
export function useDatabaseIsDown(isConnected: boolean) {
  const [isDown, setIsDown] = useState(false);
  useEffect(() => {
    if (!isConnected) return;
    const controller = new AbortController();
    async function check() {
      if (document.hidden) return;
      const response = await fetch(serverUrl("readyz"), { cache: "no-store", signal: controller.signal }).catch(
        () => undefined,
      );
      if (!response) return;
      // A proxy may keep this route to itself, so no other status counts as an outage.
      setIsDown(response.status === 503);
      if (isDown && response.ok) retryNow();
    }
    const timer = setInterval(() => void check(), pollIntervalMs[isDown ? "down" : "up"]);
    return () => {
      clearInterval(timer);
      controller.abort();
    };
  }, [isConnected, isDown]);
  return isConnected && isDown;
}
