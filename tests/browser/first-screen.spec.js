// The first screen: how little it asks, and that all of it is in view.
import { textsCutOff } from "./support/cut-off.js";
import { LAPTOP } from "./support/devices.js";
import { lateGame, seated } from "./support/referee.js";
import { expect, test } from "./support/test.js";

const MAX_CONTROLS = 8;
const MAX_WORDS = 30;
const SIZES = [[1180, 820], [1180, 750], [1024, 690], [820, 1180], [390, 844], [360, 640], [750, 340], [800, 290], [1920, 1080]];

/** Counts the controls and words, and lists what leaves the window or its card, or is too small to tap. Runs in the page. */
function measure(main) {
  const controls = [...main.querySelectorAll("button, a, input, summary")].filter((control) => control.checkVisibility());
  const isInside = (inner, outer) => inner.left > outer.left - 1 && inner.right < outer.right + 1 && inner.top > outer.top - 1 && inner.bottom < outer.bottom + 1;
  const faults = [];
  for (const control of controls) {
    const box = control.getBoundingClientRect();
    const parts = [...control.querySelectorAll("b, small, .button, .badge, .character, .square")].map((part) => part.getBoundingClientRect());
    const fits = isInside(box, new DOMRect(0, 0, innerWidth, innerHeight)) && parts.every((part) => isInside(part, box));
    if (!fits || Math.min(box.width, box.height) < 44) faults.push(control.className);
  }
  if (main.scrollHeight > main.clientHeight) faults.push("the screen scrolls");
  return { controls: controls.length, words: main.innerText.match(/[\p{L}\d][\p{L}\d’'-]*/gu).length, faults };
}

async function expectCalmAndInView(page) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const { controls, words, faults } = await page.locator("main.home").evaluate(measure);
    expect(controls).toBeLessThanOrEqual(MAX_CONTROLS);
    expect(words).toBeLessThanOrEqual(MAX_WORDS);
    expect([...faults, ...(await page.locator("main").evaluate(textsCutOff))], `${width} × ${height}`).toEqual([]);
  }
}

for (const locale of ["en-GB", "de", "fr", "ru"]) {
  test.describe(() => {
    test.use({ locale });
    test(`a first visit in ${locale} is calm and in view, and two taps from a game`, async ({ page, site }) => {
      await page.goto(site.url);
      await expectCalmAndInView(page);
      await page.locator(".home-tile.against").tap();
      await page.locator(".new-game .button.primary").tap();
      await expect(page.locator(".board")).toBeVisible();
    });
  });
}

test("a return visit is calm and in view, and one tap from a game", async ({ page, player, site }) => {
  const { save } = await lateGame({ players: seated("Åse Marie Østby", "Bjørn", "Kari", "Ola") }, 30);
  await player.resume(site.url, save);
  await page.goto(site.url);
  await expectCalmAndInView(page);
  await page.getByRole("button", { name: "Continue" }).tap();
  await expect(player.pieces).toHaveCount(save.played);

  await page.goto(`${site.url}#/new`);
  for (const name of ["Start the game", "Menu", "End the game now"]) await player.button(name).tap();
  await page.goto(site.url);
  await expectCalmAndInView(page);
  await page.getByRole("button", { name: "Play again" }).tap();
  await expect(page.locator(".title")).toContainText("Your turn");
});

test.describe(() => {
  test.use(LAPTOP);

  test("the menu leads to the other screens, and two clicks on Back lead back and no further", async ({ page, player, site }) => {
    await page.goto(site.url);
    for (const name of ["People", "Standings", "My games", "Rules"]) {
      for (const label of ["Menu", name]) await player.button(label).click();
      // Both clicks come before the browser has gone back, which real input does only now and then.
      await player.button("Back").evaluate((back) => [back.click(), back.click()]);
      await expect(page.getByRole("heading", { name: "Hjørne" })).toBeVisible();
    }
    await expect(page).toHaveURL(`${site.url}#/home`);
  });
});
