import { Upload } from "lucide-react";
import { useStore } from "../../api/store";
import { Button, type ButtonProps } from "../../ui/Button";
import { useConversations } from "../context";
import { ImportDialog } from "./ImportDialog";
import { isUnderWay } from "./importer";

/** Also leads back to an import that goes on behind a closed dialog, and then to its report. */
export function ImportButton({ children = "Import", ...rest }: ButtonProps) {
  const { importer, showDialog } = useConversations();
  const jobs = useStore(importer.jobs);
  return (
    <Button icon={Upload} onClick={() => showDialog(<ImportDialog />)} {...rest}>
      {jobs.some(isUnderWay) ? "Importing…" : jobs.length > 0 ? "See report" : children}
    </Button>
  );
}
