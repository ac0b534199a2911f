import type { Page, WebSocketRoute } from "@playwright/test";
import { expect, expectAccessible, test, type Server } from "./support";

const tab = (page: Page, name: string) =>
  page.getByRole("list", { name: "Select active operation" }).getByRole("button", { name, exact: true });
const editor = (page: Page) => page.getByRole("region", { name: "Operation Editor" });
const result = (page: Page) => page.getByRole("region", { name: "Result Window" });
const run = (page: Page) => page.getByRole("button", { name: "Run operation" }).click();
// Tabs are selected by keyboard, because they slide after each switch and a click can miss.
const selectTab = (page: Page, name: string) => tab(page, name).press("Enter");

/** Waits for the server's metrics to report this many subscribers. The protocol does not confirm a subscription. */
const expectSubscribers = (server: Server, count: number) =>
  expect
    .poll(async () => /^thoughtline_subscribers (\d+)/m.exec(await (await fetch(`${server.url}/metrics`)).text())?.[1])
    .toBe(String(count));

test("every example runs as it is, and a subscription stays open across tabs @main", async ({
  page,
  open,
  user,
  server,
}) => {
  await expectSubscribers(server, 0);
  await open("/playground");
  await expect(page.getByText(`Signed in as ${user.name}`)).toBeVisible();
  await expect(page).toHaveURL("/playground");
  await expect(editor(page)).toContainText("THOUGHT_ADDED");
  await run(page);
  const watch = page.getByRole("region", { name: "Subscription Watch" });
  await expect(watch.getByRole("status")).toHaveText("Listening");
  await expect(page.getByText("Connecting")).toBeHidden();

  const answers = {
    "Add a thought": /"thoughtNumber":\s1/,
    "Branch a chat": /createConversation/,
    "Rate a reply": /"rating":\s"DOWN"/,
    "Read usage": /"inputTokens":\s820/,
    "Read sessions": /The\sslow\sreport/,
    "Read chats": /Why\sis\sthe\sreport\sslow/,
  };
  for (const [title, answer] of Object.entries(answers)) {
    await selectTab(page, title);
    await run(page);
    await expect(result(page)).toContainText(answer);
    await expect(result(page)).not.toContainText("errors");
  }
  await expect(watch.getByRole("listitem")).toHaveText([/WORLD_LINE_SWITCHED/, /Check the query plan first/]);
  await expectAccessible(page);

  await selectTab(page, "Watch live");
  await expect(result(page), "the pane shows what arrived meanwhile").toContainText("WORLD_LINE_SWITCHED");
  const session = await user.api.createSession();
  await user.api.addThought(session, "Elsewhere");
  await expect(result(page)).toContainText("Elsewhere");
  await page.getByRole("button", { name: /^Stop operation/ }).click();
  await expectSubscribers(server, 0);
  await expect(watch.getByRole("status")).toHaveText("Stopped");

  await run(page);
  await expect(watch.getByRole("status")).toHaveText("Listening");
  await user.api.addThought(session, "Later");
  await expect(watch.getByRole("listitem")).toHaveText([/Later/, /Elsewhere/, /WORLD_LINE/, /query plan/]);
  await watch.getByRole("button", { name: "Stop" }).click();
  await expectSubscribers(server, 0);
  await watch.getByRole("button", { name: "Close" }).click();
  await expect(watch).toBeHidden();
});

