//! What the panel is told of a world's start, and of a game as it is played.

use serde::Serialize;

use crate::engine::diagnostic::{grouped, plural};
use crate::engine::geometry::IVec2;
use crate::gaia::files::kinds::kind_lists;
use crate::gaia::files::language::design_text::{LONGEST_TIME_LIMIT_S, MOST_READOUTS};
use crate::gaia::rules::design::{GameSettings, MOVES, SCORE};
use crate::gaia::rules::kinds::language::Act;
use crate::gaia::rules::kinds::rulebook::Kind;
use crate::gaia::rules::progress::{Ending, GameResult};
use crate::gaia::rules::start::scattered_kinds;
use crate::gaia::rules::world::World;
use crate::gaia::session::Session;
use crate::gaia::session::card_editing::distinct;
use crate::gaia::session::open_world::OpenWorld;
use crate::gaia::session::open_world::playing::Phase;
use crate::gaia::view::canvas::charts::clock;

/// By then a kind of the usual pace has had its first turn.
const AT_ONCE_MS: u64 = 1000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct StartPanel {
    /// Building changes the start, and not a run.
    pub is_editing: bool,
    /// The run holds building that its start doesn't.
    pub is_built_on: bool,
    /// Counted from 0.
    pub level: usize,
    pub levels: usize,
    pub cols: i32,
    pub rows: i32,
    pub seed: String,
    pub is_game: bool,
    pub game: GameSettings,
    pub readout_choices: Vec<String>,
    pub most_readouts: usize,
    pub longest_time_limit_s: u32,
    /// Says what the world still needs to be a game that can be won.
    pub advice: Option<&'static str>,
}

/// A game that fills the screen.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PlayPanel {
    pub phase: Phase,
    /// The title, or how the game has ended.
    pub heading: String,
    /// The author's instructions, or the game's last words.
    pub words: String,
    pub result: Option<String>,
    pub best: Option<String>,
    pub is_best: bool,
    pub can_retry: bool,
    /// The level at which this game began, from 0.
    pub first_level: usize,
    pub has_button: bool,
    /// The level's width over its height.
    pub shape: f64,
}

/// What a game shows as it runs, on the full screen and in the editor.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Readouts {
    /// Each figure's name, and its value.
    pub figures: Vec<(String, String)>,
    pub saying: Option<String>,
}

pub(crate) fn start_panel(open: &OpenWorld) -> StartPanel {
    let world = open.world();
    let IVec2 { x: cols, y: rows } = world.grid().size;
    let game = world.design.under(world.rulebook()).game;
    let listed = kind_lists::listed(world, open.origin());
    let kinds = || listed.iter().map(|&kind| &world.kinds()[kind]);
    let counters = kinds().flat_map(|kind| &kind.counters).map(|counter| counter.name.as_str());
    let names = [SCORE, MOVES].into_iter().chain(counters).chain(kinds().map(|kind| kind.name.as_str()));
    StartPanel {
        is_editing: world.is_start,
        is_built_on: world.progress.is_built_on,
        level: world.progress.level,
        levels: world.levels.len(),
        cols,
        rows,
        seed: world.random_state.seed().to_string(),
        is_game: world.is_game(),
        readout_choices: distinct(names.chain(game.readouts.iter().map(String::as_str))),
        game,
        most_readouts: MOST_READOUTS,
        longest_time_limit_s: LONGEST_TIME_LIMIT_S,
        advice: advice(world),
    }
}

fn advice(world: &World) -> Option<&'static str> {
    let scattered = scattered_kinds(world);
    let kinds = world.with_products(&|kind| world.counts()[kind] > 0 || scattered.contains(&kind));
    let any = |is_wanted: &dyn Fn(&Kind) -> bool| kinds.iter().any(|&kind| is_wanted(&world.kinds()[kind]));
    let wins = |kind: &Kind| kind.acts().any(|act| matches!(act, Act::End(Ending::Won | Ending::LevelFinished)));
    if world.progress.ending.is_some() {
        None
    } else if !any(&|kind| kind.behavior.is_steered) {
        Some("There is no player here. Place one under Build, or first add a kind under Rules as a copy of “player”.")
    } else if !any(&wins) && !world.design.game.time_limit.is_some_and(|limit| limit.is_goal) {
        Some("Nothing wins yet. Give the player a rule that does “finish the level”, or let it win by the clock.")
    } else {
        None
    }
}

