import { all, choose, fill } from "../dom.js";
import { challengeValues } from "./challenge.js";

/** @type {Record<string, string>} */
const HOW_TO = {
  classic: "Click the targets. The arena is four screens large: scroll with the arrows.",
  moving: "Click the targets as they roam the arena. Scroll with the arrows.",
  precision: "One screen, no scrolling: hit each target before it shrinks away.",
};

/** @type {import("../types.js").Panel} */
export default {
  title: "Targets",
  pitch: "Twenty seconds, a scrolling arena, and every click counts.",
  label: "Targets. P starts, the arrows scroll, and a click hits a target.",
  mount: (root) => ({
    /** @param {import("../types.js").TargetsView} view */
    panel({ summary, ...view }) {
      choose(all(".segments button", root), { mode: view.mode });
      const sizes = summary?.sizes.map(
        ({ hit, appeared: seen }, size) => `${["small", "medium", "large"][size]} ${hit} of ${seen}`,
      );
      fill(root, {
        ...view,
        ...summary,
        summary,
        atStart: view.phase === "start",
        isOver: view.phase === "over",
        scrolls: view.mode !== "precision",
        howTo: HOW_TO[view.mode],
        accuracy: summary?.clicks ? `${summary.accuracy_percent}%` : null,
        pace: summary?.ms_between_hits ? `${(summary.ms_between_hits / 1000).toFixed(2)} s` : null,
        sizes: `Hit: ${sizes?.join(", ")}.`,
        ...challengeValues("targets", view, summary?.score),
      });
    },
  }),
};
