import { ChevronRight } from "lucide-react";
import { useState, type ReactNode } from "react";
import styles from "./Parts.module.css";

/** What the user has folded or unfolded. A row forgets its own state when it is scrolled out of the list. */
const choices = new Map<string, boolean>();

interface Props {
  id: string;
  label: ReactNode;
  /** Shown after the label, on the same line. */
  hint?: string;
  openByDefault?: boolean;
  children: ReactNode;
}

/** Its content is rendered only while it is open. */
export function Fold({ id, label, hint, openByDefault = false, children }: Props) {
  const [choice, setChoice] = useState(choices.get(id));
  const open = choice ?? openByDefault;
  function toggle() {
    choices.set(id, !open);
    setChoice(!open);
  }
  return (
    <div className={styles.fold}>
      <button type="button" aria-expanded={open} data-unfolds={open ? undefined : true} className={styles.summary} onClick={toggle}>
        <ChevronRight className={styles.chevron} />
        <span className={styles.label}>{label}</span> {hint && <span className={styles.hint}>{hint}</span>}
      </button>
      {open && <div className={styles.content}>{children}</div>}
    </div>
  );
}
