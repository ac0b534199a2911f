import { expect, type Page } from "@playwright/test";
import type { Api } from "./api";
import { expectAccessible } from "./axe";
import type { Server, User } from "./server";

export const conversationList = (page: Page) => page.getByRole("navigation", { name: /conversations$/i });

/** The titles of the rendered rows, in order. */
export const conversationTitles = (page: Page) => conversationList(page).locator("a bdi");

export const conversationRow = (page: Page, title: string) =>
  conversationList(page)
    .getByRole("link")
    .filter({ has: page.getByText(title, { exact: true }) });

export async function chooseFromRowMenu(page: Page, title: string, item: string) {
  await conversationRow(page, title).hover();
  await page.getByRole("button", { name: `Options for ${title}`, exact: true }).click();
  await page.getByRole("menuitem", { name: item, exact: true }).click();
}

export async function chooseFromSourceMenu(page: Page, item: string) {
  await page.getByRole("button", { name: /^Data source:/ }).click();
  await page.getByRole("menu").getByText(item, { exact: true }).click();
}

export async function expectAccessibleInBothThemes(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
}

/** Creates a conversation for each title and returns their ids. The last one is the most recent. */
export const createConversations = (api: Api, ...names: string[]) =>
  api.mutateMany(
    "createConversation",
    names.map((title) => ({ title })),
  );

export async function storedTitles(api: Api): Promise<string[]> {
  const { conversations } = await api.run("{ conversations(archived: null) { nodes { title } } }");
  return conversations.nodes.map(({ title }) => title);
}

/**
 * Builds an entry of a V2 history file. Each node is `[id, parent]` and has its id as its text. The worldLine ends at
 * the last node.
 */
export function historyEntry(
  title: string,
  links: [string, string | null][] = [["Hello", null]],
  overrides: object = {},
) {
  const nodes = {};
  links.forEach(([id, parent]) => {
    const role = nodes[parent]?.role === "user" ? "assistant" : "user";
    nodes[id] = {
      id,
      type: "message",
      role,
      parent,
      children: [],
      currentVersionId: "v",
      versions: { v: { id: "v", message: { role, content: id } } },
    };
    nodes[parent]?.children.push(id);
  });
  const worldLine: string[] = [];
  for (let id = links.at(-1)![0]; id; id = nodes[id].parent) worldLine.push(id);
  return {
    schema: 2,
    type: "history",
    id: title,
    title,
    rootId: links[0][0],
    worldLine: worldLine.reverse(),
    nodes,
    ...overrides,
  };
}

export const jsonLines = (entries: object[]) => entries.map((entry) => JSON.stringify(entry)).join("\n");

/** Seeds many conversations at once by importing them. */
export async function importEntries(server: Server, user: User, entries: object[]) {
  const body = new FormData();
  body.set(
    "operations",
    JSON.stringify({
      query: "mutation ($file: Upload!) { importConversations(input: { file: $file }) { created } }",
      variables: { file: null },
    }),
  );
  body.set("map", JSON.stringify({ 0: ["variables.file"] }));
  body.set("0", new Blob([jsonLines(entries)]), "seed.jsonl");
  const response = await fetch(`${server.url}/graphql`, {
    method: "POST",
    headers: { Authorization: `Bearer ${user.token}` },
    body,
  });
  expect(await response.json()).toEqual({ data: { importConversations: { created: entries.length } } });
}
