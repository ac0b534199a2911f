import { expect, test } from "./support";
import {
  chooseFromRowMenu,
  createConversations,
  expectAccessibleInBothThemes,
  historyEntry,
  importEntries,
  conversationList,
  conversationRow,
  storedTitles,
  conversationTitles,
} from "./support/sidebar";

test("the list follows other tabs and clients, with pinned ones on top and archived ones apart @main", async ({
  page,
  open,
  openTab,
  api,
}) => {
  const [a, b] = await createConversations(api, "A", "B", "C");
  await open(`/conversations/${b}`);
  const other = await openTab(`/conversations/${b}`);
  await expect(conversationTitles(other)).toHaveText(["C", "B", "A"]);

  const message = await api.appendMessage(a, "USER", "Up");
  await expect(conversationTitles(other)).toHaveText(["A", "C", "B"]);
  await createConversations(api, "D");
  await expect(conversationTitles(other)).toHaveText(["D", "A", "C", "B"]);
  await api.mutate("addVersion", { nodeId: message.id, message: { content: "Up again" } });
  await expect(conversationTitles(other)).toHaveText(["A", "D", "C", "B"]);

  await chooseFromRowMenu(page, "C", "Pin");
  await chooseFromRowMenu(page, "A", "Archive");
  await expect(conversationTitles(other)).toHaveText(["C", "D", "B"]);
  await other.getByRole("button", { name: "Archived" }).click();
  await expect(conversationTitles(other)).toHaveText(["A"]);

  await chooseFromRowMenu(page, "B", "Delete");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(conversationRow(other, "D")).toHaveAttribute("aria-current", "page");

  await open(`/conversations/${a}`);
  await expect(conversationTitles(page)).toHaveText(["A"]);
  await page.getByRole("main").getByRole("button", { name: "Unarchive" }).click();
  await expect(conversationTitles(other)).toHaveText(["C", "A", "D"]);
});

test("unsent text is kept when another client deletes its conversation, and discarded when this tab does", async ({
  page,
  open,
  api,
}) => {
  const [kept, here, elsewhere] = await createConversations(api, "Kept", "Here", "Elsewhere");
  await open();
  await page.getByRole("textbox", { name: "Message" }).fill("Half a thought");
  await api.run("mutation ($elsewhere: ID!) { deleteConversation(id: $elsewhere) }", { elsewhere });
  await expect(conversationTitles(page)).toHaveText(["Here", "Kept"]);
  await expect(page.getByRole("textbox", { name: "What you wrote was not sent" })).toHaveValue("Half a thought");

  await conversationRow(page, "Here").click();
  await expect(page).toHaveURL(`/conversations/${here}`);
  await page.getByRole("textbox", { name: "Message" }).fill("Never mind");
  await chooseFromRowMenu(page, "Here", "Delete");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page).toHaveURL(`/conversations/${kept}`);
});

test("the list catches up with what happened while the tab was offline", async ({
  page,
  open,
  api,
  context,
  browserErrors,
}) => {
  browserErrors.allowNetworkFailures();
  const [doomed] = await createConversations(api, "Doomed", "Kept");
  await open();
  await expect(conversationTitles(page)).toHaveText(["Kept", "Doomed"]);
  await context.setOffline(true);
  await page.getByRole("button", { name: "Archived" }).click();
  await page.getByRole("button", { name: "Archived" }).click();
  await expect(conversationList(page).getByRole("alert")).toContainText("out of reach");
  await createConversations(api, "Missed");
  await api.run("mutation ($doomed: ID!) { deleteConversation(id: $doomed) }", { doomed });
  await context.setOffline(false);
  await expect(conversationTitles(page)).toHaveText(["Missed", "Kept"]);
  await expect(conversationList(page).getByRole("alert")).toBeHidden();
});

