// The page's speed and memory in Chromium, with the CPU throttled. docs/benchmarks.md has the method.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "@playwright/test";

import { LAUNCH, TABLET } from "../support/devices.js";
import { middle, plus, turned } from "../support/geometry.js";
import { Player } from "../support/player.js";
import { COMMAND, lateGame, saveOf } from "../support/referee.js";
import { serve } from "../support/server.js";
import { installProbes, playThrough } from "./probes.js";

const THROTTLE = 4;
const GAMES = {
  Original: { game: "Blokus" },
  Duo: { game: "Blokus Duo", players: 2, colours: 2 },
  Trigon: { game: "Blokus Trigon" },
  Junior: { game: "Blokus Junior", players: 2, colours: 2 },
  "To Go": { game: "Blokus To Go" },
};

const site = await serve();
const browser = await chromium.launch(LAUNCH);
const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
const spread = (values, digits = 0) => `${median(values).toFixed(digits)} (${Math.max(...values).toFixed(digits)})`;

async function newPlayer(throttle = THROTTLE) {
  const page = await (await browser.newContext({ ...TABLET, locale: "en-GB" })).newPage();
  await page.addInitScript(installProbes);
  await page.goto(site.url);
  await page.getByText("Ready to play offline").waitFor();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: throttle });
  return new Player(page);
}

const probe = (player, name) => player.page.evaluate((name) => window.probes[name], name);

async function timeOfTap(player, at) {
  await sleep(400);
  await player.page.evaluate(() => (window.probes.clicks = []));
  await player.tap(at);
  await sleep(400);
  return (await probe(player, "clicks"))[0];
}

async function offlineStarts(player) {
  await player.page.context().setOffline(true);
  const times = [];
  for (let visit = 0; visit < 5; visit++) {
    await player.page.reload();
    times.push(await (await player.page.waitForFunction(() => window.probes.boardAt)).jsonValue());
  }
  return times;
}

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

/** Level 5 does a fixed amount of work, so the worker and the native engine can be timed on the same positions. */
async function searchRatio(fields) {
  const [player, save] = [await newPlayer(1), saveOf(fields)];
  await player.resume(site.url, { ...save, players: save.players.map((it) => ({ ...it, level: 5 })) });
  await player.button("Finish now").tap();
  await player.button("Rematch").waitFor({ timeout: 120_000 });
  // A second game, since the first includes loading and compiling.
  await player.page.evaluate(() => (window.probes.thoughts = []));
  for (const name of ["Rematch", "Finish now"]) await player.button(name).tap();
  await player.button("Rematch").waitFor({ timeout: 120_000 });
  const [{ moves }, thoughts] = [await player.save(), await probe(player, "thoughts")];
  await player.page.context().close();

  const name = (move) => (save.paints.length === 2 ? "bw"[move[0] - 1] : move[0]);
  const script = moves.map((move) => `reg_genmove ${name(move)}\nplay ${name(move)} ${move.slice(2)}\n`).join("");
  const input = `set_game ${save.game}\nparam free_start 1\n${script}cputime\n`;
  const replies = execFileSync(COMMAND.replace(/debug(.hjorne)$/, "release$1"), ["gtp", "--level", "5"], { input, encoding: "utf8" });
  const inWorker = thoughts.slice(-moves.length).reduce((sum, time) => sum + time);
  return ((1000 * replies.trim().split(" ").at(-1)) / inWorker).toFixed(2);
}

/** A person drags a piece while three computers of the top level think. */
async function whileThinking() {
  const [player, { save }] = [await newPlayer(), await lateGame({}, 36)];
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
for (const name of ["Duo", "Original", "Trigon"]) console.log(`Search speed in the worker ÷ native, ${name}: ${await searchRatio(GAMES[name])}`);
console.log(`Dragging while computers think: ${await whileThinking()}`);
await browser.close();
site.stop();
