//! The two dice, in a corner of the screen.

use std::f64::consts::TAU;

use crate::catan::view::draw::palette::{CREAM, INK};
use crate::engine::prelude::*;
use crate::engine::random::mix;

const RED: Color = Color::hex(0xc81e1e);
/// Each face's dots, as bits of a three by three grid.
const DOTS: [u16; 6] = [0b000_010_000, 0b100_000_001, 0b100_010_001, 0b101_000_101, 0b101_010_101, 0b101_101_101];
const FACES_IN_A_TUMBLE: f64 = 6.0;

/// A record has only the total, so the turn picks one of the pairs that make it.
fn faces(total: u8, turn: usize) -> [u8; 2] {
    let lowest = total.saturating_sub(6).max(1);
    let first = lowest + (mix(turn as u64 + 1) % u64::from(total - 2 * lowest + 1)) as u8;
    [first, total - first]
}

/// `tumble` is how far the dice have come, from 0 to 1, while they are rolling.
pub(super) fn draw(total: u8, turn: usize, tumble: Option<f64>, painter: &mut dyn Painter) {
    let size = painter.size();
    let side = (size.min_element() / 11.0).clamp(26.0, 58.0);
    let left = tumble.map_or(0.0, |progress| 1.0 - progress);
    for (die, face) in (0..).zip(faces(total, turn)) {
        let rest = vec2(side * (0.75 + 1.15 * f64::from(die)), size.y - side * 0.75);
        let bounce = libm::sin(left * left * TAU * 1.5).abs() * left;
        let at = rest + vec2(left * left * 2.5, -1.6 * bounce) * side;
        let turning = (left * FACES_IN_A_TUMBLE) as u64;
        let face = if turning > 0 { 1 + (mix(turning * 2 + die as u64 + turn as u64) % 6) as u8 } else { face };
        let (color, ink) = if die == 0 { (CREAM, INK) } else { (RED, CREAM) };
        painter.push(at, side, 1.0);
        let body = Rect::around(Vec2::ZERO, Vec2::splat(0.5));
        painter.fill(Shape::Rounded(Rect::around(vec2(0.0, 0.06), Vec2::splat(0.5)), 0.2), INK.alpha(0.5));
        painter.fill(Shape::Rounded(body, 0.2), color);
        for cell in (0..9).filter(|cell| DOTS[usize::from(face) - 1] >> cell & 1 == 1) {
            painter.fill(Shape::Circle((ivec2(cell % 3, cell / 3) - 1).as_dvec2() * 0.26, 0.095), ink);
        }
        painter.pop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_total_is_shown_as_two_real_faces_in_every_way_that_it_can_be_made() {
        for total in 2..=12 {
            let pairs: std::collections::BTreeSet<_> = (0..100).map(|turn| faces(total, turn)).collect();
            assert!(pairs.iter().all(|pair| pair.iter().all(|face| (1..=6).contains(face))));
            assert_eq!(pairs.len(), 6 - usize::from(total.abs_diff(7)));
        }
    }
}
