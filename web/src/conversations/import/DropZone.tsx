import { Upload } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { useConversations } from "../context";
import styles from "./Import.module.css";
import { ImportDialog } from "./ImportDialog";
import { useStartImport } from "./useStartImport";

/** Imports files that are dropped anywhere on the page, except on an element with `data-takes-files`. */
export function DropZone() {
  const { showDialog } = useConversations();
  const { start } = useStartImport();
  // The browser fires dragenter on a child before dragleave on its parent, so a counter is needed to tell when the drag
  // has left the page.
  const [dragDepth, setDragDepth] = useState(0);
  const [isTaken, setIsTaken] = useState(false);

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const taken = event.target instanceof Element && event.target.closest("[data-takes-files]") !== null;
    if (event.type !== "dragleave") setIsTaken(taken);
    if (event.type === "dragenter") setDragDepth((count) => count + 1);
    if (event.type === "dragleave") setDragDepth((count) => Math.max(count - 1, 0));
    if (event.type !== "drop") return;
    setDragDepth(0);
    if (taken) return;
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

  if (dragDepth === 0 || isTaken) return null;
  return (
    <div className={styles.overlay}>
      <Upload />
      Drop to import
    </div>
  );
}
