// Plays in WebKitGTK and Firefox through WebDriver, and leaves screenshots in target/other-browsers.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { middle } from "./support/geometry.js";
import { isLastTap, noteTap, waitOutEcho } from "./support/pace.js";
import { Player } from "./support/player.js";
import { inventGame } from "./support/referee.js";
import { ROOT, serve } from "./support/server.js";

const PICTURES = join(ROOT, "target/other-browsers");
const BROWSERS = {
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
  firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { binary: process.env.FIREFOX } } },
};

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

async function until(what, attempt) {
  for (let tries = 0; tries < 200; tries++, await sleep(100)) {
    const result = await attempt().catch(() => null);
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${what}`);
}

async function connect({ driver, capabilities }) {
  const port = await freePort();
  const child = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  const headers = { "Content-Type": "application/json" };
  const request = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await until(driver, () => request("GET", "/status"));
  const session = await request("POST", "/session", { capabilities: { alwaysMatch: capabilities } }).catch((error) => {
    child.kill();
    throw error;
  });
  const ask = (method, path, body) => request(method, `/session/${session.sessionId}${path}`, body);
  return { ask, version: session.capabilities.browserVersion, quit: () => ask("DELETE", "").finally(() => child.kill()) };
}

/** The player of the Chromium tests, with WebDriver's mouse for a hand. */
class DrivenPlayer extends Player {
  constructor(ask) {
    const evaluate = (script, value = null) => ask("POST", "/execute/sync", { script: `return (${script})(arguments[0])`, args: [value] });
    super({ evaluate, locator: () => new (class NoLocator {})() });
    this.ask = ask;
  }

  pointer(...actions) {
    return this.ask("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }] });
  }

  static to = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 });
  static down = { type: "pointerDown", button: 0 };
  static up = { type: "pointerUp", button: 0 };

  async tap(at) {
    if (!isLastTap(this.page, at)) await waitOutEcho(this.page, at);
    await this.pointer(DrivenPlayer.to(at), DrivenPlayer.down, DrivenPlayer.up);
    noteTap(this.page, at);
  }

  count(selector) {
    return this.page.evaluate((selector) => document.querySelectorAll(selector).length, selector);
  }

  waitFor(selector) {
    return until(selector, () => this.count(selector));
  }

  async click(selector, index = 0) {
    const locate = ([selector, index]) => {
      const target = document.querySelectorAll(selector)[index];
      target.scrollIntoView({ block: "center" });
      return target.getBoundingClientRect().toJSON();
    };
    const at = middle(await until(selector, () => this.page.evaluate(locate, [selector, index])));
    await waitOutEcho(this.page, at);
    await this.tap(at);
  }

  async propose(cells) {
    const { view, at, presses } = await this.find(cells);
    for (const place of [at, ...presses]) await this.tap(place);
    const { to, down, up } = DrivenPlayer;
    await this.pointer(to(at), down, to(view.pixel(cells)), { type: "pause", duration: 40 }, up);
    await until(cells, async () => (await this.look()).proposed === cells);
    return view;
  }
}

/** From a game's results: its link, its review, the list of games, a record, a lesson and a puzzle. */
async function lookBackAndLearn(player, visit, picture) {
  const { moves } = await player.save();
  await player.click(".results .game-tools button", 2);
  await player.waitFor(".qr-code");
  await picture("share");
  const link = await player.page.evaluate(() => document.querySelector("dialog input").value);
  await player.click("dialog button");
  await player.click(".results .game-tools button", 1);
  await player.waitFor(".chart .lead");
  await until("the review", async () => !(await player.count("#app progress")));
  await player.click(".costliest button");
  await player.waitFor(".ghost");
  await picture("review");

  await visit("#/games");
  await player.waitFor(".games");
  const [picker] = Object.values(await player.ask("POST", "/element", { using: "css selector", value: "input[type=file]" }));
  await player.ask("POST", `/element/${picker}/value`, { text: join(ROOT, "tests/fixtures/record-v1.blksgf") });
  await player.waitFor(".study");
  await picture("record");
  await visit(new URL(link).hash);
  await until("the linked game", async () => (await player.count(".play .board .placed")) === moves.length);
  await visit("#/standings");
  await player.waitFor(".standings-table");
  await picture("standings");
  await visit("#/games");
  await player.waitFor(".games");
  await picture("games");

  await visit("#/learn/basics");
  await player.waitFor(".finger");
  await picture("lesson");
  await visit("#/puzzles/1");
  await player.waitFor(".board .placed");
  for (let hints = 0; hints < 3; hints++) await player.click(".tools button", 1);
  await player.waitFor(".held.fits");
  await player.click(".host .confirm");
  await player.waitFor(".outcome");
  await picture("puzzle");
}

async function tour(name, { ask }) {
  const [site, player] = [await serve(), new DrivenPlayer(ask)];
  const picture = async (scene) => {
    await sleep(500);
    writeFileSync(join(PICTURES, `${name}-${scene}.png`), await ask("GET", "/screenshot"), "base64");
  };
  const visit = (fragment) => ask("POST", "/url", { url: site.url + fragment });
  await ask("POST", "/window/rect", { width: 1180, height: 900 });

  for (const [edition, place] of Object.entries({ original: 0, trigon: 2 })) {
    await visit("#/new");
    await player.click(".other-games");
    await player.click(".editions button", place);
    if (edition === "trigon") {
      await player.click("[role=switch]");
      await picture("new-game");
    }
    await player.click(".start-bar .primary");
    await player.waitFor(".board");
    const save = await player.save();
    const { moves } = await inventGame(save);
    player.takeUp(save.game);
    for (const [number, move] of moves.entries()) {
      const view = await player.propose(move.split(" ")[1]);
      if (number === 29) await picture(edition);
      await player.tap(middle(view.controls.at(-1)));
      await until(move, async () => (await player.save()).played > number);
    }
    await player.waitFor(".confetti");
    assert.deepEqual((await player.save()).moves, moves);
  }
  await picture("end");
  await player.click(".tools button", 1);
  await picture("menu");

  await player.waitFor(".device p .icon");
  site.stop();
  // Not WebDriver's refresh, which in Firefox goes past the service worker as Shift+F5 does.
  await ask("POST", "/url", { url: "about:blank" });
  await visit("#/play");
  await player.waitFor(".results");
  await visit("#/rules/trigon");
  await picture("rules");
  await visit("#/play");
  await player.waitFor(".results");
  await lookBackAndLearn(player, visit, picture);

  await visit("#/new");
  await player.click(".other-games");
  await player.click(".editions button", 4);
  await player.click(".start-bar .primary");
  while (!(await player.count(".skip, .results"))) {
    await player.click(".tools button");
    await player.waitFor(".proposal");
    if ((await player.save()).played === 9) await picture("3d");
    await player.click(".host .confirm");
    await until("the piece to be placed", async () => !(await player.count(".proposal")));
  }
}

mkdirSync(PICTURES, { recursive: true });
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS)) {
  const session = await connect(BROWSERS[name]);
  const keepLastSight = async () => writeFileSync(join(PICTURES, `${name}-last.png`), await session.ask("GET", "/screenshot"), "base64");
  await tour(name, session).finally(keepLastSight).finally(session.quit);
  console.log(`${name} ${session.version}: three whole games; with the server stopped, a review, a link, a record and a puzzle`);
}
console.log(`Screenshots are in ${PICTURES}`);
