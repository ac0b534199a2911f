import type { Page } from "@playwright/test";
import { expect, test, type Api } from "./support";
import {
  chooseFromRowMenu,
  createConversations,
  expectAccessibleInBothThemes,
  conversationTitles,
} from "./support/sidebar";

/** Waits until the search index, which is built in the background, has `count` hits for the query. */
const waitForSearchIndex = (api: Api, query: string, count: number) =>
  expect
    .poll(
      async () =>
        (
          await api.run("query ($query: String!) { search(query: $query, first: 100) { nodes { __typename } } }", {
            query,
          })
        ).search.nodes.length,
      {
        intervals: [50],
      },
    )
    .toBe(count);

async function search(page: Page, text: string) {
  await expect(page.getByRole("button", { name: /^Data source: ./ })).toBeVisible();
  await page.keyboard.press("Control+k");
  await page.getByRole("combobox", { name: "Search" }).fill(text);
}

test("a hit opens on its branch, in its version", async ({ page, open, api }) => {
  const [conversationId] = await createConversations(api, "Birds");
  const question = await api.appendMessage(conversationId, "USER", "Name a bird");
  const left = await api.appendMessage(conversationId, "ASSISTANT", "The albatross glides for days");
  await api.mutate("addVersion", { nodeId: left.id, message: { content: "A wren" } });
  await api.mutate("createBranch", {
    conversationId,
    parentId: question.id,
    role: "ASSISTANT",
    message: { content: "A robin" },
  });
  await createConversations(api, "Albatross facts");
  await waitForSearchIndex(api, "albatross", 2);
  await open();

  await search(page, "ALBAT");
  await expect(page.getByRole("option")).toHaveText([
    /^Albatross facts/,
    /^Birds.*Another branch · Another version.*The albatross glides for days/,
  ]);
  await expect(page.getByRole("option").locator("mark")).toHaveText([/^Albat/, /^albat/]);
  await expectAccessibleInBothThemes(page);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main").getByText("The albatross glides for days")).toBeVisible();
  await expect(page.getByRole("main").getByText("A robin")).toBeHidden();
});

test("a model's snippet has no Markdown, and each visit to a hit says where it matched", async ({
  page,
  open,
  api,
}) => {
  const [id] = await createConversations(api, "Sums");
  await api.appendMessage(id, "USER", "Is **this** quotient 2*3*4?");
  const reply = await api.appendMessage(id, "ASSISTANT", {
    parts: [{ reasoning: { text: "Find the **divisor** first" } }, { text: { text: "## The `quotient` is 24" } }],
  });
  await waitForSearchIndex(api, "quotient", 2);
  await open();
  const address = `/conversations/${id}?node=${reply.id}&version=${reply.versionId}`;
  const visit = () => page.evaluate(() => history.state?.visit);

  await search(page, "quotient");
  await expect(page.getByRole("option").filter({ hasText: "Is **this** quotient 2*3*4?" })).toBeVisible();
  await page.getByRole("option").filter({ hasText: "Find the divisor first The quotient is 24" }).click();
  await expect(page).toHaveURL(address);

  const visits = [await visit()];
  for (let time = 0; time < 2; time++) {
    await search(page, "divisor");
    await page.getByRole("option").click();
    await expect.poll(async () => visits.includes(await visit())).toBe(false);
    await expect(page).toHaveURL(`${address}&part=reasoning`);
    visits.push(await visit());
    const fold = page.getByRole("button", { name: "Reasoning" });
    await expect(fold).toHaveAttribute("aria-expanded", "true");
    await fold.click();
    await expect(fold).toHaveAttribute("aria-expanded", "false");
  }
});

test("search covers the selected data source, or on request all data sources and thoughts @main", async ({
  page,
  open,
  api,
}) => {
  const source = (await api.mutate("createDataSource", { name: "Zoo" })).id;
  await api.createConversation({ title: "Feeding the okapi", dataSourceId: source });
  const session = await api.createSession({ name: "Rare animals" });
  await api.addThought(session, "An okapi is no zebra");
  await waitForSearchIndex(api, "okapi", 2);
  await open();

  await search(page, "okapi");
  await expect(page.getByText("Nothing was found in this data source.")).toBeVisible();
  await page.getByRole("checkbox", { name: "In all data sources" }).check();
  await expect(page.getByRole("option")).toHaveText([/Feeding the okapi.*Zoo/, /Rare animals.*Thought 1/]);
  await page.getByRole("option").last().click();
  await expect(page).toHaveURL(`/thinking/${session}?thought=1`);
  await expect(page.getByRole("main").getByText("An okapi is no zebra")).toBeVisible();
});

test("scrolling brings more hits", async ({ page, open, api }) => {
  await createConversations(api, ...Array.from({ length: 45 }, (_, i) => `Report ${i}`));
  await waitForSearchIndex(api, "report", 45);
  await open();
  await search(page, "report");
  for (const count of [20, 40]) {
    await expect(page.getByRole("option").nth(count - 1)).toBeAttached();
    await page.getByRole("option").last().scrollIntoViewIfNeeded();
  }
  await expect(page.getByRole("option")).toHaveCount(45);
  expect(new Set(await page.getByRole("option").locator("bdi").allTextContents()).size).toBe(45);
});

test("hostile titles, names and snippets stay text", async ({ page, open, api }) => {
  const hostile = `A trap <img src=x onerror="document.title='taken'"><script>trap()</script>[trap](javascript:trap()) end`;
  const source = (await api.mutate("createDataSource", { name: hostile })).id;
  await api.createConversation({ title: "W".repeat(255), dataSourceId: source });
  const id = await api.createConversation({ title: hostile, dataSourceId: source });
  await api.appendMessage(id, "USER", hostile);
  await waitForSearchIndex(api, "trap", 2);
  await open(`/conversations/${id}`);
  const injected = page.locator("body img[src=x], body script, a[href^=javascript]");

  await expect(conversationTitles(page)).toHaveText([hostile, "W".repeat(255)]);
  await expect(page.getByRole("button", { name: /^Data source:/ })).toHaveText(hostile);
  expect(await page.getByRole("complementary").evaluate((sidebar) => sidebar.scrollWidth - sidebar.clientWidth)).toBe(
    0,
  );
  await chooseFromRowMenu(page, hostile, "Delete");
  await expect(page.getByRole("dialog")).toContainText(hostile);
  await expect(injected).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();

  await search(page, "trap");
  await expect(page.getByRole("option").last().locator("div[dir]")).toHaveText(hostile);
  await expect(injected).toHaveCount(0);
});
