//! What the player can choose on the board, and what the main button would do.

use serde::{Deserialize, Serialize};

use crate::catan::rules::board::Settlement;
use crate::catan::rules::bots::bargaining::Answer;
use crate::catan::rules::game::cards::{CARD, CITY, Hand, ROAD, SETTLEMENT};
use crate::catan::rules::game::moves::Move;
use crate::catan::rules::ids::{Seat, Spot};
use crate::catan::rules::ranking::sort_best_first;
use crate::catan_play::rules::player_game::PlayerGame;
use crate::catan_play::rules::unfinished_move::Purpose;

/// Something that is selected first, and done once it is confirmed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    /// A settlement of the draft, whose road is chosen next.
    Spot(Spot),
    Pick(Settlement),
    Move(Move),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Purchase {
    Road,
    Settlement,
    City,
    Card,
}

impl Purchase {
    pub(crate) const ALL: [Purchase; 4] = [Purchase::Road, Purchase::Settlement, Purchase::City, Purchase::Card];

    pub(crate) fn of(chosen: Move) -> Option<Self> {
        match chosen {
            Move::Road(_) => Some(Purchase::Road),
            Move::Settle(_) => Some(Purchase::Settlement),
            Move::City(_) => Some(Purchase::City),
            Move::BuyCard => Some(Purchase::Card),
            _ => None,
        }
    }

    pub(crate) fn cost(self) -> Hand {
        [ROAD, SETTLEMENT, CITY, CARD][self as usize]
    }
}

/// What can be tapped on the board. The robber's tiles each have the victim with the most points.
pub(super) fn on_board(game: &PlayerGame, only: Option<Purchase>) -> Vec<Choice> {
    let board = game.table.board();
    if !game.is_players_move() || game.picker().is_some() {
        return Vec::new();
    }
    if game.table.phase().is_none() {
        let Some(spot) = game.unfinished.spot else {
            return board.layout.all_spots().filter(|&spot| board.is_open(spot)).map(Choice::Spot).collect();
        };
        let roads = board.layout.spots[spot].neighbours.iter();
        return roads.map(|&road| Choice::Pick(Settlement { spot, road: Some(road) })).collect();
    }
    let mut moves = game.legal_moves();
    sort_best_first(&mut moves, |&chosen| match chosen {
        Move::Rob { victim: Some(victim), .. } => game.table.state().public.points(victim),
        _ => 0,
    });
    let mut tiles = Vec::new();
    moves.retain(|&chosen| match chosen {
        Move::Rob { tile, .. } if !tiles.contains(&tile) => {
            tiles.push(tile);
            true
        }
        Move::Road(_) | Move::Settle(_) | Move::City(_) => only.is_none() || only == Purchase::of(chosen),
        _ => false,
    });
    moves.into_iter().map(Choice::Move).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MainAction {
    Do(Choice),
    /// Puts the picker's trade to the bots.
    Offer,
    TradeWith(Seat),
    /// A bot's offer comes unasked, where the player expects Roll, so the main button must not accept it.
    Decline,
}

/// `hinted_partner` is the seat for which a hint has made the picker's offer, if one has.
pub(super) fn main_action(
    game: &PlayerGame,
    selected: Option<Choice>,
    hinted_partner: Option<Seat>,
) -> Option<MainAction> {
    let play = |chosen: Move| game.may_play(chosen).then_some(MainAction::Do(Choice::Move(chosen)));
    if let Some(choice) = selected {
        return Some(MainAction::Do(choice));
    }
    match game.picker() {
        Some(picker) if picker.is_offered => {
            // Without a hint, the bot with the fewest points is the safest to help.
            let accepting = game.answers().into_iter().filter(|&(_, answer)| answer == Answer::Accept);
            let rank = |&seat: &Seat| (Some(seat) != hinted_partner, game.table.state().public.points(seat));
            accepting.map(|(seat, _)| seat).min_by_key(rank).map(MainAction::TradeWith)
        }
        Some(picker) => picker.to_move().and_then(play).or_else(|| {
            let may_offer = picker.purpose == Purpose::Trade && !game.trade_partners().is_empty();
            (may_offer && picker.cards.is_valid()).then_some(MainAction::Offer)
        }),
        None if game.unfinished.bot_offer.is_some() => Some(MainAction::Decline),
        None => play(Move::Roll).or_else(|| play(Move::End)),
    }
}
