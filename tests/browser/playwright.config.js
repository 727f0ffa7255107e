import { defineConfig } from "@playwright/test";

import { LAUNCH, TABLET } from "./support/devices.js";

export default defineConfig({
  testMatch: "*.spec.js",
  outputDir: "../../target/browser-tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: { ...TABLET, locale: "en-GB", launchOptions: LAUNCH, actionTimeout: 15_000, screenshot: "only-on-failure" },
});
