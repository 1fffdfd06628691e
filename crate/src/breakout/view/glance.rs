//! What the front page says of the stored records and runs.

use super::words;
use crate::breakout::files::{kept, link, stock};
use crate::breakout::rules::difficulty::DIFFICULTIES;
use crate::breakout::rules::run::Run;
use crate::breakout::rules::terms::{Source, Terms};
use crate::breakout::rules::upgrades::Unlocked;
use crate::engine::diagnostic::{Outcome, grouped};
use crate::engine::save_handler::{Resume, SaveHandler, SaveSummary};

pub(crate) const SAVE_HANDLER: SaveHandler =
    SaveHandler { summarize, merge: |ours, theirs| kept::merge(ours, theirs, &stock(0)) };

fn summarize(stored: &str) -> Outcome<SaveSummary> {
    let stock = stock(0);
    let (records, runs) = kept::read(stored, &stock)?;
    let in_campaign = DIFFICULTIES.map(|difficulty| records.best(&Terms { difficulty, ..stock.campaign.clone() }));
    let bests = [
        ("Run", records.best(&stock.drawn(0, Unlocked::default()))),
        ("Campaign", in_campaign.into_iter().fold(0, u32::max)),
    ];
    let named = |(mode, best): (&str, u32)| (best > 0).then(|| format!("{mode} {}", grouped(best.into())));
    let newest = runs.iter().find(|run| run.score > 0 && !run.has_ended() && !run.terms.is_daily());
    Ok(SaveSummary { bests: bests.into_iter().filter_map(named).collect(), resume: newest.map(resume) })
}

fn resume(run: &Run) -> Resume {
    let name = match run.terms.source {
        Source::Campaign => Some("Campaign"),
        Source::Set(_) => Some("Level set"),
        Source::Drawn(_) | Source::Draft => None,
    };
    Resume { summary: words::summary(run, name), query: link::fields(&run.terms, run.terms.rival) }
}
