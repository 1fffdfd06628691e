//! Levels, the physics of one level in play, and runs through several. Distances are in the field's units.
//!
//! A level's *index* counts from 0. Its *number*, which players and links use, counts from 1.

pub(crate) mod difficulty;
pub(crate) mod levels;
pub(crate) mod perks;
pub(crate) mod physics;
pub(crate) mod runs;

/// Goes into links and stored runs. Raise it whenever a seed comes to give a different result.
pub(crate) const VERSION: u32 = 2;
/// The version that last changed the campaign, whose challenges hold from then on.
pub(crate) const CAMPAIGN_VERSION: u32 = 1;
