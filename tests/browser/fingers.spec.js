// Several fingers at once, each judged by itself, and keyboards that are not Latin.
import { skipAnimations } from "./support/animations.js";
import { LAPTOP, PHONE } from "./support/devices.js";
import { middle, plus, turned } from "./support/geometry.js";
import { noteTap, waitOutEcho } from "./support/pace.js";
import { Player } from "./support/player.js";
import { inventGame, saveOf, seeded } from "./support/referee.js";
import { expect, test } from "./support/test.js";

const SECOND_ROUND = saveOf({ moves: ["1 a20,b20", "2 t20", "3 t1", "4 a1"] });
const [OTHER, PALM] = [1, 7];
/** In pixels and milliseconds. */
const SLIP = 15;
const LONGEST_TAP = 2500;

const centre = async (locator) => middle(await locator.boundingBox());

/** A player whose every tap slips, and beside whom a finger rests and rolls. */
class SloppyPlayer extends Player {
  random = seeded(1);

  slipped(at) {
    return plus(at, turned({ x: SLIP, y: 0 }, this.random.below(360)));
  }

  /** Each finger lands before the one before it has lifted. */
  async tapTogether(...spots) {
    for (const at of spots) await waitOutEcho(this.page, at);
    if (this.palm) await this.touch("touchMove", PALM, this.slipped(this.palm.at));
    for (const [id, at] of spots.entries()) await this.touch("touchStart", id, at);
    for (const [id, at] of spots.entries()) await this.touch("touchMove", id, this.slipped(at));
    for (const id of spots.keys()) await this.up(id);
    noteTap(this.page, spots.at(-1));
  }

  tap(at) {
    return this.tapTogether(at);
  }

  /** Moves the resting finger to another spot, once it has lain for longer than a tap. */
  async restAt(at) {
    if (this.palm && Date.now() - this.palm.since < LONGEST_TAP + 200) return;
    if (this.palm) await this.up(PALM);
    await this.touch("touchStart", PALM, at);
    this.palm = { at, since: Date.now() };
    await this.touch("touchMove", PALM, this.slipped(at));
    // A finger that landed on the board together with it could be pinching.
    await this.page.waitForTimeout(400);
  }
}

test("three play a whole Original around the table, with fingers that slip, overlap, rest and roll", async ({ page, site }) => {
  test.slow();
  await skipAnimations(page);
  const player = new SloppyPlayer(page);
  const save = saveOf({ game: "Blokus Three-Player", seating: "shared-colour", players: 3, around_table: true });
  const { moves } = await inventGame(save);
  await player.resume(site.url, save);
  const waitingPlace = page.locator(".place:not(.host)").filter({ has: page.locator(".slot:enabled") }).last();
  let overlaps = 0;

  for (const [played, move] of moves.entries()) {
    const cells = move.split(" ")[1];
    const { view, slot, at, presses } = await player.find(cells);
    const anyCell = `${"abcdefghijklmnopqrst"[player.random.below(20)]}${player.random.below(20) + 1}`;
    const restingSpots = [view.pixel(anyCell), view.pixel(cells), middle(player.random.pick(view.slots).box), middle(view.controls.at(-1))];
    await player.restAt(player.random.pick(restingSpots));

    if (!slot.isChosen) await player.tap(at);
    for (const press of presses) await player.tap(press);
    // A tap fits the piece, and a drag follows wherever that is not the move.
    if (played % 2 === 0) await player.tap(view.pixel(cells));
    if ((await player.proposed()) !== cells) await player.proposeByTouch(cells);

    const tick = middle(view.controls.at(-1));
    if ((await waitingPlace.count()) > 0) {
      const piece = waitingPlace.locator(".slot:enabled[aria-pressed=false]");
      const spots = [await centre(waitingPlace.getByRole("button", { name: "Turn right" })), tick];
      if ((await piece.count()) > 0) spots.unshift(await centre(piece.last()));
      await player.tapTogether(...spots);
      overlaps++;
    } else {
      await player.tap(tick);
    }
    await expect(player.pieces, move).toHaveCount(played + 1);
  }
  await player.up(PALM);
  await expect(player.button("Rematch")).toBeVisible();
  expect((await player.save()).moves).toEqual(moves);
  expect(overlaps).toBeGreaterThan(moves.length / 2);
});

