//! What a game asks of the page. The shell carries it out.

use serde::Serialize;

use super::contract::Contract;
use super::daily::Report;
use super::diagnostic::Diagnostic;
use super::sound::{Tone, Wave};

/// What was refused.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Subject {
    /// A link, a command or an input.
    Request,
    File(String),
    Storage,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Refusal {
    pub subject: Subject,
    pub reason: String,
}

impl Refusal {
    pub(crate) fn new(subject: Subject, fault: &Diagnostic) -> Self {
        Self { subject, reason: fault.to_string() }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Effect<View, Surface, Stored> {
    View(View),
    Redraw(Surface),
    Sound(Tone),
    /// For so many milliseconds, where the device can.
    Vibrate(u32),
    /// A sentence for screen readers.
    Announce(String),
    Download {
        name: String,
        text: String,
    },
    Refuse(Refusal),
    Store(Stored),
    /// There is something to store, once the game has seen what it will replace: call `store_over`.
    AskForStored,
    /// The game has moved on from the link in the address. A reload is to bring this one, which may be empty.
    SetLink(String),
    /// Where the round on show stands, if it is one of the Daily's.
    #[cfg(feature = "rounds")]
    Daily(Option<Report>),
}

pub(crate) struct Outbox<C: Contract> {
    pub effects: Vec<Effect<C::View, C::Surface, C::Stored>>,
}

impl<C: Contract> Default for Outbox<C> {
    fn default() -> Self {
        Self { effects: Vec::new() }
    }
}

impl<C: Contract> Outbox<C> {
    pub(crate) fn view(&mut self, view: C::View) {
        self.effects.push(Effect::View(view));
    }

    pub(crate) fn redraw(&mut self, surface: C::Surface) {
        if !self.effects.iter().any(|effect| matches!(effect, Effect::Redraw(asked) if *asked == surface)) {
            self.effects.push(Effect::Redraw(surface));
        }
    }

    pub(crate) fn sound(&mut self, tone: Tone) {
        self.effects.push(Effect::Sound(tone));
    }

    pub(crate) fn tune(&mut self, wave: Wave, notes_hz: &[u32], note_ms: u32) {
        self.effects.extend(wave.tune(notes_hz, note_ms).map(Effect::Sound));
    }

    pub(crate) fn vibrate(&mut self, ms: u32) {
        self.effects.push(Effect::Vibrate(ms));
    }

    pub(crate) fn announce(&mut self, sentence: impl Into<String>) {
        self.effects.push(Effect::Announce(sentence.into()));
    }

    pub(crate) fn download(&mut self, name: &str, text: String) {
        self.effects.push(Effect::Download { name: name.into(), text });
    }

    pub(crate) fn refuse(&mut self, refusal: Refusal) {
        self.effects.push(Effect::Refuse(refusal));
    }

    pub(crate) fn store(&mut self, stored: C::Stored) {
        self.effects.push(Effect::Store(stored));
    }

    pub(crate) fn ask_for_stored(&mut self) {
        self.effects.push(Effect::AskForStored);
    }

    pub(crate) fn set_link(&mut self, query: String) {
        self.effects.push(Effect::SetLink(query));
    }

    /// Says nothing if `told` is the same. A game clears that as it is entered.
    #[cfg(feature = "rounds")]
    pub(crate) fn tell_daily(&mut self, told: &mut Option<Report>, report: Option<Report>) {
        if std::mem::replace(told, report) != report {
            self.effects.push(Effect::Daily(report));
        }
    }

    pub(crate) fn forget_link(&mut self) {
        self.set_link(String::new());
    }
}

/// What a panel was last told of something that any frame may change.
pub(crate) struct Told<T>(Option<T>);

impl<T> Default for Told<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Clone + PartialEq> Told<T> {
    /// Gives the value back if the panel has yet to hear it.
    pub(crate) fn news(&mut self, value: T) -> Option<T> {
        (self.0.as_ref() != Some(&value)).then(|| self.0.insert(value).clone())
    }
}
