//! Works with what all the games have stored, without running any: the front page's summary, and backups.

pub(crate) mod backup;
pub(crate) mod front_page;
pub(crate) mod games;
#[cfg(test)]
mod tests;
