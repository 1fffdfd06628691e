// Finds the browsers that tools/setup-browsers.sh has made sure of.
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Undefined stands for Playwright's own. */
export function findChromium() {
  return process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
}

export function findFirefox() {
  const downloaded = () => {
    const folder = ".toolchain/browsers";
    return join(
      folder,
      readdirSync(folder, { recursive: true }).findLast((path) => /(firefox|MacOS)\/firefox$/.test(path)),
    );
  };
  return process.env.FIREFOX ?? onPath("firefox-esr", "firefox") ?? downloaded();
}
