import { useId, useState } from "react";
import { useLocation } from "wouter";
import { Button } from "../ui/Button";
import { useDebouncedText } from "../ui/useDebouncedText";
import { sessionListPath, statuses, statusNames, type Filter } from "./filter";
import type { KnownNames } from "./KnownNames";
import styles from "./Filters.module.css";

const debounceMs = 300;

/** The dashboard's filter controls. The filter is stored in the URL as it was typed. */
export function Filters({ filter, names }: { filter: Filter; names: KnownNames }) {
  const [, navigate] = useLocation();
  const updateFilter = (part: Filter, replace = false) =>
    navigate(sessionListPath({ ...filter, ...part }), { replace });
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
        getSuggestions={() => names.list("jobId")}
        onChange={(jobId) => updateFilter({ jobId }, true)}
      />
      <TextFilter
        label="Agent"
        value={filter.agent}
        getSuggestions={() => names.list("agent")}
        onChange={(agent) => updateFilter({ agent }, true)}
      />
    </search>
  );
}

interface TextFilterProps {
  label: string;
  value: string | undefined;
  getSuggestions: () => Promise<string[]>;
  onChange: (value: string) => void;
}

function TextFilter({ label, value = "", getSuggestions, onChange }: TextFilterProps) {
  const listId = useId();
  const [text, setText] = useDebouncedText(value, onChange, debounceMs);
  const [suggestions, setSuggestions] = useState<string[]>([]);
  return (
    <>
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        list={listId}
        autoCapitalize="off"
        spellCheck={false}
        value={text}
        // The field works without suggestions, and the list shows what is wrong with the server.
        onFocus={() => void getSuggestions().then(setSuggestions, () => {})}
        onChange={(event) => setText(event.target.value)}
      />
      <datalist id={listId}>
        {suggestions.map((suggestion) => (
          <option key={suggestion} value={suggestion} />
        ))}
      </datalist>
    </>
  );
}
