import { ChevronLeft, ChevronRight } from "lucide-react";
import { IconButton } from "../../ui/Button";
import styles from "./Message.module.css";

interface Props {
  noun: "Branch" | "Version";
  ids: string[];
  current: string;
  onPick: (id: string) => void;
}

/** Steps through a message's branches or versions, where it has more than one. */
export function Picker({ noun, ids, current, onPick }: Props) {
  if (ids.length < 2) return null;
  const at = ids.indexOf(current);
  // Not `disabled`, which would drop the focus on reaching the first or the last.
  const step = (id?: string) => ({ small: true, "aria-disabled": !id, onClick: () => id && onPick(id) });
  return (
    <div role="group" aria-label={noun} className={styles.picker}>
      <IconButton icon={ChevronLeft} label={`Previous ${noun.toLowerCase()}`} {...step(ids[at - 1])} />
      <span aria-live="polite">
        {noun} {at + 1}/{ids.length}
      </span>
      <IconButton icon={ChevronRight} label={`Next ${noun.toLowerCase()}`} {...step(ids[at + 1])} />
    </div>
  );
}
