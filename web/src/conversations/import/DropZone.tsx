import { Upload } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { useConversations } from "../context";
import styles from "./Import.module.css";
import { ImportDialog } from "./ImportDialog";
import { useStartImport } from "./useStartImport";

/** Imports files that are dropped anywhere on the page. */
export function DropZone() {
  const { showDialog } = useConversations();
  const { start } = useStartImport();
  // The browser fires dragenter on a child before dragleave on its parent, so a counter is needed to tell when the drag
  // has left the page.
  const [dragDepth, setDragDepth] = useState(0);

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "dragenter") setDragDepth((count) => count + 1);
    if (event.type === "dragleave") setDragDepth((count) => Math.max(count - 1, 0));
    if (event.type !== "drop") return;
    setDragDepth(0);
    start([...event.dataTransfer.files]);
    // An open form is not replaced, because it may contain text that the user typed.
    if (!document.querySelector("dialog[open] form")) showDialog(<ImportDialog />);
  });

  useEffect(() => {
    const controller = new AbortController();
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
      addEventListener(type, (event) => onDrag(event), { signal: controller.signal });
    }
    return () => controller.abort();
  }, []);

  if (dragDepth === 0) return null;
  return (
    <div className={styles.overlay}>
      <Upload />
      Drop to import
    </div>
  );
}
