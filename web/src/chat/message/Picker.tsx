import { ChevronLeft, ChevronRight } from "lucide-react";
import { IconButton } from "../../ui/Button";
import styles from "./Message.module.css";

interface Props {
  noun: "Branch" | "Version";
  ids: string[];
  current: string;
  onPick: (id: string) => void;
}

/** Steps through a message's branches or versions. It renders nothing if there is only one. */
export function Picker({ noun, ids, current, onPick }: Props) {
  if (ids.length < 2) return null;
  const currentIndex = ids.indexOf(current);
  // The buttons use `aria-disabled`, because `disabled` would drop the focus on reaching the first or last item.
  const stepButtonProps = (id?: string) => ({ small: true, "aria-disabled": !id, onClick: () => id && onPick(id) });
  return (
    <div role="group" aria-label={noun} className={styles.picker}>
      <IconButton
        icon={ChevronLeft}
        label={`Previous ${noun.toLowerCase()}`}
        {...stepButtonProps(ids[currentIndex - 1])}
      />
      <span aria-live="polite">
        {noun} {currentIndex + 1}/{ids.length}
      </span>
      <IconButton
        icon={ChevronRight}
        label={`Next ${noun.toLowerCase()}`}
        {...stepButtonProps(ids[currentIndex + 1])}
      />
    </div>
  );
}
