// The buttons that share a link to the world, and the note on what the link lacks.
import { address, share } from "../../shell.js";

/** @import { gaia } from "../../contract.js" @import { PanelApi } from "./world.js" */

/** @param {PanelApi} api */
export function mountSharing(api) {
  const note = api.find("#share-note", HTMLElement);
  /** The button that last asked for a link. @type {HTMLButtonElement | undefined} */
  let button;

  api.on("[name=share]", "click", ({ currentTarget }) => {
    if (!(currentTarget instanceof HTMLButtonElement)) return;
    button = currentTarget;
    const { shared } = button.dataset;
    api.send(shared === "experiment" ? { lab: "share" } : { share: shared === "moment" ? "moment" : "start" });
  });
  api.on("#share-note [data-command]", "click", () => api.fill({ shareNote: "" }));

  return (/** @type {Extract<gaia.View, {shared: object}>["shared"]} */ view) => {
    api.fill({ shareNote: view.note, lacksBuilding: view.lacks_building, isFileBetter: !view.lacks_building });
    if (!button) return;
    button.parentElement?.after(note);
    if (view.note) note.scrollIntoView({ block: "nearest" });
    if (!view.query) return;
    button.value = address("gaia", view.query);
    return share(button);
  };
}
