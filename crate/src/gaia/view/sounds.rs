//! A quiet sound for what happens in view, a few to the second at most.

use crate::engine::sound::{Tone, Wave, scale_hz};
use crate::gaia::rules::happening::{Event, Happening};

/// In the page's time.
const SHORTEST_GAP_MS: u32 = 200;
const VOLUME_PERCENT: u32 = 22;

/// Its pitch goes by its place, so that a busy world sounds like chimes and not like an alarm.
fn tone(Happening { event, cell, .. }: Happening) -> Option<Tone> {
    let hz = scale_hz(cell.0 % 5);
    let tone = match event {
        Event::Appeared => Wave::Sine.slide(hz / 2, hz, 70),
        Event::Transformed { .. } => Wave::Sine.slide(hz, hz * 3 / 2, 160),
        Event::Vanished(_) => Wave::Sine.slide(hz, hz / 2, 140),
        Event::Eaten { .. } => Wave::Triangle.slide(hz / 2, hz / 4, 90),
        Event::Delivered { .. } => Wave::Triangle.slide(hz * 2, hz * 2, 110),
        Event::Gathered { .. } => return None,
    };
    Some(tone.at_volume(VOLUME_PERCENT))
}

#[derive(Default)]
pub(crate) struct Sounds {
    waiting: Option<Tone>,
    since_last_ms: u32,
}

impl Sounds {
    pub(crate) fn hear(&mut self, happening: Happening) {
        self.waiting = tone(happening).or(self.waiting);
    }

    /// The tone to play now. One that comes too soon is dropped, as it would lag behind its picture.
    pub(crate) fn after(&mut self, elapsed_ms: u32) -> Option<Tone> {
        self.since_last_ms = self.since_last_ms.saturating_add(elapsed_ms);
        self.waiting.take().filter(|_| self.since_last_ms >= SHORTEST_GAP_MS).inspect(|_| self.since_last_ms = 0)
    }
}
