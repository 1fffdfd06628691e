//! What the session's actions leave for the view to show.

use std::mem::take;

use crate::catan::rules::ids::Spot;
use crate::engine::daily::RoundReport;

pub(crate) enum Event {
    /// A reload should now open this query. It has no board while the user's own is shown.
    AddressChanged(String),
    /// The user has placed a settlement on the open board.
    Settled(Spot),
    /// The player or a bot has placed a settlement in practice.
    PracticeSettled(Spot),
    RollProgressed,
    RollFinished,
    ReviewReady,
    /// The Daily's draft has got its score after the player went on to something else.
    DailyScored(RoundReport),
    ReplayAdvanced,
}

#[derive(Default)]
pub(super) struct EventQueue {
    events: Vec<Event>,
}

impl EventQueue {
    pub(super) fn push(&mut self, event: Event) {
        self.events.push(event);
    }

    pub(super) fn take_events(&mut self) -> Vec<Event> {
        take(&mut self.events)
    }
}
