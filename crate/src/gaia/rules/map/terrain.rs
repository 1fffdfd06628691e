//! The named ground of each cell.

use std::collections::HashMap;

use super::grid::{Cell, Grid};

pub(crate) const MOST_NAMES: usize = 4096;
/// The number of a cell that has been given no terrain. It has the cast's ground.
pub(crate) const UNSET: u16 = 0;

pub(crate) struct TooManyNames;

/// Numbers terrain names from 1, as they come.
#[derive(Default)]
pub(crate) struct Names {
    list: Vec<String>,
    numbers: HashMap<String, usize>,
}

impl Names {
    /// Expects names that differ, and no more than the limit.
    pub(crate) fn of(list: &[String]) -> Self {
        Self { list: list.into(), numbers: list.iter().cloned().zip(1..).collect() }
    }

    /// The number of a name, which is added if it is new.
    pub(crate) fn number(&mut self, name: &str) -> Result<u16, TooManyNames> {
        if let Some(&number) = self.numbers.get(name) {
            return Ok(number as u16);
        }
        if self.list.len() == MOST_NAMES {
            return Err(TooManyNames);
        }
        self.list.push(name.into());
        self.numbers.insert(name.into(), self.list.len());
        Ok(self.list.len() as u16)
    }

    pub(crate) fn get(&self, number: u16) -> Option<&str> {
        Some(self.list.get(usize::from(number).checked_sub(1)?)?)
    }

    pub(crate) fn all(&self) -> &[String] {
        &self.list
    }
}

/// Paint that wears off.
#[derive(Clone, Copy)]
pub(crate) struct TemporaryPaint {
    pub number: u16,
    pub under: u16,
    pub until_ms: u64,
    /// When the paint's timer is due. It is earlier than `until_ms` if the cell was painted again.
    pub timer_ms: u64,
}

pub(crate) struct Terrain {
    pub names: Names,
    ground: &'static str,
    cells: Vec<u16>,
}

impl Terrain {
    pub(crate) fn new(grid: Grid, ground: &'static str, names: Names) -> Self {
        Self { names, ground, cells: vec![UNSET; grid.len()] }
    }

    /// Each cell's terrain number, indexed by `Cell`.
    pub(crate) fn numbers(&self) -> &[u16] {
        &self.cells
    }

    pub(crate) fn number_at(&self, cell: Cell) -> u16 {
        self.cells[cell.index()]
    }

    pub(crate) fn name_at(&self, cell: Cell) -> &str {
        self.names.get(self.number_at(cell)).unwrap_or(self.ground)
    }

    /// Whether the name of a cell's terrain contains `word`, as `deep_water` contains `water`.
    pub(crate) fn is(&self, cell: Cell, word: &str) -> bool {
        word.is_empty()
            || self.name_at(cell).as_bytes().windows(word.len()).any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
    }

    /// Returns the number that the cell had.
    pub(crate) fn set(&mut self, cell: Cell, number: u16) -> u16 {
        std::mem::replace(&mut self.cells[cell.index()], number)
    }
}
