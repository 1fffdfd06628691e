// Finds where a screen departs from the arcade's one look, moves, or can't be used by everyone.
import axe from "axe-core";

export async function findAxeViolations(page) {
  // axe works through timers, which stand still in these tests. Those with a delay are only its time limits.
  await page.evaluate(`window.axe || ((setTimeout) => { ${axe.source} })((work, ms) => ms || queueMicrotask(work)); 0`);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Runs in the page. */
export function findLookFaults() {
  const shown = (selector) =>
    [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  const faults = [];
  const givesWay = (button) => getComputedStyle(button).getPropertyValue("--primary") !== "";
  const mainActions = shown(".primary:not(:disabled)").filter((button) => !givesWay(button));
  if (mainActions.length > 1) faults.push(`the main actions are ${mainActions.map((each) => each.textContent)}`);
  for (const element of shown("[data-icon]")) {
    if (!getComputedStyle(element).getPropertyValue("--icon")) faults.push(`there is no icon ${element.dataset.icon}`);
  }
  const typeface = getComputedStyle(document.body).fontFamily;
  for (const element of shown("body *:not(.text-scroller, .text-scroller *)")) {
    if (getComputedStyle(element).fontFamily !== typeface) faults.push(`<${element.localName}> has another typeface`);
  }
  return faults;
}

/** Runs in the page. A fade is no motion. */
export function findMotion() {
  const MOVING = ["transform", "translate", "rotate", "scale"];
  const moves = ({ effect }) => effect.getKeyframes().some((frame) => MOVING.some((property) => property in frame));
  const animations = document.getAnimations().filter(moves);
  const posters = [...document.querySelectorAll('img[src$="#moving"]')];
  return [...animations.map((each) => each.animationName), ...posters.map(({ src }) => src)].map(
    (name) => `${name} moves`,
  );
}

/** Presses Tab from the screen's first control to its last, and then puts the focus and the scrolling back. */
export async function findUnreachedControls(page) {
  const walk = await page.evaluateHandle(() => {
    const root = document.querySelector("dialog[open]") ?? document;
    const controls = [...root.querySelectorAll("a[href], summary, :is(button, select, input, textarea):enabled")];
    const unreached = new Set(controls.filter((control) => control.checkVisibility({ visibilityProperty: true })));
    const before = document.activeElement;
    const note = ({ target }) => unreached.delete(target);
    const [first] = unreached;
    first.focus();
    unreached.delete(first);
    addEventListener("focusin", note);
    return { unreached, note, before, last: [...unreached].at(-1) };
  });
  const isUnderWay = () => walk.evaluate(({ unreached, last }) => unreached.has(last));
  for (let presses = 0; presses < 400 && (await isUnderWay()); presses++) await page.keyboard.press("Tab");
  return walk.evaluate(({ unreached, note, before }) => {
    removeEventListener("focusin", note);
    before.focus();
    scrollTo(0, 0);
    return [...unreached].map((control) => `Tab doesn't reach ${control.ariaLabel ?? control.textContent}`);
  });
}

/** Runs in the page. Names each rule of one game's stylesheet that matches an element of another game. */
export function findStyleLeaks() {
  const selectorsOf = ({ selectorText, cssRules = [] }) => selectorText ?? [...cssRules].flatMap(selectorsOf);
  return [...document.styleSheets].flatMap((sheet) => {
    const game = /games\/(\w+)\//.exec(sheet.href)?.[1];
    const isForeign = (element) => element.closest(".game") && !element.closest(`[data-game=${game}]`);
    const leaks = (selector) =>
      [...document.querySelectorAll(selector.replace(/::(before|after)/g, ""))].some(isForeign);
    return game
      ? selectorsOf(sheet)
          .filter(leaks)
          .map((selector) => `${game}: ${selector}`)
      : [];
  });
}
