//! What a game asks of the page. The shell carries it out.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Sawtooth,
}

/// A note that slides from one pitch to another as it fades.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Tone {
    wave: Wave,
    from_hz: u32,
    to_hz: u32,
    ms: u32,
    delay_ms: u32,
}

impl Wave {
    pub const fn slide(self, from_hz: u32, to_hz: u32, ms: u32) -> Tone {
        Tone { wave: self, from_hz, to_hz, ms, delay_ms: 0 }
    }
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Redraw(&'static str),
    /// Named data for the game's panel.
    View(&'static str, Box<RawValue>),
    Sound(Tone),
    /// A sentence for screen readers.
    Announce(String),
    /// A file's name and text.
    Download(String, String),
    /// There is something new to store: call `keep`.
    Keep,
}

#[derive(Default)]
pub struct Outbox {
    pub effects: Vec<Effect>,
}

impl Outbox {
    pub fn redraw(&mut self, surface: &'static str) {
        if !self.effects.iter().any(|effect| matches!(effect, Effect::Redraw(asked) if *asked == surface)) {
            self.effects.push(Effect::Redraw(surface));
        }
    }

    pub fn view(&mut self, name: &'static str, data: &impl Serialize) {
        self.effects.push(Effect::View(name, to_raw_value(data).expect("our types have only text keys")));
    }

    pub fn sound(&mut self, tone: Tone) {
        self.effects.push(Effect::Sound(tone));
    }

    /// Plays notes one after another.
    pub fn tune(&mut self, wave: Wave, notes_hz: &[u32], note_ms: u32) {
        for (index, &hz) in (0..).zip(notes_hz) {
            self.sound(Tone { delay_ms: index * note_ms, ..wave.slide(hz, hz, note_ms * 2) });
        }
    }

    pub fn announce(&mut self, sentence: impl Into<String>) {
        self.effects.push(Effect::Announce(sentence.into()));
    }

    pub fn download(&mut self, name: &str, text: String) {
        self.effects.push(Effect::Download(name.into(), text));
    }

    pub fn keep(&mut self) {
        self.effects.push(Effect::Keep);
    }
}

/// The pitch `step` notes up a pentatonic scale, in which any run of hits sounds like a tune.
pub fn scale_hz(step: u32) -> u32 {
    let step = step.min(11);
    [392, 440, 523, 587, 659][step as usize % 5] << (step / 5)
}
