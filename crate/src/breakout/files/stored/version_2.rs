//! The migration from version 2, which stored each run and each level set as a line of text.

use std::rc::Rc;

use serde::Deserialize;

use super::items::{NEXT_RUN_ID, Stored};
use super::level_set::{Origin, StoredSet, damaged_set};
use super::record::StoredRecord;
use super::run::{StoredBrick, StoredChallenge, StoredGenerated, StoredRun, StoredSource, item_id, result_item_id};
use crate::breakout::files::letters::EMPTY;
use crate::breakout::files::{built_in_levels, level_code};
use crate::breakout::rules::difficulty::Difficulty;
use crate::breakout::rules::levels::level::positions;
use crate::breakout::rules::runs::records::{CampaignRecord, Records};
use crate::breakout::rules::runs::run::{Run, RunId};
use crate::breakout::rules::runs::setup::{Mode, SetId, Source};
use crate::breakout::rules::runs::stats::Measure;
use crate::engine::collection::item::Item;
use crate::engine::collection::revision::FINISHED;
use crate::engine::diagnostic::Outcome;
use crate::engine::link::Link;
use crate::engine::random::hash;
use crate::engine::{json, stored};

/// Every run in version 2 was played under these rules, whose steps were this long.
const RULES_VERSION: u32 = 1;
const STEP_MS: u32 = 4;

/// Version 1 had only `campaign`.
#[derive(Deserialize)]
struct OldSave {
    campaign: Vec<OldCampaignRecord>,
    #[serde(default)]
    bests: Vec<(String, u32)>,
    #[serde(default)]
    runs: Vec<String>,
    #[serde(default)]
    sets: Vec<String>,
}

#[derive(Deserialize)]
struct OldCampaignRecord {
    difficulty: Difficulty,
    reached: usize,
    best: u32,
}

/// The fields that every run had. `level`, `until` and `at` are level numbers.
#[derive(Deserialize)]
struct OldRun {
    set: Option<SetId>,
    mode: Option<Mode>,
    seed: u64,
    level: Option<usize>,
    difficulty: Option<Difficulty>,
    beat: Option<u32>,
    until: Option<usize>,
    at: usize,
    lives: u32,
    score: u32,
    before: u32,
    skipped: u32,
    steps: Option<u32>,
    lost: Option<u32>,
    r#final: Option<u32>,
}

/// The further fields of a generated run.
#[derive(Default, Deserialize)]
#[serde(default)]
struct OldGeneratedRun {
    feats: u32,
    nets: i32,
    /// Each upgrade's id, followed by a comma.
    upgrades: String,
    levels: u32,
    stars: u32,
    seconds: u32,
    bricks: u32,
    drops: u32,
    balls: u32,
    combo: u32,
}

pub(super) fn migrate(data: &str) -> Outcome<String> {
    let old: OldSave = stored::parse(data)?;
    let mut records = Records::default();
    for OldCampaignRecord { difficulty, reached, best } in old.campaign {
        records.campaign.insert(difficulty, CampaignRecord { reached, best });
    }
    for (name, value) in old.bests {
        add_best(&mut records, &name, value).ok_or_else(|| stored::damaged("a record can't be read"))?;
    }
    let record_item =
        |record: StoredRecord| Item::migrated(record.item_id(), record.value.into(), 0, Stored::Record(record));
    let mut items: Vec<_> = StoredRecord::all_of(&records).into_iter().map(record_item).collect();
    for (line, position) in old.sets.iter().rev().zip(0..) {
        let set = read_set(line).ok_or_else(damaged_set)?;
        items.push(Item::migrated(set.migrated_id(), 0, position, Stored::Set(set)));
    }
    items.extend(run_items(&old.runs)?);
    Ok(json::write(&items))
}

/// The lines come newest first. They have no ids, so each run's follows from its line, or for a first try from its day.
fn run_items(lines: &[String]) -> Outcome<Vec<Item<Stored>>> {
    let built_in = built_in_levels(0);
    let mut items: Vec<Item<Stored>> = Vec::new();
    for (line, position) in lines.iter().zip((0..lines.len() as u64).rev()) {
        let damaged = || stored::damaged("a run doesn't fit its levels");
        let stored = read_run(line).ok_or_else(damaged)?;
        let is_unused = |id: &String| items.iter().all(|item| item.id != *id);
        let first_try_id = item_id(RunId::of_first_try(stored.seed));
        let id = RunId(hash(line) >> 16);
        // A run on a level set is None here, and needs no special id.
        let run = stored.to_run(&built_in, |_| None);
        let is_first_try = run.as_ref().is_some_and(|run| run.setup.is_daily()) && is_unused(&first_try_id);
        if run.as_ref().is_some_and(|run| run.mode() == Mode::Run && run.has_ended()) {
            let result_id =
                result_item_id(if is_first_try { RunId::of_first_try(stored.seed) } else { id }, stored.score);
            items.push(Item::migrated(result_id, 0, position, Stored::Result(stored.clone().into())));
        }
        let item = match run {
            Some(run) if run.setup.source == Source::Campaign && run.is_unplayed() => {
                Item::migrated(NEXT_RUN_ID.into(), position, position, Stored::NextRun(stored.into()))
            }
            Some(run) if is_first_try => {
                Item::migrated(first_try_id, first_try_progress(&run), position, Stored::Run(stored.into()))
            }
            Some(run) if run.mode() == Mode::Run && run.has_ended() => continue,
            None if !matches!(stored.source, StoredSource::Set(_)) => return Err(damaged()),
            Some(_) | None => Item::migrated(item_id(id), 0, position, Stored::Run(stored.into())),
        };
        items.push(item);
    }
    Ok(items)
}

