import {
  button,
  chooseMenuItem,
  composer,
  expectMessages,
  holdNextResponse,
  createGate,
  message,
  messages,
  waitUntilLive,
  seedConversation,
  send,
  storedMessageTexts,
  unsentMessages,
} from "./chat-screen";
import { expect, expectAccessible, modelNames, test } from "./support";

test("a reply streams as Markdown, continues after a reload, and can be stopped", async ({
  page,
  context,
  open,
  api,
  model,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { id, path } = await seedConversation(api, []);
  await open(path);
  await waitUntilLive(page);
  await send(page, "Count the users");
  const reply = (await model.next()).reason("A count will do.").say("Use **this**:\n\n```sql\nSELECT count(*)");
  const answer = page.getByRole("article", { name: "Assistant" });
  await expect(answer.locator("strong", { hasText: "this" })).toBeVisible();
  await expect(answer.locator(".hljs-keyword")).toHaveText("SELECT");
  await expect(composer(page)).toHaveValue("");

  await page.reload();
  reply.say(" FROM", " users;\n```\n\n", "That is");
  await expect(answer).toContainText("That is");
  reply.say(" all");
  await expect(answer).toContainText("That is all");
  await expect(answer.locator("pre")).toHaveText("SELECT count(*) FROM users;");
  await button(answer, "Copy code").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("SELECT count(*) FROM users;");

  await expect(answer).not.toContainText("A count will do.");
  await button(answer, "Reasoning").click();
  await expect(answer).toContainText("A count will do.");

  await send(page, "And the orders?");
  await expect(unsentMessages(page)).toContainText("Queued until the reply ends");
  await button(page, "Stop").click();
  await reply.closed;
  await expect(answer.first()).toContainText("Stopped");
  const next = await model.next();
  expect(next.request.messages.at(-2)?.content).toContain("That is all");
  next.refuse("No such table");
  await expect(answer.last()).toContainText(/The reply failed: .*No such table/);
  await button(answer.last(), "Try again").dblclick();
  (await model.next()).say("Found it").finish();
  await expect(answer.last()).toContainText(/Found it.*Version 2\/2/);
  expect(await storedMessageTexts(api, id)).toHaveLength(4);
});

test("events that arrive while the conversation is loading are not missed", async ({ page, open, api }) => {
  const { id, path } = await seedConversation(api, ["Question"]);
  const { versionId } = await api.appendMessage(id, "ASSISTANT", { streaming: true });
  const chunk = (sequence: number, text: string) =>
    api.mutate("appendChunk", { versionId, sequence, part: { text: { text } } });
  await chunk(1, "one ");
  const [queryAnswered, eventReceived] = [createGate(), createGate()];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => payload.includes("Meanwhile") && eventReceived.open()),
  );
  await page.route("**/graphql", async (route) => {
    if (route.request().postDataJSON().operationName !== "Thread") return route.continue();
    const response = await route.fetch();
    queryAnswered.open();
    await eventReceived.opened;
    await route.fulfill({ response });
  });
  await open(path);
  await queryAnswered.opened;
  await chunk(2, "two ");
  await api.appendMessage(id, "USER", "Meanwhile");
  await expectMessages(page, ["Question", "one two", "Meanwhile"]);
  await chunk(3, "three");
  await expectMessages(page, ["Question", "one two three", "Meanwhile"]);
});

