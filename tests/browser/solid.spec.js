// The 3D edition.
import { skipAnimations } from "./support/animations.js";
import { BUILD, columnsFromAbove } from "./support/builder.js";
import { LAPTOP, PHONE, PHONE_SIDEWAYS, TABLET, TABLET_UPRIGHT } from "./support/devices.js";
import { plus } from "./support/geometry.js";
import { inventGame, saveOf, seeded } from "./support/referee.js";
import { startGame } from "./support/setting-up.js";
import { expect, test } from "./support/test.js";

const tower = (moves) => saveOf({ game: "Blokus 3D Tower Two-Player", players: 2, colours: 2, moves });

/** Worked out from the moves alone. A later cube in a column always lies higher. */
function scores({ moves, paints }) {
  const tops = new Map(moves.flatMap((move) => move.slice(2).split(",").map((cube) => [cube.split(".")[0], move[0]])));
  const seen = (colour) => [...tops.values()].filter((top) => top === colour).length;
  const left = (colour) => 11 - moves.filter((move) => move[0] === colour).length;
  const colours = paints.map((_, index) => String(index + 1));
  return { columns: tops.size, totals: colours.map((colour) => seen(colour) - left(colour)).sort((one, other) => other - one) };
}

for (const [device, choices] of [
  [TABLET, { form: "Tower", players: 4, around: true }],
  [PHONE, { form: "Corner", players: 3 }],
  [TABLET_UPRIGHT, { form: "Steps", players: 2 }],
  [PHONE_SIDEWAYS, { form: "Pyramid", players: 2 }],
  [LAPTOP, { form: "Tower", players: 3, input: "byKeyboard" }],
]) {
  const { form, players, input = "byTouch" } = choices;
  test.describe(() => {
    test.use(device);
    test(`a whole game: ${form} for ${players}, ${input}`, async ({ page, player, site }) => {
      await skipAnimations(page);
      await startGame(player, site.url, { edition: "3D", ...choices });
      const [random, meant] = [seeded(players), []];
      while (!(await player.isOver())) {
        meant.push(await BUILD[input](player, random));
        await expect.poll(async () => (await player.save()).moves.map((move) => move.slice(2))).toEqual(meant);
        await expect(page.locator(".proposal")).toHaveCount(0);
      }
      await player.skipToResult();
      const save = await player.save();
      const { columns, totals } = scores(save);
      expect(save.game).toContain(form);
      expect((await page.locator(".standing b").allTextContents()).map((text) => Number(text.replace("−", "-")))).toEqual(totals);
      await expect(page.locator(".counting text")).toHaveCount(columns);
    });
  });
}

test("before confirming, each score shows what the move would do to it", async ({ page, player, site }) => {
  await player.resume(site.url, tower(["1 a1.1,b1.1,c1.1", "2 d1.1,e1.1,e2.1"]));
  await player.button("I shape, 2 cubes").tap();
  await player.tap((await columnsFromAbove(page))[3]);
  await expect(page.locator(".proposal")).toHaveAttribute("data-cells", "c1.2,d1.2");
  await expect(page.locator(".change:visible")).toHaveText(["+2", "−1"]);
});

for (const [rule, column, presses] of [
  ["no gap beneath", 1, []],
  ["face to face", 16, []],
  ["inside the plan", 0, ["Turn right", "Tip over"]],
]) {
  test(`a refusal marks the cubes and explains: ${rule}`, async ({ page, player, site }) => {
    await page.addInitScript(() => (localStorage["hjorne:settings"] = '{"snapping":false,"fitting":false}'));
    const save = tower(["1 a1.1,a1.2", "2 a2.1,a2.2"]);
    await player.resume(site.url, save);
    for (const name of ["I shape, 3 cubes", ...presses]) await player.button(name).tap();
    await player.tap((await columnsFromAbove(page))[column]);
    await player.button("Place the piece").tap();
    await expect(player.message).toContainText(rule);
    await expect(page.locator(".proposal .fault").first()).toHaveAttribute("d", /^M/);
    expect(await player.save()).toEqual(save);
  });
}

test("a button and a swipe each turn both views by a quarter", async ({ page, player, site }) => {
  await player.resume(site.url, tower(["1 a1.1,a1.2"]));
  const floor = page.locator(".scene .floor");
  const [before, [a1, b1]] = [await floor.getAttribute("d"), await columnsFromAbove(page)];
  expect(b1.x).toBeGreaterThan(a1.x + 20);
  await player.button("Turn the view left").tap();
  await expect.poll(async () => (await columnsFromAbove(page)).slice(0, 2).reduce((from, to) => to.y - from.y)).toBeGreaterThan(20);
  await expect(floor).not.toHaveAttribute("d", before);
  const start = plus(await page.locator(".board").boundingBox(), { x: 100, y: 60 });
  await player.down(start);
  await player.slide(plus(start, { x: 200, y: 10 }));
  await player.up();
  await expect(floor).toHaveAttribute("d", before);
});

test("the screws have names of their own, and a player who is out is told why", async ({ page, player, site }) => {
  const save = saveOf({ game: "Blokus 3D Tower Four-Player" });
  await player.resume(site.url, save);
  for (const name of ["Left screw", "Right screw"]) await expect(player.button(name).locator(".icon")).toBeVisible();
  const { moves } = await inventGame(save);
  const skip = moves.findIndex((move, index) => Number(move[0]) !== (index % 4) + 1);
  await player.resume(site.url, { ...save, moves, played: skip - 1 });
  await player.button("Redo").tap();
  await expect(player.message).toContainText(new RegExp(`${save.paints[skip % 4]} placed \\d+ pieces! Now there is no more room`, "i"));
  await expect(page.locator(".chip.out").first()).toBeVisible();
});
