// The Daily's panel. It tells the core the date and the games' reports, and shows the core's views.
import { today } from "../../front/days.js";
import { showBar } from "./bar.js";
import { showCalendar } from "./calendar.js";
import { showDay } from "./day.js";

/** @import { daily } from "../../contract.js" */

/** @type {import("../../types.js").Panel<daily.Contract>} */
export default {
  label: "The day's stars.",
  keysNeedFocus: true,
  mount(api) {
    let sentDate = "";
    const sendDateIfChanged = () => {
      if (sentDate === today()) return;
      sentDate = today();
      api.send({ today: sentDate });
    };
    return {
      prepare: async () => sendDateIfChanged(),
      beforeFrame: sendDateIfChanged,
      takeReport(game, report, is_on_screen) {
        sendDateIfChanged();
        api.send({ report: { round: /** @type {daily.Round} */ (game), report, is_on_screen } });
      },
      views: {
        day: (day) => showDay(api, day),
        calendar: (calendar) => showCalendar(api, calendar),
        bar: showBar,
      },
    };
  },
};
