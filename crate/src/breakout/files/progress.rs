//! A run of the campaign as one line: its link, how far it has come, a space, and the bricks that are left.
//! Nothing that moves is in it, so the run goes on with the ball in hand.

use super::letters::{self, EMPTY};
use super::link;
use crate::breakout::rules::bricks::{Brick, Bricks};
use crate::breakout::rules::court::WIDE;
use crate::breakout::rules::level::{Cell, places};
use crate::breakout::rules::run::{MOST_LIVES, Run, Terms};
use crate::engine::link::{Link, RULES_VERSION};

const MOST_HITS: u32 = 4;

pub(super) fn write(run: &Run) -> String {
    let Run { lives, score, score_before_level, has_skipped, .. } = *run;
    let final_score = run.final_score.map_or(String::new(), |score| format!("&final={score}"));
    format!(
        "rules={RULES_VERSION}&{}&at={}&lives={lives}&score={score}&before={score_before_level}&skipped={}{final_score} {}",
        link::fields(&run.terms, run.terms.rival),
        run.level + 1,
        u32::from(has_skipped),
        write_bricks(&run.field.bricks)
    )
}

/// None if it is damaged, or doesn't fit the campaign.
pub(super) fn read(line: &str, campaign: &Terms) -> Option<Run> {
    let (fields, bricks) = line.split_once(' ')?;
    let fields = Link::parse(fields).ok()?;
    let number = |name| fields.number::<u32>(name).ok().flatten();
    let terms = link::read(&fields, campaign.levels.len()).ok()??.terms(campaign);
    let level = (number("at")? as usize)
        .checked_sub(1)
        .filter(|level| (terms.first_level..terms.levels.len()).contains(level))?;
    let mut run = Run::partway(terms, level, read_bricks(bricks)?);
    run.lives = number("lives").filter(|lives| (1..=MOST_LIVES).contains(lives))?;
    run.score = number("score")?;
    run.score_before_level = number("before")?;
    run.has_skipped = number("skipped")? > 0;
    run.final_score = number("final");
    Some(run)
}

/// For each cell in reading order, `.` or a brick's letter, its hits left and its bonus's letter or `.`.
fn write_bricks(bricks: &Bricks) -> String {
    let mut text = String::new();
    for cell in places() {
        match bricks.get(cell) {
            None => text.push(EMPTY),
            Some(&Brick { kind, hits_left, bonus, .. }) => text.extend([
                letters::of_brick(kind),
                char::from(b'0' + hits_left),
                bonus.map_or(EMPTY, letters::of_bonus),
            ]),
        }
    }
    text
}

fn read_bricks(text: &str) -> Option<Bricks> {
    let (mut bricks, mut text) = (Bricks::none(&WIDE), text.chars());
    for cell in places() {
        let letter = text.next()?;
        if letter != EMPTY {
            let hits_left = text.next()?.to_digit(10).filter(|hits| (1..=MOST_HITS).contains(hits))? as u8;
            bricks.add(cell, Cell { kind: letters::brick(letter)?, bonus: letters::bonus(text.next()?) }, hits_left);
        }
    }
    Some(bricks)
}
