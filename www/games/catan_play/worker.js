// Searches and reviews off the page's thread. The first message is the compiled module, and each later one is a task.
import { initSync, run_task } from "../../../pkg/catan_worker.js";

/** @param {MessageEvent<unknown>} message */
self.onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) initSync({ module: data });
  else self.postMessage(JSON.parse(run_task(JSON.stringify(data))));
};
