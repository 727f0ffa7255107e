// Offline, installed, and hosted anywhere.
import { readdirSync } from "node:fs";
import { relative } from "node:path";

import { chromium } from "@playwright/test";

import { TABLET, WHOLE_BROWSER } from "./support/devices.js";
import { untilReadyOffline } from "./support/first-screen.js";
import { Player } from "./support/player.js";
import { saveOf } from "./support/referee.js";
import { DIST } from "./support/server.js";
import { startGame } from "./support/setting-up.js";
import { expect, test, watch } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

async function visitOnce(page, url) {
  await page.goto(url);
  await untilReadyOffline(page);
}

const browserWithProfile = (folder, options) => chromium.launchPersistentContext(folder, { ...WHOLE_BROWSER, ...TABLET, locale: "en-GB", ...options });

test("after one visit, everything works with the server stopped and the browser restarted", async ({ site }, info) => {
  let context = await browserWithProfile(info.outputPath("profile"));
  await visitOnce(await context.newPage(), site.url);
  await context.close();
  site.stop();

  context = await browserWithProfile(info.outputPath("profile"));
  const [complaints, player] = [watch(context, site), new Player(await context.newPage())];
  await startGame(player, site.url, { edition: "Trigon" });
  await player.play(["r15"]);
  for (const name of ["Menu", "Rules"]) await player.button(name).tap();
  await expect(player.page.getByText("A tip against a side")).toBeVisible();
  await player.page.goto(`${site.url}index.html?from=home`);
  await player.button(/Continue$/).tap();
  await expect(player.pieces).toHaveCount(1);
  await player.page.goto(`${site.url}#/puzzles/1000`);
  await expect(player.page.getByRole("heading", { name: /^Puzzle 1/ })).toBeVisible();
  await context.close();
  expect(complaints).toEqual([]);
});

test("the cache holds every file of the build, and mends itself when it has been cleared", async ({ page, site }) => {
  const built = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile() && entry.name !== "sw.js");
  const paths = built.map((entry) => `/${relative(DIST, `${entry.parentPath}/${entry.name}`)}`).filter((path) => !path.includes("/.")).sort();
  const cached = () =>
    page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => new URL(url).pathname).sort());
  await visitOnce(page, site.url);
  expect(await cached()).toEqual(paths);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await untilReadyOffline(page);
  expect(await cached()).toEqual(paths);
});

test("a stalled network holds nothing up", async ({ page, player, site }) => {
  await visitOnce(page, site.url);
  site.intercept = () => true;
  for (let visit = 0; visit < 2; visit++) {
    await page.reload();
    await untilReadyOffline(page);
  }
  for (const name of ["Together", "Start the game"]) await player.button(name).tap();
  await expect(page.locator(".board")).toBeVisible();
});

test("one build works under any path, and copies keep out of each other's caches", async ({ page, player, site }) => {
  Object.assign(site.mounts, { "/hjorne/": DIST, "/hjorne/deeper/": DIST });
  await page.goto(`${site.url}icons/icon.svg`);
  await page.evaluate(() => caches.open("another project"));
  const urls = ["hjorne/", "", "hjorne/deeper/"].map((path) => site.url + path);
  for (const url of urls) await visitOnce(page, url);
  const names = await page.evaluate(() => caches.keys());
  expect(names.map((name) => name.replace(/\w{16}$/, ""))).toEqual(["another project", "hjorne:/hjorne/:", "hjorne:/:", "hjorne:/hjorne/deeper/:"]);
  site.stop();
  for (const url of urls) {
    await startGame(player, `${url}#/new`);
    await player.play(["a1"]);
  }
});

test("Chromium reports the page installable", async ({ site }, info) => {
  const context = await browserWithProfile(info.outputPath("profile"));
  const page = await context.newPage();
  await visitOnce(page, site.url);
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await context.close();
});

test("installing is offered when the browser can", async ({ page, player, site }) => {
  await visitOnce(page, site.url);
  await page.evaluate(() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.prompted = true) })));
  for (const name of ["Menu", "Install"]) await player.button(name).tap();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await expect(player.button("Install")).toHaveCount(0);
});

for (const [browser, userAgent] of Object.entries({
  "Safari on an iPad": "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/26.0 Safari/605.1.15",
  "Chrome on an iPhone": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 CriOS/140.0 Mobile/15E148 Safari/604.1",
})) {
  test.describe(() => {
    test.use({ userAgent });
    test(`${browser} is told how to install, why, and how to bring the games`, async ({ page, player, site }) => {
      await page.goto(site.url);
      for (const name of ["Menu", "Install"]) await player.button(name).tap();
      await expect(page.getByRole("dialog")).toContainText(/Share.*•••.*Add to Home Screen.*after a week.*storage of its own.*Before iOS 18\.4/);
      await expect(page.getByRole("dialog")).not.toContainText("Safari");
      const [download] = await Promise.all([page.waitForEvent("download"), player.button("Save all as a file").tap()]);
      expect(download.suggestedFilename()).toMatch(/^hjorne-\d{4}-\d\d-\d\d-\d{6}\.json$/);
    });
  });
}

test("the screen is kept awake during a game, and only then", async ({ page, player, site }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: async () => window.locks-- });
  });
  await player.resume(site.url, saveOf());
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
  for (const name of ["Menu", "End the game now"]) await player.button(name).tap();
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});

test("over plain HTTP on a local network, the game plays and saves", async ({ site }, info) => {
  // A name for this test's own server that the browser does not trust as it does localhost.
  const context = await browserWithProfile(info.outputPath("profile"), { args: ["--host-resolver-rules=MAP cabin.test 127.0.0.1", "--no-proxy-server"] });
  const url = `http://cabin.test:${site.port}/`;
  const [complaints, player] = [watch(context, { url }), new Player(await context.newPage())];
  await startGame(player, url);
  expect(await player.page.evaluate(() => [isSecureContext, "serviceWorker" in navigator, "wakeLock" in navigator])).toEqual([false, false, false]);
  await player.play(["a1"]);
  await player.page.reload();
  await expect(player.pieces).toHaveCount(1);
  await context.close();
  expect(complaints).toEqual([]);
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });
  test("with service workers blocked, the game plays and promises nothing", async ({ page, player, site }) => {
    await startGame(player, site.url);
    await player.play(["a1"]);
    await player.button("Menu").tap();
    await expect(page.locator(".device")).toHaveText("");
  });
});
