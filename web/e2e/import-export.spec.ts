import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import pg from "pg";
import { expect, test } from "./support";
import {
  chooseFromRowMenu,
  chooseFromSourceMenu,
  expectAccessibleInBothThemes,
  historyEntry,
  jsonLines,
  storedTitles,
  conversationTitles,
} from "./support/sidebar";

async function chooseFile(page: Page, name: string, content: string | Buffer) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose files" }).click();
  await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

async function captureDownload(page: Page, act: () => Promise<void>) {
  const started = page.waitForEvent("download");
  await act();
  const download = await started;
  return { name: download.suggestedFilename(), content: await readFile(await download.path()) };
}

const openImport = (page: Page) => page.getByRole("button", { name: "Import", exact: true }).click();

test("a dropped file is imported, with a report of what failed and what was repaired", async ({ page, open, api }) => {
  const orphan = {
    message: { author: { role: "user" }, content: { content_type: "text", parts: ["Lost"] } },
    parent: "missing",
    children: [],
  };
  const text = jsonLines([
    historyEntry("Whole"),
    { title: "<b>Damaged</b>", id: "d", mapping: { a: orphan }, current_node: "a" },
    { recipe: "soup" },
  ]);
  await open();
  await expect(page.getByRole("heading", { name: "No conversations yet" })).toBeVisible();
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "chats.jsonl"));
    transfer.items.add(new File(["Not a chat"], "notes.txt"));
    return transfer;
  }, text);
  await page.dispatchEvent("main", "dragenter", { dataTransfer });
  await expect(page.getByText("Drop to import")).toBeVisible();
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByRole("region", { name: "Files to import" }).getByRole("button", { name: "Import" }).click();

  const report = page.getByRole("region", { name: "chats.jsonl" });
  await expect(report.getByRole("status")).toHaveText("2 conversations imported.");
  await expect(report.getByRole("group")).toHaveText([
    /^1 could not be imported.*unknown format.*recipe/,
    /^1 had something repaired.*<b>Damaged<\/b>.*parent/,
  ]);
  await expect(page.getByRole("region", { name: "notes.txt" }).getByRole("alert")).toContainText("notes.txt");
  await expectAccessibleInBothThemes(page);
  await report.getByRole("link", { name: "<b>Damaged</b>" }).click();
  await expect(page.getByRole("main").getByText("Lost")).toBeVisible();
  expect((await storedTitles(api)).sort()).toEqual(["<b>Damaged</b>", "Whole"]);
});

test("an import shows the server's progress, continues in the background, and fills the selected data source @main", async ({
  page,
  open,
  api,
  server,
}) => {
  const source = (await api.mutate("createDataSource", { name: "Imported" })).id;
  await open();
  await chooseFromSourceMenu(page, "Imported");
  await openImport(page);
  // A lock on the data source blocks the import halfway.
  const lockHolder = new pg.Client({ connectionString: server.database.url() });
  await lockHolder.connect();
  try {
    await lockHolder.query("BEGIN");
    await lockHolder.query("SELECT FROM data_sources WHERE id = $1 FOR UPDATE", [source]);
    await chooseFile(page, "one.json", JSON.stringify(historyEntry("Picked")));
    await expect(page.getByRole("progressbar", { name: /^Importing \d+%$/ })).toBeVisible();
    await page.getByRole("button", { name: "Go on in the background" }).click();
    await expect(page.getByRole("complementary").getByRole("button", { name: "Importing…" })).toBeVisible();
  } finally {
    await lockHolder.end();
  }
  await expect(conversationTitles(page)).toHaveText(["Picked"]);
  await page.getByRole("complementary").getByRole("button", { name: "See the import’s report" }).click();
  await chooseFile(page, "again.json", JSON.stringify(historyEntry("Picked")));
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText([
    "1 conversation imported.",
    "1 conversation here already.",
  ]);
});

test("an import that fails while offline can be retried", async ({ page, open, context, browserErrors }) => {
  browserErrors.allowNetworkFailures();
  await open();
  await openImport(page);
  await context.setOffline(true);
  await chooseFile(page, "one.json", JSON.stringify(historyEntry("Late")));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("out of reach");
  await context.setOffline(false);
  await page.getByRole("dialog").getByRole("button", { name: "Retry" }).click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("1 conversation imported.");
});

test("a conversation is exported in each format, and the account as an archive that restores it", async ({
  page,
  open,
  api,
  server,
}) => {
  const title = "../Tea: 茶?";
  const source = (await api.mutate("createDataSource", { name: "Kitchen" })).id;
  const conversationId = await api.createConversation({ title, dataSourceId: source });
  const question = await api.appendMessage(conversationId, "USER", "Which tea?");
  await api.appendMessage(conversationId, "ASSISTANT", "Sencha");
  await api.mutate("createBranch", {
    conversationId,
    parentId: question.id,
    role: "ASSISTANT",
    message: { content: "Assam" },
  });
  await open(`/conversations/${conversationId}`);
  const exported = (item: string) => captureDownload(page, () => chooseFromRowMenu(page, title, item));

  const v2 = await exported("Whole tree (V2 JSON)");
  expect(Object.keys(JSON.parse(String(v2.content)).nodes)).toHaveLength(3);
  const openAI = await exported("This branch (OpenAI JSON)");
  expect(JSON.parse(String(openAI.content))).toEqual([
    { role: "user", content: "Which tea?" },
    { role: "assistant", content: "Assam" },
  ]);
  const markdown = await exported("This branch (Markdown)");
  expect(String(markdown.content)).toMatch(/^# .*Which tea\?.*Assam/s);
  expect([v2.name, openAI.name, markdown.name]).toEqual(["Tea-茶.json", "Tea-茶.openai.json", "Tea-茶.md"]);

  const archive = await captureDownload(page, () => page.getByRole("button", { name: "Export all" }).click());
  const next = server.newUser();
  await next.api.mutate("createDataSource", { name: "Selected" });
  await page.goto(`/#token=${next.token}`);
  await chooseFromSourceMenu(page, "Selected");
  await expect(page.getByRole("heading", { name: "No conversations in this data source" })).toBeVisible();
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], "account.zip"));
      return transfer;
    },
    [...archive.content],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.getByRole("region", { name: "Files to import" })).toContainText("account.zip");
  expect(await storedTitles(next.api)).toEqual([]);
  await page.getByRole("button", { name: "Keep the file’s own data sources" }).click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText(
    "1 conversation imported. 1 data source added.",
  );
  await page.getByRole("button", { name: "Done" }).click();
  await chooseFromSourceMenu(page, "Kitchen");
  await expect(page.getByRole("main").getByText("Assam")).toBeVisible();
});
