//! The list of the user's own boards, and what their files were read as.

use crate::catan::files::names::tile_names;
use crate::catan::files::readers::layout::summary;
use crate::catan::rules::board::Board;
use crate::catan::rules::board::entry::Remaining;
use crate::catan::rules::board::origin::Upload;
use crate::catan::rules::dice::Dice;
use crate::catan::session::workspace::Workspace;
use crate::catan::view::contract::{FileRead, SavedBoardItem, SavedBoardsView};
use crate::engine::diagnostic::plural;

/// The base board's top row is enough to tell two boards apart.
const TILES_NAMED: usize = 3;

pub(crate) fn view(workspace: &Workspace) -> SavedBoardsView {
    let open = workspace.editor().board();
    let saved = workspace.saved_boards();
    let open_index = workspace.open_index();
    let item = |(index, (board, dice)): (usize, (&Board, &Dice))| {
        let with_dice = || format!("{}, {}, seed {}", name(board), plural(dice.rolled as usize, "roll"), dice.seed);
        SavedBoardItem {
            name: if saved.has_twin(board) { with_dice() } else { name(board) },
            contents: contents(board),
            is_open: Some(index) == open_index,
        }
    };
    let replaced = workspace.replaced_index().filter(|&index| Some(index) != open_index);
    SavedBoardsView {
        boards: saved.iter().enumerate().map(item).collect(),
        replaced_note: replaced.and_then(|index| saved.iter().nth(index)).map(|(board, _)| replaced_note(board, open)),
    }
}

pub(crate) fn files_read(board: &Board) -> Vec<FileRead> {
    let file = |upload: &Option<Upload>, summary: &dyn Fn() -> String| {
        upload.clone().map(|Upload { name, notes }| FileRead {
            name,
            summary: format!("was read as {}.", summary()),
            notes,
        })
    };
    let layout = file(&board.uploads.layout, &|| summary(&board.layout));
    let deal = file(&board.uploads.deal, &|| format!("a deal of {}", plural(board.faces.len(), "tile")));
    layout.into_iter().chain(deal).collect()
}

pub(crate) fn name(board: &Board) -> String {
    let made = if board.is_untouched() {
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
    if board.is_untouched() {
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
    parts.extend((board.players != board.layout.usual_players()).then(|| plural(board.players, "player")));
    let first = &board.layout.reading_order[..TILES_NAMED.min(board.faces.len())];
    format!("{}: {} …", parts.join(", "), tile_names(board, first))
}

fn replaced_note(replaced: &Board, open: &Board) -> String {
    match replaced.settled.len().saturating_sub(open.settled.len()) {
        picks @ 1.. if replaced.faces == open.faces => {
            format!("{} went. The earlier draft is kept.", plural(picks, "pick"))
        }
        _ => "Your earlier board is kept.".into(),
    }
}
