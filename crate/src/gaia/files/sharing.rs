//! A world in a link: its name and its save, which the shell deflates and writes in Base64.

use super::origin::{Loaded, Origin};
use super::{save, saving};
use crate::engine::diagnostic::{Diagnostic, Outcome, grouped};
use crate::engine::link::{Link, seal};
use crate::engine::text::MEGABYTE;
use crate::gaia::rules::world::World;

/// Of the packed world. Longer links seldom arrive whole.
const LONGEST_LINK: usize = 30_000;
/// Some chat programs cut a link even at this length.
pub(crate) const LONG_LINK: usize = 8000;
/// No world that we pack is larger, so unpacking stops here.
pub(crate) const MOST_UNPACKED_BYTES: usize = 2 * MEGABYTE;
const LONGEST_NAME: usize = 80;

/// None where it is plainly too large.
pub(crate) fn to_pack(world: &World, origin: &Origin, name: &str) -> Option<String> {
    let text = || format!("{}\n{}", name.replace('\n', " "), saving::write_with(world, origin, Vec::new()));
    (world.entities().len() < LONGEST_LINK).then(text).filter(|text| text.len() <= MOST_UNPACKED_BYTES)
}

pub(crate) fn query(packed: &str) -> Option<String> {
    (packed.len() <= LONGEST_LINK).then(|| seal(crate::gaia::rules::VERSION, &format!("world={packed}")))
}

pub(crate) fn packed_in(link: &Link) -> Outcome<Option<String>> {
    let fault = || format!("this link is past the limit of {} characters for a world", grouped(LONGEST_LINK as u64));
    match link.get("world") {
        Some(packed) if packed.len() > LONGEST_LINK => Err(Diagnostic::new(fault())),
        packed => Ok(packed.map(String::from)),
    }
}

/// The world, and its name.
pub(crate) fn read(unpacked: &str) -> Outcome<(Loaded, String)> {
    if unpacked.len() > MOST_UNPACKED_BYTES {
        return Err(Diagnostic::new("this link unpacks to more than the limit of 2 MB, and is refused"));
    }
    let damaged = || Diagnostic::new("this link's world can't be read; copy the whole link again");
    let (name, text) = unpacked.split_once('\n').ok_or_else(damaged)?;
    Ok((save::read(text)?, name.chars().take(LONGEST_NAME).collect()))
}
