//! The kinds of brick and bonus, by their letters in a level file.

use crate::engine::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nature {
    Plain,
    Strong,
    /// Unseen until its first hit, then strong.
    Hidden,
    Healing,
    Bomb,
    Seed,
    /// Only an energy ball breaks it.
    Steel,
    /// Steel that reflects at random.
    Bumper,
    Wall,
}

impl Nature {
    /// A level is won when none of these is left.
    pub fn is_breakable(self) -> bool {
        !matches!(self, Nature::Steel | Nature::Bumper | Nature::Wall)
    }
}

#[derive(Debug)]
pub struct BrickKind {
    pub letter: char,
    pub nature: Nature,
    pub hits: u8,
    pub score: u32,
    pub color: Color,
}

const fn brick(letter: char, nature: Nature, hits: u8, score: u32, color: u32) -> BrickKind {
    BrickKind { letter, nature, hits, score, color: Color::hex(color) }
}

pub static BRICKS: [BrickKind; 20] = [
    brick('d', Nature::Plain, 1, 100, 0xf0524f),
    brick('e', Nature::Plain, 1, 100, 0xfb8c3c),
    brick('f', Nature::Plain, 1, 100, 0xf9cf45),
    brick('g', Nature::Plain, 1, 100, 0x4fcf74),
    brick('h', Nature::Plain, 1, 100, 0x35c5dd),
    brick('i', Nature::Plain, 1, 100, 0x4c82f7),
    brick('j', Nature::Plain, 1, 100, 0xb06cf5),
    brick('k', Nature::Plain, 1, 100, 0xe6e2f0),
    brick('a', Nature::Strong, 1, 100, 0xd9b896),
    brick('b', Nature::Strong, 2, 200, 0xb5794a),
    brick('c', Nature::Strong, 3, 300, 0x7d4536),
    brick('v', Nature::Hidden, 4, 400, 0x7d4536),
    brick('x', Nature::Healing, 1, 200, 0x9be3c6),
    brick('y', Nature::Healing, 2, 400, 0x2fae8a),
    brick('z', Nature::Healing, 3, 600, 0x13705f),
    brick('*', Nature::Bomb, 1, 200, 0x9f1d35),
    brick('!', Nature::Seed, 1, 200, 0x5f8f1e),
    brick('#', Nature::Steel, 1, 1000, 0x8b95ab),
    brick('@', Nature::Bumper, 1, 1000, 0x7770a8),
    brick('E', Nature::Wall, 1, 0, 0x3a4062),
];

/// How many of `BRICKS`, from the start, are plain.
pub const PLAIN_BRICKS: usize = 8;

