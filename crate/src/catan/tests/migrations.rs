//! The older versions of the stored format open whole.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde_json::json;

use super::spots;
use crate::catan::files::stored::contents::{FirstTry, OpenBoard, SavedBoard, fingerprint};
use crate::catan::files::stored::items::Stored;
use crate::catan::rules::board::origin::Upload;
use crate::catan::rules::dice::Dice;
use crate::catan::rules::ids::{Seat, Spot};
use crate::engine::collection::item::read_items;
use crate::engine::testing::{Storage, project_file};

const BOARD: &str = "rules=1&layout=base&deal=o10.s2.f9.w12.b6.s4.b10.w9.f11.d7.f3.o8.f8.o3.w4.s5.b5.w6.s11&harbours=x0.w3&players=4&settled=9&seed=7";

fn fixture(name: &str) -> String {
    project_file(&format!("tests/fixtures/catan-{name}.json"))
}

#[derive(Default)]
pub(super) struct Migrated {
    open: Option<OpenBoard>,
    saved: Vec<SavedBoard>,
    invalid_texts: Vec<String>,
    pub first_tries: Vec<FirstTry>,
}

pub(super) fn migrated(text: &str) -> Migrated {
    let mut migrated = Migrated::default();
    for kept in Storage::with_text(text).collection().oldest_first() {
        match kept.data {
            Stored::OpenBoard(open) => migrated.open = open.read().ok(),
            Stored::Board(saved) => migrated.saved.extend(saved.read()),
            Stored::FirstTry(first_try) => migrated.first_tries.extend(first_try.read()),
            Stored::InvalidText(text) => migrated.invalid_texts.extend(text.clone()),
        }
    }
    migrated
}

fn version_2(links: &[String]) -> String {
    json!({"format": "quad-catan", "version": 2, "data": links}).to_string()
}

#[test]
fn every_version_of_one_board_is_stored_as_the_same_text() {
    for version in ["v1", "v2", "v3"] {
        assert_eq!(Storage::with_text(&fixture(version)).text::<Stored>(), fixture("v3"), "{version}");
    }
}

#[test]
fn version_2_keeps_its_first_tries_and_their_results_are_still_found() {
    let tries = migrated(&fixture("v2-practice")).first_tries;
    let first_tries: Vec<_> = tries.iter().flat_map(|first_try| &first_try.draft).collect();
    assert_eq!(
        first_tries.iter().map(|draft| (draft.seed, draft.seat)).collect::<Vec<_>>(),
        [(11, Seat(1)), (12, Seat(1))]
    );
    assert_eq!(spots(&first_tries[1].board), [44, 0, 9, 13, 41, 35].map(Spot));
    assert_eq!((tries[0].fingerprint, tries[0].loss, tries[1].loss), (728_466_497, Some(500), None));
    assert_eq!(fingerprint(first_tries[0]), 728_466_497);
}

#[test]
fn version_2_keeps_its_counts_files_typed_text_and_unfinished_runs() {
    let texts = |texts: &[&str]| BASE64.encode(json!(texts).to_string());
    let extras = format!("deal_file={}&unread={}&rolling=8.9000000", texts(&["é.txt", "a note"]), texts(&["w6 z"]));
    let open = format!("{BOARD}&rolls=3&counts=3.0.0.0.0.0.0.0.0.0.0&{extras}");
    let stored = migrated(&version_2(&[open, format!("{BOARD}&rolls=5000000")]));
    let open = stored.open.unwrap();
    assert_eq!(open.saved.dice.count(2), 3);
    assert_eq!(open.saved.board.uploads.deal, Some(Upload { name: "é.txt".into(), notes: vec!["a note".into()] }));
    assert_eq!(stored.invalid_texts, ["w6 z"]);
    assert_eq!(open.rolling, Dice::start(8, 9_000_000).ok());
    assert_eq!(stored.saved[0].dice, Dice::start(7, 5_000_000).unwrap());
    assert_eq!(stored.saved[0].board.placed_harbours().count(), 2);
}

#[test]
fn damaged_data_of_version_2_is_refused() {
    assert!(read_items::<Stored>(&version_2(&[])).is_err());
    for extra in ["counts=1.2", "rolling=8", "marks=1.2.3", "unread=!", "robber=19"] {
        assert!(read_items::<Stored>(&version_2(&[format!("{BOARD}&{extra}")])).is_err(), "{extra}");
    }
}
