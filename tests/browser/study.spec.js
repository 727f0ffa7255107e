// The study board: variations, the engine, the review, practice and setting up.
import { LAPTOP, SMALL_PHONE } from "./support/devices.js";
import { lateGame, saveOf, seated } from "./support/referee.js";
import { expect, test } from "./support/test.js";

const DUO = { game: "Blokus Duo", colours: 2, players: seated("Åse", "Ola") };
const OPENING = saveOf({ ...DUO, moves: ["1 e10", "2 j5", "1 f11,f12", "2 i6,i7"] });

async function study(player, url, save) {
  await player.resume(url, save);
  if (!(await player.isOver())) await player.button("Menu").click();
  await player.button("Study").click();
  await player.page.locator(".steps-row").waitFor();
}

const tapAll = async (player, ...names) => {
  for (const name of names) await player.button(name).tap();
};

for (const fields of [{ game: "Blokus Trigon" }, { game: "Blokus 3D Steps Four-Player" }]) {
  test(`a game of ${fields.game} is stepped through, given the engine's move and played on`, async ({ page, player, site }) => {
    const { save } = await lateGame(fields, 0);
    const [count, caption] = [save.moves.length, page.locator(".caption")];
    await study(player, site.url, save);
    await expect(caption).toContainText(`Move ${count} of ${count}`);
    await page.keyboard.press("ArrowLeft");
    await page.waitForFunction((shown) => JSON.stringify(history.state).includes(`"shown":${shown}`), count - 1);
    await page.reload();
    await expect(caption).toContainText(`Move ${count - 1} of`);
    await tapAll(player, "To the start", "Play the moves");
    await expect(caption).toContainText("Move 2 of");
    await page.getByRole("button", { name: /^5\. / }).tap();

    await player.button("Engine").tap();
    for (const name of ["Best moves", "Who gets what"]) await page.getByRole("switch", { name }).tap();
    await expect(page.locator(".line")).toHaveCount(5);
    await expect(page.locator(".board .label")).toHaveCount(3);
    await expect(page.locator('.owner:not([d=""])').first()).toBeAttached();
    await page.locator(".line").first().tap();
    await tapAll(player, "Menu", "Play on from here");
    await page.locator(".title").waitFor();
    const { moves } = await player.save();
    expect([moves.length, moves.slice(0, 5)]).toEqual([6, save.moves.slice(0, 5)]);
    expect(JSON.parse((await player.stored())["hjorne:game:prepared"]).moves).toEqual(save.moves);
  });
}

test.describe(() => {
  test.use(SMALL_PHONE);
  test("variations are placed, marked, promoted, deleted and brought back, and leave in the record", async ({ page, player, site }) => {
    await study(player, site.url, OPENING);
    await tapAll(player, "Previous move", "Pieces");
    await player.play(["k6,k7"]);
    await player.button("Previous move").tap();
    await player.play(["h4,i4"]);
    await tapAll(player, "Moves", "Very good move", "Promote the variation");
    await page.getByLabel("Comment", { exact: true }).pressSequentially("Far [off]");
    await tapAll(player, "Next variation", "Delete this move and those after it");
    await expect(page.locator(".variation .entry")).toHaveCount(1);
    await tapAll(player, "Undo the deletion", "Menu", "Share");
    await expect(page.getByRole("dialog")).toContainText("A link holds the main line alone");
    const { bytes } = await player.download("Record (.blksgf)");
    expect(`${bytes}`.replaceAll(/\n|HJEDIT(\[[^\]]*\])+/g, "")).toContain(";B[f11,f12](;W[i6,i7])(;W[h4,i4]TE[2]C[Far [off\\]])(;W[k6,k7]))");
    expect(await player.save()).toMatchObject({ moves: OPENING.moves, played: 4 });
  });
});

test.describe(() => {
  test.use(LAPTOP);
  test("the keys step through the tree, and a click on the board plays a move that is solved", async ({ page, player, site }) => {
    const { save } = await lateGame(DUO, 3);
    await study(player, site.url, save);
    await page.keyboard.press("Home");
    await expect(player.pieces).toHaveCount(0);
    await page.keyboard.press("Enter");
    await player.play(["e9,e10"], "byKeyboard");
    await page.keyboard.press("ArrowUp");
    await expect(page.locator(".caption")).toContainText("Move 1 of");
    await page.keyboard.press("End");
    await page.keyboard.press("h");
    await player.button("Engine").click();
    await expect(page.locator(".engine-status")).toContainText("Solved: with best play");
    const box = await page.locator(".label.first").boundingBox();
    const best = await page.locator(".ghost").getAttribute("data-move");
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await expect.poll(async () => (await player.save()).variations?.[0]).toContain(best);
  });
});

