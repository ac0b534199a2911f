import { Image } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./Markdown.module.css";

function parseUrl(url: string): URL | null {
  try {
    return new URL(url);
  } catch {
    return null;
  }
}

/** Renders a link if the URL is an absolute web or mail address, and plain text otherwise. */
export function SafeLink({ url, children }: { url: string; children: ReactNode }) {
  const parsed = parseUrl(url);
  if (!parsed || !["http:", "https:", "mailto:"].includes(parsed.protocol)) return <span>{children}</span>;
  return (
    <a href={parsed.href} title={parsed.href} target="_blank" rel="noopener noreferrer nofollow">
      {children}
    </a>
  );
}

export const isInlineImage = (url: string) => /^data:image\/(png|jpeg|gif|webp|avif);base64,/i.test(url);

/** Shows an image from a `data:` URL. A remote image becomes a link, because loading it would notify its host. */
export function SafeImage({ url, description }: { url: string; description: string }) {
  if (isInlineImage(url)) return <img className={styles.image} src={url} alt={description} />;
  const host = parseUrl(url)?.host;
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
