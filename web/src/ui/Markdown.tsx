import { memo } from "react";
import { Clipped } from "./Clipped";
import styles from "./markdown/Markdown.module.css";
import { renderMarkdown } from "./markdown/render";

/** GitHub-flavoured Markdown from anyone. HTML stays text, only web and mail links work, and no remote image loads. */
export const Markdown = memo(function Markdown({ text }: { text: string }) {
  return (
    <Clipped text={text} step={60_000}>
      {(shown) => <div className={styles.markdown}>{renderMarkdown(shown)}</div>}
    </Clipped>
  );
});
