//! The valley as Gaia draws it, with marks on the pieces and where the next may go.

use super::controls::Controls;
use crate::engine::paint::INK;
use crate::engine::prelude::*;
use crate::gaia::files::kinds::pictures::Art;
use crate::gaia::view::canvas::draw::{terrain_and_entities, terrain_icon};
use crate::gaia::view::canvas::kind_styles::sprite;
use crate::gaia::view::scene::Scene;
use crate::puzzle::rules::placement::Piece;
use crate::puzzle::session::{Phase, Session};

const GOLD: Color = Color::hex(0xffe14d);
const REFUSED: Color = Color::hex(0xff5a5f);
/// The radius just encloses the middles of the cells that the tower's rule reaches.
const TOWER_RING: f64 = 2.2;

fn square(at: IVec2) -> Rect {
    Rect::at(at.as_dvec2(), Vec2::ONE)
}

fn art(piece: Piece) -> Art {
    match piece {
        Piece::Blacksmith => Art::Smithy,
        Piece::Bridge => Art::Planks,
        Piece::Tower => Art::Tower,
    }
}

/// Outlines a piece, and shows how far a tower reaches.
fn mark_piece(piece: Piece, at: IVec2, color: Color, painter: &mut dyn Painter) {
    if piece == Piece::Tower {
        let ring = Shape::Circle(square(at).center(), TOWER_RING);
        painter.fill(ring, Color::WHITE.alpha(0.16));
        painter.stroke(ring, Color::WHITE.alpha(0.8), 0.05);
    }
    outline(at, color, painter);
}

fn outline(at: IVec2, color: Color, painter: &mut dyn Painter) {
    for (color, width) in [(INK.alpha(0.7), 0.14), (color, 0.07)] {
        painter.stroke(Shape::Rounded(square(at), 0.18), color, width);
    }
}

pub(crate) fn screen(session: &Session, scene: &Scene, controls: &Controls, painter: &mut dyn Painter) {
    terrain_and_entities(session.world(), scene, &scene.camera, painter);
    painter.push(scene.camera.origin().round(), scene.camera.scale, 1.0);
    for (piece, at) in session.shown_placement().pieces() {
        mark_piece(piece, at, GOLD, painter);
    }
    if session.phase() == Phase::Placing {
        placing_aids(session, controls, painter);
    }
    painter.pop();
}

/// Marks where a bridge may go, and previews the chosen piece under the cursor.
fn placing_aids(session: &Session, controls: &Controls, painter: &mut dyn Painter) {
    if controls.piece == Piece::Bridge {
        for at in session
            .valley()
            .allowed_cells(Piece::Bridge)
            .into_iter()
            .filter(|&at| session.placement().piece_at(at).is_none())
        {
            painter.stroke(Shape::Rounded(square(at).grown(-0.2), 0.12), Color::WHITE, 0.06);
        }
    }
    let Some(at) = controls.cursor else { return };
    let Some(piece) = controls.piece_for(at, session) else { return outline(at, REFUSED, painter) };
    painter.push(Vec2::ZERO, 1.0, 0.7);
    painter.sprite(sprite(art(piece), 0), square(at), false);
    painter.pop();
    mark_piece(piece, at, Color::WHITE, painter);
}

pub(crate) fn icon(piece: Piece, scene: &Scene, painter: &mut dyn Painter) {
    terrain_icon(scene, if piece == Piece::Bridge { "water" } else { "plot" }, painter);
    let rect = painter.bounds();
    painter.sprite(sprite(art(piece), 0), rect, false);
}
