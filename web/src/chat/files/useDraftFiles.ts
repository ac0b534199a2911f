import type { ClipboardEvent } from "react";
import { useStore } from "../../api/store";
import { useViewer } from "../../api/viewer";
import { useDraftDetails, writeDraftDetails } from "../../outbox/drafts";
import { attachFiles, uploads } from "../../outbox/uploads";
import { useChat } from "../context";

/** Returns a function that uploads files for one of the conversation's drafts. */
export function useAttach() {
  const conversationId = useChat().thread.id;
  const { maxFileBytes } = useViewer();
  return (draftId: string, files: Iterable<File>) => attachFiles({ draftId, conversationId }, [...files], maxFileBytes);
}

export type DraftFiles = ReturnType<typeof useDraftFiles>;

/** The files of a draft: the attachments that the server has, and the uploads that are running or have failed. */
export function useDraftFiles(draftId: string) {
  const details = useDraftDetails(draftId);
  const attach = useAttach();
  const attachments = details?.attachments ?? [];
  return {
    attachments,
    uploads: useStore(uploads).filter((upload) => upload.draftId === draftId),
    attach: (files: Iterable<File>) => attach(draftId, files),
    remove: (index: number) =>
      details && writeDraftDetails(draftId, { ...details, attachments: attachments.toSpliced(index, 1) }),
    onPaste(event: ClipboardEvent) {
      const { files, types } = event.clipboardData;
      // A spreadsheet or a word processor copies a picture of the selection along with its text.
      const isRichText = types.includes("text/html") && types.includes("text/plain");
      if (files.length === 0 || isRichText) return;
      event.preventDefault();
      attach(draftId, files);
    },
  };
}

/** Whether a draft has something in it, and all its files are uploaded. */
export const isReadyToSend = (text: string, files: DraftFiles) =>
  (text.trim() !== "" || files.attachments.length > 0) && files.uploads.length === 0;
