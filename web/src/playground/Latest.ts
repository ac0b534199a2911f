/** An async iterator that holds only the newest value, and gives at most ten a second: the editor redraws for each. */
export class Latest<T> implements AsyncIterableIterator<T> {
  #value: T | undefined;
  #ended = false;
  #wake = () => {};
  #rested = Promise.resolve();
  #onReturn: () => void;

  constructor(onReturn: () => void) {
    this.#onReturn = onReturn;
  }

  put(value: T) {
    if (this.#ended) return;
    this.#value = value;
    this.#wake();
  }

  end() {
    this.#ended = true;
    this.#wake();
  }

  async next(): Promise<IteratorResult<T>> {
    await this.#rested;
    if (this.#value === undefined && !this.#ended) await new Promise<void>((resolve) => (this.#wake = resolve));
    const value = this.#value;
    this.#value = undefined;
    this.#rested = new Promise((resolve) => setTimeout(resolve, 100));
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
