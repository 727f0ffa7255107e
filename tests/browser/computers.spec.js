// Computer players, hints, and a worker that misbehaves.
import { readFileSync } from "node:fs";

import { skipAnimations } from "./support/animations.js";
import { untilReadyOffline } from "./support/first-screen.js";
import { middle } from "./support/geometry.js";
import { lateGame, saveOf } from "./support/referee.js";
import { chooseEdition } from "./support/setting-up.js";
import { expect, test } from "./support/test.js";

const seats = (...levels) => levels.map((level) => ({ name: "", picture: null, edge: "bottom", ...(level && { level }) }));
const duo = (levels, fields) => saveOf({ game: "Blokus Duo", colours: 2, players: seats(...levels), ...fields });
/** The highest level that has no opening book. It thinks for long enough to be interrupted. */
const SLOW_LEVEL = 6.9;

/** Counts the questions, and the reports that end them. The first `window.deaths` workers die when they are asked. */
function watchWorkers() {
  Object.assign(window, { asked: 0, answered: 0, deaths: 0 });
  const text = (bytes) => new TextDecoder().decode(bytes);
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => /"(answer|stopped)":/.test(text(data)) && window.answered++);
    }
    postMessage(data) {
      if (text(data).includes('"go":') && window.asked++ < window.deaths) this.terminate();
      super.postMessage(data);
    }
  };
}

test.beforeEach(({ page }) => page.addInitScript(watchWorkers));
const count = (page, name) => expect.poll(() => page.evaluate((name) => window[name], name));

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a child plays a whole game against a computer, offline, taking every hint", async ({ page, player, site }) => {
    await skipAnimations(page);
    await page.goto(site.url);
    await untilReadyOffline(page);
    site.stop();
    await player.button("Against the computer").tap();
    await chooseEdition(player, "Junior");
    await page.getByRole("radio", { name: "Sprout" }).tap();
    await player.button("Start the game").tap();
    const [hint, finish, rematch] = [page.locator("[aria-label=Hint]:not([aria-disabled])"), player.button("Finish now"), player.button("Rematch")];
    for (;;) {
      await expect(hint.or(finish).or(rematch)).toBeVisible({ timeout: 20_000 });
      if (!(await hint.isVisible())) break;
      await hint.tap();
      await expect(player.message).toContainText("How about this?");
      await player.button("Place the piece").tap();
      await expect(player.held).toHaveCount(0);
    }
    await expect(page.getByRole("heading", { name: /wins!/ })).toBeVisible({ timeout: 20_000 });
    await expect(page.locator(".results")).toContainText("Silver star against Sprout");
    expect((await player.save()).players[1].level).toBe(1);
  });

  test("the top level plays offline with its network, on several workers", async ({ page, player, site }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 8 }));
    await page.goto(site.url);
    await untilReadyOffline(page);
    site.stop();
    let workers = 0;
    page.on("worker", () => workers++);
    await player.resume(site.url, duo([7, 0], { moves: ["1 e10", "2 j5", "1 f9,g9", "2 h6,i6"] }));
    await expect(page.locator(".title .words")).toHaveText("LegendThinking…");
    await expect(player.pieces).toHaveCount(5, { timeout: 15_000 });
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(workers).toBe(3);
  });

  test("a damaged network in the offline cache is replaced from the server", async ({ page, player, site }) => {
    await page.goto(site.url);
    await untilReadyOffline(page);
    await page.evaluate(async () => (await caches.open((await caches.keys())[0])).put("networks/duo.bin", new Response("HJORNENN")));
    await player.resume(site.url, duo([2, 0]));
    await expect(player.pieces).toHaveCount(1);
    site.stop();
    await player.resume(site.url, duo([2, 0]));
    await expect(player.pieces).toHaveCount(1);
  });
});

