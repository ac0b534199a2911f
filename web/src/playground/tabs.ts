import type { GraphiQLProps } from "graphiql";
// The playground of a binary without the app has the same examples.
import { examples } from "../../../internal/api/playground/static/examples.js";
import { keysStartingWith, recall, remember } from "../api/storage";

type Tabs = Parameters<NonNullable<GraphiQLProps["onTabChange"]>>[0]["tabs"];

export const exampleTabs = examples;

const titles = new Map(examples().map(({ title, query }) => [/^(?:query|mutation|subscription) (\w+)/m.exec(query)?.[1], title]));

/** GraphiQL names a tab after its operation and has no setting for it, so an example's title is written over that. */
export function titleExamples(tabs: Tabs) {
  for (const tab of tabs) tab.title = titles.get(tab.title) ?? tab.title;
}

/** Where GraphiQL keeps tabs and history: apart for each user, as the ids in the examples become that user's. */
export function storageOf(user: string) {
  const prefix = `playground:${encodeURIComponent(user)}:`;
  const removeItem = (key: string) => void remember(prefix + key, null);
  return {
    getItem: (key: string) => recall(prefix + key),
    setItem: (key: string, value: string) => void remember(prefix + key, value),
    removeItem,
    clear: () => keysStartingWith(prefix).forEach((key) => remember(key, null)),
    get length() {
      return keysStartingWith(prefix).length;
    },
    forgetTabs: () => ["tabState", "query", "variables", "headers"].forEach((key) => removeItem(`graphiql:${key}`)),
  };
}
