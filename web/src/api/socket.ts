import { CloseCode, createClient, type Client } from "graphql-ws";
import { tokenRefused } from "./account";
import { socketUrl } from "./address";
import { keepDigits } from "./json";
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

/** A socket that is open while it has a subscription, and connects again whatever ends it, until `signal` aborts. */
export function openSocket(token: string, signal: AbortSignal): Client {
  let pongTimer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  const report = (state: Connection) => signal.aborted || connection.set(state);
  const socket = createClient({
    url: socketUrl,
    connectionParams: { Authorization: `Bearer ${token}` },
    jsonMessageReviver: keepDigits,
    keepAlive: pingInterval,
    connectionAckWaitTimeout: pingInterval,
    retryAttempts: Infinity,
    shouldRetry: () => !signal.aborted,
    retryWait: () => backOff(failures++),
    on: {
      // Without its database the server takes the socket but not the subscription. A ping sent after that tells.
      connected: (opened) => setTimeout(() => ping(opened as WebSocket)),
      // A connection that dies without a word shows only by the missing pong.
      ping: (received) => {
        if (!received) pongTimer = setTimeout(() => socket.terminate(), pingInterval);
      },
      pong: (received) => {
        if (!received) return;
        clearTimeout(pongTimer);
        failures = 0;
        report("live");
      },
      closed: (event) => {
        clearTimeout(pongTimer);
        report("offline");
        if ((event as CloseEvent).code === CloseCode.Forbidden) tokenRefused(token);
      },
    },
  });
  report("connecting");
  addEventListener("offline", () => socket.terminate(), { signal });
  return socket;
}

function ping(socket: WebSocket) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type: "ping" }));
}
