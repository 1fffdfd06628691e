// Stops Gaia from resuming a kept world that has crashed or hung it. A mark is set when such a world is opened, and
// cleared once Gaia has run with it. If the mark is still there after a restart or a reload, the world may be to blame.

const MARK = "quad.gaia.resuming";

/** A copy of the mark, for a browser that refuses `sessionStorage`. */
let isMarked = false;

/** @param {boolean} isSet */
export function setCrashMark(isSet) {
  isMarked = isSet;
  try {
    if (isSet) sessionStorage.setItem(MARK, "begun");
    else sessionStorage.removeItem(MARK);
  } catch {}
}

export function hasCrashMark() {
  try {
    return isMarked || sessionStorage.getItem(MARK) !== null;
  } catch {
    return false;
  }
}
