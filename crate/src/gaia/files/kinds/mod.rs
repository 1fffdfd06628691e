//! The kinds and pictures that come with the arcade, and how other kinds relate to them.

pub(crate) mod definitions;
pub(crate) mod kind_lists;
pub(crate) mod pictures;
pub(crate) mod sliders;
pub(crate) mod stock;
pub(crate) mod templates;
