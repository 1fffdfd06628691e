//! Wording that several views share, or that the `quad` command uses too.

pub(crate) mod advice;
pub(crate) mod board;
pub(crate) mod games;
