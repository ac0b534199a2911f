import {
  button,
  composer,
  expectMessages,
  message,
  waitUntilLive,
  seedConversation,
  send,
  storedMessageTexts,
  syncState,
  unsentMessages,
} from "./chat-screen";
import { expect, expectAccessible, test } from "./support";

test.beforeEach(({ browserErrors }) => browserErrors.allowNetworkFailures());

test("offline messages and a draft survive closing their tab, and two tabs send each message once", async ({
  page,
  context,
  open,
  openTab,
  api,
  model,
}) => {
  const { id, path } = await seedConversation(api, []);
  model.answerAll((reply) => reply.say(`Re: ${reply.request.messages.at(-1)?.content}`).finish());
  // Mutations fail until both tabs are trying to send. Playwright's routes and offline mode cannot do this, because
  // they stop applying while a page closes.
  await context.addInitScript(() => {
    const realFetch = fetch;
    const isBlocked = (request?: RequestInit) =>
      !sessionStorage.getItem("reachable") && (request?.body as string | undefined)?.includes("mutation");
    window.fetch = (address, request) =>
      isBlocked(request) ? Promise.reject(new TypeError("Failed to fetch")) : realFetch(address, request);
  });
  await open(path);
  await waitUntilLive(page);
  await context.setOffline(true);
  for (const text of ["One", "Never mind", "Two"]) await send(page, text);
  await expect(syncState(page)).toHaveText("Offline · 3 waiting");
  await button(unsentMessages(page).filter({ hasText: "Never mind" }), "Take back").click();
  await page.close();

  await context.setOffline(false);
  const tabs = [await openTab(path), await openTab(path)];
  await tabs[0].reload();
  for (const tab of tabs) {
    await expect(unsentMessages(tab)).toHaveText([/Queued.*One/, /Queued.*Two/]);
    await expect(composer(tab)).toHaveValue("Never mind");
  }
  const reconnect = () => {
    sessionStorage.setItem("reachable", "yes");
    dispatchEvent(new Event("online"));
  };
  await Promise.all(tabs.map((tab) => tab.evaluate(reconnect)));
  for (const tab of tabs) {
    await expectMessages(tab, ["One", "Re: One", "Two", "Re: Two"]);
    await expect(syncState(tab)).toHaveText("Live");
  }
  expect(await storedMessageTexts(api, id)).toEqual(["One", "Re: One", "Two", "Re: Two"]);
  expect(model.requests).toHaveLength(2);
});

test("a message and its reply are not repeated when the responses are lost", async ({ page, open, api, model }) => {
  const { id, path } = await seedConversation(api, []);
  model.answerAll("Heard");
  await open(path);
  await waitUntilLive(page);
  const responsesToDrop = new Set(["OutboxAppend", "GenerateReply"]);
  await page.route("**/graphql", async (route) => {
    if (!responsesToDrop.delete(route.request().postDataJSON().operationName)) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await send(page, "Once");
  await expectMessages(page, ["Once", "Heard"]);
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("outbox"))))
    .toEqual([]);
  expect(responsesToDrop.size).toBe(0);
  expect(await storedMessageTexts(api, id)).toEqual(["Once", "Heard"]);
});

test("a message from a stale tab is rejected, and can be sent as a branch or at the end", async ({
  page,
  context,
  open,
  api,
  model,
}) => {
  const { id, path } = await seedConversation(api, ["Start"]);
  model.answerAll("Fine");
  await open(path);
  async function sendFromStaleTab(mine: string, theirs: string) {
    await waitUntilLive(page);
    await context.setOffline(true);
    await send(page, mine);
    await api.appendMessage(id, "USER", theirs);
    await context.setOffline(false);
    await expect(unsentMessages(page)).toContainText("has moved on in another tab");
    await expect(syncState(page)).toHaveText("Live · 1 not sent");
  }

  await sendFromStaleTab("Mine", "Theirs");
  await page.reload();
  await expectMessages(page, ["Start", "Theirs", "Not sent.*Mine"]);
  await expectAccessible(page);
  await button(page, "Send as a branch").click();
  await expectMessages(page, ["Start", "Mine.*Branch 2/2", "Fine"]);

  await sendFromStaleTab("Late", "Early");
  await button(page, "Send at the end").click();
  await expectMessages(page, ["Start", "Mine", "Fine", "Early", "Late", "Fine"]);
});

