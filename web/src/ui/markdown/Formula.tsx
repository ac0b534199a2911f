import { memo, useLayoutEffect, useRef } from "react";
import { importWhenOnline } from "../../api/connection";
import styles from "./Markdown.module.css";

type Job = (typeset: typeof import("./typeset").typeset) => void;

const jobs = new Set<Job>();
const sliceMs = 20;
let typesetter: typeof import("./typeset") | undefined;
let isScheduled = false;

/** Typesets the waiting formulas in slices, so that a page full of them still answers. */
async function runJobs() {
  if (isScheduled) return;
  isScheduled = true;
  // If KaTeX cannot be loaded, the formulas keep their source until the next one tries again.
  typesetter = await (typesetter ?? importWhenOnline(() => import("./typeset")).catch(() => undefined));
  let deadline = performance.now() + sliceMs;
  for (const job of jobs) {
    if (!typesetter) break;
    jobs.delete(job);
    job(typesetter.typeset);
    if (performance.now() < deadline) continue;
    await new Promise((resolve) => setTimeout(resolve));
    deadline = performance.now() + sliceMs;
  }
  isScheduled = false;
}

interface Props {
  tex: string;
  /** The formula with its delimiters. It is shown until the formula is typeset, and if it cannot be. */
  source: string;
  display: boolean;
}

export const Formula = memo(function Formula({ tex, source, display }: Props) {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = box.current!;
    element.textContent = source;
    const job: Job = (typeset) => element.replaceChildren(typeset(tex, display) ?? source);
    jobs.add(job);
    void runJobs();
    return () => void jobs.delete(job);
  }, [tex, source, display]);
  // A displayed formula is focusable so that a wide one can be scrolled with the keyboard.
  return <span ref={box} dir="ltr" className={styles.math} data-display={display} tabIndex={display ? 0 : undefined} />;
});

export const FormulaSource = ({ source, display }: Omit<Props, "tex">) => (
  <span dir="ltr" className={styles.math} data-display={display}>
    {source}
  </span>
);
