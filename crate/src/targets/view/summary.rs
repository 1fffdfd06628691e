//! What the front page says about the records.

use super::words;
use crate::engine::save_summary::{Resume, SaveSummary};
use crate::targets::files::link::{self, Destination};
use crate::targets::rules::challenge::Challenge;
use crate::targets::rules::daily::is_daily;
use crate::targets::rules::mode::{Mode, Setup};
use crate::targets::rules::records::Records;
use crate::targets::rules::unfinished::UnfinishedRound;

/// The front page has room for only the first few bests.
const MODES_BY_PROMINENCE: [Mode; 5] = [Mode::Flick, Mode::Classic, Mode::Track, Mode::Moving, Mode::Precision];

pub(crate) fn summarize(records: &Records) -> SaveSummary {
    let best = |mode| {
        let setup = Setup::standard(mode);
        let score = records.best_on_any_device(setup)?;
        Some(format!("{} {}", words::setup_name(setup), words::score(mode, score)))
    };
    let resume = |round: &UnfinishedRound| Resume {
        summary: words::unfinished(round),
        query: link::for_address_bar(&Destination::Rounds(Challenge::of_round(round.info), None)),
    };
    // The Daily offers its own unfinished round.
    let newest = records.unfinished.iter().rfind(|round| !is_daily(round.info));
    SaveSummary { bests: MODES_BY_PROMINENCE.into_iter().filter_map(best).collect(), resume: newest.map(resume) }
}
