//! The list of the user's own boards, and what their files were read as.

use super::contract::{FileRead, KeptBoard, Out, Shelved, View};
use super::scene::Scene;
use crate::catan::files::layout::summary;
use crate::catan::files::shelf::Shelf;
use crate::catan::files::words::tile_names;
use crate::catan::rules::board::Board;
use crate::catan::rules::entry::Remaining;
use crate::catan::rules::origin::Upload;
use crate::engine::diagnostic::plural;

/// Enough to tell two boards apart: the top row of the base game's.
const TILES_NAMED: usize = 3;

pub(crate) fn publish(shelf: &Shelf, open: &Board, scene: &Scene, out: &mut Out) {
    let open_place = shelf.place_of(open);
    let item = |(place, board): (usize, &Board)| KeptBoard {
        name: name(board),
        contents: contents(board),
        is_open: Some(place) == open_place,
    };
    let way_back = scene.way_back(shelf).filter(|&place| Some(place) != open_place);
    let way_back = way_back.map(|place| what_went(&shelf.kept()[place].board, open));
    let boards = shelf.kept().iter().map(|kept| &kept.board).enumerate().map(item).collect();
    out.view(View::Shelved(Shelved { boards, way_back }));
}

pub(crate) fn files_read(board: &Board) -> Vec<FileRead> {
    let file = |upload: &Option<Upload>, summary: &dyn Fn() -> String| {
        upload.clone().map(|Upload { name, notes }| FileRead { name, summary: summary(), notes })
    };
    let layout = file(&board.uploads.layout, &|| summary(&board.layout));
    let deal = file(&board.uploads.deal, &|| format!("a deal of {}", plural(board.faces.len(), "tile")));
    layout.into_iter().chain(deal).collect()
}

pub(super) fn name(board: &Board) -> String {
    let made = if board.is_bare() {
        "Layout"
    } else if board.is_shuffle() {
        "Drafted deal"
    } else {
        "Entered board"
    };
    let upload = board.uploads.deal.as_ref().or(board.uploads.layout.as_ref());
    upload.map_or(made.into(), |upload| upload.name.clone())
}

fn contents(board: &Board) -> String {
    if board.is_bare() {
        return summary(&board.layout);
    }
    let left = Remaining::on(board);
    let tiles = plural(board.faces.len(), "tile");
    let mut parts = vec![match left.blank_tiles {
        0 => tiles,
        blank => format!("{} of {tiles}", board.faces.len() - blank),
    }];
    let counts = [(board.harbours.iter().flatten().count(), "harbour"), (board.settled.len(), "pick")];
    parts.extend(counts.into_iter().filter(|&(count, _)| count > 0).map(|(count, noun)| plural(count, noun)));
    let first = &board.layout.reading_order[..TILES_NAMED.min(board.faces.len())];
    format!("{}: {} …", parts.join(", "), tile_names(board, first))
}

fn what_went(replaced: &Board, open: &Board) -> String {
    match replaced.settled.len().saturating_sub(open.settled.len()) {
        picks @ 1.. if replaced.faces == open.faces => {
            format!("{} went. The earlier draft is kept.", plural(picks, "pick"))
        }
        _ => "Your earlier board is kept.".into(),
    }
}
