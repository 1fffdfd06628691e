// The buttons and the gallery that open a sample. All but the default world are fetched when they are asked for.
import { element, loadFailure, retryActions, showError, siteUrl, whileBusy } from "../../shell.js";
import { CASTS, GAMES, MODELS, picturePath } from "./sample-list.js";

/** @import { gaia } from "../../contract.js" @import { Sample } from "./sample-list.js" */

/** The game that “Make a game” begins with. */
const STARTER_GAME = "my-game";

/** @param {import("./world.js").PanelApi} api */
export function mountSamples(api) {
  /** @param {Sample} sample */
  const button = ({ file, title, art }) => element("button", { type: "button", value: file }, api.icon({ art }), title);
  /** @param {Sample} sample */
  const exhibit = (sample) => {
    const { file, title, about } = sample;
    // `loading` must be set before `src`, or the picture is fetched at once.
    const picture = element("img", {
      loading: "lazy",
      src: siteUrl(picturePath(sample)),
      alt: "",
      width: 300,
      height: 200,
    });
    const parts = [picture, element("span", {}, title), element("small", { "aria-hidden": "true" }, about)];
    return file ? element("button", { type: "button", value: file }, ...parts) : api.button("default_world", ...parts);
  };
  const groups = Object.entries({ "Models to experiment with": MODELS, Games: GAMES, "The courses' worlds": CASTS });
  api.fill({
    gameSamples: GAMES.map(button),
    ruleSamples: MODELS.map(button),
    samples: groups.flatMap(([heading, samples]) => [element("h3", {}, heading), ...samples.map(exhibit)]),
  });

  let choiceCount = 0;
  /** @param {string} file Empty for the default world, which needs no fetching. @param {gaia.Request | null} [experiment] */
  async function open(file, experiment) {
    const choice = ++choiceCount;
    if (!file) return;
    showError("");
    const sample = await whileBusy(async () => {
      const response = await fetch(siteUrl(`assets/worlds/${file}.sav`)).catch(() => {});
      return response?.ok && response.text().catch(() => "");
    });
    // A sample that is slow to arrive must not replace a later choice.
    if (choice !== choiceCount) return;
    const retry = () => open(file, experiment);
    if (!sample) return showError(loadFailure("That world"), retryActions(retry));
    const hasOpened = api.send(file === STARTER_GAME ? { starter_game: sample } : { sample });
    if (hasOpened && experiment) api.send({ lab: { begin: experiment } });
  }

  api.on("[data-show$=Samples], [data-show=samples]", "click", ({ target }) =>
    open((target instanceof Element && target.closest("button")?.value) || ""),
  );
  api.on("[name=make-game]", "click", () => open(STARTER_GAME));

  const files = [STARTER_GAME, ...[...MODELS, ...GAMES, ...CASTS].map(({ file }) => file)];
  return {
    /** @param {{name: string, experiment: gaia.Request | null}} link */
    openLinked({ name, experiment }) {
      if (files.includes(name)) return open(name, experiment);
      showError(`There is no sample named “${name}”. The Worlds tab has them all.`);
    },

    /** Call when any world has opened, which a sample that is still on its way must not replace. */
    cancel() {
      choiceCount++;
    },
  };
}
