// Nothing is lost, whatever happens to the tab or the storage.
import { readFileSync } from "node:fs";

import { Player } from "./support/player.js";
import { saveOf } from "./support/referee.js";
import { startGame } from "./support/setting-up.js";
import { expect, test } from "./support/test.js";

const MOVES = ["1 a20,b20", "2 t20", "3 t1", "4 a1"];
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const storage = (page) => page.evaluate(() => ({ ...localStorage }));

async function arriveWith(page, site, items) {
  await page.goto(`${site.url}icons/icon.svg`);
  await page.evaluate((items) => Object.assign(localStorage, items) && 0, items);
  await page.goto(site.url);
}

const downloaded = async (player, button) => String((await player.download(button)).bytes);

async function secondTab(context, site) {
  const player = new Player(await context.newPage());
  await player.page.goto(site.url);
  await player.sitDown();
  return player;
}

test("a reload in mid-game resumes", async ({ page, player, site }) => {
  await startGame(player, site.url);
  await player.play(MOVES.slice(0, 3));
  await page.reload();
  await expect(player.pieces).toHaveCount(3);
  await player.play(MOVES.slice(3));
  expect((await player.save()).moves).toEqual(MOVES);
});

test("a move is there after the tab is killed", async ({ context, page, player, site }) => {
  await startGame(player, site.url);
  await player.play(MOVES.slice(0, 1));
  const crashed = page.waitForEvent("crash");
  player.devtools.send("Page.crash").catch(() => {});
  await crashed;
  await expect((await secondTab(context, site)).pieces).toHaveCount(1);
});

test("two tabs follow each other", async ({ context, player, site }) => {
  await startGame(player, site.url);
  const tabs = [player, await secondTab(context, site)];
  for (const [turn, move] of MOVES.entries()) {
    await tabs[turn % 2].play([move]);
    await expect(tabs[1 - (turn % 2)].pieces).toHaveCount(turn + 1);
  }
  expect((await player.save()).moves).toEqual(MOVES);
});

test("a tab that missed a move overwrites nothing", async ({ context, page, player, site }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await startGame(player, site.url);
  await (await secondTab(context, site)).play(["a1"]);
  await player.byTouch("t20");
  await expect(page.getByRole("alert")).toContainText("Both versions are under My games");
  const games = Object.entries(await storage(page)).filter(([key]) => key.startsWith("hjorne:game:"));
  expect(games.map(([, text]) => JSON.parse(text).moves).sort()).toEqual([["1 a1"], ["1 t20"]]);
});

for (const [fault, cause] of Object.entries({
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("denied", "SecurityError"); } }),
  absent: () => Object.defineProperty(window, "localStorage", { value: null }),
})) {
  test(`with storage ${fault}, play goes on and the game is offered as a file`, async ({ page, player, site }) => {
    await page.addInitScript(cause);
    await page.goto(site.url);
    await player.button("Start the game").tap();
    await player.sitDown("Blokus");
    await player.play(MOVES);
    await expect(page.getByRole("alert")).toContainText("Not saved");
    expect(JSON.parse(await downloaded(player, "Save as a file")).games[0].moves).toEqual(MOVES);
  });
}

test("with storage full, nothing is deleted, and saving resumes when there is room", async ({ page, player, site }) => {
  await player.resume(site.url, saveOf());
  await page.evaluate(() => {
    localStorage.filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler += "x".repeat(size);
      } catch {
        // Too much; half of it may fit.
      }
    }
  });
  const before = await storage(page);
  await player.play(MOVES.slice(0, 2));
  await expect(page.getByRole("alert")).toContainText("Not saved");
  expect(JSON.stringify(await storage(page)) === JSON.stringify(before)).toBe(true);
  expect(JSON.parse(await downloaded(player, "Save as a file")).games[0].moves).toEqual(MOVES.slice(0, 2));
  await page.evaluate(() => localStorage.removeItem("filler"));
  await player.play(MOVES.slice(2));
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect((await player.save()).moves).toEqual(MOVES);
});

