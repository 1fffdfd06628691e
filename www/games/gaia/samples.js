// The worlds that come with the arcade. All but the default one are fetched when they are asked for.
import { element, loadFailure, showError, showTab, siteUrl } from "../../shell.js";

/** @typedef {{file: string, title: string, art: string}} Sample */

/** @type {Sample[]} */
const GAME_SAMPLES = [
  { file: "crates", title: "crates", art: "chest" },
  { file: "cheese", title: "cheese", art: "mouse" },
  { file: "crystal", title: "crystal", art: "crystal" },
  { file: "vault", title: "vault", art: "knight" },
];
/** The other samples that are made only of rules. @type {Sample[]} */
const RULE_SAMPLES = [
  { file: "wolves", title: "wolves", art: "wolf" },
  { file: "outbreak", title: "outbreak", art: "patient" },
  { file: "fire", title: "forest fire", art: "fire" },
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
    gameSamples: GAME_SAMPLES.map(button),
    ruleSamples: RULE_SAMPLES.map(button),
    samples: [miners, ...[...CAST_SAMPLES, ...RULE_SAMPLES, ...GAME_SAMPLES].map(button)],
  });

  let choiceCount = 0;
  /** Returns whether the sample has opened. @param {string} file Empty for the default world, which needs no fetching. */
  async function open(file) {
    const choice = ++choiceCount;
    if (!file) return false;
    showError("");
    const response = await fetch(siteUrl(`assets/worlds/${file}.sav`)).catch(() => {});
    const sample = response?.ok && (await response.text().catch(() => ""));
    // A sample that is slow to arrive must not replace a later choice.
    if (choice !== choiceCount) return false;
    if (!sample) showError(loadFailure("That world"));
    return sample ? api.send({ sample }) : false;
  }

  api.on("[data-show$=Samples], [data-show=samples]", "click", ({ target }) =>
    open((target instanceof Element && target.closest("button")?.value) || ""),
  );
  api.on("[name=make-game]", "click", async () => {
    if (!(await open("my-game"))) return;
    api.send("edit_start");
    showTab(api.root, "build");
  });
}
