// The page's speed and memory in Chromium, with the CPU throttled. docs/benchmarks.md has the method.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

import { middle, plus, turned } from "../support/geometry.js";
import { COMMAND, lateGame, saveOf } from "../support/referee.js";
import { reportKeeping } from "./keeping.js";
import { reportLearning } from "./learning.js";
import { playThrough } from "./probes.js";
import { THROTTLE, browser, median, newPlayer, offlineStarts, probe, site, spread, timeOfTap } from "./rig.js";

const GAMES = {
  Original: { game: "Blokus" },
  Duo: { game: "Blokus Duo", players: 2, colours: 2 },
  Trigon: { game: "Blokus Trigon" },
  Junior: { game: "Blokus Junior", players: 2, colours: 2 },
  "To Go": { game: "Blokus To Go" },
};

/** Circles over the board for four seconds, a move for each frame. */
async function drag(player, takeHold) {
  const board = await player.page.locator(".board").boundingBox();
  await takeHold();
  await player.page.evaluate(() => window.probes.watchFrames());
  const [began, moves] = [performance.now(), []];
  for (let step = 0; step < 240; step++) {
    moves.push(player.touch("touchMove", 0, plus(middle(board), turned({ x: board.height * 0.3, y: 0 }, step * 3))));
    await sleep(Math.max(0, began + (step * 1000) / 60 - performance.now()));
  }
  await Promise.all(moves);
  const seen = await player.page.evaluate(() => window.probes.stopWatching());
  await player.cancel();
  await player.page.keyboard.press("Escape");
  return seen;
}

async function measure(fields) {
  const [player, { save, rest }] = [await newPlayer(), await lateGame(fields, 10)];
  const moves = rest.slice(0, 7).map((move) => move.split(" ")[1]);
  await player.resume(site.url, save);
  const starts = await offlineStarts(player);
  const dragged = await drag(player, () => player.dragOut(moves[0]));
  const confirms = [];
  for (const cells of moves) {
    confirms.push(await timeOfTap(player, middle((await player.proposeByTouch(cells)).controls.at(-1))));
  }
  return row(player, starts, dragged, confirms);
}

async function row(player, starts, { perSecond, longTasks, boardChanges }, confirms) {
  const saves = await probe(player, "saves");
  await player.page.context().close();
  return {
    "offline start, ms": spread(starts),
    "drag, frames/s": perSecond.toFixed(1),
    "tasks over 50 ms": longTasks.length,
    "board changes": boardChanges,
    "confirm, ms": spread(confirms),
    "save, ms": spread(saves, 1),
  };
}

async function measureTower() {
  const [player, { save }] = [await newPlayer(), await lateGame({ game: "Blokus 3D Tower Four-Player" }, 6)];
  const centre = async (selector) => middle(await player.page.locator(selector).last().boundingBox());
  const piece = () => centre(".slot:enabled:not(.dimmed)");
  await player.resume(site.url, save);
  const starts = await offlineStarts(player);
  const dragged = await drag(player, async () => player.down(await piece()));

  const turn = await centre(".view-buttons button");
  await player.page.evaluate(() => window.probes.watchFrames());
  for (let quarter = 0; quarter < 8; quarter++) await player.tap(turn).then(() => sleep(600));
  const { longTasks } = await player.page.evaluate(() => window.probes.stopWatching());
  console.log(`Turning the Tower's view 8 times: ${longTasks.length} tasks over 50 ms ${longTasks.join(", ")}`);

  const confirms = [];
  while (confirms.length < 3) {
    await player.tap(await piece());
    await player.button("Next way it fits here").tap();
    confirms.push(await timeOfTap(player, await centre(".confirm")));
  }
  return row(player, starts, dragged, confirms);
}

/** The first start builds the tables, and the second does all the rest again. */
async function trigonStarts() {
  const [player, times] = [await newPlayer(), []];
  await player.page.getByRole("radio", { name: "Trigon" }).tap();
  for (let start = 0; start < 2; start++) {
    times.push(await timeOfTap(player, middle(await player.button("Start the game").boundingBox())));
    await player.page.goBack();
  }
  await player.page.context().close();
  return times;
}

/** The same fixed search natively and in the worker, by turns. */
async function searchRatio(game) {
  const [player, ratios] = [await newPlayer(1), []];
  await player.resume(site.url, saveOf());
  await player.button("Hint").tap();
  await player.held.waitFor();
  const timed = `(() => { const began = performance.now(); return (1000 * wasm_bindgen.bench("${game}")) / (performance.now() - began); })()`;
  while (ratios.length < 3) {
    const report = execFileSync(COMMAND.replace(/debug(.hjorne)$/, "release$1"), ["bench", "--game", game], { encoding: "utf8" });
    ratios.push((await player.page.workers()[0].evaluate(timed)) / report.trim().split(/\s+/).at(-2));
  }
  await player.page.context().close();
  return median(ratios).toFixed(2);
}

/** A person drags a piece while three computers of the top level think. */
async function whileThinking(throttle) {
  const [player, { save }] = [await newPlayer(throttle), await lateGame({}, 36)];
  const waiting = (save.played + 3) % 4;
  await player.resume(site.url, { ...save, players: save.players.map((it, seat) => (seat === waiting ? it : { ...it, level: 6 })) });
  const { perSecond } = await drag(player, async () => player.down(middle(await player.page.locator(".slot:enabled").last().boundingBox())));
  await sleep(4000);
  const longest = Math.max(...(await probe(player, "thoughts")));
  const bytes = await player.page.workers()[0].evaluate("wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)");
  await player.page.context().close();
  return `${perSecond.toFixed(1)} frames/s; the longest answer took ${longest.toFixed(0)} ms; the worker has ${(bytes / 2 ** 20).toFixed(0)} MB`;
}

async function memory() {
  const [player, sizes] = [await newPlayer(1), []];
  await player.button("Start the game").tap();
  await player.sitDown();
  while (sizes.length < 50) sizes.push((await player.page.evaluate(playThrough)) / 2 ** 20);
  await player.page.context().close();
  return [1, 10, 50].map((games) => `${sizes[games - 1].toFixed(2)} MB after ${games}`).join(", ");
}

console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, throttled ${THROTTLE}×. Median (worst).`);
const rows = {};
for (const [name, fields] of Object.entries(GAMES)) rows[name] = await measure(fields);
rows["3D Tower"] = await measureTower();
console.table(rows);
const starts = [await trigonStarts(), await trigonStarts(), await trigonStarts()];
console.log(`Starting Trigon: ${spread(starts.map(([first]) => first))} ms with its tables to build, ${spread(starts.map(([, again]) => again))} ms after that`);
console.log(`Wasm memory, by games played in one tab: ${await memory()}`);
for (const name of ["Duo", "Original", "Trigon"]) console.log(`Search speed in the worker ÷ native, ${name}: ${await searchRatio(GAMES[name].game)}`);
for (const throttle of [1, THROTTLE]) console.log(`Dragging while computers think, throttled ${throttle}×: ${await whileThinking(throttle)}`);
await reportKeeping();
await reportLearning();
await browser.close();
site.stop();
