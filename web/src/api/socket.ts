import { CloseCode, createClient, type Client } from "graphql-ws";
import { tokenRefused } from "./account";
import { socketUrl } from "./address";
import { Store } from "./store";

export type Connection = "connecting" | "live" | "offline";

/** The state of the live feed's socket. */
export const connection = new Store<Connection>("connecting");

const pingInterval = 10_000;
const longestPause = 4_000;

/** Waits longer after each failure, but no longer than it takes the network to come back. */
export function backOff(failures: number): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      removeEventListener("online", end);
      resolve();
    };
    const timer = setTimeout(end, Math.min(250 * 2 ** failures, longestPause) * (0.5 + Math.random() / 2));
    addEventListener("online", end);
  });
}

/** Opens a socket that connects again, whatever ends it, until `signal` aborts. */
export function openSocket(token: string, signal: AbortSignal): Client {
  let pongTimer: ReturnType<typeof setTimeout> | undefined;
  const report = (state: Connection) => signal.aborted || connection.set(state);
  const socket = createClient({
    url: socketUrl,
    connectionParams: { Authorization: `Bearer ${token}` },
    keepAlive: pingInterval,
    retryAttempts: Infinity,
    shouldRetry: () => !signal.aborted,
    retryWait: backOff,
    on: {
      connected: () => report("live"),
      // A connection that dies without a word shows only by the missing pong.
      ping: (received) => {
        if (!received) pongTimer = setTimeout(() => socket.terminate(), pingInterval);
      },
      pong: (received) => received && clearTimeout(pongTimer),
      closed: (event) => {
        clearTimeout(pongTimer);
        report("offline");
        if ((event as CloseEvent).code === CloseCode.Forbidden) tokenRefused(token);
      },
    },
  });
  report("connecting");
  addEventListener("offline", () => socket.terminate(), { signal });
  signal.addEventListener("abort", () => void Promise.resolve(socket.dispose()).catch(() => {}));
  return socket;
}
