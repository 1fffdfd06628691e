//! What each terrain looks like, by its family or its author's drawing.

use super::drawings::DrawnPicture;
use super::kind_styles::sprite;
use crate::engine::prelude::*;
use crate::engine::random::{hash, mix};
use crate::gaia::files::kinds::pictures::Art;
use crate::gaia::files::kinds::stock::usual_grounds;
use crate::gaia::rules::design::Design;
use crate::gaia::rules::design::drawing::DrawingOwner;
use crate::gaia::rules::kinds::settings::MOST_SCENTS;
use crate::gaia::rules::world::World;

const GRASS: u32 = 0x8cc65f;
const SEA: u32 = 0x3b9bc9;
const WATER: u32 = 0x4aa8dc;
pub(crate) const SCENT_COLORS: [Color; MOST_SCENTS] =
    [Color::hex(0x7a2cf0), Color::hex(0xfff3b0), Color::hex(0x00b8d9)];
const PLANKS: u32 = 0xc4935a;
const MOST_BRUSHES: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct TerrainStyle {
    pub color: Color,
    pub pattern: Option<Art>,
    /// The pattern is on one cell in this many.
    pub rarity: u64,
}

/// A terrain takes its style from the first of these words that its name contains.
const FAMILIES: [(&str, u32, Option<Art>, u64); 27] = [
    ("bridge", WATER, Some(Art::Planks), 1),
    ("fence", GRASS, Some(Art::Fence), 1),
    ("path", 0xd2ad74, Some(Art::Pebbles), 5),
    ("dirt", 0xd2ad74, Some(Art::Pebbles), 5),
    ("road", 0xd2ad74, Some(Art::Pebbles), 5),
    ("flower", GRASS, Some(Art::Flowers), 1),
    ("mushroom", GRASS, Some(Art::Flowers), 1),
    ("bush", GRASS, Some(Art::Bush), 1),
    ("tree", GRASS, Some(Art::Bush), 1),
    ("grass", GRASS, Some(Art::Tufts), 3),
    ("plot", 0xa6cc66, None, 1),
    ("ash", 0x6b6660, Some(Art::Pebbles), 2),
    ("floor", 0x8d88a8, None, 1),
    ("field", 0xb9cf62, Some(Art::Tufts), 2),
    ("bubble", SEA, Some(Art::Bubbles), 1),
    ("sea", SEA, Some(Art::Ripples), 7),
    ("water", WATER, Some(Art::Ripples), 4),
    ("sand", 0xe8d59f, Some(Art::Pebbles), 9),
    ("rock", 0xaaa89f, Some(Art::Pebbles), 1),
    ("stone", 0xaaa89f, Some(Art::Pebbles), 2),
    ("concrete", 0xc4c8cf, None, 1),
    ("snow", 0xeef4f8, None, 1),
    ("lava", 0xe8622c, Some(Art::Ripples), 2),
    ("lane", 0x3a3f52, Some(Art::Lane), 1),
    ("night", 0x141a2e, None, 1),
    ("sky", 0xbfe3f7, None, 1),
    ("bark", 0x571c26, Some(Art::Pebbles), 6),
];

impl TerrainStyle {
    pub(crate) const POOL: Self = Self { color: Color::hex(WATER), pattern: None, rarity: 1 };

    pub(crate) fn named(name: &str) -> Self {
        let name = name.to_ascii_lowercase();
        match FAMILIES.iter().find(|(word, ..)| name.contains(word)) {
            Some(&(_, color, pattern, rarity)) => Self { color: Color::hex(color), pattern, rarity },
            None => {
                // An unknown name gets a soft colour and a pattern of its own.
                let [.., pattern, _, _, red, green, blue] = mix(hash(&name)).to_be_bytes();
                let color = Color::hex(u32::from_be_bytes([0, red, green, blue])).mix(Color::hex(0xc8c4b8), 0.62);
                let patterns = [Some(Art::Pebbles), Some(Art::Tufts), Some(Art::Ripples), None];
                Self { color, pattern: patterns[usize::from(pattern) % patterns.len()], rarity: 4 }
            }
        }
    }

    pub(crate) fn draw_swatch(self, painter: &mut dyn Painter, rect: Rect) {
        painter.fill(Shape::Rounded(rect, rect.size().x / 6.0), self.color);
        if let Some(art) = self.pattern {
            painter.sprite(sprite(art, 0), rect, false);
        }
    }
}

/// The terrains to paint with: those of the world's cast, and then the world's own.
pub(crate) fn brushes(world: &World) -> Vec<String> {
    let stock = usual_grounds(world.cast());
    let own = world.terrain().names.all().iter().map(String::as_str).filter(|name| !stock.contains(name));
    let drawn = world.design.drawings.iter().filter(|drawing| matches!(drawing.owner, DrawingOwner::Ground(_)));
    let mut brushes: Vec<_> = stock.iter().copied().chain(own).take(MOST_BRUSHES).map(String::from).collect();
    for name in drawn.map(|drawing| drawing.owner.name()) {
        if !brushes.iter().any(|brush| brush.eq_ignore_ascii_case(name)) {
            brushes.push(name.into());
        }
    }
    brushes
}

/// How one of a world's terrains looks. A drawing lies over the plain colour of its name.
pub(crate) struct Ground {
    pub style: TerrainStyle,
    drawn: Option<DrawnPicture>,
}

impl Ground {
    pub(crate) fn named(name: &str, design: &Design) -> Self {
        Self { style: TerrainStyle::named(name), drawn: DrawnPicture::of(design, &DrawingOwner::Ground(name.into())) }
    }

    /// Its colour on maps.
    pub(crate) fn color(&self) -> Color {
        let plain = if self.style.pattern == Some(Art::Planks) { Color::hex(PLANKS) } else { self.style.color };
        self.drawn.as_ref().map_or(plain, |drawn| drawn.color)
    }

    pub(crate) fn is_animated(&self) -> bool {
        self.drawn.as_ref().is_some_and(DrawnPicture::is_animated)
    }

    /// Returns false, and draws nothing, if the author hasn't drawn this ground.
    pub(crate) fn draw_drawing(&self, painter: &mut dyn Painter, rect: Rect, frame: u64) -> bool {
        let Some(drawn) = &self.drawn else { return false };
        painter.fill(Shape::Rect(rect), self.style.color);
        drawn.draw(painter, rect, frame, false);
        true
    }
}

/// The look of each of a world's terrain numbers.
pub(crate) fn grounds(world: &World) -> Vec<Ground> {
    let is_default = |name: &str| name.get(..10).is_some_and(|start| start.eq_ignore_ascii_case("background"));
    let ground = world.cast().ground();
    let names = world.terrain().names.all().iter().map(|name| if is_default(name) { ground } else { name });
    [ground].into_iter().chain(names).map(|name| Ground::named(name, &world.design)).collect()
}
