import { FlaskConical } from "lucide-react";
import { useState } from "react";
import { refreshDataSources, useSwitchSource } from "../conversations/sources/useDataSources";
import { Button, type ButtonProps } from "../ui/Button";
import { attempt } from "../ui/toasts";

/** Loads sample conversations and thinking sessions. Pressing it again adds only what is missing. */
export function SampleButton(props: ButtonProps) {
  const switchSource = useSwitchSource();
  const [busy, setBusy] = useState(false);

  async function load() {
    setBusy(true);
    try {
      const { loadSample } = await import("./sample");
      const source = await loadSample();
      await refreshDataSources();
      switchSource(source);
    } finally {
      setBusy(false);
    }
  }

  return (
    <Button icon={FlaskConical} aria-disabled={busy} onClick={() => busy || attempt(load)} {...props}>
      {busy ? "Loading the sample…" : "Load sample data"}
    </Button>
  );
}
