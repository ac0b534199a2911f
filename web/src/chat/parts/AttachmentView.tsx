import { Download, Paperclip } from "lucide-react";
import { useId, useState, type ReactNode } from "react";
import { query } from "../../api/client";
import { FileAddressDocument, type PartFragment } from "../../api/generated/graphql";
import { fileUrl } from "../../api/urls";
import { formatBytes } from "../../conversations/format";
import { Button } from "../../ui/Button";
import { download } from "../../ui/download";
import { isInlineImage, SafeLink } from "../../ui/markdown/links";
import { toast, toastError } from "../../ui/toasts";
import styles from "./Parts.module.css";

type Attachment = Extract<PartFragment, { __typename: "Attachment" }>;
type StoredFile = NonNullable<Attachment["file"]>;

/** A larger picture is only offered as a download, because scrolling past it should not fetch it. */
const maxPreviewBytes = 20 * 2 ** 20;

export function AttachmentView({ filename, mediaType, url, file }: Attachment) {
  const name = filename || file?.filename || "Attachment";
  if (file) {
    const isPicture = /^image\/(png|jpeg|gif|webp|avif)\b/i.test(file.mediaType) && file.size <= maxPreviewBytes;
    return (
      <Card name={name} detail={formatBytes(file.size)} onDownload={() => void saveFile(name, file)}>
        {isPicture && <StoredPicture key={file.id} name={name} file={file} />}
      </Card>
    );
  }
  if (!url || !/^data:/i.test(url)) return <Card name={name} detail={mediaType} link={url} />;
  return (
    <Card name={name} detail={mediaType} onDownload={() => saveDataUrl(name, url)}>
      {isInlineImage(url) && <Picture name={name} url={url} />}
    </Card>
  );
}

interface CardProps {
  name: string;
  detail?: string | null;
  link?: string | null;
  onDownload?: () => void;
  children?: ReactNode;
}

function Card({ name, detail, link, onDownload, children }: CardProps) {
  const nameId = useId();
  return (
    <div className={styles.attachment}>
      {children}
      <div className={styles.caption}>
        <Paperclip />
        <bdi id={nameId}>
          <SafeLink url={link ?? ""}>{name}</SafeLink>
        </bdi>
        <span className={styles.hint}>{detail?.slice(0, 100)}</span>
        {onDownload && (
          <Button small icon={Download} aria-describedby={nameId} onClick={onDownload}>
            Download
          </Button>
        )}
      </div>
    </div>
  );
}

function Picture({ name, url, onError }: { name: string; url: string; onError?: () => void }) {
  const [enlarged, setEnlarged] = useState(false);
  return (
    <button
      type="button"
      className={styles.picture}
      title={enlarged ? "Shrink" : "Enlarge"}
      aria-pressed={enlarged}
      onClick={() => setEnlarged(!enlarged)}
    >
      <img src={url} alt={name} onError={onError} />
    </button>
  );
}

/** Shows an uploaded picture. Its address may have expired since the message was read, so a failure renews it. */
function StoredPicture({ name, file }: { name: string; file: StoredFile }) {
  const [url, setUrl] = useState<string | undefined>(fileUrl(file.url));
  async function renew() {
    const renewed = await freshAddress(file).catch(() => undefined);
    // An address stays the same for an hour, so the same one means that the picture itself is broken.
    setUrl(renewed === url ? undefined : renewed);
  }
  if (!url) return <span className={styles.hint}>This picture could not be shown.</span>;
  return <Picture name={name} url={url} onError={() => void renew()} />;
}

async function freshAddress({ id }: StoredFile) {
  const { node } = await query(FileAddressDocument, { id });
  return node?.__typename === "File" ? fileUrl(node.url) : undefined;
}

/** Leaves the download to the browser, so that a large file is never held in memory. */
async function saveFile(name: string, file: StoredFile) {
  try {
    const href = await freshAddress(file);
    if (href) Object.assign(document.createElement("a"), { href, download: name }).click();
    else toast("This file has been deleted.");
  } catch (error) {
    toastError(error);
  }
}

/** Downloads a `data:` URL. It is never opened, because it could be a page with scripts. */
function saveDataUrl(name: string, url: string) {
  const comma = url.indexOf(",");
  try {
    const data = decodeURIComponent(url.slice(comma + 1));
    download(
      name,
      /;base64$/i.test(url.slice(0, comma)) ? Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)) : data,
    );
  } catch {
    toast("This attachment's data is malformed.");
  }
}
