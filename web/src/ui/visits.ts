// A link that is followed again has the same address, so the history's entry marks each visit.
import { v7 as uuid } from "uuid";
import { useLocationProperty } from "wouter/use-browser-location";

/** The `state` for a navigation that must land on its target even if the address stays the same. */
export const newVisit = () => ({ visit: uuid() });

/** Returns a value that changes with each such navigation. */
export const useVisit = () => useLocationProperty(() => String((history.state as { visit?: unknown } | null)?.visit));
