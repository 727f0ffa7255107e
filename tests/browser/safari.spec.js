// What Safari, Firefox and older Chromes do differently, with stand-ins for their calls.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { saveOf } from "./support/referee.js";
import { DIST, ROOT } from "./support/server.js";
import { expect, test } from "./support/test.js";

test("a browser that does not know the policy's word for WebAssembly is told that it is too old", async ({ complaints, page, site }) => {
  const html = readFileSync(join(DIST, "index.html"), "utf8").replace("'wasm-unsafe-eval'", "");
  site.intercept = (path, response) => path === "/" && response.writeHead(200, { "Content-Type": "text/html" }).end(html);
  await page.goto(site.url);
  await expect(page.getByText("It needs Safari 16.4")).toBeVisible();
  complaints.length = 0;
});

test("Safari before 16.4, which has no lookbehind, is told that it is too old", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.RegExp = new Proxy(RegExp, {
      construct(Original, [pattern, flags]) {
        if (String(pattern).includes("(?<=")) throw new SyntaxError("invalid group specifier name");
        return new Original(pattern, flags);
      },
    });
  });
  await page.goto(site.url);
  await expect(page.getByText("It needs Safari 16.4")).toBeVisible();
});

test("Chrome before 119, which heeds only returnValue, asks before an unsaved move is left", async ({ page, player, site }) => {
  await player.resume(site.url, saveOf());
  await page.evaluate(() => {
    BeforeUnloadEvent.prototype.preventDefault = () => {};
    Storage.prototype.setItem = () => {
      throw new DOMException("The storage is full", "QuotaExceededError");
    };
  });
  await player.play(["a1"]);
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe("beforeunload");
  await dialog.dismiss();
});

test("the wasm is asked for once, and not by a preload", async ({ page, player, site }) => {
  const asked = [];
  site.intercept = (path) => void asked.push(path);
  await page.goto(site.url);
  await expect(player.button("Together")).toBeVisible();
  expect(asked.filter((path) => /page.*\.wasm$/.test(path))).toHaveLength(1);
  await expect(page.locator("link[rel=preload]:not([as=font])")).toHaveCount(0);
});

test("a link that comes as a list of addresses alone can be pasted or dropped", async ({ context, page, player, site }) => {
  const link = site.url + readFileSync(join(ROOT, "tests/fixtures/link-v1.txt"), "utf8").trim();
  await page.goto(site.url);
  await expect(player.button("Together")).toBeVisible();
  // No desktop clipboard can be made to hold this type alone.
  await page.evaluate((link) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/uri-list", link);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, link);
  await expect(player.pieces.first()).toBeVisible();

  const devtools = await context.newCDPSession(page);
  const data = { items: [{ mimeType: "text/uri-list", data: link }], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  await expect(page.getByRole("alert")).toContainText("You already have this game");
});

test("a resumed game that is refused a wake lock gets one at the next tap, and keeps it", async ({ page, player, site }) => {
  await page.addInitScript(() => {
    const wake = (window.wake = { refused: 0, granted: 0, held: 0 });
    let tapped = false;
    addEventListener("pointerdown", () => (tapped = true), true);
    navigator.wakeLock.request = async () => {
      wake[tapped ? "granted" : "refused"]++;
      if (!tapped) throw new DOMException("Permission was denied", "NotAllowedError");
      wake.held++;
      return { released: false, release: async () => wake.held-- };
    };
  });
  const wake = () => page.evaluate(() => window.wake);
  await player.resume(site.url, saveOf());
  await expect.poll(wake).toEqual({ refused: 1, granted: 0, held: 0 });
  await player.play(["a1"]);
  expect(await wake()).toEqual({ refused: 1, granted: 1, held: 1 });
});

test("the installed iOS app gives files to the share sheet while the tap counts", async ({ page, player, site }) => {
  await page.addInitScript(() => {
    window.shared = [];
    navigator.standalone = true;
    navigator.share = async ({ files: [file] }) => {
      const isAllowed = navigator.userActivation.isActive;
      window.shared.push([isAllowed, file.name.split(".").at(-1), (await file.text()).match(/GM\[|<svg|PNG/)[0]]);
    };
  });
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await player.resume(site.url, saveOf({ moves: ["1 a1"] }));
  for (const name of ["Menu", "Share"]) await player.button(name).last().tap();
  for (const name of ["Record (.blksgf)", "Picture (SVG)", "Picture (PNG)"]) await player.button(name).tap();
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual([[true, "blksgf", "GM["], [true, "svg", "<svg"], [true, "png", "PNG"]]);
  expect(downloads).toEqual([]);
});

test("persistent storage is asked for once, whatever the answer", async ({ page, player, site }) => {
  let asked = 0;
  await page.exposeFunction("refuse", () => void asked++);
  await page.addInitScript(() => (navigator.storage.persist = () => window.refuse()));
  for (const visit of [1, 2]) {
    await page.goto(`${site.url}?visit=${visit}#/new`);
    await player.button("Start the game").tap();
    await player.sitDown();
  }
  expect(asked).toBe(1);
});
