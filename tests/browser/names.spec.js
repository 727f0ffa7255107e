// Who plays and who has won, where the browser has a say: form fields, and lines that are too short.
import { lateGame, seated } from "./support/referee.js";
import { chooseEdition, chooseForSeat } from "./support/setting-up.js";
import { expect, test } from "./support/test.js";

test("the line-up shows who will play in each seat", async ({ page, player, site }) => {
  await page.goto(`${site.url}#/new`);
  await chooseForSeat(player, 3, ["radio", "Learner"]);
  await chooseForSeat(player, 4, ["radio", "Expert"]);
  await chooseEdition(player, "Duo");
  await page.reload();
  await expect(page.locator(".seat")).toHaveText(["Penguin", "Owl"]);
  await expect(page.locator(".note")).toHaveText("Duo is for 2. Sitting out: Learner and Expert.");
  await chooseEdition(player, "Original");
  await expect(page.locator(".seat")).toHaveText(["Penguin", "Owl", "Learner", "Expert"]);
  await player.button("Start the game").tap();
  await player.sitDown();
  expect((await player.save()).players.map(({ level }) => level ?? 0)).toEqual([0, 0, 2, 5]);
});

test("names can be typed, emptied and typed again, and three in Junior get a computer", async ({ page, player, site }) => {
  const field = page.getByLabel("Name", { exact: true });
  await page.goto(`${site.url}#/new`);
  await chooseEdition(player, "Junior");
  await player.button("New person").tap();
  await field.tap();
  await page.keyboard.type("O");
  await page.keyboard.press("Backspace");
  await expect(field).toBeFocused();
  await page.keyboard.type("Åse Marie, Ola, Kari");
  await player.button("Save").tap();
  await expect(page.locator(".seat")).toHaveText(["Åse Marie", "Ola", "Kari", "Sprout"]);
  await player.button("Start the game").tap();
  await expect(page.locator(".title")).toContainText("Åse Marie");
});

/** Whether nothing around an element cuts any of it off. */
function isWhole(element) {
  const own = element.getBoundingClientRect();
  for (let around = element.parentElement; around; around = around.parentElement) {
    const { left, right, top, bottom } = around.getBoundingClientRect();
    const isInside = own.left >= left - 1 && own.right <= right + 1 && own.top >= top - 1 && own.bottom <= bottom + 1;
    if (!isInside && getComputedStyle(around).overflow === "hidden") return false;
  }
  return own.width > 0 && own.right <= innerWidth && element.scrollWidth <= element.clientWidth;
}

test.describe(() => {
  test.use({ viewport: { width: 390, height: 664 }, locale: "nb-NO" });
  for (const percent of [100, 175]) {
    test(`long names leave room for the verb with the text at ${percent}%`, async ({ page, player, site }) => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: (16 * percent) / 100 } });
      const players = seated("Alexandra Margrethe", "Ola", "W".repeat(24), "Kari");
      await player.resume(site.url, (await lateGame({ seating: "teams", players }, 0)).save);
      for (const screen of ["play", "games"]) {
        await page.goto(`${site.url}#/${screen}`);
        const verb = page.locator(screen === "play" ? ".title" : ".game").getByText("vinner!", { exact: true });
        expect(await verb.evaluate(isWhole), screen).toBe(true);
      }
    });
  }
});

for (const [width, height] of [[360, 640], [390, 844], [820, 1180]]) {
  test.describe(() => {
    test.use({ viewport: { width, height } });

    test(`the longest level's name is never cut off at ${width} × ${height}`, async ({ page, player, site }) => {
      const expectWhole = async (count) => {
        const names = page.locator("#app :not(option, .unseen *)").getByText("Trickster", { exact: true });
        await expect.poll(() => names.count()).toBeGreaterThanOrEqual(count);
        for (const name of await page.locator(".name, .cast input + span", { hasText: "Trickster" }).all()) expect(await name.evaluate(isWhole)).toBe(true);
      };
      await page.goto(site.url);
      await player.button("Against the computer").tap();
      await chooseEdition(player, "Original");
      await page.getByRole("radio", { name: "Trickster" }).tap();
      await expectWhole(4);
      await player.button("Start the game").tap();
      await player.sitDown();
      await expectWhole(3);
    });
  });
}
