//! What Targets reads and writes: links, and the stored records.

pub(crate) mod link;
pub(crate) mod stored;
