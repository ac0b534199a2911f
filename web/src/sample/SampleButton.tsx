import { FlaskConical } from "lucide-react";
import { useCanWrite } from "../api/viewer";
import { Button } from "../ui/Button";
import { useLoadSample } from "./useLoadSample";

export function SampleButton() {
  const { busy, run } = useLoadSample();
  if (!useCanWrite()) return null;
  return (
    <Button icon={FlaskConical} aria-disabled={busy} onClick={run}>
      {busy ? "Loading the sample…" : "Load sample data"}
    </Button>
  );
}
