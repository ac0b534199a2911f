import type { GraphiQLProps } from "graphiql";
import { getOperationAST, OperationTypeNode, parse, type ExecutionResult } from "graphql";
import { account, handleRejectedToken } from "../api/account";
import { parseJson } from "../api/json";
import { graphqlUrl } from "../api/urls";
import { parseVariables, reviveForDisplay } from "./json";
import type { SubscriptionManager } from "./subscriptions";

type Transport = NonNullable<GraphiQLProps["transport"]>;
export type Request = Parameters<Transport["send"]>[0];
export type Response = Awaited<Extract<ReturnType<Transport["send"]>, Promise<unknown>>>;

/**
 * Creates GraphiQL's transport. Subscriptions use a WebSocket and other operations use HTTP. A request is sent with the
 * signed-in user's token unless it has its own Authorization header.
 */
export function createTransport(subscriptions: SubscriptionManager, readVariables: () => string): Transport {
  return {
    url: graphqlUrl,
    method: "POST",
    supportedMethods: ["POST"],
    send(parsed) {
      const resumed = subscriptions.takeResumedStream();
      if (resumed) return resumed;
      const request = { ...parsed, variables: parsed.variables && parseVariables(readVariables()) };
      const headers = new Headers(request.headers);
      if (!headers.has("Authorization")) headers.set("Authorization", `Bearer ${account.get().token}`);
      const token = headers.get("Authorization")!.replace(/^Bearer /i, "");
      return isSubscription(request) ? subscriptions.open(request, token) : post(request, headers, token);
    },
  };
}

function isSubscription({ query, operationName }: Request) {
  try {
    return getOperationAST(parse(query), operationName)?.operation === OperationTypeNode.SUBSCRIPTION;
  } catch {
    // The query is sent over HTTP, and the server reports the syntax error.
    return false;
  }
}

async function post(
  { query, operationName, variables, signal }: Request,
  headers: Headers,
  token: string,
): Promise<Response> {
  headers.set("Content-Type", "application/json");
  if (!headers.has("Accept")) headers.set("Accept", "application/json");
  const start = performance.now();
  const response = await fetch(graphqlUrl, {
    method: "POST",
    headers,
    signal,
    body: JSON.stringify({ query, operationName, variables }),
  }).catch((error: unknown) => Promise.reject(signal?.aborted ? error : { message: "The server is out of reach." }));
  if (response.status === 401) handleRejectedToken(token);
  const text = await response.text();
  const body = readBody(text, response.status);
  return {
    ok: response.ok && !body.errors,
    method: "POST",
    status: response.status,
    statusText: response.statusText,
    headers: Object.fromEntries(response.headers),
    body,
    timing: { totalMs: performance.now() - start },
    size: { response: new Blob([text]).size },
  };
}

function readBody(text: string, status: number): ExecutionResult {
  try {
    return parseJson(text, reviveForDisplay) as ExecutionResult;
  } catch {
    return {
      errors: [{ message: `The response (HTTP ${status}) is not JSON: ${text.slice(0, 200)}` }],
    } as unknown as ExecutionResult;
  }
}
