import { expect, type Page } from "@playwright/test";
import type { Api } from "./api";
import { expectAccessible } from "./axe";
import type { Server, User } from "./server";

export const listOf = (page: Page) => page.getByRole("navigation", { name: /conversations$/i });

/** The titles of the rows that are in the page, in order. */
export const titles = (page: Page) => listOf(page).locator("a bdi");

export const rowOf = (page: Page, title: string) => listOf(page).getByRole("link").filter({ has: page.getByText(title, { exact: true }) });

export async function chooseFromRowMenu(page: Page, title: string, item: string) {
  await rowOf(page, title).hover();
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

/** Creates conversations by their titles, the last being the most recent, and returns their ids. */
export const createTitled = (api: Api, ...names: string[]) =>
  api.mutateMany(
    "createConversation",
    names.map((title) => ({ title })),
  );

export async function storedTitles(api: Api): Promise<string[]> {
  const { conversations } = await api.run("{ conversations(archived: null) { nodes { title } } }");
  return conversations.nodes.map(({ title }) => title);
}

/** A V2 history file's entry. Each node is `[id, parent]`, and says its id; the worldLine ends at the last. */
export function historyEntry(title: string, links: [string, string | null][] = [["Hello", null]], more: object = {}) {
  const nodes = {};
  links.forEach(([id, parent]) => {
    const role = nodes[parent]?.role === "user" ? "assistant" : "user";
    nodes[id] = { id, type: "message", role, parent, children: [], currentVersionId: "v", versions: { v: { id: "v", message: { role, content: id } } } };
    nodes[parent]?.children.push(id);
  });
  const worldLine: string[] = [];
  for (let id = links.at(-1)![0]; id; id = nodes[id].parent) worldLine.push(id);
  return { schema: 2, type: "history", id: title, title, rootId: links[0][0], worldLine: worldLine.reverse(), nodes, ...more };
}

export const jsonLines = (entries: object[]) => entries.map((entry) => JSON.stringify(entry)).join("\n");

/** Stores much at once, through an import. */
export async function importEntries(server: Server, user: User, entries: object[]) {
  const body = new FormData();
  body.set("operations", JSON.stringify({ query: "mutation ($file: Upload!) { importConversations(input: { file: $file }) { created } }", variables: { file: null } }));
  body.set("map", JSON.stringify({ 0: ["variables.file"] }));
  body.set("0", new Blob([jsonLines(entries)]), "seed.jsonl");
  const response = await fetch(`${server.url}/graphql`, { method: "POST", headers: { Authorization: `Bearer ${user.token}` }, body });
  expect(await response.json()).toEqual({ data: { importConversations: { created: entries.length } } });
}
