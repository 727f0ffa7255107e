// Every hand in view, the places around the table, the quick ways to place, and the ending.
import { LAPTOP, PHONE, SMALL_PHONE, TABLET, TABLET_UPRIGHT } from "./support/devices.js";
import { middle, plus } from "./support/geometry.js";
import { lateGame, saveOf, seated } from "./support/referee.js";
import { expect, test } from "./support/test.js";

const SECOND_ROUND = saveOf({ moves: ["1 a20,b20", "2 t20", "3 t1", "4 a1"] });

const countsOf = (hands) => hands.evaluateAll((all) => all.map((hand) => hand.querySelectorAll(".piece").length));
const boxesOf = (parts) => parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));

for (const device of [TABLET, TABLET_UPRIGHT, PHONE]) {
  test.describe(() => {
    test.use(device);
    test(`every other hand shows in play, in a puzzle and on the study board at ${device.viewport.width}`, async ({ page, player, site }) => {
      const hands = page.locator(".miniature:visible");
      await player.resume(site.url, SECOND_ROUND);
      await player.play(["1 c19,d19,e19"]);
      expect(await countsOf(hands)).toEqual([19, 20, 20]);
      await expect(page.locator(".title.paint-yellow b")).toHaveText("1");
      await expect(page.locator(".chip:visible b")).toHaveText(["5", "1", "1"]);
      await expect(page.locator(".board .fresh")).toHaveCount(3);
      for (const hand of await hands.all()) await expect(hand).toBeInViewport({ ratio: 1 });
      for (const name of ["Menu", "Study", ...(device === PHONE ? ["Pieces"] : [])]) await player.button(name).tap();
      await page.locator(".steps-row").waitFor();
      await expect.poll(() => countsOf(hands)).toEqual([19, 20, 20]);
      await expect(page.locator(".coordinates text")).toHaveCount(40);
      await page.goto(`${site.url}#/puzzles/1`);
      await expect(page.locator(".title")).toContainText("Puzzle");
      await expect(hands.last()).toBeInViewport();
    });
  });
}

test("a lesson shows no other hands, and Junior keeps them one tap away", async ({ page, player, site }) => {
  await player.resume(site.url, saveOf({ game: "Blokus Junior", players: 2, colours: 2 }));
  await expect(page.locator(".miniature")).toHaveCount(0);
  await page.getByRole("button", { name: /^Yellow,/ }).tap();
  expect(await countsOf(page.locator(".peeked.paint-yellow"))).toEqual([12]);
  await page.goto(`${site.url}#/learn/basics`);
  await page.locator(".finger").waitFor({ state: "attached" });
  await expect(page.locator(".chip, .miniature")).toHaveCount(0);
});

test("a player who is blocked keeps her name and her score, and gets a flag", async ({ page, player, site }) => {
  const { save, rest } = await lateGame({ players: seated("Åse", "Bjørn", "Kari", "Ola") }, 1);
  await player.resume(site.url, save);
  const finished = page.locator(".chip.out").first();
  await expect(finished.locator(".emblem > .icon")).toBeVisible();
  await expect(finished.locator(".name")).toHaveCSS("text-decoration-line", "none");
  await expect(page.locator(".chip").nth(rest[0][0] - 1)).toBeHidden();
});

test("around the table nothing moves, and a waiting player gets a piece ready meanwhile", async ({ page, player, site }) => {
  await player.resume(site.url, { ...SECOND_ROUND, around_table: true });
  const parts = page.locator(".board, .hand, .controls");
  const before = await boxesOf(parts);
  expect(before[0].width).toBeGreaterThanOrEqual(660);
  await expect(page.locator(".slot:enabled")).toHaveCount(80);
  const yellow = page.locator(".place.paint-yellow");
  const piece = yellow.getByRole("button", { name: "I shape, 3 squares" });
  const lying = await piece.locator(".face").getAttribute("d");

  await player.dragOut("c19,d19,e19");
  for (const target of [piece, yellow.getByRole("button", { name: "Turn right" })]) {
    await player.down(middle(await target.boundingBox()), 1);
    await player.up(1);
  }
  await expect(piece.locator(".face")).not.toHaveAttribute("d", lying);
  await player.up();
  await expect(player.held).toHaveAttribute("data-cells", "c19,d19,e19");
  await player.button("Place the piece").tap();
  await expect(yellow).toHaveClass(/on-turn/);
  await expect(piece).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".confirm svg")).toHaveClass([/seal/]);
  await player.tap((await player.look()).pixel("s19"));
  await expect(player.held).toHaveAttribute("data-cells", "q19,r19,s19");
  expect(await boxesOf(parts)).toEqual(before);
});

test("two players change seats in mid-game, and a reload keeps that", async ({ page, player, site }) => {
  await player.resume(site.url, { ...SECOND_ROUND, around_table: true });
  for (const name of ["Menu", "Players"]) await player.button(name).tap();
  await page.getByRole("group", { name: "Where player 1 sits" }).getByRole("radio", { name: "Top edge" }).tap();
  await page.reload();
  await expect(page.locator(".place.paint-blue")).toHaveClass(/facing-top/);
  await expect(page.locator(".place.paint-red")).toHaveClass(/facing-bottom/);
});

