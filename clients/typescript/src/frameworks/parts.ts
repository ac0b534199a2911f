// The adapters work on parts in the form in which they are written, with every file as a URL.
import type { Thoughtline } from "../client.js";
import { ThoughtlineError } from "../errors.js";
import { noResponse } from "../http.js";
import type { Part, PartInput, StoredFile } from "../types.js";

/** A longer data URL is uploaded, so that a few photos do not exceed the limit on a message's size. */
const longestInlineUrl = 256 * 1024;
const downloadTimeoutMs = 120_000;

export const contentOf = (part: PartInput) =>
  part.text ?? part.reasoning ?? part.toolCall ?? part.attachment ?? part.data;

export const withMetadata = (part: PartInput, metadata: unknown) =>
  ({ [Object.keys(part)[0]!]: { ...contentOf(part), metadata } }) as unknown as PartInput;

export const hasResult = (call: NonNullable<PartInput["toolCall"]>) => call.output !== undefined || call.error != null;

/** Makes a name that the server accepts. The adapters keep the exact one in metadata if it differs. */
export const toName = (name: unknown) =>
  typeof name === "string" && name.trim() ? [...name.slice(0, 480)].slice(0, 240).join("") : "unnamed";

/** Some models number their calls from 0 in every step, but a version's calls need different ids. */
export function unusedCallId(wanted: unknown, parts: readonly PartInput[]) {
  const taken = new Set(parts.map((part) => part.toolCall?.callId));
  let id = toName(wanted);
  for (let repeat = 2; taken.has(id); repeat++) id = `${toName(wanted)}#${repeat}`;
  return id;
}

/** Moves parts to and from the server. It remembers the files that it has moved, so make one for each piece of work. */
export class PartTransfer {
  #client: Thoughtline;
  #contents = new Map<string, string>();
  #fileIds = new Map<string, string>();

  constructor(client: Thoughtline) {
    this.#client = client;
  }

  async read(parts: readonly Part[]): Promise<PartInput[]> {
    const inputs: PartInput[] = [];
    for (const part of parts) inputs.push(await this.#read(part));
    return inputs;
  }

  /** Uploads the large files, and returns the parts to send. */
  async prepare(parts: readonly PartInput[]): Promise<PartInput[]> {
    const prepared: PartInput[] = [];
    for (const part of parts) {
      const fileId = part.attachment && (await this.#upload(part.attachment));
      prepared.push(fileId ? { attachment: { ...part.attachment, url: undefined, fileId } } : part);
    }
    return prepared;
  }

  async #read(part: Part): Promise<PartInput> {
    const { metadata } = part;
    switch (part.__typename) {
      case "TextPart":
        return { text: { text: part.text, metadata } };
      case "ReasoningPart":
        return { reasoning: { text: part.text, metadata } };
      case "ToolCall": {
        const result = { PENDING: {}, SUCCEEDED: { output: part.output }, FAILED: { error: part.error } }[part.status];
        return {
          toolCall: { callId: part.callId, name: part.name, step: part.step, input: part.input, ...result, metadata },
        };
      }
      case "Attachment": {
        const { filename, mediaType, file } = part;
        const url = file ? await this.#download(file, mediaType ?? file.mediaType) : part.url;
        return { attachment: { filename, mediaType, url, text: part.attachedText, metadata } };
      }
      case "DataPart":
        return { data: { type: part.type, data: part.data, metadata } };
    }
  }

  async #upload({ url, mediaType, filename }: NonNullable<PartInput["attachment"]>) {
    const prefix = dataUrlPrefix(mediaType);
    if (!url || url.length <= longestInlineUrl || !url.startsWith(prefix)) return undefined;
    if (!this.#fileIds.has(url)) {
      const bytes = Buffer.from(url.slice(prefix.length), "base64");
      // Base64 with line breaks or without padding would not come back the same.
      if (prefix + bytes.toString("base64") !== url) return undefined;
      const file = await this.#client.files.upload(new File([bytes], filename || "file", { type: mediaType! }));
      this.#fileIds.set(url, file.id);
    }
    return this.#fileIds.get(url);
  }

  /** A file's own address expires, and a model's provider may not be able to reach it. */
  async #download(file: StoredFile, mediaType: string) {
    let base64 = this.#contents.get(file.id);
    if (base64 === undefined) {
      const address = this.#client.files.url(file);
      const unreachable = (cause: unknown) => Promise.reject(noResponse(new URL(address).origin, cause));
      const response = await fetch(address, { signal: AbortSignal.timeout(downloadTimeoutMs) }).catch(unreachable);
      const bytes = await response.arrayBuffer().catch(unreachable);
      if (!response.ok) {
        const code = response.status === 404 ? "NOT_FOUND" : "UNAVAILABLE";
        throw new ThoughtlineError(code, `The download of the file ${file.id} got the HTTP status ${response.status}.`);
      }
      this.#contents.set(file.id, (base64 = Buffer.from(bytes).toString("base64")));
    }
    const url = dataUrlPrefix(mediaType) + base64;
    this.#fileIds.set(url, file.id);
    return url;
  }
}

const dataUrlPrefix = (mediaType: unknown) => `data:${String(mediaType)};base64,`;
