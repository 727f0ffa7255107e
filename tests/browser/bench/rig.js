// The browser and the stopwatches that the scenes share.
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "@playwright/test";

import { TABLET, WHOLE_BROWSER } from "../support/devices.js";
import { middle } from "../support/geometry.js";
import { Player } from "../support/player.js";
import { installProbes } from "./probes.js";

export const THROTTLE = 4;
/** Long enough for a screen's animations to end, and for a tap not to be the second of a double tap. */
export const PAUSE_MS = 700;
const PATIENCE_MS = 30_000;
const STARTS = 3;

export const browser = await chromium.launch(WHOLE_BROWSER);

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
export const spread = (values, digits = 0) => `${median(values).toFixed(digits)} (${Math.max(...values).toFixed(digits)})`;

/** Someone who has been to the site before, so that it works offline. */
export class Visitor extends Player {
  static async of(url) {
    const context = await browser.newContext({ ...TABLET, locale: "en-GB" });
    const page = await context.newPage();
    await page.addInitScript(installProbes);
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    return Object.assign(new Visitor(page), { url, devtools: await context.newCDPSession(page) });
  }

  leave = () => this.page.context().close();
  throttle = (rate = THROTTLE) => this.devtools.send("Emulation.setCPUThrottlingRate", { rate });
  probe = (name) => this.page.evaluate((name) => window.probes[name], name);
  centreOf = async (selector) => middle(await this.page.locator(selector).last().boundingBox());

  /** Milliseconds from what `act` does to the painted screen, which has `awaited` on it. */
  async timeOf(act, awaited = "body") {
    await this.page.evaluate((awaited) => window.probes.expectResponse(awaited), awaited);
    await act();
    const time = await Promise.race([this.probe("response"), sleep(PATIENCE_MS, null, { ref: false })]);
    if (time === null) throw new Error(`${this.url} did not respond with ${awaited}`);
    return time;
  }

  async timeOfButton(name, awaited) {
    const at = middle(await this.button(name).boundingBox());
    await sleep(PAUSE_MS);
    return this.timeOf(() => this.tap(at), awaited);
  }

  /** The frame rate, the long tasks and the mutations outside the held piece's layer while `act` runs. */
  async framesOf(act) {
    await this.page.evaluate(() => window.probes.watchFrames());
    await act();
    return this.page.evaluate(() => window.probes.stopWatching());
  }

  /** The selector of the largest piece that fits. Pieces are numbered by size, whatever their order in the hand. */
  async largestSlot() {
    const ids = await this.page.locator(".slot:enabled:not(.dimmed)").evaluateAll((slots) => slots.map((slot) => slot.id));
    return `#${ids.toSorted(new Intl.Collator("en", { numeric: true }).compare).at(-1)}`;
  }

  /** Lays the largest piece that fits where it fits. */
  async propose() {
    await this.page.locator(await this.largestSlot()).press("Enter");
    await this.page.keyboard.press("n");
    await this.page.locator(".confirm.ready").waitFor();
  }

  async offlineStarts() {
    await this.page.context().setOffline(true);
    const times = [];
    while (times.length < STARTS) {
      await this.page.reload();
      times.push(await (await this.page.waitForFunction(() => window.probes.boardAt)).jsonValue());
    }
    return times;
  }
}
