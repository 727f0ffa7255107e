// The browser, the server and the stopwatches that the benchmarks share.
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "@playwright/test";

import { LAUNCH, TABLET } from "../support/devices.js";
import { Player } from "../support/player.js";
import { serve } from "../support/server.js";
import { installProbes } from "./probes.js";

export const THROTTLE = 4;

export const site = await serve();
export const browser = await chromium.launch(LAUNCH);
export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
export const spread = (values, digits = 0) => `${median(values).toFixed(digits)} (${Math.max(...values).toFixed(digits)})`;

export async function newPlayer(throttle = THROTTLE) {
  const page = await (await browser.newContext({ ...TABLET, locale: "en-GB" })).newPage();
  await page.addInitScript(installProbes);
  await page.goto(site.url);
  await page.getByText("Ready to play offline").waitFor();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: throttle });
  return new Player(page);
}

export const probe = (player, name) => player.page.evaluate((name) => window.probes[name], name);

export async function timeOfTap(player, at) {
  await sleep(400);
  await player.page.evaluate(() => (window.probes.clicks = []));
  await player.tap(at);
  await sleep(400);
  return (await probe(player, "clicks"))[0];
}

export async function offlineStarts(player) {
  await player.page.context().setOffline(true);
  const times = [];
  for (let visit = 0; visit < 5; visit++) {
    await player.page.reload();
    times.push(await (await player.page.waitForFunction(() => window.probes.boardAt)).jsonValue());
  }
  return times;
}
