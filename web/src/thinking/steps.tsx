// The rows of a session's timeline: the problem, each thought, and the final step.
import { Ban, CircleHelp, Ellipsis, Flag, PencilLine } from "lucide-react";
import { memo, useMemo, type ReactNode } from "react";
import { Link } from "wouter";
import { TruncatedText } from "../ui/TruncatedText";
import { CopyButton } from "../ui/CopyButton";
import { Markdown } from "../ui/Markdown";
import { diffWords } from "./diffWords";
import { Metadata } from "./Metadata";
import type { Session, Thought } from "./SessionDetailStore";
import styles from "./steps.module.css";
import { formatDuration } from "./format";

/** How a step links to another thought. `goTo` scrolls to the thought even if the URL already names it. */
export interface ThoughtNavigation {
  pathToThought: (thoughtNumber: number) => string;
  goTo: (thoughtNumber: number) => void;
}

interface StepProps {
  row: number;
  kind: "problem" | "thought" | "revision" | "waiting" | "answer" | "abandoned";
  label: string;
  marker: ReactNode;
  isLinked?: boolean;
  children: ReactNode;
}

function Step({ row, kind, label, marker, isLinked, children }: StepProps) {
  return (
    <article
      className={styles.step}
      data-row={row}
      data-kind={kind}
      aria-label={label}
      aria-current={isLinked}
      tabIndex={-1}
    >
      <div className={styles.mark}>{marker}</div>
      <div className={styles.card}>{children}</div>
    </article>
  );
}

function Text({ text }: { text: string }) {
  return (
    <TruncatedText text={text}>
      {(visibleText) => (
        <p className={styles.text} dir="auto">
          {visibleText}
        </p>
      )}
    </TruncatedText>
  );
}

export function ProblemStep({ session }: { session: Session }) {
  return (
    <Step row={0} kind="problem" label="Problem" marker={<CircleHelp />}>
      <h2>{session.problemStatement ? "Problem" : "Started"}</h2>
      {session.problemStatement && <Text text={session.problemStatement} />}
    </Step>
  );
}

interface ThoughtProps extends ThoughtNavigation {
  thought: Thought;
  /** The text of the thought that this one revises. When it is set, the differences are highlighted. */
  before?: string;
  startedAt: string;
  isLinked: boolean;
}

const dateTimeFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
const maxRevisionLinks = 5;

export const ThoughtStep = memo(function ThoughtStep({
  thought,
  before,
  startedAt,
  isLinked,
  pathToThought,
  goTo,
}: ThoughtProps) {
  const { thoughtNumber, revisesThoughtNumber: revises, revisedBy, createdAt } = thought;
  const linkTo = (number: number, label: string, text: ReactNode = label) => (
    <Link key={number} href={pathToThought(number)} aria-label={label} onClick={() => goTo(number)}>
      {text}
    </Link>
  );
  return (
    <Step
      row={thoughtNumber}
      kind={revises ? "revision" : "thought"}
      label={`Thought ${thoughtNumber}`}
      marker={thoughtNumber}
      isLinked={isLinked}
    >
      <div className={styles.about}>
        <time dateTime={createdAt} title={dateTimeFormat.format(new Date(createdAt))}>
          +{formatDuration(Date.parse(createdAt) - Date.parse(startedAt))}
        </time>
        {revises && (
          <span className={styles.revises}>
            <PencilLine />
            {linkTo(revises, `Revises thought ${revises}`)}
          </span>
        )}
        {revisedBy.length > 0 && (
          <span className={styles.revised}>
            Revised by {revisedBy.length > maxRevisionLinks && `${revisedBy.length} thoughts, the last being`}
            {revisedBy.slice(-maxRevisionLinks).map((number) => linkTo(number, `Revised by thought ${number}`, number))}
          </span>
        )}
        <Metadata value={thought.metadata} />
      </div>
      <div data-superseded={revisedBy.length > 0}>
        {before === undefined ? (
          <Text text={thought.content} />
        ) : (
          <RevisionDiff before={before} after={thought.content} />
        )}
      </div>
    </Step>
  );
});

function RevisionDiff({ before, after }: { before: string; after: string }) {
  const spans = useMemo(() => diffWords(before, after), [before, after]);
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
      {spans.map(({ kind, text }, index) =>
        kind === "same" ? text : kind === "added" ? <ins key={index}>{text}</ins> : <del key={index}>{text}</del>,
      )}
    </p>
  );
}

export function FinalStep({ row, session: { status, finalAnswer, metadata } }: { row: number; session: Session }) {
  if (status === "ACTIVE") {
    return (
      <Step row={row} kind="waiting" label="Still thinking" marker={<Ellipsis />}>
        <h2>Waiting for the {row === 1 ? "first" : "next"} thought</h2>
      </Step>
    );
  }
  if (status === "ABANDONED") {
    const reason = (metadata as Record<string, unknown>).abandon_reason;
    return (
      <Step row={row} kind="abandoned" label="Abandoned" marker={<Ban />}>
        <h2>Abandoned</h2>
        <Text text={typeof reason === "string" ? reason : "No reason was given."} />
      </Step>
    );
  }
  return (
    <Step row={row} kind="answer" label="Final answer" marker={<Flag />}>
      <div className={styles.heading}>
        <h2>Final answer</h2>
        <CopyButton label="Copy the answer" getText={() => finalAnswer ?? ""} />
      </div>
      <Markdown text={finalAnswer ?? ""} />
    </Step>
  );
}
