//! The checked way to play a move.

use super::cards::{CARD, CITY, Card, Hand, ROAD, SETTLEMENT};
use super::edge::Edge;
use super::lookup::BoardLookup;
use super::moves::{Draw, Move, Phase, PlayedMove};
use super::state::{GameState, PublicState};
use crate::catan::rules::board::face::{GOODS, all_goods};
use crate::catan::rules::ids::{Seat, Spot, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum IllegalMove {
    GameIsOver,
    WrongSeat,
    WrongPhase,
    NoSuchSpot,
    NoSuchTile,
    NoSuchGood,
    /// The seat lacks the cards that it would pay or discard.
    CardsNotHeld,
    WrongNumberOfCards,
    BankIsShort,
    /// A side of the trade is empty, or a good is on both.
    NotAnExchange,
    WrongRate,
    NoTrading,
    NoSuchPartner,
    PartnerLacksCards,
    DeckIsEmpty,
    /// The seat didn't have the development card as its turn began, or has played one in this turn.
    CardNotPlayable,
    NoPieceLeft,
    /// Road Building can't be played by a seat that has no road left, or nowhere to lay one.
    NoRoomForRoad,
    /// No edge leaves the spot in that direction, or it has a road already.
    NoFreeEdge,
    /// The seat's roads don't reach the spot, or another seat's building blocks them there.
    NotConnected,
    TooNearABuilding,
    NoSettlementThere,
    RobberMustMove,
    /// The robber steals from a rival who has a building on its tile and a card in hand, if there is such a rival.
    WrongVictim,
    ImpossibleRoll,
    ImpossibleDraw,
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
        Move::Road(_) => matches!(phase, Phase::Build | Phase::SpecialBuild | Phase::FreeRoads(_)),
        Move::Settle(_) | Move::City(_) | Move::BuyCard | Move::End => {
            matches!(phase, Phase::Build | Phase::SpecialBuild)
        }
        Move::Knight | Move::RoadBuilding | Move::Plenty(_) | Move::Monopoly(_) => {
            matches!(phase, Phase::Roll | Phase::Build)
        }
        Move::Trade { .. } => phase == Phase::Build,
    }
}

impl GameState {
    /// Plays a move, or leaves the state unchanged and says why the move is illegal.
    pub(crate) fn play(&mut self, played: PlayedMove, lookup: &BoardLookup) -> Result<(), IllegalMove> {
        self.check(played.seat, played.chosen, lookup)?;
        let cause = if played.chosen == Move::Roll { IllegalMove::ImpossibleRoll } else { IllegalMove::ImpossibleDraw };
        require(self.can_draw(played), cause)?;
        self.play_unchecked(played, lookup);
        Ok(())
    }

    pub(crate) fn check(&self, seat: Seat, chosen: Move, lookup: &BoardLookup) -> Check {
        let PublicState { phase, to_move, must_discard, bank, .. } = self.public;
        require(phase != Phase::Won, IllegalMove::GameIsOver)?;
        require(seat == to_move || must_discard.get(seat.0) == Some(&true), IllegalMove::WrongSeat)?;
        require(suits_phase(chosen, phase), IllegalMove::WrongPhase)?;
        let pieces = &self.public.pieces;
        let own = &pieces.seats[seat];
        let hand = self.private[seat].hand;
        let holds = |cards| require(hand.covers(cards), IllegalMove::CardsNotHeld);
        let can_play = |card| require(self.playable.count(card) > 0, IllegalMove::CardNotPlayable);
        let is_spot = |spot: Spot| require(spot.0 < lookup.spots.len(), IllegalMove::NoSuchSpot);
        match chosen {
            Move::Roll | Move::End => Ok(()),
            Move::Discard(cards) => {
                require(cards.total() == hand.total() / 2, IllegalMove::WrongNumberOfCards)?;
                holds(cards)
            }
            Move::Rob { tile, victim } => self.check_robbery(tile, victim, lookup),
            Move::Road(edge @ Edge { from, direction }) => {
                is_spot(from)?;
                require(own.roads_left > 0, IllegalMove::NoPieceLeft)?;
                require(pieces.free_edges[from].into_iter().any(|free| free == direction), IllegalMove::NoFreeEdge)?;
                let starts = pieces.road_starts(seat);
                require(starts.contains(from) || starts.contains(lookup.far_end(edge)), IllegalMove::NotConnected)?;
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
            Move::RoadBuilding => {
                can_play(Card::RoadBuilding)?;
                require(pieces.any_road(seat).is_some(), IllegalMove::NoRoomForRoad)
            }
            Move::Plenty(cards) => {
                can_play(Card::Plenty)?;
                require(cards.total() == 2, IllegalMove::WrongNumberOfCards)?;
                require(bank.covers(cards), IllegalMove::BankIsShort)
            }
            Move::Monopoly(good) => {
                require(good.0 < GOODS.len(), IllegalMove::NoSuchGood)?;
                can_play(Card::Monopoly)
            }
            Move::Trade { give, take, with } => {
                self.check_trade(give, take, with, lookup)?;
                holds(give)
            }
        }
    }

    fn check_trade(&self, give: Hand, take: Hand, with: Option<Seat>, lookup: &BoardLookup) -> Check {
        let seat = self.public.to_move;
        require(
            give != Hand::NONE && take != Hand::NONE && give.least(take) == Hand::NONE,
            IllegalMove::NotAnExchange,
        )?;
        if let Some(partner) = with {
            require(lookup.settings.has_trading, IllegalMove::NoTrading)?;
            require(partner != seat && partner.0 < lookup.settings.seats, IllegalMove::NoSuchPartner)?;
            return require(self.private[partner].hand.covers(take), IllegalMove::PartnerLacksCards);
        }
        let rates = self.public.rates[seat];
        let is_exact = all_goods().all(|good| give.count(good).is_multiple_of(rates.count(good)));
        require(is_exact && give.trades(rates) == take.total(), IllegalMove::WrongRate)?;
        require(self.public.bank.covers(take), IllegalMove::BankIsShort)
    }

    /// Whether chance could have given this draw to the move, which must be legal.
    fn can_draw(&self, PlayedMove { chosen, draw, .. }: PlayedMove) -> bool {
        match (chosen, draw) {
            (Move::Roll, Draw::Total(total)) => (2..=12).contains(&total),
            (Move::BuyCard, Draw::Bought(card)) => self.deck.count(card) > 0,
            (Move::Rob { victim: Some(victim), .. }, Draw::Stolen(good)) => {
                good.0 < GOODS.len() && self.private[victim].hand.count(good) > 0
            }
            (Move::Roll | Move::BuyCard | Move::Rob { victim: Some(_), .. }, _) => false,
            _ => draw == Draw::Nothing,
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
