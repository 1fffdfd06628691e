// One rule for every round of the Daily: its first try goes on from its furthest point, wherever it is opened.
import { expect, PHONE, test } from "../support/arcade.js";
import { BOTS_MS, cell, hit, loseRun, runValley, settle, TARGETS_ROUND } from "../support/daily.js";
import { anotherDevice, anotherTab, backUp, restore } from "../support/storage.js";

const SEED = 1_020_260_308;
const DAY = "daily?date=2026-03-08";
const bar = (arcade) => arcade.page.locator("#daily-bar");

test.use(PHONE);

async function press(arcade, name) {
  if (await arcade.button(name).isVisible()) await arcade.button(name).click();
}

/** What the page's address holds of a draft. */
function picks({ page }) {
  return new URLSearchParams(page.url().split("?")[1]).get("settled");
}

/** Each round can be played on twice before it is finished. `position` is all that a player could gain from. */
const ROUNDS = [
  {
    link: TARGETS_ROUND,
    async playOn(arcade) {
      await press(arcade, /^(Play Gnats|Resume)$/);
      await hit(arcade, 2);
      await arcade.page.keyboard.press("Escape");
    },
    async finish(arcade) {
      await arcade.button("Resume").click();
      await arcade.skip(31_000);
    },
    position: (arcade) => arcade.state(),
  },
  {
    link: `breakout?mode=run&seed=${SEED}`,
    async playOn(arcade) {
      await press(arcade, "Resume");
      await arcade.page.keyboard.press("Space");
      await arcade.skip(700);
      await arcade.page.keyboard.press("p");
    },
    async finish(arcade) {
      await arcade.button("Resume").click();
      await loseRun(arcade);
    },
    position: (arcade) => arcade.state(),
  },
  {
    link: `catan?mode=practice&seed=${SEED}`,
    async playOn(arcade) {
      // The second time, the bots answer the first pick.
      if (picks(arcade)?.match(/\d+/g)?.length === 1) await arcade.skip(BOTS_MS);
      else await settle(arcade);
    },
    async finish(arcade) {
      await settle(arcade);
      await arcade.skip(4000);
      await expect(arcade.link(/^Next: /)).toBeVisible({ timeout: 120_000 });
    },
    position: async (arcade) => picks(arcade),
  },
  {
    link: `gaia?mode=puzzle&seed=${SEED}`,
    async playOn(arcade) {
      const [x, y] = [
        [7, 11],
        [7, 2],
        [2, 8],
      ][(await arcade.state()).pieces.length];
      await arcade.touch([await cell(arcade, x, y)]);
    },
    async finish(arcade) {
      await this.playOn(arcade);
      await runValley(arcade);
      await arcade.skip(18_000);
    },
    position: async (arcade) => (await arcade.state()).pieces,
  },
];

for (const [index, round] of ROUNDS.entries()) {
  test(`the first try at ${round.link} outlasts a reload, a second tab and a trip to another device`, async ({
    arcade,
  }) => {
    test.slow();
    const result = async (tab) => {
      await tab.open(DAY);
      return (await tab.state()).rounds[index].result;
    };
    const expectAt = async (tab, position) => {
      await expect.poll(() => round.position(tab)).toEqual(position);
      await expect(bar(tab)).toContainText("first try counts");
    };

    await arcade.open(round.link);
    const early = await anotherTab(arcade, round.link);
    await round.playOn(arcade);
    const begun = await round.position(arcade);
    await test.step("a tab that was open before, and a reload", async () => {
      await expectAt(early, begun);
      await early.page.close();
      await arcade.reload();
      await expectAt(arcade, begun);
    });

    const device = await anotherDevice(arcade, PHONE);
    const firstBackup = await backUp(arcade);
    await test.step("another device", async () => {
      await restore(device, firstBackup);
      await device.open(round.link);
      await expectAt(device, begun);
      await round.playOn(device);
    });
    const further = await round.position(device);
    expect(further).not.toEqual(begun);

    await arcade.open(round.link);
    const second = await anotherTab(arcade, "");
    await test.step("back again, with the older backup on top, while the try is open in another tab", async () => {
      for (const backup of [await backUp(device), firstBackup]) await restore(second, backup);
      await expectAt(arcade, further);
      await second.open(round.link);
      await expectAt(second, further);
      expect((await result(second))?.finished).not.toBe(true);
    });

    await round.finish(arcade);
    await expect(arcade.link(/^Next: /)).toBeVisible();
    await expect(bar(arcade)).not.toContainText("Practice");
    const scored = await result(arcade);
    expect(scored.finished).toBe(true);
    await test.step("the result stays, here and there", async () => {
      await expect.poll(() => result(second)).toEqual(scored);
      await restore(arcade, await backUp(device));
      await restore(device, await backUp(arcade));
      expect([await result(arcade), await result(device)]).toEqual([scored, scored]);
    });
    await device.page.close();
  });
}

test("a reload saves no ball: one that has passed the paddle is still lost", async ({ arcade, page }) => {
  await arcade.open(ROUNDS[1].link);
  await page.keyboard.press("Space");
  await page.keyboard.down("ArrowLeft");
  const hasPassed = ({ balls, paddle }) => balls[0].y > paddle.y + 10;
  while (!hasPassed(await arcade.state())) await arcade.run(32);
  const { balls, lives } = await arcade.state();
  await arcade.reload();
  expect(await arcade.state()).toMatchObject({ balls, lives, phase: "paused" });
  await arcade.button("Resume").click();
  await arcade.skip(800);
  expect((await arcade.state()).lives).toBe(lives - 1);
});

for (const [way, tryAgain] of Object.entries({
  "a reload": (arcade) => arcade.reload(),
  "“Try again”": (arcade) => arcade.button("Try again").click(),
})) {
  test(`a first try that ends while the Daily can't be loaded counts after ${way}`, async ({
    arcade,
    errors,
    site,
  }) => {
    const [flick] = ROUNDS;
    await arcade.open(flick.link);
    await flick.playOn(arcade);
    site.missing = /daily_bg/;
    await arcade.reload();
    await flick.playOn(arcade);
    await flick.finish(arcade);
    await arcade.settled();
    expect(errors.splice(0).filter((error) => !error.includes("404"))).toEqual([]);
    site.missing = /$^/;
    await tryAgain(arcade);
    await expect(bar(arcade)).toContainText("Daily 1/4");
    await arcade.open(DAY);
    expect((await arcade.state()).rounds[0].result).toMatchObject({ score: 4, finished: true });
  });
}
