import type { Locator, Page } from "@playwright/test";
import { expect, type Api } from "./support";

export const composer = (page: Page) => page.getByRole("textbox", { name: "Message", exact: true });
export const messages = (page: Page) => page.getByRole("region", { name: "Messages" }).getByRole("article");
export const message = (page: Page, text: string) => messages(page).filter({ hasText: text });
export const unsent = (page: Page) => page.getByRole("article", { name: "Unsent" });
export const syncState = (page: Page) => page.getByRole("status", { name: "Sync state" });
export const button = (within: Page | Locator, name: string) => within.getByRole("button", { name, exact: true });

/** Waits until the conversation has been read and the feed is connected. */
export async function ready(page: Page) {
  await expect(page.getByRole("main").getByRole("heading", { level: 1 })).toBeVisible();
  await expect(syncState(page)).toHaveText("Live");
}

export async function send(page: Page, text: string) {
  await composer(page).fill(text);
  await composer(page).press("Enter");
}

export async function choose(on: Locator, item: string, menu = "Message actions") {
  await button(on, menu).click();
  await on.page().getByRole("menuitem", { name: item, exact: true }).click();
}

/** Checks that the list shows just these messages, in this order. */
export const expectMessages = (page: Page, texts: string[]) =>
  expect(messages(page)).toHaveText(texts.map((text) => new RegExp(text)));

/** Makes a conversation in which the user and the assistant take turns. */
export async function seed(api: Api, texts: string[]) {
  const id = await api.createConversation({ title: "Seeded" });
  const nodes = await api.mutateMany(
    "appendMessage",
    texts.map((content, index) => ({ conversationId: id, role: index % 2 ? "ASSISTANT" : "USER", message: { content } })),
  );
  return { id, nodes, path: `/conversations/${id}` };
}

/** The text of every node on every branch, as the server has it. */
export async function stored(api: Api, id: string): Promise<string[]> {
  const { conversation } = await api.run("query ($id: ID!) { conversation(id: $id) { nodes { nodes { currentVersion { content } } } } }", { id });
  return conversation.nodes.nodes.map((node: { currentVersion?: { content: string } }) => node.currentVersion?.content);
}

/** Holds up whatever awaits `passed` until `open` is called. */
export function gate() {
  let open = () => {};
  const passed = new Promise<void>((resolve) => (open = resolve));
  return { passed, open };
}
