// Real hands: a finger that rests on the screen, taps that slip or linger, and taps that come twice.
import { skipAnimations } from "./support/animations.js";
import { LAPTOP, PHONE, SMALL_PHONE } from "./support/devices.js";
import { middle, plus } from "./support/geometry.js";
import { noteTap } from "./support/pace.js";
import { engine, lateGame, saveOf, seated } from "./support/referee.js";
import { expect, test } from "./support/test.js";

const SECOND_ROUND = saveOf({ moves: ["1 a20,b20", "2 t20", "3 t1", "4 a1"] });
const PALM = 7;

const centre = async (locator) => middle(await locator.boundingBox());

/** Two taps, this many milliseconds apart. They carry their own times, which a busy machine cannot stretch. */
async function tapTwice(player, at, pause = 140) {
  await player.down(at);
  const lifted = Date.now();
  await player.touch("touchEnd", 0, undefined, lifted);
  await player.page.waitForTimeout(pause);
  await player.touch("touchStart", 0, plus(at, { x: 3, y: 2 }), lifted + pause);
  await player.up();
  noteTap(player.page, plus(at, { x: 1, y: 1 }));
  await player.nextFrame();
}

for (const [where, spot] of Object.entries({
  board: (player) => player.look().then((view) => view.pixel("p8")),
  hand: (player) => centre(player.button("I shape, 5 squares")),
  "Undo button": (player) => centre(player.button("Undo")),
})) {
  test(`buttons, dialogs and switches work while a finger rests on the ${where}`, async ({ page, player, site }) => {
    await player.resume(site.url, SECOND_ROUND);
    await player.touch("touchStart", PALM, await spot(player), Date.now() - 2600);
    await player.play(["1 d18,c19,d19"]);
    for (const [name, count] of [["Undo", 4], ["Redo", 5]]) {
      await player.tap(await centre(player.button(name)));
      await expect(player.pieces).toHaveCount(count);
    }
    for (const name of ["Menu", "Settings"]) await player.tap(await centre(player.button(name)));
    await player.tap(await centre(page.getByRole("switch", { name: "symbol" })));
    await expect(page.getByRole("switch", { name: "symbol" })).toBeChecked();
    await player.up(PALM);
    await player.nextFrame();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expect(player.pieces).toHaveCount(5);
  });
}

test("a tap that slips or lingers counts once, and its move is left to the browser", async ({ page, player, site }) => {
  await player.resume(site.url, SECOND_ROUND);
  await page.evaluate(() => addEventListener("touchmove", (event) => (window.wasCancelled ||= event.defaultPrevented)));
  const undo = await centre(player.button("Undo"));
  for (const [slip, linger, left] of [[4, 0, 3], [18, 0, 2], [0, 800, 1]]) {
    await player.down(undo);
    await player.slide(plus(undo, { x: slip, y: 0 }));
    await page.waitForTimeout(linger);
    await player.up();
    await player.nextFrame();
    await expect(player.pieces).toHaveCount(left);
  }
  expect(await page.evaluate(() => window.wasCancelled)).toBe(false);
});

test("a pen, whose every tap moves a little, plays a move", async ({ context, page, player, site }) => {
  await player.resume(site.url, SECOND_ROUND);
  const devtools = await context.newCDPSession(page);
  const { view, at } = await player.find("c19");
  for (const place of [at, view.pixel("c19"), middle(view.controls.at(-1))]) {
    for (const [type, slip] of [["mousePressed", 0], ["mouseMoved", 4], ["mouseReleased", 4]]) {
      await devtools.send("Input.dispatchMouseEvent", { type, ...plus(place, { x: slip, y: 0 }), pointerType: "pen", button: "left", clickCount: 1 });
      await player.nextFrame();
    }
  }
  await expect(player.pieces).toHaveCount(5);
});

for (const pause of [140, 600]) {
  test(`a second tap after ${pause} ms skips neither the result nor a step, and opens no other game`, async ({ page, player, site }) => {
    const { save, rest } = await lateGame({}, 1);
    await player.resume(site.url, save);
    const view = await player.proposeByTouch(rest[0].split(" ")[1]);
    await tapTwice(player, middle(view.controls.at(-1)), pause);
    await expect(page.locator(".skip")).toBeVisible();
    await tapTwice(player, middle(view.controls.at(-1)), pause);
    await expect(player.button("Rematch")).toBeVisible();
    expect(Object.keys(await player.stored())).toHaveLength(1);

    await page.goto(`${site.url}#/learn/basics`);
    await tapTwice(player, await centre(player.button("Skip this step")), pause);
    await expect(page.locator(".title")).toContainText("2 of 9");

    await player.store(site.url, ["one", "two", "three"].map((id) => ({ ...SECOND_ROUND, id })));
    await page.goto(`${site.url}#/games`);
    const before = await page.locator(".games > li").first().boundingBox();
    await tapTwice(player, await centre(player.button("Delete").first()), pause);
    await expect(page.locator(".games > li")).toHaveCount(3);
    await expect(player.button("Undo")).toBeVisible();
    expect(await page.locator(".games > li").first().boundingBox()).toEqual(before);
  });
}

