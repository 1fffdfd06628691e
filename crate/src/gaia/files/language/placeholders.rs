//! The capitalised words of a phrase, and the values that are read for them.

use serde::Serialize;

use crate::gaia::rules::kinds::language::{Amount, CounterId, KindId, ScentId, Subject};
use crate::gaia::rules::kinds::rulebook::Span;

/// What may stand in place of a capitalised word of a phrase.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Placeholder {
    Kind,
    /// A kind, or what kinds count as.
    Thing,
    /// A group, which is a name that kinds count as.
    Group,
    /// The name that a counter is given.
    Name,
    Counter,
    /// A counter of any kind.
    Its,
    /// A number, or a counter.
    Amount,
    Reach,
    Degrees,
    Number,
    Turns,
    Time,
    Percent,
    Speed,
    /// Four or eight neighbours.
    Sides,
    /// The name that a slider is given.
    Slider,
    /// One of a slider's own numbers.
    Value,
    Scent,
    Unit,
    Ground,
    Picture,
    /// Words for the user, which a file puts in quotes.
    Text,
}

const PLACEHOLDERS: [(&str, Placeholder); 22] = [
    ("KIND", Placeholder::Kind),
    ("THING", Placeholder::Thing),
    ("GROUP", Placeholder::Group),
    ("NAME", Placeholder::Name),
    ("COUNTER", Placeholder::Counter),
    ("ITS", Placeholder::Its),
    ("AMOUNT", Placeholder::Amount),
    ("REACH", Placeholder::Reach),
    ("DEGREES", Placeholder::Degrees),
    ("NUMBER", Placeholder::Number),
    ("TURNS", Placeholder::Turns),
    ("TIME", Placeholder::Time),
    ("PERCENT%", Placeholder::Percent),
    ("SPEED%", Placeholder::Speed),
    ("SIDES", Placeholder::Sides),
    ("SLIDER", Placeholder::Slider),
    ("VALUE", Placeholder::Value),
    ("SCENT", Placeholder::Scent),
    ("UNIT", Placeholder::Unit),
    ("GROUND", Placeholder::Ground),
    ("PICTURE", Placeholder::Picture),
    ("TEXT", Placeholder::Text),
];

impl Placeholder {
    pub(crate) fn from_text(word: &str) -> Option<Placeholder> {
        PLACEHOLDERS.iter().find(|(name, _)| *name == word).map(|&(_, placeholder)| placeholder)
    }

    pub(crate) fn takes_counter(self) -> bool {
        matches!(self, Self::Amount | Self::Reach | Self::Degrees)
    }

    pub(crate) fn takes_slider(self) -> bool {
        self.takes_counter() || matches!(self, Self::Number | Self::Turns | Self::Time | Self::Percent | Self::Speed)
    }

    /// As it follows a number.
    pub(crate) fn unit(self) -> &'static str {
        match self {
            Self::Percent | Self::Speed => "%",
            Self::Time => " s",
            Self::Degrees => "°",
            _ => "",
        }
    }
}

/// The values that a clause's terms have been read as.
pub(crate) struct Terms {
    pub kind: KindId,
    pub subject: Subject,
    pub counter: CounterId,
    /// The counter's place among its kind's.
    pub slot: usize,
    pub scent: ScentId,
    pub amount: Amount,
    pub reach: Amount,
    pub sides: usize,
    /// The numbers that no counter can stand for. Times, percentages, speeds and values are in thousandths.
    pub numbers: Vec<u32>,
    pub has_slider: bool,
    /// A ground, a picture, a new name, a unit or a text.
    pub word: String,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            kind: KindId::default(),
            subject: Subject::default(),
            counter: CounterId::default(),
            slot: 0,
            scent: ScentId::default(),
            amount: Amount::Number(1),
            reach: Amount::Number(1),
            sides: 0,
            numbers: Vec::new(),
            has_slider: false,
            word: String::new(),
        }
    }
}

impl Terms {
    pub(super) fn number(&self) -> u32 {
        self.numbers.first().copied().unwrap_or(0)
    }

    /// The range of its one or two numbers, whichever way round they are.
    pub(super) fn span(&self) -> Span {
        let last = self.numbers.last().copied().unwrap_or(0);
        Span { least: self.number().min(last), most: self.number().max(last) }
    }
}
