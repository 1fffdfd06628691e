//! Draws a world's cells as a tile map: their ground and, where many are in view, what stands on them too.

use super::custom_images::CustomImages;
use super::kind_styles::{KindStyles, Pose, TINTS, sprite};
use super::terrain::{Ground, TerrainStyle};
use crate::engine::paint::TileMap;
use crate::engine::prelude::*;
use crate::engine::random::mix;
use crate::gaia::files::kinds::pictures::Art;
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::map::heading::Heading;
use crate::gaia::rules::map::terrain::UNSET;
use crate::gaia::rules::world::World;

/// Below this many pixels no picture can be made out, and a cell is one colour.
const SMALLEST_PICTURE: f64 = 3.5;
const SMALLEST_OUTLINE: f64 = 7.0;
/// Below this many, the ground is plain.
const SMALLEST_PATTERN: f64 = 10.0;
const DRAWN_FRAME_MS: u64 = 500;
const FLICKER_MS: u64 = 160;
const CORNERS: [IVec2; 4] = [ivec2(-1, -1), ivec2(1, -1), ivec2(1, 1), ivec2(-1, 1)];
const UNIT: Rect = Rect { min: Vec2::ZERO, max: Vec2::ONE };

/// Which entities are part of their cells' pictures. The others are drawn one by one, and so can glide and move.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Included {
    Nothing,
    Standing,
    All,
}

impl Included {
    pub(crate) fn has(self, world: &World, kind: KindId) -> bool {
        self == Self::All || (self == Self::Standing && !world.kinds()[kind].moves())
    }
}

/// The small differences between cells of one ground.
#[derive(Default)]
struct GroundDetail {
    /// Water that blocks is drawn as terrain, so that it has banks; its entity adds the moving ripples.
    is_pool: bool,
    frame: u64,
    is_shaded: bool,
    /// A patch's corner is round where plain ground lies on both sides of it.
    are_round: [bool; 4],
    /// The pattern's frame and whether it is mirrored, if this cell has the pattern.
    pattern: Option<(u8, bool)>,
}

/// A number that tells apart all that is put into it, each part in a given number of bits.
struct Key(u64);

impl Key {
    fn and(self, part: impl Into<u64>, bits: u32) -> Self {
        Self(self.0 << bits | part.into())
    }
}

impl GroundDetail {
    const BITS: u32 = 11;

    fn key(&self) -> u64 {
        let (frame, is_mirrored) = self.pattern.unwrap_or_default();
        let key = Key(self.frame).and(self.is_pool, 1).and(self.is_shaded, 1);
        let key = key.and(self.pattern.is_some(), 1).and(frame, 2).and(is_mirrored, 1);
        self.are_round.into_iter().fold(key, |key, is_round| key.and(is_round, 1)).0
    }
}

pub(crate) struct Cells<'a> {
    pub world: &'a World,
    pub styles: &'a KindStyles,
    pub grounds: &'a [Ground],
    pub images: &'a CustomImages,
    /// What a run from this start will scatter, in order of cell. It is shown faintly.
    pub scattering: &'a [(KindId, Cell)],
    pub included: Included,
    /// Pixels to a cell.
    pub scale: f64,
}

