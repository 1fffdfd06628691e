//! The moves that the seat to move may make.

use super::cards::Hand;
use super::edge::Edge;
use super::lookup::BoardLookup;
use super::moves::{Move, Phase};
use super::state::GameState;
use crate::catan::rules::board::face::all_goods;
use crate::catan::rules::ids::Tile;

impl GameState {
    /// Lists each move once. A trade with the bank takes one card. Trades with other seats are left out, because they
    /// need the other's consent.
    pub(crate) fn legal_moves(&self, lookup: &BoardLookup) -> Vec<Move> {
        let seat = self.public.to_move;
        let hand = self.private[seat].hand;
        let mut moves = vec![Move::Roll, Move::Knight, Move::RoadBuilding];
        moves.extend(all_goods().map(Move::Monopoly));
        moves.extend(self.public.bank.choices(2).into_iter().map(Move::Plenty));
        if self.public.phase == Phase::Discard {
            moves.extend(hand.choices(hand.total() / 2).into_iter().map(Move::Discard));
        }
        for tile in Tile::all(lookup.tiles.len()) {
            moves.extend(lookup.seats().map(Some).chain([None]).map(|victim| Move::Rob { tile, victim }));
        }
        for from in lookup.all_spots {
            moves.extend([Move::City(from), Move::Settle(from)]);
            let edges = lookup.spots[from].directions.map(|direction| Edge { from, direction });
            moves.extend(edges.filter(|&edge| from < lookup.far_end(edge)).map(Move::Road));
        }
        moves.push(Move::BuyCard);
        for good in all_goods() {
            let give = Hand::one(good) * self.public.rates[seat].count(good);
            moves.extend(all_goods().map(|taken| Move::Trade { give, take: Hand::one(taken), with: None }));
        }
        moves.push(Move::End);
        moves.retain(|&chosen| self.check(seat, chosen, lookup).is_ok());
        moves
    }
}
