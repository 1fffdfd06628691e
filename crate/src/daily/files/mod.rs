//! What the Daily reads and writes: dates, links, and the stored records.

pub(crate) mod date;
pub(crate) mod link;
mod stars_code;
pub(crate) mod stored;
