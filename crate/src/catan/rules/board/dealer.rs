//! The ways to deal a board from a seed.

use serde::{Deserialize, Serialize};

use super::face::{Face, Resource, all_goods, is_red, pips_of, standard_pieces};
use super::layout::Layout;
use crate::catan::rules::ids::{Good, Tile};
use crate::catan::rules::illegal::IllegalAction;
use crate::engine::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Style {
    Plain,
    Spiral,
    /// No 6 or 8 lies beside another 6 or 8.
    RedsApart,
    /// Like `RedsApart`, but no equal numbers touch either, and each resource gets a fair share of pips.
    Balanced,
}

const BASE_SPIRAL: [u8; 18] = [5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11];
const LARGE_SPIRAL: [u8; 28] =
    [2, 5, 4, 6, 3, 9, 8, 11, 11, 10, 6, 3, 8, 4, 8, 10, 11, 12, 10, 5, 4, 9, 5, 9, 12, 3, 2, 6];
const SWAPS_PER_TILE: usize = 400;

pub(crate) fn deal(layout: &Layout, style: Style, seed: u64) -> Result<Vec<Face>, IllegalAction> {
    let mut random = Random::new(seed, "deal", 0);
    let (mut resources, mut tokens) = standard_pieces(layout.tiles.len());
    random.shuffle(&mut resources);
    random.shuffle(&mut tokens);
    let mut take_token = |resource| if resource == Resource::Desert { 7 } else { tokens.pop().unwrap_or(0) };
    let mut faces: Vec<_> =
        resources.into_iter().map(|resource| Face::new(Some(resource), take_token(resource))).collect();
    match style {
        Style::Plain => {}
        Style::Spiral => {
            let corner = corner_tiles(layout).get(random.index(6)).copied();
            lay_spiral(layout, &mut faces, corner.unwrap_or_default())?;
        }
        Style::RedsApart | Style::Balanced => {
            TokenSwapper::new(layout, &mut faces, style == Style::Balanced).solve(&mut random)?
        }
    }
    Ok(faces)
}

fn corner_tiles(layout: &Layout) -> Vec<Tile> {
    layout.all_tiles().filter(|&tile| layout.tiles[tile].across.iter().flatten().count() == 3).collect()
}

/// Numbers the tiles in the official order, counter-clockwise and inward from `corner`, skipping deserts.
pub(crate) fn lay_spiral(layout: &Layout, faces: &mut [Face], corner: Tile) -> Result<(), IllegalAction> {
    let tokens: &[u8] = match (layout.tiles.len(), layout.spots.len()) {
        (19, 54) => &BASE_SPIRAL,
        (30, 80) => &LARGE_SPIRAL,
        _ => return Err(IllegalAction::SpiralNeedsOfficialBoard),
    };
    if !corner_tiles(layout).contains(&corner) {
        return Err(IllegalAction::SpiralNeedsCorner);
    }
    let across = |tile: Tile, side: usize| layout.tiles[tile].across[side % 6];
    let mut heading =
        (0..6).find(|&side| across(corner, side).is_some() && across(corner, side + 1).is_none()).unwrap_or(0);
    let mut path = vec![corner];
    // The walk keeps the sea, or the tiles already passed, on its right.
    while let Some((side, next)) = [1, 0, 5, 4].into_iter().find_map(|turn| {
        Some((heading + turn, across(path[path.len() - 1], heading + turn).filter(|next| !path.contains(next))?))
    }) {
        heading = side % 6;
        path.push(next);
    }
    path.retain(|&tile| faces[tile].resource != Some(Resource::Desert));
    if path.len() != tokens.len() {
        return Err(IllegalAction::SpiralNeedsDeserts(faces.len() - tokens.len()));
    }
    path.into_iter().zip(tokens).for_each(|(tile, &token)| faces[tile].number = token);
    Ok(())
}

/// Swaps tokens at random, keeping the swaps that make nothing worse, until the constraints hold or it runs out of
/// tries.
struct TokenSwapper<'a> {
    layout: &'a Layout,
    faces: &'a mut [Face],
    balanced: bool,
    /// Each good's pips, and its number of tiles.
    pips: [i64; 5],
    tiles: [i64; 5],
}

impl<'a> TokenSwapper<'a> {
    fn new(layout: &'a Layout, faces: &'a mut [Face], balanced: bool) -> Self {
        let mut pips = [0; 5];
        let mut tiles = [0; 5];
        for face in faces.iter() {
            if let Some(good) = face.good() {
                pips[good] += i64::from(pips_of(face.number));
                tiles[good] += 1;
            }
        }
        Self { layout, faces, balanced, pips, tiles }
    }

    fn clashes(&self, tile: Tile) -> i64 {
        let own = self.faces[tile].number;
        let clash = |other: u8| is_red(own) && is_red(other) || self.balanced && own == other && own != 7;
        self.layout.tiles[tile].across.iter().flatten().filter(|&&other| clash(self.faces[other].number)).count() as i64
    }

    /// How far the resources' pips stray from their fair shares, beyond one pip or 5%.
    fn unevenness(&self) -> i64 {
        let all_pips = self.pips.iter().sum::<i64>();
        let all_tiles = self.tiles.iter().sum::<i64>();
        let stray = |good: Good| {
            let fair = all_pips * self.tiles[good];
            let excess = (self.pips[good] * all_tiles - fair).abs() - all_tiles.max(fair / 20);
            (excess.max(0) + all_tiles - 1) / all_tiles
        };
        if self.balanced { all_goods().map(stray).sum() } else { 0 }
    }

    fn swap(&mut self, a: Tile, b: Tile) {
        let first = self.faces[a].number;
        let second = self.faces[b].number;
        for (tile, number) in [(a, second), (b, first)] {
            let face = &mut self.faces[tile];
            if let Some(good) = face.good() {
                self.pips[good] += i64::from(pips_of(number)) - i64::from(pips_of(face.number));
            }
            face.number = number;
        }
    }

    fn solve(mut self, random: &mut Random) -> Result<(), IllegalAction> {
        let producing: Vec<_> = self.layout.all_tiles().filter(|&tile| self.faces[tile].good().is_some()).collect();
        let mut cost = producing.iter().map(|&tile| self.clashes(tile)).sum::<i64>() / 2 + self.unevenness();
        for _ in 0..SWAPS_PER_TILE * producing.len() {
            if cost == 0 {
                return Ok(());
            }
            let a = random.pick(&producing);
            let b = random.pick(&producing);
            let local_cost = |swapper: &Self| swapper.clashes(a) + swapper.clashes(b) + swapper.unevenness();
            let before = local_cost(&self);
            self.swap(a, b);
            let change = local_cost(&self) - before;
            // A slightly worse swap is kept now and then, to get out of a dead end.
            if change <= 0 || (change == 1 && random.index(20 * producing.len()) == 0) {
                cost += change
            } else {
                self.swap(a, b)
            }
        }
        Err(if self.balanced { IllegalAction::NoDealIsBalanced } else { IllegalAction::NoDealKeepsRedsApart })
    }
}
