import type { Page } from "@playwright/test";
import { button, message, messages, seedConversation, send } from "./chat-screen";
import { expect, test } from "./support";

const html = `<img src=x onerror="document.title='run'"><script>document.title='run'</script>`;

const overflows = (page: Page) =>
  page.evaluate(() =>
    [document.documentElement, document.querySelector("[aria-label=Messages]")!].some(
      (box) => box.scrollWidth > box.clientWidth,
    ),
  );

test("HTML and script links stay text, and no remote image is fetched @main", async ({ page, open, api, server }) => {
  const id = await api.createConversation({ title: html });
  // The image is on this server, so the Content-Security-Policy allows it and only the app can prevent the request.
  const image = `${server.url}/tracker.png`;
  await api.appendMessage(id, "ASSISTANT", {
    author: html,
    parts: [
      {
        text: {
          text: `${html}\n\n[a](javascript:alert(1)) [b](JaVa&#x53;cript:alert(1)) [c](data:text/html,x) [d](/#token=x) <vbscript:x> ![chart](${image})`,
        },
      },
      { text: { text: `\`\`\`constructor\n${html}\n\`\`\`\n\n\`\`\`html\n${html}\n\`\`\`` } },
      { toolCall: { callId: "1", name: html, output: [{ [html]: html }, { constructor: 1 }] } },
      { attachment: { filename: html, url: "javascript:alert(1)" } },
      {
        attachment: {
          filename: "drawing",
          mediaType: "image/svg+xml",
          url: "data:image/svg+xml,<svg onload='alert(1)'/>",
        },
      },
      { attachment: { filename: "photo", mediaType: "image/png", url: image } },
    ],
  });
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(`/conversations/${id}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(html);
  await expect(messages(page).locator("p").first()).toHaveText(html);
  await expect(messages(page).locator(".hljs-tag").first()).toBeVisible();
  await expect(messages(page).getByRole("cell")).toHaveText([html, "", "", "1"]);
  await expect(messages(page).locator("img, script, iframe")).toHaveCount(0);
  expect(
    await messages(page)
      .locator("a")
      .evaluateAll((links) => links.map((link) => link.getAttribute("href"))),
  ).toEqual([image, image]);
  await expect(page).toHaveTitle(`${html} · Thoughtline`);
  expect(fetched).not.toContain(image);
});

test("5 MB results and very long lines are truncated, and the page keeps working", async ({
  page,
  open,
  api,
  model,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  const { id, path } = await seedConversation(api, []);
  const rows = Array.from({ length: 50_000 }, (_, n) => ({ n, text: "r".repeat(80) }));
  await api.appendMessage(id, "ASSISTANT", { parts: [{ toolCall: { callId: "1", name: "query", output: rows } }] });
  await api.appendMessage(id, "ASSISTANT", {
    parts: [{ toolCall: { callId: "1", name: "dump", output: "d".repeat(5_000_000) } }],
  });
  await open(path);
  await expect(page.getByText("10 of 50,000 rows")).toBeVisible();
  await button(page, "Show more rows").click();
  await expect(page.getByRole("row")).toHaveCount(111);
  await button(page, "dump").click();
  await expect(page.getByText("Showing 10,000 of 5,000,000 characters")).toBeVisible();
  await button(page, "Go to the end").click();

  const pathologicalTexts = {
    line: "w".repeat(1_000_000),
    code: `\`\`\`js\n${"a".repeat(50_000)}\n\`\`\``,
    quotes: ">".repeat(20_000),
    brackets: "[".repeat(20_000),
    emphasis: `${"*a ".repeat(5_000)}b${" a*".repeat(5_000)}`,
    formulas: "\\( \\[ $$ $a ".repeat(4_000),
    table: `${"|a".repeat(300)}|\n${"|-".repeat(300)}|\n${"|\n".repeat(300)}`,
  };
  for (const [author, content] of Object.entries(pathologicalTexts)) {
    await api.appendMessage(id, "ASSISTANT", { author: `the ${author}`, content });
    await expect(message(page, `the ${author}`)).toBeInViewport();
    await expect(message(page, `the ${author}`)).not.toContainText("could not be shown");
    expect(await overflows(page), author).toBe(false);
  }
  expect(await page.locator("*").count()).toBeLessThan(3_000);
  model.answerAll("Still here");
  await send(page, "Hello?");
  await expect(message(page, "Still here")).toBeInViewport();
});
