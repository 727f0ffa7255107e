// The puzzles. The native tests prove and choose them, and these see that they arrive and can be played.
import { TABLET } from "./support/devices.js";
import { expect, test } from "./support/test.js";

test.use(TABLET);

test("a puzzle's address says when the file does not come, and then opens", async ({ page, player, site }) => {
  site.intercept = (path, response) => path === "/puzzles.txt" && response.writeHead(200).end("<h1>Log in to the network</h1>");
  await page.goto(`${site.url}#/puzzles/500`);
  await expect(page.getByRole("alert")).toContainText("The puzzles could not be loaded.");
  site.intercept = () => false;
  await player.button("Try again").tap();
  await expect(page.getByRole("heading", { name: /^Puzzle 500/ })).toBeVisible();
});

test("a wrong try is answered, and a solved puzzle is counted and can be studied", async ({ page, player, site }) => {
  await page.goto(`${site.url}#/puzzles/485`);
  await player.sitDown("Blokus Duo");
  for (let step = 0; step < 3; step++) await player.button("Hint").press("Enter");
  const right = await player.proposed();
  // The hints only showed the test the answer. They are forgotten, so that the puzzle can count as solved.
  await page.evaluate(() => localStorage.setItem("hjorne:progress", "{broken"));
  await page.reload();
  await player.sitDown("Blokus Duo");
  const before = await player.pieces.count();
  await page.locator(".slot:enabled:not(.dimmed)").first().press("Enter");
  do await page.keyboard.press("n");
  while ((await player.proposed()) === right);
  await page.keyboard.press("Enter");
  await expect(player.button("Try again")).toBeFocused();
  await expect(player.pieces).toHaveCount(before + 2);

  await page.keyboard.press("Enter");
  await player.play([right]);
  await expect(page.locator("#outcome")).toContainText("Solved!");
  await player.button("Study board").tap();
  await expect(page).toHaveURL(/#\/study$/);

  await page.goto(`${site.url}#/puzzles`);
  await page.getByRole("radio", { name: "Duo" }).tap();
  await player.button(/^Block ?1 of \d+ solved/).tap();
  await expect(page.locator(".title")).toContainText("Duo · Easy");
});

test("each day has its puzzle", async ({ page, player, site }) => {
  const titles = [];
  for (const day of ["2027-01-01T00:30", "2027-01-01T23:30", "2027-01-02T00:30"]) {
    await page.clock.setFixedTime(new Date(day));
    await page.goto("about:blank");
    await page.goto(`${site.url}#/puzzles`);
    await player.button(/^Today’s puzzle/).tap();
    titles.push(await page.locator(".title").textContent());
  }
  expect([titles[0] === titles[1], titles[1] === titles[2]]).toEqual([true, false]);
});
