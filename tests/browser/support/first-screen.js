// The first screen and its menu.
import { expect } from "@playwright/test";

/** Waits until the menu says that the game works offline, and closes the menu again. */
export async function untilReadyOffline(page) {
  await page.getByRole("button", { name: "Menu" }).click();
  await expect(page.getByText("Ready to play offline")).toBeVisible();
  await page.keyboard.press("Escape");
}
