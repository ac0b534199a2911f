/**
 * An async iterator that keeps only the newest value. It yields at most ten values a second, because GraphiQL redraws
 * its editor for each one.
 */
export class LatestValueIterator<T> implements AsyncIterableIterator<T> {
  #value: T | undefined;
  #ended = false;
  #wake = () => {};
  #throttle = Promise.resolve();
  #onReturn: () => void;

  constructor(onReturn: () => void) {
    this.#onReturn = onReturn;
  }

  push(value: T) {
    if (this.#ended) return;
    this.#value = value;
    this.#wake();
  }

  end() {
    this.#ended = true;
    this.#wake();
  }

  async next(): Promise<IteratorResult<T>> {
    await this.#throttle;
    if (this.#value === undefined && !this.#ended) await new Promise<void>((resolve) => (this.#wake = resolve));
    const value = this.#value;
    this.#value = undefined;
    this.#throttle = new Promise((resolve) => setTimeout(resolve, 100));
    return value === undefined ? { done: true, value } : { done: false, value };
  }

  return(): Promise<IteratorResult<T>> {
    this.end();
    this.#onReturn();
    return Promise.resolve({ done: true, value: undefined });
  }

  [Symbol.asyncIterator]() {
    return this;
  }
}
