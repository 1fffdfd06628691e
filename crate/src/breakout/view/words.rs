//! The sentences about runs, sets and bonuses that the field, the panel and screen readers share.

use crate::breakout::rules::difficulty::Difficulty;
use crate::breakout::rules::levels::kinds::{Behavior, Bonus, BrickKind};
use crate::breakout::rules::levels::level::Level;
use crate::breakout::rules::runs::challenge::{Challenge, Verdict};
use crate::breakout::rules::runs::handicaps::HIGHEST_RANK;
use crate::breakout::rules::runs::level_plans::FULL_RUN_LEVELS;
use crate::breakout::rules::runs::records::Records;
use crate::breakout::rules::runs::run::{Phase, Run, Standing};
use crate::breakout::rules::runs::setup::Mode;
use crate::breakout::session::level_sets::LevelSet;
use crate::engine::diagnostic::{grouped, plural};

/// How the run stands against its challenge, if it has one.
pub(crate) fn verdict(run: &Run) -> Option<String> {
    let Challenge { score, last_level_index } = run.setup.challenge?;
    let theirs = grouped(score.into());
    let finish = last_level_index.map_or(String::new(), |index| format!(" by the end of level {}", index + 1));
    Some(match run.verdict()? {
        Verdict::Open => format!("A friend scored {theirs} on this very game{finish}. Beat it!"),
        Verdict::Won => format!("You beat your friend's {theirs}!"),
        Verdict::Tied => format!("A tie: you both scored {theirs}{finish}."),
        Verdict::Lost { score } => format!("You lost: {} to your friend's {theirs}{finish}.", grouped(score.into())),
        Verdict::Void => format!("A run that skips a level can't beat your friend's {theirs}."),
    })
}

pub(crate) fn brief_verdict(run: &Run) -> Option<String> {
    let Some(verdict) = run.verdict() else { return run.has_skipped.then(|| "Score void".into()) };
    let standing = match verdict {
        Verdict::Open => "To beat",
        Verdict::Won => "You beat",
        Verdict::Tied => "Tied at",
        Verdict::Lost { .. } | Verdict::Void => "Lost to",
    };
    Some(format!("{standing} {}", grouped(run.setup.challenge?.score.into())))
}

/// A line that tells a suspended run from the others.
pub(crate) fn run_summary(run: &Run, set_name: Option<&str>) -> String {
    let name = run_name(&run.standing(), set_name).unwrap_or("Your run".into());
    let difficulty =
        if run.mode().is_generated() { String::new() } else { format!(", {}", difficulty_name(run.setup.difficulty)) };
    format!("{name}: {}, level {}{difficulty}", plural(run.score as usize, "point"), run.level_number())
}

/// What a list of results says under a score.
pub(crate) fn result_detail(standing: &Standing) -> String {
    let level = format!("Level {}", standing.level_number);
    run_name(standing, None).map_or(level.clone(), |name| format!("{name} · {level}"))
}

/// None for an ordinary run.
fn run_name(standing: &Standing, set_name: Option<&str>) -> Option<String> {
    let challenge = standing.score_to_beat.map(|score| format!("Challenge to beat {}", grouped(score.into())));
    let rank = (standing.rank > 0).then(|| format!("Rank {}", standing.rank));
    challenge.or(set_name.or(standing.is_daily.then_some("The Daily")).map(String::from)).or(rank)
}

/// The name of each rank, and what it adds to those below. They are in the order of `HANDICAPS`, after rank 0.
const RANKS: [(&str, &str); HIGHEST_RANK + 1] = [
    ("Standard", "The run as it comes."),
    ("Swift", "A faster ball."),
    ("Plated", "More armour on the lowest rows."),
    ("Narrow", "A shorter paddle."),
    ("Cursed", "Bad drops from the start."),
    ("Blistering", "A faster ball again."),
    ("Frail", "Two lives."),
];

pub(crate) fn rank_name(rank: usize) -> String {
    if rank == 0 { RANKS[0].0.into() } else { format!("Rank {rank}: {}", RANKS[rank].0) }
}

pub(crate) fn rank_change(rank: usize) -> &'static str {
    RANKS[rank].1
}

/// A level as a menu lists it.
pub(crate) fn level_label(number: usize, level: &Level) -> String {
    format!("{number}. {}", if level.title.is_empty() { "Untitled" } else { &level.title })
}

/// What stands over a generated run's level before its serve.
pub(crate) fn level_heading(run: &Run) -> String {
    let title = &run.current_level().title;
    match run.setup.rank() {
        _ if run.level_number() == FULL_RUN_LEVELS || run.is_on_last_level() => format!("Finale: {title}"),
        _ if run.setup.is_boss(run.level_index) => format!("Boss: {title}"),
        rank @ 1.. if run.level_index == 0 => rank_name(rank),
        _ => title.clone(),
    }
}

