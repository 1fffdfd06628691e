//! A level as one word, for links: `BRICKS-BONUSES-NAMES-CHECKSUM`.
//!
//! The two grids are run-length encoded in reading order: a letter for each stretch of equal cells, and its length if
//! that is over one. `a` is an empty cell, and later letters follow the tables in `letters.rs`. The names are the
//! title and the author, in hexadecimal.

use std::rc::Rc;

use super::letters::{BONUSES, BRICKS};
use crate::breakout::rules::levels::level::{COLUMNS, Cell, Level, ROWS};
use crate::breakout::rules::runs::setup::SetId;
use crate::engine::random::{hash, mix};

const CELLS: usize = ROWS * COLUMNS;
const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyzABCD";

/// For each cell, its index in the table of bricks or of bonuses.
type Grid = Vec<Option<usize>>;

pub(super) fn write(level: &Level) -> String {
    let names: String =
        format!("{}\n{}", level.title, level.author).bytes().map(|byte| format!("{byte:02x}")).collect();
    let content = format!("{}-{}-{names}", write_bricks(level), write_bonuses(level));
    format!("{content}-{}", checksum(&content))
}

/// None if the code is damaged.
pub(super) fn read(code: &str) -> Option<Level> {
    let (content, sum) = code.rsplit_once('-')?;
    if sum != checksum(content) {
        return None;
    }
    let (bricks, rest) = content.split_once('-')?;
    let (bonuses, hex) = rest.split_once('-')?;
    let byte_at = |start| u8::from_str_radix(hex.get(start..start + 2)?, 16).ok();
    let names: Vec<u8> = (0..hex.len()).step_by(2).map(byte_at).collect::<Option<_>>()?;
    let (title, author) = str::from_utf8(&names).ok()?.split_once('\n')?;
    Some(Level { title: title.into(), author: author.into(), ..read_grids(bricks, bonuses)? })
}

/// Stored records and runs name their set by this hash, so it must never change.
pub(crate) fn set_id(levels: &[Rc<Level>]) -> SetId {
    let hash_of = |level: &Level| hash(&format!("{}-{}-", write_bricks(level), write_bonuses(level)));
    SetId(levels.iter().fold(0, |id, level| mix(id ^ hash_of(level))))
}

fn checksum(text: &str) -> String {
    format!("{:08x}", (hash(text) >> 16) as u32)
}

pub(super) fn write_bricks(level: &Level) -> String {
    write_grid(level, |cell| BRICKS.iter().position(|&(_, kind)| kind == cell.kind))
}

pub(super) fn write_bonuses(level: &Level) -> String {
    write_grid(level, |cell| BONUSES.iter().position(|&(_, bonus)| Some(bonus) == cell.bonus))
}

fn write_grid(level: &Level, index_of: fn(Cell) -> Option<usize>) -> String {
    let grid: Grid = level.cells.as_flattened().iter().map(|cell| cell.and_then(index_of)).collect();
    let mut text = String::new();
    for stretch in grid.chunk_by(Option::eq) {
        text.push(ALPHABET.as_bytes()[stretch[0].map_or(0, |index| index + 1)].into());
        if stretch.len() > 1 {
            text += &stretch.len().to_string();
        }
    }
    text
}

/// A level without a title or an author. None if either grid is damaged.
pub(super) fn read_grids(bricks: &str, bonuses: &str) -> Option<Level> {
    let mut level = Level::default();
    let indexes = read_grid(bricks)?.into_iter().zip(read_grid(bonuses)?);
    for (cell, (brick, bonus)) in level.cells.as_flattened_mut().iter_mut().zip(indexes) {
        if let Some(brick) = brick {
            *cell = Some(Cell { kind: BRICKS.get(brick)?.1, bonus: bonus.map(|bonus| BONUSES[bonus].1) });
        }
    }
    Some(level)
}

fn read_grid(mut text: &str) -> Option<Grid> {
    let mut grid = Grid::new();
    while let Some(letter) = text.bytes().next() {
        let index = ALPHABET.bytes().position(|known| known == letter)?.checked_sub(1);
        let (digits, rest) = text[1..].split_at(text[1..].bytes().take_while(u8::is_ascii_digit).count());
        grid.resize(grid.len() + digits.parse().unwrap_or(1).min(CELLS + 1), index);
        text = rest;
    }
    (grid.len() == CELLS).then_some(grid)
}
