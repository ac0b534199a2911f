import {
  button,
  chooseMenuItem,
  composer,
  expectMessages,
  followLink,
  message,
  seedConversation,
  send,
  storedWorldLine,
  waitUntilLive,
} from "./chat-screen";
import { expect, expectAccessible, test, type Api } from "./support";

/** Question ─┬─ Old wording or New wording ── Follow-up
 *            └─ Elsewhere, which is on the worldLine. */
async function seedBranches(api: Api) {
  const { id, nodes, path } = await seedConversation(api, ["Question"]);
  const answer = await api.appendMessage(id, "ASSISTANT", "Old wording");
  const followUp = await api.appendMessage(id, "USER", "Follow-up");
  await api.mutate("addVersion", { nodeId: answer.id, message: { content: "New wording" } });
  const branch = { conversationId: id, parentId: nodes[0], role: "ASSISTANT", message: { content: "Elsewhere" } };
  await api.mutate("createBranch", branch);
  return { id, path, answer, followUp, link: `${path}?node=${answer.id}&version=${answer.versionId}` };
}

test("links, bookmarks and Back change nothing until the user continues from there @main", async ({
  page,
  open,
  api,
  model,
}) => {
  const { id, path, link } = await seedBranches(api);
  const main = page.getByRole("main");
  await open(link);
  await expectMessages(page, ["Question", "Old wording.*Branch 1/2.*Version 1/2", "Follow-up"]);
  await expect(message(page, "Old wording")).toHaveAttribute("aria-current", "location");
  await expect(main.getByRole("note")).toContainText("You are looking at another branch");
  await expect(main.getByText("in context")).toBeHidden();
  await expectAccessible(page);

  for (const text of ["Old wording", "Follow-up"]) {
    await chooseMenuItem(message(page, text), "Bookmark");
    await page.keyboard.press("Enter");
    await expect(message(page, text)).toContainText("Bookmarked");
  }
  await button(page, "Next version").click();
  await expect(message(page, "New wording")).not.toContainText("Bookmarked");
  await expect(page).toHaveURL(path);
  await button(page, "Next branch").click();
  await expectMessages(page, ["Question", "Elsewhere"]);
  await button(page, "Previous branch").click();
  await button(page, "Show current branch").click();
  await expectMessages(page, ["Question", "Elsewhere"]);

  await button(main, "Go to").click();
  await expect(page.getByRole("menuitem")).toHaveText(["The start", /^Old wording/, /^Follow-up/]);
  await expectAccessible(page);
  await page.getByRole("menuitem", { name: "Old wording" }).click();
  await expectMessages(page, ["Question", "Old wording", "Follow-up"]);
  await page.goBack();
  await expectMessages(page, ["Question", "Elsewhere"]);
  await page.goForward();
  await expectMessages(page, ["Question", "Old wording", "Follow-up"]);
  expect(await storedWorldLine(api, id)).toEqual(["Question", "Elsewhere"]);

  model.answerAll("Noted");
  await send(page, "Go on");
  await expectMessages(page, ["Question", "Old wording", "Follow-up", "Go on", "Noted"]);
  expect(model.requests[0].messages[1].content).toBe("Old wording");
  await expect(main.getByText("5 in context")).toBeVisible();
  await expect(page).toHaveURL(path);

  const { conversation } = await api.run("query ($id: ID!) { conversation(id: $id) { roots { children { id } } } }", {
    id,
  });
  await followLink(page, `${path}?node=${conversation.roots[0].children[1].id}`);
  await button(page, "Continue from here").click();
  await expect.poll(() => storedWorldLine(api, id)).toEqual(["Question", "Elsewhere"]);
  await expect(main.getByRole("note")).toBeHidden();

  await followLink(page, `${path}?node=${crypto.randomUUID()}`);
  await expect(page.getByText("That message no longer exists.")).toBeVisible();
  await expectMessages(page, ["Question", "Elsewhere"]);
});

