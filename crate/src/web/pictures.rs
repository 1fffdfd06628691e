//! Off-screen pictures that outlive a frame: the sprite sheet in pixels, cached drawings and the user's images.

use web_sys::{HtmlCanvasElement, HtmlImageElement};

use super::elements::{context, new_canvas};
use super::tiles::DrawnMap;
use crate::engine::paint::{CacheKey, SHEET_CELL};
use crate::engine::prelude::*;

/// About 128 MB of canvases: several screens of cached pictures at the highest pixel ratios.
const MOST_CACHED_PIXELS: i64 = 32 << 20;
const LARGEST_SPRITE: u32 = 128;

struct CachedPicture {
    key: CacheKey,
    pixels: IVec2,
    canvas: HtmlCanvasElement,
}

/// One row of the sprite sheet, rasterised.
pub(crate) struct SheetRow {
    row: u32,
    tint: Option<Color>,
    /// The side of one sprite, in pixels.
    pub side: u32,
    pub canvas: HtmlCanvasElement,
}

pub(crate) struct Pictures {
    sheet: Option<HtmlImageElement>,
    rows: Vec<SheetRow>,
    /// Least recently used first.
    cache: Vec<CachedPicture>,
    pub images: Vec<HtmlCanvasElement>,
    pub(super) map: Option<DrawnMap>,
}

impl Pictures {
    pub(crate) fn new(sheet: Option<HtmlImageElement>) -> Self {
        Self { sheet, rows: Vec::new(), cache: Vec::new(), images: Vec::new(), map: None }
    }

    /// A row of the sheet at the power of two at or above `wanted`, as browsers scale down by half without aliasing.
    /// Rasterising is slow, so a row of nearly the right size is reused. The whole sheet would be taller than a phone's textures.
    pub(crate) fn sheet_row(&mut self, row: u32, tint: Option<Color>, wanted: f64) -> &SheetRow {
        let side = (wanted.round() as u32).next_power_of_two().clamp(16, LARGEST_SPRITE);
        let place_of = |suits: &dyn Fn(u32) -> bool| {
            self.rows.iter().position(|made| made.row == row && made.tint == tint && suits(made.side))
        };
        let near = || place_of(&|made| (0.75 * wanted..2.2 * wanted).contains(&f64::from(made)));
        let index = place_of(&|made| made == side).or_else(near).unwrap_or_else(|| {
            let sheet = self.sheet.as_ref().expect("a game that draws sprites has a sheet");
            let [width, height] = [sheet.width(), sheet.height()].map(|length| length * side / SHEET_CELL);
            let canvas = new_canvas(ivec2(width as i32, side as i32));
            let top = -f64::from(row * side);
            let context = context(&canvas);
            context.draw_image_with_html_image_element_and_dw_and_dh(sheet, 0.0, top, width.into(), height.into()).ok();
            if let Some(tint) = tint {
                context.set_global_composite_operation("source-atop").ok();
                context.set_fill_style_str(&tint.css());
                context.fill_rect(0.0, 0.0, width.into(), side.into());
            }
            self.rows.push(SheetRow { row, tint, side, canvas });
            self.rows.len() - 1
        });
        &self.rows[index]
    }

    /// A cached picture's canvas, and whether it has to be drawn.
    pub(crate) fn cached(&mut self, key: CacheKey, pixels: IVec2) -> (HtmlCanvasElement, bool) {
        let found = self.cache.iter().rposition(|cached| cached.key.index == key.index && cached.key.name == key.name);
        let (canvas, stale) = match found.map(|index| self.cache.remove(index)).filter(|cached| cached.pixels == pixels)
        {
            Some(cached) => (cached.canvas, cached.key.version != key.version),
            None => {
                self.make_room();
                (new_canvas(pixels), true)
            }
        };
        self.cache.push(CachedPicture { key, pixels, canvas: canvas.clone() });
        (canvas, stale)
    }

    fn make_room(&mut self) {
        // Even a tiny canvas has a cost, which also bounds how many there are to search.
        let cost = |cached: &CachedPicture| i64::from(cached.pixels.element_product()).max(1 << 15);
        let mut total: i64 = self.cache.iter().map(cost).sum();
        while total > MOST_CACHED_PIXELS {
            total -= cost(&self.cache.remove(0));
        }
    }
}
