import { Download } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "./Button";
import styles from "./Clipped.module.css";
import { download } from "./download";

interface Props {
  text: string;
  /** How many characters to show at first, and to add each time. */
  step?: number;
  children: (shown: string) => ReactNode;
}

/** Shows the start of a long text and more on request: laying out megabytes would freeze the page. */
export function Clipped({ text, step = 30_000, children }: Props) {
  const [limit, setLimit] = useState(step);
  const clipped = text.length > limit;
  return (
    <>
      {children(clipped ? text.slice(0, limit).replace(/[\ud800-\udbff]$/, "") : text)}
      {clipped && (
        <div className={styles.rest}>
          Showing {limit.toLocaleString("en")} of {text.length.toLocaleString("en")} characters
          <Button small onClick={() => setLimit(limit + step)}>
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
