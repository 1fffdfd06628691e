// The panel API: a panel's way to its game and its own elements. Commands and surfaces reach the core only through here, so their types are checked.
import { all, element, fill, find } from "./dom.js";
import { showError } from "./messages.js";

/** @typedef {(Node | string)[]} Children */

/** @template {import("./types.js").Contract} C */
export class PanelApi {
  #host;

  /** @param {import("./host.js").GameHost} host */
  constructor(host) {
    this.#host = host;
    this.root = host.root;
  }

  /** Returns false if the game refused the command. @param {C["command"]} command */
  send(command) {
    return this.#host.send(command);
  }

  /** @param {string} stored */
  restore(stored) {
    return this.#host.restore(stored);
  }

  /** @param {C["surface"]} surface @param {HTMLCanvasElement} canvas */
  draw(surface, canvas) {
    this.#host.draw(JSON.stringify(surface), canvas, canvas.width);
  }

  /** @param {HTMLCanvasElement[]} images */
  setImages(images) {
    this.#host.setImages(images);
  }

  /**
   * @template {keyof HTMLElementEventMap} Type
   * @param {string} selector @param {Type} type @param {(event: HTMLElementEventMap[Type]) => unknown} listener
   */
  on(selector, type, listener) {
    for (const target of all(selector, this.root)) this.#host.listen(target, type, listener);
  }

  /** @template {Element} T @param {string} selector @param {new () => T} type */
  find(selector, type) {
    return find(selector, type, this.root);
  }

  /** Puts values into the panel's HTML; see `fill` in dom.js. @param {Record<string, unknown>} values */
  fill(values) {
    fill(this.root, values);
  }

  /** Sets a full-screen layout's `data-phase`. Play clears any error, which would cover the field. @param {string} phase */
  setPhase(phase) {
    const { dataset } = this.find(".full-screen-layout", HTMLElement);
    if (dataset.phase === phase) return;
    dataset.phase = phase;
    this.find(".menu", HTMLElement).scrollTop = 0;
    if (phase === "playing") showError("");
  }

  /** @param {C["command"]} command @param {Children} children */
  button(command, ...children) {
    return element("button", { type: "button", "data-command": JSON.stringify(command) }, ...children);
  }

  /** @param {C["command"]} command @param {string | number} value @param {string} text */
  option(command, value, text) {
    return element("option", { value, "data-command": JSON.stringify(command) }, text);
  }

  /** A small picture that the core draws. @param {C["surface"]} surface */
  icon(surface) {
    return element("canvas", { class: "icon", "data-surface": JSON.stringify(surface), "aria-hidden": "true" });
  }

  /** Among the buttons or options for one kind of command, marks this one as selected. @param {C["command"] & object} command */
  choose(command) {
    for (const control of all(`[data-command^='{"${Object.keys(command)[0]}":']:not([data-tab])`, this.root)) {
      const isChosen = control.dataset.command === JSON.stringify(command);
      if (control instanceof HTMLOptionElement) control.selected = isChosen;
      else control.setAttribute("aria-pressed", String(isChosen));
    }
  }
}
