import { FileText, Upload } from "lucide-react";
import { useStore } from "../../api/store";
import { Button, type ButtonProps } from "../../ui/Button";
import { useConversations } from "../context";
import { ImportDialog } from "./ImportDialog";
import { isPending } from "./importer";

export function ImportButton(props: ButtonProps) {
  const { showDialog } = useConversations();
  return <Button icon={Upload} onClick={() => showDialog(<ImportDialog />)} {...props} />;
}

/** A button that reopens the import dialog, while an import runs in the background or its report is unread. */
export function ImportStatus() {
  const { importer } = useConversations();
  const jobs = useStore(importer.jobs);
  if (useStore(importer.offered).length > 0) return <ImportButton small>Confirm the import</ImportButton>;
  if (jobs.length === 0) return null;
  const busy = jobs.some(isPending);
  return (
    <ImportButton small icon={busy ? Upload : FileText}>
      {busy ? "Importing…" : "See the import’s report"}
    </ImportButton>
  );
}
