// What the tools do to a picture, which is a square of the palette's letters, row by row.

/** A column and a row. It may lie outside the picture. @typedef {[x: number, y: number]} Point */

export const CLEAR = ".";

/** @param {string} picture */
function sideOf(picture) {
  return Math.sqrt(picture.length);
}

/** Outside the picture it is -1. @param {Point} point @param {number} side */
export function indexOf([x, y], side) {
  return Math.min(x, y) >= 0 && Math.max(x, y) < side ? y * side + x : -1;
}

/** @param {string} picture */
export function isBlank(picture) {
  return [...picture].every((letter) => letter === CLEAR);
}

/** The point opposite this one, across the upright middle line. @param {Point} point @param {number} side @returns {Point} */
export function mirrored([x, y], side) {
  return [side - 1 - x, y];
}

/** Both ends and the points between them, each touching the next. @param {Point} from @param {Point} to @returns {Point[]} */
export function line([x, y], [toX, toY]) {
  const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / (steps || 1);
    return [Math.round(x + (toX - x) * share), Math.round(y + (toY - y) * share)];
  });
}

/** @param {string} picture @param {Point} point @param {string} letter */
export function painted(picture, point, letter) {
  const index = indexOf(point, sideOf(picture));
  return index < 0 ? picture : picture.slice(0, index) + letter + picture.slice(index + 1);
}

/**
 * Colours the pixels that are connected to this one and have its colour. Corners don't connect, so a slanting line
 * holds the paint in.
 * @param {string} picture @param {Point} from @param {string} letter
 */
export function filled(picture, from, letter) {
  const [pixels, side] = [[...picture], sideOf(picture)];
  const old = pixels[indexOf(from, side)];
  const toVisit = old && old !== letter ? [from] : [];
  for (const [x, y] of toVisit) {
    const index = indexOf([x, y], side);
    if (pixels[index] !== old) continue;
    pixels[index] = letter;
    toVisit.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
  }
  return pixels.join("");
}
