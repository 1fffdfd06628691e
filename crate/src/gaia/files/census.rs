//! Populations and deliveries over time, and their table.

use super::kinds::stock::is_invented;
use crate::engine::text::decimal;
use crate::gaia::rules::world::World;

pub(crate) struct Sample {
    pub time_ms: u64,
    pub delivered: u64,
    /// One count for each column that the census had when this sample was taken.
    counts: Vec<u32>,
}

/// Has a column for each kind that is invented or has lived. Columns go by name, because kinds are renumbered when the
/// rules change.
#[derive(Default)]
pub(crate) struct Census {
    pub columns: Vec<String>,
    pub samples: Vec<Sample>,
}

impl Sample {
    pub(crate) fn count(&self, column: usize) -> u32 {
        self.counts.get(column).copied().unwrap_or(0)
    }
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
        self.samples.push(Sample { time_ms: world.now_ms(), delivered: world.stats.delivered, counts });
    }

    /// With `total_name`, a last column of that name has what was delivered.
    ///
    /// A kind's name begins with a letter and has no quotation mark, so no spreadsheet takes one for a formula.
    pub(crate) fn csv(&self, total_name: Option<&str>) -> String {
        let mut text = String::from("seconds");
        for name in self.columns.iter().map(String::as_str).chain(total_name) {
            text += &if name.contains(',') { format!(",\"{name}\"") } else { format!(",{name}") };
        }
        for sample in &self.samples {
            // The whole time may not fit the `u32` that `decimal` takes.
            let fraction = decimal((sample.time_ms % 1000) as u32);
            text += &format!("\n{}{}", sample.time_ms / 1000, fraction.trim_start_matches('0'));
            for column in 0..self.columns.len() {
                text += &format!(",{}", sample.count(column));
            }
            if total_name.is_some() {
                text += &format!(",{}", sample.delivered);
            }
        }
        text + "\n"
    }
}
