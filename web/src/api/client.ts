import { ApolloClient, ApolloLink, type OperationVariables, type TypedDocumentNode } from "@apollo/client";
import { print } from "@apollo/client/utilities";
import { from } from "rxjs";
import { account, handleRejectedToken } from "./account";
import { graphqlUrl } from "./urls";
import { cache } from "./cache";
import { httpResponseToAppError, NetworkError } from "./errors";
import { parseJson } from "./json";

/** Calls `fetch` with the user's token. A 401 signs the user out, and no response at all throws a NetworkError. */
export async function fetchWithAuth(url: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
  const { token } = account.get();
  const headers = new Headers(init.headers);
  headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(url, { ...init, headers }).catch(throwNetworkError);
  if (response.status === 401) handleRejectedToken(token);
  return response;
}

function throwNetworkError(cause: unknown): never {
  if (cause instanceof DOMException && cause.name === "AbortError") throw cause;
  throw new NetworkError("The server is out of reach.", { cause });
}

// The server cancels an operation after a minute, so a longer wait means that the connection is dead.
const requestTimeoutMs = 70_000;

/**
 * Sends an operation over HTTP. It replaces Apollo's HttpLink, which rounds large numbers and does not distinguish a
 * broken connection from other errors.
 */
async function postOperation({ query: document, operationName, variables }: ApolloLink.Operation) {
  const response = await fetchWithAuth(graphqlUrl, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ query: print(document), operationName, variables }),
    signal: AbortSignal.timeout(requestTimeoutMs),
  });
  const body = await response.text().catch(throwNetworkError);
  if (!response.ok) throw Object.assign(new Error(), httpResponseToAppError(response.status, body));
  try {
    return parseJson(body) as ApolloLink.Result;
  } catch (error) {
    // The response came from something other than the server, such as a hotel's sign-in page.
    return throwNetworkError(error);
  }
}

/** The Apollo client sends queries and mutations over HTTP. Live changes come from the subscription in `feed.ts`. */
export const client = new ApolloClient({
  cache,
  link: new ApolloLink((operation) => from(postOperation(operation))),
  devtools: { enabled: import.meta.env.DEV },
});

/** Runs a query without using Apollo's cache. Use it for data that the caller stores itself. */
export async function query<TData, TVariables extends OperationVariables>(
  document: TypedDocumentNode<TData, TVariables>,
  variables: NoInfer<TVariables>,
): Promise<TData> {
  // Deduplication is off because a request that is already in flight could return data from before the change that
  // prompted this query.
  const context = { queryDeduplication: false };
  const { data } = await client.query<TData>({ query: document, variables, fetchPolicy: "no-cache", context });
  return data as TData;
}

/** Runs a mutation without writing its result to Apollo's cache. */
export async function mutate<TData, TVariables extends OperationVariables>(
  document: TypedDocumentNode<TData, TVariables>,
  variables: NoInfer<TVariables>,
): Promise<TData> {
  const { data } = await client.mutate<TData>({ mutation: document, variables, fetchPolicy: "no-cache" });
  return data as TData;
}
