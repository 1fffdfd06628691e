//! The fields of a save. Those with a default are missing from an earlier version, or are left out when empty.

use serde::{Deserialize, Serialize};

use super::saved_design::SavedDesign;
use super::saved_entity::{SavedEntity, is_default};
use super::saved_levels::SavedLevels;
use super::saved_scents::SavedScent;
use crate::gaia::files::course::dialect::Dialect;
use crate::gaia::files::origin::EmbeddedSprite;
use crate::gaia::rules::kinds::cast::Cast;
use crate::gaia::rules::kinds::language::Definition;
use crate::gaia::rules::progress::Progress;
use crate::gaia::rules::world::Stats;

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedKind {
    pub name: String,
    /// The names of its entities' counters, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub counters: Vec<String>,
    /// The values of the first entity of this kind in the author's file.
    #[serde(rename = "sample", skip_serializing_if = "Option::is_none")]
    pub first_values: Option<String>,
    /// Only version 1 has roles, and the migration turns them into rules.
    #[serde(skip_serializing)]
    pub role: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedWorld {
    pub cols: i64,
    pub rows: i64,
    pub cast: Cast,
    pub dialect: Dialect,
    pub time_ms: u64,
    /// The seed is text, because many JSON tools round a number of this size.
    pub seed: String,
    pub draws: u64,
    pub renewal: bool,
    pub stats: Stats,
    /// The definitions of the kinds that are invented, or differ from the stock ones.
    #[serde(default)]
    pub rules: Vec<Definition>,
    #[serde(default, rename = "errands")]
    pub tasks: Vec<String>,
    /// One time for each of `tasks`.
    pub searching_until_us: Vec<u64>,
    pub terrain_names: Vec<String>,
    /// Run-length pairs: a terrain's number from 1 (0 for unset), and a count of cells.
    pub terrain: Vec<u64>,
    /// Four numbers for each patch of paint: its cell, its terrain, the terrain under it, and when it wears off.
    #[serde(default, rename = "coats", skip_serializing_if = "Vec::is_empty")]
    pub temporary_paints: Vec<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scents: Vec<SavedScent>,
    pub kinds: Vec<SavedKind>,
    pub entities: Vec<SavedEntity>,
    pub returning: Vec<SavedEntity>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sprites: Vec<EmbeddedSprite>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub design: SavedDesign,
    #[serde(default, skip_serializing_if = "is_default")]
    pub progress: Progress,
    /// The terrain and the entities are a level of the start, which is open for editing, and not a run.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_start: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_from_maps: bool,
    /// None before version 3. Such a world has the moment at which it was saved as its start.
    pub start: Option<SavedLevels>,
}
