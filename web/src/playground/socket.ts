// Runs one subscription exactly as it was typed. The TypeScript client takes only subscriptions that it can resume, and
// ends one at its first error, while the playground has to show any subscription and every result.
import type { ExecutionResult } from "graphql";
import { CloseCode, createClient, type SubscribePayload } from "graphql-ws";
import { handleRejectedToken } from "../api/account";
import { socketUrl } from "../api/urls";
import { reviveForDisplay } from "./json";

/** A silent connection is pinged after this long, and given up after this long again. */
const silenceMs = 5_000;

interface Listener {
  /** The server has set the subscription up, so no later event is missed. */
  listening(): void;
  result(result: ExecutionResult): void;
  ended(errors?: readonly { message: string }[]): void;
}

/** Starts a subscription on a socket of its own. The returned function stops it without telling the listener. */
export function subscribe(payload: SubscribePayload, token: string, listener: Listener) {
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout>;
  let stopped = false;
  const ping = () => socket?.readyState === WebSocket.OPEN && socket.send('{"type":"ping"}');
  const giveUp = () => end([{ message: "The server does not answer. Run the subscription again." }]);

  function watchForSilence() {
    clearTimeout(timer);
    if (stopped) return;
    timer = setTimeout(() => {
      ping();
      timer = setTimeout(giveUp, silenceMs);
    }, silenceMs);
  }

  const client = createClient({
    url: socketUrl,
    connectionParams: { Authorization: `Bearer ${token}` },
    retryAttempts: 0,
    jsonMessageReviver: reviveForDisplay,
    on: {
      connected(connected) {
        socket = connected as WebSocket;
        // The server handles messages in order, so a ping that follows the subscription confirms it.
        setTimeout(ping);
      },
      message: watchForSilence,
      pong: (received) => received && !stopped && listener.listening(),
    },
  });
  const unsubscribe = client.subscribe(payload, {
    next: (result) => stopped || listener.result(result as ExecutionResult),
    error(error) {
      if ((error as CloseEvent).code === CloseCode.Forbidden) handleRejectedToken(token);
      end(Array.isArray(error) ? (error as { message: string }[]) : [{ message: describeClose(error) }]);
    },
    complete: () => end(),
  });
  watchForSilence();

  function stop() {
    stopped = true;
    clearTimeout(timer);
    unsubscribe();
  }

  function end(errors?: readonly { message: string }[]) {
    if (stopped) return;
    stop();
    listener.ended(errors);
  }
  return stop;
}

function describeClose(error: unknown) {
  const reason = error instanceof CloseEvent && error.reason ? ` (${error.reason})` : "";
  return `The connection closed${reason}. Run the subscription again.`;
}
