// Dragging, confirming and turning the view, late in a game.
import { setTimeout as sleep } from "node:timers/promises";

import { middle, plus, turned } from "../support/geometry.js";
import { lateGame } from "../support/referee.js";
import { playThrough } from "./probes.js";
import { PAUSE_MS, spread } from "./rig.js";

const TOWER = { game: "Blokus 3D Tower Four-Player" };
export const EDITIONS = {
  Original: { game: "Blokus" },
  Duo: { game: "Blokus Duo", players: 2, colours: 2 },
  Trigon: { game: "Blokus Trigon" },
  Junior: { game: "Blokus Junior", players: 2, colours: 2 },
  "To Go": { game: "Blokus To Go" },
  "3D Tower": TOWER,
};

const MOVES_LEFT = 16;
const CONFIRMS = 7;
/** For a piece to come to rest, and for one Confirm not to be the echo of the last. */
const SETTLING_MS = 400;
const DRAG_FRAMES = 150;
const DEGREES_A_FRAME = 3;
const VIEW_TURNS = 8;
const GAMES_IN_ONE_TAB = 10;

/** Takes a piece to the board, and then circles there with a move for each frame. */
async function drag(visitor) {
  const board = await visitor.page.locator(".board").boundingBox();
  const onCircle = (frame) => plus(middle(board), turned({ x: board.height * 0.3, y: 0 }, frame * DEGREES_A_FRAME));
  await visitor.down(await visitor.centreOf(await visitor.largestSlot()));
  await visitor.slide(onCircle(0));
  await sleep(SETTLING_MS);
  const seen = await visitor.framesOf(async () => {
    const began = performance.now();
    const moves = [];
    for (let frame = 1; frame <= DRAG_FRAMES; frame++) {
      moves.push(visitor.touch("touchMove", 0, onCircle(frame)));
      await sleep(Math.max(0, began + (frame * 1000) / 60 - performance.now()));
    }
    await Promise.all(moves);
  });
  await visitor.cancel();
  await visitor.page.keyboard.press("Escape");
  return seen;
}

export async function playing(visitor, name) {
  await visitor.resume(visitor.url, (await lateGame(EDITIONS[name], MOVES_LEFT)).save);
  await visitor.throttle();
  const { perSecond, mutations } = await drag(visitor);
  const tick = await visitor.centreOf(".confirm");
  const confirms = [];
  while (confirms.length < CONFIRMS) {
    await visitor.propose();
    await sleep(SETTLING_MS);
    await visitor.timeOf(() => visitor.tap(tick), ".confirm:not(.ready)");
    confirms.push(await visitor.probe("firstFrame"));
  }
  return {
    [`Confirm, ms: ${name}`]: spread(confirms),
    [`Drag, frames a second: ${name}`]: perSecond.toFixed(1),
    [`Drag, mutations outside the held piece's layer: ${name}`]: mutations,
  };
}

export async function turningTheTower(visitor) {
  await visitor.resume(visitor.url, (await lateGame(TOWER, 2)).save);
  await visitor.throttle();
  const button = await visitor.centreOf(".view-buttons button");
  await sleep(PAUSE_MS);
  const { longTasks } = await visitor.framesOf(async () => {
    for (let turn = 0; turn < VIEW_TURNS; turn++) await visitor.tap(button).then(() => sleep(PAUSE_MS));
  });
  const longest = longTasks.length > 0 ? `, the longest ${Math.max(...longTasks).toFixed(0)} ms` : "";
  return { "Turning the Tower, tasks over 50 ms": longTasks.length + longest };
}

/** A person drags a piece while three computers think, in a browser that reports eight cores. At level 7 the drag
 * includes the trial by which the page finds out how many it has. */
export async function whileComputersThink(visitor, [level, slowing]) {
  const { save } = await lateGame({}, 36);
  const last = (save.played + 3) % 4;
  await visitor.page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 8 }));
  await visitor.resume(visitor.url, { ...save, players: save.players.map((it, seat) => (seat === last ? it : { ...it, level })) });
  await visitor.throttle(slowing);
  const { perSecond } = await drag(visitor);
  await visitor.pieces.nth(save.played + 2).waitFor();
  const sizes = await Promise.all(visitor.page.workers().map((it) => it.evaluate("wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)")));
  return {
    [`Drag, frames a second: while level ${level} thinks, throttled ${slowing}×`]: perSecond.toFixed(1),
    [`Memory, MB: the workers of level ${level}`]: sizes.map((bytes) => (bytes / 2 ** 20).toFixed(0)).join(" + "),
  };
}

export async function gameAfterGame(visitor) {
  await visitor.page.goto(`${visitor.url}#/new`);
  await visitor.button("Start the game").tap();
  await visitor.page.locator(".board").waitFor();
  const sizes = [];
  while (sizes.length < GAMES_IN_ONE_TAB) sizes.push(((await visitor.page.evaluate(playThrough)) / 2 ** 20).toFixed(2));
  return { "Memory, MB: the page after 1 game": sizes[0], [`Memory, MB: the page after ${GAMES_IN_ONE_TAB} games`]: sizes.at(-1) };
}
