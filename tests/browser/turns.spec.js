// What the table says and does as a game goes on.
import { LAPTOP } from "./support/devices.js";
import { inventGame, lateGame, saveOf, seated } from "./support/referee.js";
import { expect, test } from "./support/test.js";

const SECOND_ROUND = saveOf({ moves: ["1 a19,b19,a20,b20", "2 t20", "3 t1", "4 a1"] });

for (const [save, cells, rule, mark] of [
  [saveOf(), "j10", "must cover a ring", ".wanted"],
  [SECOND_ROUND, "t1", "Another piece is in the way", ".fault"],
  [SECOND_ROUND, "a18", "Never edge to edge", ".fault"],
  [SECOND_ROUND, "j10", "corner to corner", ".wanted"],
]) {
  test(`a refusal marks the cells, names the rule and changes nothing: ${rule}`, async ({ page, player, site }) => {
    await player.resume(site.url, save);
    await player.byTouch(cells);
    await expect(player.message).toContainText(rule);
    await expect(player.message.locator(".figure")).toBeVisible();
    await expect(page.locator(`.marks ${mark}`)).toHaveAttribute("d", /^M/);
    expect(await player.save()).toEqual(save);
  });
}

test("undo says whose move it took back, and redo outlasts a reload", async ({ page, player, site }) => {
  await player.resume(site.url, SECOND_ROUND);
  await player.button("Undo").tap();
  await expect(player.message).toHaveText("Took back the move by Green.");
  await page.reload();
  await expect(player.pieces).toHaveCount(3);
  await player.button("Redo").tap();
  await expect(player.pieces).toHaveCount(4);
  await expect(player.button("Redo")).toBeDisabled();
});

test("a finished game can be undone, redone and played again with the same choices and the other beginning", async ({ page, player, site }) => {
  const players = ["Åse", "Per"].map((name) => ({ name, picture: "owl", edge: "bottom" }));
  const { save } = await lateGame({ game: "Blokus Duo", players, paints: ["red", "purple"], scoring: "simple" }, 0);
  await player.resume(site.url, save);
  await player.button("Undo").tap();
  await expect(page.locator(".hand")).toBeVisible();
  await player.button("Redo").tap();
  await player.skipToResult();
  await player.button("Rematch").tap();
  await expect(player.pieces).toHaveCount(0);
  expect(await player.save()).toMatchObject({ game: save.game, players, paints: save.paints, scoring: "simple", played: 0, first: 2 });
  expect(JSON.parse(await page.evaluate(() => localStorage["hjorne:game:prepared"])).moves).toEqual(save.moves);
});

test("a game can be ended early, and equal scores share the place", async ({ page, player, site }) => {
  await player.resume(site.url, SECOND_ROUND);
  await player.button("Menu").tap();
  await player.button("End the game now").tap();
  await player.skipToResult();
  await expect(page.locator(".standing .rank")).toHaveText(["1", "2", "2", "2"]);
  await expect(page.locator(".standing b")).toHaveText(["4", "1", "1", "1"]);
  await expect(page.locator(".rules-score")).toHaveText(["−85", "−88", "−88", "−88"].map((score) => `Box score ${score}`));
  await player.button("Undo").tap();
  await expect(player.message).toHaveText("The game is on again.");
});

test("a blocked player is skipped, and the table is told what she placed", async ({ page, player, site }) => {
  const names = ["Åse", "Per", "Liv", "Kari"];
  const { moves } = await inventGame(saveOf());
  const skip = moves.findIndex((move, index) => Number(move[0]) !== (index % 4) + 1);
  await player.resume(site.url, saveOf({ players: seated(...names), moves: moves.slice(0, skip - 1) }));
  await player.play([moves[skip - 1]]);
  await expect(player.message).toContainText(new RegExp(`${names[skip % 4]}.* placed \\d+ pieces`));
  await expect(page.getByLabel(new RegExp(`${names[skip % 4]}.*finished$`))).toBeVisible();
});

