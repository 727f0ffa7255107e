// Games in and out: records, links and pictures.
import { writeFile } from "node:fs/promises";

import jsQR from "jsqr";

import { LAPTOP, TABLET } from "./support/devices.js";
import { Player } from "./support/player.js";
import { lateGame, saveOf, seated } from "./support/referee.js";
import { expect, test } from "./support/test.js";

const NAME = "a]\\<b>&/";
const DUO = { game: "Blokus Duo", colours: 2, players: seated("Åse", NAME) };
const RECORD = "(;GM[Blokus Duo]PB[Åse]DT[2019-03-04];B[e10]C[<img src=x> \\] &amp;](;W[j5])(;W[j5,j6]))";

async function linkOf(player) {
  for (const name of ["Menu", "Share"]) await player.button(name).last().tap();
  const link = await player.page.getByLabel("Link to the game").inputValue();
  await player.page.getByRole("dialog").getByRole("button", { name: "Close" }).tap();
  return link;
}

async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+V");
}

test("a record opens on the study board with its comments", async ({ page, player, site }) => {
  await page.goto(`${site.url}#/games`);
  await expect(page.getByLabel("Open a file")).not.toHaveAttribute("accept");
  await player.openFile(Buffer.from(`\ufeffHei!\r\n${RECORD}\r\nHilsen Åse`, "utf16le"));
  await expect(page.getByRole("alert")).toContainText("The game is added");
  await player.button("Previous move").tap();
  await expect(page.getByLabel("Comment", { exact: true })).toHaveValue("<img src=x> ] &amp;");
  await player.button("To the end").tap();
  for (const name of ["Menu", "Continue"]) await player.button(name).tap();
  expect(await player.save()).toMatchObject({ started: "2019-03-04", moves: ["1 e10", "2 j5"] });
});

test("the browser reads a record in the charset that it names, and one that is unknown or does not fit is refused by name", async ({ page, player, site }) => {
  await page.goto(`${site.url}#/games`);
  await player.openFile("(;GM[Blokus Duo]CA[Klingon];B[e10])");
  await expect(page.getByRole("alert")).toContainText("“Klingon”");
  await player.openFile(Buffer.from("(;GM[Blokus Duo]PB[\xc8\xe2\xe0\xed];B[e10])", "latin1"));
  await expect(page.getByRole("alert")).toContainText("not valid UTF-8. Save the file as UTF-8");
  await player.openFile(Buffer.from("(;GM[Blokus Duo]CA[Shift_JIS];B[e10]C[\x89\xc2\x94\x5c];W[j5])", "latin1"));
  await player.button("Previous move").tap();
  await expect(page.getByLabel("Comment", { exact: true })).toHaveValue("可能");
});

test("a comment of 2 MB is shown whole, in parts that are quick to lay out", async ({ page, player, site }) => {
  await page.goto(`${site.url}#/games`);
  await player.openFile(`(;GM[Blokus Duo];B[e10]C[${"two words ".repeat(200_000)}end])`);
  const parts = page.getByLabel("Comment", { exact: true }).locator("div");
  await expect(parts).toHaveCount(201);
  await expect(parts.last()).toHaveText("end");
});

test.describe(() => {
  test.use(LAPTOP);

  test("a record can be dropped or pasted anywhere, and is added once", async ({ page, player, site }, info) => {
    await page.goto(site.url);
    await page.getByRole("heading", { name: "Hjørne" }).click();
    await paste(page, RECORD);
    await expect(page.getByRole("alert")).toContainText("added to My games");

    const [file, devtools] = [info.outputPath("game.blksgf"), await page.context().newCDPSession(page)];
    await writeFile(file, RECORD);
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data: { items: [], files: [file], dragOperationsMask: 1 } });
    }
    await expect(page.getByRole("alert")).toContainText("You already have this game");
    expect(Object.keys(await player.stored())).toHaveLength(1);
  });
});

