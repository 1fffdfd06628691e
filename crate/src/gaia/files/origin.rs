//! What a world's file said beyond what the rules need, so that it can be written back in its author's words.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use super::course::dialect::Dialect;
use crate::engine::diagnostic::Diagnostic;
use crate::gaia::rules::entity::{Entity, Tag};
use crate::gaia::rules::world::World;

pub(crate) struct Loaded {
    pub world: World,
    pub origin: Origin,
    pub warnings: Vec<Diagnostic>,
}

/// The id and the values on an entity's line in its file.
#[derive(Clone, Copy)]
pub(crate) struct SourceLine<'a> {
    pub id: &'a str,
    pub values: &'a str,
}

/// The values of the file's first entity of a kind, which an export gives to new ones.
struct FirstLine {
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
pub(crate) struct EmbeddedSprite {
    /// A kind or a terrain.
    pub name: String,
    /// A PNG file, in Base64.
    pub png: String,
}

impl EmbeddedSprite {
    /// Empty if the Base64 is damaged, so that the image counts as broken and the rest of the save still opens.
    pub(crate) fn png_bytes(&self) -> Vec<u8> {
        BASE64_STANDARD.decode(&self.png).unwrap_or_default()
    }
}

pub(crate) struct Origin {
    pub dialect: Dialect,
    /// The world began as a file of maps, and so has no use for a course's cast.
    pub is_from_maps: bool,
    /// The sprites that came inside a save. The page takes them out to decode them.
    pub sprites: Vec<EmbeddedSprite>,
    first_lines: Vec<FirstLine>,
    /// Indexed by `Tag::number`.
    lines: Vec<Line>,
}

impl Origin {
    pub(crate) fn new(dialect: Dialect) -> Self {
        Self { dialect, is_from_maps: false, sprites: Vec::new(), first_lines: Vec::new(), lines: Vec::new() }
    }

    /// The values of the file's first entity of a kind, or None if the file had no such entity.
    pub(crate) fn first_values(&self, kind: &str) -> Option<&str> {
        self.first_lines.iter().find(|line| line.kind == kind).map(|line| line.values.as_str())
    }

    pub(crate) fn add_first_values(&mut self, kind: &str, values: &str) {
        self.first_lines.push(FirstLine { kind: kind.into(), values: values.into() });
    }

    /// Returns the tag to give to the entity.
    pub(crate) fn remember(&mut self, SourceLine { id, values }: SourceLine) -> Tag {
        self.lines.push(Line { id: id.into(), values: values.into() });
        Tag { number: self.lines.len() as u32 - 1, has_changed: false, given: Default::default() }
    }

    /// An entity that has changed kind, as to a statue and back, keeps its id but loses its values.
    pub(crate) fn source_line(&self, entity: &Entity) -> Option<SourceLine<'_>> {
        Some(self.tagged_line(entity.state.tag?))
    }

    pub(crate) fn tagged_line(&self, Tag { number, has_changed, .. }: Tag) -> SourceLine<'_> {
        let Line { id, values } = &self.lines[number as usize];
        SourceLine { id, values: if has_changed { "" } else { values } }
    }
}
