// A kept world is on trial from when it is opened until Gaia has shown that it can live with it. If the trial is never
// ended, Gaia has crashed or hung, and must not resume that world by itself. The mark outlives a reload of this tab.

const MARK = "quad.gaia.trial";

/** For where the browser has no storage to give. */
let isOnTrial = false;

/** @param {boolean} hasBegun */
export function markTrial(hasBegun) {
  isOnTrial = hasBegun;
  try {
    if (hasBegun) sessionStorage.setItem(MARK, "begun");
    else sessionStorage.removeItem(MARK);
  } catch {}
}

export function hasUnendedTrial() {
  try {
    return isOnTrial || sessionStorage.getItem(MARK) !== null;
  } catch {
    return false;
  }
}
