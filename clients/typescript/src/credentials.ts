import { ThoughtlineError } from "./errors.js";

/** A JWT or an API key, or a function that returns a fresh one. The function is called again when the server refuses its token. */
export type Token = string | (() => string | Promise<string>);

/** Remembers the current token. */
export class Credentials {
  #source: Token;
  #current: Promise<string> | undefined;

  constructor(source: Token) {
    if (typeof source !== "function") checkToken(source);
    this.#source = source;
  }

  get(): Promise<string> {
    return (this.#current ??= this.#fetch());
  }

  /** Replaces a token that the server refused, and says whether there is another one to try. */
  async replace(refused: string): Promise<boolean> {
    const current = this.get();
    // Requests that are refused together share one call of the function.
    if ((await current) === refused && this.#current === current) this.#current = undefined;
    return (await this.get()) !== refused;
  }

  #fetch() {
    const source = this.#source;
    const token = (async () => checkToken(typeof source === "function" ? await source() : source))();
    token.catch(() => (this.#current = undefined));
    return token;
  }
}

function checkToken(value: unknown): string {
  const token = typeof value === "string" ? value.trim().replace(/^Bearer\s+/i, "") : "";
  if (!token)
    throw new ThoughtlineError("UNAUTHENTICATED", "The token is missing. The command `thoughtline token` makes one.");
  if (!/^[\x21-\x7e]+$/.test(token))
    throw new ThoughtlineError("UNAUTHENTICATED", "The token has characters that no token can have.");
  return token;
}
