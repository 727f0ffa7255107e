// Seeded random input. MONKEY_SEED picks another run.
import { readFileSync } from "node:fs";

import { skipAnimations } from "./support/animations.js";
import { PHONE, PHONE_SIDEWAYS, SMALL_PHONE, TABLET, TABLET_UPRIGHT } from "./support/devices.js";
import { saveOf, seeded } from "./support/referee.js";
import { expect, test } from "./support/test.js";

const EVENTS = 1000;
const SIZES = [TABLET, TABLET_UPRIGHT, PHONE, PHONE_SIDEWAYS, SMALL_PHONE, { viewport: { width: 240, height: 200 } }];
const LINK = readFileSync(new URL("../fixtures/link-v1.txt", import.meta.url), "utf8").trim();
const ADDRESSES = [
  ...["home", "new", "play", "play", "games", "standings", "people", "learning", "learning/block", "learning/summit", "people/guest", "people/f00", "study", "set-up", "practice", "learn/basics", "learn/trigon", "learn/3d", "puzzles", "puzzles/40"].map((path) => `#/${path}`),
  ...["#/rules/x", "#/learn/x", "#/puzzles/0", "#%", LINK, LINK.slice(0, -9)],
];
const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Enter", "n", "n", "r", "Shift+R", "f", "h", "t", "v", "Escape", "Tab", "Space", "Control+z", "Control+y"];

test.use({ serviceWorkers: "allow" });

test(`${EVENTS} random touches, keys, resizes and reloads break nothing`, async ({ page, player, site }) => {
  test.setTimeout(600_000);
  const random = seeded(Number(process.env.MONKEY_SEED ?? 1));
  const anywhere = () => ({ x: random.next() * page.viewportSize().width, y: random.next() * page.viewportSize().height });
  const onSomething = async () => {
    const place = await page.evaluate((share) => {
      const targets = (document.querySelector("dialog") ?? document).querySelectorAll("button, summary, input[type=radio], input[type=checkbox]");
      const target = targets[Math.floor(share * targets.length)];
      target?.scrollIntoView({ block: "nearest" });
      return target?.getBoundingClientRect().toJSON();
    }, random.next());
    return place ? { x: place.x + place.width / 2, y: place.y + place.height / 2 } : anywhere();
  };
  const liftAll = () => player.fingers.size > 0 && player.cancel();
  const finger = async () => {
    const id = random.below(2);
    if (!player.fingers.has(id)) return player.touch("touchStart", id, random.below(2) ? await onSomething() : anywhere());
    return random.below(2) ? player.touch("touchMove", id, anywhere()) : player.up(id);
  };
  const tap = async () => {
    await liftAll();
    await player.touch("touchStart", 0, await onSomething());
    await player.up();
  };
  const tryMove = async () => {
    for (const key of ["n", "Enter"]) await page.keyboard.press(key);
  };
  const revisit = async (visit) => {
    await liftAll();
    await visit();
    await expect(page.locator("main")).toBeVisible();
  };
  const deeds = [
    [300, finger],
    [220, tap],
    [300, () => page.keyboard.press(random.pick(KEYS))],
    [150, tryMove],
    [20, () => page.setViewportSize(random.pick(SIZES).viewport)],
    [6, () => revisit(() => page.reload())],
    [10, () => revisit(() => page.goto(site.url + random.pick(ADDRESSES)))],
  ].flatMap(([weight, deed]) => Array(weight).fill(deed));

  /** The page itself replays every stored game for this list. */
  const expectGamesToReplay = async () => {
    const tab = await page.context().newPage();
    await tab.goto(`${site.url}#/games`);
    await expect(tab.locator(".games")).toBeAttached();
    await expect(tab.locator(".damaged")).toHaveCount(0);
    await tab.close();
  };

  await skipAnimations(page);
  await player.resume(site.url, saveOf());
  page.on("filechooser", () => {});
  let mostMoves = 0;
  for (let event = 1; event <= EVENTS; event++) {
    await random.pick(deeds)();
    if (event % 250 === 0) {
      await expect(page.locator("#boot")).toBeHidden();
      await expectGamesToReplay();
      const moves = await page.evaluate(() => Object.values(localStorage).map((text) => text.match(/"played":(\d+)/)?.[1] ?? 0));
      mostMoves = Math.max(mostMoves, ...moves);
    }
  }
  expect(mostMoves).toBeGreaterThan(4);
});
