//! Works with what all the games have stored, without running any: the front page's summary, and backups.

pub(crate) mod backup;
pub(crate) mod browser_data;
pub(crate) mod front_page;
#[cfg(test)]
mod tests;
