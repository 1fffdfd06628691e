// One worker for each CPU core, started when there is work and stopped when idle. They share no memory, so any static host will do.
import { siteUrl } from "./shell.js";

/** @typedef {{message: unknown, onResult(result: any): unknown}} PoolTask */
/** @typedef {{nextTask(): PoolTask | undefined, onFailure(): void}} TaskSource A failure drops the tasks that were under way. */

/** A round of Catan's search has about this many batches, so more workers would be idle. */
const MOST_WORKERS = 24;
const IDLE_MS = 30_000;

/** @param {string} module */
async function compile(module) {
  const response = await fetch(siteUrl(module));
  if (!response.ok) throw new Error(`The workers' module answered ${response.status}.`);
  return WebAssembly.compile(await response.arrayBuffer());
}

export class WorkerPool {
  #script;
  #module;
  #source;
  /** @type {Worker[]} */
  #all = [];
  /** @type {Worker[]} */
  #idle = [];
  #isStarting = false;
  #idleTimer = 0;

  /** The paths are from the project's root. @param {string} script @param {string} module @param {TaskSource} source */
  constructor(script, module, source) {
    this.#script = script;
    this.#module = module;
    this.#source = source;
  }

  /** Says that the source has tasks. */
  wake() {
    if (this.#all.length > 0) this.#handOut();
    else if (!this.#isStarting) this.#start();
  }

  /** Drops the tasks that are under way, however long they would take. */
  stop() {
    if (this.#idle.length < this.#all.length) this.#terminateAll();
  }

  async #start() {
    this.#isStarting = true;
    try {
      const module = await compile(this.#module);
      for (let count = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS); count > 0; count--) {
        const worker = new Worker(siteUrl(this.#script), { type: "module" });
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
    while (this.#idle.length > 0) {
      const task = this.#source.nextTask();
      if (!task) break;
      const worker = /** @type {Worker} */ (this.#idle.pop());
      worker.onmessage = ({ data }) => {
        this.#idle.push(worker);
        task.onResult(data);
        this.#handOut();
      };
      worker.postMessage(task.message);
    }
    clearTimeout(this.#idleTimer);
    if (this.#idle.length === this.#all.length)
      this.#idleTimer = window.setTimeout(() => this.#terminateAll(), IDLE_MS);
  }

  #terminateAll() {
    for (const worker of this.#all.splice(0)) {
      worker.onmessage = null;
      worker.terminate();
    }
    this.#idle = [];
  }

  /** @param {unknown} cause */
  #fail(cause) {
    console.warn(cause);
    this.#terminateAll();
    this.#source.onFailure();
  }
}
