//! Entries for `make fuzz` and for seeded tests. Whatever they are given, none may panic or hang.

mod driver;
#[cfg(test)]
mod tests;

use crate::engine::host::Request;
use crate::file_detection::by_content::{self, FileKind, GameFile};
use crate::file_detection::decoding;
use crate::saved_data::backup::restore::{self, LocalData};
use crate::saved_data::front_page;
use crate::saved_data::games::SAVE_HANDLERS;
use driver::{Step, with_each_driver};

/// Opens the bytes as a file, in the game that file detection gives them to.
pub fn file(bytes: &[u8]) {
    let Ok(FileKind::Game(GameFile { game, error_override, .. })) = by_content::detect(bytes.len(), bytes) else {
        return;
    };
    let Ok(text) = decoding::plain_text(bytes) else { return };
    with_each_driver(&mut |name, mut driver| {
        let open = Request::Open { name: "file", text: &text, error_override: error_override.clone() };
        if name == game && driver.handle(open) {
            driver.take(Step::Command("export".into()));
            // The speed is in quarters, so a world runs sixteen times as fast, and reaches its slowest timers.
            driver.take(Step::Command(serde_json::json!({"speed": 64})));
            driver.exercise();
        }
    });
}

/// Opens the bytes as a link's query, in every game.
pub fn link(bytes: &[u8]) {
    with_each_driver(&mut |_, mut driver| {
        if driver.take(Step::Enter(String::from_utf8_lossy(bytes).into())) {
            driver.exercise();
        }
    });
}

/// Reads the bytes as stored data: on the front page, as a backup, and in every game.
pub fn stored(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let games = SAVE_HANDLERS.map(|(game, _)| (game.into(), text.to_string())).into();
    front_page::view(&games, "2026-03-08").expect("that is a date");
    if let Ok(restored) = restore::merge(&decoding::decode(bytes), &LocalData::default()) {
        front_page::view(&restored.games, "2026-03-08").expect("that is a date");
    }
    with_each_driver(&mut |name, mut driver| {
        // The puzzle reads nothing, and is slow to exercise.
        if name != "puzzle" && driver.handle(Request::Restore(&text)) {
            driver.exercise();
        }
    });
}

/// Plays the bytes as a script: a game's name, and then one `Step` a line.
pub fn script(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    with_each_driver(&mut |name, mut driver| {
        if text.starts_with(name) {
            for step in text.lines().filter_map(|line| serde_json::from_str(line).ok()) {
                driver.take(step);
            }
            driver.exercise();
        }
    });
}
