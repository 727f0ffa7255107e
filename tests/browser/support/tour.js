// Every screen and dialog, one after the other, in any language.
import { lateGame, saveOf, seated } from "./referee.js";

/** Calls `look` with the name of each. */
export async function tour(player, url, look) {
  const { page } = player;
  const press = (selector, place = 0) => page.locator(selector).nth(place).click();
  const stop = async (name, selector) => {
    await page.locator(selector).first().waitFor();
    await look(name);
  };
  const visit = async (path, selector) => {
    await page.goto(`${url}#/${path}`);
    await stop(path.replace("/", "-"), selector);
  };
  const players = seated("Åse", "Bjørn", "Kari", "Ola").map((it) => ({ ...it, coach: true }));
  const duo = { id: "duo", game: "Blokus Duo", colours: 2, players: [players[0], { ...players[1], level: 3 }] };
  const [late, over, solid] = await Promise.all([lateGame({ players, timing: [600, 5] }, 36), lateGame(duo, 0), lateGame({ id: "solid", game: "Blokus 3D Steps Four-Player" }, 9)]);

  await visit("home", ".hero");
  await press(".home > header .tool");
  await stop("home-menu", ".ways-out");
  await page.keyboard.press("Escape");
  await press(".home-tile.against");
  await stop("against", ".next-game.against");
  await page.goto(`${url}#/home`);
  await press(".home-tile.together");
  await stop("new", ".next-game");
  await press(".other-games");
  await stop("editions", ".editions");
  await page.keyboard.press("Escape");
  await press(".more-options");
  await press(".options .segments:not(.beginners) input", 4);
  await stop("choices", ".lengths");
  await page.keyboard.press("Escape");
  await press(".seat");
  await stop("seat", ".stepper");
  await press("dialog .face-button", 1);
  await stop("person", ".person");
  await page.locator(".naming input").fill("Åse");
  await page.keyboard.press("Enter");
  await visit("people", ".cards");
  await visit("learning", ".trail");
  await visit("learning/summit", ".to-summit");
  await visit("people/guest", ".profile .ladder");
  await visit("rules/original", ".figures");
  await visit("rules/3d", ".plan-art");
  await visit("learn/basics", ".finger");
  await visit("path/three-turns", ".goal-strip");
  await visit("puzzles", ".puzzle-themes");
  await visit("puzzles/1", ".hand");

  await player.resume(url, late.save);
  await stop("pause", "dialog");
  await press("dialog .primary");
  await page.locator(".slot:enabled").last().press("Enter");
  await stop("coach", ".advice");
  await press(".tools button", 3);
  await stop("menu", "dialog");
  for (const [name, place, selector] of [["settings", 6, "dialog .segments"], ["language", 7, ".languages"]]) {
    await press(".ways-out button", place);
    await stop(name, selector);
    await page.keyboard.press("Escape");
    await press(".tools button", 3);
  }
  await press(".ways-out button");
  await stop("players", ".seat-list");
  await press(".occupant", 1);
  await stop("occupant", "dialog .cast");
  await visit("home", ".to-move");
  await player.resume(url, { ...late.save, around_table: true, timing: [60] });
  await stop("around", ".host");
  await player.resume(url, solid.save);
  await stop("3d", ".stage");
  await player.resume(url, over.save);
  await stop("results", ".results");
  await press(".results .game-tools button", 2);
  await stop("share", ".qr-code");
  await page.keyboard.press("Escape");
  await press(".results .game-tools button", 1);
  await page.locator("#app progress").waitFor({ state: "detached", timeout: 60_000 });
  await press(".costliest button");
  await stop("review", ".ghost");
  await press(".practice-bar .button");
  await stop("practice", ".steps-row p");
  await page.goBack();
  await page.locator(".study-tabs button").nth(-4).click();
  await stop("study", ".move-list");
  await page.locator(".study-tabs button").nth(-3).click();
  await stop("openings", ".explorer .line");
  await page.locator(".study-tabs button").nth(-2).click();
  await press(".leaf .switch", 1);
  await press(".leaf .switch");
  await stop("engine", ".line");
  await press(".study header > .tool", 1);
  await stop("study-menu", "dialog");
  await page.locator("dialog .button").nth(-4).click();
  await page.locator(".steps-row p").waitFor();
  if (await page.locator(".study-tabs").count()) await press(".study-tabs button", 1);
  await stop("set-up", ".presets");
  await visit("standings", ".standings-table");
  await player.store(url, Array.from({ length: 6 }, (_, number) => saveOf({ id: `more-${number}` })));
  await page.goto(`${url}#/games`);
  await press(".search .dropdown", 1);
  await page.locator("input[type=file]").setInputFiles({ name: "game", mimeType: "text/plain", buffer: Buffer.from("(;GM[Blokus];1[a1];2[j9])") });
  await stop("games", ".notice");
  await press(".buttons > button", 2);
  await stop("paste", "textarea");

  await player.resume(url, saveOf({ ...duo, id: "invitation", players: players.slice(0, 2), moves: ["1 e10"] }));
  await press(".tools button", 3);
  await press(".ways-out button", 3);
  const link = await page.locator("dialog .field").inputValue();
  await player.store(url, []);
  await page.evaluate(() => localStorage.removeItem("hjorne:game:invitation"));
  await page.goto(link);
  await stop("who-is-here", "dialog .faces");
  await press("dialog .face-button", 1);
  await stop("invitation", ".invitation");
}
