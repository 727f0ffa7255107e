// Setting up, themes, the rules page, and moving between screens.
import { PHONE } from "./support/devices.js";
import { saveOf } from "./support/referee.js";
import { addPeople, chooseEdition, chooseForSeat, startGame } from "./support/setting-up.js";
import { expect, test } from "./support/test.js";

test("every choice reaches the game, and is remembered for the next", async ({ page, player, site }) => {
  const radio = (name) => page.getByRole("radio", { name, exact: true });
  await page.goto(`${site.url}#/new`);
  await addPeople(player, "Åse, Ola, Kari");
  await chooseForSeat(player, 2, ["button", "Åse"], ["radio", "Purple"]);
  await page.getByRole("switch", { name: "Around the table" }).tap();
  await player.button("More").tap();
  await radio("Simple").tap();
  await page.getByRole("group", { name: "Who begins" }).getByRole("radio", { name: "Åse" }).tap();
  await page.getByRole("group", { name: "Where player 2 sits" }).getByRole("radio", { name: "Top edge" }).tap();
  for (const name of ["Done", "Start the game"]) await player.button(name).tap();
  await expect(page.locator(".facing-top .title")).toContainText("Åse");
  const save = await player.save();
  expect(save).toMatchObject({ game: "Blokus Three-Player", scoring: "simple", first: 2, paints: ["yellow", "purple", "red", "green"] });
  expect(save.players[1]).toEqual({ name: "Åse", picture: "penguin", edge: "top", person: expect.any(String) });

  await page.goto("about:blank");
  await page.goto(`${site.url}#/new`);
  await expect(page.locator(".seat")).toHaveText(["Ola", "Åse", "Kari"]);
  await player.button("More").tap();
  await radio("Draw lots").tap();
  for (const name of ["Done", "Start the game"]) await player.button(name).tap();
  await expect(player.message).toContainText("The lot fell on");
});

test("each edition offers only the numbers of opponents that it has", async ({ page, player, site }) => {
  await page.goto(site.url);
  await player.button("Against the computer").tap();
  for (const [edition, counts] of Object.entries({ Duo: "", Junior: "234" })) {
    await chooseEdition(player, edition);
    await player.button("More").tap();
    await expect(page.locator(".counts label")).toHaveText([...counts]);
    await player.button("Done").tap();
  }
});

test("a new game keeps the unfinished one", async ({ page, player, site }) => {
  await player.resume(site.url, saveOf({ moves: ["1 a1", "2 t1"] }));
  for (const name of ["Menu", "New game"]) await player.button(name).tap();
  await expect(page.getByText("unfinished game is kept")).toBeVisible();
  for (const name of ["Start the game", "Menu", "My games"]) await player.button(name).tap();
  await page.getByRole("button", { name: "Move 3" }).tap();
  await expect(player.pieces).toHaveCount(2);
});

test("back and forward move between screens, and lose nothing", async ({ page, player, site }) => {
  await startGame(player, site.url);
  await player.play(["a1"]);
  await player.proposeByTouch("t20");
  for (const name of ["Menu", "Rules"]) await player.button(name).tap();
  await expect(page.getByRole("heading", { name: "The two rules" })).toBeVisible();
  await page.goBack();
  await expect(player.held).toHaveAttribute("data-cells", "t20");
  await page.goBack();
  await expect(player.button("Start the game")).toBeVisible();
  await page.goForward();
  await expect(player.pieces).toHaveCount(1);
});

test("language, theme and symbols can be switched, and stay", async ({ page, player, site }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await player.resume(site.url, saveOf({ moves: ["1 a1"] }));
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(18, 21, 43)");
  for (const name of ["Menu", "Settings"]) await player.button(name).tap();
  await page.getByRole("switch", { name: "symbol" }).tap();
  await page.getByRole("radio", { name: "Light" }).tap();
  await page.getByRole("button", { name: /^Language/ }).tap();
  await player.button("Norsk bokmål").tap();
  await expect(page.locator("html")).toHaveAttribute("lang", "nb");
  await page.reload();
  await expect(page.locator(".title .words")).toHaveText("GulDin tur");
  await expect(page.locator("html")).toHaveAttribute("lang", "nb");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(38, 44, 88)");
  await expect(player.pieces.locator(".symbol")).toHaveCount(1);
});

for (const [edition, words] of Object.entries({
  original: "21 pieces",
  duo: "14 × 14",
  trigon: "A tip against a side",
  junior: "Hjørne’s own design",
  "3d": "follows the box",
  "to-go": "Hjørne’s own design",
})) {
  test(`the rules of ${edition} have pictures and the credit`, async ({ page, site }) => {
    await page.goto(`${site.url}#/rules/${edition}`);
    await expect(page.locator("main")).toContainText(words);
    await expect(page.locator("main")).toContainText(/Bernard Tavitian.*trademark of Mattel.*independent/);
    await expect(page.getByRole("img", { name: "Not allowed" })).toHaveCount(4);
    await expect(page.getByRole("img", { name: "Worse" })).toHaveCount(edition === "3d" ? 0 : 2);
    await expect(page.getByRole("heading", { name: "From what age?" })).toBeAttached();
  });
}

test.describe(() => {
  test.use(PHONE);
  test("names stay text, and the layout holds", async ({ page, player, site }) => {
    const names = ["<script>alert(1)</script><img src=x>", "W".repeat(200), "🦊".repeat(200), "   "];
    const overflow = () =>
      page.evaluate(() => [...document.querySelectorAll("#app :not(svg *, .unseen *, .confetti *)")].filter((it) => it.getBoundingClientRect().right > innerWidth + 1).length);
    await page.goto(`${site.url}#/new`);
    await addPeople(player, ...names);
    expect(await overflow()).toBe(0);
    await player.button("Start the game").tap();
    await player.sitDown();
    await expect(page.locator(".title")).toContainText(names[0]);
    expect((await player.save()).players.map(({ name }) => name)).toEqual(names.map((name) => name.trim() || "Frog"));
    await player.play(["a1", "a13,a14"]);
    for (const name of ["Undo", "Redo", "Menu", "End the game now", "Menu", "My games"]) {
      await player.button(name).tap();
      if (name.startsWith("End")) await player.skipToResult();
      expect(await overflow(), name).toBe(0);
    }
  });
});
