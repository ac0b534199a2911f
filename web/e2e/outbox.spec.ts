import { button, composer, expectMessages, message, ready, seed, send, stored, syncState, unsent } from "./chat-screen";
import { expect, expectAccessible, test } from "./support";

test.beforeEach(({ problems }) => problems.allowNetworkFailures());

test("offline messages and a draft outlast their tab, and two tabs send each message once", async ({ page, context, open, openTab, api, model }) => {
  const { id, path } = await seed(api, []);
  model.answerAll((reply) => reply.say(`Re: ${reply.request.messages.at(-1)?.content}`).finish());
  // No message gets through until both tabs are trying. Routes and offline mode would not do: they lapse while a page closes.
  await context.addInitScript(() => {
    const realFetch = fetch;
    const held = (request?: RequestInit) => !sessionStorage.getItem("reachable") && (request?.body as string | undefined)?.includes("mutation");
    window.fetch = (address, request) => (held(request) ? Promise.reject(new TypeError("Failed to fetch")) : realFetch(address, request));
  });
  await open(path);
  await ready(page);
  await context.setOffline(true);
  for (const text of ["One", "Never mind", "Two"]) await send(page, text);
  await expect(syncState(page)).toHaveText("Offline · 3 waiting");
  await button(unsent(page).filter({ hasText: "Never mind" }), "Take back").click();
  await page.close();

  await context.setOffline(false);
  const tabs = [await openTab(path), await openTab(path)];
  await tabs[0].reload();
  for (const tab of tabs) {
    await expect(unsent(tab)).toHaveText([/Queued.*One/, /Queued.*Two/]);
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
  expect(await stored(api, id)).toEqual(["One", "Re: One", "Two", "Re: Two"]);
  expect(model.requests).toHaveLength(2);
});

test("a message and its reply are not repeated when their answers are lost", async ({ page, open, api, model }) => {
  const { id, path } = await seed(api, []);
  model.answerAll("Heard");
  await open(path);
  await ready(page);
  const toLose = new Set(["OutboxAppend", "GenerateReply"]);
  await page.route("**/graphql", async (route) => {
    if (!toLose.delete(route.request().postDataJSON().operationName)) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await send(page, "Once");
  await expectMessages(page, ["Once", "Heard"]);
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("outbox")))).toEqual([]);
  expect(toLose.size).toBe(0);
  expect(await stored(api, id)).toEqual(["Once", "Heard"]);
});

test("a stale tab is told so, and offered a branch or the end", async ({ page, context, open, api, model }) => {
  const { id, path } = await seed(api, ["Start"]);
  model.answerAll("Fine");
  await open(path);
  async function fallBehind(mine: string, theirs: string) {
    await ready(page);
    await context.setOffline(true);
    await send(page, mine);
    await api.appendMessage(id, "USER", theirs);
    await context.setOffline(false);
    await expect(unsent(page)).toContainText("has moved on in another tab");
    await expect(syncState(page)).toHaveText("Live · 1 not sent");
  }

  await fallBehind("Mine", "Theirs");
  await page.reload();
  await expectMessages(page, ["Start", "Theirs", "Not sent.*Mine"]);
  await expectAccessible(page);
  await button(page, "Send as a branch").click();
  await expectMessages(page, ["Start", "Mine.*Branch 2/2", "Fine"]);

  await fallBehind("Late", "Early");
  await button(page, "Send at the end").click();
  await expectMessages(page, ["Start", "Mine", "Fine", "Early", "Late", "Fine"]);
});

