// A kept world's contents, as they are stored beside its row.

/** @import { Diagnostic, gaia } from "../../contract.js" */
/**
 * @typedef {object} StoredContents
 * @property {number} version Versions 1 and 2 are only in the earlier releases' database; see storage/old-worlds.js.
 * @property {string | Blob} save The world's save, which has a version of its own.
 * @property {import("./sprites.js").SpriteFrame[]} sprite_frames The frames of the world's own sprites.
 * @property {gaia.ImageList | null} imagelist
 * @property {boolean} paused
 * @property {Diagnostic[]} notes
 * @property {gaia.StoredCharts | null} charts
 */

export const CONTENTS_VERSION = 3;

/** Throws for contents of a newer version. @param {StoredContents} contents */
export async function saveOf({ version, save }) {
  if (version !== CONTENTS_VERSION) throw new Error("a newer Quad Arcade has stored it; reload for that");
  return typeof save === "string" ? save : save.text();
}

/** The first release stored sprites without a list. @param {StoredContents} contents @returns {gaia.ImageList} */
export function imageListOf({ imagelist, sprite_frames }) {
  const frames = sprite_frames.map(({ name, transparent }) => ({
    line: null,
    name,
    path: "",
    transparent,
    fault: null,
  }));
  return imagelist ?? { frames, warnings: [] };
}
