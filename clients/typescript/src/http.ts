// One attempt at an operation over HTTP.
import { responseError, ThoughtlineError, type ResponseError } from "./errors.js";
import type { ThoughtlineOptions } from "./options.js";

export interface Operation {
  query: string;
  operationName?: string;
  variables: Record<string, unknown>;
}

export interface Result {
  data?: unknown;
  errors?: readonly ResponseError[];
}

// These are the meanings of a proxy's answers, which have no code.
const codeByStatus: Record<number, ThoughtlineError["code"]> = {
  401: "UNAUTHENTICATED",
  403: "FORBIDDEN",
  404: "NOT_FOUND",
  408: "NO_RESPONSE",
  413: "LIMIT_EXCEEDED",
  429: "RATE_LIMITED",
};

const refusedBeforeRunning = new WeakSet<ThoughtlineError>();

/** Whether no part of the operation ran, so that even a mutation without an id can be sent again. */
export const didNotRun = (error: ThoughtlineError) => refusedBeforeRunning.has(error);

export async function post(
  endpoint: string,
  headers: Record<string, string>,
  operation: Operation,
  signal: AbortSignal,
  { timeoutMs = 70_000, jsonReviver }: ThoughtlineOptions,
): Promise<unknown> {
  const body = encode(operation);
  const isUpload = typeof body !== "string";
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  // An upload may take any time. The server ends one that stalls.
  const timer = isUpload ? undefined : setTimeout(abort, timeoutMs);
  signal.throwIfAborted();
  signal.addEventListener("abort", abort);
  try {
    const response = await fetch(endpoint, {
      method: "POST",
      headers: isUpload ? headers : { ...headers, "Content-Type": "application/json" },
      body,
      signal: attempt.signal,
    });
    return decode(endpoint, response, parseResult(await response.text(), jsonReviver));
  } catch (cause) {
    signal.throwIfAborted();
    throw cause instanceof ThoughtlineError ? cause : noResponse(endpoint, cause);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}

export const noResponse = (endpoint: string, cause?: unknown) =>
  new ThoughtlineError("NO_RESPONSE", `No Thoughtline server answers at ${endpoint}.`, { cause });

/** A variable that is a Blob makes the operation a GraphQL multipart request. */
function encode(operation: Operation): string | FormData {
  const { variables } = operation;
  const [name, file] = Object.entries(variables).find(([, value]) => value instanceof Blob) ?? [];
  if (!name) return JSON.stringify(operation, refuseLossyValues);
  const form = new FormData();
  form.set(
    "operations",
    JSON.stringify({ ...operation, variables: { ...variables, [name]: null } }, refuseLossyValues),
  );
  form.set("map", JSON.stringify({ 0: [`variables.${name}`] }));
  form.set("0", file as Blob);
  return form;
}

/** `JSON.stringify` would turn these values into null or `{}` without a word. */
function refuseLossyValues(key: string, value: unknown) {
  const isLost =
    typeof value === "number"
      ? !Number.isFinite(value)
      : value instanceof Blob || value instanceof Map || value instanceof Set;
  if (isLost || typeof value === "bigint") {
    const message = `JSON cannot hold the value of "${key}", which is ${String(value)}.`;
    throw new ThoughtlineError("BAD_INPUT", message, { extensions: { field: key } });
  }
  return value;
}

function parseResult(text: string, reviver: ThoughtlineOptions["jsonReviver"]): Result | undefined {
  try {
    return JSON.parse(text, reviver) as Result;
  } catch {
    return undefined;
  }
}

function decode(endpoint: string, { ok, status, headers }: Response, result: Result | undefined) {
  if (ok && result?.data && !result.errors?.length) return result.data;
  const extensions = { status, retryAfterSeconds: parseRetryAfter(headers.get("Retry-After")) };
  const error = result?.errors?.[0]?.extensions?.code
    ? responseError({ data: result.data, errors: result.errors }, extensions)
    : new ThoughtlineError(
        // A page that is not GraphQL and has status 200 comes from something like a hotel's sign-in portal.
        codeByStatus[status] ?? (ok || status >= 500 ? "NO_RESPONSE" : "BAD_INPUT"),
        `The answer from ${endpoint} has the HTTP status ${status}, and is not from a Thoughtline server.`,
        { extensions },
      );
  if (status === 401 || status === 429) refusedBeforeRunning.add(error);
  throw error;
}

/** The header holds either seconds or a date. */
function parseRetryAfter(header: string | null) {
  if (header === null) return undefined;
  return Math.max(Number(header) || (Date.parse(header) - Date.now()) / 1000 || 0, 0);
}
