//! The motion and sound that answer a pick or a move.

use super::contract::{Anchor, Flight, Out, Token, View};
use super::panel::table::move_words;
use super::scene::{Motion, Scene, TUMBLE_MS, point_of};
use crate::catan::rules::board::{Settlement, hex};
use crate::catan::rules::game::cards::Hand;
use crate::catan::rules::game::moves::{Draw, Move, Phase};
use crate::catan::rules::ids::{Seat, Tile};
use crate::catan::view::words::board::full_spot_name;
use crate::catan_play::rules::player_game::PlayerGame;
use crate::catan_play::rules::preferences::Speed;
use crate::catan_play::session::choices::Choice;
use crate::catan_play::session::events::Moved;
use crate::engine::prelude::*;
use crate::engine::sound::{Wave, scale_hz};

const FLIGHT_MS: u32 = 620;
const AWARD_FLIGHT_MS: u32 = 1100;
/// Cards leave one after another, this far apart.
const STAGGER_MS: u32 = 70;

/// Where cards come from or go to.
#[derive(Clone, Copy)]
enum Holder {
    Seat(Seat),
    /// A point of the board. The bank is in its middle.
    Board(Vec2),
}

pub(crate) struct Feedback<'a> {
    game: &'a PlayerGame,
    scene: &'a mut Scene,
    speed: Speed,
    flights: Vec<Flight>,
    delay_ms: u32,
}

impl<'a> Feedback<'a> {
    pub(crate) fn new(game: &'a PlayerGame, scene: &'a mut Scene, speed: Speed) -> Self {
        Self { game, scene, speed, flights: Vec::new(), delay_ms: 0 }
    }

    pub(crate) fn for_pick(mut self, seat: Seat, pick: Settlement, out: &mut Out) {
        let board = self.game.table.board();
        let at = board.layout.spots[pick.spot].point;
        self.scene.start(Motion::Landing(pick.spot));
        self.scene.start(Motion::Ripple(at, seat));
        self.fly_cards(self.game.table.state().private[seat].hand, Holder::Board(at), Holder::Seat(seat));
        out.sound(Wave::Triangle.slide(if seat == self.game.seat { 440 } else { 260 }, 150, 90));
        out.announce(format!(
            "{} settled on {}.",
            move_words(self.game).names.subject(seat),
            full_spot_name(board, pick.spot)
        ));
        out.view(View::Flights(self.flights));
    }

    /// In play the dice tumble first. In a replay they have landed.
    pub(crate) fn for_move(mut self, moved: &Moved, do_dice_tumble: bool, out: &mut Out) {
        let Moved { played, before, after } = moved;
        let table = &self.game.table;
        let mover = Holder::Seat(played.seat);
        let bank = Holder::Board(table.board().layout.extent().center());
        let place = point_of(Choice::Move(played.chosen), table.board(), table.lookup());
        let lost = |seat: Seat| before.private[seat].hand.beyond(after.private[seat].hand);
        match played.chosen {
            Move::Roll => self.pay_out(moved, do_dice_tumble),
            Move::Rob { victim, .. } => self.rob(moved, victim),
            Move::Road(_) | Move::Settle(_) | Move::City(_) | Move::Discard(_) => {
                self.fly_cards(lost(played.seat), mover, place.map_or(bank, Holder::Board))
            }
            Move::BuyCard => self.fly(Token::Development, bank, mover),
            Move::Knight | Move::RoadBuilding => self.fly(Token::Development, mover, bank),
            Move::Plenty(cards) => self.fly_cards(cards, bank, mover),
            Move::Monopoly(_) => {
                table.board().seats().for_each(|seat| self.fly_cards(lost(seat), Holder::Seat(seat), mover))
            }
            Move::Trade { give, take, with } => {
                let partner = with.map_or(bank, Holder::Seat);
                self.fly_cards(give, mover, partner);
                self.fly_cards(take, partner, mover);
            }
            Move::End => {}
        }
        if let Move::Settle(spot) | Move::City(spot) = played.chosen {
            self.scene.start(Motion::Landing(spot));
        }
        if let Some(place) = place {
            self.scene.start(Motion::Ripple(place, played.seat));
        }
        self.hand_over_awards(moved, bank);
        self.sound(moved, out);
        if played.chosen != Move::End {
            out.announce(move_words(self.game).report(*played, before, after));
        }
        out.view(View::Flights(self.flights));
    }

