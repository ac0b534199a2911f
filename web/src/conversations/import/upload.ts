import { ImportDocument, type ImportMutation } from "../../api/generated/graphql";
import { sendFile } from "../../api/upload";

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

export async function importFile(file: File, { source, signal, onProgress }: Options): Promise<ImportResult> {
  const onUpload = (fraction: number) => onProgress?.({ step: "Uploading", fraction });
  const onWork = (fraction: number) => onProgress?.({ step: "Importing", fraction });
  return (await sendFile(ImportDocument, { file, source }, { signal, onUpload, onWork })).importConversations;
}
