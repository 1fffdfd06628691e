//! Off-screen pictures that outlive a frame: the sprite sheet in pixels, cached layers and the user's images.

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use crate::engine::paint::{Layer, SHEET_CELL};
use crate::engine::prelude::*;

/// About 128 MB of canvases: several screens of layers at the highest pixel ratios.
const MOST_LAYER_PIXELS: i64 = 32 << 20;
const LARGEST_SPRITE: u32 = 128;

struct CachedLayer {
    layer: Layer,
    pixels: IVec2,
    canvas: HtmlCanvasElement,
}

/// One row of the sheet.
pub(crate) struct Strip {
    row: u32,
    /// Of a sprite, in pixels.
    pub side: u32,
    pub canvas: HtmlCanvasElement,
}

pub(crate) struct Pictures {
    sheet: Option<HtmlImageElement>,
    strips: Vec<Strip>,
    /// Least recently used first.
    layers: Vec<CachedLayer>,
    pub images: Vec<HtmlCanvasElement>,
}

pub(crate) fn context(canvas: &HtmlCanvasElement) -> CanvasRenderingContext2d {
    canvas.get_context("2d").ok().flatten().expect("a canvas has a 2D context").unchecked_into()
}

fn new_canvas(pixels: IVec2) -> HtmlCanvasElement {
    let document = web_sys::window().and_then(|window| window.document()).expect("a page has a document");
    // Not `expect`, which would bring in the code to print any JavaScript value.
    let Ok(canvas) = document.create_element("canvas") else { unreachable!("canvas is a tag") };
    let canvas: HtmlCanvasElement = canvas.unchecked_into();
    canvas.set_width(pixels.x as u32);
    canvas.set_height(pixels.y as u32);
    canvas
}

impl Pictures {
    pub(crate) fn new(sheet: Option<HtmlImageElement>) -> Self {
        Self { sheet, strips: Vec::new(), layers: Vec::new(), images: Vec::new() }
    }

    /// A row of the sheet at the power of two at or above `wanted`, as browsers scale down by half without aliasing.
    /// Making one is slow, so one that is nearly right will do. The whole sheet would be taller than a phone's textures.
    pub(crate) fn strip(&mut self, row: u32, wanted: f64) -> &Strip {
        let side = (wanted.round() as u32).next_power_of_two().clamp(16, LARGEST_SPRITE);
        let place_of =
            |suits: &dyn Fn(u32) -> bool| self.strips.iter().position(|strip| strip.row == row && suits(strip.side));
        let near = || place_of(&|made| (0.75 * wanted..2.2 * wanted).contains(&f64::from(made)));
        let index = place_of(&|made| made == side).or_else(near).unwrap_or_else(|| {
            let sheet = self.sheet.as_ref().expect("a game that draws sprites has a sheet");
            let [width, height] = [sheet.width(), sheet.height()].map(|length| length * side / SHEET_CELL);
            let (canvas, top) = (new_canvas(ivec2(width as i32, side as i32)), -f64::from(row * side));
            context(&canvas)
                .draw_image_with_html_image_element_and_dw_and_dh(sheet, 0.0, top, width.into(), height.into())
                .ok();
            self.strips.push(Strip { row, side, canvas });
            self.strips.len() - 1
        });
        &self.strips[index]
    }

    /// A layer's canvas, and whether it has to be drawn.
    pub(crate) fn layer(&mut self, layer: Layer, pixels: IVec2) -> (HtmlCanvasElement, bool) {
        let found =
            self.layers.iter().rposition(|cached| cached.layer.index == layer.index && cached.layer.name == layer.name);
        let (canvas, stale) =
            match found.map(|index| self.layers.remove(index)).filter(|cached| cached.pixels == pixels) {
                Some(cached) => (cached.canvas, cached.layer.version != layer.version),
                None => {
                    self.make_room();
                    (new_canvas(pixels), true)
                }
            };
        self.layers.push(CachedLayer { layer, pixels, canvas: canvas.clone() });
        (canvas, stale)
    }

    fn make_room(&mut self) {
        // Even a tiny canvas has a cost, which also bounds how many there are to search.
        let cost = |cached: &CachedLayer| i64::from(cached.pixels.element_product()).max(1 << 15);
        let mut total: i64 = self.layers.iter().map(cost).sum();
        while total > MOST_LAYER_PIXELS {
            total -= cost(&self.layers.remove(0));
        }
    }
}
