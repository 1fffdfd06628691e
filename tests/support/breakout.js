// Ways to the end of a level of Breakout's generated run.

const isInPlay = ({ phase }) => phase === "serve" || phase === "playing";

/** Stores a run at that level with only one brick left. */
export async function nearLevelsEnd(arcade, levelNumber, { upgrades = [], stats = {} } = {}) {
  const run = {
    rules_version: 1,
    source: { generated: { unlocked: 0, upgrades, nets: 0, stats } },
    seed: 3,
    first_level: 0,
    difficulty: "normal",
    level: levelNumber - 1,
    lives: 3,
    score: 900,
    score_before_level: 0,
    has_skipped: false,
    played_ms: 0,
    lives_lost: 0,
    bricks: [[0, 10, "d", 1, null]],
  };
  const item = { id: "run-1", revision: { progress: 0 }, saved_at: 0, order: 0, data: { run } };
  const stored = JSON.stringify({ format: "quad-breakout", version: 3, data: [item] });
  await arcade.open("");
  await arcade.page.evaluate((text) => localStorage.setItem("quad.breakout", text), stored);
  await arcade.open("breakout?mode=run");
}

/** Serves, and lets the lightning take the last brick. */
export async function finishLevel(arcade) {
  while (isInPlay(await arcade.state())) {
    await arcade.page.keyboard.press("Space");
    await arcade.skip(400);
  }
  await arcade.skip(1200);
}
