// Which language is spoken, how it is fetched, and that every text fits in each.
import { messagesOf, NEWS, sentences, SOURCES, storeLanguage, switchLanguage, TEACHING } from "./support/catalogues.js";
import { layOutNews, settle, textsCutOff } from "./support/cut-off.js";
import { PHONE, SMALL_PHONE } from "./support/devices.js";
import { saveOf, seated } from "./support/referee.js";
import { expect, test } from "./support/test.js";
import { tour } from "./support/tour.js";

const say = (tag, name) => messagesOf(tag)[name][0];

test("the browser's language is followed, by its tag or the nearest", async ({ browser, site }) => {
  const spoken = { no: "nb", "nn-NO": "nn", "pt-BR": "pt", "zh-CN": "zh-Hans", "de-AT": "de", fi: "en" };
  for (const [locale, tag] of Object.entries(spoken)) {
    const page = await browser.newPage({ locale, serviceWorkers: "block" });
    const fetched = [];
    page.on("request", (request) => fetched.push(...(request.url().match(/(?<=languages\/)[^.]+/) ?? [])));
    await page.goto(site.url);
    await expect(page.getByText(say(tag, "learn"), { exact: true })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    expect(fetched).toEqual([tag]);
    await page.close();
  }
});

test.describe(() => {
  test.use({ locale: "fr-FR", serviceWorkers: "allow" });

  test("the stored languages of the first release keep their meaning", async ({ page, player, site }) => {
    await player.store(site.url, []);
    for (const [stored, tag] of Object.entries({ nb: "nb", en: "en", auto: "fr" })) {
      await storeLanguage(page, stored);
      await page.goto(site.url);
      await expect(page.getByText(say(tag, "learn"), { exact: true })).toBeVisible();
    }
  });

  test("another language can be chosen offline, and stays", async ({ page, player, site }) => {
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.stop();
    for (const name of [say("fr", "menu"), say("fr", "language"), "日本語"]) await player.button(name).tap();
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await page.reload();
    for (const name of [say("ja", "menu"), say("ja", "language"), say("ja", "browsers-language")]) await player.button(name).tap();
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  });
});

test("Traditional Chinese gets the reader's second language ahead of Simplified", async ({ page, site }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: location.search.slice(1).split(",") }));
  const spoken = { "zh-TW,zh,en-US,en": "en", "zh-Hant-HK,ja": "ja", "zh-HK,zh-CN,en": "zh-Hans", "zh-TW,zh": "zh-Hans", "zh-Hans-TW,en": "zh-Hans", "zh,en": "zh-Hans" };
  for (const [languages, tag] of Object.entries(spoken)) {
    await page.goto(`${site.url}?${languages}`);
    await expect(page.getByText(say(tag, "learn"), { exact: true }), languages).toBeVisible();
  }
});

test("a language that cannot be fetched stays chosen, and English stands in until it can", async ({ complaints, page, player, site }) => {
  site.intercept = (path, response) => path.includes("languages/de") && response.writeHead(404).end();
  await page.goto(site.url);
  for (const name of ["Menu", "Language", "Deutsch"]) await player.button(name).tap();
  await expect(page.locator(".notice")).toContainText("could not be loaded");
  await page.reload();
  await expect(page.getByText("Learn", { exact: true })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");

  site.intercept = () => false;
  await page.reload();
  await expect(page.getByText(say("de", "learn"), { exact: true })).toBeVisible();
  expect(complaints.splice(0).filter((text) => !text.includes("404"))).toEqual([]);
});

test("every choice by a plural category names one that its language has", () => {
  for (const [tag, source] of Object.entries(SOURCES)) {
    const { pluralCategories } = new Intl.PluralRules(say(tag, "intl-locale")).resolvedOptions();
    const used = new Set(source.match(/(?<=^\s*\[)(zero|one|two|few|many)(?=\])/gm));
    expect([...used].filter((category) => !pluralCategories.includes(category)), tag).toEqual([]);
  }
});

test.describe(() => {
  test.use({ locale: "ru-RU" });
  test("a record's name and its picture carry any script", async ({ player, site }) => {
    const players = seated("Алёна", "美咲");
    await player.resume(site.url, saveOf({ game: "Blokus Duo", colours: 2, players, moves: ["1 e10", "2 j5"] }));
    for (const name of ["menu", "share"]) await player.button(say("ru", name)).last().tap();
    const saved = [];
    for (const name of [say("ru", "record-file"), say("ru", "picture-file").replace("{ $kind }", "PNG")]) saved.push(await player.download(name));
    for (const { name } of saved) expect(name).toMatch(/алёна.*美咲/i);
    expect(saved[0].bytes.toString()).toContain("PW[美咲]");
  });
});

for (const [device, percent] of [[SMALL_PHONE, 100], [PHONE, 175]]) {
  test.describe(() => {
    test.use({ ...device, reducedMotion: "reduce" });
    test(`no text is cut off in any language at ${device.viewport.width} pixels, with the text at ${percent}%`, async ({ context, page, player, site }) => {
      test.slow();
      const devtools = await context.newCDPSession(page);
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: (16 * percent) / 100 } });

      const found = [];
      await tour(player, site.url, async (screen) => {
        const [app, hasFittedText] = [await page.locator("#app").elementHandle(), (await page.locator(".fit").count()) > 0];
        const kinds = { coach: NEWS, "learn-basics": TEACHING }[screen];
        for (const tag of Object.keys(SOURCES)) {
          await switchLanguage(page, tag);
          const copies = kinds && (await player.message.evaluateHandle(layOutNews, sentences(tag, kinds)));
          if (hasFittedText) await page.evaluate(settle);
          found.push(...(await app.evaluate(textsCutOff)).map((words) => `${screen}, ${tag}: ${words}`));
          await copies?.evaluate((all) => all.forEach((it) => it.remove()));
        }
      });
      expect(found).toEqual([]);
    });
  });
}