test("a link lands on its message among tall ones, again when it is followed again, and opens the reasoning @main", async ({
  page,
  open,
  api,
}) => {
  const tall = (name: string) => `${name}\n\n${"More.\n\n".repeat(40)}`;
  const { id, nodes, path } = await seedConversation(
    api,
    ["A", "B", "C"].map((name) => tall(`Top of ${name}`)),
  );
  const reasoned = await api.appendMessage(id, "ASSISTANT", {
    parts: [{ reasoning: { text: "The hidden clue" } }, { text: { text: tall("Top of D") } }],
  });
  await api.appendMessage(id, "USER", tall("Top of E"));
  const top = (name: string) => page.getByText(`Top of ${name}`, { exact: true });
  const expectLandedOn = async (name: string) => {
    await expect(button(page, "Go to the end")).toBeVisible();
    await expect(top(name)).toBeInViewport();
  };
  await open(`${path}?node=${nodes[1]}`);
  await expectLandedOn("B");
  await button(page, "Go to the end").click();
  await expect(top("B")).not.toBeInViewport();
  await followLink(page, `${path}?node=${nodes[1]}`);
  await expectLandedOn("B");

  for (let visit = 0; visit < 2; visit++) {
    await followLink(page, `${path}?node=${reasoned.id}&version=${reasoned.versionId}&part=reasoning`);
    await expect(page.getByText("The hidden clue")).toBeInViewport();
    await button(page, "Reasoning").click();
    await expect(page.getByText("The hidden clue")).toBeHidden();
  }
});

test.describe("readers", () => {
  test.use({ serverOptions: { flags: ["--admins=admin"] } });

  test("a read-only user and an administrator browse live, and are offered nothing that writes @main", async ({
    page,
    api,
    server,
    user,
  }) => {
    const { id, link, answer, followUp } = await seedBranches(api);
    await api.run('mutation ($id: ID!) { setFeedback(versionId: $id, rating: DOWN, comment: "Too *old*") { id } }', {
      id: answer.versionId,
    });
    const readers = [
      { token: server.token(user.name, { readOnly: true }), notice: "Your token is read-only" },
      { token: server.token("admin"), notice: `This conversation belongs to ${user.name}` },
    ];
    const main = page.getByRole("main");
    for (const [index, { token, notice }] of readers.entries()) {
      await page.goto("about:blank");
      await page.goto(`${link}#token=${token}`);
      await expect(main.getByText(notice)).toBeVisible();
      await waitUntilLive(page);
      await expect(message(page, "Old wording")).toHaveAttribute("aria-current", "location");
      await expect(message(page, "Old wording")).toContainText(/Rated bad.*Too \*old\*/);
      await expect(composer(page)).toBeHidden();
      await expect(
        main.getByRole("button", { name: /Edit|Regenerate|Generate|reply|actions|Continue|comment/ }),
      ).toHaveCount(0);

      const { id: versionId } = await api.mutate("addVersion", { nodeId: followUp.id, message: { streaming: true } });
      await api.mutate("appendChunk", { versionId, sequence: 1, part: { text: { text: `Live ${index}` } } });
      await expectMessages(page, ["Question", "Old wording", `Live ${index}`]);
      await api.mutate("finishVersion", { versionId });

      await button(message(page, "Old wording"), "Next version").click();
      await expectMessages(page, ["Question", "New wording", "Live"]);
      await button(page, "Next branch").click();
      await expectMessages(page, ["Question", "Elsewhere"]);
    }
    await button(page, "Tree map").click();
    await page.getByRole("application").getByText("New wording").click();
    await expectMessages(page, ["Question", "New wording", "Live"]);
    await api.appendMessage(id, "USER", "Meanwhile");
    await expect(page.getByRole("application").getByText("Meanwhile")).toBeVisible();
    await expectMessages(page, ["Question", "New wording", "Live"]);
    await expectAccessible(page);
    expect(await storedWorldLine(api, id)).toEqual(["Question", "Elsewhere", "Meanwhile"]);
  });
});
