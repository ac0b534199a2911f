import { X } from "lucide-react";
import { IconButton } from "../../ui/Button";
import { oncePerDoubleClick } from "../../ui/clicks";
import { useChat } from "../context";
import type { Message } from "../thread/path";
import styles from "./Message.module.css";
import { Picker } from "./Picker";

export function Separator({ message }: { message: Message }) {
  const { actions, navigation, canWrite, focusComposer } = useChat();
  function remove() {
    actions.run({ kind: "deleteMessage", nodeId: message.id, subtree: false });
    focusComposer();
  }
  return (
    <article tabIndex={0} aria-label="Separator" className={styles.separator}>
      New context
      <Picker
        noun="Branch"
        ids={message.siblingIds}
        current={message.id}
        onPick={(id) => navigation.stepToBranch(id)}
      />
      {canWrite && <IconButton small icon={X} label="Remove separator" onClick={oncePerDoubleClick(remove)} />}
    </article>
  );
}
