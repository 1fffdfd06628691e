//! The checked way to play a move.

use super::cards::{CARD, CITY, Card, Hand, ROAD, SETTLEMENT};
use super::lookup::BoardLookup;
use super::moves::{Move, Phase};
use super::pieces::Edge;
use super::rng::GameRng;
use super::state::{GameState, PublicState};
use crate::catan::rules::board::face::GOODS;
use crate::catan::rules::ids::{Good, Seat, Spot, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum IllegalMove {
    GameIsOver,
    WrongPhase,
    NoSuchSpot,
    NoSuchTile,
    NoSuchGood,
    /// The seat lacks the cards that it would pay or discard.
    CardsNotHeld,
    WrongNumberOfCards,
    BankIsShort,
    TradeOfOneGood,
    DeckIsEmpty,
    /// The seat didn't have the development card as its turn began, or has played one in this turn.
    CardNotPlayable,
    NoPieceLeft,
    /// No edge leaves the spot in that direction, or it has a road already.
    NoFreeEdge,
    /// The seat's roads don't reach the spot, or another seat's building blocks them there.
    NotConnected,
    TooNearABuilding,
    NoSettlementThere,
    RobberMustMove,
    /// The robber steals from a rival who has a building on its tile and a card in hand, if there is such a rival.
    WrongVictim,
}

type Check = Result<(), IllegalMove>;

fn require(condition: bool, otherwise: IllegalMove) -> Check {
    if condition { Ok(()) } else { Err(otherwise) }
}

fn suits_phase(chosen: Move, phase: Phase) -> bool {
    match chosen {
        Move::Roll => phase == Phase::Roll,
        Move::Discard(_) => phase == Phase::Discard,
        Move::Rob { .. } => phase == Phase::Robber,
        Move::Road(_) | Move::Pass => matches!(phase, Phase::Build | Phase::SpecialBuild | Phase::FreeRoads(_)),
        Move::Settle(_) | Move::City(_) | Move::BuyCard => matches!(phase, Phase::Build | Phase::SpecialBuild),
        Move::Knight | Move::RoadBuilding | Move::Plenty(_) | Move::Monopoly(_) => {
            matches!(phase, Phase::Roll | Phase::Build)
        }
        Move::Trade { .. } => phase == Phase::Build,
    }
}

impl GameState {
    /// Plays a move for the seat to move, or leaves the state unchanged and says why the move is illegal.
    pub(crate) fn play(&mut self, chosen: Move, lookup: &BoardLookup, rng: &mut GameRng) -> Result<(), IllegalMove> {
        self.check(chosen, lookup)?;
        self.play_unchecked(chosen, lookup, rng);
        Ok(())
    }

    fn check(&self, chosen: Move, lookup: &BoardLookup) -> Check {
        let PublicState { phase, to_move: seat, bank, .. } = self.public;
        require(phase != Phase::Won, IllegalMove::GameIsOver)?;
        require(suits_phase(chosen, phase), IllegalMove::WrongPhase)?;
        let pieces = &self.public.pieces;
        let own = &pieces.seats[seat];
        let hand = self.private[seat].hand;
        let holds = |cards| require(hand.covers(cards), IllegalMove::CardsNotHeld);
        let can_play = |card| require(self.player_view().playable().count(card) > 0, IllegalMove::CardNotPlayable);
        let is_spot = |spot: Spot| require(spot.0 < lookup.spots.len(), IllegalMove::NoSuchSpot);
        let is_good = |good: Good| require(good.0 < GOODS.len(), IllegalMove::NoSuchGood);
        match chosen {
            Move::Roll | Move::Pass => Ok(()),
            Move::Discard(cards) => {
                require(cards.total() == hand.total() / 2, IllegalMove::WrongNumberOfCards)?;
                holds(cards)
            }
            Move::Rob { tile, victim } => self.check_robbery(tile, victim, lookup),
            Move::Road(Edge { from, direction }) => {
                is_spot(from)?;
                require(own.roads_left > 0, IllegalMove::NoPieceLeft)?;
                require(pieces.road_starts(seat).contains(from), IllegalMove::NotConnected)?;
                require(pieces.free_edges[from].into_iter().any(|free| free == direction), IllegalMove::NoFreeEdge)?;
                holds(if matches!(phase, Phase::FreeRoads(_)) { Hand::NONE } else { ROAD })
            }
            Move::Settle(spot) => {
                is_spot(spot)?;
                require(own.settlements_left > 0, IllegalMove::NoPieceLeft)?;
                require(pieces.free.contains(spot), IllegalMove::TooNearABuilding)?;
                require(own.reach.contains(spot), IllegalMove::NotConnected)?;
                holds(SETTLEMENT)
            }
            Move::City(spot) => {
                is_spot(spot)?;
                require(own.cities_left > 0, IllegalMove::NoPieceLeft)?;
                require(own.settlements.contains(spot), IllegalMove::NoSettlementThere)?;
                holds(CITY)
            }
            Move::BuyCard => {
                require(self.deck.total() > 0, IllegalMove::DeckIsEmpty)?;
                holds(CARD)
            }
            Move::Knight => can_play(Card::Knight),
            Move::RoadBuilding => can_play(Card::RoadBuilding),
            Move::Plenty(cards) => {
                can_play(Card::Plenty)?;
                require(cards.total() == 2, IllegalMove::WrongNumberOfCards)?;
                require(bank.covers(cards), IllegalMove::BankIsShort)
            }
            Move::Monopoly(good) => {
                is_good(good)?;
                can_play(Card::Monopoly)
            }
            Move::Trade { give, take } => {
                is_good(give)?;
                is_good(take)?;
                require(give != take, IllegalMove::TradeOfOneGood)?;
                require(bank.count(take) > 0, IllegalMove::BankIsShort)?;
                holds(Hand::one(give) * self.public.rates[seat].count(give))
            }
        }
    }

    fn check_robbery(&self, tile: Tile, victim: Option<Seat>, lookup: &BoardLookup) -> Check {
        require(tile.0 < lookup.tiles.len(), IllegalMove::NoSuchTile)?;
        require(self.public.robber != Some(tile), IllegalMove::RobberMustMove)?;
        let mut victims = lookup.seats().filter(|&seat| {
            seat != self.public.to_move && self.public.shares[tile][seat] > 0 && self.private[seat].hand != Hand::NONE
        });
        let is_allowed = match victim {
            Some(victim) => victims.any(|seat| seat == victim),
            None => victims.next().is_none(),
        };
        require(is_allowed, IllegalMove::WrongVictim)
    }
}
