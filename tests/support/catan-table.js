// Plays a game of Catan in the page by taps, as a simple player would.
import { readFileSync } from "node:fs";
import { storeFixtures } from "./daily.js";

/** Taps go to the nearest lit place within reach, so this many across and down are sure to find one. */
const TAPS_ACROSS = 7;

export class CatanTable {
  /** `wait` lets so many milliseconds pass in the page. */
  constructor(page, wait) {
    Object.assign(this, { page, wait, main: page.locator(`[data-command='"proceed"']`) });
  }

  /** What the player sees: the screen, the main button, and the purchases that can be made. */
  look() {
    return this.page.locator('[data-game="catan_play"] .full-screen-layout').evaluate((layout) => {
      const main = layout.querySelector(`[data-command='"proceed"']`);
      const buttons = [...layout.querySelectorAll(".purchases:not([hidden]) .available")];
      const purchases = buttons.map((button) => JSON.parse(button.dataset.command).build);
      return { phase: layout.dataset.phase, label: main.textContent, isEnabled: !main.disabled, purchases };
    });
  }

  /** A second tap at once would count as a double tap, and be ignored. */
  async tap(locator) {
    await locator.tap();
    await this.wait(480);
  }

  async selectPlace() {
    const { label } = await this.look();
    const { x, y, width, height } = await this.page.locator("#screen").boundingBox();
    const side = 0.8 * Math.min(width, height);
    const offsets = Array.from({ length: TAPS_ACROSS }, (_, index) => side * (index / (TAPS_ACROSS - 1) - 0.5));
    const points = offsets.flatMap((across) => offsets.map((down) => [across, down]));
    for (const [across, down] of points.sort((a, b) => Math.hypot(...a) - Math.hypot(...b))) {
      await this.page.touchscreen.tap(x + width / 2 + across, y + height / 2 + down);
      if ((await this.look()).label !== label) return;
    }
    throw new Error(`No tap changed “${label}”.`);
  }

  /** Does one thing, or waits for a bot. */
  async step({ label, isEnabled, purchases }) {
    const purchase = ["city", "settlement", "road", "card"].find((kind) => purchases.includes(kind));
    if (label === "End turn" && purchase) {
      await this.tap(this.page.locator(`[data-command='{"build":"${purchase}"}']`));
    } else if (label === "Decline") {
      await this.tap(this.page.getByRole("button", { name: "Accept" }));
    } else if (isEnabled) {
      await this.tap(this.main);
    } else if (label === "Choose a place") {
      await this.selectPlace();
    } else if (label.startsWith("Pick ")) {
      await this.page.locator(".picker [data-resource]:enabled").first().tap();
    } else {
      await this.wait(800);
    }
  }

  async playUntil(isReached) {
    for (let seen = await this.look(); !isReached(seen); seen = await this.look()) await this.step(seen);
  }
}

/** Calls `look` at each of the game's screens. The stored game is in the middle of a trade. */
export async function tourCatanGame(arcade, look) {
  await arcade.open("");
  await storeFixtures(arcade, "catan_play-v1");
  await arcade.reload();
  await arcade.open("catan?mode=play");
  await look("a trade");
  for (const [button, where] of [
    ["Cancel", "an offer"],
    ["Decline", "a bot's turn"],
    ["Menu and log", "the menu"],
    ["New game", "the setup"],
  ]) {
    await arcade.button(button).click();
    await look(where);
  }
  await arcade.upload("game.json", readFileSync("tests/fixtures/catan_game.json"));
  await arcade.text("After the draft").waitFor({ timeout: 90_000 });
  await look("a review");
}
