// What all steps of a session's timeline share, and the first and the last step.
import { Ban, CircleHelp, Ellipsis, Flag } from "lucide-react";
import { memo, type ReactNode } from "react";
import { TruncatedText } from "../ui/TruncatedText";
import { CopyButton } from "../ui/CopyButton";
import { Markdown } from "../ui/Markdown";
import type { StepName } from "./filter";
import type { Session } from "./SessionDetailStore";
import styles from "./steps.module.css";

interface StepProps {
  step?: StepName;
  kind: "problem" | "thought" | "revision" | "waiting" | "answer" | "abandoned";
  label: string;
  marker: ReactNode;
  isLinked?: boolean;
  children: ReactNode;
}

export function Step({ step, kind, label, marker, isLinked, children }: StepProps) {
  return (
    <article
      className={styles.step}
      data-step={step}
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

export function Text({ text }: { text: string }) {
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
    <div className={styles.row} data-position="first">
      <Step kind="problem" label="Problem" marker={<CircleHelp />}>
        <h2>{session.problemStatement ? "Problem" : "Started"}</h2>
        {session.problemStatement && <Text text={session.problemStatement} />}
      </Step>
    </div>
  );
}

interface EndingProps {
  session: Session;
  hasThoughts: boolean;
}

export const FinalStep = memo(function FinalStep(props: EndingProps) {
  return (
    <div className={styles.row} data-position="last">
      <Ending {...props} />
    </div>
  );
});

function Ending({ session: { status, finalAnswer, metadata }, hasThoughts }: EndingProps) {
  if (status === "ACTIVE") {
    return (
      <Step step="end" kind="waiting" label="Still thinking" marker={<Ellipsis />}>
        <h2>Waiting for the {hasThoughts ? "next" : "first"} thought</h2>
      </Step>
    );
  }
  if (status === "ABANDONED") {
    const reason = (metadata as Record<string, unknown>).abandon_reason;
    return (
      <Step step="end" kind="abandoned" label="Abandoned" marker={<Ban />}>
        <h2>Abandoned</h2>
        <Text text={typeof reason === "string" ? reason : "No reason was given."} />
      </Step>
    );
  }
  return (
    <Step step="end" kind="answer" label="Final answer" marker={<Flag />}>
      <div className={styles.heading}>
        <h2>Final answer</h2>
        <CopyButton label="Copy the answer" getText={() => finalAnswer ?? ""} />
      </div>
      <Markdown text={finalAnswer ?? ""} />
    </Step>
  );
}
