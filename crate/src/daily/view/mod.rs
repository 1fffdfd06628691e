//! The day's page, the strip over a round, and the wreath of stars.

pub(crate) mod contract;
pub(crate) mod glance;
pub(crate) mod panel;
mod words;
pub(crate) mod wreath;
