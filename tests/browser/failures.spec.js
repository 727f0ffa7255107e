// The page is never blank.
import { saveOf } from "./support/referee.js";
import { expect, test } from "./support/test.js";

for (const [fault, ending, answer] of [
  ["the wasm is missing", ".wasm", (response) => response.writeHead(404).end()],
  ["the wasm is garbage", ".wasm", (response) => response.writeHead(200, { "Content-Type": "application/wasm" }).end("no")],
  ["every catalogue is missing", "languages/", (response) => response.writeHead(404).end()],
  ["its loader is missing", /hjorne-page.*\.js$/, (response) => response.writeHead(404).end()],
]) {
  test(`when ${fault}, the page says so and a reload mends it`, async ({ complaints, page, player, site }) => {
    site.intercept = (path, response) => path.match(ending) && answer(response);
    await page.goto(site.url);
    await expect(page.getByText("could not be loaded")).toBeVisible();
    complaints.length = 0;
    site.intercept = () => false;
    await page.getByRole("link", { name: "Reload" }).tap();
    await expect(player.button("Together")).toBeVisible();
  });
}

test("after a panic, the page says so and the game is still there", async ({ complaints, page, player, site }) => {
  await player.resume(site.url, saveOf({ moves: ["1 a1"] }));
  // Yew panics when the browser refuses it an element.
  await page.evaluate(() => {
    Node.prototype.cloneNode = Document.prototype.createElement = Document.prototype.createElementNS = () => {
      throw new Error("refused");
    };
  });
  await player.button("Menu").tap();
  await expect(page.getByText("Something went wrong")).toBeVisible();
  expect(complaints.splice(0).join()).toContain("panicked");
  await page.getByRole("link", { name: "Reload" }).tap();
  await player.button(/Continue$/).tap();
  await expect(player.pieces).toHaveCount(1);
});

test.describe(() => {
  test.use({ locale: "nb-NO" });
  for (const feature of ["WebAssembly", "HTMLDialogElement"]) {
    test(`a browser without ${feature} is told that it is too old`, async ({ page, site }) => {
      await page.addInitScript((feature) => delete window[feature], feature);
      await page.goto(site.url);
      await expect(page.getByText("Nettleseren er for gammel")).toBeVisible();
    });
  }
});

test("the page's policy refuses other origins and inline scripts", async ({ complaints, page, site }) => {
  await page.goto(site.url);
  const refused = await page.evaluate(async (other) => {
    const directives = [];
    addEventListener("securitypolicyviolation", (event) => directives.push(event.effectiveDirective));
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    await fetch(other).catch(() => new Promise((resolve) => setTimeout(resolve, 200)));
    return directives.sort();
  }, `http://localhost:${site.port}/`);
  expect(refused).toEqual(["connect-src", "script-src-elem"]);
  complaints.length = 0;
});
