//! What the front page says of the stored rounds.

use super::{panel, words};
use crate::engine::diagnostic::Outcome;
use crate::engine::save_handler::{Resume, SaveHandler, SaveSummary};
use crate::targets::files::{self, RECORDS, link};
use crate::targets::rules::challenge::Challenge;
use crate::targets::rules::daily::is_daily;
use crate::targets::rules::mode::{Mode, Setup};
use crate::targets::rules::records::Records;
use crate::targets::rules::unfinished::Unfinished;

pub(crate) const SAVE_HANDLER: SaveHandler = SaveHandler { summarize, merge: files::merge };

fn summarize(stored: &str) -> Outcome<SaveSummary> {
    let records: Records = RECORDS.read(stored)?;
    let best = |mode| {
        let setup = Setup::new(mode, None);
        Some(format!("{} {}", words::name(setup), words::score(mode, records.best_of_mode(&setup.id())?)))
    };
    let resume = |round: &Unfinished| Resume {
        summary: panel::waiting(round).summary,
        query: link::for_address(Challenge { setup: round.setup(), ..Challenge::default() }),
    };
    let modes = [Mode::Flick, Mode::Classic, Mode::Track, Mode::Moving, Mode::Precision];
    let newest = records.unfinished().iter().rfind(|round| !is_daily(round.ticket.seed, round.setup()));
    Ok(SaveSummary { bests: modes.into_iter().filter_map(best).collect(), resume: newest.map(resume) })
}
