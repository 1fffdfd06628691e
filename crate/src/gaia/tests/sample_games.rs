//! Each game that comes with the arcade is played, by its keys, to a win and to a loss.

use std::collections::{HashSet, VecDeque};

use serde_json::json;

use super::page::{open_sample, run_for, send, start, tap};
use super::{count, counter, members};
use crate::engine::game::Game;
use crate::engine::prelude::*;
use crate::engine::testing::Player;
use crate::gaia::Gaia;
use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::map::heading::cell_offset;
use crate::gaia::rules::progress::Ending;
use crate::gaia::rules::world::World;

const ARROWS: [(char, IVec2); 4] = [('U', ivec2(0, -1)), ('D', ivec2(0, 1)), ('L', ivec2(-1, 0)), ('R', ivec2(1, 0))];
const MOST_TAPS: usize = 2000;

/// Chooses the next key, as a letter for `tap`.
type Bot = fn(&World) -> Option<char>;

fn begin(name: &str, seed: u64) -> Player<Gaia> {
    let mut player = Player::new(Gaia::new(seed), "");
    open_sample(&mut player, name);
    send(&mut player, json!("pause"));
    player
}

/// Plays at five taps a second, and tries a lost level again. Returns the ending, and how many tries were lost.
fn play(name: &str, seed: u64, bot: Bot, most_losses: usize) -> (Option<Ending>, usize) {
    let mut player = begin(name, seed);
    let mut losses = 0;
    for _ in 0..MOST_TAPS {
        let world = player.game.session.world();
        losses += usize::from(world.result().is_some_and(|result| !result.is_won));
        match (world.result(), bot(world)) {
            (Some(result), _) if result.is_won || losses == most_losses => return (world.progress.ending, losses),
            (Some(_), _) => {
                start(&mut player, "retry");
                // The same keys at the same times would lose in the same way.
                run_for(&mut player, 300 * losses as u32);
            }
            (None, Some(key)) => tap(&mut player, &key.to_string()),
            (None, None) => run_for(&mut player, 200),
        }
    }
    (None, losses)
}

fn cells(world: &World, kinds: &[&str]) -> Vec<Cell> {
    kinds.iter().flat_map(|kind| members(world, kind)).map(|entity| entity.cell).collect()
}

/// The cells beside `from`, each with its arrow.
fn beside(world: &World, from: Cell) -> impl Iterator<Item = (char, Cell)> {
    let grid = world.grid();
    ARROWS.into_iter().filter_map(move |(arrow, offset)| Some((arrow, grid.cell(grid.position(from) + offset)?)))
}

/// The first arrow of the shortest way to a goal that keeps clear of dangers. With no such way, it backs off.
fn arrow_towards(world: &World, from: Cell, goals: &[Cell], dangers: &[Cell]) -> Option<char> {
    let clearance = |cell| dangers.iter().map(|&danger| world.grid().distance(cell, danger)).min().unwrap_or(u32::MAX);
    let mut seen = HashSet::from([from.0]);
    let mut open: VecDeque<_> = beside(world, from).collect();
    while let Some((first, cell)) = open.pop_front() {
        if clearance(cell) < 2 || !seen.insert(cell.0) {
            continue;
        } else if goals.contains(&cell) {
            return Some(first);
        } else if world.is_free(cell) {
            open.extend(beside(world, cell).map(|(_, next)| (first, next)));
        }
    }
    let exits = beside(world, from).filter(|&(_, cell)| world.is_free(cell));
    exits.max_by_key(|&(_, cell)| clearance(cell)).map(|(arrow, _)| arrow)
}

fn mouse(world: &World) -> Option<char> {
    let mouse = members(world, "mouse").next()?;
    let goals: &[&str] = match (count(world, "cheese"), counter(world, mouse, "keys")) {
        (0, _) => &["hole"],
        (_, 0) => &["cheese", "key"],
        _ => &["cheese", "door"],
    };
    arrow_towards(world, mouse.cell, &cells(world, goals), &cells(world, &["cat"]))
}

fn knight(world: &World) -> Option<char> {
    let dangers = if count(world, "knight") > 0 { cells(world, &["ghost"]) } else { Vec::new() };
    arrow_towards(world, *cells(world, &["knight", "champion"]).first()?, &cells(world, &["coin", "potion"]), &dangers)
}

fn hero(world: &World) -> Option<char> {
    arrow_towards(world, cells(world, &["hero"])[0], &cells(world, &["coin"]), &cells(world, &["ghost"]))
}

/// Runs at the monster that is nearest to the crystal, and shoots at any that is ahead and in range.
fn wizard(world: &World) -> Option<char> {
    let (grid, wizard) = (world.grid(), members(world, "wizard").next()?);
    let monsters = cells(world, &["imp", "ogre"]);
    let line = std::iter::successors(Some(wizard.cell), |&cell| {
        Some(grid.beside(cell, cell_offset(wizard.state.heading.vector())))
    });
    let ahead = line.skip(1).take(4).find(|&cell| !world.is_free(cell));
    let crystal = cells(world, &["gem"])[0];
    let nearest = monsters.iter().copied().min_by_key(|&cell| grid.distance(cell, crystal))?;
    if ahead.is_some_and(|cell| monsters.contains(&cell)) {
        Some('*')
    } else {
        arrow_towards(world, wizard.cell, &[nearest], &[])
    }
}

const ACTION_GAMES: [(&str, Bot, Ending); 4] = [
    ("cheese", mouse, Ending::PlayerGone),
    ("crystal", wizard, Ending::Lost),
    ("vault", knight, Ending::PlayerGone),
    ("my-game", hero, Ending::Lost),
];

#[test]
fn each_action_game_is_won_by_playing_well_and_lost_by_standing_still() {
    for (name, bot, loss) in ACTION_GAMES {
        let games: Vec<_> = (0..8).map(|seed| play(name, seed, bot, 5)).collect();
        assert!(games.iter().filter(|(ending, _)| *ending == Some(Ending::Won)).count() >= 4, "{name}: {games:?}");
        assert_eq!(play(name, 1, |_| None, 1), (Some(loss), 1), "{name}");
    }
}

#[test]
fn the_crates_are_won_by_their_shortest_solutions_and_lost_in_the_water() {
    const SOLUTIONS: [&str; 5] = [
        "RDUR",
        "RDULLDRDRLUURDDRDRULLLDRR",
        "DDUURRRDRDDLURULLLDDLUURUL",
        "LDDRDRULLUURDRDDLULURRRRR",
        "DLULUURDLDRRRRRRUULLDRDLLLDLULUURDLDRRRRURD",
    ];
    let after = |levels: &[&str]| {
        let mut player = begin("crates", 1);
        for keys in levels {
            tap(&mut player, keys);
            run_for(&mut player, 1200);
        }
        (player.state()["progress"].take(), player.view("play")["words"].take())
    };
    let moves = SOLUTIONS.concat().len();
    assert_eq!(after(&SOLUTIONS).0, json!({"level": 5, "levels": 5, "moves": moves, "ending": "won"}));
    let (game, words) = after(&[SOLUTIONS[0], SOLUTIONS[1], "DRRRR"]);
    assert_eq!([&game["ending"], &words], ["lost", "Splash! That crate is lost."]);
}
