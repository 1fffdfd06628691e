//! Drawing on the canvases: the world, its icons and its charts.

pub(crate) mod animations;
pub(crate) mod cells;
pub(crate) mod charts;
pub(crate) mod custom_images;
pub(crate) mod draw;
mod drawings;
pub(crate) mod kind_styles;
pub(crate) mod outcome_chart;
pub(crate) mod plot;
pub(crate) mod terrain;
