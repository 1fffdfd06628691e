// The card of an experiment, and the workers that do its runs.
import { element, loadFailure, showError } from "../../shell.js";
import { WorkerPool } from "../../worker-pool.js";

/** @import { gaia } from "../../contract.js" @import { PanelApi } from "./world.js" */
/** @typedef {Extract<gaia.View, {runs: object}>["runs"]} Runs */
/** @typedef {{Ok: gaia.RunResult} | {Err: string}} Answer */

/** @param {PanelApi} api */
function mountWorkers(api) {
  /** The indices that are yet to be handed out, the next one last. @type {Runs & {waiting: number[]} | undefined} */
  let current;

  /** @param {string} message */
  function fail(message) {
    api.send({ lab: "cancel" });
    showError(message);
  }

  const pool = new WorkerPool("www/games/gaia/worker.js", "pkg/gaia_bg.wasm", {
    nextTask() {
      const run = current?.waiting.pop();
      if (!current || run === undefined) return;
      const { experiment, setup, runs } = current;
      const onResult = (/** @type {Answer} */ answer) =>
        "Ok" in answer ? api.send({ lab: { run_done: { experiment, run, result: answer.Ok } } }) : fail(answer.Err);
      return { message: { setup, run: runs[run] }, onResult };
    },
    onFailure: () => fail(loadFailure("A part of Gaia")),
  });

  function stop() {
    current = undefined;
    pool.stop();
  }

  /** Every value gets one run before any gets two, so that the curve's shape shows early. @param {Runs} view */
  function begin(view) {
    stop();
    const waiting = [...view.runs.keys()].sort((a, b) => view.runs[b].repeat - view.runs[a].repeat || b - a);
    current = { ...view, waiting };
    pool.wake();
  }

  return { begin, stop };
}

/** @param {PanelApi} api @param {gaia.ValueEntry} entry */
function valueRow(api, { value, mean, range, typical_run }) {
  const watch = api.button({ lab: { open_run: typical_run } }, value);
  watch.className = "link";
  watch.title = "Watch a typical run";
  return element("tr", {}, element("th", { scope: "row" }, watch), element("td", {}, mean), element("td", {}, range));
}

/** Returns the handlers of the experiment's views. @param {PanelApi} api */
export function mountExperiment(api) {
  const workers = mountWorkers(api);
  const form = api.find("#experiment-form", HTMLFormElement);
  let shownId = 0;
  let slider = "";

  api.on("#experiment-form", "submit", (event) => {
    event.preventDefault();
    const { from, to, step, repeats, seconds } = Object.fromEntries(new FormData(form));
    showError("");
    const request = { vary: `${slider}=${from}:${to}:${step}`, repeats: Number(repeats), seconds: String(seconds) };
    api.send({ lab: { begin: request } });
  });

  /** Shows what stays the same for as long as an experiment does. @param {gaia.ExperimentPanel} view */
  function introduce({ request, columns }) {
    const [name, from, to, step] = request.vary.split(/[=:]/);
    slider = name;
    api.fill({
      varied: name,
      from,
      to,
      step,
      repeats: request.repeats,
      seconds: request.seconds,
      outcomes: columns.map((column, index) => api.option({ lab: { show_column: index } }, index, column)),
    });
  }

  return {
    runs: workers.begin,

    /** @param {gaia.ExperimentPanel | null} view */
    experiment(view) {
      api.fill({ hasExperiment: view });
      if (!view?.is_running) workers.stop();
      if (!view) return;
      const isNew = view.id !== shownId;
      shownId = view.id;
      if (isNew) introduce(view);
      api.find("[data-show=outcomes]", HTMLSelectElement).selectedIndex = view.column;
      api.fill({
        isExperimenting: view.is_running,
        experimentProgress: view.runs_done / view.runs,
        experimentStatus: view.status,
        finding: view.finding,
        experimentNote: view.note,
        hasValues: view.values.length > 0,
        valueRows: view.values.map((entry) => valueRow(api, entry)),
      });
      // A link's experiment comes before its page is laid out.
      if (isNew) requestAnimationFrame(() => api.find("#experiment", HTMLElement).scrollIntoView({ block: "start" }));
    },
  };
}
