// All that panels and the front page may import from the shell; main.js takes these parts from here too. With one way in,
// the bundler ships them as one shared script, where it would otherwise cut it into a dozen by who uses what.

export * from "./device.js";
export * from "./dom.js";
export * from "./games.js";
export * from "./hosts.js";
export * from "./loading.js";
export * from "./messages.js";
export * from "./router.js";
export * from "./share.js";
export * from "./sound.js";
export * from "./storage/failures.js";
export * from "./storage/listeners.js";
export * from "./storage/notices.js";
export * from "./storage/pending.js";
export * from "./storage/reads.js";
export * from "./storage/writes.js";
export * from "./surfaces.js";
