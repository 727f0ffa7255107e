// The way in, the roster, and fair games.
import { textsCutOff } from "./support/cut-off.js";
import { SMALL_PHONE } from "./support/devices.js";
import { inventGame, lateGame, saveOf, seated } from "./support/referee.js";
import { addPeople, chooseEdition, chooseMore } from "./support/setting-up.js";
import { expect, test } from "./support/test.js";

const DUO = { game: "Blokus Duo", colours: 2, players: seated("Åse", "Ola") };

test.describe(() => {
  test.use(SMALL_PHONE);

  for (const [tile, levels] of [["Against the computer", [0, 1.5]], ["Together", [0, 0, 0, 0]]]) {
    test(`a first visit starts "${tile}" in two taps`, async ({ page, player, site }) => {
      await page.goto(site.url);
      await player.button(tile).tap();
      await expect(player.button("Start the game")).toBeInViewport({ ratio: 1 });
      await player.button("Start the game").tap();
      await player.sitDown();
      expect((await player.save()).players.map(({ level }) => level ?? 0)).toEqual(levels);
    });
  }

  test("long names are whole in the line-up, its dialogs and the list of people", async ({ page, player, site }) => {
    const cutOff = () => page.locator("#app").evaluate(textsCutOff);
    await page.goto(`${site.url}#/new`);
    await addPeople(player, `Alexandra Margrethe Bjørnstad, ${"W".repeat(40)}, さくらんぼとみかんのおばあちゃん`);
    await chooseEdition(player, "Duo");
    expect(await cutOff()).toEqual([]);
    for (const opener of [page.locator(".seat").last(), player.button("More")]) {
      await opener.tap();
      await expect(page.getByRole("dialog")).toBeVisible();
      expect(await cutOff()).toEqual([]);
      await player.button("Done").tap();
    }
    await page.goto(`${site.url}#/people`);
    await player.button("W".repeat(40)).tap();
    await expect(page.getByRole("dialog")).toBeVisible();
    expect(await cutOff()).toEqual([]);
  });
});

test("on a tablet the line-up needs no scrolling, and shows what is switched on under More", async ({ page, player, site }) => {
  for (const tile of ["Together", "Against the computer"]) {
    await page.goto(`${site.url}#/home`);
    await player.button(tile).tap();
    await chooseMore(player, ["radio", "Clock"], ["radio", "Best of 3"], ["radio", "Draw lots"]);
    await expect(page.locator(".in-force li")).toHaveText(["Clock 10 min", "Best of 3", "Draw lots"]);
    for (const [width, height] of [[1024, 690], [1180, 750], [1180, 820]]) {
      await page.setViewportSize({ width, height });
      expect(await page.locator("main").evaluate((it) => it.scrollHeight - it.clientHeight), `${tile} at ${height}`).toBe(0);
    }
  }
});

test("Learn leads to the lessons, the puzzles and the rules", async ({ page, player, site }) => {
  await page.goto(site.url);
  await player.button("Learn").tap();
  for (const [name, heading] of [["Learn to play in two minutes", "Learn to play"], ["All puzzles", "Puzzles"], ["Rules", "Rules"]]) {
    await player.button(name).tap();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
    await page.goBack();
  }
});

test("people are seated by their faces, renamed, merged and removed, and their games follow", async ({ page, player, site }) => {
  await player.store(site.url, [saveOf({ ...DUO, id: "one" }), saveOf({ ...DUO, id: "two", players: seated("Mamma", "ola") })]);
  await page.goto(`${site.url}#/new`);
  for (const name of ["Mamma", "Åse", "Mamma"]) await player.button(name).tap();
  await expect(page.locator(".seat .name")).toHaveText(["Åse"]);
  await page.goto(`${site.url}#/people`);
  for (const name of ["Mamma", "Merge"]) await player.button(name).tap();
  await page.getByRole("dialog").getByRole("button", { name: "Åse" }).tap();
  await page.getByRole("button", { name: "ola" }).tap();
  await page.getByLabel("Name", { exact: true }).fill("åse");
  await player.button("Save").tap();
  await expect(page.getByRole("dialog")).toContainText("There is already someone called");
  await page.getByLabel("Name", { exact: true }).fill("Ola Jr");
  for (const name of ["Save", "Ola Jr", "Remove", "Undo"]) await player.button(name).tap();
  await page.goto(`${site.url}?again#/games`);
  await expect(page.locator(".game")).toHaveText([/Åse.*Ola Jr/, /Åse.*Ola Jr/]);
});