test("a refused file says why and changes nothing, and an illegal game opens as far as it is legal", async ({ page, player, site }) => {
  await page.goto(`${site.url}#/games`);
  for (const [content, why] of [
    ["", "It is empty"],
    ["<!doctype html>", "no game record"],
    ["(;GM[1];B[pd])", "“Go” is not an edition"],
    ["(;GM[Nexos])", "“Nexos” is not an edition"],
    [`(;GM[Blokus]${"(;".repeat(10_000)}`, "nest more than 10,000"],
    [RECORD.padEnd(8 * 2 ** 20 + 1), "too large"],
    [RECORD.slice(0, 70), "The end is missing"],
    ["(;GM[Blokus Duo];B[e10];W[j5];B[e11,e12])", "Move 3, by purple, breaks a rule: Never edge to edge"],
  ]) {
    await player.openFile(content);
    await expect(page.getByRole("alert")).toContainText(why);
    expect(await player.stored()).toEqual({});
  }
  await player.button("Open up to move 2").tap();
  await expect(player.pieces).toHaveCount(2);
});

test("a file of many games is added in batches", async ({ page, player, site }) => {
  await page.goto(`${site.url}#/games`);
  await player.openFile(Array.from({ length: 53 }, (_, number) => `(;GM[Blokus Duo]PB[${number}];B[${number === 6 ? "a1" : "e10"}])`).join("\n"));
  await expect(page.getByRole("alert")).toContainText(/Games added: 49\..*Game 7: Move 1/);
  await player.button("Add 3 more").tap();
  await expect(page.getByRole("alert")).toContainText("Games added: 3.");
  expect(Object.keys(await player.stored())).toHaveLength(52);
});

