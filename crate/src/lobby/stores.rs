//! The games that keep a text in localStorage.

use std::collections::BTreeMap;

use crate::engine::archive::Archive;
use crate::{breakout, catan, daily, targets};

/// By game. Each text has its own format and version.
pub(crate) type Stores = BTreeMap<String, String>;

pub(crate) const ARCHIVES: [(&str, Archive); 4] = [
    ("targets", targets::ARCHIVE),
    ("breakout", breakout::ARCHIVE),
    ("catan", catan::ARCHIVE),
    ("daily", daily::view::glance::ARCHIVE),
];