test("a person tries a piece while the computer thinks, and then nothing runs", async ({ page, player, site }) => {
  await player.resume(site.url, duo([SLOW_LEVEL, 0]));
  await expect(page.locator(".title .words")).toHaveText("MasterThinking…");
  await expect(page.locator(".title .character.master.pondering")).toBeVisible();
  await player.proposeByTouch("a1");
  await expect(player.pieces).toHaveCount(1);
  await expect(player.held).toHaveAttribute("data-cells", "a1");
  await page.waitForTimeout(1200);
  expect(await page.evaluate(() => [window.asked, window.answered])).toEqual([1, 1]);
});

test("undo goes back to the person's turn, and an answer that was on its way never lands", async ({ page, player, site }) => {
  await player.resume(site.url, duo([0, SLOW_LEVEL], { moves: ["1 e10", "2 j5"] }));
  const undo = middle(await player.button("Undo").boundingBox());
  await player.byTouch("f9,g9");
  await count(page, "asked").toBe(1);
  await player.tap(undo);
  await count(page, "answered").toBe(1);
  await page.waitForTimeout(1000);
  await expect(player.pieces).toHaveCount(2);
  await player.button("Undo").tap();
  await expect(player.pieces).toHaveCount(0);
  await expect(page.locator(".title .words")).toHaveText("BlueYour turn");
});

test("a new game or a reload during a search gets no stale answer", async ({ page, player, site }) => {
  await player.resume(site.url, duo([SLOW_LEVEL, 0]));
  await count(page, "asked").toBe(1);
  await page.evaluate(() => (location.hash = "#/new"));
  await player.button("Start the game").tap();
  await count(page, "answered").toBe(1);
  await page.waitForTimeout(1000);
  await expect(player.pieces).toHaveCount(0);

  await player.resume(site.url, duo([SLOW_LEVEL, 0]));
  await count(page, "asked").toBe(1);
  await page.reload();
  await expect(page.locator(".title .words")).toHaveText("YellowYour turn");
  expect((await player.save()).moves).toHaveLength(1);
});

for (const game of ["Blokus Trigon", "Blokus 3D Pyramid Four-Player"]) {
  test(`four computers can be watched, paused and hurried: ${game}`, async ({ page, player, site }) => {
    await skipAnimations(page);
    await player.resume(site.url, saveOf({ game, players: seats(1, 3, 4, 6) }));
    await expect.poll(async () => (await player.save()).played).toBeGreaterThan(0);
    await player.button("Pause").tap();
    await expect(page.locator(".title")).toContainText("Paused");
    const { played } = await player.save();
    await page.waitForTimeout(1500);
    expect((await player.save()).played).toBe(played);
    await player.button("Finish now").tap();
    await expect(player.button("Rematch")).toBeVisible({ timeout: 30_000 });
  });
}

test("a seat changes between person and computer in mid-game", async ({ page, player, site }) => {
  const { save } = await lateGame({}, 30);
  await player.resume(site.url, save);
  for (const name of ["Menu", "Players"]) await player.button(name).tap();
  await player.button(new RegExp(`^Seat ${(save.played % 4) + 1}`)).tap();
  await page.getByRole("radio", { name: "Trickster" }).tap();
  await expect(page.getByRole("radio", { name: "Trickster" })).toBeChecked();
  await expect(player.pieces).toHaveCount(save.played + 1);
  await player.button("Guest").tap();
  expect((await player.save()).players.map(({ level }) => level)).toEqual(Array(4).fill(undefined));
});

test("a level between two characters has the lower one's name, and is kept until another is chosen", async ({ page, player, site }) => {
  await player.resume(site.url, duo([0, 3.4]));
  for (const name of ["Menu", "Players", /^Seat 2/]) await player.button(name).tap();
  await page.getByRole("radio", { name: "Buddy", checked: true }).tap();
  await expect(page.locator("#app")).not.toContainText("3.4");
  expect((await player.save()).players[1].level).toBe(3.4);
  await page.getByRole("radio", { name: "Buddy" }).press("ArrowRight");
  await expect.poll(async () => (await player.save()).players[1].level).toBe(4);
});

