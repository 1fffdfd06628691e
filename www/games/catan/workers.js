// Shares a round's batches of games among the workers, and sends their results back together.
import { WorkerPool } from "../../worker-pool.js";

/** @import { catan } from "../../contract.js" @import { PanelApi } from "./spots.js" */
/** @typedef {Extract<catan.Command, { batch_results: unknown }>["batch_results"]["tallies"][number]} Tally */
/** @typedef {catan.Batches & { begun: number, results: Tally[], missing: number }} Round */

export class Workers {
  #api;
  #pool;
  /** @type {Round | undefined} */
  #round;

  /** @param {PanelApi} api */
  constructor(api) {
    this.#api = api;
    this.#pool = new WorkerPool("www/games/catan/worker.js", "pkg/catan_worker_bg.wasm", {
      nextTask: () => this.#nextBatch(),
      onFailure: () => api.fill({ hasFailed: true }),
    });
    api.on("[data-retry]", "click", () => this.#round && this.play(this.#round));
  }

  /** Starts a round, and drops what is left of the one before. @param {catan.Batches} round */
  play({ round_id, batches }) {
    this.#round = { round_id, batches, begun: 0, results: [], missing: batches.length };
    this.#api.fill({ hasFailed: false });
    if (batches.length > 0) this.#pool.wake();
  }

  #nextBatch() {
    const round = this.#round;
    if (!round || round.begun === round.batches.length) return;
    const index = round.begun++;
    const onResult = (/** @type {Tally} */ tally) => {
      round.results[index] = tally;
      if (--round.missing === 0 && round === this.#round)
        this.#api.send({ batch_results: { round_id: round.round_id, tallies: round.results } });
    };
    return { message: round.batches[index], onResult };
  }
}
