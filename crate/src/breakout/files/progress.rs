//! A run as one line: its link, how far it has come, a space, and the bricks that are left.
//! Nothing that moves is in it, so the run goes on with the ball in hand.

use super::letters::{self, EMPTY};
use super::library::Library;
use super::link;
use crate::breakout::rules::bricks::{Brick, Bricks};
use crate::breakout::rules::court::{Court, STEP_MS};
use crate::breakout::rules::level::{Cell, places};
use crate::breakout::rules::play::CHOICE_GUARD_MS;
use crate::breakout::rules::run::{MOST_LIVES, Run};
use crate::breakout::rules::tally::MEASURES;
use crate::breakout::rules::terms::{Mode, Source, Stock, Terms};
use crate::breakout::rules::upgrades::Upgrade;
use crate::engine::link::Link;

const MOST_HITS: u32 = 4;

pub(super) fn write(run: &Run) -> String {
    let Run { field, terms, .. } = run;
    let mut line = format!("rules={}&{}", crate::breakout::rules::VERSION, link::fields(terms, terms.rival));
    let mut add = |name: &str, number: u32| line += &format!("&{name}={number}");
    add("at", run.level as u32 + 1);
    add("lives", run.lives);
    add("score", run.score);
    add("before", run.score_before_level);
    add("skipped", run.has_skipped.into());
    add("steps", field.played_ms / STEP_MS);
    add("lost", field.lives_lost);
    run.final_score.into_iter().for_each(|score| add("final", score));
    if run.mode() == Mode::Run {
        add("nets", field.nets as u32);
        MEASURES.iter().for_each(|&(measure, name)| add(name, run.tally[measure]));
        line += "&upgrades=";
        run.upgrades.iter().for_each(|upgrade| line.extend([upgrade.id, ","]));
    }
    line + " " + &write_bricks(&field.bricks)
}

fn set_of(line: &str) -> Option<u64> {
    Link::parse(crate::breakout::rules::VERSION, line).ok()?.number("set").ok()?
}

/// Its set has been changed or removed, which is no damage.
pub(super) fn has_lost_its_set(line: &str, library: &Library) -> bool {
    set_of(line).is_some_and(|id| library.find(id).is_none())
}

/// None if it is damaged, or doesn't fit its levels.
pub(super) fn read(line: &str, stock: &Stock, library: &Library) -> Option<Run> {
    let (fields, bricks) = line.split_once(' ')?;
    let fields = Link::parse(crate::breakout::rules::VERSION, fields).ok()?;
    let number = |name| fields.number::<u32>(name).ok().flatten();
    let set = set_of(line).and_then(|id| library.find(id));
    let level_count = set.map_or(&stock.campaign.levels, |set| &set.levels).len();
    let mut terms = link::invitation(&fields, level_count).ok()??.terms(stock);
    if let Some(set) = set {
        terms = Terms { levels: set.levels.clone(), source: Source::Set(set.id), ..terms };
    }
    let level = (number("at")? as usize)
        .checked_sub(1)
        .filter(|level| (terms.first_level..terms.levels.len()).contains(level))?;
    let mut run = Run::new(terms);
    for id in fields.get("upgrades").unwrap_or("").split(',').filter(|id| !id.is_empty()) {
        run.upgrades.push(Upgrade::named(id).filter(|new| run.upgrades.iter().all(|had| had.id != new.id))?);
    }
    run.begin_level(level);
    run.field.bricks = read_bricks(bricks, run.field.court)?;
    run.field.played_ms = number("steps").unwrap_or(0).min(1 << 28) * STEP_MS;
    run.field.lives_lost = number("lost").unwrap_or(0).min(1 << 28);
    run.field.nets = run.field.nets.min(number("nets").unwrap_or(0).try_into().ok()?);
    MEASURES.iter().for_each(|&(measure, name)| run.tally[measure] = number(name).unwrap_or(0));
    let fewest_lives = u32::from(run.mode() != Mode::Run);
    run.lives = number("lives").filter(|lives| (fewest_lives..=MOST_LIVES).contains(lives))?;
    run.score = number("score")?;
    run.score_before_level = number("before")?;
    run.has_skipped = number("skipped")? > 0;
    run.final_score = number("final");
    if run.lives == 0 || (run.field.is_cleared() && run.current_level().breakable() > 0) {
        run.end_level();
        run.phase_ms = CHOICE_GUARD_MS;
    }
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

fn read_bricks(text: &str, court: &'static Court) -> Option<Bricks> {
    let (mut bricks, mut text) = (Bricks::none(court), text.chars());
    for cell in places() {
        let letter = text.next()?;
        if letter != EMPTY {
            let hits_left = text.next()?.to_digit(10).filter(|hits| (1..=MOST_HITS).contains(hits))? as u8;
            bricks.add(cell, Cell { kind: letters::brick(letter)?, bonus: letters::bonus(text.next()?) }, hits_left);
        }
    }
    Some(bricks)
}