test("a thousand conversations load a page at a time, and only a few are rendered", async ({
  page,
  open,
  server,
  user,
}) => {
  // Groups of ten conversations share a time, so that pages end in the middle of a tie.
  const entries = Array.from({ length: 1000 }, (_, i) =>
    historyEntry(`Number ${i}`, undefined, { updated: 1.7e12 - Math.ceil(i / 10) * 1500 }),
  );
  await importEntries(server, user, entries);
  const { conversations } = await user.api.run("{ conversations(first: 1000) { nodes { id title } } }");
  const order: string[] = conversations.nodes.map(({ title }) => title);
  await open(`/conversations/${conversations.nodes[500].id}`);
  await expect(conversationRow(page, order[500])).toHaveAttribute("aria-current", "page");
  await expect(conversationTitles(page).nth(1)).toHaveText(order[0]);
  expect(await conversationList(page).evaluate((list) => list.scrollHeight)).toBeLessThan(6_000);

  await expect(async () => {
    await conversationList(page).evaluate((list) => list.scrollTo(0, list.scrollHeight));
    expect(await conversationTitles(page).last().textContent()).toBe(order.at(-1));
  }).toPass({ intervals: [50] });
  const shown = await conversationTitles(page).allTextContents();
  expect(shown.length).toBeLessThan(40);
  expect(shown.slice(-8)).toEqual(order.slice(-8));

  await page.getByRole("button", { name: "Search" }).focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("End");
  await expect(conversationRow(page, order[999])).toBeFocused();
  await page.keyboard.press("Home");
  await expect(conversationRow(page, order[0])).toBeFocused();
  await expect(conversationRow(page, order[0])).toBeInViewport();
});

test("the keyboard renames and deletes, and an input method keeps its Enter and Escape", async ({
  page,
  open,
  api,
}) => {
  await createConversations(api, "Last", "Middle", "Top");
  await open();
  await expect(page.getByRole("textbox", { name: "Message" })).toBeFocused();
  await conversationRow(page, "Top").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("F2");
  const editor = conversationList(page).getByRole("textbox");
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.imeSetComposition", { text: "にほん", selectionStart: 3, selectionEnd: 3 });
  for (const key of ["Enter", "Escape"])
    await browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, windowsVirtualKeyCode: 229 });
  await browser.send("Input.insertText", { text: "日本" });
  await expect(editor).toHaveValue("日本");
  await page.keyboard.press("Enter");
  await expect(conversationRow(page, "日本")).toBeFocused();

  await page.keyboard.press("Delete");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(conversationTitles(page)).toHaveText(["Top", "Last"]);
  await expect(conversationRow(page, "Last")).toBeFocused();
  expect(await storedTitles(api)).toEqual(["Top", "Last"]);
});

test("a title that is refused stays in its editor, with the reason", async ({ page, open, api }) => {
  await createConversations(api, "Short");
  await open();
  await chooseFromRowMenu(page, "Short", "Rename");
  const editor = conversationList(page).getByRole("textbox");
  await editor.fill("x".repeat(300));
  await editor.press("Enter");
  await expect(conversationList(page).getByRole("alert")).toContainText("255");
  await expect(editor).toHaveValue("x".repeat(300));
  await editor.fill("Fits");
  await editor.press("Enter");
  await expect(conversationTitles(page)).toHaveText(["Fits"]);
});

test("the header's menu sets the system prompt and the title", async ({ page, open, api, model }) => {
  const id = await api.createConversation({ title: "Mine", systemPrompt: "Be brief." });
  await api.appendMessage(id, "USER", "Hello");
  await open();
  async function choose(name: string) {
    await page.getByRole("button", { name: "Conversation menu" }).click();
    await page.getByRole("menuitem", { name }).click();
  }
  const field = page.getByRole("dialog").getByRole("textbox");

  await choose("System prompt");
  await expect(field).toHaveValue("Be brief.");
  await field.fill("Answer in SQL.");
  await expectAccessibleInBothThemes(page);
  await page.getByRole("button", { name: "Save" }).click();
  await expect(field).toBeHidden();
  expect(await api.run("query ($id: ID!) { conversation(id: $id) { systemPrompt } }", { id })).toEqual({
    conversation: { systemPrompt: "Answer in SQL." },
  });

  model.answerTitlesWith("A greeting");
  await choose("Regenerate title");
  await expect(conversationTitles(page)).toHaveText(["A greeting"]);
  await choose("Rename");
  await page.keyboard.type("Mine again\n");
  await expect(conversationTitles(page)).toHaveText(["Mine again"]);
});

