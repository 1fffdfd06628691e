//! Entering a real board by taps. Each tap moves the cursor on, so a board is 19 resources, 18 numbers and 9 harbours.

use serde::{Deserialize, Serialize};

use super::board::{Board, HARBOUR_GAPS, Harbour, standard_harbours};
use super::deal::{Face, GOODS, RESOURCES, Resource, read_typed, standard_pieces};
use super::dealer::lay_spiral;
use crate::engine::prelude::*;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Clear,
    Resource(Resource),
    Number(u8),
    /// From the tile under the cursor.
    Spiral,
    Harbour(Harbour),
    NoHarbour,
    NextShore(i32),
    Typed(String),
}

#[derive(Clone, Copy)]
pub struct Cursor {
    pub tile: usize,
    pub shore: usize,
}

/// A board's tiles as they would be typed, as far as they have been entered.
pub fn typed(board: &Board) -> String {
    let face = |&tile: &usize| {
        let Face { resource, number } = board.faces[tile];
        Some(format!(
            "{}{}",
            &resource?.name()[..1],
            if matches!(number, 0 | 7) { String::new() } else { number.to_string() }
        ))
    };
    board.layout.reading_order.iter().map_while(face).collect::<Vec<_>>().join(" ")
}

impl Cursor {
    pub fn at_start(board: &Board) -> Self {
        Self { tile: board.layout.reading_order[0], shore: 0 }
    }

    pub fn enter(&mut self, entry: Entry, board: &mut Board) -> Outcome {
        let (face, shores) = (board.faces[self.tile], board.harbours.len());
        // The harbours of a shuffle aren't on the user's table, and would skew the advice.
        if std::mem::take(&mut board.is_shuffle) && matches!(entry, Entry::Resource(_) | Entry::Typed(_)) {
            *board = Board { faces: board.faces.clone(), players: board.players, ..Board::blank(board.layout.clone()) };
        }
        match entry {
            Entry::Clear => {
                *board = Board { players: board.players, ..Board::blank(board.layout.clone()) };
                *self = Self::at_start(board);
            }
            Entry::Resource(resource) => {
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
            Entry::Typed(typed) => {
                for (face, &tile) in read_typed(&typed, board.faces.len())?.into_iter().zip(&board.layout.reading_order)
                {
                    board.faces[tile] = face;
                }
            }
        }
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
#[derive(Serialize)]
pub struct Remaining {
    resources: Vec<i32>,
    /// For 2 to 12.
    numbers: Vec<i32>,
    /// By good, then those for any good.
    harbours: Vec<i32>,
    blank_tiles: usize,
    unnumbered_tiles: usize,
    /// What there is too much of.
    pub surplus: Vec<String>,
}

impl Remaining {
    pub fn on(board: &Board) -> Self {
        let (standard, tokens) = standard_pieces(board.faces.len());
        let (mut resources, mut numbers, mut harbours) = (vec![0; 6], vec![0; 13], vec![0; 6]);
        let kind = |harbour: Harbour| harbour.0.map_or(5, |good| good as usize);
        standard.into_iter().for_each(|resource| resources[resource as usize] += 1);
        tokens.into_iter().for_each(|token| numbers[usize::from(token)] += 1);
        standard_harbours(&board.layout).1.into_iter().for_each(|harbour| harbours[kind(harbour)] += 1);
        for face in &board.faces {
            face.resource.inspect(|&resource| resources[resource as usize] -= 1);
            numbers[usize::from(face.number)] -= i32::from(face.number != 7);
        }
        board.harbours.iter().flatten().for_each(|&harbour| harbours[kind(harbour)] -= 1);
        let numbers = numbers.split_off(2);

        let mut surplus = Vec::new();
        let mut note = |left: &[i32], name: &dyn Fn(usize) -> String| {
            surplus.extend(
                (0..left.len())
                    .filter(|&index| left[index] < 0)
                    .map(|index| format!("{} extra {}", -left[index], name(index))),
            );
        };
        note(&resources, &|index| RESOURCES[index].name().into());
        note(&numbers, &|index| format!("token {}", index + 2));
        note(&harbours, &|index| format!("{} harbour", GOODS.get(index).map_or("3:1", |good| good.name())));
        let blank_tiles = board.faces.iter().filter(|face| face.resource.is_none()).count();
        let unnumbered_tiles = board.faces.iter().filter(|face| face.number == 0).count();
        Self { resources, numbers, harbours, blank_tiles, unnumbered_tiles, surplus }
    }
}
