import { useEffect } from "react";

/** Names the browser's tab while the calling component is shown. */
export function usePageTitle(title: string | null | undefined) {
  useEffect(() => {
    if (!title) return;
    document.title = `${title} · Thoughtline`;
    return () => void (document.title = "Thoughtline");
  }, [title]);
}
