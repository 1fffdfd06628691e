// The front page's posters. Each has its own animation, which runs while `#moving` is its target.
import { all, reducedMotion, siteUrl } from "../shell.js";

/** Moving posters are repainted in every frame, so they soon rest, and then only the one that is pointed at moves. */
const WELCOME_MS = 9000;

/** Returns a function that sets them all moving for a while. @param {HTMLElement} root */
export function mountPosters(root) {
  let welcomeTimer = 0;
  const show = () => {
    for (const image of all("[data-poster]", root)) {
      const moves = !reducedMotion.matches && (welcomeTimer !== 0 || image.matches("li:hover *"));
      const address = siteUrl(`www/${image.dataset.poster}`) + (moves ? "#moving" : "");
      if (image.getAttribute("src") !== address) image.setAttribute("src", address);
    }
  };
  for (const type of ["pointerover", "pointerleave"]) root.addEventListener(type, show);
  reducedMotion.addEventListener("change", show);

  return () => {
    clearTimeout(welcomeTimer);
    welcomeTimer = setTimeout(() => {
      welcomeTimer = 0;
      show();
    }, WELCOME_MS);
    show();
  };
}
