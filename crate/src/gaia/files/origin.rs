//! What a world's file said beyond what the rules need, so that it can be written back in its author's words.

use serde::{Deserialize, Serialize};

use super::dialect::Dialect;
use super::values;
use crate::engine::diagnostic::Diagnostic;
use crate::gaia::rules::edits::Maker;
use crate::gaia::rules::entity::{Entity, Tag};
use crate::gaia::rules::grid::Cell;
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
    /// By kind: the values of the file's first entity of it, which new ones copy.
    samples: Vec<Option<String>>,
    /// By tag.
    lines: Vec<Line>,
}

impl Origin {
    pub(crate) fn new(dialect: Dialect) -> Self {
        Self { dialect, sprites: Vec::new(), samples: Vec::new(), lines: Vec::new() }
    }

    /// None if the file had no entity of that kind.
    pub(crate) fn sample(&self, kind: usize) -> Option<&str> {
        self.samples.get(kind)?.as_deref()
    }

    /// The first offer for a kind stands.
    pub(crate) fn offer_sample(&mut self, kind: usize, values: &str) {
        self.samples.resize(self.samples.len().max(kind + 1), None);
        self.samples[kind].get_or_insert_with(|| values.into());
    }

    /// Returns the tag to give to the entity.
    pub(crate) fn remember(&mut self, Written { id, values }: Written) -> Tag {
        self.lines.push(Line { id: id.into(), values: values.into() });
        Tag(self.lines.len() as u32 - 1)
    }

    /// One that has been a statue keeps its id, but its values were those of another kind.
    pub(crate) fn written(&self, entity: &Entity) -> Option<Written<'_>> {
        let Line { id, values } = &self.lines[entity.state.tag?.0 as usize];
        Some(Written { id, values: if entity.state.was_petrified { "" } else { values } })
    }
}

/// An entity of an invented kind keeps its own values, or copies the first of its kind.
impl Maker for Origin {
    fn make(&self, world: &World, kind: usize, cell: Cell, tag: Option<Tag>) -> Entity {
        let mut entity = world.stock_entity(kind, cell);
        entity.state.tag = tag;
        let own = self.written(&entity).map(|written| written.values).or(self.sample(kind));
        if let Some(own) = own.filter(|_| world.kinds()[kind].is_invented()) {
            let words: Vec<_> = own.split_whitespace().collect();
            values::apply(&mut entity.state, &world.kinds()[kind], self.dialect, true, &words);
        }
        entity
    }
}
