//! One game, driven and stored as the page does it. Whatever it stores must open again.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::arcade::{Visitor, each_game};
use crate::engine::game::Game;
use crate::engine::host::{AnyHost, GameHost, Request};
use crate::engine::recording::Recording;

/// A line of a script. `tests/fixtures/scripts/` has one for each game, with every command in it.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Step {
    Enter(String),
    Command(Value),
    Input(Value),
    WaitMs(u16),
    Draw(Value),
    Open(String),
    Reload,
}

pub(super) struct Driver {
    /// Starts another instance of the same game.
    new_host: fn() -> Box<dyn AnyHost>,
    host: Box<dyn AnyHost>,
    now_ms: f64,
    pub stored: Option<String>,
    /// The newest view of each name.
    pub views: Map<String, Value>,
}

impl Driver {
    /// Returns false if the game refused the step.
    pub(super) fn take(&mut self, step: Step) -> bool {
        match step {
            Step::Enter(query) => self.handle(Request::Enter { query: &query }),
            Step::Command(command) => self.handle(Request::Command(&command.to_string())),
            Step::Input(input) => self.handle(Request::Input { input: &input.to_string(), now_ms: self.now_ms }),
            Step::Open(text) => self.handle(Request::Open { name: "file", text: &text, error_override: None }),
            Step::WaitMs(ms) => {
                self.wait(ms);
                true
            }
            Step::Reload => {
                self.reload();
                true
            }
            Step::Draw(surface) => {
                let mut is_accepted = false;
                Recording::of(|painter| {
                    is_accepted = self.handle(Request::Draw { surface: &surface.to_string(), painter })
                });
                is_accepted
            }
        }
    }

    /// Carries out the request's effects, and returns false if one was a refusal.
    pub(super) fn handle(&mut self, request: Request) -> bool {
        let effects: Vec<Value> = serde_json::from_str(&self.host.handle(request)).expect("effects are JSON");
        for effect in &effects {
            if effect == "ask_for_stored" {
                self.store();
            } else if let Some(stored) = effect.get("store") {
                self.stored = Some(stored.get("text").unwrap_or(stored).as_str().expect("text is stored").into());
                self.handle(Request::NoteStored);
            } else if let Some(Value::Object(view)) = effect.get("view") {
                self.views.extend(view.clone());
            }
        }
        effects.iter().all(|effect| effect.get("refuse").is_none())
    }

    pub(super) fn store(&mut self) {
        let stored = self.stored.clone();
        assert!(self.handle(Request::StoreOver(stored.as_deref())), "{stored:?}");
    }

    pub(super) fn state(&self) -> Value {
        serde_json::from_str(&self.host.state()).expect("the state is JSON")
    }

    /// Opens a new tab on what this one has stored so far.
    pub(super) fn another_tab(&self) -> Self {
        let mut tab = Self::new(self.new_host);
        if let Some(text) = &self.stored {
            tab.stored = Some(text.clone());
            assert!(tab.handle(Request::Restore(text)), "{text}");
        }
        assert!(tab.take(Step::Enter(String::new())));
        tab
    }

    /// Checks that what the game has accepted also runs, draws, stores and reloads.
    pub(super) fn exercise(&mut self) {
        self.take(Step::Input(json!({"key_down": "action"})));
        self.wait(3000);
        self.take(Step::Draw("screen".into()));
        self.state();
        self.store();
        self.reload();
    }

    fn new(new_host: fn() -> Box<dyn AnyHost>) -> Self {
        Self { new_host, host: new_host(), now_ms: 0.0, stored: None, views: Map::new() }
    }

    /// Uses long frames and a small budget, so that a huge but valid world or run is not taken for a hang.
    fn wait(&mut self, ms: u16) {
        for _ in 0..ms.div_ceil(400) {
            let mut slices = 0..2;
            self.now_ms += f64::from(ms.min(400));
            self.handle(Request::Tick { now_ms: self.now_ms, budget: &mut || slices.next().is_some() });
        }
    }

    fn reload(&mut self) {
        self.take(Step::Input("blur".into()));
        *self = self.another_tab();
    }
}

/// Calls `drive` for each game, with its name and a new driver.
pub(super) fn with_each_driver(drive: &mut dyn FnMut(&str, Driver)) {
    struct Each<'a>(&'a mut dyn FnMut(&str, Driver));
    impl Visitor for Each<'_> {
        fn visit<G: Game>(&mut self, name: &str) {
            self.0(name, Driver::new(|| Box::new(GameHost::<G>::new(1))));
        }
    }
    each_game(&mut Each(drive));
}
