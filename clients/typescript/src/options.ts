import type { Token } from "./credentials.js";
import type { ThoughtlineError } from "./errors.js";

export interface ThoughtlineOptions {
  /** The server's address, such as `http://127.0.0.1:8080`. */
  url: string;
  token: Token;
  /** How long a request is retried after its first failure. The default is 30 seconds. Subscriptions retry for ever. */
  retryForMs?: number;
  /** How long one attempt may take. The default is 70 seconds, since the server gives up after a minute. */
  timeoutMs?: number;
  /** How long a socket may take to connect or to answer a ping. The default is 10 seconds. */
  socketTimeoutMs?: number;
  /** Called before each pause between two attempts of any request or subscription. */
  onRetry?: (error: ThoughtlineError) => void;
  /** The reviver for `JSON.parse`. Use it to keep numbers that have more digits than JavaScript's. */
  jsonReviver?: (key: string, value: unknown) => unknown;
}

export interface RetryOptions {
  /** Overrides the client's `retryForMs`. */
  retryForMs?: number;
  onRetry?: (error: ThoughtlineError) => void;
  signal?: AbortSignal;
}

export interface RequestOptions extends RetryOptions {
  /**
   * Whether the request may be sent again when it is unknown whether it ran. That is the default for queries. Set it
   * for a mutation only if a repeat is harmless, as it is when the input has an `id`.
   */
  retry?: boolean;
}

export interface SubscribeOptions {
  /** Ends the subscription. The loop that reads it then ends without an error. */
  signal?: AbortSignal;
  /** Called with true when the server has accepted the subscription, and with false and the cause when it is interrupted. */
  onConnectionChange?: (connected: boolean, error?: ThoughtlineError) => void;
}
