import { ChevronLeft, ChevronRight } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import type { TeamPageFragment } from "../../api/generated/graphql";
import { Button } from "../../ui/Button";
import { Loaded } from "./Loaded";
import styles from "./paging.module.css";
import { formatInteger } from "./text";
import { useLoad } from "./useLoad";

const pageSize = 25;

interface Connection<Item> {
  nodes: Item[];
  pageInfo: TeamPageFragment;
  totalCount: number;
}

interface PagedProps<Item> {
  /** What the list holds, in the plural. */
  noun: string;
  /** The list starts again at its first page when this changes. */
  filter?: string;
  load: (page: { first: number; after?: string }, options: { signal: AbortSignal }) => Promise<Connection<Item>>;
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

/** Shows one of the server's lists, a page at a time. */
export function Paged<Item>({ noun, filter = "", load, empty, children }: PagedProps<Item>) {
  const list = `${noun}:${filter}`;
  const [cursors, setCursors] = useCursors(list);
  const page = useLoad(
    async (options) => ({ ...(await load({ first: pageSize, after: cursors.at(-1) }, options)), cursors }),
    [list, cursors],
  );
  const hasEmptied = !page.outdated && page.data?.nodes.length === 0 && cursors.length > 0;
  useEffect(() => {
    if (hasEmptied) setCursors(cursors.slice(0, -1));
  });
  return (
    <Loaded load={page}>
      {({ nodes, pageInfo, totalCount, cursors: shown }) =>
        nodes.length === 0 ? (
          shown.length === 0 && empty
        ) : (
          <Page
            noun={noun}
            index={shown.length}
            count={nodes.length}
            total={totalCount}
            hasNext={pageInfo.hasNextPage}
            busy={page.outdated}
            onTurn={(step) => setCursors(step > 0 ? [...shown, pageInfo.endCursor!] : shown.slice(0, -1))}
          >
            {children(nodes)}
          </Page>
        )
      }
    </Loaded>
  );
}

/** The cursors that lead to the open page. They are kept in the history's entry, so that Back returns to that page. */
function useCursors(list: string) {
  const [, render] = useState({});
  const stored = history.state as Record<string, string[]> | null;
  function setCursors(cursors: string[]) {
    history.replaceState({ ...history.state, [list]: cursors }, "");
    render({});
  }
  return [stored?.[list] ?? [], setCursors] as const;
}

/** Shows a list that is already loaded, a page at a time. */
export function Sliced<Item>({
  noun,
  items,
  children,
}: Pick<PagedProps<Item>, "noun" | "children"> & { items: Item[] }) {
  const [wanted, setWanted] = useState(0);
  const lastIndex = Math.max(0, Math.ceil(items.length / pageSize) - 1);
  const index = Math.min(wanted, lastIndex);
  const shown = items.slice(index * pageSize, (index + 1) * pageSize);
  return (
    <Page
      noun={noun}
      index={index}
      count={shown.length}
      total={items.length}
      hasNext={index < lastIndex}
      onTurn={(step) => setWanted(index + step)}
    >
      {children(shown)}
    </Page>
  );
}

interface PageProps {
  noun: string;
  index: number;
  count: number;
  total: number;
  hasNext: boolean;
  busy?: boolean;
  onTurn: (step: 1 | -1) => void;
  children: ReactNode;
}

function Page({ noun, index, count, total, hasNext, busy, onTurn, children }: PageProps) {
  const top = useRef<HTMLDivElement>(null);
  const first = index * pageSize + 1;
  // A button that was really disabled would drop the keyboard's focus on the first and the last page.
  const turning = (step: 1 | -1, possible: boolean) => ({
    "aria-disabled": !possible,
    onClick() {
      if (!possible || busy) return;
      onTurn(step);
      top.current?.scrollIntoView({ block: "start" });
    },
  });
  return (
    <div ref={top} className={styles.page} aria-busy={busy}>
      {children}
      {(hasNext || index > 0) && (
        <nav className={styles.pager} aria-label={`Pages of ${noun}`}>
          <span role="status">
            {formatInteger(first)}–{formatInteger(first + count - 1)} of {formatInteger(total)} {noun}
          </span>
          <Button small icon={ChevronLeft} {...turning(-1, index > 0)}>
            Previous
          </Button>
          <Button small icon={ChevronRight} {...turning(1, hasNext)}>
            Next
          </Button>
        </nav>
      )}
    </div>
  );
}
