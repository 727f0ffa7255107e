// The worker's search, and a review.
import { lateGame, saveOf } from "../support/referee.js";
import { EDITIONS } from "./playing.js";
import { spread } from "./rig.js";

const REVIEW_PATIENCE_MS = 120_000;

/** The fixed search of `hjorne bench`. Its first run is left out, since the browser is still compiling then. */
export async function searching(visitor, name) {
  await visitor.resume(visitor.url, saveOf());
  await visitor.button("Hint").tap();
  await visitor.held.waitFor();
  const perSecond = (network) => visitor.page.workers()[0].evaluate(`(async () => {
    const file = new Uint8Array(${network ? `await (await fetch("networks/${network}.bin")).arrayBuffer()` : ""});
    const search = () => wasm_bindgen.bench("${EDITIONS[name].game}", file);
    search();
    const began = performance.now();
    return Math.round((1000 * search()) / (performance.now() - began)).toLocaleString("en");
  })()`);
  return {
    [`Positions searched a second in the worker: ${name}`]: await perSecond(),
    [`Positions searched a second in the worker: ${name}, pattern network`]: await perSecond(name.toLowerCase()),
  };
}

export async function reviewing(visitor) {
  await visitor.resume(visitor.url, (await lateGame({}, 0)).save);
  await visitor.throttle();
  await visitor.button("Review").tap();
  const began = performance.now();
  for (const state of ["attached", "detached"]) await visitor.page.getByRole("progressbar").waitFor({ state, timeout: REVIEW_PATIENCE_MS });
  return { "Reviewing an Original, s": ((performance.now() - began) / 1000).toFixed(1) };
}

/** From the switch, and from each step, to the engine's first lines. Opening the tab has started the worker. */
export async function studying(visitor) {
  const { page } = visitor;
  await visitor.resume(visitor.url, (await lateGame({}, 0)).save);
  for (const name of ["Study", "To the start", "Engine"]) await visitor.button(name).tap();
  await page.evaluate(() => {
    let began;
    window.probes.lines = [];
    addEventListener("click", () => (began = performance.now()), true);
    new MutationObserver(() => {
      if (!began || !document.querySelector(".line")) return;
      window.probes.lines.push(performance.now() - began);
      began = undefined;
    }).observe(document, { childList: true, subtree: true });
  });
  await visitor.throttle();
  await page.getByRole("switch", { name: "Best moves" }).tap();
  for (let step = 0; step < 9; step++) {
    await page.locator(".line").first().waitFor();
    await visitor.button("Next move").tap();
  }
  const [first, ...later] = await visitor.probe("lines");
  return { "The engine's first lines, ms: when switched on": first.toFixed(0), "The engine's first lines, ms: after a step": spread(later) };
}
