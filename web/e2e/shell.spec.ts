import type { Page } from "@playwright/test";
import { button, composer, syncState, waitUntilLive, seedConversation } from "./chat-screen";
import { expect, expectAccessible, test } from "./support";
import { conversationRow, conversationTitles, createConversations, storedTitles } from "./support/sidebar";

/** The names of the visible buttons that are too small for a finger. */
const smallTargets = (page: Page) =>
  page.getByRole("button").evaluateAll((buttons) =>
    buttons
      .filter((target) => target.textContent !== "Skip to content")
      .filter((target) => Math.min(target.getBoundingClientRect().width, target.getBoundingClientRect().height) < 44)
      .map((target) => target.ariaLabel ?? target.textContent),
  );

test("the theme and the collapsed sidebar are remembered, and a phone gets a drawer @main", async ({
  page,
  open,
  api,
}) => {
  const { path } = await seedConversation(api, []);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await open(path);
  await waitUntilLive(page);
  const light = await background();
  await button(page, "Account and theme").click();
  await page.getByRole("menuitemradio", { name: "Dark" }).click();
  await button(page, "Collapse sidebar").click();
  await page.reload();
  await expect(button(page, "Expand sidebar")).toBeVisible();
  expect(await background()).not.toBe(light);

  await composer(page).fill("Kept across layouts");
  await page.setViewportSize({ width: 390, height: 800 });
  expect(await smallTargets(page)).toEqual([]);
  await button(page, "Open sidebar").click();
  await expectAccessible(page);
  expect(await smallTargets(page)).toEqual([]);
  await page.getByRole("dialog", { name: "Sidebar" }).getByRole("link", { name: "Chat", exact: true }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(composer(page)).toHaveValue("Kept across layouts");
});

test("Chat returns to the open conversation, a double click makes one, and an archive is not called empty", async ({
  page,
  open,
  api,
}) => {
  const [older, newer] = await createConversations(api, "Older", "Newer");
  await open(`/conversations/${older}`);
  await expect(conversationRow(page, "Older")).toHaveAttribute("aria-current", "page");
  await page.getByRole("link", { name: "Thinking", exact: true }).click();
  await page.getByRole("link", { name: "Chat", exact: true }).click();
  await expect(page).toHaveURL(`/conversations/${older}`);

  // The second click comes after the first has finished its work, as it does on a quick server.
  await button(page, "New conversation").click();
  await expect(conversationRow(page, "New conversation")).toHaveAttribute("aria-current", "page");
  await button(page, "New conversation").dispatchEvent("click", { detail: 2 });
  const created = page.url().split("/").at(-1);
  for (const id of [older, newer, created])
    await api.run("mutation ($id: ID!) { updateConversation(id: $id, input: { archived: true }) { id } }", { id });
  await open("/");
  await expect(page.getByRole("main")).toContainText("holds 3 archived conversations");
  await button(page, "List them in the sidebar").click();
  await expect(conversationTitles(page)).toHaveCount(3);
  expect(await storedTitles(api)).toHaveLength(3);
});

test("the status shows a database outage, after which the sidebar finds the open conversation", async ({
  page,
  open,
  api,
  server,
  browserErrors,
}) => {
  browserErrors.allowNetworkFailures();
  const dataSourceId = (await api.mutate("createDataSource", { name: "Elsewhere" })).id;
  const id = await api.createConversation({ title: "Far", dataSourceId });
  await open("/thinking");
  await waitUntilLive(page);
  server.disconnectDatabase();
  await page.evaluate((path) => history.pushState(null, "", path), `/conversations/${id}`);
  await expect(syncState(page)).toHaveText("Database down");
  await server.reconnectDatabase();
  await waitUntilLive(page);
  await expect(button(page, "Data source: Elsewhere")).toBeVisible();
  await expect(button(page, "Conversation menu")).toBeEnabled();
});

test("a connection attempt that hangs is given up after ten seconds", async ({ page, open }) => {
  await page.clock.install();
  // The first socket is accepted by something that never answers.
  let attempts = 0;
  await page.routeWebSocket("**/graphql", (socket) => void (attempts++ > 0 && socket.connectToServer()));
  await open();
  await expect.poll(() => attempts).toBeGreaterThan(0);
  await page.clock.fastForward(10_000);
  await expect(syncState(page)).toHaveText("Live");
  expect(attempts).toBeGreaterThan(1);
});

test("a screen that is first opened while the server is down appears once it is back", async ({
  page,
  open,
  api,
  server,
  browserErrors,
}) => {
  browserErrors.allowNetworkFailures();
  await api.createSession({ name: "Waited for" });
  await open((await seedConversation(api, [])).path);
  await waitUntilLive(page);
  await server.stop("SIGKILL");
  await expect(syncState(page)).toHaveText("Offline");
  await page.getByRole("link", { name: "Thinking", exact: true }).click();
  await server.start();
  await expect(page.getByRole("main").getByText("Waited for")).toBeVisible();
});
