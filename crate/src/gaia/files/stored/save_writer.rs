//! Writes a save in parts, so that storing a large world need not hold up a frame.

use std::rc::Rc;

use serde::Serialize;

use super::save::SAVE;
use super::saved_design::SavedDesign;
use super::saved_entity::{SavedEntity, number_of, task_name};
use super::saved_levels::{SavedLevels, SavedOwnValues};
use super::saved_scents;
use super::saved_world::{SavedKind, SavedWorld};
use crate::engine::geometry::ivec2;
use crate::engine::json;
use crate::gaia::files::kinds::kind_lists::custom_definitions;
use crate::gaia::files::origin::{EmbeddedSprite, Origin};
use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::map::terrain::TemporaryPaint;
use crate::gaia::rules::start::Start;
use crate::gaia::rules::start::level::Level;
use crate::gaia::rules::world::World;
use crate::gaia::rules::world::snapshot::Snapshot;

/// Work is counted in cells that are looked at. A part takes a few milliseconds.
const WORK_IN_A_PART: usize = 100_000;
const WORK_FOR_AN_ENTITY: usize = 80;
/// Inside a JSON string the quotation marks would be escaped, so each matches only the field itself.
const ENTITIES_OPENING: &str = "\"entities\":[";
const OWN_VALUES_OPENING: &str = "\"own_values\":[";

pub(crate) fn write(world: &World, origin: &Origin) -> String {
    write_with(world, origin, origin.sprites.clone())
}

pub(crate) fn write_with(world: &World, origin: &Origin, sprites: Vec<EmbeddedSprite>) -> String {
    let mut writer = SaveWriter::begin(world, origin, sprites);
    let mut text = String::new();
    while !writer.write_part(origin, &mut text) {}
    text
}

/// Goes over the rows twice: first for all but the list of entities, and then for that list. Last come the
/// things of the start.
pub(crate) struct SaveWriter {
    world: Snapshot,
    levels: Vec<Rc<Level>>,
    /// The save with its two long lists empty.
    outline: SavedWorld,
    /// What the snapshot took, which counts towards the first part.
    work_of_copying: usize,
    rows_done: i32,
    levels_done: usize,
    /// Counted within the level that is being written.
    things_done: usize,
    /// What follows the list that is being written.
    ending: String,
    separator: &'static str,
}

impl SaveWriter {
    pub(crate) fn begin(world: &World, origin: &Origin, sprites: Vec<EmbeddedSprite>) -> Self {
        let grid = world.grid();
        let rulebook = world.rulebook();
        let kinds = world.kinds().iter().map(|kind| SavedKind {
            name: kind.name.clone(),
            counters: kind.counters.iter().map(|counter| counter.name.clone()).collect(),
            first_values: origin.first_values(&kind.name).map(String::from),
            role: None,
        });
        let levels = Start::as_last_laid_out(world).levels;
        let outline = SavedWorld {
            cols: grid.size.x.into(),
            rows: grid.size.y.into(),
            cast: world.cast(),
            dialect: origin.dialect,
            time_ms: world.now_ms(),
            seed: world.random_state.seed().to_string(),
            draws: world.random_state.draws,
            renewal: world.renewal,
            stats: world.stats,
            rules: custom_definitions(rulebook).cloned().collect(),
            tasks: rulebook.tasks.iter().map(|&task| task_name(rulebook, task)).collect(),
            searching_until_us: world.searching_until_us.clone(),
            terrain_names: world.terrain().names.all().into(),
            terrain: Vec::new(),
            temporary_paints: Vec::new(),
            scents: saved_scents::write(world),
            kinds: kinds.collect(),
            entities: Vec::new(),
            returning: Vec::new(),
            sprites,
            design: SavedDesign::of(&world.design, rulebook),
            progress: world.progress.clone(),
            is_start: world.is_start,
            is_from_maps: origin.is_from_maps,
            start: None,
        };
        Self {
            world: Snapshot::of(world),
            levels,
            outline,
            work_of_copying: 2 * world.entities().len(),
            rows_done: 0,
            levels_done: 0,
            things_done: 0,
            ending: String::new(),
            separator: "",
        }
    }

    /// The clock of the snapshot that is being written.
    pub(crate) fn time_ms(&self) -> u64 {
        self.outline.time_ms
    }

    /// Appends the next part to `text`, and returns whether it was the last.
    pub(crate) fn write_part(&mut self, origin: &Origin, text: &mut String) -> bool {
        let mut work = std::mem::take(&mut self.work_of_copying);
        while work < WORK_IN_A_PART {
            if self.outline.start.is_none() {
                self.world.index_cells();
                self.outline.start = Some(SavedLevels::without_own_values(&self.levels));
                work += self.world.entities.len();
            } else if self.rows_done < 2 * self.world.grid.size.y {
                work += self.write_row(origin, text);
            } else if self.levels_done < self.levels.len() {
                self.write_next_thing(origin, text);
                work += WORK_FOR_AN_ENTITY;
            } else {
                *text += &self.ending;
                return true;
            }
        }
        false
    }

    /// Returns the work that it took.
    fn write_row(&mut self, origin: &Origin, text: &mut String) -> usize {
        let grid = self.world.grid;
        let row = self.rows_done % grid.size.y;
        let mut work = grid.size.x as usize;
        for cell in grid.cells_in(ivec2(0, row), ivec2(grid.size.x, row)) {
            if self.rows_done < grid.size.y {
                self.note_cell(cell, origin);
            } else if let Some(entity) = self.world.at(cell) {
                self.write_item(&SavedEntity::of(entity, &self.world, origin), text);
                work += WORK_FOR_AN_ENTITY;
            }
        }
        self.rows_done += 1;
        if self.rows_done == grid.size.y {
            self.ending = SAVE.write(&self.outline);
            self.open_list(ENTITIES_OPENING, text);
        } else if self.rows_done == 2 * grid.size.y {
            self.open_list(OWN_VALUES_OPENING, text);
        }
        work
    }

    fn write_next_thing(&mut self, origin: &Origin, text: &mut String) {
        let level = &self.levels[self.levels_done];
        let Some(thing) = level.things.get(self.things_done) else {
            self.levels_done += 1;
            self.things_done = 0;
            return;
        };
        if let Some(own_values) = SavedOwnValues::of(thing, level, self.levels_done, origin) {
            self.write_item(&own_values, text);
        }
        self.things_done += 1;
    }

    /// Writes the outline as far as the opening of a list.
    fn open_list(&mut self, opening: &str, text: &mut String) {
        let end = self.ending.find(opening).expect("the outline has both lists") + opening.len();
        *text += self.ending.drain(..end).as_str();
        self.separator = "";
    }

    fn write_item(&mut self, item: &impl Serialize, text: &mut String) {
        *text += std::mem::replace(&mut self.separator, ",");
        *text += &json::write(item);
    }

    fn note_cell(&mut self, cell: Cell, origin: &Origin) {
        let Self { world, outline, .. } = self;
        let name = world.terrain[cell.index()].into();
        match outline.terrain[..] {
            [.., last, ref mut length] if last == name => *length += 1,
            _ => outline.terrain.extend([name, 1]),
        }
        if let Some(&TemporaryPaint { number, under, until_ms, .. }) = world.temporary_paints.get(&cell) {
            outline.temporary_paints.extend([
                number_of(world.grid, cell).into(),
                number.into(),
                under.into(),
                until_ms,
            ]);
        }
        if let Some(returning) = world.returning.get(&cell) {
            outline.returning.push(SavedEntity::of(returning, world, origin));
        }
    }
}
