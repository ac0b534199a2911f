// The acceptance scenarios of the five user stories about conversations.
import type { Page } from "@playwright/test";
import { expect, test, type Api } from "./support";
import {
  chooseFromRowMenu,
  createConversations,
  conversationList,
  conversationRow,
  storedTitles,
  conversationTitles,
} from "./support/sidebar";

const main = (page: Page) => page.getByRole("main");
const composer = (page: Page) => page.getByRole("textbox", { name: "Message" });
const titleEditor = (page: Page) => conversationList(page).getByRole("textbox", { name: "Title" });
const newConversation = (page: Page) => page.getByRole("button", { name: "New conversation", exact: true }).click();
const confirmDeletion = (page: Page) => page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();

async function send(page: Page, text: string) {
  await composer(page).fill(text);
  await composer(page).press("Enter");
}

async function conversationWith(api: Api, title: string, question: string, answer: string | object) {
  const id = await api.createConversation({ title });
  await api.appendMessage(id, "USER", question);
  await api.appendMessage(id, "ASSISTANT", answer);
  return id;
}

const answerWithTools = {
  parts: [
    { toolCall: { callId: "1", name: "list_tables", input: {}, output: ["customers", "invoices"] } },
    { toolCall: { callId: "2", name: "get_schema", input: { table: "invoices" }, output: "city text, total numeric" } },
    {
      toolCall: {
        callId: "3",
        name: "run_query",
        input: { sql: "SELECT city, total FROM invoices" },
        output: { columns: ["city", "total"], rows: [["Oslo", 412]] },
      },
    },
    { text: { text: "It is **far ahead**:\n\n- by `total`" } },
  ],
};

async function unfoldCall(page: Page, name: string) {
  const call = main(page).getByRole("button", { name });
  if ((await call.getAttribute("aria-expanded")) === "false") await call.click();
}

test.describe("Story 1, create a conversation", () => {
  test("1: New conversation makes an empty one and clears the chat", async ({ page, open, api }) => {
    await conversationWith(api, "Earlier", "An old question", "An old answer");
    await open();
    await expect(main(page).getByText("An old answer")).toBeVisible();
    await newConversation(page);
    await expect(conversationRow(page, "New conversation")).toHaveAttribute("aria-current", "page");
    await expect(main(page).getByText("An old answer")).toBeHidden();
    await expect(composer(page)).toBeFocused();
    const { conversation } = await api.run("query ($id: ID!) { conversation(id: $id) { worldLine } }", {
      id: page.url().split("/").pop(),
    });
    expect(conversation.worldLine).toEqual([]);
  });

  test("2: the previous one is saved, and the new one becomes active", async ({ page, open, api, model }) => {
    model.answerAll("Noted");
    await createConversations(api, "Earlier");
    await open();
    await send(page, "Keep this");
    await newConversation(page);
    await expect(conversationList(page).locator("[aria-current] bdi")).toHaveText("New conversation");
    await expect
      .poll(async () =>
        JSON.stringify(
          await api.run("{ conversations { nodes { messages { nodes { currentVersion { content } } } } } }"),
        ),
      )
      .toMatch(/Keep this.*Noted/);
  });

  test("3: the first message gives it a generated title", async ({ page, open, api, model }) => {
    model.answerAll("Forty");
    model.answerTitlesWith((request) =>
      JSON.stringify(request.messages).includes("how many tables") ? "Counting tables" : "Something else",
    );
    await open();
    await page.getByRole("button", { name: "Start a conversation" }).click();
    await send(page, "Tell me how many tables there are");
    await expect(conversationTitles(page)).toHaveText(["Counting tables"]);
    expect(await storedTitles(api)).toEqual(["Counting tables"]);
  });
});

test.describe("Story 2, view and switch", () => {
  test("1: the list has titles and timestamps, the most recent first", async ({ page, open, api }) => {
    const [first] = await createConversations(api, "First", "Second", "Third");
    await api.appendMessage(first, "USER", "Back to this");
    await open();
    await expect(conversationTitles(page)).toHaveText(["First", "Third", "Second"]);
    const { conversations } = await api.run("{ conversations { nodes { title lastActivityAt } } }");
    for (const { title, lastActivityAt } of conversations.nodes) {
      await expect(conversationRow(page, title).locator("time")).toHaveAttribute("datetime", lastActivityAt);
      await expect(conversationRow(page, title).locator("time")).toHaveText(/just now|ago/);
    }
  });

  test("2: a click on another conversation shows its history", async ({ page, open, api }) => {
    const b = await conversationWith(api, "B", "Question of B", "Answer of B");
    const a = await conversationWith(api, "A", "Question of A", "Answer of A");
    await open(`/conversations/${a}`);
    await expect(main(page).getByText("Answer of A")).toBeVisible();
    await conversationRow(page, "B").click();
    await expect(page).toHaveURL(`/conversations/${b}`);
    await expect(main(page).getByText(/^(Question|Answer) of/)).toHaveText(["Question of B", "Answer of B"]);
    await expect(conversationList(page).locator("[aria-current] bdi")).toHaveText("B");
  });

  test("3: an old conversation keeps its formatting and its tool calls @main", async ({ page, open, api }) => {
    await conversationWith(api, "Old", "Which city leads?", answerWithTools);
    await createConversations(api, "Newer");
    await open();
    await conversationRow(page, "Old").click();
    await expect(main(page).getByText("Which city leads?")).toBeVisible();
    await expect(main(page).locator("strong", { hasText: "far ahead" })).toBeVisible();
    await expect(main(page).locator("li code")).toHaveText("total");
    await unfoldCall(page, "get_schema");
    await expect(main(page).getByText("city text, total numeric")).toBeVisible();
  });
});

