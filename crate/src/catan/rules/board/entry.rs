//! Entering a real board by taps. Each tap moves the cursor on, so a board is 19 resources, 18 numbers and 9 harbours.

use serde::{Deserialize, Serialize};

use super::dealer::lay_spiral;
use super::face::{Face, Resource, is_token, standard_pieces};
use super::frame::{next_harbour_shore, standard_harbours};
use super::origin::Dealt;
use super::{Board, Harbour};
use crate::catan::rules::ids::{Shore, Tile};
use crate::catan::rules::illegal::IllegalAction;

#[derive(PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Entry {
    Clear,
    Resource(Resource),
    Number(u8),
    /// Lays the official spiral of numbers, from the tile under the cursor.
    Spiral,
    Harbour(Harbour),
    NoHarbour,
    NextShore(i32),
}

/// What is being entered, in the order in which a board is set up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Part {
    Resources,
    Numbers,
    Harbours,
}

/// Where the next entry goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cursor {
    pub part: Part,
    pub tile: Tile,
    pub shore: Shore,
}

/// Clears what a shuffle put on this part of the board and on the later parts, so that none of it is mistaken for
/// entered. A deal with picks on it is in use, so it becomes the user's as it is.
pub(crate) fn clear_dealt(part: Part, board: &mut Board) {
    if !board.settled.is_empty() {
        board.dealt = Dealt::Nothing;
    }
    if board.is_shuffle() {
        board.harbours.fill(None);
        board.dealt = Dealt::Tiles;
    }
    if board.dealt == Dealt::Tiles && part != Part::Harbours {
        board.faces.iter_mut().for_each(|face| *face = Face::new(face.resource, 0));
        board.dealt = Dealt::Resources;
    }
    if board.dealt == Dealt::Resources && part == Part::Resources {
        board.faces.iter_mut().for_each(|face| *face = Face::new(None, face.number));
        board.robber = None;
        board.dealt = Dealt::Nothing;
    }
}

/// Fills the tiles row by row, as far as `faces` goes.
pub(crate) fn enter_all(faces: Vec<Face>, board: &mut Board) {
    if !faces.is_empty() {
        clear_dealt(Part::Resources, board);
    }
    for (face, &tile) in faces.into_iter().zip(&board.layout.reading_order) {
        board.faces[tile] = face;
    }
}

fn lacks(face: Face, part: Part) -> bool {
    match part {
        Part::Resources => face.resource.is_none(),
        Part::Numbers => face.number == 0,
        Part::Harbours => false,
    }
}

impl Cursor {
    /// The cursor at the first piece that is missing or, on a full board, at the first tile.
    pub(crate) fn at_first_gap(board: &Board) -> Self {
        let order = &board.layout.reading_order;
        let start = Self { part: Part::Resources, tile: order[0], shore: shore_after_harbours(board) };
        let gap_in = |part| {
            let tile = order.iter().find(|&&tile| lacks(board.faces[tile], part))?;
            Some(Self { part, tile: *tile, ..start })
        };
        let lacks_harbours = Remaining::on(board).harbours.iter().sum::<i32>() > 0;
        let last_part = if lacks_harbours { Part::Harbours } else { Part::Resources };
        gap_in(Part::Resources).or_else(|| gap_in(Part::Numbers)).unwrap_or(Self { part: last_part, ..start })
    }

    /// The cursor for entering another part, at the first tile that lacks it. If none does, it stays for a correction.
    pub(crate) fn for_part(self, part: Part, board: &Board) -> Self {
        let mut own = board.clone();
        clear_dealt(part, &mut own);
        let gap = own.layout.reading_order.iter().find(|&&tile| lacks(own.faces[tile], part));
        Self { part, tile: gap.copied().unwrap_or(self.tile), ..self }
    }

