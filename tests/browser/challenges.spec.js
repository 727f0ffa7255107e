// The challenges of the path. The native tests prove them, and these see that they can be played as they are drawn.
import { LAPTOP, PHONE } from "./support/devices.js";
import { middle } from "./support/geometry.js";
import { expect, test } from "./support/test.js";

async function open(player, site, name) {
  await player.page.goto(`${site.url}#/path/${name}`);
  await player.sitDown("Blokus");
}

const earned = (page) => page.locator(".outcome .lone-star.earned");

test.describe(() => {
  test.use(PHONE);
  test("by touch, a wrong try marks the star, hints come in steps, and Next goes on", async ({ page, player, site }) => {
    await open(player, site, "stepping-stones");
    await expect(page.locator(".slot")).toHaveCount(2);
    await expect(page.locator(".goal-strip")).toContainText("Stars: e1, c3. Pieces needed: 2.");
    await player.play(["c2,d2,c3", "e3,e4"]);
    await expect(page.locator('[data-star="e1"] .missed')).toHaveCount(1);
    await player.button("Try again").tap();

    await player.play(["c3,d3"]);
    await player.button("Hint").tap();
    await expect(page.locator(".slot.hinted")).toHaveAccessibleName("V shape, 3 squares");
    await expect(page.locator(".hint-ring")).toHaveCount(0);
    await player.button("Hint").tap();
    await expect(page.locator(".goal-strip")).toContainText("Ring: e2.");
    await player.play(["d1,e1,e2"]);
    await expect(earned(page)).toHaveCount(2);
    await player.button("Next").tap();
    await expect(page).toHaveURL(/#\/path\/two-corners$/);
    await page.reload();
    await expect(page.locator(".title")).toContainText("Step 6 of 11");
  });
});

test("a double tap on Hint gives one step, and a wide one on the tick leaves the stars in view", async ({ page, player, site }) => {
  await open(player, site, "first-star");
  const bulb = middle(await player.button("Hint").boundingBox());
  await player.tap(bulb);
  await player.tap(bulb);
  await expect(page.locator(".slot.hinted")).toHaveCount(1);
  const tick = middle((await player.proposeByTouch("c2,d2")).controls.at(-1));
  await player.tap(tick);
  await player.tap({ ...tick, x: tick.x - 40 });
  await expect(earned(page)).toHaveCount(3);
  await player.button("Next").tap();
  await expect(page).toHaveURL(/#\/path\/turn-it$/);
});

test.describe(() => {
  test.use(LAPTOP);
  test("the opponent answers a wrong move by mouse, and the keyboard finds the right one", async ({ page, player, site }) => {
    await open(player, site, "two-doors");
    await expect(page.getByRole("img", { name: "red: L shape, 4 squares" })).toBeVisible();
    await player.byMouse("d1,c2,d2,d3");
    await expect(page.getByText("The opponent got to the star.")).toBeVisible();
    await expect(player.button("Try again")).toBeFocused();
    await page.keyboard.press("Enter");
    await player.byKeyboard("c2,d2,d3,e3,e4");
    await expect(earned(page)).toHaveCount(3);
    await expect(player.button("Next")).toBeFocused();
  });
});
