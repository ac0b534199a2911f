import { FileText, Upload } from "lucide-react";
import { useStore } from "../../api/store";
import { Button, type ButtonProps } from "../../ui/Button";
import { useConversations } from "../context";
import { ImportDialog } from "./ImportDialog";
import { isUnderWay } from "./importer";

export function ImportButton(props: ButtonProps) {
  const { showDialog } = useConversations();
  return <Button icon={Upload} onClick={() => showDialog(<ImportDialog />)} {...props} />;
}

/** Leads back to an import that goes on behind a closed dialog, and then to its report. */
export function ImportStatus() {
  const jobs = useStore(useConversations().importer.jobs);
  if (jobs.length === 0) return null;
  const busy = jobs.some(isUnderWay);
  return (
    <ImportButton small icon={busy ? Upload : FileText}>
      {busy ? "Importing…" : "See the import’s report"}
    </ImportButton>
  );
}
