//! Entering a real board by taps. Each tap moves the cursor on, so a board is 19 resources, 18 numbers and 9 harbours.

use serde::{Deserialize, Serialize};

use super::board::{Board, HARBOUR_GAPS, Harbour, standard_harbours};
use super::dealer::lay_spiral;
use super::face::{Face, GOODS, Resource, is_token, standard_pieces};
use super::illegal::Illegal;

#[derive(PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Entry {
    Clear,
    Resource(Resource),
    Number(u8),
    /// From the tile under the cursor.
    Spiral,
    Harbour(Harbour),
    NoHarbour,
    NextShore(i32),
}

/// Where the next entry goes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Cursor {
    pub tile: usize,
    pub shore: usize,
}

/// Fills the tiles row by row.
pub(crate) fn enter_all(faces: Vec<Face>, board: &mut Board) {
    leave_shuffle(board);
    for (face, &tile) in faces.into_iter().zip(&board.layout.reading_order) {
        board.faces[tile] = face;
    }
}

/// The harbours of a shuffle aren't on the user's table, and would skew the advice.
fn leave_shuffle(board: &mut Board) {
    if board.is_shuffle {
        *board = Board { faces: board.faces.clone(), ..board.emptied() };
    }
}

impl Cursor {
    pub(crate) fn at_start(board: &Board) -> Self {
        Self { tile: board.layout.reading_order[0], shore: 0 }
    }

    pub(crate) fn enter(&mut self, entry: Entry, board: &mut Board) -> Result<(), Illegal> {
        let (face, shores) = (board.faces[self.tile], board.harbours.len());
        match entry {
            Entry::Clear => {
                *board = board.emptied();
                *self = Self::at_start(board);
            }
            Entry::Resource(resource) => {
                leave_shuffle(board);
                board.faces[self.tile] = Face::new(Some(resource), face.number);
                self.advance(board, board.layout.reading_order.last() == Some(&self.tile));
            }
            Entry::Number(number) => {
                board.faces[self.tile] = Face::new(face.resource, number.clamp(2, 12));
                self.advance(board, true);
            }
            Entry::Spiral => lay_spiral(&board.layout, &mut board.faces, self.tile)?,
            Entry::Harbour(Harbour(good)) => {
                let placed = board.harbours.iter().flatten().count();
                board.harbours[self.shore] = Some(Harbour(good.filter(|good| GOODS.contains(good))));
                self.shore = (self.shore + HARBOUR_GAPS[placed % HARBOUR_GAPS.len()]) % shores;
            }
            Entry::NoHarbour => board.harbours[self.shore] = None,
            Entry::NextShore(step) => {
                self.shore = (self.shore as i64 + i64::from(step)).rem_euclid(shores as i64) as usize
            }
        }
        board.is_shuffle = false;
        Ok(())
    }

    /// To the next tile or, where a number comes next, past a desert.
    fn advance(&mut self, board: &Board, for_number: bool) {
        let onward = board.layout.reading_order.iter().cycle().skip_while(|&&tile| tile != self.tile).skip(1);
        let next = onward
            .take(board.faces.len())
            .find(|&&tile| !for_number || board.faces[tile].resource != Some(Resource::Desert));
        self.tile = next.copied().unwrap_or(self.tile);
    }
}

/// How many of each piece of the standard set are still to place; below zero, how many too many there are.
pub(crate) struct Remaining {
    pub resources: [i32; 6],
    /// By number.
    pub numbers: [i32; 13],
    /// By `Harbour::kind`.
    pub harbours: [i32; 6],
    pub blank_tiles: usize,
    pub unnumbered_tiles: usize,
}

impl Remaining {
    pub(crate) fn on(board: &Board) -> Self {
        let (standard, tokens) = standard_pieces(board.faces.len());
        let (mut resources, mut numbers, mut harbours) = ([0; 6], [0; 13], [0; 6]);
        standard.into_iter().for_each(|resource| resources[resource as usize] += 1);
        tokens.into_iter().for_each(|token| numbers[usize::from(token)] += 1);
        standard_harbours(&board.layout).1.into_iter().for_each(|harbour| harbours[harbour.kind()] += 1);
        for face in &board.faces {
            face.resource.inspect(|&resource| resources[resource as usize] -= 1);
            numbers[usize::from(face.number)] -= i32::from(is_token(face.number.into()));
        }
        board.harbours.iter().flatten().for_each(|harbour| harbours[harbour.kind()] -= 1);
        let blank_tiles = board.faces.iter().filter(|face| face.resource.is_none()).count();
        let unnumbered_tiles = board.faces.iter().filter(|face| face.number == 0).count();
        Self { resources, numbers, harbours, blank_tiles, unnumbered_tiles }
    }
}
