//! Effects: what a game asks the page to do. The shell carries them out in order.

use serde::Serialize;

use super::collection::rows::{Change, UnreadableRow};
use super::contract::Contract;
use super::daily::RoundReport;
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
pub(crate) enum Effect<View, Surface> {
    View(View),
    Redraw(Surface),
    Sound(Tone),
    /// Vibrates for so many milliseconds, where the device can.
    Vibrate(u32),
    /// A sentence for screen readers.
    Announce(String),
    /// A sentence that stays above the game until it is dismissed or the address changes.
    Notice(String),
    Download {
        name: String,
        text: String,
    },
    Refuse(Refusal),
    /// Writes new work, and tells the other tabs of it.
    Store(Change),
    /// Moves or removes rows whose items are stored already, so nothing is lost if it fails.
    Tidy(Change),
    Unreadable(Vec<UnreadableRow>),
    /// Replaces the query in the address bar, so that a reload opens what is now on screen. It may be empty.
    SetLink(String),
    /// Like `SetLink`, but the browser's Back leads to the address as it was.
    PushLink(String),
    /// The state of the open round, or None if that round is not part of the Daily.
    Daily(Option<RoundReport>),
    /// The result of a Daily round that is no longer the open one.
    LateDailyResult(RoundReport),
}

pub(crate) type EffectOf<C> = Effect<<C as Contract>::View, <C as Contract>::Surface>;

pub(crate) struct Outbox<C: Contract> {
    pub effects: Vec<EffectOf<C>>,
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

    pub(crate) fn notify(&mut self, sentence: impl Into<String>) {
        self.effects.push(Effect::Notice(sentence.into()));
    }

    pub(crate) fn download(&mut self, name: &str, text: String) {
        self.effects.push(Effect::Download { name: name.into(), text });
    }

    pub(crate) fn refuse(&mut self, refusal: Refusal) {
        self.effects.push(Effect::Refuse(refusal));
    }

    pub(crate) fn set_link(&mut self, query: String) {
        self.effects.push(Effect::SetLink(query));
    }

    pub(crate) fn push_link(&mut self, query: String) {
        self.effects.push(Effect::PushLink(query));
    }

    /// Sends `report` to the Daily unless it equals `last_sent`. A game sets `last_sent` to None in `enter`.
    pub(crate) fn report_round(&mut self, last_sent: &mut Option<RoundReport>, report: Option<RoundReport>) {
        if std::mem::replace(last_sent, report) != report {
            self.effects.push(Effect::Daily(report));
        }
    }

    /// Like `report_round`, for a game in which a later try takes the place of the first. As a later try opens, the first
    /// try's result goes ahead of it: the Daily may have missed that, as when its module couldn't be loaded.
    pub(crate) fn report_round_and_first_result(
        &mut self,
        first_result: impl FnOnce() -> Option<RoundReport>,
        last_sent: &mut Option<RoundReport>,
        report: Option<RoundReport>,
    ) {
        let is_newly_opened =
            |report: &RoundReport| last_sent.is_none_or(|sent| sent.seed != report.seed || sent.is_first_try);
        if report.is_some_and(|report| !report.is_first_try && is_newly_opened(&report)) {
            self.effects.extend(first_result().map(Effect::LateDailyResult));
        }
        self.report_round(last_sent, report);
    }

    pub(crate) fn report_late_result(&mut self, report: RoundReport) {
        self.effects.push(Effect::LateDailyResult(report));
    }

    /// Clears the query in the address bar, so that a reload opens what is stored and not the link again.
    pub(crate) fn forget_link(&mut self) {
        self.set_link(String::new());
    }
}

/// The last value sent to the panel, for a view that is worked out every frame but seldom changes.
pub(crate) struct LastSent<T>(Option<T>);

impl<T> Default for LastSent<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Clone + PartialEq> LastSent<T> {
    /// Returns the value, and remembers it, if it differs from the last one.
    pub(crate) fn if_changed(&mut self, value: T) -> Option<T> {
        (self.0.as_ref() != Some(&value)).then(|| self.0.insert(value).clone())
    }
}
