// My games and the standings.
import { inventGame, lateGame, saveOf, seated } from "./support/referee.js";
import { expect, test } from "./support/test.js";

const DUO = { game: "Blokus Duo", colours: 2, players: seated("Åse", "Ola") };
const short = (id, moves, fields) => saveOf({ ...DUO, id, moves, ended_early: true, ...fields });

test("games are listed latest first, and a deleted one comes back", async ({ page, player, site }) => {
  const saves = Array.from({ length: 14 }, (_, day) => short(`game-${day}`, ["1 e10"], { updated: `2026-11-${10 + day}T12:00:00.000Z`, ended_early: day < 13 }));
  await player.store(site.url, saves);
  await page.goto(`${site.url}#/games`);
  const games = page.locator(".games > li");
  await expect(games).toHaveCount(12);
  await expect(games.first()).toContainText(/Move 2.*Åse.*Ola.*23 Nov 2026/);
  await expect(games.nth(1)).toContainText(/Ended early.*Åse.*Ola/);
  await player.button("Show more").tap();
  await expect(games).toHaveCount(14);

  for (const left of [13, 12]) {
    await player.button("Delete").first().tap();
    await expect(games).toHaveCount(left);
  }
  expect(Object.keys(await player.stored())).toHaveLength(12);
  await expect(player.button("Undo")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(games).toHaveCount(14);
  // Reading ahead for the standings may have written them in the present version.
  const stored = await player.stored();
  for (const { id, updated, moves } of saves) expect(JSON.parse(stored[`hjorne:game:${id}`])).toMatchObject({ id, updated, moves });

  await player.button("Delete").first().tap();
  await page.reload();
  await player.button("Recently deleted (1)").tap();
  await expect(page.locator(".deleted-games")).toContainText("Days left: 30");
  await player.button("Bring back").tap();
  await expect(page.getByRole("alert")).toContainText("The game is back");
  expect(await player.stored()).toEqual(stored);

  await page.locator(".game").first().tap();
  await expect(player.pieces).toHaveCount(1);
});

test("the standings can be sorted, go by period, and lead to the next level to try", async ({ page, player, site }) => {
  const { save } = await lateGame(DUO, 0);
  const now = new Date().toISOString();
  const [ahead, behind] = (await inventGame(save)).score[0].startsWith("B") ? [0, 1] : [1, 0];
  const won = (id, winner, loser, updated = now) => ({ ...save, id, updated, players: Object.assign([], { [ahead]: winner, [behind]: loser }) });
  const [åse, ola] = DUO.players;
  await player.store(site.url, [
    ...Array.from({ length: 40 }, (_, number) => won(`old-${number}`, ola, åse, "2020-01-01T12:00:00.000Z")),
    won("new", åse, ola),
    won("robot", åse, { name: "", picture: null, edge: "top", level: 3 }),
    short("given-up", ["1 e10,e11", "2 j5"], { updated: now }),
  ]);
  const expectRows = (...rows) => expect.poll(() => page.locator("tbody tr").evaluateAll((all) => all.map((row) => [...row.querySelectorAll(".name, td")].map((it) => it.textContent).join(" ").trim()))).toEqual(rows);
  await page.goto(`${site.url}#/games`);
  await player.button("Standings").tap();
  await expectRows("Ola 41 40 98", "Åse 42 2 5 1–0–40");
  for (const name of ["Games", "Åse"]) await player.button(name).tap();
  await expectRows("Åse 42 2 5", "Ola 41 40 98 40–0–1");
  await page.getByRole("radio", { name: "Today" }).tap();
  await expectRows("Åse 2 2 100", "Ola 1 0 0 0–0–1");
  await expect(page.locator(".beaten")).toContainText("Buddy");
  await player.button("Try Trickster").tap();
  await expect(page.locator(".seat .name")).toHaveText(["Åse", "Trickster"]);
});

test("games are found by what is typed and by the filters, which outlast a look at one", async ({ page, player, site }) => {
  const others = Array.from({ length: 7 }, (_, number) => saveOf({ id: `other-${number}` }));
  await player.store(site.url, [short("one", ["1 e10"]), short("two", ["1 e10"], { players: seated("Per", "Ola"), ended_early: false }), ...others]);
  await page.goto(`${site.url}#/games`);
  const games = page.locator(".games > li");
  await page.getByLabel("Search").pressSequentially("OLA 24 dec");
  await expect(games).toHaveCount(2);
  for (const name of ["State: Any state", "In progress"]) await player.button(name).tap();
  await expect(player.button("State: In progress")).toBeFocused();
  await expect(games).toHaveText([/Per/]);
  await page.locator(".game").tap();
  await page.goBack();
  for (const name of ["Person: Anyone", "Åse"]) await player.button(name).tap();
  await expect(page.getByRole("search")).toContainText("Games found: 0");
  await player.button("Show all").tap();
  await expect(games).toHaveCount(9);
});
