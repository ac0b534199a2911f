import { expect, test } from "./support";

test("the policy stops an inline script", async ({ page, open, problems }) => {
  problems.allow(/Content Security Policy|^console: CSP: script-src/);
  await open("/thinking");
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    return "ran" in window;
  });
  expect(ran).toBe(false);
});
