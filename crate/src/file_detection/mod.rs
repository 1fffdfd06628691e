//! Says which of a user's files to open, and which game each is for. It parses none of them.

pub(crate) mod decoding;

use serde::Serialize;

use crate::engine::detector::{Confidence, FileDetector, is_picture};
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::outbox::{Refusal, Subject};
use crate::engine::text;

/// Of equal claims the first wins. In a folder, the last one's files are looked for first.
const READERS: [(&str, FileDetector); 3] = [
    ("breakout", crate::breakout::files::FILE_DETECTOR),
    ("catan", crate::catan::files::FILE_DETECTOR),
    ("gaia", crate::gaia::files::FILE_DETECTOR),
];
/// How many of a folder's files are looked into.
const MOST_CANDIDATES: usize = 300;
/// How much of a file is looked at.
pub(crate) const HEAD_BYTES: usize = text::MEGABYTE;

/// Files go by their places in the list that was given.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Plan {
    /// In the order in which to open them or, in a folder, those with the usual names, the likeliest first.
    documents: Vec<usize>,
    /// A folder's files that only their content can tell from notes and licences.
    maybe_documents: Vec<usize>,
    /// Then only the fullest document is opened, and the others are offered.
    is_folder: bool,
    /// To open after the documents. In a folder, only the one that lies nearest to the document.
    companions: Vec<Companion>,
    pictures: Vec<usize>,
    head_bytes: usize,
    /// What to say if there is no document, and no game wants the pictures.
    nothing_to_open: &'static str,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Companion {
    game: &'static str,
    file: usize,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    /// `doubt` is there for a file that is not much like the game's, and stands in for the game's refusal of it.
    Open {
        game: &'static str,
        doubt: Option<String>,
        /// None for a file that is not clearly the game's.
        fullness: Option<usize>,
    },
    /// Of the whole arcade.
    Backup,
    Refuse(Refusal),
}

/// Paths have a `/` where a folder was given.
pub(crate) fn plan(paths: &[String]) -> Plan {
    let paths: Vec<_> = paths.iter().map(|path| path.to_ascii_lowercase()).collect();
    let name = |file: usize| paths[file].rsplit('/').next().unwrap_or_default();
    let is_folder = paths.iter().any(|path| path.contains('/'));
    let (pictures, mut files): (Vec<_>, Vec<_>) = (0..paths.len()).partition(|&file| is_picture(&paths[file]));
    // A file with a usual name may be what the others refer to.
    files.sort_unstable_by_key(|&file| (usual_place(name(file)).is_none(), paths[file].len(), file));

    let mut companions = Vec::new();
    for (game, word) in READERS.iter().filter_map(|(game, formats)| Some((*game, formats.companion?))) {
        let is_companion = |&mut file: &mut usize| match is_folder {
            true => name(file).trim_end_matches(".txt") == word,
            false => name(file).contains(word),
        };
        companions.extend(files.extract_if(.., is_companion).map(|file| Companion { game, file }));
    }
    let mut maybe_documents = Vec::new();
    if is_folder {
        // A project's folder is mostly source code, so only files with the names that data has are looked into.
        let may_be_data =
            |&file: &usize| !name(file).trim_end_matches(".txt").contains('.') && !paths[file].contains("/.");
        let others = files.extract_if(.., |&mut file| usual_place(name(file)).is_none());
        maybe_documents = others.filter(may_be_data).collect();
        maybe_documents.truncate(MOST_CANDIDATES);
        files.sort_unstable_by_key(|&file| (usual_place(name(file)), paths[file].len(), file));
        files.truncate(MOST_CANDIDATES);
    }
    let nothing_to_open = "Among these files we found no Gaia world or imagelist, no Catan layout and no Breakout level set. If one has an unusual name, open it by itself.";
    Plan { documents: files, maybe_documents, is_folder, companions, pictures, head_bytes: HEAD_BYTES, nothing_to_open }
}

/// Among all readers' usual names, the likeliest first.
fn usual_place(name: &str) -> Option<usize> {
    let fits = |pattern: &&str| pattern.strip_prefix('*').map_or(name == *pattern, |ending| name.ends_with(ending));
    READERS.iter().rev().flat_map(|(_, formats)| formats.usual_names).position(fits)
}

/// The game whose format a file is in, or is nearest to, and how sure it is.
pub(crate) fn strongest_claim(text: &str) -> (&'static str, Confidence) {
    let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
    let claims = READERS.iter().rev().map(|(game, formats)| (*game, (formats.confidence)(head)));
    claims.max_by_key(|&(_, claim)| claim).expect("some game reads files")
}

