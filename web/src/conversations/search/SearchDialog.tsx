import { useEffect, useId, useRef, useState, type KeyboardEvent, type UIEvent } from "react";
import { useLocation } from "wouter";
import type { HitFragment } from "../../api/generated/graphql";
import { useStore } from "../../api/store";
import { Dialog } from "../../ui/Dialog";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { isComposing } from "../../ui/keys";
import { newVisit } from "../../ui/visits";
import { useConversations } from "../context";
import { useDataSources } from "../sources/useDataSources";
import styles from "./SearchDialog.module.css";
import { hitPath } from "./hitPath";
import { SearchHit } from "./SearchHit";
import { useSearch } from "./useSearch";

export const searchShortcutLabel = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘K" : "Ctrl+K";

export function SearchDialog() {
  const { conversationStore, closeDialog } = useConversations();
  const { source } = useStore(conversationStore.filter);
  const { sources } = useDataSources();
  const [path, navigate] = useLocation();
  const listId = useId();
  const [text, setText] = useState("");
  const [allSourcesChecked, setAllSourcesChecked] = useState(path.startsWith("/thinking"));
  const [selectedIndex, setSelectedIndex] = useState(0);
  // A session that is not attached to a message has no data source, so only a search of all sources finds it.
  const searchAllSources = allSourcesChecked || sources.length === 1;
  const search = useSearch(text.trim(), searchAllSources ? undefined : source);
  const { hits } = search;
  const activeIndex = Math.min(selectedIndex, hits.length - 1);
  const activeId = activeIndex < 0 ? undefined : `${listId}-${activeIndex}`;

  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: "nearest" });
  }, [activeId]);

  /** The hit whose address is being looked up. Closing the dialog or choosing another hit abandons it. */
  const opening = useRef<HitFragment>(undefined);
  useEffect(() => () => (opening.current = undefined), []);

  async function openHit(hit: HitFragment) {
    opening.current = hit;
    const address = await hitPath(hit);
    if (opening.current !== hit) return;
    opening.current = undefined;
    closeDialog();
    navigate(address, { state: newVisit() });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (isComposing(event)) return;
    if (event.key === "ArrowDown") setSelectedIndex(activeIndex + 1);
    else if (event.key === "ArrowUp") setSelectedIndex(Math.max(activeIndex - 1, 0));
    else if (event.key !== "Enter") return;
    else if (search.matchesInput && hits[activeIndex]) void openHit(hits[activeIndex]);
    event.preventDefault();
  }

  function onScroll({ currentTarget: list }: UIEvent) {
    if (list.scrollTop + 2 * list.clientHeight > list.scrollHeight) search.loadMore();
  }

  const otherSourceName = ({ conversation }: HitFragment) =>
    sources.find(({ id }) => id !== source && id === conversation?.dataSource.id)?.name;

  return (
    <Dialog title="Search" wide onClose={closeDialog}>
      <input
        data-autofocus
        role="combobox"
        className={styles.input}
        aria-label="Search"
        aria-controls={listId}
        aria-expanded={hits.length > 0}
        aria-activedescendant={activeId}
        placeholder="Titles, messages and thoughts"
        autoComplete="off"
        dir="auto"
        value={text}
        onKeyDown={onKeyDown}
        onChange={(event) => {
          setText(event.target.value);
          setSelectedIndex(0);
        }}
      />
      {sources.length > 1 && (
        <label className={styles.scope}>
          <input
            type="checkbox"
            checked={allSourcesChecked}
            onChange={(event) => setAllSourcesChecked(event.target.checked)}
          />
          In all data sources and thinking sessions
        </label>
      )}
      <div className={styles.results}>
        <div
          id={listId}
          role="listbox"
          aria-label="Results"
          aria-busy={!search.settled}
          hidden={hits.length === 0}
          onScroll={onScroll}
        >
          {hits.map((hit, index) => (
            <div
              key={index}
              id={`${listId}-${index}`}
              role="option"
              aria-selected={index === activeIndex}
              className={styles.hit}
              onClick={() => void openHit(hit)}
            >
              <SearchHit hit={hit} sourceName={otherSourceName(hit)} />
            </div>
          ))}
        </div>
        {search.error !== undefined && <ErrorNotice error={search.error} onRetry={search.retry} />}
        <p role="status" className={styles.status}>
          {text.trim() === ""
            ? "Every branch and version is searched. Put a phrase in quotes."
            : search.settled &&
              !search.error &&
              hits.length === 0 &&
              `Nothing was found${searchAllSources ? "" : " in this data source"}.`}
        </p>
      </div>
    </Dialog>
  );
}
