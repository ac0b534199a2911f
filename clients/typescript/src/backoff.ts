import type { ThoughtlineError } from "./errors.js";

const firstDelayMs = 100;
const longestDelayMs = 4_000;

/** The pause that the server asked for, if any. */
export const requiredDelayMs = ({ extensions }: ThoughtlineError) => Number(extensions.retryAfterSeconds) * 1000 || 0;

/** The pauses between a client's retries. */
export class Backoff {
  #waiting = new Set<() => void>();

  /**
   * Pauses for as long as the server asked, and then for a random time that doubles with each failure. It throws the
   * signal's reason if that aborts first.
   */
  wait(failures: number, error: ThoughtlineError, signal: AbortSignal): Promise<void> {
    const required = requiredDelayMs(error);
    const jittered = Math.min(firstDelayMs * 2 ** failures, longestDelayMs) * (0.5 + Math.random() / 2);
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const end = () => {
        clearTimeout(timer);
        this.#waiting.delete(end);
        signal.removeEventListener("abort", end);
        if (this.#waiting.size === 0) globalThis.removeEventListener?.("online", this.skip);
        if (signal.aborted) reject(signal.reason);
        else resolve();
      };
      const timer = setTimeout(end, required + jittered);
      signal.addEventListener("abort", end);
      if (required === 0) this.#waiting.add(end);
      if (this.#waiting.size > 0) globalThis.addEventListener?.("online", this.skip);
    });
  }

  /** Ends every pause that the server did not ask for, because the server is probably back. */
  skip = () => [...this.#waiting].forEach((end) => end());
}
