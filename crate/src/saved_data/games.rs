//! The games that store their data in localStorage. Gaia's worlds are in IndexedDB.

use std::collections::BTreeMap;

use crate::engine::save_handler::SaveHandler;
use crate::{breakout, catan, daily, targets};

/// What each game has stored, by the game's name. Each text has its own format and version, and may be damaged.
pub(crate) type GameData = BTreeMap<String, String>;

pub(crate) const SAVE_HANDLERS: [(&str, SaveHandler); 4] = [
    ("targets", targets::SAVE_HANDLER),
    ("breakout", breakout::SAVE_HANDLER),
    ("catan", catan::SAVE_HANDLER),
    ("daily", daily::SAVE_HANDLER),
];
