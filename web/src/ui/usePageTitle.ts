import { useEffect } from "react";

/** Sets the document's title while the calling component is mounted. */
export function usePageTitle(title: string | null | undefined) {
  useEffect(() => {
    if (!title) return;
    document.title = `${title} · Thoughtline`;
    return () => void (document.title = "Thoughtline");
  }, [title]);
}