test("the tab catches up after a restart, by its cursor or afresh where that has expired", async ({ page, context, open, api, server, model }) => {
  const { id, path } = await seed(api, ["Before"]);
  model.answerAll("Back");
  await open(path);
  await ready(page);
  await server.stop("SIGKILL");
  await send(page, "During");
  await expect(syncState(page)).toHaveText("Offline · 1 waiting");
  await server.start();
  await expectMessages(page, ["Before", "During", "Back"]);
  await ready(page);

  const reads: string[] = [];
  page.on("request", (request) => reads.push(request.postDataJSON()?.operationName));
  await context.setOffline(true);
  await expect(syncState(page)).toHaveText("Offline");
  await api.appendMessage(id, "USER", "Replayed");
  await context.setOffline(false);
  await expect(message(page, "Replayed")).toBeVisible();
  expect(reads).not.toContain("FeedPosition");

  await context.setOffline(true);
  await expect(syncState(page)).toHaveText("Offline");
  await api.appendMessage(id, "USER", "Missed");
  await server.stop();
  // As after a restore from a backup: the log no longer has the tags that the tab's cursor names.
  await server.database.sql("UPDATE event_log SET tag = tag # 1");
  await server.start();
  await context.setOffline(false);
  await expect(message(page, "Missed")).toBeVisible();
  expect(reads).toContain("FeedPosition");
  await api.appendMessage(id, "USER", "Live again");
  await expect(message(page, "Live again")).toBeVisible();
});

test("an unavailable database offers a retry", async ({ page, open, api, server, model }) => {
  const { id, path } = await seed(api, []);
  model.answerAll("There");
  await open(path);
  await ready(page);
  server.takeDatabaseAway();
  await send(page, "Anyone?");
  await expect(unsent(page)).toContainText("unavailable just now");
  await Promise.all([page.waitForRequest((request) => Boolean(request.postData()?.includes("Anyone?"))), button(unsent(page), "Retry").click()]);
  await server.bringDatabaseBack();
  await expectMessages(page, ["Anyone", "There"]);
  expect(await stored(api, id)).toEqual(["Anyone?", "There"]);
});

test("an expired token asks for a new one, and what was typed waits for its own user", async ({ page, context, open, api, server, user, model }) => {
  const { path } = await seed(api, []);
  model.answerAll("Welcome back");
  await open(path);
  await ready(page);
  expect(page.url()).not.toContain("token");
  await context.setOffline(true);
  await send(page, "Queued text");
  await composer(page).fill("Half a thought");
  await page.evaluate((token) => (location.hash = `token=${token}`), server.token(user.name, { seconds: -3600 }));
  await context.setOffline(false);
  await expect(page.getByRole("alert")).toContainText("Your token has expired");
  expect(page.url()).not.toContain("token");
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

test("a message to a conversation that was deleted meanwhile is handed back", async ({ page, context, open, api }) => {
  const { id, path } = await seed(api, []);
  await open(path);
  await ready(page);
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
  await open((await seed(api, [])).path);
  await ready(page);
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // The next is half as large.
      }
    }
  });
  await context.setOffline(true);
  await send(page, "No room");
  await expect(unsent(page)).toContainText("keep this tab open");
  await context.setOffline(false);
  await expectMessages(page, ["No room", "Got it"]);
});

test.describe("without a model, and with a quota", () => {
  test.use({ serverOptions: { model: false, flags: ["--storage-quota=8KiB"] } });

  test("messages are stored, and a full quota suggests deleting", async ({ page, open, api }) => {
    const { id, path } = await seed(api, []);
    await open(path);
    await expect(page.getByRole("note")).toContainText("--llm-base-url");
    await send(page, "A note");
    await expect.poll(() => stored(api, id)).toEqual(["A note"]);

    await seed(api, ["x".repeat(10_000)]);
    // The server counts storage in the background.
    await expect(() => expect(api.createConversation()).rejects.toThrow("STORAGE_FULL")).toPass({ intervals: [250] });
    await send(page, "One too many");
    await expect(unsent(page)).toContainText("Delete old conversations");
    await expect(button(unsent(page), "Retry")).toBeVisible();
    await button(page, "Take back").click();
    await expect(composer(page)).toHaveValue("One too many");
    await expectMessages(page, ["A note"]);
  });
});
