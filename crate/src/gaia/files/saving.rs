//! Writes a save in parts, so that storing a large world need not hold up a frame.

use super::origin::{Origin, PackedSprite};
use super::roster::is_custom;
use super::save::SAVE;
use super::saved_entity::{SavedEntity, errand_name, number_of};
use super::saved_world::{SavedKind, SavedWorld};
use crate::engine::geometry::ivec2;
use crate::engine::json;
use crate::gaia::rules::grid::Cell;
use crate::gaia::rules::terrain::Coat;
use crate::gaia::rules::world::World;
use crate::gaia::rules::world::snapshot::Snapshot;

/// In cells that are looked at, which is some milliseconds.
const WORK_IN_A_PART: usize = 100_000;
const WORK_FOR_AN_ENTITY: usize = 80;
/// Within a text its quotation marks would be escaped, so it is found only as the field.
const LIST_OPENING: &str = "\"entities\":[";

pub(crate) fn write(world: &World, origin: &Origin) -> String {
    write_with(world, origin, origin.sprites.clone())
}

pub(crate) fn write_with(world: &World, origin: &Origin, sprites: Vec<PackedSprite>) -> String {
    let (mut saving, mut text) = (Saving::begin(world, origin, sprites), String::new());
    while !saving.write_part(origin, &mut text) {}
    text
}

/// It goes over the rows twice: for all but the list of entities, and then for that.
pub(crate) struct Saving {
    world: Snapshot,
    /// With no entities.
    frame: SavedWorld,
    rows_done: i32,
    /// What follows the list of entities.
    ending: String,
    separator: &'static str,
}

impl Saving {
    pub(crate) fn begin(world: &World, origin: &Origin, sprites: Vec<PackedSprite>) -> Self {
        let (grid, rulebook) = (world.grid(), world.rulebook());
        let kinds = world.kinds().iter().map(|kind| SavedKind {
            name: kind.name.clone(),
            counters: kind.counters.iter().map(|counter| counter.name.clone()).collect(),
            sample: origin.sample(&kind.name).map(String::from),
            role: None,
        });
        let custom = (0..world.kinds().len()).filter(|&kind| is_custom(world, kind));
        let frame = SavedWorld {
            cols: grid.size.x.into(),
            rows: grid.size.y.into(),
            cast: world.cast(),
            dialect: origin.dialect,
            time_ms: world.now_ms(),
            seed: world.luck.seed.to_string(),
            draws: world.luck.draws,
            renewal: world.renewal,
            stats: world.stats,
            rules: custom.map(|kind| rulebook.definitions[kind].clone()).collect(),
            errands: rulebook.errands.iter().map(|&errand| errand_name(rulebook, errand)).collect(),
            searching_until_us: world.searching_until_us.clone(),
            terrain_names: world.terrain().names.all().into(),
            terrain: Vec::new(),
            coats: Vec::new(),
            kinds: kinds.collect(),
            entities: Vec::new(),
            returning: Vec::new(),
            sprites,
        };
        Self { world: Snapshot::of(world), frame, rows_done: 0, ending: String::new(), separator: "" }
    }

    /// Of the world as it is being written.
    pub(crate) fn time_ms(&self) -> u64 {
        self.frame.time_ms
    }

    /// Returns whether that was the last.
    pub(crate) fn write_part(&mut self, origin: &Origin, text: &mut String) -> bool {
        let (grid, mut work) = (self.world.grid, 0);
        while work < WORK_IN_A_PART {
            let row = self.rows_done % grid.size.y;
            for cell in grid.cells_in(ivec2(0, row), ivec2(grid.size.x, row)) {
                if self.rows_done < grid.size.y {
                    self.note_cell(cell, origin);
                } else if let Some(entity) = self.world.at(cell) {
                    *text += std::mem::replace(&mut self.separator, ",");
                    *text += &json::write(&SavedEntity::of(entity, &self.world, origin));
                    work += WORK_FOR_AN_ENTITY;
                }
                work += 1;
            }
            self.rows_done += 1;
            if self.rows_done == grid.size.y {
                let mut opening = SAVE.write(&self.frame);
                self.ending = opening.split_off(opening.find(LIST_OPENING).unwrap_or(0) + LIST_OPENING.len());
                *text += &opening;
            } else if self.rows_done == 2 * grid.size.y {
                *text += &self.ending;
                return true;
            }
        }
        false
    }

    fn note_cell(&mut self, cell: Cell, origin: &Origin) {
        let Self { world, frame, .. } = self;
        let name = world.terrain[cell.index()].into();
        match frame.terrain[..] {
            [.., last, ref mut length] if last == name => *length += 1,
            _ => frame.terrain.extend([name, 1]),
        }
        if let Some(&Coat { number, under, until_ms, .. }) = world.coats.get(&cell) {
            frame.coats.extend([number_of(world.grid, cell).into(), number.into(), under.into(), until_ms]);
        }
        if let Some(lost) = world.lost.get(&cell) {
            frame.returning.push(SavedEntity::of(lost, world, origin));
        }
    }
}
