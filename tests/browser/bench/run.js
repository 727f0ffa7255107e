// Measures built sites by turns in Chromium, and prints a Markdown table with a column for each.
// Usage: run.js FOLDER... ONLY=word runs the scenes that have the word in their name. docs/benchmarks.md has the method.
import { cpus } from "node:os";
import { resolve } from "node:path";

import { serve } from "../support/server.js";
import { largeClub, largeRecord, largeTree, manyGames, oneGame } from "./keeping.js";
import { learning } from "./learning.js";
import { EDITIONS, gameAfterGame, playing, turningTheTower, whileComputersThink } from "./playing.js";
import { THROTTLE, Visitor, browser } from "./rig.js";
import { reviewing, searching, studying } from "./thinking.js";

const inEach = (scene, names) => Object.fromEntries(names.map((name) => [`${scene.name} ${name}`, (visitor) => scene(visitor, name)]));

/** Each takes a new visitor, and returns figures by their labels. */
const SCENES = {
  ...inEach(playing, Object.keys(EDITIONS)),
  ...inEach(whileComputersThink, [6, 7].flatMap((level) => [[level, 1], [level, THROTTLE]])),
  turningTheTower,
  learning,
  oneGame,
  manyGames,
  largeClub,
  largeRecord,
  largeTree,
  studying,
  reviewing,
  ...inEach(searching, ["Original", "Duo", "Trigon"]),
  gameAfterGame,
};

const folders = process.argv.slice(2);
const sites = await Promise.all(folders.map((folder) => serve({ "/": resolve(folder) })));
const scenes = Object.entries(SCENES).filter(([name]) => name.includes(process.env.ONLY ?? ""));
const rows = {};
for (const [number, [name, scene]] of scenes.entries()) {
  console.error(`${number + 1}/${scenes.length} ${name}`);
  // The sites take turns to go first, so that a machine that slows down is fair to both.
  const columns = [...sites.keys()];
  for (const column of number % 2 ? columns.toReversed() : columns) {
    const visitor = await Visitor.of(sites[column].url);
    // An older site may lack what a scene needs, and that must not cost the whole run.
    const figures = await scene(visitor).catch((error) => {
      console.error(`${folders[column]}: ${error.message}`);
      process.exitCode = 1;
      return {};
    });
    for (const [label, figure] of Object.entries(figures)) (rows[label] ??= [])[column] = figure;
    await visitor.leave();
  }
}

const line = (cells) => `| ${cells.join(" | ")} |`;
const labels = Object.keys(rows);
const firstOfKind = (label) => labels.findIndex((other) => other.split(":")[0] === label.split(":")[0]);
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, throttled ${THROTTLE}×. Median (worst).\n`);
console.log(line(["What", ...folders]));
console.log(line(["---", ...folders.map(() => "---")]));
for (const label of labels.toSorted((one, other) => firstOfKind(one) - firstOfKind(other))) console.log(line([label, ...rows[label]]));
await browser.close();
sites.forEach((site) => site.stop());
