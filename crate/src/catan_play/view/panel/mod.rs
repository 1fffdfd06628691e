//! The panel's views.

pub(super) mod review;
pub(super) mod setup;
pub(super) mod table;
pub(super) mod trading;
pub(super) mod turn;