test("editing makes a branch and regenerating makes a version, in every tab @main", async ({
  page,
  open,
  openTab,
  api,
  model,
}) => {
  const { path } = await seedConversation(api, ["Name a tea", "Assam"]);
  await open(path);
  const other = await openTab(path);
  await waitUntilLive(other);
  await page.bringToFront();

  await button(message(page, "Name a tea"), "Edit").click();
  await page.getByLabel("Edited text").fill("Name a coffee");
  await page.reload();
  await page.getByLabel("Edited text").press("Enter");
  (await model.next()).say("Mocha").finish();
  for (const tab of [page, other]) await expectMessages(tab, ["Name a coffee.*Branch 2/2", "Mocha"]);

  await chooseMenuItem(message(page, "Mocha"), modelNames[1], "Regenerate");
  const regenerated = await model.next();
  expect(regenerated.request.model).toBe(modelNames[1]);
  regenerated.say("Java").finish();
  for (const tab of [page, other]) await expectMessages(tab, ["coffee", `${modelNames[1]}.*Java.*Version 2/2`]);
  await button(other, "Previous version").click();
  await expectMessages(page, ["coffee", "Mocha.*Version 1/2"]);

  await button(page, "Previous branch").click();
  for (const tab of [page, other]) await expectMessages(tab, ["Name a tea.*Branch 1/2", "Assam"]);
  await expect(button(page, "Previous branch")).toBeFocused();

  await chooseMenuItem(message(page, "Name a tea"), "Delete");
  await page.getByLabel("The message and all that follows it").check();
  await button(page.getByRole("dialog"), "Delete").click();
  for (const tab of [page, other]) await expectMessages(tab, ["Name a coffee$", "Mocha"]);
});

test("the model receives the messages marked as in context: the latest, minus hidden ones, plus pinned ones @main", async ({
  page,
  open,
  api,
  model,
}) => {
  await page.setViewportSize({ width: 1000, height: 3200 });
  const texts = Array.from({ length: 22 }, (_, index) => `Line ${index}.`);
  await open((await seedConversation(api, texts)).path);
  const marked = messages(page).and(page.locator("[data-in-context=true]"));
  // The next message takes one of the 20 places, and the window cannot begin with an answer.
  await expect(marked).toHaveCount(18);
  await expect(page.locator("p:text('The context window starts here') + article")).toContainText("Line 4.");

  await chooseMenuItem(message(page, "Line 0."), "Pin to context");
  await chooseMenuItem(message(page, "Line 21."), "Pin to context");
  await expect(message(page, "Line 21.")).toContainText("Pinned");
  await chooseMenuItem(message(page, "Line 21."), "Hide from the model");
  await expect(message(page, "Line 21.")).toHaveAttribute("data-in-context", "false");
  await expect(message(page, "Line 21.")).not.toContainText("Pinned");
  await expect(marked).toHaveText([texts[0], ...texts.slice(2, 21)].map((text) => new RegExp(text)));
  await expect(page.getByText("20 in context")).toBeVisible();
  model.answerAll("Noted");
  await send(page, "Go on");
  await expect(message(page, "Noted")).toBeVisible();
  // The server joins neighbouring messages of one role, because strict models need the roles to alternate.
  expect(model.requests[0].messages.map(({ content }) => content)).toEqual([
    `${texts[0]}\n\n${texts[2]}`,
    ...texts.slice(3, 20),
    `${texts[20]}\n\nGo on`,
  ]);

  await button(page, "Start a new context").dblclick();
  await expect(marked).toHaveText([/Line 0\./]);
  await button(page, "Remove separator").click();
  await expect(marked).toHaveCount(20);

  await chooseMenuItem(message(page, "Line 1."), "Delete");
  await button(page.getByRole("dialog"), "Delete").click();
  await expectMessages(page, [texts[0], ...texts.slice(2), "Go on", "Noted"]);
  await chooseMenuItem(message(page, "Line 2."), "Fork into a new conversation");
  await expectMessages(page, [texts[0], texts[2]]);
});

test("a message's menu stays open while the thread reloads after its parent was deleted", async ({
  page,
  open,
  api,
}) => {
  const { nodes, path } = await seedConversation(api, ["First", "Second", "Third"]);
  await open(path);
  await waitUntilLive(page);
  const reload = await holdNextResponse(page, "Thread");
  await api.run("mutation ($id: ID!) { deleteNode(id: $id) { deletedNodeIds } }", { id: nodes[1] });
  await expectMessages(page, ["First", "Third"]);
  await button(message(page, "Third"), "Message actions").click();

  await reload.release();
  await expect(page.getByText("2 in context")).toBeVisible();
  await expect(page.getByRole("menu")).toBeVisible();
});

