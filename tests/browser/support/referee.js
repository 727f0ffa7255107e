// The native engine, as a source of legal moves and a second opinion on the score.
import { spawn } from "node:child_process";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

import { ROOT } from "./server.js";

export const COMMAND = join(resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target"), "debug", "hjorne");

export function seeded(seed) {
  let state = seed * 2654435761 + 1;
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return { next, below: (count) => Math.floor(next() * count), pick: (items) => items[Math.floor(next() * items.length)] };
}

export function engine(...flags) {
  const child = spawn(COMMAND, ["gtp", ...flags], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (command) => {
    child.stdin.write(`${command}\n`);
    const reply = [];
    for (let line; (line = (await lines.next()).value); ) reply.push(line);
    if (!reply[0]?.startsWith("=")) throw new Error(`${command}: ${reply}`);
    return reply.join(" ").slice(1).split(" ").filter(Boolean);
  };
  return { ask, quit: () => child.stdin.end() };
}

/** The games invented so far. Many tests ask for the same one. */
const invented = new Map();

/** A whole seeded game that favours large pieces: its moves as a save lists them, and its GTP score. */
export async function inventGame({ game, paints, first = 1 }, seed = 1) {
  const key = [game, paints.length, first, seed].join();
  if (!invented.has(key)) invented.set(key, playOut(game, paints.length, first, seed));
  return structuredClone(await invented.get(key));
}

async function playOut(game, colours, first, seed) {
  const [{ ask, quit }, random, moves, out] = [engine(), seeded(seed), [], new Set()];
  await ask(`set_game ${game}`);
  await ask("param free_start 1");
  for (let colour = first; out.size < colours; colour = (colour % colours) + 1) {
    const name = colours === 2 ? "bw"[colour - 1] : colour;
    const legal = (await ask(`all_legal ${name}`)).sort();
    if (legal.length === 0) {
      out.add(colour);
      continue;
    }
    const tries = [random.pick(legal), random.pick(legal), random.pick(legal)];
    const cells = tries.sort((one, other) => other.split(",").length - one.split(",").length)[0];
    await ask(`play ${name} ${cells}`);
    moves.push(`${colour} ${cells}`);
  }
  const score = await ask("final_score");
  quit();
  return { moves, score };
}

const EDGES = ["bottom", "left", "top", "right"];

export const seated = (...names) => names.map((name, seat) => ({ name, picture: null, edge: EDGES[seat] }));

/** A stored game, as docs/formats.md describes it. */
export function saveOf({ players = 4, colours = 4, moves = [], ...fields } = {}) {
  return {
    format: "hjorne-game",
    version: 1,
    id: "prepared",
    started: "2026-12-24T18:00:00.000Z",
    updated: "2026-12-24T18:30:00.000Z",
    revision: 1,
    game: "Blokus",
    seating: "colour-each",
    scoring: "standard",
    free_start: true,
    first: 1,
    drew_lots: false,
    around_table: false,
    players: Array.isArray(players) ? players : EDGES.slice(0, players).map((edge) => ({ name: "", picture: null, edge })),
    paints: ["blue", "yellow", "red", "green"].slice(0, colours),
    ended_early: false,
    played: moves.length,
    ...fields,
    moves,
  };
}

/** A stored game in which all but the last `left` moves of a whole one are played. */
export async function lateGame(fields = {}, left = 8) {
  const { moves } = await inventGame(saveOf(fields));
  const played = moves.slice(0, moves.length - left);
  return { save: saveOf({ ...fields, moves: played }), rest: moves.slice(played.length) };
}