test("the tab catches up after a restart, from its cursor or by reloading if the cursor has expired", async ({
  page,
  context,
  open,
  api,
  server,
  model,
}) => {
  const { id, path } = await seedConversation(api, ["Before"]);
  model.answerAll("Back");
  await open(path);
  await waitUntilLive(page);
  await server.stop("SIGKILL");
  await send(page, "During");
  await expect(syncState(page)).toHaveText("Offline · 1 waiting");
  await server.start();
  await expectMessages(page, ["Before", "During", "Back"]);
  await waitUntilLive(page);

  const operationNames: string[] = [];
  page.on("request", (request) => operationNames.push(request.postDataJSON()?.operationName));
  await context.setOffline(true);
  await expect(syncState(page)).toHaveText("Offline");
  await api.appendMessage(id, "USER", "Replayed");
  await context.setOffline(false);
  await expect(message(page, "Replayed")).toBeVisible();
  expect(operationNames).not.toContain("FeedPosition");

  await context.setOffline(true);
  await expect(syncState(page)).toHaveText("Offline");
  await api.appendMessage(id, "USER", "Missed");
  await server.stop();
  // This simulates a restore from a backup: the event log no longer has the tags that the tab's cursor refers to.
  await server.database.sql("UPDATE event_log SET tag = tag # 1");
  await server.start();
  await context.setOffline(false);
  await expect(message(page, "Missed")).toBeVisible();
  // Going offline may have failed a query. Retrying that query also shows the message, before the feed has restarted.
  await expect.poll(() => operationNames).toContain("FeedPosition");
  await api.appendMessage(id, "USER", "Live again");
  await expect(message(page, "Live again")).toBeVisible();
});

test("an unavailable database offers a retry", async ({ page, open, api, server, model }) => {
  const { id, path } = await seedConversation(api, []);
  model.answerAll("There");
  await open(path);
  await waitUntilLive(page);
  server.disconnectDatabase();
  await send(page, "Anyone?");
  await expect(unsentMessages(page)).toContainText("unavailable just now");
  await Promise.all([
    page.waitForRequest((request) => Boolean(request.postData()?.includes("Anyone?"))),
    button(unsentMessages(page), "Retry").click(),
  ]);
  await server.reconnectDatabase();
  await expectMessages(page, ["Anyone", "There"]);
  expect(await storedMessageTexts(api, id)).toEqual(["Anyone?", "There"]);
});

test("an expired token asks for a new one, and unsent text is kept for the user who typed it", async ({
  page,
  context,
  open,
  api,
  server,
  user,
  model,
}) => {
  const { path } = await seedConversation(api, []);
  model.answerAll("Welcome back");
  await open(path);
  await waitUntilLive(page);
  expect(page.url()).not.toContain("token");
  await context.setOffline(true);
  await send(page, "Queued text");
  await composer(page).fill("Half a thought");
  // The saved token is swapped as another tab would do it, since a test cannot wait for one to expire.
  await page.evaluate(
    (token) => {
      localStorage.setItem("thoughtline:token", token);
      dispatchEvent(new StorageEvent("storage", { key: "thoughtline:token", newValue: token }));
    },
    server.token(user.name, { seconds: -3600 }),
  );
  await context.setOffline(false);
  await expect(page.getByRole("alert").filter({ hasText: "Your token has expired" })).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel("Token").fill(server.newUser().token);
  await page.keyboard.press("Enter");
  await expect(page.getByText("This conversation does not exist")).toBeVisible();
  await expect(page.getByLabel("What you wrote")).toBeHidden();
  await button(page, "Account and theme").click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();

  await page.getByLabel("Token").fill(`Bearer ${user.token}`);
  await page.keyboard.press("Enter");
  await expectMessages(page, ["Queued text", "Welcome back"]);
  await expect(composer(page)).toHaveValue("Half a thought");
});

