// That no name or sentence is cut on the play screen or in the result. Each game is loaded once, and then resized.
import { NEWS, sentences, switchLanguage } from "./support/catalogues.js";
import { boxesThatScrollUnseen, buttonsOutOfReach, layOutNews, settle, textsCutOff } from "./support/cut-off.js";
import { LAPTOP } from "./support/devices.js";
import { inventGame, lateGame, saveOf, seated } from "./support/referee.js";
import { expect, test } from "./support/test.js";

/** Each window's width and height, and the size of its text in percent. */
const WINDOWS = [
  [1180, 820, 100], [820, 1180, 100], [1180, 750, 100], [1024, 690, 100], [750, 340, 100], [800, 290, 100], [390, 844, 100], [360, 640, 100],
  [320, 280, 100], [1180, 820, 175], [390, 844, 175],
];
const LANGUAGES = ["de", "ru", "ja"];
const NAMES = ["Alexandra Margrethe Løvø", "さくらんぼ大好きなおばあちゃん", "Константин Александрович", "W".repeat(24)];
const PICTURES = ["fox", "owl", "frog", "cat"];

const players = seated(...NAMES).map((player, seat) => ({ ...player, picture: PICTURES[seat], head_start: seat === 1 ? 15 : 0 }));
const SERIES = { series: "best-of-5", tally: [3, 2, 0] };
const TEAMS = { version: 3, seating: "teams", players, ...SERIES };
const SHARED = { version: 3, game: "Blokus Three-Player", seating: "shared-colour", players: players.slice(0, 3) };
const CLOCK = { timing: [1200, 5] };

const afterMoves = async (fields, count) => saveOf({ ...fields, moves: (await inventGame(saveOf(fields))).moves.slice(0, count) });

/** A game in which only the shared colour can move, so that its placer is offered to finish. */
async function decided(fields) {
  for (let seed = 1; ; seed++) {
    const { moves } = await inventGame(saveOf(fields), seed);
    const sharedMoves = moves.filter((move) => move.startsWith("4")).length;
    // The second player, who sits at the side, is to place it.
    if (moves.slice(-2).every((move) => move.startsWith("4")) && sharedMoves % 3 === 2) return saveOf({ ...fields, moves: moves.slice(0, -1) });
  }
}

const GAMES = {
  "teams with a clock": () => afterMoves({ ...TEAMS, ...CLOCK }, 41),
  "the shared colour with a clock": () => afterMoves({ ...SHARED, ...CLOCK }, 39),
  "teams with a clock, around the table": () => afterMoves({ ...TEAMS, ...CLOCK, around_table: true }, 43),
  "the offer to finish, around the table": () => decided({ ...SHARED, around_table: true }),
  "the result of teams in a series": async () => (await lateGame(TEAMS, 0)).save,
  "the result with the shared colour": async () => (await lateGame(SHARED, 0)).save,
};

/** The longest sentence of each kind of news. */
function longestNews(tag) {
  return NEWS.map((kind) => sentences(tag, [kind], NAMES[0]).sort((one, other) => other.words.length - one.words.length)[0]);
}

test.use({ ...LAPTOP, reducedMotion: "reduce" });

for (const [name, prepare] of Object.entries(GAMES)) {
  test(`every text fits in ${name}`, async ({ context, page, player, site }) => {
    const save = await prepare();
    const devtools = await context.newCDPSession(page);
    await player.resume(site.url, save);
    // A game whose clock would run opens paused.
    await page.keyboard.press("Escape");
    for (const { name } of save.players) await expect(page.locator(".play").getByText(name).first()).toBeAttached();
    const screen = await page.locator(".play").elementHandle();
    const hasNews = (await player.message.count()) > 0;

    const found = [];
    for (const [width, height, percent] of WINDOWS) {
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: (16 * percent) / 100 } });
      await page.setViewportSize({ width, height });
      for (const tag of LANGUAGES) {
        await switchLanguage(page, tag);
        await page.evaluate(settle);
        const faults = [...(await screen.evaluate(boxesThatScrollUnseen)), ...(await page.evaluate(buttonsOutOfReach))];
        const copies = hasNews ? await player.message.evaluateHandle(layOutNews, longestNews(tag)) : undefined;
        if (copies) await player.nextFrame();
        faults.push(...(await screen.evaluate(textsCutOff)));
        await copies?.evaluate((all) => all.forEach((it) => it.remove()));
        found.push(...faults.map((fault) => `${tag}, ${width} × ${height} at ${percent}%: ${fault}`));
      }
    }
    expect(found).toEqual([]);
  });
}

test("the measure finds an ellipsis, a line clamp, a squeezed sentence and a box that scrolls unseen", async ({ page }) => {
  await page.setContent(`
    <p style="width: 60px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap">With an ellipsis</p>
    <p style="display: -webkit-box; width: 60px; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 1">With a line clamp</p>
    <p style="width: 12px; overflow-wrap: anywhere">Squeezed</p>
    <p class="unmarked" style="width: 60px; height: 20px; overflow: auto">It scrolls a long way</p>`);
  const body = page.locator("body");
  expect(await body.evaluate(textsCutOff)).toEqual(["With an ellipsis", "With a line clamp", "Squeezed"]);
  expect(await body.evaluate(boxesThatScrollUnseen)).toEqual(["unmarked"]);
});
