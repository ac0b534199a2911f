import { useEffect, useEffectEvent, useId, useState } from "react";
import { useLocation } from "wouter";
import type { SessionHeadingFragment } from "../api/generated/graphql";
import { Button } from "../ui/Button";
import { sessionListPath, statuses, statusNames, type Filter } from "./filter";
import styles from "./Filters.module.css";

const debounceMs = 300;
const maxSuggestions = 20;

/** The dashboard's filter controls. The filter is stored in the URL, and `sessions` supply the suggestions. */
export function Filters({ filter, sessions }: { filter: Filter; sessions: SessionHeadingFragment[] }) {
  const [, navigate] = useLocation();
  const updateFilter = (part: Filter, replace = false) =>
    navigate(sessionListPath({ ...filter, ...part }), { replace });
  const distinctValues = (field: "jobId" | "agent") =>
    [...new Set(sessions.flatMap((session) => session[field] ?? []))].slice(0, maxSuggestions);
  return (
    <search className={styles.filters} aria-label="Filter sessions">
      <div role="group" aria-label="Status" className={styles.statuses}>
        {[undefined, ...statuses].map((status) => (
          <Button
            key={status ?? "all"}
            small
            variant="quiet"
            aria-pressed={status === filter.status}
            onClick={() => updateFilter({ status })}
          >
            {status ? statusNames[status] : "All"}
          </Button>
        ))}
      </div>
      <TextFilter
        label="Job"
        value={filter.jobId}
        getSuggestions={() => distinctValues("jobId")}
        onChange={(jobId) => updateFilter({ jobId }, true)}
      />
      <TextFilter
        label="Agent"
        value={filter.agent}
        getSuggestions={() => distinctValues("agent")}
        onChange={(agent) => updateFilter({ agent }, true)}
      />
    </search>
  );
}

interface TextFilterProps {
  label: string;
  value: string | undefined;
  getSuggestions: () => string[];
  onChange: (value: string) => void;
}

function TextFilter({ label, value = "", getSuggestions, onChange }: TextFilterProps) {
  const listId = useId();
  const [draft, setDraft] = useState<string>();
  // Suggestions are captured on focus, because the session list shrinks with each letter that the user types.
  const [suggestions, setSuggestions] = useState<string[]>([]);
  const commit = useEffectEvent((text: string) => {
    onChange(text);
    setDraft(undefined);
  });
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => commit(draft), debounceMs);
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
        onFocus={() => setSuggestions([...new Set([...getSuggestions(), ...suggestions])].slice(0, maxSuggestions))}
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
