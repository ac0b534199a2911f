import type { GraphiQLProps } from "graphiql";
// These examples are shared with the fallback playground, which a binary built without the app serves.
import { examples } from "../../../internal/api/playground/static/examples.js";

type Tabs = Parameters<NonNullable<GraphiQLProps["onTabChange"]>>[0]["tabs"];

export const exampleTabs = examples;

const titleByOperationName = new Map(
  examples().map(({ title, query }) => [/^(?:query|mutation|subscription) (\w+)/m.exec(query)?.[1], title]),
);

/** Gives each example's tab its title. GraphiQL names a tab after its operation and has no setting to change that. */
export function applyExampleTitles(tabs: Tabs) {
  for (const tab of tabs) tab.title = titleByOperationName.get(tab.title) ?? tab.title;
}
