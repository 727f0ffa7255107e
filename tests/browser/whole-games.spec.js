// Whole games, from the line-up to the final score.
import { readFileSync } from "node:fs";

import { skipAnimations } from "./support/animations.js";
import { LAPTOP, PHONE, PHONE_SIDEWAYS, SMALL_PHONE, TABLET, TABLET_UPRIGHT } from "./support/devices.js";
import { inventGame } from "./support/referee.js";
import { startGame } from "./support/setting-up.js";
import { expect, test } from "./support/test.js";

const EACH = [[1], [2], [3], [4]];
const PAIRS = [[1, 3], [2, 4]];
const TWO = [[1], [2]];
const THREE = [[1], [2], [3]];

// `hand` is the cells of one colour, and `sides` the colours that count together. Each edition has one game that is
// played whole. The others get their middle from the save, between so many moves at each end.
const AT_EACH_END = 5;
const GAMES = [
  [TABLET, { edition: "Original", isWhole: true, hand: 89, sides: EACH }],
  [TABLET_UPRIGHT, { edition: "Original", form: "Two teams", around: true, hand: 89, sides: PAIRS }],
  [PHONE, { edition: "Original", players: 3, hand: 89, sides: THREE }],
  [PHONE_SIDEWAYS, { edition: "Original", players: 3, form: "One takes two", hand: 89, sides: [[1, 3], [2], [4]] }],
  [LAPTOP, { edition: "Original", players: 2, input: "byMouse", hand: 89, sides: PAIRS }],
  [LAPTOP, { edition: "Original", players: 1, input: "byKeyboard", hand: 89, sides: [[1, 2, 3, 4]] }],
  [TABLET, { edition: "Duo", around: true, hand: 89, sides: TWO }],
  [PHONE, { edition: "Duo", isWhole: true, isAnimated: true, hand: 89, sides: TWO }],
  [TABLET, { edition: "Trigon", isWhole: true, around: true, hand: 110, sides: EACH }],
  [PHONE, { edition: "Trigon", players: 3, hand: 110, sides: THREE }],
  [LAPTOP, { edition: "Trigon", players: 3, input: "byKeyboard", hand: 110, sides: THREE }],
  [TABLET, { edition: "Junior", players: 2, hand: 88, sides: TWO }],
  [PHONE, { edition: "Junior", players: 2, form: "Short game", isWhole: true, hand: 44, sides: TWO }],
  [TABLET, { edition: "To Go", players: 2, hand: 44, sides: PAIRS }],
  [SMALL_PHONE, { isWhole: true, hand: 44, sides: EACH }],
];

const number = (text) => Number(text.replace("−", "-").replace("½", ".5"));

/** Worked out from the moves alone. */
function scores(save, { edition, hand, sides }) {
  const isSimple = save.scoring === "simple" || save.seating === "solitaire";
  const score = (colour) => {
    const sizes = save.moves.filter((move) => move.startsWith(colour)).map((move) => move.split(",").length);
    const left = sizes.reduce((rest, size) => rest - size, hand);
    return hand - left + (isSimple || left || edition === "Junior" ? 0 : sizes.at(-1) === 1 ? 20 : 15);
  };
  const total = (side) => side.reduce((sum, colour) => sum + score(colour), 0) / (save.seating === "one-takes-two" ? side.length : 1);
  return sides.map(total).sort((one, other) => other - one);
}

GAMES.forEach(([device, choices], index) => {
  const { edition = "the suggested edition", players, form, around, isWhole, isAnimated, input = "byTouch" } = choices;
  const { width, height } = device.viewport;
  test.describe(() => {
    test.use(device);
    test([edition, players, form, around && "around the table", input, `${width}×${height}`].filter(Boolean).join(", "), async ({ page, player, site }) => {
      if (!isAnimated) await skipAnimations(page);
      await startGame(player, site.url, choices);
      const { moves } = await inventGame(await player.save(), index);
      const boardBefore = await page.locator(".board").boundingBox();
      await player.play(moves.slice(0, AT_EACH_END), input);
      const played = isWhole ? AT_EACH_END : moves.length - AT_EACH_END;
      if (!isWhole) await player.resume(site.url, { ...(await player.save()), moves: moves.slice(0, played), played, by: undefined, seconds: undefined });
      await player.play(moves.slice(played, -1), input);
      expect(await page.locator(".board").boundingBox()).toEqual(boardBefore);
      await player.play(moves.slice(-1), input);
      await player.skipToResult();

      const save = await player.save();
      expect(save.moves).toEqual(moves);
      expect((await page.locator(".standing b").allTextContents()).map(number)).toEqual(scores(save, choices));
      await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
      await expect(player.button("Rematch")).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".confetti")).toHaveCount(1);
    });
  });
});

for (const [name, total, lines] of [
  ["all-placed", "104", ["Every piece placed +15"]],
  ["smallest-last", "109", ["Every piece placed +15", "The smallest last +5"]],
]) {
  test(`a colour that places every piece ends on ${total}`, async ({ page, player, site }) => {
    await skipAnimations(page);
    const save = JSON.parse(readFileSync(new URL(`../fixtures/games/${name}.json`, import.meta.url)));
    const played = save.moves.findLastIndex((move) => move.startsWith("1")) - 3;
    await player.resume(site.url, { ...save, played, moves: save.moves.slice(0, played) });
    await player.play(save.moves.slice(played));
    const winner = page.locator(".standing").first();
    await expect(page.getByRole("heading", { name: "Blue wins!" })).toBeVisible();
    await expect(winner.locator("b")).toHaveText(total);
    await expect(winner.locator("li")).toHaveText(lines);
  });
}
