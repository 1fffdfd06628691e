// Plays games off the page's thread. The first message is the compiled module, and each later one is a batch.
import { initSync, play_batch } from "../../../pkg/catan_worker.js";

/** @param {MessageEvent<WebAssembly.Module | import("../../contract.js").catan.BatchMessage>} message */
self.onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) initSync({ module: data });
  else self.postMessage(JSON.parse(play_batch(JSON.stringify(data))));
};
