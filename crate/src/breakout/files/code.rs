//! A level as one word, for links and for storage: `BRICKS-BONUSES-NAMES-CHECKSUM`.
//!
//! A grid is a letter for each stretch of like cells in reading order, with its length if that is over one. `a` is an
//! empty cell, and the letters after it follow the tables. The names are the title and the author, in hexadecimal.

use std::fmt::Write;

use super::letters::{BONUSES, BRICKS};
use crate::breakout::rules::level::{COLUMNS, Cell, Level, ROWS};
use crate::engine::random::hash;

const CELLS: usize = ROWS * COLUMNS;
const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyzABCD";

/// For each cell, its place in a table.
type Grid = Vec<Option<usize>>;

fn checksum(text: &str) -> String {
    format!("{:08x}", (hash(text) >> 16) as u32)
}

/// Its two grids, without the names.
pub(super) fn of_cells(level: &Level) -> String {
    let (mut bricks, mut bonuses) = (Grid::new(), Grid::new());
    for cell in level.cells.as_flattened() {
        bricks.push(cell.and_then(|cell| BRICKS.iter().position(|&(_, kind)| kind == cell.kind)));
        bonuses.push(cell.and_then(|cell| BONUSES.iter().position(|&(_, power)| Some(power) == cell.bonus)));
    }
    let mut code = String::new();
    for grid in [bricks, bonuses] {
        for stretch in grid.chunk_by(Option::eq) {
            code.push(ALPHABET.as_bytes()[stretch[0].map_or(0, |place| place + 1)].into());
            if stretch.len() > 1 {
                code += &stretch.len().to_string();
            }
        }
        code.push('-');
    }
    code
}

pub(super) fn write(level: &Level) -> String {
    let mut code = of_cells(level);
    for byte in [&*level.title, "\n", &level.author].concat().bytes() {
        write!(code, "{:02x}", u32::from(byte)).expect("a string has room");
    }
    [&*code, "-", &checksum(&code)].concat()
}

fn read_grid(mut text: &str) -> Option<Grid> {
    let mut grid = Grid::new();
    while let Some(letter) = text.bytes().next() {
        let place = ALPHABET.bytes().position(|known| known == letter)?.checked_sub(1);
        let digits;
        (digits, text) = text[1..].split_at(text[1..].bytes().take_while(u8::is_ascii_digit).count());
        grid.resize(grid.len() + digits.parse().unwrap_or(1).min(CELLS + 1), place);
    }
    (grid.len() == CELLS).then_some(grid)
}

/// None if it is damaged.
pub(super) fn read(code: &str) -> Option<Level> {
    let (bricks, rest) = code.split_once('-')?;
    let (bonuses, rest) = rest.split_once('-')?;
    let (hex, sum) = rest.split_once('-')?;
    if sum != checksum(&code[..code.len() - sum.len() - 1]) {
        return None;
    }
    let mut names = Vec::new();
    for start in (0..hex.len()).step_by(2) {
        names.push(u32::from_str_radix(hex.get(start..start + 2)?, 16).ok()? as u8);
    }
    let (title, author) = str::from_utf8(&names).ok()?.split_once('\n')?;
    let mut level = Level { title: title.into(), author: author.into(), ..Level::default() };
    let (bricks, bonuses) = (read_grid(bricks)?, read_grid(bonuses)?);
    for (index, cell) in level.cells.as_flattened_mut().iter_mut().enumerate() {
        if let Some(place) = bricks[index] {
            *cell = Some(Cell { kind: BRICKS.get(place)?.1, bonus: bonuses[index].map(|place| BONUSES[place].1) });
        }
    }
    Some(level)
}
