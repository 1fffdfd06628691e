// Small helpers for the page. Text is only ever set as text, so nothing from a file or a link can become markup.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} root
 */
export function find(selector, type, root = document) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** @param {string} selector @param {ParentNode} root */
export function all(selector, root = document) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector))];
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {number} value */
export function grouped(value) {
  return value.toLocaleString("en");
}

/** A moment as the user's own locale writes it. @param {number} msSince1970 */
export function dateAndTime(msSince1970) {
  return new Date(msSince1970).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** Such as “1 roll” and “1,000 rolls”. @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Puts values into a panel: as the content of `data-show`, the value of `data-value`, whether `data-if` is there,
 * and whether `data-enable` can be used. Throws on a name that the HTML doesn't use.
 * @param {ParentNode} root
 * @param {Record<string, unknown>} values
 */
export function fill(root, values) {
  const unplaced = new Set(Object.keys(values));
  for (const target of all("[data-show], [data-if], [data-enable], [data-value]", root)) {
    const { show = "", enable = "", value = "", if: condition = "" } = target.dataset;
    if (show in values) setContent(target, values[show]);
    if (condition in values) target.hidden = !values[condition];
    if (enable in values) target.toggleAttribute("disabled", !values[enable]);
    if (value in values && "value" in target) target.value = String(values[value] ?? "");
    for (const name of [show, condition, enable, value]) unplaced.delete(name);
  }
  if (unplaced.size > 0) throw new Error(`The panel has no place for ${[...unplaced].join(", ")}.`);
}

/**
 * Leaves a child that equals its successor, which then needs no new layout. Listeners aren't compared, so this suits
 * only children that have none.
 * @param {HTMLElement} target @param {Node[]} children
 */
function replaceChanged(target, children) {
  const old = [...target.childNodes];
  for (const [index, child] of old.entries()) {
    if (index >= children.length) child.remove();
    else if (!child.isEqualNode(children[index])) child.replaceWith(children[index]);
  }
  target.append(...children.slice(old.length));
}

/** @param {HTMLElement} target @param {unknown} content */
function setContent(target, content) {
  if (Array.isArray(content)) {
    // The children are replaced, so the focus moves to the new control at the same index.
    const controls = () => all("button, select, input", target);
    const focused = controls().indexOf(/** @type {HTMLElement} */ (document.activeElement));
    if (target.hasAttribute("data-reuse-children")) replaceChanged(target, content);
    else target.replaceChildren(...content);
    controls()[focused]?.focus({ preventScroll: true });
    return;
  }
  const text = typeof content === "number" ? grouped(content) : String(content ?? "–");
  if (target.textContent !== text) target.textContent = text;
}

/** @param {HTMLElement} root @param {string} name */
export function showTab(root, name) {
  for (const tab of all("[data-tab]", root)) tab.setAttribute("aria-pressed", String(tab.dataset.tab === name));
  for (const pane of all("[data-pane]", root)) pane.hidden = pane.dataset.pane !== name;
}

/** @param {import("./contract.js").Diagnostic[]} warnings */
export function warningItems(warnings) {
  return warnings.map(({ line, message }) => element("li", {}, line ? `Line ${line}: ${message}` : message));
}

/** @param {string} name @param {Blob} blob */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The whole address of a game's page. @param {string} game @param {string | null} query */
export function address(game, query) {
  return query ? new URL(`#/${game}?${query}`, location.href).href : "";
}
