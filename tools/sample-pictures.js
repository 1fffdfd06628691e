// Draws the pictures of Gaia's gallery, by running each sample in the built site. `make pictures` runs it.
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "../tests/support/browsers.js";
import { serve } from "../tests/support/server.js";
import { CASTS, GAMES, MODELS, picturePath } from "../www/games/gaia/sample-list.js";

const [WIDTH, HEIGHT] = [300, 200];

/** Runs in the page. Returns the middle of the world as a JPEG in Base64. @param {number[]} sizes */
async function drawWorld([width, height, seconds, cellsAcross]) {
  const { activeHost } = await import(/** @type {HTMLScriptElement} */ (document.querySelector("script")).src);
  const host = activeHost();
  const state = () => host.state();
  host.send({ speed: 16 });
  while (state().time_ms < seconds * 1000) await new Promise(requestAnimationFrame);
  const { cols, rows } = state();
  const cell = (2 * width) / Math.min(cellsAcross, cols, (rows * width) / height);
  const whole = Object.assign(document.createElement("canvas"), { width: cols * cell, height: rows * cell });
  host.draw('"picture"', whole, whole.width);
  const picture = Object.assign(document.createElement("canvas"), { width, height });
  const [left, top] = [width / 2 - whole.width / 4, height / 2 - whole.height / 4];
  picture.getContext("2d")?.drawImage(whole, left, top, whole.width / 2, whole.height / 2);
  return picture.toDataURL("image/jpeg", 0.7).split(",")[1];
}

const site = await serve({});
const browser = await chromium.launch({ executablePath: findChromium() });
for (const sample of [...MODELS, ...GAMES, ...CASTS]) {
  const page = await browser.newPage();
  await page.goto(`${site.url}#/gaia?seed=1`);
  const heading = page.locator("h2[data-show=name]");
  const before = await heading.filter({ hasText: /./ }).textContent();
  if (sample.file) {
    await page.locator(`[data-show=samples] [value=${sample.file}]`).dispatchEvent("click");
    await heading.filter({ hasNotText: before ?? "" }).waitFor({ state: "attached" });
  }
  const jpeg = await page.evaluate(drawWorld, [WIDTH, HEIGHT, sample.seconds, sample.cellsAcross]);
  writeFileSync(picturePath(sample), jpeg, "base64");
  await page.close();
}
await browser.close();
await site.close();
