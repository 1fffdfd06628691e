//! What is stored: the records, and the unfinished runs of the campaign.

use serde::{Deserialize, Serialize};

use super::progress;
use crate::breakout::rules::play::Play;
use crate::breakout::rules::records::Records;
use crate::breakout::rules::run::{Run, Source, Terms};
use crate::breakout::rules::shelf::MOST_SET_ASIDE;
use crate::engine::diagnostic::Outcome;
use crate::engine::stored::{self, Format};

const FORMAT: Format = Format { name: "quad-breakout", migrations: &[without_runs] };
/// Those of two tabs.
const MOST_RUNS: usize = 2 * (1 + MOST_SET_ASIDE);

/// Version 2 only adds `runs`. It is a version of its own so that the first release, which would drop them, keeps off.
fn without_runs(first: &str) -> Outcome<String> {
    Ok(first.into())
}

#[derive(Serialize, Deserialize)]
struct Kept {
    campaign: Records,
    /// Newest first, as `progress` writes them.
    #[serde(default)]
    runs: Vec<String>,
}

/// Reads and writes for one tab, and leaves the runs of any other as it finds them.
#[derive(Default)]
pub(crate) struct Keeper {
    /// The stored runs that this tab has taken up or written, and so may replace.
    ours: Vec<String>,
}

impl Keeper {
    pub(crate) fn restore(&mut self, text: &str, play: &mut Play) -> Outcome {
        let Kept { campaign, runs } = FORMAT.read(text)?;
        play.resume(playable(&runs, &play.campaign)?);
        play.records.merge(campaign);
        self.ours = runs;
        Ok(())
    }

    /// The text to store in place of `stored`, whose records `play` takes in.
    pub(crate) fn write_over(&mut self, stored: Option<&str>, play: &mut Play) -> Outcome<String> {
        let mut theirs = Vec::new();
        if let Some(text) = stored {
            let Kept { campaign, runs } = FORMAT.read(text)?;
            playable(&runs, &play.campaign)?;
            play.records.merge(campaign);
            theirs = runs;
        }
        let ours = unfinished_runs(play);
        theirs.retain(|run| !self.ours.contains(run) && !ours.contains(run));
        let runs = ours.iter().cloned().chain(theirs).take(MOST_RUNS).collect();
        self.ours = ours;
        Ok(FORMAT.write(&Kept { campaign: play.records.clone(), runs }))
    }
}

fn playable(runs: &[String], campaign: &Terms) -> Outcome<Vec<Run>> {
    runs.iter()
        .map(|line| progress::read(line, campaign).ok_or_else(|| stored::damaged("a run doesn't fit the campaign")))
        .collect()
}

/// A run that has ended leaves its level and its difficulty to the next.
fn unfinished_runs(play: &Play) -> Vec<String> {
    let next = play.run.has_ended().then(|| Run::new(play.next_terms()));
    let runs = [next.as_ref().unwrap_or(&play.run)].into_iter().chain(play.shelf.runs());
    runs.filter(|run| run.terms.source == Source::Campaign).map(progress::write).collect()
}
