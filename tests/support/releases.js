// What the tests of earlier releases' data have in common.

/** Runs in the page, and leaves its storage as a release did. JSON holds a blob as its text, and bytes in Base64. */
export function store({ localStorage: items, worlds }) {
  Object.assign(localStorage, items);
  const toBytes = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)).buffer;
  return new Promise((resolve) => {
    const request = indexedDB.open("quad-gaia", 1);
    request.onupgradeneeded = () => ["entries", "contents"].map((name) => request.result.createObjectStore(name));
    request.onsuccess = () => {
      const transaction = request.result.transaction(["entries", "contents"], "readwrite");
      for (const { entry, contents, textIsBlob } of worlds) {
        const costumes = contents.costumes.map((costume) => ({ ...costume, bytes: toBytes(costume.bytes) }));
        const text = textIsBlob ? new Blob([contents.text]) : contents.text;
        transaction.objectStore("entries").put(entry, entry.key);
        transaction.objectStore("contents").put({ ...contents, text, costumes }, entry.key);
      }
      transaction.oncomplete = () => resolve(request.result.close());
    };
  });
}
