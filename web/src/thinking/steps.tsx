import { Ban, CircleHelp, Ellipsis, Flag, PencilLine } from "lucide-react";
import { memo, useMemo, type ReactNode } from "react";
import { Link } from "wouter";
import { Clipped } from "../ui/Clipped";
import { CopyButton } from "../ui/CopyButton";
import { Markdown } from "../ui/Markdown";
import { difference } from "./difference";
import { Metadata } from "./Metadata";
import type { Session, Thought } from "./SessionDetail";
import styles from "./steps.module.css";
import { duration } from "./words";

/** How a step leads to another thought. `goTo` is for when the address names that thought already. */
export interface Places {
  addressOf: (thoughtNumber: number) => string;
  goTo: (thoughtNumber: number) => void;
}

interface StepProps {
  row: number;
  kind: "problem" | "thought" | "revision" | "waiting" | "answer" | "abandoned";
  label: string;
  mark: ReactNode;
  marked?: boolean;
  children: ReactNode;
}

function Step({ row, kind, label, mark, marked, children }: StepProps) {
  return (
    <article className={styles.step} data-row={row} data-kind={kind} aria-label={label} aria-current={marked} tabIndex={-1}>
      <div className={styles.mark}>{mark}</div>
      <div className={styles.card}>{children}</div>
    </article>
  );
}

function Text({ text }: { text: string }) {
  return (
    <Clipped text={text}>
      {(shown) => (
        <p className={styles.text} dir="auto">
          {shown}
        </p>
      )}
    </Clipped>
  );
}

export function Problem({ session }: { session: Session }) {
  return (
    <Step row={0} kind="problem" label="Problem" mark={<CircleHelp />}>
      <h2>{session.problemStatement ? "Problem" : "Started"}</h2>
      {session.problemStatement && <Text text={session.problemStatement} />}
    </Step>
  );
}

interface ThoughtProps extends Places {
  thought: Thought;
  /** The text that it revises, to mark the changes from. */
  before?: string;
  startedAt: string;
  marked: boolean;
}

const exactTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
const mostRevisionLinks = 5;

export const ThoughtStep = memo(function ThoughtStep({ thought, before, startedAt, marked, addressOf, goTo }: ThoughtProps) {
  const { thoughtNumber, revisesThoughtNumber: revises, revisedBy, createdAt } = thought;
  const linkTo = (number: number, label: string, text: ReactNode = label) => (
    <Link key={number} href={addressOf(number)} aria-label={label} onClick={() => goTo(number)}>
      {text}
    </Link>
  );
  return (
    <Step row={thoughtNumber} kind={revises ? "revision" : "thought"} label={`Thought ${thoughtNumber}`} mark={thoughtNumber} marked={marked}>
      <div className={styles.about}>
        <time dateTime={createdAt} title={exactTime.format(new Date(createdAt))}>
          +{duration(Date.parse(createdAt) - Date.parse(startedAt))}
        </time>
        {revises && (
          <span className={styles.revises}>
            <PencilLine />
            {linkTo(revises, `Revises thought ${revises}`)}
          </span>
        )}
        {revisedBy.length > 0 && (
          <span className={styles.revised}>
            Revised by {revisedBy.length > mostRevisionLinks && `${revisedBy.length} thoughts, the last being`}
            {revisedBy.slice(-mostRevisionLinks).map((number) => linkTo(number, `Revised by thought ${number}`, number))}
          </span>
        )}
        <Metadata value={thought.metadata} />
      </div>
      <div data-superseded={revisedBy.length > 0}>
        {before === undefined ? <Text text={thought.content} /> : <Changes before={before} after={thought.content} />}
      </div>
    </Step>
  );
});

function Changes({ before, after }: { before: string; after: string }) {
  const spans = useMemo(() => difference(before, after), [before, after]);
  if (!spans) {
    return (
      <div className={styles.rewrite}>
        <del>
          <Text text={before} />
        </del>
        <ins>
          <Text text={after} />
        </ins>
      </div>
    );
  }
  return (
    <p className={styles.text} dir="auto">
      {spans.map(({ kind, text }, index) => (kind === "same" ? text : kind === "added" ? <ins key={index}>{text}</ins> : <del key={index}>{text}</del>))}
    </p>
  );
}

export function Ending({ row, session: { status, finalAnswer, metadata } }: { row: number; session: Session }) {
  if (status === "ACTIVE") {
    return (
      <Step row={row} kind="waiting" label="Still thinking" mark={<Ellipsis />}>
        <h2>Waiting for the {row === 1 ? "first" : "next"} thought</h2>
      </Step>
    );
  }
  if (status === "ABANDONED") {
    const reason = (metadata as Record<string, unknown>).abandon_reason;
    return (
      <Step row={row} kind="abandoned" label="Abandoned" mark={<Ban />}>
        <h2>Abandoned</h2>
        <Text text={typeof reason === "string" ? reason : "No reason was given."} />
      </Step>
    );
  }
  return (
    <Step row={row} kind="answer" label="Final answer" mark={<Flag />}>
      <div className={styles.heading}>
        <h2>Final answer</h2>
        <CopyButton label="Copy the answer" text={() => finalAnswer ?? ""} />
      </div>
      <Markdown text={finalAnswer ?? ""} />
    </Step>
  );
}
