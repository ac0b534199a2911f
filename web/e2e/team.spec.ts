import type { Locator, Page } from "@playwright/test";
import { Api } from "./support/api";
import { expect, expectAccessible, test as base, type Server, type User } from "./support";

const test = base.extend({ user: ({ server }, provide) => provide(server.newUser("admin")) });
test.use({ serverOptions: { model: false, flags: ["--admins=admin,root"] }, timezoneId: "America/New_York" });

const hostile = `<img src=x onerror=alert(1)> 100%41 مرحبا ${"W".repeat(180)}`;

const idOf = async ({ api }: User) => (await api.run("{ viewer { id } }")).viewer.id;
const button = (within: Page | Locator, name: string | RegExp) => within.getByRole("button", { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole("navigation", { name: "Team" }).getByRole("link", { name });
const figure = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);
const rows = (page: Page, table: string) => page.getByRole("table", { name: table }).locator("tbody tr");
const cells = (table: Locator) =>
  table.evaluateAll((all) => all.map((row) => [...row.children].map((cell) => cell.textContent)));

const setRole = (admin: Api, id: string, role: string) =>
  admin.run("mutation ($id: ID!, $role: UserRole) { updateUser(id: $id, input: { role: $role }) { id } }", {
    id,
    role,
  });
const erase = (admin: Api, id: string) => admin.run("mutation ($id: ID!) { deleteUser(id: $id) }", { id });
const whoIs = (server: Server, token: string) => new Api(server.url, token).run("{ canWrite viewer { subject } }");

/** Checks the screen with axe, and that no text pushes it sideways on a phone. */
async function expectSound(page: Page) {
  await expectAccessible(page);
  const viewport = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 800 });
  await expect(button(page, "Open sidebar")).toBeAttached();
  const body = page.locator("main header + div");
  expect(await body.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  await expect(page.locator("main img")).toHaveCount(0);
  await page.setViewportSize(viewport);
}

test("the wall follows every user's agents, through an outage and an erasure @main", async ({
  page,
  open,
  api,
  server,
  browserErrors,
}) => {
  const [ann, eve] = [server.newUser("ann"), server.newUser(hostile)];
  const cards = page.getByRole("list", { name: "Sessions" }).getByRole("link");
  await open("/team");
  await expect(page.getByText("No agent has started thinking")).toBeVisible();

  const plan = await ann.api.createSession({ agent: "planner", jobId: "job-7" });
  const noisy = await eve.api.createSession({ agent: hostile, jobId: hostile, name: hostile });
  await eve.api.addThought(noisy, hostile);
  const thoughts = Array.from({ length: 300 }, (_, index) => ({ content: `Step ${index + 1}.` }));
  await ann.api.mutate("addThoughts", { sessionId: plan, thoughts });
  await expect(cards).toHaveText([/^<img src=x.*1 thought/, /^annActiveplannerjob-7Step 300\.300 thoughts/]);
  await expect(figure(page, "Thoughts")).toHaveText("301");
  await expectSound(page);

  await button(page, "Pause").click();
  await ann.api.addThought(plan, "While paused");
  await expect(figure(page, "Thoughts")).toHaveText("302");
  await expect(cards.last()).toContainText("Step 300.");
  await button(page, "Resume").click();
  await expect(cards.last()).toContainText("While paused");

  browserErrors.allowNetworkFailures();
  await server.stop();
  await expect(page.getByRole("main").getByRole("alert")).toBeVisible();
  await expect(cards).toHaveCount(2);
  await server.start();
  await eve.api.mutateMany("createSession", Array(70).fill({ agent: "crowd" }));
  await expect(cards).toHaveCount(60);
  await expect(figure(page, "Active sessions")).toHaveText("72");
  await expect(page.getByRole("main").getByRole("alert")).toHaveCount(0);

  await button(page, "Filter by user: All users").click();
  await button(page.getByRole("dialog"), "ann").click();
  await expect(cards).toHaveText([/planner/]);
  await expect(figure(page, "Active sessions")).toHaveText("1");
  await button(page, "Show all users").click();
  await expect(cards).toHaveCount(60);
  await erase(api, await idOf(eve));
  await expect(cards).toHaveText([/planner/]);
  await cards.click();
  await expect(page).toHaveURL(`/thinking/${plan}`);
});

