// The review's reasons, best moments and practice bar, in a game whose review is stored.
import { saveOf, seated } from "./support/referee.js";
import { expect, test } from "./support/test.js";

const MOVES = ["1 f9,e10,f10,g10,f11", "2 j5,i6,j6,k6,j7", "1 g7,g8,h8,i8,j8", "2 g5,h5,e6,f6,g6", "1 m7,l8,m8,k9,l9"];
const REVIEWS = [{}, {}, { gain: 61 }, {}, { loss: 80, best: "d6,c7,d7,e7,e8", replies: ["d7,d8,e8,f8,d9"] }];
const REVIEWED = saveOf({
  game: "Blokus Duo",
  colours: 2,
  players: seated("Åse", "Ola"),
  moves: MOVES,
  ended_early: true,
  notes: REVIEWS.map((review, index) => ({ node: index + 1, leads: [0, 0], ...review })),
});

test("a costly move shows its reason and leads to its chapter, and practice stays in view", async ({ page, player, site }) => {
  await player.resume(site.url, REVIEWED);
  await player.button("Review").tap();
  await expect(page.locator(".accuracy li")).toHaveText([/Åse.*Accuracy 75%/, /Ola.*Accuracy 100%/]);
  await player.button("Best moment: move 3").tap();
  await expect(page.locator(".remark")).toContainText("6.1 points better than the obvious move");
  await expect(page.locator(".best-star")).toBeVisible();

  await page.locator(".costliest button").tap();
  await expect(page.locator(".remark")).toContainText(/It takes the corner marked “!”\. Otherwise .Ola. can reply/);
  await expect(page.locator(".reply")).toHaveAttribute("data-move", "d7,d8,e8,f8,d9");
  await expect(page.locator(".striped")).toBeVisible();
  // The reply covers some of the better move's cells, and must not hide its dashes.
  await expect(page.locator(".reply, .ghost, .reply-sign")).toHaveClass([/reply /, /ghost/, /reply-sign/]);

  for (const [width, height] of [[800, 290], [360, 640], [820, 1180], [1180, 820]]) {
    await page.setViewportSize({ width, height });
    await page.locator(".leaf").evaluate((leaf) => leaf.scrollTo(0, 0));
    await expect(player.button("Practise my mistakes")).toBeInViewport({ ratio: 1 });
  }

  await player.button("Learn: Block").tap();
  await expect(page).toHaveURL(/#\/learning\/block$/);
  await expect(page.locator(".stage-heading")).toContainText("Block");
  await page.goBack();
  await player.button("Practise my mistakes").tap();
  await player.button("Show the answer").tap();
  await expect(page.locator(".leaf")).toContainText("It takes the corner marked");
  await expect(page.locator(".striped")).toBeVisible();
});
