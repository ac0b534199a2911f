import { ChevronRight } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import styles from "./Parts.module.css";

/**
 * The sections that the user has expanded or collapsed. This is kept outside React, because the virtual list unmounts a
 * row that scrolls out of view.
 */
const openStateById = new Map<string, boolean>();

interface Props {
  id: string;
  label: ReactNode;
  /** Text that is shown after the label, on the same line. */
  hint?: string;
  openByDefault?: boolean;
  /** Mounts the section open, even if the user had collapsed it. */
  reveal?: boolean;
  children: ReactNode;
}

/** A section that can be expanded and collapsed. Its content is rendered only while it is expanded. */
export function Collapsible({ id, label, hint, openByDefault = false, reveal = false, children }: Props) {
  const [userChoice, setUserChoice] = useState(reveal || openStateById.get(id));
  useEffect(() => {
    if (userChoice !== undefined) openStateById.set(id, userChoice);
  }, [id, userChoice]);
  const open = userChoice ?? openByDefault;
  return (
    <div className={styles.collapsible}>
      <button
        type="button"
        aria-expanded={open}
        data-expands={open ? undefined : true}
        className={styles.summary}
        onClick={() => setUserChoice(!open)}
      >
        <ChevronRight className={styles.chevron} />
        <span className={styles.label}>{label}</span> {hint && <span className={styles.hint}>{hint}</span>}
      </button>
      {open && <div className={styles.content}>{children}</div>}
    </div>
  );
}
