//! What earlier visits, other tabs and backups do to the session.

use super::{Event, Session};
use crate::engine::collection::Collection;
use crate::targets::files::stored::items::Stored;
use crate::targets::rules::unfinished::UnfinishedRound;

impl Session {
    pub(crate) fn collection(&mut self) -> &mut Collection<Stored> {
        &mut self.storage.collection
    }

    pub(crate) fn resume_visit(&mut self) {
        self.storage.update_records();
        // The first id was made before the date was known, and so rests on the seed alone.
        self.info.id = self.storage.new_round_id();
        self.last_round = self.stored_last_round();
    }

    /// If the open round has been played further elsewhere, it goes on from there.
    pub(crate) fn follow(&mut self) -> Option<Event> {
        self.storage.update_records();
        if self.phase.is_after_round() {
            return None;
        }
        if self.records().latest_result(self.info.id).is_some() {
            return Some(self.prepare(self.challenge));
        }
        let progress = UnfinishedRound::of(self.info, &self.round).progress();
        let further = self.records().find_unfinished(self.info.id).filter(|stored| stored.progress() > progress)?;
        Some(self.go_on_with(further.clone()))
    }
}
