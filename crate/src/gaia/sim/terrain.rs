//! The named ground of each cell. It never blocks.

use std::collections::HashMap;

use super::grid::Cell;
use crate::engine::prelude::*;

const MOST_NAMES: usize = 4096;
/// The number of a cell that no line has set. It shows the cast's ground.
pub const UNSET: u16 = 0;

pub struct Terrain {
    /// By number. The first is the ground's.
    pub names: Vec<String>,
    pub cells: Vec<u16>,
    numbers: HashMap<String, usize>,
}

impl Default for Terrain {
    fn default() -> Self {
        Self { names: vec![String::new()], cells: Vec::new(), numbers: HashMap::new() }
    }
}

impl Terrain {
    /// The number of a name, which is added if it is new.
    pub fn number(&mut self, name: &str) -> Outcome<u16> {
        if let Some(&number) = self.numbers.get(name) {
            return Ok(number as u16);
        }
        if self.names.len() > MOST_NAMES {
            return Err(Diagnostic::new(format!("this is past the limit of {}", plural(MOST_NAMES, "terrain name"))));
        }
        self.numbers.insert(name.into(), self.names.len());
        self.names.push(name.into());
        Ok(self.names.len() as u16 - 1)
    }

    pub fn name_at(&self, cell: Cell) -> &str {
        &self.names[usize::from(self.cells[cell.index()])]
    }
}
