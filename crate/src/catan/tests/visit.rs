//! Catan in a tab: what it asks to store is stored, where a reload or another tab finds it.

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::Value;

use crate::catan::Catan;
use crate::catan::rules::board::Board;
use crate::catan::rules::board::entry::Cursor;
use crate::catan::rules::ids::Tile;
use crate::catan::session::editor::BoardEditor;
use crate::engine::game::Game;
use crate::engine::outbox::{Effect, Outbox};
use crate::engine::testing::Player;

pub(super) struct Visit {
    pub player: Player<Catan>,
    pub storage: Rc<RefCell<Option<String>>>,
    pub is_storage_full: bool,
}

impl Visit {
    pub(super) fn first() -> Self {
        Self::with(Rc::default())
    }

    pub(super) fn with(storage: Rc<RefCell<Option<String>>>) -> Self {
        let mut player = Player { game: Catan::new(1), out: Outbox::default() };
        if let Some(stored) = &*storage.borrow() {
            player.game.restore(stored, &mut player.out).unwrap();
        }
        let mut visit = Self { player, storage, is_storage_full: false };
        visit.follow("");
        visit
    }

    pub(super) fn another_tab(&self) -> Self {
        Self::with(self.storage.clone())
    }

    pub(super) fn reload(&mut self) {
        *self = self.another_tab();
    }

    pub(super) fn follow(&mut self, query: &str) {
        self.player.enter(query).unwrap();
        self.store();
    }

    pub(super) fn send(&mut self, command: impl Into<Value>) {
        self.player.command(&command.into().to_string());
        self.store();
    }

    pub(super) fn refusal(&mut self, command: Value) -> String {
        self.player.game.command(serde_json::from_value(command).unwrap(), &mut self.player.out).unwrap_err().message
    }

    pub(super) fn upload(&mut self, name: &str, text: &str) {
        self.player.call(|game, out| game.open(name, text, out)).unwrap();
        self.store();
    }

    pub(super) fn wait(&mut self, ms: u32) {
        self.player.wait(ms);
        self.store();
    }

    pub(super) fn finish_rolling(&mut self) {
        self.wait(16);
    }

    pub(super) fn editor(&self) -> &BoardEditor {
        self.player.game.session.editor()
    }

    pub(super) fn board(&self) -> &Board {
        self.editor().board()
    }

    pub(super) fn move_cursor(&mut self, tile: Tile) {
        let cursor = Cursor { tile, ..self.editor().cursor() };
        self.player.game.session.move_cursor(cursor);
    }

    pub(super) fn state(&self) -> Value {
        self.player.state()
    }

    pub(super) fn view(&self, name: &str) -> Value {
        self.player.view(name)
    }

    fn store(&mut self) {
        let Player { game, out } = &mut self.player;
        if out.effects.extract_if(.., |effect| matches!(effect, Effect::AskForStored)).count() == 0 {
            return;
        }
        game.store_over(self.storage.borrow().as_deref(), out).unwrap();
        for effect in out.effects.extract_if(.., |effect| matches!(effect, Effect::Store(_))) {
            if let (Effect::Store(text), false) = (effect, self.is_storage_full) {
                self.storage.replace(Some(text));
                game.note_stored();
            }
        }
    }
}
