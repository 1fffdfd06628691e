// Shares batches of games among one worker for each CPU core. Workers share no memory, so any static host will do.
import { siteUrl } from "../../shell.js";

/** @import { catan } from "../../contract.js" @import { PanelApi } from "./spots.js" */
/** @typedef {Extract<catan.Command, { batch_results: unknown }>["batch_results"]["tallies"][number]} Tally */
/** @typedef {catan.Batches & { begun: number, results: Tally[], missing: number }} Round */

/** A round has about this many batches, so more workers would be idle. */
const MOST_WORKERS = 24;
const IDLE_MS = 30_000;

async function compile() {
  const response = await fetch(siteUrl("pkg/catan_worker_bg.wasm"));
  if (!response.ok) throw new Error(`The workers' module answered ${response.status}.`);
  return WebAssembly.compile(await response.arrayBuffer());
}

export class Workers {
  #api;
  /** @type {Round | undefined} */
  #round;
  /** @type {Worker[]} */
  #all = [];
  /** @type {Worker[]} */
  #idle = [];
  #isStarting = false;
  #idleTimer = 0;

  /** @param {PanelApi} api */
  constructor(api) {
    this.#api = api;
    api.on("[data-retry]", "click", () => this.#round && this.play(this.#round));
  }

  /** Starts a round, and drops what is left of the one before. @param {catan.Batches} round */
  play({ round_id, batches }) {
    this.#round = { round_id, batches, begun: 0, results: [], missing: batches.length };
    this.#api.fill({ hasFailed: false });
    if (batches.length > 0 && this.#all.length === 0 && !this.#isStarting) this.#start();
    this.#handOut();
  }

  async #start() {
    this.#isStarting = true;
    try {
      const module = await compile();
      for (let count = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS); count > 0; count--) {
        const worker = new Worker(siteUrl("www/games/catan/worker.js"), { type: "module" });
        worker.onerror = (cause) => this.#fail(cause);
        worker.postMessage(module);
        this.#all.push(worker);
        this.#idle.push(worker);
      }
      this.#handOut();
    } catch (cause) {
      this.#fail(cause);
    }
    this.#isStarting = false;
  }

  #handOut() {
    const round = this.#round;
    while (round && round.begun < round.batches.length && this.#idle.length > 0) {
      const worker = /** @type {Worker} */ (this.#idle.pop());
      const index = round.begun++;
      worker.onmessage = ({ data }) => {
        this.#idle.push(worker);
        round.results[index] = data;
        if (--round.missing === 0 && round === this.#round)
          this.#api.send({ batch_results: { round_id: round.round_id, tallies: round.results } });
        this.#handOut();
      };
      worker.postMessage(round.batches[index]);
    }
    clearTimeout(this.#idleTimer);
    if (this.#idle.length === this.#all.length)
      this.#idleTimer = window.setTimeout(() => this.#terminateAll(), IDLE_MS);
  }

  #terminateAll() {
    for (const worker of this.#all.splice(0)) worker.terminate();
    this.#idle = [];
  }

  /** @param {unknown} cause */
  #fail(cause) {
    console.warn(cause);
    this.#terminateAll();
    this.#api.fill({ hasFailed: true });
  }
}
