// The worker's search, and a review.
import { lateGame, saveOf } from "../support/referee.js";
import { EDITIONS } from "./playing.js";
import { spread } from "./rig.js";

const REVIEW_PATIENCE_MS = 120_000;
const SEARCH_RUNS = 4;
/** The worker is slower for the page's first seconds, while the browser has other work. */
const SETTLING_MS = 4000;

/** The fixed search of `hjorne bench`, and like it the fastest of a few runs. */
export async function searching(visitor, name) {
  await visitor.resume(visitor.url, saveOf());
  await visitor.button("Hint").tap();
  await visitor.held.waitFor();
  await visitor.page.waitForTimeout(SETTLING_MS);
  const perSecond = await visitor.page.workers()[0].evaluate(`(async () => {
    const file = new Uint8Array(await (await fetch("networks/${name.toLowerCase()}.bin")).arrayBuffer());
    const speeds = Array.from({ length: ${SEARCH_RUNS} }, () => {
      const began = performance.now();
      return (1000 * wasm_bindgen.bench("${EDITIONS[name].game}", file)) / (performance.now() - began);
    });
    return Math.round(Math.max(...speeds)).toLocaleString("en");
  })()`);
  return {
    [`Positions searched a second in the worker: ${name}`]: perSecond,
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
  // A person takes a moment to find the switch, and the worker starts meanwhile.
  await page.waitForTimeout(1000);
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
