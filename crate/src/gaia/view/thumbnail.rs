//! Draws the small picture that the list of kept worlds shows.

use super::canvas::custom_images::CustomImages;
use super::canvas::draw::map_color;
use super::canvas::kind_styles::KindStyles;
use super::canvas::terrain::grounds;
use crate::engine::prelude::*;
use crate::gaia::files::thumbnail::Thumbnail;
use crate::gaia::rules::world::World;

const LONGEST_SIDE: i32 = 56;

pub(crate) fn draw(world: &World) -> Thumbnail {
    let size = world.grid().size;
    let pixels = (size * LONGEST_SIDE / size.max_element()).clamp(IVec2::ONE, size);
    let kinds = KindStyles::of(world, &CustomImages::default());
    let terrain = grounds(world);
    let color = |index| map_color(world, &kinds, &terrain, ivec2(index % pixels.x, index / pixels.x), pixels);
    let rgba: Vec<u8> = (0..pixels.element_product()).flat_map(|index| color(index).0.to_be_bytes()).collect();
    Thumbnail::new(size.x, size.y, pixels.x as u32, &rgba)
}
