import { File as FileIcon, RotateCw, X } from "lucide-react";
import { useCallback, useEffect, useState, type ReactNode } from "react";
import { keepTrying, query } from "../../api/client";
import { errorCode } from "../../api/errors";
import { ChatDraftFileDocument, type AttachmentInput } from "../../api/generated/graphql";
import { fileUrl } from "../../api/urls";
import { formatBytes } from "../../conversations/format";
import { removeUploads, startUpload, type Upload } from "../../outbox/uploads";
import { IconButton } from "../../ui/Button";
import { describeError } from "../../ui/ErrorNotice";
import styles from "./Files.module.css";
import type { DraftFiles } from "./useDraftFiles";

const isPicture = (mediaType?: string | null) => /^image\/(png|jpeg|gif|webp|avif)$/i.test(mediaType ?? "");

/** Lists the files of a draft, each with a preview, its progress or error, and a button that removes it. */
export function DraftFileList({ files }: { files: DraftFiles }) {
  const { attachments, uploads, remove } = files;
  if (attachments.length + uploads.length === 0) return null;
  return (
    <>
      <ul aria-label="Files" className={styles.list}>
        {attachments.map((attachment, index) => (
          <StoredFile key={`${attachment.fileId} ${index}`} attachment={attachment} onRemove={() => remove(index)} />
        ))}
        {uploads.map((upload) => (
          <UploadingFile key={upload.id} upload={upload} />
        ))}
      </ul>
      {uploads.length > 0 && (
        <p role="status" className={styles.hint}>
          {uploads.some(({ error }) => error)
            ? "Remove or retry the files that failed before you send the message."
            : "The message can be sent once its files are uploaded."}
        </p>
      )}
    </>
  );
}

/** Lists the files of a queued message. */
export function QueuedFileList({ attachments = [] }: { attachments?: AttachmentInput[] }) {
  if (attachments.length === 0) return null;
  return (
    <ul aria-label="Files" className={styles.list} data-plain>
      {attachments.map((attachment, index) => (
        <StoredFile key={index} attachment={attachment} />
      ))}
    </ul>
  );
}

function StoredFile({ attachment, onRemove }: { attachment: AttachmentInput; onRemove?: () => void }) {
  const { fileId, filename, mediaType } = attachment;
  const [stored, setStored] = useState<{ size: number; url: string } | "deleted">();
  useEffect(() => {
    if (!fileId) return;
    const controller = new AbortController();
    const { signal } = controller;
    // A file's address expires, so it is not kept with the draft.
    keepTrying(() => query(ChatDraftFileDocument, { id: fileId }, { signal }), { signal }).then(
      ({ node }) => node?.__typename === "File" && setStored(node),
      (error: unknown) => errorCode(error) === "NOT_FOUND" && setStored("deleted"),
    );
    return () => controller.abort();
  }, [fileId]);
  const file = stored === "deleted" ? undefined : stored;
  return (
    <FileCard
      name={filename || "Attachment"}
      picture={file && isPicture(mediaType) && <img alt="" src={fileUrl(file.url)} />}
      error={stored === "deleted" ? "The server no longer has this file. Remove it, and attach it again." : undefined}
      detail={file ? formatBytes(file.size) : mediaType}
      onRemove={onRemove}
    />
  );
}

function UploadingFile({ upload }: { upload: Upload }) {
  const { file, fraction, error } = upload;
  const showPicture = useCallback(
    (image: HTMLImageElement) => {
      const url = (image.src = URL.createObjectURL(file));
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );
  const canRetry = error !== undefined && !["BAD_INPUT", "LIMIT_EXCEEDED"].includes(errorCode(error));
  return (
    <FileCard
      name={file.name}
      picture={!error && isPicture(file.type) && <img ref={showPicture} alt="" />}
      error={error === undefined ? undefined : describeError(error)}
      detail={<progress aria-label={`Uploading ${file.name}`} value={fraction} />}
      onRetry={canRetry ? () => startUpload(upload) : undefined}
      onRemove={() => removeUploads(({ id }) => id === upload.id)}
    />
  );
}

interface CardProps {
  name: string;
  picture: ReactNode;
  detail: ReactNode;
  error?: string;
  onRetry?: () => void;
  onRemove?: () => void;
}

function FileCard({ name, picture, detail, error, onRetry, onRemove }: CardProps) {
  return (
    <li className={styles.file} data-failed={error !== undefined}>
      <span className={styles.preview}>{picture || <FileIcon />}</span>
      <span className={styles.text}>
        <bdi title={name}>{name}</bdi>
        {error === undefined ? <small>{detail}</small> : <small role="alert">{error}</small>}
      </span>
      {onRetry && <IconButton small icon={RotateCw} label={`Retry ${name}`} onClick={onRetry} />}
      {onRemove && <IconButton small icon={X} label={`Remove ${name}`} onClick={onRemove} />}
    </li>
  );
}
