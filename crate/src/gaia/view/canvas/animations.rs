//! The short animations of a world's events, in units of a cell. They run on the world's clock.

use super::kind_styles::{KindStyles, Pose, sprite};
use crate::engine::paint::INK;
use crate::engine::prelude::*;
use crate::gaia::files::kinds::pictures::Art;
use crate::gaia::rules::entity::{Entity, TimedStep};
use crate::gaia::rules::events::{Appearance, Event, WorldEvent};
use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::map::heading::in_cells;
use crate::gaia::rules::world::World;

pub(crate) const DURATION_MS: u64 = 900;
/// A slow mover takes its step in this time, and then stands.
const LONGEST_GLIDE_MS: u64 = 1000;
const SPARKS: u32 = 7;
const GOLD: Color = Color::hex(0xffd23f);

pub(crate) fn middle(world: &World, cell: Cell) -> Vec2 {
    world.grid().position(cell).as_dvec2() + 0.5
}

/// Where an entity's middle is drawn. After a step, that is between its last cell and its present one.
pub(crate) fn glide(world: &World, entity: &Entity) -> Vec2 {
    let behind = entity.state.last_step.map_or(Vec2::ZERO, |TimedStep { by, at_ms, period_ms }| {
        let progress = (world.animation_ms() - at_ms) as f64 / u64::from(period_ms).clamp(1, LONGEST_GLIDE_MS) as f64;
        in_cells(by.get()) * (1.0 - progress).max(0.0)
    });
    let at = middle(world, entity.cell) + in_cells(entity.state.off_centre.get()) - behind;
    if world.wraps() { at.rem_euclid(world.grid().size.as_dvec2()) } else { at }
}

fn sparks(painter: &mut dyn Painter, at: Vec2, progress: f64, color: Color) {
    let mut outward = vec2(1.0 - 0.4 * progress, progress).normalize() * (0.25 + 0.6 * progress.sqrt());
    let spark_to_spark = Vec2::from_angle(std::f64::consts::TAU / f64::from(SPARKS));
    for _ in 0..SPARKS {
        outward = spark_to_spark.rotate(outward);
        painter.fill(Shape::Circle(at + outward, 0.13 * (1.0 - progress)), color);
    }
}

fn fading(
    painter: &mut dyn Painter,
    styles: &KindStyles,
    Appearance { kind, is_full }: Appearance,
    at: Vec2,
    scale: f64,
    opacity: f64,
) {
    painter.push(at, scale, opacity.clamp(0.0, 1.0));
    styles.kind(kind).draw(painter, Rect::around(Vec2::ZERO, Vec2::splat(0.5)), Pose { is_full, ..Pose::default() });
    painter.pop();
}

pub(crate) fn draw(world: &World, events: &[WorldEvent], styles: &KindStyles, painter: &mut dyn Painter) {
    for &WorldEvent { event, cell, at_ms } in events {
        let at = middle(world, cell);
        let progress = (world.animation_ms() - at_ms) as f64 / DURATION_MS as f64;
        let flight = (progress * 1.8).min(1.0);
        let toss = |from: Vec2, to: Vec2| from.lerp(to, flight) - vec2(0.0, 2.8 * flight * (1.0 - flight));
        match event {
            Event::Appeared => {
                painter.stroke(Shape::Circle(at, 0.2 + 0.5 * progress), Color::WHITE.alpha(1.0 - progress), 0.07)
            }
            Event::Transformed { from } => {
                painter.fill(Shape::Circle(at, 0.45 + 0.3 * progress), Color::WHITE.alpha(0.75 * (1.0 - flight)));
                fading(painter, styles, from, at, 1.0 + 0.25 * progress, 1.0 - flight);
                painter.stroke(Shape::Circle(at, 0.4 + 0.7 * progress), GOLD.alpha(1.0 - progress), 0.09);
                sparks(painter, at, progress, Color::WHITE);
            }
            Event::Vanished(old) => {
                fading(painter, styles, old, at, 1.0 - 0.5 * progress, 1.0 - progress);
                sparks(painter, at, progress, styles.kind(old.kind).color());
            }
            Event::Eaten { prey, by } => {
                let mouth = middle(world, by);
                fading(painter, styles, prey, at.lerp(mouth, 0.8 * flight), 1.0 - 0.8 * flight, 3.0 - 3.0 * flight);
                sparks(painter, at.midpoint(mouth), progress, styles.kind(prey.kind).color().lighter(0.4));
            }
            Event::Gathered { taken, by } => {
                let style = styles.kind(taken.kind);
                let piece = toss(at, middle(world, by));
                let scale = 0.9 - 0.4 * flight;
                let opacity = 4.0 - 4.0 * flight;
                sparks(painter, at, flight, style.color().lighter(0.3));
                if !matches!(style.art, Art::Tree | Art::Sapling | Art::Pine) {
                    fading(painter, styles, taken, piece, scale, opacity);
                } else if flight < 1.0 {
                    // A chopped tree stays where it is, and a log flies instead.
                    painter.sprite(sprite(Art::Stump, 0), Rect::around(piece, Vec2::splat(scale / 2.0)), false);
                }
            }
            Event::Delivered { load, by } => {
                // A player may score at every step, and must not be lost from sight in its own sparks.
                if middle(world, by) != at {
                    painter.fill(
                        Shape::Circle(toss(middle(world, by), at), 0.16),
                        GOLD.alpha((4.0 - 4.0 * flight).min(1.0)),
                    );
                    sparks(painter, at, progress, GOLD);
                }
                painter.push(at - vec2(0.0, 0.5 + 0.5 * progress), 1.0, (3.0 - 3.0 * progress).min(1.0));
                painter.text(&format!("+{load}"), Vec2::ZERO, Pen::bold(0.5, GOLD).outlined(INK));
                painter.pop();
            }
        }
    }
}
