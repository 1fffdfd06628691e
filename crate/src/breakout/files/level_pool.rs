//! Reads the levels that generated runs pick from.
//!
//! Each is a heading of its tier (from 1) and its title, such as `1 Key`, then its rows of bricks and an empty line.

use std::rc::Rc;

use super::letters;
use crate::breakout::rules::levels::level::{Cell, Level};
use crate::breakout::rules::runs::level_plans::LevelPool;

const TEXT: &str = include_str!("../../../../assets/run-levels.txt");

pub(crate) fn read() -> LevelPool {
    let mut pool = LevelPool::default();
    let mut lines = TEXT.lines();
    while let Some(heading) = lines.next() {
        let mut level = Level { title: heading[2..].into(), ..Level::default() };
        for (row, cells) in lines.by_ref().take_while(|row| !row.is_empty()).zip(&mut level.cells) {
            for (letter, cell) in row.chars().zip(cells) {
                *cell = letters::brick(letter).map(|kind| Cell { kind, bonus: None });
            }
        }
        pool.0[usize::from(heading.as_bytes()[0] - b'1')].push(Rc::new(level));
    }
    pool
}