    fn pay_out(&mut self, Moved { played, before, after }: &Moved, do_dice_tumble: bool) {
        if do_dice_tumble {
            self.scene.start(Motion::Tumble);
            self.delay_ms = TUMBLE_MS;
        }
        self.scene.start(Motion::Payout);
        let table = &self.game.table;
        for seat in table.board().seats() {
            // The bank may have been short.
            let mut paid = after.private[seat].hand.beyond(before.private[seat].hand);
            for (tile, info) in Tile::enumerate(&table.lookup().tiles) {
                if played.draw == Draw::Total(info.number as u8) && before.public.robber != Some(tile) {
                    let cards = (info.card * before.public.shares[tile][seat].into()).least(paid);
                    paid -= cards;
                    let from = Holder::Board(hex::center(table.board().layout.tiles[tile].hex));
                    self.fly_cards(cards, from, Holder::Seat(seat));
                }
            }
        }
    }

    fn rob(&mut self, Moved { played, before, .. }: &Moved, victim: Option<Seat>) {
        if let Some(from) = before.public.robber {
            self.scene.start(Motion::Robber(from));
        }
        if let (Some(victim), Draw::Stolen(good)) = (victim, played.draw) {
            let is_seen = [victim, played.seat].contains(&self.game.seat);
            let token = if is_seen { Token::Good(good.resource()) } else { Token::FaceDown };
            self.delay_ms = self.speed.scale(300);
            self.fly(token, Holder::Seat(victim), Holder::Seat(played.seat));
        }
    }

    fn hand_over_awards(&mut self, Moved { before, after, .. }: &Moved, bank: Holder) {
        let awards = [
            (Token::LongestRoad, before.public.longest_road, after.public.longest_road),
            (Token::LargestArmy, before.public.largest_army, after.public.largest_army),
        ];
        for (token, from, to) in awards.into_iter().filter(|(_, from, to)| from != to) {
            self.fly(token, from.map_or(bank, Holder::Seat), to.map_or(bank, Holder::Seat));
            if let (Token::LongestRoad, Some(seat)) = (token, to) {
                self.scene.start(Motion::Roads(seat));
            }
        }
    }

    fn sound(&self, Moved { played, before, after }: &Moved, out: &mut Out) {
        let seat = self.game.seat;
        let is_own = played.seat == seat;
        match played.chosen {
            _ if after.public.phase == Phase::Won => {
                let has_won = after.public.to_move == seat;
                out.tune(Wave::Triangle, if has_won { &[523, 659, 784, 1047, 1319] } else { &[392, 330, 262] }, 130)
            }
            _ if after.points(seat) > before.points(seat) => {
                out.tune(Wave::Sine, &[scale_hz(after.points(seat) - 1), scale_hz(after.points(seat))], 80)
            }
            Move::Roll => out.tune(Wave::Triangle, &[190, 150, 210, 170], 70),
            Move::Rob { victim, .. } if victim == Some(seat) => {
                out.sound(Wave::Sawtooth.slide(220, 90, 260).at_volume(50));
                out.vibrate(40);
            }
            Move::End if after.public.to_move == seat => out.tune(Wave::Sine, &[587, 784], 70),
            Move::End => {}
            _ => out.sound(Wave::Triangle.slide(if is_own { 440 } else { 260 }, 150, 90)),
        }
    }

    fn fly_cards(&mut self, cards: Hand, from: Holder, to: Holder) {
        cards.cards().for_each(|good| self.fly(Token::Good(good.resource()), from, to));
    }

    fn fly(&mut self, token: Token, from: Holder, to: Holder) {
        let camera = self.scene.viewport.camera;
        let anchor = |holder| match (holder, token) {
            (Holder::Seat(seat), Token::Good(resource)) if seat == self.game.seat => Anchor::Hand(resource),
            (Holder::Seat(seat), _) => Anchor::Seat(seat),
            (Holder::Board(point), _) => Anchor::Screen((camera.origin() + point * camera.scale).to_array()),
        };
        let is_award = matches!(token, Token::LongestRoad | Token::LargestArmy);
        let ms = if is_award { AWARD_FLIGHT_MS } else { self.speed.scale(FLIGHT_MS) };
        self.flights.push(Flight { token, from: anchor(from), to: anchor(to), delay_ms: self.delay_ms, ms });
        self.delay_ms += self.speed.scale(STAGGER_MS);
    }
}