test("a review is kept with its better lines, and its mistakes are practised", async ({ page, player, site }) => {
  const { save } = await lateGame(DUO, 0);
  await player.resume(site.url, save);
  await player.button("Review").tap();
  const practise = page.getByRole("button", { name: /^Practise my mistakes: / });
  await expect(practise).toHaveCount(2, { timeout: 60_000 });
  await page.reload();
  await player.button("Review").tap();
  await expect(page.locator(".chart .lead")).toHaveCount(1);
  await expect(page.locator(".accuracy li")).toHaveText([/Åse.*Mean loss \d/, /Ola.*Mean loss \d/]);
  await page.locator(".costliest button").first().tap();
  await expect(page.locator(".remark")).toContainText("The dashed one looks better");
  const better = await page.locator(".ghost").getAttribute("data-move");
  const { variations, notes } = await player.save();
  expect(variations.join(" ")).toContain(better);

  await practise.first().tap();
  const played = await page.locator(".played").getAttribute("data-move");
  await player.byTouch(played);
  await expect(page.locator(".steps-row")).toContainText("Try another");
  await player.byTouch(notes.find(({ node }) => save.moves[node - 1] === `1 ${played}`).best);
  await expect(page.locator(".steps-row")).toContainText("That is the best move");
  await player.button("Next").tap();
  await page.waitForFunction(() => history.state.bookmark.shown === 1);
  await page.reload();
  await expect(page.getByRole("heading", { name: /^Position 2 of/ })).toBeVisible();
  await player.button("Show the answer").tap();
  await expect(page.locator(".ghost")).toBeAttached();
  await expect(player.button("Next")).toBeFocused();
  await page.goto(`${site.url}#/learning`);
  await player.button("Ola").tap();
  await expect(page.getByRole("button", { name: /Practise mistakes: .Ola/ })).toBeVisible();
});

test("a position is set up and played out against a computer", async ({ page, player, site }) => {
  await page.goto(`${site.url}#/learning`);
  await player.button("Set up a position").tap();
  for (const name of [/^Edition:/, "Duo for 2: A colour each"]) await player.button(name).tap();
  player.takeUp("Blokus Duo");
  await player.play(["g7,g8", "c3"]);
  await expect(page.locator(".board .start").first()).toBeVisible();
  await page.locator(".chip").nth(1).tap();
  await player.play(["h7,h8"]);
  await player.tap((await player.look()).pixel("c3"));
  await expect(player.pieces).toHaveCount(2);
  await page.getByRole("radio", { name: "Orange" }).tap();
  await page.reload();
  await player.button("Play it out").tap();
  await page.locator(".title").waitFor();
  await player.byTouch("i9");
  await expect(player.pieces).toHaveCount(4);
  expect(await player.save()).toMatchObject({ presets: ["1 g7,g8", "2 h7,h8"], first: 2, players: [{ level: 5 }, {}] });
});

test("four-character moves open as a game, and a bad one is named", async ({ page, player, site }) => {
  await page.goto(`${site.url}#/games`);
  await player.openFile("Player 1: 55a0\nPlayer 2: AAZ2\nPlayer 1: 76c2\n");
  await expect(page.getByRole("alert")).toContainText(/Move 2, “.AAZ2.”/);
  await player.openFile("55a0/AAB2/76c2");
  await expect(player.pieces).toHaveCount(3);
});

test.describe(() => {
  test.use(LAPTOP);
  test("an empty board follows the book, steps by wheel and by a click on a piece, and is named", async ({ page, player, site }) => {
    await page.goto(`${site.url}#/learning`);
    await player.button("Study board").click();
    for (const name of [/^Edition:/, "Duo (2 players)"]) await player.button(name).click();
    player.takeUp("Blokus Duo");
    await expect(page.locator(".board .label")).toHaveText([/^C/, /^B/, /^A/]);
    const first = await page.locator(".ghost").getAttribute("data-move");
    for (const count of [1, 2]) {
      await page.getByRole("list", { name: "Openings" }).getByRole("button").first().click();
      await expect(player.pieces).toHaveCount(count);
    }
    await player.button("Moves").click();
    const at = (await player.look()).pixel(first.split(",")[0]);
    await page.mouse.click(at.x, at.y);
    await expect(player.pieces).toHaveCount(1);
    await page.mouse.wheel(0, 100);
    await expect(player.pieces).toHaveCount(2);
    await player.button("Menu").click();
    await page.getByLabel("Name of the study").pressSequentially("My <b> line");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await page.goto(`${site.url}#/games`);
    await expect(page.locator(".game")).toContainText(/My <b> line.*Study of 2 moves/);
  });
});

test("Trigon's coordinates have the board's colour beneath them, although they lie outside the hexagon", async ({ page, player, site }) => {
  await page.goto(`${site.url}#/games`);
  await player.openFile("(;GM[Blokus Trigon];1[r15])");
  const rulers = page.locator(".rulers");
  await expect(rulers).toHaveCSS("stroke", await page.locator(".board .slab").evaluate((slab) => getComputedStyle(slab).fill));
  const isOnRuler = await rulers.evaluate((rulers) =>
    [...rulers.parentNode.querySelectorAll("text")].map(({ x, y }) => rulers.isPointInStroke(new DOMPoint(x.baseVal[0].value, y.baseVal[0].value))),
  );
  expect(isOnRuler).toEqual(Array(36).fill(true));
});
