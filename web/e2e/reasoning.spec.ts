import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./support";

const thought = (page: Page, name: string) => page.getByRole("article", { name: `Thought ${name}`, exact: true });
const boxOf = async (page: Page, name: string) => (await thought(page, name).boundingBox())!;
const rows = (page: Page) => page.getByRole("region", { name: "Sessions" }).getByRole("listitem");
const relatives = (page: Page) => page.getByRole("list", { name: "Related sessions" }).getByRole("listitem");

async function chooseAction(page: Page, name: string) {
  await page.getByRole("button", { name: "Session actions" }).click();
  await page.getByRole("menuitem", { name }).click();
}

test("a model's rival branches appear side by side, in its own numbers", async ({
  page,
  context,
  browserName,
  open,
  api,
  model,
}) => {
  if (browserName === "chromium") await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const question = await api.appendMessage(await api.createConversation(), "USER", "Why is it slow?");
  const reply = await api.mutate(
    "generateReply",
    { parentId: question.id, options: { think: true } },
    "thinkingSessions { id }",
  );
  const { id } = reply.thinkingSessions[0];
  await open(`/thinking/${id}`);
  await expect(page.getByText("Waiting for the first thought")).toBeVisible();

  const on = (branchId: string, more = {}) => ({ totalThoughts: 4, branchId, branchFromThought: 1, ...more });
  (await model.next())
    .think("It scans the table.", 1, { totalThoughts: 4 })
    .think("Add an index.", 2, on("index"))
    .think("Add a cache.", 2, on("cache"))
    .think("A cache is cheap.", 3, on("cache"))
    .think("A cache is stale.", 4, on("cache", { isRevision: true, revisesThought: 3 }))
    .finish();
  await expect(thought(page, "4 of cache").getByRole("link", { name: "Revises thought 3", exact: true })).toBeVisible();
  await expect(page.getByText("4 of 4, 5 thoughts in all")).toBeVisible();
  await expect(thought(page, "2 of cache")).toContainText(/from thought 1.*#3.*Add a cache/);
  const [index, cache] = [await boxOf(page, "2 of index"), await boxOf(page, "2 of cache")];
  expect(cache.y).toBe(index.y);
  expect(cache.x).toBeGreaterThanOrEqual(index.x + index.width);

  // The page follows a new branch to where it parts, however far above the end that is.
  await api.addThought(id, "Measure. ".repeat(400), { branch: "cache", confidence: 0.25 });
  await api.addThought(id, "Both work.");
  await expect(thought(page, "7")).toBeInViewport();
  await api.addThought(id, "Index only paid orders.", {
    branch: "partial",
    branchFromThoughtNumber: 2,
    confidence: 0.9,
  });
  await expect(thought(page, "8 of partial")).toBeInViewport();
  await expect(thought(page, "8 of partial")).toContainText(/from thought 2 of index.*90% sure/);
  await expect(page.getByRole("list", { name: "Branches" }).getByRole("link")).toHaveText([
    /^index1 thought$/,
    /^cache4 thoughts25% sure$/,
    /^partial1 thought90% sure$/,
  ]);
  await expectAccessible(page);

  (await model.next()).say("Add an index.").finish();
  await expect(page.getByRole("link", { name: "Go to the answer" })).toBeVisible();
  const { session } = await api.run(`{ session(id: "${id}") { markdown } }`);
  const downloading = page.waitForEvent("download");
  await chooseAction(page, "Download as Markdown");
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^[\w-]+\.md$/);
  expect(await readFile(await download.path(), "utf8")).toBe(session.markdown);
  await chooseAction(page, "Copy as Markdown");
  await expect(page.getByText("The session was copied")).toBeVisible();
  await page.evaluate(() => document.body.append(Object.assign(document.createElement("textarea"), { id: "paste" })));
  await page.locator("#paste").press("ControlOrMeta+v");
  await expect(page.locator("#paste")).toHaveValue(session.markdown);

  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(`/thinking/${id}?thought=2`);
  await expect(thought(page, "2 of index")).toBeInViewport();
  await expect(thought(page, "2 of cache")).toBeVisible();
  expect((await boxOf(page, "2 of cache")).y).toBeGreaterThan((await boxOf(page, "2 of index")).y);

  await chooseAction(page, "Delete session");
  await expect(page.getByRole("dialog")).toContainText(
    "The reply keeps its answer and its own copy of the model’s thoughts.",
  );
});

