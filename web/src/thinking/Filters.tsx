import { useEffect, useEffectEvent, useId, useState } from "react";
import { useLocation } from "wouter";
import type { SessionHeadingFragment } from "../api/generated/graphql";
import { Button } from "../ui/Button";
import { listAddress, statuses, statusNames, type Filter } from "./filter";
import styles from "./Filters.module.css";

const typingPause = 300;
const mostSuggestions = 20;

/** The filter lives in the address. `sessions` supply the suggestions. */
export function Filters({ filter, sessions }: { filter: Filter; sessions: SessionHeadingFragment[] }) {
  const [, navigate] = useLocation();
  const change = (part: Filter, replace = false) => navigate(listAddress({ ...filter, ...part }), { replace });
  const seen = (field: "jobId" | "agent") => [...new Set(sessions.flatMap((session) => session[field] ?? []))].slice(0, mostSuggestions);
  return (
    <search className={styles.filters} aria-label="Filter sessions">
      <div role="group" aria-label="Status" className={styles.statuses}>
        {[undefined, ...statuses].map((status) => (
          <Button key={status ?? "all"} small variant="quiet" aria-pressed={status === filter.status} onClick={() => change({ status })}>
            {status ? statusNames[status] : "All"}
          </Button>
        ))}
      </div>
      <TextFilter label="Job" value={filter.jobId} suggest={() => seen("jobId")} onChange={(jobId) => change({ jobId }, true)} />
      <TextFilter label="Agent" value={filter.agent} suggest={() => seen("agent")} onChange={(agent) => change({ agent }, true)} />
    </search>
  );
}

interface TextFilterProps {
  label: string;
  value: string | undefined;
  suggest: () => string[];
  onChange: (value: string) => void;
}

function TextFilter({ label, value = "", suggest, onChange }: TextFilterProps) {
  const listId = useId();
  const [draft, setDraft] = useState<string>();
  // Taken on focus: the list narrows with each letter, and would take its suggestions with it.
  const [suggestions, setSuggestions] = useState<string[]>([]);
  const commit = useEffectEvent((text: string) => {
    onChange(text);
    setDraft(undefined);
  });
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => commit(draft), typingPause);
    return () => clearTimeout(timer);
  }, [draft]);
  return (
    <>
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        list={listId}
        autoCapitalize="off"
        spellCheck={false}
        value={draft ?? value}
        onFocus={() => setSuggestions([...new Set([...suggest(), ...suggestions])].slice(0, mostSuggestions))}
        onChange={(event) => setDraft(event.target.value)}
      />
      <datalist id={listId}>
        {suggestions.map((suggestion) => (
          <option key={suggestion} value={suggestion} />
        ))}
      </datalist>
    </>
  );
}
