// The smallest windows. The layouts themselves are swept natively, in src/input/tests/layout.
import { buttonsOutOfReach } from "./support/cut-off.js";
import { lateGame } from "./support/referee.js";
import { expect, test } from "./support/test.js";

async function expectUsable(page) {
  expect((await page.locator(".board").boundingBox()).width).toBeGreaterThanOrEqual(200);
  await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(buttonsOutOfReach)).toEqual([]);
}

for (const [width, height] of [[802, 293], [640, 300], [750, 340], [320, 280]]) {
  test.describe(`in ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });
    for (const game of ["Blokus", "Blokus Trigon"]) {
      test(`${game} is played through to the result`, async ({ page, player, site }) => {
        const { save, rest } = await lateGame({ game }, 1);
        await player.resume(site.url, save);
        await expectUsable(page);
        await player.play(rest);
        await player.skipToResult();
        await expect(page.locator(".standing")).toHaveCount(4);
        await expectUsable(page);
        await player.button("Rematch").tap();
        await expect(player.pieces).toHaveCount(0);
      });
    }
  });
}

test.describe(() => {
  test.use({ viewport: { width: 320, height: 280 }, hasTouch: true, isMobile: true });
  test("the study board scrolls in the smallest window, and is pointed at where it then lies", async ({ page, player, site }) => {
    const { save } = await lateGame({}, 0);
    await player.resume(site.url, save);
    await page.locator(".game-tools button").first().tap();
    await page.locator(".study").waitFor({ state: "attached" });
    await expectUsable(page);
    await player.button("To the start").tap();
    await player.button("Pieces").tap();

    await player.drag({ x: 20, y: 240 }, { x: 20, y: 20 });
    await expect(page.locator(".controls")).toBeInViewport({ ratio: 1 });
    await player.tap((await player.find("a1")).at);
    await player.tap((await player.look()).pixel("a1"));
    await expect(player.held).toHaveAttribute("data-cells", "a1");
  });
});
