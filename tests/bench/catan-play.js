// A game of Catan against the top level: how long its bots think, and how long its review takes.
import { quantile, rounded, traceFrames } from "./figures.js";

/** Runs in the page. Times each task from its being handed to a worker until its result. */
function timeTasks() {
  window.taskTimes = [];
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const start = performance.now();
    const note = () => window.taskTimes.push({ games: message.games, ms: performance.now() - start });
    if (message.question?.advise) this.addEventListener("message", note, { once: true });
    postMessage.call(this, message);
  };
}

/** Runs in the page. Takes every hint, at the normal speed, and returns the seconds in which bots were to move. */
async function playByHints() {
  const main = document.querySelector(`[data-command='"proceed"']`);
  const isEnabled = (command) => !document.querySelector(`[data-command='"${command}"']`).disabled;
  // Polling by animation frames would add cheap ones to those that are measured.
  const until = async (isReached) => {
    while (!isReached()) await new Promise((resolve) => setTimeout(resolve, 16));
  };
  let waited = 0;
  while (main.textContent !== "Game over") {
    const start = performance.now();
    await until(() => !main.textContent.endsWith("'s turn"));
    waited += performance.now() - start;
    if (isEnabled("hint")) {
      window.host.send("hint");
      await until(() => document.querySelector(".hint-options button"));
    }
    // A hint may name a trade that is then declined, and would name it again.
    if (main.textContent === "Offer") window.host.send("cancel");
    const before = main.textContent;
    window.host.send("proceed");
    if (before === "Roll") await until(() => main.textContent !== before);
  }
  return waited / 1000;
}

export async function play(visit) {
  const page = await visit("catan?mode=play&seed=1&level=hard", (page) => page.addInitScript(timeTasks));
  await page.getByRole("button", { name: "Start the game" }).click();
  const stopTracing = await traceFrames(page);
  const waited = await page.evaluate(playByHints);
  await page.locator(".chances progress").waitFor();
  const start = Date.now();
  await page.locator(".split").waitFor({ timeout: 300_000 });
  const reviewed = (Date.now() - start) / 1000;
  const busy = await stopTracing();
  const [tasks, frames, { moves, seat }] = await page.evaluate(() => [
    window.taskTimes,
    window.frameTimes,
    window.quad.state().record,
  ]);
  await page.close();
  const searches = tasks.filter(({ games }) => games <= 6000).map(({ ms }) => ms);
  return [
    {
      moves: moves.length,
      "the player's": moves.filter((move) => move.seat === seat).length,
      "waiting for bots, s": Math.round(waited),
      "a search, median ms": Math.round(quantile(searches, 0.5)),
      "longest search, ms": Math.round(Math.max(...searches)),
      "frame p99, ms": rounded(quantile(frames, 0.99)),
      "p99 of thread time, ms": rounded(quantile(busy, 0.99)),
      "review, s": rounded(reviewed),
    },
  ];
}
