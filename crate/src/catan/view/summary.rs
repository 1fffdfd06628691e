//! What the front page says of the stored boards and drafts.

use super::panel::saved_boards;
use crate::catan::files::links;
use crate::catan::session::overview::Overview;
use crate::engine::daily::twists::catan::rating;
use crate::engine::save_summary::{Resume, SaveSummary};

pub(crate) fn summarize(overview: Overview) -> SaveSummary {
    let best = overview.least_loss.map(|tenths| format!("Draft {} of 100", rating(tenths)));
    let practice = overview
        .unfinished_practice
        .map(|draft| Resume { summary: "Your practice draft".into(), query: links::practice::write(&draft) });
    let board = overview.own_board.map(|board| Resume { summary: saved_boards::name(&board), query: String::new() });
    SaveSummary { bests: best.into_iter().collect(), resume: practice.or(board) }
}
