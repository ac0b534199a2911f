import { FlaskConical } from "lucide-react";
import { Button } from "../ui/Button";
import { useLoadSample } from "./useLoadSample";

export function SampleButton() {
  const { busy, run } = useLoadSample();
  return (
    <Button icon={FlaskConical} aria-disabled={busy} onClick={run}>
      {busy ? "Loading the sample…" : "Load sample data"}
    </Button>
  );
}