for (const order of ["Turn and then the tick", "the tick and then Turn"]) {
  test(`a waiting player's tap and the mover's both count: ${order}`, async ({ page, site }) => {
    const player = new SloppyPlayer(page);
    await player.resume(site.url, { ...SECOND_ROUND, around_table: true });
    const yellow = page.locator(".place.paint-yellow");
    const piece = yellow.getByRole("button", { name: "I shape, 3 squares" });
    await player.tap(await centre(piece));
    await expect(piece).toHaveAttribute("aria-pressed", "true");
    const lying = await piece.locator(".face").getAttribute("d");
    const view = await player.proposeByTouch("c19");
    const spots = [await centre(yellow.getByRole("button", { name: "Turn right" })), middle(view.controls.at(-1))];
    await player.tapTogether(...(order.startsWith("Turn") ? spots : spots.reverse()));
    await expect(player.pieces).toHaveCount(5);
    await expect(piece.locator(".face")).not.toHaveAttribute("d", lying);
  });
}

test("a button that a dialog has covered takes no tap from the finger that was on it", async ({ page, player, site }) => {
  await player.resume(site.url, SECOND_ROUND);
  const [undo, menu] = [await centre(player.button("Undo")), await centre(player.button("Menu"))];
  await player.down(undo, OTHER);
  await player.tap(menu);
  await expect(page.getByRole("dialog")).toBeVisible();
  await player.up(OTHER);
  await player.nextFrame();
  await expect(player.pieces).toHaveCount(4);
});

test.describe(() => {
  test.use({ viewport: { width: 960, height: 560 } });
  test("another's move does not turn the page of a waiting player's hand", async ({ page, player, site }) => {
    await player.resume(site.url, { ...SECOND_ROUND, around_table: true });
    const pagers = ["yellow", "red"].map((paint) => page.locator(`.place.paint-${paint} .pager`));
    for (const pager of pagers) await pager.tap();
    const pages = () => Promise.all(pagers.map((pager) => pager.textContent()));
    const before = await pages();
    await player.play(["1 c19"]);
    expect(await pages()).toEqual(before);
  });
});

test.describe(() => {
  test.use(PHONE);
  for (const [screen, tab] of [["study board", "Moves"], ["set-up", "Position"]]) {
    test(`a piece that is drawn on a phone's ${screen} has its tick`, async ({ page, player, site }) => {
      await player.resume(site.url, SECOND_ROUND);
      for (const name of ["Menu", "Study"]) await player.button(name).tap();
      await page.locator(".steps-row").waitFor();
      if (screen === "set-up") {
        await player.button("Menu").tap();
        await page.getByRole("dialog").getByRole("button", { name: /^Set up/ }).tap();
      }
      await page.locator(".study-tabs").getByRole("button", { name: tab }).tap();
      await expect(player.button("Place the piece")).toHaveCount(0);
      await player.draw("c19 e19 e18");
      await player.button("Place the piece").tap();
      await expect(player.pieces).toHaveCount(5);
    });
  }
});

test.describe(() => {
  test.use(LAPTOP);

  test("shortcuts work on a Russian keyboard", async ({ context, page, player, site }) => {
    await player.resume(site.url, SECOND_ROUND);
    const devtools = await context.newCDPSession(page);
    const press = (key, code, modifiers = 0) => devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code, modifiers });
    await player.button("I shape, 3 squares").press("Enter");
    await expect(player.held).toHaveAttribute("data-cells", "c19,d19,e19");
    await press("к", "KeyR");
    await expect(player.held).toHaveAttribute("data-cells", "c17,c18,c19");
    const CONTROL = 2;
    await press("я", "KeyZ", CONTROL);
    await expect(player.pieces).toHaveCount(3);
  });

  test("Escape is left to an input method that is composing a comment", async ({ context, page, player, site }) => {
    await player.resume(site.url, SECOND_ROUND);
    for (const name of ["Menu", "Study"]) await player.button(name).click();
    const comment = page.getByLabel("Comment", { exact: true });
    await comment.focus();
    const devtools = await context.newCDPSession(page);
    await devtools.send("Input.imeSetComposition", { text: "かど", selectionStart: 2, selectionEnd: 2 });
    await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Escape", code: "Escape" });
    await expect(comment).toBeFocused();
    await page.keyboard.insertText("角");
    await page.keyboard.press("Escape");
    await expect(comment).not.toBeFocused();
  });
});