pub(crate) fn ending_heading(ending: Ending) -> &'static str {
    match ending {
        Ending::Won => "You win!",
        Ending::LevelFinished => "Level finished!",
        Ending::OutOfTime => "Time's up",
        Ending::Lost | Ending::PlayerGone => "Game over",
    }
}

pub(crate) fn describe_result(
    world: &World,
    GameResult { is_won, level, score, moves, time_ms }: GameResult,
) -> String {
    let levels = world.levels.len();
    let parts = [
        (!is_won && levels > 1).then(|| format!("level {} of {levels}", level + 1)),
        (score > 0 || world.design.game.shows(SCORE)).then(|| plural(score as usize, "point")),
        world.design.game.shows(MOVES).then(|| plural(moves as usize, "move")),
        Some(clock(time_ms)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Helps an author whose level can't be played at all.
fn why_over_at_once(world: &World) -> Option<&'static str> {
    let cause = match world.progress.ending? {
        Ending::PlayerGone => "This level has no player to steer.",
        _ => "This level was over at once: a rule that ends it already holds at its start.",
    };
    (world.now_ms() <= AT_ONCE_MS && world.steering.steered_turns == 0).then_some(cause)
}

pub(crate) fn play_panel(session: &Session) -> Option<PlayPanel> {
    let open = session.current();
    let world = open.world();
    let phase = open.phase()?;
    let GameSettings { title, instructions, .. } = &world.design.game;
    let (heading, words) = match world.progress.ending.filter(|_| phase == Phase::Over) {
        Some(ending) => (ending_heading(ending), world.saying().or(why_over_at_once(world)).unwrap_or_default()),
        None => (if title.is_empty() { open.name() } else { title }, instructions.as_str()),
    };
    let result = world.result().filter(|_| phase == Phase::Over);
    let is_worth_naming = |best: &GameResult| best.is_won || best.level > 0 || best.score > 0;
    let best = (phase != Phase::Playing).then(|| session.best()).flatten().filter(is_worth_naming);
    let describe_best =
        |best: GameResult| format!("{}{}", if best.is_won { "won, " } else { "" }, describe_result(world, best));
    let size = world.grid().size.as_dvec2();
    Some(PlayPanel {
        phase,
        heading: heading.into(),
        words: words.into(),
        result: result.map(|result| describe_result(world, result)),
        best: best.map(describe_best),
        is_best: result.is_some() && best == result,
        can_retry: world.progress.level > 0 && result.is_none_or(|result| !result.is_won),
        first_level: world.progress.first_level,
        has_button: world.uses_button(),
        shape: (size.x / size.y).clamp(0.7, 2.0),
    })
}

pub(crate) fn readouts(world: &World) -> Readouts {
    let levels = world.levels.len();
    let level = (levels > 1).then(|| ("level".into(), format!("{}/{levels}", world.progress.level + 1)));
    let left_ms = world.time_limit_ms().map(|limit_ms| limit_ms.saturating_sub(world.now_ms()).next_multiple_of(1000));
    let named = world
        .design
        .game
        .readouts
        .iter()
        .filter_map(|name| Some((name.replace('_', " "), grouped(world.readout(name)?))));
    let is_between_levels = world.progress.ending == Some(Ending::LevelFinished);
    Readouts {
        figures: level.into_iter().chain(left_ms.map(|ms| ("time".into(), clock(ms)))).chain(named).collect(),
        saying: is_between_levels.then(|| ending_heading(Ending::LevelFinished)).or(world.saying()).map(String::from),
    }
}
