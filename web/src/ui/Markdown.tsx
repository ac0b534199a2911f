import { memo } from "react";
import { TruncatedText } from "./TruncatedText";
import styles from "./markdown/Markdown.module.css";
import { renderMarkdown } from "./markdown/render";

/**
 * Renders untrusted GitHub-flavoured Markdown, with maths. HTML is shown as text, only web and mail links work, and
 * remote images are not loaded. While `streaming`, a formula that has not ended yet is shown as its source.
 */
export const Markdown = memo(function Markdown({ text, streaming = false }: { text: string; streaming?: boolean }) {
  return (
    <TruncatedText text={text} pageLength={60_000}>
      {(visibleText) => <div className={styles.markdown}>{renderMarkdown(visibleText, streaming)}</div>}
    </TruncatedText>
  );
});
