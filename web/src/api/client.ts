import { ApolloClient, ApolloLink, type OperationVariables, type TypedDocumentNode } from "@apollo/client";
import { print } from "@apollo/client/utilities";
import { from } from "rxjs";
import { account, tokenRefused } from "./account";
import { graphqlUrl } from "./address";
import { cache } from "./cache";
import { problemOfResponse, Unreachable } from "./errors";
import { parseJson } from "./json";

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

/** Stands in for Apollo's HttpLink, which would round long numbers, and not tell a broken connection from other errors. */
async function post({ query: document, operationName, variables }: ApolloLink.Operation) {
  const response = await fetchSignedIn(graphqlUrl, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ query: print(document), operationName, variables }),
    signal: AbortSignal.timeout(longestWait),
  });
  const body = await response.text().catch(unreachable);
  if (!response.ok) throw Object.assign(new Error(), problemOfResponse(response.status, body));
  try {
    return parseJson(body) as ApolloLink.Result;
  } catch (error) {
    // Something else answered in the server's place, such as a hotel's sign-in page.
    return unreachable(error);
  }
}

/** Queries and mutations go over HTTP. Changes come from `feed`, the tab's one subscription. */
export const client = new ApolloClient({
  cache,
  link: new ApolloLink((operation) => from(post(operation))),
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
