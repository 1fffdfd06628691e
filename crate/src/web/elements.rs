//! Makes canvas elements, and gets their contexts.

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::engine::geometry::IVec2;

pub(super) fn context(canvas: &HtmlCanvasElement) -> CanvasRenderingContext2d {
    canvas.get_context("2d").ok().flatten().expect("a canvas has a 2D context").unchecked_into()
}

pub(super) fn new_canvas(pixels: IVec2) -> HtmlCanvasElement {
    let document = web_sys::window().and_then(|window| window.document()).expect("a page has a document");
    let canvas: HtmlCanvasElement = document.create_element("canvas").expect("canvas is a tag").unchecked_into();
    canvas.set_width(pixels.x as u32);
    canvas.set_height(pixels.y as u32);
    canvas
}
