// The page's own buttons. Where the header has no room for them, a game that fills the screen takes them into its menu.
import { find } from "./dom.js";
import { activeHost } from "./hosts.js";
import { showError } from "./messages.js";
import { focusScreen } from "./surfaces.js";

const toolbar = find("footer", HTMLElement);
/** The same query as in page.css. */
const headerHasRoom = matchMedia("(min-width: 860px) and (min-height: 601px)");

export function placeToolbar() {
  const menu = headerHasRoom.matches
    ? null
    : activeHost()?.root.querySelector(":scope > :not([hidden]) [data-toolbar]");
  const place = menu ?? document.body;
  if (toolbar.parentElement !== place) place.append(toolbar);
}

function setUpFullScreen() {
  const button = find("#full-screen", HTMLElement);
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => showError("The browser refused full screen."));
  });
  document.addEventListener("fullscreenchange", () => {
    button.ariaPressed = String(document.fullscreenElement !== null);
    scrollTo(0, 0);
  });
}

export function setUpToolbar() {
  setUpFullScreen();
  toolbar.hidden = false;
  toolbar.addEventListener("click", ({ detail }) => detail > 0 && focusScreen());
  headerHasRoom.addEventListener("change", placeToolbar);
}