const whole = JSON.stringify(saveOf({ moves: MOVES }));
const changed = (fields) => JSON.stringify(saveOf({ moves: MOVES, ...fields }));

for (const [fault, text, told, legalMoves] of [
  ["truncated", whole.slice(0, -6), "The end is missing", 3],
  ["garbage", "\u0001 not a game <b>", "not a Hjørne game"],
  ["illegal", changed({ moves: [...MOVES, "1 c20,d20,e20"] }), "Move 5, by blue, breaks a rule: Never edge to edge", 4],
  ["newer", changed({ version: 99 }), "newer version. Update"],
  ["of an unknown edition", changed({ game: "Blokus Giant" }), "“Blokus Giant” is not an edition"],
  ["of an unknown plan", changed({ game: "Blokus 3D Castle Four-Player" }), "“Blokus 3D Castle Four-Player” is not an edition or plan"],
  ["an impossible stack", changed({ game: "Blokus 3D Tower Four-Player", moves: ["1 a1.1,b1.1", "2 c1.2,c1.3"], played: 2 }), "Move 2, by yellow, breaks a rule: There must be no gap", 1],
  ["for too many", changed({ game: "Blokus Duo", players: 3 }), "Duo has no game for 3"],
]) {
  test(`a save that is ${fault} is kept, and the player is told`, async ({ page, player, site }) => {
    const items = { "hjorne:game:bad": text, "hjorne:game:good": whole, "hjorne:settings": '{"version":1,"theme":"dark"}' };
    await arriveWith(page, site, { ...items, "hjorne:current": "bad" });
    await expect(page.locator(".damaged")).toContainText(told);
    expect(await downloaded(player, "Download it")).toBe(text);
    await expect(page.getByRole("button", { name: "Open up to" })).toHaveCount(legalMoves ? 1 : 0);
    if (legalMoves) {
      await player.button(`Open up to move ${legalMoves}`).tap();
      await player.sitDown();
      expect((await player.save()).moves).toHaveLength(legalMoves);
    }
    expect(await storage(page)).toMatchObject(items);
  });
}

test("settings with unknown, wrong and missing fields still apply", async ({ page, player, site }) => {
  await arriveWith(page, site, { "hjorne:settings": '{"language":"nb","theme":7,"sparkle":[1]}' });
  await player.button("Innstillinger").tap();
  await page.getByRole("radio", { name: "Mørkt" }).tap();
  expect(JSON.parse((await storage(page))["hjorne:settings"])).toMatchObject({ language: "nb", theme: "dark", sparkle: [1] });
});

test("the first format's fixtures open", async ({ page, player, site }) => {
  const items = { "hjorne:game:old": fixture("save-v1.json"), "hjorne:settings": fixture("settings-v1.json") };
  await arriveWith(page, site, { ...items, "hjorne:current": "old" });
  await expect(player.pieces).toHaveCount(5);
  await expect(page.locator(".title")).toHaveText(/Åse.*Din tur med rød/);
});

test("a file carries the games to other storage, and a wrong file changes nothing", async ({ page, player, site }) => {
  await player.resume(site.url, saveOf({ moves: MOVES }));
  await page.goto(`${site.url}#/games`);
  const backup = await downloaded(player, "Save all as a file");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await player.openFile("<html>", "games.txt");
  await expect(page.getByRole("alert")).toContainText("nothing has changed");
  expect(await storage(page)).toEqual({});
  await player.openFile(backup, "games.txt");
  await expect(page.getByRole("alert")).toContainText("Games added: 1.");
  await player.openFile(backup, "games.txt");
  await expect(page.getByRole("alert")).toContainText("Already here: 1.");
  await page.getByRole("button", { name: "Move 5" }).tap();
  await expect(player.pieces).toHaveCount(4);
});

test("starting a game asks for persistent storage, and every key has the prefix", async ({ page, player, site }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await startGame(player, site.url);
  expect(await page.evaluate(() => window.asked)).toBe(true);
  expect(Object.keys(await storage(page)).filter((key) => !key.startsWith("hjorne:"))).toEqual([]);
});
