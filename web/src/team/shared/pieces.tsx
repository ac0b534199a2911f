// The small parts that the team's pages share.
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { TeamOwnerFragment } from "../../api/generated/graphql";
import { teamPath } from "./address";
import styles from "./pieces.module.css";
import { visibleName } from "../../ui/visibleName";

/** A subject, or a name that a user chose. It is cut to one line, unless `whole` is set. */
export function Name({ text, whole }: { text: string; whole?: boolean }) {
  const name = visibleName(text);
  return (
    <bdi className={whole ? styles.wholeName : styles.name} title={whole ? undefined : name}>
      {name}
    </bdi>
  );
}

export function UserLink({ user }: { user: TeamOwnerFragment }) {
  return (
    <Link href={teamPath("users", user.id)} className={styles.link}>
      <Name text={user.subject} />
    </Link>
  );
}

export function Badge({ tone, children }: { tone?: "accent" | "danger"; children: ReactNode }) {
  return (
    <span className={styles.badge} data-tone={tone}>
      {children}
    </span>
  );
}

/** Stands where a name or a value is missing, in a style that no user's text can take. */
export const Absent = ({ children }: { children: ReactNode }) => <i className={styles.absent}>{children}</i>;

export const Toolbar = ({ children }: { children: ReactNode }) => <div className={styles.toolbar}>{children}</div>;

export const Hint = ({ children }: { children: ReactNode }) => <p className={styles.hint}>{children}</p>;

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={styles.section} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Figures({ figures }: { figures: Record<string, ReactNode> }) {
  return (
    <dl className={styles.figures}>
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