test("an unavailable database shows an error, and retrying makes one conversation", async ({
  page,
  open,
  api,
  server,
  browserErrors,
}) => {
  browserErrors.allowNetworkFailures();
  await open();
  await expect(page.getByRole("heading", { name: "No conversations yet" })).toBeVisible();
  await expectAccessibleInBothThemes(page);
  const alert = page.getByRole("complementary").getByRole("alert");

  server.disconnectDatabase();
  await page.getByRole("button", { name: "New conversation", exact: true }).click();
  await expect(alert).toContainText("unavailable");
  await server.reconnectDatabase();

  // This time the conversation is stored, but the response is lost.
  await page.route("**/graphql", async (route) => {
    if (!route.request().postData()?.includes("NewConversation")) return route.fallback();
    await route.fetch();
    await route.abort();
  });
  await alert.getByRole("button", { name: "Retry" }).click();
  await expect(alert).toContainText("out of reach");
  await page.unrouteAll({ behavior: "wait" });
  await alert.getByRole("button", { name: "Retry" }).click();
  await expect(alert).toBeHidden();
  await expect(conversationRow(page, "New conversation")).toHaveAttribute("aria-current", "page");
  expect(await storedTitles(api)).toEqual(["New conversation"]);
});

test("on a phone the list is a drawer, and search opens while it is closed", async ({ page, open, api }) => {
  const [first] = await createConversations(api, "First", "Second");
  await page.setViewportSize({ width: 390, height: 800 });
  await open();
  await expect(page.getByRole("heading", { name: "Second" })).toBeVisible();
  await page.getByRole("button", { name: "Open sidebar" }).click();
  await chooseFromRowMenu(page, "First", "Rename");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Options for First" }).click();
  await expectAccessibleInBothThemes(page);
  await page.keyboard.press("Escape");
  await conversationRow(page, "First").click();
  await expect(page).toHaveURL(`/conversations/${first}`);
  await expect(conversationList(page)).toBeHidden();
  await page.keyboard.press("Control+k");
  await expect(page.getByRole("combobox", { name: "Search" })).toBeFocused();
});

test.describe("with a quota", () => {
  test.use({ serverOptions: { flags: ["--storage-quota=20KiB"] } });

  test("storage use is shown, with a warning when it is nearly used up", async ({ page, open, api }) => {
    const [id] = await createConversations(api, "Large");
    await open();
    await expect(page.getByRole("progressbar", { name: "Storage used" })).toBeVisible();
    await api.appendMessage(id, "USER", "word ".repeat(3_650));
    await expect(page.getByRole("complementary").getByRole("alert")).toContainText(
      "nearly full. Delete old conversations",
    );
    await expect(page.getByText(/^1[89](\.\d)? KiB of 20 KiB$/)).toBeVisible();

    await api.appendMessage(id, "USER", "word ".repeat(1_000));
    const alerts = page.getByRole("complementary").getByRole("alert");
    await expect(alerts).toContainText("storage is full");
    await expect(() => expect(api.createConversation()).rejects.toThrow("STORAGE_FULL")).toPass({ intervals: [250] });
    await page.getByRole("button", { name: "New conversation", exact: true }).click();
    await expect(alerts).toHaveText([/storage is full/, /storage is full/]);
    await api.run("mutation ($id: ID!) { deleteConversation(id: $id) }", { id });
    await expect(alerts).toHaveText([/There is some room now/]);
  });
});
