//! Catan in a tab, with the steps that most of its tests take.

use serde_json::Value;

use crate::catan::Catan;
use crate::catan::rules::board::Board;
use crate::catan::rules::board::entry::Cursor;
use crate::catan::rules::ids::Tile;
use crate::catan::session::editor::BoardEditor;
use crate::engine::game::Game;
use crate::engine::testing::{Player, Storage};

pub(super) struct Visit {
    pub player: Player<Catan>,
}

impl Visit {
    pub(super) fn first() -> Self {
        Self::with(&Storage::default())
    }

    pub(super) fn with(storage: &Storage) -> Self {
        Self { player: Player::in_storage(Catan::new(1), storage, "") }
    }

    pub(super) fn another_tab(&self) -> Self {
        Self::with(&self.player.storage)
    }

    pub(super) fn reload(&mut self) {
        *self = self.another_tab();
    }

    pub(super) fn follow(&mut self, query: &str) {
        self.player.enter(query).unwrap();
    }

    pub(super) fn send(&mut self, command: impl Into<Value>) {
        self.player.command(&command.into().to_string());
    }

    pub(super) fn refusal(&mut self, command: Value) -> String {
        self.player.game.command(serde_json::from_value(command).unwrap(), &mut self.player.out).unwrap_err().message
    }

    pub(super) fn upload(&mut self, name: &str, text: &str) {
        self.player.call(|game, out| game.open(name, text, out)).unwrap();
    }

    pub(super) fn wait(&mut self, ms: u32) {
        self.player.wait(ms);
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
}
