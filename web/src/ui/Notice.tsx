import type { ReactNode } from "react";
import styles from "./Notice.module.css";

interface Props {
  tone?: "info" | "warning" | "danger";
  actions?: ReactNode;
  children: ReactNode;
}

/** An inline message. Screen readers announce a warning or danger notice when it appears. */
export function Notice({ tone = "info", actions, children }: Props) {
  return (
    <div role={tone === "info" ? "note" : "alert"} className={styles.notice} data-tone={tone}>
      <div className={styles.text}>{children}</div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}
