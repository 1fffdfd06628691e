//! The lines by which a first game teaches itself. Each shows while it applies, until the player has done what it says.

use crate::catan::rules::game::moves::{Move, Phase};
use crate::catan_play::rules::player_game::PlayerGame;
use crate::catan_play::session::choices::Purchase;

/// For so many rounds, tips explain what needs no doing.
const FIRST_ROUNDS: usize = 2;

pub(crate) fn tip(game: &PlayerGame) -> Option<String> {
    let table = &game.table;
    let settings = table.lookup().settings;
    let is_early = table.state().round(table.lookup()) <= FIRST_ROUNDS;
    let has_done = |is_it: fn(Move) -> bool| {
        table.record().moves.iter().any(|played| played.seat == game.seat && is_it(played.chosen))
    };
    let Some(phase) = table.phase() else { return Some(in_draft(game)) };
    if !game.is_players_move() {
        return None;
    }
    Some(match phase {
        Phase::Roll if is_early => {
            "Each turn starts with a roll. Tiles with that number give a card to every settlement beside them, whoever rolls.".into()
        }
        Phase::Discard if !has_done(|chosen| matches!(chosen, Move::Discard(_))) => {
            format!("A 7! Anyone with more than {} cards loses half. Pick the ones that you need least.", settings.safe_hand)
        }
        Phase::Robber if !has_done(|chosen| matches!(chosen, Move::Rob { .. })) => {
            "Move the robber to a rival's good tile. That tile stops paying, and you steal a card from a rival beside it.".into()
        }
        Phase::Build => return in_turn(game, is_early),
        _ => return None,
    })
}

fn in_draft(game: &PlayerGame) -> String {
    let points_to_win = game.table.lookup().settings.points_to_win;
    match game.table.state().public.points(game.seat) {
        0 if !game.is_players_move() => {
            format!(
                "The first to {points_to_win} points wins. A settlement is 1 point, and everyone starts by placing two."
            )
        }
        _ if !game.is_players_move() => {
            "Tiles make five resources. You spend those on roads, settlements and cities.".into()
        }
        _ if game.unfinished.spot.is_some() => {
            "New settlements must be on your roads. Point this one towards open land.".into()
        }
        0 => format!(
            "Race to {points_to_win} points. Settle on a corner: its tiles will give you cards, and more pips (dots) pay more often."
        ),
        _ => "Your second settlement starts you with a card from each of its tiles. Look for resources that you lack."
            .into(),
    }
}

fn in_turn(game: &PlayerGame, is_early: bool) -> Option<String> {
    let legal = game.legal_moves();
    let own_moves =
        || game.table.record().moves.iter().filter(|played| played.seat == game.seat).map(|played| played.chosen);
    let is_new = |is_it: &dyn Fn(Move) -> bool| legal.iter().copied().any(is_it) && !own_moves().any(is_it);
    let is_new_purchase = |purchase| is_new(&|chosen| Purchase::of(chosen) == Some(purchase));
    let roads_built = own_moves().filter(|chosen| matches!(chosen, Move::Road(_))).count();
    let can_build_road = legal.iter().any(|chosen| matches!(chosen, Move::Road(_)));
    let tip = if is_new_purchase(Purchase::Settlement) {
        "You can build a settlement: a point, and more cards. Choose a lit corner."
    } else if is_new_purchase(Purchase::City) {
        "You can turn a settlement into a city: another point, and twice the cards."
    } else if is_new(&|chosen| chosen == Move::Knight) {
        "You can play a knight, to move the robber. The most knights, from 3 up, are worth 2 points."
    } else if is_new(&|chosen| chosen.card().is_some()) {
        "You can play a development card, one a turn. Yours are beside your hand."
    } else if is_new_purchase(Purchase::Road) {
        "You can build a road on a lit edge. Head for a corner that is two edges from every settlement."
    } else if is_new_purchase(Purchase::Card) {
        "You can buy a development card: a knight, a hidden point, or a bonus to play in a later turn."
    } else if is_new(&|chosen| matches!(chosen, Move::Trade { .. })) {
        "Under Trade, the bank gives any card for 4 of a kind. A settlement on a harbour makes that 3, or 2."
    } else if roads_built == 2 && can_build_road {
        "The longest line of roads, from 5 up, is worth 2 points."
    } else if game.hand().total() > game.table.lookup().settings.safe_hand
        && !own_moves().any(|chosen| matches!(chosen, Move::Discard(_)))
    {
        "You hold so many cards that a 7 would take half. Spend or trade some if you can."
    } else if is_early {
        "The buttons below show what things cost. Offer the others a trade for a card that you lack, or end your turn."
    } else {
        return None;
    };
    Some(tip.into())
}
