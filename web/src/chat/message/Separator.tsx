import { X } from "lucide-react";
import { IconButton } from "../../ui/Button";
import { useChat } from "../context";
import type { Message } from "../thread/path";
import styles from "./Message.module.css";
import { Picker } from "./Picker";

export function Separator({ message }: { message: Message }) {
  const { actions, focusComposer } = useChat();
  function remove() {
    actions.deleteMessage(message.id);
    focusComposer();
  }
  return (
    <article tabIndex={0} aria-label="Separator" className={styles.separator}>
      New context
      <Picker noun="Branch" ids={message.siblingIds} current={message.id} onPick={(id) => actions.switchBranch(id)} />
      <IconButton small icon={X} label="Remove separator" onClick={remove} />
    </article>
  );
}