fn difficulty_name(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "easy",
        Difficulty::Normal => "normal",
        Difficulty::Hard => "hard",
    }
}

/// A set's size, progress and record at one difficulty.
pub(crate) fn set_summary(set: &LevelSet, records: &Records, difficulty: Difficulty) -> String {
    let record = records.of_set(set.id);
    let furthest_number = record.furthest_level_number();
    let mut summary = plural(set.levels.len(), "level");
    if furthest_number > 0 {
        summary += &match record.levels_left(&set.levels).next() {
            None => ", finished".into(),
            Some(index) if index >= furthest_number => format!(", cleared up to {furthest_number}"),
            Some(_) => format!(", {} cleared", record.cleared_count()),
        };
    }
    let best = records.best_in_set(set.id, difficulty);
    if best > 0 {
        summary += &format!(", best {}", grouped(best.into()));
    }
    if set.is_removed { summary + ". Removed" } else { summary }
}

/// For a run whose level has just been cleared or lost.
pub(crate) fn ending_headline(run: &Run) -> &'static str {
    match (run.phase, run.mode()) {
        (Phase::Over, Mode::Run | Mode::Endless) => "The run is over.",
        (Phase::Over, Mode::Campaign | Mode::Edit) => "Game over.",
        (Phase::Won, Mode::Campaign | Mode::Run | Mode::Endless) => "Congratulations!",
        (_, Mode::Run | Mode::Endless) => "Level cleared!",
        (_, Mode::Campaign | Mode::Edit) => "Level cleared. Well done!",
    }
}

pub(crate) fn brick_meaning(BrickKind { behavior, hits, variety }: BrickKind) -> String {
    const COLORS: [&str; 8] = ["Red", "Orange", "Yellow", "Green", "Cyan", "Blue", "Violet", "White"];
    let hits = ["one hit", "two hits", "three hits", "four hits"][usize::from(hits) - 1];
    match behavior {
        Behavior::Plain => format!("{}, regular: {hits}", COLORS[usize::from(variety)]),
        Behavior::Strong => format!("Strong: {hits}, a dot for each"),
        Behavior::Healing => format!("Healing: {hits}, and one more every 4 s"),
        Behavior::Bomb => "Blows up its neighbours".into(),
        Behavior::Growing => "Grows bricks around it".into(),
        Behavior::Hidden => "Invisible until hit, then strong".into(),
        Behavior::Steel => "Steel: only a blazing ball breaks it".into(),
        Behavior::Bumper => "Steel that bounces at random".into(),
        Behavior::Wall => "Wall".into(),
    }
}

pub(crate) struct BonusWords {
    /// The text on the falling bonus.
    pub label: &'static str,
    pub meaning: &'static str,
}

pub(crate) fn bonus_words(bonus: Bonus) -> BonusWords {
    let (label, meaning) = match bonus {
        Bonus::Points(200) => ("200", "200 points"),
        Bonus::Points(500) => ("500", "500 points"),
        Bonus::Points(1000) => ("1K", "1,000 points"),
        Bonus::Points(2000) => ("2K", "2,000 points"),
        Bonus::Points(5000) => ("5K", "5,000 points"),
        Bonus::Points(_) => ("10K", "10,000 points"),
        Bonus::Gold => ("GOLD", "Bricks drop 1,000 points"),
        Bonus::Longer => ("WIDE", "A longer paddle"),
        Bonus::Life => ("LIFE", "One more life"),
        Bonus::Sticky => ("GLUE", "The ball sticks to the paddle"),
        Bonus::Blaze => ("BLAZE", "The ball goes through bricks"),
        Bonus::ExtraBall => ("BALL", "One more ball"),
        Bonus::Floor => ("FLOOR", "A floor saves the ball"),
        Bonus::Gun => ("GUN", "The paddle fires"),
        Bonus::Slow => ("SLOW", "A slow ball"),
        Bonus::Joker => ("JOKER", "Takes all good drops, clears the bad"),
        Bonus::MoreTime => ("+7 s", "Effects last longer"),
        Bonus::Explosive => ("BOOM", "Broken bricks explode"),
        Bonus::GoodMagnet => ("PULL", "Good drops come to you"),
        Bonus::Any => ("?", "Any bonus, good or bad"),
        Bonus::Shorter => ("SMALL", "A shorter paddle"),
        Bonus::Frozen => ("ICE", "The paddle freezes"),
        Bonus::Fast => ("FAST", "A fast ball"),
        Bonus::Dark => ("DARK", "The lights go out"),
        Bonus::Chaos => ("WILD", "Random bounces"),
        Bonus::Ghost => ("GHOST", "The paddle vanishes while still"),
        Bonus::Cancel => ("RESET", "Ends all effects"),
        Bonus::BadMagnet => ("JINX", "Bad drops come to you"),
        Bonus::Weak => ("WEAK", "Two hits in five do nothing"),
    };
    BonusWords { label, meaning }
}
