//! Level sets, links, stored records and the public snapshot.

pub mod letters;
pub mod levels;
pub mod link;
pub mod snapshot;

use crate::engine::stored::Format;

pub const RECORDS: Format = Format { name: "quad-breakout", migrations: &[] };
pub const CAMPAIGN: &str = include_str!("../../../../assets/campaign.levels");
