//! The fields of a save. Those that may be missing came with version 2, or are seldom needed.

use serde::{Deserialize, Serialize};

use super::dialect::Dialect;
use super::origin::PackedSprite;
use super::saved_entity::SavedEntity;
use crate::gaia::rules::cast::Cast;
use crate::gaia::rules::language::Definition;
use crate::gaia::rules::world::Stats;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedKind {
    pub name: String,
    /// The names of its entities' counters, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub counters: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sample: Option<String>,
    /// Only in version 1.
    #[serde(skip_serializing)]
    pub role: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedWorld {
    pub cols: i64,
    pub rows: i64,
    pub cast: Cast,
    pub dialect: Dialect,
    pub time_ms: u64,
    /// As text, because many JSON tools round a number of this size.
    pub seed: String,
    pub draws: u64,
    pub renewal: bool,
    pub stats: Stats,
    /// Of the kinds that are invented, or differ from the stock ones.
    #[serde(default)]
    pub rules: Vec<Definition>,
    #[serde(default)]
    pub errands: Vec<String>,
    /// By errand.
    pub searching_until_us: Vec<u64>,
    pub terrain_names: Vec<String>,
    /// Runs, each a name's number from 1 (0 for unset) and a length.
    pub terrain: Vec<u64>,
    /// Paint that wears off: for each a cell, its name's number, that of the one under it, and when.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub coats: Vec<u64>,
    pub kinds: Vec<SavedKind>,
    pub entities: Vec<SavedEntity>,
    pub returning: Vec<SavedEntity>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sprites: Vec<PackedSprite>,
}
