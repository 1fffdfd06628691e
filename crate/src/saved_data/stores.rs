//! The games that keep a text in localStorage.

use std::collections::BTreeMap;

use crate::engine::save_handler::SaveHandler;
use crate::{breakout, catan, daily, targets};

/// By game. Each text has its own format and version.
pub(crate) type Stores = BTreeMap<String, String>;

pub(crate) const SAVE_HANDLERS: [(&str, SaveHandler); 4] = [
    ("targets", targets::SAVE_HANDLER),
    ("breakout", breakout::SAVE_HANDLER),
    ("catan", catan::SAVE_HANDLER),
    ("daily", daily::SAVE_HANDLER),
];
