// Finds and decodes the images that an imagelist names.
import { element } from "../dom.js";

/** @typedef {import("../types.js").Costume} Costume */

const LONGEST_SIDE = 4096;
const LARGEST_FILE = LONGEST_SIDE * LONGEST_SIDE * 4 + 4096;
/** No cell is ever drawn larger than this. */
const KEPT_SIDE = 256;

/** From the header, so that an image past the limit is never decoded. @param {ArrayBuffer} bytes */
function longestSide(bytes) {
  const header = new DataView(bytes);
  if (bytes.byteLength < 26) throw new Error("is broken");
  if (header.getUint32(0) === 0x89504e47) return Math.max(header.getUint32(16), header.getUint32(20));
  if (header.getUint16(0) !== 0x424d) throw new Error("is not a BMP or a PNG");
  // The oldest BMP header has 16-bit sizes; in later ones a negative height means top-down.
  if (header.getUint32(14, true) === 12) return Math.max(header.getUint16(18, true), header.getUint16(20, true));
  return Math.max(Math.abs(header.getInt32(18, true)), Math.abs(header.getInt32(22, true)));
}

/** @param {Costume} costume */
async function paint({ bytes, transparent: [red, green, blue] }) {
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

/** @param {Costume[]} costumes */
export async function paintCostumes(costumes) {
  const canvases = [];
  for (const costume of costumes) canvases.push(await paint(costume));
  return canvases;
}

/** @param {import("../types.js").ImageList} list @param {import("../types.js").Upload[]} images */
export async function gatherCostumes(list, images) {
  const endingIn = (/** @type {string} */ end) =>
    images.find(({ path }) => `/${path.toLowerCase()}`.endsWith(`/${end}`));
  /** @type {Costume[]} */
  const costumes = [];
  const notes = [];
  for (const { line, name, path, transparent } of list.frames) {
    const wanted = path.toLowerCase().replace(/^(\.*\/)+/, "");
    const file = (endingIn(wanted) ?? endingIn(wanted.slice(wanted.lastIndexOf("/") + 1)))?.file;
    try {
      if (!file) throw new Error("is missing");
      const bytes = file.size <= LARGEST_FILE && (await file.arrayBuffer());
      if (!bytes || longestSide(bytes) > LONGEST_SIDE) throw new Error("is past the limit of 4,096 × 4,096 pixels");
      await paint({ name, bytes, transparent });
      costumes.push({ name, bytes, transparent });
    } catch (error) {
      const why = error instanceof Error && !(error instanceof DOMException) ? error.message : "is broken";
      notes.push({ line, message: `${path} ${why}; where ${name} has no image left, ours is used` });
    }
  }
  return { costumes, notes };
}