test("a reply that thinks links to its session", async ({ page, open, api, model }) => {
  await open((await seedConversation(api, ["Plan the move"])).path);
  await button(page, "Think").click();
  await button(page, "Generate a reply").dblclick();
  (await model.next()).think("Pack the books first").finish();
  await expect(page.getByRole("button", { name: "Thought Pack the books first" })).toBeVisible();
  (await model.next()).say("Books, then plates").finish();
  await expect(message(page, "Books, then plates")).toBeVisible();
  expect(model.requests).toHaveLength(2);
  const { sessions } = await api.run("{ sessions { nodes { id } } }");
  await page.getByRole("link", { name: "Thinking session" }).click();
  await expect(page).toHaveURL(`/thinking/${sessions.nodes[0].id}`);
});

test("an attachment's text can be opened", async ({ page, open, api }) => {
  const { id, path } = await seedConversation(api, ["See the rota."]);
  await api.appendMessage(id, "USER", { parts: [{ attachment: { filename: "rota.txt", text: "Plot nine." } }] });
  await open(path);
  await button(page, "Attached text Plot nine.").click();
  await expect(messages(page).locator("pre")).toHaveText("Plot nine.");
});

test("tool calls, results and attachments are restored, and accessible in both themes", async ({ page, open, api }) => {
  const { id, path } = await seedConversation(api, ["Who ordered most?"]);
  const result = `{ columns: ["name", "id"], rows: [["Ada", 9007199254740993], ["Lin", null]] }`;
  const { versionId } = await api.appendMessage(id, "ASSISTANT", {
    streaming: true,
    parts: [
      { toolCall: { callId: "1", name: "get_schema", input: { table: "orders" }, error: "permission denied" } },
      { toolCall: { callId: "2", name: "query", input: { sql: "SELECT name, id FROM totals" } } },
      { attachment: { filename: "totals.csv", mediaType: "text/csv", url: "data:text/csv;base64,QWRhLDEy" } },
      { data: { type: "source", data: { page: 7 } } },
      { data: { type: "omitted_context", data: { text: "The model was not given totals.csv." } } },
      { text: { text: "- [x] Ada\n\n| a |\n|--:|\n| 1 |" } },
    ],
  });
  await open(path);
  await expect(button(page, "query waiting for its result")).toBeVisible();
  await api.run(
    `mutation { setToolResult(input: { versionId: "${versionId}", callId: "2", output: ${result} }) { id } }`,
  );
  const cells = page.getByRole("group", { name: "Output" }).locator("th, td");
  const table = ["name", "id", "Ada", "9007199254740993", "Lin", "NULL"];
  await expect(cells).toHaveText(table);
  await api.mutate("finishVersion", { versionId });

  await page.reload();
  await expect(cells).toHaveText(table);
  await button(page, "get_schema failed").click();
  await button(page, "Data source").and(messages(page).getByRole("button")).click();
  await expect(messages(page).locator("pre")).toHaveText([
    /"table": "orders"/,
    "permission denied",
    /SELECT name/,
    /"page": 7/,
  ]);
  await expect(messages(page).getByRole("note")).toHaveText("The model was not given totals.csv.");
  await expect(page.getByRole("checkbox", { name: "Done" })).toBeChecked();
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  expect(saved.suggestedFilename()).toBe("totals.csv");
  expect((await (await saved.createReadStream()).toArray()).join("")).toBe("Ada,12");

  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 390, height: 800 });
  await expectAccessible(page);
});