for (const fields of [DUO, { game: "Blokus 3D Corner Two-Player", colours: 2, players: DUO.players }]) {
  test(`${fields.game} leaves as a record and as pictures, with its names as text`, async ({ page, player, site }) => {
    const { save } = await lateGame(fields, 0);
    await player.resume(site.url, save);
    await player.button("Share").tap();
    const [record, svg, png] = [await player.download("Record (.blksgf)"), await player.download("Picture (SVG)"), await player.download("Picture (PNG)")];
    expect(record.name).toMatch(/^hjorne-(duo|3d)-2026-12-24-Åse-ab\.blksgf$/);
    const texts = await page.evaluate((svg) => [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text")].map((it) => it.textContent), `${svg.bytes}`);
    expect(texts.join()).toContain(NAME);
    expect([png.bytes.toString("latin1", 1, 4), png.bytes.readUInt32BE(16)]).toEqual(["PNG", 1200]);

    await page.evaluate(() => localStorage.clear());
    await page.goto(`${site.url}#/games`);
    await player.openFile(record.bytes);
    await page.getByRole("heading", { name: "Study board" }).waitFor();
    expect(await player.save()).toMatchObject({ game: save.game, moves: save.moves, paints: save.paints, players: [{ name: "Åse" }, { name: NAME }] });
  });
}

test("two friends play one game by link", async ({ browser, page, player, site }) => {
  const friend = new Player(await (await browser.newContext({ ...TABLET, locale: "en-GB" })).newPage());
  await player.resume(site.url, saveOf(DUO));
  await player.play(["e10,e11"]);
  const first = await linkOf(player);
  await friend.page.goto(first);
  await friend.page.getByRole("dialog", { name: "Who plays here?" }).getByRole("button", { name: NAME }).tap();
  await friend.page.getByRole("dialog", { name: /Åse.* invites you to play/ }).getByRole("button", { name: "Play", exact: true }).tap();
  await friend.sitDown();
  await friend.play(["j5,j6"]);
  await friend.page.reload();
  await expect(friend.message).toHaveText(/Waiting for .Åse/);
  await expect(friend.page.locator(".tray")).toHaveClass(/paint-yellow/);
  await friend.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await friend.page.getByRole("button", { name: "Copy the link for" }).tap();
  await expect(friend.page.getByRole("alert")).toContainText("The link is copied");
  const second = await friend.page.evaluate(() => navigator.clipboard.readText());

  await page.goto(`${site.url}#/games`);
  await player.button("Paste a link").tap();
  await page.getByLabel("Link or record").tap();
  await paste(page, `Your turn!\n${second}\nBye`);
  await expect(page.getByRole("alert")).toContainText("has moved on");
  await expect(player.pieces).toHaveCount(2);
  await page.goto(first);
  await expect(page.getByRole("alert")).toContainText("You already have this game");
  await expect(player.pieces).toHaveCount(2);
  expect(Object.keys(await player.stored())).toHaveLength(1);

  await player.play(["f12"]);
  await expect(page.getByRole("button", { name: "Copy the link for" })).toBeVisible();
  for (const name of ["Menu", "Players"]) await friend.button(name).tap();
  await friend.button(/^Seat 1/).tap();
  await friend.page.getByRole("switch", { name: "By link" }).tap();
  await friend.button("Done").tap();
  await friend.page.getByRole("dialog").getByRole("button", { name: "Close" }).tap();
  await friend.play(["d12"]);
  await page.goto(await linkOf(friend));
  await expect(page.getByRole("alert")).toContainText("Both versions");
  expect(Object.values(await player.stored()).map((text) => JSON.parse(text).moves[2]).sort()).toEqual(["1 d12", "1 f12"]);

  await friend.page.goto(first.slice(0, -12));
  await expect(friend.page.getByRole("alert")).toContainText("cut short");
  await friend.page.context().close();
});

test("someone who is invited takes the lesson, comes back to the game, and finds it on the first screen", async ({ page, player, site }) => {
  await player.resume(site.url, saveOf({ ...DUO, moves: ["1 e10"] }));
  for (const name of ["Menu", "Players", /^Seat 2/]) await player.button(name).tap();
  await page.getByRole("switch", { name: "By link" }).tap();
  await page.reload();
  const link = await linkOf(player);
  await page.goto(`${site.url}icons/icon.svg`);
  await page.evaluate(() => localStorage.clear());

  await page.goto(link);
  await expect(page.getByRole("dialog")).toContainText(/Åse.* invites you to play.*send a link back/);
  await player.button("Learn to play in two minutes").tap();
  for (let step = 1; step <= 9; step++) await player.button("Skip this step").press("Enter");
  await expect(page.locator(".title")).toContainText(NAME);
  for (const name of ["Menu", "Home", /Your turn$/]) await player.button(name).tap();
  await expect(player.pieces).toHaveCount(1);
});

test("whoever makes the last move of a game by link is led to send the result", async ({ page, player, site }) => {
  const { save, rest } = await lateGame(DUO, 1);
  await player.resume(site.url, save);
  const friend = rest[0].startsWith("1") ? 2 : 1;
  for (const name of ["Menu", "Players", new RegExp(`^Seat ${friend}`)]) await player.button(name).tap();
  await page.getByRole("switch", { name: "By link" }).tap();
  for (const name of ["Done", "Close"]) await player.button(name).tap();
  await player.play(rest);
  await expect(page.locator(".results .primary")).toContainText(new RegExp(`Copy the link for .${friend === 1 ? "Åse" : "a]"}`));
});

test("a link goes to the share sheet, the clipboard and a QR code", async ({ context, page, player, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  await player.resume(site.url, (await lateGame({ players: seated("Åse", "Bjørn", "Kari", "Ola") }, 0)).save);
  for (const name of ["Share", "Send link", "Copy link"]) await player.button(name).tap();
  await expect(page.getByText("The link is copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(await page.evaluate(() => window.shared)).toBe(link);
  expect(new URL(link).hash.length).toBeLessThanOrEqual(400);

  const { pixels, width, height } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return { pixels: canvas.getImageData(0, 0, image.width, image.height).data, width: image.width, height: image.height };
  }, [...(await page.getByRole("img", { name: "QR code" }).screenshot())]);
  expect(jsQR(pixels, width, height).data).toBe(link);
});
