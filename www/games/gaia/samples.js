// The worlds that come with the arcade. All but the default one are fetched when they are asked for.
import { element, loadFailure, showError, siteUrl } from "../../shell.js";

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

/** @param {import("./world.js").PanelApi} api */
export function mountSamples(api) {
  /** @param {Sample} sample */
  const button = ({ file, title, art }) => element("button", { type: "button", value: file }, api.icon({ art }), title);
  const miners = api.button("default_world", api.icon({ art: "miner" }), "miners");
  api.fill({ toys: TOYS.map(button), samples: [miners, ...CASTS.map(button), ...TOYS.map(button)] });

  let choices = 0;
  api.on("[data-show=toys], [data-show=samples]", "click", async ({ target }) => {
    const [file, choice] = [target instanceof Element && target.closest("button")?.value, ++choices];
    if (!file) return;
    showError("");
    const response = await fetch(siteUrl(`assets/worlds/${file}.sav`)).catch(() => {});
    const sample = response?.ok && (await response.text().catch(() => ""));
    // A slow one must not take the place of a later choice.
    if (choice !== choices) return;
    if (sample) api.send({ sample });
    else showError(loadFailure("That world"));
  });
}
