//! Level sets, links, stored records and the public snapshot.

pub(crate) mod letters;
pub(crate) mod levels;
pub(crate) mod link;
pub(crate) mod snapshot;

use crate::engine::claim::Formats;
use crate::engine::stored::Format;

pub(crate) const RECORDS: Format = Format { name: "quad-breakout", migrations: &[] };
pub(crate) const CAMPAIGN: &str = include_str!("../../../../assets/campaign.levels");

pub(crate) const FORMATS: Formats = Formats { claim: levels::claim, usual_names: &[], companion: None };
