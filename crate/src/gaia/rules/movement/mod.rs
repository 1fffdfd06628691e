//! How entities move: along routes, at random, and past each other.

pub(crate) mod headed;
pub(crate) mod roaming;
pub(crate) mod walking;
pub(crate) mod yielding;
