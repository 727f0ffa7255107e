// Plays the 3D edition as a child does: picks a piece, points at a column, and steps until it looks right.
import { expect } from "@playwright/test";

import { middle } from "./geometry.js";

/** The middle of each square of the view from above, in the order of the notation. */
export function columnsFromAbove(page) {
  return page.evaluate(() => {
    const floor = document.querySelector(".top-view .floor");
    return floor.getAttribute("d").split("Z").filter(Boolean).map((square) => {
      const [x1, y1, , , x2, y2] = square.match(/-?\d+/g).map(Number);
      const { x, y } = new DOMPoint((x1 + x2) / 2, (y1 + y2) / 2).matrixTransform(floor.getScreenCTM());
      return { x, y };
    });
  });
}

export const BUILD = {
  async byTouch(player, random) {
    const { page } = player;
    const boxes = (selector) => page.$$eval(selector, (all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    const piece = middle(random.pick((await boxes(".host .slot:enabled:not(.dimmed)")).slice(0, 4)));
    const [turn, tip, step, tick] = (await boxes(".host .controls button")).map(middle);
    const column = random.pick(await columnsFromAbove(page));
    if (random.below(2)) {
      await player.tap(piece);
      await player.tap(column);
    } else {
      await player.down(piece);
      await player.slide(middle((await boxes(".board"))[0]));
      await player.up();
    }
    for (const at of [random.pick([turn, tip]), ...Array(1 + random.below(3)).fill(step)]) await player.tap(at);
    const cells = await player.proposed();
    await player.tap(tick);
    return cells;
  },

  async byKeyboard(player, random) {
    const { keyboard } = player.page;
    await keyboard.press("ArrowDown");
    while (await player.page.evaluate(() => document.activeElement.matches(".dimmed"))) await keyboard.press("ArrowLeft");
    await keyboard.press("Enter");
    await expect(player.page.locator(".proposal")).toBeVisible();
    for (let press = 0; press < 4; press++) await keyboard.press(random.pick(["ArrowUp", "ArrowLeft", "ArrowDown", "r", "f", "v"]));
    await keyboard.press("n");
    const cells = await player.proposed();
    await keyboard.press("Enter");
    return cells;
  },
};
