//! A quiet sound for what happens in view, a few to the second at most.

use crate::engine::sound::{Tone, Wave, scale_hz};
use crate::gaia::rules::events::{Event, WorldEvent};

/// The gap between sounds is in the page's time, whatever the world's speed.
const SHORTEST_GAP_MS: u32 = 200;
const VOLUME_PERCENT: u32 = 22;

/// The pitch depends on the event's cell, so that a busy world sounds like chimes and not like an alarm.
fn tone(WorldEvent { event, cell, .. }: WorldEvent) -> Option<Tone> {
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
    pub(crate) fn note_event(&mut self, world_event: WorldEvent) {
        self.waiting = tone(world_event).or(self.waiting);
    }

    /// The tone to play now. One that comes too soon is dropped, as it would lag behind its picture.
    pub(crate) fn after(&mut self, elapsed_ms: u32) -> Option<Tone> {
        self.since_last_ms = self.since_last_ms.saturating_add(elapsed_ms);
        let tone = self.waiting.take().filter(|_| self.since_last_ms >= SHORTEST_GAP_MS)?;
        self.since_last_ms = 0;
        Some(tone)
    }
}
