//! Tells from a file's head, its first megabyte, which game the file is for.

use super::decoding;
use super::detectors::DETECTORS;
use crate::engine::detector::{Confidence, FileDetector};
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::text;

pub(super) const HEAD_BYTES: usize = text::MEGABYTE;

const UNKNOWN_FORMAT: &str = "this doesn't begin a Gaia world or its rules (“kind NAME”), a Catan layout, deal or record, \
    a Breakout level set or an imagelist";

#[derive(Debug, PartialEq)]
pub(crate) enum FileKind {
    Game(GameFile),
    Backup,
}

#[derive(Debug, PartialEq)]
pub(crate) struct GameFile {
    pub game: &'static str,
    /// Replaces the game's own error, which would mislead for a file that is not much like the game's formats.
    pub error_override: Option<String>,
    /// How much the file holds. None unless it is clearly the game's.
    pub fullness: Option<usize>,
}

/// The game whose formats a file is most like.
pub(crate) struct BestMatch {
    pub game: &'static str,
    pub confidence: Confidence,
    detector: &'static FileDetector,
}

pub(crate) fn best_match(text: &str) -> BestMatch {
    let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
    let matches =
        DETECTORS.iter().map(|(game, detector)| BestMatch { game, confidence: (detector.confidence)(head), detector });
    // Reversed, because `max_by_key` returns the last of equals.
    matches.rev().max_by_key(|found| found.confidence).expect("some game reads files")
}

/// `head` is the beginning of a file of `size` bytes. Refuses a file that is too large or is not text.
pub(crate) fn detect(size: usize, head: &[u8]) -> Outcome<FileKind> {
    text::check_file_size(size)?;
    let text = decoding::plain_text(head)?;
    if is_backup(&text) {
        return Ok(FileKind::Backup);
    }
    let BestMatch { game, confidence, detector } = best_match(&text);
    Ok(FileKind::Game(GameFile {
        game,
        error_override: (confidence <= Confidence::Possible).then(|| unknown_format(&text).to_string()),
        fullness: (confidence >= Confidence::Keywords).then(|| (detector.fullness)(&text)),
    }))
}

fn is_backup(head: &str) -> bool {
    // An editor that sorts keys puts the format's name after the data, which may be beyond the head.
    const SORTED_START: &str = r#"{"data":{"games":{"#;
    let start = head.chars().filter(|c| !c.is_whitespace()).take(SORTED_START.len());
    start.eq(SORTED_START.chars()) || (head.trim_start().starts_with('{') && head.contains("\"quad-backup\""))
}

