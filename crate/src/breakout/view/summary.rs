//! What the front page says of the player's records and unfinished runs.

use super::words;
use crate::breakout::files::link;
use crate::breakout::rules::runs::run::Run;
use crate::breakout::rules::runs::setup::Source;
use crate::breakout::session::autosave::Progress;
use crate::engine::diagnostic::grouped;
use crate::engine::save_summary::{Resume, SaveSummary};

pub(crate) fn summarize(Progress { records, runs }: &Progress) -> SaveSummary {
    let campaign_best = records.campaign.values().map(|record| record.best).max().unwrap_or(0);
    let bests = [("Run", records.generated.best), ("Depth", records.generated.depth), ("Campaign", campaign_best)];
    let label = |(mode, best): (&str, u32)| (best > 0).then(|| format!("{mode} {}", grouped(best.into())));
    let newest = runs.iter().find(|run| run.score > 0 && !run.has_ended() && !run.setup.is_daily());
    SaveSummary { bests: bests.into_iter().filter_map(label).collect(), resume: newest.map(resume) }
}

fn resume(run: &Run) -> Resume {
    let name = match run.setup.source {
        Source::Campaign => Some("Campaign"),
        Source::Set(_) => Some("Level set"),
        Source::Generated(options) => options.is_endless.then_some("Endless"),
        Source::Editor => None,
    };
    Resume { summary: words::run_summary(run, name), query: link::to_run(&run.setup) }
}