test.describe("Story 3, persistence", () => {
  test("1: closing the tab in mid-reply leaves the conversation saved", async ({ openTab, api, model }) => {
    const [id] = await createConversations(api, "Under way");
    const tab = await openTab(`/conversations/${id}`);
    await send(tab, "Are you there?");
    const reply = await model.next();
    await tab.close();
    reply.say("Still here").finish();
    const stored = async () => {
      const { conversation } = await api.run(
        "query ($id: ID!) { conversation(id: $id) { messages { nodes { currentVersion { content } } } } }",
        { id },
      );
      return conversation.messages.nodes.map((node) => node.currentVersion.content);
    };
    await expect.poll(stored).toEqual(["Are you there?", "Still here"]);
  });

  test("2: on returning, the list is intact", async ({ page, open, openTab, api, model }) => {
    model.answerAll("Noted");
    await createConversations(api, "Older");
    const earlier = await openTab();
    await newConversation(earlier);
    await expect(conversationRow(earlier, "New conversation")).toHaveAttribute("aria-current", "page");
    await send(earlier, "From the last visit");
    await expect(main(earlier).getByText("Noted")).toBeVisible();
    await earlier.evaluate(() => localStorage.clear());
    await earlier.close();

    await open();
    await expect(conversationTitles(page)).toHaveText(["From the last visit", "Older"]);
    await expect(main(page).getByText("Noted")).toBeVisible();
  });

  test("3: a restored conversation shows its tool calls and SQL results", async ({ page, open, api }) => {
    await open(`/conversations/${await conversationWith(api, "Cities", "Which city leads?", answerWithTools)}`);
    await expect(main(page).getByText("far ahead")).toBeVisible();
    await page.reload();
    await unfoldCall(page, "list_tables");
    await expect(main(page).getByText("customers")).toBeVisible();
    await unfoldCall(page, "run_query");
    await expect(main(page).getByText("SELECT city, total FROM invoices").last()).toBeVisible();
    await expect(main(page).getByRole("columnheader", { name: "city" })).toBeVisible();
    await expect(main(page).getByRole("row", { name: "Oslo 412" })).toBeVisible();
  });
});

test.describe("Story 4, delete", () => {
  test("1: Delete asks first", async ({ page, open, api }) => {
    await createConversations(api, "Precious");
    await open();
    await chooseFromRowMenu(page, "Precious", "Delete");
    const dialog = page.getByRole("dialog", { name: "Delete this conversation?" });
    await expect(dialog).toContainText("Precious");
    await expect(dialog.getByRole("button", { name: "Cancel" })).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(dialog).toBeHidden();
    expect(await storedTitles(api)).toEqual(["Precious"]);
  });

  test("2: confirming removes it and its messages for good", async ({ page, open, api }) => {
    const [doomed, kept] = await createConversations(api, "Doomed", "Kept");
    const message = await api.appendMessage(doomed, "USER", "Forget this");
    await open(`/conversations/${kept}`);
    await chooseFromRowMenu(page, "Doomed", "Delete");
    await confirmDeletion(page);
    await expect(conversationTitles(page)).toHaveText(["Kept"]);
    await expect(page).toHaveURL(`/conversations/${kept}`);
    for (const id of [doomed, message.id])
      await expect(api.run("query ($id: ID!) { node(id: $id) { id } }", { id })).rejects.toThrow("NOT_FOUND");
  });

  test("3: deleting the open one goes on to the most recent, and at last to the empty state", async ({
    page,
    open,
    api,
  }) => {
    const [pinned, middle, recent] = await createConversations(api, "Pinned long ago", "Middle", "Recent");
    await api.run("mutation ($pinned: ID!) { updateConversation(id: $pinned, input: { pinned: true }) { id } }", {
      pinned,
    });
    await open(`/conversations/${middle}`);
    for (const [title, next] of [
      ["Middle", `/conversations/${recent}`],
      ["Recent", `/conversations/${pinned}`],
      ["Pinned long ago", "/"],
    ]) {
      await chooseFromRowMenu(page, title, "Delete");
      await confirmDeletion(page);
      await expect(page).toHaveURL(next);
    }
    await expect(page.getByRole("heading", { name: "No conversations yet" })).toBeVisible();
  });
});

test.describe("Story 5, rename", () => {
  test.beforeEach(async ({ page, open, api }) => {
    await createConversations(api, "Original", "Open at first");
    await open();
    await conversationRow(page, "Original").dblclick();
  });

  test("1: a double click makes the title editable", async ({ page }) => {
    await expect(main(page).getByRole("heading", { name: "Original" })).toBeVisible();
    await expect(titleEditor(page)).toBeFocused();
    await expect(titleEditor(page)).toHaveValue("Original");
  });

  test("2: Enter saves the new title", async ({ page, api }) => {
    await page.keyboard.type("Better");
    await page.keyboard.press("Enter");
    await expect(conversationRow(page, "Better")).toBeFocused();
    await expect(main(page).getByRole("heading", { name: "Better" })).toBeVisible();
    expect(await storedTitles(api)).toEqual(["Open at first", "Better"]);
  });

  test("3: Escape brings the original back", async ({ page, api }) => {
    await page.keyboard.type("Worse");
    await page.keyboard.press("Escape");
    await expect(conversationRow(page, "Original")).toBeFocused();
    expect(await storedTitles(api)).toEqual(["Open at first", "Original"]);
  });
});
