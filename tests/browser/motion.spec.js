// How pieces move, and how a refused one looks.
import { columnsFromAbove } from "./support/builder.js";
import { middle } from "./support/geometry.js";
import { saveOf } from "./support/referee.js";
import { expect, test } from "./support/test.js";

const PERSON = { name: "", picture: null, edge: "bottom" };
const AGAINST_COMPUTER = { colours: 2, players: [PERSON, { ...PERSON, level: 1 }] };
const DUO = saveOf({ game: "Blokus Duo", ...AGAINST_COMPUTER, moves: ["1 e10", "2 j5"] });
const TOWER = saveOf({ game: "Blokus 3D Tower Two-Player", ...AGAINST_COMPUTER, moves: ["1 a1.1,b1.1,c1.1", "2 d1.1,e1.1,e2.1"] });

/** Notes each animation of a piece as it starts, and where a flying piece begins and ends. */
function watchMotions() {
  window.motions = [];
  addEventListener("animationstart", ({ target, animationName }) => {
    if (!target.closest(".slot, .held, .proposal, .arrival")) return;
    window.motions.push(animationName.replace(/-(even|odd)/, ""));
    const [animation] = target.getAnimations();
    if (animationName !== "fly" || !animation) return;
    const now = animation.currentTime;
    const boxAt = (share) => {
      animation.currentTime = share * animation.effect.getComputedTiming().duration;
      return target.getBoundingClientRect().toJSON();
    };
    window.flight = [boxAt(0), boxAt(0.9)];
    animation.currentTime = now;
  });
}

test.beforeEach(({ page }) => page.addInitScript(watchMotions));

/** Takes a piece, turns and flips it in the hand and on the board, places it, and waits for the computer's answer. */
async function playRound(player, url) {
  await player.resume(url, DUO);
  const steps = ["Turn right", "Flip"].map((name) => () => player.button(name).tap());
  for (const step of [() => player.button("I shape, 2 squares").tap(), ...steps, () => player.proposeByTouch("f8,f9"), steps[1]]) {
    await step();
    await player.nextFrame();
  }
  await player.button("Place the piece").tap();
  await expect(player.pieces.nth(3)).toBeVisible();
}

const motionsOf = (page) => page.evaluate(() => window.motions);

test("a piece lifts, turns and settles, a computer's flies from its hand, and nothing plays twice", async ({ page, player, site }) => {
  await playRound(player, site.url);
  const played = ["lift", "twist", "twist", "take", "twist", "settle", "fly"];
  await expect.poll(() => motionsOf(page)).toEqual(played);
  const [from, to] = await page.evaluate(() => window.flight);
  for (const [seen, wanted] of [[from, page.locator("[data-hand='2']")], [to, player.pieces.last()]]) {
    const [one, other] = [middle(seen), middle(await wanted.boundingBox())];
    expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeLessThan(3);
  }

  await page.setViewportSize({ width: 820, height: 1180 });
  await player.button("Undo").tap();
  await expect(player.pieces).toHaveCount(2);
  await player.nextFrame();
  expect(await motionsOf(page)).toEqual(played);
  await player.resume(site.url, DUO);
  await player.nextFrame();
  expect(await motionsOf(page)).toEqual([]);
});

test("cubes turn, settle and fly as flat pieces do", async ({ page, player, site }) => {
  await player.resume(site.url, TOWER);
  await player.button("I shape, 2 cubes").tap();
  await player.tap((await columnsFromAbove(page))[0]);
  await player.button("Turn right").tap();
  await page.keyboard.press("n");
  await player.button("Place the piece").tap();
  await expect.poll(async () => [...new Set(await motionsOf(page))]).toEqual(["lift", "twist", "settle", "fly"]);
  await expect(page.locator(".scene .fresh.paint-yellow").first()).toBeAttached();
});

test("with reduced motion, no piece is animated", async ({ page, player, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await playRound(player, site.url);
  expect(await motionsOf(page)).toEqual([]);
  await expect(page.locator(".arrival")).toHaveCSS("opacity", "0");
});

for (const [lattice, save, piece] of [
  ["squares", DUO, ".held"],
  ["triangles", saveOf({ game: "Blokus Trigon" }), ".held"],
  ["cubes", TOWER, ".proposal"],
]) {
  test(`a refused piece of ${lattice} is hollow and crossed, and so is its rule's picture`, async ({ page, player, site }) => {
    await page.addInitScript(() => (localStorage["hjorne:settings"] = '{"snapping":false,"fitting":false}'));
    await player.resume(site.url, save);
    await page.locator(".slot:enabled").first().tap();
    await player.tap(lattice === "cubes" ? (await columnsFromAbove(page))[16] : middle(await page.locator(".board").boundingBox()));
    await expect(page.locator(`${piece} .broken-edge`).first()).toBeVisible();
    await expect(page.locator(piece).locator(".face, .top-face, .shine")).toHaveCount(0);
    await expect(page.locator(".marks .fault, .proposal .fault").first()).toHaveAttribute("d", /^M/);
    await expect(player.message.locator(".broken-edge")).toHaveCount(1);
  });
}

test("the tip about big pieces ticks them, and crosses out none", async ({ page, site }) => {
  await page.goto(`${site.url}#/rules/original`);
  const steps = page.locator(".playing-order figure");
  await expect(steps.first().getByRole("img", { name: "Better" })).toBeVisible();
  await expect(steps.locator(".verdict")).toHaveCount(1);
  const sizes = await steps.evaluateAll((all) => all.map((step) => step.querySelector(".studs").getAttribute("d").match(/Z/g).length));
  expect(sizes).toEqual([5, 3, 1]);
});
