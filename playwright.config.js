import { defineConfig } from "@playwright/test";
import { findHeadlessShell } from "./tests/support/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions: { executablePath: findHeadlessShell(), args: ["--disable-gpu"] }, serviceWorkers: "block" },
});
