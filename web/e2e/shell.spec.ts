import { button, composer, waitUntilLive, seedConversation } from "./chat-screen";
import { expect, expectAccessible, test } from "./support";

test("the theme and the collapsed sidebar are remembered, and a phone gets a drawer", async ({ page, open, api }) => {
  const { path } = await seedConversation(api, []);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await open(path);
  await waitUntilLive(page);
  const light = await background();
  await button(page, "Account and theme").click();
  await page.getByRole("menuitemradio", { name: "Dark" }).click();
  await button(page, "Collapse sidebar").click();
  await page.reload();
  await expect(button(page, "Expand sidebar")).toBeVisible();
  expect(await background()).not.toBe(light);

  await composer(page).fill("Kept across layouts");
  await page.setViewportSize({ width: 390, height: 800 });
  await button(page, "Open sidebar").click();
  await expectAccessible(page);
  await page.getByRole("dialog", { name: "Sidebar" }).getByRole("link", { name: "Chat", exact: true }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(composer(page)).toHaveValue("Kept across layouts");
});
