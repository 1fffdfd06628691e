//! The game host: parses the page's requests for one game, keeps its clock, and turns its errors into effects.

use super::clock::{Budget, FrameClock};
use super::collection::rows::{Change, Row, StoredRows, UnreadableRow};
use super::contract::Contract;
use super::diagnostic::{Diagnostic, Outcome};
use super::game::Game;
use super::json;
use super::link::Link;
use super::outbox::{Effect, EffectOf, Outbox, Refusal, Subject};
use super::paint::Painter;

/// A call from the page. Inputs, commands and surfaces come as JSON.
pub(crate) enum Request<'a> {
    /// The game's page opens. If the link is refused, the game opens as it would without one.
    Enter {
        query: &'a str,
    },
    Tick {
        now_ms: f64,
        budget: Budget<'a>,
    },
    Input {
        input: &'a str,
        now_ms: f64,
    },
    Command(&'a str),
    /// A file to open. If the file looks like none of our formats, `error_override` replaces the game's error.
    Open {
        name: &'a str,
        text: &'a str,
        error_override: Option<String>,
    },
    /// What is stored for the game. It comes once, before any other request.
    Load(StoredRows),
    /// Rows that another tab or a backup has brought since.
    Merge(Vec<Row>),
    Draw {
        surface: &'a str,
        painter: &'a mut dyn Painter,
    },
}

/// A `GameHost` without its game's type.
pub(crate) trait AnyHost {
    /// Returns the effects, as a JSON list. `date_ms` is the time of day, in milliseconds since 1970.
    fn handle(&mut self, request: Request, date_ms: u64) -> String;
    fn state(&self) -> String;
}

pub(crate) struct GameHost<G: Game> {
    game: G,
    clock: FrameClock,
}

impl<G: Game> GameHost<G> {
    pub(crate) fn new(seed: u64) -> Self {
        Self { game: G::new(seed), clock: FrameClock::default() }
    }

    fn enter(&mut self, query: &str, out: &mut Outbox<G::Contract>) -> Outcome {
        // Time spent in another game must not count as this game's next frame.
        self.clock = FrameClock::default();
        let entered = self.follow_link(query, out);
        if entered.is_err() {
            self.follow_link("", out)?;
        }
        entered
    }

    fn follow_link(&mut self, query: &str, out: &mut Outbox<G::Contract>) -> Outcome {
        let link = Link::parse_for_modes(G::RULES_VERSION, G::last_changed, query)?;
        self.game.enter(&link, out)?;
        if let Some(notice) = link.notice() {
            out.notify(notice);
        }
        Ok(())
    }
}

pub(super) fn load<G: Game>(game: &mut G, rows: StoredRows, out: &mut Outbox<G::Contract>) {
    report_unreadable(game.collection().load(rows), out);
    send_change(game, Effect::Tidy, out);
    game.resume();
}

/// Passes on what has changed in the game's collection, if anything has.
pub(super) fn send_change<G: Game>(
    game: &mut G,
    effect: fn(Change) -> EffectOf<G::Contract>,
    out: &mut Outbox<G::Contract>,
) {
    let change = game.collection().take_change();
    if !change.is_empty() {
        out.effects.push(effect(change));
    }
}

fn report_unreadable<C: Contract>(rows: Vec<UnreadableRow>, out: &mut Outbox<C>) {
    if !rows.is_empty() {
        out.effects.push(Effect::Unreadable(rows));
    }
}

impl<G: Game> AnyHost for GameHost<G> {
    fn handle(&mut self, request: Request, date_ms: u64) -> String {
        self.game.collection().set_date(date_ms);
        let out = &mut Outbox::default();
        let mut subject = Subject::Request;
        let outcome = match request {
            Request::Enter { query } => self.enter(query, out),
            Request::Tick { now_ms, budget } => {
                self.game.tick(self.clock.elapsed(now_ms), budget, out);
                Ok(())
            }
            Request::Input { input, now_ms } => {
                // Brings the game up to the input's own time, so that the input doesn't count from the next frame.
                self.game.tick(self.clock.elapsed(now_ms), &mut || false, out);
                json::read(input).and_then(|input| self.game.input(input, out))
            }
            Request::Command(command) => json::read(command).and_then(|command| self.game.command(command, out)),
            Request::Open { name, text, error_override } => {
                subject = Subject::File(name.into());
                self.game.open(name, text, out).map_err(|fault| error_override.map_or(fault, Diagnostic::new))
            }
            Request::Load(rows) => {
                load(&mut self.game, rows, out);
                Ok(())
            }
            Request::Merge(rows) => {
                report_unreadable(self.game.collection().merge_rows(rows), out);
                self.game.follow(out);
                Ok(())
            }
            Request::Draw { surface, painter } => json::read(surface).map(|surface| self.game.draw(surface, painter)),
        };
        if let Err(fault) = outcome {
            out.refuse(Refusal::new(subject, &fault));
        }
        send_change(&mut self.game, Effect::Store, out);
        json::write(&out.effects)
    }

    fn state(&self) -> String {
        self.game.state()
    }
}
