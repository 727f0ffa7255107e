// Fingers that slip, rest and get interrupted.
import { skipAnimations } from "./support/animations.js";
import { buttonsOutOfReach } from "./support/cut-off.js";
import { PHONE, PHONE_SIDEWAYS, SMALL_PHONE, TABLET, TABLET_UPRIGHT } from "./support/devices.js";
import { middle, plus } from "./support/geometry.js";
import { saveOf } from "./support/referee.js";
import { startGame } from "./support/setting-up.js";
import { expect, test } from "./support/test.js";

const SECOND_ROUND = saveOf({ moves: ["1 a20,b20", "2 t20", "3 t1", "4 a1"] });

for (const device of [TABLET, TABLET_UPRIGHT, PHONE, PHONE_SIDEWAYS]) {
  test.describe(`${device.viewport.width}×${device.viewport.height}`, () => {
    test.use(device);

    test("a finger reaches each edge and corner of the board", async ({ page, player, site }) => {
      await skipAnimations(page);
      await player.resume(site.url, saveOf());
      for (const cells of ["a20", "j20", "t20", "t10", "t1", "j1", "a1", "a10", "h1,i1,j1,k1,l1", "t8,t9,t10,t11,t12"]) {
        await player.proposeByTouch(cells);
        await expect(player.held).toHaveAttribute("data-cells", cells);
      }
      expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale, String(getSelection())])).toEqual([0, 0, 1, ""]);
    });

    test("the whole hand is in view, and every target is 44 pixels", async ({ page, player, site }) => {
      await player.resume(site.url, saveOf());
      await expect(page.locator(".slot:enabled")).toHaveCount(21);
      const buttons = page.getByRole("button").and(page.locator(":not(.unseen *)"));
      for (const { name, box } of await buttons.evaluateAll((all) => all.map((it) => ({ name: it.ariaLabel, box: it.getBoundingClientRect().toJSON() })))) {
        expect(Math.min(box.width, box.height), name).toBeGreaterThanOrEqual(44);
        expect(Math.min(box.left, box.top, device.viewport.width - box.right, device.viewport.height - box.bottom), name).toBeGreaterThanOrEqual(0);
      }
      expect(await page.evaluate(buttonsOutOfReach)).toEqual([]);
    });
  });
}

test("the piece rides above the finger, and dropping it only proposes", async ({ player, site }) => {
  await player.resume(site.url, SECOND_ROUND);
  const { view, at } = await player.find("j10");
  await player.down(at);
  await player.slide(plus(view.pixel("j10"), { x: 0, y: view.row / 2 }));
  await player.up();
  await expect(player.held).toHaveAttribute("data-cells", "j12");
  expect((await player.save()).played).toBe(4);
});

test("a tap on the board snaps the piece to a legal spot, and dragging it off puts it back", async ({ player, site }) => {
  await player.resume(site.url, SECOND_ROUND);
  const { view, at } = await player.find("c19,d19,e19");
  await player.tap(at);
  await player.tap(view.pixel("c19"));
  await expect(player.held).toHaveAttribute("data-cells", "c19,d19,e19");
  await expect(player.message).toContainText("It fits");
  await player.down(view.pixel("d19"));
  await player.slide(at);
  await player.up();
  await expect(player.held).toHaveCount(0);
  await expect(player.button("I shape, 3 squares")).toHaveAttribute("aria-pressed", "false");
});

test("pointercancel neither places nor loses the piece", async ({ player, site }) => {
  await player.resume(site.url, SECOND_ROUND);
  const view = await player.proposeByTouch("c19");
  await player.down(view.pixel("c19"));
  await player.slide(view.pixel("k10"));
  await expect(player.held).toHaveAttribute("data-cells", "k10");
  await player.cancel();
  await expect(player.held).toHaveAttribute("data-cells", "c19");
  await expect(player.pieces).toHaveCount(4);
});

test("a second finger can turn the piece, but never moves or places it", async ({ player, site }) => {
  await player.resume(site.url, SECOND_ROUND);
  const view = await player.dragOut("c19,d19,e19");
  await player.down(view.pixel("k5"), 1);
  await player.slide(view.pixel("p8"), 1);
  await player.up(1);
  await player.down(middle(view.controls.at(-1)), 1);
  await player.up(1);
  await expect(player.held).toHaveAttribute("data-cells", "c19,d19,e19");
  await player.down(middle(view.controls[1]), 1);
  await player.up(1);
  await expect(player.held).toHaveAttribute("data-cells", /^(.)\d+,\1\d+,\1\d+$/);
  await player.up();
  await expect(player.pieces).toHaveCount(4);
});

test("a resting palm does not stop a drag", async ({ player, site }) => {
  await player.resume(site.url, SECOND_ROUND);
  await player.down((await player.look()).pixel("s3"), 5);
  await player.proposeByTouch("c19");
  await player.up(5);
  await expect(player.held).toHaveAttribute("data-cells", "c19");
});

test("turning the tablet in mid-drag leaves the piece chosen, in the hand", async ({ page, player, site }) => {
  await player.resume(site.url, SECOND_ROUND);
  await player.dragOut("c19");
  await page.setViewportSize(TABLET_UPRIGHT.viewport);
  await expect(player.held).toHaveCount(0);
  await player.up();
  await expect(player.button("1 square")).toHaveAttribute("aria-pressed", "true");
  await player.play(["1 c19"]);
});

test.describe("on a phone", () => {
  test.use(SMALL_PHONE);

  test("To Go is suggested, with cells of 24 pixels and the whole hand in view", async ({ page, player, site }) => {
    await startGame(player, site.url);
    expect((await player.save()).game).toBe("Blokus To Go");
    expect((await player.look()).row).toBeGreaterThanOrEqual(24);
    await expect(page.locator(".slot:enabled")).toHaveCount(12);
    await expect(page.locator(".hand")).toBeInViewport({ ratio: 1 });
  });

  test("arrow buttons nudge a piece over small cells", async ({ player, site }) => {
    await player.resume(site.url, SECOND_ROUND);
    await player.proposeByTouch("j10");
    await player.button("Arrow buttons").tap();
    for (const name of ["Up", "Up", "Left", "Down", "Right", "Right"]) await player.button(name).tap();
    await expect(player.held).toHaveAttribute("data-cells", "k11");
    await expect(player.button("I shape, 5 squares")).toBeInViewport({ ratio: 1 });
    await player.button("Next spot that fits").tap();
    await player.button("Place the piece").tap();
    expect((await player.save()).moves.at(-1)).toBe("1 c19");
    await expect(player.button("I shape, 2 squares")).toBeVisible();
  });
});
