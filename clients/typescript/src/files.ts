import { v7 as uuid } from "uuid";
import { UploadFileDocument } from "./generated/graphql.js";
import type { Transport } from "./transport.js";
import type { StoredFile } from "./types.js";

/** The calls on uploaded files, which are `client.files`. */
export class Files {
  #transport: Transport;

  /** @internal */
  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** Stores a file. Give the result's `id` as the `fileId` of an attachment. */
  async upload(file: File, { signal }: { signal?: AbortSignal } = {}): Promise<StoredFile> {
    return (await this.#transport.write(UploadFileDocument, { id: uuid(), file }, { signal })).uploadFile;
  }

  /** The whole address of a file, which needs no token and works for at least an hour after the file was read. */
  url(file: Pick<StoredFile, "url">): string {
    return `${this.#transport.url}/${file.url.replace(/^\//, "")}`;
  }
}
