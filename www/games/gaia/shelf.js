// The worlds that are kept in this browser: storing, listing, opening and deleting them.
import { element } from "../../dom.js";
import { savingFailed } from "../../saving.js";
import { forgetWorld, listWorlds, readWorld, writeWorld } from "./database.js";
import { paintWardrobe } from "./sprites.js";

/** @import { gaia } from "../../contract.js" @import { WorldEntry } from "./database.js" */

/** @param {unknown} cause */
const noticeSavingFailed = (cause) => savingFailed("gaia", cause);

/** @param {import("../../desk.js").Desk<gaia.Contract>} desk @param {import("./sprites.js").Wardrobes} wardrobes */
export function mountShelf(desk, wardrobes) {
  /** @param {WorldEntry} entry */
  async function open(entry) {
    const { text, costumes, paused = false } = await readWorld(entry);
    const painted = await paintWardrobe(costumes);
    if (!desk.restore(text)) return;
    const wardrobe = { id: wardrobes.add(painted), names: costumes.map(({ name }) => name) };
    desk.send({ restored: { key: entry.key, name: entry.name, paused, wardrobe } });
  }

  /** @param {WorldEntry} entry */
  async function forget(entry) {
    if (confirm(`Delete “${entry.name}” for good?`)) await forgetWorld(entry.key);
  }

  /** @param {WorldEntry} entry @param {boolean} isOpen */
  function item(entry, isOpen) {
    const text = element(
      "div",
      {},
      element("b", {}, entry.name),
      element("small", {}, new Date(entry.savedAt).toLocaleString()),
    );
    const action = (/** @type {string} */ name) =>
      element("button", { type: "button", name, "data-entry": JSON.stringify(entry) }, name);
    return element("li", {}, text, ...(isOpen ? ["open now"] : [action("Open"), action("Delete")]));
  }

  desk.on("[data-tab=worlds]", "click", () => desk.send("list_kept"));
  desk.on("[data-show=kept]", "click", async ({ target }) => {
    if (!(target instanceof HTMLButtonElement && target.dataset.entry)) return;
    await (target.name === "Open" ? open : forget)(JSON.parse(target.dataset.entry)).catch(noticeSavingFailed);
    desk.send("list_kept");
  });

  return {
    resume: () =>
      listWorlds()
        .then(([newest]) => newest && open(newest))
        .catch(noticeSavingFailed),

    /** @param {string | null} openKey */
    async list(openKey) {
      const entries = await listWorlds().catch(() => []);
      desk.fill({ hasKept: entries.length > 0, kept: entries.map((entry) => item(entry, entry.key === openKey)) });
    },

    /** @param {gaia.KeptWorld} world */
    async store({ key, replaces, name, paused, wardrobe, text }) {
      const { costumes } = wardrobes.get(wardrobe);
      await writeWorld({ key, name }, { text, costumes, paused }, replaces).catch((error) => {
        noticeSavingFailed(error);
        desk.send({ not_stored: { key, replaces } });
      });
    },
  };
}
