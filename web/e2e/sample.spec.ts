import { expect, test, type Api } from "./support";
import {
  chooseFromSourceMenu,
  expectAccessibleInBothThemes,
  conversationRow,
  conversationTitles,
} from "./support/sidebar";

const fetchAccountData = (api: Api) =>
  api.run(`{
    dataSources { name }
    conversations(archived: null) { nodes { title tags worldLine } }
    sessions { nodes { status agent metadata version { id } statistics { revisionCount } } }
  }`);

const emptyAccountData = { dataSources: [{ name: "Default" }], conversations: { nodes: [] }, sessions: { nodes: [] } };

test("one button loads sample data, marked as such, and a second press adds nothing", async ({
  page,
  open,
  openTab,
  api,
  server,
}) => {
  await open();
  const other = await openTab();
  await expect(other.getByRole("button", { name: "Load sample data" })).toBeVisible();

  await page.getByRole("button", { name: "Load sample data" }).click();
  await expect(conversationRow(page, "Why did revenue fall last week?")).toHaveAttribute("aria-current", "page");
  await expect(page.getByRole("button", { name: "Data source: Sample data" })).toBeVisible();
  await expect(page.getByText("Made-up data")).toBeVisible();
  await expectAccessibleInBothThemes(page);
  const loaded = await fetchAccountData(api);
  expect(loaded.conversations.nodes.map(({ tags }) => tags)).toEqual(Array(8).fill(["sample"]));
  const sessions = loaded.sessions.nodes;
  expect(sessions.every(({ metadata }) => metadata.sample)).toBe(true);
  expect(new Set(sessions.map(({ status }) => status))).toEqual(new Set(["ACTIVE", "COMPLETED", "ABANDONED"]));
  expect(sessions.filter(({ version, statistics }) => version && statistics.revisionCount > 0)).toHaveLength(1);

  const shown = await api.run(`{
    experiment: conversationByExternalId(externalId: "thoughtline-sample:experiment") { messages { nodes { versions {
      usage { inputTokens cost } feedback { rating comment } parts { ... on Attachment { file { filename url } } }
    } } } }
    migration: conversationByExternalId(externalId: "thoughtline-sample:migration") {
      leaf { currentVersion { status toolCalls { status } } }
    }
    sessions(agent: "analyst") { nodes {
      parent { agent } children { totalCount } branches { name from { thoughtNumber } thoughts { confidence } }
    } }
    usage(from: "2020-01-01T00:00:00Z") { inputTokens outputTokens cost }
  }`);
  const [question, answer] = shown.experiment.messages.nodes;
  const { file } = question.versions[0].parts[1];
  expect(await (await fetch(new URL(file.url, `${server.url}/`))).text()).toContain("new,2362,2055");
  const usage = { inputTokens: expect.any(Number), cost: expect.any(Number) };
  expect(answer.versions).toMatchObject(
    ["DOWN", "UP"].map((rating) => ({ usage, feedback: { rating, comment: expect.any(String) } })),
  );
  expect(shown.usage, "invented costs stay out of the reports").toEqual([
    { inputTokens: 0, outputTokens: 0, cost: null },
  ]);
  expect(shown.migration.leaf.currentVersion).toEqual({ status: "AWAITING_TOOLS", toolCalls: [{ status: "PENDING" }] });
  expect(shown.sessions.nodes).toMatchObject([
    {
      parent: { agent: "lead" },
      children: { totalCount: 1 },
      branches: [
        { name: "carrier", from: { thoughtNumber: 2 }, thoughts: [{ confidence: 0.6 }, { confidence: 0.15 }] },
        { name: "warehouse", from: { thoughtNumber: 2 } },
      ],
    },
  ]);

  await other.getByRole("button", { name: "Load sample data" }).click();
  await expect(conversationTitles(other)).toHaveCount(7);
  expect(await fetchAccountData(api)).toEqual(loaded);

  await page.getByRole("button", { name: "Remove sample data" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  for (const tab of [page, other])
    await expect(tab.getByRole("button", { name: "Data source: Default" })).toBeVisible();
  expect(await fetchAccountData(api)).toEqual(emptyAccountData);

  await chooseFromSourceMenu(page, "Load sample data");
  await expect(conversationTitles(page)).toHaveCount(7);
  await chooseFromSourceMenu(page, "Delete this data source");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await fetchAccountData(api)).toEqual(emptyAccountData);
});

test("removing the sample keeps the user's own conversations and sessions", async ({ page, open, api }) => {
  await open();
  await page.getByRole("button", { name: "Load sample data" }).click();
  await expect(conversationTitles(page)).toHaveCount(7);
  const { conversations } = await api.run("{ conversations(first: 1) { nodes { leaf { id } } } }");
  await api.mutate("forkConversation", { nodeId: conversations.nodes[0].leaf.id, title: "My fork" });
  await api.createSession({ jobId: "sample-checkout-fix", agent: "mine" });

  await page.getByRole("button", { name: "Remove sample data" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.getByText("Made-up data")).toBeHidden();
  await expect(conversationTitles(page)).toHaveText(["My fork"]);
  expect((await fetchAccountData(api)).sessions.nodes.map(({ agent }) => agent)).toEqual(["mine"]);
});
