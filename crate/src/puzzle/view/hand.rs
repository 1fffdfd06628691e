//! The piece that is to be placed, and the cell that it is over.

use crate::engine::camera::Camera;
use crate::engine::prelude::*;
use crate::puzzle::rules::placing::{PIECES, Piece};
use crate::puzzle::rules::play::Play;
use crate::puzzle::rules::valley::SIDE;

pub(crate) struct Hand {
    pub piece: Piece,
    pub cursor: Option<IVec2>,
    /// The last cell that was tried would not take it.
    pub has_missed: bool,
    is_pressed: bool,
}

impl Default for Hand {
    fn default() -> Self {
        Self { piece: PIECES[0], cursor: None, has_missed: false, is_pressed: false }
    }
}

impl Hand {
    pub(crate) fn take(&mut self, piece: Piece) {
        self.piece = piece;
        self.has_missed = false;
    }

    /// Returns the cell that the player has chosen. A press on a placed piece picks it up, so that it can be dragged.
    pub(crate) fn interpret(&mut self, input: Input, camera: &Camera, play: &Play) -> Option<IVec2> {
        let cell_under = |pixel: Vec2| {
            Some(camera.scene_point(pixel).floor().as_ivec2())
                .filter(|at| at.min_element() >= 0 && at.max_element() < SIDE)
        };
        match input {
            Input::Press(point) => {
                self.is_pressed = true;
                self.cursor = cell_under(point.vec());
                self.cursor.and_then(|at| play.placing.piece_at(at)).into_iter().for_each(|piece| self.take(piece));
            }
            Input::Move(point) => self.cursor = cell_under(point.vec()),
            Input::Release(point) => {
                self.cursor = None;
                return std::mem::take(&mut self.is_pressed).then(|| cell_under(point.vec()))?;
            }
            Input::Cancel | Input::Blur => *self = Self { piece: self.piece, ..Self::default() },
            Input::KeyDown(Key::Action) => return self.cursor,
            Input::KeyDown(Key::Letter(digit @ '1'..='3')) => self.take(PIECES[digit as usize - '1' as usize]),
            Input::KeyDown(key) => {
                let moved = self.cursor.map_or(IVec2::splat(SIDE / 2), |at| at + key.direction().unwrap_or_default());
                self.cursor = key.direction().map(|_| moved.clamp(IVec2::ZERO, IVec2::splat(SIDE - 1))).or(self.cursor);
            }
            Input::KeyUp(_) | Input::Pan(_) | Input::Zoom { .. } | Input::Resize(_) | Input::Device(_) => {}
        }
        None
    }

    /// What would go there. Only a bridge suits the river, whichever piece is in hand.
    pub(crate) fn piece_for(&self, at: IVec2, play: &Play) -> Option<Piece> {
        [self.piece, Piece::Bridge].into_iter().find(|&piece| play.valley.takes(piece, at))
    }
}