test("a backup with namesakes asks who is who, says what it did, and can be undone", async ({ page, player, site }) => {
  await player.store(site.url, [saveOf({ ...DUO, id: "here" })]);
  await page.goto(`${site.url}#/games`);
  const people = { version: 1, adopted: true, people: [{ id: "a", name: "Åse", picture: "owl" }, { id: "b", name: "Ola" }] };
  const backup = JSON.stringify({ format: "hjorne-backup", version: 1, people, games: [saveOf({ ...DUO, id: "there" })] });
  await player.openFile(backup, "backup.json");
  await expect(page.getByRole("dialog")).toContainText("Is this the same person?");
  for (const name of ["No, someone else", "Yes, the same"]) await player.button(name).tap();
  await expect(page.getByRole("alert")).toContainText(/New people: .Åse 2.\. The same people as here: .Ola/);
  await expect(page.locator(".game")).toHaveText([/Åse 2.*Ola/, /Åse. and .Ola/]);
  await player.button("Undo import").tap();
  await expect(page.locator(".game")).toHaveText([/Åse. and .Ola/]);
});

test("a damaged roster is told of and can be downloaded, and the 201st person is refused", async ({ page, player, site }) => {
  const people = [...Array.from({ length: 200 }, (_, number) => ({ id: `p${number}`, name: `Person ${number}` })), "?"];
  const text = JSON.stringify({ version: 1, adopted: true, people });
  await player.store(site.url, []);
  await page.evaluate((text) => localStorage.setItem("hjorne:people", text), text);
  await page.goto(`${site.url}#/new`);
  await expect(page.getByRole("alert")).toContainText("The list of people was damaged");
  expect(`${(await player.download("Download it")).bytes}`).toBe(text);
  for (const name of ["Close", "All 200", "Person 199", "New person"]) await player.button(name).tap();
  await expect(page.getByRole("dialog")).toContainText("There is room for 200 people");
  await expect(page.locator(".seat .name").first()).toHaveText("Person 199");
});

test("a head start is offered from the last game, and the result shows it and the series", async ({ page, player, site }) => {
  const { save } = await lateGame(DUO, 0);
  const [side, margin] = (await inventGame(save)).score[0].split("+");
  await player.resume(site.url, save);
  for (const name of ["Rematch", "Menu", "New game"]) await player.button(name).tap();
  await expect(page.locator(".suggestion")).toContainText(`+${margin}.`);
  await player.button("Use it").tap();
  await player.button("More").tap();
  const stepper = page.getByRole("group", { name: "Head start for" }).nth(side === "B" ? 1 : 0);
  await expect(stepper.locator("output")).toHaveText(margin);
  for (const name of ["+1", "+1", "−1"]) await stepper.getByRole("button", { name }).tap();
  await player.button("Done").tap();
  await player.button("Start the game").tap();
  await player.sitDown();
  const { first, ...started } = await player.save();
  expect(first).toBe(2);

  await player.resume(site.url, { ...started, played: save.played, moves: save.moves });
  await expect(page.locator(".series")).toHaveText(/^Tied at 1\W+1$/);
  await expect(page.locator(".standing.first")).toContainText(`Head start +${Number(margin) + 1}`);
  await expect(page.locator(".results")).toContainText("First without the head start");
});

test("a clock runs, pauses, outlasts a reload, and ends the placing of its side", async ({ page, player, site }) => {
  const clock = page.locator(".title").getByRole("timer");
  await page.clock.install();
  await page.goto(`${site.url}#/new`);
  await addPeople(player, "Åse", "Ola");
  await chooseMore(player, ["radio", "Clock"], ["radio", /^1 min/]);
  await player.button("Start the game").tap();
  await player.sitDown();
  await page.clock.runFor(20_000);
  await page.getByRole("button", { name: "Pause" }).tap();
  await expect(clock).toHaveText(/0:[34]\d/);
  const paused = await clock.textContent();
  await page.clock.runFor(100_000);
  await expect(clock).toHaveText(paused);
  await player.button("Continue").tap();
  await page.clock.runFor(10_000);
  await page.reload();
  await player.button("Continue").tap();
  await expect(clock).toHaveText(/0:[123]\d/);
  await page.clock.runFor(31_000);
  await expect(player.message).toContainText(/Time is up for .Åse/);
  await player.button("Undo").tap();
  await expect(page.locator(".title")).toContainText(/Åse.*(1:00|0:5\d)/);
});

test("the hourglass only reminds", async ({ page, player, site }) => {
  await page.clock.install();
  await player.resume(site.url, saveOf({ ...DUO, timing: [15] }));
  await expect(page.locator(".hourglass")).toBeVisible();
  await page.clock.runFor(16_000);
  await expect(player.message).toContainText("The sand has run out");
  await page.locator(".slot:enabled").first().press("Enter");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await player.save()).moves).toEqual([expect.stringMatching(/^1 /)]);
});
