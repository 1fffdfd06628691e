//! How each event sounds.

use crate::breakout::rules::physics::field::{Event, Field};
use crate::breakout::rules::runs::run::Phase;
use crate::breakout::view::contract::Out;
use crate::engine::sound::{Wave, scale_hz};

pub(super) fn play(event: Event, field: &Field, out: &mut Out) {
    out.sound(match event {
        Event::BrickBroken { .. } => return chord(field, out),
        Event::ShotHit(_) | Event::Dent(_) => return,
        Event::Served | Event::PaddleHit { .. } => Wave::Triangle.slide(220, 330, 80),
        Event::WallHit | Event::CeilingHit(_) => Wave::Triangle.slide(170, 150, 40),
        Event::BrickHit(_) => Wave::Square.slide(260, 200, 50),
        Event::Explosion { .. } => Wave::Sawtooth.slide(140, 35, 260),
        Event::Lightning(_) => Wave::Sawtooth.slide(1500, 90, 280),
        Event::Caught(bonus) if !bonus.is_good() => Wave::Sawtooth.slide(300, 130, 220),
        Event::Caught(_) | Event::Combo { .. } | Event::BallRecalled => Wave::Sine.slide(600, 1300, 160),
        Event::Healed => Wave::Sine.slide(300, 450, 90),
        Event::Shot => Wave::Square.slide(900, 400, 50),
        Event::BallFell => Wave::Sine.slide(200, 110, 120),
        Event::BallLost => Wave::Sawtooth.slide(330, 60, 500),
    });
}

/// Each brick of a combo is a note higher, and as the multiplier rises the note gains the octave below, then its fifth.
fn chord(field: &Field, out: &mut Out) {
    let hz = scale_hz(field.combo);
    let ms = 100 + 30 * field.multiplier();
    let voices = [(Wave::Triangle, hz), (Wave::Sine, hz / 2), (Wave::Sine, hz * 3 / 4)];
    for (wave, hz) in voices.into_iter().take(field.multiplier() as usize) {
        out.sound(wave.slide(hz, hz, ms));
    }
}

pub(super) fn end_level(phase: Phase, out: &mut Out) {
    let tune: &[u32] = if phase == Phase::Over {
        &[262, 220, 175, 131]
    } else if phase == Phase::Cleared {
        &[523, 659, 784, 1047]
    } else {
        &[523, 659, 784, 1047, 784, 1047, 1319]
    };
    out.tune(Wave::Triangle, tune, 110);
}
