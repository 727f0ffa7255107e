// Nothing is lost, whatever happens to the tab or the storage.
import { readFileSync } from "node:fs";

import { Player } from "./support/player.js";
import { saveOf, seated } from "./support/referee.js";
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
  await player.page.getByRole("button", { name: "Continue" }).tap();
  await player.sitDown();
  return player;
}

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

for (const [fault, cause] of Object.entries({
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("denied", "SecurityError"); } }),
  absent: () => Object.defineProperty(window, "localStorage", { value: null }),
})) {
  test(`with storage ${fault}, play goes on and the game is offered as a file`, async ({ page, player, site }) => {
    await page.addInitScript(cause);
    await page.goto(site.url);
    for (const name of ["Together", "Start the game"]) await player.button(name).tap();
    await player.sitDown("Blokus");
    await player.play(MOVES);
    await expect(page.getByRole("alert")).toContainText("Not saved");
    expect(JSON.parse(await downloaded(player, "Save as a file")).games[0].moves).toEqual(MOVES);
  });
}

async function fillStorage(page) {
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
}

test("with storage full, nothing is deleted, and saving resumes when another tab makes room", async ({ context, page, player, site }) => {
  await startGame(player, site.url);
  const other = await secondTab(context, site);
  await fillStorage(page);
  const before = await storage(page);
  await player.play(MOVES.slice(0, 2));
  await expect(page.getByRole("alert")).toContainText("Not saved");
  expect(JSON.stringify(await storage(page)) === JSON.stringify(before)).toBe(true);
  expect(JSON.parse(await downloaded(player, "Save as a file")).games[0].moves).toEqual(MOVES.slice(0, 2));
  await other.page.evaluate(() => localStorage.removeItem("filler"));
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(other.pieces).toHaveCount(2);
});

test("with storage full, every game is saved as a file, and the old ones are cleared out once that is confirmed", async ({ page, player, site }) => {
  await player.store(site.url, ["a", "b", "c"].map((id) => saveOf({ id, moves: MOVES, ended_early: true })));
  await startGame(player, site.url);
  await fillStorage(page);
  await player.play(MOVES.slice(0, 2));
  await page.getByRole("alert").getByRole("button", { name: "My games" }).tap();
  expect(JSON.parse(await downloaded(player, /^Save all, clear out (up to )?2 of the old games$/)).games).toHaveLength(4);
  await expect(page.getByRole("dialog")).toContainText(/hjorne-[\d-]+\.json/);
  expect(await storage(page)).toHaveProperty(["hjorne:game:a"]);
  await player.button("I have the file: clear out").tap();
  await expect(page.getByRole("alert")).toHaveText(/Old finished games cleared out: 2\./);
  expect((await player.save()).moves).toEqual(MOVES.slice(0, 2));
});

test("a search finds a game by the words and the date on its card, and by no other day", async ({ page, player, site }) => {
  const game = (id, day, ...names) => saveOf({ id, game: "Blokus Duo", colours: 2, players: seated(...names), updated: `2026-12-${day}T12:01:00.000Z` });
  const later = Array.from({ length: 7 }, (_, number) => game(`c${number}`, "24", "Per", "Liv"));
  await player.store(site.url, [game("a", "01", "José", "Ola"), game("b", "11", "Åse", "Ola"), ...later]);
  await page.goto(`${site.url}#/games`);
  const shown = await page.locator(".game small").last().textContent();
  for (const words of ["1 Dec", "Dec 1", "jose and ola", shown]) {
    await page.getByRole("searchbox").fill("nobody");
    await expect(page.locator(".game")).toHaveCount(0);
    await page.getByRole("searchbox").fill(words);
    await expect(page.locator(".game")).toHaveText([/José/]);
  }
});

test("a damaged save is kept, and the player is told", async ({ page, player, site }) => {
  const text = JSON.stringify(saveOf({ moves: MOVES })).slice(0, -6);
  await arriveWith(page, site, { "hjorne:game:bad": text, "hjorne:current": "bad" });
  await expect(page.locator(".damaged")).toContainText("The end is missing");
  expect(await downloaded(player, "Download it")).toBe(text);
  await player.button("Open up to move 3").tap();
  await expect(player.pieces).toHaveCount(3);
  expect(await storage(page)).toMatchObject({ "hjorne:game:bad": text });
});

test("the first format's fixtures open", async ({ page, player, site }) => {
  const items = { "hjorne:game:old": fixture("save-v1.json"), "hjorne:settings": fixture("settings-v1.json") };
  await arriveWith(page, site, { ...items, "hjorne:current": "old" });
  await page.getByRole("button", { name: "Fortsett" }).tap();
  await expect(player.pieces).toHaveCount(5);
  await expect(page.locator(".title")).toHaveText(/Åse.*Din tur med rød/);
});

test("a file carries the games to other storage, and a wrong file changes nothing", async ({ page, player, site }) => {
  await player.resume(site.url, saveOf({ moves: MOVES }));
  await page.goto(`${site.url}#/games`);
  const backup = await downloaded(player, "Save all as a file");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.getByText("No games yet").waitFor();
  const before = await storage(page);
  await player.openFile("<html>", "games.txt");
  await expect(page.getByRole("alert")).toContainText("nothing has changed");
  expect(await storage(page)).toEqual(before);
  await player.openFile(backup, "games.txt");
  await expect(page.getByRole("alert")).toContainText("Games added: 1.");
  await page.getByRole("button", { name: "Move 5" }).tap();
  await expect(player.pieces).toHaveCount(4);
});

test("starting a game asks for persistent storage, and every key has the prefix", async ({ page, player, site }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await startGame(player, site.url);
  expect(await page.evaluate(() => window.asked)).toBe(true);
  expect(Object.keys(await storage(page)).filter((key) => !key.startsWith("hjorne:"))).toEqual([]);
});
