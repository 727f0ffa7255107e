// The lessons and the coach.
import { PHONE, TABLET } from "./support/devices.js";
import { middle } from "./support/geometry.js";
import { lateGame, saveOf } from "./support/referee.js";
import { chooseEdition } from "./support/setting-up.js";
import { expect, test } from "./support/test.js";

/** Does what the finger and the throbbing button show, and reads nothing. Returns the buttons that were cued. */
async function followCues(player) {
  const { page } = player;
  const pressed = [];
  for (let cues = 0; cues < 8; cues++) {
    await page.locator(".finger, .cued").waitFor();
    if (await page.locator(".outcome").isVisible()) return pressed;
    const { from, via, to, button } = await page.evaluate(() => {
      const [finger, cued] = [".finger", ".cued"].map((it) => document.querySelector(it));
      const place = (name) => Object.fromEntries(finger.style.getPropertyValue(name).match(/\d+/g).map((it, axis) => ["xy"[axis], +it]));
      return finger ? { from: place("--from"), via: place("--via"), to: place("--to") } : { button: { name: cued.ariaLabel, box: cued.getBoundingClientRect().toJSON() } };
    });
    if (button) pressed.push(button.name);
    if (button) await player.tap(middle(button.box));
    else if (from.x === to.x && from.y === to.y) await player.tap(from);
    else {
      await player.down(from);
      for (const at of [via, to]) await player.slide(at);
      await player.up();
    }
    await player.nextFrame();
  }
  throw new Error(`the cues never end: ${pressed}`);
}

// The native tests follow the finger through every step. These see that each kind of cue is drawn where it works.
for (const { device, edition, offer, steps, cued } of [
  { device: PHONE, edition: "To Go", offer: "Learn to play in two minutes", steps: 9, cued: { 3: "Place the piece", 5: "Flip", 6: "Place the piece", 7: "Place the piece", 9: "Place the piece" } },
  { device: TABLET, edition: "3D", offer: "Learn to play 3D", steps: 8, cued: { 4: "Tip over", 5: "Next way it fits here", 6: "Turn the view left", 8: "Place the piece" } },
]) {
  test.describe(() => {
    test.use(device);
    test(`the lesson offered for ${edition} can be followed from its pictures`, async ({ page, player, site }) => {
      await page.goto(`${site.url}#/new`);
      await chooseEdition(player, edition);
      await player.button("Back").tap();
      await player.button(offer).tap();
      for (let step = 1; step <= steps; step++) {
        await expect(page.locator(".title")).toContainText(`Step ${step} of ${steps}`);
        if (cued[step]) expect(await followCues(player)).toContain(cued[step]);
        await (cued[step] ? page.locator(".outcome .cued") : player.button("Skip this step")).press("Enter");
      }
      await expect(page.locator(".title")).toContainText("Your turn");
      expect((await player.save()).game).toContain(edition);
      expect(Object.keys(await player.stored())).toHaveLength(1);
    });
  });
}

test("a coach advises its own seat, before the move, and lets any legal move stand", async ({ page, player, site }) => {
  const [ghost, opening] = [page.locator(".ghost"), ["1 e10,f9,e9,f8,g8", "2 j5,k5,k4,l4,k3"]];
  await player.resume(site.url, saveOf({ game: "Blokus Duo", players: 2, colours: 2, moves: opening }));
  for (const name of ["Menu", "Players"]) await player.button(name).tap();
  await page.getByRole("switch", { name: "Coach for player 1" }).tap();
  await player.button("Close").tap();

  await player.proposeByTouch("d11");
  await expect(player.message).toHaveText("A bigger piece fits. Play the big ones first.");
  const better = await ghost.getAttribute("data-move");
  expect(better.split(",")).toHaveLength(5);
  await player.button("Try the coach’s move").tap();
  await expect(player.held).toHaveAttribute("data-cells", better);
  await expect(player.message).toContainText(/How about this\? (It|No)/);
  await player.play(["d11"]);

  await player.proposeByTouch("m3");
  await page.waitForTimeout(600);
  await expect(ghost).toHaveCount(0);
  await player.button("Place the piece").tap();
  await player.button("I shape, 2 squares").press("Enter");
  for (let step = 0; step < 9 && !(await player.message.textContent()).includes("Corner to"); step++) await page.keyboard.press("ArrowLeft");
  await expect(player.message).toHaveText("Corner to corner only.");
  await expect(ghost).toHaveCount(1);
  for (const name of ["Menu", "Learn: Corner to corner"]) await player.button(name).tap();
  await expect(page).toHaveURL(/#\/learning\/corners$/);
});

test("the room that each colour can reach can be shown", async ({ page, player, site }) => {
  await player.resume(site.url, (await lateGame({}, 20)).save);
  for (const name of ["Menu", "Settings"]) await player.button(name).tap();
  await page.getByRole("switch", { name: "each colour’s room" }).tap();
  await page.reload();
  await expect(page.locator('.reach:not([d=""])')).toHaveCount(4);
});
