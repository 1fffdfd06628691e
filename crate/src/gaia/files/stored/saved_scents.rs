//! The scents in a save. Each has its name, and its strength in every cell as little-endian `f32`s in Base64, which
//! keeps them exact.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::gaia::rules::kinds::language::ScentId;
use crate::gaia::rules::world::World;

pub(super) type SavedScent = (String, String);

/// Far more than rules can leave, and far less than would overflow as it spreads.
const STRONGEST: f32 = 1e30;

pub(super) fn write(world: &World) -> Vec<SavedScent> {
    let scents = world.rulebook().settings.scents.iter().zip(world.scents()).filter(|(_, map)| !map.is_empty());
    let saved = scents.map(|(scent, map)| {
        let bytes: Vec<_> = world.grid().cells().flat_map(|cell| map.at(cell).to_le_bytes()).collect();
        (scent.name.clone(), BASE64_STANDARD.encode(bytes))
    });
    saved.collect()
}

/// None if a scent is unknown, impossible, or not of the world's size.
pub(super) fn read(saved: &[SavedScent], world: &mut World) -> Option<()> {
    let grid = world.grid();
    for (name, strengths) in saved {
        let scent = ScentId(world.rulebook().settings.scents.iter().position(|scent| scent.name == *name)?);
        let bytes = BASE64_STANDARD.decode(strengths).ok();
        let bytes = bytes.filter(|bytes| bytes.len() == size_of::<f32>() * grid.size.element_product() as usize)?;
        for (cell, &strength) in grid.cells().zip(bytes.as_chunks().0) {
            let strength = Some(f32::from_le_bytes(strength)).filter(|strength| (0.0..STRONGEST).contains(strength))?;
            world.leave_scent(scent, cell, strength);
        }
    }
    Some(())
}
