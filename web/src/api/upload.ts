import type { TypedDocumentNode } from "@apollo/client";
import { print } from "graphql";
import { account, handleRejectedToken } from "./account";
import { httpResponseToAppError, noResponse, toAppError } from "./errors";
import { graphqlUrl } from "./urls";

interface Options {
  signal?: AbortSignal;
  /** Reports the part of the file that has been sent, from 0 to 1. */
  onUpload?: (fraction: number) => void;
  /** Reports the part of its work that the server has done since, for a mutation that tells. */
  onWork?: (fraction: number) => void;
}

/**
 * Runs a mutation with a file, as a GraphQL multipart request. The response is an event stream whose comments report
 * the server's progress. This uses XMLHttpRequest because `fetch` does not report upload progress.
 */
export function sendFile<Data, Variables extends { file: File }>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  { signal, onUpload, onWork }: Options,
): Promise<Data> {
  const body = new FormData();
  body.set("operations", JSON.stringify({ query: print(document), variables: { ...variables, file: null } }));
  body.set("map", JSON.stringify({ 0: ["variables.file"] }));
  body.set("0", variables.file);
  const { token } = account.get();

  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open("POST", graphqlUrl);
    request.setRequestHeader("Authorization", `Bearer ${token}`);
    request.setRequestHeader("Accept", "text/event-stream");
    request.upload.onprogress = ({ loaded, total }) => onUpload?.(loaded / total);
    request.onprogress = () => {
      const [, done, total] = /: progress (\d+)\/(\d+)\s+$/.exec(request.responseText.slice(-80)) ?? [];
      if (total) onWork?.(Number(done) / Math.max(Number(total), 1));
    };
    request.onerror = () => reject(noResponse("The server is out of reach."));
    request.onabort = () => reject(signal?.reason);
    request.onload = () => {
      if (request.status === 401) handleRejectedToken(token);
      try {
        resolve(parseResult(request) as Data);
      } catch (error) {
        reject(error);
      }
    };
    signal?.addEventListener("abort", () => request.abort());
    request.send(body);
  });
}

function parseResult({ status, responseText }: XMLHttpRequest) {
  if (status !== 200) throw httpResponseToAppError(status, responseText);
  const result = /(?:^|\n)data: ?(\{[^\n]*)\n/.exec(responseText)?.[1];
  if (!result) throw noResponse("The request was interrupted.");
  const { data, errors } = JSON.parse(result) as { data?: unknown; errors?: unknown[] };
  if (!data) throw toAppError(errors);
  return data;
}
