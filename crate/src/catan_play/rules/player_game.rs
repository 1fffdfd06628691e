//! The game of one player against bots: the table, and the offers and half-made moves that its record doesn't hold.

use serde::{Deserialize, Serialize};

use super::opponents::{Level, Opponents, Person};
use super::setup::Setup;
use super::table::Table;
use super::unfinished_move::{CardPicker, Purpose, Side, UnfinishedMove};
use crate::catan::rules::board::Settlement;
use crate::catan::rules::board::face::GOODS;
use crate::catan::rules::bots::bargaining::{Answer, Exchange};
use crate::catan::rules::game::cards::Hand;
use crate::catan::rules::game::legality::IllegalMove;
use crate::catan::rules::game::moves::{Move, Phase, PlayedMove};
use crate::catan::rules::game::record::Record;
use crate::catan::rules::ids::{Good, Seat};
use crate::catan::rules::illegal::IllegalAction;

/// The most cards of one good that a trade can ask for.
const MOST_TAKEN: u32 = 9;

/// Keeps the bots from nagging. Between them they make the player one offer a round, and fewer after each that is declined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct OfferPause {
    until_turn: usize,
    declined_in_a_row: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Marks {
    pub has_hints: bool,
    /// The game went on from a move of another, whose dice the player has seen.
    pub is_retry: bool,
}

pub(crate) struct PlayerGame {
    pub table: Table,
    pub seat: Seat,
    pub level: Level,
    /// How many picks were on the board before the game began.
    pub given_picks: usize,
    pub marks: Marks,
    pub unfinished: UnfinishedMove,
    pub offer_pause: OfferPause,
}

impl PlayerGame {
    pub(crate) fn start(Setup { board, seat, level, seed }: Setup) -> Self {
        let given_picks = board.settled.len();
        let record = Record { board, has_trading: true, moves: Vec::new() };
        Self { given_picks, ..Self::going_on_from(record, seat, level, seed) }
    }

    /// The record's moves must be legal.
    pub(crate) fn going_on_from(record: Record, seat: Seat, level: Level, seed: u64) -> Self {
        Self {
            table: Table::new(record, seed),
            seat,
            level,
            given_picks: 0,
            marks: Marks::default(),
            unfinished: UnfinishedMove::default(),
            offer_pause: OfferPause::default(),
        }
    }

    /// What gives a friend the same board and dice.
    pub(crate) fn setup(&self) -> Setup {
        let board = self.table.board().before(self.given_picks);
        Setup { board, seat: self.seat, level: self.level, seed: self.table.seed() }
    }

    pub(crate) fn hand(&self) -> Hand {
        self.table.state().private[self.seat].hand
    }

    pub(crate) fn is_players_move(&self) -> bool {
        self.table.to_move() == self.seat && self.table.winner().is_none()
    }

    pub(crate) fn is_bots_move(&self) -> bool {
        self.table.to_move() != self.seat && self.table.winner().is_none() && self.unfinished.bot_offer.is_none()
    }

    pub(crate) fn may_play(&self, chosen: Move) -> bool {
        self.is_players_move() && self.table.check(chosen).is_ok()
    }

    pub(crate) fn legal_moves(&self) -> Vec<Move> {
        let may_move = self.is_players_move() && self.table.phase().is_some();
        if may_move { self.table.state().legal_moves(self.table.lookup()) } else { Vec::new() }
    }

    pub(crate) fn opponents(&self) -> Opponents<'_> {
        let takes_offers = self.table.state().public.turns >= self.offer_pause.until_turn;
        Opponents::at(&self.table, Some(Person { seat: self.seat, takes_offers }))
    }

    pub(crate) fn place(&mut self, pick: Settlement) -> Result<(), IllegalAction> {
        self.table.place(pick)?;
        self.unfinished = UnfinishedMove::default();
        Ok(())
    }

    /// Makes a move for the seat to move. The other side of a trade must have agreed to it.
    pub(crate) fn play(&mut self, chosen: Move) -> Result<PlayedMove, IllegalMove> {
        let played = self.table.play(chosen)?;
        if std::mem::take(&mut self.unfinished).bot_offer.is_some() {
            self.offer_pause.declined_in_a_row = 0;
        }
        Ok(played)
    }

    pub(crate) fn can_take_back(&self) -> bool {
        self.unfinished.bot_offer.is_none() && self.table.revocable(self.seat) > 0
    }

    pub(crate) fn take_back(&mut self) {
        if self.can_take_back() {
            self.table.take_back();
            self.unfinished = UnfinishedMove::default();
        }
    }
}

