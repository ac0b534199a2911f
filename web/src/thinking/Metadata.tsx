import { useState } from "react";
import { Clipped } from "../ui/Clipped";
import styles from "./Metadata.module.css";

/** An object's metadata, folded; nothing where it has none. */
export function Metadata({ value }: { value: unknown }) {
  const [open, setOpen] = useState(false);
  if (Object.keys(value ?? {}).length === 0) return null;
  return (
    <details className={styles.metadata} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Metadata</summary>
      {open && (
        <Clipped text={JSON.stringify(value, null, 2)} step={5_000}>
          {(shown) => <pre>{shown}</pre>}
        </Clipped>
      )}
    </details>
  );
}
