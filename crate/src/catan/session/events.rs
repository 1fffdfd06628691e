//! What the session's actions leave for others to carry out: events for the view, and a request to store.

use std::mem::take;

use crate::catan::rules::ids::Spot;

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
    ReplayAdvanced,
}

#[derive(Default)]
pub(super) struct EventQueue {
    events: Vec<Event>,
    wants_store: bool,
}

impl EventQueue {
    pub(super) fn push(&mut self, event: Event) {
        self.events.push(event);
    }

    pub(super) fn request_store(&mut self) {
        self.wants_store = true;
    }

    pub(super) fn take_events(&mut self) -> Vec<Event> {
        take(&mut self.events)
    }

    pub(super) fn take_store_request(&mut self) -> bool {
        take(&mut self.wants_store)
    }
}
