//! Draws the pictures that a world's author has made in the pixel editor.

use crate::engine::paint::CacheKey;
use crate::engine::prelude::*;
use crate::engine::random::hash;
use crate::engine::text::tally;
use crate::gaia::rules::design::Design;
use crate::gaia::rules::design::drawing::{DrawingOwner, PALETTE, Pixels, SIDE};

pub(crate) struct DrawnPicture {
    /// Each frame has a hash of its pixels, under which it is cached.
    frames: Vec<(Pixels, u64)>,
    /// Stands for the picture on maps and charts.
    pub color: Color,
}

impl DrawnPicture {
    pub(crate) fn of(design: &Design, owner: &DrawingOwner) -> Option<Self> {
        let frames = &design.drawing(owner)?.frames;
        let counts = tally(frames[0].letters().chars());
        // Black is mostly an outline, and so counts for less.
        let weight = |letter| counts.get(&letter).map_or(0, |&count| if letter == 'k' { count } else { 3 * count });
        let commonest = PALETTE[1..].iter().max_by_key(|paint| weight(paint.letter))?;
        let frames = frames.iter().map(|pixels| (pixels.clone(), hash(&pixels.letters()))).collect();
        Some(Self { frames, color: Color(commonest.rgba) })
    }

    pub(crate) fn is_animated(&self) -> bool {
        self.frames.len() > 1
    }

    pub(crate) fn draw(&self, painter: &mut dyn Painter, rect: Rect, frame: u64, is_mirrored: bool) {
        let (pixels, hash) = &self.frames[frame as usize % self.frames.len()];
        let version = hash ^ u64::from(is_mirrored);
        let color_at = |at: IVec2| {
            let (x, y) = (at.x as usize, at.y as usize);
            Color(pixels.rgba_at(if is_mirrored { SIDE - 1 - x } else { x }, y))
        };
        painter.bitmap(
            CacheKey { name: "drawing", index: version as u32, version },
            rect,
            IVec2::splat(SIDE as i32),
            &color_at,
        );
    }
}
