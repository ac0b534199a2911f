import type { GraphiQLProps } from "graphiql";
// These examples are shared with the fallback playground, which a binary built without the app serves.
import { examples } from "../../../internal/api/playground/static/examples.js";
import { listStorageKeys, readStorage, writeStorage } from "../api/storage";

type Tabs = Parameters<NonNullable<GraphiQLProps["onTabChange"]>>[0]["tabs"];

export const exampleTabs = examples;

const titleByOperationName = new Map(
  examples().map(({ title, query }) => [/^(?:query|mutation|subscription) (\w+)/m.exec(query)?.[1], title]),
);

/** Gives each example's tab its title. GraphiQL names a tab after its operation and has no setting to change that. */
export function applyExampleTitles(tabs: Tabs) {
  for (const tab of tabs) tab.title = titleByOperationName.get(tab.title) ?? tab.title;
}

/**
 * Creates the storage for GraphiQL's tabs and history. It is separate for each user, because the ids in the examples
 * belong to the first user who runs them.
 */
export function createUserStorage(user: string) {
  const prefix = `playground:${encodeURIComponent(user)}:`;
  const removeItem = (key: string) => void writeStorage(prefix + key, null);
  return {
    getItem: (key: string) => readStorage(prefix + key),
    setItem: (key: string, value: string) => void writeStorage(prefix + key, value),
    removeItem,
    clear: () => listStorageKeys(prefix).forEach((key) => writeStorage(key, null)),
    get length() {
      return listStorageKeys(prefix).length;
    },
    clearTabs: () => ["tabState", "query", "variables", "headers"].forEach((key) => removeItem(`graphiql:${key}`)),
  };
}
