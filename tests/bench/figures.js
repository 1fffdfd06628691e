export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

/**
 * Starts tracing a page. Returns a function that stops, and gives each frame's milliseconds by its thread's own clock,
 * which leaves out the time for which other processes had the core.
 */
export async function traceFrames(page) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  return async () => {
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    return traceEvents.filter(({ name, tdur }) => name === "FireAnimationFrame" && tdur).map(({ tdur }) => tdur / 1000);
  };
}

export function rounded(value) {
  return Number(value.toPrecision(3));
}
