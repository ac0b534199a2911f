import { useEffect, useEffectEvent, useRef, useState } from "react";
import { keepTrying } from "../../api/client";
import { isTransient, wasAborted } from "../../api/errors";
import { Store, useStore } from "../../api/store";

export interface Load<Data> {
  data?: Data;
  error?: unknown;
  /** Whether the data still belongs to the previous key. */
  outdated?: boolean;
}

export const refreshes = new Store(0);

/** Reads everything on the screen again. */
export const refreshAll = () => refreshes.set(refreshes.get() + 1);

/**
 * Loads data outside Apollo's cache, so that nothing of other users outlives its screen. It starts afresh when a value
 * in `key` changes, refreshes when `trigger` does, and keeps trying through an outage.
 */
export function useLoad<Data>(
  load: (options: { signal: AbortSignal }) => Promise<Data>,
  key: unknown[],
  trigger?: unknown,
): Load<Data> {
  const id = JSON.stringify(key);
  const [state, setState] = useState<Load<Data> & { id: string }>({ id });
  const runLoad = useEffectEvent(load);
  const refresh = useRef(() => {});

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    function showError(error: unknown) {
      if (signal.aborted || wasAborted(error)) return;
      setState((old) => ({ id, error, data: old.id === id && isTransient(error) ? old.data : undefined }));
    }
    // A refresh waits for the running load. If it cancelled that, frequent ones would let no slow load finish.
    let running = false;
    let wanted = false;
    refresh.current = async () => {
      wanted = true;
      if (running) return;
      running = true;
      while (wanted && !signal.aborted) {
        wanted = false;
        await keepTrying(() => runLoad({ signal }), { signal, onRetry: showError }).then(
          (data) => signal.aborted || setState({ id, data }),
          showError,
        );
      }
      running = false;
    };
    return () => controller.abort();
  }, [id]);

  const refreshCount = useStore(refreshes);
  useEffect(() => void refresh.current(), [id, trigger, refreshCount]);

  return state.id === id ? state : { data: state.data, outdated: true };
}
