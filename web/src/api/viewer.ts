import { createContext, use } from "react";
import type { ViewerQuery } from "./generated/graphql";

export const ViewerContext = createContext<ViewerQuery | null>(null);

/** Returns the signed-in user and the server's models, as they were when the app last connected. */
export function useViewer() {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error("useViewer must be called inside <SignedIn>");
  return viewer;
}

/** Whether the user may change what this owner stores. Without an owner, it says whether they may write at all. */
export function useCanWrite(ownerId?: string) {
  const { canWrite, viewer } = useViewer();
  return canWrite && (ownerId === undefined || ownerId === viewer.id);
}
