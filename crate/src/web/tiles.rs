//! Draws a `TileMap` in a few calls to the canvas, where a call for each cell would take milliseconds.
//!
//! Each look is drawn once, and its pixels are kept. The map is cut into chunks, each with a canvas and a copy of its
//! pixels. A cell that changes is copied into those, and the chunk's canvas is given the part that has changed.

use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, ContextAttributes2d, HtmlCanvasElement, ImageData};

use super::elements::{context, new_canvas};
use crate::engine::paint::TileMap;
use crate::engine::prelude::*;

/// About the side of a chunk. A smaller one is quicker to update, and a larger one needs fewer calls to draw.
const CHUNK_PIXELS: i32 = 256;
const BYTES_IN_A_PIXEL: usize = 4;

/// Paints a cell of the map on a canvas of one tile's size.
pub(super) type DrawTile<'a> = &'a mut dyn FnMut(&HtmlCanvasElement, IVec2);

/// The pixels of each look.
struct Tiles {
    side: i32,
    /// In order of look.
    by_look: Vec<(u64, Vec<u8>)>,
    /// Where a new look is drawn, to be read back.
    easel: HtmlCanvasElement,
}

impl Tiles {
    fn new(side: i32) -> Self {
        let easel = new_canvas(IVec2::splat(side));
        let attributes = ContextAttributes2d::new();
        attributes.set_will_read_frequently(true);
        // The first request for a canvas's context settles its attributes.
        easel.get_context_with_context_options("2d", attributes.unchecked_ref()).ok();
        Self { side, by_look: Vec::new(), easel }
    }

    fn pixels(&mut self, look: u64, cell: IVec2, draw: DrawTile) -> &[u8] {
        let index = self.by_look.binary_search_by_key(&look, |&(known, _)| known).unwrap_or_else(|index| {
            draw(&self.easel, cell);
            let image = context(&self.easel).get_image_data(0.0, 0.0, self.side.into(), self.side.into());
            self.by_look.insert(index, (look, image.expect("only pictures of our own origin are drawn").data().0));
            index
        });
        &self.by_look[index].1
    }
}

struct Chunk {
    corner: IVec2,
    cells: IVec2,
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// Row by row. None until the cell is first drawn.
    looks: Vec<Option<u64>>,
    pixels: Vec<u8>,
}

impl Chunk {
    fn new(corner: IVec2, cells: IVec2, side: i32) -> Self {
        let canvas = new_canvas(cells * side);
        let pixels = vec![0; (cells * side).element_product() as usize * BYTES_IN_A_PIXEL];
        Self {
            corner,
            cells,
            context: context(&canvas),
            canvas,
            looks: vec![None; cells.element_product() as usize],
            pixels,
        }
    }

    fn update(&mut self, map: &TileMap, tiles: &mut Tiles, draw: DrawTile) {
        let side = tiles.side;
        let tile_width = side as usize * BYTES_IN_A_PIXEL;
        let width = self.cells.x as usize * tile_width;
        let mut new_looks = vec![0; self.cells.x as usize];
        let (mut first, mut last) = (IVec2::MAX, IVec2::MIN);
        let rows = self.looks.chunks_mut(new_looks.len()).zip(self.pixels.chunks_mut(width * side as usize));
        for (y, (old_looks, pixels)) in (0..).zip(rows) {
            (map.looks)(self.corner + ivec2(0, y), &mut new_looks);
            for (x, (old, &new)) in (0..).zip(old_looks.iter_mut().zip(&new_looks)) {
                if old.replace(new) == Some(new) {
                    continue;
                }
                let tile = tiles.pixels(new, self.corner + ivec2(x, y), draw);
                for (to, from) in pixels.chunks_mut(width).zip(tile.chunks(tile_width)) {
                    to[x as usize * tile_width..][..tile_width].copy_from_slice(from);
                }
                first = first.min(ivec2(x, y));
                last = last.max(ivec2(x, y));
            }
        }
        if first.x <= last.x {
            self.put(first * side, (last - first + 1) * side, self.cells.x * side);
        }
    }

    fn put(&self, at: IVec2, size: IVec2, width: i32) {
        let [x, y, across, down] = [at.x, at.y, size.x, size.y].map(f64::from);
        let Ok(image) = ImageData::new_with_u8_clamped_array(Clamped(&self.pixels), width as u32) else { return };
        self.context
            .put_image_data_with_dirty_x_and_dirty_y_and_dirty_width_and_dirty_height(
                &image, 0.0, 0.0, x, y, across, down,
            )
            .ok();
    }
}

/// A map as it was last drawn.
pub(super) struct DrawnMap {
    version: u64,
    size: IVec2,
    tiles: Tiles,
    chunks: Vec<Chunk>,
    /// Those just out of view. They are made one in each frame, or a scroll would need a whole row of them at once.
    prefetched: Vec<Chunk>,
}

impl DrawnMap {
    /// Goes on from `old` where that is the same map at the same scale. A tile is `side` pixels wide.
    pub(super) fn update(old: Option<Self>, map: &TileMap, side: i32, draw: DrawTile) -> Self {
        let is_same = |old: &Self| (old.version, old.size, old.tiles.side) == (map.version, map.size, side);
        let mut drawn = old.filter(is_same).unwrap_or_else(|| Self {
            version: map.version,
            size: map.size,
            tiles: Tiles::new(side),
            chunks: Vec::new(),
            prefetched: Vec::new(),
        });
        let mut old_chunks = std::mem::take(&mut drawn.chunks);
        old_chunks.append(&mut drawn.prefetched);
        let cells = (CHUNK_PIXELS / side).max(1);
        let (first, last) = (map.first / cells, map.last / cells);
        let (outer_first, outer_last) = ((first - 1).max(IVec2::ZERO), (last + 1).min((map.size - 1) / cells));
        let new_chunk = |corner| Chunk::new(corner, (map.size - corner).min(IVec2::splat(cells)), side);
        let mut missing = None;
        for y in outer_first.y..=outer_last.y {
            for at in (outer_first.x..=outer_last.x).map(|x| ivec2(x, y)) {
                let index = old_chunks.iter().position(|chunk| chunk.corner == at * cells);
                match index.map(|index| old_chunks.swap_remove(index)) {
                    old if at.cmpge(first).all() && at.cmple(last).all() => {
                        drawn.chunks.push(old.unwrap_or_else(|| new_chunk(at * cells)))
                    }
                    Some(chunk) => drawn.prefetched.push(chunk),
                    None => missing = Some(at * cells),
                }
            }
        }
        let mut next_prefetched = missing.map(new_chunk);
        for chunk in drawn.chunks.iter_mut().chain(&mut next_prefetched) {
            chunk.update(map, &mut drawn.tiles, draw);
        }
        drawn.prefetched.extend(next_prefetched);
        drawn
    }

    /// The canvases that are in view, each with the cells that it shows.
    pub(super) fn pieces(&self) -> impl Iterator<Item = (&HtmlCanvasElement, Rect)> {
        self.chunks.iter().map(|chunk| (&chunk.canvas, Rect::at(chunk.corner.as_dvec2(), chunk.cells.as_dvec2())))
    }
}
