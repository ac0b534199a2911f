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

test("every example runs as it is, and a subscription stays open across tabs", async ({ page, open, user, server }) => {
  await expectSubscribers(server, 0);
  await open("/playground");
  await expect(page.getByText(`Signed in as ${user.name}`)).toBeVisible();
  await expect(page).toHaveURL("/playground");
  await expect(editor(page)).toContainText("THOUGHT_ADDED");
  await run(page);
  await expectSubscribers(server, 1);

  const answers = {
    "Add a thought": /"thoughtNumber":\s1/,
    "Branch a chat": /createConversation/,
    "Read sessions": /The\sslow\sreport/,
    "Read chats": /Why\sis\sthe\sreport\sslow/,
  };
  for (const [title, answer] of Object.entries(answers)) {
    await selectTab(page, title);
    await run(page);
    await expect(result(page)).toContainText(answer);
    await expect(result(page)).not.toContainText("errors");
  }
  const watch = page.getByRole("region", { name: "Subscription Watch" });
  await expect(watch.getByRole("listitem")).toHaveText([/WORLD_LINE_SWITCHED/, /Check the query plan first/]);
  await expectAccessible(page);
  await watch.getByRole("button", { name: "Stop" }).click();
  await expectSubscribers(server, 0);

  await selectTab(page, "Watch live");
  await run(page);
  await expectSubscribers(server, 1);
  await user.api.addThought(await user.api.createSession(), "Elsewhere");
  await expect(result(page)).toContainText("Elsewhere");
  await page.getByRole("button", { name: /^Stop operation/ }).click();
  await expectSubscribers(server, 0);
  await expect(watch).toBeHidden();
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
  await page.routeWebSocket("**/graphql", (socket) => {
    socket.connectToServer();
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
  await expect(state).toContainText("Run the subscription again");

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
  await expect(page.getByRole("list", { name: "Select active operation" }).getByRole("listitem")).toHaveCount(5);
});
