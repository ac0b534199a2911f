import { CloseCode, createClient, type Client } from "graphql-ws";
import { handleRejectedToken } from "./account";
import { socketUrl } from "./urls";
import { preserveLargeNumbers } from "./json";
import { Store } from "./store";

export type ConnectionStatus = "connecting" | "live" | "offline";

/** The status of the WebSocket that carries the event subscription. */
export const connectionStatus = new Store<ConnectionStatus>("connecting");

const pingIntervalMs = 10_000;
const maxBackoffMs = 4_000;

/** Waits before a retry, exponentially longer after each failure. The wait ends early when the browser comes online. */
export function backOff(failures: number): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      removeEventListener("online", end);
      resolve();
    };
    const timer = setTimeout(end, Math.min(250 * 2 ** failures, maxBackoffMs) * (0.5 + Math.random() / 2));
    addEventListener("online", end);
  });
}

/**
 * Creates a graphql-ws client whose socket is open while it has a subscription. It reconnects after any disconnection,
 * until `signal` aborts.
 */
export function openSocket(token: string, signal: AbortSignal): Client {
  let pongTimer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  const setStatus = (state: ConnectionStatus) => signal.aborted || connectionStatus.set(state);
  const socket = createClient({
    url: socketUrl,
    connectionParams: { Authorization: `Bearer ${token}` },
    jsonMessageReviver: preserveLargeNumbers,
    keepAlive: pingIntervalMs,
    connectionAckWaitTimeout: pingIntervalMs,
    retryAttempts: Infinity,
    shouldRetry: () => !signal.aborted,
    retryWait: () => backOff(failures++),
    on: {
      // While its database is down, the server accepts the socket but not the subscription. The pong for a ping that is
      // sent after the subscription confirms that it has started.
      connected: (opened) => setTimeout(() => sendPing(opened as WebSocket)),
      // A missing pong is the only sign of a connection that died without being closed.
      ping: (received) => {
        if (!received) pongTimer = setTimeout(() => socket.terminate(), pingIntervalMs);
      },
      pong: (received) => {
        if (!received) return;
        clearTimeout(pongTimer);
        failures = 0;
        setStatus("live");
      },
      closed: (event) => {
        clearTimeout(pongTimer);
        setStatus("offline");
        if ((event as CloseEvent).code === CloseCode.Forbidden) handleRejectedToken(token);
      },
    },
  });
  setStatus("connecting");
  addEventListener("offline", () => socket.terminate(), { signal });
  return socket;
}

function sendPing(socket: WebSocket) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type: "ping" }));
}
