// The path under Learn, its games, and a person's page.
import { PHONE } from "./support/devices.js";
import { expect, test } from "./support/test.js";

test.use(PHONE);

test("a tip leads to its chapter, whose game seats the learner and leads back to the path", async ({ page, player, site }) => {
  await page.goto(`${site.url}#/rules/original`);
  await player.button("Learn: Big pieces first").tap();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("Big pieces first");
  await expect(page.locator(".step[aria-current]")).toBeInViewport({ ratio: 1 });

  await player.button("New person").tap();
  await page.locator(".naming input").fill("Åse");
  await page.keyboard.press("Enter");
  await expect(player.button("Åse")).toHaveAttribute("aria-pressed", "true");
  await page.locator(".step.opponent").press("Enter");
  await expect(page.locator(".title")).toContainText(/Åse|Your turn/);
  await player.button("Menu").tap();
  await player.button("End the game now").tap();
  await expect(page.locator(".results .idea")).toContainText("did not show this time");
  await player.button("To the path").press("Enter");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("Big pieces first");

  await page.locator(".to-profile").tap();
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Åse");
});
