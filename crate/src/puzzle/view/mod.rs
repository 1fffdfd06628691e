//! The valley on the screen, the hand that places pieces, and what the panel is told.

pub(crate) mod contract;
pub(crate) mod draw;
pub(crate) mod hand;
pub(crate) mod panel;
