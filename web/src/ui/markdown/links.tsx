import { Image } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./Markdown.module.css";

function parse(url: string): URL | null {
  try {
    return new URL(url);
  } catch {
    return null;
  }
}

/** A link where the URL is a whole web or mail address, and otherwise only its text. */
export function SafeLink({ url, children }: { url: string; children: ReactNode }) {
  const parsed = parse(url);
  if (!parsed || !["http:", "https:", "mailto:"].includes(parsed.protocol)) return <span>{children}</span>;
  return (
    <a href={parsed.href} title={parsed.href} target="_blank" rel="noopener noreferrer nofollow">
      {children}
    </a>
  );
}

export const isInlineImage = (url: string) => /^data:image\/(png|jpeg|gif|webp|avif);base64,/i.test(url);

/** Shows an image that the URL itself holds. A remote one is only linked to: fetching it would tell its host. */
export function SafeImage({ url, description }: { url: string; description: string }) {
  if (isInlineImage(url)) return <img className={styles.image} src={url} alt={description} />;
  const host = parse(url)?.host;
  return (
    <span className={styles.remoteImage}>
      <Image />
      <SafeLink url={url}>
        {description || "Image"}
        {host && ` (${host})`}
      </SafeLink>
    </span>
  );
}
