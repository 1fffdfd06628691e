// Holds an author's images for the core, which knows each sprite set only by its id.
import { element } from "../../shell.js";

/** @import { gaia } from "../../contract.js" */
/** A frame's file, which is what is stored. @typedef {{name: string, bytes: ArrayBuffer, transparent: number[]}} SpriteFrame */
/** There is a canvas for each frame. @typedef {{frames: SpriteFrame[], canvases: HTMLCanvasElement[]}} SpriteSet */

/** No cell is ever drawn larger than this. */
const LONGEST_CANVAS_SIDE = 256;

/** @param {SpriteFrame} frame */
export async function paintFrame({ bytes, transparent: [red, green, blue] }) {
  const image = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: "none" });
  const width = Math.min(image.width, LONGEST_CANVAS_SIDE);
  const height = Math.min(image.height, LONGEST_CANVAS_SIDE);
  const canvas = element("canvas", { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // Blended pixels would no longer match the colour to make transparent.
  context.imageSmoothingEnabled = red === undefined;
  context.drawImage(image, 0, 0, width, height);
  image.close();
  const pixels = context.getImageData(0, 0, width, height);
  for (let at = 0, { data } = pixels; at < data.length; at += 4) {
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) data[at + 3] = 0;
  }
  context.putImageData(pixels, 0, 0);
  return canvas;
}

/** @param {SpriteFrame[]} frames @returns {Promise<SpriteSet>} */
export async function paintSpriteSet(frames) {
  const canvases = [];
  for (const frame of frames) canvases.push(await paintFrame(frame));
  return { frames, canvases };
}

/**
 * A save holds the frames as they are drawn, which bounds its size whatever the author's files were.
 * @param {SpriteSet} spriteSet @returns {gaia.EmbeddedSprite[]}
 */
export function embed({ frames, canvases }) {
  return frames.map(({ name }, index) => ({ name, png: canvases[index]?.toDataURL().split(",")[1] ?? "" }));
}

export class SpriteSets {
  /** @type {Map<number | null, SpriteSet>} */
  #byId = new Map();
  #lastId = 0;
  /** The sprites of the world on show. */
  current = this.get(null);

  /** Returns the set's id. @param {SpriteSet} spriteSet */
  add(spriteSet) {
    this.#byId.set(++this.#lastId, spriteSet);
    return this.#lastId;
  }

  /** @param {number | null} id @returns {SpriteSet} */
  get(id) {
    return this.#byId.get(id) ?? { frames: [], canvases: [] };
  }

  /** Makes one set current, and frees all but that and the previous world's. @param {number | null} current @param {number | null} previous */
  select(current, previous) {
    for (const id of this.#byId.keys()) if (id !== current && id !== previous) this.#byId.delete(id);
    this.current = this.get(current);
  }
}