test("numbers keep their digits, and nothing of one user reaches the next", async ({
  page,
  open,
  user,
  server,
  browserErrors,
}) => {
  const saved = (name: string) => JSON.stringify({ version: 1, collections: [{ id: name, name, items: [] }] });
  const tabState = {
    activeTabIndex: 0,
    tabs: [
      {
        ...{ id: "1", title: "Secret", headers: null, operationName: null, response: null },
        query: "mutation Secret($m: JSON) { createSession(input: { metadata: $m }) { metadata } }",
        variables: '{ "m": { "n": 12345678901234567891, /* a price */ "2": 10.50, } }',
      },
    ],
  };
  // This is the browser as release 0.1.0 left it, with one list of collections for all users.
  await page.goto("/");
  await page.evaluate((items) => Object.assign(localStorage, items), {
    [`thoughtline:playground:${user.name}:graphiql:tabState`]: JSON.stringify(tabState),
    "graphiql:collections": saved("Private queries"),
  });
  await open("/playground");
  await expect(editor(page)).toContainText("createSession");
  await run(page);
  await expect(result(page)).toContainText(/"n":\s12345678901234567891,\s*"2":\s10\.50/);
  const showCollections = () =>
    page
      .getByRole("button", { name: /Collections/ })
      .first()
      .click();
  await showCollections();
  await expect(page.getByText("Private queries")).toBeVisible();

  const next = server.newUser();
  await page.goto(`/playground#token=${next.token}`);
  await expect(page.getByText(`Signed in as ${next.name}`)).toBeVisible();
  await showCollections();
  await expect(page.getByText(/No collections/)).toBeVisible();
  await expect(page.locator("body")).not.toContainText(/Private queries|Secret/);

  browserErrors.allow(/status of 401/);
  await page.goto(`/playground#token=${server.token("stranger", { seconds: -3600 })}`);
  await expect(page.getByText(`you stay signed in as ${next.name}`)).toBeVisible();

  // The clock holds back GraphiQL's delayed save until the user has signed out in another tab.
  const app = await page.context().newPage();
  await app.goto("/");
  await app.getByRole("button", { name: "Account and theme" }).click();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole("button", { name: "New tab" }).dispatchEvent("click");
  await app.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(page.getByLabel("Token")).toBeVisible();
  await page.clock.runFor(2_000);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain(next.name);
});

test("it asks for a token, completes from the schema, and says when a subscription breaks", async ({
  page,
  user,
  server,
  browserErrors,
}) => {
  browserErrors.allowNetworkFailures();
  // The test closes the socket and leaves the server running, because the editor loads its workers at no fixed time
  // and throws if one of those requests fails.
  const sockets: WebSocketRoute[] = [];
  let isCut = false;
  await page.routeWebSocket("**/graphql", (socket) => {
    socket.connectToServer().onMessage((message) => isCut || socket.send(message));
    sockets.push(socket);
  });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`/playground#token=${server.token(user.name, { seconds: -3600 })}`);
  await expect(page.getByText("Your token has expired")).toBeVisible();
  await expect(page.getByLabel("Token"), "GraphiQL's styles leave the form alone").toHaveCSS(
    "border-top-style",
    "solid",
  );
  await page.getByLabel("Token").fill(user.token);
  await page.keyboard.press("Enter");
  await expect(editor(page)).toContainText("THOUGHT_ADDED");

  await run(page);
  const state = page.getByRole("region", { name: "Subscription Watch" }).getByRole("status");
  await expect(state).toHaveText("Listening");
  await sockets.at(-1)!.close({ code: 1001 });
  await expect(state).toContainText("The connection closed");

  // Suggestions come from a web worker, which the Content-Security-Policy must allow.
  await page.getByRole("button", { name: "New tab" }).click();
  await editor(page).click();
  await page.keyboard.insertText("{ dataSou");
  await expect(async () => {
    await page.keyboard.press("Control+Space");
    await expect(page.locator(".suggest-widget")).toContainText("dataSources", { timeout: 1_000 });
  }).toPass();

  await page.getByRole("button", { name: "Reset the examples" }).click();
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Replace my tabs" }).click()]);
  await expect(editor(page)).toContainText("THOUGHT_ADDED");
  await expect(page.getByRole("list", { name: "Select active operation" }).getByRole("listitem")).toHaveCount(7);

  // The clock comes last, because the editor cannot take keys under it.
  await page.clock.install();
  await run(page);
  await expect(state).toHaveText("Listening");
  isCut = true;
  await page.clock.fastForward(5_000);
  await page.clock.fastForward(5_000);
  await expect(state).toContainText("The server does not answer");
});
