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

/** Chromium without its own windows and menus, which starts each page in a fraction of the time. */
export function findHeadlessShell() {
  return process.env.CHROMIUM ?? onPath("chromium-headless-shell") ?? findChromium();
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

/** Undefined where the WebDriver of WebKitGTK, or a virtual display for it, is not installed. */
export function findWebKit() {
  const [driver, display] = [onPath("WebKitWebDriver"), onPath("xvfb-run")];
  if (!driver || !display) return undefined;
  const folders = ["/usr/libexec", "/usr/lib", ...readdirSync("/usr/lib").map((name) => `/usr/lib/${name}`)];
  const browser = folders.map((folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`).find(existsSync);
  return browser && { driver, display, browser };
}
