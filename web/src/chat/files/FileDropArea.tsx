import { Paperclip } from "lucide-react";
import { useState, type DragEvent, type ReactNode } from "react";
import { useChat } from "../context";
import styles from "./Files.module.css";
import { useAttach } from "./useDraftFiles";

/** Attaches dropped files to the edit that they land on, or else to the message box. */
export function FileDropArea({ className, children }: { className?: string; children: ReactNode }) {
  const { thread, canWrite } = useChat();
  const attach = useAttach();
  const [isOver, setIsOver] = useState(false);

  function onDrag(event: DragEvent<HTMLElement>) {
    if (!canWrite || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "dragleave") return setIsOver(event.currentTarget.contains(event.relatedTarget as Node | null));
    setIsOver(event.type !== "drop");
    if (event.type !== "drop") return;
    const draftId = (event.target as Element).closest<HTMLElement>("[data-draft-id]")?.dataset.draftId;
    attach(draftId ?? thread.id, event.dataTransfer.files);
  }

  return (
    <div
      className={className}
      data-takes-files={canWrite || undefined}
      onDragEnter={onDrag}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      {children}
      {isOver && (
        <div className={styles.overlay}>
          <Paperclip /> Drop to attach
        </div>
      )}
    </div>
  );
}
