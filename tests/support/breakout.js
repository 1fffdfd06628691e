// Ways to the end of a level of Breakout's generated run.

const isInPlay = ({ phase }) => phase === "serve" || phase === "playing";

/** The stored text of a run at that level. It has only one brick left, unless others are given. */
export function storedRun(levelNumber, { upgrades = [], stats = {}, endless = false, bricks, lives = 3 } = {}) {
  const run = {
    rules_version: 2,
    source: { generated: { unlocked: 0, rank: 0, is_endless: endless, upgrades, nets: 0, stats } },
    seed: 3,
    first_level: 0,
    difficulty: "normal",
    level: levelNumber - 1,
    lives,
    score: 900,
    score_before_level: 0,
    has_skipped: false,
    played_ms: 0,
    lives_lost: 0,
    bricks: bricks ?? [[0, 10, "d", 1, null]],
  };
  const item = { id: "run-1", revision: { progress: 0 }, saved_at: 0, order: 0, data: { run } };
  return JSON.stringify({ format: "quad-breakout", version: 3, data: [item] });
}

/** Opens a run as `storedRun` describes it. */
export async function nearLevelsEnd(arcade, levelNumber, options = {}) {
  const stored = storedRun(levelNumber, options);
  await arcade.open("");
  await arcade.page.evaluate((text) => localStorage.setItem("quad.breakout", text), stored);
  await arcade.open(`breakout?mode=${options.endless ? "endless" : "run"}`);
}

/** Serves, and lets the lightning take the last brick. */
export async function finishLevel(arcade) {
  while (isInPlay(await arcade.state())) {
    await arcade.page.keyboard.press("Space");
    await arcade.skip(400);
  }
  await arcade.skip(1200);
}
