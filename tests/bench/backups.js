// Backing up and restoring, and a visit's start, at two sizes of each kind. The times should grow in proportion.
import { readFile } from "node:fs/promises";
import { rounded } from "./figures.js";

/** A backup of version 1, with rounds of Flick and copies of a world that a release kept. */
async function backupWith({ rounds = 0, worlds = 0 }) {
  const { data } = JSON.parse(await readFile("tests/fixtures/release-2/backup.json", "utf8"));
  const world = data.worlds.find(({ portrait }) => portrait.cols === 40);
  const figures = { accuracy_percent: 91, ms_a_target: 612, centibits: 431, best_streak: 14 };
  const round = (_, id) => ({ id, mode: "flick", score: id % 50, device: "mouse", figures });
  const targets = { format: "quad-targets", version: 2, data: { rounds: Array.from({ length: rounds }, round) } };
  return JSON.stringify({
    format: "quad-backup",
    version: 1,
    data: {
      stores: { targets: JSON.stringify(targets) },
      worlds: Array.from({ length: worlds }, (_, index) => ({ ...world, key: `${index}`, name: `World ${index}` })),
    },
  });
}

async function timed(work) {
  const start = performance.now();
  await work();
  return rounded(performance.now() - start);
}

export async function backups(visit) {
  const rows = {};
  for (const [name, size, route] of [
    ["20 worlds", { worlds: 20 }, "gaia"],
    ["200 worlds", { worlds: 200 }, "gaia"],
    ["2,000 rounds", { rounds: 2000 }, "targets"],
    ["20,000 rounds", { rounds: 20_000 }, "targets"],
  ]) {
    const page = await visit("");
    const restore = async (text, words) => {
      await page.setInputFiles("#file", { name: "backup.json", mimeType: "text/plain", buffer: Buffer.from(text) });
      await page.getByText(words).waitFor();
    };
    // The first restore fetches the modules, which takes as long at any size.
    await restore(await backupWith({}), "was here already");
    const file = await backupWith(size);
    const restoring = await timed(() => restore(file, "is restored"));
    let download;
    const backingUp = await timed(async () => {
      [download] = await Promise.all([page.waitForEvent("download"), page.locator("#back-up").click()]);
    });
    const written = await readFile(await download.path());
    const again = await timed(() => restore(written, "was here already"));
    await page.goto(`${page.url()}${route}`);
    await page.reload();
    const firstFrame = await page.waitForFunction(() => window.firstFrame);
    rows[name] = {
      MB: rounded(written.length / 2 ** 20),
      "restore, ms": restoring,
      "back up, ms": backingUp,
      "restore again, ms": again,
      "first frame, ms": rounded(await firstFrame.jsonValue()),
    };
    await page.close();
  }
  return rows;
}
