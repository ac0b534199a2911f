import { useState } from "react";
import { refreshDataSources, useSwitchSource } from "../conversations/sources/useDataSources";
import { runWithErrorToast } from "../ui/toasts";

/**
 * Returns an action that imports the sample data and selects its data source. Repeating it adds only what is missing.
 */
export function useLoadSample() {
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

  return { busy, run: () => void (busy || runWithErrorToast(load)) };
}