impl BrickKind {
    pub fn from_letter(letter: char) -> Option<&'static BrickKind> {
        let letter = if ('F'..='K').contains(&letter) { letter.to_ascii_lowercase() } else { letter };
        BRICKS.iter().find(|kind| kind.letter == letter)
    }

    /// The kind that a brick of this kind looks like with that many hits left.
    pub fn worn_to(&'static self, hits: u8) -> &'static BrickKind {
        let family = if self.nature == Nature::Hidden && hits < self.hits { Nature::Strong } else { self.nature };
        let worn = || BRICKS.iter().find(|kind| kind.nature == family && kind.hits == hits);
        if hits == self.hits { self } else { worn().unwrap_or(self) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Power {
    Points(u32),
    Gold,
    Longer,
    Life,
    Sticky,
    Energy,
    ExtraBall,
    Floor,
    Gun,
    Slow,
    Joker,
    MoreTime,
    Explosive,
    GoodMagnet,
    Any,
    Shorter,
    Frozen,
    Fast,
    Dark,
    Chaos,
    Ghost,
    Cancel,
    BadMagnet,
    Weak,
}

#[derive(Debug)]
pub struct Bonus {
    pub letter: char,
    pub power: Power,
    pub good: bool,
    /// 0 for one that acts once.
    pub seconds: u32,
    pub label: &'static str,
    pub meaning: &'static str,
}

const fn good(letter: char, power: Power, seconds: u32, label: &'static str, meaning: &'static str) -> Bonus {
    Bonus { letter, power, good: true, seconds, label, meaning }
}

const fn bad(letter: char, power: Power, seconds: u32, label: &'static str, meaning: &'static str) -> Bonus {
    Bonus { good: false, ..good(letter, power, seconds, label, meaning) }
}

pub static BONUSES: [Bonus; 29] = [
    good('0', Power::Points(200), 0, "200", "Points"),
    good('1', Power::Points(500), 0, "500", "Points"),
    good('2', Power::Points(1000), 0, "1K", "Points"),
    good('3', Power::Points(2000), 0, "2K", "Points"),
    good('4', Power::Points(5000), 0, "5K", "Points"),
    good('5', Power::Points(10_000), 0, "10K", "Points"),
    good('g', Power::Gold, 20, "GOLD", "Bricks drop 1,000 points"),
    good('+', Power::Longer, 0, "WIDE", "A longer paddle"),
    good('l', Power::Life, 0, "LIFE", "One more life"),
    good('s', Power::Sticky, 20, "GLUE", "The ball sticks to the paddle"),
    good('m', Power::Energy, 5, "BLAZE", "The ball goes through bricks"),
    good('b', Power::ExtraBall, 0, "BALL", "One more ball"),
    good('w', Power::Floor, 10, "FLOOR", "A floor saves the ball"),
    good('p', Power::Gun, 5, "GUN", "The paddle fires"),
    good('<', Power::Slow, 20, "SLOW", "A slow ball"),
    good('j', Power::Joker, 0, "JOKER", "Takes all good drops, clears the bad"),
    good('&', Power::MoreTime, 0, "+7 s", "Effects last longer"),
    good('*', Power::Explosive, 10, "BOOM", "Broken bricks explode"),
    good('}', Power::GoodMagnet, 20, "PULL", "Good drops come to you"),
    good('?', Power::Any, 0, "?", "Any bonus, good or bad"),
    bad('-', Power::Shorter, 0, "SMALL", "A shorter paddle"),
    bad('f', Power::Frozen, 1, "ICE", "The paddle freezes"),
    bad('>', Power::Fast, 20, "FAST", "A fast ball"),
    bad('d', Power::Dark, 20, "DARK", "The lights go out"),
    bad('c', Power::Chaos, 10, "WILD", "Random bounces"),
    bad('~', Power::Ghost, 20, "GHOST", "The paddle vanishes while still"),
    bad('!', Power::Cancel, 0, "RESET", "Ends all effects"),
    bad('{', Power::BadMagnet, 20, "JINX", "Bad drops come to you"),
    bad('W', Power::Weak, 10, "WEAK", "Two hits in five do nothing"),
];

impl Bonus {
    pub fn from_letter(letter: char) -> Option<&'static Bonus> {
        BONUSES.iter().find(|bonus| bonus.letter == letter)
    }
}

pub struct Difficulty {
    pub name: &'static str,
    pub lives: u32,
    pub paddle_width: f64,
    /// Of a ball, in units a second: when served, and at most.
    pub speeds: (f64, f64),
}

pub static DIFFICULTIES: [Difficulty; 3] = [
    Difficulty { name: "easy", lives: 5, paddle_width: 112.0, speeds: (200.0, 300.0) },
    Difficulty { name: "normal", lives: 3, paddle_width: 88.0, speeds: (280.0, 420.0) },
    Difficulty { name: "hard", lives: 3, paddle_width: 68.0, speeds: (350.0, 520.0) },
];

impl Difficulty {
    pub fn named(name: &str) -> Option<&'static Difficulty> {
        DIFFICULTIES.iter().find(|difficulty| difficulty.name == name)
    }
}
