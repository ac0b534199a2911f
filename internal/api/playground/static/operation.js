import { formatMember } from "./json.js";

/**
 * @typedef {object} Listener
 * @property {() => void} [started] Called once the server has accepted the operation. A subscription misses no event after that.
 * @property {(text: string, failed: boolean) => void} [result]
 * @property {(errorMessage: string, tokenRejected: boolean) => void} ended The message is empty after a normal end.
 */

const closeForbidden = 4403;
// A silent connection is pinged after this long, and given up after this long again.
const silenceMs = 5_000;

/**
 * Runs a query, mutation or subscription on its own WebSocket, using the graphql-transport-ws protocol.
 * @param {string} token
 * @param {{ query: string, operationName?: string, variables: string }} request The variables are JSON text.
 * @param {Listener} listener
 * @returns {() => void} A function that stops the operation without notifying the listener.
 */
export function runOperation(token, { variables, ...request }, listener) {
  const socket = new WebSocket(new URL("graphql", location.href).href.replace(/^http/, "ws"), "graphql-transport-ws");
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const stop = () => {
    clearTimeout(timer);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close(1000);
  };
  const watchForSilence = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (socket.readyState === WebSocket.OPEN) socket.send('{"type":"ping"}');
      timer = setTimeout(() => {
        stop();
        listener.ended("The server does not answer.", false);
      }, silenceMs);
    }, silenceMs);
  };
  watchForSilence();
  socket.onopen = () => socket.send(JSON.stringify({ type: "connection_init", payload: { Authorization: `Bearer ${token}` } }));
  socket.onclose = ({ code, reason }) => {
    stop();
    listener.ended(asSentence(reason || "the server is out of reach"), code === closeForbidden);
  };
  socket.onmessage = ({ data }) => {
    watchForSilence();
    const { type, payload } = JSON.parse(data);
    if (type === "connection_ack") {
      socket.send(`{"type":"subscribe","id":"1","payload":{"variables":${variables},${JSON.stringify(request).slice(1)}}`);
      // The server handles messages in order, so the pong confirms the operation.
      socket.send('{"type":"ping"}');
    }
    if (type === "pong") listener.started?.();
    if (type === "next" || type === "error") listener.result?.(formatMember(data, "payload"), type === "error" || "errors" in payload);
    if (type === "complete" || type === "error") {
      stop();
      listener.ended("", false);
    }
  };
  return stop;
}

/** @param {string} text */
const asSentence = (text) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/**
 * Finds the operation that the caret is in, or else the first.
 * @param {string} query
 * @param {number} caret
 */
export function operationAt(query, caret) {
  const code = query.replace(/"""[^]*?"""|"(?:[^"\\\n]|\\.)*"|#.*/g, (text) => " ".repeat(text.length));
  /** @type {{ type: string, name?: string, start: number }[]} */
  const operations = [];
  let depth = 0;
  for (const { 0: token, 1: type, 2: name, index } of code.matchAll(/[{}()]|\b(query|mutation|subscription)\b\s*(\w+)?/g)) {
    if (!type) depth += "{(".includes(token) ? 1 : -1;
    else if (depth === 0) operations.push({ type, name, start: index });
  }
  return operations.findLast(({ start }) => start <= caret) ?? operations[0];
}
