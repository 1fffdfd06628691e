//! What a purchase or a development card is for, and why the player can't use it now.

use super::names::cards;
use crate::catan::rules::game::cards::{Card, Hand};
use crate::catan::rules::game::moves::Phase;
use crate::catan_play::rules::player_game::PlayerGame;
use crate::catan_play::session::choices::Purchase;
use crate::catan_play::session::play::Unavailable;

pub(crate) fn explain(unavailable: Unavailable, game: &PlayerGame) -> String {
    match unavailable {
        Unavailable::Purchase(purchase) => for_purchase(purchase, game),
        Unavailable::Card(card) => for_card(card, game),
    }
}

fn for_purchase(purchase: Purchase, game: &PlayerGame) -> String {
    let state = game.table.state();
    let pieces = &state.public.pieces;
    let own = &pieces.seats[game.seat];
    let missing = purchase.cost().beyond(game.hand());
    match purchase {
        _ if game.table.phase().is_none() => "Building starts once everyone has two settlements.",
        Purchase::Road if pieces.any_road(game.seat).is_none() => "You have no road left, or no free edge for one.",
        Purchase::Settlement if own.settlements_left == 0 => "All your settlements are out. A city gives one back.",
        Purchase::Settlement if (own.reach & pieces.free).is_empty() => {
            "Build roads first, to a corner that is at least two edges from every settlement."
        }
        Purchase::City if own.cities_left == 0 => "All your cities are out.",
        Purchase::City if own.settlements.is_empty() => "A city replaces a settlement, and you have none.",
        Purchase::Card if state.deck.total() == 0 => "The development cards are sold out.",
        _ if missing != Hand::NONE => return format!("A {} needs {} more.", purchase.name(), cards(missing)),
        _ => "You build in your own turn, once the roll is dealt with.",
    }
    .into()
}

fn for_card(card: Card, game: &PlayerGame) -> String {
    let effect = match card {
        Card::Point => return "A point card is worth 1 point, which the others don't see until you win.".into(),
        Card::Knight => "A knight moves the robber",
        Card::RoadBuilding => "This card builds two roads",
        Card::Plenty => "Plenty takes two cards from the bank",
        Card::Monopoly => "Monopoly takes everyone's cards of one resource",
    };
    let is_own_turn = game.is_players_move() && matches!(game.table.phase(), Some(Phase::Roll | Phase::Build));
    let rule = if is_own_turn { "one card a turn, and not one just bought" } else { "it in your own turn" };
    format!("{effect}. You may play {rule}.")
}
