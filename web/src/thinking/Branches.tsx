import { GitBranch } from "lucide-react";
import { useState } from "react";
import { Button } from "../ui/Button";
import { usePhoneWidth } from "../ui/usePhoneWidth";
import { Confidence } from "./badges";
import { formatCount, formatNumber } from "./format";
import styles from "./Outline.module.css";
import { StepLink } from "./StepLink";
import type { Branch } from "./thoughts";
import tones from "./tones.module.css";

const pageSize = 30;

/** Lists a session's branches with the confidence that each last stated, and links to where each begins. */
export function Branches({ branches }: { branches: Branch[] }) {
  const [startsOpen] = useState(!usePhoneWidth());
  const [limit, setLimit] = useState(pageSize);
  if (branches.length === 0) return null;
  return (
    <details className={styles.outline} open={startsOpen}>
      <summary>
        {formatNumber(branches.length)} {branches.length === 1 ? "branch" : "branches"}
      </summary>
      <ul aria-label="Branches">
        {branches.slice(0, limit).map(({ name, first, thoughtCount, confidence }) => (
          <li key={name}>
            <StepLink to={first.thoughtNumber}>
              <GitBranch className={tones.tinted} data-tone={first.tone} />
              <span className={styles.name}>
                <bdi title={name}>{name}</bdi>
                <span className={styles.detail}>{formatCount(thoughtCount, "thought")}</span>
              </span>
              <Confidence value={confidence} />
            </StepLink>
          </li>
        ))}
      </ul>
      {branches.length > limit && (
        <Button small onClick={() => setLimit(limit + pageSize)}>
          Show more branches
        </Button>
      )}
    </details>
  );
}