test("an administrator finds, changes and erases users, and makes and revokes keys", async ({
  page,
  open,
  api,
  server,
  browserErrors,
}) => {
  const eve = server.newUser(hostile);
  const conversation = await eve.api.createConversation({ title: hostile });
  const session = await eve.api.createSession({ name: "Her plan" });
  const others = ["root", ...Array.from({ length: 25 }, (_, index) => `user-${index}`)];
  await api.run(`mutation { ${others.map((name, i) => `u${i}: ensureUser(subject: "${name}") { id }`).join(" ")} }`);
  const dialog = page.getByRole("dialog");
  async function manage(action: string, subject = hostile) {
    await button(page, `Manage ${subject}`).click();
    await page.getByRole("menuitem", { name: action }).click();
  }

  await open("/team/users");
  await button(page, "Next").click();
  await expect(page.getByText("26–28 of 28 users")).toBeVisible();
  await manage("Disable", "root");
  await button(dialog, "Disable").click();
  await expect(dialog.getByRole("alert")).toContainText("named in --admins");
  await button(dialog, "Cancel").click();

  await page.getByLabel("Search users").fill(hostile.slice(0, 40));
  await expect(rows(page, "Users")).toHaveText([/^<img.*Member/]);
  await manage("Disable");
  await button(dialog, "Disable").click();
  await expect(rows(page, "Users")).toContainText("Disabled");
  await expect(idOf(eve)).rejects.toThrow("UNAUTHENTICATED");
  await expectSound(page);

  await rows(page, "Users").getByRole("link").click();
  await expect(page.getByRole("note")).toContainText(`belong to ${hostile}`);
  const links = (name: string) => page.getByRole("main").getByRole("region", { name }).getByRole("link");
  await expect(links("Conversations")).toHaveAttribute("href", `/conversations/${conversation}`);
  await expect(links("Thinking sessions")).toHaveAttribute("href", `/thinking/${session}`);
  await expectSound(page);
  await manage("Enable");
  await button(dialog, "Enable").click();
  await expect(dialog).toBeHidden();
  await manage("Change role");
  await dialog.getByLabel("Viewer").check();
  await button(dialog, "Change role").click();
  await expect(figure(page, "Role")).toHaveText("Viewer");
  expect((await eve.api.run("{ viewer { role } }")).viewer.role).toBe("VIEWER");
  await manage("Revoke tokens");
  await button(dialog, "Revoke tokens").click();
  await expect(dialog).toBeHidden();
  await expect(idOf(eve)).rejects.toThrow("UNAUTHENTICATED");

  await page.getByRole("link", { name: "API keys" }).click();
  await expect(page.getByText("No API keys")).toBeVisible();
  await expect(button(page, `Filter by user: ${hostile}`)).toBeVisible();
  await button(page, "New key").click();
  await dialog.getByLabel("Name", { exact: true }).fill(hostile);
  await dialog.getByLabel("Read-only").check();
  await dialog.getByLabel("Acting only").check();
  await dialog.getByLabel("Expires").selectOption("In 7 days");
  await expect(dialog).toContainText("this user's role, Viewer");
  await expectAccessible(page);
  await button(dialog, "Create key").dblclick();
  const secret = await dialog.getByText(/^tl_/).innerText();
  await button(dialog, "Done").click();
  await expect(rows(page, "API keys")).toContainText(`${secret.slice(0, 9)}…Read-onlyActing only`);
  const { user } = await api.run("query ($s: String!) { user(subject: $s) { apiKeys { createdAt expiresAt } } }", {
    s: hostile,
  });
  const lifetimes = user.apiKeys.map((key) =>
    Math.round((Date.parse(key.expiresAt) - Date.parse(key.createdAt)) / 864e5),
  );
  expect(lifetimes).toEqual([7]);
  const kept = () => JSON.stringify([localStorage, sessionStorage, history.state, document.documentElement.outerHTML]);
  expect(await page.evaluate(kept)).not.toContain(secret);

  await button(page, "Show all users").click();
  await button(page, "New key").click();
  await dialog.getByLabel("Name", { exact: true }).fill("mine");
  await page.keyboard.press("Enter");
  const ownSecret = await dialog.getByText(/^tl_/).innerText();
  await page.keyboard.press("Enter");
  await button(dialog, "Done").click();
  expect(await whoIs(server, ownSecret)).toEqual({ canWrite: true, viewer: { subject: "admin" } });
  await expect(rows(page, "API keys")).toHaveText([/^mine/, /^<img/]);
  await expectSound(page);
  await button(page, "Revoke mine").click();
  await button(dialog, "Revoke key").click();
  await expect(rows(page, "API keys")).toHaveCount(1);
  await expect(whoIs(server, ownSecret)).rejects.toThrow("UNAUTHENTICATED");

  // A key whose answer is lost is not made again, and shows up in the list.
  browserErrors.allowNetworkFailures();
  await page.route("**/graphql", async (route) => {
    if (!route.request().postData()?.includes("createApiKey")) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await button(page, "New key").click();
  await dialog.getByLabel("Name", { exact: true }).fill("lost");
  await button(dialog, "Create key").click();
  await expect(dialog).toContainText("may have been created");
  await button(dialog, "Cancel").click();
  await expect(rows(page, "API keys")).toHaveText([/^lost/, /^<img/]);

  await rows(page, "API keys").last().getByRole("link").click();
  await manage("Erase");
  await dialog.getByLabel("Type the subject").fill(hostile.slice(0, -1));
  await expect(button(dialog, "Erase for good")).toBeDisabled();
  await dialog.getByLabel("Type the subject").fill(hostile);
  await button(dialog, "Erase for good").click();
  await expect(page.getByText("There is no such user")).toBeVisible();
});

test("usage and ratings are shown truly, in the browser's time zone", async ({
  page,
  open,
  api,
  server,
  browserErrors,
}) => {
  const [ann, eve, gone] = [server.newUser("ann"), server.newUser(hostile), server.newUser("gone")];
  async function reply({ api }: User, messages: object[]) {
    const conversationId = await api.createConversation({ title: "Prices" });
    const nodes = await api.mutate("appendMessages", { conversationId, messages }, "id currentVersion { id }");
    return nodes.map((node) => ({ conversationId, id: node.id, versionId: node.currentVersion.id }));
  }
  const used = (createdAt: string, author: string, inputTokens: number, cost?: number) => ({
    role: "ASSISTANT",
    createdAt,
    message: { content: hostile, author, usage: { inputTokens, outputTokens: 10, cost } },
  });
  // New York's clocks went forward on 10 March 2024, so that day lasted from 05:00 to 04:00 UTC.
  await reply(ann, [
    used("2024-03-10T04:59:00Z", "large", 1000, 1.5),
    used("2024-03-11T03:59:00Z", "large", 2000, 3),
    used("2024-03-11T04:00:00Z", "large", 9000, 9),
  ]);
  const [disliked] = await reply(eve, [used("2024-03-10T05:00:00Z", hostile, 400)]);
  await reply(gone, [used("2024-03-10T12:00:00Z", "large", 100, 0.25)]);
  await erase(api, await idOf(gone));

  await open("/team/usage");
  await expect(page.getByText("No usage in this period")).toBeVisible();
  await page.getByLabel("Period").selectOption("Other days");
  await page.getByLabel("Last day").fill("2024-03-10");
  await expect(page.getByRole("alert")).toHaveText("The last day is before the first.");
  await page.getByLabel("First day").fill("2024-03-08");
  await expect(figure(page, "Cost")).toHaveText("at least 4.75");
  await expect(page.getByRole("img", { name: "The highest is Mar 10, 2024, with 2,530 tokens" })).toBeVisible();
  await button(page, "Cost").click();
  await expect(page.getByRole("img", { name: "The highest is Mar 10, 2024, with at least 3.25" })).toBeVisible();
  async function table(unit: string) {
    await page.getByText(`Table by ${unit}`).click();
    await expect(rows(page, `Usage by ${unit}`).first()).toBeVisible();
    return (await cells(rows(page, `Usage by ${unit}`))).map((row) => [row[0], row[1], row.at(-1)]);
  }
  expect(await table("day")).toEqual([
    ["Mar 9, 2024", "1,010", "1.50"],
    ["Mar 10, 2024", "2,530", "at least 3.25"],
  ]);
  expect(await table("model")).toEqual([
    ["large", "3,130", "4.75"],
    [hostile, "410", "Unknown"],
  ]);
  expect(await table("user")).toEqual([
    ["ann", "3,020", "4.50"],
    ["Erased users", "110", "0.25"],
    [hostile, "410", "Unknown"],
  ]);
  await expectSound(page);

  const rate = ({ api }: User, versions: { versionId: string }[], rating: string, comment?: string) =>
    api.run(
      `mutation ($comment: String) { ${versions
        .map(
          ({ versionId }, i) =>
            `v${i}: setFeedback(versionId: "${versionId}", rating: ${rating}, comment: $comment) { id }`,
        )
        .join(" ")} }`,
      { comment },
    );
  const [liked, ...plain] = await reply(ann, Array(26).fill({ role: "ASSISTANT", message: { content: "Assam." } }));
  await rate(eve, [disliked], "DOWN", `**Wrong**\n${hostile}`);
  await rate(ann, plain, "DOWN");
  await rate(ann, [liked], "UP");

  browserErrors.allowNetworkFailures();
  server.disconnectDatabase();
  await tab(page, "Feedback").click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("unavailable");
  await server.reconnectDatabase();
  await button(page, "Next").click();
  const rating = page.getByRole("region", { name: "Replies rated down" }).getByRole("listitem");
  await expect(rating).toHaveCount(1);
  await expect(rating).toContainText(`**Wrong**\n${hostile}`);
  await expect(rating.getByRole("link", { name: hostile })).toBeVisible();
  await expectSound(page);
  await rating.getByRole("link", { name: "Open in Prices" }).click();
  await expect(page).toHaveURL(
    `/conversations/${disliked.conversationId}?node=${disliked.id}&version=${disliked.versionId}`,
  );
  await page.goBack();
  await expect(page.getByText("26–26 of 26 replies")).toBeVisible();
});

test("each role gets only what it may use, also when the role changes under an open page @main", async ({
  page,
  api,
  server,
}) => {
  const sam = server.newUser("sam");
  const id = await idOf(sam);
  await api.mutate("createApiKey", { name: "admin's own" }, "secret");
  const refusal = page.getByRole("heading", { name: "These pages are for viewers and administrators" });
  const controls = button(page.getByRole("main"), /^(Manage|Add user|New key|Revoke)/);

  await page.goto(`/team/users#token=${sam.token}`);
  await expect(refusal).toBeVisible();
  await expectAccessible(page);

  await setRole(api, id, "ADMIN");
  await button(page, "Add user").click();
  await page.getByRole("dialog").getByLabel("Subject").fill("newcomer");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "newcomer" })).toBeVisible();
  await tab(page, "Users").click();
  await button(page, "Manage newcomer").click();
  await page.getByRole("menuitem", { name: "Erase" }).click();

  await setRole(api, id, "VIEWER");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(rows(page, "Users")).toHaveCount(3);
  await expect(controls).toHaveCount(0);
  await tab(page, "Keys").click();
  await expect(page.getByText("No API keys")).toBeVisible();
  await expect(controls).toHaveCount(0);

  await tab(page, "Agents").click();
  await expect(figure(page, "Active sessions")).toHaveText("0");
  await setRole(api, id, "MEMBER");
  await expect(refusal).toBeVisible();

  await page.goto(`/team/keys#token=${server.token("admin", { readOnly: true })}`);
  await expect(rows(page, "API keys")).toHaveText([/^admin's own/]);
  await expect(controls).toHaveCount(0);
  await tab(page, "Users").click();
  await expect(rows(page, "Users")).toHaveCount(3);
  await expect(controls).toHaveCount(0);
});
