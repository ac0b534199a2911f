/**
 * Hands out signals that abort when the client is closed. `AbortSignal.any` would do the same, but in Node 20 it keeps
 * a reference for each signal that it ever made from a long-lived one.
 */
export class Lifetime {
  #running = new Set<AbortController>();
  #closed = false;

  /** Returns a controller that also aborts with `signal`. Call its `abort` when the work has ended. */
  begin(signal?: AbortSignal): AbortController {
    const controller = new AbortController();
    const abort = () => controller.abort(signal?.reason);
    this.#running.add(controller);
    signal?.addEventListener("abort", abort);
    controller.signal.addEventListener("abort", () => {
      this.#running.delete(controller);
      signal?.removeEventListener("abort", abort);
    });
    if (signal?.aborted) abort();
    if (this.#closed) this.close();
    return controller;
  }

  close() {
    this.#closed = true;
    for (const controller of this.#running) controller.abort(new DOMException("The client is closed.", "AbortError"));
  }
}
