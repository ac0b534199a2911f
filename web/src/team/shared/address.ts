// The pages keep their filters in the address, so that a link or Back leads to the same view.
import { useLocation, useSearch } from "wouter";
import type { Audience } from "../../api/feed";

export type PageName = "agents" | "users" | "keys" | "usage" | "feedback";

/** The address names a user by id, so the browser's history keeps no name of an erased user. */
export const teamPath = (page: PageName, userId?: string) => `/team/${page}${userId ? `?user=${userId}` : ""}`;

/** Returns the address's parameters, and a function that changes some of them. */
export function useParameters() {
  const [path, navigate] = useLocation();
  // This only subscribes. The router's own copy is decoded once too often for a value with a percent sign.
  useSearch();
  function update(changes: Record<string, string | undefined>, options?: { replace: boolean }) {
    const parameters = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) parameters.delete(name);
      else parameters.set(name, value);
    }
    navigate(parameters.size > 0 ? `${path}?${parameters}` : path, options);
  }
  return [new URLSearchParams(location.search), update] as const;
}

export const useChosenUserId = () => useParameters()[0].get("user") || undefined;

export const audienceOf = (userId: string | undefined): Audience => (userId ? { userId } : { allUsers: true });
