//! Turns the pointer and the keys into a chosen piece and a cell for it.

use crate::engine::camera::Camera;
use crate::engine::prelude::*;
use crate::puzzle::rules::piece::Piece;
use crate::puzzle::rules::valley::SIDE;
use crate::puzzle::session::Session;

pub(crate) struct Controls {
    pub piece: Piece,
    pub cursor: Option<IVec2>,
    /// Whether the last cell that the player tried was refused.
    pub was_cell_refused: bool,
    is_pressed: bool,
}

impl Controls {
    pub(crate) fn new(piece: Piece) -> Self {
        Self { piece, cursor: None, was_cell_refused: false, is_pressed: false }
    }

    pub(crate) fn choose(&mut self, piece: Piece) {
        self.piece = piece;
        self.was_cell_refused = false;
    }

    /// Chooses the first piece that has not been placed. With all placed, it keeps to the chosen slot.
    pub(crate) fn choose_next(&mut self, session: &Session) {
        let pieces = session.valley().pieces();
        let missing = pieces.into_iter().find(|&piece| session.placement().cell_of(piece).is_none());
        self.choose(missing.unwrap_or(pieces[self.piece.slot()]));
    }

    /// Returns the cell that the player has chosen. A press on a placed piece picks it up, so that it can be dragged.
    pub(crate) fn interpret(&mut self, input: Input, camera: &Camera, session: &Session) -> Option<IVec2> {
        let cell_under = |pixel: Vec2| {
            Some(camera.scene_point(pixel).floor().as_ivec2())
                .filter(|at| at.min_element() >= 0 && at.max_element() < SIDE)
        };
        match input {
            Input::Press(point) => {
                self.is_pressed = true;
                self.cursor = cell_under(point.vec());
                if let Some(piece) = self.cursor.and_then(|at| session.placement().piece_at(at)) {
                    self.choose(piece);
                }
            }
            Input::Move(point) => self.cursor = cell_under(point.vec()),
            Input::Release(point) => {
                self.cursor = None;
                if std::mem::take(&mut self.is_pressed) {
                    return cell_under(point.vec());
                }
            }
            Input::Cancel | Input::Blur => *self = Self::new(self.piece),
            Input::KeyDown(Key::Action) => return self.cursor,
            Input::KeyDown(Key::Letter(digit @ '1'..='3')) => {
                self.choose(session.valley().pieces()[digit as usize - '1' as usize])
            }
            Input::KeyDown(key) => {
                if let Some(direction) = key.direction() {
                    let moved = self.cursor.map_or(IVec2::splat(SIDE / 2), |at| at + direction);
                    self.cursor = Some(moved.clamp(IVec2::ZERO, IVec2::splat(SIDE - 1)));
                }
            }
            Input::KeyUp(_) | Input::Pan(_) | Input::Zoom { .. } | Input::Resize(_) | Input::Device(_) => {}
        }
        None
    }

    /// The piece that would go on a cell. Only a bridge suits the river, whichever piece is chosen.
    pub(crate) fn piece_for(&self, at: IVec2, session: &Session) -> Option<Piece> {
        [self.piece, Piece::Bridge].into_iter().find(|&piece| session.valley().accepts(piece, at))
    }
}
