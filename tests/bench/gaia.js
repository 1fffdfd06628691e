// What ten times the movers costs. Each row's baseline is the row above it.
import { rounded } from "./figures.js";

const WARM_UP_SECONDS = 30;
/** The best of three such stretches counts. */
const SECONDS = 6;

/** Runs in the page. For ten miners there are four veins, a blacksmith and, among walls, six obstacles. */
async function measure({ movers, side, walls, everyCell, warmUp, seconds }) {
  let state = 1;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  const [taken, lines] = [new Set(), [`background grass ${side - 1} ${side - 1}`]];
  const put = (kind, x, y, values) =>
    x < side &&
    y < side &&
    !taken.has(y * side + x) &&
    taken.add(y * side + x) &&
    lines.push(`${kind} e ${x} ${y} ${values}`);
  for (let wall = 0; walls && wall < movers / 20; wall++) {
    const [x, y, across] = [below(side), below(side), below(2)];
    for (let step = 0; step < 12; step++) put("obstacle", x + step * across, y + step * (1 - across), "");
  }
  for (const [kind, share, values] of [
    ["miner", 1, () => `2 ${600 + below(400)} 100`],
    ["vein", 0.4, () => 8000 + below(9000)],
    ["blacksmith", 0.1, () => ""],
  ]) {
    for (let placed = 0; placed < movers * share; ) if (put(kind, below(side), below(side), values())) placed++;
  }
  for (let cell = 0; everyCell && cell < side * side; cell++)
    lines.push(`background ${below(9) ? "grass" : "rocks"} ${cell % side} ${Math.floor(cell / side)}`);
  const bytes = new TextEncoder().encode(lines.join("\n"));

  const timed = (work) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  // A core of its own leaves the panel's work out. A step is a quarter of a second.
  const core = new (await window.fromShell("../pkg/gaia.js")).Core("gaia", 1);
  const before = window.megabytes();
  const load = timed(() => core.open("bench", bytes));
  const run = (length) =>
    timed(() => {
      for (let step = 0; step < length * 4; step++) core.command('"step"');
    });
  run(warmUp);
  const frame = Math.min(run(seconds), run(seconds), run(seconds)) / seconds / 60;
  const memory = window.megabytes();
  const store = timed(() => JSON.parse(core.store_over()));
  return {
    load,
    frame,
    memory,
    grown: memory - before,
    store,
    peak: window.megabytes(),
    delivered: JSON.parse(core.state()).stats.delivered,
  };
}

export async function scale(visit) {
  const rows = {};
  const sizes = [
    [1000, 200],
    [10_000, 632],
    [100_000, 2000],
  ];
  const worlds = [false, true].flatMap((walls) => sizes.map(([movers, side]) => ({ movers, side, walls })));
  let above;
  for (const world of [...worlds, { movers: 10_000, side: 1000, walls: true, everyCell: true }]) {
    const page = await visit("gaia");
    const row = await page.evaluate(measure, { ...world, warmUp: WARM_UP_SECONDS, seconds: SECONDS });
    const ratio = (name) => (world.movers === 1000 || world.everyCell ? "" : rounded(row[name] / above[name]));
    rows[`${world.movers} on ${world.side}², ${world.walls ? "walls" : "open"}`] = {
      "load, ms": rounded(row.load),
      "ms a frame": rounded(row.frame),
      "× time": ratio("frame"),
      MB: rounded(row.memory),
      "× memory": ratio("grown"),
      "storing, ms": rounded(row.store),
      "MB after": rounded(row.peak),
      "delivered a mover": rounded(row.delivered / world.movers),
    };
    above = row;
    await page.close();
  }
  return rows;
}