test("sub-agents form a live tree, and a job shows all its sessions @main", async ({ page, open, api }) => {
  const lead = await api.createSession({ name: "Lead", jobId: "launch" });
  const writer = await api.createSession({ name: "Writer", agent: "writer", parentId: lead });
  await api.createSession({ name: "Colleague", jobId: "launch" });
  await api.createSession({ name: "Stranger" });
  await api.createSession({ name: "Checker", parentId: lead });
  const speller = await api.createSession({ name: "Speller", parentId: writer, jobId: "spelling" });
  await open("/thinking");
  await expect(rows(page)).toHaveText([
    /^Stranger/,
    /^Colleague/,
    /^Lead/,
    /^Writer/,
    /^Speller.*Sub-agent of Writer/,
    /^Checker/,
  ]);

  await page.getByRole("link", { name: "Speller" }).click();
  await expect(relatives(page)).toHaveText([/^Lead/, /^Writer/, /^Speller/, /^Checker/]);
  await page.getByRole("link", { name: "Sub-agent of Writer" }).click();
  await expect(relatives(page)).toHaveCount(5);
  await api.createSession({ name: "Dictionary", parentId: speller });
  await api.run(`mutation { abandonSession(id: "${writer}") { id } }`);
  await expect(relatives(page)).toHaveText([
    /^Lead/,
    /^Writer.*Abandoned/,
    /^Speller/,
    /^Dictionary/,
    /^Checker/,
    /^Colleague/,
  ]);
  expect(await relatives(page).evaluateAll((items) => items.map((item) => item.ariaLevel).join(""))).toBe("123421");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Job launch" }).click();
  await expect(
    page.getByRole("heading", { name: "4 sessions in the job launch · 3 active · 1 abandoned" }),
  ).toBeVisible();
  await page.getByRole("link", { name: "Writer", exact: true }).click();
  await chooseAction(page, "Delete session");
  await expect(page.getByRole("dialog")).toContainText("So are the sessions of its sub-agents.");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(rows(page)).toHaveText([/^Colleague/, /^Lead/, /^Checker/]);
});

test.describe("with roles", () => {
  test.use({ serverOptions: { model: false, flags: ["--admins=admin"] } });

  test("a reader gets no writing controls, and watches another user's session live", async ({
    page,
    api,
    user,
    server,
  }) => {
    const admin = server.newUser("admin");
    const main = page.getByRole("main");
    async function expectNoDelete() {
      await page.getByRole("button", { name: "Session actions" }).click();
      await expect(page.getByRole("menuitem")).toHaveText(["Copy as Markdown", "Download as Markdown"]);
      await page.keyboard.press("Escape");
    }

    await page.goto(`/thinking#token=${server.token(user.name, { readOnly: true })}`);
    await expect(main.getByRole("heading", { name: "No thinking sessions yet" })).toBeVisible();
    await expect(page.getByRole("button", { name: "Load sample data" })).toHaveCount(0);
    const id = await api.createSession({ name: "Theirs", jobId: "job" });
    await page.getByRole("link", { name: "Theirs" }).click();
    await expectNoDelete();
    await expect(main.getByRole("note")).toHaveCount(0);

    await admin.api.createSession({ name: "The admin's own", jobId: "job" });
    await page.goto("about:blank");
    await page.goto(`/thinking/${id}#token=${admin.token}`);
    await expect(main.getByRole("note")).toContainText(`This session belongs to ${user.name}`);
    await expectNoDelete();
    await api.addThought(id, "Seen live", { branch: "aside" });
    await api.createSession({ name: "Their helper", parentId: id });
    await expect(thought(page, "1 of aside")).toContainText("Seen live");
    await expect(relatives(page)).toHaveText([/^Theirs/, /^Their helper/]);

    await page.getByRole("link", { name: "Job job" }).click();
    await expect(main.getByRole("note")).toContainText(`belongs to ${user.name}`);
    await expect(rows(page)).toHaveText([/^Theirs/, /^Their helper/]);
    await api.addThought(id, "Also seen live");
    await expect(rows(page).first()).toContainText("Also seen live");
    await expect(page.getByRole("figure")).toContainText("2 thoughts in");
    await expectAccessible(page);

    await page.getByRole("link", { name: "Theirs" }).click();
    await expect(thought(page, "2")).toBeVisible();
    await admin.api.run(`mutation { deleteUser(id: "${(await api.run("{ viewer { id } }")).viewer.id}") }`);
    await expect(page.getByRole("heading", { name: "There is no such session" })).toBeVisible();
  });
});