fn first_try_progress(run: &Run) -> u64 {
    if run.has_ended() {
        FINISHED
    } else {
        1000 * u64::from(run.stats[Measure::Seconds]) + u64::from(run.field.played_ms)
    }
}

/// A set's record is named `ID cleared` or `ID DIFFICULTY`, and a generated run's by one word.
fn add_best(records: &mut Records, name: &str, value: u32) -> Option<()> {
    if let Some((id, what)) = name.split_once(' ') {
        let record = records.sets.entry(SetId(id.parse().ok()?)).or_default();
        if what == "cleared" {
            record.cleared = value as usize;
        } else {
            record.best.insert(difficulty_named(what)?, value);
        }
    } else if name == "score" {
        records.generated.best = value;
    } else {
        records.generated.most.insert(measure_named(name)?, value);
    }
    Some(())
}

fn difficulty_named(name: &str) -> Option<Difficulty> {
    match name {
        "easy" => Some(Difficulty::Easy),
        "normal" => Some(Difficulty::Normal),
        "hard" => Some(Difficulty::Hard),
        _ => None,
    }
}

fn measure_named(name: &str) -> Option<Measure> {
    Some(match name {
        "levels" => Measure::Levels,
        "stars" => Measure::Stars,
        "seconds" => Measure::Seconds,
        "bricks" => Measure::Bricks,
        "drops" => Measure::Drops,
        "balls" => Measure::MostBalls,
        "combo" => Measure::LongestCombo,
        _ => return None,
    })
}

/// A set's line is `ORIGIN CODES NAME`, with a comma after each level's code.
fn read_set(line: &str) -> Option<StoredSet> {
    let (origin, rest) = line.split_once(' ')?;
    let (codes, name) = rest.split_once(' ')?;
    let codes = codes.strip_suffix(',')?.split(',');
    let levels: Vec<_> = codes.map(|code| level_code::read(code).map(Rc::new)).collect::<Option<_>>()?;
    let origin = if origin == "made" { Origin::Made } else { Origin::Opened };
    Some(StoredSet::new(name, origin, &levels, &[level_code::set_id(&levels)]))
}

/// A run's line is a link's query, a space, and the bricks that are left.
fn read_run(line: &str) -> Option<StoredRun> {
    let (query, bricks) = line.split_once(' ')?;
    let link = Link::parse(RULES_VERSION, query).ok()?;
    let old: OldRun = link.fields().ok()?;
    let source = match (old.set, old.mode) {
        (Some(id), _) => StoredSource::Set(id.into()),
        (None, Some(Mode::Run)) => generated_source(link.fields().ok()?),
        (None, _) => StoredSource::Campaign,
    };
    let last_level_index = match old.until {
        Some(number) => Some(number.checked_sub(1)?),
        None => None,
    };
    Some(StoredRun {
        rules_version: RULES_VERSION,
        source,
        seed: old.seed,
        first_level: old.level.unwrap_or(1).checked_sub(1)?,
        difficulty: old.difficulty.unwrap_or(Difficulty::Normal),
        challenge: old.beat.map(|score| StoredChallenge { score, last_level: last_level_index }),
        level: old.at.checked_sub(1)?,
        lives: old.lives,
        score: old.score,
        score_before_level: old.before,
        has_skipped: old.skipped > 0,
        final_score: old.r#final,
        played_ms: old.steps.unwrap_or(0).saturating_mul(STEP_MS),
        lives_lost: old.lost.unwrap_or(0),
        bricks: read_bricks(bricks)?,
        motion: None,
    })
}

fn generated_source(old: OldGeneratedRun) -> StoredSource {
    let stats = [
        (Measure::Levels, old.levels),
        (Measure::Stars, old.stars),
        (Measure::Seconds, old.seconds),
        (Measure::Bricks, old.bricks),
        (Measure::Drops, old.drops),
        (Measure::MostBalls, old.balls),
        (Measure::LongestCombo, old.combo),
    ];
    let upgrades = old.upgrades.split_terminator(',').map(String::from).collect();
    let OldGeneratedRun { feats: unlocked, nets, .. } = old;
    StoredSource::Generated(StoredGenerated {
        unlocked,
        rank: 0,
        is_endless: false,
        upgrades,
        nets,
        stats: stats.into(),
    })
}

/// Each cell in reading order is `.`, or a brick's letter, its hits left, and its bonus's letter or `.`.
fn read_bricks(text: &str) -> Option<Vec<StoredBrick>> {
    let mut characters = text.chars();
    let mut bricks = Vec::new();
    for position in positions() {
        let letter = characters.next()?;
        if letter != EMPTY {
            let hits_left = characters.next()?.to_digit(10)? as u16;
            let bonus = Some(characters.next()?).filter(|&bonus| bonus != EMPTY);
            bricks.push(StoredBrick(position.x, position.y, letter, hits_left, bonus));
        }
    }
    Some(bricks)
}