test("a tap fits the piece, another steps on, and a switch turns that off", async ({ page, player, site }) => {
  await player.resume(site.url, SECOND_ROUND);
  const { view, at } = await player.find("c19,d19,e19");
  await player.tap(at);
  await player.tap(view.pixel("c17"));
  await expect(player.held).toHaveAttribute("data-cells", "c17,c18,c19");
  await expect(page.locator(".counter")).toHaveText("1 of 2");
  await player.tap(view.pixel("c19"));
  await expect(player.held).toHaveAttribute("data-cells", "c19,d19,e19");
  await expect(page.locator(".counter")).toHaveText("2 of 2");
  for (const name of ["Menu", "Settings"]) await player.button(name).tap();
  for (const name of ["A tap turns", "Coordinates"]) await page.getByRole("switch", { name }).tap();
  await player.button("Close").tap();
  await expect(page.locator(".coordinates text").first()).toHaveText("a");
  await player.tap((await player.look()).pixel("c16"));
  await expect(player.held).toHaveAttribute("data-cells", "b16,c16,d16");
});

test("a shape that is drawn is proposed, beside a resting finger, and a wrong one is explained", async ({ player, site }) => {
  await player.resume(site.url, SECOND_ROUND);
  await player.down((await player.look()).pixel("p4"), 5);
  await player.draw("c19 g19 l19");
  await expect(player.message).toContainText("No piece has that shape");
  await player.draw("c19 c18 e18 e17");
  await expect(player.held).toHaveAttribute("data-cells", "e17,c18,d18,e18,c19");
  await player.tap(middle(await player.button("Place the piece").boundingBox()));
  await expect(player.pieces).toHaveCount(5);
});

test.describe(() => {
  test.use(LAPTOP);
  test("a mouse draws too, and T steps through the fits", async ({ page, player, site }) => {
    await player.resume(site.url, SECOND_ROUND);
    const [from, to] = ["c19", "e19"].map((await player.look()).pixel);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await expect(page.locator(".ink")).toHaveAttribute("d", /^M/);
    await page.mouse.up();
    await page.keyboard.press("t");
    await expect(player.held).toHaveAttribute("data-cells", "c17,c18,c19");
  });
});

test.describe(() => {
  test.use(SMALL_PHONE);

  test("a tap on a score puts that hand in the tray, and leaves the board in view", async ({ page, player, site }) => {
    await player.resume(site.url, SECOND_ROUND);
    await page.getByRole("button", { name: /^Yellow,/ }).tap();
    expect(await countsOf(page.locator(".peeked.paint-yellow"))).toEqual([20]);
    await expect(page.locator("dialog")).toHaveCount(0);
    await page.locator(".peeked").tap();
    await player.play(["1 c19"]);
  });

  test("the board is pinched, played on, and one tap from the whole", async ({ page, player, site }) => {
    await player.resume(site.url, SECOND_ROUND);
    const whole = await player.look();
    const corner = whole.pixel("d17");
    const fingers = (apart) => [-apart, apart].map((x) => plus(corner, { x, y: 0 }));
    const landed = Date.now();
    for (const [id, at] of fingers(24).entries()) await player.touch("touchStart", id, at, landed);
    for (const [id, at] of fingers(48).entries()) await player.slide(at, id);
    for (const id of [0, 1]) await player.up(id);
    const near = await player.look();
    expect(near.row / whole.row).toBeCloseTo(2, 1);
    await player.button("1 square").tap();
    await player.tap(near.pixel("e16"));
    await expect(player.held).toHaveAttribute("data-cells", "e16");
    await player.button("Show the whole board").tap();
    expect((await player.look()).row).toBeCloseTo(whole.row);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test("the points are counted up before the winner is named, and the result's buttons are in view", async ({ page, player, site }) => {
    const { save, rest } = await lateGame({ players: seated("Åse", "Bjørn", "Kari", "Ola") }, 1);
    await player.resume(site.url, save);
    await page.evaluate(() => {
      window.steps = new Set();
      const points = () => [...document.querySelectorAll(".standing b")].reduce((sum, it) => sum + Number(it.textContent), 0);
      const note = () => window.steps.add(`${document.querySelector(".title h1").textContent} ${points()}`);
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    await player.play(rest);
    await expect(page.locator(".confetti")).toBeAttached();
    const steps = (await page.evaluate(() => [...window.steps])).slice(1);
    expect(steps.slice(0, 2)).toEqual(["Game over 0", "Counting… 0"]);
    const cells = [...save.moves, ...rest].join().split(",").length;
    expect(steps.slice(-2)).toEqual([`Counting… ${cells}`, expect.stringMatching(new RegExp(`wins?! ${cells}$`))]);
    await expect(page.locator(".left-over .piece")).toHaveCount(84 - save.played - 1);
    for (const part of await page.locator(".results button, .standing.first").all()) await expect(part).toBeInViewport({ ratio: 0.99 });
  });

  test("with reduced motion the result comes at once", async ({ page, player, site }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const { save, rest } = await lateGame({}, 1);
    await player.resume(site.url, save);
    await player.play(rest);
    expect(await player.button("Rematch").isVisible()).toBe(true);
  });
});
