// The browser tests' fixtures. Time in the page moves only when a test says so, so no test depends on speed.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

/** The paused clock fires animation frames at multiples of this. */
const FRAME_MS = 16;

export function phone(width, height, deviceScaleFactor = 2) {
  return { viewport: { width, height }, hasTouch: true, isMobile: true, deviceScaleFactor };
}

export const PHONE = phone(360, 640);

export function quad(...words) {
  return JSON.parse(execFileSync("target/make/debug/quad", [...words, "--json"]));
}

export class Arcade {
  constructor(page, site) {
    Object.assign(this, { page, site, screen: page.locator("canvas#screen"), alert: page.getByRole("alert") });
  }

  async open(route) {
    await this.visit(route);
    await this.ready(route.split("?")[0] || null);
  }

  /** Within the page, the browser tells of a new address only some time after it has changed. */
  async visit(route) {
    const address = `${this.site.url}#/${route}`;
    if (!this.page.url().startsWith(this.site.url)) return this.page.goto(address);
    const follow = (href) =>
      new URL(href).href === location.href ||
      new Promise((resolve) => {
        addEventListener("hashchange", () => resolve(), { once: true });
        location.href = href;
      });
    await this.page.evaluate(follow, address);
  }

  /** Until no game is loading and no file is being opened. */
  settled() {
    return expect(this.page.locator("main")).toHaveAttribute("aria-busy", "false");
  }

  async reload() {
    const { game } = await this.state();
    await this.page.reload();
    await this.ready(game);
  }

  async ready(game) {
    await expect.poll(() => this.page.evaluate(() => window.quad?.state().game)).toBe(game);
    await this.settled();
    await this.nextFrame();
  }

  state() {
    return this.page.evaluate(() => window.quad.state());
  }

  run(ms) {
    return this.page.clock.runFor(ms);
  }

  /** Runs to the end of the next whole frame, so that the game has had a frame's time to act on any input. */
  async nextFrame() {
    const intoFrame = (await this.page.evaluate(() => performance.now())) % FRAME_MS;
    await this.run(FRAME_MS + ((FRAME_MS - intoFrame) % FRAME_MS));
  }

  /** Like `run`, but in a few long frames. */
  async skip(ms) {
    for (let left = ms; left > 0; left -= 400) await this.page.clock.fastForward(Math.min(left, 400));
  }

  button(name) {
    return this.page.getByRole("button", { name }).first();
  }

  field(name) {
    return this.page.getByLabel(name).locator("visible=true").first();
  }

  link(name) {
    return this.page.getByRole("link", { name }).first();
  }

  text(words) {
    return this.page.getByText(words).locator("visible=true").first();
  }

  async upload(name, contents) {
    await this.page.setInputFiles("input#file", { name, mimeType: "text/plain", buffer: Buffer.from(contents) });
    await this.settled();
  }

  async download(buttonName) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(buttonName).click()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** Presses a button that shares, and returns what it put on the clipboard. */
  async share(buttonName, confirmation = "Link copied") {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.button(buttonName).click();
    await expect(this.button(buttonName)).toHaveAttribute("data-done", confirmation);
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** A point of the screen, given in shares of its width and height, as a point of the page. */
  async at(across, down) {
    const { x, y, width, height } = await this.screen.boundingBox();
    return [x + across * width, y + down * height];
  }

  pixel(across, down) {
    const read = (canvas, [x, y]) => [
      ...canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data,
    ];
    return this.screen.evaluate(read, [across, down]);
  }

  /** Moves fingers through their points with real touch events, and lifts them. A number holds them for so long. */
  async touch(...steps) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, step] of [...steps, []].entries()) {
      if (Array.isArray(step)) {
        const type = ["touchStart", "touchMove", "touchEnd"][Math.sign(index) + Number(step.length === 0)];
        await session.send("Input.dispatchTouchEvent", { type, touchPoints: step.map(([x, y], id) => ({ x, y, id })) });
      }
      await (Array.isArray(step) ? this.nextFrame() : this.run(step));
    }
  }

  /** Waits for a target that is wholly in view, and returns it with its place on the page. */
  async visibleTarget(isWanted = () => true) {
    for (let waited = 0; waited < 19_000; waited += 500) {
      await this.skip(500);
      const { targets, view } = await this.state();
      const inView = ({ x, y, radius }) =>
        Math.abs(x - view.x - 400) < 390 - radius && Math.abs(y - view.y - 300) < 240 - radius;
      const target = targets.findLast((each) => inView(each) && isWanted(each, targets));
      const place = (dx = 0, dy = 0) => this.at((target.x + dx - view.x) / 800, (target.y + dy - view.y) / 600);
      if (target) return { ...target, place };
    }
    throw new Error("No such target came.");
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },

  /** Errors in the console and the page. A test that causes some takes them out. */
  errors: async ({ context }, use) => {
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(error.error().message));
    await use(errors);
    expect(errors).toEqual([]);
  },

  arcade: async ({ page, site, errors: _ }, use) => {
    // Paused from the start. A clock that is installed first runs in real time until it is paused, which shifts
    // every frame against the games' fixed steps by however busy the machine was.
    await page.clock.pauseAt("2030-01-01");
    await use(new Arcade(page, site));
  },
});