/// `head` is the beginning of a file of `size` bytes.
pub(crate) fn sort(name: &str, size: usize, head: &[u8]) -> Verdict {
    let judge = || -> Outcome<Verdict> {
        text::check_file_size(size)?;
        let text = decoding::plain_text(head)?;
        if text.trim_start().starts_with('{') && text.contains("\"quad-backup\"") {
            return Ok(Verdict::Backup);
        }
        let (game, claim) = strongest_claim(&text);
        let unknown = Diagnostic::at(
            text::content_lines(&text).next().map_or(1, |(line, _)| line),
            "this doesn't begin a Gaia world or its rules (“kind NAME”), a Catan layout or deal, a Breakout level set or an imagelist",
        );
        let reader = READERS.iter().find(|(name, _)| *name == game && claim >= Confidence::Keywords);
        let fullness = reader.map(|(_, formats)| (formats.fullness)(&text));
        Ok(Verdict::Open { game, doubt: (claim <= Confidence::Possible).then(|| unknown.to_string()), fullness })
    };
    judge().unwrap_or_else(|fault| Verdict::Refuse(Refusal::new(Subject::File(name.into()), &fault)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::project_file;

    fn verdict(text: &str) -> Verdict {
        sort("file", text.len(), &text.as_bytes()[..text.len().min(HEAD_BYTES)])
    }

    fn documents<'a>(paths: &[&'a str]) -> Vec<&'a str> {
        let owned: Vec<_> = paths.iter().map(|&path| path.into()).collect();
        let Plan { documents, maybe_documents, companions, .. } = plan(&owned);
        documents
            .into_iter()
            .chain(maybe_documents)
            .chain(companions.iter().map(|companion| companion.file))
            .map(|file| paths[file])
            .collect()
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
            let is_right = matches!(verdict(&text), Verdict::Open { game: found, doubt: None, .. } if found == game);
            assert!(is_right, "{text:.40}");
        }
    }

    #[test]
    fn words_alone_may_still_be_a_layout_and_what_is_no_text_or_too_large_is_refused() {
        let Verdict::Open { game: "catan", doubt: Some(doubt), .. } = verdict("\nDear diary,\nnothing happened.")
        else {
            panic!()
        };
        assert!(doubt.starts_with("line 2: this doesn't begin a Gaia world"));
        assert!(matches!(verdict(r#"{"x": 3, "y": 4, "kind": "door"}"#), Verdict::Open { doubt: Some(_), .. }));
        for (size, head, cause) in [(9, &b"%PDF-1.4"[..], "a PDF"), (1 << 30, b"1 2", "64 MB")] {
            assert!(matches!(sort("file", size, head), Verdict::Refuse(refusal) if refusal.reason.contains(cause)));
        }
    }

    #[test]
    fn a_backup_is_known_however_it_is_laid_out() {
        let backup: serde_json::Value = serde_json::from_str(&project_file("tests/fixtures/backup-v1.json")).unwrap();
        assert_eq!(
            [verdict(&backup.to_string()), verdict(&format!("\n{backup:#}"))],
            [Verdict::Backup, Verdict::Backup]
        );
    }

    #[test]
    fn a_companion_comes_after_its_file_and_a_folder_gives_its_likeliest_data() {
        assert_eq!(documents(&["deal", "a.PNG", "catan_layout.in"]), ["catan_layout.in", "deal"]);
        let project = ["p/Main.java", "p/old/gaia.sav", "p/imagelist", "p/x.sav", "p/Gaia.sav", "p/a.in", "p/a.bmp"];
        assert_eq!(documents(&project), ["p/Gaia.sav", "p/old/gaia.sav", "p/x.sav", "p/a.in", "p/imagelist"]);
        assert_eq!(documents(&["p/Main.java", "p/board.in"]), ["p/board.in"]);
        assert_eq!(documents(&["p/imagelist.txt", "p/a.bmp"]), ["p/imagelist.txt"]);
        assert_eq!(documents(&["p/Main.java", "p/.git/HEAD"]), [""; 0]);
        assert_eq!(documents(&["p/Castles", "p/a.levels"]), ["p/a.levels", "p/Castles"]);
    }

    #[test]
    fn a_save_is_as_full_as_it_has_entities_however_much_terrain_it_has() {
        let fullness = |text: &str| match verdict(text) {
            Verdict::Open { fullness, .. } => fullness,
            Verdict::Backup | Verdict::Refuse(_) => None,
        };
        assert_eq!(fullness(&format!("{}vein v 1 1 900", "background grass 0 0\n".repeat(9))), Some(1));
        assert_eq!(fullness("Rows: 2\nBackground: grass\nEntity: dude d 0 0\nEntity: tree  1 0"), Some(2));
        assert_eq!(fullness(r#"{"format":"quad-gaia","data":{"entities":[{"cell":0},{"cell":5}]}}"#), Some(2));
        for prose in ["Copyright 2020 by the author", "Background: a course project", "Ada 90 85"] {
            assert_eq!(fullness(prose), None, "{prose}");
        }
    }
}
