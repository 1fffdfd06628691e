// The worlds that come with the arcade. All but the default one are fetched when they are asked for.
import { element, loadFailure, showError, siteUrl } from "../../shell.js";

/** @typedef {{file: string, title: string, art: string}} Sample */

/** The samples that are made only of rules. @type {Sample[]} */
const RULE_SAMPLES = [
  { file: "wolves", title: "wolves", art: "wolf" },
  { file: "outbreak", title: "outbreak", art: "patient" },
  { file: "fire", title: "forest fire", art: "fire" },
  { file: "vault", title: "a game", art: "knight" },
];
/** @type {Sample[]} */
const CAST_SAMPLES = [
  { file: "ocean", title: "ocean", art: "octo" },
  { file: "forest", title: "forest", art: "dude" },
  { file: "gatherers", title: "gatherers", art: "gatherer" },
];

/** @param {import("./world.js").PanelApi} api */
export function mountSamples(api) {
  /** @param {Sample} sample */
  const button = ({ file, title, art }) => element("button", { type: "button", value: file }, api.icon({ art }), title);
  const miners = api.button("default_world", api.icon({ art: "miner" }), "miners");
  api.fill({
    ruleSamples: RULE_SAMPLES.map(button),
    samples: [miners, ...CAST_SAMPLES.map(button), ...RULE_SAMPLES.map(button)],
  });

  let clickCount = 0;
  api.on("[data-show=ruleSamples], [data-show=samples]", "click", async ({ target }) => {
    const file = target instanceof Element && target.closest("button")?.value;
    const click = ++clickCount;
    if (!file) return;
    showError("");
    const response = await fetch(siteUrl(`assets/worlds/${file}.sav`)).catch(() => {});
    const sample = response?.ok && (await response.text().catch(() => ""));
    // A sample that is slow to arrive must not replace a later choice.
    if (click !== clickCount) return;
    if (sample) api.send({ sample });
    else showError(loadFailure("That world"));
  });
}
