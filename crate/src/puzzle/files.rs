//! The puzzle's files of rules, its links, and the stored form of a first try.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::rules::piece::{SLOTS, pieces_of};
use super::rules::placement::Placement;
use super::rules::valley::{Valley, ValleyId, is_inside};
use crate::engine::collection::item::ItemData;
use crate::engine::daily::twists::gaia::{GAIA, Problem};
use crate::engine::diagnostic::Outcome;
use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::link::{self, Link};
use crate::engine::stored::Format;
use crate::gaia::files::language::script::Script;

/// The valley, with its problem's rules.
pub(crate) fn load(id: ValleyId) -> Valley {
    let text = match id.setting.problem {
        Problem::Mine => include_str!("../../../assets/rules/puzzles/mine.rules"),
        Problem::Harvest => include_str!("../../../assets/rules/puzzles/harvest.rules"),
        Problem::Ants => include_str!("../../../assets/rules/puzzles/ants.rules"),
        Problem::Fire => include_str!("../../../assets/rules/puzzles/fire.rules"),
    };
    let compiled = Script::read(text, 1, Vec::new(), &[]).and_then(|script| script.compile(&[]));
    Valley::new(id, compiled.expect("the puzzle's rules are tested").rulebook.into())
}

/// The fields of a link that name its valley. After them, each piece's cell is written `NAME=X.Y`.
#[derive(Serialize, Deserialize)]
pub(crate) struct PuzzleLink {
    /// The puzzle shares Gaia's route, and the page tells them apart by this field.
    mode: Option<String>,
    pub seed: Option<u64>,
    pub problem: Option<Problem>,
}

impl PuzzleLink {
    pub(crate) fn query(ValleyId { seed, setting, .. }: ValleyId, placement: Placement) -> String {
        let problem = Some(setting.problem).filter(|&problem| problem != Problem::Mine && GAIA.of_seed(seed).is_none());
        let pieces: Vec<_> =
            placement.pieces().map(|(piece, at)| (piece.name(), format!("{}.{}", at.x, at.y))).collect();
        let parts =
            [link::query(&Self { mode: Some("puzzle".into()), seed: Some(seed), problem }), link::query(&pieces)];
        parts.join("&").trim_end_matches('&').into()
    }
}

/// The cell that a link gives for each of the valley's pieces. Refuses a cell that no valley has.
pub(crate) fn linked_cells(link: &Link, valley: &Valley) -> Outcome<Cells> {
    let fields: BTreeMap<String, String> = link.fields()?;
    let mut cells = Cells::default();
    for piece in valley.pieces() {
        if let Some(text) = fields.get(piece.name()) {
            cells.0[piece.slot()] = Some(parse_cell(text).ok_or_else(|| link::damaged(piece.name(), text))?.into());
        }
    }
    Ok(cells)
}

/// How many pieces a link places, of any problem.
pub(crate) fn linked_piece_count(link: &Link) -> Outcome<usize> {
    let fields: BTreeMap<String, String> = link.fields()?;
    let is_piece = |name: &&String| {
        GAIA.all().flat_map(|twist| pieces_of(twist.change.problem)).any(|piece| piece.name() == *name)
    };
    Ok(fields.keys().filter(is_piece).count())
}

/// The cell of each piece that is placed, by slot.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Cells([Option<[i32; 2]>; SLOTS]);

impl Cells {
    /// Leaves out a piece that can't go on its cell, as other rules may have made another valley of the seed.
    pub(crate) fn placement(self, valley: &Valley) -> Placement {
        let cells =
            valley.pieces().into_iter().zip(self.0).filter_map(|(piece, cell)| Some((piece, IVec2::from(cell?))));
        cells
            .filter(|&(piece, at)| valley.accepts(piece, at))
            .fold(Placement::default(), |all, (piece, at)| all.with(piece, at))
    }
}

/// The pieces of the first try at a Daily's valley. Its item's progress counts the moves, until the valley is run.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredTry {
    pub cells: Cells,
}

impl ItemData for StoredTry {
    const FORMAT: Format = Format { name: "quad-puzzle", migrations: &[] };
}

impl StoredTry {
    pub(crate) fn item_id(seed: u64) -> String {
        format!("try-{seed}")
    }

    pub(crate) fn of(placement: Placement, valley: &Valley) -> Self {
        Self { cells: Cells(valley.pieces().map(|piece| placement.cell_of(piece).map(Into::into))) }
    }
}

fn parse_cell(text: &str) -> Option<IVec2> {
    let (x, y) = text.split_once('.')?;
    Some(ivec2(x.parse().ok()?, y.parse().ok()?)).filter(|&at| is_inside(at))
}
