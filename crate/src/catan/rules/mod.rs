//! Boards, dice, and what follows from them. Spots and tiles go by their places in the layout's lists.

pub mod advice;
pub mod analysis;
pub mod board;
pub mod dealer;
pub mod dice;
pub mod draft;
pub mod entry;
pub mod face;
pub mod hex;
pub mod illegal;
pub mod layout;
