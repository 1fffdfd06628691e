// Holds an author's pictures for the core, which knows each set only by its number.
import { element } from "../../shell.js";

/** @import { gaia } from "../../contract.js" */
/** A frame as its file was, which is how it is stored. @typedef {{name: string, bytes: ArrayBuffer, transparent: number[]}} Costume */
/** @typedef {{costumes: Costume[], canvases: HTMLCanvasElement[]}} Wardrobe */

/** No cell is ever drawn larger than this. */
const KEPT_SIDE = 256;

/** @param {Costume} costume */
export async function paint({ bytes, transparent: [red, green, blue] }) {
  const image = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: "none" });
  const [width, height] = [Math.min(image.width, KEPT_SIDE), Math.min(image.height, KEPT_SIDE)];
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

/** @param {Costume[]} costumes @returns {Promise<Wardrobe>} */
export async function paintWardrobe(costumes) {
  const canvases = [];
  for (const costume of costumes) canvases.push(await paint(costume));
  return { costumes, canvases };
}

/** As they are drawn, which bounds their size whatever the author's files were. @param {Wardrobe} wardrobe @returns {gaia.PackedSprite[]} */
export function pack({ costumes, canvases }) {
  return costumes.map(({ name }, place) => ({ name, png: canvases[place]?.toDataURL().split(",")[1] ?? "" }));
}

export class Wardrobes {
  /** @type {Map<number | null, Wardrobe>} */
  #byId = new Map();
  #made = 0;
  /** That of the world on show. */
  worn = this.get(null);

  /** Returns its number. @param {Wardrobe} wardrobe */
  add(wardrobe) {
    this.#byId.set(++this.#made, wardrobe);
    return this.#made;
  }

  /** @param {number | null} id @returns {Wardrobe} */
  get(id) {
    return this.#byId.get(id) ?? { costumes: [], canvases: [] };
  }

  /** Lets go of all others. @param {number | null} worn @param {number | null} spare */
  wear(worn, spare) {
    for (const id of this.#byId.keys()) if (id !== worn && id !== spare) this.#byId.delete(id);
    this.worn = this.get(worn);
  }
}
