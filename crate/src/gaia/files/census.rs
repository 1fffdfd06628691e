//! Populations and deliveries over time, and their table.

use serde::{Deserialize, Serialize};

use super::kinds::stock::is_invented;
use crate::engine::text::decimal;
use crate::gaia::rules::figures::figures;
use crate::gaia::rules::world::World;

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Sample {
    pub time_ms: u64,
    pub delivered: u64,
    /// One count for each column that the census had when this sample was taken.
    counts: Vec<u32>,
    /// The same for its figures.
    #[serde(default)]
    figures: Vec<Option<f64>>,
}

/// Has a column for each kind that is invented or has lived. Columns go by name, because kinds are renumbered when the
/// rules change.
#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Census {
    pub columns: Vec<String>,
    /// The names of the figures that have been charted.
    #[serde(default)]
    pub figures: Vec<String>,
    pub samples: Vec<Sample>,
}

/// The samples of a kept world's charts. A change to these structs needs a new version of a world's contents.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct StoredCharts {
    pub census: Census,
    pub interval_ms: u64,
}

impl Sample {
    pub(crate) fn count(&self, column: usize) -> u32 {
        self.counts.get(column).copied().unwrap_or(0)
    }

    pub(crate) fn figure(&self, index: usize) -> Option<f64> {
        *self.figures.get(index)?
    }
}

/// A name begins with a letter and has no quotation mark, so no spreadsheet takes one for a formula.
pub(super) fn csv_heading<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let field = |name: &str| if name.contains(',') { format!("\"{name}\"") } else { name.into() };
    names.map(field).collect::<Vec<_>>().join(",")
}

impl Census {
    pub(crate) fn take(&mut self, world: &World) {
        let mut counts = vec![0; self.columns.len()];
        for (kind_id, (kind, &count)) in world.kind_ids().zip(world.kinds().iter().zip(world.counts())) {
            match self.columns.iter().position(|name| *name == kind.name) {
                Some(column) => counts[column] = count as u32,
                None if count > 0 || is_invented(kind_id) => {
                    self.columns.push(kind.name.clone());
                    counts.push(count as u32);
                }
                None => {}
            }
        }
        let now = figures(world);
        for figure in &now {
            if !self.figures.contains(&figure.name) {
                self.figures.push(figure.name.clone());
            }
        }
        let figures = self.figures.iter().map(|name| now.iter().find(|figure| figure.name == *name)?.value).collect();
        self.samples.push(Sample { time_ms: world.now_ms(), delivered: world.stats.delivered, counts, figures });
    }

    /// Whether the columns could be kinds' names, as `csv` needs. A stored census may have been tampered with.
    pub(crate) fn has_plain_columns(&self) -> bool {
        self.columns
            .iter()
            .chain(&self.figures)
            .all(|name| name.starts_with(char::is_alphabetic) && !name.contains(['"', '\n', '\r']))
    }

    /// With `total_name`, a last column of that name has what was delivered.
    pub(crate) fn csv(&self, total_name: Option<&str>) -> String {
        let names = self.columns.iter().chain(&self.figures).map(String::as_str);
        let mut text = csv_heading(["seconds"].into_iter().chain(names).chain(total_name));
        for sample in &self.samples {
            // The whole time may not fit the `u32` that `decimal` takes.
            let fraction = decimal((sample.time_ms % 1000) as u32);
            text += &format!("\n{}{}", sample.time_ms / 1000, fraction.trim_start_matches('0'));
            for column in 0..self.columns.len() {
                text += &format!(",{}", sample.count(column));
            }
            for index in 0..self.figures.len() {
                text += &sample.figure(index).map_or(",".into(), |figure| format!(",{figure}"));
            }
            if total_name.is_some() {
                text += &format!(",{}", sample.delivered);
            }
        }
        text + "\n"
    }
}
