// This browser's settings. They are no work of the user's, so they are in no collection and no backup.
import { savingFailed, savingWorked } from "./notices.js";

/** @typedef {{muted?: boolean}} Settings */

const KEY = "quad.settings";
const FORMAT = { format: "quad-settings", version: 1 };

/** Throws if what is stored can't be read. @returns {Settings} */
function read() {
  const text = localStorage.getItem(KEY);
  if (text === null) return {};
  const { format, version, data } = JSON.parse(text) ?? {};
  if (format !== FORMAT.format || version !== FORMAT.version) throw new Error("the stored settings can't be read");
  return data ?? {};
}

export function readSettings() {
  try {
    return read();
  } catch {
    return {};
  }
}

/** Settings that can't be read, as those of a newer version, are left alone. @param {Settings} changes */
export function storeSettings(changes) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...FORMAT, data: { ...read(), ...changes } }));
    savingWorked("settings");
  } catch (error) {
    const cause = error instanceof SyntaxError ? "the stored settings are damaged" : error;
    savingFailed("settings", cause, [{ label: "Replace the settings", action: () => replaceSettings(changes) }]);
  }
}

/** @param {Settings} settings */
function replaceSettings(settings) {
  try {
    localStorage.removeItem(KEY);
  } catch {
    // Storing says why storage can't be used.
  }
  storeSettings(settings);
}

/** Hears of changes in other tabs. @param {() => void} listener */
export function watchSettings(listener) {
  addEventListener("storage", ({ key }) => key === KEY && listener());
}
