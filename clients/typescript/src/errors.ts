import type { ErrorCode } from "./types.js";

/** An entry of a GraphQL response's `errors`. */
export interface ResponseError {
  message: string;
  path?: readonly (string | number)[];
  extensions?: Record<string, unknown>;
}

export interface ErrorDetails {
  extensions?: Record<string, unknown>;
  response?: { data?: unknown; errors: readonly ResponseError[] };
  cause?: unknown;
}

/** Every failure of a request or a subscription. Match on `code`, because the wording of a message may change. */
export class ThoughtlineError extends Error {
  override readonly name = "ThoughtlineError";
  /** The server's code, or NO_RESPONSE if no answer came from the server. */
  readonly code: ErrorCode | "NO_RESPONSE";
  /** What the server added to the error, such as `field`, `limit`, `leafId` or `retryAfterSeconds`. */
  readonly extensions: Record<string, unknown>;
  /** The whole GraphQL response, with any other errors and any partial data. */
  readonly response: ErrorDetails["response"];

  constructor(
    code: ThoughtlineError["code"],
    message: string,
    { extensions = {}, response, ...options }: ErrorDetails = {},
  ) {
    super(message, options);
    this.code = code;
    this.extensions = extensions;
    this.response = response;
  }

  /** The HTTP status that is equivalent to the code, if the server answered. */
  get status(): number | undefined {
    return this.extensions.status as number | undefined;
  }

  /** Whether the same request may succeed later. A write that failed in this way may still have been stored. */
  get transient(): boolean {
    return this.code === "NO_RESPONSE" || this.code === "UNAVAILABLE" || this.code === "RATE_LIMITED";
  }
}

export const hasCode = (error: unknown, ...codes: ThoughtlineError["code"][]): error is ThoughtlineError =>
  error instanceof ThoughtlineError && codes.includes(error.code);

export const isTransient = (error: unknown): error is ThoughtlineError =>
  error instanceof ThoughtlineError && error.transient;

export function responseError(response: NonNullable<ErrorDetails["response"]>, defaults: Record<string, unknown> = {}) {
  const { message = "The server gave no reason.", extensions } = response.errors[0] ?? {};
  const code = (extensions?.code ?? "INTERNAL") as ErrorCode;
  return new ThoughtlineError(code, message, { extensions: { ...defaults, ...extensions }, response });
}
