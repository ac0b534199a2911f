import { useState } from "react";
import { refreshDataSources, useSwitchSource } from "../conversations/sources/useDataSources";
import { attempt } from "../ui/toasts";

/** Loads the sample and shows its list. Doing so again adds only what is missing. */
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

  return { busy, run: () => void (busy || attempt(load)) };
}
