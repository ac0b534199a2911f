import { button, message, messages, seedConversation, send } from "./chat-screen";
import { expect, expectAccessible, test, type Server, type User } from "./support";

const tex = String.raw;

test("a user's text is shown as typed, and a model's with its maths @main", async ({ page, open, api, model }) => {
  const typed = "2*3*4 in C:\\new\\_dir, $x$ and **this**\n\ndef f():\n    if x:\n\treturn  1 # <b>";
  const { id, path } = await seedConversation(api, ["Hello", "**提醒：**早上<br>\n\n| 花 |\n|---|\n| 少水<br>避光 |"]);
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(path);
  await expect(message(page, "早上").locator("p strong")).toHaveText("提醒：");
  await expect(message(page, "早上")).toContainText("早上<br>");
  expect(await page.getByRole("cell").innerText()).toBe("少水\n避光");

  await send(page, typed);
  const reply = await model.next();
  expect(await message(page, "2*3*4").locator("p").first().innerText()).toBe(typed);
  reply.say("For $5 or $10, take $a*b*c");
  const answer = message(page, "For $5 or $10");
  await expect(answer).toContainText("take $a*b*c");
  expect(fetched.join(), "maths is loaded on demand").not.toContain("typeset");

  // An accent, a tall bracket and a framed box are what KaTeX would give a style attribute.
  const sources = [
    "a*b*c",
    tex`\{1,2\} \vec{v} \fcolorbox{red}{white}{x}`,
    "M\n=\n" + tex`\begin{vmatrix} 1 \\ 2 \\ 3 \\ 4 \end{vmatrix}`,
    tex`\text{<img src=x>} \href{javascript:alert(1)}{a} \includegraphics{/tracker.png}`,
  ];
  reply.say(
    `$ and \\(${sources[1]}\\):\n\\[\n${sources[2]}\n\\]\n$$${sources[3]}$$ but not \`$x$\` or $\\frac{a*b*c$.`,
  );
  reply.finish();
  await expect(answer.locator("annotation")).toHaveText(sources);
  await expect(answer.locator(".katex-display")).toHaveCount(2);
  await expect(answer).toContainText("but not $x$ or $\\frac{a*b*c$.");
  await expect(answer.locator("img, a, em, h3, h4")).toHaveCount(0);
  await expectAccessible(page);

  const refused = [
    tex`\def\a#1{\a{#1#1}}\a{x}`,
    tex`\begin{alignat}{999999999} a \end{alignat}`,
    tex`\errmessage{a}`,
    `${"{".repeat(2_000)}a${"}".repeat(2_000)}`,
    "x+".repeat(10_000),
  ].map((source) => `$$${source}$$`);
  await api.appendMessage(id, "ASSISTANT", `Refused ${refused.join("\n\n")} $last$`);
  await expect(message(page, "Refused").locator("annotation")).toHaveText(["last"]);
  for (const source of refused) await expect(message(page, "Refused")).toContainText(source);
});

test("a tool's output is shown whole, in its order and spelling @main", async ({ page, open, api, server, user }) => {
  const { id, path } = await seedConversation(api, []);
  const long = "w".repeat(300);
  const outputs = {
    timeout: '{"columns":["a"],"rows":[],"error":"statement timeout"}',
    pivot: `{"rows":[{"region":"${long}","2024":10.50,"2023":12345678901234567891}],"truncated":true}`,
    mcp: '[{"type":"text","text":"Line one\\nLine *two*"}]',
    price: "1.10",
  };
  const calls = Object.entries(outputs).map(
    ([name, output]) => `{"toolCall":{"callId":"${name}","name":"${name}","output":${output}}}`,
  );
  const parts = `[{"data":{"type":"step-start"}},{"reasoning":{"text":""}},${calls.join()}]`;
  // The request is written as text, because JavaScript would change these numbers and keys.
  await post(
    server,
    user,
    `{"query":"mutation ($parts: [PartInput!]) { appendMessage(input: { conversationId: \\"${id}\\", role: ASSISTANT, message: { parts: $parts } }) { id } }","variables":{"parts":${parts}}}`,
  );
  await open(path);
  await expect(messages(page).locator("button[aria-expanded]:not([aria-haspopup])")).toHaveText([
    "timeout 0 rows · error: statement timeout",
    "pivot 1 row · truncated: true",
    "mcp",
    "price",
  ]);
  const table = page.getByRole("table").last();
  await expect(table.locator("th")).toHaveText(["region", "2024", "2023"]);
  await button(page, "Show all").click();
  await expect(table.locator("td")).toHaveText([long, "10.50", "12345678901234567891"]);
  await button(page, "mcp").click();
  await button(page, "price").click();
  await expect(messages(page).locator("pre")).toHaveText([
    /"error": "statement timeout"/,
    /"truncated": true/,
    "Line one\nLine *two*",
    "1.10",
  ]);
});

