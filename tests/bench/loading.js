// A cold first visit at 10 Mbit/s and 40 ms.
import { quantile, rounded } from "./figures.js";

async function throttle(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 40,
    downloadThroughput: 1.25e6,
    uploadThroughput: 1.25e6,
  });
}

export async function loading(visit) {
  const rows = {};
  for (const game of ["targets", "breakout", "catan", "gaia"]) {
    const runs = [];
    for (let run = 0; run < 5; run++) {
      const page = await visit(game, throttle);
      await page.waitForTimeout(200);
      runs.push(
        await page.evaluate(() => {
          const files = performance.getEntries().filter((entry) => entry.encodedBodySize && entry.transferSize);
          const bytes = files.reduce((sum, file) => sum + file.encodedBodySize, 0);
          return {
            frame: window.firstFrame,
            network: files.find(({ name }) => name.endsWith(".wasm")).responseEnd,
            bytes,
          };
        }),
      );
      await page.close();
    }
    const median = (name) =>
      quantile(
        runs.map((run) => run[name]),
        0.5,
      );
    rows[game] = {
      "first frame, ms": rounded(median("frame")),
      "baseline: the wasm arrives, ms": rounded(median("network")),
      "KB gzipped": rounded(median("bytes") / 1000),
    };
  }
  return rows;
}
