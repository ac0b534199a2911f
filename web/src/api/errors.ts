import { CombinedGraphQLErrors } from "@apollo/client";
import { ThoughtlineError } from "thoughtline";
import type { ErrorCode } from "./generated/graphql";

/**
 * The one shape to which the app converts every error. OFFLINE is the app's own code for a request that got no
 * response. Queued messages keep this shape in local storage, so its field names must not change.
 */
export interface AppError {
  code: ErrorCode | "OFFLINE";
  message: string;
  extensions: Record<string, unknown>;
}

interface GraphQLErrorBody {
  message: string;
  extensions?: Record<string, unknown>;
}

/** The error for a request that the app sends without the client, and that got no response. */
export const noResponse = (message: string, cause?: unknown) => new ThoughtlineError("NO_RESPONSE", message, { cause });

/** Whether the work was called off, as it is when its screen closes or its user signs out. That is not worth showing. */
export const wasAborted = (error: unknown) => error instanceof DOMException && error.name === "AbortError";

const errorCodeByStatus: Record<number, ErrorCode> = {
  401: "UNAUTHENTICATED",
  413: "LIMIT_EXCEEDED",
  429: "RATE_LIMITED",
};

/** Converts an Apollo error, a GraphQL error, a list of GraphQL errors or any other thrown value to an AppError. */
export function toAppError(error: unknown): AppError {
  if (CombinedGraphQLErrors.is(error)) return toAppError(error.errors);
  if (Array.isArray(error)) return toAppError(error[0]);
  if (error instanceof ThoughtlineError && error.code === "NO_RESPONSE")
    return { code: "OFFLINE", message: error.message, extensions: {} };
  const { message = String(error), extensions, code } = (error ?? {}) as Partial<AppError>;
  if (!extensions) return { code: "INTERNAL", message, extensions: {} };
  return { code: code ?? (extensions.code as ErrorCode | undefined) ?? "INTERNAL", message, extensions };
}

export function httpResponseToAppError(status: number, body: string): AppError {
  try {
    const [first] = (JSON.parse(body) as { errors: GraphQLErrorBody[] }).errors;
    if (first?.extensions?.code) return toAppError(first);
  } catch {
    // The body is not a GraphQL response, so it is probably a proxy's error page.
  }
  const code = errorCodeByStatus[status] ?? (status >= 500 ? "OFFLINE" : "INTERNAL");
  return { code, message: `The server answered with HTTP ${status}.`, extensions: {} };
}

export const errorCode = (error: unknown) => toAppError(error).code;

/** Whether the same request may succeed later. A write that failed with such an error may still have been stored. */
export const isTransient = (error: unknown) => ["OFFLINE", "UNAVAILABLE", "RATE_LIMITED"].includes(errorCode(error));
