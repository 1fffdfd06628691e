//! Draws terrain by family, in cached chunks.

use super::custom_images::CustomImages;
use super::drawings::DrawnPicture;
use super::kind_styles::{KindStyles, sprite};
use crate::engine::paint::CacheKey;
use crate::engine::prelude::*;
use crate::engine::random::{hash, mix};
use crate::gaia::files::kinds::pictures::Art;
use crate::gaia::files::kinds::stock::usual_grounds;
use crate::gaia::rules::design::Design;
use crate::gaia::rules::design::drawing::DrawingOwner;
use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::map::terrain::UNSET;
use crate::gaia::rules::world::World;

/// A chunk's side is small, so that the chunks that scrolling brings into view can be drawn within a frame.
const CHUNK: i32 = 4;
const GRASS: u32 = 0x8cc65f;
const SEA: u32 = 0x3b9bc9;
const WATER: u32 = 0x4aa8dc;
const MOST_BRUSHES: usize = 24;
const DRAWN_FRAME_MS: u64 = 500;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct TerrainStyle {
    pub color: Color,
    pattern: Option<Art>,
    /// The pattern is on one cell in this many.
    rarity: u64,
}

/// A terrain takes its style from the first of these words that its name contains.
const FAMILIES: [(&str, u32, Option<Art>, u64); 23] = [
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
];

impl TerrainStyle {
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
    style: TerrainStyle,
    drawn: Option<DrawnPicture>,
}

impl Ground {
    pub(crate) fn named(name: &str, design: &Design) -> Self {
        Self { style: TerrainStyle::named(name), drawn: DrawnPicture::of(design, &DrawingOwner::Ground(name.into())) }
    }

    /// Its colour on maps.
    pub(crate) fn color(&self) -> Color {
        self.drawn.as_ref().map_or(self.style.color, |drawn| drawn.color)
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

pub(crate) struct TerrainLayer<'a> {
    pub world: &'a World,
    pub styles: &'a KindStyles,
    pub grounds: &'a [Ground],
    pub images: &'a CustomImages,
    /// Changes with the grounds, and from one world to another.
    pub version: u64,
}

impl TerrainLayer<'_> {
    /// Water that blocks is drawn as terrain, so that it has banks; its entity adds the moving ripples.
    fn is_pool(&self, cell: Cell) -> bool {
        self.world.at(cell).is_some_and(|entity| self.styles.kind(entity.kind).art == Art::Water)
    }

    fn ground(&self, cell: Cell) -> &Ground {
        &self.grounds[usize::from(self.world.terrain().number_at(cell))]
    }

    fn frame(&self, cell: Cell) -> u64 {
        let is_animated = self.ground(cell).drawn.as_ref().is_some_and(DrawnPicture::is_animated);
        if is_animated { self.world.animation_ms() / DRAWN_FRAME_MS % 2 } else { 0 }
    }

    fn style(&self, cell: Cell) -> TerrainStyle {
        let terrain = self.ground(cell).style;
        if self.is_pool(cell) { TerrainStyle { color: Color::hex(WATER), pattern: None, rarity: 1 } } else { terrain }
    }

    pub(crate) fn draw(&self, painter: &mut dyn Painter, first: IVec2, last: IVec2) {
        let grid = self.world.grid();
        for y in first.y.max(0) / CHUNK..=last.y.min(grid.size.y - 1) / CHUNK {
            for x in first.x.max(0) / CHUNK..=last.x.min(grid.size.x - 1) / CHUNK {
                let corner = ivec2(x, y) * CHUNK;
                let cell_key = |cell: Cell| {
                    u64::from(self.world.terrain().number_at(cell)) * 4
                        + self.frame(cell) * 2
                        + u64::from(self.is_pool(cell))
                };
                let start = mix(self.version ^ self.images.revision);
                let version = grid
                    .cells_in(corner - 1, corner + CHUNK)
                    .fold(start, |version, cell| mix(version ^ cell_key(cell)));
                let area = Rect::at(corner.as_dvec2(), Vec2::splat(CHUNK.into()));
                painter.cached(
                    CacheKey { name: "ground", index: (y * grid.size.x + x) as u32, version },
                    area,
                    &|painter| {
                        painter.push(-area.min, 1.0, 1.0);
                        for cell in grid.cells_in(corner, corner + CHUNK - 1) {
                            self.draw_cell(painter, cell);
                        }
                        painter.pop();
                    },
                );
            }
        }
    }

    fn draw_cell(&self, painter: &mut dyn Painter, cell: Cell) {
        let grid = self.world.grid();
        let terrain = self.world.terrain();
        let at = grid.position(cell);
        let ground = self.style(cell);
        let base = self.grounds[usize::from(UNSET)].style.color;
        let rect = Rect::at(at.as_dvec2(), Vec2::ONE);
        if !self.is_pool(cell) && self.ground(cell).draw_drawing(painter, rect, self.frame(cell)) {
            return;
        }
        let own = |name: &str| self.images.frames(name).first().copied();
        let default = || own("background_default").filter(|_| terrain.number_at(cell) == UNSET);
        if let Some(image) = default().or_else(|| own(terrain.name_at(cell))) {
            painter.fill(Shape::Rect(rect), ground.color);
            return painter.sprite(image, rect, false);
        }

        let shade = |color: Color| if (at.x + at.y) % 2 == 0 { color } else { color.darker(0.025) };
        // A patch's corner is round where plain ground lies on both sides of it.
        let is_plain = |offset: IVec2| grid.cell(at + offset).is_some_and(|other| self.style(other).color == base);
        let corners = [ivec2(-1, -1), ivec2(1, -1), ivec2(1, 1), ivec2(-1, 1)];
        let is_round =
            corners.map(|corner| ground.color != base && is_plain(corner.with_y(0)) && is_plain(corner.with_x(0)));
        if is_round.contains(&true) {
            painter.fill(Shape::Rect(rect), shade(base));
            painter.fill(Shape::Rounded(rect, 0.42), shade(ground.color));
            for (corner, _) in corners.into_iter().zip(is_round).filter(|(_, is_round)| !is_round) {
                painter.fill(
                    Shape::Rect(Rect::around(rect.center() + corner.as_dvec2() / 4.0, Vec2::splat(0.25))),
                    shade(ground.color),
                );
            }
        } else {
            painter.fill(Shape::Rect(rect), shade(ground.color));
        }
        let noise = mix(cell.0.into());
        if let Some(art) = ground.pattern.filter(|_| noise.is_multiple_of(ground.rarity)) {
            let [_, _, side, frame, ..] = noise.to_be_bytes();
            painter.sprite(sprite(art, frame.into()), rect, side % 2 == 1);
        }
    }
}
