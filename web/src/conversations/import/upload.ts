import { print } from "graphql";
import { account, tokenRefused } from "../../api/account";
import { graphqlUrl } from "../../api/address";
import { problemOf, problemOfResponse, Unreachable } from "../../api/errors";
import { ImportDocument, type ImportMutation } from "../../api/generated/graphql";

export type Report = ImportMutation["importConversations"];

export interface Progress {
  step: "Uploading" | "Importing";
  /** From 0 to 1. */
  share: number;
}

interface Options {
  source?: string;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/**
 * Sends a file by the GraphQL multipart convention. The answer is an event stream, whose comments tell how far
 * the server has read. It takes XMLHttpRequest, as `fetch` does not tell how far an upload is.
 */
export function importFile(file: File, { source, signal, onProgress }: Options): Promise<Report> {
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
    request.upload.onprogress = ({ loaded, total }) => onProgress?.({ step: "Uploading", share: loaded / total });
    request.onprogress = () => {
      const [, done, total] = /: progress (\d+)\/(\d+)\s+$/.exec(request.responseText.slice(-80)) ?? [];
      if (total) onProgress?.({ step: "Importing", share: Number(done) / Math.max(Number(total), 1) });
    };
    request.onerror = () => reject(new Unreachable("The server is out of reach."));
    request.onabort = () => reject(signal?.reason);
    request.onload = () => {
      if (request.status === 401) tokenRefused(token);
      try {
        resolve(reportIn(request));
      } catch (error) {
        reject(error);
      }
    };
    signal?.addEventListener("abort", () => request.abort());
    request.send(body);
  });
}

function reportIn({ status, responseText }: XMLHttpRequest): Report {
  if (status !== 200) throw problemOfResponse(status, responseText);
  const result = /\ndata: ?(\{[^\n]*)\n/.exec(responseText)?.[1];
  if (!result) throw new Unreachable("The import broke off.");
  const { data, errors } = JSON.parse(result) as { data?: ImportMutation | null; errors?: unknown[] };
  if (!data) throw problemOf(errors);
  return data.importConversations;
}
