import { ApolloClient, ApolloLink, type OperationVariables, type TypedDocumentNode } from "@apollo/client";
import { Thoughtline, ThoughtlineError, type RequestOptions, type RetryOptions } from "thoughtline";
import { ThoughtlineLink } from "thoughtline/apollo";
import { account, handleRejectedToken } from "./account";
import { cache } from "./cache";
import { reviveResponse } from "./json";
import { serverUrl } from "./urls";

let current: { token: string; client: Thoughtline } | undefined;

/** The signed-in user's client. It is closed when the token changes, so no retry ever runs as the next user. */
export function thoughtline(): Thoughtline {
  const { token } = account.get();
  // Each request is tried once, because the screen shows a failure at once. `keepTrying` repeats it.
  current ??= {
    token,
    client: new Thoughtline({
      url: serverUrl(""),
      token: () => token,
      retryForMs: 0,
      jsonReviver: reviveResponse,
    }),
  };
  return current.client;
}

account.subscribe(() => {
  if (current?.token === account.get().token) return;
  current?.client.close();
  current = undefined;
});

/** Returns a function that signs the user out if an error says that the server has rejected their present token. */
export function signOutIfRejected() {
  const { token } = account.get();
  return (error: unknown) => {
    if (error instanceof ThoughtlineError && error.code === "UNAUTHENTICATED") handleRejectedToken(token);
  };
}

/** The Apollo client serves the `useQuery` hooks. Live changes come from the subscription in `feed.ts`. */
export const client = new ApolloClient({
  cache,
  link: new ApolloLink((operation) => new ThoughtlineLink(thoughtline()).request(operation)),
  devtools: { enabled: import.meta.env.DEV },
});

/** Runs a query without using Apollo's cache. Use it for data that the caller stores itself. */
export async function query<TData, TVariables extends OperationVariables>(
  document: TypedDocumentNode<TData, TVariables>,
  variables: NoInfer<TVariables>,
  options?: RequestOptions,
): Promise<TData> {
  const onError = signOutIfRejected();
  try {
    return await thoughtline().request(withTypenames(document), variables, options);
  } catch (error) {
    onError(error);
    throw error;
  }
}

/** Runs a mutation without writing its result to Apollo's cache. */
export const mutate = query;

export const withTypenames = <Document extends TypedDocumentNode<unknown, never>>(document: Document) =>
  cache.transformDocument(document) as Document;

/** Repeats a task until it ends without a transient error, or until the signal aborts. It must be harmless to repeat. */
export const keepTrying = <T>(task: () => Promise<T>, options?: RetryOptions) =>
  thoughtline().retry(task, { ...options, retryForMs: Infinity });

/** Cuts short the pauses before the next attempts. */
export const retryNow = () => thoughtline().retryNow();
