// Does an experiment's runs off the page's thread. The first message is the compiled module, and each later one is a run.
import { initSync, run_trial } from "../../../pkg/gaia.js";

/** @param {MessageEvent<WebAssembly.Module | {setup: unknown, run: unknown}>} message */
self.onmessage = ({ data }) => {
  if ("setup" in data) self.postMessage(JSON.parse(run_trial(JSON.stringify(data.setup), JSON.stringify(data.run))));
  else initSync({ module: data });
};