test("a long conversation opens at its end, pages both ways and renders few rows", async ({
  page,
  context,
  open,
  api,
  browserErrors,
}) => {
  const { id, nodes, path } = await seedConversation(
    api,
    Array.from({ length: 130 }, (_, index) => `Line ${index}.`),
  );
  const list = page.getByRole("region", { name: "Messages" });
  const scroll = (pixels: number) => list.evaluate((element, by) => element.scrollBy(0, by), pixels);
  async function scrollUntil(text: string, pixels: number) {
    await expect.poll(() => scroll(pixels).then(() => message(page, text).count()), { intervals: [20] }).toBe(1);
    await scroll(pixels);
  }

  // Older pages are held back from the start, because the list may ask for one before it has measured its rows.
  const olderPage = createGate();
  await page.route("**/graphql", async (route) => {
    if (route.request().postDataJSON().operationName === "ThreadPage") await olderPage.opened;
    await route.continue();
  });

  await open(path);
  await expect(message(page, "Line 129.")).toBeInViewport();
  await api.appendMessage(id, "USER", "Followed");
  await expect(message(page, "Followed")).toBeInViewport();

  // An older page that arrives must not move the messages that are on screen.
  await scrollUntil("Line 90.", -3000);
  await expect(message(page, "Line 89.")).toHaveCount(0);
  olderPage.open();
  await expect(message(page, "Line 89.")).toBeAttached();
  await expect(message(page, "Line 90.")).toBeInViewport();
  await scrollUntil("Line 0.", -3000);
  expect(await messages(page).count()).toBeLessThan(30);

  await api.appendMessage(id, "ASSISTANT", "Not followed");
  await api.run("mutation ($id: ID!) { updateNode(id: $id, input: { pinned: true }) { id } }", { id: nodes[0] });
  await expect(message(page, "Line 0.").filter({ hasText: "Pinned" })).toBeInViewport();
  await button(page, "Go to the end").click();
  await expect(message(page, "Not followed")).toBeInViewport();

  await open(`${path}?node=${nodes[50]}`);
  await expect(message(page, "Line 50.")).toBeInViewport();
  await scrollUntil("Not followed", 3000);

  await chooseMenuItem(page.getByRole("main"), "The start", "Go to");
  await expect(message(page, "Line 0.")).toBeInViewport();
  await button(page, "Go to the end").click();
  await expect(message(page, "Not followed")).toBeInViewport();
  await chooseMenuItem(page.getByRole("main"), "Line 0.", "Go to");
  await expect(message(page, "Line 0.")).toBeInViewport();

  browserErrors.allowNetworkFailures();
  await context.setOffline(true);
  await send(page, "From the middle");
  await expect(unsentMessages(page)).toBeInViewport();
});

test("the list follows a growing reply, except while the reader has scrolled up @main", async ({
  page,
  open,
  api,
  model,
}) => {
  await open((await seedConversation(api, [])).path);
  await send(page, "Go on and on");
  const reply = await model.next();
  const paragraph = (name: string) => messages(page).getByText(name, { exact: true });
  const grow = (name: string) => reply.say(`${"More.\n\n".repeat(30)}${name}\n\n`);
  grow("First");
  await expect(paragraph("First")).toBeInViewport();

  await paragraph("First").hover();
  await page.mouse.wheel(0, -60);
  await expect(button(page, "Go to the end")).toBeVisible();
  grow("Second");
  await expect(paragraph("Second")).toBeAttached();
  await expect(paragraph("Second")).not.toBeInViewport();

  await page.mouse.wheel(0, 5000);
  await expect(button(page, "Go to the end")).toBeHidden();
  grow("Third");
  await expect(paragraph("Third")).toBeInViewport();

  const takesClicksWhileScrolling = await page.getByRole("region", { name: "Messages" }).evaluate(async (list) => {
    for (let frame = 0; frame < 5; frame++) {
      list.scrollBy(0, -10);
      await new Promise(requestAnimationFrame);
    }
    return getComputedStyle(list.querySelector("article")!).pointerEvents !== "none";
  });
  expect(takesClicksWhileScrolling).toBe(true);
});

test("the chat works by keyboard, and Enter does not send while an input method is composing", async ({
  page,
  context,
  open,
  api,
  model,
}) => {
  const { id, path } = await seedConversation(api, []);
  await open(path);
  await waitUntilLive(page);
  await expect(composer(page)).toBeFocused();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Input.imeSetComposition", { text: "nihao", selectionStart: 5, selectionEnd: 5 });
  await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 13 });
  await devtools.send("Input.insertText", { text: "你好" });
  await page.keyboard.press("Shift+Enter");
  await page.keyboard.type("again");
  await page.keyboard.press("Enter");
  (await model.next()).say("So far");
  await expect(message(page, "So far")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(message(page, "So far")).toContainText("Stopped");
  expect(await storedMessageTexts(api, id)).toEqual(["你好\nagain", "So far"]);

  for (const key of ["Shift+Tab", "Enter", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(message(page, "So far")).toContainText("Pinned");
  await message(page, "So far").press("ArrowUp");
  await expect(message(page, "你好")).toBeFocused();
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByLabel("Edited text")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(message(page, "你好")).toBeFocused();
});
