// The worlds that come with the arcade. All but the default one are fetched when they are asked for.
import { element } from "../../dom.js";
import { notArrived } from "../../loading.js";
import { showError } from "../../messages.js";

/** @typedef {{file: string, title: string, art: string}} Sample */

/** Those that are made only of rules. @type {Sample[]} */
const TOYS = [
  { file: "wolves", title: "wolves", art: "wolf" },
  { file: "outbreak", title: "outbreak", art: "patient" },
  { file: "fire", title: "forest fire", art: "fire" },
  { file: "vault", title: "a game", art: "knight" },
];
/** @type {Sample[]} */
const CASTS = [
  { file: "ocean", title: "ocean", art: "octo" },
  { file: "forest", title: "forest", art: "dude" },
  { file: "gatherers", title: "gatherers", art: "gatherer" },
];

/** @param {import("./world.js").Desk} desk */
export function mountSamples(desk) {
  /** @param {Sample} sample */
  const button = ({ file, title, art }) =>
    element("button", { type: "button", value: file }, desk.icon({ art }), title);
  const miners = desk.button("default_world", desk.icon({ art: "miner" }), "miners");
  desk.fill({ toys: TOYS.map(button), samples: [miners, ...CASTS.map(button), ...TOYS.map(button)] });

  let choices = 0;
  desk.on("[data-show=toys], [data-show=samples]", "click", async ({ target }) => {
    const [file, choice] = [target instanceof Element && target.closest("button")?.value, ++choices];
    if (!file) return;
    showError("");
    const response = await fetch(new URL(`../../../assets/worlds/${file}.sav`, import.meta.url)).catch(() => {});
    const sample = response?.ok && (await response.text().catch(() => ""));
    // A slow one must not take the place of a later choice.
    if (choice !== choices) return;
    if (sample) desk.send({ sample });
    else showError(notArrived("That world"));
  });
}
