//! The valley as Gaia draws it, with marks on the pieces and where the next may go, or beside par's.

use super::controls::Controls;
use crate::engine::paint::INK;
use crate::engine::prelude::*;
use crate::gaia::files::kinds::pictures::Art;
use crate::gaia::rules::world::World;
use crate::gaia::view::canvas::draw::{terrain_and_entities, terrain_icon};
use crate::gaia::view::canvas::kind_styles::sprite;
use crate::gaia::view::scene::Scene;
use crate::puzzle::rules::piece::Piece;
use crate::puzzle::rules::placement::Placement;
use crate::puzzle::rules::valley::Valley;
use crate::puzzle::session::{Phase, Session};

const GOLD: Color = Color::hex(0xffe14d);
const REFUSED: Color = Color::hex(0xff5a5f);
const NIGHT: Color = Color::hex(0x0c0e1d);
/// The share of the screen's width that each of two valleys takes.
const HALF: f64 = 0.49;

fn square(at: IVec2) -> Rect {
    Rect::at(at.as_dvec2(), Vec2::ONE)
}

/// The radius just encloses the middles of the cells that the piece's rule reaches.
fn ring_radius(piece: Piece) -> Option<f64> {
    match piece {
        Piece::Tower | Piece::Mill | Piece::Fairy | Piece::Dog | Piece::Wizard => Some(2.12),
        Piece::Frog => Some(1.2),
        Piece::Blacksmith | Piece::Bridge | Piece::Left | Piece::Right | Piece::Nest | Piece::Woodcutter => None,
    }
}

fn picture(piece: Piece, rect: Rect, painter: &mut dyn Painter) {
    let art = match piece {
        Piece::Left => return sign(rect, -1.0, painter),
        Piece::Right => return sign(rect, 1.0, painter),
        Piece::Blacksmith => Art::Smithy,
        Piece::Bridge => Art::Planks,
        Piece::Tower => Art::Tower,
        Piece::Mill => Art::Mill,
        Piece::Fairy => Art::Fairy,
        Piece::Dog => Art::Dog,
        Piece::Nest => Art::Nest,
        Piece::Wizard => Art::Wizard,
        Piece::Frog => Art::Frog,
        Piece::Woodcutter => Art::Dude,
    };
    painter.sprite(sprite(art, 0), rect, false);
}

/// An arrow that goes round, and so is true of an ant from any side. `turn` is 1 for clockwise, and -1 for the other way.
fn sign(rect: Rect, turn: f64, painter: &mut dyn Painter) {
    let rim = |degrees: f64| Vec2::from_angle(degrees.to_radians()) * vec2(turn, 1.0) * 0.27;
    let arc: Vec<_> = (0..=8).map(|step| rim(90.0 + 25.0 * f64::from(step))).collect();
    let head = [rim(290.0) * 1.65, rim(345.0), rim(290.0) * 0.35];
    painter.push(rect.center(), rect.size().x, 1.0);
    painter.fill(Shape::Circle(Vec2::ZERO, 0.46), Color::hex(if turn > 0.0 { 0x1d4ed8 } else { 0xb4185d }));
    painter.stroke(Shape::Line(&arc), Color::WHITE, 0.1);
    painter.fill(Shape::Polygon(&head), Color::WHITE);
    painter.pop();
}

