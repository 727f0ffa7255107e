// Screen readers, WCAG 2.2 AA and large text.
import AxeBuilder from "@axe-core/playwright";

import { skipAnimations } from "./support/animations.js";
import { LAPTOP, PHONE, TABLET } from "./support/devices.js";
import { saveOf } from "./support/referee.js";
import { expect, test } from "./support/test.js";
import { tour } from "./support/tour.js";

for (const [locale, colorScheme, device] of [
  ["en-GB", "light", TABLET],
  ["nb-NO", "dark", PHONE],
]) {
  test.describe(() => {
    test.use({ ...device, locale, colorScheme, reducedMotion: "reduce" });
    test(`axe finds nothing on any screen in ${locale}, ${colorScheme}`, async ({ page, player, site }) => {
      const found = [];
      await tour(player, site.url, async (screen) => {
        const axe = new AxeBuilder({ page }).setLegacyMode().options({ preload: false, resultTypes: ["violations"] });
        const { violations } = await axe.withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]).analyze();
        found.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${screen}: ${id} at ${target}`)));
      });
      expect(found).toEqual([]);
    });
  });
}

async function doubleTheText(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
}

test("with the text at 200% the table is twice as large, and still plays by touch", async ({ page, player, site }) => {
  await player.resume(site.url, saveOf({ game: "Blokus To Go" }));
  await doubleTheText(page);
  const menu = player.button("Menu");
  await expect.poll(() => menu.evaluate((it) => it.getBoundingClientRect().width / it.offsetWidth)).toBeCloseTo(2, 1);
  expect((await menu.boundingBox()).width).toBeGreaterThanOrEqual(88);
  await player.play(["a1,b1,a2", "m1,n1"]);
});

test.describe(() => {
  test.use(LAPTOP);

  for (const edition of ["Original", "Duo", "Trigon", "Junior", "3D", "To Go"]) {
    test(`a whole game of ${edition} is played by roles and names alone`, async ({ page, site }) => {
      // A screen reader activates a control with a click that no pointer made.
      const activate = (control) => control.dispatchEvent("click");
      const [button, log] = [(name) => page.getByRole("button", { name, exact: true }), (name) => page.getByRole("log", { name })];
      const fitting = page.getByRole("toolbar", { name: "Your pieces" }).getByRole("button", { name: /(squares?|triangles?|cubes|screw|left)$/ });
      await skipAnimations(page);
      await page.goto(`${site.url}#/new`);
      await activate(button("Other games"));
      await activate(page.getByRole("dialog").getByRole("button", { name: new RegExp(`^${edition}`) }));
      await activate(button("Start the game"));

      await activate(fitting.last());
      await expect(log("The piece in hand")).toHaveText(/^Fits at [a-z]+\d/);
      const first = await log("The piece in hand").textContent();
      await activate(button("Next legal placement"));
      await expect(log("The piece in hand")).not.toHaveText(first);

      const heard = [];
      while ((await button("Skip the counting").count()) === 0) {
        await activate(fitting.last());
        await activate(button("Next legal placement"));
        const place = (await log("The piece in hand").textContent()).replace("Fits ", "");
        await activate(button("Place the piece"));
        await expect(log("Moves")).toContainText(place);
        heard.push(...(await page.getByRole("status").allTextContents()));
      }
      // In the other games, all colours may run out of room in the same round.
      if (["Original", "Trigon"].includes(edition)) expect(heard.join()).toMatch(/placed \d+ pieces! Now there is no more room/);
      await activate(button("Skip the counting"));
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(/win|draw/);
      await expect(page.getByRole("list", { name: "On the board" })).toContainText(/covers [a-z]+\d/);
    });
  }

  test("the cursor says when the piece does not fit, and the focus returns from a dialog", async ({ page, player, site }) => {
    await player.resume(site.url, saveOf());
    await player.button("1 square").press("Enter");
    await player.button("Move the piece right").dispatchEvent("click");
    await player.button("Move the piece up").dispatchEvent("click");
    await expect(page.getByRole("log", { name: "The piece in hand" })).toHaveText(/^Does not fit at [a-z]\d+\.$/);
    await player.button("Menu").press("Enter");
    await player.button("Share").press("Enter");
    await page.getByRole("dialog", { name: "Share the game" }).press("Escape");
    await expect(player.button("Menu")).toBeFocused();
  });
});