test("a second tap on Finish now starts no rematch", async ({ page, player, site }) => {
  const players = seated("", "", "", "").map((it) => ({ ...it, level: 1 }));
  await player.resume(site.url, (await lateGame({ players }, 4)).save);
  await tapTwice(player, await centre(player.button("Finish now")), 450);
  await expect(page.locator(".results")).toBeVisible();
  expect(Object.keys(await player.stored())).toHaveLength(1);
});

test.describe(() => {
  test.use(PHONE);
  test("a notice moves nothing, and leaves the hand and the tick free", async ({ page, player, site }) => {
    await player.resume(site.url, SECOND_ROUND);
    const places = () => Promise.all([".board", ".hand", ".controls"].map((part) => page.locator(part).boundingBox()));
    const before = await places();
    await page.evaluate(() => (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }));
    await player.play(["1 c19"]);
    await expect(page.getByRole("alert")).toContainText("Not saved");
    expect(await places()).toEqual(before);
    await player.play(["2 r19,s19"]);

    const asked = page.waitForEvent("dialog");
    await page.evaluate(() => void setTimeout(() => location.reload()));
    await (await asked).dismiss();
    await expect(player.pieces).toHaveCount(6);
  });
});

test.describe(() => {
  test.use(SMALL_PHONE);
  test("where there is no room around the table, drags and dialogs are upright too", async ({ page, player, site }) => {
    await player.resume(site.url, saveOf({ around_table: true, moves: ["1 a20"] }));
    await player.play(["2 t20"]);
    await player.button("Menu").tap();
    await expect(page.locator("dialog")).toHaveClass("facing-bottom");
    await page.goBack();
    await expect(page.locator("dialog")).toHaveCount(0);
    await expect(player.pieces).toHaveCount(2);
  });
});

test.describe(() => {
  test.use(LAPTOP);
  test("H and then Enter places the hint, whichever piece had the focus", async ({ page, player, site }) => {
    await player.resume(site.url, SECOND_ROUND);
    for (const key of ["ArrowRight", "h"]) await page.keyboard.press(key);
    const hint = await player.held.getAttribute("data-cells");
    await page.keyboard.press("Enter");
    await expect(player.pieces).toHaveCount(5);
    expect((await player.save()).moves.at(-1)).toBe(`1 ${hint}`);
  });
});

test("a whole Original is played with a resting finger throughout, and every tap doubled", async ({ page, player, site }) => {
  await skipAnimations(page);
  await page.goto(`${site.url}#/new`);
  await player.button("Start the game").waitFor();
  await player.down({ x: 1174, y: 6 }, PALM);
  await tapTwice(player, await centre(player.button("Start the game")));
  await player.sitDown();

  // Turn takes both taps and makes a half turn. Where no move needs just that or none, the hint turns the piece.
  const { ask, quit } = engine();
  const ways = { dragged: 0, turned: 0, hinted: 0 };
  await ask("set_game Blokus");
  await ask("param free_start 1");
  for (let placed = 0; !(await player.isOver()); placed++) {
    const last = (await player.save()).moves.at(-1);
    if (last) await ask(`play ${last}`);
    const colour = await page.locator(".chip").evaluateAll((chips) => chips.findIndex((chip) => chip.ariaCurrent) + 1);
    const view = await player.look();
    const legal = (await ask(`all_legal ${colour}`)).sort((one, other) => other.length - one.length);
    const needsNoMoreThanHalfTurn = ({ flip, steps } = {}) => !flip && steps % 2 === 0;
    const cells = legal.find((cells) => needsNoMoreThanHalfTurn(player.match(view, cells)));
    const plan = cells && player.match(view, cells);
    if (plan) {
      for (const at of [plan.at, ...plan.presses.slice(1)]) await tapTwice(player, at);
      // The drag follows at once, and is no echo.
      noteTap(page, undefined);
      await player.carry(view, plan.at, cells);
      await player.up();
    } else {
      await tapTwice(player, await centre(player.button("Hint")));
    }
    ways[!plan ? "hinted" : plan.steps ? "turned" : "dragged"]++;
    await expect(page.locator(".confirm.ready")).toBeVisible();
    await tapTwice(player, middle(view.controls.at(-1)));
    await expect(player.pieces).toHaveCount(placed + 1);
    await expect(page.getByText("Pick a piece first")).toHaveCount(0);
  }
  quit();
  await player.up(PALM);
  await expect(player.button("Rematch")).toBeVisible();
  expect(Object.keys(await player.stored())).toHaveLength(1);
  expect(Math.min(ways.dragged, ways.turned), JSON.stringify(ways)).toBeGreaterThan(ways.hinted);
});
