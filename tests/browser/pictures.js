// Takes the README's pictures of the built site, and records a few moves. scripts/pictures runs it.
import { execFileSync } from "node:child_process";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "@playwright/test";

import { LAUNCH, PHONE, TABLET } from "./support/devices.js";
import { minus, plus, times } from "./support/geometry.js";
import { Player } from "./support/player.js";
import { engine, saveOf, seated } from "./support/referee.js";
import { ROOT, serve } from "./support/server.js";

const DOCS = join(ROOT, "docs");
const FRAMES = join(ROOT, "target", "recording");
/** Long enough for a screen's motion to end. */
const PAUSE_MS = 900;
const PIXELS_A_FRAME = 14;
const PICTURES = ["fox", "owl", "cat", "frog"];
const FAMILY = seated("Åse", "Bjørn", "Kari", "Ola").map((person, seat) => ({ ...person, picture: PICTURES[seat] }));

/** A player who moves slowly enough to be watched. */
class Performer extends Player {
  async slide(at, id = 0) {
    const from = this.fingers.get(id);
    const frames = Math.ceil(Math.hypot(at.x - from.x, at.y - from.y) / PIXELS_A_FRAME);
    for (let frame = 1; frame <= frames; frame++) await super.slide(plus(from, times(minus(at, from), frame / frames)), id);
  }

  async tap(at) {
    await sleep(PAUSE_MS / 2);
    await super.tap(at);
  }
}

/** The first moves of a game between computers, as a save lists them. */
async function opening(game, count) {
  const { ask, quit } = engine("--level", "4", "--seed", "3");
  await ask(`set_game ${game}`);
  const moves = [];
  while (moves.length < count) {
    const colour = (moves.length % 4) + 1;
    moves.push(`${colour} ${await ask(`genmove ${colour}`)}`);
  }
  quit();
  return moves;
}

async function visitor(device, save) {
  const context = await browser.newContext({ ...device, locale: "en-GB" });
  const player = new Performer(await context.newPage());
  await player.resume(site.url, save);
  return player;
}

async function screenshot({ page }) {
  await sleep(PAUSE_MS);
  return page.screenshot();
}

/** Lays screenshots side by side at one height, each in a frame like a device's. */
async function saveSideBySide(name, screenshots) {
  const page = await browser.newPage({ viewport: { width: 2400, height: 800 } });
  const frame = "height: 680px; border: 10px solid #101223; border-radius: 28px; background: #101223";
  const images = screenshots.map((bytes) => `<img style="${frame}" src="data:image/png;base64,${bytes.toString("base64")}">`);
  await page.setContent(`<div style="display: inline-flex; gap: 20px">${images.join("")}</div>`);
  await page.locator("div").screenshot({ path: join(DOCS, name), omitBackground: true });
}

/** Records what `act` does as an animated picture. */
async function record(name, { page }, act) {
  const devtools = await page.context().newCDPSession(page);
  const frames = [];
  devtools.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
    frames.push({ data, time: metadata.timestamp });
    devtools.send("Page.screencastFrameAck", { sessionId });
  });
  await devtools.send("Page.startScreencast", { format: "png" });
  await act();
  await devtools.send("Page.stopScreencast");

  await rm(FRAMES, { recursive: true, force: true });
  await mkdir(FRAMES, { recursive: true });
  let playlist = "";
  for (const [number, { data, time }] of frames.entries()) {
    await writeFile(join(FRAMES, `${number}.png`), data, "base64");
    playlist += `file ${number}.png\nduration ${(frames[number + 1]?.time ?? time + 1) - time}\n`;
  }
  await writeFile(join(FRAMES, "playlist.txt"), playlist);
  const filters = "fps=20,scale=708:-1:flags=lanczos,split[a][b];[a]palettegen[palette];[b][palette]paletteuse=dither=none";
  execFileSync("ffmpeg", ["-v", "error", "-y", "-f", "concat", "-i", join(FRAMES, "playlist.txt"), "-vf", filters, join(DOCS, name)]);
}

const [site, browser] = await Promise.all([serve(), chromium.launch(LAUNCH)]);
const moves = await opening("Blokus", 31);

const tablet = await visitor(TABLET, saveOf({ players: FAMILY, moves: moves.slice(0, 30) }));
await tablet.proposeByTouch(moves[30].split(" ")[1]);
const phone = await visitor(PHONE, saveOf({ players: FAMILY, moves: moves.slice(0, 30) }));
await phone.page.goto(`${site.url}#/home`);
const steps = "Blokus 3D Steps Four-Player";
const builder = await visitor(PHONE, saveOf({ game: steps, players: FAMILY, moves: await opening(steps, 18) }));
await saveSideBySide("screenshot.png", [await screenshot(phone), await screenshot(tablet), await screenshot(builder)]);

const withComputer = FAMILY.with(3, { ...FAMILY[3], name: "", picture: null, level: 3 });
const table = await visitor(TABLET, saveOf({ players: withComputer, moves: moves.slice(0, 17) }));
await record("playing.gif", table, async () => {
  await table.play(moves.slice(17, 19));
  await table.pieces.nth(19).waitFor();
  await sleep(2 * PAUSE_MS);
});

await browser.close();
site.stop();
