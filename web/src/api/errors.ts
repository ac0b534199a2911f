import { CombinedGraphQLErrors } from "@apollo/client";
import type { ErrorCode } from "./generated/graphql";

/** A failure as the app deals with it. OFFLINE is the app's own code, for a request that got no answer. */
export interface Problem {
  code: ErrorCode | "OFFLINE";
  message: string;
  extensions: Record<string, unknown>;
}

interface ApiError {
  message: string;
  extensions?: Record<string, unknown>;
}

/** Thrown in place of whatever the browser throws when a request gets no answer. */
export class Unreachable extends Error {}

const codeOfStatus: Record<number, ErrorCode> = { 401: "UNAUTHENTICATED", 413: "LIMIT_EXCEEDED", 429: "RATE_LIMITED" };

/** Reads what Apollo throws, a GraphQL error, a list of those, or a Problem. */
export function problemOf(error: unknown): Problem {
  if (CombinedGraphQLErrors.is(error)) return problemOf(error.errors);
  if (Array.isArray(error)) return problemOf(error[0]);
  if (error instanceof Unreachable) return { code: "OFFLINE", message: error.message, extensions: {} };
  const { message = String(error), extensions, code } = (error ?? {}) as Partial<Problem>;
  if (!extensions) return { code: "INTERNAL", message, extensions: {} };
  return { code: code ?? (extensions.code as ErrorCode | undefined) ?? "INTERNAL", message, extensions };
}

export function problemOfResponse(status: number, body: string): Problem {
  try {
    const [first] = (JSON.parse(body) as { errors: ApiError[] }).errors;
    if (first?.extensions?.code) return problemOf(first);
  } catch {
    // A proxy's page, not the server's answer.
  }
  const code = codeOfStatus[status] ?? (status >= 500 ? "OFFLINE" : "INTERNAL");
  return { code, message: `The server answered with HTTP ${status}.`, extensions: {} };
}

export const errorCode = (error: unknown) => problemOf(error).code;

/** Whether the same request may succeed later. A write that failed so may have happened all the same. */
export const isTransient = (error: unknown) => ["OFFLINE", "UNAVAILABLE", "RATE_LIMITED"].includes(errorCode(error));
