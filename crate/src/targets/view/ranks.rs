//! The names and colours of the ranks, and the card that shows the player's.

use super::contract::{RankCard, Rung};
use super::words;
use crate::engine::paint::Color;
use crate::targets::rules::training::ranks::{Ladder, RANKS};
use crate::targets::session::Session;

pub(super) const NAMES: [&str; RANKS] = ["Copper", "Bronze", "Silver", "Gold", "Ruby", "Master"];

pub(super) fn color(rank: usize) -> Color {
    Color::hex([0xd98a6a, 0xd9a659, 0xc9d2e3, 0xffd257, 0xff8fa3, 0xd9a6ff][rank])
}

pub(super) fn card(session: &Session) -> Option<RankCard> {
    let category = session.category();
    let ladder = Ladder::of(category).filter(|_| !session.is_daily())?;
    let mode = category.setup.mode();
    let mut scores = session.records().scores(category);
    scores.sort_unstable();
    let best = scores.pop().unwrap_or(0);
    let earned = ladder.earned(best);
    let rung = |rank: usize| {
        let from = rank.checked_sub(1).map_or(0, |below| ladder.0[below]);
        Rung {
            name: NAMES[rank],
            score: words::short_score(mode, ladder.0[rank]),
            color: color(rank).css(),
            progress: (f64::from(best.saturating_sub(from)) / f64::from(ladder.0[rank] - from)).min(1.0),
        }
    };
    Some(RankCard {
        name: earned.checked_sub(1).map_or("No rank yet", |rank| NAMES[rank]),
        next: match ladder.0.get(earned) {
            Some(&score) => format!("{} at {}", NAMES[earned], words::short_score(mode, score)),
            None => "The top rank".into(),
        },
        is_new: session.is_new_best() && earned > ladder.earned(scores.pop().unwrap_or(0)),
        ladder: (0..RANKS).map(rung).collect(),
    })
}
