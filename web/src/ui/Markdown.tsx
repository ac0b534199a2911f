import { memo } from "react";
import { TruncatedText } from "./TruncatedText";
import styles from "./markdown/Markdown.module.css";
import { renderMarkdown } from "./markdown/render";

/**
 * Renders untrusted GitHub-flavoured Markdown. HTML is shown as text, only web and mail links work, and remote images
 * are not loaded.
 */
export const Markdown = memo(function Markdown({ text }: { text: string }) {
  return (
    <TruncatedText text={text} pageLength={60_000}>
      {(visibleText) => <div className={styles.markdown}>{renderMarkdown(visibleText)}</div>}
    </TruncatedText>
  );
});
