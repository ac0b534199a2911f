import { useEffect, useState } from "react";
import { query } from "../../api/client";
import { SearchDocument, type HitFragment } from "../../api/generated/graphql";

interface Request {
  text: string;
  source?: string;
  /** Both are set for a further page. */
  after?: string;
  earlier?: HitFragment[];
}

interface Answer {
  request: Request;
  hits: HitFragment[];
  next?: string;
  error?: unknown;
}

const typingPause = 120;

/** Searches as the user types. The last hits stay until the next have come, so that the list does not flicker. */
export function useSearch(text: string, source: string | undefined) {
  const [request, setRequest] = useState<Request>({ text, source });
  const [answer, setAnswer] = useState<Answer>();
  if (request.text !== text || request.source !== source) setRequest({ text, source });

  useEffect(() => {
    const { earlier = [], ...variables } = request;
    if (variables.text === "") return setAnswer(undefined);
    let wanted = true;
    async function ask(): Promise<Answer> {
      try {
        const { nodes, pageInfo } = (await query(SearchDocument, variables)).search;
        return { request, hits: [...earlier, ...nodes], next: pageInfo.hasNextPage ? pageInfo.endCursor! : undefined };
      } catch (error) {
        return { request, hits: earlier, error };
      }
    }
    const timer = setTimeout(() => void ask().then((got) => wanted && setAnswer(got)), request.after ? 0 : typingPause);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [request]);

  const settled = answer?.request === request;
  return {
    hits: answer?.hits ?? [],
    error: settled ? answer.error : undefined,
    settled,
    /** Whether the hits are those of the words that are typed now. */
    current: answer?.request.text === text && answer.request.source === source,
    loadMore: () => settled && answer.next && setRequest({ text, source, after: answer.next, earlier: answer.hits }),
    retry: () => setRequest({ ...request }),
  };
}
