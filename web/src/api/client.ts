import { ApolloClient, HttpLink, type OperationVariables, type TypedDocumentNode } from "@apollo/client";
import { account, tokenRefused } from "./account";
import { graphqlUrl } from "./address";
import { cache } from "./cache";
import { Unreachable } from "./errors";

/** `fetch` with the user's token. A 401 signs out, and no answer at all is thrown as Unreachable. */
export async function fetchSignedIn(url: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
  const { token } = account.get();
  const headers = new Headers(init.headers);
  headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(url, { ...init, headers }).catch(unreachable);
  if (response.status === 401) tokenRefused(token);
  return response;
}

function unreachable(cause: unknown): never {
  if (cause instanceof DOMException && cause.name === "AbortError") throw cause;
  throw new Unreachable("The server is out of reach.", { cause });
}

// The server gives up on an operation after a minute, so a longer silence is a dead connection.
const longestWait = 70_000;

/** Reads the body here, so that a connection that breaks half way counts as no answer too. */
async function fetchWhole(url: RequestInfo | URL, init: RequestInit = {}) {
  const signal = AbortSignal.any([AbortSignal.timeout(longestWait), ...(init.signal ? [init.signal] : [])]);
  const response = await fetchSignedIn(url, { ...init, signal });
  return new Response(await response.arrayBuffer().catch(unreachable), response);
}

/** Queries and mutations go over HTTP. Changes come from `feed`, the tab's one subscription. */
export const client = new ApolloClient({
  cache,
  link: new HttpLink({ uri: graphqlUrl, fetch: fetchWhole, headers: { accept: "application/json" } }),
  devtools: { enabled: import.meta.env.DEV },
});

/** Runs a query past the cache, for data that its caller keeps. */
export async function query<TData, TVariables extends OperationVariables>(
  document: TypedDocumentNode<TData, TVariables>,
  variables: NoInfer<TVariables>,
): Promise<TData> {
  // Sharing a request that is already under way could give an answer from before the caller's reason to ask.
  const context = { queryDeduplication: false };
  const { data } = await client.query<TData>({ query: document, variables, fetchPolicy: "no-cache", context });
  return data as TData;
}

/** Runs a mutation past the cache. */
export async function mutate<TData, TVariables extends OperationVariables>(
  document: TypedDocumentNode<TData, TVariables>,
  variables: NoInfer<TVariables>,
): Promise<TData> {
  const { data } = await client.mutate<TData>({ mutation: document, variables, fetchPolicy: "no-cache" });
  return data as TData;
}