    /// After an error the board may be partly changed, so the caller works on a copy.
    pub(crate) fn enter(&mut self, entry: Entry, board: &mut Board) -> Result<(), IllegalAction> {
        match entry {
            Entry::Clear => {
                *board = board.emptied();
                *self = Self::at_first_gap(board);
            }
            Entry::Resource(resource) => {
                clear_dealt(Part::Resources, board);
                self.put(Part::Resources, Face::new(Some(resource), board.faces[self.tile].number), board);
            }
            Entry::Number(number) => {
                let resource = board.faces[self.tile].resource;
                if resource == Some(Resource::Desert) {
                    return Err(IllegalAction::NumberOnDesert);
                }
                clear_dealt(Part::Numbers, board);
                self.put(Part::Numbers, Face::new(resource, number.clamp(2, 12)), board);
            }
            Entry::Spiral => {
                clear_dealt(Part::Numbers, board);
                let had_gaps = Remaining::on(board).unnumbered_tiles > 0;
                lay_spiral(&board.layout, &mut board.faces, self.tile)?;
                if had_gaps {
                    *self = Self::at_first_gap(board);
                }
            }
            Entry::Harbour(harbour) => {
                clear_dealt(Part::Harbours, board);
                board.harbours[self.shore] = Some(Harbour::trading(harbour.good()));
                self.shore = next_harbour_shore(board, self.shore);
            }
            Entry::NoHarbour => {
                clear_dealt(Part::Harbours, board);
                board.harbours[self.shore] = None;
            }
            Entry::NextShore(step) => self.shore = board.layout.shore_after(self.shore, step.into()),
        }
        Ok(())
    }

    /// Filling a gap moves on to the next gap, and after the last to the next part. A correction moves on to the
    /// next tile that can take the same part.
    fn put(&mut self, part: Part, face: Face, board: &mut Board) {
        let was_gap = lacks(std::mem::replace(&mut board.faces[self.tile], face), part);
        let is_next = |face: Face| match was_gap {
            true => lacks(face, part),
            false => part == Part::Resources || face.resource != Some(Resource::Desert),
        };
        let onward = board.layout.reading_order.iter().cycle().skip_while(|&&tile| tile != self.tile).skip(1);
        match onward.take(board.faces.len()).find(|&&tile| is_next(board.faces[tile])) {
            Some(&tile) => self.tile = tile,
            None => *self = Self::at_first_gap(board),
        }
    }
}

/// The shore for the harbour after the last one. With no harbour yet, it is where a deal puts its first.
fn shore_after_harbours(board: &Board) -> Shore {
    let last = board.placed_harbours().last().map(|(shore, _)| shore);
    next_harbour_shore(board, last.unwrap_or(board.layout.shore_after(Shore(0), -1)))
}

/// How many of each piece of the standard set are still to place; below zero, how many too many there are.
pub(crate) struct Remaining {
    pub resources: [i32; 6],
    /// Indexed by the token's number.
    pub numbers: [i32; 13],
    /// Indexed by `Harbour::kind`.
    pub harbours: [i32; 6],
    pub blank_tiles: usize,
    pub unnumbered_tiles: usize,
}

impl Remaining {
    pub(crate) fn on(board: &Board) -> Self {
        let (standard, tokens) = standard_pieces(board.faces.len());
        let mut resources = [0; 6];
        let mut numbers = [0; 13];
        let mut harbours = [0; 6];
        standard.into_iter().for_each(|resource| resources[resource as usize] += 1);
        tokens.into_iter().for_each(|token| numbers[usize::from(token)] += 1);
        standard_harbours(&board.layout).1.into_iter().for_each(|harbour| harbours[harbour.kind()] += 1);
        for face in &board.faces {
            if let Some(resource) = face.resource {
                resources[resource as usize] -= 1;
            }
            numbers[usize::from(face.number)] -= i32::from(is_token(face.number.into()));
        }
        board.harbours.iter().flatten().for_each(|harbour| harbours[harbour.kind()] -= 1);
        let blank_tiles = board.faces.iter().filter(|face| face.resource.is_none()).count();
        let unnumbered_tiles = board.faces.iter().filter(|face| face.number == 0).count();
        Self { resources, numbers, harbours, blank_tiles, unnumbered_tiles }
    }
}
