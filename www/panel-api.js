// The panel API: a panel's way to its game and its own elements. Commands and surfaces reach the core only through here, so their types are checked.
import { all, element, fill, find, grouped } from "./dom.js";
import { showError } from "./messages.js";
import { showWaitingNotices } from "./storage/notices.js";

/** @typedef {(Node | string)[]} Children */

/** A list shows this many of its items at first, and so many more at each request. */
const FIRST_SHOWN = 10;
const MORE_SHOWN = 50;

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

  /** Has something large stored beside a row that the core is about to write. @param {import("./storage/writes.js").Attached} attached */
  attach(attached) {
    this.#host.attach(attached);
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

  /**
   * Wires a field whose text the core has. Returns the function that shows the core's text. The core may tidy what is
   * typed, so a field with the focus takes only a change that came from elsewhere, such as another tab.
   * @param {string} selector @param {(typed: string) => unknown} onInput
   */
  textField(selector, onInput) {
    const field = this.find(selector, HTMLInputElement);
    let isTyping = false;
    let coreText = "";
    this.on(selector, "input", () => {
      isTyping = true;
      onInput(field.value);
      isTyping = false;
    });
    return (/** @type {string} */ text) => {
      if (field !== document.activeElement || (text !== coreText && !isTyping)) field.value = text;
      coreText = text;
    };
  }

  /** Puts values into the panel's HTML; see `fill` in dom.js. @param {Record<string, unknown>} values */
  fill(values) {
    fill(this.root, values);
  }

  /**
   * Fills a list that has no bound with its first items, and a button for more.
   * @template T @param {string} name @param {T[]} values @param {(value: T, index: number) => HTMLElement} toItem
   */
  fillList(name, values, toItem) {
    const { dataset } = this.find(`[data-show=${name}]`, HTMLElement);
    const shown = Number(dataset.shown ?? FIRST_SHOWN);
    const items = values.slice(0, shown).map(toItem);
    if (values.length > shown) {
      const more = element(
        "button",
        { type: "button", class: "grow" },
        `Show more (${grouped(values.length - shown)})`,
      );
      more.addEventListener("click", () => {
        dataset.shown = String(shown + MORE_SHOWN);
        this.fillList(name, values, toItem);
      });
      items.push(element("li", {}, more));
    }
    this.fill({ [name]: items });
  }

  /** Sets a full-screen layout's `data-phase`. Play clears any error, which would cover the field. @param {string} phase */
  setPhase(phase) {
    const { dataset } = this.find(".full-screen-layout", HTMLElement);
    if (dataset.phase === phase) return;
    dataset.phase = phase;
    this.find(".menu", HTMLElement).scrollTop = 0;
    if (phase === "playing") showError("");
    else showWaitingNotices();
  }

  /** @param {C["command"]} command @param {Children} children */
  button(command, ...children) {
    return element("button", { type: "button", "data-command": JSON.stringify(command) }, ...children);
  }

  /** A button that asks first. @param {C["command"]} command @param {string} label @param {string} question */
  confirmingButton(command, label, question) {
    const button = this.button(command, label);
    button.dataset.confirm = question;
    return button;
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
