//! What a world's file said beyond what the rules need, so that it can be written back in its author's words.

use serde::{Deserialize, Serialize};

use super::dialect::Dialect;
use crate::engine::diagnostic::Diagnostic;
use crate::gaia::rules::entity::{Entity, Tag};
use crate::gaia::rules::world::World;

pub(crate) struct Loaded {
    pub world: World,
    pub origin: Origin,
    pub warnings: Vec<Diagnostic>,
}

/// How an entity stood in its file.
#[derive(Clone, Copy)]
pub(crate) struct Written<'a> {
    pub id: &'a str,
    pub values: &'a str,
}

/// The values of the file's first entity of a kind, which an export gives to new ones.
struct Sample {
    kind: String,
    values: String,
}

struct Line {
    id: Box<str>,
    values: Box<str>,
}

/// A frame of an author's sprites, as a save carries it.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PackedSprite {
    /// A kind or a terrain.
    pub name: String,
    /// In Base64.
    pub png: String,
}

pub(crate) struct Origin {
    pub dialect: Dialect,
    /// Those that came in our own save. The page takes them out, and holds them as pictures.
    pub sprites: Vec<PackedSprite>,
    samples: Vec<Sample>,
    /// By tag.
    lines: Vec<Line>,
}

impl Origin {
    pub(crate) fn new(dialect: Dialect) -> Self {
        Self { dialect, sprites: Vec::new(), samples: Vec::new(), lines: Vec::new() }
    }

    /// None if the file had no entity of that kind.
    pub(crate) fn sample(&self, kind: &str) -> Option<&str> {
        self.samples.iter().find(|sample| sample.kind == kind).map(|sample| sample.values.as_str())
    }

    pub(crate) fn add_sample(&mut self, kind: &str, values: &str) {
        self.samples.push(Sample { kind: kind.into(), values: values.into() });
    }

    /// Returns the tag to give to the entity.
    pub(crate) fn remember(&mut self, Written { id, values }: Written) -> Tag {
        self.lines.push(Line { id: id.into(), values: values.into() });
        Tag { number: self.lines.len() as u32 - 1, has_changed: false }
    }

    /// One that has been a statue keeps its id, but its values were those of another kind.
    pub(crate) fn written(&self, entity: &Entity) -> Option<Written<'_>> {
        let Tag { number, has_changed } = entity.state.tag?;
        let Line { id, values } = &self.lines[number as usize];
        Some(Written { id, values: if has_changed { "" } else { values } })
    }
}
