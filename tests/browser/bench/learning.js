// Opening a challenge and a puzzle.
import { setTimeout as sleep } from "node:timers/promises";

import { PAUSE_MS, spread } from "./rig.js";

const REPEATS = 5;

/** Times a button that opens a board, each time on a page that has just loaded. */
async function opening(visitor, path, selector) {
  const times = [];
  while (times.length < REPEATS) {
    await visitor.throttle(1);
    await visitor.page.goto(`${visitor.url}?visit=${times.length}#/${path}`);
    await sleep(PAUSE_MS);
    const at = await visitor.centreOf(selector);
    await visitor.throttle();
    times.push(await visitor.timeOf(() => visitor.tap(at), ".board"));
  }
  return spread(times);
}

export async function learning(visitor) {
  return {
    "Opening, ms: a challenge": await opening(visitor, "learning/block", ".step[aria-current]"),
    "Opening, ms: a puzzle": await opening(visitor, "puzzles", ".button.primary"),
  };
}
