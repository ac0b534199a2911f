import { print } from "graphql";
import { account, handleRejectedToken } from "../../api/account";
import { graphqlUrl } from "../../api/urls";
import { toAppError, httpResponseToAppError, noResponse } from "../../api/errors";
import { ImportDocument, type ImportMutation } from "../../api/generated/graphql";

export type ImportResult = ImportMutation["importConversations"];

export interface Progress {
  step: "Uploading" | "Importing";
  /** The completed fraction, from 0 to 1. */
  fraction: number;
}

interface Options {
  source?: string;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/**
 * Uploads a file as a GraphQL multipart request. The response is an event stream whose comments report the server's
 * progress. This uses XMLHttpRequest because `fetch` does not report upload progress.
 */
export function importFile(file: File, { source, signal, onProgress }: Options): Promise<ImportResult> {
  const body = new FormData();
  body.set("operations", JSON.stringify({ query: print(ImportDocument), variables: { file: null, source } }));
  body.set("map", JSON.stringify({ 0: ["variables.file"] }));
  body.set("0", file);
  const { token } = account.get();

  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", graphqlUrl);
    request.setRequestHeader("Authorization", `Bearer ${token}`);
    request.setRequestHeader("Accept", "text/event-stream");
    request.upload.onprogress = ({ loaded, total }) => onProgress?.({ step: "Uploading", fraction: loaded / total });
    request.onprogress = () => {
      const [, done, total] = /: progress (\d+)\/(\d+)\s+$/.exec(request.responseText.slice(-80)) ?? [];
      if (total) onProgress?.({ step: "Importing", fraction: Number(done) / Math.max(Number(total), 1) });
    };
    request.onerror = () => reject(noResponse("The server is out of reach."));
    request.onabort = () => reject(signal?.reason);
    request.onload = () => {
      if (request.status === 401) handleRejectedToken(token);
      try {
        resolve(parseImportResult(request));
      } catch (error) {
        reject(error);
      }
    };
    signal?.addEventListener("abort", () => request.abort());
    request.send(body);
  });
}

function parseImportResult({ status, responseText }: XMLHttpRequest): ImportResult {
  if (status !== 200) throw httpResponseToAppError(status, responseText);
  const result = /\ndata: ?(\{[^\n]*)\n/.exec(responseText)?.[1];
  if (!result) throw noResponse("The import was interrupted.");
  const { data, errors } = JSON.parse(result) as { data?: ImportMutation | null; errors?: unknown[] };
  if (!data) throw toAppError(errors);
  return data.importConversations;
}
