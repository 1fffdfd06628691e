//! Houses one game: reads what the page sends it, keeps its clock, and makes effects of its refusals.

use super::clock::{Budget, FrameClock};
use super::diagnostic::{Diagnostic, Outcome};
use super::game::Game;
use super::link::Link;
use super::outbox::{Outbox, Refusal, Subject};
use super::paint::Painter;
use super::{json, text};

/// Inputs, commands and surfaces come as JSON.
pub(crate) enum Request<'a> {
    /// A bad link opens the game as if it had none.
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
    /// `doubt` is the reason to give for a refusal, where the file was never much like the game's.
    Open {
        name: &'a str,
        bytes: &'a [u8],
        doubt: Option<String>,
    },
    Restore(&'a str),
    StoreOver(Option<&'a str>),
    NoteStored,
    Draw {
        surface: &'a str,
        painter: &'a mut dyn Painter,
    },
}

/// A cabinet, whichever game is in it.
pub(crate) trait AnyCabinet {
    /// Returns the effects, as a JSON list.
    fn serve(&mut self, request: Request) -> String;
    fn state(&self) -> String;
}

pub(crate) struct Cabinet<G: Game> {
    game: G,
    clock: FrameClock,
}

impl<G: Game> Cabinet<G> {
    pub(crate) fn new(seed: u64) -> Self {
        Self { game: G::new(seed), clock: FrameClock::default() }
    }

    fn enter(&mut self, query: &str, out: &mut Outbox<G::Contract>) -> Outcome {
        // The time that was spent in another game is not this one's.
        self.clock = FrameClock::default();
        let followed = Link::parse(query).and_then(|link| self.game.enter(&link, out));
        if followed.is_err() {
            self.game.enter(&Link::parse("")?, out)?;
        }
        followed
    }
}

impl<G: Game> AnyCabinet for Cabinet<G> {
    fn serve(&mut self, request: Request) -> String {
        let out = &mut Outbox::default();
        let mut subject = Subject::Request;
        let outcome = match request {
            Request::Enter { query } => self.enter(query, out),
            Request::Tick { now_ms, budget } => {
                self.game.tick(self.clock.elapsed(now_ms), budget, out);
                Ok(())
            }
            Request::Input { input, now_ms } => {
                // So that an input counts when it came, and not at the next frame.
                self.game.tick(self.clock.elapsed(now_ms), &mut || false, out);
                json::read(input).and_then(|input| self.game.input(input, out))
            }
            Request::Command(command) => json::read(command).and_then(|command| self.game.command(command, out)),
            Request::Open { name, bytes, doubt } => {
                subject = Subject::File(name.into());
                let open =
                    |text: &str| self.game.open(name, text, out).map_err(|fault| doubt.map_or(fault, Diagnostic::new));
                text::decode(bytes).as_deref().map_err(Clone::clone).and_then(open)
            }
            Request::Restore(stored) => {
                subject = Subject::Storage;
                self.game.restore(stored, out)
            }
            Request::StoreOver(stored) => {
                subject = Subject::Storage;
                self.game.store_over(stored, out)
            }
            Request::NoteStored => {
                self.game.note_stored();
                Ok(())
            }
            Request::Draw { surface, painter } => json::read(surface).map(|surface| self.game.draw(surface, painter)),
        };
        if let Err(fault) = outcome {
            out.refuse(Refusal::new(subject, &fault));
        }
        json::write(&out.effects)
    }

    fn state(&self) -> String {
        self.game.state()
    }
}
