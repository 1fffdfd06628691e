//! Keeps each first try in the collection, and the records that follow from them.

use crate::daily::files::stored::{self, Stored};
use crate::daily::rules::day_stars::DayStars;
use crate::daily::rules::records::{Records, ReportedTry};
use crate::engine::collection::Collection;
use crate::engine::daily::day::Day;

pub(crate) struct Storage {
    pub collection: Collection<Stored>,
    records: Records,
}

pub(crate) fn records_in(collection: &Collection<Stored>) -> Records {
    stored::to_records(collection.iter().map(|kept| kept.data))
}

impl Storage {
    pub(super) fn new(seed: u64) -> Self {
        Self { collection: Collection::new(seed), records: Records::default() }
    }

    pub(super) fn records(&self) -> &Records {
        &self.records
    }

    pub(super) fn update_records(&mut self) {
        self.records = records_in(&self.collection);
    }

    pub(super) fn add_friends_stars(&mut self, day: Day, stars: DayStars) {
        if self.records.friends_stars(day) != Some(stars) {
            let fact = Stored::friends_stars(day, stars);
            self.collection.set_latest(&fact.id(), fact);
            self.update_records();
        }
    }

    pub(super) fn add(&mut self, reported: ReportedTry, today: Day) {
        if self.records.add(reported, today) {
            for fact in stored::facts_of(reported.day, self.records.day(reported.day)) {
                self.collection.advance(&fact.id(), fact.progress(), fact);
            }
        }
    }
}
