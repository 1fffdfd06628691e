// One running game: its wasm, its panel, and the effects that pass from one to the other and to the page.
// Whatever either of them throws stops this game alone, as the wasm's memory can't be trusted afterwards.
import { wireControls } from "./controls.js";
import { download, element, find } from "./dom.js";
import { linkTo, routeOf, titleOf } from "./games.js";
import { activeHost } from "./hosts.js";
import { announce, showNotice, showRefusal } from "./messages.js";
import { PanelApi } from "./panel-api.js";
import { play, vibrate } from "./sound.js";
import { StorageSlot } from "./storage.js";
import { savingFailed } from "./storage-notices.js";
import { markStale, theme } from "./surfaces.js";

/** @import { RoundReport } from "./contract.js" */
/** @import { Contract, Handlers, Mounted, Upload } from "./types.js" */
/** @typedef {import("./contract.js").Effect<unknown, unknown, unknown>} Effect */
/** @typedef {import("../pkg/targets.js").Core} Core */

/**
 * @typedef {object} HostListeners
 * @property {(host: GameHost) => void} onStop
 * @property {(host: GameHost, report: RoundReport | null) => void} onReport Of a round of the Daily.
 */

/** A seed is short enough to read out. */
const SEEDS = 1e9;

/**
 * Calls the handler for one value of one of the core's enums. Their types are checked where the handlers are written.
 * @param {object} handlers @param {unknown} value
 */
function dispatch(handlers, value) {
  const [variant = "", data] = typeof value === "string" ? [value] : (Object.entries(Object(value))[0] ?? []);
  return Reflect.get(handlers, variant)(data);
}

export class GameHost {
  /** @type {Core | undefined} */
  #core;
  /** @type {Mounted<Contract> | undefined} */
  #mounted;
  #life = new AbortController();
  #listeners;
  #slot;

  /** @type {Handlers<Effect>} */
  #effects = {
    view: (view) => dispatch(this.#mounted?.views ?? {}, view),
    redraw: markStale,
    sound: play,
    vibrate,
    announce,
    notice: showNotice,
    download: ({ name, text }) => download(name, new Blob([text])),
    refuse: (refusal) => {
      if (refusal.subject !== "storage") showRefusal(refusal);
      else if (this.#mounted?.store) savingFailed(this.game, refusal.reason);
      else this.#slot.refuse(`in ${titleOf(this.game)}, ${refusal.reason}`);
    },
    store: (stored) => {
      if (this.#mounted?.store) return this.#mounted.store(stored);
      if (this.#slot.write(String(stored))) this.#call((core) => core.note_stored());
    },
    ask_for_stored: () => this.#storeOver(),
    daily: (report) => this.#listeners.onReport(this, report),
    set_link: (query) => {
      if (activeHost() !== this && !location.hash.startsWith(`#/${routeOf(this.game)}?`)) return;
      try {
        history.replaceState(null, "", linkTo(this.game, query));
      } catch (refusal) {
        // Safari throws after a hundred changes in a few seconds. An address that lags is no reason to stop the game.
        console.warn(refusal);
      }
    },
  };

  /** @param {string} game @param {import("./loading.js").GameParts} parts @param {HostListeners} listeners */
  constructor(game, { module, panel, markup, spriteSheet }, listeners) {
    this.game = game;
    this.panel = panel;
    this.#listeners = listeners;
    this.#slot = new StorageSlot(game, () => this.#storeOver());
    this.root = element("section", { class: "game", "data-game": game, hidden: "" });
    // The markup is our own file's.
    this.root.innerHTML = markup;
    find("#front", HTMLElement).after(this.root);
    this.#guard(() => {
      this.#core = module.start(Math.floor(Math.random() * SEEDS), spriteSheet);
      wireControls(this);
      this.#mounted = panel.mount(new PanelApi(this));
      const stored = this.#mounted.store ? null : this.#slot.read();
      if (typeof stored === "string") this.restore(stored);
    });
  }

  get hasStopped() {
    return this.#life.signal.aborted;
  }

  /** @param {unknown} thrown */
  #stop(thrown) {
    if (this.hasStopped) return;
    console.error(thrown);
    this.#life.abort();
    this.#listeners.onStop(this);
  }

  /** @template T @param {() => T} work @returns {T | undefined} */
  #guard(work) {
    if (this.hasStopped) return;
    try {
      const result = work();
      return result instanceof Promise ? /** @type {T} */ (result.catch((thrown) => this.#stop(thrown))) : result;
    } catch (thrown) {
      this.#stop(thrown);
    }
  }

  /** Calls the core and carries its effects out. Returns whether it did as it was asked. @param {(core: Core) => string} ask */
  #call(ask) {
    /** @type {Effect[]} */
    const effects = this.#guard(() => this.#core && JSON.parse(ask(this.#core))) ?? [];
    for (const effect of effects) this.#guard(() => dispatch(this.#effects, effect));
    return !this.hasStopped && !effects.some((effect) => typeof effect === "object" && "refuse" in effect);
  }

  #storeOver() {
    const stored = this.#slot.read();
    if (stored !== undefined) this.#call((core) => core.store_over(stored));
  }

  /**
   * Listens for as long as the game runs.
   * @template {keyof HTMLElementEventMap} Type
   * @param {HTMLElement} target @param {Type} type @param {(event: HTMLElementEventMap[Type]) => unknown} listener
   */
  listen(target, type, listener) {
    target.addEventListener(type, (event) => void this.#guard(() => listener(event)), { signal: this.#life.signal });
  }

  /** @param {string} query */
  async prepare(query) {
    await this.#guard(() => this.#mounted?.prepare?.(query));
  }

  /** @param {string} query */
  enter(query) {
    this.#call((core) => core.enter(query));
  }

  tick() {
    this.#guard(() => this.#mounted?.beforeFrame?.());
    this.#call((core) => core.tick(performance.now()));
  }

  /** @param {import("./contract.js").Input} input */
  input(input) {
    this.#call((core) => core.input(JSON.stringify(input), performance.now()));
  }

  /** @param {unknown} command */
  send(command) {
    return this.#call((core) => core.command(JSON.stringify(command)));
  }

  /** @param {string} name @param {string} text @param {string | null} doubt */
  open(name, text, doubt) {
    return this.#call((core) => core.open(name, text, doubt));
  }

  /** @param {Upload[]} pictures */
  async takePictures(pictures) {
    return Boolean(await this.#guard(() => this.#mounted?.takePictures?.(pictures)));
  }

  /** @param {string} game @param {RoundReport} report */
  takeReport(game, report) {
    this.#guard(() => this.#mounted?.takeReport?.(game, report));
  }

  /** @param {string} stored */
  restore(stored) {
    return this.#call((core) => core.restore(stored));
  }

  /** @param {string} surface As JSON. @param {HTMLCanvasElement} canvas @param {number} width In CSS pixels. */
  draw(surface, canvas, width) {
    const { dark, reducedMotion } = theme(canvas);
    this.#call((core) => core.draw(surface, canvas, width, dark, reducedMotion));
  }

  /** @param {HTMLCanvasElement[]} images */
  setImages(images) {
    this.#guard(() => this.#core?.set_images(images));
    markStale();
  }

  /** @returns {object | undefined} */
  state() {
    return this.#guard(() => this.#core && { game: routeOf(this.game), ...JSON.parse(this.#core.state()) });
  }
}
