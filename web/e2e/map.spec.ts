import type { Page } from "@playwright/test";
import { holdNextResponse, message, storedWorldLine } from "./chat-screen";
import { expect, test, type Api } from "./support";
import { expectAccessibleInBothThemes, historyEntry, importEntries } from "./support/sidebar";

const treeMap = (page: Page) => page.getByRole("application", { name: "Tree of messages" });
const card = (page: Page, text: string | RegExp) =>
  treeMap(page)
    .getByRole("button")
    .filter({ has: page.getByText(text, { exact: true }) });
const activeCardTexts = (page: Page) => treeMap(page).locator("[aria-current=true] span[dir]");
const showMap = (page: Page) => page.getByRole("button", { name: "Tree map" }).click();

/** Question ─┬─ Left ── Further left
 *            └─ Right, which is active. */
async function seedForkedConversation(api: Api) {
  const conversationId = await api.createConversation({ title: "Forked" });
  const question = await api.appendMessage(conversationId, "USER", "Question");
  const left = await api.appendMessage(conversationId, "ASSISTANT", "Left");
  const further = await api.appendMessage(conversationId, "USER", "Further left");
  await api.mutate("createBranch", {
    conversationId,
    parentId: question.id,
    role: "ASSISTANT",
    message: { content: "Right" },
  });
  return { conversationId, left, further };
}

test("a click on the map switches to that branch, in every tab @main", async ({ page, open, openTab, api }) => {
  await seedForkedConversation(api);
  await open();
  const other = await openTab();
  for (const tab of [page, other]) {
    await showMap(tab);
    await expect(activeCardTexts(tab)).toHaveText(["Question", "Right"]);
  }
  await page.bringToFront();
  await card(page, "Left").click();
  for (const tab of [page, other]) {
    await expect(activeCardTexts(tab)).toHaveText(["Question", "Left", "Further left"]);
    await expect(tab.getByRole("article").getByText("Further left")).toBeVisible();
  }

  await expect(treeMap(page)).toHaveAttribute("aria-activedescendant", (await card(page, "Left").getAttribute("id"))!);

  await other.bringToFront();
  await treeMap(other).focus();
  for (const key of ["ArrowUp", "ArrowRight", "Enter"]) await other.keyboard.press(key);
  await expect(activeCardTexts(page)).toHaveText(["Question", "Right"]);
  await expect(treeMap(other)).toBeFocused();
});

test("the map stays on the chosen branch while its own data is late", async ({ page, open, api }) => {
  const { conversationId } = await seedForkedConversation(api);
  await open();
  await showMap(page);
  await expect(activeCardTexts(page)).toHaveText(["Question", "Right"]);
  const tree = await holdNextResponse(page, "MapTree");
  await card(page, "Left").click();
  await tree.answered;
  await api.appendMessage(conversationId, "ASSISTANT", "Onward");
  await expect(message(page, "Onward")).toBeVisible();
  await expect(activeCardTexts(page)).toHaveText(["Question", "Left", "Further left"]);
  await tree.release();
  await expect(activeCardTexts(page)).toHaveText(["Question", "Left", "Further left", "Onward"]);
});

test("the map follows new messages, versions, bookmarks, separators and deletions", async ({
  page,
  context,
  open,
  api,
  browserErrors,
}) => {
  const { conversationId, left, further } = await seedForkedConversation(api);
  await page.setViewportSize({ width: 390, height: 800 });
  await open();
  await expect(page.getByText("2 in context")).toBeVisible();
  // The map's code has not been loaded yet, and cannot be while the server is out of reach.
  browserErrors.allowNetworkFailures();
  await context.setOffline(true);
  await showMap(page);
  await expect(page.getByRole("region", { name: "Map" }).getByRole("alert")).toContainText("out of reach");
  await context.setOffline(false);
  await expect(activeCardTexts(page)).toHaveText(["Question", "Right"]);

  await api.mutate("appendSeparator", { conversationId });
  await api.appendMessage(conversationId, "USER", "<i>Afresh</i>");
  await api.run('mutation ($id: ID!) { setBookmark(nodeId: $id, label: "<b>Keep</b>") { label } }', { id: further.id });
  await api.mutate("addVersion", { nodeId: left.id, message: { content: "Left, reworded" } });
  await expect(activeCardTexts(page)).toHaveText(["Question", "Right", "<i>Afresh</i>"]);
  await expect(card(page, "New context")).toHaveAttribute("aria-current", "true");
  await expect(card(page, "Further left")).toContainText("<b>Keep</b>");
  await expect(card(page, "Left, reworded")).toContainText("2 versions");
  await expect(card(page, "Further left")).toBeInViewport();
  await expectAccessibleInBothThemes(page);

  await api.run("mutation ($id: ID!) { deleteNode(id: $id) { deletedNodeIds } }", { id: left.id });
  await expect(card(page, "Left, reworded")).toBeHidden();
  await card(page, "Further left").click();
  await expect(activeCardTexts(page)).toHaveText(["Question", "Further left"]);
  // The map shows a switch before it is stored, and the next messages must land on the new branch.
  await expect.poll(() => storedWorldLine(api, conversationId)).toEqual(["Question", "Further left"]);

  await api.appendMessage(conversationId, "ASSISTANT", { parts: [{ toolCall: { callId: "1", name: "look_up" } }] });
  await api.appendMessage(conversationId, "USER", { parts: [{ attachment: { filename: "plan.pdf" } }] });
  await expect(activeCardTexts(page)).toHaveText(["Question", "Further left", "Calls look_up", "plan.pdf"]);
});

test("a long run is collapsed, and only the visible text is fetched", async ({ page, open, server, user }) => {
  const chain = Array.from({ length: 5000 }, (_, i): [string, string | null] => [
    `Message ${i}`,
    i ? `Message ${i - 1}` : null,
  ]);
  await importEntries(server, user, [historyEntry("Long", chain)]);
  const previewed: string[] = [];
  page.on("request", (request) => {
    if (request.postData()?.includes("Previews")) previewed.push(...(request.postData()!.match(/[\da-f-]{36}/g) ?? []));
  });
  await open();
  await showMap(page);
  await expect(activeCardTexts(page)).toHaveText(["Message 0", "Message 4998", "Message 4999"]);
  expect(previewed).toHaveLength(3);

  await card(page, "4,997 messages").click();
  await expect(card(page, "Message 1")).toBeVisible();
  await page.keyboard.press("End");
  await expect(card(page, "4,977 messages")).toBeInViewport();
});

test("a tree that forks at every step renders few cards", async ({ page, open, server, user }) => {
  const comb = Array.from({ length: 2500 }, (_, i): [string, string | null][] => [
    [`Aside ${i}`, i ? `Main ${i - 1}` : "Root"],
    [`Main ${i}`, i ? `Main ${i - 1}` : "Root"],
  ]);
  await importEntries(server, user, [historyEntry("Comb", [["Root", null], ...comb.flat()])]);
  await open();
  await showMap(page);
  await expect(card(page, "Main 2499")).toBeInViewport();
  expect(await treeMap(page).getByRole("button").count()).toBeLessThan(60);

  await treeMap(page).focus();
  for (const key of ["Home", "ArrowDown", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(activeCardTexts(page)).toHaveText(["Root", "Aside 0"]);
});
