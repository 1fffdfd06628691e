//! The courses' four settings. Their kinds are written as rules, in `assets/rules/`.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cast {
    Miners,
    Ocean,
    Forest,
    /// The cast of 2014.
    Gatherers,
}

pub(crate) const CASTS: [Cast; 4] = [Cast::Miners, Cast::Ocean, Cast::Forest, Cast::Gatherers];

impl Cast {
    /// The terrain of a cell that has been given none.
    pub(crate) fn ground(self) -> &'static str {
        if self == Cast::Ocean { "sea" } else { "grass" }
    }
}