test("a message to a conversation that was deleted meanwhile is shown so that it can be copied", async ({
  page,
  context,
  open,
  api,
}) => {
  const { id, path } = await seedConversation(api, []);
  await open(path);
  await waitUntilLive(page);
  await context.setOffline(true);
  await send(page, "Worth keeping");
  await api.run("mutation ($id: ID!) { deleteConversation(id: $id) }", { id });
  await context.setOffline(false);
  await expect(syncState(page)).toHaveText("Live · 1 not sent");
  await page.goto("/thinking");
  await syncState(page).getByRole("link").click();
  await expect(page.getByLabel("What you wrote")).toHaveValue("Worth keeping");
  await button(page, "Discard").click();
  await expect(syncState(page)).toHaveText("Live");
});

test("with the browser's storage full, a message is still sent", async ({ page, context, open, api, model }) => {
  model.answerAll("Got it");
  await open((await seedConversation(api, [])).path);
  await waitUntilLive(page);
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // This value did not fit, so the loop goes on with one half as large.
      }
    }
  });
  await context.setOffline(true);
  await send(page, "No room");
  await expect(unsentMessages(page)).toContainText("keep this tab open");
  await context.setOffline(false);
  await expectMessages(page, ["No room", "Got it"]);
});

test.describe("without a model, and with a quota", () => {
  test.use({ serverOptions: { model: false, flags: ["--storage-quota=8KiB"] } });

  test("messages are stored, and a full quota suggests deleting", async ({ page, open, api }) => {
    const { id, path } = await seedConversation(api, []);
    await open(path);
    await expect(page.getByRole("note")).toContainText("--llm-base-url");
    await send(page, "A note");
    await expect.poll(() => storedMessageTexts(api, id)).toEqual(["A note"]);

    await seedConversation(api, ["x".repeat(10_000)]);
    // The server counts storage in the background.
    await expect(() => expect(api.createConversation()).rejects.toThrow("STORAGE_FULL")).toPass({ intervals: [250] });
    await send(page, "One too many");
    await expect(unsentMessages(page)).toContainText("Delete old conversations");
    await expect(button(unsentMessages(page), "Retry")).toBeVisible();
    await button(page, "Take back").click();
    await expect(composer(page)).toHaveValue("One too many");
    await expectMessages(page, ["A note"]);
  });
});

test("messages that release 0.1.0 queued offline are sent @main", async ({ page, open, api, model, user }) => {
  const { id, path } = await seedConversation(api, []);
  model.answerAll((reply) => reply.say(`Re: ${reply.request.messages.at(-1)?.content}`).finish());
  const [first, firstReply, second, secondReply] = Array.from({ length: 4 }, () => crypto.randomUUID());
  // This is the text that release 0.1.0 wrote, so it must never follow changes to the app's types.
  const saved = {
    [first]: `{"conversationId":"${id}","role":"USER","text":"One","parentId":null,"mayFollowOpenReply":false,"id":"${first}","queuedAt":1,"reply":{"id":"${firstReply}","options":{"think":false}}}`,
    [second]: `{"conversationId":"${id}","role":"USER","text":"Two","parentId":"${firstReply}","mayFollowOpenReply":true,"id":"${second}","queuedAt":2,"reply":{"id":"${secondReply}","options":{"think":false}}}`,
  };
  await page.goto("/");
  for (const [key, text] of Object.entries(saved))
    await page.evaluate(
      (entry) => localStorage.setItem(entry[0], entry[1]),
      [`thoughtline:outbox:${user.name}:${key}`, text],
    );
  await open(path);
  await expectMessages(page, ["One", "Re: One", "Two", "Re: Two"]);
  expect(await storedMessageTexts(api, id)).toEqual(["One", "Re: One", "Two", "Re: Two"]);
});
