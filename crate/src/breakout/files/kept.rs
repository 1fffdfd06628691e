//! What is stored: the records, the sets and the unfinished runs.

use serde::{Deserialize, Serialize};

use super::library::{Library, Set};
use super::progress;
use crate::breakout::rules::play::Play;
use crate::breakout::rules::records::{Best, Record, Records};
use crate::breakout::rules::run::Run;
use crate::breakout::rules::shelf::MOST_SET_ASIDE;
use crate::breakout::rules::terms::{Mode, Stock};
use crate::engine::diagnostic::Outcome;
use crate::engine::stored::{self, Format};

const FORMAT: Format = Format { name: "quad-breakout", migrations: &[stored::only_adds_fields] };
/// Those of two tabs, from three sources.
const MOST_RUNS: usize = 2 * 3 * (1 + MOST_SET_ASIDE);

#[derive(Default, Serialize, Deserialize)]
struct Kept {
    campaign: Vec<Record>,
    #[serde(default)]
    bests: Vec<Best>,
    /// Both newest first, a line for each.
    #[serde(default)]
    runs: Vec<String>,
    #[serde(default)]
    sets: Vec<String>,
}

/// One tab's share of a list that others write too.
#[derive(Default)]
struct Share {
    /// This tab's lines as they were when they last reached storage.
    written: Vec<String>,
    /// And as they are on their way there.
    pending: Vec<String>,
}

impl Share {
    fn foreign(&self, stored: &[String]) -> Vec<String> {
        stored.iter().filter(|line| !self.written.contains(line)).cloned().collect()
    }

    /// What this tab has changed comes first. A line that it has left alone stays only if no other tab has replaced it.
    fn merge(&mut self, ours: Vec<String>, stored: Vec<String>) -> Vec<String> {
        let is_new = |line: &&String| !self.written.contains(line);
        let current = ours.first().filter(|line| stored.contains(line) || is_new(line));
        let lasting = stored.iter().filter(|line| is_new(line) || ours.contains(line));
        let mut merged = Vec::new();
        for line in current.into_iter().chain(ours.iter().filter(is_new)).chain(lasting) {
            if !merged.contains(line) {
                merged.push(line.clone());
            }
        }
        self.pending = ours;
        merged
    }
}

/// Reads and writes for one tab, and leaves the runs and sets of any other as it finds them.
#[derive(Default)]
pub(crate) struct Keeper {
    runs: Share,
    sets: Share,
}

impl Keeper {
    pub(crate) fn restore(&mut self, text: &str, play: &mut Play, library: &mut Library) -> Outcome {
        let Kept { campaign, bests, runs, sets } = FORMAT.read(text)?;
        let found = read_sets(&sets)?;
        let resumed = read_runs(&runs, &play.stock, &found)?;
        *library = found;
        play.records.merge(Records { campaign, bests });
        play.resume(resumed);
        self.runs.written = runs;
        self.sets.written = sets;
        Ok(())
    }

    /// The text to store in place of `stored`, whose records `play` takes in.
    pub(crate) fn write_over(
        &mut self,
        stored: Option<&str>,
        play: &mut Play,
        library: &mut Library,
    ) -> Outcome<String> {
        if stored.is_none() {
            *self = Self::default();
        }
        let Kept { campaign, bests, runs, sets } = stored.map_or(Ok(Kept::default()), |text| FORMAT.read(text))?;
        read_sets(&self.sets.foreign(&sets))?;
        read_runs(&self.runs.foreign(&runs), &play.stock, library)?;
        play.records.merge(Records { campaign, bests });
        let mut runs = self.runs.merge(unfinished_runs(play), runs);
        runs.truncate(MOST_RUNS);
        library.added.drain(..).for_each(|added| self.sets.written.retain(|line| **line != *added));
        let sets = self.sets.merge(library.stored().map(|set| String::from(&*set.line)).collect(), sets);
        let Records { campaign, bests } = play.records.clone();
        Ok(FORMAT.write(&Kept { campaign, bests, runs, sets }))
    }

    pub(crate) fn note_stored(&mut self) {
        for share in [&mut self.runs, &mut self.sets] {
            share.written.clone_from(&share.pending);
        }
    }
}

/// The records, and the runs from the newest on.
pub(crate) fn read(text: &str, stock: &Stock) -> Outcome<(Records, Vec<Run>)> {
    let Kept { campaign, bests, runs, sets } = FORMAT.read(text)?;
    Ok((Records { campaign, bests }, read_runs(&runs, stock, &read_sets(&sets)?)?))
}

/// As if `ours` had been made in a new tab, and were stored over `theirs`.
pub(crate) fn merge(ours: &str, theirs: &str, stock: &Stock) -> Outcome<String> {
    let (Kept { campaign, bests, runs, sets }, theirs): (Kept, Kept) = (FORMAT.read(ours)?, FORMAT.read(theirs)?);
    let mut records = Records { campaign, bests };
    records.merge(Records { campaign: theirs.campaign, bests: theirs.bests });
    let (mut runs, sets) = (Share::default().merge(runs, theirs.runs), Share::default().merge(sets, theirs.sets));
    runs.truncate(MOST_RUNS);
    read_runs(&runs, stock, &read_sets(&sets)?)?;
    Ok(FORMAT.write(&Kept { campaign: records.campaign, bests: records.bests, runs, sets }))
}

fn read_sets(lines: &[String]) -> Outcome<Library> {
    let mut library = Library::default();
    for line in lines {
        library.sets.push(Set::read(line).ok_or_else(|| stored::damaged("a level set can't be read"))?);
    }
    Ok(library)
}

fn read_runs(lines: &[String], stock: &Stock, library: &Library) -> Outcome<Vec<Run>> {
    let mut runs = Vec::new();
    for line in lines.iter().filter(|line| !progress::has_lost_its_set(line, library)) {
        runs.push(progress::read(line, stock, library).ok_or_else(|| stored::damaged("a run doesn't fit its levels"))?);
    }
    Ok(runs)
}

/// A drawn run that has ended is kept for its tally. Any other leaves its level and its difficulty to the next.
fn unfinished_runs(play: &Play) -> Vec<String> {
    let mut lines = Vec::new();
    for run in [&play.run].into_iter().chain(&play.parked).chain(play.shelf.runs()) {
        match run.mode() {
            Mode::Campaign if run.has_ended() => lines.push(progress::write(&Run::new(play.next_terms(run)))),
            Mode::Campaign | Mode::Run => lines.push(progress::write(run)),
            Mode::Edit => {}
        }
    }
    lines
}
