//! What the front page says of the stored boards and drafts.

use super::kept;
use crate::catan::files::practice_link;
use crate::catan::files::stored::{self, Stored, is_worth_keeping};
use crate::engine::diagnostic::{Outcome, in_tenths};
use crate::engine::save_handler::{Resume, SaveHandler, SaveSummary};

pub(crate) const SAVE_HANDLER: SaveHandler = SaveHandler { summarize, merge: stored::merge };

fn summarize(text: &str) -> Outcome<SaveSummary> {
    let Stored { open, diary, .. } = stored::read(text)?;
    let least_loss = diary.marks.iter().map(|mark| mark.loss).min();
    let best = least_loss.map(|tenths| format!("{} lost a pick", in_tenths(tenths)));
    let draft = diary
        .unfinished()
        .map(|practice| Resume { summary: "Your practice draft".into(), query: practice_link::query(&practice) });
    let board = || {
        let summary = kept::name(&open.board);
        is_worth_keeping(&open.board).then_some(Resume { summary, query: String::new() })
    };
    Ok(SaveSummary { bests: best.into_iter().collect(), resume: draft.or_else(board) })
}