test("files have previews and downloads that outlast their addresses, and a call shows its approval", async ({
  page,
  open,
  api,
  server,
  user,
  browserErrors,
}) => {
  async function upload(name: string, type: string, content: Buffer | string) {
    const form = new FormData();
    const query = "mutation ($file: Upload!) { uploadFile(input: { file: $file }) { id } }";
    form.set("operations", JSON.stringify({ query, variables: { file: null } }));
    form.set("map", '{"0":["variables.file"]}');
    form.set("0", new File([content], name, { type }));
    return { attachment: { fileId: (await post(server, user, form)).uploadFile.id } };
  }
  const picture = await page.screenshot({ clip: { x: 0, y: 0, width: 30, height: 20 } });
  const drawing = `<svg onload="alert(1)"/>`.padEnd(2_048);
  const { id, path } = await seedConversation(api, []);
  await api.appendMessage(id, "USER", {
    parts: [await upload("chart.png", "image/png", picture), await upload("a & b.svg", "image/svg+xml", drawing)],
  });
  const overlay = (state: string, approval: object) => ({
    aiSdkOverlay: { shapes: { 0: { part: { state, approval } } } },
  });
  const { versionId } = await api.appendMessage(id, "ASSISTANT", {
    streaming: true,
    metadata: overlay("approval-requested", { id: "a" }),
    parts: [{ toolCall: { callId: "1", name: "refund", input: { amount: 900 } } }],
  });
  await api.mutate("finishVersion", { versionId, status: "AWAITING_TOOLS" });

  // The addresses that come with the messages are altered, which the server refuses as it does expired ones.
  browserErrors.allow(/status of 403/);
  await page.route("**/graphql", async (route) => {
    if (route.request().postDataJSON().operationName === "FileAddress") return route.fallback();
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(/(\/files\/[^"]*?=)/g, "$11") });
  });
  const refusal = page.waitForResponse((response) => response.status() === 403);
  await open(path);
  await refusal;
  await expect(page.getByRole("img", { name: "chart.png" })).toHaveJSProperty("naturalWidth", 30);
  await expect(messages(page).locator("img")).toHaveCount(1);
  await expect(messages(page).first()).toContainText("a & b.svg2 KiB");
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Download").last().click()]);
  expect(saved.suggestedFilename()).toBe("a & b.svg");
  expect((await (await saved.createReadStream()).toArray()).join("")).toBe(drawing);

  await expect(button(page, "refund waiting for approval")).toBeVisible();
  await expect(messages(page).locator("pre")).toContainText('"amount": 900');
  await expectAccessible(page);
  await api.run(
    "mutation ($id: ID!, $metadata: JSON) { updateVersion(id: $id, input: { metadata: $metadata }) { id } }",
    {
      id: versionId,
      metadata: overlay("approval-responded", { id: "a", approved: false, reason: "Too much" }),
    },
  );
  await expect(button(page, "refund denied: Too much")).toBeVisible();
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

async function post(server: Server, user: User, body: string | FormData) {
  const headers = {
    Authorization: `Bearer ${user.token}`,
    ...(typeof body === "string" && { "Content-Type": "application/json" }),
  };
  const { data, errors } = await (await fetch(`${server.url}/graphql`, { method: "POST", headers, body })).json();
  expect(errors).toBeUndefined();
  return data;
}
