import { useRef, useState } from "react";

/**
 * Wraps an async action with busy and error state. Calls to `run` are ignored while the action is running, and so is
 * the second click of a double click, which may come after a quick action has ended.
 */
export function useAsyncAction(action: () => Promise<unknown>) {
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
  return {
    ...state,
    failed: state.error !== undefined,
    run: (event?: { detail?: number }) => void ((event?.detail ?? 0) > 1 || run()),
  };
}
