//! Reads the levels that runs are drawn from. Each is a line of its tier and its title, and then its rows of bricks.

use std::rc::Rc;

use super::letters;
use crate::breakout::rules::drawn::Pictures;
use crate::breakout::rules::level::{Cell, Level};

const TEXT: &str = include_str!("../../../../assets/run-levels.txt");

pub(crate) fn read() -> Pictures {
    let mut pictures = Pictures::default();
    let mut lines = TEXT.lines();
    while let Some(heading) = lines.next() {
        let mut level = Level { title: heading[2..].into(), ..Level::default() };
        for (row, cells) in lines.by_ref().take_while(|row| !row.is_empty()).zip(&mut level.cells) {
            for (letter, cell) in row.chars().zip(cells) {
                *cell = letters::brick(letter).map(|kind| Cell { kind, bonus: None });
            }
        }
        pictures.0[usize::from(heading.as_bytes()[0] - b'1')].push(Rc::new(level));
    }
    pictures
}
