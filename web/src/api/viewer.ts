import { createContext, use } from "react";
import type { ViewerQuery } from "./generated/graphql";

export const ViewerContext = createContext<ViewerQuery | null>(null);

/** The signed-in user and the server's models, as they were at sign-in. */
export function useViewer() {
  const signedIn = use(ViewerContext);
  if (!signedIn) throw new Error("useViewer needs a SignedIn above it");
  return signedIn;
}