/// Picking cards, and trading.
impl PlayerGame {
    /// A discard has its picker without being asked for.
    pub(crate) fn picker(&self) -> Option<CardPicker> {
        let must_discard = self.is_players_move() && self.table.phase() == Some(Phase::Discard);
        self.unfinished.picker.or(must_discard.then(|| CardPicker::empty(Purpose::Discard)))
    }

    /// The most cards of a good that the picker may hold on one side, as things stand.
    pub(crate) fn most_picked(&self, side: Side, good: Good) -> u32 {
        let Some(picker) = self.picker().filter(|_| good.0 < GOODS.len()) else { return 0 };
        let picked = picker.side(side);
        let room = |total: u32| picked.count(good) + total.saturating_sub(picked.total());
        match (picker.purpose, side) {
            (Purpose::Discard, Side::Give) => self.hand().count(good).min(room(self.hand().total() / 2)),
            (Purpose::Plenty, Side::Take) => self.table.state().public.bank.count(good).min(room(2)),
            (Purpose::Monopoly, Side::Take) => 1,
            (Purpose::Trade, Side::Give) => self.hand().count(good),
            (Purpose::Trade, Side::Take) => MOST_TAKEN,
            (Purpose::Discard, Side::Take) | (Purpose::Plenty | Purpose::Monopoly, Side::Give) => 0,
        }
    }

    /// Sets how many cards of a good are on one side of the picker, and takes that good off the other side.
    pub(crate) fn pick_cards(&mut self, side: Side, good: Good, count: u32) {
        let most = self.most_picked(side, good);
        let Some(CardPicker { purpose, cards, .. }) = self.picker().filter(|_| most > 0) else { return };
        let without = |hand: Hand| hand - Hand::one(good) * hand.count(good);
        let mut cards = Exchange { give: without(cards.give), take: without(cards.take) };
        let picked = Hand::one(good) * count.min(most);
        match side {
            Side::Give => cards.give += picked,
            Side::Take if purpose == Purpose::Monopoly => cards.take = picked,
            Side::Take => cards.take += picked,
        }
        self.unfinished.picker = Some(CardPicker { purpose, cards, is_offered: false });
    }

    pub(crate) fn may_trade(&self) -> bool {
        let is_building = self.is_players_move() && self.table.phase() == Some(Phase::Build);
        (is_building && self.hand() != Hand::NONE) || self.unfinished.bot_offer.is_some()
    }

    /// The seats that an offer goes to. In a duel, one seat's gain is the other's loss, so there are none.
    pub(crate) fn trade_partners(&self) -> Vec<Seat> {
        let settings = self.table.lookup().settings;
        let is_partner = |&seat: &Seat| seat != self.seat && (self.is_players_move() || seat == self.table.to_move());
        Seat::all(settings.seats).filter(is_partner).filter(|_| settings.has_trading && settings.seats > 2).collect()
    }

    /// The bots' answers to the picker's trade, once it has been offered.
    pub(crate) fn answers(&self) -> Vec<(Seat, Answer)> {
        let Some(picker) = self.picker().filter(|picker| picker.is_offered) else { return Vec::new() };
        let opponents = self.opponents();
        let answer = |seat| match self.unfinished.bot_offer {
            Some(own_offer) if own_offer == picker.cards => (seat, Answer::Accept),
            _ => (seat, opponents.answer(seat, self.seat, picker.cards)),
        };
        self.trade_partners().into_iter().map(answer).collect()
    }

    /// The trade to which this bot has agreed, by its offer or by its answer to the player's.
    pub(crate) fn agreed_trade(&self, partner: Seat) -> Option<Move> {
        let exchange = match self.picker() {
            None => self.unfinished.bot_offer?,
            Some(picker) => match self.answers().into_iter().find(|&(seat, _)| seat == partner)?.1 {
                Answer::Accept => picker.cards,
                Answer::Counter(counter) => counter,
                Answer::Decline | Answer::Refuse => return None,
            },
        };
        Some(if self.is_players_move() {
            exchange.with(Some(partner))
        } else {
            exchange.reversed().with(Some(self.seat))
        })
    }

    /// `offer` is as the bot on turn sees it.
    pub(crate) fn receive_offer(&mut self, offer: Exchange) {
        self.unfinished.bot_offer = Some(offer.reversed());
        self.pause_offers(1);
    }

    pub(crate) fn decline_offer(&mut self) {
        self.unfinished = UnfinishedMove::default();
        self.offer_pause.declined_in_a_row = self.offer_pause.declined_in_a_row.saturating_add(1);
        self.pause_offers(1 + usize::from(self.offer_pause.declined_in_a_row));
    }

    fn pause_offers(&mut self, rounds: usize) {
        self.offer_pause.until_turn = self.table.state().public.turns + rounds * self.table.board().players;
    }
}
