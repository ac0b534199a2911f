import { Upload } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { useConversations } from "../context";
import styles from "./Import.module.css";
import { ImportDialog } from "./ImportDialog";
import { useStartImport } from "./useStartImport";

/** Takes files that are dropped anywhere on the page. */
export function DropZone() {
  const { showDialog } = useConversations();
  const { start } = useStartImport();
  // Entering a child comes before leaving its parent, so only a count tells that the drag has left the page.
  const [depth, setDepth] = useState(0);

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "dragenter") setDepth((count) => count + 1);
    if (event.type === "dragleave") setDepth((count) => Math.max(count - 1, 0));
    if (event.type !== "drop") return;
    setDepth(0);
    start([...event.dataTransfer.files]);
    // Another dialog may hold something that was typed.
    if (!document.querySelector("dialog[open] form")) showDialog(<ImportDialog />);
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  if (depth === 0) return null;
  return (
    <div className={styles.overlay}>
      <Upload />
      Drop to import
    </div>
  );
}
