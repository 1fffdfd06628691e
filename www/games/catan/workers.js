// Shares the core's trials out among a worker for each core. They share no memory, so any static host will do.
import { siteUrl } from "../../shell.js";

/** @import { catan } from "../../contract.js" @import { PanelApi } from "./places.js" */
/** @typedef {Extract<catan.Command, { played: unknown }>["played"][1][number]} Wins */
/** @typedef {catan.Trials & { begun: number, results: Wins[], missing: number }} Round */

/** A round has about as many trials. */
const MOST_WORKERS = 24;
const IDLE_MS = 30_000;

async function compile() {
  // The page has just fetched it.
  const response = await fetch(siteUrl("pkg/catan_bg.wasm"), { cache: "force-cache" });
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
  #dismissal = 0;

  /** @param {PanelApi} api */
  constructor(api) {
    this.#api = api;
    api.on("[data-retry]", "click", () => this.#round && this.play(this.#round));
  }

  /** In place of the round before. @param {catan.Trials} trials */
  play({ ticket, trials }) {
    this.#round = { ticket, trials, begun: 0, results: [], missing: trials.length };
    this.#api.fill({ hasFailed: false });
    if (trials.length > 0 && this.#all.length === 0 && !this.#isStarting) this.#start();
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
    while (round && round.begun < round.trials.length && this.#idle.length > 0) {
      const [worker, place] = [/** @type {Worker} */ (this.#idle.pop()), round.begun++];
      worker.onmessage = ({ data }) => {
        this.#idle.push(worker);
        round.results[place] = data;
        if (--round.missing === 0 && round === this.#round) this.#api.send({ played: [round.ticket, round.results] });
        this.#handOut();
      };
      worker.postMessage(round.trials[place]);
    }
    clearTimeout(this.#dismissal);
    if (this.#idle.length === this.#all.length) this.#dismissal = window.setTimeout(() => this.#dismiss(), IDLE_MS);
  }

  #dismiss() {
    for (const worker of this.#all.splice(0)) worker.terminate();
    this.#idle = [];
  }

  /** @param {unknown} cause */
  #fail(cause) {
    console.warn(cause);
    this.#dismiss();
    this.#api.fill({ hasFailed: true });
  }
}
