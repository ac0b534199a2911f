import type { Locator, Page } from "@playwright/test";
import { expect, type Api } from "./support";

export const composer = (page: Page) => page.getByRole("textbox", { name: "Message", exact: true });
export const messages = (page: Page) => page.getByRole("region", { name: "Messages" }).getByRole("article");
export const message = (page: Page, text: string) => messages(page).filter({ hasText: text });
export const unsentMessages = (page: Page) => page.getByRole("article", { name: "Unsent" });
export const syncState = (page: Page) => page.getByRole("status", { name: "Sync state" });
export const button = (within: Page | Locator, name: string) => within.getByRole("button", { name, exact: true });

/** Waits until the conversation has loaded and the subscription is connected. */
export async function waitUntilLive(page: Page) {
  await expect(page.getByRole("main").getByRole("heading", { level: 1 })).toBeVisible();
  await expect(syncState(page)).toHaveText("Live");
}

export async function send(page: Page, text: string) {
  await composer(page).fill(text);
  await composer(page).press("Enter");
}

export async function chooseMenuItem(within: Locator, item: string, menu = "Message actions") {
  await button(within, menu).click();
  await within.page().getByRole("menuitem", { name: item, exact: true }).click();
}

/** Checks that the list shows exactly these messages, in this order. */
export const expectMessages = (page: Page, texts: string[]) =>
  expect(messages(page)).toHaveText(texts.map((text) => new RegExp(text)));

/** Creates a conversation whose messages alternate between the user and the assistant. */
export async function seedConversation(api: Api, texts: string[]) {
  const id = await api.createConversation({ title: "Seeded" });
  const nodes = await api.mutateMany(
    "appendMessage",
    texts.map((content, index) => ({
      conversationId: id,
      role: index % 2 ? "ASSISTANT" : "USER",
      message: { content },
    })),
  );
  return { id, nodes, path: `/conversations/${id}` };
}

/** Returns the text that the server has stored for every node on every branch. */
export async function storedMessageTexts(api: Api, id: string): Promise<string[]> {
  const { conversation } = await api.run(
    "query ($id: ID!) { conversation(id: $id) { nodes { nodes { currentVersion { content } } } } }",
    { id },
  );
  return conversation.nodes.nodes.map((node: { currentVersion?: { content: string } }) => node.currentVersion?.content);
}

/**
 * Holds back the response to the page's next request with this operation name, which the server still handles at once.
 * `answered` resolves when the server has responded, and `release` passes the response on to the page.
 */
export async function holdNextResponse(page: Page, operationName: string) {
  const [answered, released, delivered] = [createGate(), createGate(), createGate()];
  let isHolding = false;
  await page.route("**/graphql", async (route) => {
    if (isHolding || route.request().postDataJSON().operationName !== operationName) return route.fallback();
    isHolding = true;
    const response = await route.fetch();
    answered.open();
    await released.opened;
    await route.fulfill({ response });
    delivered.open();
  });
  return {
    answered: answered.opened,
    release() {
      released.open();
      return delivered.opened;
    },
  };
}

/** Creates a promise, `opened`, that resolves when `open` is called. */
export function createGate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { opened, open };
}

/** Returns the text of the current version of each message on the stored worldLine. A separator has none. */
export async function storedWorldLine(api: Api, id: string): Promise<(string | undefined)[]> {
  const { conversation } = await api.run(
    "query ($id: ID!) { conversation(id: $id) { messages { nodes { currentVersion { content } } } } }",
    { id },
  );
  return conversation.messages.nodes.map(
    (node: { currentVersion?: { content: string } }) => node.currentVersion?.content,
  );
}

/** Follows a link inside the app as a search hit does, with a fresh `visit`. */
export const followLink = (page: Page, path: string) =>
  page.evaluate((url) => history.pushState({ visit: Math.random() }, "", url), path);
