// The choices before a game, and the games so far.
import { askToPersist, dateAndTime, element } from "../../shell.js";

/** @import { catan_play } from "../../contract.js" @import { PanelApi } from "./pictures.js" */

/** @param {PanelApi} api @param {catan_play.GameRow} game */
function gameItem(api, { id, title, detail, saved_at }) {
  const about = `${detail} · ${dateAndTime(saved_at)}`;
  const open = api.button({ open_game: id }, element("b", {}, title), element("small", {}, about));
  const remove = api.confirmingButton({ delete_game: id }, "Delete", `Delete this game for good?\n${title}: ${about}`);
  return element("li", {}, open, remove);
}

/** @param {PanelApi} api @param {catan_play.SetupView} view */
export function showSetup(api, view) {
  api.fill({
    setupNote: `${view.level_note} ${view.note}`,
    canChangePlayers: view.can_change_players,
    seatChoices: view.seat_names.map((name, seat) => api.option({ seat }, seat, name)),
    hasResults: view.results.length > 0,
    results: view.results.map((line) => element("li", {}, line)),
    hasGames: view.games.length > 0,
  });
  api.fillList("games", view.games, (game) => gameItem(api, game));
  api.choose({ level: view.level });
  api.choose({ players: view.players });
  api.choose({ seat: view.seat });
  if (view.games.length > 0) askToPersist();
}
