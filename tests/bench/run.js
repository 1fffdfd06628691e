// Measures the shipped site in real Chromium. `node tests/bench/run.js dice frames` runs only those parts.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { findChromium } from "../support/browsers.js";
import { serve } from "../support/server.js";
import { backups } from "./backups.js";
import { advice, chances, dice, games } from "./catan.js";
import { play } from "./catan-play.js";
import { frames } from "./frames.js";
import { life, scale, storing } from "./gaia.js";
import { loading } from "./loading.js";
import { soak } from "./soak.js";

const PARTS = { loading, frames, dice, advice, games, chances, play, life, scale, storing, backups, soak };

/** Runs in the page before it starts: times each frame's work, and adds up the modules' memory. */
function instrument() {
  const request = requestAnimationFrame;
  const instantiate = WebAssembly.instantiateStreaming;
  const memories = [];
  window.megabytes = () => memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0) / 2 ** 20;
  window.frameTimes = [];
  window.requestAnimationFrame = (work) =>
    request((time) => {
      const start = performance.now();
      work(time);
      // Playwright asks for frames too, so only the shell's own callback is counted.
      if (work.name !== "frame") return;
      window.firstFrame ??= performance.now();
      if (window.frameTimes.push(performance.now() - start) > 5000) window.frameTimes.shift();
    });
  WebAssembly.instantiateStreaming = async (...sources) => {
    const made = await instantiate(...sources);
    memories.push(made.instance.exports.memory);
    return made;
  };
}

// A cross-origin isolated page has a finer clock.
const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
const site = await serve({ gzip: true, headers });
const browser = await chromium.launch({ executablePath: findChromium() });

/** Opens a route in a new page. In the page, `host` is the game on show, and `fromShell` imports a path relative to www/. */
async function visit(route, before = async () => {}) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    deviceScaleFactor: 2,
    serviceWorkers: "block",
  });
  await page.addInitScript(instrument);
  await before(page);
  await page.goto(`${site.url}#/${route}`);
  await page.waitForFunction(() => window.firstFrame);
  await page.evaluate(async () => {
    window.fromShell = (path) => import(new URL(path, document.querySelector("script").src));
    window.host = (await window.fromShell("main.js")).activeHost();
  });
  return page;
}

console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  console.log(`\n${name}`);
  console.table(await PARTS[name](visit));
}
await browser.close();
site.close();
