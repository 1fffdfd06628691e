// The game host: runs one game's wasm and panel, and carries out the effects that the wasm returns.
// If either throws, this game alone stops, as the wasm's memory can't be trusted afterwards.
import { wireControls } from "./controls.js";
import { download, element, find } from "./dom.js";
import { linkTo, route, routeOf } from "./games.js";
import { activeHost } from "./hosts.js";
import { announce, showNotice, showRefusal } from "./messages.js";
import { PanelApi } from "./panel-api.js";
import { play, vibrate } from "./sound.js";
import { watchRows } from "./storage/listeners.js";
import { loadRows, reportUnreadable } from "./storage/reads.js";
import { store, tidy } from "./storage/writes.js";
import { markStale, theme } from "./surfaces.js";

/** @import { RoundReport, Row } from "./contract.js" */
/** @import { Contract, Handlers, Mounted, Upload } from "./types.js" */
/** @typedef {import("./contract.js").Effect<unknown, unknown>} Effect */
/** @typedef {import("../pkg/targets.js").Core} Core */

/**
 * @typedef {object} HostListeners
 * @property {(host: GameHost) => void} onStop
 * @property {(host: GameHost, report: RoundReport | null, isOpen: boolean) => void} onReport The game has reported on
 * a Daily round, which may no longer be its open one.
 */

/** Seeds stay below this, so that they are short enough to read out and never one of the Daily's. */
const SEEDS = 1e9;

/**
 * Calls the handler for a variant of a Rust enum, as serde writes it. Types are checked where handlers are declared.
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
  #lifetime = new AbortController();
  #listeners;
  /** What the panel has attached to the rows of the next write. @type {import("./storage/writes.js").Attached[]} */
  #attached = [];

  /** @type {Handlers<Effect>} */
  #effects = {
    view: (view) => dispatch(this.#mounted?.views ?? {}, view),
    redraw: markStale,
    sound: play,
    vibrate,
    announce,
    notice: showNotice,
    download: ({ name, text }) => download(name, new Blob([text])),
    refuse: showRefusal,
    store: (change) => void store(this.game, change, this.#attached.splice(0)),
    tidy: (change) => void tidy(this.game, change),
    unreadable: (rows) => reportUnreadable(this.game, rows),
    daily: (report) => this.#listeners.onReport(this, report, true),
    late_daily_result: (report) => this.#listeners.onReport(this, report, false),
    set_link: (query) => this.#changeAddress("replaceState", query),
    push_link: (query) => this.#changeAddress("pushState", query),
  };

  /** @param {"replaceState" | "pushState"} how @param {string} query */
  #changeAddress(how, query) {
    const isInAddress = route().game === this.game && route().query !== "";
    if (activeHost() !== this && !isInAddress) return;
    try {
      history[how](null, "", linkTo(this.game, query));
    } catch (refusal) {
      // Safari throws after a hundred changes in a few seconds. A stale address is no reason to stop the game.
      console.warn(refusal);
    }
  }

  /** @param {string} game @param {import("./loading.js").GameParts} parts @param {HostListeners} listeners */
  constructor(game, { module, panel, markup, spriteSheet }, listeners) {
    this.game = game;
    this.panel = panel;
    this.#listeners = listeners;
    this.root = element("section", { class: "game", "data-game": game, hidden: "" });
    // This is safe, as the markup comes from our own panel.html.
    this.root.innerHTML = markup;
    find("#front", HTMLElement).after(this.root);
    this.#guard(() => {
      this.#core = module.start(Math.floor(Math.random() * SEEDS), spriteSheet);
      wireControls(this);
      this.#mounted = panel.mount(new PanelApi(this));
    });
  }

  /** Gives the game what is stored, and from then on what other tabs and backups add. Nothing else may come before. */
  async load() {
    /** What arrives while storage is being read. @type {Row[] | undefined} */
    let early = [];
    watchRows((game, rows) => {
      if (game !== this.game) return;
      if (early) early = early.concat(rows);
      else this.#merge(rows);
    }, this.#lifetime.signal);
    const { stored, unwritten } = await loadRows(this.game);
    this.#call((core) => core.load(JSON.stringify(stored)));
    this.#merge(early.concat(unwritten));
    early = undefined;
  }

  /** @param {Row[]} rows */
  #merge(rows) {
    if (rows.length > 0) this.#call((core) => core.merge(JSON.stringify(rows)));
    this.#guard(() => this.#mounted?.storageChanged?.());
  }

  storeNow() {
    this.#guard(() => this.#mounted?.storeNow?.());
  }

  get hasStopped() {
    return this.#lifetime.signal.aborted;
  }

  /** @param {unknown} thrown */
  #stop(thrown) {
    if (this.hasStopped) return;
    console.error(thrown);
    this.#lifetime.abort();
    this.#listeners.onStop(this);
  }

  /** Runs `work`, and stops the game if it throws or rejects. @template T @param {() => T} work @returns {T | undefined} */
  #guard(work) {
    if (this.hasStopped) return;
    try {
      const result = work();
      return result instanceof Promise ? /** @type {T} */ (result.catch((thrown) => this.#stop(thrown))) : result;
    } catch (thrown) {
      this.#stop(thrown);
    }
  }

  /** Calls the core and carries out its effects. Returns false if it refused or crashed. @param {(core: Core) => string} request */
  #call(request) {
    /** @type {Effect[]} */
    const effects = this.#guard(() => this.#core && JSON.parse(request(this.#core))) ?? [];
    for (const effect of effects) this.#guard(() => dispatch(this.#effects, effect));
    return !this.hasStopped && !effects.some((effect) => typeof effect === "object" && "refuse" in effect);
  }

  /**
   * Adds a listener that lasts until the game stops.
   * @template {keyof HTMLElementEventMap} Type
   * @param {HTMLElement} target @param {Type} type @param {(event: HTMLElementEventMap[Type]) => unknown} listener
   */
  listen(target, type, listener) {
    target.addEventListener(type, (event) => void this.#guard(() => listener(event)), {
      signal: this.#lifetime.signal,
    });
  }

  async prepare() {
    await this.#guard(() => this.#mounted?.prepare?.());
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

  /** @param {string} name @param {string} text @param {string | null} errorOverride */
  open(name, text, errorOverride) {
    return this.#call((core) => core.open(name, text, errorOverride));
  }

  /** @param {Upload[]} pictures */
  async takePictures(pictures) {
    return Boolean(await this.#guard(() => this.#mounted?.takePictures?.(pictures)));
  }

  /** @param {string} game @param {RoundReport} report @param {boolean} isOnScreen */
  takeReport(game, report, isOnScreen) {
    this.#guard(() => this.#mounted?.takeReport?.(game, report, isOnScreen));
  }

  /** @param {import("./storage/writes.js").Attached} attached */
  attach(attached) {
    this.#attached.push(attached);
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