impl Cells<'_> {
    /// `version` changes with the styles, and from one world to another.
    pub(crate) fn draw(&self, painter: &mut dyn Painter, first: IVec2, last: IVec2, version: u64) {
        let grid = self.world.grid();
        let cell_at = |at| grid.cell(at).expect("a tile is one of the world's cells");
        let detail = [SMALLEST_PICTURE, SMALLEST_PATTERN].iter().filter(|&&least| self.scale >= least).count();
        painter.tiles(&TileMap {
            version: mix(mix(version) ^ self.images.revision) ^ detail as u64,
            size: grid.size,
            first,
            last,
            looks: &|start, looks| {
                for (cell, look) in (cell_at(start).0..).map(Cell).zip(looks) {
                    *look = self.look(cell);
                }
            },
            draw: &|painter, at| self.draw_cell(painter, cell_at(at)),
        });
    }

    fn look(&self, cell: Cell) -> u64 {
        let detail = if self.scale >= SMALLEST_PATTERN { self.ground_detail(cell).key() } else { 0 };
        let ground = Key(self.world.terrain().number_at(cell).into()).and(detail, GroundDetail::BITS);
        let thing = self.thing(cell).map_or(0, |(kind, Pose { frame, is_full, faces_west, heading, tint })| {
            let key = Key(kind.0 as u64 + 1).and(frame, 2).and(is_full, 1).and(faces_west, 1);
            key.and(i32::from(heading) as u64, 9).and(tint.map_or(0, |tint| tint as u64 + 1), 4).0
        });
        let faint = self.scattered(cell);
        ground.and(faint.map_or(thing, |kind| kind.0 as u64), 31).and(faint.is_some(), 1).0
    }

    fn scattered(&self, cell: Cell) -> Option<KindId> {
        let index = self.scattering.binary_search_by_key(&cell.0, |(_, cell)| cell.0).ok()?;
        self.world.is_free(cell).then_some(self.scattering[index].0)
    }

    fn ground(&self, cell: Cell) -> &Ground {
        &self.grounds[usize::from(self.world.terrain().number_at(cell))]
    }

    fn is_pool(&self, cell: Cell) -> bool {
        self.world.kind_at(cell).is_some_and(|kind| self.styles.kind(kind).art == Art::Water)
    }

    fn style(&self, cell: Cell) -> TerrainStyle {
        if self.is_pool(cell) { TerrainStyle::POOL } else { self.ground(cell).style }
    }

    fn plain_color(&self) -> Color {
        self.grounds[usize::from(UNSET)].style.color
    }

    fn ground_detail(&self, cell: Cell) -> GroundDetail {
        let grid = self.world.grid();
        let at = grid.position(cell);
        let style = self.style(cell);
        let is_plain = |offset| grid.cell(at + offset).is_some_and(|side| self.style(side).color == self.plain_color());
        let is_round = |corner: IVec2| is_plain(corner.with_y(0)) && is_plain(corner.with_x(0));
        let noise = mix(cell.0.into());
        let [_, _, side, frame, ..] = noise.to_be_bytes();
        let has_pattern = style.pattern.is_some() && noise.is_multiple_of(style.rarity);
        GroundDetail {
            is_pool: self.is_pool(cell),
            frame: if self.ground(cell).is_animated() { self.world.animation_ms() / DRAWN_FRAME_MS % 2 } else { 0 },
            is_shaded: (at.x + at.y) % 2 == 1,
            are_round: if style.color == self.plain_color() { [false; 4] } else { CORNERS.map(is_round) },
            pattern: has_pattern.then_some((frame % 4, side % 2 == 1)),
        }
    }

    /// What is drawn on a cell's ground. It keeps to few poses, as each is a tile of its own.
    fn thing(&self, cell: Cell) -> Option<(KindId, Pose)> {
        let id = self.world.kind_at(cell).filter(|&kind| self.included.has(self.world, kind))?;
        let kind = &self.world.kinds()[id];
        let art = self.styles.kind(id).art;
        // Looking the entity up is slow, and most of a crowd are all alike.
        let is_plain = kind.tint.is_none() && (self.scale < SMALLEST_PICTURE || !(kind.moves() || art == Art::Fire));
        if is_plain {
            return Some((id, Pose::default()));
        }
        let frame = if art == Art::Fire { (self.world.animation_ms() / FLICKER_MS + u64::from(cell.0)) % 4 } else { 0 };
        let pose = Pose::of(self.world.at(cell)?, kind, frame);
        let eighth = if art.is_top_down() { (i32::from(pose.heading) + 22) / 45 } else { 0 };
        Some((id, Pose { heading: Heading::from(eighth * 45), ..pose }))
    }

    fn draw_cell(&self, painter: &mut dyn Painter, cell: Cell) {
        if self.scale >= SMALLEST_PATTERN {
            self.draw_ground(painter, cell, self.ground_detail(cell));
        } else {
            painter.fill(Shape::Rect(UNIT), self.ground(cell).color());
        }
        if let Some(kind) = self.scattered(cell) {
            painter.push(Vec2::ZERO, 1.0, 0.45);
            self.draw_thing(painter, kind, Pose::default());
            painter.pop();
        } else if let Some((kind, pose)) = self.thing(cell) {
            self.draw_thing(painter, kind, pose);
        }
    }

    fn draw_thing(&self, painter: &mut dyn Painter, kind: KindId, pose: Pose) {
        let style = self.styles.kind(kind);
        if self.scale < SMALLEST_PICTURE || (style.art == Art::Water && self.scale < SMALLEST_PATTERN) {
            painter.fill(Shape::Rect(UNIT), pose.tint.map_or(style.color(), |tint| TINTS[tint]));
        } else {
            // A tiny picture is mostly outline, and needs its colour behind it to stand out from the ground.
            if self.scale < SMALLEST_OUTLINE && style.art.has_outline() {
                painter.fill(Shape::Rounded(UNIT, 0.3), style.color().alpha(0.8));
            }
            style.draw(painter, UNIT, pose);
        }
    }

    fn draw_ground(&self, painter: &mut dyn Painter, cell: Cell, detail: GroundDetail) {
        if !detail.is_pool && self.ground(cell).draw_drawing(painter, UNIT, detail.frame) {
            return;
        }
        let terrain = self.world.terrain();
        let style = self.style(cell);
        let own = |name: &str| self.images.frames(name).first().copied();
        let default = || own("background_default").filter(|_| terrain.number_at(cell) == UNSET);
        if let Some(image) = default().or_else(|| own(terrain.name_at(cell))) {
            painter.fill(Shape::Rect(UNIT), style.color);
            return painter.sprite(image, UNIT, false);
        }

        let shade = |color: Color| if detail.is_shaded { color.darker(0.025) } else { color };
        if detail.are_round.contains(&true) {
            painter.fill(Shape::Rect(UNIT), shade(self.plain_color()));
            painter.fill(Shape::Rounded(UNIT, 0.42), shade(style.color));
            for (corner, _) in CORNERS.into_iter().zip(detail.are_round).filter(|(_, is_round)| !is_round) {
                let quarter = Rect::around(UNIT.center() + corner.as_dvec2() / 4.0, Vec2::splat(0.25));
                painter.fill(Shape::Rect(quarter), shade(style.color));
            }
        } else {
            painter.fill(Shape::Rect(UNIT), shade(style.color));
        }
        if let Some((art, (frame, is_mirrored))) = style.pattern.zip(detail.pattern) {
            painter.sprite(sprite(art, frame.into()), UNIT, is_mirrored);
        }
    }
}