test("a first win with help is celebrated with a silver star, on the result and on the ladder", async ({ page, player, site }) => {
  const duo = { game: "Blokus Duo", paints: ["purple", "orange"] };
  const { moves, score } = await inventGame(saveOf(duo));
  const players = [{ name: "", picture: "fox", edge: "bottom", head_start: 2 }, { name: "", picture: null, edge: "top", level: 3 }];
  if (score[0].startsWith("W")) players.reverse();
  await player.resume(site.url, saveOf({ ...duo, players, moves }));
  await expect(page.locator(".milestone")).toContainText("Fox beat Buddy for the first time!");
  await expect(page.locator(".standing.first")).toContainText("Silver star against Buddy");
  await expect(page.locator(".compliment .praise")).toHaveCount(3);
  await expect(page.locator(".results .primary")).toHaveText("Rematch");
  await page.goto(`${site.url}#/standings`);
  await expect(page.locator(".ladder .beaten")).toContainText("Silver star against Buddy");
});

test("the last mover of a game by link is led to send the result, and her friend to a rematch", async ({ page, player, site }) => {
  const { save } = await lateGame({ game: "Blokus Duo", paints: ["purple", "orange"] }, 0);
  const lastMover = Number(save.moves.at(-1)[0]) - 1;
  for (const [here, label] of [[lastMover, /(Send to|Copy the link for) .(Åse|Per)/], [1 - lastMover, "Rematch"]]) {
    const players = seated("Åse", "Per").map((seat, index) => ({ ...seat, remote: index !== here }));
    await player.resume(site.url, { ...save, players });
    await expect(page.locator(".results .primary")).toHaveText([label]);
  }
});

test("the shared colour is placed by each player in turn", async ({ page, player, site }) => {
  const players = ["Åse", "Per", "Liv"].map((name) => ({ name, picture: null, edge: "bottom" }));
  const save = saveOf({ game: "Blokus Three-Player", seating: "shared-colour", players });
  const { moves } = await inventGame(save);
  await player.resume(site.url, { ...save, played: 7, moves: moves.slice(0, 7) });
  await expect(page.locator(".title")).toHaveText(/Per.*Your turn with shared green/);
});

test("aids can be switched off, and a colour's pieces are a tap away", async ({ page, player, site }) => {
  const { save } = await lateGame();
  await player.resume(site.url, save);
  await expect(page.locator(".anchors")).toHaveCount(1);
  await expect(page.locator(".slot.dimmed").first()).toBeVisible();
  for (const name of ["Menu", "Settings"]) await player.button(name).tap();
  await page.getByRole("switch", { name: "Dot where" }).tap();
  await page.getByRole("switch", { name: "Dim pieces" }).tap();
  await page.reload();
  await page.getByRole("button", { name: /^Yellow,/ }).tap();
  await expect(page.locator(".peeked .piece")).toHaveCount(21 - save.moves.filter((move) => move[0] === "2").length);
  await expect(page.locator(".anchors, .slot.dimmed")).toHaveCount(0);
});

test.describe("without touch", () => {
  test.use(LAPTOP);

  test("N steps through legal spots, Escape puts back, and Ctrl+Z undoes", async ({ page, player, site }) => {
    await player.resume(site.url, saveOf());
    const seen = [];
    await page.keyboard.press("ArrowDown");
    const slot = await page.evaluate(() => document.activeElement.id);
    await page.keyboard.press("Enter");
    for (let step = 0; step < 4; step++) {
      await page.keyboard.press("n");
      seen.push(await player.proposed());
    }
    expect(new Set(seen).size).toBe(4);
    for (const cells of seen) expect(cells).toMatch(/\b[at](1|20)\b/);
    await page.keyboard.press("Escape");
    await expect(page.locator(`#${slot}`)).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(player.held).toBeVisible();
    await page.keyboard.press("Enter");
    await expect(player.pieces).toHaveCount(1);
    await page.keyboard.press("Control+z");
    await expect(player.pieces).toHaveCount(0);
  });

  test("a piece dragged with the mouse is placed with Enter, whichever button was clicked last", async ({ page, player, site }) => {
    await player.resume(site.url, saveOf());
    const { view, at } = await player.find("a1");
    await page.mouse.move(at.x, at.y);
    await page.mouse.down();
    await page.mouse.move(view.pixel("b1").x, view.pixel("b1").y);
    await page.mouse.up();
    await player.button("Flip").click();
    await page.keyboard.press("Enter");
    expect((await player.save()).moves).toEqual(["1 a1"]);
  });
});