fn unknown_format(text: &str) -> Diagnostic {
    let first_line = text::content_lines(text).next().map_or(1, |(number, _)| number);
    Diagnostic::at(first_line, UNKNOWN_FORMAT)
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;
    use crate::engine::testing::project_file;

    fn kind_of(text: &str) -> FileKind {
        detect(text.len(), &text.as_bytes()[..text.len().min(HEAD_BYTES)]).unwrap()
    }

    fn game_file(text: &str) -> GameFile {
        match kind_of(text) {
            FileKind::Game(file) => file,
            FileKind::Backup => panic!("taken for a backup: {text:.40}"),
        }
    }

    #[test]
    fn a_file_goes_to_its_game_by_its_content_and_a_faulty_one_to_the_nearest() {
        let sorted_save = format!(r#"{{"data":{{"dialect":"flat","entities":[{}"#, "{},".repeat(HEAD_BYTES));
        for (text, game) in [
            (project_file("assets/campaign.levels"), "breakout"),
            ("Level:\nAda\n".into(), "breakout"),
            (project_file("assets/catan_layout.in"), "catan"),
            (format!("Rows: 5\n{}", project_file("assets/catan_layout.in")), "catan"),
            (format!("Rows: 5\n{}", "hex7: 0 1 2 3 4 5\ntile_8 3 4 5 6 7 8\n".repeat(9)), "catan"),
            (r#"{"tile0": ["spot0", "spot1", "spot2", "spot3", "spot4"]}"#.into(), "catan"),
            ("1 2 3 4 5\n".into(), "catan"),
            (project_file("tests/fixtures/cube-tiles.json"), "catan"),
            (r#"{"A": [0, 1, 2, 3, 4], "B": [3, 4, 5, 6, 7, 8]}"#.into(), "catan"),
            ("0 ore 6\n1 ore 8\n".into(), "catan"),
            ("ore 6\nwheat 8\nsheep 4\nwood 3\nbrick 9\nore 5\n".into(), "catan"),
            (project_file("assets/gaia.sav"), "gaia"),
            (project_file("assets/worlds/forest.sav"), "gaia"),
            (format!("Rows:\n20\nCols:\n3\nBackgrounds:\n{}", "0 1 0\n".repeat(20)), "gaia"),
            (format!("blacksmith b 5 5\n{}", "x x1 3 7\n".repeat(12)), "gaia"),
            ("background field 0 0\nbackground field 1 0\n".into(), "gaia"),
            ("ore 6 8\n".into(), "gaia"),
            ("miner m_3_4 3 4 2 800 100\n".into(), "gaia"),
            ("wizard w1 3 4 2 800 100\ntower t1 9 9\n".into(), "gaia"),
            ("wizard 3 4 800 100\ntower 9 9\n".into(), "gaia"),
            ("corner0 0\ncrossing1 0 1\ncrossing2 0 1 2\n".into(), "catan"),
            ("point 1 0 1\npoint 2 0 1 2\n".into(), "catan"),
            ("wood0 101 102 103 104 105 106\n".into(), "catan"),
            (format!("Background: the base board\n{}", project_file("assets/catan_layout.in")), "catan"),
            ("north 0 1 2 3 4 5\nsouth 4 5 6 7 8 9\n".into(), "catan"),
            ("edge 0 19\nedge 0 20\n".into(), "catan"),
            ("miner m 9999 1\n".into(), "gaia"),
            ("miner images/miner1.bmp\n".into(), "gaia"),
            (sorted_save, "gaia"),
        ] {
            let file = game_file(&text);
            assert_eq!((file.game, file.error_override), (game, None), "{text:.40}");
        }
    }

    #[test]
    fn prose_goes_to_catan_with_an_error_override_and_a_binary_or_huge_file_is_refused() {
        let diary = game_file("\nDear diary,\nnothing happened.");
        assert_eq!(diary.game, "catan");
        assert!(diary.error_override.unwrap().starts_with("line 2: this doesn't begin a Gaia world"));
        assert!(game_file(r#"{"x": 3, "y": 4, "kind": "door"}"#).error_override.is_some());
        for (size, head, cause) in [(9, &b"%PDF-1.4"[..], "a PDF"), (1 << 30, b"1 2", "64 MB")] {
            assert!(detect(size, head).unwrap_err().message.contains(cause));
        }
    }

    #[test]
    fn a_backup_is_recognised_however_it_is_laid_out() {
        for name in ["backup-v1", "backup-v2"] {
            let text = project_file(&format!("tests/fixtures/{name}.json"));
            let sorted: Value = serde_json::from_str(&text).unwrap();
            for layout in [text, sorted.to_string(), format!("\n{sorted:#}")] {
                assert_eq!(kind_of(&layout), FileKind::Backup);
            }
        }
    }

    #[test]
    fn a_large_backup_with_sorted_keys_is_recognised() {
        let mut backup: Value = serde_json::from_str(&project_file("tests/fixtures/backup-v2.json")).unwrap();
        backup["data"]["worlds"][0]["name"] = "x".repeat(HEAD_BYTES).into();
        assert_eq!(kind_of(&format!("{backup:#}")), FileKind::Backup);
    }

    #[test]
    fn a_save_is_as_full_as_it_has_entities_however_much_terrain_it_has() {
        let fullness = |text: &str| game_file(text).fullness;
        assert_eq!(fullness(&format!("{}vein v 1 1 900", "background grass 0 0\n".repeat(9))), Some(1));
        assert_eq!(fullness("Rows: 2\nBackground: grass\nEntity: dude d 0 0\nEntity: tree  1 0"), Some(2));
        assert_eq!(fullness(r#"{"format":"quad-gaia","data":{"entities":[{"cell":0},{"cell":5}]}}"#), Some(2));
        for prose in ["Copyright 2020 by the author", "Background: a course project", "Ada 90 85"] {
            assert_eq!(fullness(prose), None, "{prose}");
        }
    }
}
