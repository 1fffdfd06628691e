//! A small picture of a kind or a ground, drawn pixel by pixel.

use serde::{Deserialize, Serialize};

/// Twelve pixels are each wide enough for a thumb on a phone, and keep a link short.
pub(crate) const SIDE: usize = 12;
pub(crate) const MOST_FRAMES: usize = 2;

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Paint {
    /// Stands for the colour in files and links, so none may change.
    pub letter: char,
    pub name: &'static str,
    pub rgba: u32,
}

const fn paint(letter: char, name: &'static str, rgba: u32) -> Paint {
    Paint { letter, name, rgba }
}

pub(crate) static PALETTE: [Paint; 16] = [
    paint('.', "clear", 0),
    paint('k', "black", 0x1d2033ff),
    paint('s', "slate", 0x5a6283ff),
    paint('l', "light grey", 0xb4bacbff),
    paint('w', "white", 0xffffffff),
    paint('r', "red", 0xe03a3eff),
    paint('o', "orange", 0xf58a2bff),
    paint('y', "yellow", 0xffd23fff),
    paint('g', "green", 0x6cc24aff),
    paint('f', "dark green", 0x1f7a4aff),
    paint('c', "sky blue", 0x63c7f2ff),
    paint('b', "blue", 0x2f5fdeff),
    paint('v', "violet", 0x8b4fd6ff),
    paint('p', "pink", 0xf78fb8ff),
    paint('t', "tan", 0xe8bd86ff),
    paint('n', "brown", 0x8f5730ff),
];

/// Whose picture a drawing is, by name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum DrawingOwner {
    Kind(String),
    Ground(String),
}

impl DrawingOwner {
    pub(crate) fn name(&self) -> &str {
        let (Self::Kind(name) | Self::Ground(name)) = self;
        name
    }

    pub(crate) fn matches(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other) && self.name().eq_ignore_ascii_case(other.name())
    }
}

/// Each pixel's index in the palette, row by row.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pixels([u8; SIDE * SIDE]);

impl Pixels {
    /// None unless there is a letter of the palette for each pixel.
    pub(crate) fn from_letters(letters: &str) -> Option<Self> {
        let color = |letter: char| PALETTE.iter().position(|paint| paint.letter == letter.to_ascii_lowercase());
        let colors: Option<Vec<_>> = letters.chars().map(|letter| Some(color(letter)? as u8)).collect();
        colors?.try_into().ok().map(Self)
    }

    pub(crate) fn letters(&self) -> String {
        self.0.iter().map(|&color| PALETTE[usize::from(color)].letter).collect()
    }

    pub(crate) fn rgba_at(&self, x: usize, y: usize) -> u32 {
        PALETTE[usize::from(self.0[y * SIDE + x])].rgba
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drawing {
    pub owner: DrawingOwner,
    /// At least one. Two take turns.
    pub frames: Vec<Pixels>,
}

impl Drawing {
    /// None unless each frame has its letters, and there are as many frames as a drawing may have.
    pub(crate) fn from_letters(owner: DrawingOwner, frames: &[String]) -> Option<Self> {
        let frames: Vec<_> = frames.iter().map(|letters| Pixels::from_letters(letters)).collect::<Option<_>>()?;
        (1..=MOST_FRAMES).contains(&frames.len()).then_some(Self { owner, frames })
    }

    pub(crate) fn letters(&self) -> Vec<String> {
        self.frames.iter().map(Pixels::letters).collect()
    }
}
