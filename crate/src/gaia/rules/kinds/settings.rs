//! What the rules say of the world as a whole, under their heading `world`.

use super::language::{CounterId, Subject};

pub(crate) const MOST_SCENTS: usize = 3;
pub(crate) const MOST_SLIDERS: usize = 8;
pub(crate) const MOST_CHARTS: usize = 6;

/// A named number. Rules are compiled with its value in its place. All four numbers are in thousandths.
#[derive(Clone, Default)]
pub(crate) struct Slider {
    pub name: String,
    pub value: u32,
    pub least: u32,
    pub most: u32,
    pub step: u32,
    /// The unit of the first number that the slider stands for. None if no line uses the slider.
    pub unit: Option<&'static str>,
    /// It stands for a kind's share of the cells, which shows only as a run begins.
    pub shapes_start: bool,
}

/// The shares are fractions of `WHOLE`, for each tick.
pub(crate) struct Scent {
    pub name: String,
    pub spread: u32,
    pub fade: u32,
}

impl Scent {
    /// For a scent that no line describes.
    pub(crate) fn usual(name: &str) -> Self {
        Self { name: name.into(), spread: 10_000, fade: 2_000 }
    }
}

/// What the author has chosen to chart.
#[derive(Clone, PartialEq)]
pub(crate) enum Chart {
    Number(Subject),
    Mean { counter: CounterId, unit: String },
    Histogram(CounterId),
    Alignment(Subject),
}

#[derive(Default)]
pub(crate) struct Settings {
    pub wraps: bool,
    /// The time between generations, in a world where all act at once.
    pub generation_ms: Option<u32>,
    pub sliders: Vec<Slider>,
    pub scents: Vec<Scent>,
    pub charts: Vec<Chart>,
    /// What to watch, and what to try.
    pub notes: Vec<String>,
}

impl Settings {
    pub(crate) fn slider(&self, name: &str) -> Option<&Slider> {
        self.sliders.iter().find(|slider| slider.name.eq_ignore_ascii_case(name))
    }
}
