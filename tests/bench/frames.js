// The time to tick and draw a frame in each game's busiest ordinary scene, with a page that draws nothing as the baseline.
// With SCENE set, only the scenes whose names have that text are measured.
import { CASTS, GAMES, MODELS } from "../../www/games/gaia/sample-list.js";
import { storedRun } from "../support/breakout.js";
import { quantile, rounded, traceFrames } from "./figures.js";

const SECONDS = 12;
const grid = (row) => `${row}\n`.repeat(14) + `${".".repeat(14)}\n`.repeat(4);
/** A full wall of bombs and strong bricks that rains balls, guns and floors. */
const STORM = `Level:\n\nStorm\nBricks:\n${grid("ccdcc*cc*ccdcc")}Bonus:\n${grid("bwb2pb*wb5bwpb")}`;

const circle = (page, step) => page.mouse.move(330 + 250 * Math.cos(step / 9), 360 + 230 * Math.sin(step / 7));

/** Keeps the paddle under the lowest ball, on a field of that width. */
const followBall = (fieldWidth) => async (page) => {
  const { balls } = await page.evaluate(() => window.quad.state());
  const { x, width } = await page.locator("#screen").boundingBox();
  await page.mouse.move(x + ((balls.toSorted((a, b) => b.y - a.y)[0]?.x ?? 0) * width) / fieldWidth, 600);
  await page.keyboard.press("Space");
};

const LATE_BUILD = [
  "swarm swarm twins split juggler fireworks powder powder impact spark thunder",
  "turret turret barrels barrels shells midas toll magnet reach reach reach net",
].join(" ");

/** Opens an endless run that has much of every family, at a wall that is armoured enough to last the scene. */
async function openLateRun(page) {
  const bricks = Array.from({ length: 99 }, (_, at) => [
    at % 11,
    Math.floor(at / 11),
    "defghij"[at % 7],
    400 - 4 * at,
    null,
  ]);
  const run = storedRun(12, { upgrades: LATE_BUILD.split(" "), endless: true, bricks, lives: 9 });
  await page.evaluate((text) => localStorage.setItem("quad.breakout", text), run);
  await page.getByRole("link", { name: "Breakout" }).first().click();
  await page.getByRole("link", { name: "Endless" }).first().click();
}

/** A game is begun, and then left to itself. */
function sampleScene(sample) {
  async function begin(page) {
    await page.locator(`.gallery [value=${sample.file}]`).dispatchEvent("click");
    if (!GAMES.includes(sample)) return;
    await page.locator(".full-screen-layout[data-phase=title]").waitFor();
    await page.keyboard.press("Space");
  }
  return [`gaia, ${sample.title}`, ["gaia?seed=1", begin, circle]];
}

/** For each scene: its route, how to begin, and what to do again and again. */
const SCENES = {
  "baseline: front page": ["", () => {}, circle],
  "targets, clicking and scrolling": [
    "targets?seed=1&mode=moving",
    (page) => page.keyboard.press("p"),
    async (page, step) => {
      await circle(page, step);
      if (step % 5 === 0) await page.mouse.down().then(() => page.mouse.up());
      if (step % 9 === 0) await page.keyboard.press(["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"][step % 4]);
    },
  ],
  "targets, a quick player at Flick": [
    "targets?seed=1&mode=flick",
    (page) => page.keyboard.press("Space"),
    async (page, step) => {
      const { targets, view } = await page.evaluate(() => window.quad.state());
      const { x, y, width } = await page.locator("#screen").boundingBox();
      await page.mouse.move(x + (targets[0].x * width) / view.width, y + (targets[0].y * width) / view.width);
      if (step % 3 === 0) await page.mouse.down().then(() => page.mouse.up());
    },
  ],
  "breakout, a storm of balls": [
    "breakout?seed=1",
    async (page) => {
      await page.setInputFiles("#file", { name: "storm", mimeType: "text/plain", buffer: Buffer.from(STORM) });
      await page.getByText("Storm").first().waitFor();
    },
    followBall(640),
  ],
  "breakout, a run's first level": ["breakout?mode=run&seed=1", () => {}, followBall(420)],
  "breakout, late in an endless run": ["", openLateRun, followBall(420)],
  "catan, hovering on the 5–6 board": ["catan?seed=1&layout=large", () => {}, circle],
  "gaia, the default world, scrolling": [
    "gaia?seed=1",
    () => {},
    async (page, step) => {
      if (step % 20 !== 0) return;
      const arrow = (turn) => ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"][turn % 4];
      await page.keyboard.up(arrow(step / 20 + 3));
      await page.keyboard.down(arrow(step / 20));
    },
  ],
  "gaia's puzzle, watched": [
    "gaia?mode=puzzle&seed=1020260308&blacksmith=7.11&bridge=7.2&tower=2.8",
    (page) => page.waitForFunction(() => window.quad.state().par).then(() => page.keyboard.press("r")),
    circle,
  ],
  ...Object.fromEntries([...CASTS.slice(1), ...MODELS, ...GAMES].map(sampleScene)),
};

export async function frames(visit) {
  const rows = {};
  for (const [name, [route, begin, repeat]] of Object.entries(SCENES)) {
    if (!name.includes(process.env.SCENE ?? "")) continue;
    const page = await visit(route);
    await begin(page);
    await page.waitForTimeout(1000);
    const stopTracing = await traceFrames(page);
    await page.evaluate(() => window.frameTimes.splice(0));
    for (let step = 0, end = Date.now() + SECONDS * 1000; Date.now() < end; step++) {
      await repeat(page, step);
      await page.waitForTimeout(30);
    }
    const times = await page.evaluate(() => window.frameTimes);
    const busy = await stopTracing();
    rows[name] = {
      "median, ms": rounded(quantile(times, 0.5)),
      "p99, ms": rounded(quantile(times, 0.99)),
      "p99 of thread time, ms": rounded(quantile(busy, 0.99)),
      "frames a second": rounded(times.length / SECONDS),
    };
    await page.close();
  }
  return rows;
}
