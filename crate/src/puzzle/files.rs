//! The puzzle's file of rules, its links, and the stored form of a first try.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::rules::placement::{PIECES, Placement};
use super::rules::valley::Valley;
use crate::engine::collection::item::ItemData;
use crate::engine::diagnostic::Outcome;
use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::link::{self, Link};
use crate::engine::stored::Format;
use crate::gaia::files::language::script::Script;
use crate::gaia::rules::kinds::rulebook::Rulebook;

pub(crate) fn rulebook() -> Rc<Rulebook> {
    let script = Script::read(include_str!("../../../assets/rules/puzzle.rules"), 1, Vec::new(), &[]);
    script.and_then(|script| script.compile(&[])).expect("the puzzle's rules are tested").rulebook.into()
}

/// A link's fields. Each piece's cell is written `X.Y`.
#[derive(Serialize, Deserialize)]
pub(crate) struct PuzzleLink {
    /// The puzzle shares Gaia's route, and the page tells them apart by this field.
    mode: Option<String>,
    pub seed: Option<u64>,
    blacksmith: Option<String>,
    bridge: Option<String>,
    tower: Option<String>,
}

impl PuzzleLink {
    pub(crate) fn read(link: &Link) -> Outcome<Self> {
        link.fields()
    }

    pub(crate) fn query(seed: u64, placement: Placement) -> String {
        let [blacksmith, bridge, tower] = PIECES.map(|piece| placement[piece].map(|at| format!("{}.{}", at.x, at.y)));
        link::query(&Self { mode: Some("puzzle".into()), seed: Some(seed), blacksmith, bridge, tower })
    }

    /// Refuses a piece on a cell where it can't go in this valley.
    pub(crate) fn placement(&self, valley: &Valley) -> Outcome<Placement> {
        let mut placement = Placement::default();
        for (piece, text) in PIECES.into_iter().zip([&self.blacksmith, &self.bridge, &self.tower]) {
            let Some(text) = text else { continue };
            let at = parse_cell(text).filter(|&at| valley.accepts(piece, at));
            placement = placement.with(piece, at.ok_or_else(|| link::damaged(piece.name(), text))?);
        }
        Ok(placement)
    }
}

/// The pieces of the first try at a Daily's valley. Its item's progress counts the moves, until the valley is run.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredTry {
    /// The cell of each piece, in the order of `PIECES`.
    cells: [Option<[i32; 2]>; PIECES.len()],
}

impl ItemData for StoredTry {
    const FORMAT: Format = Format { name: "quad-puzzle", migrations: &[] };
}

impl StoredTry {
    pub(crate) fn item_id(seed: u64) -> String {
        format!("try-{seed}")
    }

    pub(crate) fn of(placement: Placement) -> Self {
        Self { cells: PIECES.map(|piece| placement[piece].map(Into::into)) }
    }

    /// Leaves out a piece that can't go on its cell, as other rules may have made another valley of the seed.
    pub(crate) fn placement(&self, valley: &Valley) -> Placement {
        let cells = PIECES.into_iter().zip(self.cells).filter_map(|(piece, cell)| Some((piece, IVec2::from(cell?))));
        cells
            .filter(|&(piece, at)| valley.accepts(piece, at))
            .fold(Placement::default(), |all, (piece, at)| all.with(piece, at))
    }
}

fn parse_cell(text: &str) -> Option<IVec2> {
    let (x, y) = text.split_once('.')?;
    Some(ivec2(x.parse().ok()?, y.parse().ok()?))
}