test("a worker that dies is restarted", async ({ page, player, site }) => {
  await player.resume(site.url, duo([0, 2]));
  await page.evaluate(() => (window.deaths = 1));
  await player.byTouch("e10");
  await expect(player.pieces).toHaveCount(2, { timeout: 20_000 });
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("when the worker cannot be loaded, the player is told and can try again", async ({ complaints, page, player, site }) => {
  site.intercept = (path, response) => path.includes("worker") && response.writeHead(404).end();
  await player.resume(site.url, duo([2, 0]));
  await expect(page.getByRole("alert")).toContainText("not answering", { timeout: 30_000 });
  complaints.length = 0;
  site.intercept = () => false;
  await player.button("Try again").tap();
  await expect(player.pieces).toHaveCount(1);
});

test("a browser without SIMD gets the plain worker", async ({ page, player, site }) => {
  const served = [];
  site.intercept = (path) => void served.push(path);
  await page.addInitScript(() => {
    const { validate } = WebAssembly;
    WebAssembly.validate = (bytes) => !bytes.includes(123) && validate(bytes);
  });
  await player.resume(site.url, duo([5, 0]));
  await expect(player.pieces).toHaveCount(1);
  expect(served.filter((path) => path.match(/worker.*wasm/))).toEqual(["/hjorne-worker_bg.wasm"]);
});

test("Match me is the first opponent, says its level, and follows a defeat", async ({ page, player, site }) => {
  await page.goto(site.url);
  await player.button("Against the computer").tap();
  await expect(page.getByRole("radio", { name: "Match me" })).toBeChecked();
  await expect(page.locator(".matched")).toContainText("starts gently, at level 1 of 7");

  const { save } = await lateGame({ game: "Blokus Duo", colours: 2, players: seats(0, 1) }, 0);
  await player.resume(site.url, { ...save, players: [save.players[0], { ...save.players[1], matched: true }] });
  await player.button("Rematch").tap();
  await expect(page.locator(".results")).toHaveCount(0);
  expect((await player.save()).players[1]).toMatchObject({ matched: true, level: 1 });
  await page.goto(`${site.url}#/standings`);
  await expect(page.locator(".movement")).toContainText("from 1.5 to 1");
});

test("a missing or damaged network is reported, and fetched again by a tap or by coming online", async ({ complaints, context, page, player, site }) => {
  const answerWith = (respond) => (site.intercept = (path, response) => path.includes("networks/") && respond(response));
  answerWith((response) => response.writeHead(404).end());
  await player.resume(site.url, duo([0, 2], { moves: ["1 e10"] }));
  await expect(page.getByRole("alert")).toContainText("could not load");
  await expect(page.locator(".title .words")).toHaveText("LearnerPaused");
  answerWith((response) => response.writeHead(200, { "Cache-Control": "max-age=600" }).end("HJORNENN"));
  await player.button("Try again").tap();
  await expect(page.getByRole("alert")).toContainText("damaged file");
  answerWith(() => false);
  await context.setOffline(true);
  await context.setOffline(false);
  await expect(player.pieces).toHaveCount(2);
  await expect(page.getByRole("alert")).toHaveCount(0);
  complaints.length = 0;
});

test("both builds of the worker give the native forecasts, to the bit", async ({ page, site }) => {
  const known = readFileSync(new URL("../fixtures/forecasts.txt", import.meta.url), "utf8").trim().split("\n");
  await page.goto(site.url);
  for (const build of ["hjorne-worker", "hjorne-worker-simd"]) {
    const [worker] = await Promise.all([page.waitForEvent("worker"), page.evaluate((build) => void (window[build] = new Worker(`${build}_loader.js`)), build)]);
    await expect.poll(() => worker.evaluate("typeof wasm_bindgen")).toBe("function");
    for (const [signature, network, ...game] of known.map((line) => line.split(" "))) {
      const file = `new Uint8Array(await (await fetch("networks/${network}.bin")).arrayBuffer())`;
      const found = () => worker.evaluate(`(async () => wasm_bindgen.signature("${game.join(" ")}", ${file}))()`);
      await expect(async () => expect(await found()).toBe(Number(signature))).toPass({ timeout: 10_000 });
    }
  }
});
