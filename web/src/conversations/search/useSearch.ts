import { useEffect, useState } from "react";
import { query } from "../../api/client";
import { SearchDocument, type HitFragment } from "../../api/generated/graphql";

interface SearchRequest {
  text: string;
  source?: string;
  /** `after` and `previousHits` are both set when a further page is requested. */
  after?: string;
  previousHits?: HitFragment[];
}

interface SearchResult {
  request: SearchRequest;
  hits: HitFragment[];
  nextCursor?: string;
  error?: unknown;
}

const debounceMs = 120;

/** Searches as the user types. The previous hits stay until the next ones arrive, so that the list does not flicker. */
export function useSearch(text: string, source: string | undefined) {
  const [request, setRequest] = useState<SearchRequest>({ text, source });
  const [result, setResult] = useState<SearchResult>();
  if (request.text !== text || request.source !== source) setRequest({ text, source });

  useEffect(() => {
    const { previousHits = [], ...variables } = request;
    if (variables.text === "") return setResult(undefined);
    let isLatest = true;
    async function runSearch(): Promise<SearchResult> {
      try {
        const { nodes, pageInfo } = (await query(SearchDocument, variables)).search;
        return {
          request,
          hits: [...previousHits, ...nodes],
          nextCursor: pageInfo.hasNextPage ? pageInfo.endCursor! : undefined,
        };
      } catch (error) {
        return { request, hits: previousHits, error };
      }
    }
    const timer = setTimeout(
      () => void runSearch().then((response) => isLatest && setResult(response)),
      request.after ? 0 : debounceMs,
    );
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [request]);

  const settled = result?.request === request;
  return {
    hits: result?.hits ?? [],
    error: settled ? result.error : undefined,
    settled,
    /** Whether the hits belong to the text that is in the input now. */
    matchesInput: result?.request.text === text && result.request.source === source,
    loadMore: () =>
      settled && result.nextCursor && setRequest({ text, source, after: result.nextCursor, previousHits: result.hits }),
    retry: () => setRequest({ ...request }),
  };
}
