//! Entries for `make fuzz` and for seeded tests. Whatever they are given, none may panic or hang.

mod driver;
#[cfg(test)]
mod tests;

use crate::engine::host::Request;
use crate::file_detection::by_content::{self, FileKind, GameFile};
use crate::file_detection::decoding;
use crate::saved_data::backup::restore::{self, LocalData};
use crate::saved_data::front_page;
use driver::{Step, with_each_driver};

/// A file of any kind, in the game that file detection gives it to.
pub fn file(bytes: &[u8]) {
    let Ok(FileKind::Game(GameFile { game, error_override, .. })) = by_content::detect(bytes.len(), bytes) else {
        return;
    };
    let Ok(text) = decoding::plain_text(bytes) else { return };
    with_each_driver(&mut |name, mut driver| {
        let open = Request::Open { name: "file", text: &text, error_override: error_override.clone() };
        if name == game && driver.handle(open) {
            driver.take(Step::Command("export".into()));
            // Sixteen times as fast, a world reaches its slowest timers.
            driver.take(Step::Command(serde_json::json!({"speed": 64})));
            driver.exercise();
        }
    });
}

pub fn link(bytes: &[u8]) {
    with_each_driver(&mut |_, mut driver| {
        if driver.take(Step::Enter(String::from_utf8_lossy(bytes).into())) {
            driver.exercise();
        }
    });
}

/// As one game's data, as every game's at once on the front page, and as a backup.
pub fn stored(bytes: &[u8]) {
    let games = ["targets", "breakout", "catan", "daily"]
        .map(|game| (game.into(), String::from_utf8_lossy(bytes).into()))
        .into();
    front_page::view(&games, "2026-03-08").expect("that is a date");
    if let Ok(restored) = restore::merge(&decoding::decode(bytes), &LocalData::default()) {
        front_page::view(&restored.games, "2026-03-08").expect("that is a date");
    }
    with_each_driver(&mut |_, mut driver| {
        if driver.handle(Request::Restore(&String::from_utf8_lossy(bytes))) {
            driver.exercise();
        }
    });
}

/// A game's name, and then its steps, a line each.
pub fn script(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    with_each_driver(&mut |name, mut driver| {
        if text.starts_with(name) {
            text.lines().filter_map(|line| serde_json::from_str(line).ok()).for_each(|step| _ = driver.take(step));
            driver.exercise();
        }
    });
}
