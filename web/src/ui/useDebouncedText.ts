import { useEffect, useEffectEvent, useState } from "react";

/** Returns a field's text and its setter. What is typed shows at once, and reaches `onChange` when the typing pauses. */
export function useDebouncedText(value: string, onChange: (value: string) => void, pauseMs: number) {
  const [draft, setDraft] = useState<string>();
  const commit = useEffectEvent((text: string) => {
    onChange(text);
    setDraft(undefined);
  });
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => commit(draft), pauseMs);
    return () => clearTimeout(timer);
  }, [draft, pauseMs]);
  return [draft ?? value, setDraft] as const;
}
