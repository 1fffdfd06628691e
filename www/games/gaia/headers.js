// An image's size from its header, so that one past the limit is never decoded. A browser tells it only by decoding.

/** @param {DataView} header */
function jpegSides(header) {
  for (let at = 2; ; ) {
    const marker = header.getUint16(at);
    // The frame's own segment is one of C0 to CF, among which C4, C8 and CC are tables.
    const isFrame = marker >> 4 === 0xffc && ![0xffc4, 0xffc8, 0xffcc].includes(marker);
    if (isFrame) return [header.getUint16(at + 5), header.getUint16(at + 7)];
    const isPadding = marker === 0xffff || marker >> 8 !== 0xff;
    at += isPadding ? 1 : 2 + header.getUint16(at + 2);
  }
}

/** @param {DataView} header */
function bmpSides(header) {
  // The oldest header has 16-bit sizes; in later ones a negative height means top-down.
  if (header.getUint32(14, true) === 12) return [header.getUint16(18, true), header.getUint16(20, true)];
  return [header.getInt32(18, true), header.getInt32(22, true)].map(Math.abs);
}

/** By the first two bytes, whatever the file is called. @type {Record<number, (header: DataView) => number[]>} */
const READERS = {
  35152: (png) => [png.getUint32(16), png.getUint32(20)],
  18249: (gif) => [gif.getUint16(6, true), gif.getUint16(8, true)],
  16973: bmpSides,
  65496: jpegSides,
};

/** Undefined for another format. Throws where the header is cut short. @param {ArrayBuffer} bytes */
export function sidesOf(bytes) {
  const header = new DataView(bytes);
  return READERS[header.getUint16(0)]?.(header);
}