/// Outlines a piece, and shows how far it reaches.
fn mark_piece(piece: Piece, at: IVec2, color: Color, painter: &mut dyn Painter) {
    if let Some(radius) = ring_radius(piece) {
        let ring = Shape::Circle(square(at).center(), radius);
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

/// Shows which way a nest's ants set out.
fn mark_facing(at: IVec2, direction: IVec2, painter: &mut dyn Painter) {
    let (center, ahead) = (square(at).center(), direction.as_dvec2());
    let arrow = [
        center + ahead * 0.45 + ahead.perp() * 0.24,
        center + ahead * 0.85,
        center + ahead * 0.45 - ahead.perp() * 0.24,
    ];
    painter.fill(Shape::Polygon(&arrow), GOLD);
    painter.stroke(Shape::Polygon(&arrow), INK, 0.05);
}

fn valley(valley: &Valley, world: &World, scene: &Scene, placement: Placement, painter: &mut dyn Painter) {
    terrain_and_entities(world, scene, &scene.camera, painter);
    painter.push(scene.camera.origin().round(), scene.camera.scale, 1.0);
    for (at, direction) in valley.facings(placement) {
        mark_facing(at, direction, painter);
    }
    for (piece, at) in placement.pieces() {
        if matches!(piece, Piece::Left | Piece::Right) {
            picture(piece, square(at), painter);
        }
        mark_piece(piece, at, GOLD, painter);
    }
    painter.pop();
}

pub(crate) fn screen(
    session: &Session,
    [scene, par_scene]: &[Scene; 2],
    controls: &Controls,
    painter: &mut dyn Painter,
) {
    if let Some((par_world, par)) = session.par_world().zip(session.par()) {
        painter.fill(Shape::Rect(painter.bounds()), NIGHT);
        let most = par.score.max(session.score());
        let sides =
            [("Yours", session.world(), scene, session.placement()), ("Par", par_world, par_scene, par.placement)];
        for (left, (title, world, scene, placement)) in [0.0, 1.0 - HALF].into_iter().zip(sides) {
            let area = Rect::at(painter.size() * vec2(left, 0.2), painter.size() * HALF);
            painter.push(area.min, HALF, 1.0);
            valley(session.valley(), world, scene, placement, painter);
            painter.pop();
            caption(title, session.valley().score_of(world), most, area, painter);
        }
        return;
    }
    valley(session.valley(), session.world(), scene, session.placement(), painter);
    if session.phase() == Phase::Placing {
        painter.push(scene.camera.origin().round(), scene.camera.scale, 1.0);
        placing_aids(session, controls, painter);
        painter.pop();
    }
}

/// Writes a title over one of two valleys, and its score with a bar under it.
fn caption(title: &str, score: u32, most: u32, area: Rect, painter: &mut dyn Painter) {
    let unit = area.size().x / 10.0;
    let middle = area.center().x;
    painter.text(title, vec2(middle, area.min.y - 1.2 * unit), Pen::bold(1.2 * unit, Color::WHITE));
    painter.text(&score.to_string(), vec2(middle, area.max.y + 2.8 * unit), Pen::bold(2.0 * unit, GOLD));
    let share = (f64::from(score) / f64::from(most.max(1))).min(1.0);
    for (share, color) in [(1.0, Color::WHITE.alpha(0.15)), (share, GOLD)] {
        let bar = Rect::new(area.min.x + unit / 2.0, area.max.y + 0.7 * unit, 9.0 * unit * share, unit / 2.0);
        painter.fill(Shape::Rounded(bar, unit / 4.0), color);
    }
}

/// Marks where the chosen piece may go, and previews it under the cursor.
fn placing_aids(session: &Session, controls: &Controls, painter: &mut dyn Painter) {
    let placement = session.placement();
    if !placement.is_complete() || controls.cursor.is_some() || controls.was_cell_refused {
        for at in session.valley().free_cells(controls.piece, placement) {
            painter.fill(Shape::Circle(square(at).center(), 0.09), Color::WHITE.alpha(0.85));
        }
    }
    let Some(at) = controls.cursor else { return };
    let Some(piece) = controls.piece_for(at, session) else { return outline(at, REFUSED, painter) };
    painter.push(Vec2::ZERO, 1.0, 0.7);
    picture(piece, square(at), painter);
    painter.pop();
    mark_piece(piece, at, Color::WHITE, painter);
    if piece == Piece::Nest {
        mark_facing(at, IVec2::X, painter);
    }
}

pub(crate) fn icon(piece: Piece, scene: &Scene, painter: &mut dyn Painter) {
    terrain_icon(scene, if piece == Piece::Bridge { "water" } else { "plot" }, painter);
    picture(piece, painter.bounds(), painter);
}
