import { useRef, useState } from "react";

/** Runs an action once at a time, and keeps its failure to be shown beside what the user typed. */
export function useAction(action: () => Promise<unknown>) {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const running = useRef(false);
  async function run() {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await action();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error });
    } finally {
      running.current = false;
    }
  }
  return { ...state, failed: state.error !== undefined, run: () => void run() };
}
