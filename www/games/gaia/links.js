// Packs a world for a link, and unpacks it: deflated, in the Base64 of addresses.

/** @param {string} text */
export async function deflate(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Empty if it is damaged. It stops as soon as it has more than `mostBytes`. @param {string} packed @param {number} mostBytes */
export async function inflate(packed, mostBytes) {
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    const chunks = [];
    for (let size = 0; size <= mostBytes; ) {
      const { value } = await reader.read();
      if (!value) break;
      chunks.push(value);
      size += value.length;
    }
    await reader.cancel();
    return await new Blob(chunks).slice(0, mostBytes + 1).text();
  } catch {
    return "";
  }
}
