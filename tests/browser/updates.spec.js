// From one real build to the next.
import { untilReadyOffline } from "./support/first-screen.js";
import { Player } from "./support/player.js";
import { NEW_WORDS, buildSecond } from "./support/second-build.js";
import { DIST } from "./support/server.js";
import { expect, test } from "./support/test.js";

test.describe.configure({ mode: "default" });
test.use({ serviceWorkers: "allow" });

let second;
test.beforeAll(() => {
  second = buildSecond();
});

test.beforeEach(async ({ page, player, site }) => {
  await page.goto(site.url);
  await untilReadyOffline(page);
  for (const name of ["Together", "Start the game"]) await player.button(name).tap();
  await player.sitDown();
  await player.play(["a1"]);
});

/** The words come from a catalogue and the slant from a style sheet, so a mixture of two builds shows. */
async function expectBuild(page, isNew) {
  await expect(page.locator(".title p")).toHaveText(isNew ? NEW_WORDS : "Your turn");
  await expect(page.locator(".title")).toHaveCSS("font-style", isNew ? "italic" : "normal");
}

test("a new version is offered, and only the tab that accepts it reloads", async ({ context, page, player, site }) => {
  const other = new Player(await context.newPage());
  await other.page.goto(`${site.url}#/play`);
  await other.page.evaluate(() => (window.untouched = true));
  site.mounts["/"] = second;
  await page.reload();
  await expect(page.locator(".tool.dotted")).toBeVisible();
  await expectBuild(page, false);
  await player.play(["t1"]);

  site.stop();
  for (const name of ["Menu", "Update"]) await player.button(name).tap();
  await expectBuild(page, true);
  await expect(player.pieces).toHaveCount(2);

  expect(await other.page.evaluate(() => window.untouched)).toBe(true);
  await expectBuild(other.page, false);
  for (const name of ["Menu", "Rules"]) await other.button(name).tap();
  await expect(other.page.locator(".figures").first()).toBeVisible();
  await other.button("Back").tap();
  for (const name of ["Menu", "Update"]) await other.button(name).tap();
  await expectBuild(other.page, true);
});

/** Serves a build, and has the player accept it. */
async function updateTo(build, player, site) {
  site.mounts["/"] = build;
  await player.page.reload();
  await expect(player.page.locator(".tool.dotted")).toBeVisible();
  await player.button("Menu").tap();
  await Promise.all([player.page.waitForEvent("load"), player.button("Update").tap()]);
}

/** Stops the server, and empties the HTTP cache, which would go on answering for ten minutes. */
async function goOffline(page, site) {
  site.stop();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
}

async function openOtherTab(context, site) {
  const other = new Player(await context.newPage());
  await other.page.goto(site.url);
  await untilReadyOffline(other.page);
  return other;
}

test("an old tab follows the language that the new version sets, offline", async ({ context, page, player, site }) => {
  const old = await openOtherTab(context, site);
  await updateTo(second, player, site);
  await expectBuild(page, true);
  await goOffline(page, site);
  await page.goto(`${site.url}#/home`);
  for (const name of ["Menu", "Language", "Deutsch"]) await player.button(name).tap();
  for (const tab of [page, old.page]) await expect(tab.locator("html")).toHaveAttribute("lang", "de");
  expect(await page.evaluate(() => JSON.parse(localStorage.getItem("hjorne:settings")).language)).toBe("de");
});

test("an old tab plays against the new version's worker, offline", async ({ context, page, player, site }) => {
  const old = await openOtherTab(context, site);
  await updateTo(second, player, site);
  await expectBuild(page, true);
  await goOffline(page, site);
  await old.page.bringToFront();
  await old.button("Against the computer").tap();
  await old.page.getByRole("radio", { name: "Legend" }).tap();
  await old.button("Start the game").tap();
  await old.sitDown();
  await old.play(["e10"]);
  await expect(old.pieces).toHaveCount(2, { timeout: 30_000 });
  await expect(old.page.getByRole("alert")).toHaveCount(0);
  await expectBuild(old.page, false);
});

test("earlier builds are deleted by the first update that leaves no old tab", async ({ context, page, player, site }) => {
  const old = await openOtherTab(context, site);
  await updateTo(second, player, site);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
  await old.page.close();
  await updateTo(DIST, player, site);
  await expectBuild(page, false);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

for (const [fault, answer] of Object.entries({
  "is missing": (response) => response.writeHead(404).end(),
  "breaks off": (response) => response.destroy(),
  "is another file": (response) => response.writeHead(200, { "Content-Type": "application/wasm" }).end("a login page"),
})) {
  test(`when part of a new version ${fault}, the old one goes on`, async ({ complaints, page, player, site }) => {
    site.mounts["/"] = second;
    site.intercept = (path, response) => path.endsWith(".wasm") && answer(response);
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing.state === "installing") await new Promise((wake) => setTimeout(wake, 20));
      return installing.state;
    });
    expect(outcome).toBe("redundant");
    await page.reload();
    await expectBuild(page, false);
    await expect(player.pieces).toHaveCount(1);
    await expect(page.locator(".tool.dotted")).toHaveCount(0);
    expect(await page.evaluate(() => caches.keys())).toHaveLength(1);

    site.intercept = () => false;
    await expect(async () => {
      await page.reload();
      await expect(page.locator(".tool.dotted")).toBeVisible({ timeout: 2000 });
    }).toPass();
    expect(complaints.splice(0).filter((text) => !/not the file of this build|Failed to (load|fetch)/.test(text))).toEqual([]);
  });
}
