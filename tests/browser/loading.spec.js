// A first visit, while the page's wasm is on its way.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { DIST } from "./support/server.js";
import { expect, test } from "./support/test.js";

const isPageWasm = (path) => /hjorne-page.*\.wasm$/.test(path);

test("the logo and the progress show until the game does", async ({ page, site }) => {
  let sendTheRest;
  site.intercept = (path, response) => {
    if (!isPageWasm(path)) return false;
    const wasm = readFileSync(join(DIST, path));
    const half = Math.floor(wasm.length / 2);
    response.writeHead(200, { "Content-Type": "application/wasm" }).write(wasm.subarray(0, half));
    sendTheRest = () => response.end(wasm.subarray(half));
    return true;
  };
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  await expect(page.locator("#boot img")).toBeVisible();
  const bar = page.getByRole("progressbar", { name: "Loading…" });
  await expect.poll(() => bar.evaluate((it) => it.position)).toBeCloseTo(0.5, 2);
  sendTheRest();
  await expect(page.getByRole("button", { name: "Together" })).toBeVisible();
  await expect(bar).toBeHidden();
});

test("Reload is put off while the download moves, and keeps the address", async ({ complaints, page, site }) => {
  let sendMore;
  site.intercept = (path, response) => {
    if (!isPageWasm(path)) return false;
    const wasm = readFileSync(join(DIST, path));
    response.writeHead(200, { "Content-Type": "application/wasm" }).write(wasm.subarray(0, 100_000));
    sendMore = () => response.write(wasm.subarray(100_000, 200_000));
    return true;
  };
  await page.goto(`${site.url}#/puzzles/1`, { waitUntil: "domcontentloaded" });
  const reload = page.locator("#boot a");
  await expect.poll(() => page.locator("#boot progress").evaluate((bar) => bar.value)).toBe(100_000);
  await reload.evaluate((link) => {
    const [delay] = link.getAnimations();
    delay.pause();
    delay.currentTime = 9000;
  });
  sendMore();
  await expect.poll(() => reload.evaluate((link) => link.getAnimations()[0].currentTime)).toBe(0);
  await expect(reload).toBeHidden();

  await reload.evaluate((link) => link.getAnimations()[0].finish());
  site.intercept = () => false;
  await reload.tap();
  await expect(page.getByRole("heading", { name: /^Puzzle 1/ })).toBeVisible();
  // The first page may report its download as cut off.
  complaints.length = 0;
});

test("a device in dark mode gets a dark loading screen before any script has run", async ({ page, site }) => {
  site.intercept = (path, response) => /boot.*\.js$/.test(path) && response.writeHead(200, { "Content-Type": "text/javascript" }).end();
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(site.url);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(18, 21, 43)");
});

test("the page loads from a server that does not know the type of a wasm file", async ({ page, site }) => {
  site.intercept = (path, response) =>
    isPageWasm(path) && response.writeHead(200, { "Content-Type": "application/octet-stream" }).end(readFileSync(join(DIST, path)));
  await page.goto(`${site.url}#/puzzles/1`);
  await expect(page.getByRole("heading", { name: /^Puzzle 1/ })).toBeVisible();
});
