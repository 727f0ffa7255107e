// The line-up, by touch, mouse or keyboard.

async function tabTo(page, target) {
  for (let stops = 0; stops < 60; stops++) {
    if (await target.evaluate((it) => it === document.activeElement || (it.name && it.name === document.activeElement.name))) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}

export const PRESS = {
  byTouch: (target) => target.tap(),
  byMouse: (target) => target.click(),
  async byKeyboard(target) {
    const page = target.page();
    await tabTo(page, target);
    if ((await target.getAttribute("type")) !== "radio") return page.keyboard.press("Space");
    for (let step = 0; step < 9 && !(await target.isChecked()); step++) await page.keyboard.press("ArrowRight");
  },
};

/** Chooses an edition by its name, such as "Duo". */
export async function chooseEdition(player, name, press = PRESS.byTouch) {
  await press(player.button("Other games"));
  await press(player.page.getByRole("dialog").getByRole("button", { name: new RegExp(`^${name}`) }));
  await player.page.getByRole("dialog").waitFor({ state: "detached" });
}

async function chooseInDialog(player, opener, choices, press = PRESS.byTouch) {
  await press(opener);
  for (const [role, name] of [...choices, ["button", "Done"]]) await press(player.page.getByRole("dialog").getByRole(role, { name }));
  await player.page.getByRole("dialog").waitFor({ state: "detached" });
}

/** Makes choices under More. Each is a role and a name. */
export const chooseMore = (player, ...choices) => chooseInDialog(player, player.button("More"), choices);

/** Makes choices in the dialog of a seat, from 1. Each is a role and a name. */
export const chooseForSeat = (player, seat, ...choices) => chooseInDialog(player, player.page.getByRole("button", { name: `Seat ${seat}:` }), choices);

/** Starts a game between the guests of a first visit, of whom the first `players` stay. */
export async function startGame(player, url, { edition, players, form, around, input = "byTouch" } = {}) {
  const [{ page }, press] = [player, PRESS[input]];
  await page.goto(`${url.split("#")[0]}#/new`);
  if (edition) await chooseEdition(player, edition, press);
  if (players) {
    const chosen = page.locator('.who-plays [aria-pressed="true"]');
    await chosen.first().waitFor();
    for (const face of (await chosen.all()).slice(players).reverse()) await press(face);
  }
  const more = [form && ["radio", form], around && ["switch", "Around the table"]].filter(Boolean);
  if (more.length) await chooseInDialog(player, player.button("More"), more, press);
  await press(player.button("Start the game"));
  await player.sitDown();
}

/** Adds people in the line-up, where each takes a seat if there is one. */
export async function addPeople(player, ...names) {
  for (const name of names) {
    await player.button("New person").tap();
    await player.page.getByLabel("Name", { exact: true }).fill(name);
    await player.page.keyboard.press("Enter");
    await player.page.getByRole("dialog").waitFor({ state: "detached" });
  }
}
