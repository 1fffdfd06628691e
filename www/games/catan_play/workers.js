// Gives the core's tasks to workers. An idle worker asks for the next, so that the core decides what is most urgent.
import { WorkerPool } from "../../worker-pool.js";

/** @typedef {Extract<import("../../contract.js").catan_play.View, { task: unknown }>["task"]} Task */

/** Returns the handlers of the views that concern the workers. @param {import("./pictures.js").PanelApi} api */
export function mountWorkers(api) {
  /** The core answers `take_task` with a view, before `send` returns. @type {Task[]} */
  const taken = [];
  const pool = new WorkerPool("www/games/catan_play/worker.js", "pkg/catan_worker_bg.wasm", {
    nextTask() {
      api.send("take_task");
      const next = taken.pop();
      return next && { message: next.task, onResult: (result) => api.send({ task_done: { job: next.job, result } }) };
    },
    onFailure() {
      api.send("workers_failed");
      api.fill({ hasFailed: true });
    },
  });
  const wake = () => {
    api.fill({ hasFailed: false });
    pool.wake();
  };
  api.on("[data-retry]", "click", wake);
  return { tasks_waiting: wake, task: (/** @type {Task} */ task) => taken.push(task) };
}
