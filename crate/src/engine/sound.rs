//! Sounds, as notes for the page to synthesise.

use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Wave {
    Sine,
    Triangle,
    Square,
    Sawtooth,
}

/// A note that slides from one pitch to another as it fades.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Tone {
    wave: Wave,
    from_hz: u32,
    to_hz: u32,
    ms: u32,
    delay_ms: u32,
    volume_percent: u32,
}

impl Tone {
    pub(crate) const fn at_volume(self, volume_percent: u32) -> Self {
        Self { volume_percent, ..self }
    }
}

impl Wave {
    pub(crate) const fn slide(self, from_hz: u32, to_hz: u32, ms: u32) -> Tone {
        Tone { wave: self, from_hz, to_hz, ms, delay_ms: 0, volume_percent: 100 }
    }

    /// Notes one after another.
    pub(crate) fn tune(self, notes_hz: &[u32], note_ms: u32) -> impl Iterator<Item = Tone> {
        (0..)
            .zip(notes_hz)
            .map(move |(index, &hz)| Tone { delay_ms: index * note_ms, ..self.slide(hz, hz, note_ms * 2) })
    }
}

/// The pitch `step` notes up a pentatonic scale, in which any run of hits sounds like a tune.
pub(crate) fn scale_hz(step: u32) -> u32 {
    let step = step.min(11);
    [392, 440, 523, 587, 659][step as usize % 5] << (step / 5)
}
