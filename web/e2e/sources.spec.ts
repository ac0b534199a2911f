import { holdNextResponse } from "./chat-screen";
import { expect, test } from "./support";
import {
  chooseFromSourceMenu,
  createConversations,
  conversationRow,
  storedTitles,
  conversationTitles,
} from "./support/sidebar";

test("each data source has its own list, and a conversation's address selects its source", async ({
  page,
  open,
  openTab,
  api,
}) => {
  const source = (await api.mutate("createDataSource", { name: "Warehouse" })).id;
  const stock = await api.createConversation({ title: "Stock", dataSourceId: source });
  const [general] = await createConversations(api, "General");
  await open();
  await expect(page).toHaveURL(`/conversations/${general}`);
  await expect(conversationTitles(page)).toHaveText(["General"]);

  await chooseFromSourceMenu(page, "Warehouse");
  await expect(page).toHaveURL(`/conversations/${stock}`);
  await createConversations(api, "Not for the warehouse");
  await page.getByRole("button", { name: "New conversation", exact: true }).click();
  await expect(conversationTitles(page)).toHaveText(["New conversation", "Stock"]);

  const other = await openTab(`/conversations/${general}`);
  await expect(conversationTitles(other)).toHaveText(["Not for the warehouse", "General"]);
  await expect(page.getByRole("button", { name: "Data source: Warehouse" })).toBeVisible();

  await expect(conversationRow(page, "New conversation")).toHaveAttribute("aria-current", "page");
  await page.goBack();
  await page.goBack();
  await expect(conversationRow(page, "General")).toHaveAttribute("aria-current", "page");
});

test("a data source is created, renamed and deleted, and other tabs follow", async ({ page, open, openTab, api }) => {
  await createConversations(api, "General");
  await open();
  await chooseFromSourceMenu(page, "New data source");
  await page.keyboard.type("Staging\n");
  await page.getByRole("button", { name: "Start a conversation" }).click();
  await expect(conversationTitles(page)).toHaveText(["New conversation"]);
  const other = await openTab();
  await expect(other.getByRole("button", { name: "Data source: Staging" })).toBeVisible();

  await chooseFromSourceMenu(page, "Rename this data source");
  await page.keyboard.type("Default\n");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Another data source has the name");
  await page.getByRole("textbox", { name: "Name" }).fill("Test");
  await page.keyboard.press("Enter");
  await expect(other.getByRole("button", { name: "Data source: Test" })).toBeVisible();

  await chooseFromSourceMenu(page, "Delete this data source");
  await expect(page.getByRole("dialog")).toContainText("with its 1 conversation");
  const { dataSources } = await api.run("{ dataSources { id } }");
  await api.createConversation({ title: "Uncounted", dataSourceId: dataSources.at(-1).id });
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("dialog")).toContainText(/with its 2 conversations.*has gained conversations/);
  expect(await storedTitles(api)).toHaveLength(3);
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  for (const tab of [page, other])
    await expect(conversationRow(tab, "General")).toHaveAttribute("aria-current", "page");
  expect(await storedTitles(api)).toEqual(["General"]);
});

test("a new data source is shown even if the home page redirects while it is being created", async ({
  page,
  open,
  api,
}) => {
  const [general] = await createConversations(api, "General");
  const firstPage = await holdNextResponse(page, "ConversationPage");
  const creation = await holdNextResponse(page, "NewDataSource");
  await open();
  await chooseFromSourceMenu(page, "New data source");
  await page.keyboard.type("Staging\n");
  await creation.answered;
  await firstPage.release();
  await expect(page).toHaveURL(`/conversations/${general}`);

  await creation.release();
  await expect(page.getByRole("button", { name: "Data source: Staging" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "No conversations in this data source" })).toBeVisible();
});

test("a slow response does not bring back a data source's old name", async ({ page, open, api }) => {
  const id = (await api.mutate("createDataSource", { name: "First" })).id;
  await open(`/conversations/${await api.createConversation({ title: "Stock", dataSourceId: id })}`);
  await expect(page.getByRole("button", { name: "Data source: First" })).toBeVisible();
  const rename = (name: string) =>
    api.run("mutation ($id: ID!, $name: String!) { updateDataSource(id: $id, input: { name: $name }) { id } }", {
      id,
      name,
    });
  // Events arrive in order, so a new row shows that the page has handled the events before it.
  async function expectNewRow(title: string) {
    await api.createConversation({ title, dataSourceId: id });
    await expect(conversationRow(page, title)).toBeVisible();
  }

  const refresh = await holdNextResponse(page, "DataSources");
  await rename("Second");
  await refresh.answered;
  await rename("Third");
  await expectNewRow("After the renaming");
  await refresh.release();
  await expectNewRow("After the slow response");
  await expect(page.getByRole("button", { name: "Data source: Third" })).toBeVisible();
});

test("a remembered data source that has been deleted is replaced by the default one", async ({
  page,
  open,
  openTab,
  api,
}) => {
  const source = (await api.mutate("createDataSource", { name: "Short-lived" })).id;
  await createConversations(api, "General");
  const earlier = await openTab();
  await chooseFromSourceMenu(earlier, "Short-lived");
  await expect(earlier.getByRole("heading", { name: "No conversations in this data source" })).toBeVisible();
  await earlier.close();
  await api.run("mutation ($source: ID!) { deleteDataSource(id: $source) }", { source });
  await open();
  await expect(conversationTitles(page)).toHaveText(["General"]);
});

test("an empty data source does not claim that the account is empty", async ({ page, open, api }) => {
  const dataSourceId = (await api.mutate("createDataSource", { name: "Shop" })).id;
  await api.createConversation({ title: "Stock", dataSourceId });
  await open();
  await expect(page.getByRole("heading", { name: "No conversations in this data source" })).toBeVisible();
  await expect(page.getByText("opens your other data sources")).toBeVisible();
});
