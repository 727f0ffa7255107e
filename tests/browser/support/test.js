// The `test` of every spec: a server of its own, a player, and a watch for errors and foreign requests.
import { test as base, expect } from "@playwright/test";

import { paceLocators } from "./pace.js";
import { Player } from "./player.js";
import { serve } from "./server.js";

/** Returns a list that fills with whatever must never happen in the context's pages. */
export function watch(context, site) {
  const complaints = [];
  context.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  context.on("weberror", (error) => complaints.push(String(error.error())));
  context.on("request", (request) => {
    if (!request.url().replace(/^blob:/, "").startsWith(site.url)) complaints.push(`request to ${request.url()}`);
  });
  return complaints;
}

export const test = base.extend({
  // Installing it fetches and checks every file of the build, so only the tests that need it allow it.
  serviceWorkers: "block",
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.stop();
  },
  complaints: [
    async ({ context, page, site }, use) => {
      paceLocators(page);
      const complaints = watch(context, site);
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
  player: ({ page }, use) => use(new Player(page)),
});

export { expect };
