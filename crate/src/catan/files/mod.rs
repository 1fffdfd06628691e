//! Layouts, deals, typed boards and links, and the analysis as other programs get it.

pub mod deal;
pub mod layout;
pub mod report;
pub mod share;
pub mod typed;
pub mod words;
