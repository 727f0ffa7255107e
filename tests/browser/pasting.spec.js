// Pasting and dropping into text fields, where the page must not take the text for an import.
import { writeFile } from "node:fs/promises";

import { LAPTOP } from "./support/devices.js";
import { middle } from "./support/geometry.js";
import { saveOf } from "./support/referee.js";
import { expect, test } from "./support/test.js";

test.use(LAPTOP);

const RECORD = "(;GM[Blokus Duo];B[e10];W[j5])";

/** Each opens a screen, and returns a text field on it. */
const FIELDS = {
  async "a comment"(player, url) {
    await player.page.goto(`${url}#/games`);
    await player.openFile("(;GM[Blokus Duo];B[e10]C[Bold])");
    await player.page.getByRole("alert").getByRole("button", { name: "Close" }).click();
    return player.page.getByLabel("Comment", { exact: true });
  },
  async "the search box"(player, url) {
    await player.store(url, Array.from({ length: 12 }, (_, number) => saveOf({ id: `game-${number}`, moves: ["1 a1"] })));
    await player.page.goto(`${url}#/games`);
    return player.page.getByRole("searchbox");
  },
};

async function drop(field, data) {
  const devtools = await field.page().context().newCDPSession(field.page());
  const at = middle(await field.boundingBox());
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, ...at, data: { items: [], dragOperationsMask: 1, ...data } });
  }
}

for (const [name, open] of Object.entries(FIELDS)) {
  test(`text that is pasted or dropped into ${name} stays there, and a dropped file is opened`, async ({ page, player, site }, info) => {
    const field = await open(player, site.url);
    await field.fill("Corner first");
    for (const keys of ["Control+A", "Control+X"]) await field.press(keys);
    await expect(field).toHaveValue("");
    await field.press("Control+V");
    await expect(field).toHaveValue("Corner first");

    await field.fill("");
    await drop(field, { items: [{ mimeType: "text/plain", data: RECORD }] });
    await expect(field).toHaveValue(RECORD);
    await expect(page.getByRole("alert")).toHaveCount(0);

    const file = info.outputPath("game.blksgf");
    await writeFile(file, "(;GM[Blokus Duo];B[e10,e11])");
    await drop(field, { files: [file] });
    await expect(page.getByRole("alert")).toContainText("added");
  });
}

test("a record that is pasted under Paste a link opens at once", async ({ context, page, player, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${site.url}#/games`);
  await player.button("Paste a link").click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), RECORD);
  await page.getByRole("dialog").getByRole("textbox").press("Control+V");
  await expect(player.pieces).toHaveCount(2);
});
