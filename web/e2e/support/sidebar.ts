import type { Page } from "@playwright/test";
import { expectAccessible } from "./axe";

export const listOf = (page: Page) => page.getByRole("navigation", { name: /conversations$/i });

/** The titles of the rows that are in the page, in order. */
export const titles = (page: Page) => listOf(page).locator("a bdi");

export const rowOf = (page: Page, title: string) => listOf(page).getByRole("link").filter({ has: page.getByText(title, { exact: true }) });

export async function chooseFromRowMenu(page: Page, title: string, item: string) {
  await rowOf(page, title).hover();
  await page.getByRole("button", { name: `Options for ${title}`, exact: true }).click();
  await page.getByRole("menuitem", { name: item, exact: true }).click();
}

export async function chooseFromSourceMenu(page: Page, item: string) {
  await page.getByRole("button", { name: /^Data source:/ }).click();
  await page.getByRole("menu").getByText(item, { exact: true }).click();
}

export async function expectAccessibleInBothThemes(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
}
