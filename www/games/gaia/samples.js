// The buttons and the gallery that open a sample. All but the default world are fetched when they are asked for.
import { element, loadFailure, showError, showTab, siteUrl } from "../../shell.js";
import { CASTS, GAMES, MODELS, picturePath } from "./sample-list.js";

/** @import { Sample } from "./sample-list.js" */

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
