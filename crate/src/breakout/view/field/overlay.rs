//! What is written over the field: the hint to serve, the pause, and a level's result.

use crate::breakout::rules::physics::field::Field;
use crate::breakout::rules::runs::run::{Phase, Run};
use crate::breakout::rules::runs::setup::Mode;
use crate::breakout::view::colors::{BAD, GOLD, GOOD, NIGHT, PALE};
use crate::breakout::view::controls::Controls;
use crate::breakout::view::words::{ending_headline, level_heading};
use crate::engine::diagnostic::{grouped, minutes};
use crate::engine::geometry::star;
use crate::engine::prelude::*;

/// How long after a level's end its result begins to fade in.
const RESULT_DELAY_MS: f64 = 300.0;
/// How long the result, and then each star, takes to appear.
const FADE_MS: f64 = 250.0;

/// Writes a line of text, centred on the field at height `y`.
fn write(field: &Field, text: &str, y: f64, pen: Pen, painter: &mut dyn Painter) {
    let inside = field.dimensions.inside;
    painter.text(text, vec2(inside.center().x, y), pen.legible().within(inside.size().x - 20.0));
}

pub(super) fn draw(run: &Run, ms_since_end: u32, controls: &Controls, painter: &mut dyn Painter) {
    let field = &run.field;
    let over_field = Pen::bold(20.0, PALE).outlined(NIGHT);
    let under_bricks = field.bricks.iter().next_back().map_or(0.0, |brick| brick.body.rect().max.y + 22.0);
    let hint_y = under_bricks.max(field.dimensions.paddle_top - 94.0);
    match run.phase {
        Phase::Playing if !field.awaits_serve() => {}
        Phase::Playing => {
            write(field, &controls.hint("to serve"), hint_y, over_field, painter);
            if run.mode().is_generated() {
                write(field, &level_heading(run), 27.0, over_field, painter);
            }
        }
        Phase::Scenery => {
            write(field, &format!("Nothing to break. {}", controls.hint("to go on")), hint_y, over_field, painter)
        }
        Phase::Paused => {
            painter.fill(Shape::Rect(field.dimensions.inside), NIGHT.alpha(0.8));
            write(field, "Paused", 130.0, Pen::bold(42.0, Color::WHITE), painter);
            write(field, controls.hint_to_resume(), 185.0, Pen::new(20.0, PALE), painter);
        }
        Phase::Cleared | Phase::Won | Phase::Over => {
            let appearance = (f64::from(ms_since_end) - RESULT_DELAY_MS) / FADE_MS;
            painter.push(Vec2::ZERO, 1.0, appearance.clamp(0.0, 1.0));
            result(run, appearance, controls, painter);
            painter.pop();
        }
    }
}

/// `appearance` is the time since the result began to appear, in units of `FADE_MS`.
///
/// A generated run's result is drawn high up, as the panel covers the rest with offers or statistics.
fn result(run: &Run, appearance: f64, controls: &Controls, painter: &mut dyn Painter) {
    let field = &run.field;
    let is_generated = run.mode().is_generated();
    let (mut y, size) = if is_generated { (48.0, 34.0) } else { (118.0, 42.0) };
    let color = if run.phase == Phase::Over {
        BAD
    } else if run.phase == Phase::Won {
        GOLD
    } else {
        GOOD
    };
    painter.fill(Shape::Rect(field.dimensions.inside), NIGHT.alpha(0.8));
    write(field, ending_headline(run).trim_end_matches('.'), y, Pen::bold(size, color), painter);
    if is_generated && run.has_ended() {
        return;
    }
    let mut figures = format!("Score {}", grouped(run.score.into()));
    if run.phase != Phase::Over {
        stars(run, y + 1.7 * size, appearance - 1.0, painter);
        figures = format!("Time {} · {figures}", minutes(run.level_seconds()));
        y += 2.0 * size;
    }
    write(field, &figures, y + 2.2 * size, Pen::bold(22.0, Color::WHITE), painter);
    let purpose = match run.mode() {
        Mode::Run | Mode::Endless => return,
        Mode::Edit => "to go back to the editor",
        Mode::Campaign if run.has_ended() => "to play again",
        Mode::Campaign => "for the next level",
    };
    write(field, &controls.hint(purpose), y + 3.6 * size, Pen::new(20.0, PALE), painter);
}

/// The earned stars swell into their outlines, one after another.
fn stars(run: &Run, y: f64, appearance: f64, painter: &mut dyn Painter) {
    let stars = run.stars();
    let inside = run.field.dimensions.inside;
    let par = format!("Within {}", minutes(run.setup.par_seconds(run.level_index)));
    let spacing = inside.size().x * 0.31;
    for (index, caption, is_earned) in
        [(0.0, "Cleared", true), (1.0, &par, stars.is_in_time), (2.0, "No life lost", stars.lost_no_life)]
    {
        let at = vec2(inside.center().x + (index - 1.0) * spacing, y);
        painter.stroke(Shape::Polygon(&star(at, Vec2::splat(26.0), 5)), PALE.alpha(0.4), 2.0);
        if is_earned {
            let grown = if painter.theme().reduced_motion { 1.0 } else { (appearance - index * 0.7).clamp(0.0, 1.0) };
            painter.fill(Shape::Polygon(&star(at, Vec2::splat(29.0 * grown * (2.0 - grown)), 5)), GOLD);
        }
        let pen = Pen::new(17.0, if is_earned { Color::WHITE } else { PALE.alpha(0.7) });
        painter.text(caption, at + vec2(0.0, 44.0), pen.legible().within(spacing - 16.0));
    }
}
