// Uploads the files of drafts. A file is held in memory until the server has it, and then becomes part of its draft.
import { v7 as uuid } from "uuid";
import { account, onSignOut } from "../api/account";
import { wasAborted, type AppError } from "../api/errors";
import { UploadFileDocument } from "../api/generated/graphql";
import { Store } from "../api/store";
import { sendFile } from "../api/upload";
import { formatBytes } from "../conversations/format";
import { readDraftDetails, writeDraftDetails } from "./drafts";

export interface DraftAddress {
  draftId: string;
  conversationId: string;
}

export interface Upload extends DraftAddress {
  /** The id that the stored file will have, so that a retry does not store it twice. */
  id: string;
  subject: string;
  file: File;
  /** The part that has been sent, from 0 to 1. */
  fraction: number;
  error?: unknown;
  controller: AbortController;
}

export const uploads = new Store<Upload[]>([]);

/** For each draft, the upload that runs last. A draft's files go one at a time, so that they keep their order. */
const lastUploads = new Map<string, Promise<void>>();

const refusal = (message: string): AppError => ({ code: "BAD_INPUT", message, extensions: {} });

const update = (id: string, change: Partial<Upload>) =>
  uploads.set(uploads.get().map((upload) => (upload.id === id ? { ...upload, ...change } : upload)));

export function attachFiles(address: DraftAddress, files: File[], maxBytes: number) {
  for (const file of files) {
    const { subject } = account.get();
    const upload = { ...address, id: uuid(), subject, file, fraction: 0, controller: new AbortController() };
    uploads.set([...uploads.get(), upload]);
    if (file.size <= maxBytes) startUpload(upload);
    else update(upload.id, { error: refusal(`This file is too large. The limit is ${formatBytes(maxBytes)}.`) });
  }
}

export function startUpload(upload: Upload) {
  const controller = new AbortController();
  update(upload.id, { fraction: 0, error: undefined, controller });
  const previous = lastUploads.get(upload.draftId) ?? Promise.resolve();
  const done = previous
    .then(() => send(upload, controller.signal))
    .catch((error: unknown) => void (wasAborted(error) || update(upload.id, { error })));
  lastUploads.set(upload.draftId, done);
}

async function send({ id, file, draftId, conversationId }: Upload, signal: AbortSignal) {
  // A folder, or a file that has been moved, would otherwise look like a failure of the network.
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => Promise.reject(refusal("This cannot be read. It may be a folder, or have been moved.")));
  const onUpload = (fraction: number) => update(id, { fraction });
  const { filename, mediaType } = (await sendFile(UploadFileDocument, { id, file }, { signal, onUpload })).uploadFile;
  // If another tab has closed the edit meanwhile, the file goes to the message box.
  const targetId = readDraftDetails(draftId) ? draftId : conversationId;
  const details = readDraftDetails(targetId) ?? { conversationId, attachments: [] };
  writeDraftDetails(targetId, {
    ...details,
    attachments: [...details.attachments, { fileId: id, filename, mediaType }],
  });
  removeUploads((upload) => upload.id === id);
}

export function removeUploads(matches: (upload: Upload) => boolean) {
  for (const upload of uploads.get()) if (matches(upload)) upload.controller.abort();
  uploads.set(uploads.get().filter((upload) => !matches(upload)));
}

// A file must never be sent with another user's token, or end up in their drafts.
account.subscribe(() => {
  for (const { id, subject, error, controller } of uploads.get()) {
    if (error || subject === account.get().subject) continue;
    controller.abort();
    update(id, { error: new Error("the upload was interrupted.") });
  }
});
onSignOut((subject) => removeUploads((upload) => upload.subject === subject));
addEventListener("beforeunload", (event) => uploads.get().some(({ error }) => !error) && event.preventDefault());
