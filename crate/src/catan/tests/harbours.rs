//! Where harbours are dealt and entered, and that older boards keep theirs.

use std::rc::Rc;

use serde_json::{Value, json};

use super::entry::WHOLE_BOARD;
use super::visit::Visit;
use crate::catan::rules::board::Board;
use crate::catan::rules::board::dealer::Style;
use crate::catan::rules::board::hex;
use crate::catan::rules::board::layout::Layout;
use crate::catan::rules::ids::Shore;
use crate::engine::testing::Storage;
use crate::engine::testing::project_file;

const BASE_SHORES: [usize; 9] = [0, 3, 7, 10, 13, 17, 20, 23, 27];
/// Where the first rules put the base board's harbours.
const OLD_SHORES: [usize; 9] = [0, 3, 6, 10, 13, 16, 20, 23, 26];

fn shores(board: &Board) -> Vec<usize> {
    board.placed_harbours().map(|(shore, _)| shore.0).collect()
}

fn dealt(layout: Layout) -> Board {
    Board::dealt(Rc::new(layout), Style::Plain, 7).unwrap()
}

/// Taps a harbour's key after each of `steps`, by which the mark is first moved along the coast.
fn entered(layout: &str, steps: &[i32]) -> Vec<usize> {
    let mut visit = Visit::by_link(&format!("seed=1&layout={layout}"));
    visit.send(json!({"enter": "clear"}));
    for step in steps {
        visit.send(json!({"enter": {"next_shore": step}}));
        visit.send(json!({"enter": {"harbour": null}}));
    }
    shores(visit.board())
}

fn stored_by_release_2() -> String {
    let storage: Value = serde_json::from_str(&project_file("tests/fixtures/release-2/storage.json")).unwrap();
    storage["localStorage"]["quad.catan"].as_str().unwrap().into()
}

#[test]
fn the_official_boards_are_dealt_their_official_harbours() {
    let kinds = |board: &Board| {
        [0, 1, 2, 3, 4, 5].map(|kind| board.placed_harbours().filter(|(_, harbour)| harbour.kind() == kind).count())
    };
    let base = dealt(Layout::base());
    assert_eq!((shores(&base), kinds(&base)), (BASE_SHORES.into(), [1, 1, 1, 1, 1, 4]));
    let large = dealt(Layout::large());
    assert_eq!((shores(&large), kinds(&large)), (vec![0, 3, 7, 10, 14, 17, 21, 24, 28, 31, 34], [1, 1, 1, 2, 1, 5]));
}

#[test]
fn a_large_board_that_lies_turned_has_its_harbours_on_the_same_tiles() {
    let tiles_with_harbours = |layout: Layout| {
        let board = dealt(layout);
        let tile_of = |shore: Shore| {
            let [a, b] = board.layout.coast[shore].spots.map(|spot| &board.layout.spots[spot].tiles);
            a.iter().find(|tile| b.contains(tile)).unwrap().0
        };
        let mut tiles: Vec<_> = board.placed_harbours().map(|(shore, _)| tile_of(shore)).collect();
        tiles.sort_unstable();
        tiles
    };
    let turned: Vec<_> = Layout::large().tiles.iter().map(|tile| hex::turned(tile.hex)).collect();
    assert_eq!(tiles_with_harbours(Layout::of_hexes(&turned).unwrap()), tiles_with_harbours(Layout::large()));
}

#[test]
fn the_keypad_follows_a_real_frame_whichever_way_it_is_turned() {
    assert_eq!(entered("base", &[0; 9]), BASE_SHORES);
    assert_eq!(entered("base", &[2, 0, 0, 0, 0, 0, 0, 0, 0]), [2, 5, 8, 12, 15, 18, 22, 25, 28]);
    assert_eq!(entered("large", &[0; 11]), shores(&dealt(Layout::large())));
    assert_eq!(entered("large", &[0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0]), [0, 3, 7, 12, 15, 18, 21, 24, 27, 30, 33]);
}

#[test]
fn an_older_link_keeps_the_harbours_that_it_lists_and_a_bare_seed_deals_new_ones() {
    let deal = WHOLE_BOARD.replace(" d ", " d7 ").replace(' ', ".");
    let harbours = OLD_SHORES.map(|shore| format!("x{shore}")).join(".");
    let listed = Visit::by_link(&format!("rules=1&layout=base&deal={deal}&harbours={harbours}&seed=7"));
    assert_eq!(shores(listed.board()), OLD_SHORES);
    assert_eq!(shores(Visit::by_link("rules=1&seed=7").board()), BASE_SHORES);
}

#[test]
fn a_daily_draft_that_was_begun_under_older_rules_goes_on_with_its_harbours_and_counts() {
    let text = stored_by_release_2();
    let begun = super::migrations::migrated(&text)
        .first_tries
        .into_iter()
        .filter_map(|first| first.draft)
        .rfind(|draft| draft.is_daily())
        .unwrap();
    let link = format!("mode=practice&seed={}", begun.seed);
    let mut visit = Visit::with(&Storage::with_text(&text));
    visit.follow(&link);
    assert_eq!((visit.practice(), shores(&begun.board)), (&begun, OLD_SHORES.into()));
    visit.finish_draft();
    let report = visit.player.report();
    assert_eq!(report["status"], "over");

    visit.reload();
    visit.follow(&link);
    assert_eq!((visit.player.report(), shores(&visit.practice().board)), (report, OLD_SHORES.into()));
}
