// What the coach adds to proposing a move, and how long a review takes.
import { middle } from "../support/geometry.js";
import { lateGame } from "../support/referee.js";
import { newPlayer, site, spread, timeOfTap } from "./rig.js";

/** Each tap on the board proposes the piece somewhere else. */
async function proposals(coach) {
  const [player, { save, rest }, times] = [await newPlayer(), await lateGame({}, 36), []];
  await player.resume(site.url, { ...save, players: save.players.map((it) => ({ ...it, coach })) });
  for (const move of rest.slice(0, 9)) {
    const cells = move.split(" ")[1];
    const { view, at, presses } = await player.find(cells);
    for (const place of [at, ...presses]) await player.tap(place);
    times.push(await timeOfTap(player, view.pixel(cells)));
    await player.page.keyboard.press("Escape");
    await player.tap(middle((await player.proposeByTouch(cells)).controls.at(-1)));
  }
  await player.page.context().close();
  return spread(times);
}

async function review() {
  const player = await newPlayer();
  await player.resume(site.url, (await lateGame({}, 0)).save);
  const began = performance.now();
  await player.button("Review").tap();
  for (const state of ["attached", "detached"]) await player.page.getByRole("progressbar").waitFor({ state, timeout: 120_000 });
  await player.page.context().close();
  return ((performance.now() - began) / 1000).toFixed(1);
}

export async function reportLearning() {
  console.log(`Proposing a move: ${await proposals(false)} ms without the coach, ${await proposals(true)} ms with it`);
  console.log(`Reviewing an Original: ${await review()} s`);
}
