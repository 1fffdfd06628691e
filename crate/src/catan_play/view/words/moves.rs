//! Words for moves: as things to do, and as things that were done.

use super::names::{Names, cards};
use crate::catan::rules::board::Board;
use crate::catan::rules::game::cards::Hand;
use crate::catan::rules::game::edge::Edge;
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::moves::{Draw, Move, Phase, PlayedMove};
use crate::catan::rules::game::state::GameState;
use crate::catan::rules::ids::{Seat, Spot};
use crate::catan::view::words::board::full_spot_name;
use crate::engine::diagnostic::listed;

pub(crate) struct MoveWords<'a> {
    pub board: &'a Board,
    pub lookup: &'a BoardLookup,
    pub names: Names,
}

/// The end of a new road that the seat's roads don't reach yet, if it has one.
pub(crate) fn leading_end(edge: Edge, seat: Seat, game: &GameState, lookup: &BoardLookup) -> Spot {
    if game.public.pieces.road_starts(seat).contains(edge.from) { lookup.far_end(edge) } else { edge.from }
}

impl MoveWords<'_> {
    /// A move that the seat could make in `game`, such as "City on 6 ore · 9 wheat".
    pub(crate) fn option(&self, chosen: Move, seat: Seat, game: &GameState) -> String {
        let spot = |spot| full_spot_name(self.board, spot);
        match chosen {
            Move::Roll => "Roll the dice".into(),
            Move::Discard(hand) => format!("Discard {}", cards(hand)),
            Move::Rob { tile, victim } => {
                let victim = victim.map_or(String::new(), |victim| format!(", and rob {}", self.names.object(victim)));
                format!("Block the {}{victim}", self.board.faces[tile].name())
            }
            Move::Road(edge) => format!("Road towards {}", spot(leading_end(edge, seat, game, self.lookup))),
            Move::Settle(at) => format!("Settle on {}", spot(at)),
            Move::City(at) => format!("City on {}", spot(at)),
            Move::BuyCard => "Buy a development card".into(),
            Move::Knight => "Play a knight".into(),
            Move::RoadBuilding => "Play the card for two roads".into(),
            Move::Plenty(hand) => format!("Play Plenty for {}", cards(hand)),
            Move::Monopoly(good) => format!("Play Monopoly on {}", good.name()),
            Move::Trade { give, take, with } => {
                format!("Give {} {} for {}", self.partner(with), cards(give), cards(take))
            }
            Move::End if game.public.phase == Phase::SpecialBuild => "Pass".into(),
            Move::End => "End the turn".into(),
        }
    }

    fn partner(&self, with: Option<Seat>) -> String {
        with.map_or("the bank".into(), |partner| self.names.object(partner))
    }

    fn blockage(&self, total: u8, game: &GameState) -> String {
        let public = &game.public;
        let Some(tile) = public.robber.filter(|&tile| total != 7 && self.board.faces[tile].number == total) else {
            return String::new();
        };
        let blocked = self.lookup.seats().filter(|&seat| public.shares[tile][seat] > 0);
        let blocked: Vec<_> = blocked.map(|seat| self.names.object(seat)).collect();
        if blocked.is_empty() { String::new() } else { format!(". The robber blocked {}", listed(&blocked)) }
    }

    /// What a move did, without the cards that "you" didn't see.
    pub(crate) fn report(&self, played: PlayedMove, before: &GameState, after: &GameState) -> String {
        let PlayedMove { seat, chosen, draw } = played;
        let names = self.names;
        let gained = |seat: Seat| after.private[seat].hand.beyond(before.private[seat].hand);
        let deed = match (chosen, draw) {
            (Move::Roll, Draw::Total(total)) => {
                let paid = self.lookup.seats().filter(|&seat| gained(seat) != Hand::NONE);
                let mut paid: Vec<_> = paid.collect();
                paid.sort_by_key(|&seat| !names.is_you(seat));
                let paid = paid.iter().map(|&seat| format!(". {} got {}", names.subject(seat), cards(gained(seat))));
                format!("rolled {total}{}{}", paid.collect::<String>(), self.blockage(total, before))
            }
            (Move::Roll, _) => "rolled".into(),
            (Move::Discard(hand), _) => format!("discarded {}", cards(hand)),
            (Move::Rob { tile, victim }, _) => {
                let theft = victim.map_or(String::new(), |victim| {
                    let is_seen = names.is_you(seat) || names.is_you(victim);
                    let loot = if is_seen { cards(gained(seat)) } else { "a card".into() };
                    format!(", and stole {loot} from {}", names.object(victim))
                });
                format!("moved the robber to the {}{theft}", self.board.faces[tile].name())
            }
            (Move::Road(_), _) => "built a road".into(),
            (Move::Settle(spot), _) => format!("settled on {}", full_spot_name(self.board, spot)),
            (Move::City(spot), _) => format!("built a city on {}", full_spot_name(self.board, spot)),
            (Move::BuyCard, Draw::Bought(card)) if names.is_you(seat) => format!("bought a card: {}", card.name()),
            (Move::BuyCard, _) if after.public.phase == Phase::Won => "bought a card, and it was the last point".into(),
            (Move::BuyCard, _) => "bought a development card".into(),
            (Move::Knight, _) => "played a knight".into(),
            (Move::RoadBuilding, _) => "played a card for two free roads".into(),
            (Move::Plenty(hand), _) => format!("played Plenty, and took {}", cards(hand)),
            (Move::Monopoly(good), _) => {
                format!("played Monopoly on {}, and took {}", good.name(), gained(seat).total())
            }
            (Move::Trade { give, take, with }, _) => {
                format!("gave {} {} for {}", self.partner(with), cards(give), cards(take))
            }
            (Move::End, _) if before.public.phase == Phase::SpecialBuild => "passed".into(),
            (Move::End, _) => "ended the turn".into(),
        };
        let award = |name: &str, was: Option<Seat>, is: Option<Seat>| match is {
            _ if was == is => String::new(),
            Some(holder) => format!(" {} took the {name}.", names.subject(holder)),
            None => format!(" Nobody has the {name} now."),
        };
        let road = award("longest road", before.public.longest_road, after.public.longest_road);
        let army = award("largest army", before.public.largest_army, after.public.largest_army);
        format!("{} {deed}.{road}{army}", names.subject(seat))
    }
}
