//! Plays through the game's contract, as the page and its workers do.

use serde_json::{Value, json};

use crate::catan::rules::board::face::all_goods;
use crate::catan::rules::game::cards::Hand;
use crate::catan::rules::game::moves::Move;
use crate::catan_play::CatanPlay;
use crate::catan_play::rules::decision::Decision;
use crate::catan_play::rules::opponents::Level;
use crate::catan_play::session::Screen;
use crate::catan_play::session::choices::Choice;
use crate::catan_play::session::play::Play;
use crate::catan_play::view::scene::point_of;
use crate::engine::outbox::Effect;
use crate::engine::prelude::*;
use crate::engine::testing::{Player, Storage};

pub(super) type Tab = Player<CatanPlay>;

/// The workers play this share of a task's games.
const THRIFT: u32 = 100;

/// A game that has just been started from a link with these fields, in a browser that had nothing stored.
pub(super) fn started(fields: &str) -> Tab {
    let mut tab: Tab = Storage::default().open_tab(&format!("mode=play&{fields}"));
    tab.send(json!("start"));
    tab
}

impl Tab {
    pub(super) fn send(&mut self, command: Value) {
        self.command(&command.to_string());
    }

    pub(super) fn play(&self) -> &Play {
        let Screen::Play(play) = self.game.session.screen() else { panic!("no game is in play") };
        play
    }

    pub(super) fn is_in_play(&self) -> bool {
        matches!(self.game.session.screen(), Screen::Play(_))
    }

    pub(super) fn address(&self) -> String {
        self.effects("set_link").pop().unwrap().as_str().unwrap().into()
    }

    pub(super) fn reloaded(self) -> Self {
        let address = self.address();
        self.reload(&address)
    }

    pub(super) fn record(&self) -> Value {
        self.state()["record"].take()
    }

    pub(super) fn run_workers(&mut self) {
        while let Some((job, mut task)) = self.game.session.take_task() {
            task.games /= THRIFT;
            self.send(json!({ "task_done": { "job": job, "result": task.run().unwrap() } }));
        }
    }

    pub(super) fn tap(&mut self, choice: Choice) {
        let table = &self.play().game.table;
        let camera = self.game.presenter.camera();
        self.click(camera.origin() + point_of(choice, table.board(), table.lookup()).unwrap() * camera.scale);
    }

    pub(super) fn pick_cards(&mut self, side: &str, cards: Hand) {
        for good in all_goods().filter(|&good| cards.count(good) > 0) {
            self.send(json!({ "pick_cards": { "side": side, "good": good, "count": cards.count(good) } }));
        }
    }

    /// Does all that comes before the main button.
    pub(super) fn prepare(&mut self, chosen: Move) {
        if let Some(card) = chosen.card() {
            self.send(json!({ "card": card }));
        }
        match chosen {
            Move::Road(_) | Move::Settle(_) | Move::City(_) | Move::Rob { .. } => self.tap(Choice::Move(chosen)),
            Move::BuyCard => self.send(json!({ "build": "card" })),
            Move::Discard(cards) => self.pick_cards("give", cards),
            Move::Plenty(cards) => self.pick_cards("take", cards),
            Move::Monopoly(good) => self.pick_cards("take", Hand::one(good)),
            Move::Trade { give, take, .. } => {
                self.send(json!("trade"));
                self.pick_cards("give", give);
                self.pick_cards("take", take);
            }
            Move::Roll | Move::End | Move::Knight | Move::RoadBuilding => {}
        }
        if let Move::Rob { victim: Some(victim), .. } = chosen {
            self.send(json!({ "victim": victim }));
        }
    }

    /// Lets a bot move, or moves for the player as a bot would. The player declines every offer.
    pub(super) fn step(&mut self) {
        self.out.effects.retain(|effect| matches!(effect, Effect::SetLink(_)));
        let game = &self.play().game;
        if game.unfinished.bot_offer.is_some() {
            self.send(json!("cancel"));
        } else if !game.is_players_move() {
            self.run_workers();
            self.wait(3000);
        } else if game.table.phase().is_none() {
            let pick = game.opponents().pick(Level::Medium, None);
            for choice in [Choice::Spot(pick.spot), Choice::Pick(pick)] {
                self.tap(choice);
                self.press(Key::Action);
            }
        } else {
            let chosen = Decision::new(game.table.record(), game.seat, 0).usual_move();
            self.prepare(chosen);
            self.send(json!("proceed"));
            assert_eq!(self.play().game.table.record().moves.last().unwrap().chosen, chosen);
        }
        // The dice come to rest, which is too soon for a bot to move.
        if self.game.presenter.is_tumbling() {
            self.wait(500);
        }
    }

    pub(super) fn play_until(&mut self, is_reached: impl Fn(&Play) -> bool) {
        while !is_reached(self.play()) {
            self.step();
        }
    }

    pub(super) fn play_until_legal(&mut self, is_it: impl Fn(Move) -> bool) -> Move {
        let find = |play: &Play| play.game.legal_moves().into_iter().find(|&chosen| is_it(chosen));
        self.play_until(|play| find(play).is_some());
        find(self.play()).unwrap()
    }

    pub(super) fn play_to_review(&mut self) {
        while self.is_in_play() {
            self.step();
        }
    }
}
