//! Worlds in files: the courses' dialects, our own save, and lists of sprites.

pub mod export;
pub mod imagelist;
mod read;
pub mod report;
pub mod save;
mod scan;
pub mod values;

use serde::{Deserialize, Serialize};

use super::cast::stock_named;
use super::sim::world::{MOST_ENTITIES, World};
use crate::engine::game::Claim;
use crate::engine::prelude::*;
use crate::engine::text;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dialect {
    Flat,
    FlatWithoutIds,
    Of2014,
    Sections,
    /// Tagged files give a creature's two periods in either order.
    TaggedActionFirst,
    TaggedActionSecond,
}

impl Dialect {
    pub fn title(self) -> &'static str {
        match self {
            Dialect::Flat | Dialect::FlatWithoutIds => "flat",
            Dialect::Of2014 => "2014",
            Dialect::Sections => "sections",
            Dialect::TaggedActionFirst | Dialect::TaggedActionSecond => "tagged",
        }
    }

    /// Flat files have milliseconds and no declared size; the others have seconds and a header.
    pub fn is_flat(self) -> bool {
        matches!(self, Dialect::Flat | Dialect::FlatWithoutIds | Dialect::Of2014)
    }

    pub fn is_tagged(self) -> bool {
        matches!(self, Dialect::TaggedActionFirst | Dialect::TaggedActionSecond)
    }

    /// The size of a world that declares none, where its lines reach `extent`.
    pub fn implied_size(self, extent: IVec2, terrain_fills_extent: bool) -> IVec2 {
        let least = if self == Dialect::Of2014 { ivec2(40, 40) } else { ivec2(40, 30) };
        if terrain_fills_extent { extent } else { extent.max(least) }
    }
}

pub struct Loaded {
    pub world: World,
    pub warnings: Vec<Diagnostic>,
}

/// Reads a world in any dialect, or our own save, which has its own seed.
pub fn load(text: &str, seed: u64) -> Outcome<Loaded> {
    if save::looks_like_save(text) {
        Ok(Loaded { world: save::read(text)?, warnings: Vec::new() })
    } else {
        read::world(text, seed)
    }
}

pub fn claim(text: &str) -> Claim {
    let has_keyword = |(_, line): (usize, &str)| {
        let has_cell = || text::words(line).filter_map(text::integer).count() >= 2;
        text::words(line)
            .next()
            .is_some_and(|word| scan::is_keyword(word) || (stock_named(word).is_some() && has_cell()))
    };
    if save::looks_like_save(text) || imagelist::looks_like_imagelist(text) {
        Claim::Signature
    } else if text::content_lines(text).take(MOST_ENTITIES).any(has_keyword) {
        Claim::Keywords
    } else {
        Claim::None
    }
}
