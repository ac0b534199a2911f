import type { Page } from "@playwright/test";
import { button, composer, seedConversation, waitUntilLive } from "./chat-screen";
import { expect, expectAccessible, test } from "./support";
import { conversationRow, conversationTitles } from "./support/sidebar";

const storedKeys = (page: Page) => page.evaluate(() => Object.keys(localStorage).sort());

async function signOut(page: Page) {
  await button(page, "Account and theme").click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
}

test("signing out leaves nothing of the user in any tab, not even a toast's Retry", async ({
  page,
  open,
  openTab,
  api,
  browserErrors,
}) => {
  browserErrors.allowNetworkFailures();
  const { path } = await seedConversation(api, ["Private"]);
  await open(path);
  const other = await openTab(path);
  await waitUntilLive(other);
  await page.bringToFront();
  await composer(page).fill("A private draft");
  await page.evaluate(() => {
    localStorage.setItem("graphiql:collections", "Saved by release 0.1.0");
    localStorage.setItem("thoughtline:draft:someone-else:1", "Their token expired");
    localStorage.setItem("thoughtline:theme", "light");
  });
  await page.route("**/graphql", (route) =>
    route.request().postData()?.includes("mutation") ? route.abort() : route.fallback(),
  );
  await button(page, "Conversation menu").click();
  await page.getByRole("menuitem", { name: "Pin", exact: true }).click();
  await expect(button(page, "Retry")).toBeVisible();

  await signOut(page);
  await expectAccessible(page);
  await button(page, "Discard and sign out").click();
  for (const tab of [page, other]) await expect(tab.getByLabel("Token")).toBeVisible();
  await expect(button(page, "Retry")).toBeHidden();
  expect(await storedKeys(page)).toEqual(["thoughtline:draft:someone-else:1", "thoughtline:theme"]);
});

test("a broken sign-in link leaves a good session alone @main", async ({
  page,
  open,
  openTab,
  api,
  server,
  user,
  browserErrors,
}) => {
  browserErrors.allowNetworkFailures();
  const { path } = await seedConversation(api, []);
  const other = await openTab(path);
  await waitUntilLive(other);
  await open(path);
  for (const token of [user.token.slice(0, -5), server.token("late", { seconds: -3600 }), "", "not a token"]) {
    await page.goto("about:blank");
    await page.goto(`${path}#token=${token}`);
    await expect(page.getByRole("alert")).toContainText("you stay signed in as before");
    await waitUntilLive(page);
  }
  await expect(composer(other)).toBeVisible();
});

test("a read-only user is offered no way to change the list", async ({ page, api, server, user }) => {
  await page.goto(`/#token=${server.token(user.name, { readOnly: true })}`);
  await expect(page.getByRole("heading", { name: "No conversations yet" })).toBeVisible();
  await expect(page.getByRole("button", { name: /conversation|import|sample/i })).toHaveCount(0);
  await api.createConversation({ title: "Theirs to read" });
  await conversationRow(page, "Theirs to read").dblclick();
  await page.keyboard.press("Delete");
  await expect(conversationTitles(page)).toHaveText(["Theirs to read"]);
  await button(page, "Options for Theirs to read").click();
  await expect(page.getByRole("menuitem")).toHaveText([/V2/, /OpenAI/, /Markdown/]);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: /^Data source:/ }).click();
  await expect(page.getByRole("menuitem")).toHaveCount(0);
});

test.describe("with an administrator", () => {
  test.use({ serverOptions: { flags: ["--admins=admin"] } });

  test("the link to the team's screens follows the user's role", async ({ page, open, server, api }) => {
    await open("/thinking");
    await waitUntilLive(page);
    const { viewer } = await api.run("{ viewer { id } }");
    for (const role of ["VIEWER", "MEMBER"]) {
      await server
        .newUser("admin")
        .api.run(`mutation ($id: ID!) { updateUser(id: $id, input: { role: ${role} }) { id } }`, viewer);
      await expect(page.getByRole("link", { name: "Team", exact: true })).toHaveCount(role === "VIEWER" ? 1 : 0);
    }
  });

  test("each key's user has drafts of their own", async ({ page, server }) => {
    for (const subject of ["ada", "grace"]) {
      const { secret } = await server.newUser("admin").api.mutate("createApiKey", { subject, name: "App" }, "secret");
      const { id, path } = await seedConversation(server.newUser(subject).api, []);
      await page.goto(`${path}#token=${secret}`);
      await composer(page).fill("Mine");
      expect(await storedKeys(page)).toContain(`thoughtline:draft:${subject}:${id}`);
    }
  });
});
