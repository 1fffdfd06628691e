//! Helpers for the games' tests.

mod storage;

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use super::diagnostic::Outcome;
use super::game::Game;
use super::geometry::Vec2;
use super::input::{Input, Key, Point};
use super::link::Link;
use super::outbox::{Effect, Outbox};
use super::recording::Recording;
use super::{host, json};
pub(crate) use storage::Storage;

/// The same cases on every run. `PROPTEST_CASES` asks for more.
pub(crate) fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|more| more.parse().ok()).unwrap_or(cases);
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 20, ..Config::default() }
}

/// The Daily's seed for 8 March 2026.
pub(crate) const DAILY_SEED: u64 = 1_020_260_308;

pub(crate) fn project_file(path: &str) -> String {
    std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The names of the rows of a game's sprite sheet, from the top.
pub(crate) fn sheet_rows(game: &str) -> Vec<String> {
    let sheet = project_file(&format!("www/games/{game}/sprites.svg"));
    sheet.split("data-row=\"").skip(1).map(|row| row.split('"').next().unwrap().into()).collect()
}

impl Storage {
    pub(crate) fn open_tab<G: Game>(&self, query: &str) -> Player<G> {
        Player::in_storage(G::new(2), self, query)
    }
}

/// Plays a game through its contract, on a screen of 800 × 600.
pub(crate) struct Player<G: Game> {
    pub game: G,
    pub out: Outbox<G::Contract>,
    pub storage: Storage,
}

impl<G: Game> Player<G> {
    /// Opens the game in a browser that has nothing stored.
    pub(crate) fn new(game: G, query: &str) -> Self {
        Self::in_storage(game, &Storage::default(), query)
    }

    pub(crate) fn in_storage(game: G, storage: &Storage, query: &str) -> Self {
        let mut player = Self { game, out: Outbox::default(), storage: storage.clone() };
        player.call(|game, out| host::load(game, storage.rows(), out));
        player.input(Input::Resize(Point(800.0, 600.0)));
        player.enter(query).unwrap();
        player
    }

    /// Calls the game and stores what it has changed, as the host and the shell do.
    pub(crate) fn call<T>(&mut self, request: impl FnOnce(&mut G, &mut Outbox<G::Contract>) -> T) -> T {
        let effects_before = self.out.effects.len();
        self.game.collection().set_date(self.storage.date_after(10));
        let result = request(&mut self.game, &mut self.out);
        host::send_change(&mut self.game, Effect::Store, &mut self.out);
        for effect in &self.out.effects[effects_before..] {
            if let Effect::Store(change) | Effect::Tidy(change) = effect {
                self.storage.apply(change);
            }
        }
        result
    }

    pub(crate) fn another_tab(&self, query: &str) -> Self {
        self.storage.open_tab(query)
    }

    /// Closes this tab, and opens another.
    pub(crate) fn reload(mut self, query: &str) -> Self {
        self.input(Input::Blur);
        self.another_tab(query)
    }

    /// Hears of all that other tabs have stored.
    pub(crate) fn catch_up(&mut self) {
        assert_eq!(self.game.collection().merge_rows(self.storage.rows().settled), []);
        self.call(|game, out| game.follow(out));
    }

    pub(crate) fn stored_text(&self) -> String {
        self.storage.text::<G::ItemData>()
    }

    pub(crate) fn enter(&mut self, query: &str) -> Outcome {
        let link = Link::parse_for_modes(G::RULES_VERSION, G::last_changed, query)?;
        self.call(|game, out| game.enter(&link, out))
    }

    pub(crate) fn input(&mut self, input: Input) {
        self.call(|game, out| game.input(input, out)).unwrap();
    }

    pub(crate) fn press(&mut self, key: Key) {
        self.input(Input::KeyDown(key));
        self.input(Input::KeyUp(key));
    }

    pub(crate) fn click(&mut self, at: Vec2) {
        self.input(Input::Press(Point(at.x, at.y)));
        self.input(Input::Release(Point(at.x, at.y)));
    }

    pub(crate) fn wait(&mut self, ms: u32) {
        self.call(|game, out| game.tick(ms, &mut || true, out));
    }

    pub(crate) fn command(&mut self, command: &str) {
        self.call(|game, out| game.command(json::read(command).unwrap(), out)).unwrap();
    }

    pub(crate) fn open(&mut self, text: &str) -> Outcome {
        self.call(|game, out| game.open("file", text, out))
    }

    pub(crate) fn state(&self) -> Value {
        serde_json::from_str(&self.game.state()).unwrap()
    }

    /// What each effect of that name has carried, oldest first.
    pub(crate) fn effects(&self, name: &str) -> Vec<Value> {
        let effects = self.out.effects.iter().map(|effect| serde_json::to_value(effect).unwrap());
        effects
            .filter_map(|effect| if effect == name { Some(Value::Null) } else { effect.get(name).cloned() })
            .collect()
    }

    /// The last report to the Daily, or null for a round that is not part of it.
    pub(crate) fn report(&self) -> Value {
        self.effects("daily").pop().unwrap_or_default()
    }

    /// The newest view of that name.
    pub(crate) fn view(&self, name: &str) -> Value {
        self.effects("view").iter().rev().find_map(|view| view.get(name).cloned()).unwrap()
    }

    pub(crate) fn screen(&self) -> Recording {
        Recording::of(|painter| self.game.draw(json::read("\"screen\"").unwrap(), painter))
    }
}
