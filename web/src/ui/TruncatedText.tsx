import { Download } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "./Button";
import styles from "./TruncatedText.module.css";
import { download } from "./download";

interface Props {
  text: string;
  /** The number of characters to show at first, and to add with each click on "Show more". */
  pageLength?: number;
  children: (visibleText: string) => ReactNode;
}

/** Shows the start of a long text, and more on request. Laying out megabytes of text would freeze the page. */
export function TruncatedText({ text, pageLength = 30_000, children }: Props) {
  const [limit, setLimit] = useState(pageLength);
  const isTruncated = text.length > limit;
  return (
    <>
      {children(isTruncated ? text.slice(0, limit).replace(/[\ud800-\udbff]$/, "") : text)}
      {isTruncated && (
        <div className={styles.footer}>
          Showing {limit.toLocaleString("en")} of {text.length.toLocaleString("en")} characters
          <Button small onClick={() => setLimit(limit + pageLength)}>
            Show more
          </Button>
          <Button small icon={Download} onClick={() => download("text.txt", text)}>
            Download all
          </Button>
        </div>
      )}
    </>
  );
}
